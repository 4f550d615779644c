"""The visible tests. Hidden tests check the same rules on other inputs."""

from functools import partial

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import expect

VOCABULARY = ["<UNK>", "be", "to"]


@number("1")
@weight(1)
def test_words(student):
    """Separates words from punctuation, and changes neither."""
    expect(student.find_tokens, "Hello, B52 fans!").returns(["Hello", ",", "B52", "fans", "!"])
    expect(student.find_tokens, 'say "hi"').returns(["say", '"', "hi", '"'])


@number("1")
@weight(1)
def test_white_space(student):
    """Drops white space of every kind."""
    expect(student.find_tokens, " one  two\nthree\tfour\xa0five ").returns(
        ["one", "two", "three", "four", "five"]
    )
    expect(student.find_tokens, "").returns([])


@number("1")
@weight(1)
def test_nothing_is_lost(student):
    """Gives every other character a token of its own."""
    expect(student.find_tokens, "a ~ b “x”").returns(["a", "~", "b", "“", "x", "”"])
    expect(student.find_tokens, "_am_").returns(["_", "am", "_"])
    expect(student.find_tokens, "((and/or))").returns(["(", "(", "and", "/", "or", ")", ")"])


@number("1")
@weight(1)
def test_runs(student):
    """Keeps a run of dots, of hyphens, or of ? and ! together."""
    expect(student.find_tokens, "so... what?!").returns(["so", "...", "what", "?!"])
    expect(student.find_tokens, "earth.--Thou").returns(["earth", ".", "--", "Thou"])


@number("1")
@weight(1)
def test_scripts(student):
    """Keeps marks in their word, and makes each Han character a token."""
    expect(student.find_tokens, "Beyoncé cafe\u0301").returns(["Beyoncé", "cafe\u0301"])
    expect(student.find_tokens, "हिन्दी мир").returns(["हिन्दी", "мир"])
    expect(student.find_tokens, "姚明NBA").returns(["姚", "明", "NBA"])


@number("2")
@weight(1)
def test_joined_words(student):
    """Joins words across a hyphen, an apostrophe or &."""
    expect(student.find_tokens, "state-of-the-art AT&T").returns(["state-of-the-art", "AT&T"])
    expect(student.find_tokens, "O'Neill cap'n don’t").returns(["O'Neill", "cap'n", "don’t"])
    expect(student.find_tokens, "the boys' pre- 'hello'").returns(
        ["the", "boys'", "pre", "-", "'", "hello", "'"]
    )


@number("2")
@weight(2)
def test_numbers(student):
    """Keeps prices, percentages, dates and times whole."""
    expect(student.find_tokens, "Pay $45.55 now").returns(["Pay", "$45.55", "now"])
    expect(student.find_tokens, "82% of 85,219").returns(["82%", "of", "85,219"])
    expect(student.find_tokens, "only £5").returns(["only", "£5"])
    expect(student.find_tokens, "01/02/06 10:30 3/4").returns(["01/02/06", "10:30", "3/4"])
    expect(student.find_tokens, "yes, in 1999.").returns(["yes", ",", "in", "1999", "."])


@number("2")
@weight(2)
def test_abbreviations(student):
    """Leaves the dot on abbreviations and initials, and on nothing else."""
    expect(student.find_tokens, "Mr. J. Li, Ph.D.").returns(["Mr.", "J.", "Li", ",", "Ph.D."])
    expect(student.find_tokens, "m.p.h. in the U.S.A.").returns(["m.p.h.", "in", "the", "U.S.A."])
    expect(student.find_tokens, "the U.S.'s role").returns(["the", "U.S.'s", "role"])
    expect(student.find_tokens, "So did I.").returns(["So", "did", "I", "."])
    expect(student.find_tokens, "Scars mar.").returns(["Scars", "mar", "."])


@number("2")
@weight(1)
def test_addresses(student):
    """Keeps URLs and e-mail addresses whole, without the punctuation after them."""
    expect(student.find_tokens, "See https://example.org/a?b=1 now").returns(
        ["See", "https://example.org/a?b=1", "now"]
    )
    expect(student.find_tokens, "(www.example.org/a).").returns(
        ["(", "www.example.org/a", ")", "."]
    )
    expect(student.find_tokens, "Ask jo.li+nlp@cs.example.edu.").returns(
        ["Ask", "jo.li+nlp@cs.example.edu", "."]
    )


