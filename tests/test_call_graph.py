"""What the build reads from an author's source, so as to run no more than a mistake needs."""

import pytest

from autograder.release.call_graph import CallGraph
from autograder.release.mistakes_file import MistakesFile

REFERENCE = """
VOWELS = {"a"}
VOWELS.add("e")

def measure(stem):
    return sum(letter in VOWELS for letter in stem)

def step(word):
    stem = word[:-1]
    return stem if measure(stem) else word

def stem(word):
    return "".join(step(part) for part in word.split("-"))

def stem_all(words, how=stem):
    return [how(word) for word in words]

def conflate(path):
    return path.stem
"""
MISTAKES = """from __future__ import annotations
import math, re
import unittest.mock
from string import *
import reference
reference.VOWELS.add("y")

def _helper(word):
    return math.floor(len(word))

@mistake(task=1)
def first(word):
    return _helper(word)

@mistake(task=1)
def second(word):
    return first(word)

@mistake(task=1)
def third(word):
    return unittest.mock.ANY

fourth = edit(
    task=1,
)
"""


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ('split("-")', "split()", "stem stem_all"),
        ("word[:-1]", "word[:-2]", "step stem stem_all"),
        ('add("e")', 'add("i")', "VOWELS measure step stem stem_all"),
        ("path.stem", "path.name", "conflate"),
        ("path.stem\n", "path.stem\nfrom mistakes import wrong as step", "step stem stem_all"),
        ("def step", "# A comment.\ndef step", ""),
    ],
)
def test_a_change_reaches_its_callers_but_no_local_or_attribute_of_its_name(old, new, changed):
    assert CallGraph(REFERENCE).changed_by(REFERENCE.replace(old, new)) == set(changed.split())


@pytest.mark.parametrize(
    ("name", "blanked"),
    [
        ("first", {3, 15, 16, 17, 19, 20, 21, 23, 24, 25}),
        ("second", {3, 19, 20, 21, 23, 24, 25}),
        ("third", {11, 12, 13, 15, 16, 17, 23, 24, 25}),
    ],
)
def test_a_mistake_keeps_what_it_needs_on_the_same_lines(name, blanked):
    source = MistakesFile(MISTAKES, {"first", "second", "third", "fourth"}).only(name)
    lines = enumerate(MISTAKES.split("\n"), 1)
    assert source.split("\n") == ["" if number in blanked else line for number, line in lines]


def test_a_statement_that_stands_twice_is_kept_twice():
    source = "import re\nWORD = re.compile('a')\nimport re\ndef first(): return WORD"
    assert MistakesFile(source, {"first"}).only("first") == source
