"""Replaces a set of files so that a failure leaves the old ones whole."""
import contextlib
import errno
import fcntl
import os
import signal
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from ..console import Failure


def check_writable(folder: Path) -> None:
    """Fails now, rather than after minutes of measuring."""
    existing = next(path for path in [folder, *folder.absolute().parents] if path.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK | os.X_OK):
        raise Failure(f"cannot write into {folder}: {existing} is not a folder that you may "
                      "write to; give another with --out")


def replace_files(folder: Path, files: dict[Path, bytes],
                  old_files: Callable[[], Iterable[Path]] = tuple) -> None:
    """Writes everything aside, then renames it into place, and removes the other `old_files`."""
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:
        lock = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, lock)
        with contextlib.suppress(OSError):  # NFS cannot lock a folder
            fcntl.flock(lock, fcntl.LOCK_EX)
        aside = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=".new-", dir=folder)))
        for number, (path, content) in enumerate(files.items()):
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            (aside / str(number)).write_bytes(content)
        stale = set(old_files()) - set(files)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        for number, path in enumerate(files):
            (aside / str(number)).replace(path)
        for path in stale:
            path.unlink(missing_ok=True)
