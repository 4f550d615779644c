"""Finds submissions that share much code with each other or with a solution. No score changes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from autograder.model.errors import NothingToGrade
from autograder.model.manifest import Manifest
from autograder.platforms.names import composed
from autograder.platforms.roster import Submission, describe, identity_of
from autograder.platforms.spreadsheets import text_cell, write_csv

from .code import MOST_CHARACTERS, MOST_TOKENS, Code, graded_code, prepare
from .listing import Pair, Shown, Side, listings

COLUMNS = ("first", "second", "share")
LEAST_TOKENS = 50  # about eight statements: less than that is often the same by chance
# The first tasks are the easy ones, so a long assignment asks for half of its reference, up to:
ENOUGH_TOKENS = 150


@dataclass
class KnownCode:
    boilerplate: list[str] = field(default_factory=list)  # code that the students were given
    solutions: dict[str, Code] = field(default_factory=dict)  # by path, the reference first
    given: set[str] = field(default_factory=set)  # modules that the grader puts in an upload
    warnings: list[str] = field(default_factory=list)


@dataclass
class Similar:
    pairs: list[Pair] = field(default_factory=list)  # the highest share first
    warnings: list[str] = field(default_factory=list)
    compared: int = 0  # submissions
    too_short: int = 0
    solutions: int = 0

    def listings(self) -> Iterator[Shown]:
        return listings(self.pairs)


def find_similar(submissions: list[Submission], manifest: Manifest, known: KnownCode) -> Similar:
    similar, names = Similar(), names_of(submissions)
    students = []
    for submission in sorted(submissions, key=lambda it: (names[it.label].casefold(), it.label)):
        name = names[submission.label]
        try:
            code = graded_code(submission, manifest, known.given)
        except NothingToGrade:
            code = Code()
        except Exception as error:  # the grades must be written whatever an upload holds
            similar.warnings.append(f"Similar code: {name} was not compared: {error}")
            continue
        if code.is_cut:
            similar.warnings.append(
                f"Similar code: only the start of the code of {name} was compared. The limits are"
                f" {MOST_TOKENS:,} tokens and {MOST_CHARACTERS:,} characters."
            )
        students.append(Side(name, code, submission))
    similar.too_short = len(students)
    # A class with nothing to compare does not pay for the imports.
    if students := [side for side in students if side.code.size >= LEAST_TOKENS]:
        similar.warnings += known.warnings
        compare(students, known, similar)
    return similar


def compare(students: list[Side], known: KnownCode, similar: Similar) -> None:
    from .fingerprints import Prints, boilerplate_of
    from .pairs import Search

    given = (prepare([source], str)[0].text for source in dict.fromkeys(known.boilerplate))
    boilerplate = boilerplate_of(given)
    everyone = [*(Side(path, code) for path, code in known.solutions.items()), *students]
    taken = {side: Prints(side.code.text, boilerplate) for side in everyone}
    reference = taken[everyone[0]].size if known.solutions else 0
    least = max(LEAST_TOKENS, min(reference // 2, ENOUGH_TOKENS))
    sides = [side for side in everyone if taken[side].size >= least]
    people = [
        set(map(identity_of, it.submission.students if it.submission else ())) for it in sides
    ]
    similar.solutions = sum(not side.submission for side in sides)
    similar.compared = len(sides) - similar.solutions
    similar.too_short -= similar.compared
    if not similar.compared:
        return
    search = Search([taken[side] for side in sides], similar.solutions, least)
    overlaps = search.overlaps(lambda one, other: people[one].isdisjoint(people[other]))
    for first, second, share, tokens, _ in sorted(
        overlaps, key=lambda each: (-round(each.share, 2), each.first, each.second)
    ):
        is_one_of_many = first in search.in_large_group or second in search.in_large_group
        similar.pairs.append(Pair(sides[first], sides[second], share, tokens, is_one_of_many))


def names_of(submissions: list[Submission]) -> dict[str, str]:
    """By label. Only namesakes get their ids."""
    people = {identity_of(who): who.name for it in submissions for who in it.students}
    counts = Counter(composed(name).casefold() for name in people.values())
    return {
        it.label: ", ".join(
            who.name if who.name and counts[composed(who.name).casefold()] == 1 else describe(who)
            for who in it.students
        )
        or it.label
        for it in submissions
    }


def write_similar(similar: Similar, path: Path) -> None:
    rows = [
        (text_cell(pair.first.name), text_cell(pair.second.name), f"{pair.share:.2f}")
        for pair in similar.pairs
    ]
    write_csv([COLUMNS, *rows], path)
