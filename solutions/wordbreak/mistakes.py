"""Mistakes that students make, each with the hint that its wrong answers get."""

from math import inf, log

import reference

from autograder.release import edit, mistake

joins_any_letters = edit(
    task=1,
    title="Keeps a run of any letters whole.",
    hint="In Python, `\\w` and `isalnum` accept Chinese characters too. Only ASCII makes a run.",
    old='r"[A-Za-z0-9]+|."',
    new='r"\\w+|."',
)

keeps_white_space = edit(
    task=1,
    title="Makes tokens of white space.",
    hint="White space is never a token. Start from the chunks of `text.split()`.",
    old="[token for chunk in text.split() for token in CHARACTER.findall(chunk)]",
    new="CHARACTER.findall(text)",
)

compares_strings = edit(
    task=2,
    title="Counts a word as right wherever it stands.",
    hint="A word is right only in its place. Compare spans, not strings.",
    old="set(word_spans(predicted)) & set(word_spans(gold))",
    new="set(predicted) & set(gold)",
)

swaps_precision_and_recall = edit(
    task=2,
    title="Swaps precision and recall.",
    hint="Precision divides by the number of predicted words, and recall by the gold's.",
    old="hits / len(predicted), hits / len(gold)",
    new="hits / len(gold), hits / len(predicted)",
)


@mistake(
    task=3,
    replaces="max_match",
    hint="A long word can be in the lexicon when a start of it is not. Look past the first miss.",
)
def stops_at_first_miss(text: str, lexicon: set[str]) -> list[str]:
    """Grows a word only while it stays in the lexicon."""
    words: list[str] = []
    for chunk in text.split():
        words.append(chunk[0])
        for character in chunk[1:]:
            if words[-1] + character in lexicon:
                words[-1] += character
            else:
                words.append(character)
    return words


@mistake(task=3, replaces="max_match", hint="Where no word starts, one character is the word.")
def drops_unknown_characters(text: str, lexicon: set[str]) -> list[str]:
    """Skips a character that starts no word."""
    return [word for word in reference.max_match(text, lexicon) if word in lexicon]


@mistake(task=3, replaces="max_match", hint="No word crosses white space. Match each chunk alone.")
def matches_across_spaces(text: str, lexicon: set[str]) -> list[str]:
    """Deletes the white space before matching."""
    return list(reference.max_match("".join(text.split()), lexicon))


answers_last_first = edit(
    task=4,
    title="Returns the words last first.",
    hint="You find the words from the right, but must return them in reading order.",
    old="in reversed(mirrored)",
    new="in mirrored",
)


@mistake(
    task=5,
    replaces="join_phrases",
    hint="Several phrases can start at one token. The longest wins, wherever it is in the list.",
)
def takes_first_phrase(tokens: list[str], phrases: list[str]) -> list[str]:
    """Takes the first phrase in the list that fits."""
    joined = []
    while tokens:
        fitting = (p for p in phrases if tokens[: len(p.split())] == p.split())
        joined.append(next(fitting, tokens[0]))
        tokens = tokens[len(joined[-1].split()) :]
    return joined


divides_by_types = edit(
    task=6,
    title="Divides by the number of different words.",
    hint="The total is the sum of the counts, not the number of words in the lexicon.",
    old="total = sum(counts.values()) or 1",
    new="total = len(counts) or 1",
)

fewest_words = edit(
    task=6,
    title="Looks for the fewest words.",
    hint="Two common words can be more probable than one rare word. Compare log probabilities.",
    old="yield start + size, log(counts.get(word, UNKNOWN_COUNT) / total)",
    new="yield start + size, -1.0",
)


@mistake(
    task=6,
    replaces="viterbi",
    hint="A long product of probabilities becomes 0.0, so all paths tie. Add logarithms instead.",
)
def multiplies_probabilities(text: str, counts: dict[str, int]) -> list[str]:
    """Multiplies probabilities until they underflow."""
    total, longest, words = sum(counts.values()) or 1, max(map(len, counts), default=1), []
    for chunk in text.split():
        best: list[tuple[float, int]] = [(1.0, 0)]
        for end in range(1, len(chunk) + 1):
            best.append(
                max(
                    (best[start][0] * counts.get(chunk[start:end], 0.5) / total, start)
                    for start in range(max(end - longest, 0), end)
                    if start == end - 1 or chunk[start:end] in counts
                )
            )
        words += follow_back(chunk, best)
    return words


loses_case = edit(
    task=7,
    title="Returns a hashtag's words in lower case.",
    hint="Use the lower-case form only to find the cuts, and then cut the original there.",
    old="[part[start:end] for start, end in word_spans(found)]",
    new="found",
)


@mistake(
    task=9,
    replaces="viterbi",
    slow=True,
    hint="Do you try every start for every end? No word is longer than the lexicon's longest.",
)
def tries_every_start(text: str, counts: dict[str, int]) -> list[str]:
    """Looks up every substring of a chunk."""
    total, words = sum(counts.values()) or 1, []
    for chunk in text.split():
        best = [(0.0, 0)] + [(-inf, 0)] * len(chunk)
        for end in range(1, len(chunk) + 1):
            for start in range(end):
                if (word := chunk[start:end]) in counts or len(word) == 1:
                    score = best[start][0] + log(counts.get(word, 0.5) / total)
                    best[end] = max(best[end], (score, start))
        words += follow_back(chunk, best)
    return words


def follow_back(chunk: str, best: list[tuple[float, int]]) -> list[str]:
    words, end = [], len(chunk)
    while end:
        words.append(chunk[best[end][1] : end])
        end = best[end][1]
    return words[::-1]
