"""The hidden tests: the same rules on other inputs, most of them generated from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import MARKER, tally_segmentation

from autograder.checks import expect, expect_cases


@number("1")
@weight(3)
def test_words(student, data):
    """Counts the words of many texts, with all sorts of characters and markers."""
    expect(student.count_words, " I\tI_ I\n").returns({("I", "_"): 2, ("I", "_", "_"): 1})
    expect(student.count_words, "\n \t", MARKER).returns({})
    expect_cases(student.count_words, data["count_words"])


@number("1")
@weight(3)
def test_pairs(student, data):
    """Counts the pairs in many tables of partly merged words."""
    expect(student.count_pairs, {}).returns({})
    expect(student.count_pairs, {("zz",) * 4: 3, ("z",): 9}).returns({("zz", "zz"): 9})
    expect_cases(student.count_pairs, data["count_pairs"])


@number("2")
@weight(2)
def test_merge_edges(student):
    """Merges at both ends of a word, in long runs, and with any characters."""
    expect(student.merge_pair, tuple("xyzxy"), ("x", "y")).returns(("xy", "z", "xy"))
    expect(student.merge_pair, tuple("-----"), ("-", "-")).returns(("--", "--", "-"))
    expect(student.merge_pair, tuple("\\1\\"), ("\\", "1")).returns(("\\1", "\\"))
    expect(student.merge_pair, tuple("xxyy"), ("x", "y")).returns(("x", "xy", "y"))
    expect(student.merge_pair, ("x", "yz", "y", "x"), ("x", "y")).returns(("x", "yz", "y", "x"))
    expect(student.merge_pair, ("x",), ("x", "x")).returns(("x",))


@number("2")
@weight(3)
def test_merge_many(student, data):
    """Applies one merge to many words whose symbols look alike."""
    expect_cases(student.merge_pair, data["merge_pair"])


@number("3")
@weight(2)
def test_learn_edges(student):
    """Counts overlaps, merges runs, and stops at the right moment."""
    expect(student.learn_bpe, "xy xy zzzz", 1, "").returns([("z", "z")])
    expect(student.learn_bpe, "zzzzz", 9, "").returns([("z", "z"), ("zz", "zz"), ("zzzz", "z")])
    expect(student.learn_bpe, "p q q", 9).returns([("q", "_"), ("p", "_")])
    expect(student.learn_bpe, "p q r", 9, "").returns([])
    expect(student.learn_bpe, "pq pq", 0).returns([])
    expect(student.learn_bpe, " \n", 2).returns([])


@number("3")
@weight(5)
def test_learn_ties(student, data):
    """Learns the exact merges from many small corpora full of ties."""
    expect_cases(student.learn_bpe, data["learn_letters"])


@number("3")
@weight(3)
def test_learn_odd_text(student, data):
    """Learns from punctuation, other scripts, and text that holds the marker."""
    # The first merge and the third spell the same symbol.
    merges = [("x", "xy"), ("x", "x"), ("xx", "y"), ("xxy", "xy")]
    expect(student.learn_bpe, "x xxy", 9, "xy").returns(merges, item="merge")
    expect_cases(student.learn_bpe, data["learn_odd"])


@number("3")
@weight(5)
def test_learn_real_text(student, data):
    """Learns the exact merges from another passage of real text."""
    passage = data["passage"]
    call = expect(student.learn_bpe, passage["text"], passage["num_merges"], MARKER)
    call.returns(passage["merges"], item="merge")


@number("4")
@weight(4)
def test_vocabulary(student, data):
    """Builds the vocabulary for many texts and merge lists."""
    expect(student.build_vocabulary, "x\nY", [("x", "_")]).returns({"x", "Y", "_", "x_"})
    expect(student.build_vocabulary, "\n", [], MARKER).returns(set())
    expect_cases(student.build_vocabulary, data["vocabulary"])


@number("5")
@weight(4)
def test_segment_many(student, data):
    """Segments many texts with merges learned from other texts."""
    expect(student.segment, "zzz Z", [("z", "z"), ("z", "_")]).returns(["zz", "z_", "Z", "_"])
    expect(student.segment, "\t", [("z", "z")]).returns([])
    expect_cases(student.segment, data["segment_letters"])


@number("5")
@weight(2)
def test_segment_odd_merges(student, data):
    """Replays shuffled and repeated merges on unusual characters."""
    expect(student.segment, "x y", [("_", "y"), ("x", "_")]).returns(["x_", "y", "_"])
    expect_cases(student.segment, data["segment_odd"])


@number("5")
@weight(4)
def test_boundaries(student, data, quality):
    """Puts the boundaries in the right places in other real text."""
    quality(tally_segmentation(student.segment, data["sample"]))


@number("6")
@weight(2)
def test_decode_many(student, data):
    """Restores many texts from their tokens."""
    expect_cases(student.decode, data["decode"])


@number("6")
@weight(2)
def test_decode_edges(student):
    """Decodes lone markers, markers inside tokens, and unfinished words."""
    expect(student.decode, ["_", "x_y_", "_", "z__", "en", "d"]).returns("x_y z_ end")
    expect(student.decode, ["s</w>", "o</", "w>", "w</w>"], MARKER).returns("s o</w>w")
    expect(student.decode, ["x_", "y</w>", "z"], "").returns("x_y</w>z")
    expect(student.decode, [MARKER], MARKER).returns("")


@number("7")
@weight(2)
def test_tokens_per_word(student, data):
    """Measures tokens per word on many texts."""
    expect(student.tokens_per_word, "x yz", [("x", "_")]).returns(2.0)
    expect(student.tokens_per_word, "", [("x", "_")]).returns(0.0)
    expect_cases(student.tokens_per_word, data["tokens_per_word"])


@number("8")
@weight(2)
def test_longest_match_edges(student):
    """Matches whole words and long tokens, keeps case, and copes with no vocabulary."""
    expect(student.longest_match, "Sun", {"sun", "un", "u"}).returns(["<UNK>", "un"])
    expect(student.longest_match, "sun", {"sun", "sunny", "s", "sun_"}).returns(["sun"])
    expect(student.longest_match, "z" * 41, {"z", "z" * 40}).returns(["z" * 40, "z"])
    expect(student.longest_match, "no", set()).returns(["<UNK>", "<UNK>"])
    expect(student.longest_match, "", {"z"}).returns([])


@number("8")
@weight(3)
def test_longest_match_many(student, data):
    """Cuts many words, each with its own vocabulary and unknown token."""
    expect_cases(student.longest_match, data["longest_match"])


@number("9")
@weight(7)
def test_speed(student, data, speed):
    """Learns thousands of merges quickly from another text."""
    workload = data["workload"]
    call = expect(student.learn_bpe, workload["text"], workload["num_merges"], MARKER)
    speed(call, returns=workload["merges"])


@number("9")
@weight(2)
def test_growth(student, data, growth):
    """Takes time in step with the size of the text."""
    small, large = (
        expect(student.learn_bpe, data[size]["text"], data[size]["num_merges"], MARKER)
        for size in ("short", "long")
    )
    growth(small, large, times=8, returns=data["long"]["merges"])
