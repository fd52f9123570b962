"""Sizes a piece of work, and times it several times."""
from collections.abc import Callable

from ..model import Measurement

TIMED_RUNS = 3


def measure(job: Callable[[], float], runs: int = TIMED_RUNS, is_warm: bool = False) -> Measurement:
    """`job` does the work once and gives its seconds. Unless the same work has just been done, a
    first run warms the caches and is not counted."""
    if not is_warm:
        job()
    return Measurement([job() for _ in range(runs)])


def calibrate(seconds_for: Callable[[int], float], target: float, most: int,
              start: int = 1) -> tuple[int, float]:
    """An amount of work, up to `most`, that takes about `target` seconds, and the time it took."""
    count = min(start, most)
    while (seconds := seconds_for(count)) < 0.7 * target and count < most:
        count = min(most, max(count + 1, round(count * min(30, target / max(seconds, 1e-9)))))
    return count, seconds


def rounded_up(count: float) -> int:
    """To two leading digits, for a count that a reader will see in a command."""
    unit: int = 10 ** max(0, len(str(int(count))) - 2)
    return max(1, int(-(-count // unit)) * unit)
