"""Writes and reads profile.json."""
import dataclasses
import json
import reprlib
import types
import typing
from pathlib import Path
from typing import Any

from .analyse.findings import Part, findings
from .console import Failure
from .model import Run

FORMAT = "sudoku-profile"
VERSION = 1
_SMALLEST, _LARGEST = 1e-12, 1e20  # of a time or a count; beyond them, arithmetic would overflow


def _part(part: Part | None) -> dict[str, object] | None:
    return {"name": part.name, "share": round(part.share, 4)} if part else None


def _record(run: Run) -> dict[str, object]:
    record, found = dataclasses.asdict(run), findings(run)
    del record["call_graph_text"], record["flat_text"]  # they have files of their own
    return {"label": run.label, "sampled_seconds": round(run.profile.seconds, 6),
            "hot_spot": _part(found.hot_spot), "candidate": _part(found.candidate), **record}


def describe(kind: str, runs: list[Run], **more: object) -> dict[str, object]:
    return {"format": FORMAT, "version": VERSION, "kind": kind, **more,
            "runs": list(map(_record, runs))}


def _build(wanted: Any, value: Any, where: str) -> Any:
    """Turns JSON into the model's type `wanted`, checking each field on the way."""
    if isinstance(wanted, types.UnionType):
        return None if value is None else _build(typing.get_args(wanted)[0], value, where)
    if typing.get_origin(wanted) is list and isinstance(value, list):
        return [_build(typing.get_args(wanted)[0], item, f"{where}[{index}]")
                for index, item in enumerate(value)]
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
    return bool(run.repeat and run.profile.sample_seconds and (run.profile.functions or timed)
                and all(samples and all(samples) for samples in timed))


def load_runs(path: Path) -> list[Run]:
    cure = "give the profile.json from a report's folder"
    try:
        data = json.loads(path.read_bytes())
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
    if data.get("kind") == "comparison":
        raise Failure(f"{path}: this is itself a comparison; {cure}")
    try:
        runs: list[Run] = _build(list[Run], data.get("runs"), "runs")
        if not runs or not all(map(_is_usable, runs)):
            raise ValueError("it has no usable run")
    except ValueError as error:
        raise Failure(f"{path}: the file is damaged ({error}); profile the program again") from None
    return runs
