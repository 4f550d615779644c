"""Text without spaces.

In every `text`, white space separates chunks. No word crosses it or holds it.
No function may change its arguments.
"""

import math
import re
from collections import Counter
from collections.abc import Collection

UNKNOWN_COUNT = 0.5
LONGEST_GUESS = 16


def split_characters(text: str) -> list[str]:
    """Make each code point a token, but keep a run of ASCII letters and digits whole."""
    return re.findall(r"[A-Za-z0-9]+|\S", text)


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
        raise ValueError("the lists spell different texts")
    hits = len(set(word_spans(predicted)) & set(word_spans(gold)))
    if hits == 0:
        return 0.0, 0.0, 0.0
    precision = hits / len(predicted)
    recall = hits / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def longest_entry(entries):
    return max(map(len, entries), default=1)


def greedy(items, entries, limit):
    """Cut a string or tuple from the left into the longest entries, or else single items."""
    runs = []
    at = 0
    while at < len(items):
        size = min(limit, len(items) - at)
        while size > 1 and items[at : at + size] not in entries:
            size -= 1
        runs.append(items[at : at + size])
        at += size
    return runs


def max_match(text: str, lexicon: Collection[str]) -> list[str]:
    """From the left, take the longest word of the lexicon, or else one character, and go on."""
    limit = longest_entry(lexicon)
    return [word for chunk in text.split() for word in greedy(chunk, lexicon, limit)]


def backward_match(text: str, lexicon: Collection[str]) -> list[str]:
    """Match as max_match does, but from the right. Return the words in reading order."""
    mirrored = {word[::-1] for word in lexicon}
    found = max_match(text[::-1], mirrored)
    return [word[::-1] for word in reversed(found)]


def join_phrases(tokens: list[str], phrases: list[str]) -> list[str]:
    """From the left, make one token of the longest run of tokens that is a phrase, and go on."""
    known = {tuple(phrase.split(" ")) for phrase in phrases}
    return [" ".join(run) for run in greedy(tuple(tokens), known, longest_entry(known))]


def total_count(counts):
    return sum(counts.values()) or 1


def word_score(word, counts, total):
    """Give one word's log probability, or None if it is impossible."""
    if word in counts:
        return math.log(counts[word] / total)
    if len(word) == 1:
        return math.log(UNKNOWN_COUNT / total)
    return None


def log_probability(words: list[str], counts: dict[str, int]) -> float:
    """Add up the natural logarithm of count / total for each word."""
    total = total_count(counts)
    result = 0.0
    for word in words:
        score = word_score(word, counts, total)
        if score is None:
            raise ValueError(f"{word!r} is impossible")
        result += score
    return result


def search(text, score_of, limit):
    """Find the best words of each chunk. `score_of` gives None for an impossible word."""
    words = []
    for chunk in text.split():
        best = [0.0] + [-math.inf] * len(chunk)
        back = [0] * (len(chunk) + 1)
        for end in range(1, len(chunk) + 1):
            for start in range(max(0, end - limit), end):
                score = score_of(chunk[start:end])
                if score is not None and best[start] + score > best[end]:
                    best[end] = best[start] + score
                    back[end] = start
        path = []
        end = len(chunk)
        while end > 0:
            path.append(chunk[back[end] : end])
            end = back[end]
        words.extend(reversed(path))
    return words


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    """Find the segmentation with the highest log_probability."""
    total = total_count(counts)
    return search(text, lambda word: word_score(word, counts, total), longest_entry(counts))


def split_hashtag(tag: str, counts: dict[str, int]) -> list[str]:
    """Split a hashtag into words, which keep their case. The counts are of lower-case words."""
    if not re.fullmatch(r"#[A-Za-z0-9_]*", tag):
        raise ValueError(f"{tag!r} is not a hashtag")
    words = []
    for part in re.findall(r"[0-9]+|[A-Z]+[a-z]*|[a-z]+", tag):
        if part.isdigit():
            words.append(part)
        else:
            cut = viterbi(part.lower(), counts)
            words.extend(part[start:end] for start, end in word_spans(cut))
    return words


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    """Segment with the Viterbi search, scoring unknown words by their length and characters."""
    total = total_count(counts)
    new_word = math.log((sum(n == 1 for n in counts.values()) + 1) / total)
    lengths = Counter(map(len, counts))
    by_length = [
        math.log((lengths[size] + 1) / (len(counts) + LONGEST_GUESS))
        for size in range(LONGEST_GUESS + 1)
    ]
    letters = Counter("".join(counts))
    divisor = sum(letters.values()) + len(letters) + 1
    by_letter = {char: math.log((letters[char] + 1) / divisor) for char in set(text)}

    def guess(word):
        if word in counts:
            return word_score(word, counts, total)
        if len(word) > LONGEST_GUESS or (len(word) > 1 and not word.isalnum()):
            return None
        return new_word + by_length[len(word)] + sum(map(by_letter.get, word))

    return search(text, guess, max(LONGEST_GUESS, longest_entry(counts)))
