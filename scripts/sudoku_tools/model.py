"""What was measured, as plain values. profile.json is these records, field for field."""
import statistics
from dataclasses import dataclass, field


@dataclass
class Function:
    name: str
    self_seconds: float
    total_seconds: float | None = None  # with its callees; only the call graph has it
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


@dataclass
class Profile:
    functions: list[Function]
    arcs: list[Arc] = field(default_factory=list)
    sample_seconds: float = 0.01

    @property
    def seconds(self) -> float:
        return sum(function.self_seconds for function in self.functions)

    @property
    def samples(self) -> int:
        return round(self.seconds / self.sample_seconds)

    def share(self, seconds: float) -> float:
        total = self.seconds
        return min(1.0, seconds / total) if total else 0.0

    def suspects(self) -> list[Function]:
        """Functions with time but no calls, in or out. Their time may be a neighbour's."""
        callers = {arc.caller for arc in self.arcs}
        return [function for function in self.functions
                if function.self_seconds and function.calls is None
                and function.name != "main" and function.name not in callers]

    def hot_spot(self) -> Function | None:
        suspects = {function.name for function in self.suspects()}
        timed = [function for function in self.functions if function.self_seconds]
        trusted = [function for function in timed if function.name not in suspects]
        return max(trusted or timed, key=lambda function: function.self_seconds) if timed else None


@dataclass
class Timing:
    samples: list[float]  # seconds

    @property
    def median(self) -> float:
        return statistics.median(self.samples)

    def per(self, count: int) -> "Timing":
        return Timing([sample / count for sample in self.samples])


@dataclass
class Answer:
    puzzle: str | None
    solution: str | None
    status: str


@dataclass
class Run:
    """One profiled run of a program, or one profile read from text."""
    label: str
    profile: Profile
    commands: list[str] = field(default_factory=list)
    build: str = ""
    repeat: int = 1  # times and counts cover this many solves
    stopped: bool = False
    profiled_seconds: float | None = None
    unprofiled: Timing | None = None
    lines: list[SourceLine] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    placements: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    call_graph_text: str = ""
    flat_text: str = ""


@dataclass
class Rung:
    """One engine's work on the hard sample."""
    engine: str
    alone: Timing  # seconds for one solve
    alone_repeat: int
    guesses: int | None
    backtracks: int | None
    batch: Timing  # seconds for the whole process
    batch_size: int
    commands: list[str]


def amdahl_bound(share: float) -> float | None:
    """The most that a program gains if a part with this share of its time became free."""
    return 1 / (1 - share) if share < 0.9995 else None
