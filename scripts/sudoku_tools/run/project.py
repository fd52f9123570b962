"""The measurements behind `make report`. Paths are relative to the checkout."""
import itertools
import shlex
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure, say
from ..model import Answer, Measurement, Run, Rung
from ..names import qualified
from ..puzzles import Copies, solves
from .binary import Binary
from .engines import Engines, checked
from .gprof import profile_command
from .process import Command, Finished, execute
from .timing import TIMED_RUNS, calibrate, measure
from .tools import find_program, shown, sudoku_version

EASY, HARD = "puzzles/sample-puzzle-1", "puzzles/sample-puzzle-2-hard"
ENGINES = ("brute", "bitmask", "ordered", "simd")
_BATCH_SECONDS, _LARGEST_BATCH = 0.7, 2_000_000
_LONG_BATCH_SECONDS = 4  # such a batch is timed only once


@dataclass
class Project:
    easy: Run
    hard: Run
    easy_repeated: Run
    engines: list[Run]  # the profiles of the rungs above brute
    ladder: list[Rung]
    version: dict[str, str]

    @property
    def runs(self) -> list[Run]:
        return [self.easy, self.hard, self.easy_repeated, *self.engines]


def _whole(finished: Finished, name: str) -> float:
    if checked(finished, name).timed_out:
        raise Failure(f"{name} reached the time limit, and this report needs whole runs; raise "
                      "--timeout")
    return finished.seconds


def _line(grid: str) -> str:
    return "".join(grid.split()).replace("0", ".")


def _verify(name: str, puzzle: str | None, answer: str | None) -> None:
    if not solves(puzzle or "", answer or ""):
        raise Failure(f"{name} gave a wrong answer to {puzzle}: {answer}")


def calls_of(run: Run, name: str) -> int:
    return sum(function.all_calls for function in run.profile.functions
               if qualified(function.name) == name)


class _Measurer:
    def __init__(self, scratch: Path, timeout: float | None) -> None:
        self._scratch, self._output, self._timeout = scratch, scratch / "output", timeout
        self.engines = Engines(scratch, timeout)
        self._copies = Copies([_line(Path(HARD).read_text()).encode()])

    def _seconds(self, command: list[str]) -> float:
        return _whole(execute(command, self._output, self._timeout), command[0])

    def textbook(self, label: str, puzzle: str) -> Run:
        program, plain = map(find_program, ("sudoku-textbook", "build/release/sudoku-textbook"))
        command = Command(program, shown(program), [puzzle])
        run, finished = profile_command(Binary(program, command.name), command, label,
                                        self._timeout, self._output)
        _whole(finished, program.name)
        answer = Answer(_line(Path(puzzle).read_text()), _line(self._output.read_text()), "solved")
        _verify(program.name, answer.puzzle, answer.solution)
        run.answers = [answer]
        say(f"    the same without -pg, {TIMED_RUNS} times")
        run.unprofiled = measure(lambda: self._seconds([str(plain), puzzle]), is_warm=True)
        stats = self.engines.solve("bitmask", puzzle).stats
        if stats.get("backtracks") != calls_of(run, "goBack"):
            raise Failure(f"on {puzzle}, gprof counted {calls_of(run, 'goBack')} calls of goBack, "
                          f"but bitmask backtracked {stats.get('backtracks')} times; build again "
                          "with 'make clean report'")
        run.placements = stats["placements"]
        return run

    def profile(self, engine: str, puzzle: str, label: str) -> Run:
        first = _whole(self.engines.solve(engine, puzzle).finished, engine)
        repeat = self.engines.repeat_for(engine, puzzle, first)
        run, finished = self.engines.profile(engine, puzzle, label, repeat)
        _whole(finished, engine)
        return run

    def rung(self, engine: str, run: Run | None) -> Rung:
        repeat = run.repeat if run else 1
        alone = [self.engines.solve(engine, HARD, repeat) for _ in range(TIMED_RUNS)]
        whole = Measurement([_whole(solved.finished, engine) for solved in alone])
        if run:
            run.unprofiled = whole
        _verify(engine, alone[0].records[0]["puzzle"], alone[0].records[0]["solution"])

        batch = self._scratch / "batch"
        arguments = ["solve", "--engine", engine, "--any", "--threads", "1"]

        def seconds_for(count: int) -> float:
            self._copies.write(batch, count)
            return self._seconds([str(self.engines.plain), *arguments, str(batch)])

        size, seconds = calibrate(seconds_for, _BATCH_SECONDS, _LARGEST_BATCH, start=8)
        with batch.open() as puzzles, self._output.open() as answers:
            for puzzle, answer in itertools.islice(itertools.zip_longest(puzzles, answers), 1000):
                _verify(engine, (puzzle or "").strip(), (answer or "").strip())
        more_runs = TIMED_RUNS - 1 if seconds < _LONG_BATCH_SECONDS else 0
        samples = [seconds] + [seconds_for(size) for _ in range(more_runs)]
        commands = [alone[0].command, shlex.join([shown(self.engines.plain), *arguments, "BATCH"])]
        return Rung(engine, Measurement([solved.stats["seconds"] for solved in alone]), repeat,
                    alone[0].stats.get("guesses"), alone[0].stats.get("backtracks"),
                    Measurement(samples), size, commands)


def measure_project(scratch: Path, timeout: float | None) -> Project:
    steps = itertools.count(1)

    def step(what: str) -> None:
        say(f"[{next(steps)}/{3 + len(ENGINES)}] {what}")

    measurer = _Measurer(scratch, timeout)
    step("sudoku-textbook on the easy sample")
    easy = measurer.textbook("easy", EASY)
    step("the easy sample, repeated until gprof can sample it")
    easy_repeated = measurer.profile("brute", EASY, "easy-repeated")
    easy_repeated.call_graph_text = ""  # only its shares of time are used
    step("sudoku-textbook on the hard sample, the longest step")
    hard = measurer.textbook("hard", HARD)
    runs, ladder = [], []
    for engine in ENGINES:
        step(f"the {engine} engine, on the hard sample and on a batch")
        run = None if engine == "brute" else measurer.profile(engine, HARD, engine)
        runs += [run] if run else []
        ladder.append(measurer.rung(engine, run))
    # brute keeps no statistics, but it is the search whose calls gprof has counted.
    ladder[0].backtracks, ladder[0].guesses = calls_of(hard, "goBack"), sum(hard.placements)
    return Project(easy, hard, easy_repeated, runs, ladder, sudoku_version(measurer.engines.plain))
