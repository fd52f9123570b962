"""What was measured, as plain values. A run in profile.json is a Run, field for field."""
import itertools
import math
import re
import statistics
from dataclasses import dataclass, field

THREADS = "threads"  # the parameter of a sweep that measures speed-up


@dataclass
class Function:
    name: str
    self_seconds: float
    total_seconds: float | None = None  # with its callees, where gprof tells
    calls: int | None = None  # None where gprof counted none, as for main
    recursive_calls: int = 0  # straight from itself, and not part of `calls`
    cycle: int | None = None

    @property
    def all_calls(self) -> int:
        return (self.calls or 0) + self.recursive_calls


@dataclass
class Arc:
    caller: str
    callee: str
    calls: int


@dataclass
class SourceLine:
    function: str
    file: str
    line: int
    seconds: float
    text: str = ""
    inlined_into: str | None = None


@dataclass
class Source:
    """The text of a function, or its beginning."""
    file: str
    first_line: int
    last_line: int
    lines: list[str]


@dataclass
class Profile:
    functions: list[Function]
    arcs: list[Arc] = field(default_factory=list)
    sample_seconds: float = 0.01
    total_seconds: float | None = None  # gprof's own; rows are rounded, and some may be missing

    @property
    def seconds(self) -> float:
        if self.total_seconds is not None:
            return self.total_seconds
        return sum(function.self_seconds for function in self.functions)

    @property
    def samples(self) -> int:
        return round(self.seconds / self.sample_seconds)

    @property
    def calls(self) -> int:
        return sum(function.all_calls for function in self.functions)

    def share(self, seconds: float) -> float:
        total = self.seconds
        return min(1.0, seconds / total) if total else 0.0


@dataclass
class Measurement:
    """The wall-clock seconds of several runs of one piece of work."""
    samples: list[float]
    label: str = ""  # what was timed: a program, an engine, a solver or a point of a sweep
    count: int = 1  # the puzzles that each run did

    @property
    def median(self) -> float:
        return statistics.median(self.samples)

    @property
    def error(self) -> float:
        """The relative error of the median: half the spread of the runs.

        The true median lies between the fastest and the slowest of three runs 3 times in 4. From
        more runs, as many are left off each end as keeps those odds, so that the error falls with
        their number. A few runs often agree by chance, so it is never less than 5% divided by it.
        """
        runs, count = sorted(self.samples), len(self.samples)
        # Each run is below the true median on the toss of a coin.
        ways = itertools.accumulate(math.comb(count, below) for below in range(count // 2))
        left_off = max(0, sum(8 * each <= 1 << count for each in ways) - 1)
        spread = (runs[-1 - left_off] - runs[left_off]) / 2
        return max(spread / self.median, 0.05 / count)

    @property
    def per_puzzle(self) -> "Measurement":
        return Measurement([sample / self.count for sample in self.samples], self.label)


@dataclass
class Answer:
    puzzle: str | None
    solution: str | None
    status: str


@dataclass
class Run:
    """One run of a program with its children, or one profile read from text."""
    label: str
    profile: Profile  # without functions if the program was only timed
    commands: list[str] = field(default_factory=list)
    build: str = ""
    given: str | None = None  # a user's program's arguments and input, as a shell would have them
    repeat: int = 1  # times and counts cover this many solves
    stopped: bool = False
    exit_code: int = 0
    profiled_seconds: float | None = None  # wall-clock; the next two are of the same run
    user_seconds: float | None = None
    system_seconds: float | None = None
    waits: int = 0  # how often that run gave up its core
    preemptions: int = 0  # how often the core was taken from it
    static: bool = False  # linked so that gprof samples the libraries too
    timer_works: bool = False  # if True, a lack of samples is not for want of a profiling timer
    children: int = 0  # the child processes that are in the profile
    other_processes: bool = False  # it may have started some that are not in the profile
    profiled: Measurement | None = None  # further runs with -pg
    unprofiled: Measurement | None = None
    lines: list[SourceLine] = field(default_factory=list)
    source: Source | None = None  # of the candidate for parallelising
    answers: list[Answer] = field(default_factory=list)
    placements: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    call_graph_text: str = ""
    flat_text: str = ""
    read_from: str = ""  # the file that those texts came from

    @property
    def times(self) -> Measurement | None:
        return self.unprofiled or self.profiled


def as_size(value: str) -> float | None:
    """A sweep's value as a number. None for a word, or a number too large or small to fit."""
    is_number = re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", value, re.ASCII)
    if is_number and (float(value) == 0 or 1e-20 < abs(float(value)) < 1e20):
        return float(f"{float(value):.12g}")
    return None


@dataclass
class Point:
    value: str  # as it was typed
    run: Run
    failure: str = ""  # why the run has no times

    @property
    def size(self) -> float | None:
        return as_size(self.value)


@dataclass
class Sweep:
    parameter: str
    points: list[Point]
    cores: int | None = None  # only if the values are numbers of threads
    stopped: bool = False
    free_cores: float | None = None  # the mean number that other programs left to it
    notes: list[str] = field(default_factory=list)

    def lacked_cores(self, threads: int) -> bool:
        """Whether other programs held a good part of a core that so many threads could use."""
        return self.free_cores is not None and self.free_cores < min(threads, self.cores or 1) - 0.3

    @property
    def runs(self) -> list[Run]:
        """The runs that have a profile or a time."""
        return [point.run for point in self.points
                if point.run.profile.functions or point.run.times]

    def in_order(self) -> list[Point]:
        """By size; or as they were given, if some are words."""
        if any(point.size is None for point in self.points):
            return self.points
        return sorted(self.points, key=lambda point: point.size or 0)


@dataclass
class Rung:
    """One engine's work on the hard sample."""
    engine: str
    alone: Measurement  # seconds for one solve
    alone_repeat: int
    guesses: int | None
    backtracks: int | None
    batch: Measurement  # seconds for the whole process
    commands: list[str]
