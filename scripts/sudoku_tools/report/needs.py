"""The files that a report will read and write, as far as its options tell before it is measured."""
import argparse
from pathlib import Path

from .. import store
from ..file_names import file_stem, make_labels_distinct, raw_files
from ..folder import Folder
from ..model import THREADS, Profile, Run
from .forms import puzzle_label
from .save import page_files

_GROWTH = ["growth-time", "growth-calls", "growth-share"]


def _inputs(options: argparse.Namespace) -> list[Path]:
    """Any of a program's arguments may name a file that it reads."""
    words = [*options.texts, *(options.compare or []), *options.gmon, *options.puzzles,
             options.program, options.timed, options.stdin, "/dev/stdin", *options.result,
             *options.arguments,
             *(word.partition("=")[2] for word in options.arguments)]
    if plan := options.plan:
        words = [plan.filled(word, value) for word in words if word for value in plan.values]
    return [Path(word) for word in words if word]


def _labels(options: argparse.Namespace) -> list[str]:
    if options.project_report:
        return ["easy", "hard"]
    if options.plan:
        return list(map(options.plan.label, options.plan.values))
    if options.puzzles:
        return [puzzle_label(puzzle, number) for number, puzzle in enumerate(options.puzzles, 1)]
    return [Path(options.program or options.timed).name]


def _measured_files(options: argparse.Namespace) -> list[str]:
    runs = [Run(label, Profile([])) for label in _labels(options)]
    make_labels_distinct(runs)
    has_calls = bool(options.program or options.puzzles or options.project_report)
    pictures = [f"{kind}-{file_stem(run)}" for run in runs
                for kind in ["flame-graph", *["call-graph"] * has_calls,
                             *["placements"] * bool(options.puzzles)]]
    if options.project_report:
        pictures += [*_GROWTH, "speed-up", "placements", "ladder"]
    elif options.plan:
        pictures += ["speed-up", *_GROWTH] if options.plan.parameter == THREADS else _GROWTH
    return [*(name for run in runs for name in raw_files(run)
              if has_calls or name.endswith(".folded")),
            *(name + ending for name in pictures
              for ending in (".png", ".dot" if name.startswith("call-graph") else ".gp"))]


def open_folder(options: argparse.Namespace, path: Path) -> Folder:
    """Fails now if a file is in the way. Where nothing is measured, that can wait for the names."""
    pages = page_files(path, is_lean=not options.out)
    released = store.released_files(path)
    folder = Folder(path, "report", _inputs(options), released and [*released, *pages.values()])
    is_measured = not (options.texts or options.compare or options.gmon)
    folder.check([*pages.values(), "upload/picture",
                  *(_measured_files(options) if is_measured else [])])
    return folder
