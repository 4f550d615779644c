"""Chinese, Turkish and morphemes: read only when asked for, and credited where used."""

import pytest

from autograder.corpora import load_corpus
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
