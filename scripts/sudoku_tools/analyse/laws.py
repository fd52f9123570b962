"""Which classes of growth, such as n log n, a set of costs allows."""
import enum
import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass, field

EXPONENTIAL = "exponential"
CLASSES: dict[str, Callable[[float], float]] = {
    "1": lambda n: 1, "log n": lambda n: math.log1p(n), "n": lambda n: n,
    "n log n": lambda n: n * math.log1p(n), "n^2": lambda n: n ** 2, "n^3": lambda n: n ** 3}
# How far lower-order terms may put a count from its class, and caches a time; as logarithms.
_COUNT_SLACK, _TIME_SLACK = 0.05, 0.12
_LEAST_BASE = 1.05  # any curve looks like 1.001ⁿ over a short range, but no algorithm costs that
_STEEPEST_POWER = 6  # loops do not nest deeper than this
_POWER_SLACK, _LARGEST_ERROR = 0.25, 0.5  # for a power with any exponent


class Trouble(enum.Enum):
    TOO_FEW = enum.auto()  # sizes
    TOO_SHORT = enum.auto()  # runs


@dataclass
class Cost:
    size: float
    cost: float
    error: float = 0  # relative; 0 for a count
    start_up: float = 0  # up to this much of it may not be the work's

    def range(self) -> tuple[float, float]:
        """The logarithms between which its class must pass."""
        slack = _TIME_SLACK + 2 * self.error if self.error else _COUNT_SLACK
        return (math.log(self.cost - self.start_up) - slack if self.cost > self.start_up
                else -math.inf, math.log(self.cost) + slack)


@dataclass
class Fit:
    costs: list[Cost]  # by size
    trouble: Trouble | None = None
    classes: list[str] = field(default_factory=list)  # those that cannot be ruled out
    since: float | None = None  # they fit only from this size on
    has_fixed_cost: bool = False  # some fit only on top of one, such as that of reading the input
    exponent: float | None = None  # of the nearest power, if the costs lie close to it

    @property
    def last_step(self) -> float:
        return self.costs[-1].cost / self.costs[-2].cost

    @property
    def is_between(self) -> bool:
        """Whether the nearest power is clearly not that of any class that fits."""
        first, last = self.costs[0].size, self.costs[-1].size
        return self.exponent is not None and not self.has_fixed_cost and all(
            abs(math.log(CLASSES[name](last) / CLASSES[name](first), last / first) - self.exponent)
            > _POWER_SLACK for name in self.classes if name in CLASSES)

    def curve(self, name: str) -> list[tuple[float, float]]:
        """A class, through the largest cost."""
        scale = self.costs[-1].cost / CLASSES[name](self.costs[-1].size)
        return [(each.size, scale * CLASSES[name](each.size)) for each in self.costs
                if each.size >= (self.since or 0) and each.cost > 2 * each.start_up]


def _classes(costs: list[Cost]) -> list[str]:
    """A class fits if some multiple of it passes through every cost's range."""
    rows = [(each.size, *each.range()) for each in costs]
    found = [name for name, law in CLASSES.items()
             if max(low - math.log(law(size)) for size, low, _ in rows)
             <= min(high - math.log(law(size)) for size, _, high in rows)]
    # An exponential's logarithm is a straight line, and each pair of ranges limits its slope.
    slopes = [((low - top) / (size - first), (high - bottom) / (size - first))
              for (first, bottom, top), (size, low, high) in itertools.combinations(rows, 2)]
    least = max(math.log(_LEAST_BASE), *(low for low, _ in slopes))
    return found + [EXPONENTIAL] * ("1" not in found and least <= min(high for _, high in slopes))


def _miss(costs: list[Cost], name: str, fixed: float) -> float:
    """How far, as a logarithm, the costs are from a class that is added to a fixed cost."""
    law, last = CLASSES[name], costs[-1]
    misses = [math.log(each.cost / (fixed + (last.cost - fixed) * law(each.size) / law(last.size)))
              for each in costs]
    return (max(misses) - min(misses)) / 2


def _above_a_fixed_cost(costs: list[Cost]) -> list[str]:
    """Nearly any class fits a few sizes, given a fixed cost to choose. So these count only if they
    fit clearly better than any class does by itself; or if times rise without even doubling, since
    most of each may then be fixed."""
    fixed = [min(each.cost for each in costs) * (1 - 0.9 ** step) for step in range(40)]
    misses = {name: min(_miss(costs, name, each) for each in fixed) for name in CLASSES}
    best, noise = min(misses.values()), max(_COUNT_SLACK, *(each.error for each in costs))
    is_better = best <= noise and best + noise <= min(_miss(costs, name, 0) for name in CLASSES)
    first, last = costs[0], costs[-1]
    is_slight = (first.error and last.size > 2 * first.size
                 and 1 + _TIME_SLACK + noise < last.cost / first.cost < 2)
    fits = [name for name, miss in misses.items() if miss <= best + noise]
    return fits if is_better or is_slight else []


def _power(costs: list[Cost]) -> tuple[float, float, float]:
    """The slope of the straight line that is nearest on logarithmic scales, that slope's error, and
    the furthest that a cost lies from the line beyond its own error. Noisy costs weigh less."""
    errors = [each.error + each.start_up / each.cost for each in costs]
    rows = [(math.log(each.size), math.log(each.cost), error ** -2 if all(errors) else 1)
            for each, error in zip(costs, errors)]
    total = sum(weight for _, _, weight in rows)
    mean_x = sum(x * weight for x, _, weight in rows) / total
    mean_y = sum(y * weight for _, y, weight in rows) / total
    spread = sum((x - mean_x) ** 2 * weight for x, _, weight in rows)
    slope = sum((x - mean_x) * (y - mean_y) * weight for x, y, weight in rows) / spread
    return slope, spread ** -0.5 if all(errors) else 0, max(
        abs(y - mean_y - slope * (x - mean_x)) - error for (x, y, _), error in zip(rows, errors))


def fit(costs: list[Cost]) -> Fit:
    """Sizes must differ. Only sizes and costs above 0 have a logarithm, and are fitted."""
    costs = sorted((each for each in costs if each.size > 0 and each.cost > 0),
                   key=lambda each: each.size)
    clear = [each for each in costs if each.cost > 1.5 * each.start_up]
    if len(clear) < 2:
        return Fit(costs, Trouble.TOO_SHORT if costs[1:] else Trouble.TOO_FEW)
    found = Fit(costs)
    for start in range(max(1, len(costs) - 2)):  # a class is about large sizes
        if classes := _classes(costs[start:]):
            found.classes, found.since = classes, costs[start].size if start else None
            break
    long = [each for each in costs if each.cost > 20 * each.start_up]
    if found.classes != [EXPONENTIAL] and long[2:] and (more := _above_a_fixed_cost(long)):
        # A class that needed the smallest sizes left out was only making up for that cost.
        plain = [] if found.since else found.classes
        found.classes = [name for name in (*CLASSES, EXPONENTIAL) if name in (*more, *plain)]
        found.since, found.has_fixed_cost = None, True
    slope, error, miss = _power(clear)
    # A search's luck can keep its costs far from any smooth curve, but not make them this steep.
    if not found.classes and _power(clear[-max(2, len(clear) // 2):])[0] > _STEEPEST_POWER:
        found.classes = [EXPONENTIAL]
    if (found.classes != [EXPONENTIAL] and miss <= _POWER_SLACK and error <= _LARGEST_ERROR
            and abs(slope) <= _STEEPEST_POWER):
        found.exponent = slope
    return found
