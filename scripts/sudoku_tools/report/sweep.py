"""What the pages on growth and on threads share."""
from collections import defaultdict

from ..model import THREADS, Point, Sweep
from ..render import figures
from ..render.document import Block, Bullets, Heading, Number, Paragraph, Text, Verbatim, text
from . import sections
from .view import View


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
    items += sweep.notes
    if sweep.parameter == THREADS and not any(run.times for run in sweep.runs):
        items.append(text("gprof adds up the time of all threads, so it cannot show what they "
                          "gain. Measure that with `--threads`."))
    if sweep.stopped:
        items.append("The sweep was stopped by Ctrl-C, so some points have fewer runs, or none.")
    if not sweep.cores and sweep.lacked_cores(1):
        items.append(f"The machine was busy: other programs left only {sweep.free_cores:.1f} of a "
                     "core, so the times may be too long. Counts are not affected.")
    if any(run.profiled for run in sweep.runs):
        items.append(text("These times are of the `-pg` build, whose call counting costs time{}. "
                          "For true times, give `--timed` a build without it.",
                          " and holds threads up" if sweep.cores else ""))
    odd = [point.value for point in sweep.points if point.size and "e" in point.value.lower()]
    if odd and any(run.commands for run in sweep.runs):
        items.append(text("The program was given {} as typed. `atoi` and `stoi` stop reading at "
                          "the e, so if it uses them, write the number out.", odd[0]))
    return items


def sweep_page(sweep: Sweep, points: list[Text], section: list[Block], shown: Point | None,
               cpu: str | None) -> list[Block]:
    """`points` are the findings. `shown` is the one point whose profile the page has in full."""
    view = View(shown.run) if shown else None
    notes = dict.fromkeys(note for run in sweep.runs if not view for note in run.notes)
    blocks: list[Block] = [
        Heading("Findings"),
        Bullets([*points, *cautions(sweep), *notes, *(sections.headlines(view) if view else [])]),
        *section, *(sections.run_section(view) if view else [])]
    runs = max((len(run.times.samples) for run in sweep.runs if run.times), default=0)
    commands = [command for run in sweep.runs for command in run.commands]
    if cpu and commands:  # it was measured here, and not read from files
        blocks += [Heading("Method"), Paragraph(
            "Each time is by the wall clock, for the whole process, after a run to warm up. "
            + (f"It is the median of {runs} runs, which the points took in turn." if runs > 1
               else "It is of one run.")), Verbatim("\n".join(commands), "The commands")]
    return blocks + sections.machine(sweep.runs, cpu)
