"""The stemmer's reference, against the worked examples and outside oracles."""

import random
from collections import Counter, defaultdict
from itertools import product

import conllu
import pytest
from nltk.stem import LancasterStemmer, PorterStemmer, SnowballStemmer

from autograder.corpora.lexicon import all_rows
from solutions.stemmer import stemmer

PORTER = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM)
PEERS = [PORTER.stem, SnowballStemmer("english").stem, LancasterStemmer().stem]
EXAMPLES = """organizes organ, organized organ, organizing organ, relational relat, motoring motor,
grasses grass, imaginative imagin, airplanes airplan, this thi, was wa, Billy billi, dying dy,
possibly possibli, is is, Is is, oed o, trekking trek, revving rev, rational ration, feed feed,
element element, agreement agreement, caress caress, jumping jump, hopping hop, bed bed,
filing file, crying cry, running run, singing sing, ponies poni, rated rate, opinion opinion,
adoption adopt, sing sing, cat's cat', 1990s 1990, hopefully hopefulli, analogy analogi"""


def test_worked_examples():
    expected = dict(example.split() for example in EXAMPLES.split(","))
    assert {word: stemmer.stem(word) for word in expected} == expected
    assert stemmer.step_2("relational") == "relate"
    assert stemmer.stem("") == ""


def test_agrees_with_nltk_on_the_lexicon():
    words = {form for form, _, _ in all_rows() if len(form) > 2}
    assert len(words) > 50_000
    assert [word for word in words if stemmer.stem(word) != PORTER.stem(word)] == []


@pytest.mark.parametrize("step", ["1a", "1b", "1c", "2", "3", "4", "5a", "5b"])
def test_each_step_agrees_with_nltk_on_invented_words(step):
    stems = ["".join(letters) for n in range(4) for letters in product("aytlw'", repeat=n)]
    stems += [f"ab{stem}" for stem in stems]
    endings = ["", "e", "ed", "eed", "ing", "ated", "bled", "izing", "sion", *stemmer.STEP_1A]
    endings += [*stemmer.STEP_2, *stemmer.STEP_3, *stemmer.STEP_4]
    ours, theirs = getattr(stemmer, f"step_{step}"), getattr(PORTER, f"_step{step}")
    words = map("".join, product(stems, endings))
    assert [word for word in words if ours(word) != theirs(word)] == []


def test_agrees_with_the_classic_vocabulary_but_for_short_words(shared_corpora):
    words, stems = (
        (shared_corpora / "porter-classic" / name).read_text().splitlines()
        for name in ("voc.txt", "output.txt")
    )
    assert len(words) > 30_000
    # It has no word with one of the rare doubled consonants on which Snowball's version differs.
    expected = [word if len(word) <= 2 else stem for word, stem in zip(words, stems, strict=True)]
    assert [stemmer.stem(word) for word in words] == expected


def test_a_very_long_word_needs_no_recursion():
    run = "y" * 100_000
    assert stemmer.stem(run + "ing") == run[:-1] + "i"
    assert stemmer.stem(run + "fulness") == run
    assert stemmer.conflate(run + "ing") == stemmer.conflate(run)


def test_conflate_joins_inflections_and_nothing_else():
    groups = """run ran runs running Runs, runner runners, organ organs, organize organized,
    hope hoping hopes, hop hopping hopped, carry carries carried, die dying died, box boxes,
    happy happier happiest, large larger largest, overtake overtook overtaken, shelf shelves,
    fireman firemen, analysis analyses, agree agreed, control controlled, virus viruses,
    cat cat's"""
    keys = [{stemmer.conflate(word) for word in group.split()} for group in groups.split(",")]
    assert [key for key in keys if len(key) > 1] == []
    assert len(set.union(*keys)) == len(keys)


def pairwise_f1(conflate, lemmas):
    def pairs(labels):
        return sum(size * (size - 1) / 2 for size in Counter(labels).values())

    keys = [conflate(form) for form in lemmas]
    hits = pairs(zip(keys, lemmas.values(), strict=True))
    return 2 * hits / (pairs(keys) + pairs(lemmas.values()))


def assert_beats_peers(forms_and_lemmas):
    found = defaultdict(set)
    for form, lemma in forms_and_lemmas:
        found[form.lower()].add(lemma.lower())
    lemmas = {form: min(each) for form, each in found.items() if len(each) == 1 and form.isalpha()}
    assert len(lemmas) > 3000
    best_peer = max(pairwise_f1(peer, lemmas) for peer in PEERS)
    assert pairwise_f1(stemmer.conflate, lemmas) > best_peer + 0.1


def test_conflate_beats_its_peers_on_the_lexicon():
    initials = random.Random(0).sample("abcdefghilmoprstw", 5)
    assert_beats_peers((form, lemma) for form, lemma, _ in all_rows() if form[0] in initials)


@pytest.mark.parametrize("name", ["EWT/en_ewt", "GUM/en_gum"])
def test_conflate_beats_its_peers_on_a_treebank(shared_corpora, name):
    text = (shared_corpora / f"UD_English-{name}-ud-dev.conllu").read_text("utf-8")
    words = [word for sentence in conllu.parse(text) for word in sentence]
    assert_beats_peers((word["form"], word["lemma"]) for word in words if type(word["id"]) is int)
