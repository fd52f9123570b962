"""The page that says how a program's cost grows."""
from ..analyse.growth import Series, growth
from ..analyse.laws import EXPONENTIAL, Fit, Trouble
from ..model import Sweep
from ..names import short_names
from ..render import charts, figures
from ..render.document import (Advice, Block, Code, Folded, Heading, Number, Picture, Table, Text,
                               joined, plain, text)
from .sweep import sweep_page, time_cells
from .view import View
from .wording import how_often, listed


def _class(name: str, parameter: str) -> str:
    return " ".join(parameter + word[1:] if word[0] == "n" else word
                    for word in name.split()).replace("^2", "²").replace("^3", "³")


def _law(parameter: str, classes: list[str]) -> str:
    if classes in (["1"], [EXPONENTIAL]):
        return f"hardly changes with {parameter}" if classes == ["1"] else "grows exponentially"
    powers = plain(listed([_class(each, parameter) for each in classes if each != EXPONENTIAL],
                          "or"))
    return (f"grows as {powers}" + ", or exponentially" * (EXPONENTIAL in classes))


def in_words(parameter: str, fitted: Fit, classes: list[str], with_range: bool = True) -> Text:
    """The rest of a sentence that starts "The time" or "The number of calls"."""
    if classes:
        since = f", from {parameter} = {fitted.since:,.12g} on" if fitted.since else ""
        law = (_law(parameter, classes) + since * with_range
               + ", on top of a fixed cost" * fitted.has_fixed_cost)
        if classes == fitted.classes and fitted.is_between:
            law = f"grows as about {parameter}^{fitted.exponent:.1f}, which is nearest to " + plain(
                listed([_class(each, parameter) for each in classes], "or"))
        return joined([f"{law}; these sizes cannot tell which",
                       Advice(f"To tell the growth, try a wider range of {parameter}.")]
                      ) if classes[1:] else law
    if fitted.trouble is Trouble.TOO_SHORT:
        return joined(["is too short to tell how it grows",
                       Advice(f"The runs are short. Try larger values of {parameter}.")])
    if fitted.trouble is Trouble.TOO_FEW:
        return f"cannot be fitted to a law, which takes several values of {parameter} above 0"
    one, other = fitted.costs[-2:]
    return ("fits none of the usual classes: " + (
        f"it goes as about {parameter}^{fitted.exponent:.1f}" if fitted.exponent is not None
        else f"from {parameter} = {one.size:,.12g} to {other.size:,.12g} it is multiplied by "
        + figures.significant(fitted.last_step, 2)))


def _moves(series: Series) -> bool:
    shares = [share for share in series.shares if share is not None]
    return bool(shares) and max(shares) - min(shares) > 0.2


