"""What the pages on two versions and on a ladder of them share."""
from ..analyse.comparison import Change, Clock, Estimate
from ..analyse.coverage import Cause, coverage
from ..model import Run
from ..render import figures
from ..render.document import (Block, Bullets, Code, Heading, Number, Paragraph, Text, Verbatim,
                               joined, text)

MOST_ROWS = 30
CLOCKS = {Clock.UNPROFILED: "By the clock, without `-pg`, the run",
          Clock.PROFILED: "By the clock, with `-pg`, the run",
          Clock.MIXED: "By the clock, with `-pg` in only some versions, the run",
          Clock.SAMPLES: "The processor time that gprof sampled"}


def estimated(estimate: Estimate) -> Number:
    return figures.duration(estimate.seconds, estimate.error / (estimate.seconds or 1))


def whole_time(estimate: Estimate, clock: Clock) -> Number:
    return estimated(estimate) if clock is Clock.SAMPLES else figures.duration(estimate.seconds)


def unequal_work(runs: list[Run]) -> str:
    """Why the runs' times give no speed-up; or nothing, if they do."""
    if any(run.stopped for run in runs):
        return "a run was stopped early, so they did not do the same work"
    if len({run.exit_code for run in runs}) > 1:
        codes = ", ".join(str(run.exit_code) for run in runs)
        return f"the exit codes differ ({codes}), so the runs may not have done the same work"
    return ""


def cautions(versions: list[str], runs: list[Run]) -> list[Text]:
    """Sentences on what else, beside the change to the program, may have moved its figures."""
    sentences: list[Text] = []
    given = list(dict.fromkeys(run.given for run in runs if run.given is not None))
    if given[1:]:
        sentences.append(text("The runs had different arguments or input ({}), so this holds only "
                              "if they did the same work.",
                              joined([Code(each) if each else "none" for each in given], "; ")))
    seen = [(version, each) for version, run in zip(versions, runs) if (each := coverage(run))]
    if busy := [version for version, each in seen if Cause.BUSY in each.unseen]:
        sentences.append(f"The machine was busy ({', '.join(busy)}), so times by the clock may be "
                         "too long; measure again when it is quiet.")
    if parallel := [version for version, each in seen if each.is_parallel]:
        sentences.append(f"Several cores were at work ({', '.join(parallel)}), and gprof loses "
                         "calls that threads make at the same moment, so counts may be too low.")
    return sentences


def verdict(runs: list[Run], clock: Clock, change: Change) -> str:
    if cause := unequal_work(runs):
        return cause
    if change.is_noise:
        return ("the difference is within the noise of sampling" if clock is Clock.SAMPLES
                else "the difference is within the noise of timing")
    if change.speedup is None:
        return "one run was too short to sample"
    if change.speedup > 1:
        return f"{figures.ratio(change.speedup, change.error).text} as fast"
    return f"{figures.ratio(1 / change.speedup, change.error).text} as slow"


def run_notes(versions: list[str], runs: list[Run]) -> list[Block]:
    notes: dict[str, list[str]] = {}
    for version, run in zip(versions, runs):
        for note in run.notes:
            notes.setdefault(note, []).append(version)
    blocks: list[Block] = [Bullets([f"{', '.join(where)}: {note}" for note, where in notes.items()])
                           ] if notes else []
    if any(run.repeat > 1 for run in runs):
        blocks.append(Paragraph("Times and calls are for one solve: totals divided by repeats."))
    if commands := [command for run in runs for command in run.commands]:
        blocks.append(Verbatim("\n".join(commands), "The commands"))
    return blocks


def findings_section(points: list[Text], cpus: list[str | None]) -> list[Block]:
    """A team's members often measure on their own machines."""
    known = list(dict.fromkeys(filter(None, cpus)))
    caution = (f"The versions were measured on different processors ({'; '.join(known)}), so only "
               "their calls can be compared. For times, measure them all on one machine.")
    return [Heading("Findings"), Bullets([caution, *points] if known[1:] else points)]
