"""Known mistakes in WordPiece and the unigram model, each with the hint that a student gets.

A hint goes to anyone whose answers match, so it says what the answers show, and asks about a cause.
"""

import math

import reference

from autograder.release import edit, mistake

Model = dict[str, float]

# Task 1

scores_by_count = edit(
    task=1,
    title="Scores a pair by its count, as BPE does.",
    hint="Each score is just the pair's count, as in BPE. What does WordPiece divide it by?",
    old="count / (singles[a] * singles[b])",
    new="count",
)

no_brackets = edit(
    task=1,
    title="Multiplies by the right symbol's count.",
    hint="The right symbol's count multiplies the score. Do you divide by the whole product?",
    old="count / (singles[a] * singles[b])",
    new="count / singles[a] * singles[b]",
)

symbols_count_once = edit(
    task=1,
    title="Leaves a word's count out of its symbols' counts.",
    hint="Scores are too high where a word occurs more than once. Do its symbols count each time?",
    old="singles[symbol] += count",
    new="singles[symbol] += 1",
)

skips_lone_symbols = edit(
    task=1,
    title="Skips words of one symbol.",
    hint="A word of one symbol makes no difference to your scores. Is its symbol counted?",
    old="            singles[symbol] += count",
    new="            singles[symbol] += count * (len(symbols) > 1)",
)

alphabetical_ties = edit(
    task=1,
    title="Breaks ties alphabetically.",
    hint="Of tied pairs, the one that sorts first is merged. Which does the handout say wins?",
    old="max(scores, key=",
    new="max(sorted(scores), key=",
)

last_in_the_alphabet = edit(
    task=1,
    title="Gives a tie to the pair that sorts last.",
    hint="Of tied pairs, the one that sorts last is merged. Are the pairs themselves compared?",
    old="max(scores, key=",
    new="max(sorted(scores, reverse=True), key=",
)

drops_real_hashes = edit(
    task=1,
    title="Drops a real # in a merge.",
    hint="A word's own `#` is lost in a merge. Does more come off than the `##` at the front?",
    old='right.removeprefix("##")',
    new='right.replace("#", "")',
)

no_early_stop = edit(
    task=1,
    title="Goes on when no pair is left.",
    hint="It fails when there are more merges to make than pairs. What happens once none is left?",
    old="if not (scores := pair_scores(table)):",
    new="if (scores := pair_scores(table)) is None:",
)

lists_twice = edit(
    task=1,
    title="Lists a piece twice.",
    hint="A piece is listed twice. Can a merge make one that is there already?",
    old="list(dict.fromkeys(vocabulary))",
    new="vocabulary",
)

# Task 2

keeps_known_pieces = edit(
    task=2,
    title="Keeps the pieces before a dead end.",
    hint="The pieces before a dead end stay in the answer. How much of the word is unknown then?",
    old="        else:\n            return [unknown]",
    new="        else:\n            return [*pieces, unknown]",
)

one_unknown_character = edit(
    task=2,
    title="Gives an unknown token for one character.",
    hint="Each character that fits no piece gets its own unknown token. What of the whole word?",
    old="        else:\n            return [unknown]",
    new="        else:\n            piece = unknown",
)

no_mark_in_lookup = edit(
    task=2,
    title="Looks up later pieces without ##.",
    hint="Later pieces are matched as if they began a word. What goes before each candidate?",
    old='"##" if start else ""',
    new='""',
)

# Task 3

overwrites_nodes = edit(
    task=3,
    title="Makes a new node where one exists.",
    hint="Of pieces that begin alike, only one is left. Is a node that exists made anew?",
    old="            node = node.setdefault(character, {})",
    new="            node[character] = {}\n            node = node[character]",
)

skips_past_the_piece = edit(
    task=3,
    title="Goes on from where the walk got stuck.",
    hint="Characters are lost when a walk goes beyond its last piece. Where does the next start?",
    old="if END in node:\n                    found, start = node[END], position + 1",
    new="found, start = node.get(END, found), position + 1",
)

needs_the_mark_node = edit(
    task=3,
    title="Fails if no piece starts with ##.",
    hint="It fails when no piece starts with `##`. Must the trie have that node?",
    old='root.get("#", {}).get("#", {})',
    new='root["#"]["#"]',
)

needs_the_mark_node_later = edit(
    task=3,
    title="Fails at a word's second piece if no piece starts with ##.",
    hint="It fails after a word's first piece when no piece starts with `##`. Must the trie have "
    "that node?",
    old="node = inside",
    new='node = root["#"]["#"] if start < len(word) else root',
)


