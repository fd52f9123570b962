"""A call graph that can be edited. To fold a function is to remove it, and to give its time and
its calls to other functions, so that the total stays the same."""
import graphlib
from collections import defaultdict

from ..model import Arc, Function, Profile
from ..names import is_parallel_body, whole_function


class Graph:
    def __init__(self, profile: Profile) -> None:
        self.functions: dict[str, Function] = {}
        self.charged: dict[str, float] = defaultdict(float)  # the seconds that folding gave
        # Calls by callee and then by caller. They become fractions as functions are folded.
        self.callers: dict[str, dict[str, float]] = defaultdict(dict)
        self.callees: dict[str, set[str]] = defaultdict(set)
        self.direct: dict[tuple[str, str], int] = defaultdict(int)  # calls before any folding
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
