import html
import re
import unittest

from sudoku_tools.console import Failure
from sudoku_tools.names import is_library, qualified, short_names
from sudoku_tools.parse import decode, parse_runs, parse_source_lines
from support import FIXTURES

TOY = (FIXTURES / "toy.txt").read_text()
EASY = (FIXTURES / "easy.clg").read_text()


def read(text):
    (run,) = parse_runs(text, "file", "label")
    run.profile.arcs.sort(key=lambda arc: (arc.caller, arc.callee))
    return run.profile


class Reading(unittest.TestCase):
    def test_counts_of_the_easy_sample(self):
        profile = read(EASY)
        calls = {qualified(each.name): each.calls for each in profile.functions}
        for name, count in dict(checkRow=4539, checkColumn=1620, checkSquare=698, placeNum=1120,
                                goBack=476).items():
            self.assertEqual(calls[name], count)
        self.assertIsNone(profile.hot_spot())

    def test_main_without_an_entry_keeps_its_arrows(self):
        self.assertEqual(parse_runs(EASY, "file", "x")[0].notes, [])
        self.assertIn(("main", "solveSudoku"),
                      [(arc.caller, qualified(arc.callee)) for arc in read(EASY).arcs])

    def test_recursion_and_cycles(self):
        profile = read(TOY)
        functions = {each.name: each for each in profile.functions}
        self.assertEqual(len(functions), 7)
        self.assertEqual((functions["fib(int)"].calls, functions["fib(int)"].all_calls), (1, 21891))
        self.assertEqual(functions["isOdd(int)"].cycle, 1)
        arcs = {(qualified(arc.caller), qualified(arc.callee)): arc.calls for arc in profile.arcs}
        self.assertEqual(arcs,
                         {("main", "isEven"): 2000, ("main", "fib"): 1, ("fib", "fib"): 21890,
                          ("isEven", "isOdd"): 100000, ("isOdd", "isEven"): 100000,
                          ("isEven", "operator|"): 102000, ("operator|", "Box::spin"): 102000,
                          ("operator|", "Box::operator[]"): 102000})

    def test_text_from_a_web_page_reads_the_same(self):
        for text in (TOY, EASY):
            squeezed = re.sub(r"(?m)^ +", "", re.sub(r"[ \t]+", " ", text))
            for pasted in (squeezed, text.replace(" ", "\xa0"), text.replace("\n", "\r\n"),
                           re.sub(r"-{5,}|<spontaneous>", "", squeezed), text.replace("\n", "\n\n"),
                           f"My profile\n<pre>{html.escape(text)}</pre>\nThanks",
                           decode(text.encode("utf-16"), "file")):
                self.assertEqual(read(pasted), read(text))

    def test_two_profiles_on_a_page(self):
        runs = parse_runs(TOY + EASY, "file", "x")
        self.assertEqual([len(run.profile.arcs) for run in runs], [8, len(read(EASY).arcs)])

    def test_damage_is_named(self):
        with self.assertRaisesRegex(Failure, "file: this is not gprof's"):
            read("1 2 3\n")
        with self.assertRaisesRegex(Failure, "file:2: this row is cut short"):
            read("Call graph\n[1] 50.0 0.10 0.00 12 f(int,\nint) [1]\n")
        cut = TOY[:TOY.rindex("-----", 0, TOY.index("\n[3]"))]
        self.assertIn("incomplete", parse_runs(cut, "file", "x")[0].notes[0])

    def test_time_without_calls_is_not_the_hot_spot(self):
        profile = read("60.0 0.60 0.60 frame_dummy\n40.0 1.00 0.40 5 0.08 0.08 work()\n")
        self.assertEqual(profile.hot_spot().name, "work()")

    def test_stretches_of_a_line_add_up(self):
        (line,) = parse_source_lines(" 50.0 0.10 0.10     f(int) (/a b/x.cpp:8 @ 14ca)\n"
                                     " 50.0 0.30 0.20  7  1.0  1.0  f(int) (/a b/x.cpp:8 @ 14d0)\n")
        self.assertEqual((line.file, line.line, line.seconds), ("/a b/x.cpp", 8, 0.3))

    def test_names(self):
        self.assertTrue(is_library("int& std::vector<int, std::allocator<int> >::at(int)"))
        self.assertFalse(is_library("std::vector<int> solve(std::string)"))
        names = ["f(int)", "f(char)", "void g<true>(int)", "void g<false>(int)",
                 "A::operator<(A) const"]
        self.assertEqual(list(short_names(names).values()),
                         ["f(int)", "f(char)", "g<true>", "g<false>", "A::operator<"])
