"""Measures a user's own program: its profile, its times, or both."""
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure, say
from ..model import Measurement, Profile, Run
from .binary import READS_INPUT, THREADS, Binary
from .gprof import profile_command, read_profile
from .process import Command, execute
from .timing import TIMED_RUNS, measure


def find_command(name: str, arguments: list[str], stdin: Path | None) -> Command:
    """A program in the working folder comes before one on PATH."""
    if os.path.exists(name):
        return Command(Path(name), name if "/" in name else f"./{name}", arguments, stdin)
    if path := shutil.which(name):
        return Command(Path(path), name, arguments, stdin)
    raise Failure(f"{name}: No such file or directory, and no such program on PATH")


def redirected_input() -> Path | None:
    """The file in `scripts/profile ... < FILE`, which every run can then read."""
    path = Path("/dev/stdin").resolve()
    if not path.is_file() or os.lseek(0, 0, os.SEEK_CUR):
        return None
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
    if binary.uses(THREADS):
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


@dataclass
class Runner:
    scratch: Path
    timeout: float | None
    runs: int | None  # None unless the user chose

    def time(self, command: Command, run: Run, code: int | None = None,
             is_warm: bool = False) -> Measurement:
        """Every run must end with `code`, or else as the first does. Output is thrown away."""
        environment = {"GMON_OUT_PREFIX": str(self.scratch / "timed")}

        def once() -> float:
            nonlocal code
            finished = execute(command.words, Path(os.devnull), self.timeout, environment,
                               stdin=command.stdin)
            if finished.interrupted:
                raise KeyboardInterrupt
            if finished.timed_out:
                raise Failure(f"{command.name} reached the time limit, so it was not timed")
            if finished.code < 0 or code not in (None, finished.code):
                raise Failure(f"{command.name} {finished.ending()}, so it was not timed"
                              + ("" if code is None else f"; the run before had exit code {code}"))
            if code is None and finished.code:
                run.notes.append(f"{command.name} {finished.ending()}, so it may not have done "
                                 "its work.")
            code = finished.code
            return finished.seconds

        say(f"timing {command.name}")
        return measure(once, self.runs or TIMED_RUNS, is_warm)

    def add_times(self, timed: Command, run: Run, code: int | None = None) -> None:
        """From the build without -pg."""
        run.unprofiled = self.time(timed, run, code)
        run.commands.append(f"time {timed.shown()} > /dev/null")
        if b"__monstartup\0" in timed.program.read_bytes():
            run.notes.append(f"{timed.name} was built with -pg, so its times include the cost of "
                             "counting calls. Give --timed a build without -pg.")

    def times_only(self, timed: Command) -> Run:
        run = Run(timed.program.name, Profile([]))
        self.add_times(timed, run)
        return run

    def profile(self, command: Command, timed: Command | None) -> Run:
        binary = Binary(command.program, command.name)
        say(f"profiling {command.name}")
        run, finished = profile_command(binary, command, command.program.name, self.timeout, None)
        if finished.code and not run.stopped:
            run.exit_code = max(0, finished.code)
            run.notes.append(f"The program {finished.ending()}, so it may not have done its work.")
        run.notes += _build_notes(binary, run.build)
        had_input = Path("/dev/stdin").resolve() != Path(os.devnull)
        if had_input and not command.stdin and binary.uses(READS_INPUT) and not binary.is_static:
            run.notes.append("The program can read standard input. Anything typed or piped to it "
                             "is missing from the commands shown and from timed runs: save it to "
                             "a file, and give that to --stdin.")
        try:
            if timed and not run.stopped:
                self.add_times(timed, run, finished.code)
            elif self.runs and not run.stopped:
                run.profiled = self.time(command, run, finished.code, is_warm=True)
        except Failure as failure:  # the profile is still worth its page
            run.notes.append(f"{failure}.")
        return run
