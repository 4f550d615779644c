"""Mistakes that students make, each with the hint that its wrong answers get.

A hint is shown to anyone who gives those answers. It says what they show, and asks for a cause.
"""

import re
from collections import Counter
from collections.abc import Collection
from itertools import takewhile
from typing import Any

import reference

from autograder.release import edit, mistake

Slip = tuple[str, str]

first_row_of_zeros = edit(
    task=1,
    title="Leaves the first row at zero.",
    hint="The first row is all zeros. How many insertions make `target[:j]` from nothing?",
    old="table = [list(range(len(target) + 1))]",
    new="table = [[0] * (len(target) + 1)]",
)

first_column_of_zeros = edit(
    task=1,
    title="Leaves the first column at zero.",
    hint="The first column is all zeros. How many deletions leave nothing of `source[:i]`?",
    old="above, row = table[-1], [i]",
    new="above, row = table[-1], [0]",
)

substitution_always_one = edit(
    task=1,
    title="Charges 1 for every substitution.",
    hint="A substitution costs 1, whatever the call says. Is `substitution` passed on to "
    "the table, and added on its diagonal?",
    old="above[j - 1] + (0 if old == new else substitution)",
    new="above[j - 1] + (0 if old == new else 1)",
)

substitution_always_two = edit(
    task=1,
    title="Charges 2 for every substitution.",
    hint="A substitution costs 2 in your table, as in some books. What should it cost here?",
    old="above[j - 1] + (0 if old == new else substitution)",
    new="above[j - 1] + (0 if old == new else 2)",
)

compares_the_next_characters = edit(
    task=1,
    title="Compares the characters one place too far on.",
    hint="A cell compares the wrong two characters. Row 0 is about none, so which is row "
    "`i` about?",
    old="above[j - 1] + (0 if old == new else substitution)",
    new="above[j - 1] + (0 if source[i : i + 1] == target[j : j + 1] else substitution)",
)

equal_is_free_every_way = edit(
    task=1,
    title="Adds the diagonal's cost to all three neighbours.",
    hint="A deletion or an insertion costs what the diagonal does. Do you add one cost after "
    "taking the least, though each of the three has its own?",
    old="min(diagonal, above[j] + 1, row[j - 1] + 1)",
    new="min(above[j - 1], above[j], row[j - 1]) + diagonal - above[j - 1]",
)


@mistake(
    task=1,
    replaces="edit_table",
    hint="Your rows are the table's columns. Which string runs down the side?",
)
def table_on_its_side(source: str, target: str, substitution: int = 1) -> Any:
    """Gives a row for each character of the target."""
    return reference.edit_table(target, source, substitution)


@mistake(
    task=1,
    replaces="edit_table",
    hint="All the rows of your table are the same. Is each a list of its own?",
)
def one_row_many_times(source: str, target: str, substitution: int = 1) -> Any:
    """Makes the table by multiplying a list of one row."""
    row = list(range(len(target) + 1))
    for old in source:
        for j, new in enumerate(target, 1):
            row[j] = min(row[j - 1] + (old != new) * substitution, row[j] + 1, row[j - 1] + 1)
    return [list(row) for _ in range(len(source) + 1)]


columns_last_first = edit(
    task=2,
    title="Gives the columns last first.",
    hint="The columns are right, but last first. In which order does the walk meet them?",
    old="return columns[::-1]",
    new="return columns",
)

stops_at_an_edge = edit(
    task=2,
    title="Stops at the first row or column.",
    hint="Gaps at the start are missing. Does your loop end as soon as one of `i` and `j` is 0?",
    old="while i or j:",
    new="while i and j:",
)

left_before_up = edit(
    task=2,
    title="Goes left before up.",
    hint="Where up and left both fit, you go left. In which order does the handout try them?",
    old="elif i and table[i][j] == table[i - 1][j] + 1:",
    new="elif not j or table[i][j] != table[i][j - 1] + 1:",
)

diagonal_last = edit(
    task=2,
    title="Tries the diagonal last.",
    hint="Where a gap and the diagonal both fit, you take the gap. Which move comes first?",
    old="if i and j and table[i][j] == table[i - 1][j - 1] + step:",
    new="if i and j and table[i][j] - 1 not in (table[i - 1][j], table[i][j - 1]):",
)

smallest_neighbour = edit(
    task=2,
    title="Moves to the smallest neighbour.",
    hint="Your walk goes to the smallest neighbour. Does that cell, plus the move's cost, always "
    "give the cell that you are in?",
    old="if i and j and table[i][j] == table[i - 1][j - 1] + step:",
    new="if i and j and table[i - 1][j - 1] <= min(table[i - 1][j], table[i][j - 1]):",
)


