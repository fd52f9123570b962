"""What --publish must do on any wiki. One subclass has a mock, and another the real MediaWiki."""
import os
import re
import secrets
from unittest.mock import patch

from sudoku_tools.console import Failure
from sudoku_tools.team.account import Account
from sudoku_tools.team.mediawiki import Wiki
from sudoku_tools.team.publish import publish
from support import FIXTURES, ROOT

ANN, BOB = "StudentA", "StudentB"
USER = f"{ANN}@reports"
BEGIN, END = "<!-- sudoku-profile begin -->", "<!-- sudoku-profile end -->"
RELEASED = ROOT / "tests/released"


def prose(page):
    """The lines that are the team's, with `@TITLE` for each report."""
    page = re.sub(rf'(?s)<!-- sudoku-profile begin "([^"]*)".*?{END}', r"@\1", page)
    return [line for line in page.split("\n") if line and "sudoku-profile draft" not in line]


class Publishing:
    """A subclass gives `url`, and the methods that read and change its wiki."""
    password = secrets.token_hex(16)

    def setUp(self):
        super().setUp()
        self.title = f"Team é & {secrets.token_hex(4)}"
        self.environment = {**os.environ, "HOME": str(self.folder), "no_proxy": "*",
                            "SUDOKU_WIKI_USER": USER, "SUDOKU_WIKI_PASSWORD": self.password}

    def measure(self, title, fixture="toy.txt", *more):
        """The folder has the title's name. The author makes its pictures' names new."""
        self.profile("--from", FIXTURES / fixture, "--title", title, "--author", self.title, *more,
                     "--out", title)

    def write(self, words):
        (self.folder / "team.wiki").write_text(words)
        for name in re.findall(r"(?m)^@report (\w+)", words):
            if not (self.folder / name).exists():
                self.measure(name)

    def send(self, *words, user=ANN, code=0, url=None):
        return self.profile(*words, "--publish", url or self.url, "--wiki-page", self.title,
                            env={**self.environment, **({"SUDOKU_WIKI_USER": f"{BOB}@reports"}
                                                        if user == BOB else {})}, code=code)

    def publish(self, words, out=None, **more):
        """Each member has a folder of their own."""
        self.out = self.folder / (out or more.get("user", ANN))
        self.write(words)
        done = self.send("--page", "team.wiki", **more)
        seen = (done.stdout + done.stderr).encode() + b"".join(self.written().values())
        self.assertNotIn(self.password.encode(), seen)
        self.assertTrue((self.out / "report.wiki").exists())
        return done

    def change(self, old, new, user=BOB):
        self.assertIn(old, self.text())
        self.edit(self.text().replace(old, new, 1), user)

    def refused(self, publishing):
        """What it said. It must change nothing."""
        before = self.changes()
        said = publishing().stderr
        self.assertEqual(self.changes(), before)
        return said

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
        words = "\ufeffOurs\r\n@report toy\r\n"
        self.assertIn("uploading", self.publish(words).stderr)
        self.assertEqual(prose(self.text()), ["Ours", "@toy"])
        changes = self.changes()
        for user in (ANN, BOB):
            self.assertIn("nothing was changed", self.publish(words, user=user).stdout)
        self.assertEqual(self.changes(), changes)

    def test_members_who_each_publish_a_report_end_up_with_all(self):
        self.publish("== Team ==\n@report first\nThe end")
        self.measure("second")
        self.send("--out", "second", user=BOB)
        self.publish("== Team ==\n@report first\nThe end\n@report third")
        self.measure("second", "easy.clg")
        self.send("--out", "second", user=BOB)
        self.assertEqual(sorted(prose(self.text())),
                         ["== Team ==", "@first", "@second", "@third", "The end"])
        self.assertEqual(self.text().count("<code>checkRow</code> is called most"), 1)

    def test_members_with_pages_of_their_own_add_to_each_other(self):
        self.publish("== A ==\nBy A\n@report first")
        self.publish("== B ==\nBy B\n@report second", user=BOB)
        self.publish("== A ==\nBy A, again\n@report first")
        self.assertEqual(prose(self.text()),
                         ["== A ==", "By A, again", "@first", "== B ==", "By B", "@second"])

    def test_a_line_that_a_teammates_file_never_had_is_kept(self):
        self.publish("== Why ==\nMember 1 likes it.\n== What ==\nPairs\n@report toy")
        self.publish("== Why ==\nMember 2 likes it.\n== What ==\nPrimes\n@report toy", user=BOB)
        self.assertEqual(sorted(prose(self.text())),
                         ["== What ==", "== Why ==", "@toy", "Member 1 likes it.",
                          "Member 2 likes it.", "Pairs", "Primes"])

    def test_members_who_share_one_file_change_each_others_lines(self):
        self.publish("== Why ==\nIt has two lops.\n== What ==\nPairs\n@report toy")
        self.publish("== Why ==\nIt has two loops.\n== What ==\nPairs\n@report toy", user=BOB)
        self.publish("== Why ==\nIt has two loops.\n== What ==\nPrimes\n@report toy")
        self.publish("== Why ==\nIt has two loops.\n@report toy", user=BOB, out=ANN)
        self.assertEqual(prose(self.text()), ["== Why ==", "It has two loops.", "@toy"])

    def test_a_page_with_a_title_and_no_report_yet_is_prose(self):
        self.publish("= Team =\n* A")
        self.change("* A", "* A\n* B")
        self.publish("= Team =\n* A\n@report toy")
        self.assertEqual(sorted(prose(self.text())), ["* A", "* B", "= Team =", "@toy"])

    def test_nor_does_a_page_replace_a_teammates_report_of_a_made_up_title(self):
        for user, fixture, code in ((ANN, "toy.txt", 0), (BOB, "easy.clg", 1)):
            (self.folder / "a.txt").write_bytes((FIXTURES / fixture).read_bytes())
            self.profile("--from", "a.txt", "--out", "a")
            self.publish(f"By {user}\n@report a", user=user, code=code)
        self.assertNotIn("checkRow", self.text())

    def test_nor_one_that_stands_in_a_teammates_own_page(self):
        for user, fixture, code in ((ANN, "toy.txt", 0), (BOB, "easy.clg", 1)):
            self.profile("--from", FIXTURES / fixture, "--title", "Assignment 1", "--out", "a")
            self.publish(f"By {user}\n@report a", user=user, code=code)

    def test_a_report_with_a_made_up_title_does_not_replace_a_teammates(self):
        self.send("--from", FIXTURES / "toy.txt")
        (self.folder / "toy.txt").write_bytes((FIXTURES / "easy.clg").read_bytes())
        said = self.refused(lambda: self.send("--from", "toy.txt", user=BOB, code=1))
        self.assertRegex(said, f"by {ANN}.*--title")

    def test_prose_that_is_edited_on_the_wiki_never_blocks_and_is_never_undone(self):
        self.publish("Members:\n* A\n\nWe chose pairs.\n@report toy\nTo do")
        self.change("* A", "* A\n* B")
        self.change("\nTo do", "")
        self.measure("toy", "easy.clg")
        self.publish("Members:\n* A\n\nWe chose primes.\n@report toy\nTo do")
        wanted = ["Members:", "* A", "* B", "We chose primes.", "@toy"]
        self.assertEqual(prose(self.text()), wanted)
        self.assertIn("checkRow", self.text())
        for user in (ANN, BOB):  # the same line, added to the file too, comes once
            self.publish("Members:\n* A\n* B\n\nWe chose primes.\n@report toy\nTo do", user=user)
            self.assertEqual(prose(self.text()), wanted)

    def test_a_line_that_both_sides_rewrite_is_refused_with_the_editor(self):
        self.publish("Intro\nIt takes 3 s.\n@report toy")
        self.change("3 s", "4 s")
        self.change("Intro", "Introduction", ANN)
        self.measure("toy", "easy.clg")
        said = self.refused(lambda: self.publish("Intro\nIt takes 5 s.\n@report toy", code=1))
        self.assertRegex(said, rf"{BOB} has changed(?s:.*)-It takes 5 s.\n.*\+It takes 4 s.")
        self.publish("Intro\nIt takes 4 s.\n@report toy")
        self.assertEqual(prose(self.text()), ["Introduction", "It takes 4 s.", "@toy"])

    def test_an_edit_in_a_report_blocks_only_a_change_to_that_report(self):
        self.publish("@report toy\n@report other")
        self.change("Where the time goes", "Our view")
        self.publish("Words\n@report toy\n@report other")
        self.measure("toy", "easy.clg")
        for words in ("Words\n@report toy\n@report other", "Words\n@report other"):
            said = self.refused(lambda: self.publish(words, code=1))
            self.assertRegex(said, rf"{BOB} has edited the report 'toy'(?s:.*)\+.*Our view")
        self.edit(re.sub(rf"(?s)(begin \"toy\"[^>]*>).*?({END})", r"\1\2", self.text()))
        self.publish("Words\n@report toy\n@report other")
        self.assertIn("checkRow", self.text())

    def test_a_report_goes_where_the_team_has_put_empty_markers(self):
        self.edit(f"Above\n{BEGIN}\n{END}\nBelow")
        self.measure("toy")
        self.send("--out", "toy")
        self.assertEqual(prose(self.text()), ["Above", "@toy", "Below"])

    def test_an_edit_made_meanwhile_is_kept(self):
        self.publish_while("one", "Made first")
        self.publish_while("two", self.text().replace("first", "early"))
        self.assertEqual(prose(self.text()), ["Made early", "two"])
        with self.assertRaisesRegex(Failure, "has changed a line"):
            self.publish_while("three", self.text().replace("\ntwo", "\nmine"))
        self.assertEqual(prose(self.text()), ["Made early", "mine"])

    def test_a_released_page_is_taken_over_without_loss(self):
        released = (RELEASED / "team-page.wiki").read_text()
        self.edit(released)
        self.change("We chose", "In short, we chose")
        wanted = ["Written above", "== Assignment 1 ==", "In short, we chose a toy.", "@toy",
                  "Its hot spot is small.", "== Assignment 2 ==", "@easy", "Written below"]
        self.measure("third")
        self.send("--out", "third", user=BOB)
        self.assertEqual(prose(self.text()), [*wanted, "@third"])
        lines = iter(self.text().split("\n"))
        self.assertEqual([line for line in released.split("\n") if "sudoku-profile" not in line
                          and "We chose" not in line and line not in lines], [])

    def test_a_released_page_takes_its_own_files_next_version(self):
        self.edit((RELEASED / "team-page.wiki").read_text())
        self.publish("== Assignment 1 ==\nWe chose a game.\n@report toy\nIts hot spot is small.\n"
                     "== Assignment 2 ==\n@report easy\n")
        self.assertEqual(prose(self.text()), [
            "Written above", "== Assignment 1 ==", "We chose a game.", "@toy",
            "Its hot spot is small.", "== Assignment 2 ==", "@easy", "Written below"])
        self.assertEqual(self.text().count("By Team"), 2)

    def test_markers_in_code_are_text(self):
        shown = [f"<pre>{BEGIN}</pre>", f"<nowiki>{END}</nowiki>", f"<code>{BEGIN}{END}</code>",
                 f" {BEGIN}"]
        self.edit("\n".join(["How to publish:", *shown]))
        self.publish("@report toy")
        self.assertEqual(prose(self.text()), ["How to publish:", *shown, "@toy"])

    def test_a_redirect_is_refused_with_its_target(self):
        self.edit("#REDIRECT [[Team 5]]")
        self.assertIn("redirects to Team 5",
                      self.refused(lambda: self.publish("@report toy", code=1)))

    def test_a_teammate_with_other_fonts_publishes_the_same_report(self):
        self.publish("@report toy")
        for picture in (self.folder / "toy/upload").iterdir():
            picture.write_bytes((ROOT / "docs/report/ladder.png").read_bytes())
        self.assertNotIn("uploading", self.publish("Mine\n@report toy", user=BOB).stderr)
        self.assertEqual(prose(self.text()), ["Mine", "@toy"])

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
        self.assertIn("uploads are switched off",
                      self.refused(lambda: self.publish("@report toy", code=1)))

    def test_a_rate_limit(self):
        self.limit_the_rate()
        self.publish("one")
        self.assertIn("rate limit", self.publish("two", code=1).stderr)

    def test_an_address_that_is_not_the_api(self):
        done = self.publish("one", code=1, url=self.url.replace("api.php", "load.php"))
        self.assertIn("is not MediaWiki's API", done.stderr)
