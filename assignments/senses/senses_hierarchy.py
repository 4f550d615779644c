"""The cases of Tasks 2 to 6: words, links and similarity."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from senses_nets import (  # type: ignore[import-not-found]
    UPWARD,
    place,
)
from senses_picking import RELATIONS, Cases, Kind, Picker, Rules  # type: ignore[import-not-found]

SORTED = "with capitals before small letters"


def capitals(items: Sequence[object]) -> bool:
    """Their order depends on letter case."""
    return sorted(items, key=str) != sorted(items, key=lambda item: str(item).lower())


class Hierarchy(Picker):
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
