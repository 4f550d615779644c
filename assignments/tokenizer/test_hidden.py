"""The hidden tests: the visible ones, on inputs that data.py draws from the course's seed."""

from functools import partial

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect, expect_cases, rule


@number("1")
@weight(1)
def test_promises(student, data):
    """Keeps every character as it is, and drops white space of every kind."""
    expect_cases(student.find_tokens, data["promises"])


@number("1")
@weight(1.5)
def test_words(student, data):
    """Finds words in any script, and makes each Han character a token."""
    expect_cases(student.find_tokens, data["words"])


@number("1")
@weight(1.5)
def test_punctuation(student, data):
    """Keeps runs together, and gives any other mark a token of its own."""
    expect_cases(student.find_tokens, data["punctuation"])


@number("2")
@weight(1.5)
def test_joined_words(student, data):
    """Joins words across a hyphen, an apostrophe or &."""
    expect_cases(student.find_tokens, data["joined"])


@number("2")
@weight(1.5)
def test_numbers(student, data):
    """Keeps prices, percentages, dates and times whole."""
    expect_cases(student.find_tokens, data["numbers"])


@number("2")
@weight(1.5)
def test_abbreviations(student, data):
    """Leaves the dot on abbreviations and initials, and on nothing else."""
    expect_cases(student.find_tokens, data["abbreviations"])


@number("2")
@weight(1)
def test_addresses(student, data):
    """Keeps URLs and e-mail addresses whole, without the punctuation after them."""
    expect_cases(student.find_tokens, data["addresses"])


@number("2")
@weight(0.75)
def test_social_media(student, data):
    """Keeps hashtags, mentions and emoticons whole."""
    expect_cases(student.find_tokens, data["social"])


@number("2")
@weight(0.75)
def test_emoji(student, data):
    """Keeps each emoji and flag whole."""
    expect_cases(student.find_tokens, data["emoji"])


@number("3")
@weight(3.5)
def test_clitics(student, data):
    """Splits each clitic, in treebank and in moses style."""
    expect_cases(student.split_clitics, data["clitics"])


@number("3")
@weight(2.5)
def test_clitic_spellings(student, data):
    """Takes either apostrophe, any letter case, and several clitics in a row."""
    expect_cases(student.split_clitics, data["spellings"])


@number("3")
@weight(3.5)
def test_whole_tokens(student, data):
    """Splits cannot and gonna, but no other token that lacks a clitic or a host."""
    expect_cases(student.split_clitics, data["whole tokens"])


@number("3")
@weight(1.5)
def test_styles(student, data):
    """Has a default style and a keep style, and refuses an unknown one."""
    support.check_styles(student.split_clitics, data)


@number("4")
@weight(0.4)
def test_tokenize_promises(student, data):
    """Loses no character and changes none."""
    support.check_promises(student.tokenize, data)


@number("4")
@weight(0.6)
def test_tokenize_finds_tokens(student, data):
    """Follows the rules of Tasks 1 and 2."""
    expect_cases(student.tokenize, data["parts"])


@number("4")
@weight(0.7)
def test_tokenize_splits_clitics(student, data):
    """Follows the rules of Task 3."""
    expect_cases(student.tokenize, data["pipeline"])


@number("4")
@weight(3.3)
def test_tokenize_styles(student, data):
    """Tokenizes sentences in the style that is asked for."""
    expect_cases(student.tokenize, data["styles"])
    support.expect_value_errors(student.tokenize, "A style other than", data["unknown styles"])


@number("4")
@weight(2)
@rule("whose right tokens are known")
def test_quality(student, data, quality):
    """Finds the gold tokens of text that you have not seen."""
    answers = student.tokenize.each(data["sentences"])
    quality(support.tally_tokens(data["sentences"], answers, data["gold"]))


@number("5")
@weight(1)
@rule("is timed on long, ordinary text")
def test_speed(student, data, speed):
    """Tokenizes another long text fast enough."""
    text, tokens = data["workload"]
    check = partial(support.check_nearly_right, text, tokens)
    speed(expect(student.tokenize, text), check=check)


@number("5")
@weight(1)
@rule("eight times the text")
def test_growth(student, data, growth):
    """Takes time in proportion to the length of the text."""
    text, tokens = data["workload"]
    check = partial(support.check_nearly_right, text, tokens)
    small = expect(student.tokenize, data["small_workload"])
    growth(small, expect(student.tokenize, text), times=8, check=check)


@number("6")
@weight(1.5)
def test_count_tokens(student, data):
    """Counts each type as it is, punctuation included."""
    expect_cases(student.count_tokens, data["count"])


@number("6")
@weight(2)
def test_fold_case(student, data):
    """Folds case when asked."""
    expect_cases(student.count_tokens, data["fold"], fold_case=True)


@number("6")
@weight(3)
def test_most_common(student, data):
    """Lists the commonest types, with ties in sorted order."""
    expect_cases(student.most_common, data["most common"])


@number("6")
@weight(1.5)
def test_type_token_ratio(student, data):
    """Divides types by tokens."""
    expect_cases(student.type_token_ratio, data["ratio"])


@number("7")
@weight(3)
def test_vocabulary_growth(student, data):
    """Counts the types seen after every step, and at the end."""
    expect_cases(student.vocabulary_growth, data["growth"])


@number("7")
@weight(3)
def test_fit_power_law(student, data):
    """Fits a line to the logarithms of all the points."""
    support.check_fit(student.fit_power_law, data["power law"], data["no power law"])


@number("7")
@weight(2.5)
def test_fit_zipf(student, data):
    """Fits Zipf's law, with a rank for each type."""
    support.check_fit(student.fit_zipf, data["zipf"], data["no zipf"])


@number("7")
@weight(2.5)
def test_fit_heaps(student, data):
    """Fits Heaps' law to the vocabulary's growth."""
    support.check_fit(student.fit_heaps, data["heaps"], data["no heaps"])


@number("8")
@weight(3.5)
def test_build_vocabulary(student, data):
    """Lists <UNK> once, and then the k commonest types."""
    expect_cases(student.build_vocabulary, data["vocabulary"])


@number("8")
@weight(2.5)
def test_encode(student, data):
    """Turns tokens into ids, with 0 for an unknown one."""
    expect_cases(student.encode, data["encode"])


@number("8")
@weight(2)
def test_decode(student, data):
    """Turns ids back into types."""
    expect_cases(student.decode, data["decode"])


@number("8")
@weight(2)
def test_unknown_rate(student, data):
    """Gives the share of tokens that are unknown."""
    expect_cases(student.unknown_rate, data["unknown rate"])
