"""Finds the source behind a program's addresses, from its debug information."""
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..console import printable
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


def _frames(binary: Binary, addresses: Iterable[int]) -> list[list[_Frame]]:
    """For each address, the inlined function that it lies in, then each that holds that one."""
    text = tool_output([need_tool("addr2line"), "--addresses", "--functions", "--inlines",
                        "--demangle", "--exe", str(binary.path.absolute())],
                       "".join(f"{address:x}\n" for address in addresses))
    return [[_Frame(whole_function(function), file, int(line))
             for function, file, line in re.findall(r"(?m)^(.+)\n(.+):([1-9]\d*)(?: \(.*)?$", part)]
            for part in re.split(r"(?m)^0x[0-9a-f]+\n", text)[1:]]


def _file_lines(binary: Binary, file: str) -> list[str]:
    """Nothing if the file has changed since the build, as it would show the wrong lines."""
    path = Path(file)
    try:
        if path.is_file() and path.stat().st_mtime <= binary.path.stat().st_mtime:
            return [printable(line.expandtabs(4)).rstrip()
                    for line in path.read_text("utf-8-sig", "replace").split("\n")]
    except OSError:
        pass
    return []


def _is_own(frame: _Frame) -> bool:
    is_system = frame.file.startswith("/usr/") and "/include/" in frame.file
    return not is_system and not is_library(frame.function)


def hot_lines(binary: Binary, gmons: list[Gmon]) -> list[SourceLine]:
    """Hottest first. Library code that was inlined counts for the line that uses it."""
    samples = [sample for gmon in gmons for sample in gmon.seconds.items()]
    lines: dict[tuple[_Frame, str], SourceLine] = {}
    for (_, seconds), frames in zip(samples, _frames(binary, (each for each, _ in samples))):
        if frame := next(filter(_is_own, frames), None):
            outer = frames[-1].function
            line = lines.setdefault((frame, outer), SourceLine(
                frame.function, frame.file, frame.line, 0,
                inlined_into=outer if qualified(outer) != qualified(frame.function) else None))
            line.seconds = round(line.seconds + seconds, 6)
    hottest = sorted(lines.values(), key=lambda line: -line.seconds)[:_MOST_HOT_LINES]
    for line in hottest:
        line.text = "".join(_file_lines(binary, line.file)[line.line - 1:line.line]).strip()
        line.file = Path(line.file).name
    return hottest


def _addresses(binary: Binary, name: str) -> list[int]:
    """Of a function's code, with its clones and OpenMP bodies. None if two share the name."""
    table = tool_output([need_tool("nm"), "--demangle", "--print-size",
                         str(binary.path.absolute())])
    rows = {(symbol, int(start, 16), int(size, 16)) for start, size, symbol
            in re.findall(r"(?m)^([0-9a-f]+) ([0-9a-f]+) [tTW] (.+)$", table)
            if whole_function(symbol) == name}
    if max(Counter(symbol for symbol, _, _ in rows).values(), default=0) > 1:
        return []
    return [address for _, start, size in sorted(rows) for address in range(start, start + size)]


def _closing_line(lines: list[str], first: int, last: int) -> int:
    """An optimiser leaves no code on a function's last lines, so follow its braces to the end."""
    for end in range(last, min(len(lines), last + _MOST_SOURCE_LINES) + 1):
        text = "".join(lines[first - 1:end])
        if text.count("{") <= text.count("}"):
            return end
    return last


def function_source(binary: Binary, name: str) -> Source | None:
    outermost = [frames[-1] for frames in _frames(binary, _addresses(binary, name)) if frames]
    if not outermost or not (lines := _file_lines(binary, outermost[0].file)):
        return None
    numbers = [frame.line for frame in outermost if frame.file == outermost[0].file]
    # The code starts at the opening brace, which may be some lines below the name.
    word, first = qualified(name).split("::")[-1], min(numbers)
    first = next((number for number in range(first, max(0, first - 5), -1)
                  if word in "".join(lines[number - 1:number])), first)
    last = _closing_line(lines, first, max(numbers))
    return Source(Path(outermost[0].file).name, first, last,
                  lines[first - 1:last][:_MOST_SOURCE_LINES])
