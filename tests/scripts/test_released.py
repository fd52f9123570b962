"""What the released scripts/profile saved still opens, and its command lines still work."""
import json

from support import EASY, FIXTURES, ROOT, ScriptTest

SAVED = ROOT / "tests/released"


def holds(newer, older):
    """Whether JSON has all that was saved. Later releases may add members."""
    if isinstance(older, dict):
        return isinstance(newer, dict) and all(
            key in newer and holds(newer[key], value) for key, value in older.items())
    if isinstance(older, list):
        return isinstance(newer, list) and len(newer) == len(older) and all(
            map(holds, newer, older))
    return newer == older


def measured(runs):
    """Without the candidate, which is worked out afresh."""
    return [{name: value for name, value in run.items() if name != "candidate"} for run in runs]


class Released(ScriptTest):
    def saved(self, name):
        return json.loads((SAVED / f"profile-v1-{name}.json").read_text())

    def report(self, *words):
        self.script("profile", *words)
        for name in ("report.md", "report.wiki"):
            self.assertTrue((self.out / name).read_text())
        data = json.loads((self.out / "profile.json").read_text())
        self.assertEqual((data["format"], data["version"]), ("sudoku-profile", 1))
        return data

    def compare(self, *names):
        return self.report("--compare", *(SAVED / f"profile-v1-{name}.json" for name in names))

    def test_two_saved_runs_give_the_saved_comparison(self):
        saved = self.saved("comparison")
        del saved["files"]  # their names hold a digest of the page's wording
        saved["runs"] = measured(saved["runs"])
        self.assertTrue(holds(self.compare("before", "after"), saved))

    def test_a_saved_comparison_opens_whole(self):
        runs = measured(self.saved("comparison")["runs"])
        self.assertTrue(holds(self.compare("comparison")["runs"], runs))
        self.assertTrue(holds(self.compare("comparison", "before")["runs"][:2], runs))

    def test_saved_files_open_with_from(self):
        for name in ("before", "comparison", "project"):
            runs = self.report("--from", SAVED / f"profile-v1-{name}.json")["runs"]
            self.assertTrue(holds([run["profile"] for run in runs],
                                  [run["profile"] for run in self.saved(name)["runs"]]), name)
        self.script("profile", "--from", self.out / "profile.json", code=1)

    def test_every_run_of_a_saved_project_report_opens_whole(self):
        runs = self.compare("project", "project")["runs"]
        self.assertTrue(holds(runs[::2], measured(self.saved("project")["runs"])))

    def test_a_saved_sweep_keeps_its_findings(self):
        for name, words in (("threads", "1.2× as fast"), ("growth", "The time grows as n²")):
            saved, again = self.saved(name), self.report("--from",
                                                         SAVED / f"profile-v1-{name}.json")
            self.assertIn(words, (self.out / "report.md").read_text())
            self.assertTrue(holds(again["runs"], measured(saved["runs"])))
            self.assertEqual(*([(each["value"], each["samples"])
                                for each in data["sweep"]["points"]]
                               for data in (saved, again)))
        self.assertEqual(again["sweep"]["growth"], ["n^2"])

    def test_the_answers_of_saved_runs_are_not_compared(self):
        self.assertIsNone(self.compare("before", "after")["answers_agree"])
        self.assertIn("The answers were not compared", (self.out / "report.md").read_text())

    def test_each_form_counts_the_same_calls(self):
        forms = [["--engine", "brute", "--repeat", "1", "--title", "T", "--author", "A", EASY],
                 ["--timeout", "60", "--program", ROOT / "sudoku-textbook", "--", EASY],
                 ["--from", FIXTURES / "easy.clg"]]
        for words in forms:
            with self.subTest(words=words):
                functions = self.report(*words)["runs"][0]["profile"]["functions"]
                self.assertEqual([each["calls"] for each in functions
                                  if each["name"].startswith("checkRow")], [4539])

    def test_exit_codes(self):
        self.script("profile", "--from", "no-such-file", code=1)
        self.script("profile", "--nonsense", code=2)
        self.script("profile", "--compare", SAVED / "profile-v1-before.json", code=2)
