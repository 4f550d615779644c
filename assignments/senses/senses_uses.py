"""The cases of Tasks 7 to 9: overlaps, scores and groups of uses."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations
from typing import Any

from senses_nets import (  # type: ignore[import-not-found]
    CONTENT,
    FILLERS,
    made_up,
    phrase_of,
)
from senses_picking import Cases, Kind, Picker, Rules  # type: ignore[import-not-found]


def shares(right: int, predicted: int, gold: int) -> tuple[float, float, float]:
    if not right:
        return 0.0, 0.0, 0.0
    precision, recall = right / predicted, right / gold
    return precision, recall, 2 * precision * recall / (precision + recall)


def runs(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


class Uses(Picker):
    def overlaps(self) -> dict[str, Cases]:
        net, random = self.net, self.random

        def counts(word: str, tokens: Iterable[str]) -> dict[str, int]:
            return {n: sum(map(net.signature(n).__contains__, tokens)) for n in net.senses(word)}

        def winner(overlaps: dict[str, int]) -> str | None:
            best = [name for name in overlaps if overlaps[name] == max(overlaps.values())]
            return best[0] if len(best) == 1 else None

        def context(word: str, sentence: str) -> set[str]:
            return set(runs(sentence)) - set(runs(word))

        def lesk(word: str, sentence: str) -> str | None:
            return winner(counts(word, context(word, sentence)))

        def most(word: str, sentence: str) -> int:
            return max(counts(word, context(word, sentence)).values(), default=0)

        def own_word_matters(word: str, sentence: str) -> bool:
            return lesk(word, sentence) != winner(counts(word, set(runs(sentence))))

        def repeats_matter(word: str, sentence: str) -> bool:
            tokens = [token for token in runs(sentence) if token not in runs(word)]
            return lesk(word, sentence) != winner(counts(word, tokens))

        def misread(tokens: Callable[[str, str], Iterable[str]]) -> Kind:
            """With those words for its context, the use would get another answer."""
            return lambda w, s: lesk(w, s) != winner(counts(w, set(tokens(w, s))))

        def synonyms(word: str) -> set[str]:
            return {each.lower() for each in self.spellings(net.senses(word))} - {word.lower()}

        def word_lines_matter(word: str, sentence: str) -> bool:
            own = context(word, sentence)
            bags = {n: net.signature(n) | {*runs(" ".join(net.words[n]))} for n in net.senses(word)}
            return lesk(word, sentence) != winner({n: len(own & bag) for n, bag in bags.items()})

        def entry_repeats_matter(word: str, sentence: str) -> bool:
            own = context(word, sentence)
            texts = {n: chain(net.definitions[n], *net.examples[n]) for n in net.senses(word)}
            times = {n: sum(t in own - {*FILLERS} for t in text) for n, text in texts.items()}
            return lesk(word, sentence) != winner(times)

        uses = []
        words = [word for word in self.words + self.unknown if word.isascii()]
        for word in words * 12:  # near its senses' entries, and without the word as it is
            near = sorted({t for name in net.senses(word) for t in net.signature(name)})
            near += sorted(synonyms(word)) + [token[:-1] for token in near if token in CONTENT]
            tokens = random.sample(near, min(len(near), random.randint(0, 8)))
            uses.append((word, " ".join([*tokens, f"{word}s."]).capitalize()))
        for word in random.choices(words, k=300) + [w for w in words if not w.isalpha()] * 20:
            tokens = phrase_of(random, random.randint(1, 4))
            sentence = " ".join([*tokens, word, *tokens[:1] * random.randint(0, 1)])
            uses.append((word.title() if random.random() < 0.3 else word, sentence))
        lesks: Rules = {
            "the sense with the greatest overlap": [
                lambda w, s: lesk(w, s) and len(net.senses(w)) > 2 and most(w, s) > 1,
                lambda w, s: lesk(w, s) in net.senses(w)[1:] and most(w, s) == 1,
            ],
            "less the content words of the word itself": [
                lambda w, s: w.islower() and own_word_matters(w, s),
                lambda w, s: w.istitle() and own_word_matters(w, s),
                lambda w, s: " " in w and own_word_matters(w, s),
            ],
            "counts once, however often": [lambda w, s: repeats_matter(w, s)],
            "If two or more senses tie": [
                lambda w, s: not lesk(w, s) and most(w, s),
                lambda w, s: len(net.senses(w)) > 1 and not most(w, s),
            ],
            "with just one sense": [lambda w, s: len(net.senses(w)) == 1 and not most(w, s)],
            "It abstains for an unknown word": [lambda w, s: not net.senses(w)],
        }
        uses += [(w, text) for w in words for text in (f"the {w}", f"{w} ox", f"{w} {w}en")]
        rare_lesks: Rules = {
            "the sense with the greatest overlap": [
                lambda w, s: lesk(w, s) and sorted(counts(w, context(w, s)).values())[-2:] == [2, 3]
            ],
            "less the content words of the word itself": [
                lambda w, s: "-" in w and own_word_matters(w, s),
                misread(
                    lambda w, s: context(w, s) - {runs(s)[0]} if s[0].isupper() else context(w, s)
                ),
                misread(lambda w, s: set(runs(s)) ^ set(runs(w))),
                misread(lambda w, s: (t for t in context(w, s) if t not in w.lower())),
                misread(lambda w, s: (t for t in context(w, s) if w.lower() not in t)),
                misread(lambda w, s: context(w, s) - synonyms(w)),
            ],
            "in both its signature and the context": [
                misread(lambda w, s: context(w, s) | {t for t in CONTENT if t[:-1] in runs(s)})
            ],
            "Case plays no part in looking up": [lambda w, s: w.istitle() and lesk(w, s)],
            "counts once, however often": [lambda w, s: entry_repeats_matter(w, s)],
            "lines are not used": [lambda w, s: word_lines_matter(w, s)],
            "If two or more senses tie": [
                lambda w, s: (
                    not most(w, s)
                    and sorted(bool(net.signature(n)) for n in net.senses(w)) == [0, 1]
                )
            ],
            "with just one sense": [lambda w, s: len(net.senses(w)) == 1 and s == f"the {w}"],
        }
        rare_signatures: Rules = {
            "of its definition and of all its examples": [lambda n: len(net.examples[n]) > 2],
            "may lack either": [lambda n: not net.signature(n)],
        }
        signatures: Rules = {
            "of its definition and of all its examples": [lambda n: len(net.examples[n]) > 1],
            "may lack either": [lambda n: not net.examples[n], lambda n: not net.definitions[n]],
        }
        texts = {
            "runs of the letters": ["{a}, {b}.", "{a}-{b}", "{a}_{b}", "{a}2{b} 42", "({a}é)"],
            "Lower-case the text": ["{A} {b}", "The {A}", "{A} OF {a}"],
            "drop those in STOP_WORDS": ["the {a} of someone", "{a}'s {b}", "ox in a {a}"],
        }
        content: Cases = {}
        for rule, forms in texts.items():
            for form in forms * 2:
                a, b = random.sample(CONTENT[:-1], 2)
                found = {a, *[b] * ("{b}" in form), *["ox"] * form.startswith("ox")}
                content.setdefault(rule, []).append(((form.format(a=a, b=b, A=a.title()),), found))
        a, b, c = random.sample(CONTENT, 3)
        content["runs of the letters"] += [((f"{a}.{b}\n{c} z",), {a, b, c, "z"})]
        content["drop those in STOP_WORDS"] += [((f"some {a} thing",), {a, "thing"})]
        content["drop those in STOP_WORDS"] += [((random.choice(FILLERS),), set())]
        return {
            "content_words": content,
            "signature": self.pick(self.names, net.signature, signatures, rare_signatures),
            "lesk": self.pick(uses, lesk, lesks, rare_lesks),
        }

    def uses(self) -> dict[str, Any]:
        """Two short documents, with a use at each end of a sentence, and one that stands alone."""
        ambiguous = [word for word in self.words if len(self.net.senses(word)) > 1]
        bare = [own[0].lower() for n, own in self.net.words.items() if not self.net.definitions[n]]
        a, b = sorted(self.random.sample(ambiguous, len(ambiguous)), key=bare.__contains__)[-2:]
        documents = [[[a.title(), *phrase_of(self.random, 2), b], ["Yes", "."]], [[a]]]
        uses = [(0, 0, 4, b), (1, 0, 0, a), (0, 0, 0, a)]
        senses = [self.net.senses(word) for *_, word in uses]
        return {"documents": documents, "uses": uses, "senses": senses}

    def scores(self) -> dict[str, Cases]:
        random = self.random

        def by_use(predicted: list[str | None], gold: list[str]) -> tuple[float, float, float]:
            answers = [(p, g) for p, g in zip(predicted, gold, strict=True) if p]
            return shares(sum(p == g for p, g in answers), len(answers), len(gold))

        def pairs(labels: Sequence[object]) -> set[tuple[int, int]]:
            return {
                (i, j) for i, j in combinations(range(len(labels)), 2) if labels[i] == labels[j]
            }

        def by_pair(predicted: list[int], gold: list[str]) -> tuple[float, float, float]:
            ours, theirs = pairs(predicted), pairs(gold)
            return shares(len(ours & theirs), len(ours), len(theirs))

        (word,) = made_up(random, 1)
        names = [f"{word}.1", f"{word}.12", f"{word.title()}.1"]

        def lists(labels: Sequence[object]) -> list[tuple[Any, Any]]:
            sizes = [0, 1, 2, 3, 5, 6, 7] * 40
            return [(random.choices(labels, k=n), random.choices(names, k=n)) for n in sizes]

        senses: Rules = {
            "divides it by the number of answers": [
                lambda p, g: None in p and 0 < by_use(p, g)[0] < 1,
                lambda p, g: None not in p and 0 < by_use(p, g)[0] < 1,
            ],
            "With no right answer": [
                lambda p, g: len(p) > 2 and any(p) and not by_use(p, g)[0],
                lambda p, _: p and not any(p),
            ],
        }
        groups: Rules = {
            "Precision is the share of the predicted pairs": [
                lambda p, g: 0 < by_pair(p, g)[0] < by_pair(p, g)[1],
                lambda p, g: 0 < by_pair(p, g)[1] < by_pair(p, g)[0],
            ],
            "With no right pair": [
                lambda p, g: pairs(g) and not pairs(p),
                lambda p, g: pairs(p) and not pairs(g),
            ],
        }
        rare_senses: Rules = {
            "It counts the right answers": [
                lambda p, g: p and p == g,
                lambda p, g: (
                    {(names[0], names[1]), (names[0], names[2])} <= {*zip(p, g, strict=True)}
                ),
            ],
            "With no right answer": [lambda p, g: not p + g],
        }
        rare_groups: Rules = {
            "Precision is the share of the predicted pairs": [
                lambda p, g: by_pair(p, g)[2] == 1,
                lambda p, g: max(list(Counter(zip(p, g, strict=True)).values())[3:], default=0) > 1,
            ],
            "With no right pair": [
                lambda p, g: pairs(p) and pairs(g) and not pairs(p) & pairs(g),
                lambda p, g: len(p) > 1 and not pairs(p) | pairs(g),
                lambda p, _: not p,
            ],
        }
        return {
            "score_senses": self.pick(lists([*names, None]), by_use, senses, rare_senses),
            "score_groups": self.pick(lists([0, 1, 2]), by_pair, groups, rare_groups),
        }

    def groups(self) -> dict[str, Cases]:
        random = self.random

        def joins(word: str, sentences: list[str], least: int) -> list[tuple[int, int]]:
            own = [
                set(sentence.split()) - {*word.lower().split(), *FILLERS} for sentence in sentences
            ]
            places = combinations(range(len(own)), 2)
            return [(i, j) for i, j in places if len(own[i] & own[j]) >= least]

        def group(word: str, sentences: list[str], least: int) -> list[int]:
            labels = list(range(len(sentences)))
            for i, j in joins(word, sentences, least):
                labels = [labels[i] if label == labels[j] else label for label in labels]
            return [list(Counter(labels)).index(label) for label in labels]

        def mixed(*given: Any) -> bool:
            return 1 < len(set(group(*given))) < len(given[1])

        def bridged(*given: Any) -> bool:
            """Some use is in an earlier one's group, though it is joined to later ones only."""
            labels, later = group(*given), {j for _, j in joins(*given)}
            return any(label in labels[:j] and j not in later for j, label in enumerate(labels))

        inputs = []
        for word in made_up(random, 150):
            word += " ka" * (random.random() < 0.3)  # a phrase
            least, pool = random.choice([(1, 12), (2, 7)])
            vocabulary = random.sample(CONTENT, pool)
            sentences = [
                " ".join(["the", word, *random.sample(vocabulary, least + 1)])
                for _ in range(random.randint(4, 5))
            ]
            inputs.append((word.title() if random.random() < 0.3 else word, sentences, least))
        rules: Rules = {
            "share at least least": [
                lambda w, s, n: n == 1 and w.istitle() and mixed(w, s, n),
                lambda w, s, n: n == 2 and mixed(w, s, n),
                lambda w, s, n: " " in w and mixed(w, s, n),
            ],
            "a chain of joins": [lambda *given: mixed(*given) and bridged(*given)],
            "in the order in which they first appear": [
                lambda *given: any(
                    group(*given).index(label) != label for label in set(group(*given))
                )
            ],
        }
        cases = self.pick(inputs, group, rules)
        (w,), (a, b, c) = made_up(random, 1), random.sample(CONTENT[:-1], 3)
        linked = [f"{a} {b}", f"{a} {c}", b, "ox", f"{c} x", "x ox"]  # it forks, and turns back
        context, alone = "Take each sentence's context as Lesk does", "One with no joins"
        for rule, given, answer in (
            (context, (w, [f"{a.title()}, {w}!", f"{w} {a}"], 1), [0, 0]),
            (context, (w, [f"{a} {w}s", f"{b} {w}s"], 1), [0, 0]),
            (context, (w, [f"{a} {w}s", f"{a}s {w}es"], 1), [0, 1]),
            (context, (f"{w}ox", [f"{w}ox ox {a}", f"{w}ox ox {b}"], 1), [0, 0]),
            (context, (f"{w}-{c}", [f"{w}-{c} {a}", f"{w}-{c} {b}"], 1), [0, 1]),
            (
                "share at least least",
                (w, [f"{w} {a} {b} {end}" for end in (c, "", c)], 3),
                [0, 1, 0],
            ),
            ("a chain of joins", (w, [f"{w} {pair}" for pair in linked], 1), [0] * len(linked)),
            (alone, (w, [f"the {w}", f"the {w}", f"{w} {a}"], 1), [0, 1, 2]),
            (alone, (w, [f"{w} {a}", f"{a} {w}"], 2), [0, 1]),
            ("in the order in which they first appear", (w, [], 1), []),
        ):
            cases.setdefault(rule, []).append((given, answer))
        return {"group_uses": cases}
