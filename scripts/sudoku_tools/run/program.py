"""Measures a user's own program: its profile, its times, or both."""
import contextlib
import os
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from ..analyse.findings import FEW_SAMPLES
from ..console import Failure, say
from ..model import Fact, Measurement, Profile, Run
from .binary import DRAWS_SCREEN, READS_INPUT, STARTS_THREADS, Binary
from .gprof import read_profile
from .outputs import Recording
from .piped import PipedInput
from .process import Command, Finished, execute
from .profiled import note_stop, profile_command, sample
from .symbols import build_of
from .timing import TIMED_RUNS, Job, take_turns

_KEEP_CALLS = ("-fno-inline", "-fno-optimize-sibling-calls", "-fno-ipa-icf")


def find_command(name: str, arguments: list[str], stdin: Path | PipedInput | None,
                 results: list[Path]) -> Command:
    """A program in the working folder comes before one on PATH."""
    if isinstance(stdin, Path) and not stdin.is_file() and stdin != Path(os.devnull):
        raise Failure(f"{stdin} is not a file; every run reads the input anew, so save it to one")
    if os.path.exists(name):
        path, name = name, name if "/" in name else f"./{name}"
    elif not (path := shutil.which(name) or ""):
        raise Failure(f"{name}: No such file or directory, and no such program on PATH")
    return Command(Path(path), name, arguments, stdin, results=results)


def standard_input(scratch: Path) -> Path | PipedInput | None:
    """What every run reads: the file in `scripts/profile ... < FILE`, or what is piped."""
    path = Path("/dev/stdin").resolve()
    if not os.path.exists("/dev/stdin") or os.isatty(0) or path == Path(os.devnull):
        return None
    if not path.is_file() or os.lseek(0, 0, os.SEEK_CUR):
        return PipedInput(scratch / "input")
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _note_build(run: Run, name: str) -> None:
    flags = run.build.split()
    levels = [flag for flag in flags if flag.startswith("-O")]
    lacking = [flag for flag in _KEEP_CALLS if flag not in flags]
    if not run.build:
        run.facts[Fact.NO_DEBUG_INFO] = [name]
    if levels and levels[-1] != "-O0" and lacking:
        run.facts[Fact.OPTIMISED] = [name, levels[-1], " ".join(lacking)]


def saved_run(command: Command, files: list[Path]) -> Run:
    """From the gmon.out files of runs that the user made."""
    binary = Binary(command.program, command.name)
    run = read_profile(binary, files, command.program.name)
    built = command.program.stat().st_mtime
    if old := [file.name for file in files if file.stat().st_mtime < built]:
        run.facts[Fact.OLD_PROFILE] = [", ".join(old)]
    if binary.uses(STARTS_THREADS):
        run.facts[Fact.THREADS_LOSE_CALLS] = []
    _note_build(run, command.name)
    return run


def _note_input(run: Run, command: Command) -> None:
    run.given = command.given
    if isinstance(command.stdin, PipedInput) and command.stdin.size:
        run.facts[Fact.PIPED_INPUT] = []


def _note_failure(run: Run, name: str, finished: Finished) -> None:
    if finished.code:
        run.exit_code = max(0, finished.code)
        run.facts[Fact.FAILED] = [name, finished.ending()]


def _seconds(command: Command, finished: Finished, code: int) -> float:
    """Every run must end with the same exit code."""
    try:
        return finished.whole(command.name, (code,))
    except Failure as failure:
        before = f"; the run before had exit code {code}" if code else ""
        raise Failure(f"{failure}, so it was not timed{before}") from None


