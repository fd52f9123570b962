"""Writes a report's folder."""
import hashlib
import json
import os
import re
from pathlib import Path

from ..console import say
from ..model import Run
from ..render import markdown, wiki
from ..render.document import Page
from ..render.folder import replace_files, slug
from ..render.graphviz import draw

_OWN_FILE = re.compile(r"(upload/)?[\w-]+\.(png|dot|clg|flat\.txt)")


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


def _earlier_files(folder: Path, inputs: list[Path]) -> list[Path]:
    """What the previous report says that it wrote. Nothing else is ever removed."""
    try:
        names = json.loads((folder / "profile.json").read_bytes())["files"]
        paths = [folder / name for name in names if _OWN_FILE.fullmatch(name)]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return []
    return [path for path in paths if path.resolve() not in {kept.resolve() for kept in inputs}]


def publish(page: Page, runs: list[Run], data: dict[str, object], folder: Path,
            markdown_path: Path, inputs: list[Path]) -> None:
    files: dict[str, bytes] = {}
    for run in runs:
        for ending, raw in ((".clg", run.call_graph_text), (".flat.txt", run.flat_text)):
            if raw:
                files[file_stem(run) + ending] = raw.encode(errors="replace")

    # A wiki has one set of file names for all its teams, so ours carry a digest of the report.
    digest = hashlib.sha256(ascii((page, data)).encode()).hexdigest()[:8]
    links, uploads = {}, {}
    for picture in page.pictures():
        png = draw(picture.dot)
        if png is None:
            files[f"{picture.name}.dot"] = picture.dot.encode(errors="replace")
            continue
        uploads[picture.name] = f"{slug(page.title, 'Profile')}-{digest}-{picture.name}.png"
        links[picture.name] = os.path.relpath(folder / f"{picture.name}.png", markdown_path.parent)
        files[f"{picture.name}.png"] = files[f"upload/{uploads[picture.name]}"] = png

    data = {**data, "title": page.title, "authors": page.authors, "files": sorted(files)}
    texts = {folder / "profile.json": json.dumps(data, indent=1) + "\n",
             folder / "report.wiki": wiki.write(page, uploads),
             markdown_path: markdown.write(page, links)}
    replace_files(folder, {**{folder / name: content for name, content in files.items()},
                           **{path: text.encode(errors="replace") for path, text in texts.items()}},
                  lambda: _earlier_files(folder, inputs))

    if len(uploads) < len(page.pictures()):
        say("Graphviz is missing or failed, so pictures are left as .dot files; on Debian or "
            "Ubuntu, run 'sudo apt-get install graphviz', then make the report again")
    print(f"Wrote {markdown_path} and {folder / 'profile.json'}.")
    print(f"For a wiki, paste {folder / 'report.wiki'} into a page"
          + (" and upload these files:" if uploads else ". There is no file to upload."))
    for name in uploads.values():
        print(f"  {folder / 'upload' / name}")
