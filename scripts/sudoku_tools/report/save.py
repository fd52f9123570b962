"""Writes a report's folder."""
import hashlib
import json
import os
import re
from pathlib import Path

from ..console import Failure, say
from ..model import Run
from ..render import html, markdown, wiki
from ..render.document import Page
from ..render.folder import replace_files, slug

UPLOAD_NAME = re.compile(r"[\w-]+-[0-9a-f]{8}-[\w-]+\.png")
_OWN_FILE = re.compile(r"(upload/)?[\w-]+\.(png|dot|gp|clg|flat\.txt)")


def file_stem(run: Run) -> str:
    return slug(run.label, "profile")


def make_labels_distinct(runs: list[Run]) -> None:
    """Each run's files are named after its label."""
    taken: set[str] = set()
    for run in runs:
        label, number = run.label, 1
        while file_stem(run).lower() in taken:
            number += 1
            run.label = f"{number}: {label}"
        taken.add(file_stem(run).lower())


def upload_name(title: str, content: bytes, file: str) -> str:
    """A wiki has one set of file names for all its teams, so ours carry a digest of `content`."""
    return f"{slug(title, 'Profile')}-{hashlib.sha256(content).hexdigest()[:8]}-{file}"


def _earlier_files(folder: Path, inputs: list[Path]) -> list[Path]:
    """What the previous report says that it wrote. Nothing else is ever removed."""
    try:
        names = json.loads((folder / "profile.json").read_bytes())["files"]
        paths = [folder / name for name in names if _OWN_FILE.fullmatch(name)]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return []
    return [path for path in paths if path.resolve() not in {kept.resolve() for kept in inputs}]


def save(page: Page, runs: list[Run], data: dict[str, object], folder: Path, markdown_path: Path,
         inputs: list[Path], is_lean: bool = False) -> list[Path]:
    """Gives the pictures to upload. A lean folder, which is kept under version control, has no
    report.html and no second copy of a picture, and is not written without one."""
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
