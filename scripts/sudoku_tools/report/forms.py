"""For each form of the command, gathers the measurements and makes the page of them."""
import argparse
import dataclasses
import itertools
import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

from .. import store
from ..analyse.comparison import compare, match_runs
from ..console import Failure, Interrupted, WrongUsage, say
from ..file_names import make_labels_distinct
from ..masking import masked
from ..model import Point, Run, Sweep
from ..parse import decode, is_folded, parse_folded, parse_runs
from ..render.document import Block
from ..run import program, tools
from ..run.engines import Engines
from ..run.project import measure_project
from ..run.sweep import Plan, measure_sweep
from ..run.timing import TIMED_RUNS
from .compare import Versions, comparison_page
from .growth import growth_page
from .notes import write_notes
from .project import project_page
from .sections import runs_page
from .speedup import SpeedupView, speedup_page


@dataclass
class Report:
    title: str  # unless the user gives one
    blocks: list[Block]
    data: dict[str, object]  # for profile.json
    runs: list[Run] = field(default_factory=list)  # those whose notes and raw text are kept
    was_interrupted: bool = False


def _tell(runs: list[Run]) -> None:
    """What is true of several runs is said once."""
    told = {words: run.label for run in reversed(runs) for words in reversed(write_notes(run))}
    for words, label in reversed(told.items()):
        say(f"{label}: {words}")


def _of_runs(runs: list[Run], cpu: str | None, subject: str = "",
             was_interrupted: bool = False) -> Report:
    subject = subject or (runs[0].label if len(runs) == 1 else f"{len(runs)} runs")
    make_labels_distinct(runs)
    _tell(runs)
    return Report(f"Profile of {subject}", runs_page(runs, cpu),
                  store.describe("runs", runs, cpu=cpu), runs, was_interrupted)


def _of_sweep(sweep: Sweep, cpu: str | None, ignored: list[str], subject: str = "") -> Report:
    make_labels_distinct(sweep.runs)
    _tell(sweep.runs)
    subject = subject and f" of {subject}"
    if sweep.cores:
        view = SpeedupView(sweep, ignored)
        title, page = f"Speed-up{subject}", speedup_page(view, cpu)
        more = {"answers_agree": view.verdict.agree}
    else:
        title, page, more = f"Growth{subject} with {sweep.parameter}", growth_page(sweep, cpu), {}
    record = store.sweep_record(sweep, False in more.values())
    return Report(title, page, store.describe("runs", sweep.runs, cpu=cpu, sweep=record, **more),
                  sweep.runs, sweep.stopped)


def puzzle_label(puzzle: str, number: int) -> str:
    return Path(puzzle).name if os.path.isfile(puzzle) else f"puzzle {number}"


def _of_puzzles(options: argparse.Namespace, scratch: Path) -> Report:
    engines = Engines(scratch, options.timeout, options.runs or TIMED_RUNS)
    engine, runs, interrupted = options.engine or "brute", list[Run](), False
    for number, puzzle in enumerate(options.puzzles, 1):
        if puzzle == "-" or (os.path.exists(puzzle) and not os.path.isfile(puzzle)):
            raise Failure(f"{puzzle} is not a file; a puzzle is read several times, so save it to "
                          "one first")
        label = puzzle_label(puzzle, number)
        say(f"[{number}/{len(options.puzzles)}] profiling {engine} on {label}")
        try:
            run, interrupted = engines.study(engine, puzzle, label, options.repeat)
            runs.append(run)
        except (KeyboardInterrupt, Interrupted):
            if not runs:
                raise
            interrupted = True
        if interrupted:
            break
    return _of_runs(runs, tools.cpu_name(), f"the {engine} engine", interrupted)


def _of_program(options: argparse.Namespace, scratch: Path) -> Report:
    stdin = options.stdin or program.standard_input(scratch)
    runner = program.Runner(scratch, options.timeout, options.runs, options.ignore)
    if options.plan:
        sweep = measure_sweep(dataclasses.replace(options.plan, stdin=stdin), runner)
        return _of_sweep(sweep, tools.cpu_name(), options.ignore,
                         Path(options.timed or options.program).name)
    profiled, timed = (program.find_command(name, options.arguments, stdin, options.result)
                       if name else None for name in (options.program, options.timed))
    if profiled is None:
        assert timed is not None
        run = runner.times_only(timed)
    elif options.gmon:  # a saved profile may come from any machine
        return _of_runs([program.saved_run(profiled, options.gmon)], None)
    else:
        run = runner.profile(profiled, timed)
    return _of_runs([run], tools.cpu_name(), was_interrupted=runner.was_interrupted)


