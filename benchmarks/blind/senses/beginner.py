import math
import re
from itertools import combinations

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
    synsets = {}
    current = None
    for line in text.splitlines():
        line = line.strip()
        if line == "" or line[0] == "#":
            continue
        parts = line.split()
        key = parts[0]
        value = " ".join(parts[1:])
        if key not in KEYS or value == "":
            raise ValueError("bad line")
        if key == "synset":
            if value in synsets:
                raise ValueError("same name twice")
            current = value
            synsets[current] = {}
        else:
            if current is None:
                raise ValueError("no synset yet")
            synsets[current].setdefault(key, []).append(value)
    return synsets


class WordNet:
    def __init__(self, path):
        f = open(path, encoding="utf-8")
        self.synsets = parse_synsets(f.read())
        f.close()
        self.index = {}
        self.links = {}
        self.depths = {}
        for name in self.synsets:
            for key, values in self.synsets[name].items():
                for value in values:
                    if key == "word":
                        self.index.setdefault(value.lower(), set()).add(name)
                    elif key in OPPOSITES:
                        self.links.setdefault((name, key), set()).add(value)
                        self.links.setdefault((value, OPPOSITES[key]), set()).add(name)

    def senses(self, word):
        return sorted(self.index.get(word.lower(), []))

    def related(self, name, relation):
        return sorted(self.links.get((name, relation), []))

    def synonyms(self, word):
        words = set()
        for name in self.senses(word):
            for w in self.synsets[name]["word"]:
                if w != word:
                    words.add(w)
        return sorted(words)

    def related_words(self, word, relation):
        words = []
        for name in self.senses(word):
            for other in self.related(name, relation):
                words += self.synsets[other]["word"]
        return sorted(words)

    def parents(self, name):
        return sorted(self.related(name, "hypernym") + self.related(name, "instance_hypernym"))

    def paths(self, name):
        parents = self.parents(name)
        if not parents:
            return [[name]]
        result = []
        for parent in parents:
            for path in self.paths(parent):
                result.append(path + [name])
        return result

    def depth(self, name):
        longest = 0
        for path in self.paths(name):
            if len(path) > longest:
                longest = len(path)
        return longest - 1

    def ancestors(self, name):
        found = {name: 0}
        todo = [name]
        while todo:
            current = todo.pop()
            for parent in self.parents(current):
                if parent not in found:
                    found[parent] = found[current] + 1
                    todo.append(parent)
        return found

    def lowest_common_hypernyms(self, first, second):
        a = self.ancestors(first)
        b = self.ancestors(second)
        common = [name for name in a if name in b]
        if common == []:
            return []
        deepest = max([self.depth(name) for name in common])
        return sorted([name for name in common if self.depth(name) == deepest])

    def distance(self, first, second):
        a = self.ancestors(first)
        b = self.ancestors(second)
        best = None
        for name in a:
            if name in b:
                if best is None or a[name] + b[name] < best:
                    best = a[name] + b[name]
        return best

    def path_similarity(self, first, second):
        d = self.distance(first, second)
        if d is None:
            return 0.0
        return 1 / (1 + d)

    def wu_palmer(self, first, second):
        lowest = self.lowest_common_hypernyms(first, second)
        if len(lowest) == 0:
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
                    best = (a, b)
                    best_score = score
        return best

    def sense_pairs(self, word):
        scored = []
        for a, b in combinations(self.senses(word), 2):
            scored.append((self.path_similarity(a, b), (a, b)))
        scored.sort(reverse=True)
        return [item[1] for item in scored]

    def signature(self, name):
        text = self.synsets[name]["definition"][0]
        for example in self.synsets[name].get("example", []):
            text = text + " " + example
        return content_words(text)

    def lesk(self, word, sentence):
        context = content_words(sentence) - {word}
        best = None
        best_overlap = 0
        for name in self.senses(word):
            overlap = len(self.signature(name) & context)
            if overlap > best_overlap:
                best = name
                best_overlap = overlap
            elif overlap == best_overlap:
                best = None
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
    return (precision, recall, 2 * precision * recall / (precision + recall))


def disambiguate(wordnet, documents, uses):
    bags = {}
    counts = {}
    for name in wordnet.synsets:
        bags[name] = wordnet.signature(name) | set(wordnet.synsets[name]["word"])
        for w in bags[name]:
            counts[w] = counts.get(w, 0) + 1
    answers = []
    for use in uses:
        word = use[3]
        context = content_words(" ".join(documents[use[0]][use[1]])) - {word}
        best = None
        best_score = 0
        for name in wordnet.senses(word):
            wide = bags[name]
            m = 0
            for relation in OPPOSITES:
                for other in wordnet.related(name, relation):
                    wide |= bags[other]
                    if word in bags[other]:
                        m += 1
            total = 0
            for w in context & wide:
                total += math.log(len(bags) / counts[w])
            score = 2 * total / math.sqrt(len(wide)) + 2 * math.log(1 + m)
            if wordnet.synsets[name]["word"][0] == word:
                score += 2
            if score > best_score:
                best = name
                best_score = score
        answers.append(best)
    return answers


def group_uses(word, sentences, least=1):
    contexts = [content_words(s) - {word} for s in sentences]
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
    predicted_pairs = set()
    gold_pairs = set()
    for i in range(len(gold)):
        for j in range(i + 1, len(gold)):
            if predicted[i] == predicted[j]:
                predicted_pairs.add((i, j))
            if gold[i] == gold[j]:
                gold_pairs.add((i, j))
    right = len(predicted_pairs & gold_pairs)
    if right == 0:
        return (0.0, 0.0, 0.0)
    precision = right / len(predicted_pairs)
    recall = right / len(gold_pairs)
    return (precision, recall, 2 * precision * recall / (precision + recall))
