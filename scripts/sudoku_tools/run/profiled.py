"""Runs a program that was built with -pg, and gathers the profiles of its processes."""
import tempfile
from dataclasses import replace
from pathlib import Path

from ..console import Failure, Interrupted
from ..model import Run
from . import forks
from .binary import FORKS, SKIPS_EXIT, STARTS_PROGRAMS, TOUCHES_TIMER, Binary
from .gprof import read_profile
from .process import Command, Finished, execute
from .tools import has_profiling_timer, need_tool

_LEAST_SECONDS_A_CALL = 5e-9  # what counting one call costs, at the least
# Debian 12's glibc 2.36 lists the tunable, but ignores it.
_OVERFLOW = ("glibc's table of arcs (pairs of a caller and a callee) overflowed, as it does with "
             "many calls through pointers. Its size follows that of the code, so enlarge it by "
             'adding the line __asm__(".text; .skip 1000000"); to a source file or, from glibc '
             "2.38 on, by setting GLIBC_TUNABLES=glibc.gmon.minarcs=1000000")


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
    # A count that has wrapped hides 2³² calls, whose counting would show as unexplained user time.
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
