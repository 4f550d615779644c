"""Text without spaces. README.md explains each task."""

import math
from collections import Counter
from itertools import groupby


def longest_entry(entries):
    """Give the greatest length, and at least 1. This one is written for you, for Task 3 on."""
    return max([1, *map(len, entries)])


def letter_or_digit(c):
    return c.isalnum() and c.isascii()


def split_characters(text):
    tokens = []
    for is_run, run in groupby(text, letter_or_digit):
        if is_run:
            tokens.append("".join(run))
        else:
            for c in run:
                if c != " ":
                    tokens.append(c)
    return tokens


def word_spans(words):
    spans = []
    start = 0
    for word in words:
        end = start + len(word)
        spans.append((start, end))
        start = end
    return spans


def score_words(predicted, gold):
    if "".join(predicted) != "".join(gold):
        raise ValueError("not the same text")
    if len(predicted) == 0:
        return (0.0, 0.0, 0.0)
    gold_spans = word_spans(gold)
    tp = 0
    for span in word_spans(predicted):
        if span in gold_spans:
            tp += 1
    precision = tp / len(predicted)
    recall = tp / len(gold)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def max_match(text, lexicon):
    words = []
    longest = longest_entry(lexicon)
    for chunk in text.split():
        i = 0
        while i < len(chunk):
            word = chunk[i]
            for length in range(longest, 0, -1):
                if chunk[i : i + length] in lexicon:
                    word = chunk[i : i + length]
                    break
            words.append(word)
            i = i + len(word)
    return words


def backward_match(text, lexicon):
    words = []
    longest = longest_entry(lexicon)
    for chunk in text.split():
        i = len(chunk)
        while i > 0:
            word = chunk[i - 1]
            for length in range(longest, 0, -1):
                if chunk[i - length : i] in lexicon:
                    word = chunk[i - length : i]
                    break
            words.append(word)
            i = i - len(word)
    words.reverse()
    return words


def join_phrases(tokens, phrases):
    result = []
    i = 0
    while i < len(tokens):
        found = tokens[i]
        for phrase in phrases:
            parts = phrase.split(" ")
            if tokens[i : i + len(parts)] == parts:
                found = phrase
                break
        result.append(found)
        i += len(found.split(" "))
    return result


def word_log(word, counts, total):
    if word in counts:
        return math.log(counts[word] / total)
    elif len(word) == 1:
        return math.log(0.5 / total)
    else:
        raise ValueError("impossible word")


def log_probability(words, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    answer = 0.0
    for word in words:
        answer += word_log(word, counts, total)
    return answer


def viterbi(text, counts):
    total = sum(counts.values())
    result = []
    for chunk in text.split():
        n = len(chunk)
        best = [-math.inf] * (n + 1)
        back = [0] * (n + 1)
        best[0] = 0
        for end in range(1, n + 1):
            for start in range(end):
                word = chunk[start:end]
                if word in counts or len(word) == 1:
                    score = best[start] + word_log(word, counts, total)
                    if score > best[end]:
                        best[end] = score
                        back[end] = start
        words = []
        pos = n
        while pos > 0:
            words.append(chunk[back[pos] : pos])
            pos = back[pos]
        words.reverse()
        result += words
    return result


def get_parts(tag):
    parts = []
    for piece in tag.split("_"):
        current = ""
        for c in piece:
            if current != "":
                last = current[-1]
                if last.isalpha() and c.isdigit():
                    parts.append(current)
                    current = ""
                elif last.isdigit() and c.isalpha():
                    parts.append(current)
                    current = ""
                elif last.islower() and c.isupper():
                    parts.append(current)
                    current = ""
            current += c
        parts.append(current)
    return parts


def split_hashtag(tag, counts):
    if tag[0] != "#":
        raise ValueError("not a hashtag")
    for c in tag[1:]:
        if not c.isalnum() and c != "_":
            raise ValueError("not a hashtag")
    words = []
    for part in get_parts(tag[1:]):
        if part.isdigit():
            words.append(part)
        else:
            for start, end in word_spans(viterbi(part.lower(), counts)):
                words.append(part[start:end])
    return words


def break_words(text, counts):
    total = sum(counts.values())
    once = 0
    for word in counts:
        if counts[word] == 1:
            once += 1
    lengths = Counter([len(word) for word in counts])
    all_letters = "".join(counts)
    letters = Counter(all_letters)

    def score(word):
        if word in counts:
            return math.log(counts[word] / total)
        p = math.log((once + 1) / total)
        p += math.log(lengths[len(word)] + 1 / (len(counts) + 16))
        for c in word:
            p += math.log((letters[c] + 1) / (len(all_letters) + len(letters) + 1))
        return p

    # same as viterbi but with the new score
    result = []
    for chunk in text.split():
        n = len(chunk)
        best = [-math.inf] * (n + 1)
        back = [0] * (n + 1)
        best[0] = 0
        for end in range(1, n + 1):
            for start in range(max(0, end - 16), end):
                word = chunk[start:end]
                if word in counts or len(word) == 1 or word.isalnum():
                    s = best[start] + score(word)
                    if s > best[end]:
                        best[end] = s
                        back[end] = start
        words = []
        pos = n
        while pos > 0:
            words.append(chunk[back[pos] : pos])
            pos = back[pos]
        words.reverse()
        result += words
    return result
