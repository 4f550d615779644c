import math
import re
from collections import Counter

UNKNOWN_COUNT = 0.5
MAX_NEW_LENGTH = 16
CHARACTER = re.compile(r"[A-Za-z0-9]+|\S")
HASHTAG = re.compile(r"#[A-Za-z0-9_]*")
PART = re.compile(r"[0-9]+|[A-Z]+[a-z]*|[a-z]+")


def split_characters(text):
    return CHARACTER.findall(text)


def word_spans(words):
    spans = []
    position = 0
    for word in words:
        spans.append((position, position + len(word)))
        position += len(word)
    return spans


def score_words(predicted, gold):
    if "".join(predicted) != "".join(gold):
        raise ValueError("the lists spell different texts")
    right = len(set(word_spans(predicted)) & set(word_spans(gold)))
    if right == 0:
        return 0.0, 0.0, 0.0
    precision = right / len(predicted)
    recall = right / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def longest_length(lexicon):
    return max((len(word) for word in lexicon), default=1)


def greedy(sequence, lexicon, longest):
    pieces = []
    start = 0
    while start < len(sequence):
        size = min(longest, len(sequence) - start)
        while size > 1 and sequence[start : start + size] not in lexicon:
            size -= 1
        pieces.append(sequence[start : start + size])
        start += size
    return pieces


def max_match(text, lexicon):
    longest = longest_length(lexicon)
    words = []
    for chunk in text.split():
        words.extend(greedy(chunk, lexicon, longest))
    return words


def backward_match(text, lexicon):
    mirrored = {word[::-1] for word in lexicon}
    return [word[::-1] for word in reversed(max_match(text[::-1], mirrored))]


def join_phrases(tokens, phrases):
    known = {tuple(phrase.split()) for phrase in phrases}
    runs = greedy(tuple(tokens), known, longest_length(known))
    return [" ".join(run) for run in runs]


def total_count(counts):
    return sum(counts.values()) or 1


def word_score(word, counts, total):
    if word in counts:
        return math.log(counts[word] / total)
    if len(word) == 1:
        return math.log(UNKNOWN_COUNT / total)
    return -math.inf


def log_probability(words, counts):
    total = total_count(counts)
    result = sum((word_score(word, counts, total) for word in words), 0.0)
    if result == -math.inf:
        raise ValueError("impossible word")
    return result


def best_path(chunk, score, longest):
    best = [0.0] + [-math.inf] * len(chunk)
    back = [0] * (len(chunk) + 1)
    for end in range(1, len(chunk) + 1):
        for start in range(max(0, end - longest), end):
            candidate = best[start] + score(chunk[start:end])
            if candidate > best[end]:
                best[end] = candidate
                back[end] = start
    words = []
    end = len(chunk)
    while end > 0:
        words.append(chunk[back[end] : end])
        end = back[end]
    return words[::-1]


def search(text, score, longest):
    return [word for chunk in text.split() for word in best_path(chunk, score, longest)]


def viterbi(text, counts):
    total = total_count(counts)
    return search(text, lambda word: word_score(word, counts, total), longest_length(counts))


def split_hashtag(tag, counts):
    if not HASHTAG.fullmatch(tag):
        raise ValueError("not a hashtag")
    words = []
    for part in PART.findall(tag):
        if part.isdigit():
            words.append(part)
        else:
            for start, end in word_spans(viterbi(part.lower(), counts)):
                words.append(part[start:end])
    return words


def break_words(text, counts):
    total = total_count(counts)
    new = math.log((sum(count == 1 for count in counts.values()) + 1) / total)
    lengths = Counter(len(word) for word in counts)
    characters = Counter("".join(counts))
    divisor = sum(characters.values()) + len(characters) + 1
    shares = {c: math.log((characters[c] + 1) / divisor) for c in set(text)}

    def score(word):
        if word in counts:
            return math.log(counts[word] / total)
        if len(word) > MAX_NEW_LENGTH or (len(word) > 1 and not word.isalnum()):
            return -math.inf
        length = math.log((lengths[len(word)] + 1) / (len(counts) + MAX_NEW_LENGTH))
        return new + length + sum(shares[c] for c in word)

    return search(text, score, max(MAX_NEW_LENGTH, longest_length(counts)))
