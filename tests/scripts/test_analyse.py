"""The findings as data, from profiles that are made up, and then their wording."""
import math
import random
import unittest

from sudoku_tools.analyse.comparison import Clock, compare
from sudoku_tools.analyse.coverage import Cause, coverage
from sudoku_tools.analyse.findings import findings
from sudoku_tools.analyse.own_code import own_code
from sudoku_tools.console import Failure
from sudoku_tools.model import Arc, Function, Measurement, Profile, Run, SourceLine
from sudoku_tools.render import document as d, markdown
from sudoku_tools.report.compare import comparison_page
from sudoku_tools.report.view import View
from support import page_of

AT = "std::vector<int>::at(int)"
LAMBDA = "sum(int)::{lambda()#1}::operator()() const"


def run_of(seconds, *arcs, clock=None, **more):
    """`seconds` has each function's self time; `clock` is the wall, user and system time."""
    functions = [Function(name, time, calls=sum(arc[2] for arc in arcs if arc[1] == name) or None)
                 for name, time in seconds.items()]
    run = Run("a", Profile(functions, [Arc(*arc) for arc in arcs]), **more)
    run.profiled_seconds, run.user_seconds, run.system_seconds = clock or [None] * 3
    return run


def work(seconds, calls=1, **more):
    return run_of({"work": seconds, "main": 0}, ("main", "work", calls), **more)


def self_times(run):
    return {each.name: round(each.self_seconds, 6) for each in findings(run).own.functions}


def named(part):
    return part.name, round(part.share, 3)


def lead(run):
    return page_of(run).split("\n")[4]


def compared(before, after):
    return markdown.write(d.Page("t", [], comparison_page([compare(before, after)], [])), {})


