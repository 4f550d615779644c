"""The hidden tests: the visible tests' rules on other text, and on cases drawn from the seed."""

import pytest
from gradescope_utils.autograder_utils.decorators import number, weight
from support import encoding_arguments, tally_pretokens

from autograder.checks import expect, expect_each


@pytest.fixture
def check(data):
    """Runs a function on the named kinds of case from data.py."""

    def check(function, *kinds):
        inputs, answers = zip(
            *(case for kind in kinds for case in data["cases"][kind]), strict=True
        )
        expect_each(function, inputs).returns(answers)

    return check


@number("1")
@weight(4)
def test_encodes_any_character(student, check):
    """Spells code points of every length."""
    check(student.utf8_encode, "utf8_encode")


@number("1")
@weight(2)
def test_encodes_edges(student, check):
    """Is right at the edges of each range, and refuses surrogates."""
    check(student.utf8_encode, "utf8_edges")
    for code in (0xD800, 0xDC00, 0xDFFF):
        expect(student.utf8_encode, f"ok {chr(code)}").raises(ValueError)


@number("2")
@weight(4)
def test_decodes_any_character(student, check):
    """Reads code points of every length."""
    check(student.utf8_decode, "utf8_decode")


@number("2")
@weight(3)
def test_decodes_damage(student, check):
    """Replaces each bad byte, and keeps the characters around it."""
    check(student.utf8_decode, "utf8_damaged")


@number("3")
@weight(3)
def test_words_and_scripts(student, check):
    """Cuts contractions, letters, digits and other characters, in any script."""
    check(student.pretokenize, "words", "scripts")


@number("3")
@weight(2)
def test_gaps(student, check):
    """Cuts all sorts of white space."""
    check(student.pretokenize, "gaps")


@number("3")
@weight(4)
def test_unseen_pretoken_quality(student, data, quality):
    """Finds the pre-tokens of unseen text in three languages."""
    quality(tally_pretokens(student.pretokenize, data["pretokens"]))


@number("4")
@weight(3)
def test_digits_from_left(student, check):
    """Groups digits from the left."""
    check(student.split_digits, "digits_left")


@number("4")
@weight(2)
def test_digits_from_right(student, check):
    """Groups digits from the right."""
    check(student.split_digits, "digits_right")


@number("5")
@weight(4)
def test_ties_and_runs(student, check):
    """Learns from small corpora that are full of ties and runs."""
    check(student.train, "train_ascii")


@number("5")
@weight(5)
def test_train_on_any_script(student, data, check):
    """Learns from characters of several bytes, and from unseen text."""
    check(student.train, "train_bytes")
    passage = data["passage"]
    call = expect(student.train, passage["pretokens"], len(passage["merges"]))
    call.returns(passage["merges"], item="merge")


@number("6")
@weight(2)
def test_vocabularies(student, check):
    """Numbers the bytes and the merges."""
    check(student.build_vocabulary, "vocabulary")


@number("6")
@weight(5)
def test_ids(student, data, check):
    """Encodes small cases and unseen text."""
    check(student.encode, "encode")
    unseen = data["sample"]
    expect(student.encode, *encoding_arguments(unseen)).returns(unseen["ids"], item="id")


@number("6")
@weight(3)
def test_texts(student, check):
    """Decodes whole texts, and ids that leave characters unfinished."""
    check(student.decode, "decode", "decode_part")


@number("7")
@weight(2)
def test_special_ids(student, check):
    """Numbers new special tokens, and leaves known ones alone."""
    check(student.add_specials, "add_specials")


@number("7")
@weight(4)
def test_text_with_specials(student, check):
    """Finds special tokens that overlap or hold punctuation."""
    check(student.encode_with_specials, "specials")


@number("8")
@weight(3)
def test_rates(student, data, check):
    """Measures small cases, and unseen text in three languages."""
    check(student.tokens_per_character, "rate")
    for language, text in data["texts"].items():
        call = expect(student.tokens_per_character, text, data["merges"]["mixed"])
        call.returns(data["rates"][language]["mixed"])


@number("9")
@weight(5)
def test_unseen_speed(student, data, speed):
    """Encodes another long text quickly."""
    unseen = data["workload"]
    speed(expect(student.encode, *encoding_arguments(unseen)), returns=unseen["ids"])
