"""`make install`, `make uninstall` and bash completion."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


def run(*command, cwd=TOP, **environment):
    return subprocess.run(command, cwd=cwd, text=True, capture_output=True, timeout=300,
                          env={**os.environ, **environment})


class Install(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="with space ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def make(self, target):
        result = run("make", target, f"DESTDIR={self.folder}/root", "PREFIX=/opt/s")
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.folder / "root/opt/s"

    def test_installed_programs_work_outside_the_checkout_and_uninstall_leaves_no_file(self):
        prefix = self.make("install")
        sample = prefix / "share/sudoku/puzzles/sample-puzzle-1"
        solved = run(prefix / "bin/sudoku", sample, cwd=self.folder)
        self.assertTrue(solved.stdout.startswith("1 6 3 4 5 8 9 7 2\n"))
        profiled = run(prefix / "bin/sudoku-profile", sample, "--out", "r", cwd=self.folder)
        self.assertEqual(profiled.returncode, 0, profiled.stderr)
        self.assertIn("checkRow", (self.folder / "r/report.md").read_text())

        self.make("uninstall")
        self.assertEqual([path for path in prefix.rglob("*") if not path.is_dir()], [])

    def test_completion(self):
        def complete(*words):
            script = ('. scripts/completion.bash; COMP_WORDS=(./sudoku "$@"); COMP_CWORD=$#;'
                      '_sudoku ./sudoku "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}";'
                      'echo "${COMPREPLY[@]}"')
            return run("bash", "-c", script, "bash", *words).stdout.split()

        self.assertEqual(complete("co"), ["count", "convert"])
        self.assertEqual(complete("count", "--l"), ["--limit"])
        self.assertEqual(complete("--format", "s"), ["svg"])
        self.assertEqual(complete("--engine", "b"), ["brute", "bitmask"])
