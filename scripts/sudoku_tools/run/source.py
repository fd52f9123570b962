"""Finds the source behind a program's addresses, from its debug information."""
import bisect
import re
from dataclasses import dataclass, replace
from pathlib import Path

from ..console import printable
from ..masking import masked_source
from ..model import Source, SourceLine
from ..names import is_library, qualified, whole_function
from .binary import Binary
from .gmon import Gmon
from .tools import need_tool, tool_output

_MOST_HOT_LINES = 40
_MOST_SOURCE_LINES = 40


@dataclass(frozen=True)
class _Frame:
    function: str
    file: str
    line: int


def _functions(binary: Binary) -> dict[range, str]:
    """The addresses of each function, and its name as gprof gives it."""
    table = tool_output([need_tool("nm"), "--demangle", "--print-size", "--numeric-sort",
                         str(binary.path.absolute())])
    functions, name = {}, ""
    for start, size, symbol in re.findall(r"(?m)^([0-9a-f]+) ([0-9a-f]+) [tTW] (.+)$", table):
        name = name if symbol.startswith(".omp") else whole_function(symbol)
        functions[range(int(start, 16), int(start, 16) + int(size, 16))] = name
    return functions


def _frames(binary: Binary, addresses: list[int]) -> list[list[_Frame]]:
    """For each address, the inlined function that it lies in, then each that holds that one."""
    text = tool_output([need_tool("addr2line"), "--addresses", "--functions", "--inlines",
                        "--demangle", "--exe", str(binary.path.absolute())],
                       "".join(f"{address:x}\n" for address in addresses))
    return [[_Frame(function, file, int(line))
             for function, file, line in re.findall(r"(?m)^(.+)\n(.+):([1-9]\d*)(?: \(.*)?$", part)]
            for part in re.split(r"(?m)^0x[0-9a-f]+\n", text)[1:]]


def _file_lines(binary: Binary, file: str) -> list[str]:
    """Nothing if the file has changed since the build, as it would show the wrong lines."""
    path = Path(file)
    try:
        if path.is_file() and path.stat().st_mtime <= binary.path.stat().st_mtime:
            return [printable(masked_source(line).expandtabs(4)).rstrip()
                    for line in path.read_text("utf-8-sig", "replace").split("\n")]
    except OSError:
        pass
    return []


def _is_own(frame: _Frame) -> bool:
    is_system = frame.file.startswith("/usr/") and "/include/" in frame.file
    return not is_system and not is_library(frame.function)


def _place(frames: list[_Frame], outer: str) -> _Frame | None:
    """The innermost line of the program's own, and the function that it counts for. A lambda has
    no name, so it counts for the function around it."""
    own = list(filter(_is_own, [*frames[:-1], *(replace(each, function=outer)
                                                for each in frames[-1:])]))
    named = [each.function for each in own if not each.function.startswith("operator()")]
    return replace(own[0], function=named[0] if named else outer) if own else None


def hot_lines(binary: Binary, gmons: list[Gmon]) -> list[SourceLine]:
    """Hottest first. Library code that was inlined counts for the line that uses it."""
    functions = _functions(binary)
    spans = list(functions)
    samples = [sample for gmon in gmons for sample in gmon.seconds().items()]
    lines: dict[tuple[str, int, str], SourceLine] = {}
    for (address, seconds), frames in zip(samples, _frames(binary, [at for at, _ in samples])):
        span = spans[bisect.bisect(spans, address, key=lambda each: each.start) - 1]
        outer = functions[span]
        if address in span and (place := _place(frames, outer)):
            line = lines.setdefault((place.file, place.line, outer),
                                    SourceLine(outer, place.file, place.line, 0))
            # Debug information can miss the inlining at some of a line's addresses, and it names a
            # recursion that was inlined into itself without its scope.
            if not f"::{qualified(outer)}".endswith(f"::{qualified(place.function)}"):
                line.function, line.inlined_into = place.function, outer
            line.seconds = round(line.seconds + seconds, 6)
    hottest = sorted(lines.values(), key=lambda line: -line.seconds)[:_MOST_HOT_LINES]
    for line in hottest:
        line.text = "".join(_file_lines(binary, line.file)[line.line - 1:line.line]).strip()
        line.file = Path(line.file).name
    return hottest


def _closing_line(lines: list[str], first: int, last: int) -> int:
    """An optimiser leaves no code on a function's last lines, so follow its braces to the end."""
    for end in range(last, min(len(lines), last + _MOST_SOURCE_LINES) + 1):
        text = "".join(lines[first - 1:end])
        if text.count("{") <= text.count("}"):
            return end
    return last


def function_source(binary: Binary, name: str, hottest: list[SourceLine]) -> Source | None:
    """`hottest` tells where to look for a function that was inlined."""
    host = next((line.inlined_into for line in hottest if line.function == name), None)
    addresses = [address for span, each in _functions(binary).items() if each == (host or name)
                 for address in span]
    places = [frame for frames in _frames(binary, addresses)
              for frame in (frames if host else frames[-1:]) if not host or frame.function == name]
    if not places or not (lines := _file_lines(binary, places[0].file)):
        return None
    numbers = [place.line for place in places if place.file == places[0].file]
    # The first line that has code may be some way below the name.
    heading = re.compile(rf"(?<!\w){re.escape(qualified(name).split('::')[-1])}\s*\(")
    first = next((number for number in range(min(numbers), max(0, min(numbers) - 10), -1)
                  if heading.search("".join(lines[number - 1:number]))), min(numbers))
    last = _closing_line(lines, first, max(numbers))
    return Source(Path(places[0].file).name, first, last,
                  lines[first - 1:last][:_MOST_SOURCE_LINES])
