"""Where gprof ranks a program's functions otherwise than its call stacks do, and why."""
import enum
import itertools
from dataclasses import dataclass

from ..model import Run, Stacks
from ..names import around_lambda, is_library, is_start_up, qualified, whole_function
from .candidate import Candidate
from .own_code import OwnCode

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


def _by_self_time(run: Run, stacks: Stacks, code: OwnCode, leaders: list[str]) -> Disagreement | None:
    first, hot = max(run.profile.functions, key=lambda each: each.self_seconds), leaders[0]
    name = whole_function(first.name)
    if qualified(name) in map(qualified, leaders):
        return None
    reasons = {Reason.OWN_LIBRARY: hot in stacks.shared,
               Reason.INLINED: qualified(stacks.inlined.get(hot, "")) == qualified(name),
               Reason.LIBRARY: _in_shared_libraries(stacks, hot) > 0.25,
               Reason.FALSE_NAME: is_start_up(name),
               Reason.HELPER: is_library(name) or bool(around_lambda(name))
               or any(name in each for each in code.callbacks.values())}
    reason = next((each for each, holds in reasons.items() if holds),
                  Reason.INLINED if hot in stacks.inlined and hot in run.miscounted
                  else Reason.COUNTING)
    return Disagreement(reason, name, run.profile.share(first.self_seconds), hot)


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
    return (_by_self_time(run, run.stacks, code, leaders)
            or (_by_callers(run, code, candidate) if candidate else None))