class OwnCode(unittest.TestCase):
    def test_library_time_goes_to_its_callers_by_their_calls(self):
        run = run_of({AT: 4, "std::check()": 4, "bubble": 1, "fill": 1, "main": 0},
                     ("main", "bubble", 1), ("main", "fill", 1), ("bubble", AT, 300),
                     ("fill", AT, 100), (AT, "std::check()", 400))
        self.assertEqual(self_times(run), {"bubble": 7, "fill": 3, "main": 0})
        self.assertEqual(findings(run).hot_spot.charged, 0.6)

    def test_a_callback_keeps_its_time_and_its_place(self):
        found = findings(run_of({"less": 6, "std::sort()": 2, "order": 0, "main": 2},
                                ("main", "order", 1), ("order", "std::sort()", 1),
                                ("std::sort()", "less", 900)))
        self.assertIn(Arc("order", "less", 0), found.own.arcs)
        self.assertEqual({each.name: each.total_seconds for each in found.own.functions},
                         {"less": 6, "order": 8, "main": 10})

    def test_a_lambda_goes_to_its_caller(self):
        run = run_of({LAMBDA: 3, "integrate": 1, "sum(int)": 0},
                     ("sum(int)", "integrate", 1), ("integrate", LAMBDA, 50))
        self.assertEqual(self_times(run), {"integrate": 4, "sum(int)": 0})

    def test_a_lambda_behind_a_shared_std_function_stays_with_its_author(self):
        call = "std::function<void ()>::operator()() const"
        run = run_of({LAMBDA: 3, call: 0, "sum(int)": 0, "light": 0, "main": 1},
                     ("main", "sum(int)", 1), ("main", "light", 1), ("sum(int)", call, 1),
                     ("light", call, 9999), (call, LAMBDA, 1))
        run.profile.functions[3].total_seconds = 3  # as gprof has it
        found = findings(run)
        self.assertEqual((named(found.hot_spot), named(found.candidate)), (("sum(int)", 0.75),) * 2)

    def test_long_library_calls_from_several_callers_are_charged_as_a_guess(self):
        def sorting(calls):
            return run_of({"std::sort()": 0, "std::swap()": 3, "big": 0, "small": 0, "main": 1},
                          ("main", "big", 1), ("main", "small", 1), ("big", "std::sort()", 1),
                          ("small", "std::sort()", calls), ("std::sort()", "std::swap()", 10 ** 8))

        self.assertRegex(lead(sorting(2000)), r"^[^`]*`std::sort` takes 75.0%.*`small` \(2,000 "
                                              r"times\), `big` \(once\).* a guess")
        self.assertIsNone(findings(sorting(10 ** 7)).shared)

    def test_a_threads_work_goes_to_where_it_was_written(self):
        start = "std::thread::_State_impl<std::tuple<sum(int)::{lambda()#1}> >::_M_run()"
        for seconds, arcs in (({LAMBDA: 3, start: 0}, [(start, LAMBDA, 2)]), ({start: 3}, []),
                              ({"sum(int) [clone ._omp_fn.0]": 3}, [])):
            found = findings(run_of({**seconds, "sum(int)": 0, "main": 1},
                                    ("main", "sum(int)", 1), *arcs))
            self.assertEqual(named(found.hot_spot), ("sum(int)", 0.75))
            self.assertEqual(found.hot_spot.calls, 1)
            self.assertEqual(found.own.functions[1].total_seconds, 4)

    def test_a_call_that_goes_on_into_a_clone_counts_once(self):
        run = run_of({"f.part.0": 1, "f": 1, "main": 0}, ("main", "f", 10), ("f", "f.part.0", 4))
        hot = findings(run).hot_spot
        self.assertEqual((hot.name, hot.share, hot.calls), ("f", 1, 10))

    def test_an_inlined_function_gets_its_time_back(self):
        line = SourceLine("multiply", "a.cpp", 9, 0.9, inlined_into="main")
        found = findings(run_of({"main": 1}, lines=[line]))
        self.assertEqual((named(found.hot_spot), found.hot_spot.inlined_into, found.uncounted),
                         (("multiply", 0.9), "main", []))

    def test_no_time_is_lost_or_made_in_any_graph(self):
        chance = random.Random(1)
        names = ["main", "f", "g", "sum(int)", LAMBDA, "f._omp_fn.0", AT, "std::a()", "std::b()"]
        for _ in range(300):
            run = run_of({name: chance.randrange(9) for name in names},
                         *((*chance.choices(names, k=2), chance.randrange(99)) for _ in range(14)))
            functions = own_code(run.profile, []).profile.functions
            self.assertAlmostEqual(sum(each.self_seconds for each in functions),
                                   run.profile.seconds, 6)
            self.assertLessEqual(max(each.total_seconds or 0 for each in functions),
                                 run.profile.seconds + 1e-6)


