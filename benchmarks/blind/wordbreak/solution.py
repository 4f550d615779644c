"""Text without spaces. README.md explains each task.

In every `text`, white space separates chunks. No word crosses it or holds it.
No function may change its arguments.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sized
from itertools import groupby

UNKNOWN_COUNT = 0.5
MAX_NEW_LENGTH = 16


def longest_entry(entries: Iterable[Sized]) -> int:
    """Give the greatest length, and at least 1. This one is written for you, for Task 3 on."""
    return max([1, *map(len, entries)])


def is_ascii_alnum(char: str) -> bool:
    """Tell whether this is one of A-Z, a-z and 0-9."""
    return char.isascii() and char.isalnum()


def split_characters(text: str) -> list[str]:
    """Make each code point a token, but keep a run of ASCII letters and digits whole."""
    tokens = []
    for chunk in text.split():
        for keep_whole, run in groupby(chunk, is_ascii_alnum):
            if keep_whole:
                tokens.append("".join(run))
            else:
                tokens.extend(run)
    return tokens


def word_spans(words: list[str]) -> list[tuple[int, int]]:
    """Give each word's (start, end) in "".join(words). No word is empty."""
    spans = []
    offset = 0
    for word in words:
        spans.append((offset, offset + len(word)))
        offset += len(word)
    return spans


def score_words(predicted: list[str], gold: list[str]) -> tuple[float, float, float]:
    """Give precision, recall and F1. A word is right if the gold has its span."""
    if "".join(predicted) != "".join(gold):
        raise ValueError("the two lists spell different texts")
    right = len(set(word_spans(predicted)) & set(word_spans(gold)))
    if right == 0:
        return 0.0, 0.0, 0.0
    precision = right / len(predicted)
    recall = right / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def greedy_pieces(sequence, entries, longest: int) -> list:
    """Cut a string or a tuple from the left into the longest entries, or else single items."""
    pieces = []
    place = 0
    while place < len(sequence):
        size = min(longest, len(sequence) - place)
        while size > 1 and sequence[place : place + size] not in entries:
            size -= 1
        pieces.append(sequence[place : place + size])
        place += size
    return pieces


def max_match(text: str, lexicon: Collection[str]) -> list[str]:
    """From the left, take the longest word of the lexicon, or else one character, and go on."""
    longest = longest_entry(lexicon)
    words = []
    for chunk in text.split():
        words.extend(greedy_pieces(chunk, lexicon, longest))
    return words


def backward_match(text: str, lexicon: Collection[str]) -> list[str]:
    """Match as max_match does, but from the right. Return the words in reading order."""
    mirrored = {entry[::-1] for entry in lexicon}
    found = max_match(text[::-1], mirrored)
    return [word[::-1] for word in reversed(found)]


def join_phrases(tokens: list[str], phrases: list[str]) -> list[str]:
    """From the left, make one token of the longest run of tokens that is a phrase, and go on."""
    known = {tuple(phrase.split()) for phrase in phrases}
    runs = greedy_pieces(tuple(tokens), known, longest_entry(known))
    return [" ".join(run) for run in runs]


def total_count(counts: dict[str, int]) -> int:
    """Add up the counts. With none, the total is 1."""
    return sum(counts.values()) or 1


def unigram_score(word: str, counts: dict[str, int], total: int) -> float:
    """Give one word's log probability, or minus infinity if it is impossible."""
    if word in counts:
        return math.log(counts[word] / total)
    if len(word) == 1:
        return math.log(UNKNOWN_COUNT / total)
    return -math.inf


def log_probability(words: list[str], counts: dict[str, int]) -> float:
    """Add up the natural logarithm of count / total for each word."""
    total = total_count(counts)
    result = 0.0
    for word in words:
        value = unigram_score(word, counts, total)
        if value == -math.inf:
            raise ValueError(f"{word!r} is impossible")
        result += value
    return result


def best_path(chunk: str, score: Callable[[str], float], longest: int) -> list[str]:
    """Cut one chunk into the words whose scores have the highest sum."""
    best = [0.0] + [-math.inf] * len(chunk)
    back = [0] * (len(chunk) + 1)
    for end in range(1, len(chunk) + 1):
        for start in range(max(0, end - longest), end):
            candidate = best[start] + score(chunk[start:end])
            if candidate > best[end]:
                best[end] = candidate
                back[end] = start

    path = []
    end = len(chunk)
    while end > 0:
        path.append(chunk[back[end] : end])
        end = back[end]
    return path[::-1]


def segment(text: str, score: Callable[[str], float], longest: int) -> list[str]:
    """Search each chunk alone, and give one flat list."""
    return [word for chunk in text.split() for word in best_path(chunk, score, longest)]


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    """Find the segmentation with the highest log_probability."""
    total = total_count(counts)
    return segment(text, lambda word: unigram_score(word, counts, total), longest_entry(counts))


def starts_part(before: str, char: str) -> bool:
    """Tell whether a hashtag is cut between these two letters or digits."""
    if before.isdigit() != char.isdigit():
        return True
    return before.islower() and char.isupper()


def hashtag_parts(body: str) -> list[str]:
    """Cut a hashtag, less its #, at the clues that its writer left."""
    parts = []
    for piece in body.split("_"):
        for i, char in enumerate(piece):
            if i == 0 or starts_part(piece[i - 1], char):
                parts.append("")
            parts[-1] += char
    return parts


def split_hashtag(tag: str, counts: dict[str, int]) -> list[str]:
    """Split a hashtag into words, which keep their case. The counts are of lower-case words."""
    body = tag[1:]
    if not tag.startswith("#") or not all(c == "_" or is_ascii_alnum(c) for c in body):
        raise ValueError(f"{tag!r} is not a hashtag")
    words = []
    for part in hashtag_parts(body):
        if part.isdigit():
            words.append(part)
        else:
            spans = word_spans(viterbi(part.lower(), counts))
            words.extend(part[start:end] for start, end in spans)
    return words


def open_scorer(counts: dict[str, int]) -> Callable[[str], float]:
    """Learn what words look like, and give a function that scores known and unknown ones."""
    total = total_count(counts)
    seen_once = sum(1 for count in counts.values() if count == 1)
    log_new = math.log((seen_once + 1) / total)

    lengths = Counter(map(len, counts))
    log_length = {
        n: math.log((lengths[n] + 1) / (len(counts) + MAX_NEW_LENGTH))
        for n in range(1, MAX_NEW_LENGTH + 1)
    }

    letters = Counter("".join(counts))
    divisor = sum(letters.values()) + len(letters) + 1
    log_share = {char: math.log((n + 1) / divisor) for char, n in letters.items()}
    log_unseen = math.log(1 / divisor)

    def score(word: str) -> float:
        if word in counts:
            return unigram_score(word, counts, total)
        if len(word) > MAX_NEW_LENGTH or (len(word) > 1 and not word.isalnum()):
            return -math.inf
        spelling = sum(log_share.get(char, log_unseen) for char in word)
        return log_new + log_length[len(word)] + spelling

    return score


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    """Segment Chinese or English, though many words are not in the counts."""
    return segment(text, open_scorer(counts), max(MAX_NEW_LENGTH, longest_entry(counts)))
