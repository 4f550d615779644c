"""Turns a handout's closing questions into a task, and takes out those that cannot be answered."""

import re
from collections.abc import Sequence

from autograder.files import InputError

from .sections import FENCE, sections_of
from .settings import TaskSettings, functions_only_in

TITLE = "Questions to think about"
HEADING = re.compile(rf"(?i)\A(#+) +{TITLE}\b.*")
BULLET = r"(?:[-*+]|\d+[.)]) +"
IN_SENTENCE = rf"(?:[^.?!\n]|\n(?!\s*\n|\s*{BULLET}))*"
UNGRADED = (
    r"(?i:(?:not|n['’]t)\s+(?:be\s+)?(?:graded|assessed|marked(?=[.,;:)])|for\s+credit)|ungraded"
    r"|(?:these|they|questions)\s+(?:are\s+optional|(?:carry|earn|are\s+worth)\s+no\s+points))"
)
SAYS_UNGRADED = re.compile(
    rf"(?P<code>(?s:{FENCE}))| *\((?:{UNGRADED}|[Oo]ptional)\.?\)"
    rf"|[*_]*(?=[A-Z]){IN_SENTENCE}{UNGRADED}{IN_SENTENCE}(?:[.!][*_]*(?!\S) *|(?=\n\s*\n))"
)
# An item of a list, with the lines that follow it at once or are indented.
QUESTION = re.compile(
    rf"(?s:{FENCE})|(?m:^(?P<bullet>{BULLET}).*(?:\n(?!{BULLET}|[#{{]).+|\n+ +.+)*)"
)
TASKS_NAMED = re.compile(r"\b[Tt]asks?\s+(\d+(?:(?:,?\s+(?:and|or|to)\s+|,\s+|[-–])\d+)*)")
LEFT_OUT = "*Left out, with the task that it is about.*"


def has_questions(handout: str) -> bool:
    return any(HEADING.match(section.text) for section in sections_of(handout))


def as_task(handout: str, number: int) -> str:
    """With a task's heading, and without any sentence that says that they are not graded."""
    texts = [section.text for section in sections_of(handout)]
    last = max(index for index, text in enumerate(texts) if HEADING.match(text))
    texts[last] = HEADING.sub(rf"\1 Task {number}: {TITLE}", texts[last])
    return "".join(
        SAYS_UNGRADED.sub(lambda found: found["code"] or "", section.text)
        if section.task == number
        else section.text
        for section in sections_of("".join(texts))
    )


def without_questions_on(
    handout: str, number: int, tasks: Sequence[TaskSettings], dropped: set[int]
) -> str:
    """Each that names a dropped task, or its function. The others keep their numbers."""
    gone, stays = functions_only_in(dropped, tasks), []

    def rewrite(found: re.Match[str]) -> str:
        if not found["bullet"]:
            return found[0]
        functions = re.findall(r"`([\w.]+)[`(]", found[0])
        stays.append(gone.isdisjoint(functions) and not names_any(found[0], dropped))
        return found[0] if stays[-1] else found["bullet"] + LEFT_OUT

    text = "".join(
        QUESTION.sub(rewrite, section.text) if section.task == number else section.text
        for section in sections_of(handout)
    )
    if stays and not any(stays):
        raise InputError(
            "every question is about a task that is left out. Set question_points = 0 in this"
            " assignment.toml."
        )
    return text


def names_any(text: str, tasks: set[int]) -> bool:
    spans = re.findall(r"(\d+)(?:(?:\s+to\s+|[-–])(\d+))?", ",".join(TASKS_NAMED.findall(text)))
    return any(int(low) <= task <= int(high or low) for low, high in spans for task in tasks)
