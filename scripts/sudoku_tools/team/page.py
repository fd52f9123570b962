"""Turns each `@report DIR` line of a team's page into that report."""
import re
from pathlib import Path

from ..console import Failure, say
from ..file_names import UPLOAD_NAME
from ..folder import Folder
from . import saved
from .markup import MARKDOWN, WIKI, Line, deepened, flattened, lines
from .sections import Item, Section, digest, key, make_titles_distinct
from .unmarked import find_reports

_BYTE_ORDER_MARK = "\ufeff"
# Indenting by more than this makes a line code.
_DIRECTIVE = {WIKI: re.compile(r"@report(\s|$)"), MARKDOWN: re.compile(r" {0,3}@report(\s|$)")}


def form_of(page: Path) -> str | None:
    return {".wiki": WIKI, ".mediawiki": WIKI, ".md": MARKDOWN,
            ".markdown": MARKDOWN}.get(page.suffix.lower())


def _folder(line: Line, page: Path, out: Path) -> Path:
    name = re.sub(r"<!--.*?-->\s*$", "", line.text).strip().removeprefix("@report").strip()
    if not name:
        raise Failure("@report needs a folder, as in '@report growth'")
    folder = page.parent / re.sub(r"""^(["'])(.+)\1$""", r"\2", name)
    if folder.resolve() == out.resolve():
        raise Failure(f"{folder} is the folder that --out names, so the page would hold itself")
    return folder


def _assemble(page: Path, form: str, out: Path) -> saved.Saved:
    source = saved.read_text(page)
    whole = saved.Saved(_BYTE_ORDER_MARK if source.startswith(_BYTE_ORDER_MARK) else "", {})
    all_lines = list(lines(source.removeprefix(_BYTE_ORDER_MARK), form))
    newline = next((line.ending for line in all_lines if line.ending), "\n")
    depth, reports = 1, list[Item]()
    for number, line in enumerate(all_lines, 1):
        depth = line.heading or depth
        if not _DIRECTIVE[form].match(line.visible):
            whole.text += line.text + line.ending
            continue
        try:
            report = saved.load(_folder(line, page, out), form)
        except Failure as failure:
            raise Failure(f"{page}:{number}: {failure}") from None
        whole.pictures |= report.pictures
        # A blank line keeps the prose that follows out of the report's last list or table.
        is_followed = any(each.text.strip() for each in all_lines[number:number + 1])
        inserted = re.sub(r"\r\n?", "\n", report.text)
        inserted = deepened(flattened(inserted, form) if report.is_ours else inserted, form,
                            depth).rstrip("\n")
        reports.append(Section.of_report(inserted, report.has_made_up_title))
        if form == WIKI:
            inserted = str(make_titles_distinct(reports)[-1])
        inserted += "\n" * is_followed
        if form == MARKDOWN and number > 1 and all_lines[number - 2].text.strip():
            inserted = "\n" + inserted  # or a line of HTML above would swallow the title
        whole.text += inserted.replace("\n", newline) + (line.ending or newline)
    if not reports:
        say(f"{page} has no line that starts with '@report', outside code and comments")
    return whole


def _mentioned(text: str) -> list[str]:
    return [f"upload/{name}" for name in UPLOAD_NAME.findall(text)]


def _released_files(folder: Path, target: Path) -> list[str]:
    """A page that was written before folders had a record is known by its pictures, or by the
    marks of our tables."""
    text = target.read_text(errors="replace") if target.is_file() else ""
    pictures = [name for name in _mentioned(text) if (folder / name).is_file()]
    has_table = 'style="text-align:right" data-sort-value="' in text and find_reports(text)
    return [target.name, *pictures] if pictures or has_table else []


def write_page(page: Path, folder: Path) -> list[Path]:
    """Gives the pictures to upload. The team's own file and the reports are only read."""
    form = form_of(page)
    assert form is not None
    target = folder / f"report{form}"
    if (folder / "profile.json").exists():
        raise Failure(f"the result would replace the report in {folder}; give another folder "
                      "with --out")
    whole = _assemble(page, form, folder)
    pictures = {f"upload/{name}": png for name, png in whole.pictures.items()}
    inputs = [page, *(folder / name for name in _mentioned(saved.read_text(page)))]
    out = Folder(folder, f"page{form}", inputs, _released_files(folder, target))
    out.check([target.name])
    files = {**pictures, target.name: whole.text.encode()}
    if form == WIKI:
        prose = saved.read_text(page).removeprefix(_BYTE_ORDER_MARK).splitlines()
        known, which = saved.earlier_lines(folder), digest(ascii(page.resolve()))
        known = {*(known if which in known else []), which, *map(key, prose)}  # of this file alone
        files[saved.EARLIER_LINES] = "\n".join([*sorted(known), ""]).encode()
    out.replace(files)
    print(f"Wrote {target}.")
    return [folder / name for name in pictures]
