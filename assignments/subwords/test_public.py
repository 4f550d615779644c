"""The visible tests. README.md states every rule that they check."""

from math import log

from gradescope_utils.autograder_utils.decorators import number, weight
from support import TOLERANCE, tally_morphemes, tally_planted, time_cutting, trained

from autograder.checks import expect, expect_cases

HUGS = {"hug": 10, "pug": 5, "pun": 12, "bun": 4, "hugs": 5}
VOCABULARY = {"h", "hug", "##u", "##gs", "##s"}
UNDO = {"u": -4.0, "n": -4.0, "d": -4.0, "o": -3.0, "un": -3.0, "do": -2.0, "und": -4.0}
ABC = {"a": -2.0, "b": -2.0, "c": -2.0, "ab": -3.0, "bc": -1.0}
ABC_COUNTS = {"a": 1.0, "b": 1.0, "c": 1.0, "ab": 10.0, "bc": 2.0}


@number("1")
@weight(2)
def test_scores(student):
    """Divides a pair's count by the product of its symbols' counts."""
    expect(student.pair_scores, {("a", "##b"): 2, ("a",): 3}).returns({("a", "##b"): 0.2})
    expect(student.pair_scores, {("a", "##a", "##a", "##a"): 1}).returns(
        {("a", "##a"): 1 / 3, ("##a", "##a"): 2 / 9}
    )
    expect(student.pair_scores, {}).returns({})


@number("1")
@weight(1)
def test_learn(student):
    """Lists the starting symbols and the merged pieces, and stops when no pair is left."""
    expect(student.learn_wordpiece, {"ab": 1}, 5).returns(["##b", "a", "ab"])
    expect(student.learn_wordpiece, HUGS, 1).returns(
        ["##g", "##n", "##s", "##u", "b", "h", "p", "##gs"]
    )
    expect(student.learn_wordpiece, {"ab": 1}, 0).returns(["##b", "a"])
    expect(student.learn_wordpiece, {}, 3).returns([])


@number("1")
@weight(1)
def test_learn_ties(student):
    """Gives a tie to the pair that occurs first."""
    expect(student.learn_wordpiece, {"m": 1, "bx": 1, "ay": 1, "cz": 1}, 1).returns(
        ["##x", "##y", "##z", "a", "b", "c", "m", "bx"]
    )


@number("1")
@weight(1)
def test_learn_real_words(student, data):
    """Learns from real words."""
    expect_cases(student.learn_wordpiece, data["learn_real"], TOLERANCE)


@number("2")
@weight(2)
def test_longest_first(student):
    """Takes the longest piece, and marks all but the first."""
    expect(student.wordpiece, "hugs", VOCABULARY).returns(["hug", "##s"], item="piece")
    expect(student.wordpiece, "huugs", VOCABULARY).returns(["h", "##u", "##u", "##gs"])
    expect(student.wordpiece, "aa", {"a", "##a", "##aa"}).returns(["a", "##a"])
    expect(student.wordpiece, "##s", VOCABULARY).returns(["##s"])
    expect(student.wordpiece, "", VOCABULARY).returns([])


@number("2")
@weight(2)
def test_unknown(student):
    """Makes the whole word unknown at a dead end."""
    expect(student.wordpiece, "hum", VOCABULARY).returns(["[UNK]"])
    expect(student.wordpiece, "hh", VOCABULARY, "?").returns(["?"])
    expect(student.wordpiece, "Hug", VOCABULARY).returns(["[UNK]"])
    expect(student.wordpiece, "abc", {"a", "ab", "##bc"}).returns(["[UNK]"])


@number("3")
@weight(1)
def test_trie(student):
    """Builds a trie whose pieces share their beginnings."""
    expect(student.build_trie, {"a", "an"}).returns({"a": {"": "a", "n": {"": "an"}}})
    expect(student.build_trie, {"##s"}).returns({"#": {"#": {"s": {"": "##s"}}}})
    expect(student.build_trie, set()).returns({})


