"""The hidden tests: the rules of the visible ones, on other inputs."""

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


@number("1")
@weight(4)
def test_characters(student, data):
    """Makes each character a token, and keeps ASCII words and numbers whole."""
    expect_cases(student.split_characters, data["characters"])


@number("1")
@weight(2)
def test_characters_and_space(student, data):
    """Cuts at white space, and drops it."""
    expect_cases(student.split_characters, data["spaced_characters"])


@number("2")
@weight(3)
def test_spans(student, data):
    """Gives each word its own place, repeats too."""
    expect_cases(student.word_spans, data["spans"])
    expect_arguments_kept(student.word_spans, data["spans"])


@number("2")
@weight(6)
def test_scores(student, data):
    """Gives precision, recall and F1, and refuses two different texts."""
    expect_cases(student.score_words, data["scores"])
    expect_arguments_kept(student.score_words, data["scores"])
    with rule("do not spell the same text"):
        expect_refusals(student.score_words, data["different_texts"])


@number("3")
@weight(3.5)
def test_forward(student, data):
    """Takes the longest word from the left, or else one character."""
    expect_cases(student.max_match, data["forward"])
    expect_arguments_kept(student.max_match, data["forward"])


@number("3")
@weight(2.5)
def test_forward_conventions(student, data):
    """Matches forwards with any white space, characters and lexicon."""
    expect_cases(student.max_match, data["forward_conventions"])


@number("3")
@weight(2)
@rule("Take the longest word")
def test_match_chinese(student, data, quality):
    """Finds the words of other Chinese sentences by maximum matching."""
    sample = data["chinese"]
    quality(tally_words(student.max_match, sample["gold"], set(sample["counts"])))


@number("4")
@weight(3.5)
def test_backward(student, data):
    """Matches from the right, and answers in reading order."""
    expect_cases(student.backward_match, data["backward"])
    expect_arguments_kept(student.backward_match, data["backward"])


@number("4")
@weight(2.5)
def test_backward_conventions(student, data):
    """Matches backwards with any white space, characters and lexicon."""
    expect_cases(student.backward_match, data["backward_conventions"])


@number("5")
@weight(4.5)
def test_phrases(student, data):
    """Joins the longest phrase, starting from the left."""
    expect_cases(student.join_phrases, data["phrases"])
    expect_arguments_kept(student.join_phrases, data["phrases"])


@number("5")
@weight(2.5)
def test_phrase_tokens(student, data):
    """Joins only whole tokens in the same case, and keeps their spelling."""
    expect_cases(student.join_phrases, data["phrase_tokens"])


@number("6")
@weight(2)
def test_log_probability(student, data):
    """Weighs known words, unknown characters and impossible words."""
    expect_cases(student.log_probability, data["logs"])
    expect_arguments_kept(student.log_probability, data["logs"])
    with rule("If a word is impossible"):
        expect_refusals(student.log_probability, data["impossible"])


@number("6")
@weight(2.5)
def test_viterbi(student, data):
    """Finds the most probable words, which need not be the longest or the fewest."""
    expect_cases(student.viterbi, data["paths"])
    expect_arguments_kept(student.viterbi, data["paths"])
    expect_any_best(student.viterbi, data["ties"])


@number("6")
@weight(1.5)
def test_viterbi_conventions(student, data):
    """Finds the most probable words with any white space, characters and lexicon."""
    expect_cases(student.viterbi, data["path_conventions"])


@number("6")
@weight(1)
@rule("with the highest log probability")
def test_viterbi_english(student, data, quality):
    """Puts the spaces back into other English better than maximum matching does."""
    quality(tally_words(student.viterbi, data["english"]["gold"], data["english"]["counts"]))


@number("7")
@weight(5)
def test_hashtag_parts(student, data):
    """Cuts a hashtag at underscores, digits and capitals, and keeps its case."""
    expect_cases(student.split_hashtag, data["tags"])


@number("7")
@weight(2.5)
def test_hashtag_search(student, data):
    """Cuts a hashtag's letters into the most probable words."""
    expect_cases(student.split_hashtag, data["searched_tags"])
    expect_arguments_kept(student.split_hashtag, data["searched_tags"])
    expect_any_best(student.split_hashtag, data["tied_tags"])


@number("7")
@weight(1.5)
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
@weight(3)
@rule("a segmenter of your own design")
def test_new_chinese_words(student, data, quality):
    """Finds words, known or not, in other Chinese sentences."""
    quality(tally_words(student.break_words, data["chinese"]["gold"], data["chinese"]["counts"]))


@number("8")
@weight(2.25)
@rule("a segmenter of your own design")
def test_new_english_words(student, data, quality):
    """Finds words, known or not, in other English sentences."""
    quality(tally_words(student.break_words, data["english"]["gold"], data["english"]["counts"]))


@number("9")
@weight(1.5)
@rule("Make the time grow in step")
def test_speed(student, data, speed):
    """Searches one long chunk quickly."""
    best = data["workload"]
    speed(expect(student.viterbi, "".join(best), data["counts"]), check=nearly(best))


@number("9")
@weight(1)
@rule("Make the time grow in step")
def test_growth(student, data, growth):
    """Takes time in step with the length of the chunk."""
    counts = data["counts"]
    small, large = (expect(student.viterbi, "".join(data[n]), counts) for n in ("short", "long"))
    growth(small, large, times=8, check=nearly(data["long"]))
