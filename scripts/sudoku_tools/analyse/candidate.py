"""Finds the outermost loop that is worth splitting among cores.

The search goes down from main, through the calls that are not in a loop. Of the functions that it
reaches so, it takes the one with the most time in its own code and in its loops' calls. A callee is
in a loop if it has many more calls than its caller or, where calls were not counted, if the source
shows a loop around the call."""
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..model import Run, Site
from ..names import is_main
from .own_code import Node, OwnCode, differ

MANY_CALLS = 8  # for each call of the caller; fewer would not keep the cores evenly busy
_LONG_CALL_SECONDS = 100e-6  # waking threads takes microseconds, so a shorter call gains little
_SAMPLES_FOR_A_CALL = 5  # with fewer, the time for a call would be a guess
_LONGEST_CHAIN = 12
_MUCH = 0.15  # of the time in a function's loops


@dataclass
class Link:
    """A function on the chain from main. Its calls are those from the function above."""
    name: str
    share: float  # with its callees
    is_exact: bool  # or else the share is the least that it can be
    calls: int | None
    seconds_a_call: float | None


@dataclass
class Candidate:
    chain: list[Link]  # through the candidate, and on along its largest callees
    place: int  # of the candidate in the chain
    loop_seconds: float
    callee: Link | None  # if it takes most of the loop's time
    lines: list[int]  # of its main loops
    is_recursive: bool
    is_loop_known: bool  # or else neither counts nor source show where the loops are
    outer: str | None = None  # a function further out, whose loop only repeats a call
    inner: str | None = None  # the next function in that is worth splitting
    level: list[str] = field(default_factory=list)  # others, whose loops have as much time

    @property
    def name(self) -> str:
        return self.chain[self.place].name

    @property
    def share(self) -> float:
        return self.chain[self.place].share


def _largest(nodes: list[Node]) -> Node | None:
    return max(nodes, key=lambda node: (node.seconds, node.name)) if nodes else None


def _continued(path: list[Node]) -> list[Node]:
    """On along the largest callees, while each has a good part of its caller's time."""
    below = _largest(list(path[-1].children.values()))
    if below and below.seconds > path[-1].seconds / 3 and len(path) < _LONGEST_CHAIN:
        return _continued([*path, below])
    return path


