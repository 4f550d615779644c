"""The morphology reference against worked examples, exhaustive search and NLTK's chart parser."""

from functools import partial
from math import comb
from random import Random

import nltk
import pytest

from assignments.morphology.morphology_cases import Draw, grammar
from autograder.checks.expectations import spread
from benchmarks.peers.morphology import best_single_cut, halves, shipped_counts, split_f1
from solutions.morphology import morphology

ROOTS = {"lock": {"N", "V", "R"}, "break": {"N", "V"}}
RULES = [("un-", "A", "A"), ("un-", "R", "V"), ("-able", "V", "A")]


@pytest.mark.parametrize(
    ("affix", "bases", "word"),
    [
        ("un-", "kind", "unkind"),
        ("-ness", "kind", "kindness"),
        ("<er>", "gigi", "gerigi"),
        ("<um>", "gradwet", "grumadwet"),
        ("ge-...-t", "mach", "gemacht"),
        ("-o-", "speed meter", "speedometer"),
    ],
)
def test_each_kind_of_affix_is_attached_and_found_again(affix, bases, word):
    assert morphology.attach(affix, *bases.split()) == word
    assert morphology.find_affixes(word, *bases.split()) == {affix}


def test_any_attached_affix_is_among_those_found():
    random = Random(1)
    for _ in range(500):
        one, other, base = ("".join(random.choices("abd", k=random.randint(1, 3))) for _ in "123")
        affix = random.choice([f"{one}-", f"-{one}", f"<{one}>", f"{one}-...-{other}"])
        assert affix in morphology.find_affixes(morphology.attach(affix, base), base)


@pytest.mark.parametrize(
    ("word", "processes"),
    [
        ("cat", ""),
        ("cat s", "inflection"),
        ("un happy ness", "derivation"),
        ("roof top s", "compounding inflection"),
        ("wind surf er s", "compounding derivation inflection"),
        ("ship yard", "compounding"),
        ("friend ship", "derivation"),
    ],
)
def test_the_handouts_processes(word, processes):
    counts = dict.fromkeys("cat happy roof top wind surf ship yard friend".split(), 10**7)
    assert morphology.find_processes([word.split()], counts) == [set(processes.split())]


def test_unlockable_has_two_trees_and_unbreakable_one():
    trees = partial(morphology.word_trees, roots=ROOTS, rules=RULES)
    assert trees(["un-", "lock", "-able"]) == {
        (("un-", "lock"), "-able"),
        ("un-", ("lock", "-able")),
    }
    assert trees(["un-", "break", "-able"]) == {("un-", ("break", "-able"))}


def test_affixes_that_select_nothing_give_every_interleaving():
    morphemes = ["re-"] * 3 + ["do"] + ["-ish"] * 4
    trees = morphology.word_trees(morphemes, {"do": {"X"}}, [("re-", "X", "X"), ("-ish", "X", "X")])
    assert len(trees) == comb(7, 3)


def test_trees_are_those_of_nltks_chart_parser():
    def pairs(node):
        if isinstance(node, str):
            return node
        return pairs(node[0]) if len(node) == 1 else tuple(map(pairs, node))

    for template in Draw(Random(0)).grammars(40):
        morphemes, roots, rules = grammar(template)
        lines = ["S -> N | V | A", *(f"{name} -> 'bad'" for name in roots["bad"])]
        for affix, takes, gives in rules:
            sides = f"'{affix}' {takes}" if affix.endswith("-") else f"{takes} '{affix}'"
            lines.append(f"{gives} -> {sides}")
        parses = nltk.ChartParser(nltk.CFG.fromstring(lines)).parse(morphemes)
        assert morphology.word_trees(morphemes, roots, rules) == set(map(pairs, parses))


def test_the_life_insurance_company_employee_is_four_words():
    words = ["leben", "versicherung", "gesellschaft", "angestellter"]
    given = "s".join(words), {*words, "an", "gestellter"}, ["s", "n"]
    assert morphology.count_splits(*given) == 2
    assert morphology.best_split(*given) == " -s- ".join(words).split()


def test_splits_into_ones_and_twos_are_fibonacci_numbers():
    assert morphology.count_splits("a" * 60, {"a", "aa"}, []) == 2_504_730_781_961


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_answers_known_by_construction_or_exhaustive_search(seed):
    drawn = Draw(Random(seed)).everything()
    assert min(number for _, number in drawn["workload"]) > 10**6
    drawn["numbers"]["timed"] = drawn["workload"]
    for kind, function in {
        "kinds": morphology.affix_kind,
        "attached": morphology.attach,
        "found": morphology.find_affixes,
        "classes": morphology.tree_classes,
        "trees": morphology.word_trees,
        "splits": morphology.linked_splits,
        "choices": morphology.best_split,
        "numbers": morphology.count_splits,
        "tokens": morphology.count_morphemes,
        "texts": morphology.morphemes_per_word,
    }.items():
        for given, answer in (case for own in drawn[kind].values() for case in own):
            (arguments,) = spread([given])
            assert function(*arguments) == answer, arguments


@pytest.mark.parametrize("counts", [{}, dict.fromkeys(["aab", "abas", "sab", "bas", "a"], 10**8)])
def test_a_words_parts_spell_it(counts):
    random = Random(2)
    words = ["".join(random.choices("abs", k=size % 10 + 1)) for size in range(2_000)]
    found = morphology.split_compounds(words, counts)
    assert list(map("".join, found)) == words
    assert all(map(all, found))


@pytest.mark.usefixtures("shared_corpora")
def test_public_compounds_are_split_better_than_by_the_best_single_cut():
    public, counts = halves()[0], shipped_counts()
    assert split_f1(partial(best_single_cut, counts=counts), public) < 0.88
    assert split_f1(partial(morphology.split_compounds, counts=counts), public) > 0.92
    words = ["beanstalk", "kindness"]
    assert morphology.split_compounds(words, counts) == [["bean", "stalk"], ["kindness"]]