@number("3")
@weight(1)
def test_walk(student):
    """Cuts many words, falling back to the last piece that the walk passed."""
    expect(student.wordpiece_all, ["hus"], VOCABULARY).returns([["h", "##u", "##s"]])
    expect(student.wordpiece_all, ["hugs", "hum", "", "##s"], VOCABULARY, "?").returns(
        [["hug", "##s"], ["?"], [], ["##s"]]
    )
    expect(student.wordpiece_all, ["a", "aa"], {"a"}).returns([["a"], ["[UNK]"]])


@number("3")
@weight(3)
def test_speed(student, data, speed):
    """Cuts long words quickly."""
    time_cutting(student.wordpiece_all, data["workload"], speed)


@number("4")
@weight(1)
def test_mark_spaces(student):
    """Puts one mark before each word."""
    expect(student.mark_spaces, "New York!").returns("▁New▁York!")
    expect(student.mark_spaces, " a \n\tb_ ").returns("▁a▁b_")
    expect(student.mark_spaces, " ").returns("")


@number("4")
@weight(2)
def test_seeds(student):
    """Counts substrings at every position, across spaces but not across texts."""
    expect(student.seed_counts, ["aaa"], 2, 2).returns({"a": 3, "aa": 2})
    expect(student.seed_counts, ["a▁b", "a▁bc"], 3, 2).returns(
        {"a": 2, "▁": 2, "b": 2, "c": 1, "a▁": 2, "▁b": 2, "a▁b": 2}
    )
    expect(student.seed_counts, ["ab", "a", "b", ""], 5, 2).returns({"a": 2, "b": 2})
    expect(student.seed_counts, ["aaa"], 2, 3).returns({"a": 3})


@number("5")
@weight(2)
def test_best(student):
    """Finds the highest sum, which need not have the longest or the fewest pieces."""
    expect(student.viterbi, "undo", UNDO).returns(["un", "do"], item="piece")
    expect(student.viterbi, "ab", {"a": -1.0, "b": -1.0, "ab": -3.0}).returns(["a", "b"])
    expect(student.viterbi, "", UNDO).returns([])


@number("5")
@weight(1)
def test_viterbi_ties(student):
    """Gives a tie to the longest last piece."""
    expect(student.viterbi, "aa", {"a": -1.0, "aa": -2.0}).returns(["aa"])
    expect(student.viterbi, "aaa", {"a": -2.0, "aa": -3.0}).returns(["a", "aa"])


@number("5")
@weight(1)
def test_unknown_characters(student):
    """Lets a character that the model lacks stand alone."""
    expect(student.viterbi, "xxdo", UNDO).returns(["x", "x", "do"])
    expect(student.viterbi, "abc", {"a": -9.0, "ab": -1.0, "bc": -9.0}).returns(["a", "bc"])
    expect(student.viterbi, "ac", {"ab": -1.0}).returns(["a", "c"])


@number("5")
@weight(1)
def test_long_text(student, data):
    """Segments a long stretch of real text."""
    long = data["long"]
    expect(student.viterbi, long["text"], long["model"]).returns(long["pieces"], item="piece")


@number("6")
@weight(2)
def test_expected_counts(student):
    """Weights each segmentation by its share of the probability."""
    model = {"a": log(1 / 4), "b": log(1 / 4), "ab": log(1 / 2)}
    expect_cases(
        student.expected_counts,
        [((["ab"], model), {"a": 1 / 9, "b": 1 / 9, "ab": 8 / 9})],
        TOLERANCE,
    )
    expect(student.expected_counts, ["axa", "", "a"], model).returns(
        {"a": 3.0, "b": 0.0, "ab": 0.0}, tolerance=TOLERANCE
    )


@number("6")
@weight(2)
def test_no_underflow(student, data):
    """Counts in texts whose probability is too small for a float."""
    expect(student.expected_counts, ["a" * 20], {"a": -50.0}).returns(
        {"a": 20.0}, tolerance=TOLERANCE
    )
    long = data["long"]
    call = expect(student.expected_counts, [long["text"]], long["model"])
    call.returns(long["counts"], tolerance=TOLERANCE)


