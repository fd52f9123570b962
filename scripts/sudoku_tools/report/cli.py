"""The command line of scripts/profile."""
import argparse
import dataclasses
import os
import shutil
import sys
import tempfile
from pathlib import Path

from .. import store
from ..console import Failure, positive_count, positive_seconds, program_name, say
from ..model import Run
from ..parse import decode, parse_runs
from ..render.document import Block, Page
from ..render.folder import check_writable
from ..run import gprof, tools
from ..run.binary import Binary
from ..run.engines import Engines
from ..run.project import measure_project
from .compare import comparison_page, pair_runs
from .project import project_page
from .publish import make_labels_distinct, publish
from .sections import runs_page

_USAGE = """%(prog)s [--engine E] [--repeat K] PUZZLE... --out DIR
       %(prog)s --program PROGRAM --out DIR [-- ARGUMENT...]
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
    return parser


def _options(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_intermixed_args(words[:split])
    options.arguments = words[split + 1:]
    if not options.program:
        options.puzzles += options.arguments
    forms = [options.puzzles, options.program, options.texts, options.compare,
             options.project_report]
    if sum(map(bool, forms)) != 1:
        parser.error("give one of PUZZLE, --program, --from and --compare"
                     + ("; a program's arguments go after --" if options.program else ""))
    if options.gmon and (not options.program or options.arguments):
        parser.error("--gmon needs --program, and takes no arguments for it")
    if (options.engine or options.repeat) and not options.puzzles:
        parser.error("--engine and --repeat go only with PUZZLE")
    if not options.out and not options.project_report:
        parser.error("say where the report goes, with --out DIR")
    return options


def _puzzle_runs(options: argparse.Namespace, scratch: Path) -> list[Run]:
    engines, engine, runs = Engines(scratch, options.timeout), options.engine or "brute", []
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


def _program_run(options: argparse.Namespace) -> Run:
    name = options.program
    path = Path(name if os.path.exists(name) else shutil.which(name) or name)
    binary = Binary(path, name)
    if options.gmon:
        run = gprof.analyse(binary, options.gmon, path.name)
        run.notes += [f"{file.name} is older than the program. If the program has changed since, "
                      "names and counts may be wrong: run it again."
                      for file in options.gmon if file.stat().st_mtime < path.stat().st_mtime]
    else:
        say(f"profiling {name}")
        run, finished = gprof.profile_command(binary, options.arguments, path.name,
                                              options.timeout, None)
        if finished.code and not run.stopped:
            run.notes.append(f"The program {finished.ending()}, so it may not have done its work.")
    gprof.advise(binary, run)
    return run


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
        return ("Before and after", comparison_page(pairs), [],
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
        runs = [_program_run(options)] if options.program else _text_runs(options.texts)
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
