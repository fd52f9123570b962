"""Turns addresses in a program or a shared library into functions and source lines."""
import bisect
import functools
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from ..console import Failure
from ..masking import masked
from ..names import is_library, is_parallel_body, qualified, whole_function
from ..stacks import Frame
from .tools import find_tool, need_tool, tool_output

_SYSTEM_MODULE = re.compile(
    r"/(usr/(local/)?)?(lib(32|64|exec)?|s?bin)/|/(nix|snap)/"
    r"|.*/(lib(c|m|mvec|stdc\+\+|c\+\+(abi)?|gcc_s|gomp|i?omp5?|tbb\w*|gfortran|openblas\w*|mkl\w*"
    r"|mpi\w*|cuda\w*|python[\d.]*)[-.][^/]*|python[\d.]*)$")
_SYSTEM_HEADER = re.compile(r"^/usr/(local/)?include/|/include/c\+\+/|/lib/(gcc|clang)/")


def build_of(path: Path) -> str:
    """The compiler and flags of the first source file, if it was compiled with -g."""
    try:
        info = tool_output([need_tool("readelf"), "--debug-dump=info,no-follow-links",
                            "--dwarf-depth=1", str(path.absolute())])
    except Failure:  # it is a script
        return ""
    found = re.search(r"DW_AT_producer\s*: (?:\(.*?\): )*(.*)", info)
    return re.sub(r" -p(?= |$)", " -pg", masked(found[1])) if found else ""  # g++ records -pg as -p


def finds_inlining(build: str) -> bool:
    """GNU's addr2line drops the innermost inlined function of clang's."""
    return "clang" not in build or bool(find_tool("llvm-addr2line"))


def _demangled(names: set[str]) -> dict[str, str]:
    """In the words of binutils, and so of gprof."""
    mangled = sorted(name for name in names if name.startswith("_Z"))
    plain = tool_output([need_tool("c++filt"), "--no-verbose"], "\n".join(mangled)).splitlines()
    return {**{name: name for name in names}, **dict(zip(mangled, plain))}


class Module:
    """A program or a shared library. The system's are known only by what they export."""

    def __init__(self, path: str, is_program: bool = False) -> None:
        self.path = path
        self.is_own = Path(path).is_file() and (is_program or not _SYSTEM_MODULE.match(path))
        self._functions = self._symbols() if self.is_own else []
        if not self._functions:
            self.is_own &= ".so" in Path(path).name
            self._functions = self._symbols("--dynamic") if Path(path).is_file() else []
        self._starts = [start for start, _, _ in self._functions]

    def _symbols(self, *options: str) -> list[tuple[int, int, str]]:
        """Each function's start, end and name. Of several names, the plainest comes last."""
        try:
            table = tool_output([need_tool("nm"), "--demangle", "--print-size", "--defined-only",
                                 *options, self.path])
        except Failure:
            return []
        return sorted(((int(start, 16), int(start, 16) + int(size, 16), name) for start, size, name
                       in re.findall(r"(?m)^([0-9a-f]+) ([0-9a-f]+) [tTwW] ([^@\n]+)", table)),
                      key=lambda each: (each[0], each[2][0] != "_", -len(each[2])))

    @functools.cached_property
    def start(self) -> int:
        """The address, as its symbols count, of its first byte in memory."""
        if not self._functions:
            return 0
        headers = tool_output([need_tool("readelf"), "--program-headers", "--wide", self.path])
        return int(re.findall(r"(?m)^ +LOAD +\w+ (\w+)", headers)[0], 16)

    def entries(self) -> list[int]:
        return self._starts

    def _function_at(self, address: int) -> tuple[int, int, str]:
        index = bisect.bisect(self._starts, address)
        found = self._functions[index - 1] if index else (0, 0, "")
        return found if address < found[1] else (0, 0, "")

    def import_called(self, address: int) -> str | None:
        """The shared library's function that the instruction at this address calls. The library
        cannot tell: its `memcpy` or `sin` goes straight on to nameless code for this processor."""
        if not self.is_own or not (start := self._function_at(address)[0]):
            return None
        code = tool_output([need_tool("objdump"), "--disassemble", "--demangle", self.path,
                            f"--start-address={start}", f"--stop-address={address + 1}"])
        found = re.search(r"\w <(.+)@(plt|GLIBC\S*)>\n\Z", code)
        return found[1] if found else None

    def _lines(self, addresses: list[int]) -> list[list[tuple[str, str, str]]]:
        """For each address, the inlined function that it lies in, then each that holds that one."""
        text = tool_output([find_tool("llvm-addr2line") or need_tool("addr2line"), "-a", "-f", "-i",
                            "-e", self.path], "".join(f"0x{address:x}\n" for address in addresses))
        return [re.findall(r"(?m)^(.+)\n(.+):(\d+|\?)(?: \(.*)?$", part)
                for part in re.split(r"(?m)^0x[0-9a-f]+\n", text)[1:]]

    @functools.cached_property
    def _by_last_word(self) -> dict[str, set[str]]:
        names = defaultdict(set)
        for _, _, name in self._functions:
            if not is_library(name):
                names[qualified(name).rpartition("::")[2]].add(whole_function(name))
        return names

    def _full_name(self, name: str, file: str) -> str:
        """g++ gives only the last word of an inlined function that is local to its file."""
        if _SYSTEM_HEADER.search(file):
            return name if is_library(name) or "/c++/" not in file else f"std::{qualified(name)}"
        same = self._by_last_word.get(name, set())
        return min(same) if len(same) == 1 and name != "operator()" else name

    def frames(self, addresses: Iterable[int]) -> dict[int, list[Frame]]:
        """For each address, its function and then those that were inlined there."""
        symbols = {address: self._function_at(address)[2] for address in addresses}
        if not self.is_own:
            unknown = f"[{re.sub(r'(-[0-9.]+)?[.]so.*', '', Path(self.path).name.strip('[]'))}]"
            return {address: [Frame(name or unknown.replace("[]", "[unknown]"), False, self.path)]
                    for address, name in symbols.items()}
        known = {address: name for address, name in symbols.items() if name}  # not a linker's stub
        lines = self._lines(list(known))
        names = _demangled({name for rows in lines for name, _, _ in rows[:-1]})
        frames: dict[int, list[Frame]] = {address: [] for address in symbols}
        for (address, symbol), rows in zip(known.items(), lines):
            for depth, (name, file, line) in enumerate(reversed(rows or [("", "??", "0")])):
                name = self._full_name(names[name], file) if depth else symbol
                is_own = not _SYSTEM_HEADER.search(file) and (is_parallel_body(name)
                                                              or not is_library(name))
                frames[address].append(Frame(
                    name, is_own, self.path, file, int(line) if line != "?" else 0,
                    whole_function(symbol) if depth else ""))
        return frames