def _read(name: str) -> list[store.Version]:
    """gprof's text, folded stacks or a profile.json."""
    data, source = ((sys.stdin.buffer.read(), "standard input") if name == "-"
                    else (Path(name).read_bytes(), name))
    if store.is_json(data):
        return store.load_versions(data, Path(source))
    text, label = masked(decode(data, source)), Path(source).stem
    runs = ([parse_folded(text, source, label)] if is_folded(text, source)
            else parse_runs(text, source, label))
    return [store.Version(label, [dataclasses.replace(run, read_from=name) for run in runs], None)]


def _of_texts(names: list[str], plan: Plan | None, ignored: list[str]) -> Report:
    files = list(map(_read, names))
    if not files[1:] and not plan and (sweep := files[0][0].sweep):
        return _of_sweep(sweep, files[0][0].cpu, ignored)
    runs = [dataclasses.replace(run, label=f"{run.label} ({version.name})") if versions[1:] else run
            for versions in files for version in versions for run in version.runs]
    if plan is None:
        return _of_runs(runs, None if files[1:] or files[0][1:] else files[0][0].cpu)
    if any(run.stacks and not run.stacks.sample_seconds for run in runs):
        raise WrongUsage("folded stacks do not say how long a run took, so they cannot show growth")
    if len(runs) != len(plan.values):
        raise WrongUsage(f"--sweep needs one value for each profile, in order: --from gives "
                         f"{len(runs)}, and there are {len(plan.values)} values")
    for run, value in zip(runs, plan.values):
        run.label = plan.label(value)
    return _of_sweep(Sweep(plan.parameter, list(map(Point, plan.values, runs))), None, ignored)


def _of_versions(paths: list[Path], ignored: list[str]) -> Report:
    versions = [version for path in paths
                for version in store.load_versions(path.read_bytes(), path)]
    if len(versions) < 2:
        raise WrongUsage("--compare needs the profile.json of two or more versions")
    names = [version.name for version in versions]
    if len(set(names)) < len(names):
        names = [f"{number}: {name}" for number, name in enumerate(names, 1)]
    matched = match_runs([version.runs for version in versions])
    if lost := max(len(version.runs) for version in versions) - len(matched):
        say(f"runs that are left out, as not every version has one of that name: {lost}")
    cpus = [version.cpu for version in versions]
    paired = [run for runs in matched for pair in itertools.pairwise(runs) for run in pair]
    works = [Versions(compare(runs), names, ignored) for runs in matched]
    verdicts = {each.verdict.agree for each in works}
    data = store.describe("comparison", paired, versions=names, cpus=cpus,
                          answers_agree=next(each for each in (False, None, True)
                                             if each in verdicts))
    return Report(f"{len(names)} versions" if names[2:] else "Before and after",
                  comparison_page(works, cpus), data)


def _of_project(scratch: Path, timeout: float | None) -> Report:
    project, cpu = measure_project(scratch, timeout), tools.cpu_name()
    _tell(project.runs)
    data = store.describe("project", project.runs, cpu=cpu,
                          ladder=list(map(store.rung_record, project.ladder)),
                          growth=store.sweep_record(project.growth),
                          threads=store.sweep_record(project.threads),
                          search=store.sweep_record(project.search),
                          copies=list(map(dataclasses.asdict, project.copies)))
    return Report("Where a Sudoku solver spends its time", project_page(project, cpu), data,
                  [project.easy, project.hard])


def make_report(options: argparse.Namespace, scratch: Path) -> Report:
    if options.compare:
        return _of_versions(options.compare, options.ignore)
    if options.project_report:
        return _of_project(scratch, options.timeout)
    if options.texts:
        return _of_texts(options.texts, options.plan, options.ignore)
    return (_of_puzzles if options.puzzles else _of_program)(options, scratch)
