"""How much of a run gprof saw, and where the rest went."""
import enum
import math
from dataclasses import dataclass

from ..model import Run

_ENOUGH = 0.7  # the share of a run that samples must cover to speak for it
_SHORTEST_SECONDS = 0.1  # a shorter run is mostly start-up
_SECONDS_A_CALL = 10e-9  # about what counting a call costs
_CALLS_FOR_A_SAMPLE = 20_000_000  # so many calls cannot all fall between two samples
_LONGEST_TURN = 0.03  # seconds that a busy machine keeps a program from its core at a time


class Cause(enum.Enum):
    WAITING = enum.auto()
    BUSY = enum.auto()  # it was ready to run, but other programs had the cores
    KERNEL = enum.auto()
    PROCESSES = enum.auto()
    LIBRARIES = enum.auto()
    COUNTING = enum.auto()
    LIBRARIES_AND_COUNTING = enum.auto()  # only a run without -pg could tell them apart


COUNTING = (Cause.COUNTING, Cause.LIBRARIES_AND_COUNTING)


@dataclass
class Coverage:
    wall_seconds: float
    cpu_seconds: float
    share: float  # of the longer of the two, which with threads is the processors' time
    is_low: bool  # the samples cannot speak for the run
    missed_most: bool  # over half of the program's true work has no sample
    unseen: dict[Cause, float]  # the main causes and their seconds, largest first

    @property
    def cores(self) -> float:
        return self.cpu_seconds / self.wall_seconds

    @property
    def is_parallel(self) -> bool:
        return self.cores >= 1.2 and self.cpu_seconds >= _SHORTEST_SECONDS

    @property
    def hides_work(self) -> bool:
        """Whether gprof missed much that the program itself did. Call counting and a busy machine
        also keep time from gprof, but they only slow the run, and leave its shares as they are."""
        first = next((cause for cause in self.unseen if cause is not Cause.BUSY), None)
        return self.is_low and first not in COUNTING


def lacks_timer(run: Run) -> bool:
    """Whether the program computed for long enough, and yet got no sample. Reading and writing
    can keep a program in the C library throughout, so much time in the kernel rules it out."""
    user, system = run.user_seconds or 0, run.system_seconds or 0
    return not run.profile.seconds and not run.timer_works and (
        run.profile.calls >= _CALLS_FOR_A_SAMPLE
        or user >= max(2 * _SHORTEST_SECONDS, 5 * system) and not run.other_processes)


def _unseen_in_user_mode(run: Run, seconds: float, wall: float) -> dict[Cause, float]:
    """Explains `seconds`, the user time that has no samples. It was spent outside the program's
    own code: in counting calls, in shared libraries or in other processes. Counting is estimated
    from the number of calls, and a static program has no shared libraries."""
    if lacks_timer(run):
        return {}
    counting = run.profile.calls * _SECONDS_A_CALL
    if counting < 0.2 * seconds:
        if run.other_processes:
            return {Cause.PROCESSES: seconds}
        return {} if run.static else {Cause.LIBRARIES: seconds}
    if run.static:
        return {Cause.COUNTING: seconds}
    # The two builds can differ by less than counting costs, as the processor overlaps some of it.
    if run.unprofiled and run.unprofiled.median < wall and counting < seconds:
        counting = min(seconds, wall - run.unprofiled.median)
        return {Cause.COUNTING: counting, Cause.LIBRARIES: seconds - counting}
    return {Cause.LIBRARIES_AND_COUNTING: seconds}


def _off_the_processor(run: Run, seconds: float) -> Cause:
    """A program that waits gives its core up. On a busy machine the core is taken from it, and each
    time only for a short turn."""
    is_busy = run.preemptions > run.waits and seconds <= run.preemptions * _LONGEST_TURN
    return Cause.BUSY if is_busy else Cause.WAITING


def coverage(run: Run) -> Coverage | None:
    """None for a profile whose run nobody timed."""
    wall, user, system = run.profiled_seconds, run.user_seconds, run.system_seconds
    if not wall or user is None or system is None:
        return None
    sampled, whole = run.profile.seconds, max(wall, user + system)
    idle = max(0, wall - user - system)
    unseen = {_off_the_processor(run, idle): idle, Cause.KERNEL: system,
              **_unseen_in_user_mode(run, max(0, user - sampled), wall)}
    causes = sorted(unseen.items(), key=lambda cause: -cause[1])
    # The samples are set against the time that the program really needs. So the time lost to a
    # busy machine is taken off, and so is the cost of -pg where a run without it shows that.
    real = whole - unseen.get(Cause.BUSY, 0)
    real *= min(1, run.unprofiled.median / wall) if run.unprofiled else 1
    # n samples are uncertain by about √n, so a short run can lack a third of them by chance.
    at_most = sampled + 2 * math.sqrt(sampled * run.profile.sample_seconds)
    return Coverage(wall, user + system, min(1, sampled / whole),
                    at_most < _ENOUGH * real and wall >= _SHORTEST_SECONDS, at_most < real / 2,
                    {cause: seconds for cause, seconds in causes if seconds >= 0.1 * whole})
