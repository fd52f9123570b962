"""What one run shows: where its time goes, and what is worth parallelising."""
import math
from collections.abc import Callable
from dataclasses import dataclass

from ..model import Function, Profile, Run
from ..names import is_main, is_profiler, is_start_up
from .candidate import Candidate, find_candidate
from .coverage import FULL_BIN, Coverage, coverage, may_have_wrapped
from .disagreement import Disagreement, disagreement
from .from_gprof import from_gprof
from .from_stacks import from_stacks
from .own_code import OwnCode, differ

FEW_SAMPLES = 20  # fewer than these can rank functions only if one is far ahead
_LEAST_SAMPLES = 8
_CORES = (2, 4, 8, math.inf)
_MANY_CALLS = 100


@dataclass
class Part:
    """A function, and a share of the sampled time."""
    name: str
    share: float


@dataclass
class HotSpot(Part):
    calls: int
    is_first: bool  # False if a row that cannot be a hot spot has more time
    others: list[Part]  # the next largest
    is_level: bool  # the samples cannot tell it from the first of those
    inlined_into: str | None


@dataclass
class Findings:
    code: OwnCode
    coverage: Coverage | None
    hot_spot: HotSpot | None
    rows: list[Function]  # those worth showing
    is_parallel: bool
    candidate: Candidate | None = None
    disagreement: Disagreement | None = None

    @property
    def own(self) -> Profile:
        return self.code.profile

    @property
    def can_rank(self) -> bool:
        """Whether there are enough samples to say where the time goes."""
        is_far_ahead = self.hot_spot is not None and not self.hot_spot.is_level
        return self.own.samples >= (_LEAST_SAMPLES if is_far_ahead else FEW_SAMPLES)

    def spent_in(self, name: str) -> list[Part]:
        """The library code in a function's self time, the largest first."""
        return _parts(self.own, self.code.spent_in[name])

    def callbacks(self, name: str) -> list[Part]:
        return _parts(self.own, self.code.callbacks[name])

    def _library(self, is_wanted: Callable[[str], bool]) -> list[Part]:
        return _parts(self.own, {each.name: each.self_seconds for each in self.own.functions
                                 if each.name in self.code.library and is_wanted(each.name)})

    @property
    def profiler_share(self) -> float:
        """Counting calls, where the profile has rows for that."""
        return sum(part.share for part in self._library(is_profiler))

    @property
    def false_names(self) -> list[Part]:
        """Start-up code that gprof gave the time of a function which it has no name for."""
        return self._library(is_start_up)

    @property
    def untraced(self) -> list[Part]:
        """Library code that no one function of the program's own is known to have called."""
        return self._library(lambda name: not is_profiler(name) and not is_start_up(name))

    @property
    def parallel_share(self) -> float:
        """The p of Amdahl's law: the candidate's loops, as a part of the time without -pg."""
        work = self.own.seconds * (1 - self.profiler_share)
        return min(1, self.candidate.loop_seconds / work) if self.candidate and work else 0

    @property
    def has_gaps(self) -> bool:
        """Whether much of the work has no samples, or no known caller."""
        unseen = self.coverage.unseen if self.coverage else 0
        return self.code.unplaced + unseen > 0.1 * self.own.seconds

    @property
    def bounds(self) -> dict[float, float | None]:
        """Amdahl's, by cores. There are none unless the samples stand for the whole of a serial
        run, and the candidate's part of them is known."""
        best, seen = self.candidate, self.coverage
        if (not best or not best.chain[best.place].is_exact or not best.is_loop_known
                or self.has_gaps or self.is_parallel or seen and seen.waited):
            return {}
        return {cores: amdahl_bound(self.parallel_share, self.own.samples, cores)
                for cores in _CORES}


def amdahl_bound(share: float, samples: int, cores: float = math.inf) -> float | None:
    """The gain if `share` of the time were split among `cores`. With unlimited cores it rests on
    the other samples alone, and is None if they are too few."""
    if cores == math.inf and (1 - share) * samples < 2.5:
        return None
    return 1 / (1 - share + share / cores)


def _parts(profile: Profile, seconds: dict[str, float]) -> list[Part]:
    return [Part(name, profile.share(seconds[name]))
            for name in sorted(seconds, key=lambda name: -seconds[name]) if seconds[name]]


def _can_lead(function: Function, code: OwnCode) -> bool:
    """Library code can be the hot spot only with over a third of the time and no counted calls.
    With counted calls it is a template, whose time belongs to its callers."""
    if is_profiler(function.name) or is_start_up(function.name) or function.name[0] == "[":
        return False
    return function.name not in code.library or (
        not function.calls and code.profile.share(function.self_seconds) > 1 / 3)


def _hot_spot(run: Run, code: OwnCode) -> HotSpot | None:
    own = code.profile
    timed = [each for each in own.functions if each.self_seconds > 1e-9]
    if not timed or not own.seconds:
        return None
    hot, *others = [each for each in timed if _can_lead(each, code)] or timed
    is_level = any(not differ(hot.self_seconds / own.sample_seconds,
                              each.self_seconds / own.sample_seconds) for each in others[:1])
    hosts = run.stacks.inlined if run.stacks else {line.function: line.inlined_into
                                                   for line in run.lines if line.inlined_into}
    return HotSpot(hot.name, own.share(hot.self_seconds), hot.all_calls,
                   hot.self_seconds == timed[0].self_seconds,
                   _parts(own, {each.name: each.self_seconds for each in others}), is_level,
                   hosts.get(hot.name))


def _rows(code: OwnCode, repeat: int) -> list[Function]:
    """A row needs time, or calls that stand out. With few samples, calls are all there is."""
    own = code.profile
    most_calls = max((each.all_calls for each in own.functions if each.name not in code.library),
                     default=0)
    least_calls = repeat if own.samples < FEW_SAMPLES else max(_MANY_CALLS, most_calls / 100)

    def matters(function: Function) -> bool:
        if function.name in code.library:
            return own.share(function.self_seconds) >= 0.01
        return (own.share(function.total_seconds or function.self_seconds) >= 0.001
                or function.all_calls >= least_calls or is_main(function.name))

    return list(filter(matters, own.functions)) or own.functions


def _worked_side_by_side(run: Run, code: OwnCode) -> bool:
    """Threads did, even if a busy machine kept the run from gaining by it."""
    use = run.stacks.threads if run.stacks else None
    if not use or not (work := sum(use.parallel.values())):
        return False
    step = code.profile.sample_seconds
    return (sum(seconds >= 0.2 * code.profile.seconds for seconds in use.threads) > 1
            or differ(work / step, use.parallel_span / step))


def findings(run: Run) -> Findings:
    code, seen = from_stacks(run, run.stacks) if run.stacks else from_gprof(run), coverage(run)
    found = Findings(code, seen, _hot_spot(run, code), _rows(code, run.repeat),
                     bool(seen and seen.is_parallel) or _worked_side_by_side(run, code))
    if not (hot := found.hot_spot) or not found.can_rank:
        return found
    unseen = seen.unseen if seen and (seen.is_low or not run.stacks) else 0
    if not run.stacks and may_have_wrapped(run):
        unseen = max(unseen, FULL_BIN * run.profile.sample_seconds)
    found.candidate = find_candidate(run, code, unseen)
    found.disagreement = disagreement(
        run, code, [hot.name, *(each.name for each in hot.others[:hot.is_level])], found.candidate)
    return found
