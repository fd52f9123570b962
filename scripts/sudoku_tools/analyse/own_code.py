"""Redraws a profile in terms of the functions that the program's author wrote."""
import graphlib
from collections import defaultdict
from dataclasses import dataclass, replace

from ..model import Arc, Function, Profile, SourceLine
from ..names import (around_lambda, is_in_c_library, is_library, is_main, is_parallel_body,
                     mentions_lambda_of, qualified, whole_function)

_LONG_CALL_SECONDS = 10e-6  # far more than an accessor takes, so the call has a loop in it


@dataclass
class Shared:
    """Library code whose calls may differ greatly in length, and that has several callers."""
    name: str
    seconds: float
    callers: dict[str, float]  # and their calls


@dataclass
class OwnCode:
    """In `profile`, a function's self time includes what is charged to it. Library code that has
    no known caller keeps its row, and an arc that passes through charged code counts 0 calls."""
    profile: Profile
    charged: dict[str, float]  # the seconds of self time that library code and lambdas gave
    depth: dict[str, int]  # the longest chain of callers above each function
    shared: list[Shared]  # charging these by calls is only a guess
    library: set[str]  # the rows that the author did not write


class _Graph:
    def __init__(self, profile: Profile) -> None:
        self.functions: dict[str, Function] = {}
        self.charged: dict[str, float] = defaultdict(float)
        # Calls by callee and then by caller. They become fractions as functions are folded.
        self.callers: dict[str, dict[str, float]] = defaultdict(dict)
        self.callees: dict[str, set[str]] = defaultdict(set)
        self.direct: dict[tuple[str, str], int] = defaultdict(int)
        for function in profile.functions:
            self._add(function)
        for arc in profile.arcs:
            self._add_arc(arc)

    def _add(self, part: Function) -> None:
        """Clones and OpenMP bodies join the function that they were made from."""
        name = whole_function(part.name)
        whole = self.functions.setdefault(name, Function(name, 0))
        whole.self_seconds += part.self_seconds
        whole.cycle = whole.cycle or part.cycle
        if part.total_seconds is not None:
            whole.total_seconds = max(whole.total_seconds or 0, part.total_seconds)
        if part.calls is not None and not is_parallel_body(part.name):
            whole.calls = (whole.calls or 0) + part.calls
            whole.recursive_calls += part.recursive_calls

    def _add_arc(self, arc: Arc) -> None:
        caller, callee = whole_function(arc.caller), whole_function(arc.callee)
        if caller not in self.functions or callee not in self.functions:
            return
        if caller != callee or arc.caller == arc.callee:
            self.direct[caller, callee] += arc.calls
            self._link(caller, callee, arc.calls)
        elif arc.callee != callee and not is_parallel_body(arc.callee):
            whole = self.functions[callee]  # a call that went on into a clone is still one call
            whole.calls = max(0, (whole.calls or 0) - arc.calls)

    def _link(self, caller: str, callee: str, calls: float) -> None:
        if caller != callee and calls:
            self.callers[callee][caller] = self.callers[callee].get(caller, 0) + calls
            self.callees[caller].add(callee)

    def take_out(self, name: str, outer: str, seconds: float) -> None:
        """Gives an inlined function its time back."""
        seconds = min(seconds, self.functions[outer].self_seconds)
        self.functions[outer].self_seconds -= seconds
        self.functions.setdefault(name, Function(name, 0)).self_seconds += seconds
        if outer not in self.callers[name]:
            self._link(outer, name, 1)

    def reached_from(self, names: list[str]) -> set[str]:
        reached, pending = set(names), list(names)
        while pending:
            new = self.callees[pending.pop()] - reached
            reached |= new
            pending += new
        return reached

    def fold(self, name: str, owners: dict[str, float]) -> None:
        """Shares a function's time and callees among `owners` by their calls, as gprof would."""
        seconds, all_calls = self.functions.pop(name).self_seconds, sum(owners.values())
        callees = {callee: self.callers[callee].pop(name) for callee in self.callees.pop(name, ())}
        for caller in self.callers.pop(name, {}):
            self.callees[caller].discard(name)
        for owner, calls in owners.items():
            self.functions[owner].self_seconds += seconds * calls / all_calls
            self.charged[owner] += seconds * calls / all_calls
            for callee, onward in callees.items():
                self._link(owner, callee, onward * calls / all_calls)

    def fold_into(self, name: str, home: str) -> None:
        self.functions.setdefault(home, Function(home, 0))  # gprof omits an idle `main`
        self.fold(name, {home: 1})

    def fold_lambda(self, name: str, around: str) -> None:
        """A lambda goes to where it was written if it has no caller, as when a thread starts it,
        or if it only seems to have several: all lambdas behind a `std::function` of one type are
        called from the same place."""
        owners = {caller: calls for caller, calls in self.callers[name].items()
                  if not is_library(caller)}
        if len(owners) == 1 or any((caller, name) in self.direct for caller in owners):
            self.fold(name, owners)
        elif around in self.functions:
            self.fold_into(name, around)
        else:  # inside a lambda's name, a template lacks its return type
            self.fold_into(name, next((each for each in self.functions if each != name
                                       and qualified(each) == qualified(around)), around))

    def groups(self) -> list[list[str]]:
        """Callers before their callees. Functions that call each other form one group."""
        leader = {name: name for name in self.functions}
        while True:
            above: dict[str, list[str]] = defaultdict(list)
            members: dict[str, list[str]] = defaultdict(list)
            for name, group in leader.items():
                members[group].append(name)
                above[group] += [leader[each] for each in self.callers[name]
                                 if leader[each] != group]
            try:
                return [members[each] for each in graphlib.TopologicalSorter(above).static_order()]
            except graphlib.CycleError as error:
                cycle = error.args[1]
                leader.update({name: cycle[0] for group in cycle for name in members[group]})

    def callers_of(self, group: list[str]) -> list[tuple[str, str, float]]:
        """The arcs that enter a group, each with its part of their calls."""
        inside = set(group)
        arcs = [(caller, name, calls) for name in group
                for caller, calls in self.callers[name].items() if caller not in inside]
        all_calls = sum(calls for _, _, calls in arcs)
        return [(caller, name, calls / all_calls) for caller, name, calls in arcs]


