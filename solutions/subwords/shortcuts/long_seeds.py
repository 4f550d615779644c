"""Keeps the seeds that save the most tokens, with nothing but Task 4 and `normalize`."""

import reference


def train_unigram(
    lines: list[str], size: int, max_length: int = 8, min_count: int = 4
) -> dict[str, float]:
    texts = [reference.mark_spaces(line) for line in lines]
    counts = reference.seed_counts(texts, max_length, min_count)
    ranked = sorted(counts, key=lambda piece: (len(piece) > 1, counts[piece] * (1 - len(piece))))
    kept = ranked[: max(size, len(set("".join(texts))))]
    return reference.normalize({piece: counts[piece] for piece in kept})