@mistake(
    task=3,
    replaces="wordpiece_all",
    hint="This is slow on long words. Is one trie built, once, and does a walk stop when stuck?",
    slow=True,
)
def tries_every_length(
    words: list[str], vocabulary: set[str], unknown: str = "[UNK]"
) -> list[list[str]]:
    """Uses no trie."""
    return [reference.wordpiece(word, vocabulary, unknown) for word in words]


# Task 4

no_first_mark = edit(
    task=4,
    title="Leaves the first word unmarked.",
    hint="The first word has no mark. Do marks go between the words, or before each?",
    old='"".join(SPACE + word for word in line.split())',
    new="SPACE.join(line.split())",
)

marks_an_empty_line = edit(
    task=4,
    title="Marks a line with no words.",
    hint="A line with no words comes back as `▁`. Is the first mark added even with no word?",
    old='"".join(SPACE + word for word in line.split())',
    new="SPACE + SPACE.join(line.split())",
)

splits_on_spaces = edit(
    task=4,
    title="Takes only a single space as a gap.",
    hint="Each space gets a mark, and tabs and line breaks stay. What does `line.split()` do?",
    old="for word in line.split())",
    new='for word in line.split(" "))',
)

drops_rare_characters = edit(
    task=4,
    title="Drops rare characters.",
    hint="A rare character is missing. Which seeds does `min_count` apply to?",
    old="n >= min_count or len(piece) == 1",
    new="n >= min_count",
)

needs_more_than_min_count = edit(
    task=4,
    title="Drops a substring that occurs just min_count times.",
    hint="A substring that occurs exactly `min_count` times is missing. Is that enough?",
    old="n >= min_count",
    new="n > min_count",
)

stops_short_of_max_length = edit(
    task=4,
    title="Stops one short of max_length.",
    hint="Substrings of exactly `max_length` characters are missing. Where does the range stop?",
    old="min(max_length, len(text)) + 1",
    new="min(max_length - 1, len(text)) + 1",
)

misses_the_last_position = edit(
    task=4,
    title="Misses the substrings that end a text.",
    hint="Substrings that end a text are not counted there. Is the last position reached?",
    old="range(len(text) - length + 1)",
    new="range(len(text) - length)",
)

slices_past_the_end = edit(
    task=4,
    title="Counts slices that run past the end.",
    hint="Substrings that end a text are counted too often. What does a slice past the end give?",
    old="min(max_length, len(text)) + 1)\n        for start in range(len(text) - length + 1)",
    new="max_length + 1)\n        for start in range(len(text))",
)

# Task 5


@mistake(
    task=5,
    replaces="viterbi",
    hint="The longest piece is taken each time, whatever the scores. Are whole paths compared?",
)
def greedy(text: str, model: Model) -> list[str]:
    """Takes the longest piece each time."""
    pieces = []
    while text:
        pieces.append(max(filter(text.startswith, model), key=len, default=text[0]))
        text = text[len(pieces[-1]) :]
    return pieces


table_starts_at_zero = edit(
    task=5,
    title="Starts the whole table at 0.",
    hint="The text comes back uncut. Scores are negative: can one beat what your table starts at?",
    old="best, back = [0.0] + [-math.inf] * len(text),",
    new="best, back = [0.0] * (len(text) + 1),",
)

table_of_characters_starts_at_zero = edit(
    task=5,
    title="Starts the table at 0, with single characters as the winners.",
    hint="Every character comes back alone. Can a longer piece's negative sum ever win a position?",
    old="[0.0] + [-math.inf] * len(text), [0] * (len(text) + 1)",
    new="[0.0] * (len(text) + 1), list(range(-1, len(text)))",
)

shortest_wins_ties = edit(
    task=5,
    title="Gives a tie to the shortest last piece.",
    hint="Of tied paths, the one with the shortest last piece wins. Which edge keeps a tie?",
    old="score > best[end]",
    new="score >= best[end]",
)

# Task 6


@mistake(
    task=6,
    replaces="expected_counts",
    hint="Only the best segmentation is counted. What share should each of the others get?",
)
def counts_best_path(texts: list[str], model: Model) -> dict[str, float]:
    """Counts the pieces of the best segmentation alone."""
    pieces = [piece for text in texts for piece in reference.viterbi(text, model)]
    return {piece: float(pieces.count(piece)) for piece in model}


@mistake(
    task=6,
    replaces="_log_add",
    hint="It fails when a text's probability is too small for a float. Do sums stay logarithms?",
)
def underflows(a: float, b: float) -> float:
    """Leaves logarithms to add probabilities."""
    return math.log(math.exp(a) + math.exp(b))


