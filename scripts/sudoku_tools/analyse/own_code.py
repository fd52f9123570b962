"""A profile in terms of the functions that the program's author wrote, whatever measured it."""
import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..model import Function, Profile, Run
from ..names import qualified, whole_function

SEVERAL_LIBRARIES = "library code"  # where gprof cannot tell which library function was called
_Parts = dict[str, dict[str, float]]


def _parts() -> _Parts:
    return defaultdict(lambda: defaultdict(float))


@dataclass
class Node:
    """A function, as it is reached by one chain of callers."""
    name: str
    seconds: float = 0  # with its callees
    at_most: float = 0  # gprof cannot tell how much of a callee is ours if others call it too
    children: "dict[str, Node]" = field(default_factory=dict)
    is_recursive: bool = False
    is_thread: bool = False  # its caller started a thread to run it


@dataclass
class OwnCode:
    """In `profile`, a function's self time includes the library code and the lambdas that it calls.
    Library code whose caller is unknown keeps its row. A count that would be false is None."""
    profile: Profile
    library: set[str]  # the rows that the author did not write
    root: Node  # has no name; its children are main, and whatever else has no known caller
    unplaced: float = 0  # seconds that could belong anywhere in the largest of those
    # For each function, the seconds of its self time by the library code that took them.
    spent_in: _Parts = field(default_factory=_parts)
    callbacks: _Parts = field(default_factory=_parts)  # the part of those in the program's own


def function_keys(*sides: list[Function]) -> dict[str, str]:
    """A function stays itself when its parameters change, unless it is overloaded."""
    uses = [Counter(qualified(each.name) for each in side) for side in sides]
    return {each.name: each.name if any(count[key] > 1 for count in uses) else key
            for side in sides for each in side for key in [qualified(each.name)]}


def miscounted(run: Run) -> set[str]:
    """gprof counts no call that was inlined, nor one that ends before it reaches a `.part`."""
    parts = [each.name for each in run.profile.functions if ".part." in each.name and each.calls]
    inlined = [] if run.stacks else [line.function for line in run.lines if line.inlined_into]
    return set(map(qualified, [*run.miscounted, *inlined, *map(whole_function, parts)]))


def differ(one: float, other: float) -> bool:
    """Whether two counts of samples differ by more than chance: n is uncertain by about √n."""
    return abs(one - other) > 2 * math.sqrt(one + other)


def ranked(functions: list[Function]) -> list[Function]:
    return sorted(functions, key=lambda each: (-round(each.self_seconds, 9), -each.all_calls,
                                               -(each.total_seconds or 0), each.name))
