"""An output folder, in which we change only what is ours.

A file is ours if we wrote it and it has not changed since. The folder's record, a hidden file,
holds a digest of each. They are listed by product, since a page in wiki markup and its twin in
Markdown can share a folder and its pictures."""
import contextlib
import fcntl
import hashlib
import json
import os
import signal
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .console import Failure

RECORD = ".sudoku-digests.json"
_RELEASED = "released"
_Record = dict[str, dict[str, str]]  # by product, then by name


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _digest_of(path: Path) -> str | None:
    """None for what we cannot have written: a link, a folder or a device."""
    if path.is_symlink() or not path.is_file():
        return None
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while part := file.read(1 << 20):
            digest.update(part)
    return digest.hexdigest()


class Folder:
    def __init__(self, path: Path, product: str, inputs: Iterable[Path] = (),
                 released: Iterable[str] = ()) -> None:
        """`inputs` are never replaced or removed. `released` names the files of a release that
        kept no digests: in a folder without a record they may be replaced, but not removed."""
        self.path, self._product = path, product
        self._inputs = [each for each in inputs if os.path.exists(each)]
        self._released = set() if os.path.lexists(path / RECORD) else set(released)

    def _taken(self, name: str, cause: str) -> Failure:
        return Failure(f"{os.path.normpath(self.path / name)} is in the way: {cause}. Move it, or "
                       "give another folder with --out")

    def _record(self) -> _Record:
        if not os.path.lexists(self.path / RECORD):
            return {}
        try:
            return {product: dict(digests.items()) for product, digests
                    in json.loads((self.path / RECORD).read_bytes()).items()}
        except (OSError, ValueError, AttributeError, RecursionError):
            raise self._taken(RECORD, "it is not this tool's record of the folder") from None

    def _is_input(self, name: str) -> bool:
        return (self.path / name).exists() and any(map((self.path / name).samefile, self._inputs))

    def _check(self, name: str, record: _Record) -> None:
        path = self.path / name
        above = next(each for each in path.absolute().parents if os.path.lexists(each))
        if not above.is_dir() or not os.access(above, os.W_OK | os.X_OK):
            raise Failure(f"cannot write into {self.path}: {above} is not a folder that you may "
                          "write to; give another with --out")
        if not os.path.lexists(path):
            return
        if self._is_input(name):
            raise self._taken(name, "the result would replace it, and it is an input")
        digest, known = _digest_of(path), [each[name] for each in record.values() if name in each]
        if digest is None or not (digest in known or name in self._released):
            raise self._taken(name, "the result would replace it, and " + (
                "it has changed since this tool wrote it" if known
                else "this tool has no record of writing it"))

    def check(self, names: Iterable[str]) -> None:
        """Fails unless these files may be written. Call it before minutes of measuring."""
        record = self._record()
        for name in names:
            self._check(name, record)

    def _stale(self, record: _Record, files: dict[str, bytes]) -> list[str]:
        """This product's earlier files that nothing needs now."""
        needed = {*files, *(name for product, digests in record.items()
                            if product != self._product for name in digests)}
        return [name for name, digest in record.get(self._product, {}).items()
                if name not in needed and not self._is_input(name)
                and (self.path / name).resolve().is_relative_to(self.path.resolve())
                and _digest_of(self.path / name) == digest]

    def _list_released(self, record: _Record, digests: dict[str, str]) -> None:
        """As a product of their own, which keeps them from being removed."""
        found = {name: digest for name in sorted(self._released)
                 if not self._is_input(name) and (digest := _digest_of(self.path / name))}
        if listed := record.get(_RELEASED, found):
            record[_RELEASED] = {name: digests.get(name, old) for name, old in listed.items()}

    def replace(self, files: dict[str, bytes]) -> None:
        """Puts these files in place of the product's earlier ones. They are written aside and
        then renamed, so that a failure leaves the old ones whole."""
        self.path.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            lock = os.open(self.path, os.O_RDONLY)
            stack.callback(os.close, lock)
            with contextlib.suppress(OSError):  # NFS cannot lock a folder
                fcntl.flock(lock, fcntl.LOCK_EX)
            record = self._record()
            digests = {name: _digest(content) for name, content in files.items()}
            new = {name: content for name, content in files.items()
                   if _digest_of(self.path / name) != digests[name]}
            for name in new:
                self._check(name, record)
            self._list_released(record, digests)
            stale = self._stale(record, files)
            # A file that already holds what we would write stays with its owner.
            ours = {*new, *(name for each in record.values() for name in each)}
            record[self._product] = {name: digest for name, digest in sorted(digests.items())
                                     if name in ours and not self._is_input(name)}
            new[RECORD] = (json.dumps(record, indent=1) + "\n").encode()
            aside = Path(stack.enter_context(
                tempfile.TemporaryDirectory(prefix=".new-", dir=self.path)))
            for number, (name, content) in enumerate(new.items()):
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                (aside / str(number)).write_bytes(content)
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            for number, name in enumerate(new):
                (aside / str(number)).replace(self.path / name)
            for name in stale:
                (self.path / name).unlink()
