"""Measures sudoku's engines on a puzzle, with and without -pg."""
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..console import Failure
from ..model import Answer, Profile, Run
from ..names import is_library
from .binary import Binary
from .gprof import profile_command
from .process import Command, Finished, execute, shell_line
from .timing import TIMED_RUNS, measure, rounded_up
from .tools import find_program, shown

_SAMPLED_SECONDS = 1.5
_ANSWERED = (0, 4)  # 4 says that a puzzle has no solution


@dataclass
class Solved:
    finished: Finished
    records: list[dict[str, Any]]
    command: str

    @property
    def stats(self) -> dict[str, Any]:
        return dict(self.records[0].get("stats") or {})


def checked(finished: Finished, name: str) -> Finished:
    if finished.interrupted:
        raise KeyboardInterrupt
    if finished.code not in _ANSWERED and not finished.timed_out:
        raise Failure(f"{name} {finished.ending()}")
    return finished


def drop_idle_library(profile: Profile) -> None:
    """Reading sudoku's options calls hundreds of library functions, which take no time."""
    profile.functions = [each for each in profile.functions
                         if each.self_seconds or each.total_seconds or not is_library(each.name)]
    kept = {each.name for each in profile.functions}
    profile.arcs = [arc for arc in profile.arcs if arc.caller in kept and arc.callee in kept]


def _arguments(engine: str, puzzle: str, repeat: int) -> list[str]:
    return ["solve", "--engine", engine, "--any", "--threads", "1", "--stats", "--format", "json",
            *(["--repeat", str(repeat)] if repeat > 1 else []),
            f"./{puzzle}" if puzzle.startswith("-") else puzzle]


class Engines:
    def __init__(self, scratch: Path, timeout: float | None, runs: int = TIMED_RUNS) -> None:
        self.plain = find_program("sudoku")
        profiled = find_program("sudoku-pg")
        self._binary = Binary(profiled, shown(profiled))
        self._output, self._timeout, self._runs = scratch / "answers", timeout, runs

    def _records(self) -> list[dict[str, Any]]:
        lines = self._output.read_text(errors="replace").split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def solve(self, engine: str, puzzle: str, repeat: int = 1) -> Solved:
        arguments = _arguments(engine, puzzle, repeat)
        finished = execute([str(self.plain), *arguments], self._output, self._timeout)
        checked(finished, "sudoku")
        return Solved(finished, self._records(), shell_line([shown(self.plain), *arguments]))

    def repeat_for(self, engine: str, puzzle: str, first_seconds: float) -> int:
        """How many solves give gprof enough samples."""
        target = min(_SAMPLED_SECONDS, (self._timeout or 1e9) / 10)
        repeat, seconds = 1, first_seconds
        while seconds < target / 5 and repeat < 10 ** 7:
            repeat *= 10
            seconds = self.solve(engine, puzzle, repeat).finished.seconds
        return 1 if first_seconds > target / 2 else rounded_up(repeat * target / seconds)

    def profile(self, engine: str, puzzle: str, label: str, repeat: int) -> tuple[Run, Finished]:
        command = Command(self._binary.path, self._binary.name, _arguments(engine, puzzle, repeat))
        run, finished = profile_command(self._binary, command, label, self._timeout, self._output,
                                        with_source=False)
        if not run.stopped:
            checked(finished, "sudoku-pg")
        run.repeat = repeat
        drop_idle_library(run.profile)
        run.answers = [Answer(record.get("puzzle"), record.get("solution"), record["status"])
                       for record in self._records()]
        return run, finished

    def study(self, engine: str, puzzle: str, label: str, repeat: int | None) -> tuple[Run, bool]:
        """Everything that a report says of one puzzle file, and whether Ctrl-C cut it short."""
        run, finished = self.profile(engine, puzzle, label, repeat or 1)
        if repeat is None and not run.stopped and finished.seconds < _SAMPLED_SECONDS / 2:
            repeat = self.repeat_for(engine, puzzle, self.solve(engine, puzzle).finished.seconds)
            run, finished = self.profile(engine, puzzle, label, repeat)
        if run.stopped:
            return run, finished.interrupted
        run.unprofiled = measure(lambda: self.solve(engine, puzzle, run.repeat).finished.seconds,
                                 self._runs)
        if engine in ("brute", "bitmask") and len(run.answers) == 1:
            counted = self.solve("bitmask", puzzle)
            if counted.records and not counted.finished.timed_out:
                run.placements = counted.stats.get("placements") or []
        return run, False
