"""Measures a program once for each value of a parameter."""
import os
from dataclasses import dataclass, field
from pathlib import Path

from ..console import Failure, Interrupted, say
from ..model import THREADS, Measurement, Point, Profile, Run, Sweep
from .load import LoadMeter
from .piped import PipedInput
from .process import Command
from .program import Runner, describe_timed, find_command
from .timing import TIMED_RUNS, Job, take_turns

_OPENMP = (b"GOMP_", b"__kmpc_", b"OMP_NUM_THREADS")


@dataclass
class Plan:
    parameter: str
    values: list[str]
    program: str | None  # built with -pg
    timed: str | None
    arguments: list[str] = field(default_factory=list)
    stdin: Path | PipedInput | None = None
    sets_openmp: bool = False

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
                               [self.filled(word, value) for word in self.arguments], stdin)
        command.settings = {"OMP_NUM_THREADS": value} if self.sets_openmp else {}
        return command


def _openmp_notes(plan: Plan) -> list[str]:
    """A warning if only OMP_NUM_THREADS gives the number of threads, and nothing reads it."""
    if plan.uses_value:
        return []
    command = plan.command(plan.clocked, plan.values[0])
    code = command.program.read_bytes()
    if any(sign in code for sign in _OPENMP):
        return []
    return [f"{command.name} does not seem to use OpenMP, so it may ignore the number of threads. "
            "Build it with -fopenmp, or put {threads} among its arguments."]


def _job(plan: Plan, point: Point, runner: Runner) -> Job:
    """The profiled run comes first. It is also the warm-up, unless another build is timed."""
    def once() -> float:
        command = plan.command(plan.clocked, point.value)
        return runner.run_once(command).whole(command.name)

    def warm_up() -> None:
        if plan.program:
            command = plan.command(plan.program, point.value)
            try:
                run, finished = runner.sample(command, point.run.label, Path(os.devnull))
            except Interrupted:
                raise KeyboardInterrupt from None
            finished.whole(command.name)
            point.run = run
        if plan.timed:
            command = plan.command(plan.timed, point.value)
            describe_timed(command, point.run)
            once()

    return Job(Measurement([], point.run.label), once, warm_up)


def measure_sweep(plan: Plan, runner: Runner) -> Sweep:
    """A point that fails is marked, and Ctrl-C keeps what was measured."""
    points = [Point(value, Run(plan.label(value), Profile([]))) for value in plan.values]
    jobs = [_job(plan, point, runner) for point in points]
    notes, load = _openmp_notes(plan), LoadMeter()
    for note in notes:
        say(note)
    try:
        take_turns(jobs, runner.runs or TIMED_RUNS, keep_going=True)
    except KeyboardInterrupt:
        runner.was_interrupted = True
    for point, job in zip(points, jobs):
        if job.failure or not job.times.samples:
            point.failure = job.failure or "Ctrl-C came first"
        elif plan.timed:
            point.run.unprofiled = job.times
        else:
            point.run.profiled = job.times
    is_threads = plan.parameter == THREADS and all(
        value.isdecimal() and point.size for value, point in zip(plan.values, points))
    sweep = Sweep(plan.parameter, points, len(os.sched_getaffinity(0)) if is_threads else None,
                  runner.was_interrupted, load.free_cores(), notes)
    if not sweep.runs:
        if runner.was_interrupted:
            raise KeyboardInterrupt
        raise Failure(f"no value of {plan.parameter} could be measured; with {points[0].value}, "
                      f"{points[0].failure}")
    return sweep
