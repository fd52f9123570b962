"""Runs a program with the sampler in it. From a build with -pg, gathers gprof's profiles too."""
import re
import signal
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from ..analyse.findings import FEW_SAMPLES
from ..console import Failure, Interrupted
from ..model import Fact, Profile, Run
from . import preload
from .binary import (EXECS, FORKS, SKIPS_EXIT, STARTS_PROGRAMS, STARTS_THREADS, TOUCHES_TIMER,
                     Binary)
from .gprof import EmptyProfile, read_profile
from .process import Command, Finished, execute
from .sampled import Sampled
from .symbols import build_of
from .tools import has_profiling_timer, need_tool

_FORKED = ".forked"  # preload/gprof.c leaves such a file for each child that it started afresh
_LEAST_SECONDS_A_CALL = 5e-9  # what counting one call costs, at the least
# Debian 12's glibc 2.36 lists the tunable, but ignores it.
_OVERFLOW = ("glibc's table of arcs (pairs of a caller and a callee) overflowed, as it does with "
             "many calls through pointers. Its size follows that of the code, so enlarge it by "
             'adding the line __asm__(".text; .skip 1000000"); to a source file or, from glibc '
             "2.38 on, by setting GLIBC_TUNABLES=glibc.gmon.minarcs=1000000")


@dataclass
class Trial:
    """A run that was sampled."""
    finished: Finished
    sampled: Sampled
    obstacle: str  # why the sampler could not be loaded


def sample(command: Command, scratch: Path, output: Path | int | None, timeout: float | None,
           keeps_terminal: bool = False, with_locks: bool = False) -> Trial:
    """`scratch` is an empty folder, in which gprof's profiles are left."""
    # A private, absolute prefix holds against other runs, and against a program's chdir.
    environment = {**command.settings, "GMON_OUT_PREFIX": str(scratch.absolute() / "gmon")}
    obstacle = ""
    try:
        environment |= preload.environment(command.program, scratch, with_locks)
    except Failure as failure:
        obstacle = str(failure)
    finished = execute(command.words, output, timeout, environment, not keeps_terminal,
                       command.stdin)
    return Trial(finished, Sampled(scratch, command.program, finished), obstacle)


def note_stop(run: Run, finished: Finished) -> None:
    run.stopped = finished.was_stopped
    if run.stopped:
        run.facts[Fact.STOPPED] = ["the time limit" if finished.timed_out else "Ctrl-C",
                                   f"{finished.seconds:.1f}"]


def _why_no_profile(binary: Binary, trial: Trial) -> tuple[str, str]:
    """The cause and the cure."""
    finished, rule = trial.finished, "A program writes one only when it comes to its end:"
    if finished.was_stopped:
        return ("reached the time limit" if finished.timed_out else "was interrupted",
                f"{rule} let it finish, or catch SIGINT with a handler that sets a flag so that "
                "main returns")
    if finished.code == -signal.SIGPROF and binary.uses(EXECS):
        return ("called exec", "The timer of -pg outlives exec, and killed the new program with "
                "SIGPROF. Give that program to --program, or a build without -pg to --timed")
    if finished.code < 0:
        return f"crashed: it {finished.ending()}", f"{rule} mend the crash first, with gdb"
    skips = f"{EXECS}|{SKIPS_EXIT if trial.obstacle else 'quick_exit'}"
    if exits := sorted(each for each in binary.symbols if re.fullmatch(skips, each)):
        return finished.ending(), (
            f"{rule} make sure that it does not leave through {' or '.join(exits)}. If it printed "
            f"a message from mcount, then {_OVERFLOW}")
    return finished.ending(), ("It could not start; see its message above" if finished.code == 127
                               else f"Most likely {_OVERFLOW}")


def _is_profile_of(binary: Binary, path: Path) -> bool:
    try:
        return binary.wrote(binary.read_gmon(path))
    except (Failure, FileNotFoundError):
        return False


def _read_processes(binary: Binary, own: Path, label: str, with_lines: bool) -> Run:
    """One profile of the first process, whose file is `own`, and of its children."""
    if not binary.wrote(binary.read_gmon(own)):
        raise Failure(f"the profile comes from another program, which {binary.name} started with "
                      "exec; give that program to --program")
    started = [mark.with_suffix("") for mark in sorted(own.parent.glob(f"*{_FORKED}"))]
    children = [path for path in started if _is_profile_of(binary, path)]
    run = read_profile(binary, [own, *children], label, with_lines, files_are_kept=False)
    run.children = len(children)
    others = {path for path in own.parent.glob(f"{own.stem}.*") if path.suffix != _FORKED}
    if missing := len({*others, *started} - {own, *children}):
        run.facts[Fact.MISSING_PROCESSES] = [str(missing)]
    run.other_processes = bool(missing or binary.uses(STARTS_PROGRAMS)
                               or not started and binary.uses(FORKS))
    return run


def _counts(binary: Binary, trial: Trial, scratch: Path, label: str, with_source: bool) -> Run:
    """Stacks that are worth a page can do without gprof, unless the program crashed."""
    finished, own = trial.finished, scratch / f"gmon.{trial.finished.pid}"
    has_crashed = finished.code < 0 and not finished.was_stopped
    try:
        if own.exists():
            return _read_processes(binary, own, label, with_source and not trial.sampled)
        cause, cure = _why_no_profile(binary, trial)
        if has_crashed or len(trial.sampled) < FEW_SAMPLES:
            raise (Interrupted if finished.interrupted else Failure)(
                f"{binary.name} {cause}, and wrote no profile. {cure}")
    except EmptyProfile:
        if not trial.sampled:
            raise
        cause, cure = ("made none that gprof can see",
                       "It counts no call into a shared library, and none that was inlined")
    return Run(label, Profile([]), build=build_of(binary.path),
               facts={Fact.NO_COUNTS: [binary.name, cause, cure]})


def _note_lost_calls(run: Run, binary: Binary, trial: Trial) -> None:
    run.miscounted = sorted({*trial.sampled.inlined(), *trial.sampled.in_threads()})
    if trial.sampled.in_threads() or not trial.sampled and binary.uses(STARTS_THREADS):
        run.facts[Fact.THREADS_LOSE_CALLS] = []
    # A count that has wrapped hides 2³² calls, whose counting would show as unexplained time.
    counting = (run.stacks.counting_seconds if run.stacks
                else trial.finished.user_seconds - run.profile.seconds)
    if counting > (run.profile.calls + 2 ** 32) * _LEAST_SECONDS_A_CALL:
        run.facts[Fact.COUNT_MAY_WRAP] = []


def profile_command(binary: Binary, command: Command, label: str, timeout: float | None,
                    output: Path | int | None, with_source: bool = True,
                    keeps_terminal: bool = False, with_locks: bool = False) -> tuple[Run, Finished]:
    need_tool("gprof")
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as name:
        trial = sample(command, Path(name), output, timeout, keeps_terminal, with_locks)
        run, finished = _counts(binary, trial, Path(name), label, with_source), trial.finished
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
    note_stop(run, finished)
    if trial.obstacle:
        run.facts[Fact.NO_STACKS] = [command.name, trial.obstacle]
    if trial.sampled:
        trial.sampled.add_to(run, run.build)
    _note_lost_calls(run, binary, trial)
    if trial.sampled and with_source:
        trial.sampled.add_source(run)
    return run, finished
