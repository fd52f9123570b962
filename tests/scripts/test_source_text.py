"""Loops and functions in a program's text. `@` marks the line in question."""
import unittest

from sudoku_tools.run.source_text import SourceText


def at_mark(text):
    return SourceText(text.replace("@", "").split("\n"), text[:text.index("@")].count("\n") + 1)


class Reading(unittest.TestCase):
    def test_the_loops_around_a_call_and_whether_each_does_more_than_repeat_it(self):
        for text, wanted in (
                ("for (int i = 0; i < n; ++i)\n  for (auto& p : all) {\n@f(i); }",
                 [(1, 1), (2, 0)]),
                ("for (int y = 0; y < h; y++) {\n int row = y;\n@f(row);\n}", [(1, 1)]),
                ('for (t = 0; t < 9; t++) {\n printf("%d", t);\n@f(b);\n save(t);\n}', [(1, 0)]),
                ("for (int i = 0; i < n; ++i) x[i] = g(); @f(x);", []),
                ("@f(); for (;;) g();", []), ("do {\n@f();\n} while (more);", [(1, 0)]),
                ("do { g(); } while (more);\n@f();", []), ("@while (f()) { g(); }", [(1, 0)]),
                ("for (;;) if (a) g();\n else\n@f();", [(1, 0)]),
                ('// for (;;) {\ng("for (;;) {", \'{\'); /* while (1)\n*/ @f();', []),
                ("std::for_each(a, b, [](int x) {\n@f(x);\n});", [(1, 1)]),
                ("#if A\nfor (i = 0;;) {\n#else\nfor (j = 0;;) {\n#endif\n g(); }\n@f();", []),
                ("for (a = 0;;)\n#if A\n g();\n#else\n@f(a);\n#endif", [(1, 1)]),
                ("for (p = 0; p < n; ++p)\n@sum += f(9);", [(1, 1)]),
                ("for (p = 0; p < n; ++p) {\n@double x = f();\n sum += x * x;\n}", [(1, 1)]),
                ("while (in >> word)\n@f(word);", [(1, 1)]),
                ("while (i < n) {\n@f(i);\n ++i;\n}", [(1, 1)]),
                ("while (world->time() < end)\n@f(*world);", [(1, 0)]),
                ("while (error > 0.1)\n@error = f(grid);", [(1, 0)]),
                ("}}) for (\n@f(", [(1, 0)])):
            self.assertEqual([(loop.line, not loop.repeats)
                              for loop in at_mark(text).loops("f")],
                             wanted, text)

    def test_a_functions_lines(self):
        for text, wanted in (("int f(int);\nint\nf(int n)\n{\n if (f(n)) {\n@g(); }\n}\n",
                              range(3, 8)),
                             ("void f() {}\nvoid A::f() const {\n@g();\n}", range(2, 5)),
                             ("void f() {}\nvoid g() {\n@f();\n}", None)):
            self.assertEqual(dict(at_mark(text).functions()).get("f"), wanted, text)
