"""Times each engine on one puzzle, and on a batch of copies of it."""
import functools
import itertools
from pathlib import Path

from ..console import Failure, say
from ..model import Measurement, Run, Rung
from ..puzzles import Copies, solves
from .engines import ANSWERED, Engines, first_solution
from .process import execute, shell_line
from .timing import TIMED_RUNS, Job, calibrate, take_turns
from .tools import shown

# The rungs in order, each with its idea. The first is the textbook's search, and the second is that
# search tuned. The others change the algorithm, and the findings name the fastest of them.
RUNGS = {
    "brute": "The textbook search, as it is built into `sudoku`.",
    "bitmask": "The same search, with a bit mask for each row, column and box in place of scans.",
    "ordered": "The same order of cells, but after each placement it removes the digits that can "
               "no longer be part of a solution.",
    "single": "Deduction on vectors that hold the whole grid, so that one instruction treats all "
              "nine boxes and digits.",
    "simd": "Deduction by AND and OR on vectors in which each bit belongs to another search, so "
            "that hundreds advance at once.",
}
LARGEST_BATCH = 2_000_000
MOST_SECONDS = 24  # for the runs of one measurement, so that a slow machine is done in minutes too
_BATCH_SECONDS = 0.7
_ANSWERS_VERIFIED = 1000


def verify(name: str, puzzle: str | None, answer: str | None) -> None:
    if not solves(puzzle or "", answer or ""):
        raise Failure(f"{name} gave a wrong answer to {puzzle}: {answer}")


class LadderTimer:
    def __init__(self, engines: Engines, puzzle: str, copies: Copies, scratch: Path,
                 timeout: float | None) -> None:
        self._engines, self._puzzle, self._copies = engines, puzzle, copies
        self._scratch, self._timeout = scratch, timeout

    def batch_seconds(self, arguments: list[str], batch: Path) -> float:
        output = self._scratch / "batch-answers"
        seconds = execute([str(self._engines.plain), *arguments, str(batch)], output,
                          self._timeout).whole("sudoku")
        with batch.open() as puzzles, output.open() as answers:
            for pair in itertools.islice(itertools.zip_longest(puzzles, answers, fillvalue=""),
                                         _ANSWERS_VERIFIED):
                verify(shell_line(arguments), *map(str.strip, pair))
        return seconds

    def _batch(self, engine: str, arguments: list[str]) -> Job:
        """Its first run is the one that settles its size."""
        batch = self._scratch / f"batch-{engine}"
        size, seconds = calibrate(
            lambda count: self.batch_seconds(arguments, self._copies.write(batch, count)),
            _BATCH_SECONDS, LARGEST_BATCH, start=8)
        return Job(Measurement([seconds], f"{engine} on a batch", size),
                   lambda: self.batch_seconds(arguments, batch), most_seconds=MOST_SECONDS)

    def _alone(self, rung: Rung) -> float:
        solved = self._engines.solve(rung.engine, self._puzzle, rung.alone_repeat)
        solved.finished.whole(rung.engine, ANSWERED)
        verify(rung.engine, solved.records[0]["puzzle"], solved.records[0]["solution"])
        rung.guesses, rung.backtracks = solved.stats.get("guesses"), solved.stats.get("backtracks")
        rung.commands[0] = solved.command
        return float(solved.stats["seconds"])

    def measure(self, profiles: list[Run]) -> list[Rung]:
        """An engine repeats the puzzle as often as its profile did, if it has one."""
        repeats = {run.label: run.repeat for run in profiles}
        rungs, batches = [], []
        for engine in RUNGS:
            say(f"sizing a batch for {engine}")
            arguments = first_solution(engine)
            batches.append(self._batch(engine, arguments))
            rungs.append(Rung(engine, Measurement([], engine), repeats.get(engine, 1), None, None,
                              batches[-1].times,
                              ["", shell_line([shown(self._engines.plain), *arguments, "BATCH"])]))
        take_turns(batches, TIMED_RUNS)
        take_turns([Job(rung.alone, functools.partial(self._alone, rung), most_seconds=MOST_SECONDS)
                    for rung in rungs], TIMED_RUNS)
        return rungs
