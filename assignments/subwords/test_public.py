"""The visible tests. Each check names its rule by a few words of README.md.

A test has the handout's examples, and then `data` has more cases for each rule.
"""

from math import log

from gradescope_utils.autograder_utils.decorators import number, weight
from support import TOLERANCE, tally_morphemes, tally_planted, time_cutting

from autograder.checks import expect, expect_cases, rule

HUGS = {"hug": 10, "pug": 5, "pun": 12, "bun": 4, "hugs": 5}
VOCABULARY = {"h", "hug", "##u", "##gs", "##s"}
CUTS = {
    "takes the longest beginning": ("hugs", VOCABULARY, ["hug", "##s"]),
    "Nothing fits m": ("hum", VOCABULARY, ["[UNK]"]),
    "can only start a word": ("hh", VOCABULARY, ["[UNK]"]),
    "looked up just as the word spells it": ("##s", VOCABULARY, ["##s"]),
    "the empty word": ("", VOCABULARY, []),
    "never takes a choice back": ("abc", {"a", "ab", "##bc"}, ["[UNK]"]),
}
UNDO = {"u": -4.0, "n": -4.0, "d": -4.0, "o": -3.0, "un": -3.0, "do": -2.0, "und": -4.0}


@number("1")
@weight(2)
def test_scores(student, data):
    """Divides a pair's count by the product of its symbols' counts."""
    with rule("count(a b) / (count(a) × count(b))"):
        words = {(word[0], *("##" + c for c in word[1:])): count for word, count in HUGS.items()}
        with_u = [("h", "##u"), ("p", "##u"), ("b", "##u"), ("##u", "##g"), ("##u", "##n")]
        scores = dict.fromkeys(with_u, 1 / 36) | {("##g", "##s"): 1 / 20}
        expect(student.pair_scores, words).returns(scores)
    with rule("A word of one symbol"):
        expect(student.pair_scores, {("a", "##b"): 2, ("a",): 3}).returns({("a", "##b"): 0.2})
    with rule("Every position counts"):
        expect(student.pair_scores, {("a", "##a", "##a", "##a"): 1}).returns(
            {("a", "##a"): 1 / 3, ("##a", "##a"): 2 / 9}
        )
    expect_cases(student.pair_scores, data["pair_scores"], TOLERANCE)


@number("1")
@weight(4)
def test_learn(student, data):
    """Lists the starting symbols, and then the piece that each merge makes."""
    learn = student.learn_wordpiece
    with rule("scores the pairs afresh"):
        expect(learn, HUGS, 1).returns(["##g", "##n", "##s", "##u", "b", "h", "p", "##gs"])
    with rule("A merge drops the"):
        expect(learn, {"a#": 1}, 1).returns(["###", "a", "a#"])
    with rule("using no symbol twice"):
        words = {"baaa": 1, "b": 6, "ca": 7, "c": 40}
        expect(learn, words, 2).returns(["##a", "b", "c", "##aa", "baa"])
    with rule("A tie goes to the pair"):
        expect(learn, {"bx": 1, "ay": 1}, 1).returns(["##x", "##y", "a", "b", "bx"])
    with rule("Return the distinct starting symbols"):
        expect(learn, {"ab": 1}, 1).returns(["##b", "a", "ab"])
    with rule("Stop early"):
        expect(learn, {"ab": 1}, 5).returns(["##b", "a", "ab"])
    expect_cases(student.learn_wordpiece, data["learn_wordpiece"], item="piece")


@number("2")
@weight(4)
def test_wordpiece(student, data):
    """Takes the longest piece each time, and makes the whole word unknown at a dead end."""
    for words, (word, vocabulary, pieces) in CUTS.items():
        with rule(words):
            expect(student.wordpiece, word, vocabulary).returns(pieces, item="piece")
    expect_cases(student.wordpiece, data["wordpiece"], item="piece")


@number("3")
@weight(1)
def test_trie(student, data):
    """Builds a trie whose pieces share their beginnings."""
    with rule("Where a piece ends"):
        expect(student.build_trie, {"a", "an"}).returns({"a": {"": "a", "n": {"": "an"}}})
    expect_cases(student.build_trie, data["build_trie"])


@number("3")
@weight(2)
def test_walk(student, data):
    """Cuts many words, falling back to the last piece that the walk passed."""
    for words, (word, vocabulary, pieces) in CUTS.items():
        with rule(words):
            expect(student.wordpiece_all, [word], vocabulary).returns([pieces])
    with rule("go on from its end"):
        expect(student.wordpiece_all, ["hus"], VOCABULARY).returns([["h", "##u", "##s"]])
    expect_cases(student.wordpiece_all, data["wordpiece_all"])


@number("3")
@weight(3)
@rule("Speed counts once")
def test_speed(student, data, speed):
    """Cuts long words quickly."""
    time_cutting(student.wordpiece_all, data["workload"], speed)


@number("4")
@weight(2)
def test_mark_spaces(student, data):
    """Puts one mark before each word."""
    with rule("Any run of white space"):
        expect(student.mark_spaces, "New  York! ").returns("▁New▁York!")
    expect_cases(student.mark_spaces, data["mark_spaces"])


@number("4")
@weight(2)
def test_seeds(student, data):
    """Counts substrings at every position, across spaces but not across texts."""
    with rule("Every position counts"):
        expect(student.seed_counts, ["aaa"], 2, 2).returns({"a": 3, "aa": 2})
    with rule("Keep a longer substring only if"):
        expect(student.seed_counts, ["abab"], 3, 2).returns({"a": 2, "b": 2, "ab": 2})
    expect_cases(student.seed_counts, data["seed_counts"])


