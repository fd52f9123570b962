"""Sweeps and comparisons from the command line, and the manual's walk through them."""
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time

from support import ROOT, InProcess


class Studies(InProcess):
    def points(self, *fields):
        points = self.saved()["sweep"]["points"]
        return [tuple(point[field] for field in fields) for point in points]

    def texts(self, *seconds):
        for number, time_taken in enumerate(seconds):
            (self.folder / f"{number}.txt").write_text(
                f"100.0 {time_taken:.2f} {time_taken:.2f} {time_taken * 10} 0.1 0.1 scan()")
        return [word for number in range(len(seconds)) for word in ("--from", f"{number}.txt")]

    def interrupt(self, is_ready, *words):
        """As a terminal does, to the whole process group."""
        with subprocess.Popen(
                [sys.executable, ROOT / "scripts/profile", "--out", self.out, *words],
                cwd=self.folder, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE, start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as tool:
            while tool.poll() is None and not is_ready():
                time.sleep(0.01)
            os.killpg(tool.pid, signal.SIGINT)
            said = tool.communicate()[1]
        self.assertEqual(tool.returncode, 0, said)

    def test_the_manuals_walk(self):
        walk = (ROOT / "docs/profiling.md").read_text()
        blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", walk)
        (self.folder / "pairs.cpp").write_text(dict(blocks)["cpp"])
        (self.folder / "team.wiki").write_text(dict(blocks)["wiki"])
        (self.folder / "scripts").symlink_to(ROOT / "scripts")
        commands = [line for kind, text in blocks if kind == "sh" for line in text.splitlines()
                    if "--publish" not in line]  # test_publish.py has a wiki for that
        quick = re.sub(r"\b\d000\b", lambda size: str(int(size[0]) // 2), "\n".join(commands))
        done = subprocess.run(["bash", "-ec", quick], cwd=self.folder, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(len({subprocess.check_output([self.folder / name, "50"])
                              for name in ("pairs", "pairs-omp", "half", "both")}), 1)
        page = (self.folder / "page/report.wiki").read_text()
        self.assertIn("calls to <code>gcd</code>, which gprof counts exactly, grows as n²", page)
        self.assertIn("parallelising is <code>countPairs</code>", page)
        self.assertEqual(page.count("The answers agree"), 2, page)
        self.assertEqual(re.findall(r"(?m)^=+", page), ["==", "==="] * 3)
        self.assertEqual(set(re.findall(r"\[\[File:([^|]+)", page)),
                         {path.name for path in (self.folder / "page/upload").iterdir()})
        self.assertNotIn("picture is not drawn", page)
        self.assertIn('src="data:image/png', (self.folder / "threads/report.html").read_text())

    def test_each_value_reaches_the_arguments_and_the_input(self):
        for value in ("1e3", "0", "a `b`"):
            (self.folder / f"in-{value}").write_text(value)
        self.profile("--timed", "sh", "--runs", "1", "--sweep", "n=1e3, 0,a `b`", "--stdin",
                     "in-{n}", "--", "-c", 'echo "$0=$(cat)" >> log', "{n}{m}")
        self.assertEqual((self.folder / "log").read_text().splitlines()[::2],
                         ["1e3{m}=1e3", "0{m}=0", "a `b`{m}=a `b`"])
        self.assertEqual(self.points("value"), [(1000,), (0,), ("a `b`",)])

    def test_threads_are_set(self):
        self.profile("--timed", "sh", "--runs", "1", "--threads", "999,1", "--", "-c",
                     "echo $OMP_NUM_THREADS {threads} >> log")
        self.assertEqual((self.folder / "log").read_text(), "999 999\n" * 2 + "1 1\n" * 2)
        self.assertEqual(self.points("value", "speedup")[1], (1, 1))
        self.assertIn("more threads than cores", self.page())
        self.assertIn("OMP_NUM_THREADS=999 sh", self.page())

    def test_a_point_that_fails_is_marked(self):
        self.profile("--timed", "sh", "--timeout", "1", "--sweep", "n=true,false,sleep 60", "--",
                     "-c", "{n}")
        self.assertEqual([(seconds is None, failure) for seconds, failure
                          in self.points("seconds", "failure")],
                         [(False, None), (True, "sh ended with exit code 1"),
                          (True, "sh reached the time limit that --timeout sets")])
        self.assertIn("no time for n = false", self.page())
        self.profile("--from", "out/profile.json", "--out", "again")
        self.assertEqual(json.loads((self.folder / "again/profile.json").read_text())["sweep"],
                         self.saved()["sweep"])
        done = self.profile("--timed", "false", "--sweep", "n=1,2", "--", "{n}", code=1)
        self.assertIn("no value of n could be measured", done.stderr)

    def test_ctrl_c_keeps_the_points_before_it(self):
        program = self.build('#include <cstdio>\n#include <unistd.h>\nvoid f() {}\n'
                             'int main(int, char** w) { f(); fopen(w[1], "w"); '
                             "if (*w[1] == '2') pause(); }", "-pg")
        self.interrupt((self.folder / "2").exists, "--program", program, "--sweep", "n=1,2,3", "--",
                       "{n}")
        self.assertEqual([seconds is None for seconds, in self.points("seconds")],
                         [False, True, True])
        self.assertFalse((self.folder / "3").exists())

    def test_a_program_that_writes_its_profile_and_dies_of_ctrl_c(self):
        program = self.build('#include <csignal>\n#include <sys/gmon.h>\nvoid f() {}\n'
                             'int main() { f(); _mcleanup(); signal(SIGINT, SIG_DFL); '
                             'raise(SIGINT); }', "-pg")
        self.script("profile", "--program", program)
        self.assertEqual((self.saved_run()["stopped"], self.calls()["f"]), (True, 1))

    def test_a_sweep_of_saved_texts(self):
        self.profile(*self.texts(1, 8, 64), "--sweep", "n=10,20,40")
        self.assertEqual(self.saved()["sweep"]["time_exponent"], 3)
        self.assertEqual(self.saved()["sweep"]["growth"], ["n^3"])
        self.assertIn("grows as n³", self.page())
        self.profile(*self.texts(1, 8), "--sweep", "n=10,20,40", code=2)
        self.profile(*self.texts(1, 1), "--sweep", "threads=1,2")
        self.assertIn("cannot show what threads gain", self.page())

    def test_without_gnuplot_the_page_is_written(self):
        (self.folder / "gnuplot").symlink_to(shutil.which("false"))
        done = self.profile(*self.texts(1, 8, 64), "--sweep", "n=1,2,4",
                            env={**os.environ, "PATH": str(self.folder)})
        self.assertIn("install gnuplot-nox", done.stderr)
        self.assertIn("not drawn, as gnuplot failed (exit code 1)", self.page())
        self.assertTrue((self.out / "growth-time.gp").exists())

    def test_sweeps_that_make_no_sense_are_refused(self):
        for words, cause in ((["--sweep", "n=1,2"], "{n} is in no argument"),
                             (["--sweep", "m=1000,1e3"], "twice"), (["--sweep", "m=1,,2"], "empty"),
                             (["--sweep", "m=1,000,2,500"], "not 1,000"),
                             (["--sweep", "1"], "NAME="),
                             (["--threads", "0,1"], "above 0"), (["--threads", "a"], "above 0"),
                             (["--threads", "1", "--sweep", "m=1"], "one --sweep")):
            done = self.profile("--timed", "true", *words, "--", "{m}", code=2)
            self.assertIn(cause, done.stderr)

    def test_versions_are_stored_as_pairs_and_open_again(self):
        for name, seconds in (("a", 8), ("b", 4), ("c", 1)):
            self.profile(*self.texts(seconds), "--out", name)
        self.profile("--compare", *(f"{name}/profile.json" for name in "abc"))
        self.assertEqual([run["sampled_seconds"] for run in self.saved()["runs"]], [8, 4, 4, 1])
        self.profile("--compare", "out/profile.json", "--out", "again")
        self.assertEqual(json.loads((self.folder / "again/profile.json").read_text()), self.saved())
