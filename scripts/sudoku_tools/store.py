"""Writes and reads profile.json."""
import dataclasses
import json
import math
import types
import typing
from pathlib import Path
from typing import Any

from .console import Failure
from .model import Run

FORMAT = "sudoku-profile"
VERSION = 1


def describe(kind: str, runs: list[Run], **more: object) -> dict[str, object]:
    records = [dataclasses.asdict(run) for run in runs]
    for record in records:
        del record["call_graph_text"], record["flat_text"]  # they have files of their own
    return {"format": FORMAT, "version": VERSION, "kind": kind, **more, "runs": records}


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
        if isinstance(value, str) or 0 <= value < math.inf:
            return value
    raise ValueError(f"{where} has a value that does not belong there")


def load_runs(path: Path) -> list[Run]:
    cure = "give the profile.json from a report's folder"
    try:
        data = json.loads(path.read_bytes())
    except ValueError as error:
        raise Failure(f"{path}: this is not JSON ({error}); {cure}") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Failure(f"{path}: this JSON is not a profile; {cure}")
    if data.get("version") != VERSION:
        raise Failure(f"{path}: its format version is {data.get('version')}, and this tool reads "
                      f"version {VERSION}; profile the program again with this tool")
    if data.get("kind") == "comparison":
        raise Failure(f"{path}: this is itself a comparison; {cure}")
    try:
        runs: list[Run] = _build(list[Run], data.get("runs"), "runs")
        if not runs or not all(run.repeat and run.profile.sample_seconds for run in runs):
            raise ValueError("it has no usable run")
    except ValueError as error:
        raise Failure(f"{path}: the file is damaged ({error}); profile the program again") from None
    return runs
