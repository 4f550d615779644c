"""The visible tests. The hidden ones check the same rules on other inputs."""

from math import log

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    expect_any_best,
    expect_arguments_kept,
    expect_refusals,
    expect_spelling,
    nearly,
    tally_words,
)

from autograder.checks import expect, expect_cases, rule

COUNTS = {"the": 50, "them": 10, "theme": 5, "men": 14, "mend": 1, "end": 20}
LIFE = {"研究", "研究生", "生命", "起源"}
YAO = "姚明进入总决赛"


@number("1")
@weight(0.5)
def test_character_examples(student):
    """Cuts the handout's examples."""
    cut = student.split_characters
    with rule("except that a run of ASCII"):
        expect(cut, "2002年NBA。").returns(["2002", "年", "NBA", "。"])
        expect(cut, "姚明2002年进入NBA。").returns(
            ["姚", "明", "2002", "年", "进", "入", "NBA", "。"]
        )
    with rule("share a run, and nothing else"):
        expect(cut, "MP3_3.5").returns(["MP3", "_", "3", ".", "5"])
    with rule("are not ASCII"):
        expect(cut, "café２３").returns(["caf", "é", "２", "３"])
    with rule("White space ends a run"):
        expect(cut, "New York").returns(["New", "York"])


@number("1")
@weight(2.5)
def test_characters(student, data):
    """Makes each character a token, and keeps ASCII words and numbers whole."""
    expect_cases(student.split_characters, data["characters"])


@number("1")
@weight(1)
def test_characters_and_space(student, data):
    """Cuts at white space, and drops it."""
    expect_cases(student.split_characters, data["spaced_characters"])


@number("2")
@weight(1)
def test_score_examples(student):
    """Scores the handout's examples."""
    with rule("lists the spans in order"):
        expect(student.word_spans, ["a", "ba", "a"]).returns([(0, 1), (1, 3), (3, 4)])
        expect(student.word_spans, ["them", "end"]).returns([(0, 4), (4, 7)])
    score = student.score_words
    with rule("F1, unrounded"):
        predicted, gold = ["姚", "明", "进入", "总", "决赛"], ["姚明", "进入", "总决赛"]
        expect(score, predicted, gold).returns((1 / 5, 1 / 3, 1 / 4))
        expect(score, ["a", "b", "c", "d"], ["a", "bcd"]).returns((1 / 4, 1 / 2, 1 / 3))
    with rule("only if both its ends"):
        expect(score, ["a", "b", "cd", "e"], ["ab", "cde"]).returns((0.0, 0.0, 0.0))
    with rule("The same word in another place"):
        expect(score, ["a", "aa"], ["aa", "a"]).returns((0.0, 0.0, 0.0))


@number("2")
@weight(2)
def test_spans(student, data):
    """Gives each word its own place, repeats too."""
    expect_cases(student.word_spans, data["spans"])
    expect_arguments_kept(student.word_spans, data["spans"])


@number("2")
@weight(3)
def test_scores(student, data):
    """Gives precision, recall and F1, and refuses two different texts."""
    expect_cases(student.score_words, data["scores"])
    expect_arguments_kept(student.score_words, data["scores"])
    with rule("do not spell the same text"):
        expect_refusals(student.score_words, data["different_texts"])


@number("3")
@weight(0.5)
def test_forward_examples(student):
    """Matches the handout's examples forwards."""
    match = student.max_match
    with rule("Take the longest word"):
        expect(match, YAO, {"姚明", "进入", "总决赛", "决赛"}).returns(["姚明", "进入", "总决赛"])
        expect(match, "abcd", {"a", "ab", "abcd"}).returns(["abcd"])
        expect(match, "aaa", {"aa"}).returns(["aa", "a"])
    with rule("If no word starts here"):
        expect(match, YAO, {"进入", "决赛"}).returns(["姚", "明", "进入", "总", "决赛"])
        expect(match, "a42", {"a"}).returns(["a", "4", "2"])
    with rule("never taken back"):
        expect(match, "themend", set(COUNTS)).returns(["theme", "n", "d"])
        expect(match, "研究生命起源", LIFE).returns(["研究生", "命", "起源"])
    with rule("A lexicon may be empty"):
        expect(match, YAO, set()).returns(list(YAO))
    with rule("Cut the text into chunks"):
        expect(match, "a b", {"a", "b", "ab"}).returns(["a", "b"])
    with rule("Case matters, except"):
        expect(match, "The", {"the"}).returns(["T", "h", "e"])


