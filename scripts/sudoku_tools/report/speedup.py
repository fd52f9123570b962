"""The page that says what threads gain."""
from ..analyse.answers import Verdict, compare_answers
from ..analyse.losses import Cause, Loss, fixed_threads, losses
from ..analyse.speedup import Gain, scaling
from ..model import Sweep
from ..names import is_main, short_names
from ..render import charts, figures
from ..render.document import (Advice, Block, Code, Heading, Number, Picture, Table, Text, joined,
                               text)
from . import answers
from .sweep import sweep_page, time_cells
from .view import View
from .wording import MACHINE_WAS_BUSY

_SHORTEST_SECONDS = 0.05
_CURVE_STEPS = 40
_GOOD_EFFICIENCY = 0.85  # what is lost above this needs no explaining
_NO_GAIN = 1.2  # "no gain" is a finding only if the noise could not hide a speed-up above this


def _threads(count: int) -> str:
    return "1 thread" if count == 1 else f"{count} threads"


def _cause(loss: Loss) -> Text:
    name: Text
    use = loss.use
    name, other = (Code(short_names([each])[each])
                   for each in (loss.function or "", loss.other or ""))
    if loss.other and loss.cause is not Cause.LOCK and not is_main(loss.other):
        name = text("{} (under {})", name, other)
    match loss.cause:
        case Cause.LOCK:
            return text("waiting for a lock (a mutex or a critical section) in {}{}", name,
                        text(", while another works in {}", other) if loss.other else "")
        case Cause.SERIAL:
            return text("a serial part, mostly {}, during which only one thread works", name)
        case Cause.UNEVEN:
            busiest, idlest = max(use.threads, default=0), min(use.threads, default=0)
            if len(use.threads) != loss.threads or busiest < 1.2 * idlest:
                return text("uneven shares of the work in {}, where threads wait for each other",
                            name)
            return text("uneven shares of the work in {}: one thread works for {}, and another "
                        "for {}", name, figures.sampled(busiest), figures.sampled(idlest))
        case Cause.SLOWER:
            return text("the same work taking more processor time, mostly in {}, as when threads "
                        "share a cache line or the memory's bandwidth", name)
        case Cause.WAITING:
            return "time in which no thread works, as during input, output or a sleep"


