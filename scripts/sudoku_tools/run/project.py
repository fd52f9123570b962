"""The measurements behind `make report`. Paths are relative to the checkout."""
import os
import random
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure, say
from ..model import THREADS, Answer, Point, Run, Rung, Sweep
from ..names import qualified
from ..puzzles import Copies, fitting_digits
from .binary import Binary
from .engines import ANSWERED, Engines, keep_functions
from .ladder import LARGEST_BATCH, MOST_SECONDS, RUNGS, LadderTimer, verify
from .process import Command
from .profiled import profile_command
from .program import Runner, describe_timed
from .sweep import Plan, measure_sweep
from .timing import measure
from .tools import find_program, shown, sudoku_version

EASY, HARD = "puzzles/sample-puzzle-1", "puzzles/sample-puzzle-2-hard"
GROWTH_FOLDER = Path("build/report")
_TEXTBOOK = ("sudoku-textbook", "build/release/sudoku-textbook")  # with -pg, and without
_BLANKS = (20, 30, 40, 45, 50, 55, 58, 60, 62)
_SPLIT_COPIES = 19
_THREADS = (1, 2, 4, 8, 16)
THREAD_RUNS = 15  # these runs are short, and each core adds its own noise


@dataclass
class Split:
    """One search, divided by the digit in its first blank. Work is counted in placements."""
    branches: int
    serial: int  # the whole search, which takes the branches in turn until one has the answer
    winner: int  # the branch that has the answer

    @property
    def speedup(self) -> float:
        """With a core for each branch, if all stop once one has the answer."""
        return self.serial / self.winner


@dataclass
class Project:
    easy: Run
    hard: Run
    easy_repeated: Run
    engines: list[Run]  # the profiles of the rungs above the first
    ladder: list[Rung]
    growth: Sweep
    threads: Sweep
    splits: list[Split]  # of the hard sample, and then of copies of it
    version: dict[str, str]

    @property
    def runs(self) -> list[Run]:
        return [self.easy, self.hard, self.easy_repeated, *self.engines]


def _line(grid: str) -> str:
    return "".join(grid.split()).replace("0", ".")


def calls_of(run: Run, name: str) -> int:
    return sum(function.all_calls for function in run.profile.functions
               if qualified(function.name) == name)


