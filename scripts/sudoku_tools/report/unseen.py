"""Puts into sentences the time that gprof did not see: where it went, and what to do."""
import re

from ..analyse.coverage import COUNTING, Cause, Coverage, coverage, lacks_timer
from ..model import Run
from ..render import figures
from ..render.document import Text, joined, text

_STATIC = "Link with `-static` to have gprof sample the libraries, or use `perf record`."
# Where the unseen time went, and the cure. That for counting depends on the build.
_CAUSES = {
    Cause.WAITING: ("waiting, as for a sleep, input or a disk",
                    "Give typed input with `--stdin`. More cores do not shorten a sleep."),
    Cause.BUSY: ("other programs, which held the cores",
                 "For true times by the clock, measure again when the machine is quiet."),
    Cause.KERNEL: (
        "the kernel, which does input, output and memory mapping",
        "`strace -c` counts the system calls; reading and writing in larger pieces (with `\\n` in "
        "place of `std::endl`) makes fewer."),
    Cause.PROCESSES: ("processes that are not in the profile, or to shared libraries",
                      "Profile the work of those processes by itself."),
    Cause.LIBRARIES: ("shared libraries, such as the maths, memory and input-output routines",
                      _STATIC),
    Cause.COUNTING: ("the call counting that `-pg` adds", ""),
    Cause.LIBRARIES_AND_COUNTING: (
        "the call counting that `-pg` adds and to shared libraries, which gprof does not sample",
        _STATIC),
}


def run_length(run: Run, seen: Coverage) -> Text:
    plain = run.unprofiled
    return text("a run of {}{}{}", figures.duration(seen.wall_seconds),
                f" on {seen.cores:.1f} cores" if seen.is_parallel else "",
                text(" ({} without `-pg`)", figures.duration(plain.median)) if plain else "")


def _counting(run: Run) -> Text:
    return joined([
        text("Counting costs some nanoseconds a call, and there were {} calls.",
             figures.count(run.profile.calls)),
        "" if re.search(r" -O[^0]", run.build)
        else text("`-O2` inlines small functions, which leaves fewer to count."),
        "" if run.unprofiled else text("`--timed` with a build without `-pg` shows the cost.")])


def _no_timer(run: Run, seen: Coverage | None) -> Text:
    return text("The program ran long enough ({}), but the system gave gprof no samples. Most "
                "likely it has no profiling timer, as on WSL 1, or the program stopped the "
                "timer: profile it on Linux itself or on WSL 2.{}",
                text("{} of processor time", figures.duration(seen.cpu_seconds)) if seen
                else text("{} calls", figures.count(run.profile.calls)),
                "" if run.static else text(" If it works only inside a shared library, link with "
                                           "`-static` instead."))


def finding(run: Run) -> Text:
    """Empty unless gprof saw too little for the other findings to stand alone."""
    seen = coverage(run)
    if lacks_timer(run):
        return _no_timer(run, seen)
    if not seen or not seen.is_low:
        return ""
    causes = joined([text("about {} went to {}", figures.duration(seconds, 0.1),
                          text(_CAUSES[cause][0])) for cause, seconds in seen.unseen.items()], "; ")
    return joined([
        text("gprof saw only {} ({}) of {}{}.", figures.sampled(run.profile.seconds),
             figures.percent(seen.share, 0), run_length(run, seen),
             ", so the profile does not show where most of the time went" if seen.missed_most
             else ""),
        text("Of the rest, most likely {}.", causes) if causes else "",
        *(joined([_counting(run) if cause in COUNTING else "", text(_CAUSES[cause][1])])
          for cause in seen.unseen)])


def busy_notes(seen: Coverage) -> list[Text]:
    if Cause.BUSY not in seen.unseen:
        return []
    return [text("The machine was busy: about {} of the run went to {}. {}",
                 figures.duration(seen.unseen[Cause.BUSY], 0.1), *_CAUSES[Cause.BUSY])]
