"""Gives every run the input that was piped to us once."""
import contextlib
import os
import select
import threading
from collections.abc import Iterator
from pathlib import Path

_CHUNK = 1 << 16


class PipedInput:
    """Standard input is copied to a file as the runs read it, and no further: the pipe may never
    end, or its writer may wait for the program's answers."""

    def __init__(self, copy: Path) -> None:
        self._copy, self._is_whole = copy, False
        copy.touch()

    @property
    def size(self) -> int:
        return self._copy.stat().st_size

    def _feed(self, pipe: int) -> None:
        """Writes what earlier runs read, and then what is new, until nobody reads `pipe`."""
        events = select.poll()
        events.register(0, select.POLLIN)
        events.register(pipe, 0)  # its reader's end is reported without being asked for
        with contextlib.suppress(OSError), open(pipe, "wb") as program, self._copy.open(
                "r+b") as copy:
            while True:
                if not (part := copy.read(_CHUNK)):
                    if pipe in dict(events.poll()):
                        return
                    if not (part := os.read(0, _CHUNK)):
                        self._is_whole = True
                        return
                    copy.write(part)
                    copy.flush()
                program.write(part)
                program.flush()

    @contextlib.contextmanager
    def opened(self) -> Iterator[int]:
        """A file descriptor for one run."""
        if self._is_whole:
            with self._copy.open("rb") as file:
                yield file.fileno()
            return
        reader, writer = os.pipe()
        feeder = threading.Thread(target=self._feed, args=[writer], daemon=True)
        feeder.start()
        try:
            yield reader
        finally:
            os.close(reader)
            feeder.join(1)  # a child that was left running may hold the pipe open
