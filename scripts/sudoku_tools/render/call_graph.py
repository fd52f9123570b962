"""The call graph as DOT text."""
import math
import textwrap
from collections import defaultdict

from ..console import printable
from ..model import Function, Profile
from . import figures
from .colours import FONT, INK, MUTED, heat
from .drawing import GRAPHVIZ, Drawing


def _quoted(*lines: str) -> str:
    """A label. Graphviz reads backslashes and entities even inside quotes."""
    escaped = [printable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
               for line in lines]
    return '"' + "\\n".join(escaped) + '"'


def _bridges(profile: Profile, shown: set[str]) -> list[tuple[str, str]]:
    """Pairs of shown functions that are joined only through functions that are left out."""
    callees = defaultdict(set)
    for arc in profile.arcs:
        callees[arc.caller].add(arc.callee)
    called = {callee for caller in shown for callee in callees[caller] if callee != caller}
    bridges = []
    for start in sorted(shown):
        seen, pending = {start}, list(callees[start] - shown)
        while pending:
            name = pending.pop()
            if name not in seen:
                seen.add(name)
                if name not in shown:
                    pending += callees[name]
                elif name not in called:
                    bridges.append((start, name))
    return sorted(bridges)


def call_graph(profile: Profile, functions: list[Function], names: dict[str, str],
               is_timed: bool) -> Drawing:
    """Boxes are coloured by self time, or by calls where there are too few samples."""
    ids = {function.name: f"f{index}" for index, function in enumerate(functions)}
    most_time = max(function.self_seconds for function in functions) * is_timed
    most_calls = max([1, *(function.all_calls for function in functions)])
    lines = ["digraph calls {", '  graph [pad=0.15 nodesep=0.25 ranksep=0.35 size="11,14"];',
             f'  node [shape=box style="filled,rounded" fontname="{FONT}" fontsize=10.5 '
             f'color="{MUTED}" margin="0.12,0.07"];',
             f'  edge [fontname="{FONT}" fontsize=9.5 color="{MUTED}" fontcolor="{INK}" '
             "arrowsize=0.7];"]
    for function in functions:
        label = textwrap.wrap(names[function.name][:150], 32)
        if most_time:
            own, total = (figures.percent(profile.share(seconds or 0)).text
                          for seconds in (function.self_seconds, function.total_seconds))
            label += [f"{own} self"] + [f"{total} with callees"] * bool(
                function.total_seconds and total != own)
        fill, ink = heat(0.85 * (function.self_seconds / most_time if most_time
                                 else function.all_calls / most_calls))
        lines.append(f'  {ids[function.name]} [label={_quoted(*label)} fillcolor="{fill}" '
                     f'fontcolor="{ink}"];')
    for arc in profile.arcs:
        if arc.calls and arc.caller in ids and arc.callee in ids:
            width = 0.8 + 2.7 * math.sqrt(min(1, arc.calls / most_calls))
            lines.append(f'  {ids[arc.caller]} -> {ids[arc.callee]} [label="  {arc.calls:,} " '
                         f"penwidth={width:.1f}];")
    indirect = [(arc.caller, arc.callee) for arc in profile.arcs
                if not arc.calls and arc.caller in ids and arc.callee in ids]
    lines += [f"  {ids[caller]} -> {ids[callee]} [style=dashed];"
              for caller, callee in indirect + _bridges(profile, set(ids))]
    return Drawing(GRAPHVIZ, "\n".join([*lines, "}\n"]))
