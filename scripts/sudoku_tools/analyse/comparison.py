"""What changed from one run to another. Everything is for one repeat."""
import enum
import math
from collections import Counter
from dataclasses import dataclass

from ..console import Failure
from ..model import Function, Measurement, Run
from ..names import qualified
from .findings import findings

_CLOCK_JITTER = 0.005  # seconds by which the start of a process varies


class Clock(enum.Enum):
    UNPROFILED = enum.auto()
    PROFILED = enum.auto()
    MIXED = enum.auto()  # one run was timed with -pg, and the other without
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
        """Of the speed-up, as a part of it."""
        return math.hypot(*(side.error / side.seconds for side in (self.before, self.after)))


@dataclass
class Cost:
    time: Estimate
    calls: float


@dataclass
class Comparison:
    before: Run
    after: Run
    times: dict[Clock, Change]  # the wall clock first, where both runs have it
    functions: dict[str, tuple[Cost | None, Cost | None]]  # those that changed most first


def pair_runs(before: list[Run], after: list[Run]) -> list[tuple[Run, Run]]:
    if len(before) == len(after) == 1:
        return [(before[0], after[0])]
    pairs = [(old, new) for old in before for new in after if old.label == new.label]
    if not pairs:
        raise Failure("the two files have no run in common: one has "
                      f"{[run.label for run in before]} and the other "
                      f"{[run.label for run in after]}; profile the same puzzles in both")
    return pairs


def _sampled(seconds: float, run: Run) -> Estimate:
    sample = run.profile.sample_seconds
    return Estimate(seconds / run.repeat, math.sqrt(max(seconds, sample) * sample) / run.repeat)


def _timed(run: Run, clock: Clock) -> Estimate | None:
    profiled = run.profiled or (run.profiled_seconds and Measurement([run.profiled_seconds]))
    times = {Clock.UNPROFILED: run.unprofiled, Clock.PROFILED: profiled,
             Clock.MIXED: run.unprofiled or profiled}[clock]
    if not times:
        return None
    return Estimate(times.median / run.repeat,
                    max(times.median * times.error, _CLOCK_JITTER) / run.repeat)


def _times(before: Run, after: Run) -> dict[Clock, Change]:
    times = {}
    for clock in (Clock.UNPROFILED, Clock.PROFILED, Clock.MIXED):
        if (old := _timed(before, clock)) and (new := _timed(after, clock)):
            times[clock] = Change(old, new)
            break
    if before.profile.functions and after.profile.functions:
        times[Clock.SAMPLES] = Change(*(_sampled(run.profile.seconds, run)
                                        for run in (before, after)))
    if not times:
        raise Failure(f"{before.label} and {after.label} have no measure in common, since only one "
                      "was timed and only one was profiled; measure both in the same way")
    return times


def _keys(*sides: list[Function]) -> dict[str, str]:
    """A function stays itself when its parameters change, unless it is overloaded."""
    uses = [Counter(qualified(each.name) for each in side) for side in sides]
    return {each.name: each.name if any(count[key] > 1 for count in uses) else key
            for side in sides for each in side for key in [qualified(each.name)]}


def compare(before: Run, after: Run) -> Comparison:
    times = _times(before, after)
    if Clock.SAMPLES not in times:
        return Comparison(before, after, times, {})
    found = [findings(before), findings(after)]
    key = _keys(*(side.own.functions for side in found))
    old, new = ({key[each.name]: Cost(_sampled(each.self_seconds, run), each.all_calls / run.repeat)
                 for each in side.own.functions} for run, side in zip((before, after), found))

    def moved(name: str) -> tuple[float, float]:
        one, other = (side.get(name, Cost(Estimate(0, 0), 0)) for side in (old, new))
        return abs(one.time.seconds - other.time.seconds), abs(one.calls - other.calls)

    names = dict.fromkeys(key[each.name] for side in found for each in side.rows)
    return Comparison(before, after, times, {name: (old.get(name), new.get(name))
                                             for name in sorted(names, key=moved, reverse=True)})