class _Search:
    def __init__(self, run: Run, code: OwnCode, doubt: float) -> None:
        self._own, self._doubt, self._processes = code.profile, doubt, run.children + 1
        self._functions = {each.name: each for each in self._own.functions}
        self._arcs = {(arc.caller, arc.callee): arc.calls for arc in self._own.arcs}
        self._sites = run.stacks.sites if run.stacks else []
        self._has_seconds = not run.stacks or bool(run.stacks.sample_seconds)

    def _calls(self, node: Node) -> int | None:
        return 1 if is_main(node.name) else self._functions[node.name].calls

    def _site(self, parent: Node, callee: str | None) -> Site | None:
        return next((site for site in self._sites
                     if (site.function, site.callee) == (parent.name, callee)), None)

    def _is_in_loop(self, path: list[Node], child: Node) -> bool | None:
        """None if nothing tells. A helper that other functions call over and over counts too, since
        it is better split by the caller that needs it."""
        parent, calls = path[-1], self._calls(child)
        if child.is_thread or parent.is_recursive:
            return not child.is_thread
        if is_main(parent.name) or child.is_recursive:
            calls = self._arcs.get((parent.name, child.name)) or calls
        above = next(filter(None, map(self._calls, reversed(path))), 1)
        site = self._site(parent, child.name)
        if calls and (self._calls(parent) or not site or calls < MANY_CALLS * above):
            return calls >= MANY_CALLS * above * self._processes
        return bool(site.loops) if site else None

    def _outside_loops(self, path: list[Node]) -> list[Node]:
        """Where nothing tells, only main's callees are taken to be."""
        return [child for child in path[-1].children.values()
                if (is_in := self._is_in_loop(path, child)) is False
                or is_in is None and is_main(path[-1].name)]

    def _loops_below(self, path: list[Node]) -> Iterator[tuple[list[Node], float, float]]:
        """Each function that is reached without a loop, and the least and the most time that its
        own loops can have."""
        node, others = path[-1], self._outside_loops(path)
        yield (path, node.seconds - sum(each.at_most for each in others),
               node.at_most - sum(each.seconds for each in others))
        for child in others:
            yield from self._loops_below([*path, child])

    def descend(self, path: list[Node]) -> list[list[Node]]:
        """Down to each function whose loops hold the most, as far as the samples can tell. They are
        in the order of their names, so that every run gives the same first. There are none if time
        that gprof could not place might make the choice another."""
        (best, least, _), *rest = sorted(self._loops_below(path), key=lambda each: -each[1])
        if least + 1e-9 < max((most for _, _, most in rest), default=0) + self._doubt:
            return []
        step = self._own.sample_seconds
        level = [other for other, seconds, _ in rest
                 if seconds > least / 2 and not differ(least / step, seconds / step)]
        return sorted([best, *level], key=lambda each: each[-1].name)

    def _link(self, parent: Node | None, node: Node) -> Link:
        """An arc's calls cover every chain that leads to its caller, so they go with this node's
        time only if that is all the caller's."""
        function = self._functions[node.name]
        calls, seconds = self._calls(node), function.total_seconds
        arc = self._arcs.get((parent.name, node.name)) if parent else None
        if parent and arc and seconds is not None and (
                parent.seconds >= 0.99 * (self._functions[parent.name].total_seconds or 0)):
            calls, seconds = arc, node.seconds
        is_exact = node.at_most - node.seconds <= 0.02 * self._own.seconds
        if seconds is None and not self._own.arcs:  # a flat profile has only self time
            seconds = node.seconds
        samples = (seconds or 0) / self._own.sample_seconds
        is_timed = self._has_seconds and samples >= _SAMPLES_FOR_A_CALL
        return Link(node.name, self._own.share(node.seconds), is_exact, calls,
                    seconds / calls if seconds and calls and is_timed else None)

    def is_worth_splitting(self, path: list[Node]) -> bool:
        """Its calls are long; or, if that is not known, its time is in a loop."""
        node = path[-1]
        if seconds := self._link(path[-2] if path[1:] else None, node).seconds_a_call:
            return seconds >= _LONG_CALL_SECONDS
        sites = [site for site in self._sites if site.function == node.name]
        return bool(sites and sites[0].loops)

    def _busiest_callee(self, path: list[Node]) -> tuple[Node | None, float]:
        """The one with most of the time in the function's loops, if any; and that time."""
        node, others = path[-1], self._outside_loops(path)
        seconds = node.seconds - sum(each.seconds for each in others)
        callee = _largest([each for each in node.children.values()
                           if all(each is not other for other in others)])
        return callee if callee and callee.seconds > seconds / 2 else None, seconds

    def _lines(self, node: Node, callee: Node | None) -> list[int]:
        """Of each nest, the outermost loop that does not only repeat, or else the outermost."""
        samples: Counter[int] = Counter()
        for site in (site for site in self._sites if site.function == node.name):
            if site.loops and (not callee or site.callee == callee.name):
                samples[site.loops[site.repeats % len(site.loops)]] += site.samples
        return sorted(line for line, count in samples.items() if count >= _MUCH * samples.total())

    def candidate(self, paths: list[list[Node]]) -> Candidate:
        """From what `descend` gives."""
        path, node = paths[0], paths[0][-1]
        callee, seconds = self._busiest_callee(path)
        site = self._site(node, callee.name if callee else None)
        inner = self.descend([*path, callee]) if callee and not node.is_recursive else []
        inner = inner if inner and self.is_worth_splitting(inner[0]) else []
        # Calls that do not depend on the loop's counter can differ only by what the earlier ones
        # left behind, as time steps do. They cannot run side by side.
        if inner and site and site.loops and site.repeats == len(site.loops):
            found = self.candidate(inner)
            found.outer = node.name
            return found
        nodes = _continued([*path, *filter(None, [callee])])
        chain = list(map(self._link, [None, *nodes], nodes))
        link = chain[len(path)] if callee else None
        is_repeated = link and (link.calls or MANY_CALLS) >= MANY_CALLS
        is_known = not callee or self._is_in_loop(path, callee) is not None
        return Candidate(chain, len(path) - 1, seconds, link, self._lines(node, callee),
                         node.is_recursive, is_known,
                         inner=inner[0][-1].name if inner and is_repeated else None,
                         level=[each[-1].name for each in paths[1:]])


def find_candidate(run: Run, code: OwnCode, unseen: float) -> Candidate | None:
    """`unseen` are the seconds that have no samples."""
    search = _Search(run, code, code.unplaced + unseen)
    top = _largest(list(code.root.children.values()))
    paths = search.descend([top]) if top and top.seconds else []
    # A function whose callers are unknown may have been called from a loop.
    if not paths or not run.stacks and not paths[0][1:] and not is_main(paths[0][0].name) and (
            not search.is_worth_splitting(paths[0])):
        return None
    return search.candidate(paths)
