"""A page, apart from any markup. Every string in it is plain text, which the writers escape."""
import re
from collections.abc import Iterable, Iterator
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


@dataclass(frozen=True)
class Advice:
    """Words for the author. They stand beside the finding that they follow from, but go to the
    terminal, so they must make sense by themselves."""
    words: str
    text: str = ""  # what the page shows of it


Span = str | Code | Strong | Number | Advice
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
    result: list[Span] = []
    for part in (part for part in parts if part):
        result += [between] if plain(part) and plain(tuple(result)) else []
        result += spans(part)
    return tuple(result)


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


@dataclass
class Picture:
    name: str  # of its file, without the ending
    caption: str
    drawing: Drawing
    svg: str = ""  # shown in its place where a browser can give names on hover

    @property
    def source_file(self) -> str:
        return self.name + self.drawing.tool.ending


@dataclass
class Folded:
    """Its blocks are hidden until its title is clicked."""
    title: str
    blocks: "list[Block]"


Block = Heading | Paragraph | Bullets | Table | Verbatim | Picture | Folded


def unfolded(blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        yield from unfolded(block.blocks) if isinstance(block, Folded) else []


def _visible(blocks: list[Block]) -> list[Block]:
    """Without those that are empty, or hold only advice."""
    kept: list[Block] = []
    for block in blocks:
        match block:
            case Bullets(items):
                shown = list(filter(plain, items))
                kept += [Bullets(shown)] if shown else []
            case Folded(title, inside):
                kept += [Folded(title, _visible(inside))] if _visible(inside) else []
            case _ if not isinstance(block, Paragraph) or plain(block.text):
                kept.append(block)
    return kept


@dataclass
class Page:
    title: str
    authors: list[str]
    blocks: list[Block] = field(default_factory=list)

    def with_head(self) -> list[Block]:
        by = [Paragraph("By " + ", ".join(self.authors))] if self.authors else []
        return [Heading(self.title, 1), *by, *_visible(self.blocks)]

    def pictures(self) -> list[Picture]:
        return [block for block in unfolded(self.blocks) if isinstance(block, Picture)]

    def advice(self) -> list[str]:
        texts = (each for block in unfolded(self.blocks)
                 for each in (block.items if isinstance(block, Bullets)
                              else [block.text] if isinstance(block, Paragraph) else []))
        return list(dict.fromkeys(span.words for each in texts for span in spans(each)
                                  if isinstance(span, Advice)))


def undrawn(picture: Picture) -> Paragraph:
    """It names no file, since the page may be read far from its folder."""
    failure = picture.drawing.failure
    return Paragraph(f"{picture.caption} This picture is not drawn{failure and f', as {failure}'}.")