@mistake(
    task=2,
    replaces="align",
    hint="You align as if a substitution always cost 1. Do the table and the walk both get "
    "its cost?",
)
def aligns_at_cost_one(source: str, target: str, substitution: int = 1) -> Any:
    """Ignores the cost of a substitution."""
    return reference.align(source, target)


@mistake(
    task=2,
    replaces="align",
    hint="Your gaps are hyphens. What does the handout put in a column for a gap?",
)
def hyphens_for_gaps(source: str, target: str, substitution: int = 1) -> list[Slip]:
    """Writes a gap as a hyphen."""
    return [(a or "-", b or "-") for a, b in reference.align(source, target, substitution)]


never_swaps = edit(
    task=3,
    title="Never counts a swap as one edit.",
    hint="A swap still costs 2. Is your test for one ever true, and which cell does it add 1 to?",
    old="rows[-2][j - 2] + 1",
    new="rows[-1][j - 1] + 1",
)

no_swap_at_the_start = edit(
    task=3,
    title="Misses a swap of the first two characters.",
    hint="A swap of the first two characters costs 2. What are the least `i` and `j` that "
    "allow one?",
    old="if i > 1 and j > 1 and",
    new="if i > 2 and j > 2 and",
)

half_a_swap = edit(
    task=3,
    title="Checks only one of a swap's two characters.",
    hint="You count a swap where only one character has moved. Do you compare both?",
    old=" and new == source[i - 2]:",
    new=":",
)


def patched_distance(source: str, target: str, carry: bool) -> Any:
    """Puts swaps into a finished table. `carry` takes their saving on through equal characters."""
    table = reference.edit_table(source, target)
    for i in range(2, len(source) + 1):
        for j in range(2, len(target) + 1):
            if source[i - 2 : i] == target[j - 2 : j][::-1]:
                table[i][j] = min(table[i][j], table[i - 2][j - 2] + 1)
            elif carry and source[i - 1] == target[j - 1]:
                table[i][j] = table[i - 1][j - 1]
    return table[-1][-1]


@mistake(
    task=3,
    replaces="swap_distance",
    hint="A swap is one edit only at the end of the strings. Do you look for swaps while you fill "
    "the table, so that later cells build on them?",
)
def swaps_after_the_table(source: str, target: str) -> Any:
    """Looks for swaps once the table is full."""
    return patched_distance(source, target, carry=False)


@mistake(
    task=3,
    replaces="swap_distance",
    hint="A swap can cost 2 when another edit comes after it. Is every later cell worked out from "
    "cells that already allow for swaps?",
)
def saving_lost_at_the_next_edit(source: str, target: str) -> Any:
    """Carries a swap's saving only through equal characters."""
    return patched_distance(source, target, carry=True)


limit_left_out = edit(
    task=4,
    title="Leaves out the words at the limit.",
    hint="Words at just the limit are missing. Is it `<` or `<=`?",
    old="if distance <= limit}",
    new="if distance < limit}",
)

limit_always_two = edit(
    task=4,
    title="Always takes the limit as 2.",
    hint="You list the words within two edits, whatever the call says. Where is `limit` used?",
    old="if distance <= limit}",
    new="if distance <= 2}",
)

not_its_own_candidate = edit(
    task=4,
    title="Leaves out the word itself.",
    hint="A known word is missing from its own candidates. Is a distance of 0 taken as false?",
    old="if distance <= limit}",
    new="if 0 < distance <= limit}",
)

candidates_without_swaps = edit(
    task=4,
    title="Measures candidates without swaps.",
    hint="A swap counts as two edits here. Which of your two distances does `candidates` call?",
    old="{word: swap_distance(typo, word) for",
    new="{word: edit_distance(typo, word) for",
)

word_not_among_deletions = edit(
    task=5,
    title="Leaves the word out of its deletions.",
    hint="The word itself is missing from its deletions. What is left if you delete 0 characters?",
    old="0), len(word) + 1)",
    new="0), len(word))",
)

no_empty_deletion = edit(
    task=5,
    title="Leaves out the empty string.",
    hint="The empty string is missing from a short word's deletions. Do you stop too soon, "
    "or skip it?",
    old="max(len(word) - limit, 0)",
    new="max(len(word) - limit, min(len(word), 1))",
)

