import math
import re


def split_characters(text):
    tokens = []
    for chunk in text.split():
        run = ""
        for c in chunk:
            if c.isascii() and c.isalnum():
                run += c
            else:
                if run:
                    tokens.append(run)
                    run = ""
                tokens.append(c)
    return tokens


def word_spans(words):
    spans = []
    pos = 0
    for w in words:
        spans.append((pos, pos + len(w)))
        pos += len(w)
    return spans


def score_words(predicted, gold):
    if "".join(predicted) != "".join(gold):
        raise ValueError("different texts")
    right = 0
    for w in predicted:
        if w in gold:
            right += 1
    if right == 0:
        return 0.0, 0.0, 0.0
    p = right / len(predicted)
    r = right / len(gold)
    return p, r, 2 * p * r / (p + r)


def max_match(text, lexicon):
    words = []
    for chunk in text.split():
        i = 0
        while i < len(chunk):
            word = chunk[i]
            for j in range(i + 1, len(chunk) + 1):
                if chunk[i:j] in lexicon:
                    word = chunk[i:j]
            words.append(word)
            i += len(word)
    return words


def backward_match(text, lexicon):
    words = []
    for chunk in text.split():
        j = len(chunk)
        while j > 0:
            word = chunk[j - 1]
            for i in range(j):
                if chunk[i:j] in lexicon:
                    word = chunk[i:j]
                    break
            words.append(word)
            j -= len(word)
    words.reverse()
    return words


def join_phrases(tokens, phrases):
    result = []
    i = 0
    while i < len(tokens):
        found = tokens[i]
        for phrase in phrases:
            parts = phrase.split()
            if tokens[i : i + len(parts)] == parts:
                found = phrase
                break
        result.append(found)
        i += len(found.split())
    return result


def log_probability(words, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    result = 0.0
    for w in words:
        if w in counts:
            result += math.log(counts[w] / total)
        elif len(w) == 1:
            result += math.log(0.5 / total)
        else:
            raise ValueError("impossible word")
    return result


def viterbi(text, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    longest = max([len(w) for w in counts] + [1])
    result = []
    for chunk in text.split():
        best = [0] + [-math.inf] * len(chunk)
        back = [0] * (len(chunk) + 1)
        for j in range(1, len(chunk) + 1):
            for i in range(max(0, j - longest), j):
                w = chunk[i:j]
                if w in counts or len(w) == 1:
                    score = best[i] + math.log(counts.get(w, 0.5) / total)
                    if score > best[j]:
                        best[j] = score
                        back[j] = i
        words = []
        j = len(chunk)
        while j > 0:
            words.append(chunk[back[j] : j])
            j = back[j]
        result += words[::-1]
    return result


def split_hashtag(tag, counts):
    if not re.fullmatch("#[A-Za-z0-9_]*", tag):
        raise ValueError("not a hashtag")
    words = []
    for part in re.findall("[0-9]+|[A-Z]+[a-z]*|[a-z]+", tag):
        if part.isdigit():
            words.append(part)
        else:
            words += viterbi(part.lower(), counts)
    return words


def break_words(text, counts):
    total = sum(counts.values()) or 1
    new = (list(counts.values()).count(1) + 1) / total
    lengths = {}
    chars = {}
    for w in counts:
        lengths[len(w)] = lengths.get(len(w), 0) + 1
        for c in w:
            chars[c] = chars.get(c, 0) + 1
    size = sum(chars.values()) + len(chars) + 1
    longest = max([len(w) for w in counts] + [16])
    result = []
    for chunk in text.split():
        best = [0] + [-math.inf] * len(chunk)
        back = [0] * (len(chunk) + 1)
        for j in range(1, len(chunk) + 1):
            for i in range(max(0, j - longest), j):
                w = chunk[i:j]
                if w in counts:
                    p = math.log(counts[w] / total)
                elif len(w) == 1 or (len(w) <= 16 and w.isalnum()):
                    p = math.log(new * (lengths.get(len(w), 0) + 1) / (len(counts) + 16))
                    for c in w:
                        share = math.log((chars.get(c, 0) + 1) / size)
                    p += share
                else:
                    continue
                if best[i] + p > best[j]:
                    best[j] = best[i] + p
                    back[j] = i
        words = []
        j = len(chunk)
        while j > 0:
            words.append(chunk[back[j] : j])
            j = back[j]
        result += words[::-1]
    return result