def _add_up_callees(graph: _Graph, groups: list[list[str]], is_whole: bool) -> None:
    """gprof's totals miss threads' work, and leave one member of a cycle out of another's. They
    are kept, where they are larger, only if the call graph is cut short."""
    totals = {name: function.self_seconds for name, function in graph.functions.items()}
    for group in reversed(groups):
        whole = sum(totals[name] for name in group)
        for caller, entered, part in graph.callers_of(group):
            totals[caller] += part * whole
            totals[entered] = whole
    has_arcs = any(graph.callers.values())
    for name, function in graph.functions.items():
        if is_whole:
            function.total_seconds = totals[name]
        elif function.total_seconds is not None or has_arcs:
            function.total_seconds = max(function.total_seconds or 0, totals[name])


def _has_whole_graph(profile: Profile) -> bool:
    """Whether the rows hold all the time, and the arcs all the calls."""
    listed = sum(each.self_seconds for each in profile.functions)
    return (bool(profile.arcs) and listed >= 0.98 * profile.seconds
            and sum(arc.calls for arc in profile.arcs) >= profile.calls)


def _fold_threads(graph: _Graph) -> None:
    """An optimiser puts a thread's lambda inside a library template, which then has no caller in
    the program, but has the lambda in its name."""
    own = [name for name in graph.functions if not is_library(name)]
    for name in sorted(graph.functions.keys() - graph.reached_from(own)):
        homes = (home for home in ("main", *own) if mentions_lambda_of(name, home))
        if graph.functions[name].self_seconds and (home := next(homes, None)):
            graph.fold_into(name, home)


def _fold_libraries(graph: _Graph) -> list[Shared]:
    """The library's inner functions go first, so that each function that the program calls has all
    its time when that is shared out."""
    shared = []
    for name in sorted(filter(is_library, graph.functions),
                       key=lambda name: not all(map(is_library, graph.callers[name]))):
        callers, seconds = graph.callers[name], graph.functions[name].self_seconds
        own = {caller: calls for caller, calls in callers.items() if not is_library(caller)}
        if len(own) > 1 and seconds > _LONG_CALL_SECONDS * sum(callers.values()):
            shared.append(Shared(name, seconds, own))
        if callers:
            graph.fold(name, callers)
    return shared


def _c_library(profile: Profile, is_static: bool) -> set[str]:
    """Its names look like a user's, but it was compiled without -pg and so has no counted calls.
    In a static program, every call of the user's code is counted, even one from a library."""
    names = {whole_function(each.name) for each in profile.functions}
    counted = {whole_function(each.name) for each in profile.functions if each.all_calls}
    return {name for name in names - counted
            if not is_main(name) and (is_static or is_in_c_library(name))}


def own_code(profile: Profile, lines: list[SourceLine], is_static: bool = False) -> OwnCode:
    graph = _Graph(profile)
    for line in lines:
        if line.inlined_into and line.inlined_into in graph.functions:
            graph.take_out(line.function, line.inlined_into, line.seconds)
    _fold_threads(graph)
    shared = _fold_libraries(graph)
    for name in list(graph.functions):
        if around := around_lambda(name):
            graph.fold_lambda(name, around)
    groups = graph.groups()
    _add_up_callees(graph, groups, _has_whole_graph(profile))
    depth: dict[str, int] = {}
    for group in groups:
        level = max((depth[caller] + 1 for caller, _, _ in graph.callers_of(group)), default=0)
        depth.update(dict.fromkeys(group, level))
    for function in graph.functions.values():
        function.self_seconds = round(function.self_seconds, 9)
    functions = sorted(graph.functions.values(),
                       key=lambda each: (-each.self_seconds, -each.all_calls, each.name))
    pairs = {(caller, name) for name in graph.functions for caller in graph.callers[name]}
    pairs |= {(name, name) for name in graph.functions if (name, name) in graph.direct}
    arcs = [Arc(*pair, graph.direct.get(pair, 0)) for pair in sorted(pairs)]
    library = {*filter(is_library, graph.functions), *_c_library(profile, is_static)}
    return OwnCode(replace(profile, functions=functions, arcs=arcs, total_seconds=profile.seconds),
                   {name: seconds for name, seconds in graph.charged.items()
                    if name in graph.functions and name not in library}, depth, shared, library)
