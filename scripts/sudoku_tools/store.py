"""Writes and reads profile.json."""
import dataclasses
import json
import re
import reprlib
import types
import typing
from pathlib import Path
from typing import Any

from .analyse.candidate import Candidate
from .analyse.findings import Part, findings
from .analyse.growth import growth
from .analyse.laws import Fit
from .analyse.speedup import scaling
from .console import Failure
from .folder import RECORD
from .masking import masked
from .model import Point, Profile, Run, Rung, Sweep, as_size

FORMAT = "sudoku-profile"
VERSION = 1
_SMALLEST, _LARGEST = 1e-12, 1e20  # of a time or a count; beyond them, arithmetic would overflow


def _part(part: Part | Candidate | None) -> dict[str, object] | None:
    return {"name": part.name, "share": round(part.share, 4)} if part else None


def _record(run: Run) -> dict[str, object]:
    record, found = dataclasses.asdict(run), findings(run)
    for name in ("facts", "call_graph_text", "flat_text", "read_from"):
        del record[name]
    has_seconds = not run.stacks or run.stacks.sample_seconds
    return {"label": run.label,
            "sampled_seconds": round(found.own.seconds, 6) if has_seconds else None,
            "hot_spot": _part(found.hot_spot), "candidate": _part(found.candidate), **record}


def describe(kind: str, runs: list[Run], **more: object) -> dict[str, object]:
    return {"format": FORMAT, "version": VERSION, "kind": kind, **more,
            "runs": list(map(_record, runs))}


def _exponent(fitted: Fit) -> float | None:
    return None if fitted.exponent is None else round(fitted.exponent, 3)


def sweep_record(sweep: Sweep, answers_differ: bool = False) -> dict[str, object]:
    found, scaled = growth(sweep), scaling(sweep) if sweep.cores else None
    gains = {gain.threads: gain for gain in scaled.gains} if scaled and not answers_differ else {}
    records = {}
    for index, point in enumerate(found.points):
        size, times = point.size, point.run.times
        record: dict[str, object] = {
            "value": point.value if size is None else int(size) if size.is_integer() else size,
            "seconds": found.seconds[index], "samples": times.samples if times else [],
            "calls": {name: series.calls[index] for name, series in found.functions.items()},
            "failure": point.failure or None}
        if scaled:
            gain = gains.get(int(point.value))
            record |= {"speedup": gain and gain.speedup, "efficiency": gain and gain.efficiency}
        records[point.value] = record
    return {"parameter": sweep.parameter, "points": [records[each.value] for each in sweep.points],
            "growth": [] if scaled else found.classes, "time_exponent": _exponent(found.time),
            "free_cores": sweep.free_cores, "stopped": sweep.stopped,
            "call_exponents": {name: _exponent(each.fit) for name, each in found.functions.items()},
            **({"cores": sweep.cores, "serial_share": scaled.serial_share if gains else None}
               if scaled else {})}


def rung_record(rung: Rung) -> dict[str, object]:
    return {**dataclasses.asdict(rung), "batch_size": rung.batch.count}


def _build(wanted: Any, value: Any, where: str) -> Any:
    """Turns JSON into the model's type `wanted`, checking each field on the way."""
    if isinstance(wanted, types.UnionType):
        return None if value is None else _build(typing.get_args(wanted)[0], value, where)
    if typing.get_origin(wanted) is list and isinstance(value, list):
        return [_build(typing.get_args(wanted)[0], item, f"{where}[{index}]")
                for index, item in enumerate(value)]
    if typing.get_origin(wanted) is dict and isinstance(value, dict):
        return {key: _build(typing.get_args(wanted)[1], item, where) for key, item in value.items()}
    if isinstance(wanted, type) and dataclasses.is_dataclass(wanted) and isinstance(value, dict):
        fields = {part.name: _build(part.type, value[part.name], f"{where}.{part.name}")
                  for part in dataclasses.fields(wanted) if part.name in value}
        try:
            return wanted(**fields)
        except TypeError:
            raise ValueError(f"{where} lacks a field") from None
    if type(value) is wanted or (wanted is float and type(value) is int):
        if isinstance(value, str) or value == 0 or _SMALLEST <= value <= _LARGEST:
            return value
    raise ValueError(f"{where} has a value that does not belong there")


def _is_usable(run: Run) -> bool:
    timed = [each.samples for each in (run.profiled, run.unprofiled) if each]
    stacks = run.stacks
    if stacks and not (stacks.samples
                       and all(all(frames) and count for frames, count in stacks.rows())
                       and (not stacks.usage or stacks.usage.wall_seconds)):
        return False
    return bool(run.repeat and run.profile.sample_seconds and (run.is_profiled or timed)
                and all(samples and all(samples) for samples in timed))


