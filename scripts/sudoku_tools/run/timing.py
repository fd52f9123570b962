"""Sizes pieces of work, and times them. Sweeps, the ladder and the benchmark all come here."""
import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from ..console import Failure, say
from ..model import Measurement

TIMED_RUNS = 3
_QUIET_SECONDS = 2  # the least between two lines of progress, once every job has begun


@dataclass
class Job:
    times: Measurement  # filled in as the runs end, so that Ctrl-C loses none of them
    once: Callable[[], float]  # does the work, and gives its seconds
    warm_up: Callable[[], object] | None = None  # comes just before the first timed run
    failure: str = ""
    most_seconds: float = math.inf  # a further run must be likely to end within this, in all

    def runs_left(self, runs: int) -> int:
        samples = self.times.samples
        if self.failure or not samples:
            return 0 if self.failure else runs
        affordable = (self.most_seconds - sum(samples)) / self.times.median
        return int(max(0, min(runs - len(samples), affordable)))


def _estimate(jobs: list[Job], runs: int, latest: float) -> str:
    """A job that has not begun is taken to be like the latest."""
    going = [job for job in jobs if job.runs_left(runs)]
    seconds = sum(job.times.median * job.runs_left(runs) if job.times.samples
                  else latest * (runs + bool(job.warm_up)) for job in going)
    if seconds < 1:
        return ""
    return (f"; about {seconds:.0f} s left" if seconds < 100
            else f"; about {seconds / 60:.0f} min left") + (
        "" if all(job.times.samples for job in going) else ", if the rest are like the last")


def take_turns(jobs: list[Job], runs: int, keep_going: bool = False) -> None:
    """Times each job until it has `runs` samples. Each round starts with another job, so that a
    drift in the machine's speed falls on all alike. With `keep_going`, a failure ends only its own
    job."""
    latest = said_at = 0.0
    for step in range(runs * len(jobs)):
        turn = step // len(jobs)
        job = jobs[(turn + step) % len(jobs)]
        if not job.runs_left(runs):
            continue
        if not turn or time.monotonic() - said_at > _QUIET_SECONDS:
            say(f"[{step + 1}/{runs * len(jobs)}] timing {job.times.label}"
                + _estimate(jobs, runs, latest))
            said_at = time.monotonic()
        try:
            if job.warm_up and not turn:
                job.warm_up()
            latest = job.once()
            job.times.samples.append(latest)
        except Failure as failure:
            if not keep_going:
                raise
            job.failure = str(failure)
            say(f"{job.times.label}: {failure}")


def measure(label: str, once: Callable[[], float], runs: int = TIMED_RUNS,
            is_warm: bool = False, most_seconds: float = math.inf) -> Measurement:
    """One job alone. Unless the same work has just been done, a first run is not counted."""
    job = Job(Measurement([], label), once, None if is_warm else once, most_seconds=most_seconds)
    take_turns([job], runs)
    return job.times


def calibrate(seconds_for: Callable[[int], float], target: float, most: int,
              start: int = 1) -> tuple[int, float]:
    """An amount of work, up to `most`, that takes about `target` seconds, and the time it took.
    It has two leading digits, since a reader may see it in a command."""
    count = min(start, most)
    while (seconds := seconds_for(count)) < 0.7 * target and count < most:
        wanted = count * min(30, target / max(seconds, 1e-9))
        count = min(most, max(count + 1, round(float(f"{wanted:.2g}"))))
    return count, seconds
