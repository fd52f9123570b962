"""The program's own code, with its times from call stacks and its calls from gprof."""
from collections import Counter
from dataclasses import replace

from ..model import Arc, Function, Profile, Run, Stacks
from ..names import library_part
from ..stacks import THREAD, UNNAMED
from .from_gprof import from_gprof
from .own_code import Node, OwnCode, function_keys, ranked

_WORKING = 0.1  # a library with less of a call's time than this only passes the call on


def _callbacks(stacks: Stacks) -> set[tuple[str, ...]]:
    """The calls, as caller and library function, in which the library works between its calls back
    into the program. So qsort's comparator is a part of sorting, and a std::function's target is
    not a part of std::function."""
    library = set(stacks.library)
    whole: Counter[tuple[str, ...]] = Counter()
    inside: Counter[tuple[str, ...]] = Counter()
    for frames, count in stacks.rows():
        for at in (at for at in range(1, len(frames)) if frames[at] in library):
            whole[frames[at - 1], frames[at]] += count
            inside[frames[at - 1], frames[at]] += count * library.issuperset(frames[at:])
    return {call for call, count in whole.items() if inside[call] >= _WORKING * count}


def _add_to_tree(root: Node, frames: list[str], path: list[int], seconds: float) -> None:
    """A function that comes again is the same node, so the tree has no recursion in it."""
    nodes = [root]
    for before, at in zip([0, *path], path):
        names = [node.name for node in nodes]
        if frames[at] in names:
            del nodes[names.index(frames[at]) + 1:]
            nodes[-1].is_recursive = True
        else:
            nodes.append(nodes[-1].children.setdefault(frames[at], Node(frames[at])))
            nodes[-1].is_thread |= THREAD in frames[before:at]
    for node in nodes:
        node.seconds += seconds
        node.at_most = node.seconds


def _add_counts(code: OwnCode, functions: dict[str, Function], run: Run) -> list[Arc]:
    counted = from_gprof(run)
    rows = [each for each in counted.profile.functions if each.name not in counted.library]
    key = function_keys(rows, list(functions.values()))
    by_key = {key[name]: name for name in functions}
    names = {each.name: by_key.get(key[each.name], each.name) for each in rows}
    callbacks = {name for each in code.callbacks.values() for name in each} - functions.keys()
    for row in (each for each in rows if names[each.name] not in callbacks):
        name = names[row.name]
        functions[name] = replace(functions.get(name, Function(name, 0, 0)), calls=row.calls,
                                  recursive_calls=row.recursive_calls)
    return [Arc(names[arc.caller], names[arc.callee], arc.calls) for arc in counted.profile.arcs
            if {names.get(arc.caller), names.get(arc.callee)} <= functions.keys()]


def from_stacks(run: Run, stacks: Stacks) -> OwnCode:
    """Stacks of an unknown rate count a second for each sample."""
    code, step = OwnCode(Profile([]), set(), Node("")), stacks.sample_seconds or 1
    library, calling_back = set(stacks.library), _callbacks(stacks)
    functions: dict[str, Function] = {}
    pairs = set[tuple[str, str]]()
    for frames, count in stacks.rows():
        path = [at for at, name in enumerate(frames) if name not in library and name not in UNNAMED]
        if path[1:] and tuple(frames[path[-1] - 2:path[-1]]) in calling_back:
            callback = frames[path.pop()]
            code.callbacks[frames[path[-1]]][callback] += count * step
        if path:
            _add_to_tree(code.root, frames, path, count * step)
            # A library that only passes a call on to a lambda takes none of its time.
            entries = (at for at in range(path[-1] + 1, len(frames)) if frames[at] in library and (
                library.issuperset(frames[at:]) or tuple(frames[at - 1:at + 1]) in calling_back))
            if entry := next(entries, None):
                code.spent_in[frames[path[-1]]][library_part(frames[entry])] += count * step
        else:
            code.library.add(frames[-1])
        names = [frames[at] for at in path] or frames[-1:]
        pairs.update(zip(names, names[1:]))
        for name in set(names):
            function = functions.setdefault(name, Function(name, 0, 0))
            function.total_seconds = (function.total_seconds or 0) + count * step
        functions[names[-1]].self_seconds += count * step
    arcs = _add_counts(code, functions, run)
    counted = {arc.callee for arc in arcs if arc.calls}
    arcs += [Arc(*pair, 0) for pair in sorted(pairs - {(arc.caller, arc.callee) for arc in arcs})
             if pair[1] not in counted]
    code.profile = Profile(ranked(list(functions.values())), arcs, step,
                           step * sum(stacks.samples.values()))
    return code
