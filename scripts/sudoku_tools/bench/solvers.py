"""The programs in a benchmark, and the check that they agree."""
import itertools
import re
import shlex
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure
from ..puzzles import solves
from ..run.process import Finished, execute
from ..run.tools import ROOT

OURS = "sudoku"
_MOST_VALIDATED = 20_000  # Python takes longer over an answer than the solvers do
_QQWING_COUNT = re.compile(r"The solution to the puzzle is (unique)|There are (\d+|no) solutions")


@dataclass
class Solver:
    name: str
    command: str  # for the shell; {} is the puzzle file, which is otherwise standard input
    good_codes: tuple[int, ...] = (0,)
    is_qqwing: bool = False

    def run(self, file: Path, output: Path, timeout: float) -> float:
        return self.seconds_of(self.execute(file, output, timeout))

    def execute(self, file: Path, output: Path, timeout: float) -> Finished:
        # The path travels as a parameter, so the shell never reads it as syntax.
        script, places = re.subn(r"""'\{\}'|"\{\}"|\{\}""", '"$1"', self.command)
        script = script if places else f'exec <"$1"\n{script}'
        return execute(["sh", "-c", script, "sh", str(file.absolute())], output, timeout)

    def seconds_of(self, finished: Finished) -> float:
        try:
            return finished.whole(self.name, self.good_codes)
        except Failure as failure:
            raise Failure(f"{failure}; its command is {self.command!r}") from None

    def answers(self, output: Path, mode: str) -> Iterator[str]:
        """One word a puzzle: a solution or "none"; for counts, 0, 1 or 2."""
        for line in lines_of(output):
            if self.is_qqwing:
                count = _QQWING_COUNT.match(line)
                if count and mode != "count":
                    continue
                if line.startswith("Puzzle "):  # it is not possible, or has no solution
                    line = "0" if mode == "count" else "none"
                elif count:
                    line = "1" if count[1] else count[2].replace("no", "0")
            if mode == "count" and line.rstrip("+").isdecimal():
                line = str(min(2, int(line.rstrip("+"))))
            yield line


def lines_of(path: Path) -> Iterator[str]:
    with path.open(errors="replace") as file:
        yield from filter(None, map(str.strip, file))


def ours(program: Path, mode: str, threads: int) -> Solver:
    work = {"unique": "--format line", "any": "--any --format line", "count": "count --limit 2"}
    # Exit code 4 says that a puzzle has no solution, which is an answer too.
    return Solver(OURS, f"{shlex.quote(str(program))} {work[mode]} --threads {threads} {{}}",
                  (0, 4))


def our_library() -> Solver:
    caller = ROOT / "build/release/one-at-a-time"
    if not caller.exists():
        raise Failure(f"{caller} is not built; run: make bench ARGS='--library --mode count'")
    return Solver(OURS, f"{shlex.quote(str(caller))} {{}}")


def qqwing(program: str, mode: str) -> Solver:
    work = {"unique": " --count-solutions", "any": "", "count": " --count-solutions --nosolution"}
    return Solver("qqwing", f"{shlex.quote(program)} --solve --one-line{work[mode]}",
                  is_qqwing=True)


def cadical(program: str, sudoku: Path) -> Solver:
    words = ["env", f"PYTHONPATH={Path(__file__).parents[2]}", sys.executable, "-B", "-m",
             f"{__package__}.cadical", program]
    return Solver("cadical",
                  f"{shlex.quote(str(sudoku))} convert --format grid {{}} | {shlex.join(words)}"
                  f" | {shlex.quote(str(sudoku))} convert --format line", (0, 4))


def check_answers(where: str, name: str, mode: str, puzzles: Iterator[str],
                  expected: Iterator[str], given: Iterator[str]) -> None:
    """`expected` is ours. With `any`, each solution is judged by the rules instead."""
    for number, puzzle in enumerate(puzzles):
        want, got = next(expected, "nothing"), next(given, None)
        if got is None:
            raise Failure(f"{where}: {name} stopped after {number} answers; it must print one "
                          "line for each puzzle")
        if want == "none":
            right = len(got) < len(puzzle) or not got.replace(",", "").isalnum()
        elif mode == "any":
            right = solves(puzzle, got) if number < _MOST_VALIDATED else len(got) == len(want)
        else:
            right = got == want
        if not right:
            hint = ("; the puzzle has several solutions, so use --mode any or --mode count"
                    if mode == "unique" and solves(puzzle, got) else "")
            raise Failure(f"{where}: the answers disagree on {puzzle}: {OURS} says {want}, and "
                          f"{name} says {got[:700]}{hint}")
    if extra := list(itertools.islice(given, 1)):
        raise Failure(f"{where}: {name} printed more lines than there are puzzles: {extra[0]!r}")