@number("5")
@weight(2)
def test_viterbi(student, data):
    """Finds the highest sum, which need not have the longest or the fewest pieces."""
    with rule("have the highest sum"):
        expect(student.viterbi, "undo", UNDO).returns(["un", "do"], item="piece")
    with rule("still has an edge of its own"):
        expect(student.viterbi, "xxdo", UNDO).returns(["x", "x", "do"], item="piece")
    with rule("A tie goes to the longest last piece"):
        expect(student.viterbi, "aaa", {"a": -2.0, "aa": -3.0}).returns(["a", "aa"], item="piece")
    expect_cases(student.viterbi, data["viterbi"], item="piece")


@number("5")
@weight(1)
def test_long_texts(student, data):
    """Segments long texts."""
    expect_cases(student.viterbi, data["long_viterbi"], item="piece")


@number("6")
@weight(2)
def test_expected_counts(student, data):
    """Weights each segmentation by its share of the probability."""
    with rule("lets every segmentation of a text vote"):
        model = {"a": log(1 / 4), "b": log(1 / 4), "ab": log(1 / 2)}
        expect(student.expected_counts, ["ab"], model).returns(
            {"a": 1 / 9, "b": 1 / 9, "ab": 8 / 9}, tolerance=TOLERANCE
        )
    expect_cases(student.expected_counts, data["expected_counts"], TOLERANCE)


@number("6")
@weight(1)
def test_no_underflow(student, data):
    """Counts in texts whose probability is too small for a float."""
    expect_cases(student.expected_counts, data["long_counts"], TOLERANCE)


@number("6")
@weight(2)
def test_normalize(student, data):
    """Turns counts into log probabilities, after raising the tiny ones."""
    with rule("log(count / total)"):
        expect(student.normalize, {"a": 1 / 9, "b": 1 / 9, "ab": 8 / 9}).returns(
            {"a": log(0.1), "b": log(0.1), "ab": log(0.8)}, tolerance=TOLERANCE
        )
    expect_cases(student.normalize, data["normalize"], TOLERANCE)


@number("7")
@weight(2)
def test_losses(student, data):
    """Multiplies a piece's count by its lead over its best stand-in."""
    model = {"a": -2.0, "b": -2.0, "c": -2.0, "ab": -3.0, "bc": -1.0}
    counts = {"a": 1.0, "b": 1.0, "c": 1.0, "ab": 10.0, "bc": 2.0}
    with rule("the sum of its stand-in's scores"):
        expect(student.removal_losses, model, counts).returns({"ab": 10.0, "bc": 6.0})
    with rule("A loss may be negative"):
        expect(student.removal_losses, model | {"abc": -4.0}, counts | {"abc": 2.0}).returns(
            {"ab": 10.0, "bc": 6.0, "abc": -2.0}
        )
    expect_cases(student.removal_losses, data["removal_losses"], TOLERANCE)


@number("7")
@weight(2)
def test_prune(student, data):
    """Keeps every character, and then the pieces of highest loss."""
    expect_cases(student.prune, data["prune"], TOLERANCE)


@number("8")
@weight(2)
def test_train(student, data):
    """Follows the four steps on a few short lines."""
    expect_cases(student.train_unigram, data["train_unigram"], TOLERANCE)


@number("8")
@weight(1)
@rule("the ones that we planted")
def test_planted(student, data, quality):
    """Finds the invented pieces that some lines were strung together from."""
    quality(tally_planted(student.train_unigram, data["planted"]))


@number("8")
@weight(1)
@rule("compare its boundaries")
def test_morphemes(student, data, quality):
    """Learns pieces that end where morphemes do."""
    quality(tally_morphemes(student.train_unigram, data["morphemes"]))


@number("9")
@weight(2)
def test_tokens_per_word(student, data):
    """Divides all the pieces by all the words."""
    with rule("Every piece counts"):
        segmented = [["▁of▁the", "▁hug", "s"], ["▁", "a"]]
        expect(student.tokens_per_word, ["of the hugs", "a"], segmented).returns(1.25)
    expect_cases(student.tokens_per_word, data["tokens_per_word"], TOLERANCE)


@number("9")
@weight(2)
def test_boundaries(student, data):
    """Scores the boundaries inside words, where marks take up no room."""
    scores, gold = student.boundary_scores, [["un", "kind", "ly"]]
    with rule("The word's end is not a boundary"):
        expect(scores, [["un", "kind", "ly"]], gold).returns((1.0, 1.0))
    with rule("take up no room"):
        expect(scores, [["un", "##kind", "##ly"]], gold).returns((1.0, 1.0))
    with rule("The word's start is not a boundary"):
        expect(scores, [["▁", "un", "kindly"]], gold).returns((1.0, 0.5))
    with rule("One piece has no cut"):
        expect(scores, [["[UNK]"]], gold).returns((0.0, 0.0))
    with rule("Add up the hits"):
        predicted = [["▁unk", "ind", "ly"], ["c", "a", "t", "s"]]
        expect(scores, predicted, [*gold, ["cat", "s"]]).returns((2 / 5, 2 / 3))
    expect_cases(student.boundary_scores, data["boundary_scores"], TOLERANCE)
