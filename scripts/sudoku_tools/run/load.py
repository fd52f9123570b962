"""How much of the machine other programs take while we measure."""
import os
import time
from pathlib import Path

_SHORTEST_SECONDS = 0.5  # the kernel counts in hundredths


def _available_seconds() -> float | None:
    """The time that our cores have been idle, or have worked for us and our children."""
    ours = {f"cpu{number}" for number in os.sched_getaffinity(0)}
    try:
        rows = map(str.split, Path("/proc/stat").read_text().splitlines())
    except OSError:
        return None
    ticks = sum(int(row[4]) + int(row[5]) for row in rows if row[0] in ours)  # idle and iowait
    return ticks / os.sysconf("SC_CLK_TCK") + sum(os.times()[:4]) if ticks else None


class LoadMeter:
    def __init__(self) -> None:
        self._start, self._before = time.monotonic(), _available_seconds()

    def free_cores(self) -> float | None:
        """The mean since the start, where the system tells."""
        seconds, after = time.monotonic() - self._start, _available_seconds()
        if seconds < _SHORTEST_SECONDS or after is None or self._before is None:
            return None
        return round((after - self._before) / seconds, 2)
