"""Running a user's program: its input, its commands, its times, and gprof's part in it."""
import os
import re
import subprocess
import sys

from support import PRELUDE, ROOT, ProfileTest


class Programs(ProfileTest):
    def report(self, source, *flags, words=(), **more):
        program = self.build(PRELUDE + source, "-g", "-pg", *flags)
        return self.profile("--program", program, *words, **more)

    def assert_names(self, name):
        for field in ("hot_spot", "candidate"):
            self.assertRegex(self.saved_run()[field]["name"], rf"\b{name}\b")
            self.assertGreater(self.saved_run()[field]["share"], 0.5)

    def commands(self):
        return "\n".join(self.saved_run()["commands"])

    def test_openmp_and_its_commands(self):
        self.report("void work() {\n#pragma omp parallel\nSPIN(0.4);\n}\nint main() { work(); }",
                    "-fopenmp", env={**os.environ, "OMP_NUM_THREADS": "2"})
        self.assert_names("work")
        self.assertIn("OMP_NUM_THREADS=2 './a b'", self.commands())
        again = subprocess.check_output(["sh", "-ec", self.commands()], cwd=self.folder, text=True)
        self.assertRegex(again, r"name *\n.*work.*_omp_fn")

    def test_an_openmp_body_without_samples_keeps_its_calls(self):
        self.report("void step() {}\nvoid work() {\n#pragma omp parallel num_threads(1)\nstep();\n}"
                    "\nint main() { work(); }", "-fopenmp")
        (caller,) = [arc["caller"] for arc in self.saved_run()["profile"]["arcs"]
                     if arc["callee"] == "step()"]
        self.assertRegex(caller, "work.*_omp_fn")

    def test_children_join_the_profile_and_the_parents_work_counts_once(self):
        done = self.report("""void setup() { SPIN(0.05); }
            void work() { SPIN(0.2); }
            int main() {
              setup();
              if (!fork()) { work(); exit(0); }
              if (!fork()) { work(); _exit(0); }
              if (!fork()) execlp("sh", "sh", "-c", "for i in $(seq 30000); do :; done; echo lived",
                                  nullptr);
              while (wait(nullptr) > 0) {}
            }""")
        self.assert_names("work")
        self.assertEqual((self.calls()["setup"], self.calls()["work"]), (1, 2))
        self.assertIn("lived", done.stdout)
        self.assertIn("has no profile of: 1", done.stderr)

    def test_a_sleep_leads_the_page(self):
        self.report("void rest() { usleep(400000); }\nint main() { rest(); }")
        self.assertRegex(self.page().split("\n")[4], "^- The program spent .* waiting")

    def test_a_failure_leads_the_page(self):
        self.report("void start() {}\nint main() { start(); return 3; }")
        self.assertRegex(self.page().split("\n")[4], "exit code 3")
        self.assertIn("| `start` |", self.page())

    def test_no_timer(self):
        self.report("void work() { SPIN(0.4); }\n"
                    "int main() { itimerval off{}; setitimer(ITIMER_PROF, &off, 0); work(); }")
        self.assertIn("the system gave gprof no samples", self.page())
        self.assert_names("work")

    def test_time_in_a_shared_library_is_not_a_missing_timer(self):
        self.report("#include <cstring>\nchar big[1 << 22];\n"
                    "void work() { FOR(0.4) memset(big, 1, sizeof big); }\nint main() { work(); }")
        self.assertNotIn("timer", self.page())
        self.assertIn("in `memset`", self.findings())
        self.assert_names("work")

    def test_the_cure_for_too_many_arcs_works(self):
        names = [f"f{number}" for number in range(60)]
        source = ("".join(f"void {name}() {{}}\n" for name in names)
                  + f"void (*all[])() = {{{', '.join(names)}}};\n"
                  + f"int main() {{ for (auto each : all) {{ {'each(); ' * 8} }} }}\n")
        said = self.report(source, code=1).stderr
        self.assertIn("table of arcs", said)
        self.report(source + re.search(r"__asm__\(.*?\);", said)[0])
        self.assertEqual(self.calls()["f59"], 8)

    def test_every_run_gets_the_input(self):
        source = """void step() {}
            int main() {
              int n = 0;
              for (int read = scanf("%d", &n), i = 0; read == 1 && i < n; ++i) step();
              fprintf(fopen("log", "a"), "%d ", n);
            }"""
        timed = self.build(PRELUDE + source, "-g", name="plain")
        (self.folder / "my input").write_text("7")
        self.report(source, words=["--timed", timed, "--runs", "2", "--stdin", "my input"])
        self.assertEqual((self.folder / "log").read_text(), "7 " * 4)
        self.assertEqual(len(self.saved_run()["unprofiled"]["samples"]), 2)
        self.assertIn("'./a b' < 'my input'", self.commands())
        with (self.folder / "my input").open() as redirected:
            self.profile("--program", "a b", "--runs", "1", stdin=redirected)
        self.assertEqual((self.folder / "log").read_text(), "7 " * 6)
        self.assertIn("'./a b' < 'my input'", self.commands())

    def test_times_only(self):
        self.profile("--timed", "true")
        self.assertIn("by the clock", self.page())
        self.assertEqual((self.saved_run()["hot_spot"], self.saved_run()["sampled_seconds"]),
                         (None, 0))
        saved = (self.out / "profile.json").rename(self.folder / "saved")
        self.profile("--compare", saved, saved)
        self.assertIn("within the noise", self.page())
        done = self.profile("--timed", "sleep", "--timeout", "0.1", "--", "9", code=1)
        self.assertIn("time limit", done.stderr)

    def test_timed_versions_keep_their_arguments_and_exit_codes(self):
        for code in "03":
            self.profile("--timed", "sh", "--runs", "1", "--out", code, "--", "-c", f"exit {code}")
        self.assertRegex((self.folder / "3/report.md").read_text().split("\n")[4], "exit code 3")
        self.profile("--compare", "0/profile.json", "3/profile.json")
        self.assertRegex(self.page(), r"codes differ \(0, 3\)(?s:.*)`-c 'exit 0'`; `-c 'exit 3'`")

    def test_a_timed_build_that_fails_gives_no_times(self):
        done = self.report("void f() {}\nint main() { f(); }", words=["--timed", "false"])
        self.assertIn("exit code 1, so it was not timed", done.stderr)
        self.assertIsNone(self.saved_run()["unprofiled"])

    def test_the_cost_of_pg_needs_two_builds_that_differ_only_by_it(self):
        source = "void f() {}\nint main() { f(); }"
        program = self.build(source, "-g", "-pg", compiler="g++")
        for flags in (["-g"], ["-g", "-O2"], []):
            timed = self.build(source, *flags, name="plain", compiler="g++")
            self.profile("--program", program, "--timed", timed, "--runs", "1")
            self.assertEqual("Cost of -pg" in self.page(), flags == ["-g"])

    def test_a_program_at_a_terminal_still_has_one_and_its_answer_is_kept(self):
        program = self.build(PRELUDE + 'void ask() { printf("%d\\n", isatty(1)); }\n'
                             "int main() { ask(); }", "-pg")
        screen, terminal = os.openpty()
        with open(screen, "rb", 0) as shown, open(terminal, "wb") as ours:
            subprocess.run([sys.executable, ROOT / "scripts/profile", "--program", program, "--out",
                            self.out], cwd=self.folder, stdin=subprocess.DEVNULL, stdout=ours,
                           stderr=subprocess.DEVNULL, check=True)
            self.assertTrue(shown.read(3).startswith(b"1"))
        self.assertEqual(self.saved_run()["outputs"][0][0]["text"], "1\n")

    def test_a_program_whose_name_looks_like_an_option(self):
        self.profile("--program", self.build("void f() {}\nint main() { f(); }", "-g", "-pg",
                                             name="./-m"))
        self.assertEqual(self.calls()["f"], 1)

    def test_a_static_program_has_no_stacks_and_so_no_guess(self):
        done = self.report("void work() { FOR(0.3) TURNS(999) srand(rand()); }\n"
                           "int main() { SPIN(0.1); work(); }", "-static")
        self.assertIn("-static", done.stderr)
        self.assertIsNone(self.saved_run()["candidate"])
        self.assertIn("gprof cannot tell for which caller", self.findings())
        self.assertNotIn("Amdahl", self.page())

    def test_a_saved_profile_finds_an_inlined_function_and_its_source(self):
        program = self.build(PRELUDE + "static void work() {\n SPIN(0.3);\n}\n"
                             "int main() { work(); }", "-g", "-pg", "-O2")
        subprocess.run([program], cwd=self.folder, check=True)
        self.profile("--program", program, "--gmon", "gmon.out")
        self.assertRegex(self.findings(), "`work` is the hot spot.*inlined `work` into `main`")

    def test_the_commands_on_the_page_keep_unprintable_words(self):
        words = [b"a\tb\n", b"it's \\ \x1b1", b"caf\xe9", "\u00a0é".encode()]
        program = self.build(PRELUDE + """void keep(char* word) { printf("%s|", word); }
            int main(int, char** words) { freopen("log", "w", stdout);
                                          while (*++words) keep(*words); }""", "-pg", name="a\tb")
        self.profile("--program", program, "--", *words)
        (self.folder / "log").unlink()
        shown = re.search(r"(?s)How it was measured.*?```text\n(.*?)```", self.page())[1]
        self.assertNotIn("\t", shown)
        subprocess.check_output(["bash", "-ec", shown], cwd=self.folder)
        self.assertEqual((self.folder / "log").read_bytes(), b"|".join(words) + b"|")

    def test_saved_profiles_are_in_the_commands(self):
        program = self.build("void f() {}\nint main() { f(); }", "-pg")
        subprocess.run([program], cwd=self.folder, check=True)
        (self.folder / "gmon.out").rename(self.folder / "run 1")
        self.profile("--program", program, "--gmon", "run 1")
        self.assertIn("gprof -b -q './a b' 'run 1'", self.commands())
