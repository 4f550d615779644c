import math
import re


def split_characters(text):
    return re.findall(r"[A-Za-z0-9]+|[^ ]", text)


def word_spans(words):
    spans = []
    start = 0
    for word in words:
        spans.append((start, start + len(word)))
        start += len(word)
    return spans


def score_words(predicted, gold):
    if "".join(predicted) != "".join(gold):
        raise ValueError("different texts")
    if len(gold) == 0:
        return 0.0, 0.0, 0.0
    right = len(set(word_spans(predicted)) & set(word_spans(gold)))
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
        end = len(chunk)
        while end > 0:
            word = chunk[end - 1]
            for i in range(end):
                if chunk[i:end] in lexicon:
                    word = chunk[i:end]
                    break
            words.insert(0, word)
            end -= len(word)
    return words


def join_phrases(tokens, phrases):
    result = []
    i = 0
    while i < len(tokens):
        best = [tokens[i]]
        for phrase in phrases:
            parts = phrase.split()
            if tokens[i : i + len(parts)] == parts:
                best = parts
                break
        result.append(" ".join(best))
        i += len(best)
    return result


def log_probability(words, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    result = 0.0
    for word in words:
        if word in counts:
            result += math.log(counts[word] / total)
        elif len(word) == 1:
            result += math.log(0.5 / total)
        else:
            raise ValueError("impossible word")
    return result


def viterbi(text, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    result = []
    for chunk in text.split():
        best = [0] + [-math.inf] * len(chunk)
        back = [0] * (len(chunk) + 1)
        for end in range(1, len(chunk) + 1):
            for start in range(end):
                word = chunk[start:end]
                if word in counts or len(word) == 1:
                    score = best[start] + math.log(counts.get(word, 0.5) / total)
                    if score > best[end]:
                        best[end] = score
                        back[end] = start
        words = []
        end = len(chunk)
        while end > 0:
            words.append(chunk[back[end] : end])
            end = back[end]
        result += words[::-1]
    return result


def split_hashtag(tag, counts):
    if not re.match(r"^#\w*$", tag):
        raise ValueError("not a hashtag")
    result = []
    for part in re.findall(r"[0-9]+|[A-Z]*[a-z]+|[A-Z]+", tag):
        if part.isdigit():
            result.append(part)
        else:
            i = 0
            for word in viterbi(part.lower(), counts):
                result.append(part[i : i + len(word)])
                i += len(word)
    return result


def break_words(text, counts):
    result = []
    for chunk in text.split():
        joining = False
        for word in viterbi(chunk, counts):
            small = (
                len(word) == 1 and word.isalnum() and (word.isascii() or counts.get(word, 0) < 3)
            )
            if small and joining:
                result[-1] += word
            else:
                result.append(word)
            joining = small
    return result
