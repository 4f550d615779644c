# word senses assignment

import re

OPPOSITES = {
    "hypernym": "hyponym",
    "hyponym": "hypernym",
    "instance_hypernym": "instance_hyponym",
    "instance_hyponym": "instance_hypernym",
    "part_holonym": "part_meronym",
    "part_meronym": "part_holonym",
    "member_holonym": "member_meronym",
    "member_meronym": "member_holonym",
    "substance_holonym": "substance_meronym",
    "substance_meronym": "substance_holonym",
    "antonym": "antonym",
}
KEYS = {"synset", "word", "definition", "example", *OPPOSITES}
STOP_WORDS = frozenset(
    """a about after all also an and any are as at be been but by can could did do for from had
    has have he her him his i if in into is it its me more my no not of on one or other our out s
    she so some someone something such t than that the their them then there these they this to
    up us was we were what when which who will with would you your""".split()
)


def parse_synsets(text):
    result = {}
    current = None
    for line in text.split("\n"):
        line = line.strip()
        if line == "" or line[0] == "#":
            continue
        parts = line.split()
        key = parts[0]
        value = " ".join(parts[1:])
        if key not in KEYS:
            raise ValueError("bad key")
        if value == "":
            raise ValueError("no value")
        if key == "synset":
            current = value
            result[current] = {}
        else:
            if current is None:
                raise ValueError("no synset yet")
            if key not in result[current]:
                result[current][key] = []
            result[current][key].append(value)
    return result


class WordNet:
    def __init__(self, path):
        f = open(path, encoding="utf-8")
        self.synsets = parse_synsets(f.read())
        f.close()
        self.index = {}
        self.links = {}
        self.depths = {}
        for name in self.synsets:
            for w in self.synsets[name]["word"]:
                if w.lower() not in self.index:
                    self.index[w.lower()] = set()
                self.index[w.lower()].add(name)
            for key in self.synsets[name]:
                if key in OPPOSITES:
                    self.links[(name, key)] = set(self.synsets[name][key])
                    # now the other way
                    for other in self.synsets[name][key]:
                        if (other, OPPOSITES[key]) not in self.links:
                            self.links[(other, OPPOSITES[key])] = set()
                        self.links[(other, OPPOSITES[key])].add(name)

    def senses(self, word):
        word = word.lower()
        if word in self.index:
            return sorted(self.index[word])
        return []

    def related(self, name, relation):
        if (name, relation) in self.links:
            return sorted(self.links[(name, relation)])
        return []

    def synonyms(self, word):
        words = []
        for s in self.senses(word):
            for w in self.synsets[s]["word"]:
                if w != word and w not in words:
                    words.append(w)
        words.sort()
        return words

    def related_words(self, word, relation):
        words = []
        for s in self.senses(word):
            for r in self.related(s, relation):
                for w in self.synsets[r]["word"]:
                    if w != word and w not in words:
                        words.append(w)
        words.sort()
        return words

    def parents(self, name):
        return sorted(self.related(name, "hypernym") + self.related(name, "instance_hypernym"))

    def paths(self, name):
        if len(self.parents(name)) == 0:
            return [[name]]
        all_paths = []
        for p in self.parents(name):
            for path in self.paths(p):
                all_paths.append(path + [name])
        return all_paths

    def depth(self, name):
        if name in self.depths:
            return self.depths[name]
        longest = 0
        for path in self.paths(name):
            if len(path) - 1 > longest:
                longest = len(path) - 1
        self.depths[name] = longest
        return longest

    def ancestors(self, name):
        result = {name: 0}
        todo = [name]
        while len(todo) > 0:
            current = todo.pop()
            for p in self.parents(current):
                if p not in result:
                    result[p] = result[current] + 1
                    todo.append(p)
        return result

    def lowest_common_hypernyms(self, first, second):
        a = self.ancestors(first)
        b = self.ancestors(second)
        best = []
        best_depth = -1
        for x in a:
            if x in b:
                if self.depth(x) > best_depth:
                    best_depth = self.depth(x)
                    best = [x]
                elif self.depth(x) == best_depth:
                    best.append(x)
        return sorted(best)

    def distance(self, first, second):
        lowest = self.lowest_common_hypernyms(first, second)
        if lowest == []:
            return None
        a = self.ancestors(first)
        b = self.ancestors(second)
        return min([a[x] + b[x] for x in lowest])

    def path_similarity(self, first, second):
        d = self.distance(first, second)
        if d is None:
            return 0.0
        return 1 / (1 + d)

    def wu_palmer(self, first, second):
        lowest = self.lowest_common_hypernyms(first, second)
        if lowest == []:
            return 0.0
        n = self.depth(lowest[0]) + 1
        a = self.ancestors(first)[lowest[0]]
        b = self.ancestors(second)[lowest[0]]
        return 2 * n / (2 * n + a + b)

    def closest_senses(self, first, second):
        best = None
        best_sim = 0
        for a in self.senses(first):
            for b in self.senses(second):
                sim = self.path_similarity(a, b)
                if sim > best_sim:
                    best_sim = sim
                    best = (a, b)
        return best

    def sense_pairs(self, word):
        s = self.senses(word)
        pairs = []
        for i in range(len(s)):
            for j in range(i + 1, len(s)):
                pairs.append((self.path_similarity(s[i], s[j]), s[i], s[j]))
        pairs.sort(reverse=True)
        return [(p[1], p[2]) for p in pairs]

    def signature(self, name):
        text = self.synsets[name]["definition"][0]
        if "example" in self.synsets[name]:
            for e in self.synsets[name]["example"]:
                text = text + " " + e
        return content_words(text)

    def lesk(self, word, sentence):
        context = content_words(sentence)
        context.discard(word.lower())
        best = None
        best_count = 0
        for s in self.senses(word):
            count = len(context & self.signature(s))
            if count > best_count:
                best = s
                best_count = count
            elif count == best_count:
                best = None  # tie
        return best


