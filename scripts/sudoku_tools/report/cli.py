"""The command line of scripts/profile."""
import argparse
import dataclasses
import os
import sys
import tempfile
from pathlib import Path

from .. import store
from ..analyse.comparison import compare, pair_runs
from ..console import Failure, positive_count, positive_seconds, program_name, say
from ..model import Run
from ..parse import decode, parse_runs
from ..render.document import Block, Page
from ..render.folder import check_writable
from ..run import program, tools
from ..run.engines import Engines
from ..run.project import measure_project
from ..run.timing import TIMED_RUNS
from .compare import comparison_page
from .project import project_page
from .publish import make_labels_distinct, publish
from .sections import runs_page

_USAGE = """%(prog)s [--engine E] [--repeat K] PUZZLE... --out DIR
       %(prog)s --program PROGRAM [--timed PROGRAM] --out DIR [-- ARGUMENT...]
       %(prog)s --timed PROGRAM --out DIR [-- ARGUMENT...]
       %(prog)s --program PROGRAM --gmon FILE --out DIR
       %(prog)s --from TEXT --out DIR
       %(prog)s --compare BEFORE.json AFTER.json --out DIR"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program_name(), usage=_USAGE, description="Turns a gprof run into a finished report: "
        "report.md, report.wiki, pictures and profile.json.")
    add = parser.add_argument
    add("puzzles", nargs="*", metavar="PUZZLE", help="a puzzle file, or 81 cells")
    add("--engine", metavar="E", help="the engine to profile (default: brute)")
    add("--repeat", metavar="K", type=positive_count,
        help="solve each puzzle K times (default: often enough to sample)")
    add("--program", help="run this program, built with -pg; its arguments follow --")
    add("--timed", metavar="PROGRAM",
        help="the same program built without -pg, for wall-clock times; alone, for times only")
    add("--runs", metavar="K", type=positive_count,
        help=f"timed runs, after a warm-up (default: {TIMED_RUNS})")
    add("--stdin", metavar="FILE", type=Path, help="the program's standard input, for every run")
    add("--gmon", metavar="FILE", type=Path, action="append", default=[],
        help="with --program: read this gmon.out and run nothing; several are added up")
    add("--from", dest="texts", metavar="TEXT", action="append", default=[],
        help="read gprof's saved text ('-' is standard input); repeatable")
    add("--compare", nargs=2, metavar=("BEFORE", "AFTER"), type=Path,
        help="show what changed between two profile.json files")
    add("--project-report", action="store_true", help="what 'make report' runs, in a checkout")
    add("--out", metavar="DIR", type=Path, help="the folder to write")
    add("--title", help="the page's heading")
    add("--author", action="append", default=[], help="a name under the heading; repeatable")
    add("--timeout", metavar="S", type=positive_seconds, help="stop each run after S seconds")
    # These abbreviations worked before --timed and --runs made them ambiguous.
    add("--tim", "--time", dest="timeout", type=positive_seconds, help=argparse.SUPPRESS)
    add("--r", dest="repeat", type=positive_count, help=argparse.SUPPRESS)
    return parser


def _options(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_intermixed_args(words[:split])
    options.arguments = words[split + 1:]
    has_program = options.program or options.timed
    if not has_program:
        options.puzzles += options.arguments
    forms = [options.puzzles, has_program, options.texts, options.compare, options.project_report]
    if sum(map(bool, forms)) != 1:
        parser.error("give one of PUZZLE, --program or --timed, --from and --compare"
                     + ("; a program's arguments go after --" if has_program else ""))
    if options.gmon and (not options.program or options.arguments or options.timed):
        parser.error("--gmon needs --program, runs nothing, and so takes no arguments or --timed")
    is_run = has_program and not options.gmon
    if options.stdin and not is_run:
        parser.error("--stdin goes only with a program that is run, by --program or --timed")
    if options.runs and not is_run and not options.puzzles:
        parser.error("--runs goes only with PUZZLE, or a program that is run")
    if (options.engine or options.repeat) and not options.puzzles:
        parser.error("--engine and --repeat go only with PUZZLE")
    if not options.out and not options.project_report:
        parser.error("say where the report goes, with --out DIR")
    return options


def _puzzle_runs(options: argparse.Namespace, scratch: Path) -> list[Run]:
    engines = Engines(scratch, options.timeout, options.runs or TIMED_RUNS)
    engine, runs = options.engine or "brute", []
    for number, puzzle in enumerate(options.puzzles, 1):
        if puzzle == "-" or (os.path.exists(puzzle) and not os.path.isfile(puzzle)):
            raise Failure(f"{puzzle} is not a file; a puzzle is read several times, so save it to "
                          "one first")
        label = Path(puzzle).name if os.path.isfile(puzzle) else f"puzzle {number}"
        say(f"[{number}/{len(options.puzzles)}] profiling {engine} on {label}")
        run, interrupted = engines.study(engine, puzzle, label, options.repeat)
        runs.append(run)
        if interrupted:
            break
    return runs


def _program_run(options: argparse.Namespace, scratch: Path) -> Run:
    stdin = options.stdin or program.redirected_input()
    if stdin and not stdin.is_file() and stdin != Path(os.devnull):
        raise Failure(f"{stdin} is not a file; every run reads the input anew, so save it to one")
    profiled, timed = (program.find_command(name, options.arguments, stdin) if name else None
                       for name in (options.program, options.timed))
    runner = program.Runner(scratch, options.timeout, options.runs)
    if profiled is None:
        assert timed is not None
        return runner.times_only(timed)
    if options.gmon:
        return program.saved_run(profiled, options.gmon)
    return runner.profile(profiled, timed)


def _text_runs(names: list[str]) -> list[Run]:
    runs = []
    for name in names:
        data, source = ((sys.stdin.buffer.read(), "standard input") if name == "-"
                        else (Path(name).read_bytes(), name))
        runs += parse_runs(decode(data, source), source, Path(source).stem)
    return runs


def _measure(options: argparse.Namespace,
             scratch: Path) -> tuple[str, list[Block], list[Run], dict[str, object]]:
    """The default title, the page, its runs and its JSON."""
    if options.compare:
        if (options.out / "profile.json").resolve() in [path.resolve() for path in options.compare]:
            raise Failure(f"the comparison would replace {options.out / 'profile.json'}, which it "
                          "reads; give another folder with --out")
        pairs = pair_runs(*map(store.load_runs, options.compare))
        return ("Before and after", comparison_page([compare(*pair) for pair in pairs]), [],
                store.describe("comparison", [run for pair in pairs for run in pair]))
    cpu = tools.cpu_name()
    if options.project_report:
        project = measure_project(scratch, options.timeout)
        ladder = [dataclasses.asdict(rung) for rung in project.ladder]
        return ("Where a Sudoku solver spends its time", project_page(project, cpu), project.runs,
                store.describe("project", project.runs, cpu=cpu, ladder=ladder))
    if options.puzzles:
        runs, subject = _puzzle_runs(options, scratch), f"the {options.engine or 'brute'} engine"
    else:
        runs = _text_runs(options.texts) if options.texts else [_program_run(options, scratch)]
        subject = runs[0].label if len(runs) == 1 else f"{len(runs)} runs"
    make_labels_distinct(runs)
    # A saved profile may come from any machine.
    known_cpu = None if options.texts or options.gmon else cpu
    return (f"Profile of {subject}", runs_page(runs, known_cpu), runs,
            store.describe("runs", runs, cpu=known_cpu))


def main(words: list[str]) -> None:
    options = _options(words)
    if options.project_report:
        if not tools.in_checkout():
            raise Failure("--project-report needs the source; run 'make report' in a checkout")
        options.out = options.out and options.out.absolute()
        os.chdir(tools.ROOT)
    folder = options.out or Path("docs/report")
    check_writable(folder)
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as scratch:
        title, blocks, runs, data = _measure(options, Path(scratch))
    for run in runs:
        for note in run.notes:
            say(f"{run.label}: {note}")
    publish(Page(options.title or title, options.author, blocks), runs, data, folder,
            options.out / "report.md" if options.out else Path("report.md"),
            [Path(name) for name in options.texts])
