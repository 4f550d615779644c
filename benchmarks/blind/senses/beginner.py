import itertools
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
    name = None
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
            if value in result:
                raise ValueError("same name twice")
            name = value
            result[name] = {}
        else:
            if name is None:
                raise ValueError("no synset yet")
            if key not in result[name]:
                result[name][key] = []
            result[name][key].append(value)
    return result


class WordNet:
    def __init__(self, path):
        with open(path, encoding="utf-8") as file:
            text = file.read()
        self.synsets = parse_synsets(text)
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
                        self.links.setdefault((name, key), set()).add(other)
                        self.links.setdefault((other, OPPOSITES[key]), set()).add(name)

    def senses(self, word):
        word = word.lower()
        if word in self.index:
            return sorted(self.index[word])
        else:
            return []

    def related(self, name, relation):
        if (name, relation) in self.links:
            return sorted(self.links[(name, relation)])
        else:
            return []

    def synonyms(self, word):
        words = set()
        for s in self.senses(word):
            for w in self.synsets[s]["word"]:
                if w.lower() != word:
                    words.add(w)
        return sorted(words)

    def related_words(self, word, relation):
        words = []
        for s in self.senses(word):
            for r in self.related(s, relation):
                for w in self.synsets[r]["word"]:
                    if w not in words:
                        words.append(w)
        words.sort()
        return words

    def parents(self, name):
        a = self.related(name, "hypernym")
        b = self.related(name, "instance_hypernym")
        return sorted(a + b)

    def paths(self, name):
        if len(self.parents(name)) == 0:
            return [[name]]
        result = []
        for p in self.parents(name):
            for path in self.paths(p):
                result.append(path + [name])
        return result

    def depth(self, name):
        if name in self.depths:
            return self.depths[name]
        biggest = 0
        for p in self.parents(name):
            d = self.depth(p) + 1
            if d > biggest:
                biggest = d
        self.depths[name] = biggest
        return biggest

    def ancestors(self, name):
        found = {name: 0}
        todo = [name]
        while len(todo) > 0:
            current = todo.pop()
            for p in self.parents(current):
                if p not in found:
                    found[p] = found[current] + 1
                    todo.append(p)
        return found

    def lowest_common_hypernyms(self, first, second):
        a = self.ancestors(first)
        b = self.ancestors(second)
        best = 0
        result = []
        for x in a:
            if x in b:
                if self.depth(x) > best:
                    best = self.depth(x)
                    result = [x]
                elif self.depth(x) == best:
                    result.append(x)
        return sorted(result)

    def distance(self, first, second):
        a = self.ancestors(first)
        b = self.ancestors(second)
        lengths = []
        for x in a:
            if x in b:
                lengths.append(a[x] + b[x])
        if lengths == []:
            return None
        return min(lengths)

    def path_similarity(self, first, second):
        d = self.distance(first, second)
        if d is None:
            return 0.0
        return 1 / (1 + d)

    def wu_palmer(self, first, second):
        lch = self.lowest_common_hypernyms(first, second)
        if lch == []:
            return 0.0
        n = self.depth(lch[0]) + 1
        a = self.ancestors(first)[lch[0]]
        b = self.ancestors(second)[lch[0]]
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
        scored = []
        for a, b in itertools.combinations(self.senses(word), 2):
            scored.append((self.path_similarity(a, b), a, b))
        scored.sort(reverse=True)
        result = []
        for item in scored:
            result.append((item[1], item[2]))
        return result

    def signature(self, name):
        text = ""
        if "definition" in self.synsets[name]:
            for d in self.synsets[name]["definition"]:
                text = text + " " + d
        if "example" in self.synsets[name]:
            text = text + " " + self.synsets[name]["example"][0]
        return content_words(text)

    def lesk(self, word, sentence):
        context = content_words(sentence)
        context.discard(word.lower())
        best = None
        best_overlap = 0
        for s in self.senses(word):
            overlap = len(self.signature(s) & context)
            if overlap > best_overlap:
                best_overlap = overlap
                best = s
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
    precision = right / answered
    recall = right / len(gold)
    if right == 0:
        return (0.0, 0.0, 0.0)
    f1 = 2 * precision * recall / (precision + recall)
    return (precision, recall, f1)


def disambiguate(wordnet, documents, uses):
    bags = {}
    k = {}
    for name in wordnet.synsets:
        bags[name] = wordnet.signature(name) | content_words(
            " ".join(wordnet.synsets[name]["word"])
        )
        for w in bags[name]:
            k[w] = k.get(w, 0) + 1
    N = len(bags)

    doc_counts = []
    for doc in documents:
        counts = {}
        for sent in doc:
            for w in content_words(" ".join(sent)):
                counts[w] = counts.get(w, 0) + 1
        doc_counts.append(counts)

    answers = []
    for d, s, p, word in uses:
        own = content_words(word)
        context = content_words(" ".join(documents[d][s])) - own
        best = None
        best_score = -1
        for sense in wordnet.senses(word):
            neighbours = set()
            for rel in OPPOSITES:
                for n in wordnet.related(sense, rel):
                    neighbours.add(n)
            wide = set(bags[sense])
            m = 0
            for n in neighbours:
                wide = wide | bags[n]
                if len(own & bags[n]) > 0:
                    m += 1
            part1 = 0
            part2 = 0
            for w in wide:
                if w in context:
                    part1 += math.log(N / k[w])
                if w in doc_counts[d] and w not in own:
                    part2 += math.log(N / k[w]) * math.log(1 + doc_counts[d][w])
            score = 2 * part1 / math.sqrt(len(wide)) + part2 / math.sqrt(len(wide))
            score += 2 * math.log(1 + m)
            if wordnet.synsets[sense]["word"][0].lower() == word:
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