def content_words(text):
    words = set()
    for w in re.findall("[a-z]+", text.lower()):
        if w not in STOP_WORDS:
            words.add(w)
    return words


def score_senses(predicted, gold):
    right = 0
    answered = 0
    for i in range(len(gold)):
        if predicted[i] is not None:
            answered += 1
        if predicted[i] == gold[i]:
            right += 1
    if answered == 0:
        return (0.0, 0.0, 0.0)
    precision = right / answered
    recall = right / len(gold)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def disambiguate(wordnet, documents, uses):
    # like lesk but with the neighbours too, and it always guesses
    answers = []
    for d, s, p, word in uses:
        context = content_words(" ".join(documents[d][s]))
        best = None
        best_score = -1
        for sense in wordnet.senses(word):
            bag = wordnet.signature(sense)
            for relation in OPPOSITES:
                for n in wordnet.related(sense, relation):
                    bag = bag | wordnet.signature(n)
            score = len(bag & context)
            if wordnet.synsets[sense]["word"][0] == word:
                score += 2
            if score > best_score:
                best_score = score
                best = sense
        answers.append(best)
    return answers


def group_uses(word, sentences, least=1):
    contexts = []
    for s in sentences:
        contexts.append(content_words(s) - content_words(word))
    groups = [-1] * len(sentences)
    number = 0
    for i in range(len(sentences)):
        if groups[i] == -1:
            groups[i] = number
            number += 1
        for j in range(i + 1, len(sentences)):
            if groups[j] == -1 and len(contexts[i] & contexts[j]) >= least:
                groups[j] = groups[i]
    return groups


def score_groups(predicted, gold):
    pred_pairs = set()
    gold_pairs = set()
    for i in range(len(gold)):
        for j in range(i + 1, len(gold)):
            if predicted[i] == predicted[j]:
                pred_pairs.add((i, j))
            if gold[i] == gold[j]:
                gold_pairs.add((i, j))
    right = len(pred_pairs & gold_pairs)
    if right == 0:
        return (0.0, 0.0, 0.0)
    precision = right / len(pred_pairs)
    recall = right / len(gold_pairs)
    return (precision, recall, 2 * precision * recall / (precision + recall))
