"""Turns gmon.out files into a run, by way of gprof's text."""
import tempfile
from pathlib import Path

from ..analyse.findings import findings
from ..console import Failure
from ..model import Run
from ..parse import parse_runs
from . import source
from .binary import Binary, is_clone
from .gmon import Gmon
from .process import shell_line, shell_word
from .tools import need_tool, tool_output

_KEEP_CALLS = "-fno-ipa-sra -fno-ipa-cp -fno-partial-inlining"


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


def _settle_borders(binary: Binary, gmon: Gmon) -> float:
    """Returns the seconds that were moved."""
    before = gmon.seconds()
    gmon.settle_borders(sorted({address for address, _ in binary.code}))
    return sum(max(0, seconds - before.get(address, 0))
               for address, seconds in gmon.seconds().items())


def _add_source(run: Run, binary: Binary, gmons: list[Gmon]) -> None:
    try:
        run.lines = source.hot_lines(binary, gmons)
        if candidate := findings(run).candidate:
            run.source = source.function_source(binary, candidate.name, run.lines)
    except Failure as failure:
        run.notes.append(f"There are no source lines, as {failure}.")


def read_profile(binary: Binary, files: list[Path], label: str, with_source: bool = True,
                 files_are_kept: bool = True) -> Run:
    gmons = [binary.read_gmon(path) for path in files]
    for path, gmon in zip(files, gmons):
        if not binary.wrote(gmon):
            raise Failure(f"{path} was written by another program, or by another build of "
                          f"{binary.name}, and gprof would print nonsense; run {binary.name} "
                          "again for a new one")
    if not any(gmon.calls or gmon.seconds() for gmon in gmons):
        raise Failure(f"{binary.name} called no function that was compiled with -pg, and gprof "
                      "took no sample in it; give -pg for every source file, and add -fno-inline "
                      "if you optimise")
    moved = sum(_settle_borders(binary, gmon) for gmon in gmons)
    hidden = binary.hidden_from_gprof(gmons)
    flat, graph = _gprof_text(binary, gmons, bool(hidden))
    run = parse_runs(flat + graph, binary.name, label)[0]
    run.flat_text, run.call_graph_text = flat, graph
    run.build, run.static = binary.build(), binary.is_static
    run.commands = _gprof_commands(binary, files if files_are_kept else [], bool(hidden))
    if moved:
        run.notes.append(f"Samples worth {moved:.2f} s fell on the border of two functions. Before "
                         "gprof read them, they were given to the function with far more calls, "
                         "so gprof by hand can differ by that much from its text here.")
    if clones := list(filter(is_clone, hidden)):
        run.notes.append(f"The compiler made clones of functions, such as {clones[0]}. Left to "
                         "itself, gprof charges a clone's calls to a neighbour, so it was given "
                         f"the full symbol table. To have no clones, add {_KEEP_CALLS}.")
    if with_source and run.build:
        _add_source(run, binary, gmons)
    return run
