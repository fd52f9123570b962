"""Takes a table's total from gprof's own columns, and refuses a table that they contradict.

Adding up the rows will not do: each is rounded to a hundredth, and some may be missing."""
import math

from ..console import Failure
from .tables import Row, Table, number

# gprof scales times, but not the total that it divides them by, so its % can add up to over 100.
_MOST_PERCENT = 105
_WHOLE_PERCENT = 99


def rounding(word: str) -> float:
    """How far a printed figure may be from the true one."""
    return 0.501 * 10.0 ** -len(word.replace(",", ".").partition(".")[2])


def _refusal(source: str, at: int, cause: str) -> Failure:
    return Failure(f"{source}:{at}: the table disagrees with its own columns: {cause}; copy "
                   "gprof's text again, from its first row and with its columns in their order")


def _possible_totals(rows: dict[int, Row], times: list[str], source: str) -> tuple[float, float]:
    """The least and the greatest total of which each row's `times` are its %."""
    least, most = 0.0, math.inf
    for at, row in rows.items():
        seconds, slack = (sum(read(row[time]) for time in times) for read in (number, rounding))
        percent, margin = number(row["percent"]), rounding(row["percent"])
        least = max(least, 100 * (seconds - slack) / (percent + margin))
        if percent > margin:
            most = min(most, 100 * (seconds + slack) / (percent - margin))
        if percent > _MOST_PERCENT:
            raise _refusal(source, at, f"no function can take {row['percent']}% of the time")
        if least > 1.005 * most:
            raise _refusal(source, at, f"{seconds:.2f} s cannot be {row['percent']}% of the total "
                           "that the rows above have")
    return least, most


def _check_cumulative(table: Table, source: str) -> None:
    above = 0.0
    for at, row in table.flat.items():
        cumulative = number(row["cumulative"])
        missing = cumulative - above - number(row["self"])
        slack = 2 * rounding(row["cumulative"]) + rounding(row["self"])
        if missing < -slack or (missing > slack and at not in table.after_ellipsis):
            raise _refusal(source, at, f"the cumulative time is {cumulative:.2f} s, but the rows "
                           f"up to here make {cumulative - missing:.2f} s"
                           + (", so rows above it are missing" if missing > 0 else ""))
        above = cumulative


def flat_total(table: Table, source: str) -> float:
    _check_cumulative(table, source)
    _, most = _possible_totals(table.flat, ["self"], source)
    last = max(table.flat)
    cumulative = number(table.flat[last]["cumulative"])
    percent = sum(number(row["percent"]) for row in table.flat.values())
    if cumulative - 0.01 > most * _MOST_PERCENT / 100:
        raise _refusal(source, last, f"the cumulative time is {cumulative:.2f} s, but by the % "
                       f"column the total is {most:.2f} s")
    if percent >= _WHOLE_PERCENT or not percent:
        return cumulative
    shown = (sum(number(row["self"]) for row in table.flat.values()) if table.after_ellipsis
             else cumulative)
    return max(cumulative, round(100 * shown / percent, 2))


def graph_total(table: Table, source: str) -> float:
    least, most = _possible_totals(table.entries, ["self", "children"], source)
    stated = table.total_seconds
    if stated is None:
        top = max(table.entries.values(), key=lambda row: number(row["percent"]))
        seconds = number(top["self"]) + number(top["children"])
        return round(100 * seconds / (number(top["percent"]) or 100), 2)
    if not 0.995 * least - 0.01 <= stated <= 1.005 * most + 0.01:
        raise _refusal(source, min(table.entries), f"the heading's total is {stated:.2f} s, but by "
                       f"the % column it is {least:.2f} s")
    return stated


def self_seconds(table: Table, total: float) -> list[float]:
    """Each flat row's self time. gprof prints half a sample as 0.01 s, so where the % column gives
    a slightly different time, that is the more exact."""
    whole = max(100, sum(number(row["percent"]) for row in table.flat.values()))
    times = [(number(row["self"]), round(total * number(row["percent"]) / whole, 4))
             for row in table.flat.values()]
    return [exact if 0.002 * total < abs(exact - printed) < 0.01 else printed
            for printed, exact in times]
