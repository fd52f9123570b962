"""Turns the sampler's log into a run's call stacks."""
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..model import Fact, Run, Stacks, Usage
from ..names import is_profiler
from ..stacks import BODY, THREAD, UNNAMED, Frame, gathered, line_of, tidy
from . import source
from .preload import LIBRARY_NAME
from .process import Finished
from .sample_log import Place, Sample, read_samples, sample_seconds
from .symbols import Module, finds_inlining
from .thread_use import OPENMP, thread_use

_Stack = tuple[Frame, ...]
_MOST_CALL_SITES = 24  # each takes a run of objdump
_IDLE = Frame("[OpenMP waiting]", False)


class _Symbols:
    """The frames at every place that the samples hold."""

    def __init__(self, samples: list[Sample], program: Path) -> None:
        stacks = Counter(each for sample in samples for each in (sample.stack, sample.starter))
        offsets = defaultdict(set)
        calls: Counter[Place] = Counter()  # into another module
        for stack, count in stacks.items():
            for place, callee in zip(stack, (*stack[1:], None)):
                offsets[place.module].add(place.offset)
                calls[place] += count if callee and callee.module != place.module else 0
        modules = {path: Module(path, Path(path) == program.resolve())
                   for path in offsets if LIBRARY_NAME not in path}
        self._frames = {
            Place(path, address - module.start): frames for path, module in modules.items()
            for address, frames in module.frames(module.start + each
                                                 for each in offsets[path]).items()}
        sites = [(place, modules[place.module]) for place, _ in (+calls).most_common()
                 if place.module in modules and modules[place.module].is_own]
        self._called = {place: module.import_called(module.start + place.offset)
                        for place, module in sites[:_MOST_CALL_SITES]}

    def frames(self, stack: tuple[Place, ...]) -> _Stack:
        frames: list[Frame] = []
        for caller, place in zip((None, *stack), stack):
            here, name = self._frames.get(place, []), caller and self._called.get(caller)
            frames += ([here[0]._replace(function=name)] if name and here and not here[0].file
                       else here)
        return tuple(frames)


@dataclass
class _Parts:
    own: _Stack  # the thread's own frames
    starter: _Stack  # those that started the thread
    is_cut: bool  # `own` belongs below its first function, wherever a whole stack has that


def _parts(sample: Sample, symbols: _Symbols) -> _Parts:
    """OpenMP starts its threads once, and lends them to every region. So theirs is like a stack
    that is cut above the region's body, which the first thread runs too."""
    own, starter = symbols.frames(sample.stack), symbols.frames(sample.starter)
    first = next((index for index, frame in enumerate(own) if frame.is_own), len(own))
    if starter and any(OPENMP.match(frame.module) for frame in own[:first]):
        return _Parts(own[first:], starter, True) if own[first:] else _Parts((_IDLE,), (), False)
    return _Parts(own, (*starter, Frame(THREAD, True)) if starter else (), sample.is_cut)


def _whole_stacks(samples: list[Sample], program: Path) -> list[_Stack]:
    """A cut stack takes its outer frames from the latest whole one that has its first function."""
    symbols = _Symbols(samples, program)
    keys = [(sample.stack, sample.starter, sample.is_cut) for sample in samples]
    parts = {key: _parts(sample, symbols) for key, sample in dict(zip(keys, samples)).items()}
    wanted = {each.own[0].function for each in parts.values() if each.is_cut and each.own}
    callers = {key: {frame.function: each.starter + each.own[:index]
                     for index, frame in reversed(list(enumerate(each.own)))
                     if frame.function in wanted}
               for key, each in parts.items() if not each.is_cut}
    latest = {name: above for key in reversed(keys) for name, above in callers.get(key, {}).items()}
    tidied: dict[tuple[int, int], _Stack] = {}
    stacks = []
    for key in keys:
        part = parts[key]
        latest.update(callers.get(key, {}))
        above = (latest.get(part.own[0].function, part.starter) if part.is_cut and part.own
                 else part.starter)
        if (both := (id(above), id(part))) not in tidied:
            is_counting = any(is_profiler(frame.function) for frame in part.own)
            tidied[both] = () if is_counting else tuple(
                source.with_lambdas_named(tidy([*above, *part.own]))
                or [Frame("[unknown]", False)])
        stacks.append(tidied[both])
    return stacks


def _named(frames: Iterable[Frame]) -> list[Frame]:
    return [frame for frame in frames if frame.is_own and frame.function not in UNNAMED]


class Sampled:
    """The stacks of one run. It is false if none of them is in the program's own code."""

    def __init__(self, log: Path, program: Path, finished: Finished) -> None:
        samples = read_samples(log)
        self._seconds, self._program = sample_seconds(), str(program.resolve())
        self._samples = list(zip(samples, _whole_stacks(samples, program)))
        self._counts = Counter(stack for sample, stack in self._samples if not sample.lock_wait)
        self._counting = self._counts.pop((), 0)
        self._frames = list(dict.fromkeys(frame for stack in self._counts for frame in stack))
        self._usage = Usage(finished.seconds,
                            round(finished.user_seconds + finished.system_seconds, 6),
                            finished.waits, finished.preemptions)

    def __len__(self) -> int:
        return sum(count for stack, count in self._counts.items() if _named(stack))

    def inlined(self) -> dict[str, str]:
        return {frame.function: frame.inlined_into for frame in _named(self._frames)
                if frame.inlined_into}

    def in_threads(self) -> set[str]:
        """The functions that several threads ran."""
        threads = defaultdict(set)
        for thread, stack in {(sample.thread, stack) for sample, stack in self._samples}:
            names = [frame.function for frame in stack]
            start = next((at for at, name in enumerate(names) if name in (BODY, THREAD)),
                         len(names))
            for frame in _named(stack[start:]):
                threads[frame.function].add(thread)
        return {name for name, seen in threads.items() if len(seen) > 1}

    def _stacks(self) -> Stacks:
        stacks = gathered(self._counts)
        stacks.sample_seconds, stacks.usage = self._seconds, self._usage
        stacks.counting_seconds = round(self._counting * self._seconds, 6)
        stacks.shared = sorted({line_of([frame]) for frame in self._frames
                                if frame.module not in ("", self._program)})
        stacks.inlined, stacks.sites = self.inlined(), source.sites(self._counts)
        stacks.threads = thread_use([each for each in self._samples if each[1]], self._seconds)
        return stacks

    def add_to(self, run: Run, build: str) -> None:
        run.stacks = self._stacks()
        if not finds_inlining(build):
            run.facts[Fact.NO_LLVM] = []

    def add_source(self, run: Run) -> None:
        """Comes last, since the candidate depends on all the rest."""
        run.lines = source.hot_lines(self._counts, self._seconds)
        source.add_sources(run, self._frames)
