"""The page that says what threads gain."""
from ..analyse.speedup import Gain, scaling
from ..model import Sweep
from ..render import charts, figures
from ..render.document import Block, Heading, Number, Picture, Table, Text, text
from .sweep import sweep_page, time_cells

_SHORTEST_SECONDS = 0.05
_CURVE_STEPS = 40
_NO_GAIN = 1.2  # "no gain" is a finding only if the noise could not hide a speed-up above this


def _threads(count: int) -> str:
    return "1 thread" if count == 1 else f"{count} threads"


class SpeedupView:
    def __init__(self, sweep: Sweep) -> None:
        self.sweep, self.found = sweep, scaling(sweep)
        gains = self.found.gains
        self._was_busy = bool(gains[1:]) and sweep.lacked_cores(gains[-1].threads)

    def _speedup(self, gain: Gain) -> Number:
        return figures.ratio_of(self.found.gains[0].times, gain.times)

    def finding(self) -> Text:
        if not self._was_busy:
            return self._best_gain()
        return text("The machine was busy: other programs left only {} of its {} cores, which can "
                    "hide what threads gain, so measure again when it is quiet. {}",
                    f"{self.sweep.free_cores:.1f}", str(self.sweep.cores), self._best_gain())

    def _best_gain(self) -> Text:
        if not self.found.gains[1:]:
            return "A speed-up takes times for two numbers of threads, as in --threads 1,2."
        base, *others = self.found.gains
        clear = [gain for gain in others if gain.speedup > 1 and not gain.change.is_noise]
        fastest = max(clear or others, key=lambda gain: gain.speedup)
        # More threads count as better only if they are so by more than noise.
        best = next(gain for gain in clear or others
                    if gain.speedup * (1 + gain.change.error) >= fastest.speedup)
        times = text("{} on {} and {} on {}", figures.duration(base.times.median),
                     _threads(base.threads), figures.duration(best.times.median),
                     _threads(best.threads))
        if not clear and any(gain.speedup * (1 + 2 * gain.change.error) > _NO_GAIN
                             for gain in others):
            return text("The runs vary too much to tell what threads gain: it takes {}. Measure "
                        "again on a quiet machine, or with more --runs.", times)
        if best.change.is_noise:
            return text("More threads gain nothing beyond the noise of timing: it takes {}.", times)
        if best.speedup < 1:
            return text("More threads make it slower: it takes {}.", times)
        if best.threads > (self.sweep.cores or 0):  # its efficiency would blame the program
            return text("On {}, more than this machine has cores, it runs {} as fast: it takes {}.",
                        _threads(best.threads), self._speedup(best), times)
        return text("On {} it runs {} as fast, an efficiency of {}: it takes {}.",
                    _threads(best.threads), self._speedup(best),
                    figures.percent(best.efficiency, 0), times)

    def serial_share(self) -> Text:
        share, error = self.found.serial_share, self.found.serial_error
        if share is None or share + 2 * error >= 1:
            return ""
        if share < -2 * error:
            return ("The gain is above the ideal, which Amdahl's law cannot explain. More cache, a "
                    "search that ends sooner, or a change in the machine's load can.")
        if share <= 2 * error:
            return text("The serial share, the part of the work that threads cannot share, is too "
                        "small to measure from these runs; their spread allows up to {}.",
                        figures.percent(max(0.01, share + 2 * error), 0))
        if self._was_busy:
            return text("By Amdahl's law the times imply a serial share of {}, but that includes "
                        "waiting for other programs.", figures.percent(share, 0))
        # The limit is 1 ÷ share, so a share that may be near 0 leaves it wide open.
        least, most = (figures.ratio(1 / (share + side * 2 * error), 0.1) for side in (1, -1))
        return text("By Amdahl's law the times imply a serial share of {}, give or take {}, so the "
                    "most that any number of cores could give is between {} and {}. That share "
                    "includes what the threads themselves cost.", figures.percent(share, 0),
                    figures.percent(max(0.01, 2 * error), 0), least, most)

    def cautions(self) -> list[Text]:
        gains, cores, items = self.found.gains, self.sweep.cores or 0, list[Text]()
        if too_many := [str(gain.threads) for gain in gains if gain.threads > cores]:
            items.append(f"With {' or '.join(too_many)} threads there are more threads than cores, "
                         f"of which this machine has {cores}. They take turns, so those times are "
                         "left out of the serial share.")
        if gains[1:] and gains[0].threads > 1:
            items.append(f"Speed-up and efficiency are relative to {gains[0].threads} threads, as "
                         "there is no time for 1.")
        if gains and gains[0].times.median < _SHORTEST_SECONDS:
            items.append("The runs are so short that starting the process hides what threads "
                         "gain. Give the program more work.")
        return items

    def _table(self) -> Table:
        gains = {gain.threads: gain for gain in self.found.gains}
        rows: list[list[Text]] = []
        for point in self.sweep.in_order():
            gain = gains.get(int(point.value))
            rows.append([figures.count(point.size),
                         *time_cells(point, gain.times.median if gain else None),
                         self._speedup(gain) if gain else figures.NONE,
                         figures.percent(gain.efficiency, 0) if gain else figures.NONE])
        return Table(["Threads", "Median", "Spread", "Speed-up", "Efficiency"], rows)

    def _chart(self) -> Picture:
        gains, share = self.found.gains, self.found.serial_share
        base, fewest, most = gains[0].times.median, gains[0].threads, gains[-1].threads
        spreads = [(base / max(gain.times.samples), base / min(gain.times.samples))
                   for gain in gains]
        lines = [charts.Line("measured", [(gain.threads, gain.speedup) for gain in gains],
                             spreads=spreads),
                 charts.Line("ideal", [(fewest, 1), (most, most / fewest)], is_model=True)]
        if share is not None:
            steps = [fewest + (most - fewest) * step / _CURVE_STEPS
                     for step in range(_CURVE_STEPS + 1)]
            lines.append(charts.Line(f"Amdahl's law, {min(1, max(0, share)):.0%} serial",
                                     [(each, self.found.amdahl(each)) for each in steps], True))
        x = charts.value_axis(f"threads (cores: {self.sweep.cores})",
                              {gain.threads: str(gain.threads) for gain in gains}, is_log=False)
        y = charts.linear_axis("", max(most / fewest, *(high for _, high in spreads)), "×")
        return Picture("speed-up", "Speed-up against threads. Upright bars show the spread of the "
                       "runs.", charts.line_chart("Speed-up", x, y, lines))

    def blocks(self) -> list[Block]:
        return [self._table(), *([self._chart()] if self.found.gains[1:] else [])]


def speedup_page(sweep: Sweep, cpu: str | None) -> list[Block]:
    view = SpeedupView(sweep)
    # With the fewest threads, gprof loses the fewest calls.
    shown = next((point for point in sweep.in_order() if point.run.profile.functions), None)
    return sweep_page(sweep, [each for each in (view.finding(), view.serial_share(),
                                                *view.cautions()) if each],
                      [Heading("Speed-up"), *view.blocks()], shown, cpu)
