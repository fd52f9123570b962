"""What a sweep over threads shows: speed-up, efficiency and the serial share."""
from dataclasses import dataclass

from ..model import Measurement, Sweep
from .comparison import Change, timed


@dataclass
class Gain:
    threads: int
    times: Measurement
    change: Change  # from the fewest threads
    speedup: float
    efficiency: float


@dataclass
class Scaling:
    gains: list[Gain]  # by threads; the first is what the others are set against
    serial_share: float | None  # the s of Amdahl's law: below 0 if the gain beats the ideal
    serial_error: float

    def amdahl(self, threads: float) -> float:
        """The speed-up that the serial share allows."""
        share = min(1, max(0, self.serial_share or 0))
        return (share + (1 - share) / self.gains[0].threads) / (share + (1 - share) / threads)


def _serial_share(base: Gain, others: list[Gain]) -> tuple[float | None, float]:
    """If a part g of the first run is serial, then k times as many threads take g + (1 − g) ÷ k
    of its time. g is fitted by least squares, and then restated as a part of a one-thread run."""
    if not others:
        return None, 0
    rows = [(1 - base.threads / gain.threads, gain) for gain in others]
    weight = sum(x * x for x, _ in rows)
    part = sum(x * (1 / gain.speedup - 1 + x) for x, gain in rows) / weight
    error = sum(x * gain.change.error / gain.speedup for x, gain in rows) / weight
    return (part / (part + (1 - part) * base.threads) if part < 1 else part), error


def scaling(sweep: Sweep) -> Scaling:
    measured = [(int(point.value), times) for point in sweep.in_order()
                if (times := point.run.times)]
    gains = [Gain(threads, times, Change(timed(base), timed(times)), base.median / times.median,
                  base.median / times.median * fewest / threads)
             for fewest, base in measured[:1] for threads, times in measured]
    # Threads that have no core of their own say nothing about the program.
    fitted = [gain for gain in gains[1:] if gain.threads <= (sweep.cores or 0)]
    return Scaling(gains, *(_serial_share(gains[0], fitted) if gains else (None, 0)))