class _Measurer:
    def __init__(self, scratch: Path, timeout: float | None) -> None:
        self._scratch, self._output, self._timeout = scratch, scratch / "output", timeout
        self.engines, self._runner = Engines(scratch, timeout), Runner(scratch, timeout, None)
        self._hard = _line(Path(HARD).read_text())
        self._copies = Copies([self._hard.encode()], with_originals=False)
        self.ladder = LadderTimer(self.engines, HARD, self._copies, scratch, timeout)

    def textbook(self, label: str, puzzle: str) -> Run:
        program, plain = map(find_program, _TEXTBOOK)
        command = Command(program, shown(program), [puzzle])
        run, finished = profile_command(Binary(program, command.name), command, label,
                                        self._timeout, self._output)
        finished.whole(program.name)
        answer = Answer(_line(Path(puzzle).read_text()), _line(self._output.read_text()), "solved")
        verify(program.name, answer.puzzle, answer.solution)
        run.answers = [answer]
        timed = Command(plain, shown(plain), [puzzle])
        run.unprofiled = measure(f"{label} without -pg",
                                 lambda: self._runner.run_once(timed).whole(plain.name),
                                 is_warm=True, most_seconds=MOST_SECONDS)
        describe_timed(timed, run)
        stats = self.engines.solve("bitmask", puzzle).stats
        if stats.get("backtracks") != calls_of(run, "goBack"):
            raise Failure(f"on {puzzle}, gprof counted {calls_of(run, 'goBack')} calls of goBack, "
                          f"but bitmask backtracked {stats.get('backtracks')} times; build again "
                          "with 'make clean report'")
        run.placements = stats["placements"]
        return run

    def profile(self, engine: str, puzzle: str, label: str) -> Run:
        """Without the hundreds of functions that only start `sudoku` up."""
        run, finished = self.engines.profile(engine, puzzle, label,
                                             self.engines.repeat_for(engine, puzzle))
        finished.whole(engine, ANSWERED)
        keep_functions(run.profile, lambda each: bool(each.self_seconds or each.total_seconds)
                       or each.all_calls >= max(run.repeat, 1000))
        return run

    def _sweep(self, plan: Plan, runs: int | None = None) -> Sweep:
        sweep = measure_sweep(plan, Runner(self._scratch, self._timeout, runs))
        if sweep.stopped:
            raise KeyboardInterrupt
        if failures := [point.failure for point in sweep.points if point.failure]:
            raise Failure(f"{failures[0]}, and this report needs every run")
        return sweep

    def growth(self, hard: Run) -> Sweep:
        """Empties the hard sample's answer, in a fixed order, until it is the sample."""
        puzzle, answer = hard.answers[0].puzzle or "", hard.answers[0].solution or ""
        order = [cell for cell, sign in enumerate(puzzle) if sign == "."]
        random.Random(1).shuffle(order)
        GROWTH_FOLDER.mkdir(parents=True, exist_ok=True)
        for blanks in _BLANKS:
            cells = ["0" if cell in order[:blanks] else digit for cell, digit in enumerate(answer)]
            (GROWTH_FOLDER / f"blanks-{blanks}").write_text(
                "".join(" ".join(cells[row:row + 9]) + "\n" for row in range(0, 81, 9)))
        sweep = self._sweep(Plan("blanks", list(map(str, _BLANKS)), *_TEXTBOOK,
                                 [f"{GROWTH_FOLDER}/blanks-{{blanks}}"]))
        sweep.points.append(Point(str(len(order)), hard))
        return sweep

    def threads(self) -> Sweep:
        batch = self._copies.write(self._scratch / "batch", LARGEST_BATCH)
        counts = [count for count in _THREADS if count <= 2 * len(os.sched_getaffinity(0))]
        self.ladder.batch_seconds(["solve", "--any", "--threads", str(counts[-1])], batch)
        return self._sweep(Plan(THREADS, list(map(str, counts)), None, str(self.engines.plain),
                                ["solve", "--any", "--threads", "{threads}", str(batch)]),
                           THREAD_RUNS)

    def _placements(self, puzzle: str) -> tuple[int, str]:
        """The textbook search's placements, and its answer. bitmask makes the same ones, sooner."""
        solved = self.engines.solve("bitmask", puzzle)
        solved.finished.whole("bitmask")
        return sum(solved.stats["placements"]), solved.records[0]["solution"]

    def splits(self) -> list[Split]:
        splits = []
        copies = self._copies.write(self._output, _SPLIT_COPIES).read_text().split()
        for puzzle in (self._hard, *copies):
            first = puzzle.index(".")
            serial, answer = self._placements(puzzle)
            winner, _ = self._placements(puzzle.replace(".", answer[first], 1))
            splits.append(Split(len(fitting_digits(puzzle, first)), serial, 1 + winner))
        return splits


def measure_project(scratch: Path, timeout: float | None) -> Project:
    measurer = _Measurer(scratch, timeout)
    say("step 1 of 4: the two samples")
    easy, hard = measurer.textbook("easy", EASY), measurer.textbook("hard", HARD)
    textbook_engine, *others = RUNGS
    easy_repeated = measurer.profile(textbook_engine, EASY, "easy-repeated")
    say("step 2 of 4: growth")
    growth = measurer.growth(hard)
    say("step 3 of 4: the ladder")
    profiles = [measurer.profile(engine, HARD, engine) for engine in others]
    ladder = measurer.ladder.measure(profiles)
    # brute keeps no statistics, but it is the search whose calls gprof has counted.
    ladder[0].backtracks, ladder[0].guesses = calls_of(hard, "goBack"), sum(hard.placements)
    say("step 4 of 4: threads")
    return Project(easy, hard, easy_repeated, profiles, ladder, growth, measurer.threads(),
                   measurer.splits(), sudoku_version(measurer.engines.plain))
