"""How much of a run its samples stand for."""
import math
from dataclasses import dataclass

from ..model import Run, Usage

_ENOUGH = 0.7  # the share of a run that samples must cover to speak for it
_SHORTEST_SECONDS = 0.1  # a shorter run is mostly start-up
_CALLS_FOR_A_SAMPLE = 20_000_000  # so many calls cannot all fall between two samples
_LONGEST_TURN = 0.03  # seconds that a busy machine keeps a program from its core at a time
FULL_BIN = 65_536  # samples; one more, and a bin of gprof's histogram starts again from 0


@dataclass
class Coverage:
    usage: Usage
    needed: float  # the processor time of the program's own work
    unseen: float  # the part of that without samples, beyond what chance explains

    @property
    def is_low(self) -> bool:
        return (self.unseen > (1 - _ENOUGH) * self.needed
                and self.usage.wall_seconds >= _SHORTEST_SECONDS)

    @property
    def cores(self) -> float:
        return self.usage.cpu_seconds / self.usage.wall_seconds

    @property
    def is_parallel(self) -> bool:
        return self.cores >= 1.2 and self.usage.cpu_seconds >= _SHORTEST_SECONDS

    @property
    def idle_seconds(self) -> float:
        idle = self.usage.wall_seconds - self.usage.cpu_seconds
        return idle if idle >= max(_SHORTEST_SECONDS, 0.1 * self.usage.wall_seconds) else 0

    @property
    def was_busy(self) -> bool:
        """A program that waits gives its core up. On a busy machine the core is taken from it, and
        each time only for a short turn."""
        usage = self.usage
        return (usage.preemptions > usage.waits
                and 0 < self.idle_seconds <= usage.preemptions * _LONGEST_TURN)

    @property
    def waited(self) -> bool:
        return not self.was_busy and self.idle_seconds > (1 - _ENOUGH) * self.usage.wall_seconds


def lacks_timer(run: Run) -> bool:
    """Whether the program computed for long enough, and yet gprof got no sample. Without stacks,
    much time in the kernel rules it out: input and output can keep a program in the C library."""
    if run.profile.seconds or run.timer_works or not run.profile.functions:
        return False
    if stacks := run.stacks:
        in_program = sum(count for frames, count in stacks.rows()
                         if frames[-1] not in stacks.shared)
        return in_program * (stacks.sample_seconds or 0) >= 2 * _SHORTEST_SECONDS
    user, system = run.user_seconds or 0, run.system_seconds or 0
    return (run.profile.calls >= _CALLS_FOR_A_SAMPLE
            or user >= max(2 * _SHORTEST_SECONDS, 5 * system) and not run.other_processes)


def may_have_wrapped(run: Run) -> bool:
    """A bin that has wrapped takes its time out of gprof's total, but not out of the run's."""
    return (max(run.profile.seconds, run.user_seconds or 0)
            >= FULL_BIN * run.profile.sample_seconds and bool(run.profile.functions))


def _of(usage: Usage, needed: float, seconds: float, sample_seconds: float) -> Coverage:
    # n samples are uncertain by about √n, so a short run can lack a third of them by chance.
    return Coverage(usage, needed,
                    max(0, needed - seconds - 2 * math.sqrt(seconds * sample_seconds)))


def coverage(run: Run) -> Coverage | None:
    """None for a profile whose run nobody timed."""
    if stacks := run.stacks:
        if not stacks.usage or not stacks.sample_seconds:
            return None
        return _of(stacks.usage, stacks.usage.cpu_seconds - stacks.counting_seconds,
                   sum(stacks.samples.values()) * stacks.sample_seconds, stacks.sample_seconds)
    wall, user, system = run.profiled_seconds, run.user_seconds, run.system_seconds
    if not wall or user is None or system is None:
        return None
    # Counting calls has no samples either, and is no part of the program's work. It is all that
    # gprof leaves out of a static program's user time. Otherwise only a plain build can show it.
    needed = (run.profile.seconds + system if run.static and not run.other_processes
              else (user + system) * min(1, run.unprofiled.median / wall if run.unprofiled else 1))
    return _of(Usage(wall, user + system, run.waits, run.preemptions), needed, run.profile.seconds,
               run.profile.sample_seconds)
