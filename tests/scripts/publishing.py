"""What --publish must do on any wiki. One subclass has a mock, and another the real MediaWiki."""
import os
import secrets
from unittest.mock import patch

from sudoku_tools.console import Failure
from sudoku_tools.team.account import Account
from sudoku_tools.team.mediawiki import Wiki
from sudoku_tools.team.publish import publish
from support import FIXTURES

USER = "Student@reports"
BEGIN, END = "<!-- sudoku-profile begin -->", "<!-- sudoku-profile end -->"


class Publishing:
    """A subclass gives `url`, and the methods that read and change its wiki."""
    password = secrets.token_hex(16)

    def setUp(self):
        super().setUp()
        self.title = f"Team é & {secrets.token_hex(4)}"
        self.environment = {**os.environ, "HOME": str(self.folder), "no_proxy": "*",
                            "SUDOKU_WIKI_USER": USER, "SUDOKU_WIKI_PASSWORD": self.password}

    def write(self, words):
        (self.folder / "team.wiki").write_text(words)
        if "@report toy" in words and not (self.folder / "toy").exists():
            self.profile("--from", FIXTURES / "toy.txt", "--title", self.title, "--out", "toy")

    def publish(self, words, code=0, url=None):
        self.write(words)
        done = self.profile("--page", "team.wiki", "--publish", url or self.url, "--wiki-page",
                            self.title, env=self.environment, code=code)
        seen = (done.stdout + done.stderr).encode() + b"".join(self.written().values())
        self.assertNotIn(self.password.encode(), seen)
        self.assertTrue((self.out / "report.wiki").exists())
        return done

    def publish_while(self, words, teammates_edit):
        """The teammate saves after the page was read."""
        self.write(words)
        self.profile("--page", "team.wiki")
        edits, as_saved = [teammates_edit], Wiki.as_saved

        def late(*arguments):
            if edits:
                self.edit(edits.pop())
            return as_saved(*arguments)

        with patch.object(Wiki, "as_saved", late), patch.dict(os.environ, no_proxy="*"), patch(
                "sys.stdout"), patch("sys.stderr"):
            publish(self.out, self.url, self.title, Account(USER, self.password))

    def test_a_second_time_changes_nothing(self):
        self.assertIn("uploading", self.publish("\ufeffOurs\r\n@report toy\r\n").stderr)
        self.assertIn("\nOurs\n== Team", self.text())
        changes = self.changes()
        self.assertIn("nothing was changed", self.publish("\ufeffOurs\r\n@report toy\r\n").stdout)
        self.assertEqual(self.changes(), changes)

    def test_only_the_part_between_the_markers_changes(self):
        self.edit(f"Above\n{BEGIN}\n{END}\nBelow")
        self.publish("one")
        self.edit(self.text() + ", and more")
        self.publish("two")
        self.assertRegex(self.text(), rf"^Above\n<!--.*-->\ntwo\n{END}\nBelow, and more$")

    def test_an_edit_between_the_markers_is_kept(self):
        self.publish("one")
        self.edit(self.text().replace("\none", "\none, mended"))
        self.assertIn("someone has edited", self.publish("two", code=1).stderr)
        self.assertIn("one, mended", self.text())
        self.edit(self.text().replace("\none, mended", ""))
        self.publish("one")
        self.assertIn("\none\n", self.text())

    def test_an_edit_made_meanwhile_is_kept(self):
        self.publish_while("one", "Made first")
        self.assertRegex(self.text(), r"(?s)^Made first\n.*\none\n")
        self.publish_while("two", self.text().replace("first", "early"))
        self.assertRegex(self.text(), r"(?s)^Made early\n.*\ntwo\n")
        with self.assertRaisesRegex(Failure, "someone has edited"):
            self.publish_while("three", self.text().replace("\ntwo", "\nmine"))
        self.assertIn("\nmine\n", self.text())

    def test_damaged_markers(self):
        self.edit(f"{BEGIN}\nTheirs")
        self.assertIn("markers", self.publish("one", code=1).stderr)
        self.assertEqual(self.text(), f"{BEGIN}\nTheirs")

    def test_a_wrong_password(self):
        self.environment["SUDOKU_WIKI_PASSWORD"] = self.password[::-1]
        said = self.publish("one", code=1).stderr
        self.assertIn("Incorrect username or password", said)
        self.assertNotIn(self.password[::-1], said)

    def test_a_protected_page(self):
        self.edit("Theirs")
        self.protect()
        said = self.publish("@report toy", code=1).stderr
        self.assertIn("the page is protected", said)
        self.assertNotIn("uploading", said)

    def test_uploads_switched_off(self):
        self.switch_uploads_off()
        self.assertIn("uploads are switched off", self.publish("@report toy", code=1).stderr)

    def test_a_rate_limit(self):
        self.limit_the_rate()
        self.publish("one")
        self.assertIn("rate limit", self.publish("two", code=1).stderr)

    def test_an_address_that_is_not_the_api(self):
        done = self.publish("one", code=1, url=self.url.replace("api.php", "load.php"))
        self.assertIn("is not MediaWiki's API", done.stderr)
