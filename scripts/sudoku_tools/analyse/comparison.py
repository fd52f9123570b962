"""What changed from one run to another. Everything is for one repeat."""
import enum
import math
from dataclasses import dataclass, replace

from ..console import Failure
from ..model import Measurement, Profile, Run
from .findings import Findings, findings
from .own_code import function_keys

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
    """Of two or more versions."""
    runs: list[Run]
    times: dict[Clock, list[Estimate]]  # the best wall clock that all have, and then the samples
    functions: dict[str, list[Work | None]]  # those that changed most first


def match_runs(versions: list[list[Run]]) -> list[list[Run]]:
    """For each piece of work that all versions did, its run in each."""
    if all(len(runs) == 1 for runs in versions):
        return [[runs[0] for runs in versions]]
    by_label = [{run.label: run for run in runs} for runs in versions]
    matched = [[runs[label] for runs in by_label] for label in by_label[0]
               if all(label in runs for runs in by_label)]
    if not matched:
        raise Failure("the files have no run in common: they have "
                      f"{' and '.join(str(list(runs)) for runs in by_label)}; measure the same "
                      "puzzles, or the same points of a sweep, in each")
    return matched


def _profiles(runs: list[Run]) -> list[Findings]:
    """All by their stacks, or else all by gprof, which sees less."""
    if all(run.stacks and run.stacks.sample_seconds for run in runs):
        return list(map(findings, runs))
    if all(run.profile.functions for run in runs):
        return [findings(replace(run, stacks=None, lines=[]) if run.stacks else run)
                for run in runs]
    return []


def _sampled(seconds: float, profile: Profile, repeat: int) -> Estimate:
    """A count of n samples is uncertain by about √n, and a count of 0 by about 1."""
    sample = profile.sample_seconds
    return Estimate(seconds / repeat, math.sqrt(max(seconds, sample) * sample) / repeat)


def timed(times: Measurement, repeat: int = 1) -> Estimate:
    return Estimate(times.median / repeat, max(times.median * times.error, CLOCK_JITTER) / repeat)


def _time(run: Run, clock: Clock) -> Estimate | None:
    profiled = run.profiled or (run.profiled_seconds and Measurement([run.profiled_seconds]))
    times = {Clock.UNPROFILED: run.unprofiled, Clock.PROFILED: profiled,
             Clock.MIXED: run.unprofiled or profiled}[clock]
    return timed(times, run.repeat) if times else None


def _times(runs: list[Run]) -> dict[Clock, list[Estimate]]:
    by_clock = [(clock, times) for clock in (Clock.UNPROFILED, Clock.PROFILED, Clock.MIXED)
                if len(times := [time for run in runs if (time := _time(run, clock))]) == len(runs)]
    shared = dict(by_clock[:1])
    if profiles := _profiles(runs):
        shared[Clock.SAMPLES] = [_sampled(each.own.seconds, each.own, run.repeat)
                                 for run, each in zip(runs, profiles)]
    if not shared:
        raise Failure(f"{' and '.join(run.label for run in runs)} have no measure in common, since "
                      "not all were timed, and not all have samples of a known length; measure "
                      "each with --timed")
    return shared


def _costs(runs: list[Run]) -> dict[str, list[Work | None]]:
    profiles = _profiles(runs)
    if not profiles:
        return {}
    key = function_keys(*(side.own.functions for side in profiles))
    sides = [{key[each.name]: Work(_sampled(each.self_seconds, side.own, run.repeat),
                                   each.all_calls / run.repeat or None)
              for each in side.own.functions} for run, side in zip(runs, profiles)]

    def moved(name: str) -> tuple[float, float]:
        costs = [side.get(name, Work(Estimate(0, 0), 0)) for side in sides]
        seconds, calls = [each.time.seconds for each in costs], [each.calls or 0 for each in costs]
        return max(seconds) - min(seconds), max(calls) - min(calls)

    names = dict.fromkeys(key[each.name] for side in profiles for each in side.rows)
    return {name: [side.get(name) for side in sides]
            for name in sorted(names, key=moved, reverse=True)}


def compare(runs: list[Run]) -> Comparison:
    return Comparison(runs, _times(runs), _costs(runs))
