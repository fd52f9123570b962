"""Writes a report's folder."""
import json
import os
import re
from pathlib import Path

from .. import store
from ..console import Failure, say
from ..file_names import file_stem, upload_name
from ..model import Run
from ..render import html, markdown, wiki
from ..render.document import Page
from ..render.folder import replace_files

_OWN_FILE = re.compile(r"(upload/)?[\w-]+\.(png|dot|gp|clg|flat\.txt)")


def _earlier_files(folder: Path, inputs: list[Path]) -> list[Path]:
    """What the previous report says that it wrote. Nothing else is ever removed."""
    paths = [folder / name for name in store.saved_files(folder) if _OWN_FILE.fullmatch(name)]
    return [path for path in paths if path.resolve() not in {kept.resolve() for kept in inputs}]


def save(page: Page, runs: list[Run], data: dict[str, object], folder: Path, markdown_path: Path,
         inputs: list[Path], is_lean: bool = False) -> list[Path]:
    """Gives the pictures to upload. `inputs` are never removed. A lean folder is for version
    control: it has no report.html and no copies in upload/, and every picture must be drawn."""
    files: dict[str, bytes] = {}
    for run in runs:
        for ending, raw in ((".clg", run.call_graph_text), (".flat.txt", run.flat_text)):
            if raw:
                files[file_stem(run) + ending] = raw.encode(errors="replace")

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
        links[picture.name] = os.path.relpath(folder / file, markdown_path.parent)
        uploads[picture.name] = folder / upload

    data = {**data, "title": page.title, "authors": page.authors, "files": sorted(files)}
    texts = {folder / "profile.json": json.dumps(data, indent=1) + "\n",
             folder / "report.wiki": wiki.write(page, {name: path.name
                                                       for name, path in uploads.items()}),
             markdown_path: markdown.write(page, links),
             **({} if is_lean else {folder / "report.html": html.write(page, pngs)})}
    replace_files(folder, {**{folder / name: content for name, content in files.items()},
                           **{path: text.encode(errors="replace") for path, text in texts.items()}},
                  lambda: _earlier_files(folder, inputs))

    for advice in dict.fromkeys(each.drawing.advice() for each in page.pictures()
                                if each.name not in pngs):
        say(advice)
    print(f"Wrote {markdown_path} and {folder / 'profile.json'}.")
    if not is_lean:
        print(f"To look at it, open {folder / 'report.html'} in a browser.")
    return list(uploads.values())
