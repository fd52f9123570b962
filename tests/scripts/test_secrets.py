"""No password, token or key reaches a file that the tool writes."""
import os
import unittest

from sudoku_tools.masking import is_secret, masked_arguments
from support import ProfileTest

SECRET = "s3cr3t-Xy9"
PROGRAM = r"""#include <cstdio>
#include <cstdlib>
void say(const char* words) { std::printf("got %s\n", words); std::fprintf(stderr, "%s ", words); }
int main(int count, char** words) {
  for (int index = 1; index < count; ++index) say(words[index]);
  for (const char* name : {"MY_TOKEN", "DATABASE"})
    if (std::getenv(name)) say(std::getenv(name));
  return std::getenv("FAIL") != nullptr;
}"""


class Names(unittest.TestCase):
    def test_what_is_named_like_a_secret(self):
        for name in ("--api-key", "apiKey", "--password", "DB_PASSWD", "GITHUB_TOKEN", "-pass",
                     "--client_secret", "AWS_SECRET_ACCESS_KEY", "--key", "--dbpass", "AWSKEY",
                     "--passcode", "--api-keys", "--tokens"):
            self.assertTrue(is_secret(name, "abc"), name)
        for name in ("--keys", "--key-size", "--monkey", "--passes", "PWD", "--tokenize", "-n"):
            self.assertFalse(is_secret(name, "1000"), name)

    def test_only_the_value_is_masked(self):
        self.assertEqual(
            masked_arguments(["--token", "a b", "--key=c", "ftp://me:d@host/x?token=e&n=1", "7"]),
            ["--token", "***", "--key=***", "ftp://me:***@host/x?token=***&n=1", "7"])
        self.assertEqual(
            masked_arguments(["Authorization: Token 9c", "pg://b:p/w@db/x", "http://h:80/a@b"]),
            ["Authorization: Token ***", "pg://b:***@db/x", "http://h:80/a@b"])


class Files(ProfileTest):
    def test_no_form_writes_a_secret(self):
        program = self.build("#include <initializer_list>\n" + PROGRAM, "-g", "-pg")
        forms = (["--program", program, "--timed", program],
                 ["--timed", program, "--threads", "1,2"],
                 ["--program", program, "--sweep", "n=1,2"], ["--timed", program])
        for form, words, variables in zip(forms * 2, (
                [f"--api-key={SECRET}"], ["--password", SECRET], [f"https://me:{SECRET}@host/"], [],
                [], [], [f"--token={SECRET}"], []), (
                {"FAIL": "1"}, {}, {}, {"MY_TOKEN": SECRET, "FAIL": "1"},
                {"OMP_KEY": SECRET}, {"OMP_KEY": SECRET}, {},
                {"DATABASE": f"pg://me:{SECRET}@host", "FAIL": "1"})):
            with self.subTest(form=form, words=words, variables=variables):
                self.profile(*form, "--runs", "1", "--", "{n}", *words,
                             env={**os.environ, **variables})
                self.assertIn(b"***", (self.out / "profile.json").read_bytes())
                self.assertEqual([path.name for path, content in self.written().items()
                                  if SECRET.encode() in content], [])

    def test_a_saved_secret_is_masked_when_its_file_is_read(self):
        self.profile("--timed", "true", "--runs", "1", "--out", "old", "--", "--key=x")
        saved = self.folder / "old/profile.json"
        saved.write_text(saved.read_text().replace("***", SECRET))
        for form in (["--from", saved], ["--compare", saved, saved]):
            self.profile(*form)
            self.assertNotIn(SECRET.encode(), b"".join(self.written().values()))
