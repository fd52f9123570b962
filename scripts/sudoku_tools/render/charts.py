"""Bar charts and line charts."""
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from . import figures
from .colours import MUTED, series_colour
from .drawing import Drawing
from .gnuplot import Script

_LETTER = 8  # pixels across, about
_MOST_TICKS = 9


@dataclass
class Axis:
    title: str
    ticks: dict[float, str]
    low: float
    high: float
    is_log: bool = False

    def add_to(self, script: Script, name: str) -> None:
        script.add(f"set {name}range [{self.low:.9g}:{self.high:.9g}]",
                   *([f"set logscale {name}"] if self.is_log else []),
                   *([f"set {name}label {script.text(self.title)}"] if self.title else []))
        script.ticks(name, self.ticks)


def log_axis(title: str, values: list[float], label: Callable[[float], str]) -> Axis:
    """With the powers of ten around some values above 0."""
    least, most = math.floor(math.log10(min(values) / 1.2)), math.ceil(math.log10(max(values)))
    powers = range(least, most + 1, math.ceil((most + 1 - least) / (_MOST_TICKS + 3)))
    return Axis(title, {10.0 ** power: label(10.0 ** power) for power in powers},
                0.999 * 10.0 ** least, 1.001 * 10.0 ** most, is_log=True)  # room for the end ticks


def time_axis(title: str, seconds: list[float]) -> Axis:
    return log_axis(title, seconds, lambda tick: figures.duration(tick, 1).text)


def linear_axis(title: str, most: float, unit: str) -> Axis:
    """From 0, in round steps."""
    power = 10.0 ** math.floor(math.log10(most / 4))
    step = next(power * size for size in (1, 2, 5, 10) if most / (power * size) < _MOST_TICKS)
    ticks = [step * index for index in range(math.ceil(most / step - 1e-9) + 1)]
    return Axis(title, {tick: f"{tick:g}{unit}" for tick in ticks}, 0, ticks[-1])


def value_axis(title: str, values: dict[float, str], is_log: bool) -> Axis:
    """With a tick at each of the values, as far as there is room for their labels."""
    def place(value: float) -> float:
        return math.log(value) if is_log else value

    low, high = place(min(values)), place(max(values))
    span, ticks = high - low or 1, dict[float, str]()
    room = span * (max(map(len, values.values())) + 1) / 60
    for value in sorted(values):
        if not ticks or place(value) == high or min(place(value) - place(max(ticks)),
                                                    high - place(value)) >= room:
            ticks[value] = values[value]
    low, high = low - span / 20, high + span / 20
    return Axis(title, ticks, *((math.exp(low), math.exp(high)) if is_log else (low, high)), is_log)


@dataclass
class Line:
    name: str
    points: list[tuple[float, float]]
    is_model: bool = False  # computed, and so drawn dashed and without marks
    spreads: list[tuple[float, float]] = field(default_factory=list)  # the least and the most


def line_chart(title: str, x: Axis, y: Axis, lines: list[Line]) -> Drawing:
    script, parts = Script(680, 380 + 18 * len(lines)), []
    script.title(title)
    script.add("set tmargin 3", "set rmargin 4", "set grid linestyle 99",
               "set key below vertical Left reverse left maxcolumns 1 samplen 3")
    x.add_to(script, "x")
    y.add_to(script, "y")
    for index, line in enumerate(lines):
        colour = f'linecolor "{MUTED if line.is_model and index == 1 else series_colour(index)}"'
        style = (f"lines linewidth 1.5 dashtype {1 + index}" if line.is_model
                 else f"linespoints linewidth 2 pointtype {(7, 5, 9, 13)[index % 4]}")
        if line.spreads:
            rows = [(*point, *spread) for point, spread in zip(line.points, line.spreads)]
            parts.append(f"{script.data(rows)} using 1:2:3:4 with yerrorbars pointtype 0 {colour} "
                         "notitle")
        parts.append(f"{script.data(line.points)} using 1:2 with {style} {colour} "
                     f"title {script.text(line.name[:70])}")
    return script.plot(parts)


@dataclass
class Bar:
    group: str  # shown once beside neighbouring bars that share it
    series: str
    value: float
    label: str


def bar_chart(title: str, bars: list[Bar], axis: Axis | None = None) -> Drawing:
    """The bars lie on their side. Without `axis`, the scale is linear and has no ticks."""
    axis = axis or Axis("", {}, 0, max(bar.value for bar in bars) or 1)
    series = list(dict.fromkeys(bar.series for bar in bars))
    starts = [index == 0 or bars[index - 1].group != bar.group for index, bar in enumerate(bars)]
    rows = [index + 0.5 * sum(starts[1:index + 1]) for index in range(len(bars))]
    left = _LETTER * max(len(bar.group[:40]) for bar in bars) + 24
    top, bottom = 40 + 20 * len(series) * bool(series[1:]), 36 if axis.ticks else 12
    width, height = max(left + 640, 11 * len(title)), top + 24 * (rows[-1] + 1.6) + bottom
    script = Script(width, height)
    script.title(title)
    script.add(f"set lmargin at screen {left / width:.4f}",
               f"set rmargin at screen {1 - 100 / width:.4f}",
               f"set tmargin at screen {1 - top / height:.4f}",
               f"set bmargin at screen {bottom / height:.4f}",
               f"set yrange [{rows[-1] + 0.8}:-0.8]", "unset ytics",
               "set grid xtics linestyle 99" if axis.ticks else "set border 2",
               f"set key at graph 0, screen {1 - 34 / height:.4f} left top Left reverse samplen 1"
               if series[1:] else "unset key")
    axis.add_to(script, "x")
    ends = [max(axis.low, bar.value) for bar in bars]
    for bar, row, end, is_first in zip(bars, rows, ends, starts):
        script.add(f"set label {script.text(bar.label)} at {end:.9g},{row} offset 0.7,0 front")
        if is_first:
            script.add(f"set label {script.text(bar.group[:40])} at graph 0, first {row} right "
                       "offset -1,0")
    return script.plot([
        script.data((end, row) for bar, row, end in zip(bars, rows, ends) if bar.series == name)
        + f" using 1:2:({axis.low:.9g}):1:($2-0.42):($2+0.42) with boxxyerror "
        f'linecolor "{series_colour(index)}" title {script.text(name)}'
        for index, name in enumerate(series)])


def time_bars(title: str, times: list[tuple[str, str, float]]) -> Drawing:
    """Each is a group, a series and seconds. Times far apart get a logarithmic scale."""
    bars = [Bar(group, series, seconds, figures.duration(seconds).text)
            for group, series, seconds in times]
    values = [bar.value for bar in bars if bar.value]
    if not values or max(values) < 30 * min(values):
        return bar_chart(f"{title} (shorter is faster)", bars)
    return bar_chart(f"{title} (logarithmic scale; shorter is faster)", bars, time_axis("", values))
