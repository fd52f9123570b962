"""The page that shows what a change did."""
from ..analyse.comparison import Change, Clock, Comparison, Cost, Estimate
from ..analyse.coverage import Cause, coverage
from ..model import Run
from ..names import short_names
from ..render import figures
from ..render.charts import Bar, bar_chart
from ..render.document import (Block, Bullets, Code, Heading, Number, Paragraph, Picture, Strong,
                               Table, Text, Verbatim, text)
from .wording import joined

MOST_ROWS, _MOST_BARS = 30, 8
CLOCKS = {Clock.UNPROFILED: "By the clock, without `-pg`, the run",
          Clock.PROFILED: "By the clock, with `-pg`, the run",
          Clock.MIXED: "By the clock, with `-pg` in only some versions, the run",
          Clock.SAMPLES: "The processor time that gprof sampled"}


def estimated(estimate: Estimate) -> Number:
    return figures.duration(estimate.seconds, estimate.error / (estimate.seconds or 1))


def whole_time(estimate: Estimate, clock: Clock) -> Number:
    return estimated(estimate) if clock is Clock.SAMPLES else figures.duration(estimate.seconds)


def unequal_work(runs: list[Run]) -> str:
    """Why the runs' times give no speed-up; or nothing, if they do."""
    if any(run.stopped for run in runs):
        return "a run was stopped early, so they did not do the same work"
    if len({run.exit_code for run in runs}) > 1:
        codes = ", ".join(str(run.exit_code) for run in runs)
        return f"the exit codes differ ({codes}), so the runs may not have done the same work"
    return ""


def cautions(versions: list[str], runs: list[Run]) -> list[Text]:
    """Sentences on what else, beside the change to the program, may have moved its figures."""
    sentences: list[Text] = []
    given = list(dict.fromkeys(run.given for run in runs if run.given is not None))
    if given[1:]:
        sentences.append(text("The runs had different arguments or input ({}), so this holds only "
                              "if they did the same work.",
                              joined([Code(each) if each else "none" for each in given], "; ")))
    seen = [(version, each) for version, run in zip(versions, runs) if (each := coverage(run))]
    if busy := [version for version, each in seen if Cause.BUSY in each.unseen]:
        sentences.append(f"The machine was busy ({', '.join(busy)}), so times by the clock may be "
                         "too long; measure again when it is quiet.")
    if parallel := [version for version, each in seen if each.is_parallel]:
        sentences.append(f"Several cores were at work ({', '.join(parallel)}), and gprof loses "
                         "calls that threads make at the same moment, so counts may be too low.")
    return sentences


def verdict(runs: list[Run], clock: Clock, change: Change) -> str:
    if cause := unequal_work(runs):
        return cause
    if change.is_noise:
        return ("the difference is within the noise of sampling" if clock is Clock.SAMPLES
                else "the difference is within the noise of timing")
    if change.speedup is None:
        return "one run was too short to sample"
    if change.speedup > 1:
        return f"{figures.ratio(change.speedup, change.error).text} as fast"
    return f"{figures.ratio(1 / change.speedup, change.error).text} as slow"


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


def _cells(old: Cost | None, new: Cost | None) -> list[Text]:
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

    def figure(cost: Cost | None) -> Number:
        cost = cost or Cost(Estimate(0, 0), 0)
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


def run_notes(versions: list[str], runs: list[Run]) -> list[Block]:
    notes: dict[str, list[str]] = {}
    for version, run in zip(versions, runs):
        for note in run.notes:
            notes.setdefault(note, []).append(version)
    blocks: list[Block] = [Bullets([f"{', '.join(where)}: {note}" for note, where in notes.items()])
                           ] if notes else []
    if any(run.repeat > 1 for run in runs):
        blocks.append(Paragraph("Times and calls are for one solve: totals divided by repeats."))
    if commands := [command for run in runs for command in run.commands]:
        blocks.append(Verbatim("\n".join(commands), "The commands"))
    return blocks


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


def findings_section(points: list[Text], cpus: list[str | None]) -> list[Block]:
    """A team's members often measure on their own machines."""
    known = list(dict.fromkeys(filter(None, cpus)))
    caution = (f"The versions were measured on different processors ({'; '.join(known)}), so only "
               "their calls can be compared. For times, measure them all on one machine.")
    return [Heading("Findings"), Bullets([caution, *points] if known[1:] else points)]


def comparison_page(comparisons: list[Comparison], cpus: list[str | None]) -> list[Block]:
    blocks = findings_section(list(map(_finding, comparisons)), cpus)
    for number, comparison in enumerate(comparisons, 1):
        blocks += _details(comparison, number)
    return blocks
