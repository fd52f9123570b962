"""What a sweep shows: how time, calls and the hot spot move with its parameter."""
import math
from dataclasses import dataclass

from ..model import Point, Sweep
from .comparison import CLOCK_JITTER, function_keys
from .findings import Findings, findings
from .power_law import Cost, Fit, Law, fit

_MOST_FUNCTIONS = 4
_SHORTEST_SECONDS = 0.003  # a shorter run is mostly the start of a process
_LEAST_LONGEST_SECONDS = 0.03
_LEAST_SAMPLES = 3
_LEAST_ERROR = 0.05  # relative: runs that agree may all have been slowed alike


@dataclass
class Series:
    """One function, with a figure for each point."""
    calls: list[int | None]
    shares: list[float | None]  # of self time, where there are enough samples
    fit: Fit  # of the calls


@dataclass
class Growth:
    points: list[Point]  # by size, if all have one
    by_clock: bool  # or else by gprof's samples
    seconds: list[float | None]
    time: Fit
    functions: dict[str, Series]  # the main ones, the hot spot first
    hot_spots: list[str | None]
    largest: Point | None  # the last that has a profile
    may_lack_calls: bool  # gprof loses calls that threads make at the same moment


def _fit_time(points: list[Point], by_clock: bool) -> Fit:
    costs, is_any_short = [], False
    for point in points:
        times, profile = point.run.times, point.run.profile
        if point.size is None or point.size <= 0 or not (times if by_clock else profile.functions):
            continue
        if times and times.median >= _SHORTEST_SECONDS:
            costs.append(Cost(point.size, times.median, max(_LEAST_ERROR, times.error)
                              + CLOCK_JITTER / 2 / times.median))
        elif not by_clock and profile.samples >= _LEAST_SAMPLES:
            costs.append(Cost(point.size, profile.seconds, _LEAST_ERROR + profile.samples ** -0.5))
        else:
            is_any_short = True
    if (is_any_short and not costs[1:]) or 0 < max(
            (each.cost for each in costs), default=0) < _LEAST_LONGEST_SECONDS:
        return Fit(Law.TOO_SHORT, [])
    return fit(costs)


def _series(name: str, key: dict[str, str], points: list[Point], found: list[Findings]) -> Series:
    calls: list[int | None] = []
    shares: list[float | None] = []
    for each in found:
        function = next((one for one in each.own.functions if key[one.name] == name), None)
        calls.append(function and function.all_calls or None)
        shares.append(each.own.share(function.self_seconds if function else 0)
                      if each.can_rank else None)
    return Series(calls, shares, fit([Cost(point.size, count) for point, count in zip(points, calls)
                                      if point.size and count]))


def _main_functions(found: Findings) -> list[str]:
    """The hot spot, then those with much time, then those that are called most."""
    hot = found.hot_spot if found.can_rank else None
    others = sorted((each for each in found.rows
                     if each.name not in found.library and each.all_calls > 1),
                    key=lambda each: (-math.floor(10 * found.own.share(each.self_seconds)),
                                      -each.all_calls))
    return list(dict.fromkeys([*([hot.name] if hot else []), *(each.name for each in others)]))


def growth(sweep: Sweep) -> Growth:
    points = sweep.in_order()
    by_clock = any(point.run.times for point in points)
    seconds = [point.run.times.median if point.run.times
               else point.run.profile.seconds if point.run.profile.functions and not by_clock
               else None for point in points]
    found = [findings(point.run) for point in points]
    key = function_keys(*(each.own.functions for each in found))
    hot_spots = [key[each.hot_spot.name] if each.hot_spot and each.can_rank else None
                 for each in found]
    profiled = [(point, each) for point, each in zip(points, found) if each.own.functions]
    names = [key[name] for _, each in profiled[-1:] for name in _main_functions(each)]
    names[1:1] = filter(None, hot_spots)
    return Growth(points, by_clock, seconds, _fit_time(points, by_clock),
                  {name: _series(name, key, points, found)
                   for name in list(dict.fromkeys(names))[:_MOST_FUNCTIONS]},
                  hot_spots, profiled[-1][0] if profiled else None,
                  any(each.coverage and each.coverage.is_parallel for each in found))