class HotSpotAndCandidate(unittest.TestCase):
    def test_the_candidate_is_the_deepest_with_most_of_the_work(self):
        found = findings(run_of({"row": 4, "column": 3, "place": 1, "solve": 1, "main": 1},
                                ("main", "solve", 1), ("solve", "place", 500),
                                ("place", "row", 900), ("place", "column", 700)))
        self.assertEqual(named(found.hot_spot), ("row", 0.4))
        self.assertEqual((named(found.candidate), found.candidate.loop_in),
                         (("place", 0.8), "solve"))
        self.assertEqual({cores: round(gain, 2) for cores, gain in found.candidate.bounds.items()},
                         {2: 1.67, 4: 2.5, 8: 3.33, math.inf: 5})

    def test_a_cycle_counts_as_a_whole_where_it_is_entered(self):
        found = findings(run_of({"even": 2, "odd": 2, "main": 1},
                                ("main", "odd", 1), ("odd", "even", 9), ("even", "odd", 9)))
        self.assertEqual(named(found.candidate), ("odd", 0.8))

    def test_the_hotter_member_of_a_cycle_is_not_deeper(self):
        run = run_of({"even": 8, "odd": 2, "main": 0},
                     ("main", "odd", 1), ("odd", "even", 9), ("even", "odd", 9))
        for member in run.profile.functions[:2]:
            member.cycle = 1
        self.assertEqual(named(findings(run).candidate), ("odd", 1))

    def test_the_c_library_is_not_the_users_code(self):
        for name, static in (("malloc", False), ("_itoa_word", True)):
            run = run_of({name: 8, "work": 2, "main": 0}, ("main", "work", 5), static=static)
            found = findings(run)
            self.assertEqual((found.candidate.name, found.candidate.bounds), ("work", {}))
            self.assertIn("Library code, this included, takes 80.0%", lead(run))
            self.assertIn("library code may add to that", page_of(run))
        profiled = run_of({"write": 8, "mcount": 1, "save": 1}, ("save", "write", 5))
        self.assertEqual(findings(profiled).candidate.name, "save")
        self.assertEqual(findings(run_of({"pow": 1, "main": 0}, ("main", "pow", 5))).candidate.name,
                         "pow")

    def test_call_counting_is_no_part_of_amdahls_law(self):
        run = run_of({"mcount": 6, "work": 3, "main": 1}, ("main", "work", 5))
        best = findings(run).candidate
        self.assertEqual((named(best), best.bounds[math.inf]), (("work", 0.3), 4))
        self.assertIn("Without the profiler's call counting, that is 75.0%", page_of(run))
        self.assertIn("With a share p of 75.0%", page_of(run))

    def test_the_c_library_has_no_box_in_the_call_graph(self):
        run = run_of({"malloc": 8, "work": 2, "main": 0}, ("main", "work", 5))
        (picture,) = View(run).graph()
        self.assertIn("work", picture.drawing.source)
        self.assertNotIn("malloc", picture.drawing.source)

    def test_no_limit_rests_on_one_stray_sample(self):
        found = findings(run_of({"work": 3, "main": 0.01}, ("main", "work", 1)))
        self.assertIsNone(found.candidate.bounds[math.inf])

    def test_rows_without_calls(self):
        for name, hot in (("lookup()", "lookup()"), ("__sin_fma", "__sin_fma"),
                          ("frame_dummy", "work"), ("mcount", "work")):
            run = run_of({name: 4, "work": 2, "main": 0}, ("main", "work", 5))
            self.assertEqual(findings(run).hot_spot.name, hot)
            self.assertRegex(lead(run), f"66.7%.*`{name}`|`{name}`.*66.7%")

    def test_library_code_without_a_call_graph_is_not_the_hot_spot(self):
        run = Run("a", Profile([Function(AT, 3, calls=900), Function("bubble", 1, calls=1)]))
        self.assertEqual(named(findings(run).hot_spot), ("bubble", 0.25))
        self.assertEqual(findings(run).candidate.bounds, {})

    def test_a_lead_within_the_noise_is_a_tie(self):
        for second, rival in ((0.45, "g"), (0.2, None)):
            hot = findings(run_of({"f": 0.5, "g": second})).hot_spot
            self.assertEqual(hot.rival and hot.rival.name, rival)

    def test_rows_need_time_or_many_calls(self):
        seconds = {"work": 5, "step": 0, "read": 0, "main": 0}
        arcs = ("main", "work", 1000), ("work", "step", 5000), ("main", "read", 9)
        for time, rows in ((5, {"work", "step", "main"}), (0, set(seconds))):
            found = findings(run_of({**seconds, "work": time}, *arcs))
            self.assertEqual({each.name for each in found.rows}, rows)