@number("2")
@weight(1)
def test_social_media(student):
    """Keeps hashtags, mentions, emoticons and emoji whole."""
    expect(student.find_tokens, "#nlproc @jo_li2 #1").returns(["#nlproc", "@jo_li2", "#", "1"])
    expect(student.find_tokens, "fine :-) Re:Do").returns(["fine", ":-)", "Re", ":", "Do"])
    expect(student.find_tokens, "👍🏽👩\u200d🔬🇫🇷❤️").returns(["👍🏽", "👩\u200d🔬", "🇫🇷", "❤️"])


@number("3")
@weight(2)
def test_treebank_clitics(student):
    """Splits clitics in the treebank's style."""
    expect(student.split_clitics, "I'm").returns(["I", "'m"])
    expect(student.split_clitics, "don't").returns(["do", "n't"])
    expect(student.split_clitics, "can't").returns(["ca", "n't"])
    expect(student.split_clitics, "boys'").returns(["boys", "'"])
    expect(student.split_clitics, "U.S.'s").returns(["U.S.", "'s"])


@number("3")
@weight(1)
def test_clitic_spellings(student):
    """Takes either apostrophe, any letter case, and several clitics in a row."""
    expect(student.split_clitics, "we’ll").returns(["we", "’ll"])
    expect(student.split_clitics, "HE'S").returns(["HE", "'S"])
    expect(student.split_clitics, "shouldn't've").returns(["should", "n't", "'ve"])


@number("3")
@weight(1)
def test_fused_words(student):
    """Splits cannot and gonna, but no word that has no clitic."""
    expect(student.split_clitics, "cannot").returns(["can", "not"])
    expect(student.split_clitics, "gonna").returns(["gon", "na"])
    expect(student.split_clitics, "wannabe").returns(["wannabe"])
    expect(student.split_clitics, "O'Malley").returns(["O'Malley"])
    expect(student.split_clitics, "cap'n").returns(["cap'n"])
    expect(student.split_clitics, "'s").returns(["'s"])


@number("3")
@weight(1)
def test_other_styles(student):
    """Follows the moses and keep styles, and refuses any other."""
    expect(student.split_clitics, "don't", clitics="moses").returns(["don", "'t"])
    expect(student.split_clitics, "I'm", clitics="moses").returns(["I", "'m"])
    expect(student.split_clitics, "cannot", clitics="moses").returns(["cannot"])
    expect(student.split_clitics, "don't", clitics="keep").returns(["don't"])
    expect(student.split_clitics, "cat", clitics="penn").raises(ValueError)


@number("4")
@weight(1)
def test_tokenize(student):
    """Finds the tokens and splits their clitics."""
    expect(student.tokenize, "That U.S.A. poster-print costs $12.40...").returns(
        ["That", "U.S.A.", "poster-print", "costs", "$12.40", "..."]
    )
    expect(student.tokenize, "I won't say 'yes'.").returns(
        ["I", "wo", "n't", "say", "'", "yes", "'", "."]
    )
    expect(student.tokenize, "We gotta go").returns(["We", "got", "ta", "go"])


@number("4")
@weight(1)
def test_tokenize_styles(student):
    """Passes the style on."""
    expect(student.tokenize, "I can't!", clitics="moses").returns(["I", "can", "'t", "!"])
    expect(student.tokenize, "I can't!", clitics="keep").returns(["I", "can't", "!"])


@number("4")
@weight(4)
def test_quality(student, data, quality):
    """Finds the gold tokens of labelled text."""
    answers = student.tokenize.each(data["sentences"])
    quality(support.tally_tokens(data["sentences"], answers, data["gold"]))


@number("5")
@weight(3)
def test_speed(student, data, speed):
    """Tokenizes a long text fast enough."""
    text, tokens = data["workload"]["text"], data["workload"]["tokens"]
    speed(expect(student.tokenize, text), check=partial(support.check_nearly_right, text, tokens))


@number("6")
@weight(1)
def test_count_tokens(student):
    """Counts each type, punctuation included."""
    expect(student.count_tokens, ["To", "be", "or", "not", "to", "be"]).returns(
        {"To": 1, "be": 2, "or": 1, "not": 1, "to": 1}
    )
    expect(student.count_tokens, ["we're", "were", "!"]).returns({"we're": 1, "were": 1, "!": 1})


