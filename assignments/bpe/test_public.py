"""The visible tests. README.md states every rule that they check."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import MARKER, tally_segmentation

from autograder.checks import expect

EIGHT_MERGES = [
    ("e", "r"),
    ("er", "_"),
    ("n", "e"),
    ("ne", "w"),
    ("l", "o"),
    ("lo", "w"),
    ("new", "er_"),
    ("low", "_"),
]
VOCABULARY = {*"aceginorstz", "at", "cat", "cate", "er"}


@number("1")
@weight(1)
def test_words(student):
    """Counts words as symbols, with one marker or none."""
    expect(student.count_words, "to be to").returns({("t", "o", "_"): 2, ("b", "e", "_"): 1})
    expect(student.count_words, "to", "</w>").returns({("t", "o", "</w>"): 1})
    expect(student.count_words, "to", "").returns({("t", "o"): 1})


@number("1")
@weight(1)
def test_white_space_and_case(student):
    """Splits at any white space, and keeps case and punctuation."""
    expect(student.count_words, "a  b\na").returns({("a", "_"): 2, ("b", "_"): 1})
    expect(student.count_words, "A a.").returns({("A", "_"): 1, ("a", ".", "_"): 1})
    expect(student.count_words, "").returns({})


@number("1")
@weight(1)
def test_pairs(student):
    """Counts the pairs inside each word as often as the word occurs."""
    expect(student.count_pairs, {("lo", "w"): 5}).returns({("lo", "w"): 5})
    expect(student.count_pairs, {("a", "b"): 1, ("c", "d"): 1}).returns(
        {("a", "b"): 1, ("c", "d"): 1}
    )
    expect(student.count_pairs, {("l", "o", "w"): 5, ("l", "o"): 2}).returns(
        {("l", "o"): 7, ("o", "w"): 5}
    )


@number("1")
@weight(1)
def test_overlapping_pairs(student):
    """Counts a pair at every position, overlaps included."""
    expect(student.count_pairs, {("a", "a", "a"): 1}).returns({("a", "a"): 2})
    expect(student.count_pairs, {("a",): 3}).returns({})


@number("2")
@weight(1)
def test_merge_everywhere(student):
    """Merges every occurrence, and keeps the other symbols."""
    expect(student.merge_pair, tuple("banana"), ("a", "n")).returns(("b", "an", "an", "a"))
    expect(student.merge_pair, ("n", "er", "_"), ("er", "_")).returns(("n", "er_"))


@number("2")
@weight(1)
def test_merge_in_a_run(student):
    """Merges a run two at a time, from the left."""
    expect(student.merge_pair, tuple("aaa"), ("a", "a")).returns(("aa", "a"))
    expect(student.merge_pair, tuple("aaaa"), ("a", "a")).returns(("aa", "aa"))


@number("2")
@weight(1)
def test_merge_whole_symbols(student):
    """Matches whole symbols, exactly as they are written."""
    expect(student.merge_pair, ("ca", "b"), ("a", "b")).returns(("ca", "b"))
    expect(student.merge_pair, tuple("aba."), ("a", ".")).returns(("a", "b", "a."))
    expect(student.merge_pair, ("a", "bc"), ("ab", "c")).returns(("a", "bc"))


@number("3")
@weight(2)
def test_eight_merges(student):
    """Learns the handout's eight merges."""
    text = "low " * 5 + "lowest " * 2 + "newer " * 6 + "wider " * 3 + "new " * 2
    expect(student.learn_bpe, text, 8).returns(EIGHT_MERGES, item="merge")


@number("3")
@weight(1)
def test_no_marker(student):
    """Learns without a marker, counting each word as often as it occurs."""
    expect(student.learn_bpe, "ab cd cd", 1, "").returns([("c", "d")], item="merge")
    text = "hug " * 10 + "pug " * 5 + "pun " * 12 + "bun " * 4 + "hugs " * 5
    expect(student.learn_bpe, text, 3, "").returns(
        [("u", "g"), ("u", "n"), ("h", "ug")], item="merge"
    )


@number("3")
@weight(1)
def test_ties(student):
    """Gives a tie to the pair that occurs first."""
    expect(student.learn_bpe, "mn az za bb", 1, "").returns([("m", "n")], item="merge")
    expect(student.learn_bpe, "ab abx cd cd", 1, "").returns([("a", "b")], item="merge")


@number("3")
@weight(1)
def test_tie_with_a_new_pair(student):
    """Lets a new pair win a tie if it stands earlier in the corpus."""
    expect(student.learn_bpe, "abc ab de", 3).returns(
        [("a", "b"), ("ab", "c"), ("abc", "_")], item="merge"
    )


@number("3")
@weight(1)
def test_only_the_chosen_pair(student):
    """Changes the corpus only where the chosen pair stands."""
    expect(student.learn_bpe, "ca ca ca ab ab cab cab", 3, "").returns(
        [("c", "a"), ("a", "b"), ("ca", "b")], item="merge"
    )
    expect(student.learn_bpe, "ca ca ca ca ab ab cab", 3, "").returns(
        [("c", "a"), ("a", "b"), ("ca", "b")], item="merge"
    )
    expect(student.learn_bpe, "cbc cbcb", 3, "").returns(
        [("c", "b"), ("cb", "c"), ("cb", "cb")], item="merge"
    )


@number("3")
@weight(1)
def test_running_out(student):
    """Merges pairs seen once, and stops when no pair is left."""
    expect(student.learn_bpe, "ab", 5, "").returns([("a", "b")], item="merge")
    expect(student.learn_bpe, "", 5).returns([])
    expect(student.learn_bpe, "ab", 0).returns([])


