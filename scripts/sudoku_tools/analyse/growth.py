"""What a sweep shows: how time, calls and the hot spot move with its parameter."""
from dataclasses import dataclass

from ..model import Point, Run, Sweep
from .findings import Findings, findings
from .laws import Cost, Fit, Trouble, fit
from .own_code import function_keys

_MOST_FUNCTIONS = 4
_START_UP_SECONDS = 0.002  # of a process
_LEAST_LONGEST_SECONDS = 0.03
_LEAST_SAMPLES = 3
_LEAST_ERROR = 0.04  # relative: runs that agree may all have been slowed alike
_MUCH = 0.1  # of the time: a function with less says nothing of how the time grows


@dataclass
class Series:
    """One function, with a figure for each point."""
    calls: list[int | None]
    shares: list[float | None]  # of self time, where there are enough samples
    fit: Fit  # of the calls


@dataclass
class Growth:
    points: list[Point]  # by size, if all have one
    by_clock: bool  # or else by the samples
    seconds: list[float | None]
    time: Fit
    functions: dict[str, Series]  # those that hold the time, the hot spot first
    hot_spots: list[str | None]
    largest: Point | None  # the last that has a profile
    classes: list[str]  # of the time, narrowed by counts where those stand for it


def _fit_time(points: list[Point], found: list[Findings], by_clock: bool) -> Fit:
    costs, is_any_short = [], False
    for point, own in ((point, each.own) for point, each in zip(points, found)):
        if point.size is None or point.size <= 0:
            continue
        if times := point.run.times:
            costs.append(Cost(point.size, times.median, max(_LEAST_ERROR, times.error),
                              _START_UP_SECONDS))
        elif not by_clock and own.samples >= _LEAST_SAMPLES:
            costs.append(Cost(point.size, own.seconds, own.samples ** -0.5))
        else:
            is_any_short |= not by_clock
    if (is_any_short and not costs[1:]) or 0 < max(
            (each.cost for each in costs), default=0) < _LEAST_LONGEST_SECONDS:
        return Fit([], Trouble.TOO_SHORT)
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


def _is_one_step(run: Run, found: Findings) -> bool:
    """Whether every call of the hot spot does the same work: it has no loop, in its own source or
    in a library. Then its calls grow as its time does."""
    hot = found.hot_spot
    if not hot or not found.can_rank or not run.stacks:
        return False
    sites = [site for site in run.stacks.sites if site.function == hot.name and not site.callee]
    return (bool(sites) and not any(site.loops for site in sites)
            and sum(part.share for part in found.spent_in(hot.name)) < _MUCH)


def growth(sweep: Sweep) -> Growth:
    points = sweep.in_order()
    found = [findings(point.run) for point in points]
    by_clock = any(point.run.times for point in points)
    seconds = [point.run.times.median if point.run.times
               else each.own.seconds if point.run.is_profiled and not by_clock else None
               for point, each in zip(points, found)]
    key = function_keys(*(each.own.functions for each in found))
    hot_spots = [key[each.hot_spot.name] if each.hot_spot and each.can_rank else None
                 for each in found]
    profiled = [(point, each) for point, each in zip(points, found) if each.own.functions]
    names = [*filter(None, reversed(hot_spots)), *(
        key[row.name] for _, each in profiled[-1:] if each.can_rank for row in each.rows
        if row.name not in each.code.library and each.own.share(row.self_seconds) >= _MUCH)]
    functions = {name: _series(name, key, points, found)
                 for name in list(dict.fromkeys(names))[:_MOST_FUNCTIONS]}
    time = _fit_time(points, found, by_clock)
    classes = time.classes
    if functions and _is_one_step(profiled[-1][0].run, profiled[-1][1]):
        counted = next(iter(functions.values())).fit.classes
        classes = [each for each in counted if each in classes or not classes] or classes
    return Growth(points, by_clock, seconds, time, functions, hot_spots,
                  profiled[-1][0] if profiled else None, classes)
