"""Puts a report or a team's page, and its pictures, on a wiki."""
import re
from pathlib import Path
from urllib.parse import urlsplit

from ..console import Failure, printable, say
from . import saved
from .account import Account, find_account
from .markup import WIKI
from .mediawiki import UPLOADS_OFF, Conflict, Wiki
from .sections import Item, Section, of_unmarked, parse
from .update import Update

_SUMMARY = "Report by sudoku-profile"
_ATTEMPTS = 3


def _upload(wiki: Wiki, pictures: dict[str, bytes]) -> int:
    """Uploads the pictures that the wiki lacks, and gives their number. A name has a digest of what
    is drawn, so one that is taken shows the same, if perhaps in another font."""
    new = [name for name in pictures if not wiki.has_file(name)]
    if new and not wiki.takes_uploads:
        raise Failure(UPLOADS_OFF)
    for number, name in enumerate(new, 1):
        say(f"[{number}/{len(new)}] uploading {name}")
        wiki.upload(name, pictures[name], _SUMMARY)
    return len(new)


class _Publisher:
    def __init__(self, folder: Path) -> None:
        report, name = saved.load(folder, WIKI), str(folder / "report.wiki")
        text = re.sub(r"\r\n?", "\n", report.text.removeprefix("\ufeff")).rstrip()
        marked = parse(text, name)
        self._items: list[Item] = (
            [Section.of_report(text, report.has_made_up_title)] if report.is_ours
            else marked.items if marked.sections else of_unmarked(text))
        self._is_report, self._pictures = report.is_ours, report.pictures
        self._earlier = saved.earlier_lines(folder)

    def _attempt(self, wiki: Wiki, title: str) -> str:
        """Gives a sentence on what was done. A refusal comes before anything is changed."""
        title, history = wiki.read(title)
        update = Update(title, history, wiki.user, lambda text: wiki.as_saved(title, text))
        match self._items:
            case [Section() as report] if self._is_report:
                page = update.with_report(report)
            case _:
                page = update.with_page(self._items, self._earlier)
        if parse(str(page), title).sections.keys() != page.sections.keys():
            raise Failure(f"a comment or a tag in {title} is not closed, and would hide the report")
        uploaded = _upload(wiki, self._pictures)
        if history and str(page) == history[0].text.rstrip():
            return f"{title} is up to date" + (f"; pictures uploaded: {uploaded}." if uploaded
                                               else ", so nothing was changed.")
        wiki.save(title, history[0] if history else None, str(page), _SUMMARY)
        return f"Published {title}."

    def send(self, url: str, title: str, given: Account | None) -> str:
        try:
            wiki = Wiki(url, find_account(given, urlsplit(url).hostname or ""))
            for _ in range(_ATTEMPTS - 1):
                try:
                    return self._attempt(wiki, title)
                except Conflict:
                    say("someone saved the page meanwhile; reading it again")
            return self._attempt(wiki, title)
        except (LookupError, TypeError, AttributeError):
            raise Failure(f"{url} does not answer as MediaWiki 1.27 or later does") from None


def publish(folder: Path, url: str, title: str, given: Account | None) -> None:
    publisher = _Publisher(folder)
    try:
        print(printable(publisher.send(url, title, given)))
    except Failure as failure:
        raise Failure(f"{str(failure).rstrip('. ')}. The report is kept in {folder}, and --publish "
                      "with only --wiki-page and --out sends it without measuring again",
                      failure.details) from None
