"""Text without spaces: word segmentation, from single characters to a unigram model."""

import math
import string
from collections import Counter

ASCII_ALNUM = frozenset(string.ascii_letters + string.digits)
UNKNOWN_COUNT = 0.5
MAX_NEW_LENGTH = 16


def longest_entry(entries):
    """Give the greatest length, and at least 1."""
    return max([1, *map(len, entries)])


def by_chunk(text, segment):
    """Segment each chunk alone, and return one flat list."""
    return [word for chunk in text.split() for word in segment(chunk)]


def split_characters(text):
    def segment(chunk):
        tokens = []
        in_run = False
        for char in chunk:
            plain = char in ASCII_ALNUM
            if plain and in_run:
                tokens[-1] += char
            else:
                tokens.append(char)
            in_run = plain
        return tokens

    return by_chunk(text, segment)


def word_spans(words):
    spans = []
    offset = 0
    for word in words:
        spans.append((offset, offset + len(word)))
        offset += len(word)
    return spans


def score_words(predicted, gold):
    if "".join(predicted) != "".join(gold):
        raise ValueError("the two lists spell different texts")
    hits = len(set(word_spans(predicted)) & set(word_spans(gold)))
    if hits == 0:
        return 0.0, 0.0, 0.0
    precision = hits / len(predicted)
    recall = hits / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def greedy_slices(items, known, limit):
    """Cut a string or tuple from the left into the longest known slices, or single items."""
    slices = []
    here = 0
    while here < len(items):
        size = min(limit, len(items) - here)
        while size > 1 and items[here : here + size] not in known:
            size -= 1
        slices.append(items[here : here + size])
        here += size
    return slices


def max_match(text, lexicon):
    limit = longest_entry(lexicon)
    return by_chunk(text, lambda chunk: greedy_slices(chunk, lexicon, limit))


def backward_match(text, lexicon):
    mirrored = {word[::-1] for word in lexicon}
    limit = longest_entry(mirrored)

    def segment(chunk):
        found = greedy_slices(chunk[::-1], mirrored, limit)
        return [word[::-1] for word in reversed(found)]

    return by_chunk(text, segment)


def join_phrases(tokens, phrases):
    runs = {tuple(phrase.split(" ")) for phrase in phrases}
    return [" ".join(run) for run in greedy_slices(tuple(tokens), runs, longest_entry(runs))]


def total_count(counts):
    return sum(counts.values()) or 1


def word_score(word, counts, total):
    """Give one word's log probability, or None if it is impossible."""
    if word in counts:
        return math.log(counts[word] / total)
    if len(word) == 1:
        return math.log(UNKNOWN_COUNT / total)
    return None


def log_probability(words, counts):
    total = total_count(counts)
    result = 0.0
    for word in words:
        value = word_score(word, counts, total)
        if value is None:
            raise ValueError(f"{word!r} is impossible")
        result += value
    return result


def best_path(chunk, score, limit):
    """Find the words, none longer than limit, whose scores have the highest sum."""
    best = [0.0] + [-math.inf] * len(chunk)
    back = [0] * (len(chunk) + 1)
    for end in range(1, len(chunk) + 1):
        for start in range(max(0, end - limit), end):
            arc = score(chunk[start:end])
            if arc is not None and best[start] + arc > best[end]:
                best[end] = best[start] + arc
                back[end] = start
    words = []
    end = len(chunk)
    while end > 0:
        words.append(chunk[back[end] : end])
        end = back[end]
    return words[::-1]


def viterbi(text, counts):
    total = total_count(counts)
    limit = longest_entry(counts)

    def score(word):
        return word_score(word, counts, total)

    return by_chunk(text, lambda chunk: best_path(chunk, score, limit))


def starts_part(before, after):
    if before.isdigit() != after.isdigit():
        return True
    return before.islower() and after.isupper()


def hashtag_parts(body):
    parts = []
    for section in body.split("_"):
        for i, char in enumerate(section):
            if i == 0 or starts_part(section[i - 1], char):
                parts.append("")
            parts[-1] += char
    return parts


def split_hashtag(tag, counts):
    body = tag[1:]
    if not tag.startswith("#") or not all(c in ASCII_ALNUM or c == "_" for c in body):
        raise ValueError(f"{tag!r} is not a hashtag")
    words = []
    for part in hashtag_parts(body):
        if part.isdigit():
            words.append(part)
        else:
            spans = word_spans(viterbi(part.lower(), counts))
            words.extend(part[start:end] for start, end in spans)
    return words


def open_scorer(counts):
    """Learn a scoring function that also allows words that are not in the counts."""
    total = total_count(counts)
    log_new = math.log((sum(count == 1 for count in counts.values()) + 1) / total)
    lengths = Counter(map(len, counts))
    chars = Counter("".join(counts))
    divisor = sum(chars.values()) + len(chars) + 1
    log_share = {char: math.log((n + 1) / divisor) for char, n in chars.items()}
    log_unseen = math.log(1 / divisor)

    def score(word):
        if word in counts:
            return word_score(word, counts, total)
        if len(word) > MAX_NEW_LENGTH or (len(word) > 1 and not word.isalnum()):
            return None
        log_length = math.log((lengths[len(word)] + 1) / (len(counts) + MAX_NEW_LENGTH))
        return log_new + log_length + sum(log_share.get(char, log_unseen) for char in word)

    return score


def break_words(text, counts):
    score = open_scorer(counts)
    limit = max(MAX_NEW_LENGTH, longest_entry(counts))
    return by_chunk(text, lambda chunk: best_path(chunk, score, limit))
