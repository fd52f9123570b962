"""The page that `make report` writes. Every figure and claim comes from the measurements."""
from ..analyse.findings import amdahl_bound
from ..names import qualified
from ..render import figures
from ..render.document import (Block, Bullets, Code, Heading, Paragraph, Strong, Verbatim, joined,
                               text)
from ..run.ladder import MOST_SECONDS
from ..run.project import EASY, GROWTH_FOLDER, HARD, THREAD_RUNS, Project, calls_of
from ..run.timing import TIMED_RUNS
from . import sections, unseen
from .growth import GrowthView
from .project_ladder import ladder_finding, ladder_section
from .project_threads import threads_finding, threads_section
from .side_by_side import side_by_side
from .view import View

_CHECKS = ("checkRow", "checkColumn", "checkSquare")


def _findings(project: Project) -> list[Block]:
    hard, growth = View(project.hard), GrowthView(project.growth)
    easy_calls, hard_calls = (calls_of(run, "checkRow") for run in (project.easy, project.hard))
    points = {
        "The hot spot.": joined([unseen.finding(project.hard),
                                 text("On the hard sample, {}", hard.words.hot_spot())]),
        "Growth.": text("The same code calls `checkRow` {} as often on the hard sample as on the "
                        "easy one. {}", figures.times(hard_calls / easy_calls),
                        growth.calls_finding()),
        "Optimising.": ladder_finding(project.ladder), "Threads.": threads_finding(project)}
    return [Heading("Findings"),
            Bullets([text("{} {}", Strong(topic), point) for topic, point in points.items()])]


def _algorithm(project: Project) -> list[Block]:
    blanks = (project.hard.answers[0].puzzle or "").count(".")
    return [
        Heading("The algorithm and its cost"),
        Paragraph(text(
            "The solver in `src/textbook/` is a backtracking search. `storePositions` records the "
            "blanks. `solveSudoku` then walks the cells row by row and calls `placeNum`, which "
            "tries each higher digit in turn. It asks `checkRow`, then `checkColumn`, then "
            "`checkSquare`, and stops at the first refusal. When no digit fits, `goBack` returns "
            "to the previous blank.")),
        Paragraph(text(
            "On an n×n grid a check reads up to n cells, so it is O(n), and `placeNum`, with up to "
            "n digits to try, is O(n²). With b blanks the search is a tree of depth b, with up to "
            "n branches at each node. So the worst case is O(n^b) placements and O(n^(b+2)) time, "
            "in O(n²) memory. The checks cut off nearly all of that tree: for the hard sample the "
            "bound is 9^{}, or about 10^{}, and the search makes {} placements.", str(blanks),
            str(len(str(9 ** blanks)) - 1), figures.count(sum(project.hard.placements))))]


def _samples(project: Project) -> list[Block]:
    easy, hard = View(project.easy), View(project.hard)
    blocks: list[Block] = [Heading("The two samples")]
    for view, path in ((easy, EASY), (hard, HARD)):
        givens = 81 - (view.run.answers[0].puzzle or "").count(".")
        blocks += [Paragraph(text("The {} sample, {}, has {} givens.", view.run.label, Code(path),
                                  str(givens))), *sections.answers(view.run), *view.graph()]
    return [*blocks, *side_by_side([easy, hard], [View(project.easy_repeated), hard]),
            Paragraph(text("One easy solve is too short to sample. Its shares of time come from "
                           "the same solver in `sudoku-pg`, run with {}.",
                           Code(f"--repeat {project.easy_repeated.repeat}")))]


