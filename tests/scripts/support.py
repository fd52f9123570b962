"""What the tests of the scripts share."""
import contextlib
import html.parser
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

from sudoku_tools.console import run_main
from sudoku_tools.model import Measurement, Point, Profile, Run, Sweep
from sudoku_tools.render import document as d, markdown
from sudoku_tools.report.cli import main
from sudoku_tools.report.notes import write_notes
from sudoku_tools.report.sections import runs_page

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = Path(__file__).resolve().parent / "fixtures"
EASY = ROOT / "puzzles/sample-puzzle-1"
AWKWARD = ["operator|", "operator||", "a!!b", "[[x]]", "{{x}}", "Box<b>", "Box<code>", "&lt;",
           "''x''", "'x'", "__TOC__", "~~~~", "a : b ; c ! d ? e %", "-1", "* x", "`x`", "a\\nb",
           'say "x"', "http://x.example/y", "news::x", "-{x}-", "<!-- x -->", "</pre>", "= x =",
           "ISBN 0123456789", "[x](y)", "1. x", "$x$"]
# A program that works for a set processor time has the same profile on any machine. Clock -4 is the
# thread's, as the kernel's ticks count it. Reading the exact one lets a busy kernel switch threads
# just before each tick, and so hides the program from gprof.
PRELUDE = """#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#define NOW ({ timespec t; clock_gettime(-4, &t); t.tv_sec + t.tv_nsec / 1e9; })
#define FOR(s) for (double end = NOW + (s); NOW < end;)
#define TURNS(n) for (volatile int turn = 0; turn < (n); turn = turn + 1)
#define SPIN(s) FOR(s) TURNS(100000)
#define APART __attribute__((noinline))
"""


def awkward_page():
    """Every awkward name, in every kind of block."""
    rows = [[name, d.Code(name), d.Strong(name), d.Number("-1", -1)] for name in AWKWARD]
    return d.Page("A | [[title]] ~~~~", ["''Team'' <b>"], [
        d.Table(["a || b", "c !! d", "e", "f"], rows), d.Bullets(AWKWARD),
        *map(d.Heading, AWKWARD), *map(d.Paragraph, AWKWARD), d.Verbatim("\n".join(AWKWARD)),
        d.Folded("<b>|", [d.Verbatim("\n".join(["|}", "|-", *AWKWARD])),
                          *map(d.Paragraph, ["|}", "|-", "! x"]), d.Table(["a"], [["|}"]])])])


class Texts(html.parser.HTMLParser):
    """The text of each cell, item, paragraph, heading and <pre>."""
    TAGS = {"td", "th", "li", "p", "pre", "h1", "h2", "h3"}

    def __init__(self, page):
        super().__init__()
        self.found, self.is_open = [], False
        self.feed(re.sub(r'<span class="mw-editsection">.*?\]</span></span>', "", page))

    def handle_starttag(self, tag, attributes):
        if tag in self.TAGS:
            self.found.append("")
            self.is_open = True

    def handle_endtag(self, tag):
        self.is_open &= tag not in self.TAGS

    def handle_data(self, data):
        if self.is_open:
            self.found[-1] += data


def meant(page):
    yield page.title
    if page.authors:
        yield "By " + ", ".join(page.authors)
    for block in d.unfolded(page.with_head()[1 + bool(page.authors):]):
        if isinstance(block, d.Table):
            yield from (d.plain(cell) for row in [block.headers, *block.rows] for cell in row)
        elif isinstance(block, d.Bullets):
            yield from map(d.plain, block.items)
        elif isinstance(block, d.Folded):
            yield block.title
        elif not isinstance(block, d.Picture):
            yield d.plain(block.text)


def trimmed(texts):
    return [text.strip(" \n") for text in texts if text.strip(" \n")]


def threads_sweep(seconds, cores=8):
    return Sweep("threads", [Point(str(count), Run(str(count), Profile([]),
                                                   unprofiled=Measurement([time] * 3)))
                             for count, time in seconds.items()], cores)


def text_of(blocks):
    return markdown.write(d.Page("t", [], blocks), {})


def page_of(*runs):
    for run in runs:
        write_notes(run)
    return text_of(runs_page(list(runs), None))


def findings_of(page):
    return page.partition("## Findings\n\n")[2].partition("\n\n")[0]


class ScriptTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="it's a \"test\" $(x) ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.out = self.folder / "out"

    def script(self, name, *words, code=0, **more):
        if "input" not in more:
            more.setdefault("stdin", subprocess.DEVNULL)
        done = subprocess.run([sys.executable, ROOT / "scripts" / name, "--out", self.out, *words],
                              cwd=self.folder, capture_output=True, text=True, **more)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertNotIn("Traceback", done.stderr)
        return done

    def written(self):
        return {path: path.read_bytes() for path in self.out.rglob("*") if path.is_file()}


class ProfileTest(ScriptTest):
    def profile(self, *words, **more):
        return self.script("profile", *words, **more)

    def build(self, source, *flags, name="a b", compiler=os.environ.get("CXX", "g++")):
        file = self.folder / f"{Path(name).name.encode().hex()}.cpp"
        file.write_text(source)
        subprocess.run([compiler, file.name, *flags, "-o", name], cwd=self.folder, check=True)
        return f"./{name}"

    def page(self):
        return (self.out / "report.md").read_text()

    def findings(self):
        return findings_of(self.page())

    def saved(self):
        return json.loads((self.out / "profile.json").read_text())

    def saved_run(self):
        return self.saved()["runs"][0]

    def calls(self):
        return {each["name"].split("(")[0]: each["calls"]
                for each in self.saved_run()["profile"]["functions"]}


class InProcess(ProfileTest):
    """Starting Python takes longer than most commands do."""

    def profile(self, *words, code=0, env=None):
        words = ["profile", "--out", *map(str, (self.out, *words))]
        with contextlib.ExitStack() as stack:
            stack.callback(os.chdir, os.getcwd())
            os.chdir(self.folder)
            stack.enter_context(patch.dict(os.environ, env or {}, clear=bool(env)))
            stack.enter_context(patch("sys.argv", words))
            stack.enter_context(patch("signal.signal"))
            out, errors = (stack.enter_context(patch(name, io.StringIO()))
                           for name in ("sys.stdout", "sys.stderr"))
            try:
                ended = run_main(main)
            except SystemExit as leaving:
                ended = leaving.code
        if code is not None:
            self.assertEqual(ended, code, errors.getvalue())
        return subprocess.CompletedProcess(words, ended, out.getvalue(), errors.getvalue())
