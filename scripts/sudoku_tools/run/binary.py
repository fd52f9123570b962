"""Looks inside a program, for the faults that gprof passes over in silence."""
import bisect
import re
from pathlib import Path

from ..console import Failure
from .gmon import Gmon
from .tools import need_tool, tool_output

_MCOUNT = {"mcount", "_mcount", "__mcount", "__fentry__", "__gnu_mcount_nc"}
_BUILD = "compile and link it with -pg, as in 'g++ -pg -g *.cpp -o a'"

# The library functions that show what a program may do.
STARTS_THREADS = r"pthread_create|thrd_create|GOMP_parallel.*|__kmpc_fork.*|.*_M_start_thread.*"
FORKS = r"fork|daemon"
STARTS_PROGRAMS = r"system|popen|vfork|posix_spawnp?"
EXECS = r"f?exec[lv]p?e?"
SKIPS_EXIT = r"_exit|_Exit|quick_exit"
TOUCHES_TIMER = r"setitimer|moncontrol|profil|sigaction|\w*signal|sigprocmask|pthread_sigmask"
DRAWS_SCREEN = r"initscr|newterm"
READS_INPUT = r"stdin|_ZSt[34]w?cin|getchar|gets|(__isoc\d+_)?scanf"


def is_clone(symbol: str) -> bool:
    return bool(re.search(r"\.(isra|part|constprop|lto_priv)\.", symbol))


class Binary:
    """A program that is fit for gprof."""

    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path, name
        with path.open("rb") as file:
            header = file.read(6)
        if not header.startswith(b"\x7fELF") or len(header) < 6:
            raise Failure(f"{name} is not a compiled Linux program; give the program itself, not "
                          f"a script or a source file, and {_BUILD}")
        self._header = header
        rows = re.findall(r"(?m)^([0-9a-f]*) +(\w) ([^@\n]+)",
                          tool_output([need_tool("nm"), str(path.absolute())]))
        if not rows:
            raise Failure(f"{name} has no symbols, so gprof cannot name its functions; build it "
                          "again without -s, and do not strip it")
        self.symbols = {symbol for _, _, symbol in rows}
        self.code = sorted((int(address, 16), str(symbol)) for address, kind, symbol in rows
                           if address and kind in "tTW")
        if not self.symbols & _MCOUNT:
            raise Failure(f"{name} was not compiled with -pg, so it counts no calls; {_BUILD}")
        if not self.symbols & {"__monstartup", "monstartup"}:
            raise Failure(f"{name} was not linked with -pg, so it writes no profile; {_BUILD}")

    def uses(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, symbol) for symbol in self.symbols)

    @property
    def is_static(self) -> bool:
        return any(symbol in _MCOUNT for _, symbol in self.code)

    def read_gmon(self, path: Path) -> Gmon:
        try:
            return Gmon(path.read_bytes(), self._header)
        except ValueError:
            raise Failure(f"{path} is not a whole gmon.out; run {self.name} again, and for "
                          "gprof's text use --from") from None

    def wrote(self, gmon: Gmon) -> bool:
        """A profile covers the program's code up to `etext`, rounded up to a histogram bin."""
        ends = [address for address, symbol in self.code if symbol in ("etext", "__etext")]
        return not ends or 0 <= gmon.code_end - ends[0] < 4

    def symbol_at(self, address: int) -> str:
        return self.code[bisect.bisect(self.code, address, key=lambda row: row[0]) - 1][1]

    def hidden_from_gprof(self, gmons: list[Gmon]) -> list[str]:
        """The clones, OpenMP bodies and Clang's lambdas that ran. gprof drops a symbol that has a
        dot or a dollar, and gives its time and calls to the function before it."""
        used = {self.symbol_at(address) for gmon in gmons
                for address in (*gmon.calls, *gmon.call_sites, *gmon.samples())}
        return sorted(symbol for symbol in used if re.search(r"[.$]", symbol))

    def symbol_table(self) -> str:
        """For `gprof -S`, which keeps every symbol. Clang does not name an OpenMP body after its
        function, but puts it next."""
        rows, owner = [], ""
        for index, (address, symbol) in enumerate(self.code):
            if symbol.startswith(".omp"):
                symbol = f"{owner}._omp_fn.{index}"
            elif "." not in symbol:
                owner = symbol
            rows.append(f"{address:016x} T {symbol}\n")
        return "".join(rows)
