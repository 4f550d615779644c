import math
import re
from collections import Counter


def split_characters(text):
    return re.findall(r"[A-Za-z0-9]+|\S", text)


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


def max_match(text, lexicon):
    longest = max(map(len, lexicon), default=1)
    words = []
    for chunk in text.split():
        i = 0
        while i < len(chunk):
            j = min(len(chunk), i + longest)
            while j > i + 1 and chunk[i:j] not in lexicon:
                j -= 1
            words.append(chunk[i:j])
            i = j
    return words


def backward_match(text, lexicon):
    mirrored = {word[::-1] for word in lexicon}
    found = max_match(text[::-1], mirrored)
    return [word[::-1] for word in reversed(found)]


def join_phrases(tokens, phrases):
    known = set(phrases)
    most = max((len(phrase.split()) for phrase in phrases), default=1)
    joined = []
    i = 0
    while i < len(tokens):
        size = min(most, len(tokens) - i)
        while size > 1 and " ".join(tokens[i : i + size]) not in known:
            size -= 1
        joined.append(" ".join(tokens[i : i + size]))
        i += size
    return joined


def total_count(counts):
    return sum(counts.values()) or 1


def log_probability(words, counts):
    total = total_count(counts)
    result = 0.0
    for word in words:
        if word not in counts and len(word) > 1:
            raise ValueError(f"impossible word: {word}")
        result += math.log(counts.get(word, 0.5) / total)
    return result


def search(text, score, limit):
    words = []
    for chunk in text.split():
        best = [0.0] + [-math.inf] * len(chunk)
        back = [0] * (len(chunk) + 1)
        for end in range(1, len(chunk) + 1):
            for start in range(max(0, end - limit), end):
                value = score(chunk[start:end])
                if value is not None and best[start] + value > best[end]:
                    best[end] = best[start] + value
                    back[end] = start
        path = []
        end = len(chunk)
        while end > 0:
            path.append(chunk[back[end] : end])
            end = back[end]
        words.extend(reversed(path))
    return words


def viterbi(text, counts):
    total = total_count(counts)

    def score(word):
        if word in counts:
            return math.log(counts[word] / total)
        return math.log(0.5 / total) if len(word) == 1 else None

    return search(text, score, max(map(len, counts), default=1))


def split_hashtag(tag, counts):
    if not re.fullmatch(r"#[A-Za-z0-9_]*", tag):
        raise ValueError(f"not a hashtag: {tag}")
    words = []
    for part in re.findall(r"[0-9]+|[A-Z]+[a-z]*|[a-z]+", tag):
        if part.isdigit():
            words.append(part)
        else:
            pieces = viterbi(part.lower(), counts)
            words.extend(part[a:b] for a, b in word_spans(pieces))
    return words


def break_words(text, counts):
    total = total_count(counts)
    new = math.log((sum(1 for c in counts.values() if c == 1) + 1) / total)
    lengths = Counter(map(len, counts))
    by_length = [math.log((lengths[n] + 1) / (len(counts) + 16)) for n in range(17)]
    letters = Counter("".join(counts))
    divisor = sum(letters.values()) + len(letters) + 1
    shares = {c: math.log((letters[c] + 1) / divisor) for c in set(text)}

    def score(word):
        if word in counts:
            return math.log(counts[word] / total)
        if len(word) > 16 or (len(word) > 1 and not word.isalnum()):
            return None
        return new + by_length[len(word)] + sum(shares[c] for c in word)

    return search(text, score, max([16, *lengths]))
