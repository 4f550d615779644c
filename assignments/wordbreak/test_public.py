"""The visible tests. The hidden ones check the same rules on other inputs."""

from math import log

from gradescope_utils.autograder_utils.decorators import number, weight
from support import as_probable_as, tally_words

from autograder.checks import expect

COUNTS = {"the": 50, "them": 10, "theme": 5, "men": 14, "mend": 1, "end": 20}
LIFE = {"研究", "研究生", "生命", "起源"}


@number("1")
@weight(1)
def test_characters(student):
    """Cuts Chinese into characters, and keeps ASCII words and numbers whole."""
    expect(student.split_characters, "姚明").returns(["姚", "明"])
    expect(student.split_characters, "2002年NBA。").returns(["2002", "年", "NBA", "。"])
    expect(student.split_characters, "MP3_3.5").returns(["MP3", "_", "3", ".", "5"])
    expect(student.split_characters, "café２３").returns(["caf", "é", "２", "３"])


@number("1")
@weight(1)
def test_characters_and_space(student):
    """Cuts at white space, and drops it."""
    expect(student.split_characters, "New York").returns(["New", "York"])
    expect(student.split_characters, " 好\u3000好\n").returns(["好", "好"])
    expect(student.split_characters, "").returns([])


@number("2")
@weight(1)
def test_spans(student):
    """Gives each word its own place, repeats too."""
    expect(student.word_spans, ["a", "ba", "a"]).returns([(0, 1), (1, 3), (3, 4)])
    expect(student.word_spans, []).returns([])


@number("2")
@weight(2)
def test_precision_and_recall(student):
    """Scores the handout's example."""
    predicted, gold = ["姚", "明", "进入", "总", "决赛"], ["姚明", "进入", "总决赛"]
    expect(student.score_words, predicted, gold).returns((1 / 5, 1 / 3, 1 / 4))
    expect(student.score_words, gold, gold).returns((1.0, 1.0, 1.0))


@number("2")
@weight(1)
def test_score_edges(student):
    """Counts a word only in its place, and refuses two different texts."""
    expect(student.score_words, ["a", "aa"], ["aa", "a"]).returns((0.0, 0.0, 0.0))
    expect(student.score_words, [], []).returns((0.0, 0.0, 0.0))
    expect(student.score_words, ["ab"], ["a", "c"]).raises(ValueError)


@number("3")
@weight(2)
def test_longest_word(student):
    """Takes the longest word, even where a shorter start of it is no word."""
    expect(student.max_match, "abcd", {"a", "ab", "abcd"}).returns(["abcd"])
    text = "姚明进入总决赛"
    call = expect(student.max_match, text, {"姚明", "进入", "总决赛", "决赛"})
    call.returns(["姚明", "进入", "总决赛"])
    call = expect(student.max_match, text, {"进入", "决赛"})
    call.returns(["姚", "明", "进入", "总", "决赛"])
    expect(student.max_match, "研究生命起源", LIFE).returns(["研究生", "命", "起源"])


@number("3")
@weight(1)
def test_unknown_characters(student):
    """Gives one character where no word starts, and never goes back."""
    expect(student.max_match, "a42", {"a"}).returns(["a", "4", "2"])
    expect(student.max_match, "themend", set(COUNTS)).returns(["theme", "n", "d"])
    expect(student.max_match, "The", {"the", "he"}).returns(["T", "he"])
    expect(student.max_match, "姚明进入总决赛", set()).returns(list("姚明进入总决赛"))


@number("3")
@weight(1)
def test_match_and_space(student):
    """Never matches across white space."""
    expect(student.max_match, "a b", {"a", "b", "ab"}).returns(["a", "b"])
    expect(student.max_match, " \n", {"a"}).returns([])


@number("3")
@weight(2)
def test_match_chinese(student, data, quality):
    """Finds the words of Chinese sentences by maximum matching."""
    sample = data["chinese"]
    quality(tally_words(student.max_match, sample["gold"], set(sample["counts"])))


@number("4")
@weight(2)
def test_backward(student):
    """Matches from the right, and answers in reading order."""
    expect(student.backward_match, "themend", set(COUNTS)).returns(["the", "mend"])
    expect(student.backward_match, "研究生命起源", LIFE).returns(["研究", "生命", "起源"])


@number("4")
@weight(1)
def test_backward_edges(student):
    """Treats unknown characters and white space as forward matching does."""
    expect(student.backward_match, "aaa xaa", {"aa"}).returns(["a", "aa", "x", "aa"])
    expect(student.backward_match, "ab", set()).returns(["a", "b"])
    expect(student.backward_match, "", {"a"}).returns([])


