"""What changed from one run to another. Everything is for one repeat."""
import enum
import math
from collections import Counter
from dataclasses import dataclass

from ..console import Failure
from ..model import Function, Measurement, Run
from ..names import qualified
from .findings import findings

CLOCK_JITTER = 0.005  # seconds by which the start of a process varies


class Clock(enum.Enum):
    UNPROFILED = enum.auto()
    PROFILED = enum.auto()
    MIXED = enum.auto()  # one run was timed with -pg, and another without
    SAMPLES = enum.auto()


@dataclass
class Estimate:
    seconds: float
    error: float  # in seconds; the truth is most likely within twice this


@dataclass
class Change:
    before: Estimate
    after: Estimate

    @property
    def is_noise(self) -> bool:
        return (abs(self.before.seconds - self.after.seconds)
                <= 2 * math.hypot(self.before.error, self.after.error))

    @property
    def speedup(self) -> float | None:
        old, new = self.before.seconds, self.after.seconds
        return old / new if old and new else None

    @property
    def error(self) -> float:
        """The relative error of the speed-up."""
        return math.hypot(*(side.error / side.seconds for side in (self.before, self.after)))


@dataclass
class Work:
    """What one function did in one run."""
    time: Estimate
    calls: float | None  # None where gprof counted none, as for a function that was inlined


@dataclass
class Comparison:
    before: Run
    after: Run
    times: dict[Clock, Change]  # the wall clock first, where both runs have it
    functions: dict[str, list[Work | None]]  # those that changed most first


@dataclass
class Ladder:
    """Any number of versions, by the best clock that all of them have."""
    runs: list[Run]
    clock: Clock
    times: list[Estimate]
    functions: dict[str, list[Work | None]]  # as in a Comparison


def match_runs(versions: list[list[Run]]) -> list[list[Run]]:
    """For each piece of work that all versions did, its run in each."""
    if all(len(runs) == 1 for runs in versions):
        return [[runs[0] for runs in versions]]
    by_label = [{run.label: run for run in runs} for runs in versions]
    matched = [[runs[label] for runs in by_label] for label in by_label[0]
               if all(label in runs for runs in by_label)]
    if not matched:
        raise Failure("the files have no run in common: they have "
                      f"{' and '.join(str(list(runs)) for runs in by_label)}; profile the same "
                      "puzzles in each")
    return matched


def _sampled(seconds: float, run: Run) -> Estimate:
    """A count of n samples is uncertain by about √n, and a count of 0 by about 1."""
    sample = run.profile.sample_seconds
    return Estimate(seconds / run.repeat, math.sqrt(max(seconds, sample) * sample) / run.repeat)


def timed(times: Measurement, repeat: int = 1) -> Estimate:
    return Estimate(times.median / repeat, max(times.median * times.error, CLOCK_JITTER) / repeat)


def _time(run: Run, clock: Clock) -> Estimate | None:
    if clock is Clock.SAMPLES:
        return _sampled(run.profile.seconds, run) if run.profile.functions else None
    profiled = run.profiled or (run.profiled_seconds and Measurement([run.profiled_seconds]))
    times = {Clock.UNPROFILED: run.unprofiled, Clock.PROFILED: profiled,
             Clock.MIXED: run.unprofiled or profiled}[clock]
    return timed(times, run.repeat) if times else None


def _times(runs: list[Run]) -> dict[Clock, list[Estimate]]:
    """By the best wall clock that all the runs have, and then by their samples."""
    shared = {clock: times for clock in Clock
              if len(times := [time for run in runs if (time := _time(run, clock))]) == len(runs)}
    if not shared:
        raise Failure(f"{' and '.join(run.label for run in runs)} have no measure in common, since "
                      "not all were timed and not all were profiled; measure them in the same way")
    return {clock: shared[clock] for clock in (next(iter(shared)), Clock.SAMPLES)
            if clock in shared}


def function_keys(*sides: list[Function]) -> dict[str, str]:
    """A function stays itself when its parameters change, unless it is overloaded."""
    uses = [Counter(qualified(each.name) for each in side) for side in sides]
    return {each.name: each.name if any(count[key] > 1 for count in uses) else key
            for side in sides for each in side for key in [qualified(each.name)]}


def _costs(runs: list[Run]) -> dict[str, list[Work | None]]:
    if not all(run.profile.functions for run in runs):
        return {}
    found = list(map(findings, runs))
    key = function_keys(*(side.own.functions for side in found))
    sides = [{key[each.name]: Work(_sampled(each.self_seconds, run),
                                   each.all_calls / run.repeat or None)
              for each in side.own.functions} for run, side in zip(runs, found)]

    def moved(name: str) -> tuple[float, float]:
        costs = [side.get(name, Work(Estimate(0, 0), 0)) for side in sides]
        seconds, calls = [each.time.seconds for each in costs], [each.calls or 0 for each in costs]
        return max(seconds) - min(seconds), max(calls) - min(calls)

    names = dict.fromkeys(key[each.name] for side in found for each in side.rows)
    return {name: [side.get(name) for side in sides]
            for name in sorted(names, key=moved, reverse=True)}


def compare(before: Run, after: Run) -> Comparison:
    times = {clock: Change(*pair) for clock, pair in _times([before, after]).items()}
    return Comparison(before, after, times, _costs([before, after]))


def ladder(runs: list[Run]) -> Ladder:
    (clock, times), *_ = _times(runs).items()
    return Ladder(runs, clock, times, _costs(runs))
