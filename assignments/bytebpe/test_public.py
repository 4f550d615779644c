"""The visible tests: the handout's examples, and cases that are generated for each of its rules."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    encoding_arguments,
    expect_arguments_kept,
    expect_errors,
    language_cases,
    tally_pretokens,
)

from autograder.checks import expect, expect_cases, rule

BAD = "\ufffd"
SINGLES = {bytes([value]): value for value in range(256)}
TO = [(b"t", b"o"), (b" ", b"to")]


def cuts(student, *pieces):
    expect(student.pretokenize, "".join(pieces)).returns(list(pieces), item="pre-token")


@number("1")
@weight(3)
def test_utf8_encode(student, data):
    """Spells characters of one, two, three and four bytes."""
    with rule("U+0000 to U+007F"):
        expect(student.utf8_encode, "A").returns(b"A")
    with rule("U+0080 to U+07FF"):
        expect(student.utf8_encode, "ñ").returns(b"\xc3\xb1")
    with rule("U+0800 to U+FFFF"):
        expect(student.utf8_encode, "€").returns(b"\xe2\x82\xac")
    with rule("U+10000 to U+10FFFF"):
        expect(student.utf8_encode, "👍").returns(b"\xf0\x9f\x91\x8d")
        expect(student.utf8_encode, "That’s great 👍").returns("That’s great 👍".encode())
    expect_cases(student.utf8_encode, data["cases"]["spelling"])


@number("1")
@weight(1.5)
def test_surrogates(student, data):
    """Refuses a surrogate, and changes nothing else."""
    with rule("holds a surrogate"):
        expect_errors(student.utf8_encode, data["errors"]["utf8_encode"])
    expect_cases(student.utf8_encode, data["cases"]["unchanged"])


@number("2")
@weight(2)
def test_utf8_decode(student, data):
    """Reads valid UTF-8."""
    expect_cases(student.utf8_decode, data["cases"]["valid"])


@number("2")
@weight(1.5)
def test_broken_characters(student, data):
    """Gives one U+FFFD for each byte of an unfinished character, and for a stray byte."""
    with rule("form of a first byte"):
        expect(student.utf8_decode, b"\xb1a\xff").returns(BAD + "a" + BAD)
    with rule("as many continuation bytes"):
        expect(student.utf8_decode, b"\xe2\x82!").returns(BAD * 2 + "!")
        expect(student.utf8_decode, b"a\xf0\x9f\x91").returns("a" + BAD * 3)
    with rule("the very next byte"):
        expect(student.utf8_decode, b"\xc3\xc3\xb1").returns(BAD + "ñ")
    expect_cases(student.utf8_decode, data["cases"]["broken"])


@number("2")
@weight(1.5)
def test_forbidden_sequences(student, data):
    """Rejects overlong spellings, surrogates and numbers past U+10FFFF."""
    with rule("range of its own row"):
        expect(student.utf8_decode, b"\xc0\xaf").returns(BAD * 2)
        expect(student.utf8_decode, b"\xe0\x83\xb1").returns(BAD * 3)
        expect(student.utf8_decode, b"\xf4\x90\x80\x80").returns(BAD * 4)
    with rule("is no surrogate"):
        expect(student.utf8_decode, b"\xed\xa0\x80").returns(BAD * 3)
    expect_cases(student.utf8_decode, data["cases"]["forbidden"])


@number("3")
@weight(2)
def test_kinds(student, data):
    """Keeps letters, digits and other characters apart, in any script."""
    with rule("one of four kinds"):
        cuts(student, "x", "_", "1", "a")
        cuts(student, "We", "'re", " 350", " dogs", "!", " Um", ",", " lunch", "?")
        cuts(student, " $", "3", ".", "50", "?!")
        cuts(student, "to", " top", "!")
    expect_cases(student.pretokenize, data["cases"]["kinds"], item="pre-token")


@number("3")
@weight(1)
def test_contractions(student, data):
    """Knows the seven contractions exactly as GPT-2 does."""
    with rule("the seven contractions"):
        cuts(student, "DON", "'", "T")
        cuts(student, "it", "’", "s")
    with rule("the first rule that fits"):
        cuts(student, "O", "'s", "ullivan")
        cuts(student, "a", " '", "s", "!'", "s")
    expect_cases(student.pretokenize, data["cases"]["contractions"], item="pre-token")


@number("3")
@weight(1)
def test_white_space(student, data):
    """Leaves the last character of a run of white space for what follows."""
    with rule("without its last character"):
        cuts(student, "a", "  ", " b")
        cuts(student, "a", "\n", "\n", "b")
    with rule("if it reaches the end"):
        cuts(student, "a", " \n ")
    expect_cases(student.pretokenize, data["cases"]["white_space"], item="pre-token")


@number("3")
@weight(3)
def test_pretoken_quality(student, data, quality):
    """Finds the pre-tokens of English, Turkish and Chinese text."""
    with rule("A pre-token counts as right"):
        quality(tally_pretokens(student.pretokenize, data["pretokens"]))


@number("4")
@weight(2)
def test_digit_groups(student, data):
    """Cuts numbers into groups, from either end."""
    with rule("counted from the left"):
        expect(student.split_digits, [" 1234567"], 3, False).returns([" 123", "456", "7"])
        expect(student.split_digits, [" 1234567"], 3, True).returns([" 1", "234", "567"])
    with rule("No group is empty"):
        expect(student.split_digits, ["123456", " 12"], 3, True).returns(["123", "456", " 12"])
    expect_cases(student.split_digits, data["cases"]["groups"])


@number("4")
@weight(1.5)
def test_only_numbers(student, data):
    """Cuts nothing but numbers, and refuses a size below 1."""
    with rule("made of digits only"):
        for from_right in (False, True):
            call = expect(student.split_digits, [" 350", " dogs", "2½"], 1, from_right)
            call.returns([" 3", "5", "0", " dogs", "2", "½"])
    with rule("is no number stays"):
        others = ["B52", "3.14", "  12", "三十"]
        expect(student.split_digits, others, 1).returns(others)
    expect_cases(student.split_digits, data["cases"]["numbers"])
    with rule("is below 1"):
        expect_errors(student.split_digits, data["errors"]["split_digits"])


@number("5")
@weight(1.5)
def test_counting(student, data):
    """Counts the pairs, and merges the commonest."""
    with rule("Merge the commonest pair"):
        expect(student.train, ["to", " to", " top"], 3).returns(
            [(b"t", b"o"), (b" ", b"to"), (b" to", b"p")], item="merge"
        )
    with rule("Merging goes from left"):
        expect(student.train, ["aaa"], 2).returns([(b"a", b"a"), (b"aa", b"a")], item="merge")
    expect_cases(student.train, data["cases"]["counting"], item="merge")


@number("5")
@weight(1)
def test_ties_and_stopping(student, data):
    """Gives a tie to the earliest pair, and stops at the right moment."""
    with rule("A tie goes to the pair"):
        expect(student.train, ["zy", "ab"], 1).returns([(b"z", b"y")], item="merge")
    expect_cases(student.train, data["cases"]["choosing"], item="merge")


@number("5")
@weight(1)
def test_train_on_bytes(student, data):
    """Merges bytes, inside a character too."""
    with rule("know nothing of characters"):
        expect(student.train, ["👍", "👎"], 3).returns(
            [(b"\xf0", b"\x9f"), (b"\xf0\x9f", b"\x91"), (b"\xf0\x9f\x91", b"\x8d")], item="merge"
        )
    expect_cases(student.train, data["cases"]["bytes"], item="merge")


@number("5")
@weight(1)
def test_train_on_passage(student, data):
    """Learns the right merges from text in three languages."""
    pretokens, merges = data["passage"]["pretokens"], data["passage"]["merges"]
    with rule("Then count and merge"):
        expect(student.train, pretokens, len(merges)).returns(merges, item="merge")


@number("6")
@weight(1)
def test_vocabulary(student, data):
    """Numbers all 256 bytes, and then the merges."""
    with rule("The first merge's token"):
        expect(student.build_vocabulary, TO).returns(SINGLES | {b"to": 256, b" to": 257})
    expect_cases(student.build_vocabulary, data["cases"]["vocabulary"])


@number("6")
@weight(2)
def test_encode(student, data):
    """Applies the merges in order, inside pre-tokens, and uses the given ids."""
    vocabulary = {b"a": 0, b"b": 1, b"c": 2, b"!": 3, b"bc": 4, b"ab": 5, b"aa": 6, b"a!": 7}
    with rule("in the order of the list"):
        expect(student.encode, "abc", [(b"b", b"c"), (b"a", b"b")], vocabulary).returns([0, 4])
    with rule("One merge goes from left"):
        expect(student.encode, "aaa", [(b"a", b"a")], vocabulary).returns([6, 0])
    with rule("never merges across"):
        expect(student.encode, "a!", [(b"a", b"!")], vocabulary).returns([0, 3])
    with rule("in one flat list"):
        usual = SINGLES | {b"to": 256, b" to": 257}
        expect(student.encode, "to top!", TO, usual).returns([256, 257, 112, 33])
    expect_cases(student.encode, data["cases"]["encode"], item="id")


@number("6")
@weight(2)
def test_decode(student, data):
    """Joins the tokens' bytes before reading them, and refuses an unknown id."""
    vocabulary = {b"\xb1": 8, b"\xc3": 9}
    with rule("joins the tokens' bytes"):
        expect(student.decode, [9, 8], vocabulary).returns("ñ")
        expect(student.decode, [9], vocabulary).returns(BAD)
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
@weight(1.5)
def test_add_specials(student, data):
    """Gives each new special token the id after the highest."""
    with rule("the highest so far"):
        expect(student.add_specials, {b"a": 5, b"b": 0}, ["<s>"]).returns(
            {b"a": 5, b"b": 0, b"<s>": 6}
        )
    expect_cases(student.add_specials, data["cases"]["add_specials"])
    expect_arguments_kept(student.add_specials, data["cases"]["add_specials"])


