import math


def longest_entry(entries):
    return max([1, *map(len, entries)])


def split_characters(text):
    tokens = []
    current = ""
    for ch in text:
        if ch.isascii() and ch.isalnum():
            current = current + ch
        else:
            if current != "":
                tokens.append(current)
                current = ""
            if ch != " ":
                tokens.append(ch)
    if current != "":
        tokens.append(current)
    return tokens


def word_spans(words):
    spans = []
    start = 0
    for w in words:
        end = start + len(w)
        spans.append((start, end))
        start = end
    return spans


def score_words(predicted, gold):
    if "".join(predicted) != "".join(gold):
        raise ValueError("not the same text")
    p_spans = word_spans(predicted)
    g_spans = word_spans(gold)
    tp = 0
    for s in p_spans:
        if s in g_spans:
            tp += 1
    precision = tp / len(predicted)
    recall = tp / len(gold)
    if precision + recall == 0:
        return (0.0, 0.0, 0.0)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def max_match(text, lexicon):
    result = []
    longest = longest_entry(lexicon)
    for chunk in text.split():
        i = 0
        while i < len(chunk):
            word = chunk[i]
            for n in range(longest, 0, -1):
                if chunk[i : i + n] in lexicon:
                    word = chunk[i : i + n]
                    break
            result.append(word)
            i = i + len(word)
    return result


def backward_match(text, lexicon):
    result = []
    longest = longest_entry(lexicon)
    for chunk in text.split():
        i = len(chunk)
        while i > 0:
            word = chunk[i - 1]
            for n in range(min(longest, i), 0, -1):
                if chunk[i - n : i] in lexicon:
                    word = chunk[i - n : i]
                    break
            result.append(word)
            i = i - len(word)
    result.reverse()
    return result


def join_phrases(tokens, phrases):
    result = []
    i = 0
    while i < len(tokens):
        found = False
        for phrase in sorted(phrases, key=len, reverse=True):
            parts = phrase.split()
            if tokens[i : i + len(parts)] == parts:
                result.append(phrase)
                i += len(parts)
                found = True
                break
        if not found:
            result.append(tokens[i])
            i += 1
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
    answer = 0.0
    for w in words:
        answer += word_log(w, counts, total)
    return answer


def viterbi(text, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    longest = longest_entry(counts)
    result = []
    for chunk in text.split():
        n = len(chunk)
        best = [-math.inf] * (n + 1)
        best[0] = 0
        back = [0] * (n + 1)
        for end in range(1, n + 1):
            for start in range(max(0, end - longest), end):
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
        result = result + words
    return result


def get_parts(tag):
    parts = []
    for piece in tag.split("_"):
        current = ""
        for ch in piece:
            if current != "":
                last = current[-1]
                if (last.isalpha() and ch.isdigit()) or (last.islower() and ch.isupper()):
                    parts.append(current)
                    current = ""
            current += ch
        if current != "":
            parts.append(current)
    return parts


def split_hashtag(tag, counts):
    if tag == "" or tag[0] != "#":
        raise ValueError("not a hashtag")
    tag = tag[1:]
    for ch in tag:
        if not ch.isalnum() and ch != "_":
            raise ValueError("not a hashtag")
    result = []
    for part in get_parts(tag):
        if part.isdigit():
            result.append(part)
        else:
            words = viterbi(part.lower(), counts)
            for start, end in word_spans(words):
                result.append(part[start:end])
    return result


def break_words(text, counts):
    total = sum(counts.values())
    if total == 0:
        total = 1
    once = 0
    lengths = {}
    letters = {}
    for w in counts:
        if counts[w] == 1:
            once += 1
        lengths[len(w)] = lengths.get(len(w), 0) + 1
        for ch in w:
            letters[ch] = letters.get(ch, 0) + 1
    all_letters = len("".join(counts))

    def score(word):
        if word in counts:
            return math.log(counts[word] / total)
        if len(word) > 1 and not word.isalnum():
            return -math.inf
        s = math.log((once + 1) / total)
        s += math.log((lengths.get(len(word), 0) + 1) / (len(counts) + 16))
        for ch in word:
            s += math.log((letters.get(ch, 0) + 1) / (all_letters + 1))
        return s

    result = []
    for chunk in text.split():
        n = len(chunk)
        best = [-math.inf] * (n + 1)
        best[0] = 0
        back = [0] * (n + 1)
        for end in range(1, n + 1):
            for start in range(max(0, end - 16), end):
                s = best[start] + score(chunk[start:end])
                if s > best[end]:
                    best[end] = s
                    back[end] = start
        words = []
        pos = n
        while pos > 0:
            words.append(chunk[back[pos] : pos])
            pos = back[pos]
        words.reverse()
        result = result + words
    return result
