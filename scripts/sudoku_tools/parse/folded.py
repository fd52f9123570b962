"""Reads folded stacks, such as `main;render;shade 412`, whichever profiler made them."""
import re
from collections import Counter, defaultdict

from ..console import Failure, printable
from ..model import Profile, Run
from ..names import is_in_c_library, is_library, is_main, is_parallel_body, qualified
from ..stacks import UNNAMED, Frame, gathered, tidy

_LINE = re.compile(r"(\S.*?)\s+(\d{1,18})(?:\.0*)?")
# Everything that these call is library code too.
_KERNEL = re.compile(r"(asm_\w+|entry_SYSCALL\w*|el[01]t?_\w+|ret_from_fork\w*|.*_\[k\])$")
_CALLS_BACK = re.compile(r"qsort|msort|bsearch")
_STARTS = re.compile(r"(start_thread|clone3?|execute_native_thread_routine|\[.*\])$")


def is_folded(text: str, source: str) -> bool:
    lines = list(filter(None, map(str.strip, text[:100_000].splitlines())))[:20]
    return source.endswith((".folded", ".collapsed")) or (
        any(";" in line for line in lines) and all(map(_LINE.fullmatch, lines[:-1] or lines)))


def _frames(names: list[str], roots: set[str]) -> list[Frame]:
    """Such a file does not say which code is the program's own, so the names must."""
    start = next((index for index, name in enumerate(names) if is_main(name)),
                 int(names[0] in roots and len(names) > 1))
    frames, is_inside = [], False
    for name in names[start:]:
        name = re.sub(r"_\[[ij]\]$|\+0x[0-9a-f]+$", "", name)
        is_c = is_in_c_library(name) or name.endswith("@plt")
        is_inside |= bool(_KERNEL.match(name))
        frames.append(Frame(name, name in UNNAMED or is_parallel_body(name) or not (
            is_inside or is_c or is_library(name) or _STARTS.match(name))))
        is_inside |= is_c and not _CALLS_BACK.match(qualified(name))
    return frames


def _under_main(counts: Counter[tuple[Frame, ...]]) -> Counter[tuple[Frame, ...]]:
    """A thread's stack, or one that was cut, joins main if only one chain leads from there to its
    first function."""
    above = defaultdict(set)
    for frames in (each for each in counts if is_main(each[0].function)):
        for frame in frames:
            above[frame].add(frames[:frames.index(frame)])
    joined: Counter[tuple[Frame, ...]] = Counter()
    for frames, count in counts.items():
        chains = above[frames[0]] if frames[0].is_own else set()
        joined[(min(chains) if len(chains) == 1 else ()) + frames] += count
    return joined


def parse_folded(text: str, source: str, label: str) -> Run:
    rows = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if found := _LINE.fullmatch(line := printable(line).strip()):
            rows.append(([name.strip() or "[unknown]" for name in found[1].split(";")],
                         int(found[2])))
        elif line and not line.startswith("#"):
            raise Failure(f"{source}:{number}: this is not a stack and its number of samples, as "
                          "in 'main;render;shade 412'")
    if not any(count for _, count in rows):
        raise Failure(f"{source}: there are no samples in it")
    # perf puts the program's name before each stack.
    roots = {names[0] for names, _ in rows if any(map(is_main, names[1:]))}
    counts: Counter[tuple[Frame, ...]] = Counter()
    for names, count in rows:
        counts[tuple(tidy(_frames(names, roots)))] += count
    return Run(label, Profile([]), stacks=gathered(_under_main(+counts)))