@number("6")
@weight(1)
def test_fold_case(student):
    """Folds case when asked."""
    expect(student.count_tokens, ["To", "be", "to"], fold_case=True).returns({"to": 2, "be": 1})
    expect(student.count_tokens, ["Straße", "STRASSE"], fold_case=True).returns({"strasse": 2})


@number("6")
@weight(1)
def test_most_common(student):
    """Lists the commonest types, with ties in sorted order."""
    expect(student.most_common, {"a": 1, "b": 3, "c": 2}, 2).returns([("b", 3), ("c", 2)])
    expect(student.most_common, {"be": 2, "Zoo": 2, "ant": 2}, 5).returns(
        [("Zoo", 2), ("ant", 2), ("be", 2)]
    )


@number("6")
@weight(1)
def test_type_token_ratio(student):
    """Divides types by tokens."""
    expect(student.type_token_ratio, ["a", "rose", "a", "Rose"]).returns(0.75)
    expect(student.type_token_ratio, []).returns(0.0)


@number("7")
@weight(1)
def test_vocabulary_growth(student):
    """Counts the types seen after every step, and at the end."""
    expect(student.vocabulary_growth, ["a", "b", "a"]).returns([(1, 1), (2, 2), (3, 2)])
    expect(student.vocabulary_growth, ["a", "b", "a", "a", "c"], step=2).returns(
        [(2, 2), (4, 2), (5, 3)]
    )
    expect(student.vocabulary_growth, ["a", "A"], step=2).returns([(2, 2)])


@number("7")
@weight(2)
def test_fit_power_law(student):
    """Fits a line to the logarithms of all the points."""
    expect(student.fit_power_law, [(1, 3), (2, 12), (4, 48)]).returns((3.0, 2.0), tolerance=1e-6)
    expect(student.fit_power_law, [(1, 1), (2, 8), (4, 1)]).returns((2.0, 0.0), tolerance=1e-6)
    expect(student.fit_power_law, [(2, 1), (2, 5)]).raises(ValueError)


@number("7")
@weight(1)
def test_fit_zipf(student):
    """Fits Zipf's law, with a rank for each type."""
    expect(student.fit_zipf, {"the": 60, "of": 30, "and": 20}).returns((60.0, 1.0), tolerance=1e-6)
    expect(student.fit_zipf, {"of": 2, "the": 8}).returns((8.0, 2.0), tolerance=1e-6)
    expect(student.fit_zipf, {"a": 4, "b": 4, "c": 4}).returns((4.0, 0.0), tolerance=1e-6)


@number("7")
@weight(1)
def test_fit_heaps(student):
    """Fits Heaps' law to the vocabulary's growth."""
    expect(student.fit_heaps, ["a", "b", "c", "d"]).returns((1.0, 1.0), tolerance=1e-6)
    expect(student.fit_heaps, ["a", "a", "b", "a"], step=2).returns((0.5, 1.0), tolerance=1e-6)


@number("8")
@weight(2)
def test_build_vocabulary(student):
    """Lists <UNK> once, and then the k commonest types."""
    expect(student.build_vocabulary, {"to": 3, "or": 1, "be": 4}, 2).returns(VOCABULARY)
    expect(student.build_vocabulary, {"<UNK>": 9, "a": 2}, 5).returns(["<UNK>", "a"])


@number("8")
@weight(1)
def test_encode(student):
    """Turns tokens into ids, with 0 for an unknown one."""
    expect(student.encode, ["to", "do", "is", "to", "be"], VOCABULARY).returns([2, 0, 0, 2, 1])


@number("8")
@weight(1)
def test_decode(student):
    """Turns ids back into types."""
    expect(student.decode, [2, 0, 1], VOCABULARY).returns(["to", "<UNK>", "be"])


@number("8")
@weight(1)
def test_unknown_rate(student):
    """Gives the share of tokens that are unknown."""
    expect(student.unknown_rate, ["to", "do", "is", "to", "be"], VOCABULARY).returns(0.4)
    expect(student.unknown_rate, [], VOCABULARY).returns(0.0)
