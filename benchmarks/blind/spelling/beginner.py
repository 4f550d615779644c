# spelling assignment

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
            a = table[i - 1][j - 1] + cost
            b = table[i - 1][j] + 1
            c = table[i][j - 1] + 1
            table[i][j] = min(a, b, c)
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
    # same as task 1 but with swaps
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
            a = table[i - 1][j - 1] + cost
            b = table[i - 1][j] + 1
            c = table[i][j - 1] + 1
            table[i][j] = min(a, b, c)
            if i > 2 and j > 2:
                if source[i - 1] == target[j - 2] and source[i - 2] == target[j - 1]:
                    table[i][j] = min(table[i][j], table[i - 2][j - 2] + 1)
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
    for i in range(len(word)):
        one = word[:i] + word[i + 1 :]
        result.add(one)
        if limit == 2:
            for j in range(len(one)):
                result.add(one[:j] + one[j + 1 :])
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
                for word in self.d[x]:
                    words.append(word)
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
        for word in sorted(cands):
            if cands[word] == smallest and self.counts[word] >= best_count:
                best = word
                best_count = self.counts[word]
        return best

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
            if len(typo) >= 4:
                word = self.correct(typo)
                if word != typo:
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
            meant = meant + a
            typed = typed + b
        else:
            if meant != "" or typed != "":
                if meant == "" or typed == "":
                    result.append((last + meant, last + typed))
                else:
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
        all_words = all_words + " ^" + word
        for s in slips(word, typo):
            if s in counts:
                counts[s] += 1
            else:
                counts[s] = 1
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
        place = text.index(chunk, place)
        word = chunk.strip(MARKS)
        if word.isalpha() and word.islower() and word not in lexicon:
            start = text.index(word, place)
            result.append((start, start + len(word)))
    return result


def drop_disfluencies(text):
    words = []
    for w in text.split():
        if w.lower().strip(MARKS) not in ["uh", "um", "er", "erm"]:
            words.append(w)
    result = []
    for i in range(len(words)):
        if words[i].endswith("-") and len(words[i]) > 1:
            if words[i + 1] == "and" or words[i + 1] == "or":
                result.append(words[i])
        else:
            result.append(words[i])
    return " ".join(result)
