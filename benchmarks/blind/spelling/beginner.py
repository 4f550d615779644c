# spelling homework

MARKS = ".,;:!?()[]\"'“”‘’"  # for Task 9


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
    answer = []
    while i > 0 and j > 0:
        if source[i - 1] == target[j - 1]:
            cost = 0
        else:
            cost = substitution
        if table[i - 1][j - 1] + cost == table[i][j]:
            answer.append((source[i - 1], target[j - 1]))
            i = i - 1
            j = j - 1
        elif table[i - 1][j] + 1 == table[i][j]:
            answer.append((source[i - 1], ""))
            i = i - 1
        else:
            answer.append(("", target[j - 1]))
            j = j - 1
    answer.reverse()
    return answer


def swap_distance(source, target):
    table = edit_table(source, target)
    # now check for swaps
    for i in range(2, len(source) + 1):
        for j in range(2, len(target) + 1):
            if source[i - 1] == target[j - 2] and source[i - 2] == target[j - 1]:
                table[i][j] = min(table[i][j], table[i - 2][j - 2] + 1)
            elif source[i - 1] == target[j - 1]:
                table[i][j] = table[i - 1][j - 1]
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
    for n in range(limit):
        new = set()
        for w in result:
            if len(w) > 1:
                for i in range(len(w)):
                    new.add(w[:i] + w[i + 1 :])
        result = result | new
    return result


class Index:
    def __init__(self, words):
        self.d = {}
        for word in words:
            for x in deletions(word):
                if x not in self.d:
                    self.d[x] = []
                self.d[x].append(word)

    def near(self, typo):
        words = []
        for x in deletions(typo):
            if x in self.d:
                words = words + self.d[x]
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
        if a != b:
            meant += a
            typed += b
        else:
            if meant != "" or typed != "":
                if meant == "" or typed == "":
                    meant = last + meant
                    typed = last + typed
                result.append((meant, typed))
            meant = ""
            typed = ""
            last = a
    # the last one
    if meant != "" and typed != "":
        result.append((meant, typed))
    return result


def slip_rates(pairs):
    counts = {}
    all_words = ""
    for typo, word in pairs:
        all_words += "^" + word
        for s in slips(word, typo):
            counts[s] = counts.get(s, 0) + 1
    rates = {}
    for s in counts:
        rates[s] = counts[s] / all_words.count(s[0])
    return rates


def typo_probability(word, typo, rates):
    p = 1.0
    for s in slips(word, typo):
        if s in rates:
            p = p * rates[s]
        else:
            p = p * 0.001
    return p


def suspects(text, lexicon):
    result = []
    place = 0
    for chunk in text.split():
        word = chunk.strip(MARKS)
        if word.isalpha() and word.islower() and word not in lexicon:
            start = text.index(word, place)
            place = start + len(word)
            result.append((start, place))
    return result


def drop_disfluencies(text):
    words = []
    for w in text.split():
        if w.lower().strip(MARKS) not in ["uh", "um", "er", "erm"]:
            words.append(w)
    result = []
    for i in range(len(words)):
        w = words[i]
        if len(w) > 1 and w[-1] == "-" and w[-2].isalpha():
            if words[i + 1] == "and" or words[i + 1] == "or":
                result.append(w)
        else:
            result.append(w)
    return " ".join(result)
