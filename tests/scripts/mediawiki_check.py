"""Saves pages into a real MediaWiki, without a web server, and reads their text back."""
import html.parser
import json
import re
import secrets
import subprocess
import tempfile
import unittest
from pathlib import Path

from sudoku_tools.parse import parse_runs
from sudoku_tools.render import document as d, wiki
from sudoku_tools.report.sections import runs_page
from sudoku_tools.run.tools import need_tool
from support import FIXTURES, ROOT, awkward_page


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
    for block in page.blocks:
        if isinstance(block, d.Table):
            yield from (d.plain(cell) for row in [block.headers, *block.rows] for cell in row)
        elif isinstance(block, d.Bullets):
            yield from map(d.plain, block.items)
        elif isinstance(block, d.Verbatim):
            yield from (block.folded_under, block.text)
        elif not isinstance(block, d.Picture):
            yield d.plain(block.text)


def trimmed(texts):
    return [text.strip(" \n") for text in texts if text.strip(" \n")]


class RealWiki(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.home = next(path for top in (Path("/"), ROOT / "build/deps")
                        if (path := top / "usr/share/mediawiki/maintenance").exists())
        cls.php("install", "--dbtype", "sqlite", "--dbpath", cls.folder, "--confpath", cls.folder,
                "--server", "http://localhost", "--scriptpath", "", "--pass", secrets.token_hex(),
                "Test", "Admin")
        with (cls.folder / "LocalSettings.php").open("a") as settings:
            settings.write("$wgUploadDirectory = __DIR__ . '/images';\n")

    @classmethod
    def php(cls, script, *words, text=""):
        conf = [] if script == "install" else ["--conf", cls.folder / "LocalSettings.php"]
        return subprocess.check_output([need_tool("php"), cls.home / f"{script}.php", *conf,
                                        *words], input=text, text=True)

    def render(self, markup):
        self.php("edit", "Report", text=markup)  # saving is what turns ~~~~ into a signature
        (self.folder / "page").write_text("__NOTOC__\n" + self.php("getText", "Report"))
        return self.php("parse", self.folder / "page")

    def check(self, page):
        files = {picture.name: "Picture.png" for picture in page.pictures()}
        rendered = self.render(wiki.write(page, files))
        self.assertEqual(trimmed(Texts(rendered).found), trimmed(meant(page)))
        self.assertNotIn('class="external', rendered)

    def test_awkward_names(self):
        self.check(awkward_page())

    def test_recorded_profile(self):
        runs = parse_runs((FIXTURES / "toy.txt").read_text(), "toy", "toy")
        self.check(d.Page("Toy", [], runs_page(runs, None)))

    def test_project_report_has_its_pictures_and_cells(self):
        report = ROOT / "docs/report"
        self.php("importImages", report / "upload")
        rendered = self.render((report / "report.wiki").read_text())
        files = json.loads((report / "profile.json").read_text())["files"]
        self.assertEqual(rendered.count("<img "), sum(name.startswith("upload/") for name in files))
        rows = re.findall(r"(?m)^\| (?!---)(.*) \|$", (ROOT / "report.md").read_text())
        cells = [re.sub(r"\\(.)|`", r"\1", cell) for row in rows for cell in row.split(" | ")]
        found = iter(trimmed(Texts(rendered).found))
        self.assertGreater(len(cells), 100)
        self.assertEqual([cell for cell in trimmed(cells) if cell not in found], [])
