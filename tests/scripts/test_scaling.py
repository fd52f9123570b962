"""Growth, speed-up and ladders, from measurements that are made up."""
import math
import random
import re
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

from sudoku_tools.analyse.growth import growth
from sudoku_tools.analyse.laws import CLASSES, Cost, Trouble, fit
from sudoku_tools.analyse.speedup import scaling
from sudoku_tools.model import (Function, Measurement, Point, Profile, Run, Site, Stacks, Sweep,
                                ThreadUse, Usage)
from sudoku_tools.render import document as d
from sudoku_tools.report import speedup
from sudoku_tools.report.growth import growth_page, in_words
from sudoku_tools.run.load import available_cores
from sudoku_tools.run.timing import Job, take_turns
from support import findings_of, page_of, text_of, threads_sweep


def speedup_page(sweep, cpu):
    return speedup.speedup_page(speedup.SpeedupView(sweep, []), cpu)


def timed(seconds, *functions, label="a"):
    return Run(label, Profile(list(functions)), unprofiled=Measurement([seconds] * 3))


def sweep_of(seconds):
    return Sweep("n", [Point(str(value), timed(time)) for value, time in seconds.items()])


class Growth(unittest.TestCase):
    def test_counts_in_words(self):
        for law, sizes, words in (
                (lambda n: n ** 3, (100, 200, 400), "grows as n³"),
                (lambda n: n * (n - 1) / 2, (20, 40, 80, 160), "grows as n²"),
                (lambda n: n + 1, (1000, 2000, 4000), "grows as n"),
                (lambda n: n * math.log2(n) - 1.3 * n, (1e3, 1e4, 1e5), "grows as n log n"),
                (math.log2, (1e2, 1e4, 1e6), "grows as log n"),
                (lambda n: n, (1000, 1500), "grows as n or n log n; these sizes cannot tell which"),
                (lambda n: n ** 1.585, (8, 16, 64), "fits none of the usual classes: it goes as "
                                                    "about n^1.6"),
                (lambda n: 7, (1, 2, 3), "hardly changes with n"),
                (lambda n: 1.618 ** n, (30, 32, 34), "grows exponentially"),
                (math.factorial, (2, 4, 8, 12), "grows exponentially"),
                ({1: 5, 2: 900, 3: 40}.get, (1, 2, 3), "fits none of the usual classes: from n = 2 "
                                                       "to 3 it is multiplied by 0.044"),
                (abs, (-1, 0, 5), "cannot be fitted to a law, which takes several values of n "
                                  "above 0")):
            fitted = fit([Cost(n, law(n)) for n in sizes])
            self.assertEqual(d.plain(in_words("n", fitted, fitted.classes)), words)

    def test_noise_never_rules_the_true_class_out_and_a_wide_range_rules_out_the_far_ones(self):
        chance, names = random.Random(1), list(CLASSES)
        for _ in range(300):
            name, sizes = chance.choice(names), [1000 * 3 ** step for step in range(4)]
            scale = chance.uniform(0.1, 9) / CLASSES[name](sizes[-1])
            found = growth(sweep_of({n: 0.001 + scale * CLASSES[name](n) * chance.uniform(1, 1.3)
                                     for n in chance.sample(sizes, 4)}))
            if not found.time.trouble:
                self.assertIn(name, found.classes)
                self.assertTrue(len(found.classes) <= 2 or name in ("1", "log n"), found.classes)

    def test_a_fixed_cost_does_not_hide_the_class(self):
        for fixed, name, sizes in ((0.3, "n^2", (1, 2, 4, 8)), (0.1, "n^2", (1, 2, 3, 4)),
                                   (0.04, "n^3", (1, 2, 3, 4))):
            found = growth(sweep_of({1000 * n: fixed + 0.3 * CLASSES[name](n / sizes[-1])
                                     for n in sizes}))
            self.assertEqual((name in found.classes, found.time.has_fixed_cost), (True, True))

    def test_a_power_between_the_classes_is_given(self):
        for power, sizes in ((1.5, (1000, 2000, 4000)), (4, (80, 100, 120, 140))):
            sweep = sweep_of({n: (n / sizes[-1]) ** power for n in sizes})
            self.assertIn(f"about n^{power:.1f}", text_of(growth_page(sweep, None)))

    def test_noisy_power_laws_are_found(self):
        chance = random.Random(1)
        for _ in range(200):
            power = chance.choice([1, 1.5, 2, 3])
            found = growth(sweep_of({n: 0.001 + 0.02 * (n / 100) ** power * chance.uniform(1, 1.15)
                                     for n in (400, 100, 800, 200)}))
            self.assertAlmostEqual(found.time.exponent, power, delta=0.12)

    def test_times_that_cannot_tell(self):
        for seconds, trouble in (({1: 0.001, 2: 0.002, 4: 0.004}, Trouble.TOO_SHORT),
                                 ({1: 0.004, 2: 0.005, 4: 0.009}, Trouble.TOO_SHORT),
                                 ({"a": 1, "b": 2}, Trouble.TOO_FEW), ({5: 1}, Trouble.TOO_FEW)):
            found = growth(sweep_of(seconds))
            self.assertEqual((found.time.trouble, found.classes), (trouble, []))

    def test_only_the_calls_of_the_function_that_holds_the_time_are_used(self):
        page = text_of(growth_page(Sweep("n", [
            Point(str(n), timed(n * n / 1e7, Function("forces", n * n / 1e7, calls=1),
                                Function("random01", 0, calls=n))) for n in (4000, 8000, 16000)]),
            None))
        self.assertRegex(findings_of(page), "^- The time grows as n².*`forces` is called once")
        self.assertNotIn("random01", findings_of(page))
        self.assertNotRegex(page, "Calls against|Share of the sampled time against")

    def test_counts_narrow_the_classes_only_if_each_call_is_one_step(self):
        for loops, classes in (([], ["n"]), ([7], ["n", "n log n"])):
            points = [Point(str(n), timed(n / 1e6, Function("f", 1, calls=n)))
                      for n in (10 ** 5, 10 ** 6)]
            for point in points:
                point.run.stacks = Stacks({"main;f": 99}, [], 0.01,
                                          sites=[Site("f", None, 99, loops, 0)])
            self.assertEqual(growth(Sweep("n", points)).classes, classes)

    def test_the_hot_spot_moves(self):
        points = [Point(str(n), timed(3 + n * n, Function("read", 3, calls=n),
                                      Function("sort", n * n, calls=n * n))) for n in (1, 3, 9)]
        page = text_of(growth_page(Sweep("n", points), None))
        self.assertRegex(page, "At n = 9: `sort` is the hot spot.*At n = 1, the hot spot is `read`")
        self.assertIn("Share of the sampled time against", page)

    def test_any_values_can_be_drawn(self):
        for values in ([0, 1, 2], [-1, 1e-9, 1e15], ["`x`", "1e999", "nan"], [7], [0, "a"]):
            sweep = sweep_of(dict(zip(values, (0.1, 0.2, 40))))
            for picture in d.Page("t", [], growth_page(sweep, None)).pictures():
                self.assertTrue(picture.drawing.png(), values)


