import math

SPACE = "▁"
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


def merge_word(word, pair, new):
    out = []
    i = 0
    while i < len(word):
        if i < len(word) - 1 and word[i] == pair[0] and word[i + 1] == pair[1]:
            out.append(new)
            i += 2
        else:
            out.append(word[i])
            i += 1
    return tuple(out)


def learn_wordpiece(words, num_merges):
    current = {}
    vocab = []
    for word in words:
        symbols = [word[0]]
        for ch in word[1:]:
            symbols.append("##" + ch)
        current[tuple(symbols)] = words[word]
        for s in symbols:
            if s not in vocab:
                vocab.append(s)
    vocab.sort()
    for step in range(num_merges):
        scores = pair_scores(current)
        if len(scores) == 0:
            break
        best = max(scores, key=scores.get)
        new = best[0] + best[1].replace("#", "")
        vocab.append(new)
        new_words = {}
        for word in current:
            new_words[merge_word(word, best, new)] = current[word]
        current = new_words
    return vocab


def wordpiece(word, vocabulary, unknown="[UNK]"):
    pieces = []
    start = 0
    while start < len(word):
        found = None
        end = len(word)
        while end > start:
            piece = word[start:end]
            if start > 0:
                piece = "##" + piece
            if piece in vocabulary:
                found = piece
                break
            end -= 1
        if found is None:
            return ["[UNK]"]
        pieces.append(found)
        start = end
    return pieces


def build_trie(pieces):
    trie = {}
    for piece in pieces:
        node = trie
        for ch in piece:
            node = node.setdefault(ch, {})
        node[""] = piece
    return trie


def wordpiece_all(words, vocabulary, unknown="[UNK]"):
    trie = build_trie(vocabulary)
    answer = []
    for word in words:
        pieces = []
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
                pieces = [unknown]
                break
            pieces.append(last)
            start = last_end
        answer.append(pieces)
    return answer


def mark_spaces(line):
    return SPACE + SPACE.join(line.split())


def seed_counts(texts, max_length, min_count):
    counts = {}
    for text in texts:
        for i in range(len(text)):
            for j in range(i + 1, i + max_length + 1):
                if j <= len(text):
                    sub = text[i:j]
                    if sub in counts:
                        counts[sub] += 1
                    else:
                        counts[sub] = 1
    seeds = {}
    for sub in counts:
        if len(sub) == 1 or counts[sub] >= min_count:
            seeds[sub] = counts[sub]
    return seeds


def get_longest(model):
    longest = 1
    for piece in model:
        if len(piece) > longest:
            longest = len(piece)
    return longest


def get_edges(text, model, longest):
    edges = []
    for end in range(1, len(text) + 1):
        for length in range(1, longest + 1):
            start = end - length
            if start < 0:
                break
            piece = text[start:end]
            if piece in model:
                edges.append((start, end, model[piece]))
            elif length == 1:
                edges.append((start, end, UNKNOWN_SCORE))
    return edges


def best_pieces(text, model, longest):
    best = [-math.inf] * (len(text) + 1)
    best[0] = 0
    back = [0] * (len(text) + 1)
    for start, end, score in get_edges(text, model, longest):
        if best[start] + score > best[end]:
            best[end] = best[start] + score
            back[end] = start
    pieces = []
    pos = len(text)
    while pos > 0:
        pieces.append(text[back[pos] : pos])
        pos = back[pos]
    pieces.reverse()
    return pieces


def viterbi(text, model):
    return best_pieces(text, model, get_longest(model))


def add_logs(x, y):
    if x is None:
        return y
    if y > x:
        x, y = y, x
    return x + math.log(1 + math.exp(y - x))


def expected_counts(texts, model):
    counts = {}
    for piece in model:
        counts[piece] = 0.0
    longest = get_longest(model)
    for text in texts:
        n = len(text)
        edges = get_edges(text, model, longest)
        forward = [None] * (n + 1)
        forward[0] = 0
        for start, end, score in edges:
            forward[end] = add_logs(forward[end], forward[start] + score)
        backward = [None] * (n + 1)
        backward[n] = 0
        for start, end, score in edges[::-1]:
            backward[start] = add_logs(backward[start], backward[end] + score)
        for start, end, score in edges:
            piece = text[start:end]
            if piece in model:
                counts[piece] += math.exp(forward[start] + score + backward[end] - forward[n])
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
            stand_in = best_pieces(piece, model, len(piece) - 1)
            total = 0
            for p in stand_in:
                total += model[p]
            losses[piece] = counts[piece] * (model[piece] - total)
    return losses


def prune(model, counts, size):
    losses = removal_losses(model, counts)
    new_model = {}
    for piece in model:
        if len(piece) == 1:
            new_model[piece] = model[piece]
    order = sorted(losses, key=lambda p: (-losses[p], p))
    for piece in order:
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
    for i in range(len(lines)):
        num_words += len(lines[i].split())
        num_pieces += len(segmented[i])
    if num_words == 0:
        return 0.0
    return num_pieces / num_words


def get_cuts(pieces):
    cuts = set()
    pos = 0
    for piece in pieces[:-1]:
        pos += len(piece.replace("##", "").replace(SPACE, ""))
        cuts.add(pos)
    return cuts


def boundary_scores(predicted, gold):
    hits = 0
    num_pred = 0
    num_gold = 0
    for i in range(len(gold)):
        p = get_cuts(predicted[i])
        g = get_cuts(gold[i])
        hits += len(p & g)
        num_pred += len(p)
        num_gold += len(g)
    if num_pred == 0 or num_gold == 0:
        return (0.0, 0.0)
    return (hits / num_pred, hits / num_gold)
