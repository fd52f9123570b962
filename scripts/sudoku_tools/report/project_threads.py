"""What report.md says of threads: on one search, and on a batch."""
import statistics

from ..render import figures
from ..render.document import Block, Heading, Paragraph, Table, Text, joined, text
from ..run.ladder import LARGEST_BATCH
from ..run.project import Project, Split
from .speedup import SpeedupView
from .view import View


def threads_finding(project: Project) -> Text:
    gains = [split.speedup for split in project.splits]
    efficiency = statistics.median(split.speedup / split.branches for split in project.splits)
    return text("Splitting one search at its first blank gains from {} to {}, depending on where "
                "the answer lies; the median efficiency (speed-up divided by cores) is {}. A batch "
                "needs no such luck, as its puzzles are independent. {}",
                figures.times(min(gains)), figures.times(max(gains)),
                figures.percent(efficiency, 0), SpeedupView(project.threads).finding())


def _row(name: str, split: Split) -> list[Text]:
    return [name, figures.count(split.branches), figures.count(split.serial),
            figures.count(split.winner), figures.times(split.speedup),
            figures.percent(split.speedup / split.branches, 0)]


def _one_search(project: Project) -> list[Block]:
    hard = View(project.hard)
    assert project.hard.unprofiled is not None
    step = project.hard.unprofiled.median / sum(project.hard.placements)
    copies = sorted(project.splits[1:], key=lambda split: split.speedup)
    return [
        Heading("One search", 3),
        Paragraph(text(
            "{} But that bound is out of reach here. The calls cannot run side by side, since each "
            "placement reads the grid that the one before it wrote. And one placement takes {} "
            "with all its checks, which is too little to share among cores.",
            hard.words.candidate(), figures.duration(step, 0.05))),
        Paragraph(text(
            "What can be split is the tree: give each digit that fits the first blank a core of "
            "its own, and stop when one finds the answer. The table counts the placements that "
            "this takes, so it leaves out all costs of threads. Branches after the answer's are "
            "work that one core never does, and those before it are of unequal sizes. In {} of {} "
            "shuffled copies of the hard sample, the answer is in the first branch, and the other "
            "cores gain nothing.{}", str(sum(split.serial == split.winner for split in copies)),
            str(len(copies)),
            " An efficiency above 100% is luck too: the answer comes early in a late branch."
            if any(split.speedup > split.branches for split in project.splits) else "")),
        Table(["Puzzle", "Cores", "Placements, one core", "In the answer's branch", "Speed-up",
               "Efficiency"],
              [_row("the hard sample", project.splits[0]),
               _row("the copy with the least speed-up", copies[0]),
               _row("with the median speed-up", copies[len(copies) // 2]),
               _row("with the most", copies[-1])])]


def threads_section(project: Project) -> list[Block]:
    batch = SpeedupView(project.threads)
    return [Heading("Threads"), *_one_search(project), Heading("A batch", 3),
            Paragraph(joined([
                text("`sudoku --threads` gives each thread whole puzzles, so the threads share "
                     "only the reading and the writing. These times are for {} copies of the hard "
                     "sample.", figures.count(LARGEST_BATCH)),
                batch.serial_share(), *batch.cautions()])), *batch.blocks()]