@number("6")
@weight(1)
def test_normalize(student):
    """Turns counts into log probabilities, after raising the tiny ones."""
    expect(student.normalize, {"a": 3.0, "b": 1.0}).returns({"a": log(0.75), "b": log(0.25)})
    expect(student.normalize, {"a": 0.99, "b": 0.0}).returns({"a": log(0.99), "b": log(0.01)})
    expect(student.normalize, {}).returns({})


@number("7")
@weight(2)
def test_losses(student):
    """Multiplies a piece's count by its lead over its best stand-in."""
    expect(student.removal_losses, ABC, ABC_COUNTS).returns({"ab": 10.0, "bc": 6.0})
    expect(student.removal_losses, ABC | {"abc": -4.0}, ABC_COUNTS | {"abc": 2.0}).returns(
        {"ab": 10.0, "bc": 6.0, "abc": -2.0}
    )


@number("7")
@weight(2)
def test_prune(student):
    """Keeps every character, and then the pieces of highest loss."""
    characters = {"a": -2.0, "b": -2.0, "c": -2.0}
    expect(student.prune, ABC, ABC_COUNTS, 2).returns(characters)
    expect(student.prune, ABC, ABC_COUNTS, 4).returns(characters | {"ab": -3.0})
    expect(student.prune, ABC, ABC_COUNTS, 9).returns(ABC)
    tied = {"bc": -1.0} | ABC
    expect(student.prune, tied, ABC_COUNTS | {"ab": 6.0}, 4).returns(characters | {"ab": -3.0})


@number("8")
@weight(1)
def test_train(student):
    """Learns a piece across a space, and copes with any size."""
    expect(student.train_unigram, ["a b"] * 5, 4).satisfies(
        lambda model: set(model) == {"▁", "a", "b", "▁a▁b"}, "must hold ▁, a, b and ▁a▁b"
    )
    expect(student.train_unigram, ["ab"] * 4, 1).returns(dict.fromkeys("▁ab", log(1 / 3)))
    expect(student.train_unigram, ["ab", "ab"], 50, 2, 2).satisfies(
        lambda model: set(model) == {"▁", "a", "b", "▁a", "ab"}, "must hold all five seeds"
    )
    expect(student.train_unigram, [" "], 5).returns({})
    trained(student.train_unigram, ["the cat", "the hat", "that cat"] * 2, 9)


@number("8")
@weight(2)
def test_planted(student, data, quality):
    """Finds the invented pieces that some lines were strung together from."""
    quality(tally_planted(student.train_unigram, data["planted"]))


@number("8")
@weight(2)
def test_morphemes(student, data, quality):
    """Learns pieces that end where morphemes do."""
    quality(tally_morphemes(student.train_unigram, data["morphemes"]))


@number("9")
@weight(2)
def test_tokens_per_word(student):
    """Divides all the pieces by all the words."""
    segmented = [["▁of▁the", "▁hug", "s"], ["▁", "a"]]
    expect(student.tokens_per_word, ["of the hugs", "a"], segmented).returns(1.25)
    expect(student.tokens_per_word, [" "], [[]]).returns(0.0)


@number("9")
@weight(2)
def test_boundaries(student):
    """Scores the boundaries inside words, where marks take up no room."""
    gold = [["un", "kind", "ly"]]
    expect(student.boundary_scores, [["un", "##kind", "##ly"]], gold).returns((1.0, 1.0))
    expect(student.boundary_scores, [["▁", "un", "kindly"]], gold).returns((1.0, 0.5))
    expect(student.boundary_scores, [["[UNK]"]], gold).returns((0.0, 0.0))
    expect(
        student.boundary_scores, [["▁unk", "ind", "ly"], [*"cats"]], [*gold, ["cat", "s"]]
    ).returns((2 / 5, 2 / 3))
    expect(student.boundary_scores, [], []).returns((0.0, 0.0))
