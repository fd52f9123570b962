"""Reads gprof's text. Lines are known by their words, never by their columns or headings, so that
text which lost its indentation on a web page reads the same."""
import codecs
import html
import re
from collections import Counter
from dataclasses import dataclass, field

from .console import Failure
from .model import Arc, Function, Profile, Run, SourceLine

_TIME = r"\d+[.,]\d+"
_NAMED = r"(?P<name>.+?)(?: <cycle (?P<cycle>\d+)>)? [\[(](?P<index>\d+)[\])]"
_PRIMARY = re.compile(rf"\[\d+\] ?{_TIME} (?P<self>{_TIME}) (?P<children>{_TIME}) "
                      rf"(?:(?P<calls>\d+)(?:\+(?P<recursive>\d+))? )?{_NAMED}")
_ARC = re.compile(rf"(?:{_TIME} {_TIME} )?(?P<calls>\d+)(?:[/+]\d+)? {_NAMED}")
_FLAT = re.compile(rf"{_TIME} {_TIME} (?P<self>{_TIME}) "
                   rf"(?:(?P<calls>\d+) (?:{_TIME} {_TIME} )?)?(?P<name>[^\d ].*)")
_SAMPLE = re.compile(r"Each sample counts as (0[.,]0*[1-9]\d*) seconds")
_LOCATION = re.compile(r"(?P<name>.+?) \((?P<file>(?:(?! \().)+):(?P<line>\d+) @ [0-9a-f]+\)")
_DAMAGED = re.compile(rf"(\[\d+\] ?)?{_TIME} {_TIME}\b|\[\d+\] ?{_TIME}")
_RULE = re.compile(r"[-\u2013\u2014]{4,}")

Row = re.Match[str]


@dataclass
class _Listing:
    """The rows of one profile. In `graph`, None stands for a rule between two entries."""
    first_line: int = 0
    flat: list[Row] = field(default_factory=list)
    graph: list[Row | None] = field(default_factory=list)
    indexes: set[str] = field(default_factory=set)
    sample_seconds: float = 0.01


def _number(word: str) -> float:
    return float(word.replace(",", "."))


