"""Byte-level BPE. README.md explains each task; add any helpers that you like."""


def utf8_encode(text: str) -> bytes:
    """Spell each code point in one to four bytes, without Python's own codecs.

    Raise ValueError if the text holds a surrogate (U+D800 to U+DFFF).

    >>> utf8_encode("añ").hex(" ")
    '61 c3 b1'
    """
    raise NotImplementedError("Task 1")


def utf8_decode(data: bytes) -> str:
    """Read UTF-8, without Python's own codecs.

    Where no valid character starts, give U+FFFD for that one byte and go on at the next.
    A character is valid if it is complete, in the range for its length, and no surrogate.

    >>> utf8_decode(bytes.fromhex("61 c3 b1"))
    'añ'
    >>> utf8_decode(bytes.fromhex("e2 82 21"))
    '��!'
    """
    raise NotImplementedError("Task 2")


def pretokenize(text: str) -> list[str]:
    """Cut the text by GPT-2's six rules. Joined together, the pieces give the text back.

    >>> pretokenize("We're 350 dogs! Um, lunch?")
    ['We', "'re", ' 350', ' dogs', '!', ' Um', ',', ' lunch', '?']
    """
    raise NotImplementedError("Task 3")


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    """Cut each number into groups of `size` digits, and keep the other pre-tokens as they are.

    A number is a pre-token of digits only, after at most one space. The space stays with the
    first group and is not counted. A short group comes last, or first if `from_right` is true.
    Raise ValueError if `size` is below 1.

    >>> split_digits(["in", " 2024"])
    ['in', ' 202', '4']
    >>> split_digits(["in", " 2024"], 3, True)
    ['in', ' 2', '024']
    """
    raise NotImplementedError("Task 4")


def train(pretokens: list[str], num_merges: int) -> list[tuple[bytes, bytes]]:
    """Learn merges over the UTF-8 bytes of the pre-tokens, and return them in order.

    The commonest pair merges, from left to right and never across pre-tokens. A tie goes to
    the pair that occurs first. Stop after `num_merges`, or when no pair is left.

    >>> train(["to", " to", " top"], 2)
    [(b't', b'o'), (b' ', b'to')]
    """
    raise NotImplementedError("Task 5")


def build_vocabulary(merges: list[tuple[bytes, bytes]]) -> dict[bytes, int]:
    """Give each single byte its value as its id, and the merges' tokens the ids from 256 on.

    >>> vocabulary = build_vocabulary([(b"t", b"o")])
    >>> len(vocabulary), vocabulary[b"t"], vocabulary[b"to"]
    (257, 116, 256)
    """
    raise NotImplementedError("Task 6")


def encode(text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int]) -> list[int]:
    """Pre-tokenize, apply the merges in order to each pre-token's bytes, and look up the ids.

    The vocabulary holds every token that the text needs, numbered in any way.
    Task 9 times this function.

    >>> encode("to top", [(b"t", b"o")], {b" ": 0, b"p": 1, b"to": 7})
    [7, 0, 7, 1]
    """
    raise NotImplementedError("Task 6")


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    """Join the ids' tokens, and read the bytes as in Task 2.

    Raise ValueError for an id that is not in the vocabulary.

    >>> decode([7, 0, 7, 1], {b" ": 0, b"p": 1, b"to": 7})
    'to top'
    """
    raise NotImplementedError("Task 6")


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    """Return a copy of the vocabulary with the UTF-8 bytes of each special token added, in order.

    Each gets the id after the highest so far, or 0 in an empty vocabulary. A token that is
    there already keeps its id.

    >>> add_specials({b"a": 0, b"b": 5}, ["<s>"])
    {b'a': 0, b'b': 5, b'<s>': 6}
    """
    raise NotImplementedError("Task 7")


def encode_with_specials(
    text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int], specials: list[str]
) -> list[int]:
    """Give each special token in the text its one id, and `encode` each stretch around them.

    Specials are found from left to right; of two that start at one place, the longer wins.
    None is empty, and the vocabulary holds them all.

    >>> encode_with_specials("a<s>b", [], {b"a": 0, b"b": 5, b"<s>": 6}, ["<s>"])
    [0, 6, 5]
    """
    raise NotImplementedError("Task 7")


def tokens_per_character(text: str, merges: list[tuple[bytes, bytes]]) -> float:
    """Divide the number of tokens by the number of code points. An empty text gives 0.0.

    >>> tokens_per_character("to top", [(b"t", b"o"), (b" ", b"to")])
    0.5
    """
    raise NotImplementedError("Task 8")
