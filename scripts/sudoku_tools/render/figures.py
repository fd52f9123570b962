"""Numbers as a reader wants them."""
import math

from ..model import Measurement
from .document import Number

NONE = Number("–", -1)


def rounded(value: float, digits: int = 3) -> str:
    """So many digits, or all those before the point."""
    decimals = max(0, digits - 1 - math.floor(math.log10(value))) if value > 0 else 0
    return f"{value:,.{decimals}f}"


def significant(value: float, digits: int) -> str:
    """So many digits, and then only zeros."""
    return rounded(float(f"{value:.{digits}g}"), digits)


def digits_for(error: float) -> int:
    """How many digits mean anything in a figure with this relative error."""
    return 3 if error < 0.01 else 2 if error < 0.25 else 1


def rate(value: float, error: float) -> Number:
    return Number(significant(value, max(2, digits_for(error))), value)


def count(value: float | None) -> Number:
    if value is None:
        return NONE
    return Number(f"{value:,.0f}" if value == int(value) else rounded(value), value)


def brief(count: float) -> str:
    """For a tick or a small cell: 12k, 1.5M."""
    for sign, size in (("T", 1e12), ("G", 1e9), ("M", 1e6), ("k", 1e3)):
        if count >= 0.9995 * size:
            return f"{count / size:.{1 if count < 9.95 * size else 0}f}".removesuffix(".0") + sign
    return f"{count:g}"


def duration(seconds: float | None, error: float = 0) -> Number:
    if seconds is None:
        return NONE
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)):
        if seconds >= size or seconds == 0:
            break
    return Number(f"{significant(seconds / size, digits_for(error))} {unit}", seconds)


def sampled(seconds: float | None) -> Number:
    """A time from gprof, which knows only hundredths."""
    return NONE if seconds is None else Number(f"{seconds:,.2f} s", seconds)


def percent(share: float, decimals: int = 1) -> Number:
    return Number(f"{100 * share:.{decimals}f}%", share)


def times(ratio: float | None) -> Number:
    """A ratio of two counts, which is exact."""
    return NONE if ratio is None else Number(f"{rounded(ratio)}×", ratio)


def ratio(value: float, error: float) -> Number:
    """A ratio of two measured times, with the digits that its relative `error` allows."""
    return Number(f"{significant(value, max(digits_for(error), 2 if value < 3 else 1))}×", value)


def ratio_of(slow: Measurement, fast: Measurement) -> Number:
    """How many times as long one takes as the other."""
    if slow is fast:
        return Number("1×", 1)
    return ratio(slow.per_puzzle.median / fast.per_puzzle.median,
                 math.hypot(slow.error, fast.error))


def spread(samples: list[float]) -> Number:
    if len(samples) == 1:
        return Number("one run", -1)
    least, most = min(samples), max(samples)
    return Number(f"{duration(least).text} to {duration(most).text}", most - least)
