"""Takes off what mail, forums and wikis put around gprof's lines."""
import html
import json
import re

from ..console import Failure, printable

_COLOUR = r"\x1b\[[0-9;]*[A-Za-z]"
# After a word, `<table>` is a template's argument.
_BLOCK_TAG = (r"(</|(?<![\w\\])<|<(?=br|pre))"
              r"(pre|nowiki|source|syntaxhighlight|blockquote|table|tbody|tr|br)([ /][^<>]*)?>"
              r"|\[/?code\]")
_INVISIBLE = r"[\ufeff\u200b]"
# Outside a word, a byte that was not text is an old code page's no-break space or dash.
_LOST_SPACE = r"(?<![^\W\d]|\ufffd)\ufffd+|\ufffd+(?![^\W\d]|[\ufffd(])"
_QUOTE = re.compile(r"^(\s*(>|//|#|\*(?=\s)|:(?=[:\s\d])))+")
_EMPHASIS = re.compile(r"(`{1,2}|\*\*|'''|<(?:code|tt|b|p)>)(.*?)(?:\1|</\w+>)")
_WIKI_STYLE = re.compile(r'^\s*([\w-]+="[^"]*"\s*)+\|')


def decode(data: bytes, source: str) -> str:
    if data.startswith(b"gmon"):
        raise Failure(f"{source}: this is gprof's binary data, not its text; "
                      f"use --program PROGRAM --gmon {source}")
    return data.decode(json.detect_encoding(data), "replace")


def text_lines(text: str) -> list[str]:
    """The lines as a reader of the page saw them."""
    text = re.sub(_INVISIBLE, "", text)
    text = re.sub(r"(?i)</t[dh]>\s*<t[dh]( [^<>]*)?>|</?t[dh]( [^<>]*)?>", " ", text)
    text = re.sub(r"(?i)(</tr>|<br ?/?>)(?![ \t]*[\r\n])", "\n", text)
    text = re.sub(rf"(?i){_COLOUR}|{_BLOCK_TAG}", "", text)
    text = re.sub(r"&(\w{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});",
                  lambda entity: html.unescape(entity[0]), text)
    text = re.sub(_LOST_SPACE, " ", text)
    return [printable(line.expandtabs()) for line in re.split(r"\r\n|\r|\n", text)]


def _unmarked(words: str) -> str:
    marked = _EMPHASIS.fullmatch(words.strip())
    return marked[2] if marked else words


def _cells(line: str, is_wiki: bool) -> str:
    bar = r"(?<!operator)\|\||!!" if is_wiki else r"(?<!\\)(?<!operator)(?<!operator\|)\|"
    cells = (_unmarked(_WIKI_STYLE.sub("", cell)) for cell in re.split(bar, line.lstrip("|!")))
    return re.sub(r"\\(?=[^\w\s]|_)", "", " ".join(cells))


def bare_lines(lines: list[str]) -> list[tuple[int, str]]:
    """Each line's number and its words, one space apart. A table's row becomes one line."""
    bare: list[tuple[int, str]] = []
    is_wiki = in_row = False
    for number, line in enumerate(lines, 1):
        line = _QUOTE.sub("", line).replace("```", "").strip()
        if line.startswith(("{|", "|}")) or re.match(r"\|-[^|]*$", line):
            is_wiki, in_row = not line.startswith("|}"), False
            continue
        is_cell = is_wiki and line.startswith(("|", "!"))
        is_row = is_cell or re.match(r"\||[`*]*[\d.,%]+[`*]* *\|", line)
        line = _cells(line, is_wiki) if is_row else _unmarked(line)
        if is_cell and in_row:  # a wiki's row may have a line for each cell
            number, start = bare.pop()
            line = f"{start} {line}"
        in_row = is_cell
        bare.append((number, re.sub(r"^([\d.,]+) ?%(?= \d)", r"\1", " ".join(line.split()))))
    return bare
