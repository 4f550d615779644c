"""The hidden tests: the visible tests' rules on other text, and on cases drawn from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    encoding_arguments,
    expect_arguments_kept,
    expect_errors,
    language_cases,
    tally_pretokens,
)

from autograder.checks import expect, expect_cases, rule


@number("1")
@weight(4.5)
def test_utf8_encode(student, data):
    """Spells characters of one, two, three and four bytes."""
    expect_cases(student.utf8_encode, data["cases"]["spelling"])


@number("1")
@weight(2)
def test_surrogates(student, data):
    """Refuses a surrogate, and changes nothing else."""
    with rule("holds a surrogate"):
        expect_errors(student.utf8_encode, data["errors"]["utf8_encode"])
    expect_cases(student.utf8_encode, data["cases"]["unchanged"])


@number("2")
@weight(3)
def test_utf8_decode(student, data):
    """Reads valid UTF-8."""
    expect_cases(student.utf8_decode, data["cases"]["valid"])


@number("2")
@weight(2.5)
def test_broken_characters(student, data):
    """Gives one U+FFFD for each byte of an unfinished character, and for a stray byte."""
    expect_cases(student.utf8_decode, data["cases"]["broken"])


@number("2")
@weight(2.5)
def test_forbidden_sequences(student, data):
    """Rejects overlong spellings, surrogates and numbers past U+10FFFF."""
    expect_cases(student.utf8_decode, data["cases"]["forbidden"])


@number("3")
@weight(2.5)
def test_kinds(student, data):
    """Keeps letters, digits and other characters apart, in any script."""
    expect_cases(student.pretokenize, data["cases"]["kinds"], item="pre-token")


@number("3")
@weight(1.5)
def test_contractions(student, data):
    """Knows the seven contractions exactly as GPT-2 does."""
    expect_cases(student.pretokenize, data["cases"]["contractions"], item="pre-token")


@number("3")
@weight(1.5)
def test_white_space(student, data):
    """Leaves the last character of a run of white space for what follows."""
    expect_cases(student.pretokenize, data["cases"]["white_space"], item="pre-token")


@number("3")
@weight(4.5)
def test_pretoken_quality(student, data, quality):
    """Finds the pre-tokens of English, Turkish and Chinese text."""
    with rule("A pre-token counts as right"):
        quality(tally_pretokens(student.pretokenize, data["pretokens"]))


@number("4")
@weight(3.5)
def test_digit_groups(student, data):
    """Cuts numbers into groups, from either end."""
    expect_cases(student.split_digits, data["cases"]["groups"])


@number("4")
@weight(2)
def test_only_numbers(student, data):
    """Cuts nothing but numbers, and refuses a size below 1."""
    expect_cases(student.split_digits, data["cases"]["numbers"])
    with rule("is below 1"):
        expect_errors(student.split_digits, data["errors"]["split_digits"])


@number("5")
@weight(2)
def test_counting(student, data):
    """Counts the pairs, and merges the commonest."""
    expect_cases(student.train, data["cases"]["counting"], item="merge")


@number("5")
@weight(1.5)
def test_ties_and_stopping(student, data):
    """Gives a tie to the earliest pair, and stops at the right moment."""
    expect_cases(student.train, data["cases"]["choosing"], item="merge")


@number("5")
@weight(1.5)
def test_train_on_bytes(student, data):
    """Merges bytes, inside a character too."""
    expect_cases(student.train, data["cases"]["bytes"], item="merge")


@number("5")
@weight(1.5)
def test_train_on_passage(student, data):
    """Learns the right merges from text in three languages."""
    pretokens, merges = data["passage"]["pretokens"], data["passage"]["merges"]
    with rule("Then count and merge"):
        expect(student.train, pretokens, len(merges)).returns(merges, item="merge")


@number("6")
@weight(2)
def test_vocabulary(student, data):
    """Numbers all 256 bytes, and then the merges."""
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary"])


@number("6")
@weight(3)
def test_encode(student, data):
    """Applies the merges in order, inside pre-tokens, and uses the given ids."""
    expect_cases(student.encode, data["cases"]["encode"], item="id")


@number("6")
@weight(3)
def test_decode(student, data):
    """Joins the tokens' bytes before reading them, and refuses an unknown id."""
    expect_cases(student.decode, data["cases"]["decode"])
    with rule("not in the vocabulary"):
        expect_errors(student.decode, data["errors"]["decode"])


@number("6")
@weight(1)
def test_round_trip(student, data):
    """Turns text in three languages into the right ids, and those back into the text."""
    sample = data["sample"]
    with rule("in one flat list"):
        expect(student.encode, *encoding_arguments(sample)).returns(sample["ids"], item="id")
    with rule("undoes encoding"):
        expect(student.decode, sample["ids"], sample["vocabulary"]).returns(sample["text"])


@number("7")
@weight(2.5)
def test_add_specials(student, data):
    """Gives each new special token the id after the highest."""
    expect_cases(student.add_specials, data["cases"]["add_specials"])
    expect_arguments_kept(student.add_specials, data["cases"]["add_specials"])


@number("7")
@weight(2.5)
def test_specials(student, data):
    """Cuts at the listed special tokens before pre-tokenizing."""
    expect_cases(student.encode_with_specials, data["cases"]["specials"], item="id")


@number("7")
@weight(1.5)
def test_overlapping_specials(student, data):
    """Takes the special token that starts first, and then the longest."""
    expect_cases(student.encode_with_specials, data["cases"]["overlaps"], item="id")


@number("8")
@weight(2)
def test_tokens_per_character(student, data):
    """Divides tokens by code points, white space included."""
    expect_cases(student.tokens_per_character, data["cases"]["rates"])


@number("8")
@weight(1)
def test_languages(student, data):
    """Measures English, Turkish and Chinese with learned merges."""
    with rule("divides the number of tokens"):
        expect_cases(student.tokens_per_character, language_cases(data))


@number("9")
@weight(5)
def test_speed(student, data, speed):
    """Encodes a long text with thousands of merges quickly."""
    workload = data["workload"]
    with rule("with the same answers"):
        call = expect(student.encode, *encoding_arguments(workload))
        speed(call, returns=workload["ids"], nearly=0.9)
