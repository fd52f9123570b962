"""--page."""
import re
import shutil

from support import FIXTURES, InProcess


class TeamPage(InProcess):
    def setUp(self):
        super().setUp()
        self.measure("toy.txt")

    def measure(self, fixture):
        self.profile("--from", FIXTURES / fixture, "--title", "R", "--out", "team/my run")

    def assemble(self, name, text, **more):
        (self.folder / "team" / name).write_bytes(text.encode() if isinstance(text, str) else text)
        done = self.profile("--page", f"team/{name}", **more)
        result = self.out / f"report.{name.split('.')[1]}"
        return done.stderr if more else result.read_bytes().decode()

    def uploads(self):
        return sorted(path.name for path in (self.out / "upload").iterdir())

    def test_prose_stays_byte_for_byte(self):
        before, after = "\ufeff== Ours ==  \r\n{{x}} é ~~~~\x0c\r\n", "* last, with no line break"
        page = self.assemble("t.wiki", f"{before}@report my run \r\n{after}")
        self.assertRegex(page, rf"^{re.escape(before)}<!--.*-->\r\n=== R ===\r\n")
        self.assertTrue(page.endswith(f"\r\n\r\n{after}"))
        self.assertNotRegex(page, r"(?<!\r)\n")
        self.assertRegex(self.assemble("t.wiki", "\ufeff@report my run"), "^\ufeff<!--.*\n== R ==")

    def test_headings_go_below_the_one_above(self):
        page = self.assemble("t.md", 'One\n===\n@report my run\n\nTwo\n---\n```\n# no\n```\n'
                                     '@report "my run"\n##### Five\n@report my run/\n')
        self.assertEqual(re.findall(r"(?m)^(#+) (?!no|Five)", page), ["##", "###", "######"])
        self.assertNotIn("Findings", page)
        (picture,) = self.uploads()
        self.assertEqual(page.count(f"](upload/{picture})"), 3)
        self.assertIn("\n<hr>\n\n## R\n",
                      self.assemble("t.md", "---\ntitle: x\n---\n<hr>\n@report my run"))

    def test_code_and_comments_are_left_alone(self):
        for name, shapes in (
                ("t.md", ["```sh\n{}\n```", "~~~\n```\n{}\n~~~", "````\n```\n{}\n````", "    {}",
                          "<!--\n{}\n-->", "`{}`", "Write {}", "`<!--`"]),
                ("t.wiki", ["<pre>\n{}\n</pre>", "<nowiki>\n{}\n</nowiki>", " {}", "<!--\n{}\n-->",
                            '<syntaxhighlight lang="sh">\n{}\n</syntaxhighlight>', "@reporter",
                            "<nowiki><!--</nowiki><nowiki />"])):
            prose = "".join(shape.format("@report nowhere") + "\n\n" for shape in shapes)
            page = self.assemble(name, prose + "@report my run\n")
            self.assertTrue(page.startswith(prose))
            self.assertIn("Where the time goes", page)

    def test_new_measurements_replace_only_the_old_ones(self):
        self.assemble("t.wiki", "Ours\n@report my run\n")
        (self.out / "upload/mine.png").write_text("")
        self.measure("easy.clg")
        page = self.assemble("t.wiki", "Ours\n@report my run\n")
        self.assertEqual(self.uploads(), [*re.findall(r"File:([^|]+)", page), "mine.png"])
        self.assertIn("checkRow", page)

    def test_faults_name_the_line_and_lose_nothing(self):
        self.assemble("t.wiki", "@report my run\n")
        before = self.written()
        for text, cause in (("a\n@report gone\n", "t.wiki:2: there is no team/gone/report.wiki"),
                            ("@report\n", "t.wiki:1: @report needs a folder"),
                            ("@report ../out\n", "would hold itself"),
                            (b"a\ncaf\xe9", "t.wiki:2: the text is not in UTF-8"),
                            ("@report x".encode("utf-16-le"), "not in UTF-8")):
            self.assertIn(cause, self.assemble("t.wiki", text, code=1))
        shutil.rmtree(self.folder / "team/my run/upload")
        self.assertIn("is missing", self.assemble("t.wiki", "@report my run", code=1))
        for page, out in (("out/report.wiki", "out"), ("team/t.wiki", "team/my run")):
            done = self.profile("--page", page, "--out", out, code=1)
            self.assertIn("would replace", done.stderr)
        self.assertEqual(self.written(), before)
