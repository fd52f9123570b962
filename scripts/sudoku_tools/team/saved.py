"""Reads a report back from its folder, with its pictures."""
import re
from dataclasses import dataclass
from pathlib import Path

from .. import store
from ..console import Failure
from ..file_names import UPLOAD_NAME, upload_name
from .markup import MARKDOWN, WIKI, lines

# As our writers put them, on a line of their own.
_PICTURE = {WIKI: re.compile(r"\[\[File:([\w-]+\.png)\|frame\|none\|.*"),
            MARKDOWN: re.compile(r"!\[.*\]\(((?:upload/)?[\w-]+\.png)\)")}
EARLIER_LINES = ".sudoku-lines.txt"  # a key for each line that a folder's team page has ever had


@dataclass
class Saved:
    text: str
    pictures: dict[str, bytes]  # by their names for a wiki, which the text uses
    is_ours: bool = False  # a report, and not a team's page
    has_made_up_title: bool = False


def read_text(path: Path) -> str:
    """With its line endings and its byte-order mark."""
    data = path.read_bytes()
    try:
        if b"\0" not in data:
            return data.decode()
        line = 1
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    raise Failure(f"{path}:{line}: the text is not in UTF-8, as reports are; save it as UTF-8")


def earlier_lines(folder: Path) -> set[str]:
    path = folder / EARLIER_LINES
    return set(path.read_text(errors="replace").split()) if path.is_file() else set()


def load(folder: Path, form: str) -> Saved:
    path = folder / f"report{form}"
    if not path.is_file():
        raise Failure(f"there is no {path}; a report's folder is the one that --out named")
    title = store.saved_title(folder)  # a team's page has none
    saved = Saved("", {}, title is not None, store.has_made_up_title(folder))
    for line in lines(read_text(path), form):
        found = _PICTURE[form].fullmatch(line.text) if line.visible.strip() else None
        name = Path(found[1]).name if found else ""
        is_copy = bool(UPLOAD_NAME.fullmatch(name))
        if found and (is_copy or title is not None):  # any other picture is the team's own
            file = folder / "upload" / name if is_copy else folder / name
            if not file.is_file():
                raise Failure(f"{path} shows {file}, which is missing; make that report again")
            png = file.read_bytes()
            name = name if is_copy else upload_name(title or "", png, name)
            saved.pictures[name] = png
            link = name if form == WIKI else f"upload/{name}"
            line.text = line.text[:found.start(1)] + link + line.text[found.end(1):]
        saved.text += line.text + line.ending
    return saved
