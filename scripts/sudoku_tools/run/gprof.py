"""Runs a program that was built with -pg, then gprof."""
import shlex
import subprocess
import tempfile
from pathlib import Path

from ..console import Failure
from ..model import Run, SourceLine
from ..parse import parse_runs, parse_source_lines
from .binary import Binary, Gmon
from .process import Finished, execute
from .tools import need_tool, tool_output

_LINES_TIMEOUT = 15  # gprof -l is very slow on a large program
_LEAST_SECONDS_A_CALL = 5e-9  # what counting one call costs, at the least
_KEEP_CALLS = "-fno-ipa-sra -fno-ipa-cp -fno-partial-inlining"


def _source_lines(binary: Binary, gprof: list[str]) -> list[SourceLine]:
    lines = parse_source_lines(tool_output([*gprof, "-p", "-l", "-L"], _LINES_TIMEOUT))[:40]
    for line in lines:
        path = Path(line.file)
        line.file = path.name
        # A file that changed after the build would show the wrong line.
        if path.is_file() and path.stat().st_mtime <= binary.path.stat().st_mtime:
            texts = path.read_text(errors="replace").split("\n")[line.line - 1:line.line]
            line.text = "".join(texts).strip()
    return lines


def _build_notes(build: str) -> list[str]:
    flags = build.split()
    levels = [flag for flag in flags if flag.startswith("-O")]
    lacking = [flag for flag in ("-fno-inline", "-fno-optimize-sibling-calls", "-fno-ipa-icf")
               if flag not in flags]
    if not build:
        return ["The program has no debug information. Compile it with -g to see its hottest "
                "source lines and its compiler flags."]
    if levels and levels[-1] != "-O0" and lacking:
        return [f"The program was built with {levels[-1]}, which can hide a function inside its "
                "caller, credit a last call to the caller's caller and merge identical functions. "
                f"To see every call, add {' '.join(lacking)}."]
    return []


def advise(binary: Binary, run: Run) -> None:
    """Adds the notes on how a user's own program was built."""
    run.notes += _build_notes(run.build)
    if binary.can_start_threads():
        run.notes.append("The program can start threads. gprof loses calls that threads make at "
                         "the same time, so the counts may be far too low. Profile it on one "
                         "thread.")


def analyse(binary: Binary, files: list[Path], label: str, with_lines: bool = True) -> Run:
    """Several files are added up by gprof as it reads them: through gmon.sum, counts would wrap."""
    gmons = [binary.read_gmon(path) for path in files]
    for path, gmon in zip(files, gmons):
        if not binary.wrote(gmon):
            raise Failure(f"{path} was written by another program, or by another build of "
                          f"{binary.name}, and gprof would print nonsense; run {binary.name} "
                          "again for a new one")
    if not any(gmon.called for gmon in gmons):
        raise Failure(f"{binary.name} called no function that was compiled with -pg; give -pg for "
                      "every source file, and add -fno-inline if you optimise")
    clones = binary.clones_called(Gmon(0, set().union(*(gmon.called for gmon in gmons))))
    gprof = [need_tool("gprof"), "-b", *(str(path.absolute()) for path in [binary.path, *files])]
    with tempfile.NamedTemporaryFile("w") as table:
        table.write(binary.symbol_table())
        table.flush()
        symbols = [f"--external-symbol-table={table.name}"] if clones else []
        flat, graph = (tool_output([*gprof, *symbols, option]) for option in ("-p", "-q"))
    run = parse_runs(flat + graph, binary.name, label)[0]
    run.flat_text, run.call_graph_text, run.build = flat, graph, binary.build()
    run.commands = [shlex.join(["gprof", "-b", option, binary.name]) for option in ("-p", "-q")]
    if clones:
        run.notes.append(f"The compiler made clones of functions, such as {clones[0]}. Left to "
                         "itself, gprof charges a clone's calls to a neighbour, so it was given "
                         f"the full symbol table. To have no clones, add {_KEEP_CALLS}.")
    elif with_lines and run.profile.seconds and run.build:
        try:
            run.lines = _source_lines(binary, gprof)
        except (subprocess.TimeoutExpired, Failure):
            run.notes.append("gprof -l failed or took too long, so there are no source lines.")
    return run


def _no_profile(name: str, finished: Finished) -> Failure:
    if finished.timed_out or finished.interrupted:
        cause = "reached the time limit" if finished.timed_out else "was interrupted"
        cure = "let it finish, or catch SIGINT with a handler that sets a flag so that main returns"
    elif finished.code < 0:
        cause, cure = f"crashed: it {finished.ending()}", "mend the crash first, with gdb"
    else:
        cause, cure = finished.ending(), "make sure that it does not leave through _exit or exec"
    return Failure(f"{name} {cause}, and wrote no profile. A program writes one only when it "
                   f"returns from main or calls exit: {cure}")


def _run_notes(run: Run, finished: Finished) -> list[str]:
    notes = []
    if run.stopped:
        cause = "the time limit" if finished.timed_out else "Ctrl-C"
        notes.append(f"The run was stopped by {cause} after {finished.seconds:.1f} s. The profile "
                     "covers only the work done until then.")
    counted = sum(function.all_calls for function in run.profile.functions)
    unexplained = finished.cpu_seconds - run.profile.seconds - counted * _LEAST_SECONDS_A_CALL
    if unexplained > 2 ** 32 * _LEAST_SECONDS_A_CALL:
        notes.append("The run was long enough for a count to pass 4,294,967,295, where gprof "
                     "starts again from 0 without a word. Check large counts on a shorter run.")
    return notes


def profile_command(binary: Binary, arguments: list[str], label: str, timeout: float | None,
                    output: Path | None, with_lines: bool = True) -> tuple[Run, Finished]:
    """Without `output`, the program keeps the terminal."""
    need_tool("gprof")
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as scratch:
        # A private, absolute prefix holds against other runs, and against a program's chdir.
        prefix = Path(scratch).absolute() / "gmon"
        finished = execute([str(binary.path.absolute()), *arguments], output, timeout,
                           {"GMON_OUT_PREFIX": str(prefix)}, detached=output is not None)
        own = Path(f"{prefix}.{finished.pid}")
        if not own.exists():
            raise _no_profile(binary.name, finished)
        if not binary.wrote(binary.read_gmon(own)):
            raise Failure(f"the profile comes from another program, which {binary.name} started "
                          "with exec; give that program to --program")
        run = analyse(binary, [own], label, with_lines)
        if len(list(Path(scratch).iterdir())) > 1:
            run.notes.append("The program started other processes. Only the first is profiled.")
    run.commands.insert(0, shlex.join([binary.name, *arguments]))
    run.profiled_seconds = finished.seconds
    run.stopped = finished.timed_out or finished.interrupted
    run.notes += _run_notes(run, finished)
    return run, finished
