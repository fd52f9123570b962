"""The page that says how a program's cost grows."""
import math

from ..analyse.growth import growth
from ..analyse.power_law import STEEPEST_POWER, Fit, Law
from ..model import Sweep
from ..names import short_names
from ..render import charts, figures
from ..render.document import (Block, Code, Heading, Number, Paragraph, Picture, Table, Text,
                               joined, text)
from .sweep import sweep_page, time_cells

_POWERS = {1: "", 2: "²", 3: "³", 4: "⁴", 5: "⁵", 6: "⁶"}


def _power(name: str, fitted: Fit) -> str:
    """As in "about n³"."""
    nearest = round(fitted.slope)
    if fitted.is_n_log_n:
        return f"{name} log {name}"
    if abs(fitted.slope - nearest) > (min(0.25, 0.1 + 2 * fitted.error) if fitted.error else 0.1):
        return f"{name}^{fitted.slope:.1f}"
    if nearest == 0:
        return "constant"
    return ("1 ÷ " if nearest < 0 else "") + name + _POWERS.get(abs(nearest), f"^{abs(nearest)}")


def _factor(name: str, slope: float) -> str:
    """An exponential in words. The step is the least power of ten that changes it by a fifth."""
    step = 10.0 ** math.ceil(math.log10(0.2 / abs(slope)))
    return (f"{figures.significant(math.exp(abs(slope) * step), 2)} times as "
            f"{'much' if slope > 0 else 'little'} each time that {name} goes up by {step:g}")


def in_words(name: str, fitted: Fit) -> str:
    """The rest of a sentence that starts "The time" or "The number of calls"."""
    match fitted.law:
        case Law.POWER:
            power = _power(name, fitted)
            figure = (f"{fitted.slope:.1f} ± {max(0.1, 2 * fitted.error):.1f}" if fitted.error
                      else f"{fitted.slope:.2f}")
            law = (f"hardly changes with {name}" if power == "constant"
                   else f"{'grows' if fitted.slope > 0 else 'falls'} as about {power}")
            doubt = "" if fitted.costs[2:] else ", from two points, which fit any law"
            return f"{law} (the fitted exponent is {figure}{doubt})"
        case Law.EXPONENTIAL:
            return ("follows no power law: it looks exponential, with about "
                    + _factor(name, fitted.slope))
        case Law.NEITHER:
            one, other = fitted.costs[-2:]
            return (f"follows no power law: from {name} = {one.size:,.12g} to {other.size:,.12g} "
                    f"it is multiplied by {figures.significant(other.cost / one.cost, 2)}"
                    + (f", as {name}^{fitted.last_exponent:.1f} would be"
                       if abs(fitted.last_exponent) <= STEEPEST_POWER else ""))
        case Law.TOO_SHORT:
            return f"is too short to tell how it grows; try larger values of {name}"
        case Law.TOO_CLOSE:
            return f"is too noisy to fit over so narrow a range; try doubling {name} at each step"
        case Law.TOO_FEW:
            return f"cannot be fitted to a law, which takes several values of {name} above 0"


