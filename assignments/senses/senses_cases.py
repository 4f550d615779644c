"""The exact tests' cases, by rule. A wordnet is drawn again until it has cases of every kind."""

from random import Random
from typing import Any

from senses_hierarchy import Hierarchy  # type: ignore[import-not-found]
from senses_nets import draw_net, made_up  # type: ignore[import-not-found]
from senses_picking import EACH_KIND, RELATIONS, Picker, TooFewError  # type: ignore[import-not-found]
from senses_uses import Uses  # type: ignore[import-not-found]


def draw_cases(random: Random) -> tuple[str, dict[str, Any]]:
    """A wordnet file, and the cases of each test."""
    while True:
        net = draw_net(random)
        links, uses, files = Hierarchy(random, net), Uses(random, net), Files(random, net)
        try:
            cases = links.climbs() | links.lookups() | links.nearness() | links.similarities()
            cases |= uses.overlaps() | files.files() | uses.scores() | uses.groups()
        except TooFewError:
            continue
        return net.text(), cases | {"any_uses": uses.uses()}


class Files(Picker):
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
