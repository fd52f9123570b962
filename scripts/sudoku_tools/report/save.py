"""Writes a report's folder."""
import os
from pathlib import Path

from .. import store
from ..console import Failure, say
from ..file_names import raw_files, upload_name
from ..folder import Folder
from ..model import Run
from ..render import html, markdown, wiki
from ..render.document import Page


def page_files(folder: Path, is_lean: bool) -> dict[str, str]:
    """By their endings. A lean folder is for version control: it has no report.html and no copies
    in upload/, and its report.md is in the working folder."""
    return {".json": "profile.json", ".wiki": "report.wiki",
            ".md": os.path.relpath("report.md", folder) if is_lean else "report.md",
            **({} if is_lean else {".html": "report.html"})}


def _is_source(run: Run, path: Path) -> bool:
    return os.path.exists(run.read_from) and path.exists() and path.samefile(run.read_from)


def save(page: Page, runs: list[Run], data: dict[str, object], folder: Folder,
         is_lean: bool = False) -> list[Path]:
    """Gives the pictures to upload."""
    names = page_files(folder.path, is_lean)
    markdown_path = Path(os.path.normpath(folder.path / names[".md"]))
    files = {name: raw.encode(errors="replace") for run in runs
             for name, raw in raw_files(run).items()
             if raw and not _is_source(run, folder.path / name)}

    identity = ascii((page, data)).encode()
    pngs, links, uploads = {}, {}, {}
    for picture in page.pictures():
        file, png = f"{picture.name}.png", picture.drawing.png()
        if png is None:
            if is_lean:
                raise Failure(f"{picture.drawing.failure}, and this report needs {file}")
            files[picture.source_file] = picture.drawing.source.encode(errors="replace")
            continue
        upload = file if is_lean else f"upload/{upload_name(page.title, identity, file)}"
        pngs[picture.name] = files[file] = files[upload] = png
        links[picture.name] = os.path.relpath(folder.path / file, markdown_path.parent)
        uploads[picture.name] = folder.path / upload

    texts = {".json": store.as_json({**data, "title": page.title, "authors": page.authors},
                                    list(files)),
             ".wiki": wiki.write(page, {name: path.name for name, path in uploads.items()}),
             ".md": markdown.write(page, links), ".html": html.write(page, pngs)}
    folder.replace(files | {name: texts[ending].encode(errors="replace")
                            for ending, name in names.items()})

    for advice in dict.fromkeys(each.drawing.advice() for each in page.pictures()
                                if each.name not in pngs):
        say(advice)
    print(f"Wrote {markdown_path} and {folder.path / 'profile.json'}.")
    if not is_lean:
        print(f"To look at it, open {folder.path / 'report.html'} in a browser.")
    return list(uploads.values())
