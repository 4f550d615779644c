"""Parses a file without the statements that have a syntax error. The rest keep their lines."""

import ast
import re
from keyword import iskeyword
from typing import NamedTuple

from autograder.decoding import CELL_MARK, MAGICS

from . import outline, syntax

MAX_LINES = 50_000  # that are not indented
MAX_REPAIRS = 500  # then a top-level statement is left out whole, and with no message
MAX_WORK = 5_000_000  # or once this many characters have been parsed for repairs
DEFINITION = r"\s*(?:async\s+)?def\s+(\w+)\s*(?:[(\[:]|$)"
AFTER_A_FUNCTION = r"\s*(def |class |if __name__)"
FRESH_START = r"(def|class|import|from) |@\w|\w+(: .*)? = "
ALL_OR_NOTHING = r"\s*(async|def|for|while|match)\b"
NAMED = r"\s*(?:(?:async\s+)?def\s+|class\s+|(?:from \S+ )?import (?:\S+ as )?|(?=\w+\s*[:=]))(\w+)"


class Flaw(NamedTuple):
    name: str  # that the statement would have set, if that can be told
    message: str


class Recovery:
    def __init__(self, source: str, path: str) -> None:
        self.source, self.path = source, path
        self.lines = source.split("\n")
        self.notebook = source.startswith(CELL_MARK)
        self.flaws: dict[int, Flaw] = {}  # by the first line of what was left out
        self.repairs = self.work = 0

    def parse(self) -> ast.Module:
        try:
            return syntax.parse(self.source, self.path, self.notebook)
        except SyntaxError as error:
            if sum(not outline.depth(line) for line in self.lines) > MAX_LINES:
                cause = syntax.explain(error, self.path, self.source, error.lineno or 1)
                self.flaws[0] = Flaw("", f"{cause}\nThe file is too long to be read in pieces.")
                return ast.Module([], [])
        for cell in outline.cells(self.lines):
            self.mend_cell(*cell)
        self.mend(0, len(self.lines))  # for what is wrong only in its place, as a late `global`
        return syntax.parse("\n".join([*self.lines, ""]), self.path, self.notebook)

    def mend_cell(self, start: int, end: int) -> None:
        waiting = outline.top_level(self.lines, start, end)[::-1]
        while waiting:
            first, last = waiting.pop()
            if not self.error_in(first, last):
                continue
            # A string that is never closed swallows the definitions after it.
            starts = {first + i for i in outline.logical_lines(self.lines[first:last])}
            later = (i for i in range(first + 1, last) if i not in starts)
            cut = next((i for i in later if re.match(FRESH_START, self.lines[i])), 0)
            if cut and self.can_afford(cut, end):
                last, waiting = cut, outline.top_level(self.lines, cut, end)[::-1]
            self.mend(first, last)

    def can_afford(self, start: int, end: int) -> bool:
        self.repairs += 1
        self.work += start + sum(map(len, self.lines[start:end]))
        return self.repairs <= MAX_REPAIRS and self.work <= MAX_WORK

    def error_in(self, start: int, end: int, numbered: bool = False) -> SyntaxError | None:
        try:
            text = "\n" * (start * numbered) + "\n".join(self.lines[start:end]) + "\n"
            syntax.parse(text, self.path, self.notebook)
        except SyntaxError as error:
            return error
        return None

    def mend(self, start: int, end: int) -> None:
        while self.error_in(start, end):
            error = self.can_afford(start, end) and self.error_in(start, end, numbered=True)
            before = self.lines[start:end]
            if error:
                self.repair(error, start, end)
            if self.lines[start:end] == before:
                self.lines[start:end] = [""] * (end - start)

    def repair(self, error: SyntaxError, start: int, end: int) -> None:
        """Replace the smallest statement round the error that can go by itself."""
        lines = self.lines[start:end]
        at = min(max((error.lineno or 0) - 1 - start, 0), len(lines) - 1)
        # Only where Python objects: "% 2" can also continue an expression.
        for pattern, python in MAGICS.items() if self.notebook else ():
            if magic := re.fullmatch(pattern, lines[at].rstrip()):
                last = next((i for i in range(at, len(lines)) if lines[i][-1:] != "\\"), at)
                last = at if "%time" in pattern else last
                return self.replace(start + at, start + last + 1, magic.expand(python))
        if lines[at].isspace() and not lines[at].isascii():
            self.note(start + at, "", error, start + at + 1)
            return self.replace(start + at, start + at + 1, "")
        starts = outline.logical_lines(lines) or [0]
        if header := re.search(r"^expected an indented block.* line (\d+)", error.msg):
            at = int(header[1]) - 1 - start
        chain = outline.enclosing(lines, [i for i in starts if i <= at] or starts[:1])
        if "does not match any outer" in error.msg and len(chain) == 2:
            above = lines[max(i for i in starts if i < chain[-1])]
            if re.match(AFTER_A_FUNCTION, lines[chain[-1]]) or re.match(
                r"(    |\t)return\b", above
            ):
                chain = chain[-1:]  # the function above it is whole
        first = next((i for i in chain if re.match(ALL_OR_NOTHING, lines[i])), chain[-1])
        line, last = lines[first], outline.end_of(lines, starts, first)
        named, indent = re.match(NAMED, line), outline.indent_of(line)
        name = named[1] if named and named[1].isidentifier() and not iskeyword(named[1]) else ""
        shown = min(max(error.lineno or 0, start + 1), start + max(starts[-1], at) + 1)
        self.note(start + first, name, error, shown)
        tries = [i for i in starts if i <= at and re.match(r"\s*try\s*:", lines[i])]
        if tries and "expected 'except'" in error.msg:
            self.lines[start + tries[-1]] = lines[tries[-1]].replace("try", "if True", 1)
        elif clause := re.match(syntax.OTHER_EXCEPT, line):
            self.lines[start + first] = f"{indent}except Exception:{line[clause.end() :]}"
        else:
            code = "pass"
            if name and re.match(DEFINITION, line):  # a call must fail, not reach an earlier draft
                said = f"Python cannot read this function.\n{self.flaws[start + first].message}"
                code = f"def {name}(*_, **__): raise SyntaxError({said!a})"
            self.replace(
                start + first, start + last, "" if line == indent + code else indent + code
            )

    def note(self, index: int, name: str, error: SyntaxError, number: int) -> None:
        message = syntax.explain(error, self.path, self.source, number)
        self.flaws.setdefault(index, Flaw(name, message))

    def replace(self, start: int, end: int, line: str) -> None:
        self.lines[start:end] = [line] + [""] * (end - start - 1)
