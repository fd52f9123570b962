"""Versions of a program, and whether they give the same answer."""
import random
import unittest

from sudoku_tools.analyse.answers import compare_outputs
from sudoku_tools.analyse.comparison import Change, Clock, compare
from sudoku_tools.console import Failure
from sudoku_tools.model import Measurement, Output, Profile, Run, Source, SourceLine
from sudoku_tools.report.compare import Versions, comparison_page
from support import InProcess, findings_of, text_of
from test_analyse import run_of, work


def compared(*runs, cpus=()):
    return text_of(comparison_page([Versions(compare(list(runs)), list("abc"[:len(runs)]), [])],
                                   list(cpus)))


def timed(seconds, name="work", **more):
    return run_of({name: seconds}, unprofiled=Measurement([seconds] * 3), **more)


def agree(one, other):
    return compare_outputs([Output("", one)], [Output("", other)], []).agree


class Times(unittest.TestCase):
    def test_the_clock_comes_first(self):
        serial, parallel = work(3.6, clock=(3.6, 3.6, 0)), work(3.6, clock=(2, 3.6, 0))
        self.assertEqual(list(compare([serial, parallel]).times), [Clock.PROFILED, Clock.SAMPLES])
        self.assertRegex(findings_of(compared(serial, parallel)), "^- By the clock.* 1.8× as fast")

    def test_a_version_that_failed_is_not_faster(self):
        page = compared(timed(8), timed(4), timed(0.1, exit_code=1))
        self.assertIn("the exit codes differ (0, 0, 1)", page)
        self.assertIn("| `b` | 4.00 s | 2.0× | 2.0× |\n| `c` | 100 ms | – | – |", page)
        self.assertNotIn("as fast", page)
        self.assertIn("as fast", compared(work(4, exit_code=1), work(0.1, exit_code=1)))

    def test_other_causes_of_a_change_stand_beside_it(self):
        before = work(1, clock=(1, 1, 0), given="600")
        for after, caution in (
                (work(1, given="6000"), "different arguments or input (`600`; `6000`)"),
                (work(1, clock=(3, 1, 0), preemptions=400), "The machine was busy (b)")):
            self.assertIn(caution, findings_of(compared(before, after)))
            self.assertNotIn(caution[:16], compared(before, before))
        for cpus in (["x", None], ["x", "y"]):
            self.assertEqual("different processors (x; y)" in compared(before, before, cpus=cpus),
                             "y" in cpus)

    def test_an_inlined_function_has_not_lost_its_calls(self):
        line = SourceLine("work", "a.cpp", 9, 1, inlined_into="main")
        inlined = run_of({"main": 1}, lines=[line])
        self.assertIn("| same | 500 | – | – |", compared(work(1, 500), inlined))

    def test_the_spread_of_timed_runs_is_their_noise(self):
        for samples, is_noise in (([1.19, 1.2, 1.21], False), ([0.9, 1.2, 1.5], True)):
            runs = [work(1, unprofiled=Measurement(each)) for each in ([1, 1, 1], samples)]
            self.assertEqual(Change(*compare(runs).times[Clock.UNPROFILED]).is_noise, is_noise)

    def test_a_ladder_in_which_a_function_gets_new_parameters(self):
        page = compared(timed(8, "scan(int)"), timed(1, "scan(long)"), timed(2, "mask()"))
        self.assertIn("4.0× as fast. The largest step is to `b`: 8.0× as fast. `c` is a step back",
                      page)
        self.assertIn("| `scan` | 8.0 s | 1.0 s | – |", page)

    def test_runs_with_no_measure_in_common(self):
        with self.assertRaisesRegex(Failure, "no measure in common"):
            compare([work(1), Run("b", Profile([]), unprofiled=Measurement([1]))])

    def test_each_versions_flags_and_the_change_in_its_source(self):
        page = compared(*(timed(1, timed_build=f"GNU C -g {flag}",
                                sources=[Source("a.c", 1, 2, ["void work() {", line], "work")])
                          for flag, line in (("-O0", "slow(); }"), ("-O2", "quick(); }"))))
        self.assertRegex(page, r"(?s)`GNU C -O0`.*`GNU C -O2`.*\n-slow\(\); }\n\+quick\(\); }")


