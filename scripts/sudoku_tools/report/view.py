"""The tables and pictures that describe one profile."""
import math
import textwrap

from ..file_names import file_stem
from ..model import Function, Run
from ..names import is_main
from ..render import figures
from ..render.call_graph import call_graph
from ..render.document import (Block, Bullets, Code, Heading, Number, Paragraph, Picture, Table,
                               Text, Verbatim, text)
from .wording import Wording

_MOST_ROWS, _MOST_IDLE_ROWS, _MOST_BOXES, _MOST_LINES = 20, 4, 18, 8
_MOST_RAW_BYTES = 40_000  # a wiki page holds 2 MB
_SAMPLES_FOR_A_CALL = 5  # with fewer, the time for a call would be a guess


class View:
    def __init__(self, run: Run) -> None:
        self.run, self.words = run, Wording(run)
        self.found, self.own = self.words.found, self.words.own
        self.rows = self._table_rows()

    def _table_rows(self) -> list[Function]:
        """Where time ranks the functions, only a few without self time stay."""
        rows, best = self.found.rows, self.found.candidate
        if not self.found.can_rank:
            return rows[:_MOST_ROWS]
        idle = sorted((each for each in rows if not each.self_seconds),
                      key=lambda each: not best or each.name != best.name)
        return ([each for each in rows if each.self_seconds] + idle[:_MOST_IDLE_ROWS])[:_MOST_ROWS]

    def share(self, function: Function) -> float:
        return self.own.share(function.self_seconds)

    def notes(self) -> list[Block]:
        notes = self.words.notes()
        return [Bullets(notes)] if notes else []

    def _per_call(self, function: Function) -> Number:
        samples = function.self_seconds / self.own.sample_seconds
        if not function.all_calls or samples < _SAMPLES_FOR_A_CALL:
            return figures.NONE
        return figures.duration(function.self_seconds / function.all_calls, samples ** -0.5)

    def flat_table(self) -> list[Block]:
        rows = self.rows
        columns: dict[str, list[Text]] = {"Function": [self.words.name(each.name) for each in rows]}
        if self.own.seconds:
            columns["Share of time"] = [self.words.percent(self.share(each)) for each in rows]
            columns["Self"] = [figures.sampled(each.self_seconds) for each in rows]
            if any(each.total_seconds for each in rows):
                columns["With callees"] = [figures.sampled(each.total_seconds) for each in rows]
        columns["Calls"] = [figures.count(each.all_calls or None) for each in rows]
        if any(each.recursive_calls for each in rows):
            columns["Of those, recursive"] = [figures.count(each.recursive_calls) for each in rows]
        if self.run.repeat > 1:
            columns["Calls a repeat"] = [
                figures.count(each.all_calls / self.run.repeat)
                if each.all_calls >= self.run.repeat else figures.NONE for each in rows]
        if any(self._per_call(each) != figures.NONE for each in rows):
            columns["Self, a call"] = list(map(self._per_call, rows))
        blocks: list[Block] = [Table.of_columns(columns.items())]
        if self.found.charged_share >= 0.005:
            blocks.append(Paragraph(text(
                "Self time includes the library code and lambdas that a function calls, {} of the "
                "time in all. gprof's own text lists them apart.",
                self.words.percent(self.found.charged_share))))
        if left_out := [each for each in self.own.functions if each not in rows]:
            share = sum(map(self.share, left_out))
            blocks.append(Paragraph(text(
                "Minor functions left out: {}{}.", figures.count(len(left_out)),
                text(", with {} of the time", self.words.percent(share)) if share else "")))
        return blocks

    def _boxes(self) -> list[Function]:
        """The hottest of the program's own functions, then the callers that lead to them."""
        own = [each for each in self.found.rows if each.name not in self.found.library]
        if len(own) > _MOST_BOXES:  # a large graph does without those that only pass work on
            own = [each for each in own if each.self_seconds or is_main(each.name)
                   or self.own.share(each.total_seconds or 0) < 0.9]
        by_total = sorted(own, key=lambda each: (-(each.total_seconds or 0), -each.all_calls))
        chosen = {each.name: each for each in own[:_MOST_BOXES // 2] + by_total}
        return list(chosen.values())[:_MOST_BOXES]

    def graph(self) -> list[Block]:
        if not self.run.call_graph_text and not self.own.arcs:
            return [Paragraph("gprof counted no call, so there is no call graph."
                              if self.run.commands
                              else text("The text holds no call graph; `gprof -q` prints one."))]
        if not (boxes := self._boxes()):
            return [Paragraph("The call graph holds only library code.")]
        drawing = call_graph(self.own, boxes, self.words.names, self.words.decimals)
        caption = (f"Call graph of {self.run.label}. Darker boxes have more "
                   f"{'self time' if self.own.seconds else 'calls'}; arrows count calls."
                   + (" Dashed arrows stand for inlined calls, or pass through code that is left "
                      "out."
                      if "[style=dashed]" in drawing.source else ""))
        return [Picture(f"call-graph-{file_stem(self.run)}", caption, drawing)]

    def raw_text(self) -> list[Block]:
        raw = self.run.call_graph_text or self.run.flat_text
        raw = raw.partition("Index by function name")[0].replace("\f", "").expandtabs()
        raw = "\n".join(line.rstrip() for line in raw.split("\n")).strip("\n")
        if len(raw) > _MOST_RAW_BYTES:
            raw = raw[:_MOST_RAW_BYTES].rpartition("\n")[0] + "\n(the rest is left out)"
        return [Verbatim(raw, "gprof's own text")] if raw else []

    def profile_blocks(self) -> list[Block]:
        return [*self.notes(), Heading("Flat profile", 3), *self.flat_table(),
                Heading("Call graph", 3), *self.graph(), *self.raw_text()]

    def parallelising(self) -> list[Block]:
        best, source = self.found.candidate, self.run.source
        if best is None or not self.words.candidate():
            return []
        blocks: list[Block] = [Paragraph(self.words.how_to_split(best))]
        if source:
            is_cut = source.last_line - source.first_line >= len(source.lines)
            code = textwrap.dedent("\n".join(source.lines)) + ("\n..." if is_cut else "")
            blocks += [Paragraph(text("It starts at line {} of {}:", str(source.first_line),
                                      Code(source.file))), Verbatim(code)]
        if not best.bounds:
            return [*blocks, Paragraph("Amdahl's law gives no bound here, as gprof cannot trace "
                                       "enough of the run to the program's own functions.")]
        return [*blocks, Paragraph(text(
            "With a share p of {} on n cores, Amdahl's bound is 1 ÷ (1 − p + p ÷ n). It assumes "
            "that this work can be split evenly and at no cost, which a profile cannot tell.{}",
            self.words.percent(best.share_of_work),
            " It holds only for the part that gprof saw." if self.words.saw_little else "")),
            Table(["Cores", "Speed-up of the sampled code, at most"],
                  [[Number("unlimited", 1e9) if cores == math.inf else figures.count(cores),
                    self.words.bound(bound, best.share_of_work)]
                   for cores, bound in best.bounds.items()])]

    def hot_lines(self) -> list[Block]:
        hot = self.found.hot_spot
        in_hot = [line for line in self.run.lines if hot and line.function == hot.name][:3]
        shown = [line for rank, line in enumerate(self.run.lines)
                 if (rank < _MOST_LINES or line in in_hot)
                 and line.seconds > 1.5 * self.own.sample_seconds]
        if not shown:
            return []
        return [Paragraph("These are the source lines with the most samples, without what they "
                          "call. An optimising compiler mixes neighbouring lines, so read a loop "
                          "as a whole."),
                Table(["Line", "Function", "Share of time", "Source"],
                      [[f"{line.file}:{line.line}", self.words.name(line.function),
                        self.words.percent(self.own.share(line.seconds)), Code(line.text[:100])]
                       for line in shown])]
