# word senses assignment

import math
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
    for line in text.splitlines():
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
                    for other in self.synsets[name][key]:
                        if (name, key) not in self.links:
                            self.links[(name, key)] = set()
                        self.links[(name, key)].add(other)
                        # and the other way
                        if (other, OPPOSITES[key]) not in self.links:
                            self.links[(other, OPPOSITES[key])] = set()
                        self.links[(other, OPPOSITES[key])].add(name)

    def senses(self, word):
        if word.lower() in self.index:
            return sorted(self.index[word.lower()])
        return []

    def related(self, name, relation):
        if (name, relation) in self.links:
            return sorted(self.links[(name, relation)])
        return []

    def synonyms(self, word):
        words = set()
        for s in self.senses(word):
            for w in self.synsets[s]["word"]:
                if w != word:
                    words.add(w)
        return sorted(words)

    def related_words(self, word, relation):
        words = []
        for s in self.senses(word):
            for r in self.related(s, relation):
                for w in self.synsets[r]["word"]:
                    if w not in words and w != word:
                        words.append(w)
        words.sort()
        return words

    def parents(self, name):
        return self.related(name, "hypernym") + self.related(name, "instance_hypernym")

    def paths(self, name):
        if len(self.parents(name)) == 0:
            return [[name]]
        all_paths = []
        for parent in self.parents(name):
            for p in self.paths(parent):
                all_paths.append(p + [name])
        return all_paths

    def depth(self, name):
        if name in self.depths:
            return self.depths[name]
        biggest = 0
        for parent in self.parents(name):
            d = self.depth(parent) + 1
            if d > biggest:
                biggest = d
        self.depths[name] = biggest
        return biggest

    def ancestors(self, name):
        found = {name: 0}
        todo = [name]
        while len(todo) > 0:
            current = todo.pop()
            for parent in self.parents(current):
                if parent not in found:
                    found[parent] = found[current] + 1
                    todo.append(parent)
        return found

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
        best_score = 0
        for a in self.senses(first):
            for b in self.senses(second):
                score = self.path_similarity(a, b)
                if score > best_score:
                    best_score = score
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
        context.discard(word)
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
    p = right / answered
    r = right / len(gold)
    return (p, r, 2 * p * r / (p + r))


def disambiguate(wordnet, documents, uses):
    # no idf or whole document yet
    bags = {}
    for name in wordnet.synsets:
        facts = wordnet.synsets[name]
        texts = facts["word"] + facts.get("definition", []) + facts.get("example", [])
        bags[name] = content_words(" ".join(texts))
    answers = []
    for d, s, p, word in uses:
        context = content_words(" ".join(documents[d][s]))
        best = None
        best_score = -1
        for sense in wordnet.senses(word):
            wide = bags[sense]
            m = 0
            for relation in OPPOSITES:
                for n in wordnet.related(sense, relation):
                    wide = wide | bags[n]
                    if word in bags[n]:
                        m += 1
            score = 2 * len(context & wide) / math.sqrt(len(wide))
            score += 2 * math.log(1 + m)
            if wordnet.synsets[sense]["word"][0] == word:
                score += 2
            if score > best_score:
                best = sense
                best_score = score
        answers.append(best)
    return answers


def group_uses(word, sentences, least=1):
    contexts = []
    for s in sentences:
        contexts.append(content_words(s) - {word})
    groups = []
    next_group = 0
    for i in range(len(sentences)):
        group = None
        for j in range(i):
            if len(contexts[i] & contexts[j]) >= least:
                group = groups[j]
                break
        if group is None:
            group = next_group
            next_group += 1
        groups.append(group)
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
    p = right / len(pred_pairs)
    r = right / len(gold_pairs)
    return (p, r, 2 * p * r / (p + r))
