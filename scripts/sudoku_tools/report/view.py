"""The parts of a page that describe one profile."""
from ..model import Function, Run, amdahl_bound
from ..names import is_library, short_names
from ..render import figures
from ..render.call_graph import call_graph
from ..render.document import (Block, Bullets, Code, Heading, Paragraph, Picture, Strong, Table,
                               Text, Verbatim, text)
from .publish import file_stem

_MOST_ROWS, _MOST_BOXES = 20, 18
_MOST_RAW_BYTES = 40_000  # a wiki page holds 2 MB
_FEW_SAMPLES = 50


def share_in_words(share: float) -> str:
    if share > 0.5:
        return "most of the time"
    return "more time than any other function"


class View:
    def __init__(self, run: Run) -> None:
        self.run, self.profile = run, run.profile
        self.hot = self.profile.hot_spot()
        kept = [function for function in self.profile.functions if self._matters(function)]
        self.rows = (kept or self.profile.functions)[:_MOST_ROWS]
        # The hottest functions, then the callers that lead to them.
        connected = [function for function in kept if function.total_seconds is not None]
        if len(connected) > _MOST_BOXES and self.profile.samples >= _FEW_SAMPLES:
            connected = [function for function in connected if self._shapes_graph(function)]
        by_total = sorted(connected, key=lambda each: (-(each.total_seconds or 0), -each.all_calls))
        chosen = {each.name: each for each in connected[:_MOST_BOXES // 2] + by_total}
        self._boxes = list(chosen.values())[:_MOST_BOXES]
        self.names = short_names(function.name for function in self.rows + self._boxes)

    def _matters(self, function: Function) -> bool:
        if is_library(function.name):
            return self.profile.share(function.self_seconds) >= 0.01
        # What runs less often than the repeated solve is start-up.
        return bool(self.run.repeat == 1 or function.total_seconds or function.self_seconds
                    or function.all_calls >= self.run.repeat)

    def _shapes_graph(self, function: Function) -> bool:
        """A large graph does without idle functions, and those that only pass all the work on."""
        return bool(function.self_seconds or function.name == "main"
                    or 0 < self.profile.share(function.total_seconds or 0) < 0.9)

    def name(self, full_name: str) -> Code:
        return Code(self.names.get(full_name) or short_names([full_name])[full_name])

    def share(self, function: Function) -> float:
        return self.profile.share(function.self_seconds)

    def finding(self) -> Text:
        if self.hot is None:
            busiest = max(self.rows, key=lambda function: function.all_calls)
            return text("gprof sampled no time: it looks every {} s, and the program's own code "
                        "ran for less. The counts are still exact, and {} is called most: {} "
                        "times. For times, give the program more work.",
                        f"{self.profile.sample_seconds:g}", self.name(busiest.name),
                        figures.count(busiest.all_calls))
        tied = sum(each.self_seconds == self.hot.self_seconds for each in self.rows) > 1
        return text("{} {}: {} of the {} that gprof sampled{}.", self.name(self.hot.name),
                    "shares first place" if tied
                    else "is the hottest function with a call count" if self.hot is not self.rows[0]
                    else f"takes {share_in_words(self.share(self.hot))}",
                    figures.percent(self.share(self.hot)), figures.sampled(self.profile.seconds),
                    text(", in {} calls", figures.count(self.hot.all_calls))
                    if self.hot.all_calls > 1 else "")

    def amdahl(self) -> Text:
        if self.hot is None:
            return ""
        bound = amdahl_bound(self.share(self.hot))
        if bound is None:
            return text("Nothing else took measurable time, so any gain in {} is a gain for the "
                        "whole run.", self.name(self.hot.name))
        return text("By Amdahl's law, even if {} took no time at all, the sampled code would run "
                    "at most {} as fast.", self.name(self.hot.name), figures.times(bound))

    def notes(self) -> list[Block]:
        notes: list[Text] = list(self.run.notes)
        if self.run.repeat > 1:
            notes.append(text("gprof needs a long run to sample, so the work was done {} times "
                              "over, with `--repeat`. Times and calls are totals.",
                              figures.count(self.run.repeat)))
        if 0 < self.profile.samples < _FEW_SAMPLES:
            notes.append(f"gprof took only {self.profile.samples} samples, so the shares of time "
                         "are rough. The counts do not depend on samples.")
        if any(function.cycle for function in self.rows if function.total_seconds):
            notes.append("Functions in a cycle call each other. gprof leaves the time of one out "
                         "of another's time with callees.")
        notes += [text("{} has {} of the time but no counted call. Either it was compiled without "
                       "`-pg`, or gprof gave it the time of the next function in memory.",
                       self.name(function.name), figures.percent(self.share(function)))
                  for function in self.profile.suspects()[:3] if self.share(function) >= 0.01]
        return [Bullets(notes)] if notes else []

    def flat_table(self, most: int = _MOST_ROWS) -> list[Block]:
        rows = self.rows[:most]
        columns: dict[str, list[Text]] = {"Function": [self.name(each.name) for each in rows]}
        if self.profile.seconds:
            columns["Share of time"] = [figures.percent(self.share(each)) for each in rows]
            columns["Self"] = [figures.sampled(each.self_seconds) for each in rows]
            if self.profile.arcs:
                columns["With callees"] = [figures.sampled(each.total_seconds) for each in rows]
        columns["Calls"] = [figures.count(each.all_calls or None) for each in rows]
        if any(each.recursive_calls for each in rows):
            columns["Of those, recursive"] = [figures.count(each.recursive_calls) for each in rows]
        if self.run.repeat > 1:
            columns["Calls a repeat"] = [figures.count(each.all_calls / self.run.repeat or None)
                                         for each in rows]
        if self.profile.seconds:
            columns["Self, a call"] = [
                figures.duration(each.self_seconds / each.all_calls or None) if each.all_calls
                else figures.NONE for each in rows]
        blocks: list[Block] = [Table(list(columns), [list(row) for row in zip(*columns.values())])]
        if hidden := len(self.profile.functions) - len(rows):
            rest = max(0, self.profile.seconds - sum(each.self_seconds for each in rows))
            blocks.append(Paragraph(text(
                "Library, start-up and minor functions left out: {}, with {} of the time.",
                figures.count(hidden), figures.percent(self.profile.share(rest)))))
        return blocks

    def graph(self) -> list[Block]:
        if not self._boxes:
            return [Paragraph(text("The text holds no call graph; `gprof -q` prints one."))]
        dot = call_graph(self.profile, self._boxes, self.names)
        caption = (f"Call graph of {self.run.label}. Darker boxes have more "
                   f"{'self time' if self.profile.seconds else 'calls'}; arrows count calls."
                   + (" Dashed arrows pass through functions that are left out."
                      if "[style=dashed]" in dot else ""))
        return [Picture(f"call-graph-{file_stem(self.run)}", caption, dot)]

    def raw_text(self) -> list[Block]:
        raw = self.run.call_graph_text or self.run.flat_text
        file = file_stem(self.run) + (".clg" if self.run.call_graph_text else ".flat.txt")
        raw = raw.partition("Index by function name")[0].replace("\f", "").expandtabs()
        raw = "\n".join(line.rstrip() for line in raw.split("\n")).strip("\n")
        if len(raw) > _MOST_RAW_BYTES:
            raw = raw[:_MOST_RAW_BYTES].rpartition("\n")[0] + f"\n(the rest is in {file})"
        return [Verbatim(raw, f"gprof's own text ({file})")]

    def profile_blocks(self, level: int) -> list[Block]:
        return [*self.notes(), Heading("Flat profile", level), *self.flat_table(),
                Heading("Call graph", level), *self.graph(), *self.raw_text()]

    def hot_lines(self) -> list[Block]:
        lines = [line for line in self.run.lines if not is_library(line.function)]
        own = [line for line in lines if self.hot and line.function == self.hot.name][:3]
        shown = [line for rank, line in enumerate(lines) if rank < 8 or line in own]
        if not shown:
            return []
        return [Paragraph(text("These are the hottest source lines, from `gprof -l`. An optimising "
                               "compiler mixes neighbouring lines, so read a loop as a whole.")),
                Table(["Line", "Function", "Share of time", "Source"],
                      [[f"{line.file}:{line.line}", self.name(line.function),
                        figures.percent(self.profile.share(line.seconds)), Code(line.text[:100])]
                       for line in shown])]

    def headline(self) -> Text:
        return text("{} {}{}", Strong(f"{self.run.label}:"), self.finding(),
                    text(" {}", self.amdahl()) if self.hot else "")
