"""The calls and shares of time of several runs, in one table."""
from ..analyse.own_code import function_keys
from ..model import Function
from ..names import is_start_up, short_names
from ..render import figures
from ..render.document import Block, Code, Table, Text
from .view import View

_MOST_ROWS, _MOST_RUNS_IN_ONE_TABLE = 10, 3


def side_by_side(views: list[View], longer: list[View] | None = None) -> list[Block]:
    """Calls are for one repeat. The shares may come from `longer` runs of the same work."""
    sampled = longer or views
    key = function_keys(*(view.own.functions for view in views + sampled))

    def find(view: View, name: str) -> Function | None:
        return next((each for each in view.own.functions if key[each.name] == name), None)

    def calls(view: View, name: str) -> float | None:
        function = find(view, name)
        return function.all_calls / view.run.repeat or None if function else None

    def share(view: View, name: str) -> float | None:
        function = find(view, name)
        return view.share(function) if function and view.found.can_rank else None

    names = sorted({key[each.name] for view in views for each in view.rows
                    if not is_start_up(each.name)},
                   key=lambda name: (-max(share(view, name) or 0 for view in sampled),
                                     -max(calls(view, name) or 0 for view in views), name))
    # A function that takes no time, and is called as often in every run, says nothing.
    names = ([name for name in names if len({round(calls(view, name) or 0) for view in views}) > 1
              or any((share(view, name) or 0) >= 0.01 for view in sampled)] or names)[:_MOST_ROWS]
    labels, short = [view.run.label for view in views], short_names(names)
    counts: dict[str, list[Text]] = {
        f"Calls, {label}": [figures.count(calls(view, name)) for name in names]
        for label, view in zip(labels, views)}
    if len(views) == 2:
        counts[f"{labels[1]} ÷ {labels[0]}"] = [
            figures.times(new / old if new and old else None) for name in names
            for old, new in [(calls(views[0], name), calls(views[1], name))]]
    shares: dict[str, list[Text]] = {
        f"Time, {label}": [figures.NONE if (part := share(view, name)) is None
                           else view.words.percent(part) for name in names]
        for label, view in zip(labels, sampled) if view.found.can_rank}
    tables = [counts | shares] if len(views) <= _MOST_RUNS_IN_ONE_TABLE else [counts, shares]
    functions: list[Text] = [Code(short[name][:150]) for name in names]
    return [Table.of_columns([("Function", functions), *columns.items()])
            for columns in tables if columns and names]
