"""Shortens C++ function names, and tells a program's own functions from library code."""
import re
from collections import Counter
from collections.abc import Callable, Iterable

_OPERATOR = re.compile(r"\boperator(?:\(\)|\[\]|\s?[-+*/%^&|~!=<>,]{1,3}| [\w ]+)")
_LIBRARY = re.compile(r"(std|__gnu_cxx|__cxxabiv1|fmt|CLI|nlohmann|hwy)::|operator (new|delete)"
                      r"|_GLOBAL__|__static_init|__do_global|__libc_|_dl_|_IO_|__cxa_|__gthread"
                      r"|(frame_dummy|_init|_fini|_start|(de)?register_tm_clones|data_start)$")


def _without(text: str, opening: str, closing: str) -> str:
    """Drops the bracketed parts of a name."""
    kept, depth = [], 0
    for sign in text:
        depth += sign in opening
        if depth == 0:
            kept.append(sign)
        depth -= sign in closing and depth > 0
    return "".join(kept)


def qualified(name: str) -> str:
    """`void a::Box<int>::f(int) const` becomes `a::Box::f`."""
    operators: list[str] = []

    def hide(match: re.Match[str]) -> str:
        operators.append(match[0])
        return f"\0{len(operators) - 1}\0"

    text = name.replace("(anonymous namespace)::", "").replace("\0", "")
    text = re.sub(r" \[clone [^]]*\]|\[abi:\w+\]| #\d+$", "", text)
    text = _without(_OPERATOR.sub(hide, text), "<(", ">)")
    words = re.sub(r" (const\b|volatile\b|&&?)", "", text).split()
    if not words:
        return name
    return re.sub("\0(\\d+)\0", lambda match: operators[int(match[1])], words[-1])


def is_library(name: str) -> bool:
    return bool(_LIBRARY.match(qualified(name)))


def short_names(names: Iterable[str]) -> dict[str, str]:
    """For each name, the shortest form that tells it from the others."""
    def brief(name: str) -> str:
        parts = qualified(name).split("::")
        if len(parts) > 2 and parts[-2].startswith("{lambda"):
            return f"{parts[-3]}::{parts[-2]}"
        return "::".join(parts[:1] + parts[1:][-2:] if is_library(name) else parts[-2:])

    def with_template(name: str) -> str:
        found = re.search(re.escape(brief(name).split("::")[-1]) + r"(<[^<>()]{1,30}>)\(", name)
        return brief(name) + (found[1] if found else "")

    def with_parameters(name: str) -> str:
        return re.sub(r"(\w+|\(anonymous namespace\))::", "", name)

    chosen = {name: brief(name) for name in names}
    forms: list[Callable[[str], str]] = [with_template, qualified, with_parameters, str]
    for longer in forms:
        uses = Counter(chosen.values())
        chosen = {name: form if uses[form] == 1 else longer(name) for name, form in chosen.items()}
    return chosen