@number("5")
@weight(2)
def test_phrases(student):
    """Joins the longest phrase, starting from the left."""
    phrases = ["New York", "New York City", "York City Hall"]
    call = expect(student.join_phrases, ["New", "York", "City", "Hall"], phrases)
    call.returns(["New York City", "Hall"])
    expect(student.join_phrases, ["in", "New", "York"], phrases).returns(["in", "New York"])


@number("5")
@weight(1)
def test_phrase_edges(student):
    """Joins only whole tokens in the same case, wherever they stand."""
    for tokens in (["New", "Yorker"], ["new", "york"], ["Ne", "wYork"], []):
        expect(student.join_phrases, tokens, ["New York"]).returns(tokens)
    expect(student.join_phrases, ["ha"] * 5, ["ha ha"]).returns(["ha ha", "ha ha", "ha"])


@number("6")
@weight(2)
def test_log_probability(student):
    """Weighs known words, unknown characters and impossible words."""
    expect(student.log_probability, ["them", "end"], COUNTS).returns(log(0.02))
    expect(student.log_probability, ["the", "men", "d"], COUNTS).returns(log(0.00035))
    expect(student.log_probability, ["the", "nd"], COUNTS).raises(ValueError)
    expect(student.log_probability, [], COUNTS).returns(0.0)
    expect(student.log_probability, ["x"], {}).returns(log(0.5))


@number("6")
@weight(2)
def test_viterbi(student):
    """Finds the most probable words, which need not be the longest or the fewest."""
    expect(student.viterbi, "ago", {"a": 60, "go": 39, "ago": 1}).returns(["a", "go"])
    expect(student.viterbi, "ago", {"a": 60, "go": 20, "ago": 20}).returns(["ago"])
    expect(student.viterbi, "themend", COUNTS).returns(["them", "end"])


@number("6")
@weight(2)
def test_viterbi_edges(student):
    """Copes with unknown characters, white space, no counts and a tie."""
    expect(student.viterbi, "xyend", COUNTS).returns(["x", "y", "end"])
    expect(student.viterbi, "the mend", COUNTS).returns(["the", "mend"])
    expect(student.viterbi, "ab", {}).returns(["a", "b"])
    expect(student.viterbi, "", COUNTS).returns([])
    expect(student.viterbi, "aaa", {"a": 1, "aa": 1}).satisfies(
        lambda words: sorted(words) == ["a", "aa"], "must be a aa or aa a"
    )


@number("6")
@weight(1)
def test_tiny_probabilities(student):
    """Finds the best path when its probability is too small for a float."""
    expect(student.viterbi, "ab" * 30, {"ab": 1, "z": 10**15}).returns(["ab"] * 30)


@number("6")
@weight(2)
def test_viterbi_english(student, data, quality):
    """Puts the spaces back into English better than maximum matching does."""
    quality(tally_words(student.viterbi, data["english"]["gold"], data["english"]["counts"]))


@number("7")
@weight(2)
def test_hashtag(student):
    """Splits a hashtag by its counts and its capitals, and keeps its case."""
    expect(student.split_hashtag, "#TheMend", COUNTS).returns(["The", "Mend"])
    expect(student.split_hashtag, "#themend", COUNTS).returns(["them", "end"])
    expect(student.split_hashtag, "#THEMend", COUNTS).returns(["THEM", "end"])


@number("7")
@weight(2)
def test_hashtag_edges(student):
    """Cuts at digits and underscores, and refuses what is no hashtag."""
    expect(student.split_hashtag, "#the_mend2024x", COUNTS).returns(["the", "mend", "2024", "x"])
    expect(student.split_hashtag, "#", COUNTS).returns([])
    for tag in ("end", "#the end", "#café", ""):
        expect(student.split_hashtag, tag, COUNTS).raises(ValueError)


@number("8")
@weight(3)
def test_new_chinese_words(student, data, quality):
    """Finds Chinese words, known or not."""
    quality(tally_words(student.break_words, data["chinese"]["gold"], data["chinese"]["counts"]))


@number("8")
@weight(3)
def test_new_english_words(student, data, quality):
    """Finds English words, known or not."""
    quality(tally_words(student.break_words, data["english"]["gold"], data["english"]["counts"]))


@number("9")
@weight(3)
def test_speed(student, data, speed):
    """Searches one long chunk quickly."""
    best, counts = data["workload"], data["counts"]
    speed(expect(student.viterbi, "".join(best), counts), check=as_probable_as(best, counts))
