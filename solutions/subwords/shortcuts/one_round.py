"""Calls each earlier function once, with no loop."""

import reference


def train_unigram(
    lines: list[str], size: int, max_length: int = 8, min_count: int = 4
) -> dict[str, float]:
    texts = [reference.mark_spaces(line) for line in lines]
    counts = reference.seed_counts(texts, max_length, min_count)
    counts = reference.expected_counts(texts, reference.normalize(counts))
    kept = reference.prune(reference.normalize(counts), counts, size)
    return reference.normalize({piece: counts[piece] for piece in kept})
