"""Finds programs, and describes the machine."""
import os
import platform
import re
import shutil
import signal
import subprocess
from pathlib import Path

from ..console import Failure, say

# The package is in CHECKOUT/scripts, or installed in PREFIX/share/sudoku.
ROOT = Path(__file__).resolve().parents[3]
_PACKAGES = {**dict.fromkeys(("gprof", "nm", "readelf", "addr2line", "c++filt", "objdump"),
                             "binutils"),
             "dot": "graphviz"}


def in_checkout() -> bool:
    return (ROOT / "Makefile").is_file() and (ROOT / "src/textbook").is_dir()


def find_tool(name: str) -> str | None:
    return shutil.which(name) or shutil.which(name, path=ROOT / "build/deps/bin")


def need_tool(name: str) -> str:
    path = find_tool(name)
    if path is None:
        raise Failure(f"{name} is not installed, or not on PATH; on Debian or Ubuntu, run "
                      f"'sudo apt-get install {_PACKAGES.get(name, name)}'")
    return path


def find_program(name: str) -> Path:
    """One of the project's own programs. In a checkout, a missing one is built."""
    if in_checkout():
        if not (ROOT / name).is_file():
            say(f"{name} is missing, so running 'make {name}' first")
            if subprocess.run([need_tool("make"), "-C", ROOT, name], stdout=2).returncode:
                raise Failure(f"'make {name}' failed; its messages are above")
        return ROOT / name
    path = shutil.which(name, path=ROOT.parent / "bin") or shutil.which(name)
    if path is None:
        raise Failure(f"{name} is neither in {ROOT.parent / 'bin'} nor on PATH; install it again")
    return Path(path)


def shown(program: Path) -> str:
    """How a reader would type one of the project's programs."""
    return f"./{program.relative_to(ROOT)}" if program.is_relative_to(ROOT) else program.name


def tool_output(command: list[str], given: str = "") -> str:
    """What a helper such as gprof prints, in English whatever the user's language."""
    done = subprocess.run(command, input=given, capture_output=True,
                          env={**os.environ, "LC_ALL": "C"}, encoding="utf-8", errors="replace")
    if done.returncode:
        said = "; ".join(done.stderr.strip().splitlines()[:3]) or f"exit code {done.returncode}"
        raise Failure(f"{os.path.basename(command[0])} failed: {said}")
    return done.stdout


def sudoku_version(program: Path) -> dict[str, str]:
    """The version, simd target, compiler and flags."""
    first, _, rest = tool_output([str(program), "--version"]).partition("\n")
    return {"version": first, **dict(re.findall(r"(?m)^(\w+): (.*)$", rest))}


def has_profiling_timer() -> bool:
    """WSL 1 has none."""
    try:
        signal.setitimer(signal.ITIMER_PROF, 1000)
        return signal.setitimer(signal.ITIMER_PROF, 0)[0] > 0
    except OSError:
        return False


def cpu_name() -> str:
    try:
        found = re.search(r"(?m)^model name\s*: (.+)$", Path("/proc/cpuinfo").read_text())
    except OSError:
        found = None
    return " ".join(found[1].split()) if found else platform.machine()
