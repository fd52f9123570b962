"""Why threads gain less than their number, from the stacks of each thread."""
import enum
from collections import defaultdict
from dataclasses import dataclass

from ..model import Stacks, Sweep, ThreadUse, Usage
from ..stacks import BODY, THREAD, UNNAMED

_MUCH = 0.1  # of all the cores' time
_MUCH_SLOWER = 0.2  # the same work varies by a tenth from run to run
_SHORTEST_SECONDS = 0.08  # twenty samples


class Cause(enum.Enum):
    LOCK = enum.auto()
    SERIAL = enum.auto()
    UNEVEN = enum.auto()
    SLOWER = enum.auto()  # the same work takes more processor time
    WAITING = enum.auto()  # no thread works


@dataclass
class Loss:
    cause: Cause
    share: float  # of the time that the cores had
    function: str | None  # the one that the loss is in
    other: str | None  # for a lock, the busiest meanwhile; else, the caller that sets it to work
    threads: int
    use: ThreadUse


def _uses(sweep: Sweep) -> dict[int, tuple[ThreadUse, Usage, Stacks]]:
    return {int(point.value): (stacks.threads, stacks.usage, stacks) for point in sweep.in_order()
            if (stacks := point.run.stacks) and stacks.threads and stacks.usage
            and stacks.usage.cpu_seconds >= _SHORTEST_SECONDS}


def fixed_threads(sweep: Sweep) -> int | None:
    """The number of threads that worked, if it was the same whatever number was asked for."""
    counts = [max(1, len(use.threads)) for use, _, _ in _uses(sweep).values()]
    return counts[0] if counts[1:] and len(set(counts)) == 1 else None


def _work(use: ThreadUse) -> dict[str, float]:
    return {name: use.serial.get(name, 0) + use.parallel.get(name, 0)
            for name in {**use.serial, **use.parallel}}


def _largest(seconds: dict[str, float]) -> str | None:
    return max(seconds, key=seconds.__getitem__) if seconds else None


def _caller(stacks: Stacks, name: str | None, is_parallel: bool) -> str | None:
    """The function that starts the threads which run `name`; or that calls it outside them."""
    callers: dict[str, float] = defaultdict(float)
    for frames, count in (row for row in stacks.rows() if name in row[0]):
        starts = [at for at, each in enumerate(frames) if each in (BODY, THREAD)]
        above = [each for each in frames[:min(starts, default=frames.index(name or ""))]
                 if each not in stacks.library and each not in UNNAMED]
        if above and bool(starts) == is_parallel:
            callers[above[-1]] += count
    return _largest(callers)


def losses(sweep: Sweep) -> list[Loss]:
    """The large ones, in the run with the most threads that each had a core."""
    uses = _uses(sweep)
    threads = max((count for count in uses if 1 < count <= (sweep.cores or 0)), default=0)
    if not threads or fixed_threads(sweep):
        return []
    use, usage, stacks = uses[threads]
    serial, parallel, locked = (sum(each.values())
                                for each in (use.serial, use.parallel, use.locked))
    before = _work(uses[min(uses)][0])
    growth = {name: seconds - before.get(name, 0) for name, seconds in _work(use).items()}
    seconds: dict[Cause, tuple[float, dict[str, float]]] = {
        Cause.LOCK: (locked, use.locked), Cause.SERIAL: ((threads - 1) * serial, use.serial),
        Cause.UNEVEN: (threads * use.parallel_span - parallel - locked, use.parallel),
        Cause.SLOWER: (serial + parallel - sum(before.values()), growth),
        Cause.WAITING: (threads * (usage.wall_seconds - use.parallel_span - serial) - locked, {})}
    if sweep.lacked_cores(threads):  # by the clock, lacking a core looks like lacking work
        idle = threads * max(use.threads) - parallel if len(use.threads) == threads else 0
        seconds[Cause.UNEVEN] = idle, use.parallel
        del seconds[Cause.SLOWER], seconds[Cause.WAITING]
    found = []
    for cause, (lost, names) in seconds.items():
        name = _largest(names)
        other = (_largest(use.parallel) if cause is Cause.LOCK
                 else _caller(stacks, name, cause is not Cause.SERIAL))
        found.append(Loss(cause, min(1, lost / threads / usage.wall_seconds), name,
                          other if other != name else None, threads, use))
    return sorted((each for each in found
                   if each.share >= (_MUCH_SLOWER if each.cause is Cause.SLOWER else _MUCH)),
                  key=lambda each: -each.share)