@number("7")
@weight(2)
def test_specials(student, data):
    """Cuts at the listed special tokens before pre-tokenizing."""
    vocabulary = {b"a": 0, b" ": 1, b"[": 2, b"]": 3, b"[a]": 4, b" [": 5}
    with rule("before pre-tokenizing"):
        call = expect(
            student.encode_with_specials, "a [a][a]a", [(b" ", b"[")], vocabulary, ["[a]"]
        )
        call.returns([0, 1, 4, 4, 0], item="id")
    expect_cases(student.encode_with_specials, data["cases"]["specials"], item="id")


@number("7")
@weight(1)
def test_overlapping_specials(student, data):
    """Takes the special token that starts first, and then the longest."""
    vocabulary = {b"<": 0, b">": 1, b"!": 2, b"<>": 3, b"<><>": 4, b"!<": 5}
    encode = student.encode_with_specials
    with rule("the longer wins"):
        expect(encode, "<><><>", [], vocabulary, ["<>", "<><>"]).returns([4, 3])
    with rule("starts first goes first"):
        expect(encode, "!<><>", [], vocabulary, ["<><>", "!<"]).returns([5, 1, 0, 1])
    expect_cases(student.encode_with_specials, data["cases"]["overlaps"], item="id")


@number("8")
@weight(1)
def test_tokens_per_character(student, data):
    """Divides tokens by code points, white space included."""
    with rule("divides the number of tokens"):
        expect(student.tokens_per_character, "姚明", []).returns(3.0)
        expect(student.tokens_per_character, "to top", TO[:1]).returns(4 / 6)
    expect_cases(student.tokens_per_character, data["cases"]["rates"])


@number("8")
@weight(1)
def test_languages(student, data):
    """Measures English, Turkish and Chinese with learned merges."""
    with rule("divides the number of tokens"):
        expect_cases(student.tokens_per_character, language_cases(data))


@number("9")
@weight(3)
def test_speed(student, data, speed):
    """Encodes a long text with thousands of merges quickly."""
    workload = data["workload"]
    with rule("with the same answers"):
        call = expect(student.encode, *encoding_arguments(workload))
        speed(call, returns=workload["ids"], nearly=0.9)
