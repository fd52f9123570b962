"""Finds and signals every process that a program has started."""
import contextlib
import ctypes
import os
import signal
import time
from collections import defaultdict
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


def _children() -> dict[int, list[int]]:
    """The living processes, by their parents."""
    children = defaultdict(list)
    for pid in filter(str.isdecimal, os.listdir("/proc")):
        with contextlib.suppress(OSError, ValueError):
            state, parent = Path("/proc", pid, "stat").read_bytes().rpartition(b")")[2].split()[:2]
            if state != b"Z":
                children[int(parent)].append(int(pid))
    return children


class Family:
    """The processes that we start from now on, and their descendants. A process group would not
    do: a program that keeps the terminal shares ours, and a child can leave its own."""

    def __init__(self) -> None:
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans become our children
        self._earlier = set(_children()[os.getpid()])

    def members(self) -> list[int]:
        children = _children()
        found = [pid for pid in children[os.getpid()] if pid not in self._earlier]
        for pid in found:
            found += children[pid]
        return found

    def send(self, number: int) -> bool:
        """Tells whether any process was left to receive the signal."""
        was_sent = False
        for pid in self.members():
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.kill(pid, number)
                was_sent = True
        return was_sent

    def end(self, grace_seconds: float = 0) -> None:
        """Kills those that have not ended by themselves in that time."""
        deadline = time.monotonic() + grace_seconds
        while self.send(0 if time.monotonic() < deadline else signal.SIGKILL):
            time.sleep(0.01)
