"""Finds the reports in a text that has no marker round each.

That is a report by itself, or a team's page as the first release with --publish wrote it. There a
report starts with the heading above its "Findings". It ends with the last part that only this
tool writes, so that whatever the team put below it stays the team's."""
import re

from .markup import WIKI, lines

_OUR_PART = re.compile(
    r'\* (CPU: |Compiler and flags: <code>)|\[\[File:[\w-]+-[0-9a-f]{8}-[\w-]+\.png\|frame\|none\|'
    r'|(?s:\{\| class="wikitable sortable".*\| style="text-align:right" data-sort-value=)'
    r'|\{\| class="wikitable mw-collapsible mw-collapsed"\n! (The commands|gprof\'s own text)')
# A table or a <pre> may hold empty lines.
_PART = re.compile(r"(?ms)^\{\|.*?^\|\}$|^<pre>$.*?^</pre>$|(?-s:^\*.*(\n\*.*)*|^.+)")


def find_reports(text: str) -> list[range]:
    """Their lines."""
    all_lines = list(lines(text, WIKI))
    headings = [(index, line.heading) for index, line in enumerate(all_lines) if line.heading]
    starts = [(start, level, index) for (start, level), (index, _) in zip(headings, headings[1:])
              if re.fullmatch(r"=+ Findings =+\n\n\* .*", "\n".join(
                  line.text for line in all_lines[index:index + 3]))
              and re.fullmatch(r"(\nBy .*\n)?", "\n".join(
                  line.text for line in all_lines[start + 1:index]))]
    if starts and headings[0] == (0, 1) and all(level == 1 for _, level, _ in starts):
        return [range(len(all_lines))]
    reports = []
    for start, level, findings in starts:
        stop = next((index for index, other in headings if index > findings and (
            other <= level < 6 or any(index == each for each, _, _ in starts))), len(all_lines))
        rest = "\n".join(line.text for line in all_lines[findings + 2:stop])
        first, *parts = _PART.finditer(rest)
        last = [first, *(part for part in parts if _OUR_PART.match(part[0]))][-1]
        reports.append(range(start, findings + 3 + rest.count("\n", 0, last.end())))
    return reports
