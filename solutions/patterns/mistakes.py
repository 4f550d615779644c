"""Known mistakes, each with the hint that a student who makes it is shown."""

import re

import reference

from autograder.release import edit, mistake

dollar_before_line_break = edit(
    task=1,
    title="Anchors a whole string with $.",
    hint="`$` also matches just before a final line break. Which function demands the whole text?",
    old='re.fullmatch(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?", text)',
    new='re.match(r"[A-Z]{2,4} ?[0-9]{3}[A-Z]?$", text)',
)

unescaped_dot = edit(
    task=1,
    title="Leaves the decimal point unescaped.",
    hint="A bare dot matches any character. How do you ask for a real one?",
    old=r"[0-9]+(?:\.[0-9]+)?",
    new=r"[0-9]+(?:.[0-9]+)?",
)

ungrouped_alternatives = edit(
    task=2,
    title="Puts word boundaries around ungrouped alternatives.",
    hint="`|` binds most loosely of all. Which alternatives does each of your boundaries apply to?",
    old=r"\b(?:cats?|dogs?|pupp(?:y|ies))\b",
    new=r"\bcats?|dogs?|pupp(?:y|ies)\b",
)

greedy_quotation = edit(
    task=2,
    title="Runs from the first quote to the last.",
    hint="`.*` is greedy, and runs past a closing quote. What may stand inside a quotation?",
    old='"([^"]*)"',
    new='"(.*)"',
)


@mistake(
    task=3,
    replaces="find_the",
    hint="A class such as [^a-zA-Z] uses up a character, and needs one to be there. Look around.",
)
def consumes_neighbours(text: str) -> list[tuple[int, int]]:
    """Matches the neighbours of the word too."""
    return [match.span() for match in re.finditer(r"[^a-zA-Z][tT]he[^a-zA-Z]", text)]


part_of_a_number = edit(
    task=4,
    title="Takes the start of a malformed amount.",
    hint="Your pattern settles for part of a number. What must not come after an amount?",
    old=r"(?! \w | [.,][0-9] )",
    new="",
)

any_month_number = edit(
    task=5,
    title="Takes any two digits as a month.",
    hint="Months run from 1 to 12. Write the range as alternatives, digit by digit.",
    old="(?: 1[0-2] | 0?[1-9] )",
    new="[0-9]{1,2}",
)

keeps_closing_mark = edit(
    task=6,
    title="Keeps the punctuation after a web address.",
    hint="Some marks may stand inside a web address, but may not be its last character.",
    old=r"""[^\s<>".,;:!?)']""",
    new=r"""[^\s<>"]""",
)

drops_both_copies = edit(
    task=7,
    title="Deletes both copies of a repeated word.",
    hint="The whole match is replaced, the first copy too. Put that one back from its group.",
    old=r"""+", r"\1", text""",
    new="""+", "", text""",
)


@mistake(
    task=8,
    replaces="reflect",
    hint="A word that you had swapped was swapped back. Replace all the words in a single pass.",
)
def swaps_back(text: str) -> str:
    """Applies the reflections one after another."""
    for old, new in reference.REFLECTIONS.items():
        text = re.sub(rf"(?i)\b{old}\b", new, text)
    return text


ignores_rank = edit(
    task=8,
    title="Takes the first rule that matches.",
    hint="Several rules match here. The highest rank wins, wherever it stands in the list.",
    old="sorted(rules, key=lambda rule: -rule[0])",
    new="rules",
)


@mistake(
    task=9,
    replaces="is_phrase",
    hint="Can your pattern cut one word into several repeats? Make each repeat need a separator.",
    slow=True,
)
def nested_counters(text: str) -> bool:
    """Repeats a group whose separator is optional."""
    return bool(re.fullmatch(r"(?:[A-Za-z]+[ -]?)*[A-Za-z]\.?", text))


@mistake(
    task=9,
    replaces="trim_lines",
    hint="A failed search starts again one character on. Let it start only where a run starts.",
    slow=True,
)
def restarts_inside_runs(text: str) -> str:
    """Tries again from every blank of a run."""
    return re.sub(r"(?m)[ \t]+$", "", text)
