"""Reads what preload/sampler.c wrote."""
import bisect
import math
import re
import struct
import time
from pathlib import Path
from typing import NamedTuple

_HEAD = struct.Struct("=Q3q4I")
_CLOCK_MONOTONIC_COARSE = 6
_MAPPING = re.compile(r"(?m)^([0-9a-f]+)-([0-9a-f]+) (\S{4}) ([0-9a-f]+) \S+ \d+ +(\S.*)$")


class Place(NamedTuple):
    module: str
    offset: int  # from the start of the module in memory


class Sample(NamedTuple):
    stack: tuple[Place, ...]  # the outermost first, like the next
    starter: tuple[Place, ...]  # the stack that started this thread
    is_cut: bool  # it lacks its outer frames
    process: int
    thread: int
    wall_time: float
    processor_time: float
    lock_wait: float  # if above 0, this is no sample of processor time, but a wait of that length


class _Maps:
    """Where the modules lay in a process."""

    def __init__(self, path: Path) -> None:
        text = path.read_text("utf-8", "surrogateescape") if path.exists() else ""
        bases: dict[str, int] = {}
        self._code: dict[int, tuple[int, str, int]] = {}
        for start, end, rights, offset, module in _MAPPING.findall(text):
            if not int(offset, 16):
                bases[module] = int(start, 16)
            if "x" in rights and module in bases:
                self._code[int(start, 16)] = int(end, 16), module, bases[module]
        self._starts, self._places = sorted(self._code), dict[int, Place]()

    def place(self, address: int) -> Place:
        if address not in self._places:
            index = bisect.bisect(self._starts, address)
            end, module, base = self._code[self._starts[index - 1]] if index else (0, "", 0)
            self._places[address] = Place(module, address - base) if address < end else Place("", 0)
        return self._places[address]


def _logged(folder: Path) -> list[Sample]:
    data = (folder / "log").read_bytes() if (folder / "log").exists() else b""
    maps: dict[int, _Maps] = {}
    stacks: dict[tuple[int, bytes], tuple[tuple[Place, ...], tuple[Place, ...]]] = {}
    samples, at = [], 0
    while at + _HEAD.size <= len(data):
        image, wall, processor, wait, process, thread, is_cut, depth = _HEAD.unpack_from(data, at)
        at += _HEAD.size + 8 * depth
        if at > len(data):
            break
        if (key := (image, data[at - 8 * depth:at])) not in stacks:
            if image not in maps:
                maps[image] = _Maps(folder / f"maps-{image}")
            addresses = [*struct.unpack(f"={depth}Q", key[1]), 0]
            split = addresses.index(0)
            stacks[key] = (tuple(map(maps[image].place, reversed(addresses[:split]))),
                           tuple(map(maps[image].place, filter(None, reversed(addresses[split:])))))
        samples.append(Sample(*stacks[key], bool(is_cut), process, thread, wall / 1e9,
                              processor / 1e9, wait / 1e9))
    return samples


def sample_seconds() -> float:
    """The kernel's tick, which is also the step of its coarse clock."""
    return round(min(0.01, max(0.001, time.clock_getres(_CLOCK_MONOTONIC_COARSE))), 5)


def read_samples(folder: Path) -> list[Sample]:
    """One for each tick's worth of a thread's processor time. A thread can miss ticks, in a long
    system call or on a busy machine, so a logged sample counts for the time since the one before.
    A thread's first counts at least once, as it stands for the short threads that had none."""
    step, samples = sample_seconds(), []
    counted: dict[int, float] = {}  # each thread's processor time that has its samples
    for sample in _logged(folder):
        if sample.lock_wait:
            samples.append(sample)
            continue
        now = sample.processor_time
        before = counted.get(sample.thread, math.inf)
        if before > now + step:  # a new thread, if perhaps with an old number
            before = now - step * max(1, round(now / step))
        count = max(0, round((now - before) / step))
        counted[sample.thread] = before + count * step
        samples += (sample._replace(wall_time=sample.wall_time - step * back)
                    for back in reversed(range(count)))
    return samples