def _mask(run: Run) -> None:
    """A release that masked nothing may have saved this run."""
    run.commands, run.notes = list(map(masked, run.commands)), list(map(masked, run.notes))
    run.given = run.given and masked(run.given)


@dataclasses.dataclass
class Version:
    """One version of a program, with the runs that were measured of it."""
    name: str
    runs: list[Run]
    cpu: str | None
    sweep: Sweep | None = None  # if its runs are the points of one


def _sweep(runs: list[Run], record: Any) -> Sweep:
    """A run is named after its point's value, as typed. A point that failed may have no run."""
    parameter = _build(str, record["parameter"], "sweep.parameter")
    left, points = list(runs), []
    for each in record["points"]:
        value = str(each["value"])
        failure = _build(str | None, each["failure"], "sweep.points") or ""
        typed = left[0].label.partition("=")[2] if left else ""
        if left and (not failure or (as_size(typed) or typed) == (as_size(value) or value)):
            points.append(Point(typed or value, left.pop(0), failure))
        else:
            points.append(Point(value, Run(value, Profile([])), failure))
    cores = _build(int | None, record.get("cores"), "sweep.cores")
    sizes = {point.size or point.value for point in points}
    if left or len(sizes) < len(points) or cores and not all(
            point.value.isdecimal() and point.size for point in points):
        raise ValueError("its points are not its runs")
    return Sweep(parameter, points, cores, bool(record.get("stopped")),
                 _build(float | None, record.get("free_cores"), "sweep.free_cores"))


def _unpaired(runs: list[Run], data: dict[str, Any]) -> list[Version]:
    """A comparison holds, for each piece of work, the successive pairs A B, B C, and so on."""
    names = _build(list[str], data.get("versions", ["before", "after"]), "versions")
    cpus = _build(list[str | None], data.get("cpus", [None] * len(names)), "cpus")
    length = 2 * (len(names) - 1)
    if length <= 0 or len(runs) % length or len(cpus) != len(names):
        raise ValueError("its runs are not in pairs")
    return [Version(name, runs[max(0, 2 * index - 1)::length], cpus[index])
            for index, name in enumerate(names)]


def is_json(content: bytes) -> bool:
    """A wiki's table starts with a brace too, but not with a quote after it."""
    return bool(re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"', content))


def load_versions(content: bytes, path: Path) -> list[Version]:
    """The version that a file holds, or all those of a saved comparison."""
    cure = "give the profile.json from a report's folder"
    try:
        data = json.loads(content)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise Failure(f"{path}: this is not JSON ({error}); {cure}") from None
    except (RecursionError, ValueError):
        raise Failure(f"{path}: this JSON is nested too deeply, or has too long a number, to be a "
                      f"profile; {cure}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Failure(f"{path}: this JSON is not a profile; {cure}")
    if data.get("version") != VERSION:
        raise Failure(f"{path}: its format version is {reprlib.repr(data.get('version'))}, and "
                      f"this tool reads version {VERSION}; profile the program again with it")
    try:
        runs: list[Run] = _build(list[Run], data.get("runs"), "runs")
        if not runs or not all(map(_is_usable, runs)):
            raise ValueError("it has no usable run")
        for run in runs:
            _mask(run)
        if data.get("kind") == "comparison":
            return _unpaired(runs, data)
        return [Version(path.resolve().parent.name if path.name == "profile.json" else path.stem,
                        runs, _build(str | None, data.get("cpu"), "cpu"),
                        _sweep(runs, data["sweep"]) if "sweep" in data else None)]
    except (ValueError, KeyError, TypeError) as error:
        raise Failure(f"{path}: the file is damaged ({error}); profile the program again") from None


def _saved_field(folder: Path, name: str, wanted: Any) -> Any:
    """From the report that is already in a folder. None if there is none, or it is damaged."""
    try:
        return _build(wanted, json.loads((folder / "profile.json").read_bytes())[name], name)
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None


def saved_title(folder: Path) -> str | None:
    return typing.cast(str | None, _saved_field(folder, "title", str))


def has_made_up_title(folder: Path) -> bool:
    return _saved_field(folder, "title_given", bool) is False


def released_files(folder: Path) -> list[str]:
    """The files of a report that was written before folders had a record."""
    if _saved_field(folder, "format", str) != FORMAT or _saved_field(folder, "digests", str):
        return []
    return ["profile.json", "report.md", "report.wiki", "report.html",
            *(_saved_field(folder, "files", list[str]) or [])]


def as_json(data: dict[str, object], files: list[str]) -> str:
    return json.dumps({**data, "files": sorted(files), "digests": RECORD}, indent=1) + "\n"
