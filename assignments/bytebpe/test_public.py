"""The visible tests. README.md states every rule that they check."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import encoding_arguments, tally_pretokens

from autograder.checks import expect, expect_each

BAD = "\ufffd"


def cuts(student, *pieces):
    expect(student.pretokenize, "".join(pieces)).returns(list(pieces), item="pre-token")


@number("1")
@weight(2)
def test_utf8_encode(student):
    """Spells characters of one, two, three and four bytes."""
    expect(student.utf8_encode, "A").returns(b"A")
    expect(student.utf8_encode, "ñ").returns(b"\xc3\xb1")
    expect(student.utf8_encode, "€").returns(b"\xe2\x82\xac")
    expect(student.utf8_encode, "That’s great 👍").returns(
        b"That\xe2\x80\x99s great \xf0\x9f\x91\x8d"
    )
    expect(student.utf8_encode, "").returns(b"")


@number("1")
@weight(2)
def test_utf8_edges(student):
    """Is right at the edges of each range, and refuses a surrogate."""
    for character in "\x7f\x80\u07ff\u0800\uffff\U00010000\U0010ffff\0":
        expect(student.utf8_encode, character).returns(character.encode())
    expect(student.utf8_encode, chr(0xD800)).raises(ValueError)


@number("2")
@weight(2)
def test_utf8_decode(student):
    """Reads valid UTF-8."""
    for text in ("añ", "€5", "That’s great 👍", ""):
        expect(student.utf8_decode, text.encode()).returns(text)


@number("2")
@weight(1)
def test_broken_characters(student):
    """Gives one U+FFFD for each byte of an unfinished character, and for a stray byte."""
    expect(student.utf8_decode, b"\xe2\x82!").returns(BAD * 2 + "!")
    expect(student.utf8_decode, b"a\xf0\x9f\x91").returns("a" + BAD * 3)
    expect(student.utf8_decode, b"\xc3\xc3\xb1").returns(BAD + "ñ")
    expect(student.utf8_decode, b"\xb1a\xff").returns(BAD + "a" + BAD)


@number("2")
@weight(1)
def test_forbidden_sequences(student):
    """Rejects overlong spellings, surrogates and numbers past U+10FFFF."""
    expect(student.utf8_decode, b"\xc0\xaf").returns(BAD * 2)
    expect(student.utf8_decode, b"\xed\xa0\x80").returns(BAD * 3)
    expect(student.utf8_decode, b"\xf4\x90\x80\x80").returns(BAD * 4)


@number("3")
@weight(2)
def test_kinds(student):
    """Keeps letters, digits and other characters apart, in any script."""
    cuts(student, "x", "_", "1", "a")
    cuts(student, "We", "'re", " 350", " dogs", "!", " Um", ",", " lunch", "?")
    cuts(student, " $", "3", ".", "50", "?!")
    cuts(student, "ışık", " 三个人", "，", "2½", " 👍🏽")
    cuts(student, "cafe", "\u0301", "s")
    cuts(student)


@number("3")
@weight(1)
def test_contractions(student):
    """Knows the seven contractions exactly as GPT-2 does."""
    cuts(student, "DON", "'", "T")
    cuts(student, "don", "'t", " I", "'ll", " we", "'ve", " I", "'m", " he", "'d")
    cuts(student, "it", "’", "s")
    cuts(student, "O", "'s", "ullivan")
    cuts(student, "a", " '", "s", "!'", "s")


@number("3")
@weight(1)
def test_white_space(student):
    """Leaves the last character of a run of white space for what follows."""
    cuts(student, "a", "  ", " b")
    cuts(student, "a", "\n", "\n", "b")
    cuts(student, "a", "\t", "b", "\u00a0", "c")
    cuts(student, "a", " \n ")


@number("3")
@weight(3)
def test_pretoken_quality(student, data, quality):
    """Finds the pre-tokens of English, Turkish and Chinese text."""
    quality(tally_pretokens(student.pretokenize, data["pretokens"]))


@number("4")
@weight(2)
def test_digit_groups(student):
    """Cuts numbers into groups, from either end."""
    expect(student.split_digits, [" 1234567"]).returns([" 123", "456", "7"])
    expect(student.split_digits, [" 1234567"], 3, True).returns([" 1", "234", "567"])
    expect(student.split_digits, ["123456", " 12"], 3, True).returns(["123", "456", " 12"])
    expect(student.split_digits, [" 350", " dogs"], 1).returns([" 3", "5", "0", " dogs"])


@number("4")
@weight(1)
def test_only_numbers(student):
    """Cuts nothing but numbers, and refuses a size below 1."""
    others = ["B52", "3.14", "  12", "三十", " "]
    expect(student.split_digits, others, 1).returns(others)
    expect(student.split_digits, ["2½"], 1).returns(["2", "½"])
    expect(student.split_digits, [], 0).raises(ValueError)


@number("5")
@weight(2)
def test_train(student):
    """Merges the commonest pair, and the earliest on a tie."""
    expect(student.train, ["zy", "ab"], 1).returns([(b"z", b"y")], item="merge")
    expect(student.train, ["ab", "cd", "cd"], 1).returns([(b"c", b"d")], item="merge")
    expect(student.train, ["to", " to", " top"], 9).returns(
        [(b"t", b"o"), (b" ", b"to"), (b" to", b"p")], item="merge"
    )
    expect(student.train, ["bc", "aaa"], 3).returns(
        [(b"a", b"a"), (b"b", b"c"), (b"aa", b"a")], item="merge"
    )
    expect(student.train, ["a", "b"], 5).returns([])
    expect(student.train, ["ab"], 0).returns([])


@number("5")
@weight(1)
def test_train_on_bytes(student):
    """Merges bytes, inside a character too."""
    expect(student.train, ["ñ"], 1).returns([(b"\xc3", b"\xb1")], item="merge")
    expect(student.train, ["👍", "👎"], 3).returns(
        [(b"\xf0", b"\x9f"), (b"\xf0\x9f", b"\x91"), (b"\xf0\x9f\x91", b"\x8d")], item="merge"
    )


@number("5")
@weight(2)
def test_train_on_passage(student, data):
    """Learns the right merges from text in three languages."""
    pretokens, merges = data["passage"]["pretokens"], data["passage"]["merges"]
    expect(student.train, pretokens, len(merges)).returns(merges, item="merge")


@number("6")
@weight(1)
def test_vocabulary(student):
    """Numbers all 256 bytes, and then the merges."""
    singles = {bytes([value]): value for value in range(256)}
    merges = [(b"t", b"o"), (b" ", b"to")]
    expect(student.build_vocabulary, merges).returns(singles | {b"to": 256, b" to": 257})


@number("6")
@weight(2)
def test_encode(student):
    """Applies the merges in order, inside pre-tokens, and uses the given ids."""
    vocabulary = {b"a": 0, b"b": 1, b"c": 2, b"!": 3, b"bc": 4, b"ab": 5, b"aa": 6, b"a!": 7}
    expect(student.encode, "abc", [(b"b", b"c"), (b"a", b"b")], vocabulary).returns([0, 4])
    expect(student.encode, "aaa", [(b"a", b"a")], vocabulary).returns([6, 0])
    expect(student.encode, "a!", [(b"a", b"!")], vocabulary).returns([0, 3])
    expect(student.encode, "ñ", [], {b"\xb1": 8, b"\xc3": 9}).returns([9, 8])
    expect(student.encode, "", [], vocabulary).returns([])


@number("6")
@weight(2)
def test_decode(student):
    """Joins the tokens' bytes before reading them, and refuses an unknown id."""
    vocabulary = {b" a": 0, b"\xb1": 8, b"\xc3": 9}
    expect(student.decode, [9, 8], vocabulary).returns("ñ")
    expect(student.decode, [0, 9], vocabulary).returns(" a" + BAD)
    expect(student.decode, [], vocabulary).returns("")
    expect(student.decode, [0, 1], vocabulary).raises(ValueError)


