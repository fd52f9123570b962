"""Turns gmon.out files into a run, by way of gprof's text."""
import tempfile
from collections import Counter
from pathlib import Path

from ..console import Failure
from ..model import Fact, Run
from ..names import is_library
from ..parse import parse_runs
from ..stacks import Frame, tidy
from . import source
from .binary import Binary, is_clone
from .gmon import Gmon
from .process import shell_line, shell_word
from .symbols import Module, build_of
from .tools import need_tool, tool_output


class EmptyProfile(Failure):
    """It has neither a call nor a sample."""


def _gprof_commands(binary: Binary, files: list[Path], with_table: bool) -> list[str]:
    table = f"nm {shell_word(binary.name)} | sed 's/ W / T /' > symbols.txt"
    options = ["-Ssymbols.txt"] if with_table else []
    return ([table] if with_table else []) + [
        shell_line(["gprof", "-b", part, *options, binary.name, *map(str, files)])
        for part in ("-p", "-q")]


def _gprof_text(binary: Binary, gmons: list[Gmon], with_table: bool) -> tuple[str, str]:
    """The flat profile and the call graph. gprof adds up several files as it reads them: through
    gmon.sum, counts would wrap."""
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as scratch:
        gprof = [need_tool("gprof"), "-b", str(binary.path.absolute())]
        for index, gmon in enumerate(gmons):
            gprof.append(f"{scratch}/gmon.{index}")
            Path(gprof[-1]).write_bytes(bytes(gmon))
        if with_table:
            Path(scratch, "symbols").write_text(binary.symbol_table(), "utf-8")
            gprof.append(f"--external-symbol-table={scratch}/symbols")
        has_calls = any(gmon.calls for gmon in gmons)  # without any, gprof -q fails
        return tool_output([*gprof, "-p"]), tool_output([*gprof, "-q"]) if has_calls else ""


def _add_lines(run: Run, binary: Binary, gmons: list[Gmon]) -> None:
    """From gprof's own samples, for a run without stacks."""
    module = Module(str(binary.path.resolve()), is_program=True)
    samples = [sample for gmon in gmons for sample in gmon.samples().items()]
    frames = module.frames([*(address for address, _ in samples), *module.entries()])
    sampled: Counter[tuple[Frame, ...]] = Counter()
    for address, count in samples:
        sampled[tuple(tidy(frames[address]))] += count
    run.lines = source.hot_lines(sampled, run.profile.sample_seconds)
    source.add_sources(run, [frame for each in frames.values() for frame in tidy(each)])


def read_profile(binary: Binary, files: list[Path], label: str, with_lines: bool = True,
                 files_are_kept: bool = True) -> Run:
    gmons = [binary.read_gmon(path) for path in files]
    for path, gmon in zip(files, gmons):
        if not binary.wrote(gmon):
            raise Failure(f"{path} was written by another program, or by another build of "
                          f"{binary.name}, and gprof would print nonsense; run {binary.name} "
                          "again for a new one")
    if not any(gmon.calls or gmon.samples() for gmon in gmons):
        raise EmptyProfile(f"{binary.name} called no function that was compiled with -pg, and "
                           "gprof took no sample in it; give -pg for every source file, and add "
                           "-fno-inline if you optimise")
    hidden = binary.hidden_from_gprof(gmons)
    flat, graph = _gprof_text(binary, gmons, bool(hidden))
    run = parse_runs(flat + graph, binary.name, label)[0]
    run.flat_text, run.call_graph_text = flat, graph
    run.build, run.static = build_of(binary.path), binary.is_static
    run.commands = _gprof_commands(binary, files if files_are_kept else [], bool(hidden))
    if clones := [each for each in hidden if is_clone(each) and not is_library(each)]:
        run.facts[Fact.CLONES] = clones[:1]
    if with_lines and run.build:
        _add_lines(run, binary, gmons)
    return run