@dataclass
class Runner:
    scratch: Path
    timeout: float | None
    runs: int | None  # None unless the user chose
    ignored: list[str] = field(default_factory=list)  # lines that are not part of the answer
    with_locks: bool = False
    was_interrupted: bool = False

    def run_once(self, command: Command, run: Run) -> Finished:
        """Any profile that it writes is thrown away."""
        environment = {**command.settings, "GMON_OUT_PREFIX": str(self.scratch / "timed")}
        with contextlib.ExitStack() as stack:
            recording = Recording(command, stack, is_shown=False)
            finished = execute(command.words, recording.descriptor, self.timeout, environment,
                               stdin=command.stdin)
            recording.add_to(run, finished, self.ignored)
        return finished

    def warm_up(self, timed: Command, run: Run) -> Finished:
        """The first run of the build without -pg is not timed, so it can be sampled. Its stacks
        replace those of the -pg build, where counting makes small functions look slow, unless only
        that build can show what was inlined."""
        with contextlib.ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(dir=self.scratch))
            recording = Recording(timed, stack, is_shown=False)
            trial = sample(timed, Path(scratch), recording.descriptor, self.timeout,
                           with_locks=self.with_locks)
            recording.add_to(run, trial.finished, self.ignored)
        _note_input(run, timed)
        run.commands.append(f"time {timed.shown()} > /dev/null")
        run.timed_build = build_of(timed.program)
        if b"__monstartup\0" in timed.program.read_bytes():
            run.facts[Fact.TIMED_WITH_PG] = [timed.name]
        if trial.obstacle and not run.stacks:
            run.facts.setdefault(Fact.NO_STACKS, [timed.name, trial.obstacle])
        if trial.sampled and not run.timed_build:
            run.facts[Fact.NO_DEBUG_INFO] = [timed.name]
        finished = trial.finished
        is_whole = finished.code == run.exit_code and not finished.was_stopped
        if trial.sampled and (not run.is_profiled or is_whole and (
                run.timed_build or not run.build or not run.stacks)):
            run.facts.pop(Fact.NO_STACKS, None)
            trial.sampled.add_to(run, run.timed_build)
            if not run.build or run.static:  # the -pg build did not show what it had inlined
                run.miscounted = sorted({*run.miscounted, *trial.sampled.inlined()})
            trial.sampled.add_source(run)
        return finished

    def _time(self, command: Command, run: Run, code: int) -> Measurement:
        job = Job(Measurement([], command.name),
                  lambda: _seconds(command, self.run_once(command, run), code))
        try:
            take_turns([job], self.runs or TIMED_RUNS)
        except KeyboardInterrupt:
            self.was_interrupted = True
            if not job.times.samples:
                raise
        return job.times

    def times_only(self, timed: Command) -> Run:
        say(f"profiling {timed.name}")
        run = Run(timed.program.name, Profile([]))
        finished = self.warm_up(timed, run)
        note_stop(run, finished)
        if run.stopped and run.stacks and sum(run.stacks.samples.values()) >= FEW_SAMPLES:
            self.was_interrupted = finished.interrupted
            return run
        _seconds(timed, finished, max(0, finished.code))
        _note_failure(run, timed.name, finished)
        run.unprofiled = self._time(timed, run, finished.code)
        return run

    def count_calls(self, command: Command, label: str, is_shown: bool,
                    is_recorded: bool) -> tuple[Run, Finished]:
        """The one run that gprof reads. If it is shown, the program keeps the terminal."""
        binary = Binary(command.program, command.name)
        is_recorded &= not (is_shown and binary.uses(DRAWS_SCREEN))
        with contextlib.ExitStack() as stack:
            recording = Recording(command, stack, is_shown) if is_recorded else None
            output = recording.descriptor if recording else None if is_shown else Path(os.devnull)
            run, finished = profile_command(binary, command, label, self.timeout, output,
                                            keeps_terminal=is_shown, with_locks=self.with_locks)
            if recording:
                recording.add_to(run, finished, self.ignored)
        _note_build(run, command.name)
        _note_input(run, command)
        if os.isatty(0) and not command.stdin and binary.uses(READS_INPUT) and not run.static:
            run.facts[Fact.TYPED_INPUT] = []
        return run, finished

    def profile(self, command: Command, timed: Command | None) -> Run:
        say(f"profiling {command.name}")
        run, finished = self.count_calls(command, command.program.name, is_shown=True,
                                         is_recorded=not timed and not self.runs)
        self.was_interrupted = finished.interrupted
        if run.stopped:
            return run
        _note_failure(run, "The program", finished)
        try:  # whatever happens now, the profile is worth its page
            if timed:
                _seconds(timed, self.warm_up(timed, run), finished.code)
                run.unprofiled = self._time(timed, run, finished.code)
            elif self.runs:
                run.profiled = self._time(command, run, finished.code)
        except Failure as failure:
            run.facts[Fact.NOT_TIMED] = [str(failure)]
        except KeyboardInterrupt:
            self.was_interrupted = True
            run.facts[Fact.NOT_TIMED] = ["Ctrl-C came before the timed runs"]
        return run
