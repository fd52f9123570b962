"""Saves pages into a real MediaWiki and reads their text back, and publishes to it on loopback."""
import json
import re
import secrets
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from publishing import ANN, BOB, Publishing
from sudoku_tools.parse import parse_runs
from sudoku_tools.render import document as d, wiki
from sudoku_tools.report.sections import runs_page
from sudoku_tools.run.tools import need_tool
from support import FIXTURES, ROOT, ProfileTest, Texts, awkward_page, meant, trimmed

# What each test adds is read anew for every request.
SETTINGS = """
$wgUploadDirectory = __DIR__ . '/images';
$wgEnableUploads = true;
$wgMainCacheType = CACHE_DB;
require __DIR__ . '/test.php';
"""


class RealWiki(Publishing, ProfileTest):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.site = Path(scratch.name)
        cls.home = next(path for top in (Path("/"), ROOT / "build/deps")
                        if (path := top / "usr/share/mediawiki/maintenance").exists())
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = free.getsockname()
        cls.url = "http://%s:%d/api.php" % address
        cls.php("install", "--dbtype", "sqlite", "--dbpath", cls.site, "--confpath", cls.site,
                "--server", cls.url.removesuffix("/api.php"), "--scriptpath", "",
                "--pass", secrets.token_hex(), "Test", "Admin")
        with (cls.site / "LocalSettings.php").open("a") as settings:
            settings.write(SETTINGS)
        cls.configure("")
        for user in (ANN, BOB):
            cls.php("createAndPromote", user, secrets.token_hex())
            cls.php("createBotPassword", "--appid", "reports", "--grants",
                    "basic,editpage,createeditmovepage,uploadfile", user, cls.password)
        (cls.site / "first.php").write_text(
            "<?php define('MW_CONFIG_FILE', __DIR__ . '/LocalSettings.php');")
        server = subprocess.Popen(
            [need_tool("php"), "-d", f"auto_prepend_file={cls.site}/first.php",
             "-d", "opcache.revalidate_freq=0", "-S", "%s:%d" % address, "-t", cls.home.parent],
            stderr=subprocess.DEVNULL)
        cls.addClassCleanup(server.wait)
        cls.addClassCleanup(server.terminate)
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(address) == 0:
                    break
            time.sleep(0.05)

    @classmethod
    def configure(cls, setting):
        (cls.site / "test.php").write_text(f"<?php {setting}")

    @classmethod
    def php(cls, script, *words, text=""):
        conf = [] if script == "install" else ["--conf", cls.site / "LocalSettings.php"]
        return subprocess.check_output([need_tool("php"), cls.home / f"{script}.php", *conf,
                                        *words], input=text, text=True)

    def tearDown(self):
        self.configure("")

    def text(self):
        return self.php("getText", self.title).rstrip()

    def edit(self, text, user=ANN):
        """By default on the account that publishes, as a team may share one."""
        self.php("edit", "--user", user, self.title, text=text)

    def changes(self):
        return self.php("sql", "--json", "--query", "select count(*) from revision")

    def protect(self):
        self.php("protect", self.title)

    def switch_uploads_off(self):
        self.configure("$wgEnableUploads = false;")

    def limit_the_rate(self):
        self.configure("$wgRateLimits['edit'] = ['user' => [1, 600]];")

    def render(self, markup):
        self.php("edit", "Report", text=markup)  # saving is what turns ~~~~ into a signature
        (self.folder / "page").write_text("__NOTOC__\n" + self.php("getText", "Report"))
        return self.php("parse", self.folder / "page")

    def test_a_signature_is_not_taken_for_someones_edit(self):
        self.publish("Signed ~~~~")
        self.assertIn(f"[[User:{ANN}", self.text())
        self.assertIn("nothing was changed", self.publish("Signed ~~~~").stdout)
        self.publish("Signed again ~~~~")
        self.assertEqual(re.findall("Signed(?: again)?", self.text()), ["Signed again"])

    def test_a_published_page_shows_its_pictures(self):
        self.publish("@report toy")
        self.assertEqual(self.render(self.text()).count("<img "), 1)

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
        self.php("importImages", report)
        rendered = self.render((report / "report.wiki").read_text())
        files = json.loads((report / "profile.json").read_text())["files"]
        self.assertEqual(rendered.count("<img "), sum(name.endswith(".png") for name in files))
        rows = re.findall(r"(?m)^\| (?!---)(.*) \|$", (ROOT / "report.md").read_text())
        cells = [re.sub(r"\\(.)|`|\*\*", r"\1", cell) for row in rows
                 for cell in row.split(" | ")]
        found = iter(trimmed(Texts(rendered).found))
        self.assertGreater(len(cells), 100)
        self.assertEqual([cell for cell in trimmed(cells) if cell not in found], [])
