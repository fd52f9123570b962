"""How many cores we have, and how much of them other programs take while we measure."""
import contextlib
import math
import os
import time
from pathlib import Path

_SHORTEST_SECONDS = 0.5  # the kernel counts in hundredths


def available_cores(root: Path = Path("/")) -> int:
    """As src/core/cores.cpp counts them: the quota of our control group holds, as does that of any
    group above it."""
    cores, groups = len(os.sched_getaffinity(0)), root / "proc/self/cgroup"
    for line in groups.read_text().splitlines() if groups.exists() else []:
        _, controllers, group = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        top, files = (("sys/fs/cgroup/cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"])
                      if controllers else ("sys/fs/cgroup", ["cpu.max"]))
        for folder in (Path(group), *Path(group).parents):
            with contextlib.suppress(OSError, ValueError):  # no quota is "max", or -1
                quota, period = (int(word) for name in files for word in
                                 Path(root, f"{top}/{folder}", name).read_text().split())
                cores = min(cores, math.ceil(quota / period)) if quota > 0 else cores
    return cores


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
