"""The manual's examples run as printed, and it names every option."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


def examples(page):
    """Each `$ command` of the page's console blocks, with the lines that follow it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield example.split("\n", 1)


def pattern(shown):
    """A line of three dots stands for any lines."""
    return "".join(r"(.*\n)*" if line == "...\n" else re.escape(line)
                   for line in shown.splitlines(keepends=True))


def shell(command, folder):
    return subprocess.run(["bash", "-c", command], cwd=folder, text=True, timeout=120,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, env={**os.environ, "LC_ALL": "C.UTF-8"})


class Manual(unittest.TestCase):
    def test_examples_give_what_is_shown(self):
        for name in ("README.md", "docs/commands.md", "docs/variants.md"):
            found = list(examples(TOP / name))
            self.assertTrue(found, name)
            with tempfile.TemporaryDirectory() as folder:
                for link in ("sudoku", "puzzles", "scripts"):
                    (Path(folder) / link).symlink_to(TOP / link)
                for command, shown in found:
                    with self.subTest(page=name, command=command):
                        result = shell(command, folder)
                        self.assertRegex(result.stdout, rf"\A{pattern(shown)}\Z")
                        if "sudoku: " not in shown and "echo" not in command:
                            self.assertEqual(result.returncode, 0)

    def test_every_option_is_documented(self):
        pages = {"./sudoku": ("docs/commands.md", "docs/man/sudoku.1"),
                 "scripts/profile": ("docs/profiling.md", "docs/man/sudoku-profile.1")}
        for program, names in pages.items():
            options = set(re.findall(r"--[a-z]+", shell(f"{program} --help", TOP).stdout))
            self.assertGreater(len(options), 5)
            for name in names:
                text = (TOP / name).read_text().replace("\\-", "-")
                self.assertEqual({o for o in options - {"--help"} if o not in text}, set(), name)

    def test_links_lead_somewhere(self):
        for page in [*TOP.glob("*.md"), *TOP.glob("docs/*.md")]:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
