"""The senses reference against the handout's figures, a second implementation and NLTK."""

from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random

import pytest

from assignments.senses.senses_files import around, disguise, wordnet_text
from autograder.corpora import load_corpus
from autograder.corpora.extras import with_extras
from benchmarks.peers.senses import OWN_CHOICE, agreements, copy_of, nltk_nouns
from solutions.senses import senses

FOLDER = Path(__file__).parents[1] / "assignments/senses"
TINY = senses.WordNet(str(FOLDER / "files/tiny.txt"))


@pytest.fixture(scope="module")
def builtin():
    return with_extras(load_corpus("builtin"), ["wordnet", "senses"]).public


def read(text, folder):
    (folder / "net.txt").write_bytes(text.encode())
    return senses.WordNet(str(folder / "net.txt"))


def test_the_figures_depths():
    rows = "entity.n|object.n|organism.n artifact.n|animal.n pet.n machine.n"
    rows += "|bird.n mammal.n crane.machine|crane.bird heron.n dog.n"
    for depth, row in enumerate(rows.split("|")):
        assert {TINY.depth(name) for name in row.split()} == {depth}


@pytest.mark.parametrize(
    ("word", "nearest", "farthest"), [("star", 3, 9), ("bank", 3, 9), ("crane", 8, 8)]
)
def test_the_handouts_near_and_far_senses(word, nearest, farthest):
    scores = [TINY.path_similarity(*pair) for pair in TINY.sense_pairs(word)]
    assert (scores[0], scores[-1]) == (1 / nearest, 1 / farthest)


def test_the_handouts_remarks():
    assert TINY.distance("bank.building", "bank.firm") == TINY.distance("bank.river", "bank.firm")
    assert TINY.path_similarity("wheel.n", "car.n") < TINY.path_similarity("car.n", "crane.machine")
    assert "fall" in TINY.synonyms("autumn")
    assert TINY.related_words("rise", "antonym") == ["drop", "fall"]


def test_similarities_are_symmetric_and_1_only_for_a_synset_with_itself():
    for first, second in product(TINY.synsets, repeat=2):
        for measure in (TINY.path_similarity, TINY.wu_palmer):
            assert 0 <= measure(first, second) == measure(second, first) <= 1
            assert (measure(first, second) == 1) == (first == second)


def test_a_file_as_windows_saves_it(tmp_path):
    text = (FOLDER / "files/tiny.txt").read_text(encoding="utf-8")
    assert read("\ufeff" + text.replace("\n", " \r\n"), tmp_path).synsets == TINY.synsets


def test_a_fault_names_its_line():
    with pytest.raises(ValueError, match="line 3: 'colour' is no key"):
        senses.parse_synsets("synset car.n\n\ncolour red")


@pytest.mark.parametrize("seed", range(3))
def test_the_drawn_cases_whose_answers_owe_nothing_to_the_reference(seed, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(FOLDER)
    text, tests = import_module("senses_cases").draw_cases(Random(seed))
    wordnet = read(text, tmp_path)
    for key in tests.keys() - {"wrong_files", "any_uses"}:
        name = "parse_synsets" if key.endswith("_files") else key
        function = getattr(wordnet, name, None) or getattr(senses, name)
        for given, answer in (case for cases in tests[key].values() for case in cases):
            is_inexact = name in ("wu_palmer", "score_senses", "score_groups")
            got = function(*given) if isinstance(given, tuple) else function(given)
            assert got == (pytest.approx(answer) if is_inexact else answer)


def test_the_cut_wordnet_keeps_each_senses_links_and_paths(builtin, tmp_path):
    whole, own = builtin.wordnet, builtin.wordnet.senses["bank"]
    names = disguise(whole, around(whole, list(own)), Random(0))
    cut = read(wordnet_text(whole, names), tmp_path)
    assert len(cut.synsets) < len(whole.synsets)
    assert cut.senses("bank") == sorted(names[name] for name in own)
    for name, relation in product(own, senses.OPPOSITES):
        others = whole.synsets[name].relations.get(relation, ())
        assert cut.related(names[name], relation) == sorted(names[other] for other in others)
        assert {path[0] for path in cut.paths(names[name])} == {names["entity.n.01"]}


def test_the_new_names_owe_nothing_to_the_order_of_senses(builtin):
    whole, random = builtin.wordnet, Random(0)
    first, second = [name for name in whole.senses["bank"] if name.startswith("bank.")][:2]
    draws = [disguise(whole, [first, second], random) for _ in range(400)]
    assert 160 < sum(names[first] < names[second] for names in draws) < 240


def test_the_text_decides_between_senses_and_the_order_where_it_is_silent():
    documents = [[["The", "crane", "waded", "by", "a", "heron"]], [["Cranes", "swung", "beams"]]]
    uses = [(0, 0, 1, "crane"), (1, 0, 0, "crane")]
    assert senses.disambiguate(TINY, documents, uses) == ["crane.bird", "crane.machine"]
    for own in (TINY.senses("crane"), TINY.senses("crane")[::-1]):
        silent = [[["crane"]]], [(0, 0, 0, "crane")]
        assert senses.disambiguate_in_order(TINY, *silent, {"crane": own}) == own[:1]


def test_paths_and_similarities_are_nltks(shared_corpora, tmp_path):
    source, random = shared_corpora / "wordnet-3.0", Random(0)
    rows = [
        line.split() for line in (source / "index.noun").read_text().splitlines() if line[0] != " "
    ]
    with nltk_nouns(source, tmp_path) as reader:
        nouns = [
            reader.synset_from_pos_and_offset("n", int(row[-1])) for row in random.sample(rows, 300)
        ]
        kinds = senses.OPPOSITES.keys() - {"antonym"}
        near = {other for noun in nouns for kind in kinds for other in getattr(noun, f"{kind}s")()}
        above = {each for noun in nouns for path in noun.hypernym_paths() for each in path}
        wordnet = copy_of(near | above, tmp_path / "ours.txt")
        for noun in nouns:
            same = agreements(wordnet, noun, random.choice(nouns))
            assert [method for method in same if not same[method]] in ([], [OWN_CHOICE])
