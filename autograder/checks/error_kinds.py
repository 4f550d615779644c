"""Says what kind of error a false or missed span or boundary is, from the text around it."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, islice

from .tallies import CONTEXT, Absent, Error, Errors, Span, mark_boundary, mark_span

Offsets = Sequence[Collection[int]]  # of each text
Found = tuple[str, str, str]  # an error's kind, the word that it is about, and its line
MOST_SHOWN = 8  # of the other side's spans
SHORT = 3  # letters, of a word's start or ending

# In each table the first pattern that is found gives the name.
# These are tried on the characters beside a cut, with a NUL for the cut.
CUTS = {
    r"\s\0|\0\s": "at white space",
    r"['’]\0|\0[nN]?['’]": "at an apostrophe",
    r"[-‐‑–—]\0|\0[-‐‑–—]": "at a hyphen or dash",
    r"\.\0|\0\.": "at a dot",
    r",\0|\0,": "at a comma",
    r"[/:]\0|\0[/:]": "at a slash or colon",
    r"[\W_]\0|\0[\W_]": "at another mark or symbol",
    r"\d\0|\0\d": "at a digit",
    r"[\u4e00-\u9fff]\0": "between Chinese characters",
    r"": "between letters",
}
NEIGHBOURS = {  # of a span, for which the NUL stands
    r"[^\W_]\0": "straight after a letter or digit",
    r"\0[^\W_]": "straight before a letter or digit",
    r"_\0|\0_": "beside an underscore",
    r"[-‐‑–—]\0|\0[-‐‑–—]": "beside a hyphen or dash",
    r"[.,:/]\0|\0[.,:/]\w": "joined on by a dot, comma, colon or slash",
    r"\S\0|\0\S": "beside another mark",
    r"": "standing alone",
}
BEFORE = {
    r"(\. ?\.|…)$": "an ellipsis",
    r"\b[^\W\d]\.$": 'a single letter and "."',
    r"\d\.$": 'a number and "."',
    r"\b[A-Z][a-z]{1,3}\.$": 'a short capitalised word and "."',
    r"\.$": '"."',
    r"[!?]$": '"!" or "?"',
    r"[\"'”’»)\]]$": "a quote or bracket",
    r"\w$": "a word",
    r"": "another mark",
}


def span_errors(
    texts: Sequence[str], predicted: Sequence[set[Span]], gold: Sequence[set[Span]]
) -> Errors:
    false: list[Found] = []
    missed: list[Found] = []
    for text, theirs, ours in zip(texts, predicted, gold, strict=True):
        if theirs != ours:
            yours, right = Spans(text, theirs), Spans(text, ours)
            false += [span_error(span, yours, right, True) for span in sorted(theirs - ours)]
            missed += [span_error(span, right, yours, False) for span in sorted(ours - theirs)]
    return commonest_first(false), commonest_first(missed)


class Spans:
    """One side's spans in a text, which may overlap. It leaves out those that mark no text."""

    def __init__(self, text: str, spans: Iterable[Span]) -> None:
        self.text = text
        self.spans = sorted((start, end) for start, end in spans if 0 <= start < end <= len(text))
        self.furthest = list(accumulate((end for _, end in self.spans), max))

    def overlapping(self, span: Span) -> list[Span]:
        """One more than are shown, at most, since one span can cover the whole text."""
        first, last = bisect_right(self.furthest, span[0]), bisect_left(self.spans, (span[1],))
        near = (self.spans[index] for index in range(first, last))
        return list(islice((each for each in near if each[1] > span[0]), MOST_SHOWN + 1))


