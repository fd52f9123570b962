"""Sizes each piece of work, checks its answers, and times the solvers in turn."""
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure, say
from ..model import Measurement
from ..puzzles import Copies
from ..run.timing import Job, calibrate, take_turns
from ..run.tools import tool_output
from .solvers import OURS, Solver, check_answers, lines_of

_MOST_PUZZLES = 8_000_000  # 656 MB of scratch space, and as much again for answers
_PATIENCE = 12  # a peer that would take this many times our run gets a prefix
_FIRST_PUZZLES = 200
# Our levels and qqwing's, paired by rank: the two programs do not rate alike.
LEVELS = {"any": "any", "easy": "simple", "medium": "easy", "hard": "intermediate",
          "expert": "expert"}


@dataclass
class Result:
    name: str
    originals: int | None  # None for generating
    entries: list[Measurement]  # of the whole process, for each solver; ours is first
    # With --each, every solver's seconds on every grid; None where it did not finish.
    grids: dict[str, list[float | None]] | None = None

    def ratio(self, entry: Measurement) -> float:
        """How many times as long `entry` takes as we do, for a puzzle."""
        return entry.per_puzzle.median / self.entries[0].per_puzzle.median

    def fastest_peer(self) -> Measurement | None:
        return min(self.entries[1:], key=self.ratio) if self.entries[1:] else None


@dataclass
class PuzzleSet:
    path: Path
    size: int
    copies: Copies | None  # None for a file that is passed through as it is


@dataclass
class Bench:
    program: Path
    solvers: list[Solver]  # ours is first
    mode: str
    seconds: float
    runs: int
    timeout: float
    scratch: Path

    def as_lines(self, path: Path) -> list[str]:
        return tool_output([str(self.program), "convert", "--format", "line",
                            str(path.absolute())]).split()

    def load(self, path: Path) -> PuzzleSet:
        lines = [line for line in lines_of(path) if not line.startswith("#")]
        if not lines:
            raise Failure(f"{path} holds no puzzle")
        if all(re.fullmatch(r"[0-9.]{81}", line) for line in lines):
            return PuzzleSet(path, len(lines),
                             Copies([line.replace("0", ".").encode() for line in lines]))
        return PuzzleSet(path, len(self.as_lines(path)), None)

    def _run(self, solver: Solver, file: Path) -> float:
        output = self.scratch / ("ours" if solver.name == OURS else "theirs")
        return solver.run(file, output, self.timeout)

    def _check(self, puzzles: PuzzleSet, solver: Solver, file: Path) -> None:
        """Runs `solver` on `file`. Our own answers to the same puzzles are already there."""
        self._run(solver, file)
        expected = self.solvers[0].answers(self.scratch / "ours", self.mode)
        output = self.scratch / ("ours" if solver.name == OURS else "theirs")
        given = solver.answers(output, self.mode)
        if not puzzles.copies and self.mode != "count" and solver.name != OURS:
            given = iter(self.as_lines(output))
        if solver.name != OURS or self.mode == "any":
            check_answers(str(puzzles.path), solver.name, self.mode,
                          lines_of(file) if puzzles.copies else iter(self.as_lines(file)),
                          expected, given)

    def check_start(self, puzzles: PuzzleSet) -> None:
        """Finds a wrong command at once. `time_set` checks all that it times."""
        if puzzles.copies:
            file = puzzles.copies.write(self.scratch / "start", min(puzzles.size, _FIRST_PUZZLES))
            for solver in self.solvers:
                self._check(puzzles, solver, file)

    def _plan(self, puzzles: PuzzleSet) -> list[tuple[Path, int]]:
        """The file that each solver runs on, and the number of puzzles in it."""
        if puzzles.copies is None:
            return [(puzzles.path, puzzles.size)] * len(self.solvers)
        copies, size = puzzles.copies, puzzles.size
        whole, trial = self.scratch / "puzzles", self.scratch / "trial"
        rounds, _ = calibrate(lambda n: self._run(self.solvers[0], copies.write(whole, n * size)),
                              self.seconds, max(1, _MOST_PUZZLES // size))
        plan = [(whole, rounds * size)]
        for number, peer in enumerate(self.solvers[1:]):
            count, seconds = calibrate(lambda n: self._run(peer, copies.write(trial, n)),
                                       self.seconds, rounds * size, start=8)
            if count == rounds * size or seconds / count * rounds * size < _PATIENCE * self.seconds:
                plan.append(plan[0])
            else:
                count -= count % size if count > size else 0
                plan.append((copies.write(self.scratch / f"prefix-{number}", count), count))
        return plan

    def _job(self, solver: Solver, file: Path, count: int) -> Job:
        return Job(Measurement([], solver.name, count), lambda: self._run(solver, file))

    def time_set(self, puzzles: PuzzleSet) -> Result:
        say(f"{puzzles.path}: checking the answers")
        plan = list(zip(self.solvers, self._plan(puzzles)))
        for solver, (file, _) in plan:
            self._check(puzzles, solver, file)
        jobs = [self._job(solver, file, count) for solver, (file, count) in plan]
        take_turns(jobs, self.runs)
        return Result(puzzles.path.name, puzzles.size, [job.times for job in jobs])

    def _size_generator(self, name: str, command: str) -> Job:
        made, nothing = self.scratch / "made", Path("/dev/null")

        def seconds_for(count: int) -> float:
            return Solver(name, f"{command} {count}").run(nothing, made, self.timeout)

        count, _ = calibrate(seconds_for, self.seconds, 1_000_000, start=10)
        counts = tool_output([str(self.program), "count", "--limit", "2", str(made)]).split()
        if counts != ["1"] * count:
            raise Failure(f"{name} was asked for {count} puzzles, and made {counts.count('1')} "
                          "that have one solution")
        return Job(Measurement([], name, count), lambda: seconds_for(count))

    def time_generating(self, qqwing: str, level: str) -> Result:
        say(f"generating puzzles of {level} difficulty")
        ours, theirs = (f" --difficulty {name}" if level != "any" else ""
                        for name in (level, LEVELS[level]))
        jobs = [self._size_generator(OURS, f"{shlex.quote(str(self.program))} generate "
                                           f"--threads 1 --seed 1{ours} --count"),
                self._size_generator("qqwing",
                                     f"{shlex.quote(qqwing)} --one-line{theirs} --generate")]
        take_turns(jobs, self.runs)
        other = f" (qqwing: {LEVELS[level]})" if LEVELS[level] != level else ""
        return Result(f"generate {level}{other}", None, [job.times for job in jobs])
