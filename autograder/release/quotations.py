"""Finds in the handout the sentence or table row that each `rule` names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from markdown_it import MarkdownIt

from autograder.files import InputError
from autograder.model.manifest import rule_key
from autograder.model.result import TestResult
from autograder.model.tests import is_public

from .course import Assignment
from .problems import Problems

CODE = r"(`+).+?(?<!`)\1(?!`)"
SENTENCE_END = r"(?<=[.?!])(?<!e\.g\.)(?<!i\.e\.) (?![a-z(])"


@dataclass(frozen=True)
class Passage:
    task: int  # of its section; 0 outside the tasks
    sentences: list[str]  # a table's row, or a line of code, counts as one

    def holding(self, words: str) -> str:
        """The fewest sentences that have those words."""
        for count in range(1, len(self.sentences) + 1):
            for start in range(len(self.sentences) - count + 1):
                if plain(words) in plain(text := " ".join(self.sentences[start : start + count])):
                    return text
        return ""


def plain(text: str) -> str:
    return " ".join(re.sub("[`*]", "", text).split()).casefold()


def tidy(inline: str) -> str:
    text = re.sub(rf"{CODE}|\*\*|</?su[bp]>", lambda found: found[0] * bool(found[1]), inline)
    return " ".join(text.split())


def sentences_of(text: str) -> list[str]:
    masked = re.sub(CODE, lambda code: "X" * len(code[0]), text)
    cuts = [-1, *(end.start() for end in re.finditer(SENTENCE_END, masked)), len(text)]
    return [text[start + 1 : end] for start, end in pairwise(cuts)]


def passages_of(markdown: str) -> Iterator[Passage]:
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    task, level, headers, cells = 0, "", list[str](), list[str]()
    for before, token in pairwise([*tokens[:1], *tokens]):
        text = tidy(token.content)
        if before.type == "heading_open":
            if (heading := re.match(r"Task (\d+):", text)) or before.tag <= level:
                task, level = (int(heading[1]), before.tag) if heading else (0, "")
        elif before.type in ("th_open", "td_open"):
            (headers if before.type == "th_open" else cells).append(text)
        elif token.type == "tr_close" and cells:
            row = [f"{h}: {c}".removeprefix(": ") for h, c in zip(headers, cells, strict=True) if c]
            yield Passage(task, [" | ".join(row)])
            cells = []
        elif token.type == "table_close":
            headers = []
        elif token.type == "fence":
            yield from (Passage(task, [tidy(line)]) for line in token.content.split("\n"))
        elif token.type == "inline" and not text.startswith("!["):
            yield Passage(task, sentences_of(text))


def quote(passages: list[Passage], task: int, words: str) -> str:
    """From the task's own section, if they are there."""
    found = [
        (passage.task, passage.holding(words))
        for passage in passages
        if plain(words) in plain(" ".join(passage.sentences))
    ]
    found = [each for each in found if each[0] == task] or found
    if not found:
        raise InputError("are not in the handout")
    if len(set(found)) > 1:
        raise InputError(f"are in {len(found)} places of the handout. Give more of them")
    section, text = found[0]
    return f"Rule (Task {section or task}): {text}"


def quotations_for(
    assignment: Assignment, tests: Mapping[str, TestResult], texts: list[str], problems: Problems
) -> dict[str, str]:
    """`texts` are the handout, and then its source, which still has any skipped task."""
    handouts, quotations = [list(passages_of(text)) for text in texts if text.strip()], {}
    for test in tests.values():
        for words in dict.fromkeys(check.rule for check in test.checks if check.rule):
            causes = []
            for passages in handouts:
                try:
                    task = test.spec.task
                    quotations[rule_key(task, words)] = quote(passages, task, words)
                    break
                except InputError as error:
                    causes.append(f'{assignment.folder / test.id}: the words "{words}" {error}.')
            else:
                problems.add(causes[0])
    return quotations


def constructors_in(handout: str, methods: Mapping[str, int]) -> dict[str, str]:
    """A test makes its objects outside any rule, so the sentence that names the class stands in."""
    passages, quotations = list(passages_of(handout)), {}
    for name, task in methods.items():
        kind, _, method = name.partition(".")
        own = (text for each in passages if each.task == task for text in each.sentences)
        if method == "__init__" and (text := next((t for t in own if f"`{kind}" in t), "")):
            quotations[rule_key(0, kind)] = f"Rule (Task {task}): {text}"
    return quotations


def check_rules(
    assignment: Assignment, tests: Mapping[str, TestResult], problems: Problems
) -> None:
    """Hidden tests draw other inputs, not other rules."""
    seen = defaultdict(set)  # the functions that are held to each rule; "" for a plain assert
    for test in (test for test in tests.values() if is_public(test.id)):
        for check in test.checks:
            seen[test.spec.task, check.rule].add(check.function)
    for test in tests.values():
        for check in (check for check in test.checks if check.rule):
            functions = seen[test.spec.task, check.rule]
            if not functions or (check.function and not functions & {check.function, ""}):
                problems.add(
                    f"{assignment.folder / test.id}: no visible test of task {test.spec.task} holds"
                    f' {check.function or "the code"} to the rule "{check.rule}".'
                )
    unnamed = [
        key for key, test in tests.items() if not (test.checks and all(c.rule for c in test.checks))
    ]
    if assignment.is_fair and unnamed:
        problems.warnings.append(
            f"{assignment.folder}: these tests check something outside any rule(...), so a failure"
            f" cannot quote the handout: {', '.join(unnamed[:8])}{', ...' * (len(unnamed) > 8)}"
        )
