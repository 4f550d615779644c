"""The naive trainer: keeps the commonest substrings, with no EM and no losses."""

import reference


def train_unigram(
    lines: list[str], size: int, max_length: int = 8, min_count: int = 4
) -> dict[str, float]:
    texts = [reference.mark_spaces(line) for line in lines]
    counts = reference.seed_counts(texts, max_length, min_count)
    ranked = sorted(counts, key=lambda piece: (len(piece) > 1, -counts[piece], piece))
    return reference.normalize({piece: counts[piece] for piece in ranked[:size]})