def _where_it_searches(project: Project) -> list[Block]:
    counts, answer = project.hard.placements, project.hard.answers[0]
    busiest = counts.index(max(counts))
    first_blanks = [digit for given, digit in zip((answer.puzzle or "")[:9], answer.solution or "")
                    if given == "."]
    return [
        Paragraph(text(
            "The hard sample has {} blanks in its first row, and their answer is {}. The search "
            "counts up from 1, and it leaves a wrong digit only after it has tried everything that "
            "can follow. So the work piles up further on: it writes {} digits into {} alone, where "
            "no cell of the easy sample gets more than {}.",
            str(len(first_blanks)), " ".join(first_blanks), figures.count(counts[busiest]),
            f"row {busiest // 9 + 1}, column {busiest % 9 + 1}",
            figures.count(max(project.easy.placements)))),
        *sections.heat_map("placements", [project.easy, project.hard])]


def _hot_spot(project: Project) -> list[Block]:
    hard = View(project.hard)
    checks = sum(hard.share(each) for each in hard.rows if qualified(each.name) in _CHECKS)
    limit = amdahl_bound(checks, hard.own.samples)
    bound = text(", so by Amdahl's law making all three free would give at most {}",
                 hard.words.bound(limit, checks)) if limit else ()
    return [Heading("The hot spot"),
            Paragraph("This is the flat profile of the hard sample. Self time is spent in a "
                      "function's own code."), *hard.flat_table(),
            Paragraph(text("The three checks together take {}{}. To gain more, the calls "
                           "themselves must go.", figures.percent(checks), bound)),
            *hard.hot_lines(), *_where_it_searches(project)]


def _growth(project: Project) -> list[Block]:
    view = GrowthView(project.growth)
    first, last = view.found.points[0], view.found.points[-1]
    factor = (calls_of(last.run, "checkRow") / calls_of(first.run, "checkRow")) ** (
        1 / (int(last.value) - int(first.value)))
    return [Heading("Growth"), Paragraph(text(
        "Here the digits of the hard sample's answer are taken away in a fixed, random order, "
        "until only its givens are left. On average, each blank multiplies the calls of "
        "`checkRow` by {}, where the worst case is 9. The shortest times are those of starting a "
        "process. {}", figures.significant(factor, 2), view.hot_spot_finding())),
        *view.blocks(wants_log=False)]


def _method(project: Project, cpu: str) -> list[Block]:
    version, samples = project.version, [project.easy, project.hard]
    commands = ["make all build/release/sudoku-textbook",
                *(command for run in samples for command in run.commands),
                f"./sudoku-textbook {GROWTH_FOLDER}/blanks-BLANKS",
                *(run.commands[0] for run in [project.easy_repeated, *project.engines]),
                *(command for rung in project.ladder for command in rung.commands),
                "./sudoku solve --any --threads THREADS BATCH"]
    return [
        Heading("Method"),
        Paragraph(text(
            "`make report` measures everything on this page. gprof counts every call, but it "
            "estimates time from a sample every {} s. Other times are by the wall clock, without "
            "`-pg`: the median of {} runs ({} for threads), or of fewer where those would take "
            "over {} s. The placements of a search are counted by `bitmask`, whose backtracks on "
            "both samples are checked against gprof's count of `goBack`.",
            f"{project.hard.profile.sample_seconds:g}", str(TIMED_RUNS), str(THREAD_RUNS),
            str(MOST_SECONDS))),
        Bullets([f"CPU: {cpu}; vector target: {version.get('simd')}",
                 text("`sudoku-textbook`: {}", Code(project.hard.build)),
                 text("`sudoku-pg`: {}", Code(project.easy_repeated.build)),
                 text("`sudoku`: {}", Code(f"{version.get('compiler')} {version.get('flags')}")),
                 *(text("The {} sample: {}", run.label, note)
                   for run in samples for note in View(run).words.notes())]),
        Verbatim("\n".join(commands), "The commands"),
        *(block for run in samples for block in View(run).raw_text()),
        *sections.timing(samples, 3)]


def project_page(project: Project, cpu: str) -> list[Block]:
    profiles = {project.ladder[0].engine: project.hard,
                **{run.label: run for run in project.engines}}
    return [*_findings(project), *_algorithm(project), *_samples(project), *_hot_spot(project),
            *_growth(project), *ladder_section(project.ladder, profiles),
            *threads_section(project), *_method(project, cpu)]
