"""Text without spaces."""

import math
import re


def split_characters(text):
    tokens = []
    for chunk in text.split():
        run = ""
        for c in chunk:
            if re.match("[A-Za-z0-9]", c):
                run = run + c
            else:
                if run != "":
                    tokens.append(run)
                    run = ""
                tokens.append(c)
        if run != "":
            tokens.append(run)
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
    gold_spans = set(word_spans(gold))
    right = 0
    for span in word_spans(predicted):
        if span in gold_spans:
            right += 1
    precision = right / len(predicted)
    recall = right / len(gold)
    if precision + recall == 0:
        return (0.0, 0.0, 0.0)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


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
            for i in range(0, j):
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
        best = tokens[i]
        size = 1
        for phrase in phrases:
            parts = phrase.split(" ")
            if tokens[i : i + len(parts)] == parts and len(parts) > size:
                best = phrase
                size = len(parts)
        result.append(best)
        i += size
    return result


def log_probability(words, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    answer = 0.0
    for word in words:
        if word in counts:
            answer += math.log(counts[word] / total)
        elif len(word) == 1:
            answer += math.log(0.5 / total)
        else:
            raise ValueError("impossible word")
    return answer


def follow_back(chunk, back):
    words = []
    j = len(chunk)
    while j > 0:
        words.append(chunk[back[j] : j])
        j = back[j]
    words.reverse()
    return words


def viterbi(text, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    longest = max([len(w) for w in counts])
    result = []
    for chunk in text.split():
        best = [0]
        back = [0]
        for j in range(1, len(chunk) + 1):
            best.append(float("-inf"))
            back.append(0)
            for i in range(max(0, j - longest), j):
                word = chunk[i:j]
                if word in counts:
                    p = counts[word] / total
                elif len(word) == 1:
                    p = 0.5 / total
                else:
                    continue
                if best[i] + math.log(p) > best[j]:
                    best[j] = best[i] + math.log(p)
                    back[j] = i
        result += follow_back(chunk, back)
    return result


def split_hashtag(tag, counts):
    if not re.match(r"^#\w*$", tag):
        raise ValueError("not a hashtag")
    text = tag[1:].replace("_", " ")
    text = re.sub(r"([a-z])([A-Z])", r"\1 \2", text)
    text = re.sub(r"([a-zA-Z])([0-9])", r"\1 \2", text)
    text = re.sub(r"([0-9])([a-zA-Z])", r"\1 \2", text)
    words = []
    for part in text.split():
        if part.isdigit():
            words.append(part)
        else:
            for w in viterbi(part.lower(), counts):
                # put the capitals back
                i = part.lower().find(w)
                words.append(part[i : i + len(w)])
    return words


def break_words(text, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    once = 0
    lengths = {}
    chars = {}
    for w in counts:
        if counts[w] == 1:
            once += 1
        lengths[len(w)] = lengths.get(len(w), 0) + 1
        for c in w:
            chars[c] = chars.get(c, 0) + 1
    num_chars = sum(chars.values())

    result = []
    for chunk in text.split():
        best = [0]
        back = [0]
        for j in range(1, len(chunk) + 1):
            best.append(float("-inf"))
            back.append(0)
            for i in range(max(0, j - 16), j):
                word = chunk[i:j]
                if word in counts:
                    score = math.log(counts[word] / total)
                elif word.isalnum():
                    score = math.log((once + 1) / total)
                    score += math.log((lengths.get(len(word), 0) + 1) / (len(counts) + 16))
                    for c in word:
                        score += math.log((chars.get(c, 0) + 1) / (num_chars + len(chars) + 1))
                else:
                    continue
                if best[i] + score > best[j]:
                    best[j] = best[i] + score
                    back[j] = i
        result += follow_back(chunk, back)
    return result
