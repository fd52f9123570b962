"""Numbers as a reader wants them."""
import math

from .document import Number

NONE = Number("–", -1)


def rounded(value: float) -> str:
    """Three digits, or all those before the point."""
    decimals = max(0, 2 - math.floor(math.log10(value))) if value > 0 else 0
    return f"{value:,.{decimals}f}"


def rate(value: float) -> Number:
    return Number(rounded(value), value)


def count(value: float | None) -> Number:
    if value is None:
        return NONE
    return Number(f"{value:,.0f}" if value == int(value) else rounded(value), value)


def duration(seconds: float | None) -> Number:
    if seconds is None:
        return NONE
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)):
        if seconds >= size or seconds == 0:
            break
    return Number(f"{rounded(seconds / size)} {unit}", seconds)


def sampled(seconds: float | None) -> Number:
    """A time from gprof, which knows only hundredths."""
    return NONE if seconds is None else Number(f"{seconds:,.2f} s", seconds)


def percent(share: float) -> Number:
    return Number(f"{100 * share:.1f}%", share)


def times(ratio: float | None) -> Number:
    return NONE if ratio is None else Number(f"{rounded(ratio)}×", ratio)


def spread(samples: list[float]) -> Number:
    if len(samples) == 1:
        return Number("one run", -1)
    least, most = min(samples), max(samples)
    return Number(f"{duration(least).text} to {duration(most).text}", most - least)
