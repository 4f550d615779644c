"""What the visible and the hidden tests share."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from autograder.checks import Tally, expect, tally_boundaries

TOLERANCE = 1e-6
LEAST_RIGHT = 0.5  # of the pieces, in a timed test

Error = tuple[str, str, int]  # its kind, its line, and how many errors the line stands for
# For a piece that is inside one of the other side's, that holds one, and that does neither.
FALSE_KINDS = "part of a planted piece", "a planted piece and more", "across planted pieces"
MISSED_KINDS = "learned only inside a longer piece", "learned only in parts", "not learned at all"


def time_cutting(wordpiece_all: Any, workload: dict[str, Any], speed: Any) -> None:
    """Time any answer that shows the work: a small bug has cost its points in other tests."""
    ours = [pieces.split() for pieces in workload["pieces"]]
    longest = max(len(piece) for pieces in ours for piece in pieces)

    def check(answer: list[list[str]]) -> None:
        assert len(answer) == len(ours), "Each word needs its list of pieces."
        right = most = 0
        for got, wanted in zip(answer, ours, strict=True):
            missed = Counter(wanted) - Counter(got)
            assert longest not in map(len, missed), f"A piece of {longest} characters is missed."
            right, most = right + len(wanted) - missed.total(), most + max(len(got), len(wanted))
        assert right >= LEAST_RIGHT * most, f"Only {right / most:.0%} of the pieces are right."

    speed(expect(wordpiece_all, workload["words"], set(workload["vocabulary"])), check=check)


def trained(train_unigram: Any, lines: list[str], size: int) -> dict[str, float]:
    """Train a model, and check that it is one."""
    model: dict[str, float] = train_unigram(lines, size)
    assert len(model) == size, f"The model should have {size} pieces, and has {len(model)}."
    missing = set("▁".join(" ".join(lines).split())) - set(model)
    assert not missing, f"The model lacks the characters {sorted(missing)}."
    assert all(1 <= len(piece) <= 8 for piece in model), "A piece has 1 to max_length characters."
    assert max(model.values()) <= 0, "The model's values must be logarithms of probabilities."
    total = sum(map(math.exp, model.values()))
    assert abs(total - 1) < TOLERANCE, f"The model's probabilities add up to {total}, not to 1."
    return model


def tally_planted(train_unigram: Any, planted: dict[str, Any]) -> Tally:
    """Score the learned pieces against those that the lines were made of."""
    model = trained(train_unigram, planted["lines"], planted["size"])
    found, gold = {piece for piece in model if len(piece) > 1}, set(planted["pieces"])
    false = [f"false piece   {piece!r}" for piece in sorted(found - gold)]
    missed = [f"missed piece   {piece!r}" for piece in sorted(gold - found)]

    def errors() -> tuple[list[Error], list[Error]]:
        return (
            [_piece_error(piece, gold, FALSE_KINDS, "planted") for piece in sorted(found - gold)],
            [_piece_error(piece, found, MISSED_KINDS, "yours") for piece in sorted(gold - found)],
        )

    return Tally(len(found & gold), len(found), len(gold), false[:8], missed[:8], errors)


def _piece_error(piece: str, others: set[str], kinds: tuple[str, ...], label: str) -> Error:
    """Show a piece with those of the other side that hold it, or else that it holds."""
    longer = sorted(other for other in others if piece in other)
    shorter = sorted((other for other in others if other in piece), key=piece.find)
    near = longer or shorter
    line = f"{piece!r}   {label}: {', '.join(map(repr, near))}" if near else repr(piece)
    return kinds[0 if longer else 1 if shorter else 2], line, 1


def every_cut(text: str, model: dict[str, float]) -> Iterator[tuple[float, list[str]]]:
    """List all segmentations with their scores. This is hopeless beyond a short word."""
    unfinished: list[tuple[float, list[str], str]] = [(0.0, [], text)]
    while unfinished:
        score, pieces, rest = unfinished.pop()
        if not rest:
            yield score, pieces
        for end in range(1, len(rest) + 1):
            if (piece := rest[:end]) in model:
                unfinished.append((score + model[piece], [*pieces, piece], rest[end:]))


def tally_morphemes(train_unigram: Any, sample: dict[str, Any]) -> Tally:
    """Train on a list of words, and score the model's best cuts of them against morphemes."""
    words = ["".join(morphemes) for morphemes in sample["gold"]]
    model = trained(train_unigram, words, sample["size"])
    cuts = [max(every_cut("▁" + word, model))[1] for word in words]
    predicted = [{end - 1 for end in accumulate(map(len, cut[:-1]))} - {0} for cut in cuts]
    gold = [set(accumulate(map(len, morphemes[:-1]))) for morphemes in sample["gold"]]
    return tally_boundaries(words, predicted, gold)
