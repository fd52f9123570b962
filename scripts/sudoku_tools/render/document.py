"""A page, apart from any markup. Every string in it is plain text, which the writers escape."""
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from .drawing import Drawing


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class Number:
    """A figure in a table, which is aligned right and sorts by its value."""
    text: str
    value: float = 0


Span = str | Code | Strong | Number
Text = Span | tuple[Span, ...]


def spans(content: Text) -> tuple[Span, ...]:
    return content if isinstance(content, tuple) else (content,)


def plain(content: Text) -> str:
    return "".join(span if isinstance(span, str) else span.text for span in spans(content))


def text(template: str, *values: Text) -> tuple[Span, ...]:
    """Fills each {} of a template of ours, in which `backticks` mark code."""
    result: list[Span] = []
    rest = iter(values)
    for part in re.split(r"(\{\}|`[^`]+`)", template):
        if part == "{}":
            result += spans(next(rest))
        elif part:
            result.append(Code(part[1:-1]) if part.startswith("`") else part)
    return tuple(result)


def joined(parts: list[Text], between: str = " ") -> tuple[Span, ...]:
    """The parts that are not empty, with `between` between them."""
    return tuple(span for part in parts if part for span in (between, *spans(part)))[1:]


@dataclass
class Heading:
    text: str
    level: int = 2


@dataclass
class Paragraph:
    text: Text


@dataclass
class Bullets:
    items: list[Text]


@dataclass
class Table:
    headers: list[str]
    rows: list[list[Text]]

    @staticmethod
    def of_columns(columns: Iterable[tuple[str, list[Text]]]) -> "Table":
        """Each column is its header and its cells."""
        headers, cells = zip(*columns)
        return Table(list(headers), [list(row) for row in zip(*cells)])

    def numeric(self) -> list[bool]:
        return [any(isinstance(row[column], Number) for row in self.rows)
                for column in range(len(self.headers))]


@dataclass
class Verbatim:
    text: str
    folded_under: str = ""  # if given, the text is hidden until this heading is clicked


@dataclass
class Picture:
    name: str  # of its file, without the ending
    caption: str
    drawing: Drawing

    @property
    def source_file(self) -> str:
        return self.name + self.drawing.tool.ending


Block = Heading | Paragraph | Bullets | Table | Verbatim | Picture


@dataclass
class Page:
    title: str
    authors: list[str]
    blocks: list[Block] = field(default_factory=list)

    def with_head(self) -> list[Block]:
        by = [Paragraph("By " + ", ".join(self.authors))] if self.authors else []
        return [Heading(self.title, 1), *by, *self.blocks]

    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]


def undrawn(picture: Picture) -> Paragraph:
    """It names no file, since the page may be read far from its folder."""
    failure = picture.drawing.failure
    return Paragraph(f"{picture.caption} This picture is not drawn{failure and f', as {failure}'}.")
