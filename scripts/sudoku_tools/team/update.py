"""Works out a wiki page's next text, from its history and what is to be published."""
import difflib
import html
import re
from collections.abc import Callable
from dataclasses import replace

from ..console import Failure
from .markup import WIKI, deepened, flattened
from .mediawiki import Revision
from .merge import Clash, distance, merge
from .sections import PLACE, Draft, Item, Page, Section, digest, key, parse

_MOST_LINES_SHOWN = 20
_ALIKE = 0.75  # the part of their letters that two versions of one line have in common


class Disagreement(Failure):
    """Publishing would lose what someone wrote on the wiki."""

    def __init__(self, message: str, old: list[str], new: list[str]) -> None:
        super().__init__(message, [line for line in difflib.unified_diff(old, new, n=0)
                                   if line[0] in "+-"][2:2 + _MOST_LINES_SHOWN])


def _depth(section: Section) -> int:
    return len(section.text) - len(section.text.lstrip("="))


def _authors(section: Section) -> set[str]:
    found = re.match(r".*\n\nBy (.*)", section.text)
    return set(html.unescape(found[1]).split(", ")) if found else set()


def _never_ours(base: Draft, once_ours: set[str], ours: dict[str, Item],
                theirs: dict[str, Item]) -> set[str]:
    """The lines of a teammate's draft that our file lacks, and may never have had. We cannot have
    deleted those. But if the two are one text, save for a few lines that are nearly alike, then our
    file is a later copy of theirs."""
    prose = {each: item for each, item in theirs.items()
             if each in base.keys and isinstance(item, str) and item.strip()}
    lacking = prose.keys() - ours.keys() - once_ours
    new = [item for each, item in ours.items() if isinstance(item, str) and each not in base.keys]
    is_copy = 3 * len(lacking) <= len(prose) and all(
        difflib.get_close_matches(prose[each], new, 1, _ALIKE) for each in lacking)
    return set() if is_copy else lacking


