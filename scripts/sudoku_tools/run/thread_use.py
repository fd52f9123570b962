"""Sums up what each thread did, from its samples."""
import bisect
import re
from collections import Counter
from typing import NamedTuple

from ..model import ThreadUse
from ..stacks import BODY, THREAD, UNNAMED, Frame
from .sample_log import Sample

OPENMP = re.compile(r".*/lib(gomp|i?omp5?)[-.][^/]*$")
_LOCK = re.compile(r"(pthread_(mutex|rwlock|spin)|mtx)_\w*lock|omp_(un)?set_lock"
                   r"|(GOMP|__kmpc(_end)?)_critical")
_RELEASE = re.compile(r"unlock|unset|_end")
_Path = tuple[tuple[str, int], ...]  # the program's own functions on a stack, with their lines


class _Work(NamedTuple):
    function: str
    path: _Path
    process: int
    thread: int
    time: float
    is_started: bool  # in a thread or a process that the program itself started
    is_openmp: bool


def _library_below(frames: tuple[Frame, ...]) -> list[Frame]:
    own = [index for index, frame in enumerate(frames) if frame.is_own]
    return list(frames[own[-1] + 1 if own else 0:])


def _function(frames: tuple[Frame, ...]) -> str | None:
    return next((frame.function for frame in reversed(frames)
                 if frame.is_own and frame.function not in UNNAMED), None)


def _span(ends: list[float], length: float) -> float:
    """The time that stretches of this length cover together."""
    ends = sorted(ends)
    return sum(min(length, end - before) for before, end in zip([0.0, *ends], ends))


def _beside_threads(work: list[_Work], seconds: float) -> set[_Path]:
    """The first thread may take a share of the work by a plain call. It is known by running while
    the threads or processes that it started do."""
    others = sorted(each.time for each in work if each.is_started)
    paths = Counter(each.path for each in work if not each.is_started)
    beside = Counter(each.path for each in work if not each.is_started
                     and bisect.bisect(others, each.time - seconds / 2)
                     < bisect.bisect(others, each.time + seconds / 2))
    return {path for path, count in beside.items() if count >= max(3, paths[path] / 20)}


def thread_use(samples: list[tuple[Sample, tuple[Frame, ...]]], seconds: float) -> ThreadUse:
    """Each sample has its tidy stack, and stands for `seconds`. A thread that spins in OpenMP's
    library or in a lock does no work."""
    locked: Counter[str] = Counter()  # in samples
    work: list[_Work] = []
    for sample, frames in samples:
        below, name = _library_below(frames), _function(frames)
        lock = next((frame.function for frame in below if _LOCK.match(frame.function)), None)
        if name and sample.lock_wait:
            locked[name] += round(sample.lock_wait / seconds)
        elif name and lock:  # the time to take one is in the waits already
            locked[name] += bool(_RELEASE.search(lock))
        elif name and not any(OPENMP.match(frame.module) for frame in below):
            names = {frame.function for frame in frames}
            is_child = bool(work) and sample.process != work[0].process
            work.append(_Work(name, tuple((frame.function, frame.line) for frame in frames
                                          if frame.is_own), sample.process, sample.thread,
                              sample.wall_time, THREAD in names or is_child, BODY in names))
    beside = _beside_threads(work, seconds)
    parallel = [each for each in work if each.is_started or each.is_openmp or each.path in beside]
    threads = Counter({sample.thread: 0 for sample, _ in samples if sample.starter})
    threads.update(each.thread for each in parallel)
    in_all, in_parallel = (Counter(each.function for each in part) for part in (work, parallel))

    def in_seconds(counts: Counter[str]) -> dict[str, float]:
        return {name: round(count * seconds, 6) for name, count in (+counts).most_common()}

    return ThreadUse([round(count * seconds, 6) for _, count in threads.most_common()],
                     in_seconds(in_all - in_parallel), in_seconds(in_parallel),
                     round(_span([each.time for each in parallel], seconds), 6), in_seconds(locked))
