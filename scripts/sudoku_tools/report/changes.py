"""What changed from version to version: in each function's cost, and in its source."""
import difflib
import textwrap

from ..analyse.comparison import Change, Comparison, Estimate, Work
from ..model import Run
from ..names import qualified, short_names
from ..render import figures
from ..render.document import (Block, Code, Folded, Number, Paragraph, Table, Text, Verbatim,
                               text)
from .wording import listed

_MOST_ROWS = 30
_MOST_LINES_UNFOLDED = 12


def estimated(estimate: Estimate) -> Number:
    return figures.duration(estimate.seconds, estimate.error / (estimate.seconds or 1))


def finding(comparison: Comparison) -> Text:
    """The function whose time changed most, from the first version to the last."""
    for name, (first, *_, last) in comparison.functions.items():
        old, new = (side or Work(Estimate(0, 0), None) for side in (first, last))
        if not Change(old.time, new.time).is_noise:
            return text("The largest change is in {}, whose processor time went from {} to {}{}.",
                        Code(short_names([name])[name]), estimated(old.time), estimated(new.time),
                        text(", and its calls from {} to {}", figures.count(old.calls),
                             figures.count(new.calls))
                        if old.calls and new.calls and old.calls != new.calls else "")
    return ""


def _change(old: float, new: float, decimals: int) -> Number:
    if old == new:
        return Number("same", 0)
    if not old:
        return Number("from 0", 1e18)
    if new > 3 * old and not decimals:
        return Number(figures.ratio(new / old, 0.1).text, new / old - 1)
    return Number(f"{new / old - 1:+,.{decimals}%}", new / old - 1)


def _times(costs: list[Work | None]) -> list[Text]:
    return [estimated(cost.time) if cost else figures.NONE for cost in costs]


def _calls(costs: list[Work | None]) -> list[Text]:
    return [figures.count(cost.calls if cost else None) for cost in costs]


def _cells(old: Work | None, new: Work | None) -> list[Text]:
    if old and new:
        is_noise = old.time != new.time and Change(old.time, new.time).is_noise
        in_time = (Number("within the noise") if is_noise
                   else _change(old.time.seconds, new.time.seconds, 0))
        in_calls = _change(old.calls, new.calls, 1) if old.calls and new.calls else figures.NONE
    else:
        in_time = in_calls = Number("gone", -1) if old else Number("new", 1e18)
    return [*_times([old, new]), in_time, *_calls([old, new]), in_calls]


def tables(comparison: Comparison, versions: list[str]) -> list[Block]:
    short, rows = short_names(comparison.functions), list(comparison.functions.items())[:_MOST_ROWS]
    if not rows:
        return []
    intro = Paragraph("Self time adds up all threads. The functions that changed most come first.")
    if not versions[2:]:
        return [intro, Table(["Function", "Self, before", "Self, after", "Change in time",
                              "Calls, before", "Calls, after", "Change in calls"],
                             [[Code(short[name]), *_cells(*costs)] for name, costs in rows])]
    counted: list[list[Text]] = [[Code(short[name]), *_calls(costs)] for name, costs in rows
                                 if any(cost and cost.calls for cost in costs)]
    return [intro, Table(["Self time of", *versions],
                         [[Code(short[name]), *_times(costs)] for name, costs in rows]),
            *([Table(["Calls of", *versions], counted)] if counted else [])]


def source_change(before: tuple[str, Run], after: tuple[str, Run]) -> list[Block]:
    """Each is a version's name and run. Only the main functions' text is known."""
    old, new = ({qualified(source.function): textwrap.dedent("\n".join(source.lines)).split("\n")
                 for source in run.sources} for _, run in (before, after))
    if not (both := [name for name in new if name in old]):
        return []
    lines = [line for name in both for line in
             [*difflib.unified_diff(old[name], new[name], n=1, lineterm="")][2:]]
    step = text("From {} to {}", Code(before[0]), Code(after[0]))
    if not lines:
        has_choice = any(line.lstrip().startswith("#if") for name in both for line in new[name])
        return [Paragraph(text("{}, the source of {} is the same{}.", step,
                               listed([Code(short_names([name])[name]) for name in both]),
                               text(", though an `#if` may pick other lines")
                               if has_choice else ""))]
    change = Verbatim("\n".join("..." if line.startswith("@@") else line for line in lines[1:]))
    if len(lines) > _MOST_LINES_UNFOLDED:
        return [Folded(f"The change in the source, from {before[0]} to {after[0]}", [change])]
    return [Paragraph(text("{}, the source changed:", step)), change]
