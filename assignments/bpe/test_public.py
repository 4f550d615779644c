"""The visible tests: the handout's examples, and cases that are generated for each of its rules."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import did_the_work, keeps_order, learning, tally_segmentation

from autograder.checks import expect, expect_cases, expect_each, rule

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
LEARNED = {*"lowestnrid_", *(left + right for left, right in EIGHT_MERGES)}


@number("1")
@weight(2.5)
def test_words(student, data):
    """Counts words as symbols, with one marker or none."""
    with rule("Case and punctuation stay"):
        expect(student.count_words, "Cat cat cat.", "").returns(
            {tuple("Cat"): 1, tuple("cat"): 1, tuple("cat."): 1}
        )
    with rule("one more symbol"):
        expect(student.count_words, "to", "</w>").returns({("t", "o", "</w>"): 1})
    with rule("means none"):
        expect(student.count_words, "to", "").returns({("t", "o"): 1})
    with rule("is only its string"):
        expect(student.count_words, "a_", "_").returns({("a", "_", "_"): 1})
    expect_cases(student.count_words, data["cases"]["words"])
    with rule("keeps the words in order"):
        calls = expect_each(student.count_words, data["order"])
        calls.satisfies(keeps_order, "must keep the words in order of first occurrence")


@number("1")
@weight(1.5)
def test_pairs(student, data):
    """Counts the pairs inside each word as often as the word occurs."""
    with rule("Every position counts"):
        expect(student.count_pairs, {("a", "a", "a"): 1}).returns({("a", "a"): 2})
    expect_cases(student.count_pairs, data["cases"]["pairs"])


@number("2")
@weight(4.5)
def test_merge(student, data):
    """Merges every occurrence of two whole symbols, from the left."""
    with rule("Every occurrence merges"):
        expect(student.merge_pair, tuple("banana"), ("a", "n")).returns(("b", "an", "an", "a"))
    with rule("The leftmost goes first"):
        expect(student.merge_pair, tuple("aaa"), ("a", "a")).returns(("aa", "a"))
    with rule("The new aa is not an a"):
        expect(student.merge_pair, tuple("aaaa"), ("a", "a")).returns(("aa", "aa"))
    with rule("Only whole symbols match"):
        expect(student.merge_pair, ("ca", "b"), ("a", "b")).returns(("ca", "b"))
    with rule("Any character can be a symbol"):
        expect(student.merge_pair, tuple("aba."), ("a", ".")).returns(("a", "b", "a."))
    expect_cases(student.merge_pair, data["cases"]["merge"], item="symbol")


@number("3")
@weight(1.5)
def test_counting(student, data):
    """Merges the commonest pair, and changes the corpus only where it stands."""
    with rule("repeats the two steps"):
        text = "low " * 5 + "lowest " * 2 + "newer " * 6 + "wider " * 3 + "new " * 2
        expect(student.learn_bpe, text, 8).returns(EIGHT_MERGES, item="merge")
    with rule("counts five times"):
        text = "hug " * 10 + "pug " * 5 + "pun " * 12 + "bun " * 4 + "hugs " * 5
        expect(student.learn_bpe, text, 3, "").returns(
            [("u", "g"), ("u", "n"), ("h", "ug")], item="merge"
        )
    with rule("The second word stays"):
        expect(student.learn_bpe, "cbc cbcb", 3, "").returns(
            [("c", "b"), ("cb", "c"), ("cb", "cb")], item="merge"
        )
    expect_cases(student.learn_bpe, data["cases"]["counting"], item="merge")


@number("3")
@weight(1.5)
def test_ties_and_stopping(student, data):
    """Gives a tie to the pair that occurs first, and stops at the right moment."""
    with rule("A tie goes to the pair"):
        expect(student.learn_bpe, "mn az za bb", 1, "").returns([("m", "n")], item="merge")
        expect(student.learn_bpe, "ab abx cd cd", 1, "").returns([("a", "b")], item="merge")
    with rule("A new pair can come before"):
        expect(student.learn_bpe, "abc ab de", 3).returns(
            [("a", "b"), ("ab", "c"), ("abc", "_")], item="merge"
        )
    expect_cases(student.learn_bpe, data["cases"]["choosing"], item="merge")


@number("3")
@weight(1)
def test_learn_words(student, data):
    """Learns from words that start as in Task 1."""
    expect_cases(student.learn_bpe, data["cases"]["learn_words"], item="merge")


@number("3")
@weight(1)
def test_learn_real_text(student, data):
    """Learns the exact merges from a passage of real text."""
    with rule("repeats the two steps"):
        learning(student.learn_bpe, data["passage"]).returns(
            data["passage"]["merges"], item="merge"
        )


@number("4")
@weight(2)
def test_vocabulary(student, data):
    """Holds the starting symbols and the merged ones."""
    with rule("Nothing is removed"):
        expect(student.build_vocabulary, "ab", [("a", "b")], "_").returns({"a", "b", "_", "ab"})
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary"])


@number("4")
@weight(1)
def test_vocabulary_words(student, data):
    """Takes its starting symbols as in Task 1."""
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary_words"])


@number("5")
@weight(3.5)
def test_segment(student, data):
    """Gives each merge in the list one turn, in order."""
    with rule("replays the merges in order"):
        expect(student.segment, "newer", EIGHT_MERGES).returns(["newer_"], item="token")
        expect(student.segment, "lower", EIGHT_MERGES).returns(["low", "er_"], item="token")
        expect(student.segment, "owner", EIGHT_MERGES).returns(["o", "w", "n", "er_"], item="token")
    with rule("never saw stays a token"):
        expect(student.segment, "xyz", EIGHT_MERGES).returns(["x", "y", "z", "_"], item="token")
    with rule("Each entry has one turn"):
        expect(student.segment, "abc", [("ab", "c"), ("a", "b")], "").returns(
            ["ab", "c"], item="token"
        )
    expect_cases(student.segment, data["cases"]["segment"], item="token")


@number("5")
@weight(1.5)
def test_segment_words(student, data):
    """Segments words that start as in Task 1."""
    expect_cases(student.segment, data["cases"]["segment_words"], item="token")


@number("5")
@weight(2)
def test_boundaries(student, data, quality):
    """Puts the boundaries in the right places in real text."""
    with rule("score its boundaries"):
        quality(tally_segmentation(student.segment, data["sample"]))


@number("6")
@weight(5)
def test_decode(student, data):
    """Joins tokens into words, and removes nothing but the marker that ends a token."""
    with rule("joined by single spaces"):
        expect(student.decode, ["low", "er</w>", "new", "</w>"], "</w>").returns("lower new")
    with rule("is not the marker here"):
        expect(student.decode, ["a", "_", "b</w>"], "</w>").returns("a_b")
    with rule("unfinished last word"):
        expect(student.decode, ["low</w>", "ne"], "</w>").returns("low ne")
    with rule("Only a marker at the very end"):
        expect(student.decode, ["a</w>b", "c</w></w>"], "</w>").returns("a</w>bc</w>")
    with rule("makes no word"):
        expect(student.decode, ["a</w>", "</w>", "b</w>"], "</w>").returns("a b")
    expect_cases(student.decode, data["cases"]["decode"])


@number("7")
@weight(2)
def test_tokens_per_word(student, data):
    """Divides all the tokens by all the words, without rounding."""
    with rule("the number of tokens that segment gives"):
        expect(student.tokens_per_word, "newer newer lower", EIGHT_MERGES).returns(4 / 3)
    expect_cases(student.tokens_per_word, data["cases"]["rates"])


@number("7")
@weight(1)
def test_measured_words(student, data):
    """Measures words that start as in Task 1."""
    expect_cases(student.tokens_per_word, data["cases"]["rate_words"])


@number("8")
@weight(5.5)
def test_longest_match(student, data):
    """Takes the longest prefix each time, or the unknown token for one character."""
    with rule("take the longest prefix"):
        expect(student.longest_match, "cater", VOCABULARY).returns(["cate", "r"], item="token")
        expect(student.longest_match, "owner_", LEARNED).returns(
            ["o", "w", "ne", "r", "_"], item="token"
        )
    with rule("for one character"):
        expect(student.longest_match, "categorial", VOCABULARY).returns(
            ["cate", *"goria", "<UNK>"], item="token"
        )
    with rule("Never go back"):
        expect(student.longest_match, "abc", {"ab", "a", "bc"}).returns(
            ["ab", "<UNK>"], item="token"
        )
    expect_cases(student.longest_match, data["cases"]["longest_match"], item="token")


@number("9")
@weight(2.5)
def test_speed(student, data, speed):
    """Learns thousands of merges quickly."""
    with rule("Make learn_bpe incremental"):
        speed(learning(student.learn_bpe, data["workload"]), check=did_the_work(data["workload"]))


@number("9")
@weight(0.5)
def test_growth(student, data, growth):
    """Takes time in step with the size of the text."""
    small, large = (learning(student.learn_bpe, data[size]) for size in ("short", "long"))
    with rule("grows in step with the text"):
        growth(small, large, times=8, check=did_the_work(data["long"]))
