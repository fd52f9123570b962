"""Finds the loops and the functions in the text of a C or C++ file."""
import re
from dataclasses import dataclass

_NOT_CODE = re.compile(r"""(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.[^'\n]*|[^'\\\n])'"""
                       r"|(?m:^)[ \t]*#(\\\n|[^\n])*")
_LOOP = re.compile(r"\b(for|while|for_each(?:_n)?|transform|accumulate|generate(?:_n)?)\s*\("
                   r"|\b(do)\b")
_CONTROL = re.compile(r"\s*(?:(for|while|switch|if)(?: constexpr)?\s*(?=\()|(?=\{))")
_HEADING = re.compile(r"(?<![\w.>])(?!(?:for|while|if|switch|catch|__attribute__)\b)(\w+)\s*\(")
_BODY = re.compile(r"(?!\s*[,)])[^;{}=]*\{")
_COUNTER = re.compile(r"(\w+)\s*(?:\+\+|--|[-+*/]=|<<=|>>=|=(?!=)|:(?!:))|(?:\+\+|--)\s*(\w+)")
_WORD, _ASSIGNED = re.compile(r"\b[A-Za-z_]\w*"), re.compile(r"(\w+)\s*=(?!=)")
_GATHERS = r"\+=|\b(?:push_back|emplace_back|if)\s*\("
_READING = re.compile(r">>\s*\w+|\b(?:getline|fgets|f?scanf|f?read)\s*\([^;)]*")
_PRINTING = re.compile(r"\b(f?printf|cout|cerr|clog|print(ln)?)\b[^;]*")


@dataclass(frozen=True)
class Loop:
    line: int
    repeats: bool  # it makes the same call each time, and does not gather the results


def _blank(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", found[0])


def _one_branch(lines: list[str], kept: int) -> list[str]:
    """Of each #if, the branch that holds line `kept`, or else the first. With both, the brackets
    might not match."""
    lines, starts = list(lines), list[list[int]]()
    for index, line in enumerate(lines):
        word = found[1] if (found := re.match(r"\s*#\s*(if|el|endif)", line)) else ""
        if word == "if":
            starts.append([index])
        elif word and starts:
            starts[-1].append(index)
        if word == "endif" and starts:
            branches = list(map(range, starts[-1], starts.pop()[1:]))
            chosen = next((each for each in branches if kept - 1 in each), branches[0])
            for number in (number for each in branches if each != chosen for number in each):
                lines[number] = ""
    return lines


class SourceText:
    """A file, as seen from one of its lines."""

    def __init__(self, lines: list[str], line: int) -> None:
        self._code = _NOT_CODE.sub(_blank, "\n".join(_one_branch(lines, line)))
        self._start = sum(len(each) + 1 for each in self._code.split("\n")[:line - 1])
        self._stop = (self._code + "\n").find("\n", self._start)
        self._closing, opened = dict[int, int](), []
        for bracket in re.finditer(r"[(){}]", self._code):
            if bracket[0] in "({":
                opened.append(bracket.start())
            elif opened:
                self._closing[opened.pop()] = bracket.end()

    def _line_at(self, offset: int) -> int:
        return self._code.count("\n", 0, offset) + 1

    def _after(self, bracket: int) -> int:
        return self._closing.get(bracket, len(self._code))

    def _statement_end(self, at: int) -> int:
        if control := _CONTROL.match(self._code, at):
            if not control[1]:
                return self._after(control.end())
            end = self._statement_end(self._after(control.end()))
            other = re.compile(r"\s*else\b").match(self._code, end) if control[1] == "if" else None
            return self._statement_end(other.end()) if other else end
        while (found := re.compile(r"[;({]").search(self._code, at)) and found[0] != ";":
            at = self._after(found.start())
        return found.end() if found else len(self._code)

    def _counters(self, head: int, body: int) -> set[str]:
        """The variables in a loop's head that it changes, there or in its body."""
        loop = self._code[head:self._statement_end(body)]
        changed = {one or other for one, other in _COUNTER.findall(loop)}
        changed.update(word for read in _READING.findall(loop) for word in _WORD.findall(read))
        return changed & set(_WORD.findall(self._code, head, body))

    def _repeats(self, counters: set[str], body: int, place: int) -> bool:
        """No counter is read between the loop's head and the place, and what the place gives is
        not added up or tested, as that of a random trial would be."""
        end = self._statement_end(max(place, body))
        before = _ASSIGNED.sub("", _PRINTING.sub("", self._code[body:end]))
        statement = re.split(r"[;{}]", self._code[body:max(place, body)])[-1]
        later = self._code[end:self._statement_end(body)]
        return not (counters & set(_WORD.findall(before)) or re.search(_GATHERS, statement) or any(
            re.search(rf"(?:{_GATHERS})[^;]*\b{name}\b", later)
            for name in _ASSIGNED.findall(statement)))

    def loops(self, callee: str | None) -> list[Loop]:
        """Those around the line, or around its call of `callee`; the outermost first."""
        call = callee and re.compile(rf"(?<!\w){re.escape(callee)}\s*[(<]").search(
            self._code, self._start, self._stop)
        start, stop = call.span() if call else (self._start, self._stop)
        loops = []
        for found in _LOOP.finditer(self._code, 0, stop):
            body = found.end() if found[2] else self._after(found.end() - 1)
            is_algorithm = found[1] not in ("for", "while", None)
            if (body if is_algorithm else self._statement_end(body)) <= start:
                continue
            if found[1] == "while" and self._code[body:].lstrip().startswith(";"):
                continue  # it ends a `do`
            counters = self._counters(found.end(), body)
            loops.append(Loop(self._line_at(found.start()),
                              not is_algorithm and self._repeats(counters, body, start)))
        return loops

    def functions(self) -> list[tuple[str, range]]:
        """The names and lines of those that hold the line, the outermost first."""
        found = []
        for heading in _HEADING.finditer(self._code, 0, self._stop):
            body = _BODY.match(self._code, self._after(heading.end() - 1))
            if body and self._after(body.end() - 1) > self._start:
                last = self._line_at(self._after(body.end() - 1) - 1)
                found.append((heading[1], range(self._line_at(heading.start()), last + 1)))
        return found
