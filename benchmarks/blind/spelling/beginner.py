from collections import Counter

MARKS = ".,;:!?()[]\"'“”‘’"


def read_counts(path):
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
                diag = table[i - 1][j - 1]
            else:
                diag = table[i - 1][j - 1] + substitution
            up = table[i - 1][j] + 1
            left = table[i][j - 1] + 1
            table[i][j] = min(diag, up, left)
    return table


def edit_distance(source, target, substitution=1):
    table = edit_table(source, target)
    return table[len(source)][len(target)]


def align(source, target, substitution=1):
    table = edit_table(source, target, substitution)
    i = len(source)
    j = len(target)
    result = []
    while i > 0 and j > 0:
        if source[i - 1] == target[j - 1]:
            cost = 0
        else:
            cost = substitution
        if table[i - 1][j - 1] + cost == table[i][j]:
            result.append((source[i - 1], target[j - 1]))
            i = i - 1
            j = j - 1
        elif table[i - 1][j] + 1 == table[i][j]:
            result.append((source[i - 1], ""))
            i = i - 1
        else:
            result.append(("", target[j - 1]))
            j = j - 1
    result.reverse()
    return result


def swap_distance(source, target):
    table = [[0] * (len(target) + 1) for _ in range(len(source) + 1)]
    for i in range(len(source) + 1):
        table[i][0] = i
    for j in range(len(target) + 1):
        table[0][j] = j
    for i in range(1, len(source) + 1):
        for j in range(1, len(target) + 1):
            if source[i - 1] == target[j - 1]:
                diag = table[i - 1][j - 1]
            else:
                diag = table[i - 1][j - 1] + 1
            options = [diag, table[i - 1][j] + 1, table[i][j - 1] + 1]
            if i > 2 and j > 2:
                if source[i - 1] == target[j - 2] and source[i - 2] == target[j - 1]:
                    options.append(table[i - 2][j - 2] + 1)
            table[i][j] = min(options)
    return table[len(source)][len(target)]


def candidates(typo, lexicon, limit=2):
    result = {}
    for word in lexicon:
        d = swap_distance(typo, word)
        if d <= limit:
            result[word] = d
    return result


def deletions(word, limit=2):
    result = {word}
    for n in range(limit):
        new = set()
        for w in result:
            for i in range(len(w)):
                new.add(w[:i] + w[i + 1 :])
        for w in new:
            result.add(w)
    return result


class Index:
    def __init__(self, words):
        self.d = {}
        for word in words:
            for x in deletions(word):
                if x in self.d:
                    self.d[x].append(word)
                else:
                    self.d[x] = [word]

    def near(self, typo):
        words = set()
        for x in deletions(typo):
            if x in self.d:
                for w in self.d[x]:
                    words.add(w)
        return candidates(typo, words)


class Corrector:
    def __init__(self, counts):
        self.counts = counts
        self.index = Index(counts)

    def commonest(self, typo):
        cands = self.index.near(typo)
        if len(cands) == 0:
            return typo
        smallest = min(cands.values())
        best = ""
        best_count = 0
        for w in sorted(cands):
            if cands[w] == smallest and self.counts[w] >= best_count:
                best = w
                best_count = self.counts[w]
        return best

    def learn(self, pairs):
        self.rates = slip_rates(pairs)

    def correct(self, typo):
        if typo in self.counts:
            return typo
        best = typo
        best_score = 0
        for w in sorted(self.index.near(typo)):
            score = self.counts[w] * typo_probability(w, typo, self.rates)
            if score > best_score:
                best = w
                best_score = score
        return best

    def proofread(self, text):
        result = []
        for start, end in suspects(text, self.counts):
            typo = text[start:end]
            if len(typo) >= 4:
                word = self.correct(typo)
                if word != typo:
                    p = typo_probability(word, typo, self.rates) * self.counts[word]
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
            meant = meant + a
            typed = typed + b
    if meant != "" and typed != "":
        result.append((meant, typed))
    return result


def slip_rates(pairs):
    seen = Counter()
    for typo, word in pairs:
        for s in slips(word, typo):
            seen[s] += 1
    rates = {}
    for s in seen:
        chances = 0
        for typo, word in pairs:
            chances = chances + ("^" + word).count(s[0])
        rates[s] = seen[s] / chances
    return rates


def typo_probability(word, typo, rates):
    p = 1.0
    for s in slips(word, typo):
        if s in rates:
            p = p * rates[s]
        else:
            p = p * 0.001 ** swap_distance(s[0], s[1])
    return p


def suspects(text, lexicon):
    result = []
    place = 0
    for chunk in text.split():
        start = text.index(chunk, place)
        place = start + len(chunk)
        word = chunk.strip(MARKS)
        if word.isalpha() and word.islower() and word.isascii():
            if word not in lexicon:
                result.append((start, start + len(word)))
    return result


def drop_disfluencies(text):
    words = []
    for chunk in text.split():
        if chunk.lower().strip(",.?!") not in ["uh", "um", "er", "erm"]:
            words.append(chunk)
    result = []
    for i in range(len(words)):
        w = words[i]
        if len(w) > 1 and w[-1] == "-" and w[-2].isalpha():
            if words[i + 1] == "and" or words[i + 1] == "or":
                result.append(w)
        else:
            result.append(w)
    return " ".join(result)
