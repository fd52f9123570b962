"""What the pages on growth and on threads share."""
from collections import defaultdict

from ..model import THREADS, Point, Sweep
from ..render import figures
from ..render.document import (Advice, Block, Bullets, Heading, Number, Paragraph, Text, joined,
                               text)
from . import sections
from .view import View
from .wording import MACHINE_WAS_BUSY


def time_cells(point: Point, seconds: float | None) -> list[Text]:
    """The median and the spread."""
    if seconds is None:
        return [Number("not measured", -1), figures.NONE]
    if times := point.run.times:
        return [figures.duration(seconds), figures.spread(times.samples)]
    return [figures.sampled(seconds), figures.NONE]


def cautions(sweep: Sweep) -> list[Text]:
    """What went wrong, and what the reader must know to trust the times."""
    failed = defaultdict(list)
    for point in sweep.points:
        if point.failure:
            failed[point.failure].append(point.value)
    items: list[Text] = [f"There is no time for {sweep.parameter} = {', '.join(values)}: {cause}."
                         for cause, values in failed.items()]
    if sweep.parameter == THREADS and not any(run.times for run in sweep.runs):
        items.append(joined(["Samples add up the time of all threads, so they cannot show what "
                             "threads gain.", Advice("Measure a speed-up with --threads.")]))
    if sweep.stopped:
        items.append("The sweep was stopped by Ctrl-C, so some points have fewer runs, or none.")
    if not sweep.cores and sweep.lacked_cores(1):
        items.append(joined([
            f"The machine was busy: other programs left only {sweep.free_cores:.1f} of a core, so "
            "the times may be too long.",
            MACHINE_WAS_BUSY]))
    if any(run.profiled for run in sweep.runs):
        items.append(joined([text("These times are of the `-pg` build, whose call counting costs "
                                  "time{}.", " and holds threads up" if sweep.cores else ""),
                             Advice("For true times, give --timed a build without -pg.")]))
    odd = [point.value for point in sweep.points if point.size and "e" in point.value.lower()]
    if odd and any(run.commands for run in sweep.runs):
        items.append(Advice(f"The program was given {odd[0]} as typed. atoi and stoi stop reading "
                            "at the e, so if it uses them, write the number out."))
    return items


def sweep_page(sweep: Sweep, points: list[Text], section: list[Block], shown: View | None,
               cpu: str | None) -> list[Block]:
    """`points` are the findings. `shown` is the one point whose profile the page has in full."""
    notes = dict.fromkeys(shown.words.limits() if shown else
                          (note for run in sweep.runs for note in run.notes))
    runs = max((len(run.times.samples) for run in sweep.runs if run.times), default=0)
    timing = Paragraph("Each time is by the wall clock, for the whole process, after a run to warm "
                       "up. " + (f"It is the median of {runs} runs, which the points took in turn."
                                 if runs > 1 else "It is of one run."))
    return [Heading("Findings"), Bullets([*points, *cautions(sweep), *notes]), *section,
            *([sections.folded_run(shown,
                                   "The profile at " + shown.run.label.replace("=", " = ", 1))]
              if shown else []),
            sections.method(sweep.runs, [shown.run] if shown else [], cpu, [timing] * bool(runs))]