one_deletion_short = edit(
    task=5,
    title="Deletes one character fewer than the limit.",
    hint="The strings with exactly `limit` characters deleted are missing. How many rounds run?",
    old="max(len(word) - limit, 0)",
    new="max(len(word) - max(limit - 1, 0), 0)",
)

deletes_only_once = edit(
    task=5,
    title="Deletes at most one character.",
    hint="At most one character is ever deleted. Does each round start from the last round's "
    "strings, or from the word?",
    old="max(len(word) - limit, 0)",
    new="max(len(word) - min(limit, 1), 0)",
)


@mistake(
    task=5,
    replaces="deletions",
    hint="A character that occurs twice is deleted from both places at once. Do you delete by "
    "position, or by `replace`?",
)
def deletes_every_copy(word: str, limit: int = 2) -> set[str]:
    """Deletes with str.replace."""
    found = {word}
    for _ in range(limit):
        found |= {string.replace(letter, "") for string in found for letter in string}
    return found


keeps_all_that_share = edit(
    task=5,
    title="Keeps every word that shares a deletion.",
    hint="`near` gives words that are more than two edits away. Do you drop those after measuring?",
    old="return self.within(typo, LIMIT)",
    new="return {w: n for w, n in self.within(typo, 4).items() if deletions(w) & deletions(typo)}",
)

looks_up_only_the_typo = edit(
    task=5,
    title="Looks up the typo, and not its deletions.",
    hint="`near` finds only the words that have all of the typo in them. Do you look up the "
    "typo's deletions too?",
    old="return self.within(typo, LIMIT)",
    new="return {w: n for w, n in self.within(typo, LIMIT).items() if typo in deletions(w)}",
)


@mistake(
    task=5,
    replaces="Index.near",
    hint="`near` misses words that share their deletions with a later word. Does filing a word "
    "replace what was filed there before?",
)
def one_word_a_deletion(self: Any, typo: str) -> Any:
    """Keeps only the last word under each deletion."""
    if not hasattr(self, "last"):
        words = [word for own in self._words.values() for word in own]
        self.last = {key: word for word in words for key in reference.deletions(word)}
    keys = reference.deletions(typo) & self.last.keys()
    return reference.candidates(typo, {self.last[key] for key in keys})


@mistake(
    task=5,
    replaces="Index.near",
    slow=True,
    hint="The answers are right, but take too long. Does `near` measure only the words that are "
    "filed under the typo's deletions, each once? Is the filing done in `__init__` alone?",
)
def measures_every_word(self: Any, typo: str) -> Any:
    """Goes through all the words."""
    return reference.candidates(typo, [word for own in self._words.values() for word in own])


RANK = "(near[word], -self.counts[word], word)"

limits_of_one_and_two = edit(
    task=5,
    title="Knows only the limits 1 and 2.",
    hint="A limit other than 1 or 2 acts as 1. Can a loop delete once for each step of the limit?",
    old="sizes = range(max(len(word) - limit, 0), len(word) + 1)",
    new="sizes = range(max(len(word) - 1 - (limit == 2), 0), len(word) + 1)",
)


rarest_wins = edit(
    task=6,
    title="Takes the rarest of the nearest.",
    hint="The rarest of the nearest words wins. Does `min` see the count, or minus the count?",
    old=RANK,
    new="(near[word], self.counts[word], word)",
)

count_before_distance = edit(
    task=6,
    title="Takes the commonest, however far.",
    hint="A common word beats a nearer one. Which of the three rules comes first?",
    old=RANK,
    new="(-self.counts[word], near[word], word)",
)

last_in_the_alphabet = edit(
    task=6,
    title="Settles a tie by the last in the alphabet.",
    hint="A tie goes to the last word in the alphabet. Does `max` turn that rule round too?",
    old=f"min(near, key=lambda word: {RANK}",
    new="max(near, key=lambda word: (-near[word], self.counts[word], word)",
)

no_rule_for_ties = edit(
    task=6,
    title="Leaves a tie to the order of the counts.",
    hint="A tie goes to the word that comes first in `counts`. Where do you compare the words "
    "themselves?",
    old=RANK,
    new="(near[word], -self.counts[word], list(self.counts).index(word))",
)

fails_with_no_candidate = edit(
    task=6,
    title="Fails when nothing is near.",
    hint="With no candidate there is nothing to take the least of. What should come back then?",
    old=f"{RANK}, default=typo)",
    new=f"{RANK})",
)