class Answers(unittest.TestCase):
    def test_a_line_that_reports_a_time_is_no_part_of_the_answer(self):
        for line in ("Time: {}", "took {} ms", "Elapsed time = {} seconds on {} threads", "{}s",
                     "execution_time={}", "{} threads: {} s", "Done in {} µs", "wall (sec): {}",
                     "Iteration 3: {} seconds", "{} rays/s", "10:15:3{} started", "Speedup: {}",
                     "real 0m{}.1s", "CPU Time used {}", "sum = 42 in {} s", "{} MFLOPS",
                     "Wall clock: 0.{}", "real 0.{}", "Time: min 0.{}, max 1.{} s ({}0%)",
                     "time for 1000 items: 2.{}", "Thread {} took {} ms", "{} min 3 s"):
            one, other = (line.replace("{}", each) for each in "17")
            self.assertTrue(agree(f"pi 3\n{one}\n", f"{other}\npi 3\n"), line)

    def test_what_only_looks_like_a_time_is(self):
        for line in ("{} times", "{} sums", "{} solutions", "s = {}", "timeline {}", "{} threads",
                     "sum = {} in 0.3 s", "{} primes, time 0.5", "min = {}", "{} s = 4",
                     "Time: 0.31 s, primes found: {}", "Elapsed 12 ms. Result = {}", "max {} min 3",
                     "step 100 time=1.0 energy={}", "shortest travel time: {}", "{} cycles",
                     "Sorted 1000 items in 0.5 seconds, {} inversions", "time=1 energy=3.{}"):
            self.assertIs(agree(*(f"Start\n{line.format(each)}\n" for each in "17")), False, line)

    def test_numbers_may_differ_by_rounding_and_by_no_more(self):
        for one, other, same in (
                ("21.195120823", "21.195120817", True), ("4.75552e+08", "4.75553e+08", True),
                ("3.1415", "3.1416", True), ("-0.000", "0.000", True), ("a  1.50", "a 1.5", True),
                ("5472375", "5472374", False), ("5472375.000", "5472374.000", False),
                ("0.1", "0.2", False), ("1e+06", "2e+06", False), ("3.14159", "3.14259", False),
                ("1 2", "1", False), ("nan", "1.5", False), ("x1.5", "x1.6", False),
                ("1e9999", "1e-9999", False), ("1\n2", "1", False)):
            self.assertIs(agree(one, other), same, (one, other))

    def test_a_sum_in_any_order_agrees_and_one_that_lost_a_term_does_not(self):
        chance = random.Random(1)
        for _ in range(200):
            terms = [chance.uniform(1, 9) * 10 ** -3 for _ in range(300)]
            form = chance.choice(["{:g}", "{:.17g}", "{:.6f}", "{:e}"])
            sums = [form.format(sum(each))
                    for each in (terms, chance.sample(terms, 300), terms[1:])]
            self.assertEqual((agree(sums[0], sums[1]), agree(sums[0], sums[2])), (True, False),
                             sums)

    def test_figures_beside_times_that_do_not_pair_up(self):
        for other, wanted in (("Parallel: 42 in 1 s", True), ("Parallel: 41 in 1 s", None)):
            self.assertIs(agree("Start\nSerial: 42 in 2 s", f"Start\n{other}"), wanted)
        self.assertTrue(agree("7\nthread 0: 8 rows, 2 s",
                              "7\nthread 0: 4 rows, 1 s\nthread 1: 4 rows, 1 s"))

    def test_nothing_printed_is_not_agreement(self):
        self.assertIsNone(agree("", ""))
        self.assertIsNone(agree("Time: 3 s\n", "Time: 1 s\n"))


class FromTheCommandLine(InProcess):
    def versions(self, *scripts, more=(), later=()):
        for number, script in enumerate(scripts):
            self.profile("--timed", "sh", "--runs", "2", *more, "--out", number, "--", "-c", script)
        done = self.profile("--compare",
                            *(f"{number}/profile.json" for number in range(len(scripts))),
                            *later)
        return self.saved()["answers_agree"], done.stderr

    def test_answers_that_differ_lead_and_no_gain_is_claimed(self):
        agreed, said = self.versions("sleep 0.1; echo a; echo 5", "echo a; echo 6")
        self.assertEqual((agreed, "--ignore" in said), (False, True))
        self.assertRegex(self.findings(), r"^- \*\*The answers differ.*`5` against `6`")
        self.assertNotRegex(self.page(), "×|Speed-up")

    def test_runs_of_one_version_that_differ(self):
        self.assertIs(self.versions("echo 1", "echo >> n; wc -l < n")[0], False)
        self.assertIn("Two runs of `1` print different text: `1` against `2`", self.findings())

    def test_lines_can_be_ignored_while_measuring_or_while_comparing(self):
        for when in ("more", "later"):
            agreed, _ = self.versions("echo pid $$; echo 7", "echo 7",
                                      **{when: ["--ignore", "^pid"]})
            self.assertTrue(agreed)
            self.assertRegex(self.findings(), r"The answers agree.*`\^pid`")
        self.profile("--timed", "true", "--ignore", "(", code=2)

    def test_a_file_as_the_answer(self):
        image = r"printf 'P6\0\377%s' > image"
        for second, wanted in ((image, True), (image + "; printf x >> image", False)):
            self.assertIs(self.versions(image, second, more=["--result", "image"])[0], wanted)
        self.assertIn("differ in the file `image`", self.findings())
        done = self.profile("--timed", "true", "--result", "image", code=1)
        self.assertIn("did not write image", done.stderr)
        self.assertTrue((self.folder / "image").exists())

    def test_a_long_answer_is_compared_whole_and_not_kept_whole(self):
        for end, wanted in (("echo 1.25", True), ("echo 2", False), ("echo 1.26", None)):
            self.assertIs(self.versions("seq 200000; echo time $$; echo 1.25",
                                        f"echo time $$; seq 200000; {end}")[0], wanted)
        self.assertLess((self.folder / "0/profile.json").stat().st_size, 300_000)

    def test_an_answer_that_is_named_like_a_secret_is_masked_and_still_compared(self):
        (self.folder / "1.txt").write_text("key: hunter2\n")
        (self.folder / "2.txt").write_text("key: hunter3\n")
        self.assertIs(self.versions("cat 1.txt", "cat 2.txt")[0], False)
        self.assertNotIn(b"hunter", b"".join(self.written().values()))

    def test_threads_that_change_the_answer_have_no_speed_up(self):
        for script, wanted in (("echo 7", True), ("echo {threads}", False)):
            self.profile("--timed", "sh", "--runs", "1", "--threads", "1,2", "--", "-c", script)
            speedup = self.saved()["sweep"]["points"][1]["speedup"]
            self.assertEqual((self.saved()["answers_agree"], bool(speedup)), (wanted, wanted))
        self.assertRegex(self.findings(), r"^- \*\*The answers differ[^\n]*$")
        self.assertNotIn("×", self.page())
