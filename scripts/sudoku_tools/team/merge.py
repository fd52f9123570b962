"""Joins the changes that two sides have made to one list of lines: the team's file, and the wiki.

Unlike diff3, it keeps both when the sides add or change neighbouring lines. They conflict only if
the file rewrites a line that the wiki has rewritten otherwise, or has deleted."""
import difflib
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

_BLANK = "."


@dataclass(frozen=True)
class New:
    """A line that one side has and the base lacks."""
    key: str
    is_ours: bool
    index: int  # on its side
    replaces: range  # lines of the base


@dataclass
class Clash:
    gone: str  # the base's line
    ours: list[New]
    theirs: list[New]


def _opcodes(one: list[str], other: list[str]) -> list[tuple[str, int, int, int, int]]:
    """Blank lines alone do not tie two places together."""
    return list(difflib.SequenceMatcher(_BLANK.__eq__, one, other, autojunk=False).get_opcodes())


def distance(one: list[str], other: list[str]) -> int:
    """The lines that only one of them has."""
    return len((set(one) ^ set(other)) - {_BLANK})


def _changes(base: list[str], side: list[str], is_ours: bool) -> tuple[dict[int, int], list[New]]:
    """Where the base's lines are on this side, and its new lines."""
    kept, new = dict[int, int](), list[New]()
    for tag, start, stop, first, last in _opcodes(base, side):
        if tag == "equal":
            kept.update(zip(range(start, stop), range(first, last)))
        else:  # as many new lines as old ones stand for one each
            new += [New(side[index], is_ours, index, range(start, stop)
                        if last - first != stop - start else range(at, at + 1))
                    for at, index in enumerate(range(first, last), start)]
    return kept, new


def _united(ours: list[New], theirs: list[New]) -> Iterator[New]:
    """A line that both have comes once."""
    ours_keys, their_keys = [each.key for each in ours], [each.key for each in theirs]
    if ours_keys == their_keys:
        yield from theirs
        return
    for tag, start, stop, first, last in _opcodes(ours_keys, their_keys):
        yield from sorted(theirs[first:last] + ([] if tag == "equal" else ours[start:stop]),
                          key=lambda each: (each.replaces.start, each.replaces.stop))


def _clash(base: list[str], at: int, ours: list[New], theirs: list[New]) -> Clash | None:
    """For a line that both sides have lost."""
    mine, other = ([each for each in side if at in each.replaces and each.key != _BLANK]
                   for side in (ours, theirs))
    only_mine = {each.key for each in mine} - {each.key for each in theirs}
    only_other = {each.key for each in other} - {each.key for each in ours}
    return Clash(base[at], mine, other) if only_mine and (only_other or not other) else None


def merge(base: list[str], ours: list[str], theirs: list[str]) -> list[tuple[bool, int]] | Clash:
    """For each line of the result, whether it is from `ours`, and its index on that side."""
    (in_ours, our_new), (in_theirs, their_new) = (_changes(base, side, side is ours)
                                                  for side in (ours, theirs))
    for at, line in enumerate(base):
        if line != _BLANK and line not in ours and line not in theirs:
            if clash := _clash(base, at, our_new, their_new):
                return clash
    result: list[tuple[bool, int]] = []
    uses = [Counter(ours), Counter(theirs)]
    kept = sorted(in_ours.keys() & in_theirs.keys())
    for above, below in itertools.pairwise([-1, *kept, len(base)]):
        mine, other = ([each for each in side if above < each.replaces.start <= below]
                       for side in (our_new, their_new))
        # A line that both sides added, but in other places, stays where the wiki has it. One that
        # the file only moved is not brought back if the wiki has changed it.
        elsewhere = {each.key for each in their_new} - {each.key for each in other}
        mine = [each for each in mine if each.key == _BLANK or uses[0][each.key] > 1
                or not (each.key in elsewhere and uses[1][each.key] == 1
                        or each.key in base and each.key not in theirs)]
        result += [(each.is_ours, each.index) for each in _united(mine, other)]
        result += [(False, in_theirs[below])] if below < len(base) else []
    return result
