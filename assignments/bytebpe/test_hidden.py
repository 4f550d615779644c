"""The hidden tests: the visible tests' rules on other text, and on cases drawn from the seed."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import encoding_arguments, tally_pretokens

from autograder.checks import expect, expect_cases


@number("1")
@weight(4)
def test_encodes_any_character(student, data):
    """Spells code points of every length."""
    expect_cases(student.utf8_encode, data["cases"]["utf8_encode"])


@number("1")
@weight(2)
def test_encodes_edges(student, data):
    """Is right at the edges of each range, and refuses surrogates."""
    expect_cases(student.utf8_encode, data["cases"]["utf8_edges"])
    for code in (0xD800, 0xDC00, 0xDFFF):
        expect(student.utf8_encode, f"ok {chr(code)}").raises(ValueError)


@number("2")
@weight(4)
def test_decodes_any_character(student, data):
    """Reads code points of every length."""
    expect_cases(student.utf8_decode, data["cases"]["utf8_decode"])


@number("2")
@weight(3)
def test_decodes_damage(student, data):
    """Replaces each bad byte, and keeps the characters around it."""
    expect_cases(student.utf8_decode, data["cases"]["utf8_damaged"])


@number("3")
@weight(3)
def test_words_and_scripts(student, data):
    """Cuts contractions, letters, digits and other characters, in any script."""
    expect_cases(student.pretokenize, data["cases"]["words"] + data["cases"]["scripts"])


@number("3")
@weight(2)
def test_gaps(student, data):
    """Cuts all sorts of white space."""
    expect_cases(student.pretokenize, data["cases"]["gaps"])


@number("3")
@weight(4)
def test_unseen_pretoken_quality(student, data, quality):
    """Finds the pre-tokens of unseen text in three languages."""
    quality(tally_pretokens(student.pretokenize, data["pretokens"]))


@number("4")
@weight(3)
def test_digits_from_left(student, data):
    """Groups digits from the left."""
    expect_cases(student.split_digits, data["cases"]["digits_left"])


@number("4")
@weight(2)
def test_digits_from_right(student, data):
    """Groups digits from the right."""
    expect_cases(student.split_digits, data["cases"]["digits_right"])


@number("5")
@weight(4)
def test_ties_and_runs(student, data):
    """Learns from small corpora that are full of ties and runs."""
    expect_cases(student.train, data["cases"]["train_ascii"])


@number("5")
@weight(5)
def test_train_on_any_script(student, data):
    """Learns from characters of several bytes, and from unseen text."""
    expect_cases(student.train, data["cases"]["train_bytes"])
    passage = data["passage"]
    call = expect(student.train, passage["pretokens"], len(passage["merges"]))
    call.returns(passage["merges"], item="merge")


@number("6")
@weight(2)
def test_vocabularies(student, data):
    """Numbers the bytes and the merges."""
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary"])


@number("6")
@weight(5)
def test_ids(student, data):
    """Encodes small cases and unseen text."""
    expect_cases(student.encode, data["cases"]["encode"])
    unseen = data["sample"]
    expect(student.encode, *encoding_arguments(unseen)).returns(unseen["ids"], item="id")


@number("6")
@weight(3)
def test_texts(student, data):
    """Decodes whole texts, and ids that leave characters unfinished."""
    expect_cases(student.decode, data["cases"]["decode"] + data["cases"]["decode_part"])


@number("7")
@weight(2)
def test_special_ids(student, data):
    """Numbers new special tokens, and leaves known ones alone."""
    expect_cases(student.add_specials, data["cases"]["add_specials"])


@number("7")
@weight(4)
def test_text_with_specials(student, data):
    """Finds special tokens that overlap or hold punctuation."""
    expect_cases(student.encode_with_specials, data["cases"]["specials"])


@number("8")
@weight(3)
def test_rates(student, data):
    """Measures small cases, and unseen text in three languages."""
    expect_cases(student.tokens_per_character, data["cases"]["rate"])
    for language, text in data["texts"].items():
        call = expect(student.tokens_per_character, text, data["merges"]["mixed"])
        call.returns(data["rates"][language]["mixed"])


@number("9")
@weight(5)
def test_unseen_speed(student, data, speed):
    """Encodes another long text quickly."""
    unseen = data["workload"]
    speed(expect(student.encode, *encoding_arguments(unseen)), returns=unseen["ids"])
