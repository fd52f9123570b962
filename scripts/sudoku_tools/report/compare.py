"""The page that sets two or more versions of a program side by side."""
import itertools
from dataclasses import dataclass

from ..analyse.answers import Verdict, compare_answers
from ..analyse.comparison import Change, Clock, Comparison, Estimate
from ..analyse.coverage import coverage
from ..model import Run
from ..render import charts, figures
from ..render.document import (Advice, Block, Bullets, Code, Folded, Heading, Number, Paragraph,
                               Picture, Strong, Table, Text, Verbatim, joined, text)
from . import answers, changes
from .wording import MACHINE_WAS_BUSY

_CLOCKS = {Clock.UNPROFILED: "By the clock, the run",
           Clock.PROFILED: "By the clock, with `-pg`, the run",
           Clock.MIXED: "By the clock, with `-pg` in only some versions, the run",
           Clock.SAMPLES: "The sampled processor time"}
_USUAL_FLAGS = ("-g", "-mtune=generic", "-march=x86-64", "-fasynchronous-unwind-tables")


@dataclass
class Versions:
    """On one piece of work."""
    comparison: Comparison
    names: list[str]
    ignored: list[str]

    def __post_init__(self) -> None:
        self.runs = self.comparison.runs
        (self._clock, self._times), *_ = self.comparison.times.items()
        self.verdict = self._answers(*range(len(self.runs)))

    def _answers(self, *versions: int) -> Verdict:
        return compare_answers([(self.names[at], self.runs[at]) for at in versions], self.ignored)

    def _unequal_work(self, *versions: int) -> str:
        """Why their times give no speed-up; or nothing, if they do."""
        runs = [self.runs[at] for at in versions]
        if any(run.stopped for run in runs):
            return "a run was stopped early, so they did not do the same work"
        if len({run.exit_code for run in runs}) > 1:
            codes = ", ".join(str(run.exit_code) for run in runs)
            return f"the exit codes differ ({codes}), so the runs may not have done the same work"
        return "that is not for the same answer" if self._answers(*versions).agree is False else ""

    def _time(self, estimate: Estimate) -> Number:
        return (changes.estimated(estimate) if self._clock is Clock.SAMPLES
                else figures.duration(estimate.seconds))

    def _in_words(self, change: Change) -> str:
        if change.is_noise:
            return ("the difference is within the noise of "
                    + ("sampling" if self._clock is Clock.SAMPLES else "timing"))
        if change.speedup is None:
            return "one run was too short to sample"
        if change.speedup > 1:
            return f"{figures.ratio(change.speedup, change.error).text} as fast"
        return f"{figures.ratio(1 / change.speedup, change.error).text} as slow"

    def _steps(self) -> list[Text]:
        steps = {name: change
                 for name, change in zip(self.names[1:], map(Change, self._times, self._times[1:]))
                 if change.speedup and not change.is_noise}
        gains = sorted((name for name in steps if (steps[name].speedup or 1) > 1),
                       key=lambda name: -(steps[name].speedup or 1))
        return [*(text("The largest step is to {}: {}.", Code(name), self._in_words(steps[name]))
                  for name in gains[:1]),
                *(text("{} is a step back: {}.", Code(name), self._in_words(change))
                  for name, change in steps.items() if name not in gains)]

    def _gain(self) -> Text:
        times, obstacle = self._times, self._unequal_work(*range(len(self.runs)))
        return joined([
            text("{} went from {} in {} to {} in {}: {}.", text(_CLOCKS[self._clock]),
                 self._time(times[0]), Code(self.names[0]), self._time(times[-1]),
                 Code(self.names[-1]), obstacle or self._in_words(Change(times[0], times[-1]))),
            *(self._steps() if times[2:] and not obstacle else []),
            "The runs were not all timed, so a gain from threads would not show."
            if self._clock is Clock.SAMPLES else ""])

    def _cautions(self) -> list[Text]:
        """What else, beside the change to the program, may have moved its figures."""
        given = list(dict.fromkeys(run.given for run in self.runs if run.given is not None))
        busy = [name for name, run in zip(self.names, self.runs)
                if (seen := coverage(run)) and seen.was_busy]
        return [text("The runs had different arguments or input ({}), so this holds only if they "
                     "did the same work.",
                     joined([Code(each) if each else "none" for each in given], "; "))
                if given[1:] else "",
                joined([f"The machine was busy ({', '.join(busy)}), so times by the clock may be "
                        "too long.",
                        MACHINE_WAS_BUSY])
                if busy else ""]

    def findings(self) -> list[Text]:
        ignored = sorted({*self.ignored, *(each for run in self.runs for each in run.ignored)})
        said = answers.finding(self.verdict, ignored)
        if self.verdict.agree is False:
            return [said, *self._cautions()]
        return [self._gain(), said, changes.finding(self.comparison), *self._cautions()]

    def _speedup(self, before: int, after: int) -> Number:
        change = Change(self._times[before], self._times[after])
        if before == after or self._unequal_work(before, after):
            return figures.NONE
        if change.is_noise:
            return Number("within the noise", 1)
        return figures.ratio(change.speedup, change.error) if change.speedup else figures.NONE

    def overview(self, number: int) -> list[Block]:
        places = range(len(self.runs))
        columns: dict[str, list[Text]] = {"Version": list(map(Code, self.names)),
                                          "Time": list(map(self._time, self._times))}
        if self.verdict.agree is not False:
            columns["Speed-up over the first"] = [self._speedup(0, at) for at in places]
            if places[2:]:
                columns["Over the one before"] = [self._speedup(max(0, at - 1), at)
                                                  for at in places]
        if any(flags := list(map(_flags, self.runs))):
            columns["Compiler and flags"] = [Code(each) if each else "not known" for each in flags]
        chart = charts.time_bars("Time", [(name, "", time.seconds)
                                          for name, time in zip(self.names, self._times)])
        has_chart = not self._unequal_work(*places) and any(time.seconds for time in self._times)
        return [Table.of_columns(columns.items()),
                *([Picture(f"ladder-{number}", "The time of each version.", chart)] * has_chart)]

    def details(self) -> list[Block]:
        notes: dict[str, list[str]] = {}
        for name, run in zip(self.names, self.runs):
            for note in run.notes:
                notes.setdefault(note, []).append(name)
        commands = [command for run in self.runs for command in run.commands]
        return [Folded("Function by function", changes.tables(self.comparison, self.names)),
                Folded("How it was measured", [
                    Bullets([f"{', '.join(where)}: {note}" for note, where in notes.items()]),
                    Paragraph("Times and calls are for one solve: totals divided by repeats."
                              * any(run.repeat > 1 for run in self.runs)),
                    *([Verbatim("\n".join(commands))] if commands else [])])]


