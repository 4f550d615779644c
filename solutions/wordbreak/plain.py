"""Text without spaces. README.md explains each task."""

import math
import re
from collections import Counter
from collections.abc import Callable, Collection

MAX_UNKNOWN_LENGTH = 16


def split_characters(text: str) -> list[str]:
    """Make each code point a token, but keep a run of ASCII letters and digits whole."""
    return re.findall(r"[A-Za-z0-9]+|\S", text)


def word_spans(words: list[str]) -> list[tuple[int, int]]:
    """Give each word's (start, end) in the joined words."""
    spans = []
    start = 0
    for word in words:
        spans.append((start, start + len(word)))
        start += len(word)
    return spans


def score_words(predicted: list[str], gold: list[str]) -> tuple[float, float, float]:
    """Give precision, recall and F1. A word is right if the gold has its span."""
    if "".join(predicted) != "".join(gold):
        raise ValueError("the lists spell different texts")
    right = len(set(word_spans(predicted)) & set(word_spans(gold)))
    if right == 0:
        return 0.0, 0.0, 0.0
    precision, recall = right / len(predicted), right / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def max_match(text: str, lexicon: Collection[str]) -> list[str]:
    """From the left, take the longest word of the lexicon, or else one character."""
    longest = max(map(len, lexicon), default=1)
    words = []
    for chunk in text.split():
        start = 0
        while start < len(chunk):
            end = min(len(chunk), start + longest)
            while end > start + 1 and chunk[start:end] not in lexicon:
                end -= 1
            words.append(chunk[start:end])
            start = end
    return words


def backward_match(text: str, lexicon: Collection[str]) -> list[str]:
    """Match as max_match does, but from the right."""
    words = max_match(text[::-1], {word[::-1] for word in lexicon})
    return [word[::-1] for word in reversed(words)]


def join_phrases(tokens: list[str], phrases: list[str]) -> list[str]:
    """From the left, make one token of the longest run of tokens that is a phrase."""
    known = set(phrases)
    longest = max((len(phrase.split()) for phrase in phrases), default=1)
    joined = []
    start = 0
    while start < len(tokens):
        end = min(len(tokens), start + longest)
        while end > start + 1 and " ".join(tokens[start:end]) not in known:
            end -= 1
        joined.append(" ".join(tokens[start:end]))
        start = end
    return joined


def word_score(word: str, counts: dict[str, int], total: int) -> float:
    """Give one word's log probability, or minus infinity if it is impossible."""
    if word in counts:
        return math.log(counts[word] / total)
    return math.log(0.5 / total) if len(word) == 1 else -math.inf


def log_probability(words: list[str], counts: dict[str, int]) -> float:
    """Add up the natural logarithm of count / total for each word."""
    total = sum(counts.values()) or 1
    result = sum((word_score(word, counts, total) for word in words), 0.0)
    if result == -math.inf:
        raise ValueError("an unknown word of several characters is impossible")
    return result


def best_words(text: str, score: Callable[[str], float], longest: int) -> list[str]:
    """Cut each chunk into the words with the highest total score."""
    words: list[str] = []
    for chunk in text.split():
        best = [0.0] + [-math.inf] * len(chunk)
        back = [0] * (len(chunk) + 1)
        for end in range(1, len(chunk) + 1):
            for start in range(max(0, end - longest), end):
                candidate = best[start] + score(chunk[start:end])
                if candidate > best[end]:
                    best[end], back[end] = candidate, start
        path = []
        end = len(chunk)
        while end > 0:
            path.append(chunk[back[end] : end])
            end = back[end]
        words.extend(reversed(path))
    return words


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    """Find the segmentation with the highest log_probability."""
    total = sum(counts.values()) or 1
    longest = max(map(len, counts), default=1)
    return best_words(text, lambda word: word_score(word, counts, total), longest)


def split_hashtag(tag: str, counts: dict[str, int]) -> list[str]:
    """Split a hashtag into words, which keep their case."""
    if not re.fullmatch(r"#[A-Za-z0-9_]*", tag):
        raise ValueError(f"not a hashtag: {tag!r}")
    words = []
    for part in re.findall(r"[0-9]+|[A-Z]+[a-z]*|[a-z]+", tag):
        if part.isdigit():
            words.append(part)
        else:
            spans = word_spans(viterbi(part.lower(), counts))
            words.extend(part[start:end] for start, end in spans)
    return words


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    """Segment with Viterbi, scoring unknown words by their length and characters."""
    total = sum(counts.values()) or 1
    log_new = math.log((sum(count == 1 for count in counts.values()) + 1) / total)
    lengths = Counter(map(len, counts))
    length_total = len(counts) + MAX_UNKNOWN_LENGTH
    characters = Counter("".join(counts))
    character_total = characters.total() + len(characters) + 1

    def score(word: str) -> float:
        if word in counts:
            return math.log(counts[word] / total)
        if len(word) > MAX_UNKNOWN_LENGTH or (len(word) > 1 and not word.isalnum()):
            return -math.inf
        log_length = math.log((lengths[len(word)] + 1) / length_total)
        log_spelling = sum(math.log((characters[c] + 1) / character_total) for c in word)
        return log_new + log_length + log_spelling

    return best_words(text, score, max([MAX_UNKNOWN_LENGTH, *lengths]))
