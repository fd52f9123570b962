"""Keeps passwords, tokens and keys out of everything that is written.

A secret is known by its name. Its value is masked beside that name, and wherever else it stands,
so `remember` must see the arguments and the environment before any program runs."""
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from urllib.parse import unquote

MASK = "***"
_SECRET_WORD = re.compile(
    r"auth|authorization|(?!(mon|don|tur|hoc|hot)key|(by|com|sur|multi|one|two)pass)"
    r"\w*(key|pass(w(or)?d|phrase|code)?|pwd|secret|token|credential)|pw"
    r"|\w*(password|secret|credential)s")
_SECRETS_OR_A_COUNT = re.compile(r"\w*(key|token)s")
# As in --key-size: the value describes a secret, and is not one.
_ABOUT = {"size", "length", "len", "bits", "bytes", "count", "file", "path", "dir", "sock", "type"}
_FOLDERS = ("PWD", "OLDPWD")
_VALUE = r"""(?P<value>\$?'[^']*'(?:"'"'[^']*')*|"[^"]*"|[^\s'"&;]+)"""
_NAMED = [re.compile(r"(?<![\w.-])(?P<name>[\w.-]+)(?= ?=(?!=) ?" + _VALUE + ")"),
          re.compile(r"(?<![\w.-])(?P<name>--?[\w.-]+)(?= +(?!--)" + _VALUE + ")"),
          re.compile(r"""(?<![\w.-])(?P<name>[\w.-]+)(?=["']?:(?!:)[ \t]*"""
                     r"(?:(?i:bearer|basic|token|digest|api-?key) +)?" + _VALUE + ")")]
_QUOTED_WHOLE = re.compile(r"""'(?P<name>[\w.-]+)=(?P<value>[^']*(?:'"'"'[^']*)*)'""")
_IN_URL = re.compile(r"://[^/\s:]*:(?!\d+/)(?P<value>[^\s'\"]+)@")
_SHORTEST = 4  # a shorter value is a part of too many other words

_values: set[str] = set()


def is_secret(name: str, value: str = "") -> bool:
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]
    is_count = re.fullmatch(r"[\d.,e]*|\{[\w-]+\}", value)
    return name not in _FOLDERS and any(
        _SECRET_WORD.fullmatch(word) or not is_count and _SECRETS_OR_A_COUNT.fullmatch(word)
        for word in words) and words[-1] not in _ABOUT


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where a text has a value beside a secret's name, or a password in a URL."""
    yield from (found.span("value") for found in _IN_URL.finditer(text))
    yield from (found.span("value") for pattern in (_QUOTED_WHOLE, *_NAMED)
                for found in pattern.finditer(text) if is_secret(found["name"], found["value"]))


def _argument_spans(arguments: list[str]) -> Iterator[list[tuple[int, int]]]:
    """For each argument, where its secrets are. Unlike a text, it tells where a value ends."""
    for before, word in zip(["", *arguments], arguments):
        named = re.match(r"([\w.-]+)=", word)
        if re.fullmatch(r"--?[\w.-]+", before) and is_secret(before, word) and word[:2] != "--":
            yield [(0, len(word))]
        elif named and is_secret(named[1], word[named.end():]):
            yield [(named.end(), len(word))]
        else:
            yield list(_spans(word))


def secrets_in(arguments: list[str]) -> list[str]:
    return [word[start:end] for word, spans in zip(arguments, _argument_spans(arguments))
            for start, end in spans]


def remember(arguments: list[str], environment: Mapping[str, str]) -> None:
    found = [*secrets_in(arguments),
             *(value for name, value in environment.items() if is_secret(name, value)),
             *(url["value"] for value in environment.values() for url in _IN_URL.finditer(value))]
    _values.clear()
    # A program may print a value decoded or without its quotes, and a line at a time.
    _values.update(line.strip() for value in found
                   for form in (value, unquote(value), value.strip("'\""))
                   for line in form.splitlines() if line.strip())


def _places(text: str, with_short: bool) -> Iterator[tuple[int, int]]:
    for value in _values:
        if value in text and (with_short or len(value) >= _SHORTEST):
            edges = ((r"(?<![\w.])", r"(?!\.?\w)") if len(value) < _SHORTEST
                     else (r"(?<!\d)", r"(?!\d)") if value.isdecimal() else ("", ""))
            yield from (found.span() for found in re.finditer(re.escape(value).join(edges), text))


def _blotted(text: str, spans: Iterable[tuple[int, int]],
             mask: Callable[[str], str] = lambda _: MASK) -> str:
    parts, done = [], 0
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if start >= done:
            parts += [text[done:start], mask(text[start:end])]
        done = max(done, end)
    return "".join(parts) + text[done:]


def masked_arguments(arguments: list[str]) -> list[str]:
    return [_blotted(word, [*spans, *_places(word, False)])
            for word, spans in zip(arguments, _argument_spans(arguments))]


def masked(text: str) -> str:
    """A text that may quote a command, such as a terminal's, pasted."""
    return _blotted(text, [*_spans(text), *_places(text, False)])


def masked_output(text: str) -> str:
    """What a program printed, where even a short value can stand alone."""
    return _blotted(text, [*_spans(text), *_places(text, True)])


def masked_answer(text: str) -> str:
    """Output that will be compared. `key: 42` may be the very answer, so a value that is known only
    by the name beside it leaves 12 bits of a checksum: enough to differ, and too few to tell it."""
    known = _blotted(text, _places(text, True))
    return _blotted(known, _spans(known), lambda value: MASK if value == MASK
                    else f"{MASK}{zlib.crc32(value.encode()) % 4096:03x}")


def masked_source(text: str) -> str:
    """In code, `key=1` is no secret, so only the values that are known are masked."""
    return _blotted(text, _places(text, False))
