import re
import subprocess
import unittest

from sudoku_tools.names import around_lambda, is_library, qualified, short_names, whole_function
from support import ROOT


def output(*command, given=""):
    return subprocess.check_output(command, input=given, text=True)


class Names(unittest.TestCase):
    def test_qualified(self):
        for name, wanted in {
            "bool __gnu_cxx::operator!=<int*, std::vector<int> >(int*)": "__gnu_cxx::operator!=",
            "std::ostream& operator<< <char>(std::ostream&, Box<char>)": "operator<<",
            "Box<int> operator>><int>(Box<int>)": "operator>>",
            "Box::operator unsigned long() const": "Box::operator unsigned long",
            "Box::operator()(int) const &": "Box::operator()",
            "operator new[](unsigned long)": "operator new[]",
            "std::enable_if<(1)<(3), void>::type a::f<1>()": "a::f",
            "decltype (({parm#1}->x)>(0)) f<A>(A)": "f",
            "void (*pick<int>(int))(char)": "pick",
            "int (&row(int)) [9]": "row",
            "bool all<bool (*)(int)>(bool (*)(int))": "all",
            "(anonymous namespace)::name[abi:cxx11](int) [clone .isra.0]": "name",
            "void sort<std::vector<int, std::alloc": "sort",
            "A::get(std::vector<int, std::alloc": "A::get",
            "past end of text": "past end of text",
        }.items():
            self.assertEqual(qualified(name), wanted)

    def test_short_names_differ(self):
        names = ["f(int)", "f(char)", "void g<true>(int)", "void g<false>(int)",
                 "A::operator<(A) const", "A::operator std::string() const"]
        self.assertEqual(list(short_names(names).values()),
                         ["f(int)", "f(char)", "g<true>", "g<false>", "A::operator<",
                          "A::operator std::string"])

    def test_whose_code(self):
        for name in ("int& std::vector<int, std::allocator<int> >::at(int)", "__sin_fma",
                     "main::{lambda()#1}&& std::forward<main::{lambda()#1}>(int)", "_ZNSt3mapIiE"):
            self.assertTrue(is_library(name), name)
        for name in ("std::vector<int> solve(std::string)", "__grid_MOD_step", "__app__::run()"):
            self.assertFalse(is_library(name), name)

    def test_parts_and_lambdas(self):
        for part in ("f._omp_fn.0", "f [clone .part.0] [clone .cold]", "f (a.c:8 @ 14ca)"):
            self.assertEqual(whole_function(part), "f")
        for name in ("f(int)::{lambda(int)#2}::operator()(int) const", "f(int)::$_0::operator()()"):
            self.assertEqual(around_lambda(name), "f(int)")
        self.assertIsNone(around_lambda("void each<f(int)::{lambda()#1}>(int)"))

    def test_every_symbol_of_a_program_full_of_templates(self):
        """The demangler can leave out return types and parameters itself, so it is the judge."""
        symbols = re.findall(r"(?m) [tTW] (_Z\S+)$", output("nm", ROOT / "sudoku-pg"))
        self.assertGreater(len(symbols), 1000)
        whole, bare = (output("c++filt", "--no-verbose", *option, given="\n".join(symbols))
                       .splitlines() for option in ([], ["--no-params"]))
        word = r"([\w$~]+|\{[\w #]+\})"
        for symbol, name, plain in zip(symbols, whole, bare):
            self.assertEqual(qualified(name), qualified(plain), name)
            self.assertRegex(qualified(name), rf"\A({word}::)*({word}|operator.+)\Z", name)
            if re.match(r"_ZN?K?St", symbol):
                self.assertTrue(is_library(name), name)
        self.assertEqual(len(set(short_names(whole).values())), len(set(whole)))
