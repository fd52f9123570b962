"""Measures a user's own program: its profile, its times, or both."""
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure, say
from ..model import Measurement, Profile, Run
from .binary import READS_INPUT, STARTS_THREADS, Binary
from .gprof import read_profile
from .piped import PipedInput
from .process import Command, Finished, execute
from .profiled import profile_command
from .timing import TIMED_RUNS, Job, take_turns


def find_command(name: str, arguments: list[str], stdin: Path | PipedInput | None) -> Command:
    """A program in the working folder comes before one on PATH."""
    if isinstance(stdin, Path) and not stdin.is_file() and stdin != Path(os.devnull):
        raise Failure(f"{stdin} is not a file; every run reads the input anew, so save it to one")
    if os.path.exists(name):
        return Command(Path(name), name if "/" in name else f"./{name}", arguments, stdin)
    if path := shutil.which(name):
        return Command(Path(path), name, arguments, stdin)
    raise Failure(f"{name}: No such file or directory, and no such program on PATH")


def standard_input(scratch: Path) -> Path | PipedInput | None:
    """What every run reads: the file in `scripts/profile ... < FILE`, or what is piped."""
    path = Path("/dev/stdin").resolve()
    if not os.path.exists("/dev/stdin") or os.isatty(0) or path == Path(os.devnull):
        return None
    if not path.is_file() or os.lseek(0, 0, os.SEEK_CUR):
        return PipedInput(scratch / "input")
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _build_notes(binary: Binary, build: str) -> list[str]:
    flags, notes = build.split(), []
    levels = [flag for flag in flags if flag.startswith("-O")]
    lacking = [flag for flag in ("-fno-inline", "-fno-optimize-sibling-calls", "-fno-ipa-icf")
               if flag not in flags]
    if not build:
        notes.append("The program has no debug information. Compile it with -g to see its hottest "
                     "source lines and its compiler flags.")
    if levels and levels[-1] != "-O0" and lacking:
        notes.append(f"The program was built with {levels[-1]}, which can hide a function inside "
                     "its caller, credit a last call to the caller's caller and merge identical "
                     f"functions. To see every call, add {' '.join(lacking)}.")
    if binary.uses(STARTS_THREADS):
        notes.append("The program can start threads. gprof adds up their time, but loses calls "
                     "that they make at the same moment, so the counts may be too low. For exact "
                     "counts, profile it on one thread.")
    return notes


def saved_run(command: Command, files: list[Path]) -> Run:
    """From the gmon.out files of runs that the user made."""
    binary = Binary(command.program, command.name)
    run = read_profile(binary, files, command.program.name)
    run.notes += [f"{file.name} is older than the program. If the program has changed since, "
                  "names and counts may be wrong: run it again."
                  for file in files if file.stat().st_mtime < command.program.stat().st_mtime]
    run.notes += _build_notes(binary, run.build)
    return run


def _input_note(command: Command) -> list[str]:
    if isinstance(command.stdin, PipedInput) and command.stdin.size:
        return ["Every run read the same input from a pipe, which the commands do not show."]
    return []


def _typing_note(binary: Binary, command: Command) -> list[str]:
    if os.isatty(0) and not command.stdin and binary.uses(READS_INPUT) and not binary.is_static:
        return ["The program can read standard input. Anything typed to it is missing from the "
                "commands shown and from timed runs: save it to a file, and give that to --stdin."]
    return []


def describe_timed(timed: Command, run: Run) -> None:
    """Adds what the page says of the build without -pg."""
    run.given = timed.given
    run.commands.append(f"time {timed.shown()} > /dev/null")
    run.notes += [note for note in _input_note(timed) if note not in run.notes]
    if b"__monstartup\0" in timed.program.read_bytes():
        run.notes.append(f"{timed.name} was built with -pg, so its times include the cost of "
                         "counting calls. Give --timed a build without -pg.")


def _record_failure(run: Run, name: str, finished: Finished) -> None:
    if finished.code:
        run.exit_code = max(0, finished.code)
        run.notes.insert(0, f"{name} {finished.ending()}, so it may not have done its work.")


@dataclass
class Runner:
    scratch: Path
    timeout: float | None
    runs: int | None  # None unless the user chose
    was_interrupted: bool = False

    def run_once(self, command: Command) -> Finished:
        """Its output, and any profile that it writes, are thrown away."""
        environment = {**command.settings, "GMON_OUT_PREFIX": str(self.scratch / "timed")}
        return execute(command.words, Path(os.devnull), self.timeout, environment,
                       stdin=command.stdin)

    def _time(self, command: Command, run: Run, code: int | None = None,
              is_warm: bool = False) -> Measurement:
        """Every run must end with `code`, or else as the first does."""
        def once() -> float:
            nonlocal code
            finished = self.run_once(command)
            if code is None:
                code = max(0, finished.code)
                _record_failure(run, command.name, finished)
            try:
                return finished.whole(command.name, (code,))
            except Failure as failure:
                before = f"; the run before had exit code {code}" if code else ""
                raise Failure(f"{failure}, so it was not timed{before}") from None

        job = Job(Measurement([], command.name), once, None if is_warm else once)
        try:
            take_turns([job], self.runs or TIMED_RUNS)
        except KeyboardInterrupt:
            self.was_interrupted = True
            if not job.times.samples:
                raise
        return job.times

    def times_only(self, timed: Command) -> Run:
        run = Run(timed.program.name, Profile([]))
        run.unprofiled = self._time(timed, run)
        describe_timed(timed, run)
        return run

    def sample(self, command: Command, label: str, output: Path | None) -> tuple[Run, Finished]:
        """The one run that gprof reads. Without `output`, the program keeps the terminal."""
        binary = Binary(command.program, command.name)
        run, finished = profile_command(binary, command, label, self.timeout, output)
        run.given = command.given
        run.notes += _build_notes(binary, run.build) + _input_note(command)
        run.notes += _typing_note(binary, command)
        return run, finished

    def profile(self, command: Command, timed: Command | None) -> Run:
        say(f"profiling {command.name}")
        run, finished = self.sample(command, command.program.name, None)
        self.was_interrupted = finished.interrupted
        if run.stopped:
            return run
        _record_failure(run, "The program", finished)
        try:  # whatever happens now, the profile is worth its page
            if timed:
                run.unprofiled = self._time(timed, run, finished.code)
                describe_timed(timed, run)
            elif self.runs:
                run.profiled = self._time(command, run, finished.code, is_warm=True)
        except Failure as failure:
            run.notes.append(f"{failure}.")
        except KeyboardInterrupt:
            run.notes.append("Ctrl-C came before the timed runs.")
        return run
