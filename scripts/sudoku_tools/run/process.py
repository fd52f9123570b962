"""Runs a program under a time limit, and times it."""
import contextlib
import os
import resource
import shlex
import signal
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

from ..console import Failure

_GRACE_SECONDS = 3  # for a program to write its profile once it is asked to stop
_SETTINGS = ("OMP_", "GOMP_", "KMP_", "GLIBC_TUNABLES")  # variables that change how a run goes


def shell_word(word: str) -> str:
    """A page cannot show a tab, a line break or a byte that is not text, so those are escaped."""
    if word.isprintable():
        return shlex.quote(word)
    escaped = (sign if sign.isprintable() and sign not in "\\'"
               else "".join(f"\\{byte:03o}" for byte in os.fsencode(sign)) for sign in word)
    return f"$'{''.join(escaped)}'"


def shell_line(words: list[str]) -> str:
    return " ".join(map(shell_word, words))


@dataclass
class Command:
    """A program and its input."""
    program: Path
    name: str  # the program, as a reader would type it
    arguments: list[str] = field(default_factory=list)
    stdin: Path | None = None
    settings: dict[str, str] = field(default_factory=dict)  # added to its environment

    @property
    def words(self) -> list[str]:
        return [str(self.program.absolute()), *self.arguments]

    @property
    def given(self) -> str:
        """Its arguments and its input, as they follow its name in a shell."""
        stdin = ["<", shell_word(str(self.stdin))] if self.stdin else []
        return " ".join([*map(shell_word, self.arguments), *stdin])

    def shown(self) -> str:
        """As a line for a shell, with the settings that it inherits."""
        settings = [f"{name}={shell_word(value)}"
                    for name, value in sorted({**os.environ, **self.settings}.items())
                    if name.startswith(_SETTINGS)]
        return " ".join([*settings, shell_word(self.name), self.given]).rstrip(" ")


@dataclass
class Finished:
    pid: int
    code: int  # negative for a signal
    seconds: float
    user_seconds: float  # these two include the children that it waited for
    system_seconds: float
    waits: int
    preemptions: int
    errors: str
    timed_out: bool
    interrupted: bool

    def ending(self) -> str:
        """How it ended, with its last words."""
        how = (f"was killed by signal {-self.code} ({signal.strsignal(-self.code)})"
               if self.code < 0 else f"ended with exit code {self.code}")
        last = self.errors.strip().splitlines()[-1:]
        return how + (f", saying {last[0][:300]!r}" if last else "")

    def whole(self, name: str, codes: tuple[int, ...] = (0,)) -> float:
        """The seconds of a run that must have come to its end, with one of these exit codes."""
        if self.interrupted:
            raise KeyboardInterrupt
        if self.timed_out:
            raise Failure(f"{name} reached the time limit that --timeout sets")
        if self.code not in codes:
            raise Failure(f"{name} {self.ending()}")
        return self.seconds


def execute(command: list[str], output: Path | None, timeout: float | None = None,
            environment: dict[str, str] | None = None, detached: bool = True,
            stdin: Path | None = None) -> Finished:
    """A time limit or Ctrl-C sends SIGINT, then SIGKILL. A detached command has no input but
    `stdin`, and all its processes are stopped. Any other keeps the terminal, so that it can ask
    questions."""
    with tempfile.TemporaryFile() as errors, contextlib.ExitStack() as stack:
        stdout = stack.enter_context(output.open("wb")) if output else None
        no_input = subprocess.DEVNULL if detached else None
        source = stack.enter_context(stdin.open("rb")) if stdin else no_input
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        child = subprocess.Popen(
            command, stdin=source, stdout=stdout,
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
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    timed_out = timeout is not None and seconds >= timeout
    # A program that catches Ctrl-C may tidy up and then die of it, even before we hear of it.
    interrupted |= child.returncode == -signal.SIGINT and not timed_out
    return Finished(child.pid, child.returncode, seconds, after.ru_utime - before.ru_utime,
                    after.ru_stime - before.ru_stime, after.ru_nvcsw - before.ru_nvcsw,
                    after.ru_nivcsw - before.ru_nivcsw, said, timed_out, interrupted)
