"""The page that sets three or more versions of a program in a ladder."""
from ..analyse.comparison import Change, Clock, Ladder
from ..names import short_names
from ..render import charts, figures
from ..render.document import (Block, Code, Heading, Number, Paragraph, Picture, Strong, Table,
                               Text, joined, text)
from .changes import (CLOCKS, MOST_ROWS, cautions, estimated, findings_section, run_notes,
                      unequal_work, verdict, whole_time)


def _finding(ladder: Ladder, names: list[str]) -> Text:
    runs, times = ladder.runs, ladder.times
    sentences: list[Text] = [text(
        "{} went from {} in {} to {} in {}: {}.", text(CLOCKS[ladder.clock]),
        whole_time(times[0], ladder.clock), Code(names[0]), whole_time(times[-1], ladder.clock),
        Code(names[-1]), verdict(runs, ladder.clock, Change(times[0], times[-1])))]
    steps = {} if unequal_work(runs) else {
        name: change for name, change in zip(names[1:], map(Change, times, times[1:]))
        if change.speedup and not change.is_noise}
    if gains := [name for name, change in steps.items() if (change.speedup or 1) > 1]:
        best = max(gains, key=lambda name: steps[name].speedup or 1)
        sentences.append(text("The largest step is to {}: {}.", Code(best),
                              verdict(runs, ladder.clock, steps[best])))
    sentences += [text("{} is a step back: {}.", Code(name), verdict(runs, ladder.clock, change))
                  for name, change in steps.items() if name not in gains]
    if ladder.clock is Clock.SAMPLES:
        sentences.append("The runs were not all timed, so a gain from threads would not show.")
    return joined(sentences + cautions(names, runs))


def _speedup(ladder: Ladder, before: int, after: int) -> Number:
    change = Change(ladder.times[before], ladder.times[after])
    if before == after or unequal_work([ladder.runs[before], ladder.runs[after]]):
        return figures.NONE
    if change.is_noise:
        return Number("within the noise", 1)
    return figures.ratio(change.speedup, change.error) if change.speedup else figures.NONE


def _details(ladder: Ladder, names: list[str], number: int, level: int) -> list[Block]:
    blocks: list[Block] = [
        Heading("The ladder", level),
        Table(["Version", "Time", "Speed-up over the first", "Over the one before"],
              [[Code(name), whole_time(ladder.times[index], ladder.clock),
                _speedup(ladder, 0, index), _speedup(ladder, max(0, index - 1), index)]
               for index, name in enumerate(names)])]
    if any(time.seconds for time in ladder.times):
        blocks.append(Picture(f"ladder-{number}", "The time of each version.", charts.time_bars(
            "Time", [(name, "", time.seconds) for name, time in zip(names, ladder.times)])))
    blocks += run_notes(names, ladder.runs)
    if not ladder.functions:
        return blocks
    short, rows = short_names(ladder.functions), list(ladder.functions.items())[:MOST_ROWS]
    return [*blocks, Heading("Function by function", level),
            Paragraph("Self time, with the functions that changed most first:"),
            Table(["Function", *names],
                  [[Code(short[name]), *(estimated(cost.time) if cost else figures.NONE
                                         for cost in costs)] for name, costs in rows]),
            Paragraph("Calls:"),
            Table(["Function", *names],
                  [[Code(short[name]), *(figures.count(cost.calls if cost else None)
                                         for cost in costs)]
                   for name, costs in rows if any(cost and cost.calls for cost in costs)])]


def versions_page(ladders: list[Ladder], names: list[str], cpus: list[str | None]) -> list[Block]:
    """There is a ladder for each puzzle or point that the versions were all measured on."""
    if not ladders[1:]:
        return [*findings_section([_finding(ladders[0], names)], cpus),
                *_details(ladders[0], names, 1, 2)]
    blocks = findings_section([text("{} {}", Strong(f"{each.runs[0].label}:"),
                                    _finding(each, names)) for each in ladders], cpus)
    for number, ladder in enumerate(ladders, 1):
        blocks += [Heading(ladder.runs[0].label), *_details(ladder, names, number, 3)]
    return blocks
