"""WordPiece and the unigram model."""

import math

SPACE = "▁"  # U+2581, not an underscore
UNKNOWN_SCORE = -100.0
LEAST_COUNT = 0.01


def pair_scores(words):
    symbol_counts = {}
    pair_counts = {}
    for word in words:
        for s in word:
            symbol_counts[s] = symbol_counts.get(s, 0) + words[word]
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            pair_counts[pair] = pair_counts.get(pair, 0) + words[word]
    scores = {}
    for pair in pair_counts:
        scores[pair] = pair_counts[pair] / (symbol_counts[pair[0]] * symbol_counts[pair[1]])
    return scores


def learn_wordpiece(words, num_merges):
    current = {}
    vocab = []
    for word in words:
        symbols = [word[0]]
        for c in word[1:]:
            symbols.append("##" + c)
        current[tuple(symbols)] = words[word]
        for s in symbols:
            if s not in vocab:
                vocab.append(s)
    vocab.sort()

    for n in range(num_merges):
        scores = pair_scores(current)
        if len(scores) == 0:
            break
        best = max(scores, key=scores.get)
        new_piece = best[0] + best[1].lstrip("#")
        if new_piece not in vocab:
            vocab.append(new_piece)
        new_words = {}
        for word in current:
            new_word = []
            i = 0
            while i < len(word):
                if i < len(word) - 1 and word[i] == best[0] and word[i + 1] == best[1]:
                    new_word.append(new_piece)
                    i += 2
                else:
                    new_word.append(word[i])
                    i += 1
            new_words[tuple(new_word)] = new_words.get(tuple(new_word), 0) + current[word]
        current = new_words
    return vocab


def wordpiece(word, vocabulary, unknown="[UNK]"):
    result = []
    start = 0
    while start < len(word):
        found = False
        for end in range(len(word), start, -1):
            piece = word[start:end]
            if start > 0:
                piece = "##" + piece
            if piece in vocabulary:
                result.append(piece)
                start = end
                found = True
                break
        if not found:
            return [unknown]
    return result


def build_trie(pieces):
    trie = {}
    for piece in pieces:
        node = trie
        for c in piece:
            if c not in node:
                node[c] = {}
            node = node[c]
        node[""] = piece
    return trie


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    trie = build_trie(vocabulary)
    answers = []
    for word in words:
        result = []
        start = 0
        while start < len(word):
            if start == 0:
                node = trie
            else:
                node = trie["#"]["#"]
            last = None
            i = start
            while i < len(word) and word[i] in node:
                node = node[word[i]]
                i += 1
                if "" in node:
                    last = node[""]
                    last_end = i
            if last is None:
                result = [unknown]
                break
            result.append(last)
            start = last_end
        answers.append(result)
    return answers


def mark_spaces(line):
    return SPACE + SPACE.join(line.split())


def seed_counts(texts, max_length, min_count):
    counts = {}
    for text in texts:
        for i in range(len(text)):
            for j in range(i + 1, i + max_length + 1):
                if j <= len(text):
                    counts[text[i:j]] = counts.get(text[i:j], 0) + 1
    seeds = {}
    for s in counts:
        if len(s) == 1 or counts[s] >= min_count:
            seeds[s] = counts[s]
    return seeds


def get_score(piece, model):
    if piece in model:
        return model[piece]
    if len(piece) == 1:
        return UNKNOWN_SCORE
    return None


def get_longest(model):
    longest = 1
    for piece in model:
        if len(piece) > longest:
            longest = len(piece)
    return longest


def viterbi_limit(text, model, limit):
    best = [0]
    back = [0]
    for j in range(1, len(text) + 1):
        best.append(float("-inf"))
        back.append(0)
        for length in range(1, min(limit, j) + 1):
            score = get_score(text[j - length : j], model)
            if score is not None and best[j - length] + score > best[j]:
                best[j] = best[j - length] + score
                back[j] = j - length
    pieces = []
    j = len(text)
    while j > 0:
        pieces.append(text[back[j] : j])
        j = back[j]
    pieces.reverse()
    return pieces


def viterbi(text, model):
    return viterbi_limit(text, model, get_longest(model))


def add_logs(numbers):
    total = numbers[0]
    for n in numbers[1:]:
        x = max(total, n)
        y = min(total, n)
        total = x + math.log(1 + math.exp(y - x))
    return total


def expected_counts(texts, model):
    counts = {}
    for piece in model:
        counts[piece] = 0.0
    longest = get_longest(model)
    for text in texts:
        n = len(text)
        forward = [0] * (n + 1)
        backward = [0] * (n + 1)
        for j in range(1, n + 1):
            terms = []
            for i in range(max(0, j - longest), j):
                score = get_score(text[i:j], model)
                if score is not None:
                    terms.append(forward[i] + score)
            forward[j] = add_logs(terms)
        for i in range(n - 1, -1, -1):
            terms = []
            for j in range(i + 1, min(n, i + longest) + 1):
                score = get_score(text[i:j], model)
                if score is not None:
                    terms.append(backward[j] + score)
            backward[i] = add_logs(terms)
        for i in range(n):
            for j in range(i + 1, min(n, i + longest) + 1):
                piece = text[i:j]
                if piece in model:
                    counts[piece] += math.exp(forward[i] + model[piece] + backward[j] - forward[n])
    return counts


def normalize(counts):
    total = sum(counts.values())
    model = {}
    for piece in counts:
        c = counts[piece]
        if c < LEAST_COUNT:
            c = LEAST_COUNT
        model[piece] = math.log(c / total)
    return model


def removal_losses(model, counts):
    losses = {}
    for piece in model:
        if len(piece) >= 2:
            stand_in = viterbi_limit(piece, model, len(piece) - 1)
            total = 0
            for p in stand_in:
                total += get_score(p, model)
            losses[piece] = counts[piece] * (model[piece] - total)
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    new_model = {}
    for piece in model:
        if len(piece) == 1:
            new_model[piece] = model[piece]
    order = []
    for piece in losses:
        order.append((losses[piece], piece))
    order.sort(reverse=True)
    for loss, piece in order:
        if len(new_model) < size:
            new_model[piece] = model[piece]
    return new_model


def train_unigram(lines, size, max_length=8, min_count=4):
    texts = []
    for line in lines:
        texts.append(mark_spaces(line))
    model = normalize(seed_counts(texts, max_length, min_count))
    while True:
        counts = expected_counts(texts, model)
        model = normalize(counts)
        counts = expected_counts(texts, model)
        model = normalize(counts)
        if len(model) <= size or get_longest(model) == 1:
            return model
        model = prune(model, counts, max(len(model) // 2, size))


def tokens_per_word(lines, segmented):
    num_words = 0
    num_pieces = 0
    for line in lines:
        num_words += len(line.split())
    for pieces in segmented:
        num_pieces += len(pieces)
    if num_words == 0:
        return 0.0
    return num_pieces / num_words


def get_boundaries(pieces):
    result = []
    position = 0
    for piece in pieces[:-1]:
        position += len(piece.replace("##", "").replace(SPACE, ""))
        result.append(position)
    return result


def boundary_scores(predicted, gold):
    hits = 0
    num_predicted = 0
    num_gold = 0
    for i in range(len(predicted)):
        p = get_boundaries(predicted[i])
        g = get_boundaries(gold[i])
        num_predicted += len(p)
        num_gold += len(g)
        for b in p:
            if b in g:
                hits += 1
    precision = 0.0
    recall = 0.0
    if num_predicted > 0:
        precision = hits / num_predicted
    if num_gold > 0:
        recall = hits / num_gold
    return (precision, recall)
