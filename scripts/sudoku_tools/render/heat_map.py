"""9x9 grids with a count in each cell, as a picture."""
import math

from .colours import heat
from .drawing import Drawing
from .figures import brief
from .gnuplot import Script, rgb

_CELL, _SIDE, _GAP = 42, 9 * 43 + 7, 30  # pixels
_FRAME, _GIVEN = "#52606d", "#dde3ea"


def _offset(line: int) -> float:
    return 2 + (_CELL + 1) * line + 2 * (line // 3)


def heat_maps(grids: list[tuple[str, str, list[int]]]) -> Drawing:
    """Each is a title, a puzzle and a count per cell. They share one logarithmic scale."""
    decades = max(1, math.ceil(math.log10(max(max(counts) for _, _, counts in grids) or 1)))
    width = max(len(grids) * (_SIDE + _GAP) - _GAP, _CELL * (decades + 1))
    boxes: list[tuple[float, ...]] = []
    labels: dict[int, list[tuple[float, float, str, int]]] = {}  # by the size of the font

    def box(x: float, y: float, across: float, down: float, fill: str, words: str = "",
            ink: str = _FRAME, size: int = 9) -> None:
        boxes.append((x + across / 2, y + down / 2, across / 2, down / 2, rgb(fill)))
        if words:
            labels.setdefault(size, []).append((x + across / 2, y + down / 2, words, rgb(ink)))

    for number, (title, puzzle, counts) in enumerate(grids):
        left = number * (_SIDE + _GAP)
        box(left, -30, _SIDE, 26, "#ffffff", title, heat(0)[1], 12)
        box(left, 0, _SIDE, _SIDE, _FRAME)
        for index, (given, count) in enumerate(zip(puzzle, counts)):
            place = left + _offset(index % 9), _offset(index // 9), _CELL, _CELL
            if given == ".":
                fill, ink = heat(math.log10(max(1, count)) / decades)
                box(*place, fill, brief(count), ink)
            else:
                box(*place, _GIVEN, given, size=15)
    for power in range(decades + 1):
        fill, ink = heat(power / decades)
        box((width - _CELL * (decades + 1)) / 2 + _CELL * power, _SIDE + 16, _CELL, 24, fill,
            brief(10 ** power), ink)
    script = Script(width + 20, _SIDE + 86)
    script.add("unset border", "unset tics", "unset key", "set margins 0,0,0,0",
               f"set xrange [-10:{width + 10}]", f"set yrange [{_SIDE + 50}:-36]")
    return script.plot([
        f"{script.data(boxes)} using 1:2:3:4:5 with boxxyerror linecolor rgb variable",
        *(f'{script.data(rows)} using 1:2:3:4 with labels font ",{size}" textcolor rgb variable'
          for size, rows in labels.items())])
