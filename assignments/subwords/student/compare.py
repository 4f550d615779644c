"""Compare characters, BPE, WordPiece and the unigram model, using your subwords.py."""

import importlib
import json
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

PUBLIC_DATA = Path(__file__).parent / "grader" / "public.json"
Cutter = Callable[[str], list[str]]


def train_cutters(student: ModuleType, lines: list[str], size: int) -> dict[str, Cutter]:
    """Train each method to the same number of pieces."""
    words = dict(Counter(" ".join(lines).split()))
    merges = size - len(student.learn_wordpiece(words, 0))
    vocabulary = set(student.learn_wordpiece(words, merges))
    model = student.train_unigram(lines, size)
    return {
        "characters": lambda line: list("".join(line.split())),
        "WordPiece": lambda line: [
            piece for word in line.split() for piece in student.wordpiece(word, vocabulary)
        ],
        "unigram": lambda line: student.viterbi(student.mark_spaces(line), model),
    }


def compare(student: ModuleType, data: dict[str, Any]) -> dict[str, list[float]]:
    """Give each method's tokens per word on two samples, then its precision and recall."""
    given, gold = data["comparison"], data["morphemes"]["gold"]
    rows: dict[str, list[float]] = {name: [] for name in ("characters", "BPE")}
    cutters = train_cutters(student, given["training"], given["size"])
    for sample in given["samples"]:
        cuts = {name: list(map(cut, sample["lines"])) for name, cut in cutters.items()}
        for name, segmented in (cuts | {"BPE": sample["bpe"]}).items():
            rows.setdefault(name, []).append(student.tokens_per_word(sample["lines"], segmented))
    words = list(map("".join, gold))
    cutters = train_cutters(student, words, data["morphemes"]["size"])
    cuts = {name: list(map(cut, words)) for name, cut in cutters.items()}
    for name, segmented in (cuts | {"BPE": given["bpe_of_words"]}).items():
        rows[name] += student.boundary_scores(segmented, gold)
    return rows


def main() -> None:
    data = json.loads(PUBLIC_DATA.read_text(encoding="utf-8"))
    try:
        rows = compare(importlib.import_module("subwords"), data)
    except NotImplementedError as task:
        sys.exit(f"subwords.py: finish {task} first.")
    home, away = (sample["genre"] for sample in data["comparison"]["samples"])
    print(f"Same genre: {home}. Other genre: {away}.\n")
    print(f"{'':12}{'tokens per word':>24}{'morpheme boundaries':>24}")
    print(f"{'':12}{'same':>12}{'other':>12}{'precision':>12}{'recall':>12}")
    for name, figures in rows.items():
        print(f"{name:12}" + "".join(f"{figure:12.2f}" for figure in figures))


if __name__ == "__main__":
    main()
