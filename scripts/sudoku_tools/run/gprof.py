"""Runs a program that was built with -pg, then gprof."""
import tempfile
from dataclasses import replace
from pathlib import Path

from ..analyse.findings import findings
from ..console import Failure, Interrupted
from ..model import Run
from ..parse import parse_runs
from . import forks, source
from .binary import FORKS, SKIPS_EXIT, STARTS_PROGRAMS, TOUCHES_TIMER, Binary, is_clone
from .gmon import Gmon
from .process import Command, Finished, execute, shell_line, shell_word
from .tools import has_profiling_timer, need_tool, tool_output

_LEAST_SECONDS_A_CALL = 5e-9  # what counting one call costs, at the least
_KEEP_CALLS = "-fno-ipa-sra -fno-ipa-cp -fno-partial-inlining"
# Debian 12's glibc 2.36 lists the tunable, but ignores it.
_OVERFLOW = ("glibc's table of arcs (pairs of a caller and a callee) overflowed, as it does with "
             "many calls through pointers. Its size follows that of the code, so enlarge it by "
             'adding the line __asm__(".text; .skip 1000000"); to a source file or, from glibc '
             "2.38 on, by setting GLIBC_TUNABLES=glibc.gmon.minarcs=1000000")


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


def _no_profile(binary: Binary, finished: Finished) -> Failure:
    rule = "A program writes one only when it returns from main or calls exit:"
    cause = finished.ending()
    if finished.timed_out or finished.interrupted:
        cause = "reached the time limit" if finished.timed_out else "was interrupted"
        cure = (f"{rule} let it finish, or catch SIGINT with a handler that sets a flag so that "
                "main returns")
    elif finished.code < 0:
        cause, cure = f"crashed: it {cause}", f"{rule} mend the crash first, with gdb"
    elif binary.uses(SKIPS_EXIT):
        cure = (f"{rule} make sure that it does not leave through _exit or exec. If it printed a "
                f"message from mcount, then {_OVERFLOW}")
    elif finished.code == 127:
        cure = "It could not start; see its message above"
    else:
        cure = f"Most likely {_OVERFLOW}"
    kind = Interrupted if finished.interrupted else Failure
    return kind(f"{binary.name} {cause}, and wrote no profile. {cure}")


def _run_notes(run: Run, finished: Finished) -> list[str]:
    notes = []
    if run.stopped:
        cause = "the time limit" if finished.timed_out else "Ctrl-C"
        notes.append(f"The run was stopped by {cause} after {finished.seconds:.1f} s. The profile "
                     "covers only the work done until then.")
    counting = run.profile.calls * _LEAST_SECONDS_A_CALL
    if finished.user_seconds - run.profile.seconds - counting > 2 ** 32 * _LEAST_SECONDS_A_CALL:
        notes.append("The run was long enough for a count to pass 4,294,967,295, where gprof "
                     "starts again from 0 without a word. Check large counts on a shorter run.")
    return notes


def _is_profile_of(binary: Binary, path: Path) -> bool:
    try:
        return binary.wrote(binary.read_gmon(path))
    except (Failure, FileNotFoundError):
        return False


def _read_processes(binary: Binary, own: Path, label: str, with_source: bool) -> Run:
    """One profile of the first process, whose file is `own`, and of its children."""
    started = [mark.with_suffix("") for mark in sorted(own.parent.glob(f"*{forks.MARK}"))]
    children = [path for path in started if _is_profile_of(binary, path)]
    run = read_profile(binary, [own, *children], label, with_source, files_are_kept=False)
    run.children = len(children)
    others = {path for path in own.parent.glob(f"{own.stem}.*") if path.suffix != forks.MARK}
    if missing := len({*others, *started} - {own, *children}):
        run.notes.append(
            f"Processes that the program started but that are not in the profile: {missing}. "
            + ("They ran another program, were killed, or were not waited for." if started
               else "To profile children, link without -static or sanitizers, and install gcc."))
    run.other_processes = bool(missing or binary.uses(STARTS_PROGRAMS)
                               or not started and binary.uses(FORKS))
    return run


def profile_command(binary: Binary, command: Command, label: str, timeout: float | None,
                    output: Path | None, with_source: bool = True) -> tuple[Run, Finished]:
    """Without `output`, the program keeps the terminal."""
    need_tool("gprof")
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as name:
        # A private, absolute prefix holds against other runs, and against a program's chdir.
        scratch = Path(name).absolute()
        environment = {**command.settings, **forks.preload(binary, scratch),
                       "GMON_OUT_PREFIX": str(scratch / "gmon")}
        finished = execute(command.words, output, timeout, environment,
                           detached=output is not None, stdin=command.stdin)
        own = scratch / f"gmon.{finished.pid}"
        if not own.exists():
            raise _no_profile(binary, finished)
        if not binary.wrote(binary.read_gmon(own)):
            raise Failure(f"the profile comes from another program, which {binary.name} started "
                          "with exec; give that program to --program")
        run = _read_processes(binary, own, label, with_source)
    if run.children:  # gprof alone would not see them
        words = ["--program", command.name, "--out", "report", "--", *command.arguments]
        run.commands = [replace(command, name="sudoku-profile", arguments=words).shown()]
    else:
        run.commands.insert(0, command.shown())
    run.profiled_seconds = finished.seconds
    run.user_seconds = round(finished.user_seconds, 6)
    run.system_seconds = round(finished.system_seconds, 6)
    run.waits, run.preemptions = finished.waits, finished.preemptions
    run.timer_works = has_profiling_timer() and not binary.uses(TOUCHES_TIMER)
    run.stopped = finished.timed_out or finished.interrupted
    run.notes += _run_notes(run, finished)
    return run, finished
