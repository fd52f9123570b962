"""Looks up in a program's source the places that its samples fell in."""
import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..analyse.findings import findings
from ..console import printable
from ..masking import masked_source
from ..model import Run, Site, Source, SourceLine
from ..names import qualified
from ..stacks import LAMBDA, THREAD, UNNAMED, Frame
from .source_text import Loop, SourceText

Sampled = dict[tuple[Frame, ...], int]  # the samples of each stack

_MOST_HOT_LINES, _MOST_SITES, _MOST_FUNCTIONS = 40, 100, 8
_MOST_LINES_SHOWN, _MOST_LINES_KEPT = 40, 200


@functools.cache
def _lines_of(file: str, built: float) -> list[str]:
    """Nothing if the file has changed since the build, as it would show the wrong lines."""
    try:
        if Path(file).is_file() and Path(file).stat().st_mtime <= built:
            return [printable(line.expandtabs(4)).rstrip() for line in masked_source(
                Path(file).read_text("utf-8-sig", "replace")).split("\n")]
    except OSError:
        pass
    return []


def _lines(frame: Frame) -> list[str]:
    return _lines_of(frame.file, Path(frame.module).stat().st_mtime) if frame.line else []


def _last_word(function: str) -> str:
    return qualified(function).rpartition("::")[2]


@functools.cache
def _written_in(frame: Frame) -> str | None:
    """The function around a lambda, if this place in it is in a loop."""
    text = SourceText(lines, frame.line) if (lines := _lines(frame)) else None
    return next((name for name, _ in text.functions()), None) if text and text.loops(None) else None


def with_lambdas_named(frames: list[Frame]) -> list[Frame]:
    """A small lambda is a part of the function that calls it. One that has a loop, and was handed
    to another function such as a thread pool's, is not: it gets a name."""
    named, above = [], ""
    for frame in frames:
        if frame.function == LAMBDA and (home := _written_in(frame)) and home != above:
            frame = frame._replace(function=f"lambda in {home}")
        named.append(frame)
        if frame.is_own and frame.function not in UNNAMED:
            above = _last_word(frame.function).removeprefix("lambda in ")
    return named


def _steps(frames: tuple[Frame, ...]) -> Iterator[tuple[tuple[Frame, ...], str | None]]:
    """Each of the program's functions, with the lambdas and the like below it, and its callee."""
    own = [frame for frame in frames if frame.is_own]
    named = [index for index, frame in enumerate(own) if frame.function not in UNNAMED]
    for index, below in zip(named, [*named[1:], len(own)]):
        yield tuple(own[index:below]), own[below].function if below < len(own) else None


def hot_lines(sampled: Sampled, sample_seconds: float) -> list[SourceLine]:
    """Hottest first. Library code counts for the line that calls it."""
    counts: Counter[tuple[str, str, int]] = Counter()
    places = {}
    for frames, count in sampled.items():
        for step, callee in _steps(frames):
            if not callee and step[-1].line:
                key = step[0].function, step[-1].file, step[-1].line
                counts[key] += count
                places[key] = step
    return [SourceLine(function, Path(file).name, line, round(count * sample_seconds, 6),
                       "".join(_lines(step[-1])[line - 1:line]).strip(),
                       step[0].inlined_into or None)
            for (function, file, line), count in counts.most_common(_MOST_HOT_LINES)
            for step in [places[function, file, line]]]


def _loops(step: tuple[Frame, ...], callee: str | None) -> list[Loop] | None:
    """None where the source is unknown. A loop that starts threads has been split already."""
    names = [frame.function for frame in step]
    known = [frame for frame in step[names.index(THREAD) if THREAD in names else 0:]
             if _lines(frame)]
    if not known:
        return [] if THREAD in names else None
    loops = {loop.line: loop for frame in known for loop in SourceText(
        _lines(frame), frame.line).loops(callee and _last_word(callee))}
    return [] if THREAD in names and callee else list(loops.values())


def sites(sampled: Sampled) -> list[Site]:
    counts: Counter[tuple[tuple[Frame, ...], str | None]] = Counter()
    for frames, count in sampled.items():
        for step in set(_steps(frames)):
            counts[step] += count
    merged: Counter[tuple[str, str | None, tuple[Loop, ...]]] = Counter()
    for (frames, callee), count in counts.most_common(_MOST_SITES):
        if (loops := _loops(frames, callee)) is not None:
            merged[frames[0].function, callee, tuple(loops)] += count
    return [Site(function, callee, count, [loop.line for loop in loops],
                 next((index for index, loop in enumerate(loops) if not loop.repeats),
                      len(loops)))
            for (function, callee, loops), count in merged.most_common()]


def add_sources(run: Run, frames: list[Frame]) -> None:
    """The text of the candidate and of the other main functions. `frames` lie in them."""
    found = findings(run)
    candidate = found.candidate and found.candidate.name
    main = sorted(found.own.functions, key=lambda each: -(each.total_seconds or each.self_seconds))
    places = {frame.function: frame for frame in frames if frame.is_own and frame.line}
    run.source, run.sources = None, []
    for name in dict.fromkeys([candidate, *(each.name for each in main[:_MOST_FUNCTIONS])]):
        if not name or name not in places or not (lines := _lines(place := places[name])):
            continue
        if span := dict(SourceText(lines, place.line).functions()).get(_last_word(name)):
            text = lines[span.start - 1:span.stop - 1]
            whole = Source(Path(place.file).name, span[0], span[-1], text[:_MOST_LINES_KEPT], name)
            run.sources.append(whole)
            if name == candidate:
                run.source = replace(whole, lines=text[:_MOST_LINES_SHOWN])
