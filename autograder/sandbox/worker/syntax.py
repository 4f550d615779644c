"""Parses a student's file as Python 3.10 does, whichever Python this is."""

import ast
import io
import re
import sys
import warnings

from ..protocol.tracebacks import name_line

NOTEBOOK_COMMAND = r"\s*(?:!|%%?)[a-z]"  # Colab leaves these in a downloaded .py
OTHER_EXCEPT = r"[ \t]*except(?: *\*| +(?:[\w.]+|\(.*\)) *,)[^:\n]*:"  # Python 2's, or too new
PYTHON_2 = (
    r"\b(print|exec) +[^\s(=]|except [\w.]+, *\w+ *:|raise \w+, |<>|`[^`]+`|\bur['\"]|\b\d+L\b"
    r"|\b0\d\d+\b|lambda *\("
)
NESTED_QUOTES = r"""\b[rR]?[fF][rR]?(?P<q>["'])(?:(?!(?P=q)).)*\{[^}]*((?P=q)|\\).*\}"""
TOO_NEW = (
    rf"except *\*|\w\[\*\w|^\s*type +\w+(\[.*\])? *=|^\s*(def|class) +\w+\["
    rf"|{NESTED_QUOTES}|\bt['\"]"
)


def parse(source: str, path: str, notebook: bool) -> ast.Module:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * notebook
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source, path, feature_version=(3, 10))
            compile(tree, path, "exec", flags, True)  # finds a "return" outside a function
    except SyntaxError as error:
        # A Python that knows these forms objects only after the clause's last line.
        late = re.match(r"(?i)except\*? expressions.* only supported", error.msg)
        if late and (clause := re.search(f"(?m)^{OTHER_EXCEPT}", source)):
            place = (path, source.count("\n", 0, clause.start()) + 1, 1, "")
            raise SyntaxError("invalid except clause", place) from None
        raise
    except (ValueError, RecursionError, MemoryError):
        first = len(source) - len(source.lstrip("\n")) + 1
        raise SyntaxError("too large or too deeply nested", (path, first, 1, "")) from None
    if sys.version_info >= (3, 11) and re.search(r"[\[,\n][ \t\f]*\*", source):  # walking is slow
        reject_starred_indexes(tree, path)
    if sys.version_info >= (3, 12):
        reject_new_f_strings(source, path)
    return tree


def reject_starred_indexes(tree: ast.Module, path: str) -> None:
    """`feature_version` lets through `counts[*pair]`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and isinstance(index := node.slice, ast.Tuple):
            starred = any(isinstance(item, ast.Starred) for item in index.elts)
            starts = [(part.lineno, part.col_offset) for part in (index, *index.elts[:1])]
            if starred and starts[0] == starts[1]:  # so no parentheses
                place = (path, index.lineno, index.col_offset + 1, "")
                raise SyntaxError("a star in an index is only supported in Python 3.11", place)


def reject_new_f_strings(source: str, path: str) -> None:
    """`feature_version` lets through the quotes and backslashes that 3.12 allows in braces."""
    import tokenize

    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_END":
            quotes.pop()
        elif quotes and (kind != "FSTRING_MIDDLE" or len(quotes) > 1):
            line_break = kind == "NL" and len(quotes[0]) == 1
            outer = quotes[:-1] if kind == "FSTRING_MIDDLE" else quotes
            if line_break or kind == "COMMENT" or any(c in token.string for c in (*outer, "\\")):
                place = (path, token.start[0], token.start[1] + 1, token.line)
                raise SyntaxError("such an f-string is only supported in Python 3.12", place)
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("rRfF"))


def explain(error: SyntaxError, path: str, source: str, number: int) -> str:
    number = min(number, source.count("\n") + 1)
    line = source.split("\n")[number - 1]
    column = min(max((error.offset or 1) - 1, 0), len(line))
    start = max(column - 80, 0)
    shown = line[start : start + 160].replace("\t", " ")
    message = (
        f"{name_line(path, source, number)}\n    {shown}\n    {' ' * (column - start)}^\n"
        f"{type(error).__name__}: {error.msg}"
    )
    if "only supported in Python 3" in error.msg or re.search(TOO_NEW, line[:500]):
        return f"{message}\nThis syntax looks too new: the grader runs Python 3.10."
    if re.match(NOTEBOOK_COMMAND, line):
        return f"{message}\nThis is a command for a notebook, not Python."
    if re.match(r"<{7}|={7}|>{7}", line):
        return f"{message}\nThis line is left from a merge conflict."
    if re.search(PYTHON_2, line[:500]):
        return f"{message}\nThis looks like Python 2. The grader runs Python 3.10."
    return message
