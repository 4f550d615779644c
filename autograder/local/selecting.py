"""Chooses tests by their task, and by the functions that they call."""

import re

import pytest

from autograder.judge.markings import identify
from autograder.judge.summary import marked_by_hand
from autograder.model.manifest import Manifest
from autograder.model.tests import name_tasks


def chosen_tasks(config: pytest.Config, manifest: Manifest) -> set[int]:
    """Those that `--task` and `--errors` leave. Empty means all."""
    numbers, chosen = [task.number for task in manifest.tasks], set()
    numbers += [task.number for task in manifest.by_hand]
    for word in filter(None, re.split(r"[,\s]+", ",".join(config.getoption("task", None) or []))):
        found = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", word)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not (named := {number for number in numbers if number in span}):
            raise pytest.UsageError(
                f"--task {word}: {manifest.name} has only {name_tasks(numbers)}."
            )
        chosen |= named
    by_hand = [task for task in manifest.by_hand if task.number in chosen]
    if chosen and len(by_hand) == len(chosen):
        how = "No test checks your answers. The handout says how to hand them in."
        pytest.exit(f"{marked_by_hand(by_hand)}\n{how}", pytest.ExitCode.OK)
    if config.getoption("errors", False):
        scored = {manifest.tests[key].task for key in manifest.thresholds}
        if not (chosen := scored & (chosen or scored)):
            which = name_tasks(scored) if scored else "no task"
            raise pytest.UsageError(
                f"--errors is for tests of precision and recall, which {manifest.name} has in"
                f" {which}."
            )
    return chosen


def keyword_for(function: str) -> str:
    """No other name holds it, so `-k encode` passes over utf8_encode and a folder's name."""
    return f":{function}:"


def keywords_of(item: pytest.Item, manifest: Manifest) -> set[str]:
    """A test of the student's own goes by the functions in its name."""
    named = [name for name in manifest.shapes if name in item.name]
    return set(map(keyword_for, manifest.called.get(identify(item), named)))


def nothing_chosen(expression: str, manifest: Manifest, tasks: set[int]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(expression, {*manifest.shapes, *manifest.members}, 1)
    guess = f" Did you mean {near[0]}?" if near and near != [expression] else ""
    where = name_tasks(tasks) if tasks else manifest.name
    return f"No visible test of {where} matches {expression}.{guess}"


def with_functions(expression: str, manifest: Manifest) -> str:
    """A `-k` expression in which a function's whole name stands for the tests that call it."""
    functions = {name for names in manifest.called.values() for name in names}

    def replace(word: re.Match[str]) -> str:
        parts = word[0].split(".")  # a class and its method
        is_name = functions.issuperset(parts)
        return f"({' and '.join(map(keyword_for, parts))})" if is_name else word[0]

    return re.sub(r"[^\s()]+", replace, expression)