no_character_before = edit(
    task=7,
    title="Leaves one side of a slip empty.",
    hint="One side of a slip is empty. What goes in front of both sides then?",
    old="(before + meant, before + typed)",
    new="(meant, typed)",
)

character_before_every_slip = edit(
    task=7,
    title="Puts the character before in front of every slip.",
    hint="Every slip starts with the character before it. Which slips need that?",
    old="found.append((meant, typed))",
    new="found.append((before + meant, before + typed))",
)

no_start_mark = edit(
    task=7,
    title="Has no mark for the start of the word.",
    hint="A slip at the start of a word has an empty side. What is the character before it there?",
    old='found, before = [], "^"',
    new='found, before = [], ""',
)

one_slip_a_column = edit(
    task=7,
    title="Makes a slip of each unequal column.",
    hint="Unequal columns that touch come out as separate slips. What ends a run?",
    old="groupby(align(word, typo), lambda column: column[0] == column[1])",
    new="[(a == b, [(a, b)]) for a, b in align(word, typo)]",
)


@mistake(
    task=7,
    replaces="slips",
    hint="A slip at the end of the word is lost. Is the last run added after the loop?",
)
def loses_the_last_slip(word: str, typo: str) -> Any:
    """Adds a run only when an equal column follows it."""
    found = reference.slips(word, typo)
    return found[:-1] if found and len(set(reference.align(word, typo)[-1])) > 1 else found


@mistake(
    task=7,
    replaces="slips",
    hint="Characters that are dropped or added at the end of the word give no slip. Is the last "
    "run treated like the others when one of its sides is empty?",
)
def loses_a_last_gap(word: str, typo: str) -> Any:
    """Adds the last run only if it has characters on both sides."""
    found, columns = reference.slips(word, typo), reference.align(word, typo)
    run = list(takewhile(lambda column: column[0] != column[1], reversed(columns)))
    return found if all(map(any, zip(*run, strict=True))) else found[:-1]


@mistake(
    task=7,
    replaces="slip_rates",
    hint="Your slips lead from the typo to the word. Which comes first in a pair, and which in "
    "a call of `slips`?",
)
def pairs_the_wrong_way(pairs: list[Slip]) -> Any:
    """Reads each pair as a word and then its typo."""
    return reference.slip_rates([(word, typo) for typo, word in pairs])


@mistake(
    task=7,
    replaces="slip_rates",
    hint="Too few chances are counted where places overlap. Do you use `str.count`?",
)
def places_never_overlap(pairs: list[Slip]) -> dict[Slip, float]:
    """Counts chances with str.count."""
    seen = Counter(slip for typo, word in pairs for slip in reference.slips(word, typo))
    text = " ".join(f"^{word}" for _, word in pairs)
    return {slip: count / text.count(slip[0]) for slip, count in seen.items()}


each_word_once = edit(
    task=7,
    title="Counts the chances of each word once.",
    hint="A word that is in several pairs gives its chances only once. Are the words in a "
    "set or a dict?",
    old='[f"^{word}" for _, word in pairs]',
    new='list({f"^{word}" for _, word in pairs})',
)

chances_without_the_mark = edit(
    task=7,
    title="Counts chances without the start mark.",
    hint="A slip at the start of a word has no chances. What goes in front of each word?",
    old='[f"^{word}" for _, word in pairs]',
    new="[word for _, word in pairs]",
)

one_price_for_unseen = edit(
    task=7,
    title="Gives every unseen slip 0.001.",
    hint="An unseen slip of several edits gets the same as one of a single edit. What is "
    "the power?",
    old="UNSEEN_RATE ** swap_distance(*slip)",
    new="UNSEEN_RATE",
)


first_of_the_kept_run = edit(
    task=7,
    title="Puts the first of the kept characters in front of a slip.",
    hint="A slip starts with a character from too far back. Which kept character is its neighbour?",
    old="before = meant[-1]",
    new="before = meant[0]",
)


known_word_competes = edit(
    task=8,
    title="Lets a commoner word replace a known one.",
    hint="A word of the counts is changed to a commoner one. Do you return it before you score "
    "any candidates?",
    old="if typo in self.counts:\n            return typo",
    new="if typo in self.counts:\n            near = self.index.near(typo)\n"
    "            return max(sorted(near), key=lambda w: self.counts[w] * UNSEEN_RATE ** near[w])",
)