class WhatGprofSaw(unittest.TestCase):
    def test_causes(self):
        for run, causes in (
                (work(0.3, clock=(4, 0.3, 0)), [Cause.WAITING]),
                (work(0.3, clock=(4, 1.5, 2.5)), [Cause.KERNEL, Cause.LIBRARIES]),
                (work(0.3, clock=(4, 4, 0), other_processes=True), [Cause.PROCESSES]),
                (work(0.3, 10 ** 8, clock=(4, 4, 0)), [Cause.LIBRARIES_AND_COUNTING]),
                (work(0.3, 10 ** 8, clock=(4, 4, 0), static=True), [Cause.COUNTING]),
                (work(0.3, 10 ** 8, clock=(4, 4, 0), unprofiled=Measurement([3])),
                 [Cause.LIBRARIES, Cause.COUNTING])):
            seen = coverage(run)
            self.assertEqual((seen.is_low, seen.share, list(seen.unseen)), (True, 0.075, causes))

    def test_a_busy_machine_is_not_a_program_that_waits(self):
        busy = work(1, clock=(3, 1, 0), waits=1, preemptions=400)
        self.assertEqual((coverage(busy).is_low, list(coverage(busy).unseen)),
                         (False, [Cause.BUSY]))
        self.assertIn("The machine was busy: about 2.0 s", page_of(busy))
        self.assertTrue(findings(busy).candidate.bounds)
        for waits, preemptions in ((2, 9), (5000, 400)):  # one long sleep; many short ones
            sleepy = work(1, clock=(3, 1, 0), waits=waits, preemptions=preemptions)
            self.assertEqual(list(coverage(sleepy).unseen), [Cause.WAITING])

    def test_threads_are_weighed_against_processor_time(self):
        self.assertFalse(coverage(work(4, clock=(2, 4, 0))).is_low)
        self.assertTrue(coverage(work(2, clock=(2, 4, 0))).is_low)

    def test_what_counting_costs_is_no_loss(self):
        self.assertFalse(coverage(work(1, clock=(4, 4, 0), unprofiled=Measurement([1.1]))).is_low)

    def test_samples_that_are_missing_by_chance_blame_no_library(self):
        for scale, is_low in ((1, False), (100, True)):
            run = work(0.06 * scale, clock=(0.13 * scale, 0.13 * scale, 0),
                       unprofiled=Measurement([0.1 * scale]))
            self.assertEqual(coverage(run).is_low, is_low)

    def test_no_bound_is_given_for_a_run_that_mostly_waits(self):
        self.assertEqual(findings(work(0.3, clock=(4, 0.3, 0))).candidate.bounds, {})

    def test_no_samples(self):
        for run, lacks_timer in ((work(0, clock=(1, 1, 0)), True), (work(0, 10 ** 9), True),
                                 (work(0, clock=(0.002, 0.002, 0)), False),
                                 (work(0, clock=(1, 0, 0)), False),
                                 (work(0, clock=(1, 1, 0), timer_works=True), False)):
            self.assertEqual(findings(run).lacks_timer, lacks_timer)
            self.assertIsNone(findings(run).hot_spot)