def decode(data: bytes, source: str) -> str:
    if data.startswith(b"gmon"):
        raise Failure(f"{source}: this is gprof's binary data, not its text; "
                      f"use --program PROGRAM --gmon {source}")
    for marks, encoding in (((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
                            ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16")):
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if data[:400].count(0) > len(data[:400]) // 3:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _lines(text: str) -> list[str]:
    text = re.sub(r"(?i)</?pre\b[^>]*>|[\ufeff\u200b\x1a]", "", text)
    if re.search(r"&(lt|gt|amp|nbsp|#\d+);", text):  # copied from a page's source
        text = html.unescape(re.sub(r"(?i)<br ?/?>", "", text))
    return re.split(r"\r\n|\r|\n", text)


def _listings(lines: list[str], source: str) -> list[_Listing]:
    listings = [_Listing()]
    for number, raw in enumerate(lines):
        line = " ".join(raw.split())
        current = listings[-1]
        if (line.startswith("Flat profile") and current.flat
                or line.startswith("Flat profile") and current.indexes and listings[0].flat
                or line.startswith("Call graph") and current.indexes
                or line.startswith(("granularity:", "index % time")) and current.indexes):
            current = _Listing(number)
            listings.append(current)
        if row := _PRIMARY.fullmatch(line):
            if row["index"] in current.indexes:
                raise Failure(f"{source}:{number + 1}: entry [{row['index']}] comes twice; keep "
                              "the 'Call graph' heading of each profile, or save one to a file")
            current.indexes.add(row["index"])
            current.graph.append(row)
        elif row := _ARC.fullmatch(line):
            current.graph.append(row)
        elif row := _FLAT.fullmatch(line):
            current.flat.append(row)
        elif _RULE.fullmatch(line):
            current.graph.append(None)
        elif row := _SAMPLE.match(line):
            current.sample_seconds = _number(row[1])
        elif _DAMAGED.match(line):
            raise Failure(f"{source}:{number + 1}: this row is cut short or wrapped: {line!r}; "
                          "copy the text again, with each row on one line")
    return [listing for listing in listings if listing.flat or listing.indexes]


def _count_callers(above: list[Row], primary: Row) -> int:
    """With the rules lost, an entry's callers are the rows above it that add up to its calls."""
    if primary["name"].endswith("as a whole>"):
        return 0
    missing = int(primary["calls"] or 0) + int(primary["recursive"] or 0)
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
        elif row.re is _ARC:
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


def _read_graph(listing: _Listing, seen: Counter[str]) -> tuple[Profile, list[str]]:
    """The call graph, and the functions that it names but has no entry for."""
    entries = [entry for entry in _entries(listing.graph)
               if not entry[1]["name"].endswith("as a whole>")]
    functions = {
        row["index"]: Function(
            _distinct(row["name"], seen), _number(row["self"]),
            round(_number(row["self"]) + _number(row["children"]), 6),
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
    absent = {row["name"] for row in listing.graph
              if row and row.re is _ARC and row["index"] not in functions}
    arcs = [Arc(functions[caller].name, functions[callee].name, count)
            for (caller, callee), count in calls.items()
            if caller in functions and callee in functions]
    return Profile(list(functions.values()), arcs, listing.sample_seconds), sorted(absent)


def _read_run(listing: _Listing, label: str, text: str) -> Run:
    seen: Counter[str] = Counter()
    profile, absent = _read_graph(listing, seen)
    in_graph = Counter(seen)
    for row in listing.flat:
        if in_graph[row["name"]] > 0:
            in_graph[row["name"]] -= 1
        else:
            profile.functions.append(Function(_distinct(row["name"], seen), _number(row["self"]),
                                              calls=int(row["calls"]) if row["calls"] else None))
    profile.functions.sort(key=lambda each: (-each.self_seconds, -each.all_calls, each.name))
    run = Run(label, profile)
    if listing.indexes:
        run.call_graph_text = text
    else:
        run.flat_text = text
    if absent and listing.indexes:
        run.notes.append(f"The call graph is incomplete: it has no entry for {absent[0]}"
                         + (f" and {len(absent) - 1} more" if absent[1:] else "")
                         + ", so the shares of time may be too high. Save all of gprof's output.")
    return run


def parse_runs(text: str, source: str, label: str) -> list[Run]:
    """Every profile in the text: a flat profile, a call graph or both."""
    lines = _lines(text)
    listings = _listings(lines, source)
    if not listings:
        if "Flat profile" in text or "Call graph" in text:
            raise Failure(f"{source}: gprof's tables have no rows: the program called no function "
                          "that was compiled with -pg; give -pg when compiling and when linking, "
                          "and add -fno-inline if you optimise")
        raise Failure(f"{source}: this is not gprof's output: no line is a row of a flat profile "
                      "or a call graph; make one with 'gprof -b PROGRAM gmon.out > FILE'")
    ends = [listing.first_line for listing in listings[1:]] + [len(lines)]
    return [_read_run(listing, f"{label} ({number})" if listings[1:] else label,
                      "\n".join(lines[listing.first_line:end]))
            for number, (listing, end) in enumerate(zip(listings, ends), 1)]


def parse_source_lines(text: str) -> list[SourceLine]:
    """Reads `gprof -l -p`, hottest first. It gives a line one row for each stretch of its code."""
    lines: dict[tuple[str, str, str], SourceLine] = {}
    for raw in text.split("\n"):
        row = _FLAT.fullmatch(raw.strip() and re.sub(r"(?<=\d) +", " ", raw.strip()))
        place = _LOCATION.fullmatch(row["name"]) if row else None
        if row and place and _number(row["self"]):
            line = lines.setdefault(
                (place["name"], place["file"], place["line"]),
                SourceLine(place["name"], place["file"], int(place["line"]), 0))
            line.seconds = round(line.seconds + _number(row["self"]), 6)
    return sorted(lines.values(), key=lambda line: -line.seconds)
