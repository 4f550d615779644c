"""The exact tests' cases, by rule. A wordnet is drawn again until it has cases of every kind."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, combinations, islice, product
from random import Random
from typing import Any

from senses_nets import (  # type: ignore[import-not-found]
    CONTENT,
    FILLERS,
    SIDEWAYS,
    UPWARD,
    Net,
    draw_net,
    made_up,
    opposite,
    phrase_of,
    place,
)

EACH_KIND = 3  # cases of each kind: a hint can rest on three wrong answers
RELATIONS = sorted({*UPWARD, *SIDEWAYS, *map(opposite, UPWARD + SIDEWAYS)})
SORTED = "with capitals before small letters"

Cases = dict[str, list[tuple[Any, Any]]]
Kind = Callable[..., object]
Rules = dict[str, list[Kind]]


class TooFewError(Exception):
    """This wordnet lacks some kind of case."""


def draw_cases(random: Random) -> tuple[str, dict[str, Any]]:
    """A wordnet file, and the cases of each test."""
    while True:
        draw = Draw(random, draw_net(random))
        try:
            cases = draw.climbs() | draw.lookups() | draw.nearness() | draw.similarities()
            cases |= draw.overlaps() | draw.files() | draw.scores() | draw.groups()
        except TooFewError:
            continue
        return draw.net.text(), cases | {"any_uses": draw.uses()}


def shares(right: int, predicted: int, gold: int) -> tuple[float, float, float]:
    if not right:
        return 0.0, 0.0, 0.0
    precision, recall = right / predicted, right / gold
    return precision, recall, 2 * precision * recall / (precision + recall)


def capitals(items: Sequence[object]) -> bool:
    """Their order depends on letter case."""
    return sorted(items, key=str) != sorted(items, key=lambda item: str(item).lower())


def runs(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


class Draw:
    def __init__(self, random: Random, net: Net) -> None:
        self.random, self.net = random, net
        self.names = [(name,) for name in net.words]
        self.words = sorted({word.lower() for own in net.words.values() for word in own})
        self.unknown = [word + end for word, end in zip(self.words, "xss", strict=False)]

    def pick(
        self,
        inputs: Iterable[tuple[Any, ...]],
        answer: Kind,
        rules: Rules,
        rare: Rules | None = None,
    ) -> Cases:
        """For each rule, a few inputs of each of its kinds, or one of a rare kind, with answers."""
        pool = list(inputs)
        self.random.shuffle(pool)
        cases: Cases = {}
        used: list[tuple[Any, ...]] = []  # taken again only if a kind has no others
        for own, count in ((rules, EACH_KIND), (rare or {}, 1)):
            for rule, kind in ((words, each) for words in own for each in own[words]):
                start = self.random.randrange(len(pool))
                fresh = (given for given in pool[start:] + pool[:start] if given not in used)
                found = list(islice((g for g in chain(fresh, used) if kind(*g)), count))
                used += [given for given in found if given not in used]
                if len(found) < count:
                    raise TooFewError(rule)
                cases.setdefault(rule, []).extend((given, answer(*given)) for given in found)
        return cases

    def spellings(self, names: Iterable[str]) -> list[str]:
        return [word for name in names for word in self.net.words[name]]

    def lookups(self) -> dict[str, Cases]:
        net = self.net
        words = [(word,) for word in [*self.words, *map(str.upper, self.words), *self.unknown]]

        def has_capital(word: str) -> bool:
            return word.islower() and word.title() in self.spellings(net.senses(word))

        def others(word: str) -> list[str]:
            return [w for w in self.spellings(net.senses(word)) if w.lower() != word.lower()]

        def reached(word: str, relation: str) -> list[str]:
            return self.spellings(b for a in net.senses(word) for b in net.related(a, relation))

        def stated(relation: str) -> Kind:
            return lambda name, kind: kind == relation and net.related(name, kind)

        def repeats(items: list[str]) -> bool:
            return len(set(items)) < len(items)

        lines = set(net.stated())

        def unstated(name: str, kind: str) -> list[str]:
            return [other for other in net.related(name, kind) if (name, kind, other) not in lines]

        def from_the_other_end(relation: str) -> Kind:
            return lambda name, kind: kind == relation and unstated(name, kind)

        def adds_to_earlier(name: str, kind: str) -> bool:
            """The synset states some links, and one before it in the file has stated another."""
            found = unstated(name, kind)
            return found != net.related(name, kind) and any(place(n) < place(name) for n in found)

        def in_capitals(word: str) -> bool:
            return word.islower() and word.upper() in self.spellings(net.senses(word))

        senses: Rules = {
            "names of the synsets that have the word": [lambda w: len(net.senses(w)) > 2],
            "Case plays no part in looking up": [str.isupper, has_capital],
            "An unknown word has no senses": [lambda w: not net.senses(w)],
        }
        related: Rules = {
            "names that one link": [
                lambda name, kind: len(net.related(name, kind)) > 2,
                lambda name, kind: not net.related(name, kind),
            ],
            "Every link holds in both directions": [
                *map(stated, ["antonym", "hypernym", "hyponym", "instance_hypernym"]),
                adds_to_earlier,
            ],
            "keep the three kinds apart": [
                lambda name, kind: "mero" in kind and net.related(name, kind),
                lambda name, kind: "holo" in kind and net.related(name, kind),
            ],
        }
        synonyms: Rules = {
            "the words of all the word's senses": [lambda w: len(net.senses(w)) > 2 and others(w)],
            "is not its own synonym": [lambda w: w.isupper() and others(w), has_capital],
            "each spelling once": [lambda w: repeats(others(w)), lambda w: capitals(others(w))],
        }
        related_words: Rules = {
            "follows the relation from each": [
                lambda w, kind: sum(bool(net.related(n, kind)) for n in net.senses(w)) > 1,
                lambda w, kind: "hyp" not in kind and reached(w, kind),
                lambda w, kind: not reached(w, kind),
            ],
            "the word itself may be among them": [lambda w, kind: w in reached(w, kind)],
            "each spelling once": [
                lambda w, kind: repeats(reached(w, kind)),
                lambda w, kind: capitals(reached(w, kind)),
            ],
        }
        rare_senses: Rules = {
            "names of the synsets that have the word": [
                lambda w: len(net.senses(w)) > 1 and any(w + "." in n for n in net.words),
                lambda w: any(
                    net.words[n].count(w) and w.title() in net.words[n] for n in net.words
                ),
            ],
            "Case plays no part in looking up": [in_capitals],
            SORTED: [lambda w: capitals(net.senses(w))],
        }
        rare_related: Rules = {
            "Every link holds in both directions": list(map(from_the_other_end, RELATIONS)),
            SORTED: [lambda name, kind: capitals(net.related(name, kind))],
        }
        rare_synonyms: Rules = {
            "the words of all the word's senses": [
                lambda w: not net.senses(w),
                lambda w: net.senses(w) and not others(w),
                lambda w: any(w in other for other in others(w)),
                lambda w: any(other in w for other in others(w)),
            ],
            "is not its own synonym": [
                in_capitals,
                lambda w: " " in w and w.islower() and w not in self.spellings(net.senses(w)),
            ],
        }
        rare_words: Rules = {
            "follows the relation from each": [
                lambda w, kind: not net.senses(w),
                lambda w, kind: w.isupper() and reached(w, kind),
                lambda w, kind: any(len(net.related(n, kind)) > 3 for n in net.senses(w)),
                lambda w, kind: any("-" in other for other in reached(w, kind)),
            ]
        }
        found = self.pick(words, net.senses, senses, rare_senses)
        odd = [word for word in self.words if not (word.isascii() and word.isalpha())]
        odd.append(next(word for word in odd if " " in word).replace(" ", "_"))
        found["may hold spaces and accents"] = [((word,), net.senses(word)) for word in odd]
        return {
            "senses": found,
            "related": self.pick(product(net.words, RELATIONS), net.related, related, rare_related),
            "synonyms": self.pick(words, lambda w: sorted(set(others(w))), synonyms, rare_synonyms),
            "related_words": self.pick(
                [(word, kind) for (word,) in words for kind in RELATIONS],
                lambda w, kind: sorted(set(reached(w, kind))),
                related_words,
                rare_words,
            ),
        }

    def climbs(self) -> dict[str, Cases]:
        net = self.net
        few_paths = [(name,) for name in net.words if len(net.paths[name]) <= 6]
        roots = [name for name in net.words if not net.parents(name)]

        def is_instance(name: str) -> bool:
            return bool(net.related(name, "instance_hypernym"))

        def is_both(name: str) -> bool:
            return bool({*net.related(name, UPWARD[0])} & {*net.related(name, UPWARD[1])})

        def forks(name: str) -> bool:
            return len(net.parents(name)) > 1

        def longest_from(end: int) -> Kind:
            return lambda n: forks(n) and net.depth(net.parents(n)[end]) + 1 < net.depth(n)

        def shortest_from(end: int) -> Kind:
            def detours(name: str) -> bool:
                through, fewest = net.ancestors(net.parents(name)[end]), net.ancestors(name)
                return any(steps + 1 > fewest[above] for above, steps in through.items())

            return lambda name: forks(name) and detours(name)

        def unsorted(name: str) -> bool:
            found = [path for parent in net.parents(name) for path in net.paths[parent]]
            return found != [path[:-1] for path in net.paths[name]]

        def one_path(name: str) -> bool:
            return len(net.paths[name]) == 1 and name not in roots

        def kinds_in_order(first: str, second: str) -> Kind:
            return lambda n: any(
                a < b for a in net.related(n, first) for b in net.related(n, second)
            )

        def has_two_roots(name: str) -> bool:
            return len({path[0] for path in net.paths[name]}) > 1

        def has_three(name: str) -> bool:
            return len(net.parents(name)) > 2

        def longest_by_instance(name: str) -> bool:
            above = net.related(name, UPWARD[0])
            return max(map(net.depth, above), default=-1) + 1 < net.depth(name)

        rare: dict[str, Rules] = {
            "parents": {
                "hypernyms and its instance hypernyms": [
                    has_three,
                    kinds_in_order(*UPWARD),
                    kinds_in_order(*UPWARD[::-1]),
                    lambda name: len(net.related(name, UPWARD[1])) > 1,
                ],
                SORTED: [lambda name: capitals(net.parents(name))],
            },
            "paths": {
                "every path, in a sorted list": [
                    has_three,
                    has_two_roots,
                    lambda name: any(len(net.paths[above]) > 3 for above in net.parents(name)),
                ],
                SORTED: [lambda name: capitals(net.paths[name])],
            },
            "depth": {
                "on its longest path": [
                    longest_by_instance,
                    lambda n: (
                        0 < max(map(net.depth, net.parents(n)[:2]), default=-1) + 1 < net.depth(n)
                    ),
                ]
            },
            "ancestors": {"the synset itself and everything above": [has_three, has_two_roots]},
        }
        kinds: list[Kind] = [forks, is_instance, lambda name: forks(name) and is_instance(name)]
        parents: Rules = {"hypernyms and its instance hypernyms": [is_both, *kinds]}
        paths: Rules = {
            "starts at a root and ends at": [one_path],
            "every path, in a sorted list": [
                *[lambda n: forks(n) and unsorted(n)] * 2,
                is_instance,
            ],
        }
        depth: Rules = {
            "Count links, not synsets": [one_path],
            "on its longest path": [longest_from(0), longest_from(-1), is_instance],
        }
        ancestors: Rules = {
            "the synset itself and everything above": [one_path, is_instance],
            "the fewest links up to it": [shortest_from(0), shortest_from(-1)] * 2,
        }
        cases = {}
        for key, answer, rules in (
            ("parents", net.parents, parents),
            ("paths", net.paths.get, paths),
            ("depth", net.depth, depth),
            ("ancestors", net.ancestors, ancestors),
        ):
            names = few_paths if key == "paths" else self.names
            cases[key] = self.pick(names, answer, rules, rare[key])
            cases[key]["may have several roots"] = [((root,), answer(root)) for root in roots]
        return cases

    def similarities(self) -> dict[str, Cases]:
        net, lowest = self.net, cache(self.net.lowest_common_hypernyms)

        def apart(a: str, b: str) -> bool:
            return not net.routes(a, b)

        def cousins(a: str, b: str) -> bool:
            return len(lowest(a, b)) == 1 and not {a, b} & set(lowest(a, b))

        def in_line(a: str, b: str) -> bool:
            return a != b and bool({a, b} & set(lowest(a, b)))

        def same(a: str, b: str) -> bool:
            return a == b

        def turns_higher(a: str, b: str) -> bool:
            return not apart(a, b) and net.distance(a, b) not in map(
                net.routes(a, b).get, lowest(a, b)
            )

        def share_a_child(a: str, b: str) -> bool:
            return (net.distance(a, b) or 0) > 2 and any(
                {a, b} <= set(net.parents(name)) for name in net.words
            )

        def has_shortcut(a: str, b: str) -> bool:
            routes, top = net.routes(a, b), lowest(a, b)
            return cousins(a, b) and routes[top[0]] < net.depth(a) + net.depth(b) - 2 * net.depth(
                top[0]
            )

        def tie_matters(a: str, b: str) -> bool:
            return len(lowest(a, b)) > 1 and net.wu_palmer(a, b) != net.wu_palmer(a, b, -1)

        def climbs_straight(a: str, b: str) -> bool:
            """Elsewhere, the links up to the hypernym are more than the distance to it."""
            return all(
                net.distance(name, top) == net.ancestors(name)[top]
                for top in lowest(a, b)
                for name in (a, b)
            )

        def straight(kind: Kind) -> Kind:
            return lambda a, b: kind(a, b) and climbs_straight(a, b)

        def has_a_higher_branch(a: str, b: str) -> bool:
            """A common ancestor is above no other, and yet is not the deepest."""
            common = net.routes(a, b).keys()
            return len(common - {p for n in common for p in net.parents(n)}) > len(lowest(a, b))

        def first_roots_differ(a: str, b: str) -> bool:
            return not apart(a, b) and net.paths[a][0][0] != net.paths[b][0][0]

        def has_a_short_path(a: str, b: str) -> bool:
            top = lowest(a, b)
            return a != b and len(top) == 1 and len(net.paths[top[0]][0]) <= net.depth(top[0])

        def detours(end: int) -> Kind:
            return lambda *pair: (
                len(top := lowest(*pair)) == 1
                and net.distance(pair[end], top[0]) != net.ancestors(pair[end])[top[0]]
            )

        rare: dict[str, Rules] = {
            "lowest_common_hypernyms": {
                "of the greatest depth": [has_a_higher_branch, first_roots_differ],
                "If several tie, it returns them all": [lambda a, b: len(lowest(a, b)) > 2],
                SORTED: [lambda a, b: capitals(lowest(a, b))],
            },
            "distance": {
                "up from one synset and then down": [first_roots_differ],
                "need not turn at a lowest": [
                    lambda a, b: b in net.ancestors(a) and turns_higher(a, b),
                    lambda a, b: a in net.ancestors(b) and turns_higher(a, b),
                ],
            },
            "wu_palmer": {
                "its depth plus 1": [
                    lambda a, b: cousins(a, b) and not net.depth(lowest(a, b)[0]),
                    straight(has_a_short_path),
                ],
                "can be less than the number in ancestors": [detours(0), detours(1)],
            },
        }
        none: Rules = {"have no common ancestor": [apart]}
        rules: dict[str, Rules] = {
            "lowest_common_hypernyms": {
                "of the greatest depth": [cousins, turns_higher],
                "is among its own ancestors": [in_line, same],
                "If several tie, it returns them all": [lambda a, b: len(lowest(a, b)) > 1],
            },
            "distance": {
                "up from one synset and then down": [cousins, in_line, same],
                "never goes down and then up": [share_a_child],
                "need not turn at a lowest": [turns_higher],
            },
            "path_similarity": {"1 / (1 + distance)": [cousins, in_line, same]},
            "wu_palmer": {
                "its depth plus 1": [straight(cousins), straight(in_line), same],
                "its distances from the two": [straight(has_shortcut)],
                "can be less than the number in ancestors": [
                    lambda a, b: len(lowest(a, b)) == 1 and not climbs_straight(a, b)
                ],
                "the first in the sorted list": [straight(tie_matters)],
            },
        }
        pairs = list(product(net.words, repeat=2))
        return {
            key: self.pick(pairs, getattr(net, key), own | none, rare.get(key))
            for key, own in rules.items()
        }

    def nearness(self) -> dict[str, Cases]:
        net = self.net

        def scores(pairs: list[tuple[str, str]]) -> list[float]:
            return [net.path_similarity(*pair) for pair in pairs]

        def is_clear(a: str, b: str) -> bool:
            pairs = net.crossings(a, b)
            return len(pairs) > 3 and pairs[0] != min(pairs) and len(set(scores(pairs[:2]))) > 1

        def measures_differ(a: str, b: str) -> bool:
            pairs = net.crossings(a, b)
            return is_clear(a, b) and max(pairs, key=lambda p: net.wu_palmer(*p)) != pairs[0]

        def tie(pairs: list[tuple[str, str]]) -> bool:
            return len(set(scores(pairs))) < len(pairs)

        def second_decides(a: str, b: str) -> bool:
            """Of two best pairs, the later has the name that sorts first, as its second."""
            pairs = net.crossings(a, b)[:2]
            return tie(pairs) and min(pairs[1]) < min(pairs[0])

        closest: Rules = {
            "the pair with the highest path similarity": [
                measures_differ,
                lambda a, b: (
                    is_clear(a, b) and net.crossings(a, b)[0][0] > net.crossings(a, b)[0][1]
                ),
            ],
            "the pair that sorts first": [
                lambda a, b: tie(net.crossings(a, b)[:2]),
                lambda a, b: set(scores(net.crossings(a, b))) == {0},
            ],
            "If either word is unknown": [
                lambda a, b: a in self.unknown,
                lambda a, b: b in self.unknown,
            ],
        }
        pairs: Rules = {
            "from the highest path similarity": [
                lambda w: net.sense_pairs(w) != sorted(net.sense_pairs(w)),
                lambda w: 0 in scores(net.sense_pairs(w)),
            ],
            "Pairs that tie are in sorted order": [lambda w: tie(net.sense_pairs(w))],
            "fewer than two senses": [lambda w: len(net.senses(w)) < 2],
        }
        words = [word for word in self.words + self.unknown if len(net.senses(word)) <= 5]
        rare: Rules = {
            "the pair with the highest path similarity": [
                lambda a, b: a == b and len(net.senses(a)) > 1,
                lambda a, b: is_clear(a, b) and net.crossings(a, b)[0][1] in net.senses(b)[3:],
            ],
            "the pair that sorts first": [second_decides],
        }
        best = self.pick(
            product(words, repeat=2),
            lambda a, b: next(iter(net.crossings(a, b)), None),
            closest,
            rare,
        )
        few: Rules = {
            "each pair of two different senses once": [lambda w: len(net.senses(w)) == 2],
            "fewer than two senses": [
                lambda w: not net.senses(w),
                lambda w: len(net.senses(w)) == 1,
            ],
        }
        ranked = self.pick([(word,) for word in words], net.sense_pairs, pairs, few)
        for cases in (best, ranked):
            given, answer = next(iter(cases.values()))[0]
            cases["Case plays no part in looking up"] = [(tuple(map(str.upper, given)), answer)]
        return {"closest_senses": best, "sense_pairs": ranked}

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

    def files(self) -> dict[str, Any]:
        """Each form is a text, with the synsets that it states."""
        forms: dict[str, list[tuple[str, dict[str, dict[str, list[str]]]]]] = {}
        refused: dict[str, list[str]] = {}
        for _ in range(EACH_KIND):
            a, b, c, d = made_up(self.random, 4)
            m, n, relation = f"{a}.1", f"{b}.2", self.random.choice(RELATIONS)
            start, one = f"synset {m}\nword {a}\n", {m: {"word": [a]}}
            for rule, text, synsets in (
                ("starts a new synset", f"{start}synset {n}\nword {b}", one | {n: {"word": [b]}}),
                (
                    "only the keys that it has",
                    f"{start}synset {n}\n{relation} {m}\nword {b}\n",
                    one | {n: {relation: [m], "word": [b]}},
                ),
                (
                    "in the order of the file",
                    f"{start}example {max(c, d)}\nword {b}\nexample {min(c, d)}\n",
                    {m: {"word": [a, b], "example": [max(c, d), min(c, d)]}},
                ),
                ("keeps its case", f"{start}word {b.title()}\n", {m: {"word": [a, b.title()]}}),
                ("keeps its case", f"{start}word {b} {c}\n", {m: {"word": [a, f"{b} {c}"]}}),
                ("keeps its case", f"{start}word {b}  {c}\n", {m: {"word": [a, f"{b}  {c}"]}}),
                ("any run of white space", f"synset\t{m}\nword\t{a}\n", one),
                ("any run of white space", f"synset   {m}\nword   {a}\n", one),
                ("White space at either end", f"synset {m} \n  word {a}  \r\n", one),
                ("Skip a line that is then empty", f"\nsynset {m}\n\n \t\nword {a}\n", one),
                ("Skip a line that is then empty", f"# {c}\n{start}  #word {d}\n", one),
                ("anywhere else is ordinary", f"{start}word {b} #1", {m: {"word": [a, f"{b} #1"]}}),
            ):
                forms.setdefault(rule, []).append((text, synsets))
            for rule, text in (
                ("a key that is not in KEYS", f"{start}{relation}s {m}\n"),
                ("a key with no value", f"{start}{self.random.choice(['word', 'example'])} \n"),
                ("a fact before the first", f"word {c}\n{start}"),
                ("a name that an earlier synset", f"{start}synset {n}\nword {b}\n{start}"),
            ):
                refused.setdefault(rule, []).append(text)
        for rule, text, synsets in self.rare_files():
            forms[rule].append((text, synsets))
        for rule, text in (
            ("a key that is not in KEYS", f"{start}Word {b}"),
            ("a key that is not in KEYS", f"{start}holonym {m}"),
            ("a key with no value", f"{start}synset"),
            ("a key with no value", f"{start}{c}"),
            ("a fact before the first", f"{relation} {m}\n{start}"),
            ("a name that an earlier synset", f"{start}synset {n}\nsynset {n}"),
        ):
            refused[rule].append(text)
        rules = list(forms)
        return {
            "tidy_files": {rule: forms[rule] for rule in rules[:4]},
            "untidy_files": {rule: forms[rule] for rule in rules[4:]},
            "wrong_files": refused,
        }

    def rare_files(self) -> list[tuple[str, str, dict[str, dict[str, list[str]]]]]:
        a, b, c = made_up(self.random, 3)
        names = [f"{a}.12", f"{a}.1", f"{a.title()}.1", f"{b} {c}"]

        def facts(rule: str, key: str, *values: str) -> tuple[str, str, Any]:
            text = "\n".join([f"synset {a}", *(f"{key} {value}" for value in values)])
            return rule, text, {a: {key: list(values)}}

        one = {a: {"word": [b]}}
        return [
            (
                "starts a new synset",
                "".join(f"synset {n}\n" for n in names),
                {n: {} for n in names},
            ),
            facts("in the order of the file", "word", b, c, b),
            facts("in the order of the file", "definition", b, c),
            facts("keeps its case", "example", f'"An example of {b}"', f"a synset of {c}."),
            facts("keeps its case", "word", f"word {b}", f"{b}_{c}", f"{b}\t{c}"),
            ("any run of white space", f"synset \t{a}\nword\t {b}", one),
            ("White space at either end", f"synset {a}\t\n\t# {c}\n\tword {b}\t", one),
            ("Skip a line that is then empty", f"#\n# {c}\n", {}),
            facts("anywhere else is ordinary", "word", f"#{b}", f"{b}#", f"{b} # {c}"),
        ]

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
