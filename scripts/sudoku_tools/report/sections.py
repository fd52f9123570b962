"""Sections that several kinds of report share, and the page for a user's own runs."""
from ..file_names import file_stem
from ..model import Answer, Run
from ..render import figures
from ..render.document import (Block, Bullets, Code, Heading, Number, Paragraph, Picture, Strong,
                               Table, Text, Verbatim, joined, text)
from ..render.heat_map import heat_maps
from .side_by_side import side_by_side
from .view import View

_MOST_ANSWERS = 3
_TIME_COLUMNS = ("Repeats", "Without -pg, median", "With -pg, median", "Spread", "Runs",
                 "Profiled run", "Cost of -pg", "User", "System", "gprof's total")


def _grid(line: str) -> list[str]:
    rows = [" | ".join(" ".join(line[start:start + 3]) for start in range(row, row + 9, 3))
            for row in range(0, 81, 9)]
    rule = ["------+-------+------"]
    return rows[:3] + rule + rows[3:6] + rule + rows[6:]


def _answer(answer: Answer) -> Block:
    puzzle, solution = answer.puzzle or "", answer.solution or ""
    if len(puzzle) != 81:
        return Verbatim(f"Puzzle: {puzzle}\nAnswer: {solution or answer.status}")
    right = _grid(solution) if solution else [answer.status] + [""] * 10
    return Verbatim("\n".join(f"{left:28}{other}".rstrip() for left, other
                              in zip(["Puzzle", *_grid(puzzle)], ["Answer", *right])))


def answers(run: Run) -> list[Block]:
    blocks = [_answer(answer) for answer in run.answers[:_MOST_ANSWERS]]
    if more := len(run.answers[_MOST_ANSWERS:]):
        blocks.append(Paragraph(text("Further answers, which are left out: {}.",
                                     figures.count(more))))
    return blocks


def heat_map(name: str, runs: list[Run]) -> list[Block]:
    grids = [(f"{run.label[:16]}: {sum(run.placements):,} placements", run.answers[0].puzzle or "",
              run.placements) for run in runs if len(run.placements) == 81 and run.answers]
    caption = ("How often the search wrote a digit into each cell, on a logarithmic scale "
               "(k is a thousand, M a million). Grey cells show the givens.")
    return [Picture(name, caption, heat_maps(grids))] if grids else []


def _times(run: Run) -> dict[str, Number]:
    """A run's row in the table of times, without what was not measured."""
    row = {"Repeats": figures.count(run.repeat)} if run.repeat > 1 else {}
    if plain := run.unprofiled:
        row["Without -pg, median"] = figures.duration(plain.median)
    if profiled := run.profiled:
        row["With -pg, median"] = figures.duration(profiled.median)
    if timed := plain or profiled:
        row["Spread"] = figures.spread(timed.samples)
        row["Runs"] = figures.count(len(timed.samples))
    if run.profiled_seconds:
        row["Profiled run"] = figures.duration(run.profiled_seconds)
        if plain:
            row["Cost of -pg"] = figures.ratio(run.profiled_seconds / plain.median,
                                               max(0.05, plain.error))
        if run.user_seconds is not None:
            row["User"] = figures.sampled(run.user_seconds)
            row["System"] = figures.sampled(run.system_seconds)
        row["gprof's total"] = figures.sampled(run.profile.seconds)
    return row


def timing(runs: list[Run], level: int = 2) -> list[Block]:
    rows = [(run.label, row) for run in runs if (row := _times(run))]
    if not rows:
        return []
    headers = [header for header in _TIME_COLUMNS if any(header in row for _, row in rows)]
    table = Table(["Run", *headers],
                  [[label, *(row.get(header, figures.NONE) for header in headers)]
                   for label, row in rows])
    if "Profiled run" not in headers:
        return [Heading("Times", level), Paragraph("These are wall-clock times of the whole "
                                                   "process, after a run to warm up."), table]
    is_noisy = any(row["Cost of -pg"].value < 1 for _, row in rows if "Cost of -pg" in row)
    return [Heading("What profiling costs", level),
            Paragraph(text(
                "`-pg` adds a call to `mcount` to every function. gprof's total leaves that out, "
                "along with shared libraries and waiting. User and system are the processor time "
                "of the profiled run, in the program and in the kernel. The other times are by "
                "the wall clock.{}",
                " A cost below 1× is noise: -pg costs little where calls are few." if is_noisy
                else "")), table]


def headlines(view: View) -> list[Text]:
    first, *rest = view.words.headlines()
    return [text("{} {}", Strong(f"{view.run.label}:"), first), *rest]


def machine(runs: list[Run], cpu: str | None) -> list[Block]:
    builds = dict.fromkeys(run.build for run in runs if run.build)
    return [Bullets([f"CPU: {cpu}", *(text("Compiler and flags: {}", Code(build))
                                      for build in builds)])] if cpu else []


def run_section(view: View) -> list[Block]:
    run = view.run
    blocks: list[Block] = [Heading(run.label)]
    blocks += [Verbatim("\n".join(run.commands))] if run.commands else []
    if not run.profile.functions:
        return blocks + view.notes()
    blocks += answers(run) + view.profile_blocks()
    placements = heat_map(f"placements-{file_stem(run)}", [run])
    for title, part in (("What to parallelise", view.parallelising()),
                        ("Hottest lines", view.hot_lines()),
                        ("Where the search works", placements)):
        blocks += [Heading(title, 3), *part] if part else []
    return blocks


def runs_page(runs: list[Run], cpu: str | None) -> list[Block]:
    views = [View(run) for run in runs]
    # One run has a point for each finding; several have one point each.
    points: list[Text] = ([joined(headlines(view)) for view in views] if views[1:]
                          else headlines(views[0]))
    blocks: list[Block] = [Heading("Findings"), Bullets(points)]
    if views[1:] and (tables := side_by_side(views)):
        blocks += [Heading("Side by side"), *tables]
        if any(run.repeat > 1 for run in runs):
            blocks.append(Paragraph("Calls are for one solve: totals divided by repeats."))
    for view in views:
        blocks += run_section(view)
    return blocks + timing(runs) + machine(runs, cpu)
