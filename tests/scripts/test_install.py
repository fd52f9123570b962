"""`make install`, `make uninstall` and bash completion."""

import os
import re
import shlex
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

    def test_the_manual_s_examples_run_from_an_installed_library(self):
        prefix = self.folder / "prefix"
        self.assertEqual(run("make", "install", f"PREFIX={prefix}").returncode, 0)
        page = (TOP / "docs/library.md").read_text()
        blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.S))
        (self.folder / "example.c").write_text(blocks["c"])
        flags = run("pkg-config", "--cflags", "--libs", "sudoku",
                    PKG_CONFIG_PATH=f"{prefix}/lib/pkgconfig").stdout
        built = run(*shlex.split(os.environ.get("CXX", "g++")), "-x", "c", "-std=c99", "-Wall",
                    "-Werror", "example.c", *shlex.split(flags), "-o", "example", cwd=self.folder)
        self.assertEqual(built.returncode, 0, built.stderr)
        # By its name, since a Python that set-up has unpacked starts only through its wrapper.
        for command in ([self.folder / "example"], ["python3", "-c", blocks["python"]]):
            result = run(*command, cwd=self.folder, LD_LIBRARY_PATH=f"{prefix}/lib")
            self.assertEqual((result.stdout, result.stderr), (blocks["text"], ""))

        library = prefix / "lib/libsudoku.so"
        exported = run("nm", "-D", "--defined-only", "-j", library).stdout.split()
        declared = re.findall(r"(sudoku_\w+)\(", (prefix / "include/sudoku.h").read_text())
        self.assertEqual(sorted(exported), sorted(declared))
        self.assertIn("[libsudoku.so.1]", run("readelf", "-d", library).stdout)

    def test_the_loaders_cache_is_refreshed_only_for_a_folder_that_it_covers(self):
        log = self.folder / "log"
        ldconfig = f'[ $# = 0 ] && echo >>"{log}" || echo "{self.folder}/system/lib: (from x:1)"'
        for name, script in (("id", "echo 0"), ("ldconfig", ldconfig)):
            (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (self.folder / name).chmod(0o755)
        for prefix, is_covered in (("own", False), ("system", True)):
            (self.folder / prefix / "lib").mkdir(parents=True)
            done = run("make", "uninstall", f"PREFIX={self.folder / prefix}",
                       PATH=f"{self.folder}:{os.environ['PATH']}")
            self.assertEqual((done.returncode, log.exists()), (0, is_covered), done.stderr)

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
