"""Puts the findings of one run into sentences."""
import math

from ..analyse.findings import FEW_SAMPLES, Candidate, HotSpot, Part, findings
from ..model import Run
from ..names import is_start_up, short_names
from ..render import figures
from ..render.document import Code, Number, Text, joined, text
from . import unseen

_ROUGH_SAMPLES = 100
_MOST_CALLERS = 4
_MUCH = 0.1  # of the sampled time: enough for a sentence of its own


def _how_often(calls: int) -> Text:
    return "once" if calls == 1 else text("{} times", figures.count(calls))


class Wording:
    def __init__(self, run: Run) -> None:
        self.run, self.found = run, findings(run)
        self.own = self.found.own
        self.decimals = 1 if self.own.samples >= FEW_SAMPLES else 0
        self.names = short_names(function.name for function in self.found.rows)

    def name(self, full_name: str) -> Code:
        return Code((self.names.get(full_name) or short_names([full_name])[full_name])[:150])

    def percent(self, share: float) -> Number:
        return figures.percent(share, self.decimals)

    def _listed(self, parts: list[Part]) -> Text:
        return joined([text("{} ({})", self.name(part.name), self.percent(part.share))
                       for part in parts], ", ")

    @property
    def saw_little(self) -> bool:
        return bool(self.found.coverage and self.found.coverage.is_low)

    def _counts_only(self) -> Text:
        busiest = max(self.found.rows, key=lambda function: function.all_calls)
        counts: Text = "" if not busiest.all_calls else text(
            "The counts do not depend on samples, and {} is called most: {}.",
            self.name(busiest.name), _how_often(busiest.all_calls))
        if self.own.seconds:
            return text("gprof sampled {}, but the text lacks the rows of the functions that took "
                        "that time. Save all of gprof's output.", figures.sampled(self.own.seconds))
        if self.found.lacks_timer or self.saw_little:
            return counts
        return joined([text("gprof sampled no time: it looks every {} s, and the program's own "
                            "code ran for less.", f"{self.own.sample_seconds:g}"), counts,
                       "" if self.run.exit_code else "For times, give the program more work."])

    def _rank(self, hot: HotSpot) -> Text:
        if self.found.may_miss_hot_spot:
            return "is the hottest of the functions that the text lists"
        if not hot.is_first:
            return ("is the hottest of the program's own functions" if hot.is_own
                    else "is the hottest function")
        if self.saw_little:
            return "is the hottest function in the part that gprof saw"
        if hot.rival:
            return "has the most samples"
        return ("takes most of the time" if hot.share > 0.5
                else "takes more time than any other function")

    def _not_own(self, hot: HotSpot) -> list[Text]:
        """What took time that is not the program's own, where that is much."""
        found, sentences = self.found, list[Text]()
        if found.untraced_share >= _MUCH:
            leader = found.untraced[0]
            sentences.append(text(
                "Library code{} takes {} in all; {}.",
                ", this included," if leader.name == hot.name
                else text(", led by {},", self._listed([leader])),
                self.percent(found.untraced_share),
                "gprof does not know who called it" if self.run.profile.arcs
                else "only a call graph could show who called it"))
        if found.profiler_share >= _MUCH:
            sentences.append(text("{} is the profiler's own call counting (`mcount`), which is "
                                  "gone without `-pg`.", self.percent(found.profiler_share)))
        return sentences

    def _uncounted(self, part: Part) -> Text:
        if is_start_up(part.name):
            return text("The {} shown for {} belongs to code near it in memory, such as a function "
                        "that the optimiser cloned or the stubs that call shared libraries.",
                        self.percent(part.share), self.name(part.name))
        return text("{} has no counted call: it was compiled without `-pg`, or called from a "
                    "library or as a thread, or its time belongs to the next function in memory.",
                    self._listed([part]))

    def _shared(self) -> Text:
        shared = self.found.shared
        if shared is None:
            return ""
        callers: list[Text] = [
            text("{} ({})", self.name(name), _how_often(round(calls)))
            for name, calls in sorted(shared.callers.items(), key=lambda each: -each[1])]
        return text("{} takes {} of the sampled time, and is called by {}{}. gprof cannot tell "
                    "which of these calls were the long ones, so what follows is a guess: it "
                    "holds only if all took equally long. To be sure, time each caller.",
                    self.name(shared.name), self.percent(self.own.share(shared.seconds)),
                    joined(callers[:_MOST_CALLERS], ", "),
                    " and others" if callers[_MOST_CALLERS:] else "")

    def hot_spot(self) -> Text:
        hot, seen = self.found.hot_spot, self.found.coverage
        if hot is None:
            return self._counts_only()
        if not self.found.can_rank:
            return joined([
                text("gprof took only {}, too few to rank functions by time; {} has the most.",
                     "1 sample" if self.own.samples == 1 else f"{self.own.samples} samples",
                     self.name(hot.name)),
                "" if seen and seen.hides_work
                else "For reliable times, give the program more work."])
        doubtful = [part for part in self.found.uncounted if part.share >= hot.share]
        misplaced = [part for part in doubtful if part.share > 0.5 and part.name != hot.name]
        return joined([
            self._shared(),
            *map(self._uncounted, misplaced),
            text("{} {}: {} of the {} that gprof sampled{}.", self.name(hot.name),
                 self._rank(hot), self.percent(hot.share), figures.sampled(self.own.seconds),
                 text(" in {}", unseen.run_length(self.run, seen))
                 if seen and not seen.is_low else ""),
            text("That includes {} in the library code and lambdas that it calls.",
                 self.percent(hot.charged)) if hot.charged >= 0.05 else "",
            text("The compiler inlined it into {}, where gprof's own text shows its time.",
                 self.name(hot.inlined_into)) if hot.inlined_into else "",
            text("It is called {} times.", figures.count(hot.calls)) if hot.calls > 1 else "",
            text("{} is level with it, within the noise of sampling.", self._listed([hot.rival]))
            if hot.rival else "",
            *self._not_own(hot),
            *(self._uncounted(part) for part in doubtful if part not in misplaced)])

    def bound(self, value: float | None, share: float) -> Number:
        """Amdahl's bound is as exact as the count of the samples outside `share`."""
        if value is None:
            return Number("too high to measure", math.inf)
        error = value * math.sqrt(share * (1 - share) / self.own.samples)
        return figures.ratio(value, max(0.01, error))

    def candidate(self) -> Text:
        best = self.found.candidate
        if best is None or not self.found.can_rank:
            return ""
        return joined([
            text("{} candidate for parallelising is {}, with {} of the sampled time, including "
                 "{}.", "In the part that gprof saw, the" if self.saw_little else "The",
                 self.name(best.name), self.percent(best.share),
                 "what it calls" if self.found.untraced_share < _MUCH
                 else "the functions that it is known to call; library code may add to that"),
            text("Without the profiler's call counting, that is {}.",
                 self.percent(best.share_of_work))
            if best.share_of_work >= best.share + 0.01 else "",
            text("Its largest parts are {}.", self._listed(best.parts)) if best.parts else "",
            text("{} calls it over and over, so the work may be easiest to split there.",
                 self.name(best.loop_in)) if best.loop_in else "",
            text("If just the work of {} is split, Amdahl's law lets the sampled code run at most "
                 "{} as fast on 4 cores as on one.", self.name(best.name),
                 self.bound(best.bounds[4], best.share_of_work))
            if best.bounds else ""])

    def how_to_split(self, best: Candidate) -> Text:
        seen = self.found.coverage
        return joined([
            text("{} is the deepest of the program's own functions that holds most of the sampled "
                 "work." if best.share_of_work > 0.5 else "No function is known to hold most of "
                 "the sampled work, and {} holds the largest part.", self.name(best.name)),
            "It is recursive, so look for branches that can run as tasks."
            if best.is_recursive else "",
            "This run already used several cores." if seen and seen.is_parallel else ""])

    def headlines(self) -> list[Text]:
        """The findings, the weightiest first."""
        ending = ("The run was stopped before its end." if self.run.stopped
                  else f"The program ended with exit code {self.run.exit_code}."
                  if self.run.exit_code else "")
        times = self.run.times
        if times and not self.run.profile.functions:
            return [joined([ending, text(
                "A run takes {} by the clock ({}{}).", figures.duration(times.median),
                f"the median of {len(times.samples)}, from " if times.samples[1:] else "",
                figures.spread(times.samples))])]
        points: list[Text] = [unseen.finding(self.run), self.hot_spot(), self.candidate()]
        first, *rest = (point for point in points if point)
        return [joined([ending, first]), *rest]

    def notes(self) -> list[Text]:
        notes: list[Text] = list(self.run.notes)
        samples, hot = self.own.samples, self.found.hot_spot
        seen = self.found.coverage
        if seen and not seen.is_low and self.found.can_rank:
            notes += unseen.busy_notes(seen)
        if self.run.children:
            notes.append("Times and calls add up the program and its child processes: "
                         f"{self.run.children + 1} processes in all.")
        if self.run.repeat > 1:
            notes.append(text("gprof needs a long run to sample, so the work was done {} times "
                              "over, with `--repeat`. Times and calls are totals.",
                              figures.count(self.run.repeat)))
        if self.found.can_rank and samples < _ROUGH_SAMPLES:
            notes.append(f"gprof took only {samples} samples, so a share may be off by "
                         f"{100 / math.sqrt(samples):.0f} points. The counts do not depend on "
                         "samples.")
        if hot and self.found.can_rank:
            notes += [self._uncounted(part) for part in self.found.uncounted[:3]
                      if max(0.02, 2.5 / samples) <= part.share < hot.share]
        return notes
