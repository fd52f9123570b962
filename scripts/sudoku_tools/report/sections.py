"""Sections that several kinds of report share, and the page for a user's own runs."""
from ..model import Answer, Run
from ..render import figures
from ..render.document import (Block, Bullets, Code, Heading, Paragraph, Picture, Table, Text,
                               Verbatim, text)
from ..render.graphviz import heat_maps
from .publish import file_stem
from .view import View

_MOST_ANSWERS = 3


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
        blocks.append(Paragraph(text("`profile.json` has {} more.", figures.count(more))))
    return blocks


def heat_map(name: str, runs: list[Run]) -> list[Block]:
    grids = [(f"{run.label[:16]}: {sum(run.placements):,} placements", run.answers[0].puzzle or "",
              run.placements) for run in runs if len(run.placements) == 81]
    caption = ("How often the search wrote a digit into each cell, on a logarithmic scale "
               "(k is a thousand, M a million). Grey cells show the givens.")
    return [Picture(name, caption, heat_maps(grids))] if grids else []


def timing(runs: list[Run]) -> list[Block]:
    rows: list[list[Text]] = []
    for run in runs:
        plain, profiled = run.unprofiled, run.profiled_seconds
        if profiled is not None:
            rows.append([
                run.label, figures.count(run.repeat),
                figures.duration(plain.median if plain else None),
                figures.spread(plain.samples) if plain else figures.NONE,
                figures.duration(profiled),
                figures.times(profiled / plain.median if plain else None),
                figures.sampled(run.profile.seconds)])
    if not rows:
        return []
    headers = ["Run", "Repeats", "Without -pg, median", "Spread", "With -pg", "Cost of -pg",
               "gprof's total"]
    counts = [len(run.unprofiled.samples) for run in runs if run.unprofiled]
    columns = range(len(headers)) if counts else (0, 4, 6)
    noisy = any(run.unprofiled and (run.profiled_seconds or 0) < run.unprofiled.median
                for run in runs)
    return [Heading("What profiling costs"),
            Paragraph(text(
                "`-pg` adds a call to `mcount` to every function. gprof's total leaves that out, "
                "along with shared libraries and waiting, so it is not the time of either build. "
                "The other times are wall-clock times of the whole process{}.{}",
                f", from {counts[0]} runs without -pg and one with it" if counts else "",
                " A cost below 1× is noise: -pg costs little where calls are few." if noisy
                else "")),
            Table([headers[column] for column in columns],
                  [[row[column] for column in columns] for row in rows])]


def runs_page(runs: list[Run], cpu: str | None) -> list[Block]:
    views = [View(run) for run in runs]
    blocks: list[Block] = [Heading("Findings"), Bullets([view.headline() for view in views])]
    for view in views:
        run = view.run
        blocks.append(Heading(run.label))
        blocks += [Verbatim("\n".join(run.commands))] if run.commands else []
        blocks += answers(run) + view.profile_blocks(3)
        if lines := view.hot_lines():
            blocks += [Heading("Hottest lines", 3), *lines]
        if picture := heat_map(f"placements-{file_stem(run)}", [run]):
            blocks += [Heading("Where the search works", 3), *picture]
    blocks += timing(runs)
    if cpu:
        builds = dict.fromkeys(run.build for run in runs if run.build)
        blocks.append(Bullets([f"CPU: {cpu}", *(text("Compiler and flags: {}", Code(build))
                                                for build in builds)]))
    return blocks