@number("3")
@weight(2)
def test_forward(student, data):
    """Takes the longest word from the left, or else one character."""
    expect_cases(student.max_match, data["forward"])
    expect_arguments_kept(student.max_match, data["forward"])


@number("3")
@weight(1.5)
def test_forward_conventions(student, data):
    """Matches forwards with any white space, characters and lexicon."""
    expect_cases(student.max_match, data["forward_conventions"])


@number("3")
@weight(1)
@rule("Take the longest word")
def test_match_chinese(student, data, quality):
    """Finds the words of Chinese sentences by maximum matching."""
    sample = data["chinese"]
    quality(tally_words(student.max_match, sample["gold"], set(sample["counts"])))


@number("4")
@weight(0.5)
@rule("the longest word that ends there")
def test_backward_examples(student):
    """Matches the handout's examples backwards."""
    expect(student.backward_match, "themend", set(COUNTS)).returns(["the", "mend"])
    expect(student.backward_match, "aaa", {"aa"}).returns(["a", "aa"])
    expect(student.backward_match, "研究生命起源", LIFE).returns(["研究", "生命", "起源"])


@number("4")
@weight(2)
def test_backward(student, data):
    """Matches from the right, and answers in reading order."""
    expect_cases(student.backward_match, data["backward"])
    expect_arguments_kept(student.backward_match, data["backward"])


@number("4")
@weight(1.5)
def test_backward_conventions(student, data):
    """Matches backwards with any white space, characters and lexicon."""
    expect_cases(student.backward_match, data["backward_conventions"])


@number("5")
@weight(0.5)
def test_phrase_examples(student):
    """Joins the handout's examples."""
    join, phrases = student.join_phrases, ["New York", "New York City", "York City Hall"]
    with rule("the longest run of tokens"):
        expect(join, ["in", "New", "York"], ["New York"]).returns(["in", "New York"])
        expect(join, ["in", "New", "York", "now"], phrases[:2]).returns(["in", "New York", "now"])
        expect(join, ["New", "York", "City", "Hall"], phrases).returns(["New York City", "Hall"])
    with rule("only whole tokens"):
        expect(join, ["New", "Yorker"], ["New York"]).returns(["New", "Yorker"])
    with rule("unchanged: case matters"):
        expect(join, ["new", "york"], ["New York"]).returns(["new", "york"])
    with rule("is not joined again"):
        expect(join, ["ha"] * 5, ["ha ha"]).returns(["ha ha", "ha ha", "ha"])


@number("5")
@weight(3)
def test_phrases(student, data):
    """Joins the longest phrase, starting from the left."""
    expect_cases(student.join_phrases, data["phrases"])
    expect_arguments_kept(student.join_phrases, data["phrases"])


@number("5")
@weight(1.5)
def test_phrase_tokens(student, data):
    """Joins only whole tokens in the same case, and keeps their spelling."""
    expect_cases(student.join_phrases, data["phrase_tokens"])


@number("6")
@weight(0.5)
def test_probable_examples(student):
    """Weighs and cuts the handout's examples."""
    weigh = student.log_probability
    with rule("natural logarithms"):
        expect(weigh, ["them", "end"], COUNTS).returns(log(0.02))
        expect(weigh, ["the", "mend"], COUNTS).returns(log(0.005))
    with rule("has the count 0.5"):
        expect(weigh, ["the", "men", "d"], COUNTS).returns(log(0.00035))
        expect(weigh, ["a", "x"], {"a": 4, "b": 6}).returns(log(0.02))
    with rule("If a word is impossible"):
        expect(weigh, ["the", "me", "nd"], COUNTS).raises(ValueError)
    with rule("with the highest log probability"):
        expect(student.viterbi, "themend", COUNTS).returns(["them", "end"])
    with rule("More words can beat fewer"):
        expect(student.viterbi, "ago", {"a": 60, "go": 39, "ago": 1}).returns(["a", "go"])
    with rule("Unknown characters come one by one"):
        expect(student.viterbi, "xyend", COUNTS).returns(["x", "y", "end"])