class Update:
    def __init__(self, title: str, history: list[Revision], account: str,
                 as_saved: Callable[[str], str]) -> None:
        """`history` starts with the latest revision."""
        self._title, self._account, self._as_saved = title, account, as_saved
        self._page = parse(history[0].text if history else "", title)
        self._history: list[tuple[str, Page]] = []
        for revision in history:
            try:
                self._history.append((revision.user, parse(revision.text, title)))
            except Failure:  # its markers were damaged, and have been mended since
                pass
        for section in self._page.sections.values():
            if self._page.is_released and section.was_edited and (was := self._published(section)):
                section.given, section.saved = was.given, was.saved

    def _published(self, section: Section) -> Section | None:
        """As it was before anyone edited it."""
        earlier = (page.sections.get(section.title) for _, page in self._history)
        return next((each for each in earlier if each and not each.was_edited), None)

    def _editor(self, state: Callable[[Page], object]) -> str:
        """Who last changed this of the page."""
        return next((user for (user, page), (_, before) in zip(self._history, self._history[1:])
                     if state(page) != state(before)), self._history[-1][0])

    def _refuse_if_edited(self, old: Section) -> None:
        if old.was_edited:
            published = self._published(old)
            editor = self._editor(lambda page: getattr(page.sections.get(old.title), "text", ""))
            raise Disagreement(
                f"{editor} has edited the report '{old.title}' on {self._title}, and publishing "
                "would lose that. Move their words outside its markers, then delete all that is "
                "between them", published.text.split("\n") if published else [],
                old.text.split("\n") if published else [])

    def _section(self, new: Section) -> Section:
        """What stands for a report of ours from now on."""
        old = self._page.sections.get(new.title)
        if old and old.text and old.given == digest(new.text):
            return old
        text = self._as_saved(new.text)
        if old and old.text != text:
            self._refuse_if_edited(old)
        return Section(new.title, text, digest(new.text), digest(text), self._account)

    def _refuse_if_a_teammates(self, new: Section, is_in_doubt: bool) -> None:
        """A title names one report, unless the authors differ or it may be the same by chance."""
        old = self._page.sections.get(new.title)
        if old and old.text and old.account not in ("", self._account) and (
                old.given != digest(new.text)):
            ours, theirs = _authors(new), _authors(old)
            if not ours & theirs and (ours and theirs or is_in_doubt):
                raise Failure(f"{self._title} has another report of the title '{new.title}', by "
                              f"{old.account}. Make yours again with a --title of its own")

    def with_report(self, new: Section) -> Page:
        """A report by itself goes where the one of that title is, or else in the place that the
        team has marked, or else at the end."""
        items, old = list(self._page.items), self._page.sections.get(new.title)
        if old:
            if _depth(old) > _depth(new):  # it stands in a team's page
                new = replace(new, text=deepened(flattened(new.text, WIKI), WIKI,
                                                 _depth(old) - _depth(new)))
            self._refuse_if_a_teammates(new, new.has_made_up_title)
            items[items.index(old)] = self._section(new)
        elif PLACE in items:
            items[items.index(PLACE)] = self._section(new)
        else:
            items += [*[""] * bool(items), self._section(new)]
        return Page(items, self._page.draft)

    def _base(self, keys: list[str]) -> tuple[Draft, Draft]:
        """The published draft that the team's file comes from. It is this account's last, or a
        teammate's later one if that is nearer. A file that has too little in common with any is a
        page of its own, which only adds to what is there. The second is this account's last."""
        def reports(some: list[str]) -> set[str]:
            return {each for each in some if each.startswith("@")}

        drafts: list[Draft] = []
        for user, page in reversed(self._history):
            if page.draft and (not drafts or page.draft.keys != drafts[-1].keys):
                drafts.append(replace(page.draft, account=page.draft.account or user))
        own = [index for index, each in enumerate(drafts) if each.account == self._account
               and (set(each.keys) & set(keys) - {"."} or not reports(each.keys))]
        first = drafts[own[-1]] if own else Draft("", [])
        later = [each for each in drafts[own[-1] + 1 if own else 0:]
                 if reports(each.keys) <= reports(keys)]
        return min([*reversed(later), first], key=lambda each: distance(each.keys, keys)), first

    def _disagreement(self, clash: Clash, ours: list[Item], on_wiki: str) -> Disagreement:
        editor = self._editor(lambda page: on_wiki in map(key, page.items))
        return Disagreement(
            f"{editor} has {'changed' if clash.theirs else 'deleted'} a line of {self._title} that "
            "your file changes too (+ is the wiki's, and - is yours). Make the two alike, on "
            "either side", [str(ours[each.index]).split("\n")[0] for each in clash.ours],
            [str(self._page.items[each.index]).split("\n")[0] for each in clash.theirs])

    def _prose_as_saved(self, given: list[Item]) -> list[Item]:
        prose = [item if isinstance(item, str) else "report" for item in given]
        saved = self._as_saved("\n".join([".", *prose, "."])).split("\n")[1:-1]
        if len(saved) != len(prose):  # a template was put in its place
            return given
        return [line if isinstance(item, str) else item for item, line in zip(given, saved)]

    def _check_titles(self, ours: list[Item], keys: list[str], copied: list[str]) -> None:
        """`copied` are the keys of the draft that our file is a copy of, if any."""
        drafted = set(self._page.draft.keys if self._page.draft else [])
        prose = {each for each in drafted if each[0] not in "@."}
        is_another_file = bool(prose) and prose.isdisjoint(keys)
        for report in Page(ours).sections.values():
            self._refuse_if_a_teammates(report, key(report) not in copied and (
                report.has_made_up_title or is_another_file and key(report) in drafted))

    def with_page(self, given: list[Item], earlier: set[str]) -> Page:
        """A team's page brings its reports, and those changes to its prose that are new. `earlier`
        has the keys of the lines that this copy of the file is known to have had."""
        keys, theirs = list(map(key, given)), self._page.items
        (base, own), ours = self._base(keys), self._prose_as_saved(given)
        as_given = {saved: each for each, saved in base.as_saved.items()}
        their_keys = [as_given.get(key(item), key(item)) for item in theirs]
        kept = _never_ours(base, {*own.keys, *earlier}, dict(zip(keys, ours)),
                           dict(zip(their_keys, theirs)))
        # A report that was deleted on the wiki is new again.
        base_keys = [each for each in base.keys if each not in kept
                     and (not each.startswith("@") or each in their_keys)]
        self._check_titles(ours, keys, [] if kept else base.keys)
        merged = merge(base_keys or [key(PLACE)] * (PLACE in theirs), keys, their_keys)
        if isinstance(merged, Clash):
            on_wiki = (key(theirs[merged.theirs[0].index]) if merged.theirs
                       else base.as_saved.get(merged.gone, merged.gone))
            raise self._disagreement(merged, ours, on_wiki)
        reports, items = Page(ours).sections, list[Item]()
        for item in (ours[index] if is_ours else theirs[index] for is_ours, index in merged):
            if isinstance(item, str):
                items.append(item)
            elif item.title not in Page(items).sections:
                items.append(self._section(reports[item.title]) if item.title in reports else item)
        for title, dropped in self._page.sections.items():
            if title not in Page(items).sections:
                self._refuse_if_edited(dropped)
        if keys == base.keys and self._page.draft:
            return Page(items, self._page.draft)
        as_saved = {each: base.as_saved.get(each, key(item)) for each, item in zip(keys, ours)
                    if each != key(item)}
        return Page(items, Draft(self._account, keys, as_saved))
