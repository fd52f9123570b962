"""Call stacks as a flame graph: a function is a bar as wide as its time, on top of its caller."""
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from ..console import printable
from ..model import Stacks
from ..stacks import shown_names
from .colours import FONT, INK, heat
from .drawing import Drawing
from .gnuplot import Script, rgb

_WIDTH, _ROW, _LETTER = 900, 20, 7.2  # pixels
_MOST_ROWS = 24
_LIBRARY = "#c9d6e4"


@dataclass
class _Call:
    samples: int = 0
    callees: "dict[str, _Call]" = field(default_factory=dict)


@dataclass
class _Bar:
    name: str
    left: float
    width: float
    row: int
    colour: str

    @property
    def label(self) -> str:
        words, room = f"{self.name} {self.width / _WIDTH:.0%}", int((self.width - 6) / _LETTER)
        if len(words) <= room or len(self.name) <= room:
            return words if len(words) <= room else self.name
        return self.name[:room - 1] + "…" if room > 3 else ""


def _bars(stacks: Stacks) -> list[_Bar]:
    root, names = _Call(), shown_names(stacks)
    for frames, count in stacks.rows():
        call = root
        call.samples += count
        for name in frames[:_MOST_ROWS]:
            call = call.callees.setdefault(name, _Call())
            call.samples += count
    scale = _WIDTH / root.samples

    def above(call: _Call, left: float, row: int) -> Iterator[_Bar]:
        for name, callee in sorted(call.callees.items(), key=lambda each: -each[1].samples):
            if (width := callee.samples * scale) < 2:
                break
            own = callee.samples - sum(each.samples for each in callee.callees.values())
            yield _Bar(printable(names[name]), left, width, row, _LIBRARY if name in stacks.library
                       else heat(0.2 + 0.35 * (own / root.samples) ** 0.5)[0])
            yield from above(callee, left, row + 1)
            left += width

    return list(above(root, 0, 0))


def _png(bars: list[_Bar], height: int) -> Drawing:
    script = Script(_WIDTH, height)
    script.add("unset border", "unset tics", "unset key", "set margins 0,0,0,0",
               f"set xrange [0:{_WIDTH}]", f"set yrange [0:{height}]")
    boxes = [(bar.left + bar.width / 2, (bar.row + 0.5) * _ROW, bar.width / 2 - 0.5, _ROW / 2 - 0.5,
              rgb(bar.colour)) for bar in bars]
    labels = [(bar.left + 3, (bar.row + 0.5) * _ROW, bar.label or " ") for bar in bars]
    return script.plot([
        f"{script.data(boxes)} using 1:2:3:4:5 with boxxyerror linecolor rgb variable",
        f'{script.data(labels)} using 1:2:3 with labels left font ",9" textcolor "{INK}"'])


def _svg(bars: list[_Bar], height: int) -> str:
    return "\n".join([
        f'<svg viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" font-size="12" role="img" '
        f'font-family="{FONT}, sans-serif">',
        *(f"<g><title>{escape(bar.name)}: {bar.width / _WIDTH:.1%}</title>"
          f'<rect x="{bar.left:.1f}" y="{top}" width="{bar.width - 1:.1f}" height="{_ROW - 1}" '
          f'fill="{bar.colour}"/><text x="{bar.left + 3:.1f}" y="{top + 14}" fill="{INK}">'
          f"{escape(bar.label)}</text></g>"
          for bar in bars for top in [height - (bar.row + 1) * _ROW]), "</svg>"])


def flame_graph(stacks: Stacks) -> tuple[Drawing, str] | None:
    """For a PNG, and as SVG with each name on hover. None if no bar is wide enough to see."""
    if not (bars := _bars(stacks)):
        return None
    height = _ROW * (1 + max(bar.row for bar in bars))
    return _png(bars, height), _svg(bars, height)
