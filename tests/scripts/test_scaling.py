"""Growth, speed-up and ladders, from measurements that are made up."""
import math
import random
import unittest
from unittest.mock import patch

from sudoku_tools.analyse.comparison import ladder
from sudoku_tools.analyse.growth import growth
from sudoku_tools.analyse.power_law import Cost, Law, fit
from sudoku_tools.analyse.speedup import scaling
from sudoku_tools.model import Function, Measurement, Point, Profile, Run, Sweep
from sudoku_tools.render import document as d, markdown
from sudoku_tools.report.growth import growth_page, in_words
from sudoku_tools.report.speedup import speedup_page
from sudoku_tools.report.versions import versions_page
from sudoku_tools.run.timing import Job, take_turns
from support import page_of, threads_sweep


def timed(seconds, *functions, label="a"):
    return Run(label, Profile(list(functions)), unprofiled=Measurement([seconds] * 3))


def sweep_of(seconds):
    return Sweep("n", [Point(str(value), timed(time)) for value, time in seconds.items()])


def text_of(blocks):
    return markdown.write(d.Page("t", [], blocks), {})


class Growth(unittest.TestCase):
    def test_counts_in_words(self):
        for law, sizes, words in (
                (lambda n: n ** 3, (100, 200, 400), "grows as about n³"),
                (lambda n: n * (n - 1) / 2, (20, 40, 80), "grows as about n²"),
                (lambda n: n + 1, (1000, 2000, 4000), "grows as about n ("),
                (lambda n: n * math.log2(n), (1e3, 1e4, 1e5), "about n log n"),
                (lambda n: n ** 1.585, (8, 16, 64), "about n^1.6"),
                (lambda n: 7, (1, 2, 3), "hardly changes"),
                (lambda n: 1e6 / n, (1, 2, 4), "falls as about 1 ÷ n"),
                (lambda n: n * n, (5, 10), "from two points"),
                (lambda n: 1.618 ** n, (30, 32, 34), "exponential, with about 1.6 times as much"),
                (lambda n: 2 ** n, (4, 5, 6), "exponential"),
                (math.factorial, (2, 4, 8, 12), "no power law"),
                ({1: 5, 2: 900, 3: 40}.get, (1, 2, 3), "no power law"),
                (abs, (-1, 0, 5), "cannot be fitted")):
            self.assertIn(words, in_words("n", fit([Cost(n, law(n)) for n in sizes])))

    def test_noisy_power_laws_are_found(self):
        chance = random.Random(1)
        for _ in range(200):
            power = chance.choice([1, 1.5, 2, 3])
            found = growth(sweep_of({n: 0.001 + 0.02 * (n / 100) ** power * chance.uniform(1, 1.15)
                                     for n in (400, 100, 800, 200)}))
            self.assertAlmostEqual(found.time.exponent, power, delta=0.12)

    def test_times_that_cannot_tell(self):
        for seconds, law in (({1: 0.001, 2: 0.002, 4: 0.004}, Law.TOO_SHORT),
                             ({1: 0.004, 2: 0.005, 4: 0.009}, Law.TOO_SHORT),
                             ({100: 1, 101: 1.1, 102: 1.05}, Law.TOO_CLOSE),
                             ({"a": 1, "b": 2}, Law.TOO_FEW), ({5: 1}, Law.TOO_FEW),
                             ({8: 0.01, 10: 0.2, 12: 5}, Law.EXPONENTIAL)):
            found = growth(sweep_of(seconds)).time
            self.assertEqual((found.law, found.exponent), (law, None))

    def test_the_hot_spot_moves(self):
        points = [Point(str(n), timed(3 + n * n, Function("read", 3, calls=n),
                                      Function("sort", n * n, calls=n * n))) for n in (1, 3, 9)]
        page = text_of(growth_page(Sweep("n", points), None))
        self.assertIn("`sort` in the sampled time is 25% at n = 1 and 96% at n = 9", page)
        self.assertIn("At first, `read` has the most", page)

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
                               ({1: 1, 2: 0.3}, "above the ideal"), ({1: 1, 2: 0.5}, "too small"),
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


class Versions(unittest.TestCase):
    def test_a_ladder(self):
        runs = [timed(seconds, Function(name, seconds, calls=9))
                for seconds, name in ((8, "scan(int)"), (1, "scan(long)"), (2, "mask()"))]
        page = text_of(versions_page([ladder(runs)], ["a", "b", "c"], ["x", None, "x"]))
        self.assertNotIn("different processors", page)
        self.assertIn("different processors (x; y)",
                      text_of(versions_page([ladder(runs)], ["a", "b", "c"], ["x", "y", "x"])))
        self.assertIn("4.0× as fast. The largest step is to `b`: 8.0× as fast. `c` is a step back",
                      page)
        self.assertIn("| `scan` | 8.0 s | 1.0 s | – |", page)

    def test_a_version_that_failed_has_no_speed_up(self):
        runs = [timed(8), timed(4), timed(0.1)]
        runs[2].exit_code = 1
        page = text_of(versions_page([ladder(runs)], ["a", "b", "c"], []))
        self.assertIn("| `b` | 4.00 s | 2.0× | 2.0× |\n| `c` | 100 ms | – | – |", page)
        self.assertNotIn("as fast", page)

    def test_runs_side_by_side(self):
        runs = [timed(1, Function("f()", 1, calls=40), label="x"),
                timed(4, Function("g()", 3, calls=1), Function("f()", 1, calls=500), label="y")]
        runs[0].repeat = 4
        self.assertIn("| `f` | 10 | 500 | 50.0× | 100.0% | 25.0% |", page_of(*runs))
