"""Data beyond English sentences: read only when asked for, and credited where used."""

import pytest

from autograder.corpora import is_crude, load_corpus
from autograder.corpora.extras import with_extras

ALL = ["zh", "tr", "morphemes"]


def check_splits(corpus):
    for language in ("zh", "tr"):
        public, hidden = (
            {s.text for s in split.treebank(language)} for split in (corpus.public, corpus.hidden)
        )
        assert min(len(public), len(hidden)) >= 90
        assert not public & hidden
    public, hidden = dict(corpus.public.morphemes), dict(corpus.hidden.morphemes)
    assert min(len(public), len(hidden)) >= 500
    assert not public.keys() & hidden.keys()


def test_builtin():
    corpus = with_extras(load_corpus("builtin"), ALL)
    check_splits(corpus)
    assert "Chinese text is model-written" in corpus.credit


def test_only_what_is_used_is_credited(shared_corpora, monkeypatch):
    monkeypatch.setenv("TOKENWORKS_DATA", str(shared_corpora))
    plain = load_corpus("ud")
    check_splits(with_extras(plain, ALL))
    chinese = with_extras(plain, ["zh"])
    assert "GSDSimp" in chinese.credit
    assert "UD_Chinese-GSDSimp-LICENSE.txt" in chinese.licences
    assert "Turkish" not in chinese.credit + "".join(chinese.licences)
    with pytest.raises(LookupError, match="uses in assignment.toml"):
        chinese.public.treebank("tr")


def test_word_lists():
    corpus = with_extras(load_corpus("builtin"), ["counts", "misspellings"])
    counts, pairs = corpus.public.counts, [corpus.public.misspellings, corpus.hidden.misspellings]
    assert list(counts)[:3] == ["the", "of", "and"]
    assert 82_000 < len(counts) < 82_834  # symspellpy's, less the crude ones
    assert 52_000 < sum(map(len, pairs)) <= 52_782
    assert ("recieve", "receive") in pairs[0] + pairs[1]
    assert {right for _, right in pairs[0]}.isdisjoint(right for _, right in pairs[1])
    assert all(right in counts and wrong not in counts for wrong, right in pairs[0] + pairs[1])
    assert b"ShareAlike" in corpus.licences["codespell-dictionary-NOTICE.txt"]


def check_senses(corpus):
    """Relations have their inverses and one root, and each label is a sense of its noun."""
    synsets, senses = corpus.public.wordnet.synsets, corpus.public.wordnet.senses
    inverses = {"hypernym": "hyponym", "part_holonym": "part_meronym", "antonym": "antonym"}
    for name, synset in synsets.items():
        assert all(name in senses[lemma.lower()] for lemma in synset.lemmas)
        for kind, inverse in inverses.items():
            assert all(
                name in synsets[n].relations[inverse] for n in synset.relations.get(kind, ())
            )
    parents = {"hypernym", "instance_hypernym"}
    assert [n for n, s in synsets.items() if parents.isdisjoint(s.relations)] == ["entity.n.01"]
    public, hidden = (
        [label for document in split.senses for s in document.sentences for label in s.labels]
        for split in (corpus.public, corpus.hidden)
    )
    assert all({*label.senses} <= {*senses[label.lemma]} for label in public + hidden)
    assert all(len(senses[label.lemma]) > 1 for label in public + hidden)
    return public, hidden


def test_the_builtin_wordnet_and_senses():
    corpus = with_extras(load_corpus("builtin"), ["wordnet", "senses"])
    assert min(map(len, check_senses(corpus))) >= 500
    public, hidden = (
        {sentence.words for document in split.senses for sentence in document.sentences}
        for split in (corpus.public, corpus.hidden)
    )
    assert not public & hidden


def test_wordnet_semcor_and_formations(shared_corpora, monkeypatch):
    monkeypatch.setenv("TOKENWORKS_DATA", str(shared_corpora))
    corpus = with_extras(load_corpus("ud"), ["wordnet", "senses", "formations"])
    wordnet, (_, hidden) = corpus.public.wordnet, check_senses(corpus)
    first = sum(wordnet.senses[label.lemma][0] in label.senses for label in hidden)
    assert (len(hidden), round(100 * first / len(hidden), 1)) == (3285, 72.1)
    assert wordnet.synsets["dog.n.01"].relations["hypernym"] == (
        "canine.n.02",
        "domestic_animal.n.01",
    )
    assert 81_000 < len(wordnet.synsets) < 82_115
    assert not [lemma for lemma in wordnet.senses if is_crude(lemma)]
    assert {"wordnet-3.0-LICENSE", "semcor-3.0-LICENSE"} <= corpus.licences.keys()
    assert (
        "cofferdam",
        ("coffer", "dam"),
        "001",
    ) in corpus.public.formations + corpus.hidden.formations
    words = [(s.text[w.start : w.end], w.correct) for s in corpus.public.sentences for w in s.words]
    assert 100 < sum(right not in (None, typed) for typed, right in words) < 300


def test_crude_words():
    assert all(map(is_crude, ["Bullshit", "what an ass", "piss_pot"]))
    assert not any(
        map(is_crude, ["class", "grape", "spices", "fire retardant", "cockpit", "Japan"])
    )
