"""Measures sudoku's engines on a puzzle, with and without -pg."""
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..model import Answer, Function, Output, Profile, Run
from ..names import is_library
from .binary import Binary
from .process import Command, Finished, execute, shell_line
from .profiled import profile_command
from .timing import TIMED_RUNS, calibrate, measure
from .tools import find_program, shown

_SAMPLED_SECONDS, _MOST_REPEATS = 1.5, 10 ** 8
ANSWERED = (0, 4)  # 4 says that a puzzle has no solution


@dataclass
class Solved:
    finished: Finished
    records: list[dict[str, Any]]
    command: str

    @property
    def stats(self) -> dict[str, Any]:
        return dict(self.records[0].get("stats") or {})


def keep_functions(profile: Profile, is_kept: Callable[[Function], bool]) -> None:
    profile.functions = list(filter(is_kept, profile.functions))
    kept = {each.name for each in profile.functions}
    profile.arcs = [arc for arc in profile.arcs if arc.caller in kept and arc.callee in kept]


def first_solution(engine: str) -> list[str]:
    """The arguments with which every engine does the same work: one solution, on one thread."""
    return ["solve", "--engine", engine, "--any", "--threads", "1"]


def _arguments(engine: str, puzzle: str, repeat: int) -> list[str]:
    return [*first_solution(engine), "--stats", "--format", "json",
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
        if not finished.timed_out:
            finished.whole("sudoku", ANSWERED)
        return Solved(finished, self._records(), shell_line([shown(self.plain), *arguments]))

    def repeat_for(self, engine: str, puzzle: str) -> int:
        """How many solves give gprof enough samples."""
        return calibrate(lambda repeat: self.solve(engine, puzzle, repeat).finished.seconds,
                         min(_SAMPLED_SECONDS, (self._timeout or 1e9) / 10), _MOST_REPEATS)[0]

    def profile(self, engine: str, puzzle: str, label: str, repeat: int) -> tuple[Run, Finished]:
        command = Command(self._binary.path, self._binary.name, _arguments(engine, puzzle, repeat))
        run, finished = profile_command(self._binary, command, label, self._timeout, self._output,
                                        with_source=False)
        if not run.stopped:
            finished.whole("sudoku-pg", ANSWERED)
        run.repeat = repeat
        # Reading sudoku's options calls hundreds of library functions, which take no time.
        keep_functions(run.profile, lambda each: bool(each.self_seconds or each.total_seconds)
                       or not is_library(each.name))
        run.answers = [Answer(record.get("puzzle"), record.get("solution"), record["status"])
                       for record in self._records()]
        if not run.stopped:
            run.outputs = [[Output("", "".join(f"{each.solution or each.status}\n"
                                               for each in run.answers))]]
        return run, finished

    def study(self, engine: str, puzzle: str, label: str, repeat: int | None) -> tuple[Run, bool]:
        """Everything that a report says of one puzzle file, and whether Ctrl-C cut it short."""
        run, finished = self.profile(engine, puzzle, label, repeat or 1)
        if repeat is None and not run.stopped and finished.seconds < _SAMPLED_SECONDS / 2:
            run, finished = self.profile(engine, puzzle, label, self.repeat_for(engine, puzzle))
        if run.stopped:
            return run, finished.interrupted
        try:
            run.unprofiled = measure(
                label, lambda: self.solve(engine, puzzle, run.repeat).finished.seconds, self._runs)
            if engine in ("brute", "bitmask") and len(run.answers) == 1:
                counted = self.solve("bitmask", puzzle)
                if counted.records and not counted.finished.timed_out:
                    run.placements = counted.stats.get("placements") or []
        except KeyboardInterrupt:
            return run, True
        return run, False