class Comparing(unittest.TestCase):
    def test_the_clock_comes_first(self):
        serial, parallel = work(3.6, clock=(3.6, 3.6, 0)), work(3.6, clock=(2, 3.6, 0))
        comparison = compare(serial, parallel)
        self.assertEqual(list(comparison.times), [Clock.PROFILED, Clock.SAMPLES])
        self.assertEqual(comparison.times[Clock.PROFILED].speedup, 1.8)
        self.assertTrue(comparison.times[Clock.SAMPLES].is_noise)
        self.assertRegex(compared(serial, parallel).split("\n")[4], "By the clock.* 1.8× as fast")

    def test_a_version_that_failed_is_not_faster(self):
        page = compared(work(4), work(0.1, exit_code=1))
        self.assertIn("the exit codes differ (0, 1)", page)
        self.assertNotIn("as fast", page)
        self.assertIn("as fast", compared(work(4, exit_code=1), work(0.1, exit_code=1)))

    def test_other_causes_of_a_change_stand_beside_it(self):
        before = work(1, clock=(1, 1, 0), given="600")
        for after, caution in (
                (work(1, given="6000"), "different arguments or input (`600`; `6000`)"),
                (work(1, clock=(3, 1, 0), preemptions=400), "The machine was busy (after)"),
                (work(0.1, clock=(0.07, 0.14, 0)), "at work (after), and gprof loses calls")):
            self.assertIn(caution, compared(before, after).split("\n")[4])
            self.assertNotIn(caution[:16], compared(before, before))

    def test_an_inlined_function_has_not_lost_its_calls(self):
        line = SourceLine("work", "a.cpp", 9, 1, inlined_into="main")
        inlined = run_of({"main": 1}, lines=[line])
        self.assertIn("| same | 500 | – | – |", compared(work(1, 500), inlined))

    def test_the_spread_of_timed_runs_is_their_noise(self):
        for samples, is_noise in (([1.19, 1.2, 1.21], False), ([0.9, 1.2, 1.5], True)):
            runs = (work(1, unprofiled=Measurement(each)) for each in ([1, 1, 1], samples))
            self.assertEqual(compare(*runs).times[Clock.UNPROFILED].is_noise, is_noise)

    def test_a_function_with_new_parameters_is_the_same_function(self):
        functions = compare(run_of({"f(int)": 2}), run_of({"f(int, int)": 1})).functions
        self.assertEqual([cost.time.seconds for cost in functions["f"]], [2, 1])

    def test_runs_with_no_measure_in_common(self):
        with self.assertRaisesRegex(Failure, "no measure in common"):
            compare(work(1), Run("b", Profile([]), unprofiled=Measurement([1])))


class Wording(unittest.TestCase):
    def test_the_page_leads_with_how_little_was_seen(self):
        run = work(0.26, clock=(4.2, 4.2, 0))
        self.assertRegex(lead(run), r"only 0.26 s \(6%\) of a run of 4.20 s.*shared lib.*-static")
        self.assertNotRegex(page_of(run), "takes most of the time|as fast|more work")

    def test_what_counting_costs_is_not_most_of_the_time(self):
        said = lead(work(11, 4 * 10 ** 9, clock=(45, 45, 0), unprofiled=Measurement([18])))
        self.assertIn("saw only", said)
        self.assertNotIn("where most of the time went", said)

    def test_more_work_helps_where_counting_hides_the_samples(self):
        self.assertIn("more work", page_of(work(0.05, 10 ** 8, clock=(1, 1, 0))))
        self.assertNotIn("more work", page_of(work(0.05, clock=(1, 0.05, 0))))

    def test_a_program_that_fails_at_once(self):
        self.assertNotRegex(lead(run_of({"main": 0}, exit_code=1)), "0 times|more work")

    def test_a_missing_timer_is_not_a_short_run(self):
        self.assertIn("ran long enough", lead(work(0, clock=(1, 1, 0))))
        self.assertNotIn("more work", page_of(work(0, clock=(1, 1, 0))))
        self.assertIn("more work", lead(work(0, clock=(0.002, 0.002, 0))))

    def test_one_sample_gives_no_time_for_a_call_and_no_bound(self):
        self.assertIn("too few", lead(work(0.01)))
        self.assertNotRegex(page_of(work(0.01)), "10.0 ms|a call \\||Amdahl")

    def test_a_call_graph_that_is_cut_short_claims_no_more_than_it_shows(self):
        for seconds, wanted in ((0, "sampled 9.00 s, but the text lacks"), (1, "the text lists")):
            run = work(seconds)
            run.profile.total_seconds = 9
            self.assertIn(wanted, lead(run))

    def test_the_bounds_come_with_their_assumption(self):
        page = page_of(run_of({"work": 9, "main": 1}, ("main", "work", 1)))
        self.assertIn("| 2 | 1.8× |\n| 4 | 3.1× |\n| 8 | 4.7× |\n| unlimited | 10× |", page)
        self.assertIn("assumes that this work can be split", page)
