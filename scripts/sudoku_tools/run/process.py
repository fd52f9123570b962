"""Runs a program under a time limit, and times it."""
import contextlib
import os
import resource
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_GRACE_SECONDS = 3  # for a program to write its profile once it is asked to stop


@dataclass
class Finished:
    pid: int
    code: int  # negative for a signal
    seconds: float
    cpu_seconds: float
    errors: str
    timed_out: bool
    interrupted: bool

    def ending(self) -> str:
        """How it ended, with its last words."""
        how = (f"was killed by signal {-self.code} ({signal.strsignal(-self.code)})"
               if self.code < 0 else f"ended with exit code {self.code}")
        last = self.errors.strip().splitlines()[-1:]
        return how + (f", saying {last[0][:300]!r}" if last else "")


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def execute(command: list[str], output: Path | None, timeout: float | None = None,
            environment: dict[str, str] | None = None, detached: bool = True) -> Finished:
    """A time limit or Ctrl-C sends SIGINT, then SIGKILL. A detached command has no input, and all
    its processes are stopped. Any other keeps the terminal, so that it can ask questions."""
    with tempfile.TemporaryFile() as errors, contextlib.ExitStack() as stack:
        stdout = stack.enter_context(output.open("wb")) if output else None
        cpu_before, start = _children_cpu_seconds(), time.perf_counter()
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL if detached else None, stdout=stdout,
            stderr=errors if detached else None, start_new_session=detached,
            env={**os.environ, **environment} if environment else None)

        def send(number: int) -> None:
            with contextlib.suppress(ProcessLookupError):
                if child.returncode is None:
                    (os.killpg if detached else os.kill)(child.pid, number)

        def send_after(seconds: float, number: int) -> None:
            # Popen.wait with a limit polls, which would blur the timing.
            timer = threading.Timer(seconds, send, [number])
            timer.start()
            stack.callback(timer.cancel)

        stack.callback(child.wait)
        stack.callback(send, signal.SIGKILL)
        if timeout is not None:
            send_after(timeout, signal.SIGINT)
            send_after(timeout + _GRACE_SECONDS, signal.SIGKILL)
        interrupted = False
        try:
            child.wait()
        except KeyboardInterrupt:
            interrupted = True
            send(signal.SIGINT)
            send_after(_GRACE_SECONDS, signal.SIGKILL)
            child.wait()
        seconds = time.perf_counter() - start
        errors.seek(0)
        said = errors.read().decode(errors="replace")
    return Finished(child.pid, child.returncode, seconds, _children_cpu_seconds() - cpu_before,
                    said, timeout is not None and seconds >= timeout, interrupted)


def calibrate(seconds_for: Callable[[int], float], target: float, most: int,
              start: int = 1) -> tuple[int, float]:
    """An amount of work, up to `most`, that takes about `target` seconds, and the time it took."""
    count = min(start, most)
    while (seconds := seconds_for(count)) < 0.7 * target and count < most:
        count = min(most, max(count + 1, round(count * min(30, target / max(seconds, 1e-9)))))
    return count, seconds


def rounded_up(count: float) -> int:
    """To two leading digits, for a count that a reader will see in a command."""
    unit: int = 10 ** max(0, len(str(int(count))) - 2)
    return max(1, int(-(-count // unit)) * unit)