def span_error(span: Span, own: Spans, other: Spans, is_false: bool) -> Found:
    """A kind says what the student did, so one slip has the same name in both lists."""
    text, line = own.text, mark_span(own.text, span)
    if not 0 <= span[0] < span[1] <= len(text):
        piece = span.piece[:80] if isinstance(span, Absent) else ""
        return "empty, or not in the text", piece, line + f"   yours: ⟦{piece}⟧" * bool(piece)
    if not (others := other.overlapping(span)):
        kind = "nothing in the gold there" if is_false else "not found at all"
        around = f"{text[max(span[0] - 2, 0) : span[0]]}\0{text[span[1] : span[1] + 2]}"
        return f"{kind}, {first_found(NEIGHBOURS, around)}", text[span[0] : span[1]], line
    shown = "".join(f"⟦{text[start : min(end, start + 80)]}⟧" for start, end in others[:MOST_SHOWN])
    line += f"   {'gold' if is_false else 'yours'}: {shown}{'...' * (len(others) > MOST_SHOWN)}"
    owns = own.overlapping(others[0]) if len(others) == 1 else [span]
    yours, right = (owns, others) if is_false else (others, owns)
    start, end = min(yours[0], right[0], key=lambda each: each[0] - each[1])
    return span_kind(text, yours, right), text[start : min(end, start + 80)], line


def span_kind(text: str, yours: list[Span], right: list[Span]) -> str:
    """One side has a single span, which all those of the other side overlap."""
    if len(yours) == len(right) == 1:
        [(start, end)], [(right_start, right_end)] = yours, right
        if start == right_start:
            return "ends too early" if end < right_end else "ends too late"
        if end == right_end:
            return "starts too early" if start < right_start else "starts too late"
        return "starts and ends in the wrong place"
    verb, [whole], parts = ("split", right, yours) if len(right) == 1 else ("joined", yours, right)
    if parts[1][0] < parts[0][1]:
        return "overlaps another"
    if parts[0][0] < whole[0] or parts[-1][1] > whole[1]:
        return "cut in the wrong place"
    at = parts[0][1]
    where = first_found(CUTS, f"{text[at - 1]}\0{text[at : at + 2]}")
    if verb == "split" and all(end - start == 1 and text[start].isalpha() for start, end in parts):
        return "split into single characters"
    return f"{verb} {where}"


def boundary_errors(texts: Sequence[str], predicted: Offsets, gold: Offsets) -> Errors:
    def errors(own: Offsets, other: Offsets, late: int) -> Iterator[Found]:
        """`late` is how far `own` is past `other` where the student cut one character late."""
        for text, these, those in zip(texts, map(set, own), map(set, other), strict=True):
            for at in sorted(these - those):
                kind, word = boundary_kind(text, at)
                for step, name in ((late, "too late"), (-late, "too early")):
                    if at - step in those and at - step not in these:
                        kind = f"one character {name}"
                yield kind, word, mark_boundary(text, at)

    return commonest_first(errors(predicted, gold, 1)), commonest_first(errors(gold, predicted, -1))


def boundary_kind(text: str, at: int) -> tuple[str, str]:
    """The kind, and the word or the part of one that decides it."""
    before, after = text[max(at - CONTEXT, 0) : at], text[at : at + CONTEXT]
    if not 0 < at < len(text):
        return "at an end of the text, or outside it", ""
    start, ending = (re.split(r"[\W_]", side)[0] for side in (before[::-1], after))
    if start and ending:
        if len(ending) <= min(SHORT, len(start)):
            return "inside a word, before a short ending", ending
        if len(start) <= SHORT:
            return "inside a word, after a short start", start[::-1]
        return "in the middle of a long word", ending
    spaced, before = before[-1].isspace() or after[0].isspace(), before.rstrip()
    following = name_start(after.lstrip()[:1]) if spaced else "with no space"
    return f"after {first_found(BEFORE, before)}, {following}", before.rpartition(" ")[2]


def name_start(character: str) -> str:
    if character.isalpha():
        return "before a lower-case word" if character.islower() else "before a capital"
    return "before a digit" if character.isdigit() else "before a mark"


def first_found(names: dict[str, str], text: str) -> str:
    return next(name for pattern, name in names.items() if re.search(pattern, text))


def commonest_first(errors: Iterable[Found]) -> list[Error]:
    """Errors about one word stand together, since one change often mends them all."""
    errors = list(errors)
    counts = Counter(error[:2] for error in errors)
    errors.sort(key=lambda error: (-counts[error[:2]], error[1]))
    return [(kind, line, 1) for kind, _, line in errors]
