"""What was measured, as plain values. A run in profile.json is a Run, field for field."""
import enum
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
    function: str = ""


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
class Site:
    """A place in a function's source where samples fell, and the loops around it."""
    function: str
    callee: str | None  # None for the function's own code, and the library code that it calls
    samples: int
    loops: list[int]  # their first lines, the outermost first
    repeats: int  # how many of those, from the outside, only repeat a call, as time steps do


@dataclass
class ThreadUse:
    """Processor time in seconds, by function unless it says otherwise."""
    threads: list[float]  # the parallel work of each thread or process, the most first
    serial: dict[str, float]
    parallel: dict[str, float]
    parallel_span: float  # by the clock: while any thread was at parallel work
    locked: dict[str, float]  # waits for locks, which are measured only in a sweep over threads


@dataclass
class Usage:
    """How a run used the machine."""
    wall_seconds: float
    cpu_seconds: float
    waits: int  # how often it gave up its core
    preemptions: int  # how often the core was taken from it


@dataclass
class Stacks:
    """Sampled call stacks."""
    samples: dict[str, int]  # by stack, as in "main;render;shade"
    library: list[str]  # the names in them that the program's author did not write
    sample_seconds: float | None = None  # None, like `usage`, for another profiler's stacks
    usage: Usage | None = None
    counting_seconds: float = 0  # the samples in -pg's call counting, which were left out
    shared: list[str] = field(default_factory=list)  # the names that are in shared libraries
    inlined: dict[str, str] = field(default_factory=dict)  # and the function that holds each
    sites: list[Site] = field(default_factory=list)
    threads: ThreadUse | None = None

    def rows(self) -> list[tuple[list[str], int]]:
        return [(stack.split(";"), count) for stack, count in self.samples.items()]


@dataclass
class Output:
    """What a run printed, or wrote to a file as its answer."""
    file: str  # empty for standard output
    text: str  # only its first lines, if there is a digest
    digest: str = ""  # of all its lines that are part of the answer
    shape: str = ""  # the same, without the numbers that rounding could change


class Fact(enum.Enum):
    """Something that came to light while measuring. report/notes.py has the words for each."""
    FAILED = enum.auto()
    STOPPED = enum.auto()
    NOT_TIMED = enum.auto()
    TIMED_WITH_PG = enum.auto()
    PIPED_INPUT = enum.auto()
    TYPED_INPUT = enum.auto()
    OUTPUT_TOO_LONG = enum.auto()
    NO_DEBUG_INFO = enum.auto()
    NO_LLVM = enum.auto()
    NO_STACKS = enum.auto()
    NO_COUNTS = enum.auto()
    OPTIMISED = enum.auto()
    CLONES = enum.auto()
    THREADS_LOSE_CALLS = enum.auto()
    COUNT_MAY_WRAP = enum.auto()
    MISSING_PROCESSES = enum.auto()
    OLD_PROFILE = enum.auto()
    CUT_TABLE = enum.auto()
    CUT_GRAPH = enum.auto()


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
    profile: Profile  # gprof's; without functions if there was no build with -pg
    commands: list[str] = field(default_factory=list)
    build: str = ""
    timed_build: str = ""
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
    stacks: Stacks | None = None
    miscounted: list[str] = field(default_factory=list)  # gprof missed calls of these functions
    lines: list[SourceLine] = field(default_factory=list)
    source: Source | None = None  # of the candidate for parallelising
    sources: list[Source] = field(default_factory=list)  # of the main functions
    outputs: list[list[Output]] = field(default_factory=list)  # of each run with another answer
    ignored: list[str] = field(default_factory=list)  # patterns of the lines that those lack
    answers: list[Answer] = field(default_factory=list)
    placements: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The rest is not in profile.json.
    facts: dict[Fact, list[str]] = field(default_factory=dict)  # each with its details
    call_graph_text: str = ""
    flat_text: str = ""
    read_from: str = ""  # the file that the profile came from

    @property
    def is_profiled(self) -> bool:
        return bool(self.profile.functions or self.stacks)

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

    def lacked_cores(self, threads: int) -> bool:
        """Whether other programs held a good part of a core that so many threads could use."""
        return self.free_cores is not None and self.free_cores < min(threads, self.cores or 1) - 0.3

    @property
    def runs(self) -> list[Run]:
        """The runs that have a profile or a time."""
        return [point.run for point in self.points if point.run.is_profiled or point.run.times]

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