@number("3")
@weight(2)
def test_learn_real_text(student, data):
    """Learns the exact merges from a passage of real text."""
    passage = data["passage"]
    call = expect(student.learn_bpe, passage["text"], passage["num_merges"], MARKER)
    call.returns(passage["merges"], item="merge")


@number("4")
@weight(1)
def test_vocabulary(student):
    """Holds the starting symbols and the merged ones."""
    expect(student.build_vocabulary, "ab", [("a", "b")], "").returns({"a", "b", "ab"})
    expect(student.build_vocabulary, "", [("x", "y")]).returns({"xy"})


@number("4")
@weight(1)
def test_vocabulary_marker(student):
    """Holds the marker as one symbol, and no white space."""
    expect(student.build_vocabulary, "a b", [], "").returns({"a", "b"})
    expect(student.build_vocabulary, "a", []).returns({"a", "_"})
    expect(student.build_vocabulary, "a", [], "</w>").returns({"a", "</w>"})


@number("5")
@weight(1)
def test_segment(student):
    """Gives the pieces of all the words in one list."""
    expect(student.segment, "lower", EIGHT_MERGES).returns(["low", "er_"], item="token")
    expect(student.segment, "newer low\nnewer", EIGHT_MERGES).returns(
        ["newer_", "low_", "newer_"], item="token"
    )
    expect(student.segment, "", EIGHT_MERGES).returns([])


@number("5")
@weight(1)
def test_replay(student):
    """Replays the merges, which differs from taking the longest match."""
    expect(student.segment, "owner", EIGHT_MERGES).returns(["o", "w", "n", "er_"], item="token")


@number("5")
@weight(1)
def test_one_turn_each(student):
    """Gives each merge in the list one turn, in order."""
    expect(student.segment, "abc", [("ab", "c"), ("a", "b")], "").returns(["ab", "c"])
    expect(student.segment, "abc", [("ab", "c"), ("a", "b"), ("ab", "c")], "").returns(["abc"])


@number("5")
@weight(1)
def test_unseen(student):
    """Keeps unseen characters, and a marker that stands alone."""
    expect(student.segment, "xyz", EIGHT_MERGES, "").returns(["x", "y", "z"], item="token")
    expect(student.segment, "a_b", [], "</w>").returns(["a", "_", "b", "</w>"], item="token")


@number("5")
@weight(1)
def test_segment_whole_symbols(student):
    """Merges only whole symbols, and only inside a word."""
    expect(student.segment, "cab", [("c", "a"), ("a", "b")], "").returns(["ca", "b"])
    expect(student.segment, "ab a.", [("a", ".")], "").returns(["a", "b", "a."])
    expect(student.segment, "a b", [("a", "b")], "").returns(["a", "b"])


@number("5")
@weight(2)
def test_boundaries(student, data, quality):
    """Puts the boundaries in the right places in real text."""
    quality(tally_segmentation(student.segment, data["sample"]))


@number("6")
@weight(1)
def test_decode(student):
    """Joins tokens into words, with single spaces between them."""
    expect(student.decode, ["low", "er</w>", "new", "</w>"], "</w>").returns("lower new")
    expect(student.decode, ["low_", "ne"]).returns("low ne")
    expect(student.decode, ["a</w>", "</w>", "b</w>"], "</w>").returns("a b")
    expect(student.decode, []).returns("")


@number("6")
@weight(1)
def test_decode_keeps_text(student):
    """Removes nothing but the marker that ends a token."""
    expect(student.decode, ["a", "_", "b</w>"], "</w>").returns("a_b")
    expect(student.decode, ["new</w>"], "</w>").returns("new")
    expect(student.decode, ["a</w>b", "c</w></w>"], "</w>").returns("a</w>bc</w>")


@number("6")
@weight(1)
def test_decode_without_marker(student):
    """Simply joins the tokens when there is no marker."""
    expect(student.decode, ["lo", "w", "er"], "").returns("lower")


@number("7")
@weight(1)
def test_tokens_per_word(student):
    """Divides all the tokens by all the words, without rounding."""
    expect(student.tokens_per_word, "newer newer lower", EIGHT_MERGES).returns(4 / 3)


@number("7")
@weight(1)
def test_tokens_per_word_edges(student):
    """Counts a lone marker as a token, and gives 0.0 for no words."""
    expect(student.tokens_per_word, "ab", []).returns(3.0)
    expect(student.tokens_per_word, "ab", [], "").returns(2.0)
    expect(student.tokens_per_word, " ", []).returns(0.0)


@number("8")
@weight(2)
def test_longest_prefix(student):
    """Takes the longest prefix each time."""
    expect(student.longest_match, "cater", VOCABULARY).returns(["cate", "r"], item="token")
    expect(student.longest_match, "abcd", {"bcd", "ab", "a", "c", "d"}).returns(["ab", "c", "d"])
    expect(student.longest_match, "", VOCABULARY).returns([])


@number("8")
@weight(2)
def test_unknown(student):
    """Gives the unknown token for each character that starts no prefix."""
    expect(student.longest_match, "abc", {"ab", "a", "bc"}).returns(["ab", "<UNK>"])
    expect(student.longest_match, "xxa", {"a"}).returns(["<UNK>", "<UNK>", "a"])
    expect(student.longest_match, "x", {"a"}, "?").returns(["?"])
    expect(student.longest_match, "categorial", VOCABULARY).returns(
        ["cate", "g", "o", "r", "i", "a", "<UNK>"], item="token"
    )


@number("9")
@weight(6)
def test_speed(student, data, speed):
    """Learns thousands of merges quickly."""
    workload = data["workload"]
    call = expect(student.learn_bpe, workload["text"], workload["num_merges"], MARKER)
    speed(call, returns=workload["merges"])
