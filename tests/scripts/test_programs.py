"""Reports on programs of the kinds that students write. Each works for a set processor time, so
the samples do not depend on how fast or busy the machine is."""
import os
import re
import struct
import subprocess

from support import ProfileTest

PRELUDE = """#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#define FOR(s) for (clock_t end = clock() + (s) * CLOCKS_PER_SEC; clock() < end;)
#define SPIN(s) FOR(s) for (volatile int turn = 0; turn < 300000; turn = turn + 1)
"""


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

    def test_templates_are_charged_to_their_caller(self):
        self.report("""#include <algorithm>
            template <class T>
            void scan(T& big)
            {
              FOR(0.3) std::fill(big, big + 100000, 1.5);
            }
            double big[100000];
            int main() { scan(big); }""")
        self.assert_names("scan")
        self.assertEqual([line.strip() for line in self.saved_run()["source"]["lines"]],
                         ["void scan(T& big)", "{", "FOR(0.3) std::fill(big, big + 100000, 1.5);",
                          "}"])
        self.assertNotIn("std::", self.page().partition("<details>")[0])

    def test_an_inlined_function_is_named(self):
        self.report("static void work() {\n SPIN(0.3);\n}\nint main() { work(); }", "-O2")
        self.assert_names("work")
        self.assertIn("inlined it into `main`", self.page())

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

    def test_a_threads_lambda(self):
        self.report("#include <future>\nvoid work() { std::async([] { SPIN(0.3); }).get(); }\n"
                    "int main() { work(); }", "-pthread")
        self.assert_names("work")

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
        self.assertIn("not in the profile: 1", done.stderr)

    def test_a_sleep_leads_the_page(self):
        self.report("void rest() { usleep(400000); }\nint main() { rest(); }")
        self.assertRegex(self.page().split("\n")[4], "gprof saw only.*waiting")

    def test_a_failure_leads_the_page(self):
        self.report("void start() {}\nint main() { start(); return 3; }")
        self.assertRegex(self.page().split("\n")[4], "exit code 3")
        self.assertIn("| `start` |", self.page())

    def test_no_timer(self):
        self.report("void work() { SPIN(0.4); }\n"
                    "int main() { itimerval off{}; setitimer(ITIMER_PROF, &off, 0); work(); }")
        self.assertIn("the system gave gprof no samples", self.page())
        self.assertIsNone(self.saved_run()["hot_spot"])

    def test_time_in_a_shared_library_is_not_a_missing_timer(self):
        self.report("#include <cstring>\nchar big[1 << 22];\n"
                    "void work() { FOR(0.4) memset(big, 1, sizeof big); }\nint main() { work(); }")
        self.assertRegex(self.page().split("\n")[4], "gprof saw only.*shared libraries")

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
        timed = self.build(PRELUDE + source, name="plain")
        (self.folder / "my input").write_text("7")
        self.report(source, words=["--timed", timed, "--runs", "2", "--stdin", "my input"])
        self.assertEqual((self.folder / "log").read_text(), "7 " * 4)
        self.assertEqual(len(self.saved_run()["unprofiled"]["samples"]), 2)
        self.assertIn("Cost of -pg", self.page())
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
        self.assertRegex(self.page(), r"exit codes differ \(0, 3\).*`-c 'exit 0'`; `-c 'exit 3'`")

    def test_a_timed_build_that_fails_gives_no_times(self):
        done = self.report("void f() {}\nint main() { f(); }", words=["--timed", "false"])
        self.assertIn("exit code 1, so it was not timed", done.stderr)
        self.assertIsNone(self.saved_run()["unprofiled"])

    def test_samples_at_a_functions_entry_stay_with_it(self):
        # An odd address never starts a bin, so `hot` shares its first one with `idle`.
        program = self.build('asm(".text; .p2align 4; idle: .skip 19");\nvoid hot() {}\n'
                             "int main() { for (int i = 0; i < 3000000; ++i) hot(); }", "-pg")
        subprocess.run([program], cwd=self.folder, check=True)
        symbols = subprocess.check_output(["nm", program], cwd=self.folder, text=True)
        entry = int(re.search(r"(\w+) T _Z3hotv", symbols)[1], 16)
        gmon = bytearray((self.folder / "gmon.out").read_bytes())
        start, end, bins = struct.unpack_from("2QI", bytes(gmon[21:]))
        scale = 65536 * 2 * bins // (end - start)
        gmon[61:61 + 2 * bins] = bytes(2 * bins)
        struct.pack_into("=H", gmon, 61 + 2 * ((entry - start) // 2 * scale // 65536), 100)
        (self.folder / "gmon.out").write_bytes(gmon)
        self.profile("--program", program, "--gmon", "gmon.out")
        self.assertEqual(self.saved_run()["hot_spot"], {"name": "hot()", "share": 1})
        self.assertIn("Samples worth 1.00 s fell on the border", self.page())

    def test_a_program_whose_name_looks_like_an_option(self):
        self.profile("--program", self.build("void f() {}\nint main() { f(); }", "-g", "-pg",
                                             name="./-m"))
        self.assertEqual(self.calls()["f"], 1)

    def test_a_static_programs_library_is_not_its_own_code(self):
        self.report("void work() { FOR(0.3) for (int i = 0; i < 99999; ++i) srand(rand()); }\n"
                    "int main() { SPIN(0.1); work(); }", "-static")
        self.assertRegex(self.saved_run()["candidate"]["name"], "main|work")

    def test_the_commands_on_the_page_keep_unprintable_words(self):
        words = [b"a\tb\n", b"it's \\ \x1b1", b"caf\xe9", "\u00a0é".encode()]
        program = self.build(PRELUDE + """void keep(char* word) { printf("%s|", word); }
            int main(int, char** words) { freopen("log", "w", stdout);
                                          while (*++words) keep(*words); }""", "-pg", name="a\tb")
        self.profile("--program", program, "--", *words)
        (self.folder / "log").unlink()
        shown = re.search(r"(?s)```text\n(.*?)```", self.page())[1]
        self.assertNotIn("\t", shown)
        subprocess.check_output(["bash", "-ec", shown], cwd=self.folder)
        self.assertEqual((self.folder / "log").read_bytes(), b"|".join(words) + b"|")

    def test_saved_profiles_are_in_the_commands(self):
        program = self.build("void f() {}\nint main() { f(); }", "-pg")
        subprocess.run([program], cwd=self.folder, check=True)
        (self.folder / "gmon.out").rename(self.folder / "run 1")
        self.profile("--program", program, "--gmon", "run 1")
        self.assertIn("gprof -b -q './a b' 'run 1'", self.commands())
