"""A wiki page as lines of the team's prose, and a marked section for each report.

A section's first marker has the report's title, the account that published it, and two digests: of
the text that we were given, to tell whether there is anything new; and of the text as the wiki
saved it, to tell whether someone has edited it since.

One more marker is the draft: a digest of each line of the team's file, as it was last published.
With it, a later publish can tell the changes in that file from those made on the wiki."""
import hashlib
import html
import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from ..console import Failure
from .markup import WIKI, code_spans, lines
from .unmarked import find_reports

END = "<!-- sudoku-profile end -->"
PLACE = "<!-- sudoku-profile begin -->\n" + END  # where the team wants what comes next
_MARKER = re.compile(r'<!-- sudoku-profile (?:(?P<end>end)|begin(?: "(?P<title>[^"<>]*)")?'
                     r'(?: (?P<given>\w+) (?P<saved>\w+))?(?P<untitled> untitled)?'
                     r'(?: by "(?P<by>[^"<>]*)")?'
                     r'|draft by "(?P<drafter>[^"<>]*)"(?P<keys>[^<>]*?)) *-->')


def digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:12]


@dataclass
class Section:
    title: str
    text: str
    given: str
    saved: str
    account: str = ""
    has_made_up_title: bool = False

    @staticmethod
    def of_report(text: str, has_made_up_title: bool = False) -> "Section":
        """Its title is its first heading."""
        heading = html.unescape(text.strip().partition("\n")[0].strip("=\r "))
        return Section(unicodedata.normalize("NFC", " ".join(heading.split())), text.strip(),
                       digest(text), digest(text), "", has_made_up_title)

    @property
    def was_edited(self) -> bool:
        return bool(self.text) and digest(self.text) != self.saved

    def __str__(self) -> str:
        by = f' by "{quote(self.account, " ")}"' if self.account else ""
        return (f'<!-- sudoku-profile begin "{quote(self.title, " ,:()")}" {self.given} '
                f"{self.saved}{' untitled' * self.has_made_up_title}{by} -->\n{self.text}\n{END}")


Item = str | Section  # a line of prose, or a report


def key(item: Item) -> str:
    """What stands for an item in a draft."""
    if isinstance(item, Section):
        return "@" + digest(item.title)[:6]
    return digest(f"|{item.rstrip()}")[:6] if item.strip() else "."


@dataclass
class Draft:
    account: str
    keys: list[str]
    as_saved: dict[str, str] = field(default_factory=dict)  # the lines that saving changed

    def __str__(self) -> str:
        words = (f"{each}={self.as_saved[each]}" if each in self.as_saved else each
                 for each in self.keys)
        return f'<!-- sudoku-profile draft by "{quote(self.account, " ")}" {" ".join(words)} -->'


@dataclass
class Page:
    items: list[Item]
    draft: Draft | None = None
    is_released: bool = False  # it had one pair of markers round all that was published

    @property
    def sections(self) -> dict[str, Section]:
        return {item.title: item for item in self.items if isinstance(item, Section)}

    def __str__(self) -> str:
        parts = list(map(str, self.items))
        if self.draft:
            parts.insert(next((index for index, item in enumerate(self.items)
                               if isinstance(item, Section)), len(parts)), str(self.draft))
        return "\n".join(parts).rstrip()


def make_titles_distinct(items: list[Item]) -> list[Item]:
    taken: set[str] = set()
    for section in (item for item in items if isinstance(item, Section)):
        title, number = section.title, 1
        while section.title in taken:
            number += 1
            section.title = f"{title} ({number})"
        taken.add(section.title)
    return items


def of_unmarked(text: str) -> list[Item]:
    """A report, or a page with reports in it, that has no markers."""
    all_lines, items, done = [line.text for line in lines(text, WIKI)], list[Item](), 0
    for span in find_reports(text):
        items += [*all_lines[done:span.start],
                  Section.of_report("\n".join(all_lines[span.start:span.stop]))]
        done = span.stop
    return make_titles_distinct([*items, *all_lines[done:]])


def _add_between(page: Page, begin: re.Match[str], inside: str) -> None:
    inside = inside.strip()
    if begin["title"] is not None:
        page.items.append(Section(unquote(begin["title"]), inside, begin["given"] or "",
                                  begin["saved"] or "", unquote(begin["by"] or ""),
                                  bool(begin["untitled"])))
    elif not inside or not begin["saved"]:
        page.items += [*inside.splitlines(), PLACE]
    else:
        items, page.is_released = of_unmarked(inside), True
        page.items += items
        if digest(inside) != begin["saved"]:  # which of its parts were edited, the history tells
            for section in Page(items).sections.values():
                section.given = section.saved = "0"
        elif len(items) > 1 or not page.sections:
            page.draft = Draft("", list(map(key, items)))


def parse(text: str, name: str) -> Page:
    """`name` is for messages. Markers in code are prose."""
    code = code_spans(text)
    markers = [found for found in _MARKER.finditer(text)
               if not any(found.start() in span for span in code)]
    page, done, begin = Page([]), 0, None

    def add_prose(prose: str, is_last: bool) -> None:
        # A marker has a line of its own, and a space before a line would make it code.
        prose = prose.lstrip(" \t").removeprefix("\n") if done else prose
        if prose:
            page.items += (prose if is_last else prose.removesuffix("\n")).split("\n")

    for marker in markers:
        if bool(begin) != bool(marker["end"]):
            break
        if begin:
            _add_between(page, begin, text[done:marker.start()])
        else:
            add_prose(text[done:marker.start()], False)
        if marker["drafter"] is not None:
            pairs = [word.partition("=") for word in marker["keys"].split()]
            page.draft = Draft(unquote(marker["drafter"]), [given for given, _, _ in pairs],
                               {given: saved for given, _, saved in pairs if saved})
        done, begin = marker.end(), None if begin or marker["drafter"] is not None else marker
    else:
        if not begin:
            add_prose(text[done:].rstrip(), True)
            make_titles_distinct(page.items)
            return page
    raise Failure(f"{name}:{text.count(chr(10), 0, marker.start()) + 1}: the markers are damaged: "
                  f"each '<!-- sudoku-profile begin ... -->' needs one '{END}' after it")
