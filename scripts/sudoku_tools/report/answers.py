"""Says whether versions, or numbers of threads, gave the same answer."""
import os

from ..analyse.answers import Unknown, Verdict
from ..render.document import Advice, Code, Strong, Text, joined, text

_LONGEST = 80  # letters of a line
_UNKNOWN = {
    Unknown.NOT_RECORDED: ("not every version's output was recorded",
                           "measure each version again, with the same --result files"),
    Unknown.NOTHING_PRINTED: ("the program prints none",
                              "have the program print its answer, or name its file with --result"),
    Unknown.BESIDE_TIMES: ("they stand in lines that report a time, and those lines do not match",
                           "print the answer on a line of its own, and --ignore the others"),
    Unknown.TOO_LONG: ("they are too long to keep whole, and may differ only by rounding or in "
                       "ignored lines", "print a summary, and give --ignore while measuring"),
}


def _from(start: int, line: str) -> Text:
    return Code("…" * bool(start) + line[start:start + _LONGEST].strip()
                + "…" * bool(line[start + _LONGEST:])) if line else "nothing"


def _pair(lines: tuple[str, str]) -> Text:
    """Long lines are shown around the place where they part."""
    is_long = max(map(len, lines)) > _LONGEST
    start = max(0, len(os.path.commonprefix(lines)) - _LONGEST // 2) if is_long else 0
    return text("{} against {}", *(_from(start, line) for line in lines))


def finding(verdict: Verdict, ignored: list[str]) -> Text:
    if verdict.unknown:
        cause, cure = _UNKNOWN[verdict.unknown]
        return joined([f"The answers were not compared, as {cause}.",
                       Advice(f"The answers were not compared. To compare them, {cure}.")])
    if verdict.agree:
        return text("The answers agree in every run, apart from rounding and reported "
                    "times{}.",
                    text(", and lines that match {}", joined(list(map(Code, ignored)), " or "))
                    if ignored else "")
    one, other = verdict.between
    return joined([
        Strong("The answers differ,"), "so no gain is claimed.",
        text("{} {}{}.", text("Two runs of {}", Code(one)) if one == other
             else text("{} and {}", Code(one), Code(other)),
             text("differ in the file {}", Code(verdict.differs_in)) if verdict.differs_in
             else "print different text",
             text(": {}", joined(list(map(_pair, verdict.lines)), "; ")) if verdict.lines else ""),
        "An answer that changes from run to run is the sign of a data race, unless the program "
        "uses chance." if one == other else "",
        Advice("The answers differ. If the lines that differ are no part of the answer, leave them "
               "out with --ignore REGEX.")])
