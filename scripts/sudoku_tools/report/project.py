"""The page that `make report` writes. Every figure and claim comes from the measurements."""
import math

from ..analyse.findings import amdahl_bound
from ..model import Rung
from ..names import qualified
from ..render import figures
from ..render.document import (Block, Bullets, Code, Heading, Number, Paragraph, Picture, Table,
                               Text, Verbatim, text)
from ..render.graphviz import Bar, bar_chart, time_ticks
from ..run.project import EASY, HARD, Project, calls_of
from . import sections
from .view import View
from .wording import joined

_CHECKS = ("checkRow", "checkColumn", "checkSquare")
_IDEAS = {
    "brute": "The textbook search, as it is built into `sudoku`.",
    "bitmask": "The same search, with a bit mask for each row, column and box in place of scans.",
    "ordered": "The same order of cells, but after each placement it removes the digits that can "
               "no longer be part of a solution.",
    "simd": "Deduction by AND and OR on vectors in which each bit belongs to another search, so "
            "that hundreds advance at once.",
}


def _speedup(rung: Rung, brute: Rung) -> Number:
    return figures.ratio(brute.alone.median / rung.alone.median,
                         math.hypot(brute.alone.error, rung.alone.error))


def _relative(rung: Rung, brute: Rung) -> Text:
    return text("{} ({} the speed of `brute`)", figures.duration(rung.alone.median),
                _speedup(rung, brute))


def _per_puzzle(rung: Rung) -> float:
    return rung.batch.median / rung.batch_size


def _findings(project: Project) -> list[Block]:
    hard = View(project.hard)
    brute, bitmask, *others = project.ladder
    best = min(others, key=lambda rung: rung.alone.median)
    best_in_batch = min(project.ladder, key=_per_puzzle)
    easy_calls, hard_calls = (calls_of(run, "checkRow") for run in (project.easy, project.hard))
    return [Heading("Findings"), Bullets([
        text("On the hard sample, {}", joined(hard.words.headlines())),
        text("The same code calls `checkRow` {} times on the easy sample and {} times on the hard "
             "one, {} as often. It backtracks {} times on one and {} times on the other.",
             figures.count(easy_calls), figures.count(hard_calls),
             figures.times(hard_calls / easy_calls),
             figures.count(calls_of(project.easy, "goBack")), figures.count(brute.backtracks)),
        text("Tuning the checks, as `bitmask` does, takes the solve from {} to {}. Changing the "
             "algorithm, as {} does, takes it to {}. {}",
             figures.duration(brute.alone.median), _relative(bitmask, brute), Code(best.engine),
             _relative(best, brute),
             "Doing less work gains more than doing the same work faster."
             if bitmask.alone.median / best.alone.median > brute.alone.median / bitmask.alone.median
             else "Here, tuning gained more than the change of algorithm."),
        text("On a batch, {} is fastest, at {} puzzles a second on one thread.",
             Code(best_in_batch.engine), figures.significant(1 / _per_puzzle(best_in_batch), 2))])]


def _method(project: Project) -> list[Block]:
    blocks: list[Block] = [
        Heading("The algorithm"),
        Paragraph(text(
            "The solver in `src/textbook/` is a backtracking search. `storePositions` records the "
            "blanks. `solveSudoku` then walks the cells row by row and calls `placeNum`, which "
            "tries each higher digit in turn. It asks `checkRow`, then `checkColumn`, then "
            "`checkSquare`, and stops at the first refusal. When no digit fits, `goBack` returns "
            "to the previous blank.")),
        Heading("The commands"),
        Paragraph(text("`make report` measures everything on this page. These commands give the "
                       "two profiles:")),
        Verbatim("\n".join(["make profile", *project.easy.commands, *project.hard.commands])),
        Paragraph(text("In a flat profile, self time is spent in a function's own code. gprof "
                       "counts every call, but it estimates time from a sample every {} s.",
                       f"{project.hard.profile.sample_seconds:g}"))]
    for run, path in ((project.easy, EASY), (project.hard, HARD)):
        givens = 81 - (run.answers[0].puzzle or "").count(".")
        view = View(run)
        blocks += [Heading(f"The {run.label} sample"),
                   Paragraph(text("{} has {} givens.", Code(path), str(givens))),
                   *sections.answers(run),
                   Paragraph(view.words.hot_spot() if view.found.hot_spot else
                             "The run ended before gprof took a sample, so it has counts but no "
                             "times. The counts are exact."),
                   *view.profile_blocks(3)]
    return blocks


