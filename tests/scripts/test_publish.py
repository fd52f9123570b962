"""--publish, against a mock on loopback."""
import socket
import threading

from mock_wiki import MockWiki
from publishing import USER, Publishing
from support import FIXTURES, InProcess


class OnAMock(Publishing, InProcess):
    def setUp(self):
        super().setUp()
        self.wiki = MockWiki(self.password)
        threading.Thread(target=self.wiki.serve_forever, args=[0.01]).start()
        self.addCleanup(self.wiki.server_close)
        self.addCleanup(self.wiki.shutdown)
        self.url = f"http://127.0.0.1:{self.wiki.server_port}/api.php"

    def text(self):
        return self.wiki.revisions[-1]

    def edit(self, text):
        self.wiki.revisions.append(text)

    def changes(self):
        return len(self.wiki.revisions), len(self.wiki.files)

    def protect(self):
        self.wiki.is_protected = True

    def switch_uploads_off(self):
        self.wiki.takes_uploads = False

    def limit_the_rate(self):
        self.wiki.most_edits = 1

    def test_a_dead_server_keeps_the_report_for_later(self):
        words = ["--wiki-page", "T", "--publish"]
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            done = self.profile("--from", FIXTURES / "toy.txt", *words,
                                "http://%s:%d/api.php" % deaf.getsockname(), code=1,
                                env=self.environment)
        self.assertIn("cannot reach", done.stderr)
        self.profile(*words, self.url, env=self.environment)
        (picture,) = (self.out / "upload").iterdir()
        self.assertEqual(self.wiki.files, [(picture.name, picture.read_bytes())])
        self.assertIn(f"[[File:{picture.name}|", self.text())

    def test_http_errors(self):
        for self.wiki.status, cause in ((429, "rate limit"), (503, "HTTP 503")):
            self.assertIn(cause, self.publish("one", code=1).stderr)

    def test_netrc(self):
        del self.environment["SUDOKU_WIKI_USER"], self.environment["SUDOKU_WIKI_PASSWORD"]
        netrc = self.folder / ".netrc"
        netrc.touch(0o600)
        for entry, cause in ((f"default login {USER} password", "no password"),
                             (f"machine 127.0.0.1 login {USER}", "~/.netrc:")):
            netrc.write_text(f"{entry} {self.password}\n")
            self.assertIn(cause, self.publish("one", code=1).stderr)
        netrc.write_text(f"machine 127.0.0.1 login {USER} password {self.password}\n")
        self.publish("one")

    def test_the_password_reaches_no_program_and_no_message(self):
        self.profile("--timed", "sh", "--", "-c", "env > seen", env=self.environment)
        self.assertNotIn(self.password, (self.folder / "seen").read_text())
        done = self.profile("--publish", self.url.replace("//", f"//me:{self.password}@"),
                            "--wiki-page", "T", code=2)
        self.assertNotIn(self.password, done.stderr)