@number("6")
@weight(2)
def test_round_trip(student, data):
    """Turns text in three languages into the right ids, and those back into the text."""
    sample = data["sample"]
    expect(student.encode, *encoding_arguments(sample)).returns(sample["ids"], item="id")
    expect(student.decode, sample["ids"], sample["vocabulary"]).returns(sample["text"])


@number("7")
@weight(1)
def test_add_specials(student):
    """Gives each new special token the id after the highest."""
    expect(student.add_specials, {b"a": 5, b"b": 0}, ["<s>", "a", "<s>", "<e>"]).returns(
        {b"a": 5, b"b": 0, b"<s>": 6, b"<e>": 7}
    )
    expect(student.add_specials, {}, ["ñ"]).returns({b"\xc3\xb1": 0})


@number("7")
@weight(2)
def test_specials(student):
    """Cuts at the listed special tokens before pre-tokenizing."""
    vocabulary = {b"a": 0, b" ": 1, b"[": 2, b"]": 3, b"[a]": 4, b" [": 5}
    merges = [(b" ", b"[")]
    encode = student.encode_with_specials
    expect(encode, "a [a][a]a", merges, vocabulary, ["[a]"]).returns([0, 1, 4, 4, 0])
    expect(encode, "a [a]", merges, vocabulary, []).returns([0, 5, 0, 3])
    expect(encode, "", merges, vocabulary, ["[a]"]).returns([])


@number("7")
@weight(1)
def test_overlapping_specials(student):
    """Takes the special token that starts first, and then the longest."""
    vocabulary = {b"<": 0, b">": 1, b"!": 2, b"<>": 3, b"<><>": 4, b"!<": 5}
    encode = student.encode_with_specials
    expect(encode, "<><><>", [], vocabulary, ["<>", "<><>"]).returns([4, 3])
    expect(encode, "!<><>", [], vocabulary, ["<><>", "!<"]).returns([5, 1, 0, 1])


@number("8")
@weight(1)
def test_tokens_per_character(student):
    """Divides tokens by code points, white space included."""
    expect(student.tokens_per_character, "姚明", []).returns(3.0)
    expect(student.tokens_per_character, "to top", [(b"t", b"o")]).returns(4 / 6)
    expect(student.tokens_per_character, "", []).returns(0.0)


@number("8")
@weight(1)
def test_languages(student, data):
    """Measures English, Turkish and Chinese with merges learned from English."""
    inputs = [(text, data["merges"]["english"]) for text in data["texts"].values()]
    rates = [data["rates"][language]["english"] for language in data["texts"]]
    expect_each(student.tokens_per_character, inputs).returns(rates)


@number("9")
@weight(4)
def test_speed(student, data, speed):
    """Encodes a long text with thousands of merges quickly."""
    workload = data["workload"]
    speed(expect(student.encode, *encoding_arguments(workload)), returns=workload["ids"])
