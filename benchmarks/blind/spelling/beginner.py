"""Edit distance and spelling. README.md explains each task."""

from collections import Counter

MARKS = ".,;:!?()[]\"'“”‘’"  # for Task 9


def read_counts(path):
    """Read a file that has a word and its count on each line."""
    with open(path, encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def edit_table(source, target, substitution=1):
    table = [[0] * (len(target) + 1) for _ in range(len(source) + 1)]
    for i in range(len(source) + 1):
        table[i][0] = i
    for j in range(len(target) + 1):
        table[0][j] = j
    for i in range(1, len(source) + 1):
        for j in range(1, len(target) + 1):
            if source[i - 1] == target[j - 1]:
                cost = 0
            else:
                cost = substitution
            table[i][j] = min(table[i - 1][j - 1] + cost, table[i - 1][j] + 1, table[i][j - 1] + 1)
    return table


def edit_distance(source, target, substitution=1):
    table = edit_table(source, target)
    return table[len(source)][len(target)]


def align(source, target, substitution=1):
    table = edit_table(source, target, substitution)
    i = len(source)
    j = len(target)
    columns = []
    while i > 0 and j > 0:
        if source[i - 1] == target[j - 1]:
            cost = 0
        else:
            cost = substitution
        if table[i - 1][j - 1] + cost == table[i][j]:
            columns.append((source[i - 1], target[j - 1]))
            i -= 1
            j -= 1
        elif table[i - 1][j] + 1 == table[i][j]:
            columns.append((source[i - 1], ""))
            i -= 1
        else:
            columns.append(("", target[j - 1]))
            j -= 1
    columns.reverse()
    return columns


def swap_distance(source, target):
    table = [[0] * (len(target) + 1) for _ in range(len(source) + 1)]
    for i in range(len(source) + 1):
        table[i][0] = i
    for j in range(len(target) + 1):
        table[0][j] = j
    for i in range(1, len(source) + 1):
        for j in range(1, len(target) + 1):
            if source[i - 1] == target[j - 1]:
                cost = 0
            else:
                cost = 1
            table[i][j] = min(table[i - 1][j - 1] + cost, table[i - 1][j] + 1, table[i][j - 1] + 1)
            if i >= 2 and j >= 2:
                if source[i - 1] == target[j - 2] and source[i - 2] == target[j - 1]:
                    table[i][j] = min(table[i][j], table[i - 2][j - 2] + 1)
    return table[-1][-1]


def candidates(typo, lexicon, limit=2):
    result = {}
    for word in lexicon:
        d = swap_distance(typo, word)
        if d <= limit:
            result[word] = d
    return result


def deletions(word, limit=2):
    result = {word}
    for _ in range(limit):
        new = set()
        for s in result:
            for letter in s:
                new.add(s.replace(letter, "", 1))
        result = result | new
    return result


class Index:
    def __init__(self, words):
        self.table = {}
        for word in words:
            for d in deletions(word):
                if d not in self.table:
                    self.table[d] = []
                self.table[d].append(word)

    def near(self, typo):
        words = set()
        for d in deletions(typo):
            if d in self.table:
                for word in self.table[d]:
                    words.add(word)
        return candidates(typo, words)


class Corrector:
    def __init__(self, counts):
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo):
        cands = self.index.near(typo)
        if len(cands) == 0:
            return typo
        return min(cands, key=lambda w: (cands[w], -self.counts[w]))

    def learn(self, pairs):
        self.rates = slip_rates(pairs)

    def correct(self, typo):
        if typo in self.counts:
            return typo
        best = typo
        best_score = 0
        for word in self.index.near(typo):
            score = self.counts[word] * typo_probability(word, typo, self.rates)
            if score > best_score:
                best = word
                best_score = score
        return best

    def proofread(self, text):
        result = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) < 4:
                continue
            word = self.correct(typo)
            if word == typo:
                continue
            p = self.counts[word] * typo_probability(word, typo, self.rates)
            if p > 0.03 ** len(typo):
                result.append((start, end, word))
        return result


def slips(word, typo):
    result = []
    meant = ""
    typed = ""
    last = "^"
    for a, b in align(word, typo):
        if a == b:
            if meant != "" or typed != "":
                if meant == "" or typed == "":
                    meant = last + meant
                    typed = last + typed
                result.append((meant, typed))
                meant = ""
                typed = ""
            last = a
        else:
            meant += a
            typed += b
    if meant != "" or typed != "":
        result.append((meant, typed))
    return result


def slip_rates(pairs):
    slip_counts = Counter()
    all_words = ""
    for typo, word in pairs:
        all_words += "^" + word
        for slip in slips(word, typo):
            slip_counts[slip] += 1
    rates = {}
    for slip in slip_counts:
        rates[slip] = slip_counts[slip] / all_words.count(slip[0])
    return rates


def typo_probability(word, typo, rates):
    p = 1.0
    for slip in slips(word, typo):
        if slip in rates:
            p = p * rates[slip]
        else:
            p = p * 0.001 ** swap_distance(slip[0], slip[1])
    return p


def suspects(text, lexicon):
    spans = []
    place = 0
    for chunk in text.split():
        start = text.index(chunk, place)
        place = start + len(chunk)
        word = chunk.strip(MARKS)
        if word.isalpha() and word.islower() and word.isascii():
            if word not in lexicon:
                spans.append((start, start + len(word)))
    return spans


def drop_disfluencies(text):
    chunks = []
    for chunk in text.split():
        if chunk.lower().strip(",.?!") not in ["uh", "um", "er", "erm"]:
            chunks.append(chunk)
    result = []
    for i in range(len(chunks)):
        chunk = chunks[i]
        if len(chunk) > 1 and chunk[-1] == "-" and chunk[-2].isalpha():
            if chunks[i + 1] == "and" or chunks[i + 1] == "or":
                result.append(chunk)
        else:
            result.append(chunk)
    return " ".join(result)
