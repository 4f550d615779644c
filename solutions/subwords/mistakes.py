"""Known mistakes in WordPiece and the unigram model, each with the hint that a student gets."""

import math

import reference

from autograder.release import edit, mistake

Model = dict[str, float]

scores_by_count = edit(
    task=1,
    title="Scores a pair by its count, as BPE does.",
    hint="That is BPE's score. WordPiece divides it by the counts of the pair's two symbols.",
    old="count / (singles[a] * singles[b])",
    new="count",
)

alphabetical_ties = edit(
    task=1,
    title="Breaks ties alphabetically.",
    hint="These pairs tie. The one that occurs first in the words wins, whatever its letters.",
    old="max(scores, key=",
    new="max(sorted(scores), key=",
)

keeps_known_pieces = edit(
    task=2,
    title="Keeps the pieces before a dead end.",
    hint="At a dead end the whole word is unknown: drop the pieces that you had found.",
    old="        else:\n            return [unknown]",
    new="        else:\n            return [*pieces, unknown]",
)

skips_past_the_piece = edit(
    task=3,
    title="Goes on from where the walk got stuck.",
    hint="A walk may go beyond its last piece. Start the next one where that piece ends.",
    old="if END in node:\n                    found, start = node[END], position + 1",
    new="found, start = node.get(END, found), position + 1",
)


@mistake(
    task=3,
    replaces="wordpiece_all",
    hint="Trying each length is slow on long words. Build one trie, and walk it.",
    slow=True,
)
def tries_every_length(
    words: list[str], vocabulary: set[str], unknown: str = "[UNK]"
) -> list[list[str]]:
    """Uses no trie."""
    return [reference.wordpiece(word, vocabulary, unknown) for word in words]


no_first_mark = edit(
    task=4,
    title="Leaves the first word unmarked.",
    hint="The first word gets a mark too, so that it looks as it would later in a line.",
    old='"".join(SPACE + word for word in line.split())',
    new="SPACE.join(line.split())",
)

drops_rare_characters = edit(
    task=4,
    title="Drops rare characters.",
    hint="A single character is a seed however rare it is.",
    old="n >= min_count or len(piece) == 1",
    new="n >= min_count",
)


@mistake(
    task=5,
    replaces="viterbi",
    hint="That is the greedy cut. Compare the sums of whole paths, not the lengths of pieces.",
)
def greedy(text: str, model: Model) -> list[str]:
    """Takes the longest piece each time."""
    pieces = []
    while text:
        pieces.append(max(filter(text.startswith, model), key=len, default=text[0]))
        text = text[len(pieces[-1]) :]
    return pieces


shortest_wins_ties = edit(
    task=5,
    title="Gives a tie to the shortest last piece.",
    hint="These paths tie. At each position, the longest of the tied edges wins.",
    old="score > best[end]",
    new="score >= best[end]",
)


@mistake(
    task=6,
    replaces="expected_counts",
    hint="You counted only the best segmentation. Each one counts, by its share of the total.",
)
def counts_best_path(texts: list[str], model: Model) -> dict[str, float]:
    """Counts the pieces of the best segmentation alone."""
    pieces = [piece for text in texts for piece in reference.viterbi(text, model)]
    return {piece: float(pieces.count(piece)) for piece in model}


@mistake(
    task=6,
    replaces="_log_add",
    hint="A probability fell to zero. Add in logarithms: x + log(1 + exp(y - x)), x the larger.",
)
def underflows(a: float, b: float) -> float:
    """Leaves logarithms to add probabilities."""
    return math.log(math.exp(a) + math.exp(b))


ignores_counts = edit(
    task=7,
    title="Leaves the count out of the loss.",
    hint="The loss is paid at every use of the piece. Multiply by its count.",
    old="counts[piece] * (score",
    new="(score",
)

marks_take_room = edit(
    task=9,
    title="Counts the marks as characters.",
    hint="`##` and `▁` are not part of the word. Leave them out when you count characters.",
    old='piece.lstrip("#" + SPACE)',
    new="piece",
)


@mistake(
    task=9,
    replaces="tokens_per_word",
    hint="Add up the pieces and the words of all the lines, and divide once.",
)
def averages_lines(lines: list[str], segmented: list[list[str]]) -> float:
    """Averages the ratios of the lines."""
    pairs = zip(lines, segmented, strict=True)
    return sum(reference.tokens_per_word([line], [pieces]) for line, pieces in pairs) / len(lines)
