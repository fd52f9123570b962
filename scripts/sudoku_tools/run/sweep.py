"""Measures a program once for each value of a parameter."""
from dataclasses import dataclass, field
from pathlib import Path

from ..console import Failure, Interrupted
from ..model import THREADS, Measurement, Point, Profile, Run, Sweep
from .load import LoadMeter, available_cores
from .piped import PipedInput
from .process import Command
from .program import Runner, find_command
from .timing import TIMED_RUNS, Job, take_turns


@dataclass
class Plan:
    parameter: str
    values: list[str]
    program: str | None  # built with -pg
    timed: str | None
    arguments: list[str] = field(default_factory=list)
    stdin: Path | PipedInput | None = None
    sets_openmp: bool = False
    results: list[Path] = field(default_factory=list)

    @property
    def uses_value(self) -> bool:
        return any(f"{{{self.parameter}}}" in str(word)
                   for word in (self.program, self.timed, self.stdin, *self.arguments) if word)

    @property
    def clocked(self) -> str:
        """The program whose times count: the build without -pg, if there is one."""
        return self.timed or self.program or ""

    def filled(self, word: object, value: str) -> str:
        return str(word).replace(f"{{{self.parameter}}}", value)

    def label(self, value: str) -> str:
        return f"{self.parameter}={value}"

    def command(self, name: str, value: str) -> Command:
        stdin = Path(self.filled(self.stdin, value)) if isinstance(self.stdin, Path) else self.stdin
        command = find_command(self.filled(name, value),
                               [self.filled(word, value) for word in self.arguments], stdin,
                               [Path(self.filled(path, value)) for path in self.results])
        command.settings = {"OMP_NUM_THREADS": value} if self.sets_openmp else {}
        return command


def _job(plan: Plan, point: Point, runner: Runner) -> Job:
    """The runs that are sampled come first, and warm the machine up."""
    def once() -> float:
        command = plan.command(plan.clocked, point.value)
        return runner.run_once(command, point.run).whole(command.name)

    def warm_up() -> None:
        if plan.program:
            command = plan.command(plan.program, point.value)
            try:
                run, finished = runner.count_calls(command, point.run.label, is_shown=False,
                                                   is_recorded=not plan.timed)
            except Interrupted:
                raise KeyboardInterrupt from None
            finished.whole(command.name)
            point.run = run
        if plan.timed:
            command = plan.command(plan.timed, point.value)
            runner.warm_up(command, point.run).whole(command.name)

    return Job(Measurement([], point.run.label), once, warm_up)


def measure_sweep(plan: Plan, runner: Runner) -> Sweep:
    """A point that fails is marked, and Ctrl-C keeps what was measured."""
    points = [Point(value, Run(plan.label(value), Profile([]))) for value in plan.values]
    jobs = [_job(plan, point, runner) for point in points]
    is_threads = plan.parameter == THREADS and all(
        value.isdecimal() and point.size for value, point in zip(plan.values, points))
    runner.with_locks, load = is_threads, LoadMeter()
    try:
        take_turns(jobs, runner.runs or TIMED_RUNS, keep_going=True)
    except KeyboardInterrupt:
        runner.was_interrupted = True
    for point, job in zip(points, jobs):
        if job.failure or not job.times.samples:
            point.failure = job.failure or "Ctrl-C came first"
            if not point.run.profile.functions:  # its stacks are of a run that did not end well
                point.run = Run(point.run.label, Profile([]))
        elif plan.timed:
            point.run.unprofiled = job.times
        else:
            point.run.profiled = job.times
    sweep = Sweep(plan.parameter, points, available_cores() if is_threads else None,
                  runner.was_interrupted, load.free_cores())
    if not sweep.runs:
        if runner.was_interrupted:
            raise KeyboardInterrupt
        raise Failure(f"no value of {plan.parameter} could be measured; with {points[0].value}, "
                      f"{points[0].failure}")
    return sweep