divides_probabilities = edit(
    task=6,
    title="Divides by a total that has underflowed.",
    hint="It divides by zero when a text's probability is tiny. Is `exp` called only at the end?",
    old="backward[end] - forward[-1])",
    new="backward[end]) / math.exp(forward[-1])",
)

overwrites_counts = edit(
    task=6,
    title="Overwrites a piece's count at each edge.",
    hint="A piece that occurs in several places is counted in just one. Do its shares add up?",
    old="            if (piece := text[start:end]) in counts:\n                counts[piece] +=",
    new="        for start, end, score in edges:\n"
    "            if (piece := text[start:end]) in counts:\n                counts[piece] =",
)

omits_unused_pieces = edit(
    task=6,
    title="Leaves out unused pieces.",
    hint="A piece that is never used has no key. Which keys should the answer have?",
    old="forward[-1])\n    return counts",
    new="forward[-1])\n    return {piece: n for piece, n in counts.items() if n}",
)

total_before_raising = edit(
    task=6,
    title="Adds up the counts before it raises them.",
    hint="With a tiny count, the probabilities add up to over 1. Which counts make the total?",
    old="sum(floored.values())",
    new="sum(counts.values())",
)

# Task 7

keeps_lowest_losses = edit(
    task=7,
    title="Keeps the pieces of lowest loss.",
    hint="The pieces of lowest loss are kept. Which ones would be missed most?",
    old="(-losses[piece], piece)",
    new="(losses[piece], piece)",
)

ignores_counts = edit(
    task=7,
    title="Leaves the count out of the loss.",
    hint="Each loss is that of one use of the piece. How many uses are there?",
    old="counts[piece] * (score",
    new="(score",
)

stands_in_for_itself = edit(
    task=7,
    title="Lets a piece stand in for itself.",
    hint="A loss that should be positive is 0. Can the piece be its own stand-in?",
    old="len(piece) - 1)",
    new="len(piece))",
)

stand_in_of_characters = edit(
    task=7,
    title="Always spells a stand-in with single characters.",
    hint="Every stand-in is scored as single characters. Could longer pieces do better?",
    old="len(piece) - 1)",
    new="1)",
)

ties_in_dict_order = edit(
    task=7,
    title="Settles equal losses by the model's order.",
    hint="Of equal losses, the piece that comes first in the model stays. Which should?",
    old="(-losses[piece], piece)",
    new="-losses[piece]",
)

ties_in_reverse = edit(
    task=7,
    title="Keeps the last in sorted order of equal losses.",
    hint="Of equal losses, the piece that sorts last stays. Is that order reversed too?",
    old="(-losses[piece], piece))",
    new="(losses[piece], piece), reverse=True)",
)

negative_room = edit(
    task=7,
    title="Keeps longer pieces when the characters are too many.",
    hint="Longer pieces stay when the characters alone exceed `size`. Can the room be negative?",
    old="max(size - len(characters), 0)",
    new="size - len(characters)",
)

# Task 8

one_round = edit(
    task=8,
    title="Does one round of EM.",
    hint="These are the scores that one round of EM at each size gives. How many does step 2 ask?",
    old="range(2)",
    new="range(1)",
)

prunes_at_once = edit(
    task=8,
    title="Prunes to the final size at once.",
    hint="This is the model that pruning straight to `size` gives. How far may one pruning go?",
    old="max(size, len(model) // 2)",
    new="size",
)

# Task 9


@mistake(
    task=9,
    replaces="tokens_per_word",
    hint="This is the average of the lines' own ratios. How often should you divide?",
)
def averages_lines(lines: list[str], segmented: list[list[str]]) -> float:
    """Averages the ratios of the lines."""
    pairs = [(line, cut) for line, cut in zip(lines, segmented, strict=True) if line.split()]
    return sum(len(cut) / len(line.split()) for line, cut in pairs) / max(len(pairs), 1)


divides_by_no_words = edit(
    task=9,
    title="Divides by zero words.",
    hint="It divides by zero when there are no words. What should that give?",
    old=" / words if words else 0.0",
    new=" / words",
)

marks_take_room = edit(
    task=9,
    title="Counts the marks as characters.",
    hint="`##` and `▁` shift your boundaries. Are they characters of the word?",
    old='piece.lstrip("#" + SPACE)',
    new="piece",
)

start_is_a_boundary = edit(
    task=9,
    title="Takes a word's start as a boundary.",
    hint="A lone `▁` adds a predicted boundary. Is the cut after it inside the word?",
    old="        if offset\n",
    new="",
)

end_is_a_boundary = edit(
    task=9,
    title="Takes a word's end as a boundary.",
    hint="Each word has one boundary too many, at its end. Is that a cut inside the word?",
    old="in pieces[:-1])",
    new="in pieces)",
)
