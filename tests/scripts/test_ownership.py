"""The tool replaces or removes only the files that it wrote, and that are unchanged since."""
import json
import random
import shutil

from support import EASY, FIXTURES, ROOT, InProcess

TOY = FIXTURES / "toy.txt"


class Ownership(InProcess):
    def put(self, name, text="mine"):
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).write_text(text)

    def released_folder(self):
        """With the files that its profile.json lists, as a release without digests left it."""
        saved = json.loads((ROOT / "tests/released/profile-v1-before.json").read_text())
        for name in ("report.md", "report.wiki", *saved["files"]):
            self.put(name, TOY.read_text())
        self.put("profile.json", json.dumps(saved))
        return saved["files"]

    def test_an_input_is_never_rewritten_or_removed(self):
        self.out = self.folder
        texts = {"before.clg": b"Ours:\r\n" + TOY.read_bytes(),
                 "after.clg": (FIXTURES / "easy.clg").read_bytes()}
        for name, text in texts.items():
            (self.folder / name).write_bytes(text)
        for name in (*texts, *texts):
            self.profile("--from", name)
        self.assertEqual({name: (self.folder / name).read_bytes() for name in texts}, texts)

    def test_a_file_of_ours_that_was_read_since_is_an_input(self):
        self.profile("--from", TOY)
        self.profile("--from", self.out / "toy.clg")
        self.profile("--from", FIXTURES / "easy.clg")
        self.assertTrue((self.out / "toy.clg").exists())

    def test_a_name_that_is_taken_is_refused_before_the_program_runs(self):
        for name in ("report.md", "report.wiki", "report.html", "profile.json"):
            self.put(name)
            said = self.profile("--timed", "touch", "--", "ran", code=1).stderr
            self.assertRegex(said, f"{name} is in the way.*--out")
            self.assertEqual(self.written(), {self.out / name: b"mine"})
            self.assertFalse((self.folder / "ran").exists())
            (self.out / name).unlink()

    def test_so_is_the_name_of_a_picture_or_of_raw_text(self):
        program = self.build('#include <cstdio>\nvoid f() { fopen("ran", "w"); }\n'
                             "int main() { f(); }", "-pg", name="a")
        self.profile("--program", program, "--out", "trial")
        (self.folder / "ran").unlink()
        names = [path.name for path in (self.folder / "trial").glob("[!.]*.*")]
        self.assertIn("a.clg", names)
        for name in names:
            self.put(name)
            self.assertIn(name, self.profile("--program", program, code=1).stderr)
            self.assertFalse((self.folder / "ran").exists(), name)
            (self.out / name).unlink()

    def test_a_file_that_was_edited_is_neither_replaced_nor_removed(self):
        self.profile("--from", TOY)
        self.put("toy.clg")
        self.profile("--from", FIXTURES / "easy.clg")
        self.put("report.wiki")
        before = self.written()
        self.assertIn("has changed since", self.profile("--from", EASY, code=1).stderr)
        self.assertEqual((self.written(), before[self.out / "toy.clg"]), (before, b"mine"))

    def test_a_link_is_not_written_through(self):
        self.put("../notes")
        self.out.mkdir(exist_ok=True)
        (self.out / "report.md").symlink_to("../notes")
        self.profile("--from", TOY, code=1)
        self.assertEqual((self.folder / "notes").read_text(), "mine")

    def test_a_released_folder_takes_a_report_and_loses_nothing(self):
        names = self.released_folder()
        text = next(name for name in names if name.endswith(".clg"))
        for source in (self.out / text, TOY, self.out / text, FIXTURES / "easy.clg"):
            self.profile("--from", source)
            self.assertEqual([name for name in names if not (self.out / name).exists()], [])
            self.assertEqual((self.out / text).read_text(), TOY.read_text())
        self.assertIn("checkRow", self.page())

    def test_no_form_changes_another_file_in_its_folder(self):
        program = self.build("void f() {}\nint main() { f(); }", "-pg", "-g", name="a")
        self.profile("--from", TOY, "--out", "saved")
        (self.folder / "team.wiki").write_text("@report saved\n")
        (self.folder / "team.md").write_text("@report saved\n")
        forms = [["--from", TOY], ["--from", "out/toy.clg"], ["--repeat", "1", "--runs", "1", EASY],
                 ["--program", program], ["--timed", program, "--runs", "1"],
                 ["--program", program, "--runs", "1", "--sweep", "n=1,2", "--", "{n}"],
                 ["--timed", program, "--runs", "1", "--threads", "1,2"],
                 ["--compare", "saved/profile.json", "saved/profile.json"],
                 ["--page", "team.wiki"], ["--page", "team.md"]]
        names = {"notes.txt", "upload/ours.png", "gmon.out"}
        for form in forms:
            self.put("toy.clg" if "out/toy.clg" in form else "notes.txt", TOY.read_text())
            self.profile(*form)
            names |= {str(path.relative_to(self.out)) for path in self.written()}
            shutil.rmtree(self.out)
        chance, outcomes = random.Random(1), set()
        for _ in range(3):
            theirs = {}
            for form in chance.sample(forms, len(forms)):
                for name in {"toy.clg", *chance.sample(sorted(names), 2)} - set(theirs):
                    theirs[name] = f"Ours\n{TOY.read_text()}"
                    self.put(name, theirs[name])
                done = self.profile(*form, code=None)
                self.assertEqual({name: (self.out / name).read_text() for name in theirs}, theirs)
                outcomes.add(done.returncode)
                for name in list(theirs):  # the user takes the way out
                    if f"{name} is in the way" in done.stderr:
                        (self.out / name).unlink()
                        del theirs[name]
            shutil.rmtree(self.out)
        self.assertEqual(outcomes, {0, 1})
