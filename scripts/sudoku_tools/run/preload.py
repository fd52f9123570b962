"""Builds the library in preload/, and gives the environment that loads it into a program."""
import ctypes
import functools
import os
import re
import tempfile
from pathlib import Path

from ..console import Failure
from .tools import find_tool, need_tool, tool_output

LIBRARY_NAME = "sudoku-sampler"
_CLOSE_ON_EXEC = 1
_SOURCES = Path(__file__).resolve().parents[1] / "preload"


@functools.cache
def _library(with_locks: bool) -> str:
    """It is kept in memory, since LD_PRELOAD cannot hold a space and /tmp may forbid programs."""
    compiler = find_tool("cc") or find_tool("gcc") or find_tool("clang")
    if not compiler:
        raise Failure("there is no C compiler to build the sampler with; install gcc")
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as scratch:
        sources = [f"{_SOURCES}/{name}.c" for name in ["sampler", "gprof", *["locks"] * with_locks]]
        tool_output([compiler, "-O1", "-shared", "-fPIC", "-o", f"{scratch}/library", *sources,
                     "-pthread", "-ldl", "-lrt"])
        # conda's Python lacks os.memfd_create.
        file = ctypes.CDLL(None).memfd_create(LIBRARY_NAME.encode(), _CLOSE_ON_EXEC)
        if file < 0:
            raise Failure("this system has no files in memory, as WSL 1 has none; use Linux itself")
        os.write(file, Path(scratch, "library").read_bytes())
    return f"/proc/{os.getpid()}/fd/{file}"


def environment(program: Path, log: Path, with_locks: bool = False) -> dict[str, str]:
    """The samples go into the folder `log`. Fails, with the cause, if there can be none."""
    with program.open("rb") as file:
        header = file.read(5)
    if header.startswith(b"\x7fELF"):
        needs = tool_output([need_tool("readelf"), "--dynamic", "--symbols", "--wide",
                             str(program.absolute())])
        if "(NEEDED)" not in needs:
            raise Failure("it is linked with -static; link it without")
        if re.search(r" __[atm]san_init\b", needs):
            raise Failure("it is built with a sanitizer; build it without")
        if header[4] != 2:
            raise Failure("it is a 32-bit program; build it without -m32")
    # A script may yet start a program with AddressSanitizer, which refuses to be loaded second.
    return {"LD_PRELOAD": f"{_library(with_locks)} {os.environ.get('LD_PRELOAD', '')}".strip(),
            "ASAN_OPTIONS": f"verify_asan_link_order=0:{os.environ.get('ASAN_OPTIONS', '')}",
            "SUDOKU_PROFILE_SAMPLES": str(log.absolute())}