class GrowthView:
    def __init__(self, sweep: Sweep) -> None:
        self.name, self.found = sweep.parameter, growth(sweep)
        self._short = short_names(self.found.functions)
        self._has_sizes = all(point.size is not None for point in sweep.points)

    def time_finding(self) -> Text:
        found = self.found
        what = "The time" if found.by_clock else "The time that gprof sampled"
        known = [(point.value, time_cells(point, seconds)[0], seconds)
                 for point, seconds in zip(found.points, found.seconds) if seconds is not None]
        ends = known if self._has_sizes else sorted(known, key=lambda each: each[2])
        extent = joined([text("{} at {} = {}", time, self.name, value)
                         for value, time, _ in ends[:1] + ends[1:][-1:]], " to ")
        if not ends[1:]:
            return text("{} is {}. One point cannot show growth.", what, extent) if ends else ""
        if not self._has_sizes and found.time.law is Law.TOO_FEW:
            return text("{} ranges from {}. No growth is fitted, as the values are not numbers.",
                        what, extent)
        return text("{} {}. It goes from {}.", what, in_words(self.name, found.time), extent)

    def calls_finding(self) -> Text:
        """How the calls grow, for the main function that is called most."""
        fits = {name: series.fit for name, series in self.found.functions.items()
                if series.fit.costs[1:]}
        if not fits:
            return ""
        name = max(fits, key=lambda name: fits[name].costs[-1].cost)
        return text("The number of calls to {} {}. {}", Code(self._short[name]),
                    in_words(self.name, fits[name]),
                    "Threads lose calls, so count them on one thread to be sure."
                    if self.found.may_lack_calls else "Counts have no timing noise.")

    def hot_spot_finding(self) -> Text:
        found = self.found
        ranked = [(index, name) for index, name in enumerate(found.hot_spots) if name]
        if not ranked[1:] or ranked[-1][1] not in found.functions:
            return ""
        (first, earlier), (last, name) = ranked[0], ranked[-1]
        ends = (text("{} at {} = {}", figures.percent(found.functions[name].shares[index] or 0, 0),
                     self.name, found.points[index].value) for index in (first, last))
        return text("The share of {} in the sampled time is {} and {}.{}",
                    Code(self._short[name]), *ends,
                    text(" At first, {} has the most.", Code(short_names([earlier])[earlier]))
                    if earlier != name else "")

    def _table(self) -> Table:
        found = self.found
        cells = list(map(time_cells, found.points, found.seconds))
        columns: list[tuple[str, list[Text]]] = [
            (self.name, [point.value if point.size is None else Number(point.value, point.size)
                         for point in found.points]),
            ("Time" if found.by_clock else "Sampled time", [row[0] for row in cells])]
        if found.by_clock:
            columns.append(("Spread", [row[1] for row in cells]))
        columns += [(f"Calls of {self._short[name]}", list(map(figures.count, series.calls)))
                    for name, series in found.functions.items() if any(series.calls)]
        columns += [(f"Share of {self._short[name]}",
                     [figures.NONE if share is None else figures.percent(share, 0)
                      for share in series.shares])
                    for name, series in found.functions.items() if name in found.hot_spots]
        return Table.of_columns(columns)

    def _fits(self) -> list[Block]:
        """How the calls of every main function grow, as the findings name only one."""
        laws = [text("{}, {}", Code(self._short[name]),
                     "no power law" if series.fit.exponent is None else "constant"
                     if (power := _power(self.name, series.fit)) == "constant"
                     else f"about {power}")
                for name, series in self.found.functions.items() if series.fit.costs[1:]]
        if not laws[1:] or not any(series.fit.exponent for series in self.found.functions.values()):
            return []
        return [Paragraph(text("The calls grow as follows: {}.", joined(list(laws), "; ")))]

    def _line(self, name: str, values: list[float | None]) -> charts.Line:
        return charts.Line(name, [(point.size, value) for point, value
                                  in zip(self.found.points, values)
                                  if point.size is not None and value is not None])

    def _charts(self, wants_log: bool) -> list[Block]:
        found = self.found
        sizes = {point.size: point.value for point in found.points if point.size is not None}
        is_log = wants_log and min(sizes) > 0
        scales = ("Both scales are logarithmic, so a power law is a straight line." if is_log else
                  "The upright scale is logarithmic, so exponential growth is a straight line.")
        pictures: list[Block] = []

        def add(file: str, title: str, more: str, y: charts.Axis, lines: list[charts.Line]) -> None:
            title = f"{title} against {self.name}"
            x = charts.value_axis(self.name, {size: sizes[size] for line in lines
                                              for size, _ in line.points}, is_log)
            pictures.append(Picture(file, f"{title}. {more}",
                                    charts.line_chart(title, x, y, lines)))

        time = self._line("measured", [seconds or None for seconds in found.seconds])
        if time.points[1:]:
            time.spreads = [(min(times.samples), max(times.samples)) for point in found.points
                            if (times := point.run.times)]
            model = [charts.Line(f"fitted: {_power(self.name, found.time)}",
                                 [(each.size, found.time.at(each.size))
                                  for each in found.time.costs], is_model=True)
                     ] if is_log and found.time.law is Law.POWER else []
            heights = [y for line in (time, *model) for _, y in line.points]
            heights += [each for spread in time.spreads for each in spread]
            add("growth-time", "Time", scales + " Bars show the spread." * bool(time.spreads),
                charts.time_axis("", heights), [time, *model])
        calls = [line for name, series in found.functions.items()
                 if (line := self._line(self._short[name], list(series.calls))).points[1:]]
        if calls:
            heights = [y for line in calls for _, y in line.points]
            add("growth-calls", "Calls", "The scales are like those of the time." if pictures
                else scales, charts.log_axis("", heights, figures.brief), calls)
        shares = [self._line(self._short[name], [share and 100 * share for share in series.shares])
                  for name, series in found.functions.items() if any(series.shares)]
        if shares and shares[0].points[1:]:
            add("growth-share", "Share of the sampled time", "Runs with too few samples are left "
                "out.", charts.linear_axis("", 100, "%"), shares)
        return pictures

    def blocks(self, wants_log: bool = True) -> list[Block]:
        if self._has_sizes:
            return [self._table(), *self._fits(), *self._charts(wants_log)]
        bars = [(point.value, "", seconds)
                for point, seconds in zip(self.found.points, self.found.seconds) if seconds]
        return [self._table(), *([Picture("growth-time", f"Time for each value of {self.name}.",
                                          charts.time_bars("Time", bars))] if bars else [])]


def growth_page(sweep: Sweep, cpu: str | None) -> list[Block]:
    view = GrowthView(sweep)
    points = (view.time_finding(), view.calls_finding(), view.hot_spot_finding())
    return sweep_page(sweep, [point for point in points if point],
                      [Heading("Growth"), *view.blocks()], view.found.largest, cpu)
