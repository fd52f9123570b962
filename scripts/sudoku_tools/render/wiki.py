"""Writes a page as MediaWiki markup that needs no extension."""
import re
from collections.abc import Iterable

from ..console import printable
from .document import (Block, Bullets, Code, Folded, Heading, Number, Page, Paragraph, Picture,
                       Strong, Table, Text, Verbatim, plain, spans, undrawn)

# MediaWiki makes these spaces no-break ones, even inside <pre>.
_FRENCH_SPACE = r" (?=[?:;!%»›])|(?<=[«‹]) "
# Entities are the one escape that holds everywhere. Signs that mean nothing where they stand are
# left alone, so that the markup can still be edited.
_SPECIAL = re.compile(rf"[&<>\[\]{{}}|~=!]|(?<![A-Za-z])'|'(?![A-Za-z])|_(?=_)|(?<=_)_|:(?=\S)"
                      rf"|(?<=ISBN) |(?<=RFC) |(?<=PMID) |{_FRENCH_SPACE}")
_SPECIAL_IN_PRE = re.compile(rf"[&<>~]|-(?=\{{)|{_FRENCH_SPACE}")


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def _escaped(words: str) -> str:
    return _SPECIAL.sub(_entity, printable(words))


def _inline(content: Text) -> str:
    line = "".join(
        f"<code>{_escaped(span.text)}</code>" if isinstance(span, Code)
        else f"'''{_escaped(span.text)}'''" if isinstance(span, Strong)
        else _escaped(plain(span)) for span in spans(content) if plain(span))
    return re.sub(r"^[-*#:; ]", _entity, line)


def _cell(content: Text, ranks: dict[float, int]) -> str:
    if isinstance(content, Number):
        return (f'| style="text-align:right" data-sort-value="{ranks[content.value]}" '
                f"| {_inline(content)}")
    return f"| {_inline(content)}"


def _ranks(column: Iterable[Text]) -> dict[float, int]:
    """The sort keys. A wiki reads them in its own language, where 0.14 may be 14."""
    values = {cell.value for cell in column if isinstance(cell, Number)}
    return {value: rank for rank, value in enumerate(sorted(values))}


def _table(block: Table) -> str:
    lines = ['{| class="wikitable sortable"']
    lines += [f"""! {'data-sort-type="number" | ' if numeric else ''}{_escaped(header)}"""
              for header, numeric in zip(block.headers, block.numeric())]
    ranks = list(map(_ranks, zip(*block.rows)))
    for row in block.rows:
        lines += ["|-", *map(_cell, row, ranks)]
    return "\n".join([*lines, "|}"])


def _block(block: Block, files: dict[str, str]) -> str:
    match block:
        case Heading():
            return f"{'=' * block.level} {_escaped(block.text)} {'=' * block.level}"
        case Paragraph():
            return _inline(block.text)
        case Bullets():
            return "\n".join(f"* {_inline(item)}" for item in block.items)
        case Table():
            return _table(block)
        case Verbatim():
            return f"<pre>\n{_SPECIAL_IN_PRE.sub(_entity, block.text)}\n</pre>"
        case Folded():
            inside = "\n\n".join(_block(each, files) for each in block.blocks)
            return ('{| class="wikitable mw-collapsible mw-collapsed" style="margin:0.3em 0"\n'
                    '! style="text-align:left; min-width:26em" | '
                    f"{_escaped(block.title)}\n|-\n|\n{inside}\n|}}")
        case Picture():
            if block.name not in files:
                return _block(undrawn(block), files)
            caption = _escaped(block.caption)
            return f"[[File:{files[block.name]}|frame|none|alt={caption}|{caption}]]"


def write(page: Page, files: dict[str, str]) -> str:
    """`files` gives the name on the wiki of each picture that was drawn."""
    return "\n\n".join(_block(block, files) for block in page.with_head()) + "\n"
