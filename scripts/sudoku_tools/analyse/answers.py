"""Whether runs gave the same answer."""
import enum
import itertools
import re
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from ..model import Output, Run
from .time_lines import mentions_threads, without_times

DECIMAL = re.compile(r"(?<![\w.])-?(?:\d+\.\d+(?:[eE][-+]?\d{1,4})?|\d+[eE][-+]\d{1,4})(?!\.?\d)")
_NUMBER = re.compile(r"((?<![\w.])-?\d+(?:\.\d+)?(?:[eE][-+]?\d{1,4})?(?!\.?\d))")
_ROUNDING = Decimal("1e-5")  # relative: what another order of adding can do to a sum of floats
_MOST_LINES = 3


class Unknown(enum.Enum):
    NOT_RECORDED = enum.auto()
    NOTHING_PRINTED = enum.auto()
    TOO_LONG = enum.auto()  # they differ, beyond what was kept, in ways that may be harmless
    BESIDE_TIMES = enum.auto()  # lines that report a time have other figures, which do not pair up


@dataclass
class Verdict:
    unknown: Unknown | None = None
    differs_in: str | None = None  # a file's name, or "" for standard output
    lines: list[tuple[str, str]] = field(default_factory=list)  # the first that differ
    between: tuple[str, str] = ("", "")  # the versions; the same twice, for two runs of one

    @property
    def agree(self) -> bool | None:
        return False if self.differs_in is not None else None if self.unknown else True


def is_ignored(line: str, patterns: list[str]) -> bool:
    return any(re.search(pattern, line.rstrip("\r\n")) for pattern in patterns)


def _is_rounding(one: str, other: str) -> bool:
    """Whole numbers must be equal, unless they are printed short, as 1.5e+07 is."""
    numbers = Decimal(one), Decimal(other)
    if all(each == each.to_integral_value()
           for each in numbers) and "e" not in (one + other).lower():
        return numbers[0] == numbers[1]
    size = max(each.copy_abs() for each in numbers)
    last_place = Decimal(10) ** min(int(each.as_tuple().exponent) for each in numbers)
    return abs(numbers[0] - numbers[1]) <= max(size * _ROUNDING, min(last_place, size / 1000))


def _same(one: str, other: str) -> bool:
    if one == other:
        return True
    parts = [_NUMBER.split(" ".join(line.split())) for line in (one, other)]
    return len(parts[0]) == len(parts[1]) and all(
        mine == theirs or index % 2 and _is_rounding(mine, theirs)
        for index, (mine, theirs) in enumerate(zip(*parts)))


_Timed = dict[str, list[tuple[str, str]]]  # each line without its times, and whole


def _split(output: Output, ignored: list[str]) -> tuple[list[str], _Timed]:
    """The plain lines; and those that have other figures beside a time, as `sum = 42 in 0.3 s` has.
    Versions report their times in different places, so those are listed by their words."""
    lines, timed = [], defaultdict(list)
    for line in output.text.splitlines():
        if not line.strip() or is_ignored(line, ignored):
            continue
        if (rest := without_times(line)) is None:
            lines.append(line)
        elif _NUMBER.search(rest):
            timed[" ".join(_NUMBER.sub("#", rest).split())].append((rest, line))
    return lines, timed


def _figures(timed: _Timed, paired: set[str]) -> str:
    """Of the lines that have no twin. Each thread may report on its own share of the work."""
    return " ".join(figure for words, lines in timed.items() if words not in paired
                    for rest, line in lines if not (mentions_threads(line) and lines[1:])
                    for figure in _NUMBER.findall(rest))


def _compare(one: Output, other: Output, ignored: list[str]) -> Verdict:
    (mine, my_timed), (theirs, their_timed) = _split(one, ignored), _split(other, ignored)
    is_cut = bool(one.digest or other.digest)
    pairs = [*(zip(mine, theirs) if is_cut else itertools.zip_longest(mine, theirs, fillvalue=""))]
    paired = {words for words, each in my_timed.items() if len(each) == len(their_timed[words])}
    timed = [pair for words in sorted(paired)
             for pair in zip(sorted(my_timed[words]), sorted(their_timed[words]))]
    lines = [pair for pair in pairs if not _same(*pair)]
    lines += [(line, twin) for (rest, line), (same, twin) in timed if not _same(rest, same)]
    if lines:
        return Verdict(None, one.file, lines[:_MOST_LINES])
    left = _figures(my_timed, paired), _figures(their_timed, paired)
    if all(left) and not is_cut and not _same(*left):
        return Verdict(Unknown.BESIDE_TIMES)
    if one.digest == other.digest:
        return Verdict(None if is_cut or pairs or timed or all(left) else Unknown.NOTHING_PRINTED)
    is_binary = not one.text and not other.text
    if one.shape == other.shape or ignored and not is_binary:
        return Verdict(Unknown.TOO_LONG)
    return Verdict(None, one.file)


def _weightiest(verdicts: list[Verdict]) -> Verdict:
    return min(verdicts, key=lambda each: (each.agree is not False, each.agree is True))


def compare_outputs(one: list[Output], other: list[Output], ignored: list[str]) -> Verdict:
    """`ignored` are the patterns that were not yet applied when these were recorded."""
    verdicts = [_compare(*pair, ignored) for pair in zip(one, other)]
    if len(one) != len(other):
        verdicts.append(Verdict(Unknown.NOT_RECORDED))
    return _weightiest([each for each in verdicts if each.unknown is not Unknown.NOTHING_PRINTED]
                       or verdicts)


def compare_answers(versions: list[tuple[str, Run]], ignored: list[str]) -> Verdict:
    """Each version's runs with each other, and then with the first version."""
    patterns = {*ignored, *(each for _, run in versions for each in run.ignored)}
    late = sorted(each for each in patterns if any(each not in run.ignored for _, run in versions))
    known = [(name, run.outputs) for name, run in versions if run.outputs]
    pairs = [((name, name), outputs[0], other) for name, outputs in known for other in outputs[1:]]
    pairs += [((known[0][0], name), known[0][1][0], outputs[0]) for name, outputs in known[1:]]
    verdicts = [Verdict(Unknown.NOT_RECORDED)] if len(known) < max(2, len(versions)) else []
    for between, one, other in pairs:
        verdicts.append(compare_outputs(one, other, late))
        verdicts[-1].between = between
    return _weightiest(verdicts)
