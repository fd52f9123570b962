"""How a cost grows with a size: as a power of it, exponentially, or as neither."""
import enum
import math
from dataclasses import dataclass

_TOLERANCE = 0.25  # how far from the line lower-order terms and caches may put a point, as a log
# Over a short range an exponential looks like a power, but like a higher one than loops have.
STEEPEST_POWER, _GENTLEST_EXPONENTIAL = 6, 3
_LARGEST_ERROR = 0.5  # of an exponent


class Law(enum.Enum):
    POWER = enum.auto()
    EXPONENTIAL = enum.auto()
    NEITHER = enum.auto()
    TOO_FEW = enum.auto()  # sizes
    TOO_CLOSE = enum.auto()  # the sizes differ too little, for the noise in the costs
    TOO_SHORT = enum.auto()  # runs


@dataclass
class Cost:
    size: float
    cost: float
    error: float = 0  # relative; 0 for a count


@dataclass
class Fit:
    law: Law
    costs: list[Cost]  # those that were fitted, by size
    slope: float = 0  # log cost = intercept + slope × log size, or × size if exponential
    intercept: float = 0
    error: float = 0  # of the slope

    @property
    def exponent(self) -> float | None:
        return self.slope if self.law is Law.POWER else None

    @property
    def last_exponent(self) -> float:
        """The exponent that the two largest sizes alone would give."""
        one, other = self.costs[-2:]
        return math.log(other.cost / one.cost) / math.log(other.size / one.size)

    @property
    def is_n_log_n(self) -> bool:
        """On logarithmic scales, n log n has a slope of 1 + 1 ÷ ln n. Only counts are exact enough
        to tell that from 1."""
        middle = math.log(self.costs[0].size * self.costs[-1].size) / 2
        return not self.error and middle > 2 and 0.7 < (self.slope - 1) * middle < 1.4

    def _place(self, size: float) -> float:
        return size if self.law is Law.EXPONENTIAL else math.log(size)

    def at(self, size: float) -> float:
        return math.exp(self.intercept + self.slope * self._place(size))

    @property
    def miss(self) -> float:
        """The furthest that a cost lies from the line, beyond its error, as a log."""
        return max(abs(math.log(each.cost / self.at(each.size))) - each.error
                   for each in self.costs)


def _least_squares(law: Law, costs: list[Cost]) -> Fit:
    """The straight line nearest to the logarithms of the costs. Noisy costs weigh less."""
    is_exact = not any(each.error for each in costs)
    rows = [(each.size if law is Law.EXPONENTIAL else math.log(each.size), math.log(each.cost),
             1 if is_exact else each.error ** -2) for each in costs]
    total = sum(weight for _, _, weight in rows)
    mean_x = sum(x * weight for x, _, weight in rows) / total
    mean_y = sum(y * weight for _, y, weight in rows) / total
    spread = sum((x - mean_x) ** 2 * weight for x, _, weight in rows)
    slope = sum((x - mean_x) * (y - mean_y) * weight for x, y, weight in rows) / spread
    return Fit(law, costs, slope, mean_y - slope * mean_x, 0 if is_exact else spread ** -0.5)


def fit(costs: list[Cost]) -> Fit:
    """Sizes must differ. Only sizes and costs above 0 have a logarithm, and are fitted."""
    costs = sorted((each for each in costs if each.size > 0 and each.cost > 0),
                   key=lambda each: each.size)
    if len(costs) < 2:
        return Fit(Law.TOO_FEW, costs)
    power, exponential = (_least_squares(law, costs) for law in (Law.POWER, Law.EXPONENTIAL))
    is_steep = abs(power.slope) - 2 * power.error > STEEPEST_POWER
    is_power = not is_steep and power.miss <= _TOLERANCE
    if not is_steep and power.error > _LARGEST_ERROR:
        return Fit(Law.TOO_CLOSE, costs)
    # Two points fit any law. Where both laws fit, the exponential must fit much better.
    if (costs[2:] and exponential.miss <= _TOLERANCE
            and abs(power.last_exponent) > _GENTLEST_EXPONENTIAL
            and (not is_power or 0.01 < power.miss > 3 * exponential.miss)):
        return exponential
    return power if is_power else Fit(Law.NEITHER, costs)
