import os
import shutil
import subprocess
import sys
from pathlib import Path

from support import EASY, FIXTURES, ROOT, ProfileTest

WORK = "volatile int sink; __attribute__((noinline)) void work() { sink = 1; }\n"
# The rest stays, since a Python that set-up has unpacked needs its LD_LIBRARY_PATH.
NO_TOOLS = {**os.environ, "PATH": "/nonexistent"}


class Profiling(ProfileTest):
    def install(self):
        share = self.folder / "share/sudoku"
        shutil.copytree(ROOT / "scripts", share)
        (self.folder / "bin").mkdir()
        (self.folder / "bin/sudoku-profile").symlink_to(share / "profile")
        return self.folder / "bin/sudoku-profile"

    def test_live_program(self):
        program = self.build((FIXTURES / "toy.cc").read_text(), "-pg", "-g")
        done = self.profile("--program", program, "--title", "T|1", "--author", "A", "--", "7")
        self.assertEqual(self.calls()["operator|"], 7 * 51)
        (upload,) = (self.out / "upload").glob("*call-graph*")
        self.assertTrue(upload.read_bytes().startswith(b"\x89PNG"))
        self.assertIn(upload.name, done.stdout)
        self.assertIn(f"[[File:{upload.name}|", (self.out / "report.wiki").read_text())
        self.assertIn("'./a b' 7", (self.out / "report.md").read_text())
        self.assertFalse(list(self.folder.glob("gmon*")))

    def test_live_puzzle(self):
        self.profile("--repeat", "2", EASY)
        self.assertEqual(self.calls()["checkRow"], 2 * 4539)

    def test_time_limit_keeps_the_profile(self):
        done = self.profile("--timeout", "0.5", ROOT / "puzzles/sample-puzzle-2-hard")
        self.assertIn("stopped by the time limit", done.stderr)
        self.assertGreater(self.calls()["checkRow"], 0)

    def test_failures_name_the_cause_and_keep_the_report(self):
        self.profile("--from", FIXTURES / "toy.txt")
        before = self.written()
        for body, flags, cause in (("", [], "not compiled with -pg"),
                                   ("__builtin_trap();", ["-pg"], "crashed"),
                                   ("_exit(0);", ["-pg", "-static"], "_exit"),
                                   ("", ["-pg", "-s"], "strip")):
            program = self.build(f"#include <unistd.h>\nint main() {{ {body} }}", *flags)
            self.assertIn(cause, self.profile("--program", program, code=1).stderr)
        self.assertIn("not gprof's", self.profile("--from", EASY, code=1).stderr)
        self.assertIn("not JSON", self.profile("--compare", EASY, EASY, code=1).stderr)
        self.assertEqual(self.written(), before)

    def test_profile_of_another_program(self):
        program = self.build(WORK + "int main() { work(); }", "-pg")
        subprocess.run([program], cwd=self.folder, check=True)
        self.profile("--program", program, "--gmon", "gmon.out", "--gmon", "gmon.out")
        self.assertEqual(self.calls()["work"], 2)
        done = self.profile("--program", ROOT / "sudoku-textbook", "--gmon", "gmon.out", code=1)
        self.assertIn("another program", done.stderr)

    def test_clones_and_chdir(self):
        program = self.build('#include <unistd.h>\n'
                             'void copy() asm("copy.isra.0"); void copy() {}\n'
                             'int main() { copy(); copy(); return chdir(".."); }', "-pg")
        done = self.profile("--program", program)
        self.assertIn("clones", done.stderr)
        self.assertNotIn("clones", self.page())
        self.assertEqual(self.calls()["copy.isra.0"], 2)

    def test_installed_without_graphviz_or_gprof(self):
        command = [sys.executable, self.install(), "--out", self.out]
        options = dict(env=NO_TOOLS, capture_output=True, text=True)
        done = subprocess.run([*command, "--from", FIXTURES / "toy.txt"], **options)
        self.assertIn("sudoku-profile: Graphviz is missing", done.stderr)
        self.assertTrue((self.out / "call-graph-toy.dot").exists())
        done = subprocess.run([*command, "--program", ROOT / "sudoku-textbook"], **options)
        self.assertIn("install binutils", done.stderr)
        self.assertFalse(list(self.folder.rglob("*.pyc")))

    def test_compare(self):
        for name, row in (("before", "100.0 4.00 4.00 10 0.4 0.4 scan()"),
                          ("after", "100.0 1.00 1.00 5 0.2 0.2 scan()")):
            self.profile("--from", "-", input=row)
            (self.out / "profile.json").rename(self.folder / name)
        self.profile("--compare", "before", "after")
        page = (self.out / "report.md").read_text()
        self.assertIn("4.0× as fast", page)
        self.assertIn("| `scan` | 4.0 s | 1.0 s | -75% | 10 | 5 | -50.0% |", page)
        saved = (self.folder / "after").read_text()
        for old, new, cause in (('"version": 1', '"version": 2', "version is 2"),
                                ('"calls": 5', '"calls": "5"', "damaged"),
                                ('"calls": 5', '"calls": ' + "9" * 400, "damaged"),
                                ('"calls": 5', '"calls": ' + "9" * 5000, "after: "),
                                ('"sample_seconds": 0.01', '"sample_seconds": 1e-320', "damaged"),
                                ('"unprofiled": null', '"unprofiled": {"samples": []}', "damaged"),
                                ('"arcs": []', '"arcs": ' + "[" * 200_000, "nested too deeply")):
            (self.folder / "after").write_text(saved.replace(old, new))
            self.assertIn(cause, self.profile("--compare", "before", "after", code=1).stderr)

    def test_no_control_code_reaches_the_terminal(self):
        code = "\x1b]0;title\x07\x9b2J"
        (self.folder / code).write_text(f"[1] 50.0 1.00 1.00 1 f [1]\n1.00 0.00 1/1 {code} [2]")
        done = self.profile("--from", code)
        self.assertIn("no entry for", done.stderr)
        self.assertNotRegex(done.stderr + done.stdout + self.page(), "[\x1b\x07\x9b]")

    def test_an_option_is_never_guessed_from_its_beginning(self):
        self.assertIn("--tit", self.profile("--tit", "T", EASY, code=2).stderr)

    def test_options_that_would_do_nothing_are_refused(self):
        for words in (["--from", "x", "--stdin", "x"], ["--from", "x", "--runs", "2"],
                      ["--timed", "x", "--from", "x"], ["--timed", "x", "--gmon", "x"]):
            self.assertIn("error", self.profile(*words, code=2).stderr)

    def test_a_new_report_removes_only_the_old_one(self):
        self.profile("--from", FIXTURES / "toy.txt")
        (self.out / "mine.png").write_text("")
        self.profile("--from", FIXTURES / "easy.clg")
        names = [Path(path).name for path in self.written()]
        self.assertIn("mine.png", names)
        self.assertEqual([name for name in names if "toy" in name], [])
