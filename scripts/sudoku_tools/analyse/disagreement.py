"""Where gprof ranks a program's functions otherwise than its call stacks do, and why."""
import enum
import itertools
from collections import defaultdict
from dataclasses import dataclass

from ..model import Run, Stacks
from ..names import around_lambda, is_library, is_start_up, qualified, whole_function
from .candidate import Candidate
from .own_code import OwnCode, differ

_LEAST_SAMPLES = 8


class Reason(enum.Enum):
    OWN_LIBRARY = enum.auto()  # the hot spot is in a shared library of the program's own
    INLINED = enum.auto()
    LIBRARY = enum.auto()  # much of the hot spot's time is in the system's libraries
    FALSE_NAME = enum.auto()
    HELPER = enum.auto()  # gprof's first is a template, a lambda or a callback
    SHARED_CALLEE = enum.auto()
    COUNTING = enum.auto()  # none of those, which leaves what -pg does to a program


@dataclass
class Disagreement:
    reason: Reason
    first: str  # by gprof
    share: float  # of gprof's total
    about: str  # the function that the reason speaks of


def _in_shared_libraries(stacks: Stacks, name: str) -> float:
    """The part of a function's self time."""
    own = [(frames[-1] in stacks.shared, count) for frames, count in stacks.rows()
           if name in frames and all(each in stacks.library or each.startswith("{")
                                     for each in frames[len(frames) - frames[::-1].index(name):])]
    return sum(count for is_in, count in own if is_in) / max(1, sum(count for _, count in own))


def _reason(run: Run, stacks: Stacks, code: OwnCode, first: str, hot: str) -> Reason:
    reasons = {Reason.OWN_LIBRARY: hot in stacks.shared,
               Reason.HELPER: first in code.callbacks[hot],
               Reason.INLINED: hot in stacks.inlined and hot in run.miscounted,
               Reason.LIBRARY: _in_shared_libraries(stacks, hot) > 0.25,
               Reason.FALSE_NAME: is_start_up(first)}
    return next((reason for reason, holds in reasons.items() if holds),
                Reason.HELPER if is_library(first) or around_lambda(first) else Reason.COUNTING)


def _by_self_time(run: Run, stacks: Stacks, code: OwnCode, hot: str) -> Disagreement | None:
    """Where gprof has another function far ahead of `hot`."""
    seconds: dict[str, float] = defaultdict(float)
    for row in run.profile.functions:
        seconds[whole_function(row.name)] += row.self_seconds
    first = max(seconds, key=seconds.__getitem__)
    ahead, behind = (each / run.profile.sample_seconds for each in (
        seconds[first],
        sum(seconds[name] for name in seconds if qualified(name) == qualified(hot))))
    if not differ(ahead, behind):
        return None
    return Disagreement(_reason(run, stacks, code, first, hot), first,
                        run.profile.share(seconds[first]), hot)


def _by_callers(run: Run, code: OwnCode, candidate: Candidate) -> Disagreement | None:
    for caller, callee in itertools.pairwise(candidate.chain):
        arcs = [arc for arc in code.profile.arcs if arc.callee == callee.name != arc.caller]
        most = max(arcs, key=lambda arc: arc.calls, default=None)
        rows = {each.name: run.profile.share(each.total_seconds or 0)
                for each in run.profile.functions}
        if most and caller.name in rows and rows.get(most.caller, 0) > rows[caller.name] + 0.1 and (
                caller.share > max(code.profile.share(each.total_seconds or 0)
                                   for each in code.profile.functions if each.name == most.caller)):
            return Disagreement(Reason.SHARED_CALLEE, most.caller, rows[most.caller], callee.name)
    return None


def disagreement(run: Run, code: OwnCode, leaders: list[str],
                 candidate: Candidate | None) -> Disagreement | None:
    """`leaders` are the hot spot, and any function that is level with it."""
    if not run.stacks or not leaders or run.profile.samples < _LEAST_SAMPLES:
        return None
    # Between two that are level, gprof's choice is worth a sentence only for a known reason.
    found = [each for name in leaders if (each := _by_self_time(run, run.stacks, code, name))
             and not (each.first in leaders and each.reason is Reason.COUNTING)]
    return next(filter(None, [*found, _by_callers(run, code, candidate) if candidate else None]),
                None)
