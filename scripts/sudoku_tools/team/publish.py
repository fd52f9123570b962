"""Puts a report and its pictures on a wiki, between two markers in a page.

The first marker holds two digests: of the text that we were given, to tell whether there is
anything new; and of the text as the wiki saved it, to tell whether someone has edited it since."""
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from ..console import Failure, printable, say
from . import saved
from .account import Account, find_account
from .markup import WIKI
from .mediawiki import UPLOADS_OFF, Conflict, Revision, Wiki

_BEGIN = re.compile(r"<!-- sudoku-profile begin(?: (\w+) (\w+))? *-->")
_END = "<!-- sudoku-profile end -->"
_SUMMARY = "Report by sudoku-profile"
_ATTEMPTS = 3
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def _digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:12]


@dataclass
class _Parts:
    """A page, cut at the markers."""
    before: str
    after: str
    given_digest: str | None = None  # None unless there is text between the markers
    was_edited: bool = False


def _parts(page: Revision) -> _Parts:
    begins, ends = list(_BEGIN.finditer(page.text)), page.text.count(_END)
    if not begins and not ends:
        return _Parts(page.text + "\n\n" if page.text else "", "")
    if (len(begins), ends) != (1, 1) or page.text.index(_END) < begins[0].start():
        raise Failure(f"the markers in {page.title} are damaged: it must have one "
                      f"'<!-- sudoku-profile begin -->' and then one '{_END}', or neither")
    begin = begins[0]
    inside, _, after = page.text[begin.end():].partition(_END)
    if not inside.strip():
        return _Parts(page.text[:begin.start()], after)
    return _Parts(page.text[:begin.start()], after, begin[1], begin[2] != _digest(inside))


def _upload(wiki: Wiki, pictures: dict[str, bytes]) -> int:
    """Uploads the pictures that the wiki lacks, and gives their number."""
    new = [name for name, png in pictures.items()
           if wiki.sha1_of(name) != hashlib.sha1(png).hexdigest()]
    if new and not wiki.takes_uploads:
        raise Failure(UPLOADS_OFF)
    for number, name in enumerate(new, 1):
        say(f"[{number}/{len(new)}] uploading {name}")
        wiki.upload(name, pictures[name], _SUMMARY)
    return len(new)


def _update(wiki: Wiki, title: str, text: str, pictures: dict[str, bytes]) -> str:
    """One attempt to bring the page up to date. Gives a sentence on what was done."""
    page = wiki.read(title)
    parts = _parts(page)
    is_same = parts.given_digest == _digest(text)
    if parts.was_edited and not is_same:
        raise Failure(f"someone has edited {page.title} between the markers, and publishing would "
                      "lose that. Move what they wrote outside the markers or into your own page, "
                      "then delete all that is between the markers")
    uploaded = _upload(wiki, pictures)
    if is_same:
        return (f"{page.title} is up to date" + (f"; pictures uploaded: {uploaded}." if uploaded
                                                 else ", so nothing was changed."))
    text_saved = wiki.as_saved(page.title, text)
    wiki.save(page, f"{parts.before}<!-- sudoku-profile begin {_digest(text)} {_digest(text_saved)}"
                    f" -->\n{text_saved}\n{_END}{parts.after}", _SUMMARY)
    return f"Published {page.title}."


def _publish(report: saved.Saved, url: str, title: str, given: Account | None) -> str:
    text = re.sub(r"\r\n?", "\n", report.text.removeprefix("\ufeff")).rstrip()
    if _BEGIN.search(text) or _END in text:
        raise Failure("the page holds the markers that publishing adds; take them out of it")
    address = urlsplit(url)
    account = find_account(given, address.hostname or "")
    if address.scheme == "http" and address.hostname not in _LOOPBACK:
        say("the address is not https, so the password travels unencrypted")
    try:
        wiki = Wiki(url, account)
        for _ in range(_ATTEMPTS - 1):
            try:
                return _update(wiki, title, text, report.pictures)
            except Conflict:
                say("someone saved the page meanwhile; reading it again")
        return _update(wiki, title, text, report.pictures)
    except (LookupError, TypeError, AttributeError):
        raise Failure(f"{url} does not answer as MediaWiki 1.27 or later does") from None


def publish(folder: Path, url: str, title: str, given: Account | None) -> None:
    report = saved.load(folder, WIKI)
    try:
        print(printable(_publish(report, url, title, given)))
    except Failure as failure:
        raise Failure(f"{str(failure).rstrip('. ')}. The report is kept in {folder}, and --publish "
                      "with only --wiki-page and --out sends it without measuring again") from None