def _side_by_side(project: Project) -> list[Block]:
    hard, repeated = View(project.hard), View(project.easy_repeated)
    easy_shares = {qualified(each.name): repeated.share(each)
                   for each in repeated.own.functions}
    rows: list[list[Text]] = []
    for function in hard.rows:
        name = qualified(function.name)
        if (easy_calls := calls_of(project.easy, name)) and name in easy_shares:
            rows.append([
                hard.words.name(function.name), figures.count(easy_calls),
                figures.count(function.all_calls), figures.times(function.all_calls / easy_calls),
                figures.percent(easy_shares[name]), figures.percent(hard.share(function))])
    counts, answer = project.hard.placements, project.hard.answers[0]
    busiest = counts.index(max(counts))
    first_blanks = [digit for given, digit in zip((answer.puzzle or "")[:9], answer.solution or "")
                    if given == "."]
    return [
        Heading("Easy beside hard"),
        Table(["Function", "Calls, easy", "Calls, hard", "Hard ÷ easy", "Time, easy", "Time, hard"],
              rows),
        Paragraph(text("One easy solve is too short to sample. Its shares of time come from the "
                       "same solver in `sudoku-pg`, run with {}.",
                       Code(f"--repeat {project.easy_repeated.repeat}"))),
        *sections.heat_map("placements", [project.easy, project.hard]),
        Paragraph(text(
            "The hard sample has {} blanks in its first row, and their answer is {}. The search "
            "counts up from 1, and it leaves a wrong digit only after it has tried everything that "
            "can follow. So the work piles up further on: it writes {} digits into {} alone, where "
            "no cell of the easy sample gets more than {}.",
            str(len(first_blanks)), " ".join(first_blanks), figures.count(counts[busiest]),
            f"row {busiest // 9 + 1}, column {busiest % 9 + 1}",
            figures.count(max(project.easy.placements))))]


def _hot_spot(project: Project) -> list[Block]:
    hard = View(project.hard)
    checks = sum(hard.share(each) for each in hard.rows if qualified(each.name) in _CHECKS)
    limit = amdahl_bound(checks, hard.own.samples)
    bound = text(", so by Amdahl's law making all three free would give at most {}",
                 hard.words.bound(limit, checks)) if limit else ()
    brute, bitmask = (rung.alone.median for rung in project.ladder[:2])
    beyond = text(" That is how `bitmask`, below, passes this bound: its masks give the next digit "
                  "that fits at once, with no call.") if limit and brute / bitmask > limit else ()
    return [Heading("The hot spot"),
            Paragraph(text("The three checks together take {}{}. To gain more, the calls "
                           "themselves must go.{}", figures.percent(checks), bound, beyond)),
            *hard.hot_lines()]


def _ladder(project: Project) -> list[Block]:
    ladder, brute = project.ladder, project.ladder[0]
    bars = [Bar(rung.engine, series, seconds, figures.duration(seconds).text) for rung in ladder
            for series, seconds in (("the hard sample alone", rung.alone.median),
                                    ("a puzzle in a batch", _per_puzzle(rung)))]
    blocks: list[Block] = [
        Heading("The ladder"),
        Paragraph(text("Four engines do the same work, on one thread and without `-pg`: they stop "
                       "at the first solution that they find (`--any`).")),
        Bullets([text("{}: {}", Code(rung.engine), text(_IDEAS[rung.engine])) for rung in ladder]),
        Picture("ladder", "Time for a puzzle on each engine. Each grid line is a factor of ten.",
                bar_chart("Time for a puzzle (logarithmic scale; shorter is faster)", bars,
                          time_ticks([bar.value for bar in bars]))),
        Heading("One puzzle", 3),
        Paragraph(text("This is the time to solve the hard sample, without start-up, as the median "
                       "of {} runs. A solve that is too short to time is the mean of many, with "
                       "`--repeat`.", str(len(brute.alone.samples)))),
        Table(["Engine", "Time", "Spread", "Speed-up", "Guesses", "Backtracks", "Repeats"],
              [[Code(rung.engine), figures.duration(rung.alone.median),
                figures.spread(rung.alone.samples),
                _speedup(rung, brute), figures.count(rung.guesses),
                figures.count(rung.backtracks), figures.count(rung.alone_repeat)]
               for rung in ladder]),
        Heading("A batch", 3),
        Paragraph("This is the whole process, reading and writing included, on copies of the hard "
                  "sample with their rows, columns and digits shuffled. Each engine takes as many "
                  "from one list as it needs to be timed. The copies are logically the same "
                  "puzzle, but a search in fixed order meets each with different luck, so its "
                  "time here is not its time on the sample."),
        Table(["Engine", "Puzzles", "Time a puzzle", "Spread", "Puzzles a second"],
              [[Code(rung.engine), figures.count(rung.batch_size),
                figures.duration(_per_puzzle(rung)),
                figures.spread(rung.batch.per(rung.batch_size).samples),
                Number(figures.significant(1 / _per_puzzle(rung), 2), 1 / _per_puzzle(rung))]
               for rung in ladder]),
        Verbatim("\n".join(command for rung in ladder for command in rung.commands),
                 "The commands that were timed")]
    for view in map(View, project.engines):
        blocks += [Heading(f"Where the time goes in {view.run.label}", 3),
                   Paragraph(view.words.hot_spot()), Verbatim(view.run.commands[0]),
                   *view.notes(),
                   *view.flat_table(max(1, sum(each.self_seconds > 0 for each in view.rows[:6])))]
    return blocks


def project_page(project: Project, cpu: str) -> list[Block]:
    version = project.version
    return [
        *_findings(project), *_method(project), *_side_by_side(project), *_hot_spot(project),
        *_ladder(project), *sections.timing([project.easy, project.hard, *project.engines]),
        Bullets([f"CPU: {cpu}; vector target: {version.get('simd')}",
                 text("`sudoku-textbook`: {}", Code(project.hard.build)),
                 text("`sudoku-pg`: {}", Code(project.easy_repeated.build)),
                 text("`sudoku`: {}", Code(f"{version.get('compiler')} {version.get('flags')}"))])]