@number("6")
@weight(1)
def test_log_probability(student, data):
    """Weighs known words, unknown characters and impossible words."""
    expect_cases(student.log_probability, data["logs"])
    expect_arguments_kept(student.log_probability, data["logs"])
    with rule("If a word is impossible"):
        expect_refusals(student.log_probability, data["impossible"])


@number("6")
@weight(2)
def test_viterbi(student, data):
    """Finds the most probable words, which need not be the longest or the fewest."""
    expect_cases(student.viterbi, data["paths"])
    expect_arguments_kept(student.viterbi, data["paths"])
    expect_any_best(student.viterbi, data["ties"])


@number("6")
@weight(1)
def test_viterbi_conventions(student, data):
    """Finds the most probable words with any white space, characters and lexicon."""
    expect_cases(student.viterbi, data["path_conventions"])


@number("6")
@weight(0.5)
@rule("with the highest log probability")
def test_viterbi_english(student, data, quality):
    """Puts the spaces back into English better than maximum matching does."""
    quality(tally_words(student.viterbi, data["english"]["gold"], data["english"]["counts"]))


@number("7")
@weight(0.5)
def test_hashtag_examples(student):
    """Splits the handout's examples."""
    split = student.split_hashtag
    with rule("where viterbi cuts"):
        expect(split, "#themend", COUNTS).returns(["them", "end"])
    with rule("Cut between a small letter"):
        expect(split, "#TheMend", COUNTS).returns(["The", "Mend"])
    with rule("in their original case"):
        expect(split, "#THEMend", COUNTS).returns(["THEM", "end"])
        expect(split, "#Bigdata_2024", {"big": 3, "data": 2}).returns(["Big", "data", "2024"])
    with rule("a letter and a digit meet"):
        expect(split, "#the_mend2024x", COUNTS).returns(["the", "mend", "2024", "x"])
    with rule("No word in the answer is empty"):
        expect(split, "#", COUNTS).returns([])
    with rule("and underscores. For anything else"):
        expect_refusals(split, [(tag, COUNTS) for tag in ("end", "#the end", "#café", "")])


@number("7")
@weight(3)
def test_hashtag_parts(student, data):
    """Cuts a hashtag at underscores, digits and capitals, and keeps its case."""
    expect_cases(student.split_hashtag, data["tags"])


@number("7")
@weight(1.5)
def test_hashtag_search(student, data):
    """Cuts a hashtag's letters into the most probable words."""
    expect_cases(student.split_hashtag, data["searched_tags"])
    expect_arguments_kept(student.split_hashtag, data["searched_tags"])
    expect_any_best(student.split_hashtag, data["tied_tags"])


@number("7")
@weight(1)
@rule("and underscores. For anything else")
def test_no_hashtag(student, data):
    """Refuses what is no hashtag."""
    expect_refusals(student.split_hashtag, data["no_tags"])


@number("8")
@weight(0.25)
def test_words_spell_the_chunks(student, data):
    """Loses and changes nothing but white space, with any lexicon."""
    expect_spelling(student.break_words, data["any_texts"])
    expect_arguments_kept(student.break_words, data["paths"])


@number("8")
@weight(1.75)
@rule("a segmenter of your own design")
def test_new_chinese_words(student, data, quality):
    """Finds words, known or not, in Chinese sentences."""
    quality(tally_words(student.break_words, data["chinese"]["gold"], data["chinese"]["counts"]))


@number("8")
@weight(1.5)
@rule("a segmenter of your own design")
def test_new_english_words(student, data, quality):
    """Finds words, known or not, in English sentences."""
    quality(tally_words(student.break_words, data["english"]["gold"], data["english"]["counts"]))


@number("9")
@weight(1)
@rule("Make the time grow in step")
def test_speed(student, data, speed):
    """Searches one long chunk quickly."""
    best = data["workload"]
    speed(expect(student.viterbi, "".join(best), data["counts"]), check=nearly(best))


@number("9")
@weight(0.5)
@rule("Make the time grow in step")
def test_growth(student, data, growth):
    """Takes time in step with the length of the chunk."""
    counts = data["counts"]
    small, large = (expect(student.viterbi, "".join(data[n]), counts) for n in ("short", "long"))
    growth(small, large, times=8, check=nearly(data["long"]))
