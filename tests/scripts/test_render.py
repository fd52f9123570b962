import html
import re
import subprocess
import unittest

from sudoku_tools.model import Answer, Function, Measurement, Profile, Run, Rung
from sudoku_tools.render import document as d, figures, graphviz, markdown, wiki
from sudoku_tools.report.project import project_page
from sudoku_tools.run.project import ENGINES, Project
from sudoku_tools.run.tools import need_tool
from support import AWKWARD


def project_text(row_seconds, column_seconds):
    run = Run("hard", Profile([Function("checkRow()", row_seconds, calls=8),
                               Function("checkColumn()", column_seconds, calls=4)]),
              commands=["x"], answers=[Answer("." * 81, "1" * 81, "solved")], placements=[1] * 81)
    run.profile.functions.sort(key=lambda each: -each.self_seconds)
    ladder = [Rung(name, Measurement([seconds]), 1, 0, 0, Measurement([seconds]), 1, [])
              for name, seconds in zip(ENGINES, (8, 2, 0.001, 0.002))]
    return markdown.write(d.Page("t", [], project_page(Project(run, run, run, [], ladder, {}), "")),
                          {})


class Rendering(unittest.TestCase):
    def test_names_stay_text_in_wiki_markup(self):
        for name in AWKWARD:
            line = wiki.write(d.Page("t", [], [d.Paragraph(name)]), {}).splitlines()[-1]
            self.assertEqual(html.unescape(line), name)
            self.assertNotRegex(re.sub(r"&#\d+;", "x", line), r"[|\[{<&~=]|''|__|^[-*]")

    def test_names_stay_text_in_markdown(self):
        table = d.Table(["h"], [[d.Code("operator|")], [d.Code("`x`")], ["Box<b> [[x]] a|b"]])
        self.assertEqual(markdown.table(table).splitlines()[2:],
                         [r"| `operator\|` |", "| `` `x` `` |", r"| Box\<b\> \[\[x\]\] a\|b |"])

    def test_names_stay_text_in_pictures(self):
        chart = graphviz.bar_chart("t", [graphviz.Bar(name, "s", 1, "1") for name in AWKWARD])
        svg = subprocess.check_output([need_tool("dot"), "-Tsvg"], input=chart, text=True)
        drawn = {html.unescape(words) for words in re.findall(r">([^<]*)</text>", svg)}
        self.assertEqual(set(AWKWARD) - drawn, set())

    def test_no_figure_is_more_exact_than_its_error(self):
        ratios = (533813, 0.05), (533813, 0.5), (1.84, 0.5), (1.842, 0.001), (9.97, 0.1)
        self.assertEqual([figures.ratio(*each).text for each in ratios],
                         ["530,000×", "500,000×", "1.8×", "1.84×", "10×"])

    def test_claims_follow_the_measurements(self):
        self.assertIn("`checkRow` takes most of the time: 75.0%", project_text(3, 1))
        self.assertIn("at most 2.3× as fast on 4 cores", project_text(3, 1))
        self.assertIn("`checkColumn` takes most of the time: 80.0%", project_text(1, 4))
        self.assertIn("as `ordered` does, takes it to 1.00 ms (8,000×", project_text(1, 4))
