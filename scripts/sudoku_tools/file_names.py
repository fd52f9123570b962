"""The names of a report's files, in its folder and on a wiki."""
import hashlib
import re

from .model import Run
from .stacks import as_folded

UPLOAD_NAME = re.compile(r"[\w-]+-[0-9a-f]{8}-[\w-]+\.png")  # what `upload_name` makes


def _slug(words: str, fallback: str) -> str:
    """A file name that is safe in a shell, a link and a wiki."""
    return re.sub(r"[^A-Za-z0-9]+", "-", words)[:40].strip("-") or fallback


def file_stem(run: Run) -> str:
    return _slug(run.label, "profile")


def raw_files(run: Run) -> dict[str, str]:
    """The profilers' own text, by the name of its file."""
    return {f"{file_stem(run)}.clg": run.call_graph_text,
            f"{file_stem(run)}.flat.txt": run.flat_text,
            f"{file_stem(run)}.folded": as_folded(run.stacks) if run.stacks else ""}


def make_labels_distinct(runs: list[Run]) -> None:
    """Each run's files are named after its label."""
    taken: set[str] = set()
    for run in runs:
        label, number = run.label, 1
        while file_stem(run).lower() in taken:
            number += 1
            run.label = f"{number}: {label}"
        taken.add(file_stem(run).lower())


def upload_name(title: str, content: bytes, file: str) -> str:
    """A wiki has one set of file names for all its teams, so ours carry a digest of `content`."""
    return f"{_slug(title, 'Profile')}-{hashlib.sha256(content).hexdigest()[:8]}-{file}"
