"""The command line of scripts/bench."""
import argparse
import os
import tempfile
from pathlib import Path

from ..console import Failure, positive_count, positive_seconds, program_name
from ..run import tools
from . import solvers
from .each import time_each
from .measure import LEVELS, Bench, Result
from .results import open_folder, write_results


def _peer(word: str) -> solvers.Solver:
    name, _, command = word.partition("=")
    if not name.strip() or not command.strip():
        raise argparse.ArgumentTypeError(f"{word!r} is not of the form NAME='COMMAND {{}}'")
    return solvers.Solver(name, command)


def _options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog=program_name(), allow_abbrev=False,
        description="Checks that solvers agree, then times them. With no FILE and no --peer, it "
        "solves puzzles/9x9-*.txt and generates puzzles, against qqwing.")
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", type=Path,
        help="puzzles; a file of one 9x9 a line is shuffled and repeated, any other used as it is")
    add("--peer", metavar="NAME=COMMAND", type=_peer, action="append", default=[],
        help="a shell command that prints an answer or a count a line; {} is the file, which is "
        "otherwise standard input; repeatable (default: qqwing)")
    add("--cadical", action="store_true",
        help="add Debian's cadical as a peer, on the textbook encoding; needs --mode any")
    add("--mode", choices=["unique", "any", "count"], default="unique",
        help="prove the solution unique (default), find any, or count up to 2")
    add("--library", action="store_true",
        help="time our library, with one sudoku_count call a puzzle; needs --mode count")
    add("--each", metavar="SECONDS", type=positive_seconds,
        help="run each puzzle once, in a process of its own that is stopped after this time, and "
        "say how many were solved; needs --mode any")
    add("--copies", type=positive_count, default=1,
        help="with --each, run this many shuffled forms of each puzzle (default: 1)")
    add("--threads", type=positive_count, default=1, help="for our solver (default: 1)")
    add("--seconds", type=positive_seconds, default=1, help="the length of our run (default: 1)")
    add("--runs", type=positive_count, default=5, help="timed runs of each solver (default: 5)")
    add("--timeout", type=positive_seconds, default=600, help="for one run (default: 600 s)")
    add("--generate", choices=list(LEVELS), action="append", default=[],
        help="time making puzzles of this difficulty, against qqwing; repeatable")
    add("--sudoku", metavar="PROGRAM", type=Path, help="the build of ours to time")
    add("--out", metavar="DIR", type=Path, default=os.path.relpath(tools.ROOT / "build/bench"),
        help="where the table, the chart and the JSON go (default: build/bench)")
    options = parser.parse_intermixed_args(words)
    if options.cadical and options.mode != "any":
        parser.error("--cadical finds one solution, so it needs --mode any")
    if options.each and options.mode != "any":
        parser.error("--each judges one solution, so it needs --mode any")
    if options.copies > 1 and not options.each:
        parser.error("--copies needs --each")
    if options.library and options.threads > 1:
        parser.error("--library runs on one thread, so it does not go with --threads")
    if options.library and (options.mode != "count" or options.sudoku):
        parser.error("--library needs --mode count, and does not go with --sudoku")
    names = [solvers.OURS, *(peer.name for peer in options.peer)]
    if len(set(names)) < len(names):
        parser.error(f"each peer needs a name of its own, other than '{solvers.OURS}'")
    return options


def main(words: list[str]) -> None:
    options = _options(words)
    files, levels = options.files, options.generate
    if not files and not levels:
        files = [Path(os.path.relpath(path))
                 for path in sorted(tools.ROOT.glob("puzzles/9x9-*.txt"))]
        levels = [] if options.peer else list(LEVELS)
        if not files:
            raise Failure("there is no puzzles/9x9-*.txt; name the puzzle files to time")
    folder = open_folder(options.out)
    program = options.sudoku.absolute() if options.sudoku else tools.find_program("sudoku")
    version = tools.sudoku_version(program)
    facts = {"cpu": tools.cpu_name(), "simd": version.get("simd"), "sudoku": version,
             "mode": options.mode, "runs": options.runs, "library": options.library,
             "threads": options.threads, "each": options.each}
    peers = options.peer
    if options.cadical:
        peers.append(solvers.cadical(tools.need_tool("cadical"), program))
    peers = peers or [solvers.qqwing(tools.need_tool("qqwing"), options.mode)]
    ours = (solvers.our_library() if options.library
            else solvers.ours(program, options.mode, options.threads))
    with tempfile.TemporaryDirectory(prefix="sudoku-bench-") as scratch:
        bench = Bench(program, [ours, *peers], options.mode, options.seconds, options.runs,
                      options.timeout, Path(scratch))
        sets = [bench.load(path) for path in files]
        for puzzles in [] if options.each else sets:
            bench.check_start(puzzles)
        results: list[Result] = []
        try:
            for puzzles in sets:
                results.append(time_each(bench, puzzles, options.each, options.copies)
                               if options.each else bench.time_set(puzzles))
            for level in levels:
                results.append(bench.time_generating(tools.need_tool("qqwing"), level))
        except KeyboardInterrupt:
            if results:  # what was finished is kept
                write_results(results, facts, folder)
            raise
    write_results(results, facts, folder)
