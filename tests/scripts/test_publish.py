"""--publish, against a mock on loopback."""
import socket
import threading

from mock_wiki import MockWiki
from publishing import ANN, USER, Publishing
from support import FIXTURES, InProcess


class OnAMock(Publishing, InProcess):
    def serve(self):
        wiki = MockWiki(self.password)
        threading.Thread(target=wiki.serve_forever, args=[0.01]).start()
        self.addCleanup(wiki.server_close)
        self.addCleanup(wiki.shutdown)
        return wiki

    def setUp(self):
        super().setUp()
        self.wiki = self.serve()
        self.url = f"http://127.0.0.1:{self.wiki.server_port}/api.php"

    def with_proxy(self):
        """A second mock stands for the proxy, and notes what it is asked for."""
        proxy = self.serve()
        self.environment |= {"http_proxy": f"http://127.0.0.1:{proxy.server_port}", "no_proxy": "",
                             "NO_PROXY": ""}
        return proxy

    def text(self):
        return self.wiki.revisions[-1][1]

    def edit(self, text, user=ANN):
        self.wiki.revisions.append((user, text))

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

    def test_loopback_never_goes_through_a_proxy(self):
        proxy = self.with_proxy()
        self.publish("one")
        self.publish("two", url=self.url.replace("127.0.0.1", "localhost"))
        self.assertEqual((proxy.paths, len(self.wiki.revisions)), ([], 2))

    def test_plain_http_to_another_machine_needs_consent(self):
        proxy = self.with_proxy()
        words = ["--from", FIXTURES / "toy.txt", "--wiki-page", "T", "--publish",
                 "http://wiki.invalid/api.php"]
        self.assertIn("--allow-http", self.profile(*words, env=self.environment, code=2).stderr)
        self.assertEqual((proxy.paths, self.written()), ([], {}))
        self.profile(*words, "--allow-http", env=self.environment)
        self.assertEqual((set(proxy.paths), len(proxy.revisions)), ({words[-1]}, 1))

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
