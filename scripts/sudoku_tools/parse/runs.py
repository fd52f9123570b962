"""Joins each flat profile with its call graph, as one run."""
import re
from collections import Counter

from ..console import Failure
from ..model import Arc, Fact, Function, Profile, Run
from .pasted import bare_lines, text_lines
from .tables import ARC, Row, Table, find_tables, number
from .totals import flat_total, graph_total, rounding, self_seconds


def _is_cycle(entry: Row) -> bool:
    """Whether the entry is `<cycle 1 as a whole>`, in any language."""
    return bool(re.fullmatch(r"<.*\d.*>", entry["name"]))


def _count_callers(above: list[Row], entry: Row) -> int:
    """Pasted text may have lost the dashed lines between entries. An entry's callers are then the
    rows just above it whose calls add up to its own; the rest are callees of the entry before."""
    if _is_cycle(entry):
        return 0
    missing = int(entry["calls"] or 0) + int(entry["recursive"] or 0)
    count = 0
    while missing > 0 and count < len(above):
        count += 1
        missing -= int(above[-count]["calls"])
    return count


def _entries(graph: list[Row | None]) -> list[tuple[list[Row], Row, list[Row]]]:
    """Each entry as its callers, its own row and its callees."""
    entries: list[tuple[list[Row], Row, list[Row]]] = []
    pending: list[Row] = []
    is_open = False
    for row in [*graph, None]:
        if row is None:
            if is_open:
                entries[-1][2].extend(pending)
            pending, is_open = [], False
        elif row.re is ARC:
            pending.append(row)
        else:
            split = len(pending) - _count_callers(pending, row) if is_open else 0
            if is_open:
                entries[-1][2].extend(pending[:split])
            entries.append((pending[split:], row, []))
            pending, is_open = [], True
    return entries


def _distinct(name: str, seen: Counter[str]) -> str:
    """Static functions of different files, and a class's destructors, can share a name."""
    seen[name] += 1
    return name if seen[name] == 1 else f"{name} #{seen[name]}"


def _read_graph(table: Table, seen: Counter[str]) -> tuple[Profile, list[str]]:
    """The call graph, and the functions that it names but has no entry for."""
    entries = [entry for entry in _entries(table.graph) if not _is_cycle(entry[1])]
    functions = {
        row["index"]: Function(
            _distinct(row["name"], seen), number(row["self"]),
            round(number(row["self"]) + number(row["children"]), 6),
            int(row["calls"]) if row["calls"] else None, int(row["recursive"] or 0),
            int(row["cycle"]) if row["cycle"] else None)
        for _, row, _ in entries}
    calls: dict[tuple[str, str], int] = {}
    for callers, row, callees in entries:
        calls.update({(arc["index"], row["index"]): int(arc["calls"]) for arc in callers})
        calls.update({(row["index"], arc["index"]): int(arc["calls"]) for arc in callees})
    # gprof prints no entry for a caller, such as main, that has neither time nor calls.
    for arc in (arc for callers, _, _ in entries for arc in callers):
        if arc["index"] not in functions and re.match(r"(0[.,]00 ){2}", arc.string):
            functions[arc["index"]] = Function(_distinct(arc["name"], seen), 0.0, 0.0)
    absent = {row["name"] for row in table.graph
              if row and row.re is ARC and row["index"] not in functions}
    arcs = [Arc(functions[caller].name, functions[callee].name, count)
            for (caller, callee), count in calls.items()
            if caller in functions and callee in functions]
    return Profile(list(functions.values()), arcs), sorted(absent)


def _with_callees(row: Row, flat: Table, total: float) -> float | None:
    """A function's time with its callees, as calls × time for a call, if that has enough digits."""
    if not row["each"] or not flat.per_call_seconds:
        return None
    scale = int(row["calls"]) * flat.per_call_seconds
    if scale * rounding(row["each"]) > 0.02 * total:
        return None
    return min(total, max(number(row["self"]), round(scale * number(row["each"]), 2)))


def _add_flat(profile: Profile, flat: Table, total: float, seen: Counter[str]) -> None:
    in_graph: dict[str, list[Function]] = {}
    for function in sorted(profile.functions, key=lambda each: each.self_seconds):
        in_graph.setdefault(re.sub(r" #\d+$", "", function.name), []).append(function)
    for row, seconds in zip(flat.flat.values(), self_seconds(flat, total)):
        if in_graph.get(row["name"]):
            in_graph[row["name"]].pop().self_seconds = seconds
        else:
            profile.functions.append(Function(
                _distinct(row["name"], seen), seconds, _with_callees(row, flat, total),
                int(row["calls"]) if row["calls"] else None))


def _read_run(tables: list[Table], label: str, text: str, source: str) -> Run:
    flat = next((table for table in tables if table.flat), None)
    graph = next((table for table in tables if table.entries), None)
    seen: Counter[str] = Counter()
    profile, absent = _read_graph(graph, seen) if graph else (Profile([]), [])
    total = graph_total(graph, source) if graph else 0
    if flat:
        total = flat_total(flat, source)
        _add_flat(profile, flat, total, seen)
        profile.sample_seconds = flat.sample_seconds or profile.sample_seconds
    if not profile.functions:
        raise Failure(f"{source}:{tables[0].first_line}: the call graph is cut short before the "
                      "first function's entry; save all of gprof's output")
    profile.functions.sort(key=lambda each: (-each.self_seconds, -each.all_calls, each.name))
    listed, slack = profile.seconds, 0.02 * total + 0.005 * len(profile.functions)
    if listed > total + slack:
        raise Failure(f"{source}:{tables[0].first_line}: the functions add up to {listed:.2f} s, "
                      f"but gprof's total is {total:.2f} s; copy one whole profile, with its "
                      "names uncut")
    profile.total_seconds = total
    run = Run(label, profile, call_graph_text=text if graph else "",
              flat_text="" if graph else text)
    if total - listed > max(0.011, 0.01 * total):
        run.facts[Fact.CUT_TABLE] = [f"{listed:.2f}", f"{total:.2f}"]
    if absent:
        run.facts[Fact.CUT_GRAPH] = [
            absent[0][:100] + (f" and {len(absent) - 1} more" if absent[1:] else "")]
    return run


def _same_profile(one: Table, other: Table) -> bool:
    """Whether these are a flat profile and a call graph that agree on the hottest function that
    both have. BSD's gprof prints the graph first."""
    flat, graph = (one, other) if one.flat else (other, one)
    times: dict[str, list[float]] = {}
    for entry in graph.entries.values():
        times.setdefault(entry["name"], []).append(number(entry["self"]))
    for row in flat.flat.values():
        if row["name"] in times:
            return any(abs(time - number(row["self"])) < 0.011 for time in times[row["name"]])
    named = {row["name"] for row in graph.graph if row}
    return any(row["name"] in named for row in flat.flat.values())


def parse_runs(text: str, source: str, label: str) -> list[Run]:
    """Every profile in the text: a flat profile, a call graph or both."""
    lines = text_lines(text)
    groups: list[list[Table]] = []
    for table in find_tables(bare_lines(lines), source):
        if groups and len(groups[-1]) == 1 and _same_profile(groups[-1][0], table):
            groups[-1].append(table)
        else:
            groups.append([table])
    starts = [0, *(group[0].first_line - 1 for group in groups[1:]), len(lines)]
    return [_read_run(group, f"{label} ({index + 1})" if groups[1:] else label,
                      "\n".join(lines[starts[index]:starts[index + 1]]), source)
            for index, group in enumerate(groups)]
