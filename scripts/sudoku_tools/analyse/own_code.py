"""Redraws a profile in terms of the functions that the program's author wrote."""
from dataclasses import dataclass, replace

from ..model import Arc, Profile, SourceLine
from ..names import (around_lambda, is_in_c_library, is_library, is_main, mentions_lambda_of,
                     qualified, whole_function)
from .graph import Graph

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


def _add_up_callees(graph: Graph, groups: list[list[str]], is_whole: bool) -> None:
    """Works out each function's time with its callees afresh, because gprof's own totals miss the
    work of threads, and leave one member of a cycle out of another's. A call graph that is cut
    short lacks some callees, so there gprof's total is kept if it is the larger."""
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


def _fold_threads(graph: Graph) -> None:
    """An optimiser puts a thread's lambda inside a library template, which then has no caller in
    the program, but has the lambda in its name."""
    own = [name for name in graph.functions if not is_library(name)]
    for name in sorted(graph.functions.keys() - graph.reached_from(own)):
        homes = (home for home in ("main", *own) if mentions_lambda_of(name, home))
        if graph.functions[name].self_seconds and (home := next(homes, None)):
            graph.fold_into(name, home)


def _fold_libraries(graph: Graph) -> list[Shared]:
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


def _fold_lambda(graph: Graph, name: str, around: str) -> None:
    """A lambda goes to where it was written if it has no caller, as when a thread starts it,
    or if it only seems to have several: all lambdas behind a `std::function` of one type are
    called from the same place."""
    owners = {caller: calls for caller, calls in graph.callers[name].items()
              if not is_library(caller)}
    if len(owners) == 1 or any((caller, name) in graph.direct for caller in owners):
        graph.fold(name, owners)
    elif around in graph.functions:
        graph.fold_into(name, around)
    else:  # inside a lambda's name, a template lacks its return type
        graph.fold_into(name, next((each for each in graph.functions if each != name
                                    and qualified(each) == qualified(around)), around))


def _c_library(profile: Profile, is_static: bool) -> set[str]:
    """Its names look like a user's, but it was compiled without -pg and so has no counted calls.
    In a static program, every call of the user's code is counted, even one from a library."""
    names = {whole_function(each.name) for each in profile.functions}
    counted = {whole_function(each.name) for each in profile.functions if each.all_calls}
    return {name for name in names - counted
            if not is_main(name) and (is_static or is_in_c_library(name))}


def own_code(profile: Profile, lines: list[SourceLine], is_static: bool = False) -> OwnCode:
    graph = Graph(profile)
    for line in lines:
        if line.inlined_into and line.inlined_into in graph.functions:
            graph.take_out(line.function, line.inlined_into, line.seconds)
    _fold_threads(graph)
    shared = _fold_libraries(graph)
    for name in list(graph.functions):
        if around := around_lambda(name):
            _fold_lambda(graph, name, around)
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