def _flags(run: Run) -> str:
    """Of the build that was timed, if it tells."""
    return " ".join(word for word in (run.timed_build or run.build).split()
                    if word not in _USUAL_FLAGS)


def comparison_page(works: list[Versions], cpus: list[str | None]) -> list[Block]:
    """There is one of `works` for each puzzle or point that the versions were all measured on."""
    known, first = list(dict.fromkeys(filter(None, cpus))), works[0]
    points: list[Text] = first.findings() if not works[1:] else [
        joined([Strong(f"{each.runs[0].label}:"), *each.findings()])
        for each in sorted(works, key=lambda each: each.verdict.agree is not False)]
    if known[1:]:  # a team's members often measure on their own machines
        points.insert(any(each.verdict.agree is False for each in works), joined([
            f"The versions were measured on different processors ({'; '.join(known)}), so a "
            "change in time may be the machine's and not the program's.",
            Advice("For times, measure all versions on one machine.")]))
    sources = [block for pair in itertools.pairwise(zip(first.names, first.runs))
               for block in changes.source_change(*pair)]
    if not works[1:]:
        return [Heading("Findings"), Bullets(points), Heading("The versions"), *first.overview(1),
                *sources, *first.details()]
    return [Heading("Findings"), Bullets(points), Heading("The versions"), *sources,
            *(Folded(each.runs[0].label, [*each.overview(number), *each.details()])
              for number, each in enumerate(works, 1))]
