"""Reduces Python to what a disguise leaves alone: no variable's name, comment, type or layout.

It does not parse, so code with a syntax error gives the tokens that it would give without.
"""

import ast
import builtins
import collections
import functools
import heapq
import io
import itertools
import keyword
import math
import re
import unicodedata
import warnings
from contextlib import suppress
from typing import NamedTuple

LEXEME = re.compile(
    r"""(?x)
    (?P<skip> \#.* | \\\n )
    | (?P<end> \n[ \t]* | ; )
    | (?P<string> (?i:[rbuft]{0,2}) (?:
        # Quotes with a word after them open the next docstring, so these were left open.
        # Each repeat costs memory, so there is a bound.
        (?<!\\) (?P<long>"{3}|'{3})
          (?: [^\\"']* (?: (?: \\[\s\S] | (?!(?P=long))["'] ) [^\\"']* ){0,9999} (?P=long)(?!\w) )?
        | " [^\\"\n]* (?: \\[\s\S] [^\\"\n]* ){0,9999} "?
        | ' [^\\'\n]* (?: \\[\s\S] [^\\'\n]* ){0,9999} '?
    ))
    | (?P<name> [^\W\d]\w* )
    | (?P<sign> \d[\w.]* | -> | \.\.\. | (?:\*\*|//|<<|>>|[-+*/%&|^<>=!:])=? | \S )
    """
)
KEYWORDS = frozenset(keyword.kwlist)
# These never start a line inside brackets, so a bracket that is still open there is a slip.
STATEMENTS = frozenset("def class return while try except elif raise import with".split())
HEADERS = ("def", "class")
BLOCKS = frozenset("def class if elif else for while try except finally with".split())
SILENT = frozenset("import from global nonlocal pass ... @ % ! ?".split())  # % and ! are magics
WITH_MESSAGES = frozenset(("raise", "assert", "print"))
BUILT_IN = frozenset(dir(builtins))
LIBRARY = frozenset(
    name
    for owner in (
        *(str, bytes, list, dict, set, re.Match, io.TextIOWrapper),
        *(collections.Counter, collections.deque, collections.OrderedDict),
        *(collections, functools, heapq, itertools, math, re, unicodedata),
    )
    for name in dir(owner)
)
OPENING, CLOSING = frozenset("([{"), frozenset(")]}")
VARIABLE, QUOTE = "V", '"'
STRING_TOKEN = 10  # characters of a string that count as a token: a long pattern is much work
LONGEST_STRING = 100  # but a list of words is not


class Token(NamedTuple):
    kind: str
    text: str
    line: int  # from 0
    last_line: int


class LogicalLine(NamedTuple):
    indent: int
    tokens: list[Token]


def statements_of(code: str, most_tokens: int) -> tuple[list[LogicalLine], int]:
    """Also gives how many tokens were read, which is over `most_tokens` if it stopped there."""
    found, line, depth, indent, count = [LogicalLine(0, [])], 0, 0, 0, 0
    for match in itertools.islice(LEXEME.finditer(code), most_tokens + 1):
        kind, text, first = match.lastgroup or "", match[0], line
        line, count = line + text.count("\n"), count + 1
        if kind == "end":
            indent = indent if text == ";" else len(text) - 1
            if not depth:
                found[len(found) - (not found[-1].tokens) :] = [LogicalLine(indent, [])]
        elif kind != "skip" and text != "async":
            if depth and text in STATEMENTS:
                depth = 0
                found.append(LogicalLine(indent, []))
            found[-1].tokens.append(Token(kind, text, first, line))
            depth = max(depth + (text in OPENING) - (text in CLOSING), 0)
            if not depth and text == ":" and found[-1].tokens[0].text in BLOCKS:
                found.append(LogicalLine(indent + 1, []))
    return [statement for statement in found if statement.tokens], count


def imported_names(statements: list[LogicalLine]) -> set[str]:
    imports = (s.tokens for s in statements if s.tokens[0].text in ("import", "from", "%"))
    return {token.text for tokens in imports for token in tokens if token.kind == "name"}


def parts_of(statements: list[LogicalLine]) -> list[list[Token]]:
    """All the code outside definitions, and then the body of each, so their order does not tell."""
    headers = [s for s in statements if s.tokens[0].text in HEADERS]
    names = {token.text for header in headers for token in header.tokens[1:2]}
    methods = {token.text for header in headers if header.indent for token in header.tokens[1:2]}
    parts: list[list[Token]] = [[]]
    inside = [(-1, parts[0])]  # the indent and the part of each definition that is open
    for indent, tokens in statements:
        while indent <= inside[-1][0]:
            inside.pop()
        if tokens[0].text in HEADERS:
            parts.append([])
            inside.append((indent, parts[-1]))
        elif tokens[0].text not in SILENT:
            inside[-1][1].extend(plain(without_annotation(tokens), names, methods))
    return [part for part in parts if part]


def without_annotation(tokens: list[Token]) -> list[Token]:
    """Nothing is left of a docstring, or of an annotation with no value."""
    texts = [token.text for token in tokens]
    if all(token.kind == "string" for token in tokens):
        return []
    colon = 3 if texts[1:2] == ["."] else 1
    if texts[colon : colon + 1] == [":"] and texts[0] not in KEYWORDS:
        return tokens[:colon] + tokens[texts.index("=") :] if "=" in texts else []
    return tokens


def plain(tokens: list[Token], names: set[str], methods: set[str]) -> list[Token]:
    """Formatters add and remove commas and round brackets, so only a call's bracket is kept.

    So is the name of a function of Python's that is called, unless the code defines that name.
    """
    kept: list[Token] = []
    texts = ["", *(token.text for token in tokens), ""]
    is_called, literal = False, ""
    for at, (kind, text, line, last_line) in enumerate(tokens):
        before, after = texts[at], texts[at + 2]
        words = [text]
        if kind == "string":
            literal = (literal + value_of(text))[:LONGEST_STRING]
            if at + 1 < len(tokens) and tokens[at + 1].kind == "string":
                continue
            literal = "" if texts[1] in WITH_MESSAGES else literal
            starts = range(0, len(literal) or 1, STRING_TOKEN)
            words, literal = [QUOTE + literal[n : n + STRING_TOKEN] for n in starts], ""
        elif kind == "name" and text not in KEYWORDS:
            fixed, own = (LIBRARY, methods) if before == "." else (BUILT_IN, names)
            words = [text if after == "(" and text in fixed and text not in own else VARIABLE]
        elif text[0].isdigit():
            with suppress(ValueError):
                words = [hex(int(text[:LONGEST_STRING], 0))]  # 0xFF is 255
        elif text in (",", ")") or (text == "(" and not is_called):
            words = []
        is_called = kind == "name" and text not in KEYWORDS
        kept += [Token(kind, word, line, last_line) for word in words]
    return kept


def value_of(literal: str) -> str:
    """The same however it is quoted. An f-string's fields hold names, so they go."""
    start = len(literal) - len(literal.lstrip("rbuftRBUFT"))
    prefix, quoted = literal[:start].lower(), literal[start:]
    quotes = 3 if quoted[:3] in ('"""', "'''") else 1
    text = quoted[quotes:-quotes]
    if "\\" in text and "r" not in prefix:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of an escape such as \w
            try:
                text = ast.literal_eval(quoted)
            except (SyntaxError, ValueError):
                return text
    if "\n" in text.strip():  # a verbose pattern has comments and layout of its own
        text = re.sub(r"\s#.*|\s", "", text)
    return re.sub(r"\{[^{}]*\}", "{}", text) if "f" in prefix else text
