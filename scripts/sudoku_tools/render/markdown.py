"""Writes a page as GitHub's Markdown."""
import html
import re
from urllib.parse import quote

from ..console import printable
from .document import (Block, Bullets, Code, Folded, Heading, Page, Paragraph, Picture, Strong,
                       Table, Text, Verbatim, plain, spans, undrawn)


def _escaped(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#@]|:(?=//|\w+:)|(?<=www)\.", r"\\\g<0>", printable(words))


def _fence(words: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", words))])


def _code(words: str, in_table: bool) -> str:
    words = printable(words)
    pad = " " if words[:1] in "` " or words[-1:] in "` " else ""
    fence = _fence(words, 1)
    return fence + pad + (words.replace("|", "\\|") if in_table else words) + pad + fence


def _inline(content: Text, in_table: bool = False) -> str:
    line = "".join(
        _code(span.text, in_table) if isinstance(span, Code)
        else f"**{_escaped(span.text.strip())}**" if isinstance(span, Strong)
        else _escaped(plain(span)) for span in spans(content) if plain(span)).strip()
    return line if in_table else re.sub(r"^(\d+(?=[.)] )|(?=[-+=]))", r"\1\\", line)


def table(block: Table) -> str:
    rows = [[_escaped(header) for header in block.headers],
            ["---:" if numeric else "---" for numeric in block.numeric()],
            *([_inline(cell, in_table=True) for cell in row] for row in block.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _block(block: Block, files: dict[str, str]) -> str:
    match block:
        case Heading():
            return f"{'#' * block.level} {_escaped(block.text)}"
        case Paragraph():
            return _inline(block.text)
        case Bullets():
            return "\n".join(f"- {_inline(item)}" for item in block.items)
        case Table():
            return table(block)
        case Verbatim():
            fence = _fence(block.text, 3)
            return f"{fence}text\n{block.text}\n{fence}"
        case Folded():
            summary = html.escape(printable(block.title), quote=False)
            return "\n\n".join([f"<details>\n<summary>{summary}</summary>",
                                *(_block(each, files) for each in block.blocks), "</details>"])
        case Picture():
            if block.name not in files:
                return _block(undrawn(block), files)
            caption = _escaped(block.caption)
            return f"![{caption}]({quote(files[block.name])})\n\n*{caption}*"


def write(page: Page, files: dict[str, str]) -> str:
    """`files` gives the path of each picture that was drawn."""
    return "\n\n".join(_block(block, files) for block in page.with_head()) + "\n"
