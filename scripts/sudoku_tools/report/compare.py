"""The page that shows what a change did."""
from ..console import Failure
from ..model import Run
from ..names import short_names
from ..render import figures
from ..render.document import (Block, Bullets, Code, Heading, Number, Paragraph, Picture, Strong,
                               Table, Text, text)
from ..render.graphviz import Bar, bar_chart
from .view import View


def pair_runs(before: list[Run], after: list[Run]) -> list[tuple[Run, Run]]:
    if len(before) == len(after) == 1:
        return [(before[0], after[0])]
    pairs = [(old, new) for old in before for new in after if old.label == new.label]
    if not pairs:
        raise Failure("the two files have no run in common: one has "
                      f"{[run.label for run in before]} and the other "
                      f"{[run.label for run in after]}; profile the same puzzles in both")
    return pairs


def _costs(run: Run) -> dict[str, tuple[float, float]]:
    """Each function's seconds and calls, for one repeat."""
    return {each.name: (each.self_seconds / run.repeat, each.all_calls / run.repeat)
            for each in run.profile.functions}


def _change(old: float, new: float) -> Number:
    if old == new:
        return Number("same", 0)
    return Number(f"{new / old - 1:+,.1%}", new / old - 1) if old else Number("from 0", 1e18)


def _finding(before: Run, after: Run) -> Text:
    old, new = (run.profile.seconds / run.repeat for run in (before, after))
    calls = [figures.count(round(sum(calls for _, calls in _costs(run).values())))
             for run in (before, after)]
    # A count of n samples is uncertain by about its square root.
    noise = 2 * sum(max(1, run.profile.samples) * (run.profile.sample_seconds / run.repeat) ** 2
                    for run in (before, after)) ** 0.5
    verdict = ("a run was stopped early, so the two did not do the same work"
               if before.stopped or after.stopped
               else "the difference is within the noise of sampling" if abs(old - new) <= noise
               else "one run was too short to sample" if not old or not new
               else f"{figures.times(old / new).text} as fast" if new < old
               else f"{figures.times(new / old).text} as slow")
    unprofiled: Text = ""
    if before.unprofiled and after.unprofiled:
        unprofiled = text(" Without `-pg`, the time went from {} to {}.",
                          figures.duration(before.unprofiled.median / before.repeat),
                          figures.duration(after.unprofiled.median / after.repeat))
    return text("{} sampled time went from {} to {}: {}. Calls went from {} to {}.{}",
                Strong(f"{after.label}:"), figures.duration(old), figures.duration(new), verdict,
                *calls, unprofiled)


def _details(before: Run, after: Run, number: int) -> list[Block]:
    old, new = _costs(before), _costs(after)
    names = short_names(each.name for run in (before, after) for each in View(run).rows)

    def moved(name: str) -> list[float]:
        return [abs(a - b) for a, b in zip(old.get(name, (0, 0)), new.get(name, (0, 0)))]

    order = sorted(names, key=moved, reverse=True)
    rows: list[list[Text]] = []
    for name in order:
        rows.append([Code(names[name])])
        for index, figure in enumerate((figures.duration, figures.count)):
            rows[-1] += [figure(side[name][index]) if name in side else figures.NONE
                         for side in (old, new)]
            rows[-1].append(Number("new", 1e18) if name not in old
                            else Number("gone", -1) if name not in new
                            else _change(old[name][index], new[name][index]))
    blocks: list[Block] = [Heading(after.label)]
    if notes := [f"{when}: {note}" for when, run in (("Before", before), ("After", after))
                 for note in run.notes]:
        blocks.append(Bullets(list(notes)))
    if before.repeat > 1 or after.repeat > 1:
        blocks.append(Paragraph("Times and calls are for one solve: totals divided by repeats."))
    blocks.append(Table(["Function", "Self, before", "Self, after", "Change in time",
                         "Calls, before", "Calls, after", "Change in calls"], rows))
    timed = bool(before.profile.seconds or after.profile.seconds)
    index, figure, what = (0, figures.duration, "Self time") if timed else (1, figures.count,
                                                                            "Calls")
    charted = [name for name in order if any(side.get(name, (0, 0))[index] for side in (old, new))]
    bars = [Bar(names[name][:40], series, value, figure(value).text) for name in charted[:8]
            for series, side in (("before", old), ("after", new))
            for value in [side.get(name, (0, 0))[index]]]
    if bars:
        blocks.append(Picture(f"change-{number}", f"{what} of the functions that changed most.",
                              bar_chart(f"{what}, before and after", bars)))
    return blocks


def comparison_page(pairs: list[tuple[Run, Run]]) -> list[Block]:
    blocks: list[Block] = [Heading("Findings"), Bullets([_finding(*pair) for pair in pairs])]
    for number, (before, after) in enumerate(pairs, 1):
        blocks += _details(before, after, number)
    return blocks