class GrowthView:
    def __init__(self, sweep: Sweep) -> None:
        self.name, self.found = sweep.parameter, growth(sweep)
        self._short = short_names(self.found.functions)
        self._has_sizes = all(point.size is not None for point in sweep.points)

    def time_finding(self) -> Text:
        found = self.found
        what = "The time" if found.by_clock else "The sampled time"
        known = [(point.value, time_cells(point, seconds)[0], seconds)
                 for point, seconds in zip(found.points, found.seconds) if seconds is not None]
        ends = known if self._has_sizes else sorted(known, key=lambda each: each[2])
        extent = joined([text("{} at {} = {}", time, self.name, value)
                         for value, time, _ in ends[:1] + ends[1:][-1:]], " to ")
        if not ends[1:]:
            return text("{} is {}. One point cannot show growth.", what, extent) if ends else ""
        if not self._has_sizes and found.time.trouble is Trouble.TOO_FEW:
            return text("{} ranges from {}. No growth is fitted, as the values are not numbers.",
                        what, extent)
        return text("{} {}. It goes from {}.", what, in_words(self.name, found.time, found.classes),
                    extent)

    def calls_finding(self) -> Text:
        """Only the calls of the function that holds the time say anything of that time."""
        for name, series in list(self.found.functions.items())[:1]:
            if series.fit.costs[1:] and len(set(series.calls)) == 1:
                return text("{} is called {} at every size, so the growth is inside it.",
                            Code(self._short[name]), how_often(series.calls[0] or 0))
            if series.fit.costs[1:]:
                return text("The number of calls to {}, which gprof counts exactly, {}.",
                            Code(self._short[name]),
                            in_words(self.name, series.fit, series.fit.classes))
        return ""

    def hot_spot_moves(self) -> Text:
        ranked = [(point, name) for point, name in zip(self.found.points, self.found.hot_spots)
                  if name]
        if not ranked or ranked[0][1] == ranked[-1][1]:
            return ""
        point, name = ranked[0]
        return text("At {} = {}, the hot spot is {} instead.", self.name, point.value,
                    Code(short_names([name])[name]))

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
                    for name, series in list(found.functions.items())[:2]
                    if len(set(series.calls) - {None}) > 1]
        columns += [(f"Share of {self._short[name]}",
                     [figures.NONE if share is None else figures.percent(share, 0)
                      for share in series.shares])
                    for name, series in found.functions.items() if name in found.hot_spots]
        return Table.of_columns(columns)

    def _line(self, name: str, values: list[float | None]) -> charts.Line:
        return charts.Line(name, [(point.size, value) for point, value
                                  in zip(self.found.points, values)
                                  if point.size is not None and value is not None])

    def _charts(self) -> list[Block]:
        found = self.found
        sizes = {point.size: point.value for point in found.points if point.size is not None}
        is_log = found.classes != [EXPONENTIAL] and min(sizes) > 0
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
            model = [charts.Line(f"growth as {_class(each, self.name)}", found.time.curve(each),
                                 True)
                     for each in found.classes[:3] if each != EXPONENTIAL and is_log
                     and not found.time.trouble and not found.time.has_fixed_cost]
            heights = [y for line in (time, *model) for _, y in line.points]
            heights += [each for spread in time.spreads for each in spread]
            add("growth-time", "Time", scales + " Bars show the spread." * bool(time.spreads),
                charts.time_axis("", heights), [time, *model])
        calls = [self._line(self._short[name], list(series.calls))
                 for name, series in found.functions.items() if len(set(series.calls) - {None}) > 1]
        if calls:
            heights = [y for line in calls for _, y in line.points]
            add("growth-calls", "Calls", scales, charts.log_axis("", heights, figures.brief), calls)
        if any(map(_moves, found.functions.values())):
            add("growth-share", "Share of the sampled time", "Runs with too few samples are left "
                "out.", charts.linear_axis("", 100, "%"),
                [self._line(self._short[name], [share and 100 * share for share in series.shares])
                 for name, series in found.functions.items() if any(series.shares)])
        return pictures

    def blocks(self) -> list[Block]:
        if self._has_sizes:
            pictures = self._charts()
            return [self._table(), *pictures[:1], Folded("More charts", pictures[1:])]
        bars = [(point.value, "", seconds)
                for point, seconds in zip(self.found.points, self.found.seconds) if seconds]
        return [self._table(), *([Picture("growth-time", f"Time for each value of {self.name}.",
                                          charts.time_bars("Time", bars))] if bars else [])]


def growth_page(sweep: Sweep, cpu: str | None) -> list[Block]:
    view = GrowthView(sweep)
    shown = View(view.found.largest.run) if view.found.largest else None
    points: list[Text] = [joined([view.time_finding(), view.calls_finding()])]
    if shown and view.found.largest:
        points += [joined([f"At {view.name} = {view.found.largest.value}:", shown.words.coverage(),
                           shown.words.hot_spot(), view.hot_spot_moves()]), *shown.headlines()[1:]]
    return sweep_page(sweep, points, [Heading("Growth"), *view.blocks()], shown, cpu)
