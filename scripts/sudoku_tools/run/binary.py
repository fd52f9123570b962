"""Looks inside a program and its gmon.out, for the faults that gprof passes over in silence."""
import bisect
import re
import struct
from dataclasses import dataclass
from pathlib import Path

from ..console import Failure
from .tools import need_tool, tool_output

_MCOUNT = {"mcount", "_mcount", "__mcount", "__fentry__", "__gnu_mcount_nc"}
_THREADS = re.compile(r"pthread_create$|thrd_create$|GOMP_parallel|__kmpc_fork|.*_M_start_thread")
_CLONE = re.compile(r"\.(isra|part|constprop|lto_priv)\.")
_BUILD = "compile and link it with -pg, as in 'g++ -pg -g *.cpp -o a'"


@dataclass
class Gmon:
    """The end of the code that was sampled, and an address in each function that was called."""
    code_end: int
    called: set[int]


class Binary:
    """A program that is fit for gprof."""

    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name
        with path.open("rb") as file:
            header = file.read(6)
        if not header.startswith(b"\x7fELF") or len(header) < 6:
            raise Failure(f"{name} is not a compiled Linux program; give the program itself, not "
                          f"a script or a source file, and {_BUILD}")
        self._order = "<" if header[5] == 1 else ">"
        self._address = "Q" if header[4] == 2 else "I"
        rows = re.findall(r"(?m)^([0-9a-f]*) +(\w) ([^@\n]+)",
                          tool_output([need_tool("nm"), str(path)]))
        if not rows:
            raise Failure(f"{name} has no symbols, so gprof cannot name its functions; build it "
                          "again without -s, and do not strip it")
        self.symbols = {symbol for _, _, symbol in rows}
        self.code = sorted((int(address, 16), symbol) for address, kind, symbol in rows
                           if address and kind in "tTW")
        if not self.symbols & _MCOUNT:
            raise Failure(f"{name} was not compiled with -pg, so it counts no calls; {_BUILD}")
        if not self.symbols & {"__monstartup", "monstartup"}:
            raise Failure(f"{name} was not linked with -pg, so it writes no profile; {_BUILD}")

    def can_start_threads(self) -> bool:
        return any(_THREADS.match(symbol) for symbol in self.symbols)

    def build(self) -> str:
        """The compiler and flags of the first source file, if it was compiled with -g."""
        info = tool_output([need_tool("readelf"), "--debug-dump=info", "--dwarf-depth=1",
                            str(self.path)])
        found = re.search(r"DW_AT_producer\s*: (?:\(.*?\): )*(.*)", info)
        # g++ records -pg as -p.
        return re.sub(r" -p(?= |$)", " -pg", found[1]) if found else ""

    def read_gmon(self, path: Path) -> Gmon:
        data = path.read_bytes()
        histogram = struct.Struct(f"{self._order}2{self._address}2I16x")
        arc = struct.Struct(f"{self._order}2{self._address}I")
        gmon, at = Gmon(0, set()), 20
        try:
            while at < len(data) and data[at] in (0, 1):
                if data[at] == 0:
                    _, gmon.code_end, bins, _ = histogram.unpack_from(data, at + 1)
                    at += 1 + histogram.size + 2 * bins
                else:
                    gmon.called.add(arc.unpack_from(data, at + 1)[1])
                    at += 1 + arc.size
        except struct.error:
            at = -1
        if not data.startswith(b"gmon") or at != len(data):
            raise Failure(f"{path} is not a whole gmon.out; run {self.name} again, and for "
                          "gprof's text use --from")
        return gmon

    def wrote(self, gmon: Gmon) -> bool:
        """A profile covers the program's code up to `etext`, rounded up to a histogram bin."""
        ends = [address for address, symbol in self.code if symbol in ("etext", "__etext")]
        return not ends or 0 <= gmon.code_end - ends[0] < 4

    def clones_called(self, gmon: Gmon) -> list[str]:
        addresses = [address for address, _ in self.code]
        called = {self.code[bisect.bisect(addresses, address) - 1][1] for address in gmon.called}
        return sorted(symbol for symbol in called if _CLONE.search(symbol))

    def symbol_table(self) -> str:
        """For `gprof -S`, which keeps the clones that gprof otherwise drops."""
        return "".join(f"{address:016x} T {symbol}\n" for address, symbol in self.code)