@mistake(
    task=9,
    replaces="suspects",
    hint="Parts of chunks become suspects. Do you search for runs of letters, and not test the "
    "whole chunk?",
)
def any_run_of_letters(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    """Takes each run of small letters between word boundaries."""
    return [match.span() for match in re.finditer(r"\b[a-z]+\b", text) if match[0] not in lexicon]


@mistake(
    task=9,
    replaces="suspects",
    hint="A span lies inside an earlier chunk that is no suspect. Does your place in the text move "
    "on after every chunk?",
)
def place_moves_only_at_suspects(text: str, lexicon: Collection[str]) -> list[tuple[int, int]]:
    """Searches for each suspect from the end of the last one."""
    spans, place = [], 0
    for start, end in reference.suspects(text, lexicon):
        place = text.index(text[start:end], place) + end - start
        spans.append((place - (end - start), place))
    return spans


only_spaces_separate = edit(
    task=9,
    title="Cuts the text only at plain spaces.",
    hint="A word beside a tab, a line break or a no-break space is missed. Do you cut the text at "
    "all white space?",
    old=r"(?<!\S){ANY_MARKS}([a-z]+){ANY_MARKS}(?!\S)",
    new="(?<![^ ]){ANY_MARKS}([a-z]+){ANY_MARKS}(?![^ ])",
)

first_place_in_the_text = edit(
    task=9,
    title="Gives the first place where the letters occur.",
    hint="A span is that of an earlier place with the same letters. Where does your search start?",
    old="[match.span(1) for",
    new="[(at := text.index(match[1]), at + len(match[1])) for",
)

marks_in_the_span = edit(
    task=9,
    title="Gives the span of the whole chunk.",
    hint="A span takes in the marks round its word. Do you move both its ends after stripping?",
    old="[match.span(1) for",
    new="[match.span() for",
)

letters_of_any_alphabet = edit(
    task=9,
    title="Takes any small letter as plain.",
    hint="A word with `é` is a suspect. Does your test for a small letter accept more than "
    "`a` to `z`?",
    old="([a-z]+)",
    new=r"([\p{{Ll}}]+)",
)

fillers_in_small_letters = edit(
    task=11,
    title="Drops only fillers in lower case.",
    hint="A filler with a capital stays. In which case do you look it up?",
    old="chunk.lower().rstrip(",
    new="chunk.rstrip(",
)

fillers_without_marks = edit(
    task=11,
    title="Keeps a filler that has a mark.",
    hint="A filler with a mark at its end stays. What do you take off before you look it up?",
    old='.rstrip(",.?!")',
    new="",
)

fillers_in_any_marks = edit(
    task=11,
    title="Strips the marks of Task 9 from both ends of a filler.",
    hint="A chunk such as `(uh` or `um;` is dropped as a filler. Which marks may go with one, and "
    "at which end?",
    old='.rstrip(",.?!")',
    new=".strip(MARKS)",
)


@mistake(
    task=11,
    replaces="drop_disfluencies",
    hint="A filler stays if it comes straight after one that is dropped. Do you remove items from "
    "a list while you loop over it?",
)
def skips_after_a_filler(text: str) -> str:
    """Removes fillers from the list that it loops over."""
    chunks = text.split()
    for chunk in chunks:
        if chunk.lower().rstrip(",.?!") in reference.FILLERS:
            chunks.remove(chunk)
    pairs = zip(chunks, [*chunks[1:], ""], strict=False)
    return " ".join(
        chunk
        for chunk, after in pairs
        if not reference.FRAGMENT.search(chunk) or after in reference.CONJUNCTIONS
    )


fails_on_a_lone_hyphen = edit(
    task=11,
    title="Fails on a chunk that is one hyphen.",
    hint="A text with a lone `-` raises an error. Has that chunk a character before its hyphen?",
    old="not FRAGMENT.search(chunk)",
    new='not (chunk[-1] == "-" and chunk[-2].isalpha())',
)

any_last_hyphen = edit(
    task=11,
    title="Drops any chunk that ends in a hyphen.",
    hint="A dash or a number is dropped as a fragment. What must come before the hyphen?",
    old=r'r"\p{L}-$"',
    new='"-$"',
)

no_shared_ends = edit(
    task=11,
    title="Drops a fragment before a conjunction too.",
    hint="A fragment is dropped before `and` or `or`. Do you look at the next chunk?",
    old=" or after in CONJUNCTIONS",
    new="",
)


looks_past_the_last_chunk = edit(
    task=11,
    title="Fails on a fragment at the end.",
    hint="A text that ends in a fragment raises an error. What comes after the last chunk?",
    old="or after in CONJUNCTIONS",
    new="or (after or chunks[len(chunks)]) in CONJUNCTIONS",
)
