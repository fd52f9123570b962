"""Call stacks as lists of frames, the outermost first, and as lines of folded text."""
from collections import Counter
from typing import NamedTuple

from .model import Stacks
from .names import around_lambda, is_parallel_body, qualified, short_names, whole_function

# The program's own code that has no name. Its time belongs to the nearest function above it.
LAMBDA, BODY, THREAD = "{lambda}", "{OpenMP body}", "{new thread}"
UNNAMED = (LAMBDA, BODY, THREAD)
_LONGEST_CYCLE = 6


class Frame(NamedTuple):
    function: str
    is_own: bool
    module: str = ""  # the program or the shared library that holds it
    file: str = ""
    line: int = 0
    inlined_into: str = ""


def _named(frame: Frame, above: list[Frame]) -> list[Frame]:
    if is_parallel_body(frame.function):
        # g++ names a body after its function, which a tail call may have taken off the stack.
        owner = whole_function(frame.function)
        is_lost = "._omp_fn." in frame.function and not around_lambda(owner) and not any(
            qualified(owner).endswith(qualified(each.function)) for each in above)
        return [*[Frame(owner, True, frame.module)] * is_lost, frame._replace(function=BODY)]
    if (around := around_lambda(frame.function)) or frame.function == "operator()":
        # Another profiler does not know who started a thread, but a lambda names its function.
        lost = [Frame(around, True, frame.module)] if around and not above else []
        return [*lost, frame._replace(function=LAMBDA)]
    return [frame._replace(function=whole_function(frame.function))]


def _shorten_recursion(frames: list[Frame]) -> None:
    """Two rounds of a cycle show all that more would."""
    for length in range(1, min(_LONGEST_CYCLE, len(frames) // 3) + 1):
        if frames[-1].function == frames[-1 - length].function:
            names = [frame.function for frame in frames[-3 * length:]]
            if names[length:] == names[:-length]:
                del frames[-2 * length:-length]
                return


def tidy(frames: list[Frame]) -> list[Frame]:
    """Leaves the program's own frames, and the library functions that they call. Of a library's
    insides it keeps only the calls into other libraries, as from std::vector into malloc."""
    kept: list[Frame] = []
    library: list[Frame] = []
    for frame in frames:
        if not frame.is_own:
            if not library or library[-1].module != frame.module:
                library.append(frame)
            continue
        *lost, frame = _named(frame, kept)
        is_plumbing = not kept or kept[-1].function == THREAD or frame.function in (BODY, THREAD)
        if kept and frame.function == kept[-1].function == BODY:  # clang makes two of each
            kept.pop()
        for each in [*([] if is_plumbing else library[:1]), *lost, frame]:
            kept.append(each)
            _shorten_recursion(kept)
        library = []
    return kept + library if kept else library[-1:]


def line_of(frames: list[Frame]) -> str:
    """A library function loses its template arguments, which can run to thousands of letters."""
    return ";".join((frame.function if frame.is_own else qualified(frame.function))
                    .replace(";", ",") for frame in frames)


def gathered(counts: dict[tuple[Frame, ...], int]) -> Stacks:
    """From stacks that are tidy."""
    samples: Counter[str] = Counter()
    for frames, count in counts.items():
        samples[line_of(list(frames))] += count
    own, library = ({line_of([frame]) for frames in counts for frame in frames
                     if frame.is_own == is_own} for is_own in (True, False))
    return Stacks(dict(sorted(samples.items())), sorted(library - own))


def shown_names(stacks: Stacks) -> dict[str, str]:
    names = {name for frames, _ in stacks.rows() for name in frames}
    return {**short_names(sorted(names)), **{name: name for name in UNNAMED}}


def as_folded(stacks: Stacks) -> str:
    names = shown_names(stacks)
    return "".join(f"{';'.join(names[name] for name in frames)} {count}\n"
                   for frames, count in stacks.rows())
