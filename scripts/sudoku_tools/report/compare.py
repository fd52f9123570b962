"""The page that shows what a change did."""
from ..analyse.comparison import Change, Clock, Comparison, Estimate, Work
from ..names import short_names
from ..render import figures
from ..render.charts import Bar, bar_chart
from ..render.document import (Block, Code, Heading, Number, Picture, Strong, Table, Text, joined,
                               text)
from .changes import (CLOCKS, MOST_ROWS, cautions, estimated, findings_section, run_notes, verdict,
                      whole_time)

_MOST_BARS = 8


def _finding(comparison: Comparison) -> Text:
    runs = [comparison.before, comparison.after]
    (clock, change), *_ = comparison.times.items()
    sentences: list[Text] = [
        Strong(f"{comparison.after.label}:"),
        text("{} went from {} to {}: {}.", text(CLOCKS[clock]),
             whole_time(change.before, clock), whole_time(change.after, clock),
             verdict(runs, clock, change))]
    if clock is Clock.SAMPLES:
        sentences.append("The runs were not both timed, so a gain from threads would not show.")
    elif (sampled := comparison.times.get(Clock.SAMPLES)) and sampled.speedup:
        sentences.append(text("gprof's samples, which add up all threads, went from {} to {}.",
                              estimated(sampled.before), estimated(sampled.after)))
    if comparison.functions:
        sentences.append(text("Calls went from {} to {}.", *(
            figures.count(round(run.profile.calls / run.repeat)) for run in runs)))
    return joined(sentences + cautions(["before", "after"], runs))


def _change(old: float, new: float, decimals: int) -> Number:
    if old == new:
        return Number("same", 0)
    if not old:
        return Number("from 0", 1e18)
    if new > 3 * old and not decimals:
        return Number(figures.ratio(new / old, 0.1).text, new / old - 1)
    return Number(f"{new / old - 1:+,.{decimals}%}", new / old - 1)


def _cells(old: Work | None, new: Work | None) -> list[Text]:
    if old and new:
        is_noise = old.time != new.time and Change(old.time, new.time).is_noise
        in_time = (Number("within the noise") if is_noise
                   else _change(old.time.seconds, new.time.seconds, 0))
        in_calls = _change(old.calls, new.calls, 1) if old.calls and new.calls else figures.NONE
    else:
        in_time = in_calls = Number("gone", -1) if old else Number("new", 1e18)
    return [*(estimated(side.time) if side else figures.NONE for side in (old, new)), in_time,
            *(figures.count(side.calls if side else None) for side in (old, new)), in_calls]


def _chart(comparison: Comparison, names: dict[str, str], number: int) -> list[Block]:
    is_timed = bool(comparison.before.profile.seconds or comparison.after.profile.seconds)

    def figure(cost: Work | None) -> Number:
        cost = cost or Work(Estimate(0, 0), 0)
        return estimated(cost.time) if is_timed else figures.count(cost.calls or 0)

    shown = {name: list(map(figure, costs)) for name, costs in comparison.functions.items()}
    charted = [(name, sides) for name, sides in shown.items() if any(side.value for side in sides)]
    bars = [Bar(names[name][:40], series, side.value, side.text)
            for name, sides in charted[:_MOST_BARS]
            for series, side in zip(("before", "after"), sides)]
    what = "Self time" if is_timed else "Calls"
    caption = f"{what} of the functions that changed most."
    (clock, change), *_ = comparison.times.items()
    if is_timed and clock is not Clock.SAMPLES:  # self time alone would hide a gain from threads
        what, caption = "Time", "The run by the clock, then the self time that changed most."
        bars[:0] = [Bar("(by the clock)", series, side.seconds, figures.duration(side.seconds).text)
                    for series, side in (("before", change.before), ("after", change.after))]
    return [Picture(f"change-{number}", caption,
                    bar_chart(f"{what}, before and after", bars))] if bars else []


def _details(comparison: Comparison, number: int) -> list[Block]:
    after = comparison.after
    blocks = run_notes(["Before", "After"], [comparison.before, after])
    if comparison.functions:
        names = short_names(comparison.functions)
        blocks += [Table(["Function", "Self, before", "Self, after", "Change in time",
                          "Calls, before", "Calls, after", "Change in calls"],
                         [[Code(names[name]), *_cells(*costs)]
                          for name, costs in comparison.functions.items()][:MOST_ROWS]),
                   *_chart(comparison, names, number)]
    return [Heading(after.label), *blocks] if blocks else []


def comparison_page(comparisons: list[Comparison], cpus: list[str | None]) -> list[Block]:
    blocks = findings_section(list(map(_finding, comparisons)), cpus)
    for number, comparison in enumerate(comparisons, 1):
        blocks += _details(comparison, number)
    return blocks
