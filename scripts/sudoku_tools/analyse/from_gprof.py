"""The program's own code, as far as gprof measured it.

gprof knows each function's self time and who called it, but not which of those calls took the time.
So time moves to a caller only where there is just one that it can belong to."""
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ..model import Arc, Function, Profile, Run
from ..names import (around_lambda, is_in_c_library, is_library, is_main, is_parallel_body,
                     is_profiler, is_start_up, library_part, qualified, whole_function)
from .own_code import SEVERAL_LIBRARIES, Node, OwnCode, miscounted, ranked

_MUCH = 0.1
_Graph = dict[str, set[str]]


def _reach(graph: _Graph, starts: set[str], through: set[str] | None = None) -> set[str]:
    """All that `starts` lead to. If `through` is given, only by way of those functions."""
    reached, pending = set[str](), list(starts)
    while pending:
        new = graph[pending.pop()] - reached
        reached |= new
        pending += new if through is None else new & through
    return reached


def _graph(pairs: Iterable[tuple[str, str]]) -> _Graph:
    graph: _Graph = defaultdict(set)
    for start, end in pairs:
        graph[start].add(end)
    return graph


def _merged(run: Run) -> tuple[dict[str, Function], Counter[tuple[str, str]]]:
    """Clones and OpenMP bodies join the function that they were made from, and an inlined function
    gets its time back."""
    functions: dict[str, Function] = {}
    for part in run.profile.functions:
        name = whole_function(part.name)
        whole = functions.setdefault(name, Function(name, 0))
        whole.self_seconds += part.self_seconds
        if part.calls is not None and not is_parallel_body(part.name):
            whole.calls = (whole.calls or 0) + part.calls
            whole.recursive_calls += part.recursive_calls
    arcs: Counter[tuple[str, str]] = Counter()
    for arc in run.profile.arcs:
        caller, callee = whole_function(arc.caller), whole_function(arc.callee)
        if {caller, callee} <= functions.keys() and (caller != callee or arc.caller == arc.callee):
            arcs[caller, callee] += arc.calls
    for line in [] if run.stacks else run.lines:
        if host := functions.get(line.inlined_into or ""):
            seconds = min(line.seconds, host.self_seconds)
            host.self_seconds -= seconds
            functions.setdefault(line.function, Function(line.function, 0)).self_seconds += seconds
            arcs[host.name, line.function] += 0
    false = miscounted(run)
    for function in (each for each in functions.values() if qualified(each.name) in false):
        function.calls, function.recursive_calls = None, 0
        for pair in (pair for pair in arcs if pair[1] == function.name):
            arcs[pair] = 0
    return functions, arcs


def _library(run: Run) -> set[str]:
    """The C library's names look like a user's, but it was compiled without -pg and so has no
    counted calls. In a static program, every call of the user's code is counted. On BSD, where the
    profiler has rows of its own, the C library's calls are counted too."""
    rows = run.profile.functions
    counted = {whole_function(each.name) for each in rows if each.all_calls}
    counts_all = any(is_profiler(each.name) and each.self_seconds for each in rows)
    return {name for name in {whole_function(each.name) for each in rows} if not is_main(name) and (
        is_library(name) or is_in_c_library(name) and (counts_all or name not in counted)
        or run.static and name not in counted)}


def _owners(functions: dict[str, Function], callers: _Graph, library: set[str]) -> dict[str, str]:
    """For library code and lambdas, the one function of the program's own that leads to each. A
    lambda that has none, as when a thread starts it, stays where it was written."""
    helpers = {name for name in functions if name in library or around_lambda(name)}
    written_in = {qualified(name): name for name in functions if name not in helpers}
    owners: dict[str, str] = {}
    for name in sorted(helpers, key=lambda name: name in library):
        above = _reach(callers, {name}, library if name in library else helpers)
        own = ({owners.get(each, each) for each in above - library} if name in library
               else above - helpers)
        if (around := around_lambda(name)) and not own:
            owners[name] = written_in.get(qualified(around), around)
        elif len(own) == 1 and not is_start_up(name) and not is_profiler(name):
            owners[name] = min(own)
    return owners


def _dominators(callees: _Graph, roots: set[str]) -> dict[str, list[str]]:
    """For each function, those that every chain of calls to it passes, in order and itself last."""
    chains = {name: [name] for name in roots}
    pending = list(roots)
    while pending:
        caller = pending.pop()
        for name in callees[caller] - roots:
            chain = [each for each in chains.get(name, chains[caller])
                     if each in chains[caller] and each != name] + [name]
            if chain != chains.get(name):
                chains[name] = chain
                pending.append(name)
    return chains


def _tree(functions: dict[str, Function], callees: _Graph, library: set[str]) -> Node:
    """Also gives each function its time with callees, where that is beyond doubt."""
    callers = _graph((name, caller) for caller, names in callees.items() for name in names)
    roots = {name for name in functions if callers[name] <= {name} or is_main(name)}
    while lost := functions.keys() - roots - _reach(callees, roots):
        roots.add(min(lost))  # a cycle that the text shows no way into
    chains = _dominators(callees, roots)
    nodes, root = {name: Node(name) for name in functions}, Node("")
    for name, chain in chains.items():
        for each in chain:
            nodes[each].seconds += functions[name].self_seconds
    for name, node in nodes.items():
        below = _reach(callees, {name})
        node.at_most = sum(functions[each].self_seconds for each in below | {name})
        node.is_recursive = name in below
        above = {each for each in callers[name] if name not in chains[each]}
        if name not in library and above == set(chains[name][-2:-1]):
            (nodes[min(above)] if above else root).children[name] = node
        if any(callees.values()) and node.at_most - node.seconds <= 0.01 * node.at_most:
            functions[name].total_seconds = round(node.seconds, 9)
    return root


def from_gprof(run: Run) -> OwnCode:
    (functions, arcs), library = _merged(run), _library(run)
    callers = _graph((callee, caller) for caller, callee in arcs)
    code, owners = OwnCode(Profile([]), library, Node("")), _owners(functions, callers, library)
    for name, owner in owners.items():
        seconds = functions.pop(name).self_seconds
        functions.setdefault(owner, Function(owner, 0)).self_seconds += seconds
        if name in library and seconds:
            entries = [each for each in {name, *_reach(callers, {name}, library)} & library
                       if callers[each] - library]
            code.spent_in[owner][library_part(entries[0]) if len(entries) == 1
                                 else SEVERAL_LIBRARIES] += seconds
    links: Counter[tuple[str, str]] = Counter()  # one that passes through a helper counts 0 calls
    for (caller, callee), calls in arcs.items():
        if callee not in owners:
            links[owners.get(caller, caller), callee] += 0 if caller in owners else calls
    callees = _graph(links)
    code.root, code.library = _tree(functions, callees, library), library - owners.keys()
    code.profile = replace(run.profile, functions=ranked(list(functions.values())),
                           arcs=[Arc(*pair, calls) for pair, calls in sorted(links.items())],
                           total_seconds=run.profile.seconds)
    largest = max(code.root.children.values(), key=lambda each: each.seconds, default=Node(""))
    known = {largest.name, *_reach(callees, {largest.name})}
    code.unplaced = max(0, run.profile.seconds - sum(
        each.self_seconds for each in functions.values()
        if is_profiler(each.name) or each.name in known and not is_start_up(each.name)))
    if code.unplaced > _MUCH * run.profile.seconds:  # any function may have called that code
        for function in functions.values():
            function.total_seconds = None
    return code