class Speedup(unittest.TestCase):
    def test_the_serial_share_is_recovered_from_any_start(self):
        for counts in ((1, 2, 4), (8, 2, 4)):
            found = scaling(threads_sweep({n: 0.2 + 0.8 / n for n in counts}))
            self.assertAlmostEqual(found.serial_share, 0.2)
            self.assertAlmostEqual(found.amdahl(max(counts)), found.gains[-1].speedup)

    def test_threads_beyond_the_cores_are_not_fitted(self):
        sweep = threads_sweep({1: 1, 2: 0.6, 4: 0.6}, cores=2)
        self.assertAlmostEqual(scaling(sweep).serial_share, 0.2)
        page = text_of(speedup_page(sweep, None))
        self.assertIn("With 4 threads there are more threads than cores", page)
        self.assertIn("On 2 threads it runs 1.7× as fast, an efficiency of 83%", page)

    def test_threads_beyond_the_cores_lead_with_no_efficiency(self):
        page = text_of(speedup_page(threads_sweep({1: 1, 2: 0.65, 4: 0.5}, cores=2), None))
        self.assertIn("On 4 threads, more than this machine has cores, it runs 2.0× as fast:", page)

    def test_the_limit_is_as_uncertain_as_the_serial_share(self):
        page = text_of(speedup_page(threads_sweep({1: 1, 2: 0.55}), None))
        self.assertRegex(page, "share of 10%, give or take 5%, .* between 6.6× and 21×")

    def test_claims_follow_the_times(self):
        for seconds, words in (({1: 1, 2: 0.99}, "gain nothing"), ({1: 1, 2: 1.5}, "slower"),
                               ({1: 1, 2: 0.3}, "above the ideal"), ({1: 1, 2: 0.5}, "100%"),
                               ({2: 1, 4: 0.6}, "relative to 2 threads"), ({4: 1}, "two numbers"),
                               ({1: 0.002, 2: 0.001}, "so short")):
            self.assertIn(words, text_of(speedup_page(threads_sweep(seconds), None)))

    def test_noise_is_not_taken_for_no_gain(self):
        one, two, four = [0.429, 0.442, 0.592], [0.221, 0.304, 0.314], [0.252, 0.261, 0.295]
        for runs, words in (([one, two], "vary too much"), ([one, two, four], "On 4 threads it"),
                            ([one + [0.44, 0.45] * 3, two + [0.3, 0.29] * 3], "On 2 threads it")):
            sweep = threads_sweep({2 ** power: 1 for power in range(len(runs))})
            for point, samples in zip(sweep.points, runs):
                point.run.unprofiled = Measurement(samples)
            page = text_of(speedup_page(sweep, None))
            self.assertIn(words, page)
            self.assertNotIn("gain nothing", page)

    def test_twice_the_error_holds_the_true_time_and_more_runs_narrow_it(self):
        chance, widths = random.Random(1), []
        for count in (3, 9, 40):
            trials = [Measurement([chance.lognormvariate(0, 0.2) for _ in range(count)])
                      for _ in range(400)]
            held = [abs(each.median - 1) <= 2 * each.error * each.median for each in trials]
            self.assertGreater(sum(held), 0.88 * len(trials), count)
            widths.append(sum(each.error for each in trials) / len(trials))
        self.assertGreater(widths[0], 1.3 * widths[1])
        self.assertGreater(widths[1], 1.3 * widths[2])

    def test_the_legend_has_a_serial_share_only_if_the_text_does(self):
        for seconds in (0.5, 0.55, 1.5):
            page = d.Page("t", [], speedup_page(threads_sweep({1: 1, 2: seconds}), None))
            self.assertEqual(["serial" in each for each in (page.pictures()[0].drawing.source,
                                                            text_of(page.blocks))],
                             [seconds == 0.55] * 2)

    def test_the_causes_of_a_small_gain(self):
        for use, words in (
                (ThreadUse([0.2, 0.2], {"load": 0.6}, {"f": 0.4}, 0.2, {}),
                 "a serial part, mostly `load`"),
                (ThreadUse([0.8, 0.2], {}, {"f": 1}, 0.8, {}),
                 "uneven shares of the work in `f` (under `rows`): one thread works for 0.8"),
                (ThreadUse([0.5, 0.5], {}, {"f": 1}, 0.8, {"add": 0.6}),
                 "waiting for a lock (a mutex or a critical section) in `add`"),
                (ThreadUse([0.8, 0.8], {}, {"f": 1.6}, 0.8, {}),
                 "the same work taking more processor time, mostly in `f`"),
                (ThreadUse([0.5, 0.5], {}, {"f": 1}, 0.5, {}), "time in which")):
            sweep = threads_sweep({1: 1, 2: 0.8})
            for point, each, wall in zip(sweep.points, (ThreadUse([1], {}, {"f": 1}, 1, {}), use),
                                         (1, 0.8)):
                point.run.stacks = Stacks({"main;rows;{OpenMP body};f": 100}, [], 0.01,
                                          Usage(wall, 1, 0, 0), threads=each)
            said = findings_of(text_of(speedup_page(sweep, None)))
            self.assertRegex(said, f"the cores lose 3[78]% of their time to {re.escape(words)}")
            self.assertEqual(said.count("of their time"), 1, said)

    def test_cores_are_counted_within_the_quota_of_any_group_above(self):
        for group, files in (("0::/a/b",
                              {"a/cpu.max": "50000 100000", "a/b/cpu.max": "max 100000"}),
                             ("3:cpu,cpuacct:/a", {"cpu/cpu.cfs_quota_us": "100000",
                                                   "cpu/cpu.cfs_period_us": "100000"})):
            with tempfile.TemporaryDirectory() as root, patch("os.sched_getaffinity",
                                                              lambda _: range(8)):
                self.assertEqual(available_cores(Path(root)), 8)
                for name, text in {"../../../proc/self/cgroup": group, **files}.items():
                    path = Path(root, "sys/fs/cgroup", name).resolve()
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(text)
                self.assertEqual(available_cores(Path(root)), 1)

    def test_a_busy_machine_comes_first(self):
        for free, is_busy in ((1.1, True), (1.9, False), (None, False)):
            sweep = threads_sweep({1: 1, 2: 1, 4: 1}, cores=2)
            sweep.free_cores = free
            self.assertEqual("Findings\n\n- The machine was busy"
                             in text_of(speedup_page(sweep, None)), is_busy)


class Timing(unittest.TestCase):
    def test_jobs_take_turns_while_their_time_lasts(self):
        order = []
        jobs = [Job(Measurement([]), lambda each=each: order.append(each) or each, most_seconds=24)
                for each in (1, 10, 30)]
        with patch("sys.stderr"):
            take_turns(jobs, 3)
        self.assertEqual(order, [1, 10, 30, 10, 1, 1])


class SideBySide(unittest.TestCase):
    def test_runs_side_by_side(self):
        runs = [timed(1, Function("f()", 1, calls=40), label="x"),
                timed(4, Function("g()", 3, calls=1), Function("f()", 1, calls=500), label="y")]
        runs[0].repeat = 4
        self.assertIn("| `f` | 10 | 500 | 50.0× | 100.0% | 25.0% |", page_of(*runs))
