"""Shows values as Python that can be pasted, with nothing invisible in them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

MARKS = re.compile("[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f]")  # repr() lets these pass unseen
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
LONGEST_ARGUMENT = 600


def escape(match: re.Match[str]) -> str:
    return ascii(match[0])[1:-1]


def harmless(text: str) -> str:
    """Text that can neither break results.json nor command a terminal."""
    return UNSAFE.sub(escape, text)


def quote(text: str) -> str:
    quoted = repr(text) if '"' in text else '"' + repr(text)[1:-1] + '"'
    return MARKS.sub(escape, quoted)


def show(value: Any, limit: int = 300) -> str:
    """Stops at `limit` characters, so a huge or deep value costs nothing."""
    text = ""
    for piece in pieces(value, limit):
        text += piece
        if len(text) > limit:
            size = f" ({len(value):,} in all)" if type(value) in (str, *BRACKETS) else ""
            return f"{text[:limit]} ...{size}"
    return text


def pieces(value: Any, limit: int) -> Iterator[str]:
    kind = type(value)
    if kind is str:
        yield quote(value[: limit + 1])
    elif kind not in BRACKETS or not value:
        yield repr(value[: limit + 1] if kind is bytes else value)
    else:
        yield BRACKETS[kind][0]
        for index, item in enumerate(in_order(value) if kind in (set, frozenset) else value):
            yield ", " if index else ""
            yield from pieces(item, limit)
            if kind is dict:
                yield ": "
                yield from pieces(value[item], limit)
        yield ",)" if kind is tuple and len(value) == 1 else BRACKETS[kind][1]


def in_order(members: Any) -> list[Any]:
    try:
        return sorted(members)
    except TypeError:
        return sorted(members, key=lambda member: show(member, 40))


def show_call(
    name: str, arguments: Sequence[Any], keywords: Mapping[str, Any], data: Mapping[str, Any]
) -> str:
    """An argument too long to print is named by its path in the public `data`."""
    uses_data = False

    def argument(value: Any) -> str:
        nonlocal uses_data
        text = show(value, LONGEST_ARGUMENT)
        if len(text) <= LONGEST_ARGUMENT:
            return text
        path = next(paths_to(value, data, "data"), None)
        uses_data |= path is not None
        return path or show(value, 200)

    shown = [*map(argument, arguments), *(f"{key}={argument(v)}" for key, v in keywords.items())]
    return ("from grader import data\n" if uses_data else "") + f"{name}({', '.join(shown)})"


def paths_to(value: Any, within: Any, path: str, depth: int = 3) -> Iterator[str]:
    if within is value:
        yield path
    elif depth and isinstance(within, (dict, list, tuple)):
        for key, item in within.items() if isinstance(within, dict) else enumerate(within):
            if item is value or (depth > 1 and isinstance(item, (dict, list, tuple))):
                yield from paths_to(value, item, f"{path}[{show(key)}]", depth - 1)


def indent(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.split("\n"))
