"""A benchmark's table, chart and JSON."""
import json
from pathlib import Path

from ..console import printable, say
from ..folder import Folder
from ..render import figures, markdown
from ..render.charts import time_bars
from ..render.document import Heading, Number, Page, Paragraph, Picture, Table, Text, plain
from .measure import Result

_FORMAT = "sudoku-bench"
_FILES = ("bench.md", "bench.json", "bench.gp", "bench.png")


def _tables(results: list[Result]) -> tuple[Table, Table]:
    summary: list[list[Text]] = []
    details: list[list[Text]] = []
    for result in results:
        ours = result.entries[0]
        if peer := result.fastest_peer():
            summary.append([result.name, figures.duration(ours.per_puzzle.median), peer.label,
                            figures.duration(peer.per_puzzle.median),
                            figures.ratio_of(peer, ours)])
        for entry in result.entries:
            each = entry.per_puzzle
            prefix = "first " if result.originals and entry.count < ours.count else ""
            if result.grids:
                prefix = f"{sum(time is not None for time in result.grids[entry.label]):,} of "
            details.append([
                result.name, entry.label, Number(f"{prefix}{entry.count:,}"),
                figures.duration(each.median), figures.spread(each.samples),
                figures.rate(1 / each.median, each.error), figures.ratio_of(entry, ours)])
    return (Table(["Set", "sudoku", "Fastest peer", "Its time", "Ratio"], summary),
            Table(["Set", "Solver", "Puzzles", "Median", "Spread", "Puzzles/s", "Ratio"], details))


def _aligned(table: Table) -> str:
    rows = [table.headers, *([printable(plain(cell)) for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join("  ".join(cell.rjust(width) if numeric else cell.ljust(width)
                               for cell, width, numeric in zip(row, widths, table.numeric()))
                     for row in rows)


def _record(result: Result) -> dict[str, object]:
    peer = result.fastest_peer()
    return {"name": result.name, "originals": result.originals,
            "fastest_peer": peer and peer.label,
            "ratio_to_fastest_peer": peer and result.ratio(peer),
            **({"seconds_on_each_grid": result.grids} if result.grids else {}),
            "solvers": [{"name": entry.label, "puzzles": entry.count, "samples": entry.samples,
                         "median_seconds_per_puzzle": entry.per_puzzle.median,
                         "ratio": result.ratio(entry)} for entry in result.entries]}


def open_folder(path: Path) -> Folder:
    earlier = path / "bench.json"
    is_ours = earlier.is_file() and f'"format": "{_FORMAT}"'.encode() in earlier.read_bytes()
    folder = Folder(path, "bench", released=_FILES if is_ours else ())
    folder.check(_FILES)
    return folder


def write_results(results: list[Result], facts: dict[str, object], folder: Folder) -> None:
    threads = facts.get("threads", 1)
    runs = (f"as the mean of one run on each. One that is not solved in {facts['each']:g} s counts "
            "as that" if facts.get("each") else f"over {facts['runs']} interleaved runs")
    method = (f"CPU: {facts['cpu']}; simd target: {facts['simd']}; mode: {facts['mode']}. Times "
              "are for a puzzle, from the whole process "
              f"{'on one thread' if threads == 1 else f'with ours on {threads} threads'}, {runs}. "
              "A ratio above 1 means that sudoku is faster.")
    if facts.get("library"):
        method += " Ours is the library, with one call a puzzle."
    chart = Picture("bench", "Median time for a puzzle.", time_bars(
        "Time for a puzzle", [(result.name, entry.label, entry.per_puzzle.median)
                              for result in results for entry in result.entries]))
    summary, details = _tables(results)
    page = Page("Benchmark", [], [Paragraph(method), *([summary] if summary.rows else []), chart,
                                  Heading("Every solver"), details])
    png = chart.drawing.png()
    if png is None:
        say(chart.drawing.advice())
    data = {"format": _FORMAT, "version": 1, **facts, "sets": list(map(_record, results))}
    files = {"bench.md": markdown.write(page, {"bench": "bench.png"} if png else {}),
             "bench.json": json.dumps(data, indent=1) + "\n",
             chart.source_file: chart.drawing.source}
    print(method, *(_aligned(table) for table in (details, summary) if table.rows), sep="\n\n")
    folder.replace({**{name: text.encode(errors="replace") for name, text in files.items()},
                    **({"bench.png": png} if png else {})})
    say(f"wrote the table, the chart and the raw samples into {folder.path}")