class SpeedupView:
    def __init__(self, sweep: Sweep, ignored: list[str]) -> None:
        self.sweep, self.found = sweep, scaling(sweep)
        self.verdict: Verdict = compare_answers(
            [(_threads(int(point.value)), point.run) for point in sweep.in_order()
             if point.run.times],
            ignored)
        self._ignored = sorted({*ignored, *(each for run in sweep.runs for each in run.ignored)})
        self._fixed = fixed_threads(sweep)
        gains = self.found.gains
        self._was_busy = bool(gains[1:]) and sweep.lacked_cores(gains[-1].threads)

    def _speedup(self, gain: Gain) -> Number:
        return figures.ratio_of(self.found.gains[0].times, gain.times)

    def finding(self, with_times: bool = True) -> Text:
        if not self._was_busy:
            return self._best_gain(with_times)
        return joined([f"The machine was busy: other programs left {self.sweep.free_cores:.1f} of "
                       f"its {self.sweep.cores} cores, which can hide what threads gain.",
                       self._best_gain(with_times),
                       MACHINE_WAS_BUSY])

    def _best_gain(self, with_times: bool) -> Text:
        if not self.found.gains[1:]:
            return "There is no speed-up, which takes times for two numbers of threads."
        base, *others = self.found.gains
        clear = [gain for gain in others if gain.speedup > 1 and not gain.change.is_noise]
        fastest = max(clear or others, key=lambda gain: gain.speedup)
        # More threads count as better only if they are so by more than noise.
        best = next(gain for gain in clear or others
                    if gain.speedup * (1 + gain.change.error) >= fastest.speedup)
        times: Text = "" if not with_times else text(
            ": it takes {} on {} and {} on {}", figures.duration(base.times.median),
            _threads(base.threads), figures.duration(best.times.median), _threads(best.threads))
        if not clear and any(gain.speedup * (1 + 2 * gain.change.error) > _NO_GAIN
                             for gain in others):
            return joined([text("The runs vary too much to tell what threads gain{}.", times),
                           Advice("The runs vary. Measure on a quiet machine, or with more "
                                  "--runs.")])
        if best.change.is_noise:
            return text("More threads gain nothing beyond the noise of timing{}.", times)
        if best.speedup < 1:
            return text("More threads make it slower{}.", times)
        if best.threads > (self.sweep.cores or 0):  # its efficiency would blame the program
            return text("On {}, more than this machine has cores, it runs {} as fast{}.",
                        _threads(best.threads), self._speedup(best), times)
        return text("On {} it runs {} as fast, an efficiency of {}{}.",
                    _threads(best.threads), self._speedup(best),
                    figures.percent(best.efficiency, 0), times)

    def _own_number(self) -> Text:
        times = joined([text("{} with {}", figures.duration(gain.times.median), str(gain.threads))
                        for gain in self.found.gains], ", ")
        if self._fixed == 1:
            return joined([text("The program works on one thread, whatever number it is asked for. "
                                "It takes {}.", times),
                           Advice("No thread was started. Build with -fopenmp, or put {threads} "
                                  "among the program's arguments.")])
        return joined([text("The program sets its own number of threads: {} work, whatever number "
                            "it is asked for. So these times show no speed-up. It takes {}.",
                            str(self._fixed), times),
                       Advice("The program sets its own number of threads. Remove "
                              "omp_set_num_threads and num_threads, or pass {threads} among its "
                              "arguments.")])

    def causes(self) -> Text:
        found = losses(self.sweep)
        gains = {gain.threads: gain for gain in self.found.gains}
        if not found or found[0].threads not in gains or (
                gains[found[0].threads].efficiency >= _GOOD_EFFICIENCY):
            return ""
        return text("On {}, the cores lose {}.", _threads(found[0].threads), joined(
            [text("{} of their time to {}", figures.percent(loss.share, 0), _cause(loss))
             for loss in found], "; and "))

    @property
    def _fits_amdahl(self) -> bool:
        """Whether the times show a serial share beyond noise, and nothing else explains it."""
        share, error = self.found.serial_share, self.found.serial_error
        return (share is not None and 2 * error < share < 1 - 2 * error and not self._was_busy
                and all(loss.cause is Cause.SERIAL for loss in losses(self.sweep)[:1]))

    def serial_share(self) -> Text:
        share, error = self.found.serial_share or 0, self.found.serial_error
        if share < -2 * error:
            return ("The gain is above the ideal, which Amdahl's law cannot explain. More cache, a "
                    "search that ends sooner, or a change in the machine's load can.")
        if not self._fits_amdahl:
            return ""
        # The limit is 1 ÷ share, so a share that may be near 0 leaves it wide open.
        least, most = (figures.ratio(1 / (share + side * 2 * error), 0.1) for side in (1, -1))
        return text("By Amdahl's law the times imply a serial share of {}, give or take {}, so the "
                    "most that any number of cores could give is between {} and {}.",
                    figures.percent(share, 0), figures.percent(max(0.01, 2 * error), 0), least,
                    most)

    def findings(self) -> list[Text]:
        said = answers.finding(self.verdict, self._ignored) if self.found.gains[1:] else ""
        if self.verdict.agree is False:
            return [answers.finding(self.verdict, self._ignored)]
        if self._fixed:
            return [self._own_number(), said]
        return [self.finding(), said, self.causes(), self.serial_share(), *self.cautions()]

    def cautions(self) -> list[Text]:
        gains, cores, items = self.found.gains, self.sweep.cores or 0, list[Text]()
        if too_many := [str(gain.threads) for gain in gains if gain.threads > cores]:
            items.append(f"With {' or '.join(too_many)} threads there are more threads than cores, "
                         f"of which this machine has {cores}. They take turns, so those times say "
                         "nothing about the program.")
        if gains[1:] and gains[0].threads > 1:
            items.append(f"Speed-up and efficiency are relative to {gains[0].threads} threads, as "
                         "there is no time for 1.")
        if gains and gains[0].times.median < _SHORTEST_SECONDS:
            items.append(joined(["The runs are so short that starting the process hides what "
                                 "threads gain.",
                                 Advice("The runs are short. Give the program more work.")]))
        return items

    def _table(self, has_gains: bool) -> Table:
        gains = {gain.threads: gain for gain in self.found.gains}
        rows: list[list[Text]] = []
        for point in self.sweep.in_order():
            gain = gains.get(int(point.value))
            rows.append([figures.count(point.size),
                         *time_cells(point, gain.times.median if gain else None),
                         self._speedup(gain) if gain else figures.NONE,
                         figures.percent(gain.efficiency, 0) if gain else figures.NONE])
        headers = ["Threads", "Median", "Spread", *["Speed-up", "Efficiency"] * has_gains]
        return Table(headers, [row[:len(headers)] for row in rows])

    def _chart(self) -> Picture:
        gains, share = self.found.gains, self.found.serial_share
        base, fewest, most = gains[0].times.median, gains[0].threads, gains[-1].threads
        spreads = [(base / max(gain.times.samples), base / min(gain.times.samples))
                   for gain in gains]
        lines = [charts.Line("measured", [(gain.threads, gain.speedup) for gain in gains],
                             spreads=spreads),
                 charts.Line("ideal", [(fewest, 1), (most, most / fewest)], is_model=True)]
        if share and self._fits_amdahl:
            steps = [fewest + (most - fewest) * step / _CURVE_STEPS
                     for step in range(_CURVE_STEPS + 1)]
            lines.append(charts.Line(f"Amdahl's law, {share:.0%} serial",
                                     [(each, self.found.amdahl(each)) for each in steps], True))
        x = charts.value_axis(f"threads (cores: {self.sweep.cores})",
                              {gain.threads: str(gain.threads) for gain in gains}, is_log=False)
        y = charts.linear_axis("", max(most / fewest, *(high for _, high in spreads)), "×")
        return Picture("speed-up", "Speed-up against threads. Upright bars show the spread of the "
                       "runs.", charts.line_chart("Speed-up", x, y, lines))

    def blocks(self) -> list[Block]:
        has_gains = bool(self.found.gains[1:] and self.verdict.agree is not False
                         and not self._fixed)
        return [self._table(has_gains), *([self._chart()] if has_gains else [])]


def speedup_page(view: SpeedupView, cpu: str | None) -> list[Block]:
    """It shows the profile with the most threads that each had a core."""
    points = [point for point in view.sweep.in_order() if point.run.is_profiled]
    shown = [*points[:1], *(each for each in points if int(each.value) <= (view.sweep.cores or 0))]
    return sweep_page(view.sweep, view.findings(), [Heading("Speed-up"), *view.blocks()],
                      View(shown[-1].run) if shown else None, cpu)
