"""Why threads gain less than their number, from the stacks of each thread."""
import enum
from dataclasses import dataclass

from ..model import Sweep, ThreadUse, Usage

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
    function: str | None
    threads: int
    use: ThreadUse


def _uses(sweep: Sweep) -> dict[int, tuple[ThreadUse, Usage]]:
    return {int(point.value): (stacks.threads, stacks.usage) for point in sweep.in_order()
            if (stacks := point.run.stacks) and stacks.threads and stacks.usage
            and stacks.usage.cpu_seconds >= _SHORTEST_SECONDS}


def fixed_threads(sweep: Sweep) -> int | None:
    """The number of threads that worked, if it was the same whatever number was asked for."""
    counts = [max(1, len(use.threads)) for use, _ in _uses(sweep).values()]
    return counts[0] if counts[1:] and len(set(counts)) == 1 else None


def _work(use: ThreadUse) -> dict[str, float]:
    return {name: use.serial.get(name, 0) + use.parallel.get(name, 0)
            for name in {**use.serial, **use.parallel}}


def losses(sweep: Sweep) -> list[Loss]:
    """The large ones, in the run with the most threads that each had a core."""
    uses = _uses(sweep)
    threads = max((count for count in uses if 1 < count <= (sweep.cores or 0)), default=0)
    if not threads or fixed_threads(sweep):
        return []
    use, usage = uses[threads]
    serial, parallel, locked = (sum(each.values())
                                for each in (use.serial, use.parallel, use.locked))
    before = _work(uses[min(uses)][0])
    growth = {name: seconds - before.get(name, 0) for name, seconds in _work(use).items()}
    seconds: dict[Cause, tuple[float, dict[str, float]]] = {
        Cause.LOCK: (locked, use.locked), Cause.SERIAL: ((threads - 1) * serial, use.serial),
        Cause.UNEVEN: (threads * use.parallel_span - parallel - locked, use.parallel),
        Cause.SLOWER: (serial + parallel - sum(before.values()), growth),
        Cause.WAITING: (threads * (usage.wall_seconds - use.parallel_span - serial) - locked, {})}
    found = [Loss(cause, min(1, lost / threads / usage.wall_seconds),
                  max(names, key=names.__getitem__) if names else None, threads, use)
             for cause, (lost, names) in seconds.items()]
    return sorted((each for each in found
                   if each.share >= (_MUCH_SLOWER if each.cause is Cause.SLOWER else _MUCH)),
                  key=lambda each: -each.share)
