"""Pictures as DOT text: call graphs, bar charts and heat maps."""
import math
import subprocess
from dataclasses import dataclass

from ..console import printable
from ..run.tools import find_tool

FONT = "DejaVu Sans"
INK, MUTED, BLUE, ORANGE = "#1f2933", "#7b8794", "#3572b0", "#e8833a"
_HEAT = [(255, 250, 235), (254, 217, 142), (250, 140, 60), (210, 50, 35), (125, 5, 40)]


def quoted(*lines: str, ending: str = "") -> str:
    """A label. Graphviz reads backslashes and entities even inside quotes."""
    escaped = [printable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
               for line in lines]
    return '"' + "\\n".join(escaped) + ending + '"'


def heat(level: float) -> tuple[str, str]:
    """The colours of a fill and of the text on it, for a level from 0 to 1."""
    position = max(0, min(1, level)) * (len(_HEAT) - 1)
    index = min(int(position), len(_HEAT) - 2)
    fill = "".join(f"{round(low + (high - low) * (position - index)):02x}"
                   for low, high in zip(_HEAT[index], _HEAT[index + 1]))
    return f"#{fill}", "white" if level > 0.62 else INK


def draw(dot: str) -> bytes | None:
    """A PNG, or None if Graphviz is missing or cannot draw it."""
    program = find_tool("dot")
    if program is None:
        return None
    done = subprocess.run([program, "-Tpng"], input=dot.encode(errors="replace"),
                          capture_output=True)
    return done.stdout if done.returncode == 0 and done.stdout else None


class _Canvas:
    """Boxes and text at fixed places, in points from the top left."""

    def __init__(self) -> None:
        self._nodes: list[str] = []

    def box(self, x: float, y: float, width: float, height: float, fill: str,
            label: str = '""', ink: str = INK, size: float = 10.5) -> None:
        self._nodes.append(
            f'  n{len(self._nodes)} [pos="{x + width / 2:.1f},{-y - height / 2:.1f}" '
            f'width={width / 72:.3f} height={height / 72:.3f} fillcolor="{fill}" label={label} '
            f'fontcolor="{ink}" fontsize={size}];')

    def text(self, x: float, y: float, width: float, words: str, align: str = "",
             ink: str = INK, size: float = 10.5) -> None:
        """`y` is the middle of the line; `align` is "l", "r" or nothing for centred."""
        label = quoted(words, ending=f"\\{align}" if align else "")
        self.box(x, y - 9, width, 18, "transparent", label, ink, size)

    def dot(self) -> str:
        return "\n".join([
            "graph picture {", "  graph [layout=nop pad=0.15];",
            f'  node [shape=box fixedsize=true style=filled penwidth=0 margin=0 fontname="{FONT}" '
            'color="transparent"];', *self._nodes, "}\n"])


@dataclass
class Bar:
    group: str  # shown once beside neighbouring bars that share it
    series: str
    value: float
    label: str


def _text_width(words: list[str]) -> float:
    return 7 * max(map(len, words)) + 8


def bar_chart(title: str, bars: list[Bar], ticks: dict[float, str] | None = None) -> str:
    """With `ticks`, the scale is logarithmic and runs from the first tick to the last."""
    canvas, plot, top = _Canvas(), 400, 46
    left = _text_width([bar.group for bar in bars]) + 8
    series = list(dict.fromkeys(bar.series for bar in bars))
    palette = [BLUE, ORANGE, "#3f9c6d", "#8e63b5", "#c7476b", "#8c7a3b", MUTED]
    colours = {name: palette[index % len(palette)] for index, name in enumerate(series)}

    def length(value: float) -> float:
        if not ticks:
            return plot * value / (max(bar.value for bar in bars) or 1)
        return plot * math.log(max(1, value / min(ticks))) / math.log(max(ticks) / min(ticks))

    canvas.text(0, 0, max(left + plot, 8.5 * len(title)), title, "l", size=13)
    x = left
    for name in series:
        canvas.box(x, 19, 10, 10, colours[name])
        canvas.text(x + 15, 24, _text_width([name]), name, "l")
        x += _text_width([name]) + 22
    starts = [index == 0 or bars[index - 1].group != bar.group for index, bar in enumerate(bars)]
    heights = [top + 19 * index + 11 * sum(starts[1:index + 1]) for index in range(len(bars))]
    for value, name in (ticks or {}).items():
        canvas.box(left + length(value), top - 5, 0.8, heights[-1] - top + 27, "#e1e5ea")
        canvas.text(left + length(value) - 30, heights[-1] + 32, 60, name, ink=MUTED, size=9)
    for bar, y, is_first in zip(bars, heights, starts):
        if is_first:
            canvas.text(0, y + 8, left - 8, bar.group, "r")
        canvas.box(left, y, max(1.5, length(bar.value)), 16, colours[bar.series])
        canvas.text(left + length(bar.value) + 6, y + 8, _text_width([bar.label]), bar.label, "l")
    return canvas.dot()


def time_ticks(seconds: list[float]) -> dict[float, str]:
    """The powers of ten around some times."""
    least = math.floor(math.log10(max(1e-9, min(seconds) / 1.5)))
    units = {-3: "ns", -2: "µs", -1: "ms", 0: "s"}
    powers = range(least, max(least + 1, math.ceil(math.log10(max(seconds)))) + 1)
    return {10.0 ** power: f"{10 ** (power - 3 * min(0, power // 3))} {units[min(0, power // 3)]}"
            for power in powers}


def _brief(count: float) -> str:
    for sign, size in (("G", 1e9), ("M", 1e6), ("k", 1e3)):
        if count >= 0.9995 * size:
            return f"{count / size:.{1 if count < 9.95 * size else 0}f}{sign}"
    return f"{count:.0f}"


def heat_maps(grids: list[tuple[str, str, list[int]]]) -> str:
    """9x9 grids, each a title, a puzzle and a count per cell, on one logarithmic scale."""
    canvas, cell, side = _Canvas(), 32, 9 * 33 + 7
    decades = max(1, math.ceil(math.log10(max(max(counts) for _, _, counts in grids) or 1)))

    def offset(line: int) -> float:
        return 2 + (cell + 1) * line + 2 * (line // 3)

    for number, (title, puzzle, counts) in enumerate(grids):
        left: float = number * (side + 24)
        canvas.text(left, -14, side, title, size=12)
        canvas.box(left, 0, side, side, "#52606d")
        for index, (given, count) in enumerate(zip(puzzle, counts)):
            x, y = left + offset(index % 9), offset(index // 9)
            if given == ".":
                fill, ink = heat(math.log10(max(1, count)) / decades)
                canvas.box(x, y, cell, cell, fill, quoted(_brief(count)), ink, 8.5)
            else:
                canvas.box(x, y, cell, cell, "#dde3ea", quoted(given), "#52606d", 15)
    left = (len(grids) * (side + 24) - 24 - 33 * (decades + 1)) / 2
    for power in range(decades + 1):
        fill, ink = heat(power / decades)
        canvas.box(left + 33 * power, side + 14, 33, 18, fill,
                   quoted(_brief(10 ** power).replace(".0", "")), ink, 8.5)
    return canvas.dot()
