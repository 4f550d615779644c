"""Byte-level BPE, in the style of GPT-2."""

from collections import Counter

import regex

REPLACEMENT = "\ufffd"
SURROGATES = range(0xD800, 0xE000)

# The rows of the UTF-8 table: length, fixed bits of the first byte, lowest and highest code point.
ROWS = [
    (1, 0b00000000, 0x0000, 0x007F),
    (2, 0b11000000, 0x0080, 0x07FF),
    (3, 0b11100000, 0x0800, 0xFFFF),
    (4, 0b11110000, 0x10000, 0x10FFFF),
]

PRETOKEN = regex.compile(
    r"'(?:s|t|re|ve|m|ll|d)"
    r"| ?\p{L}+"
    r"| ?\p{N}+"
    r"| ?[^\p{L}\p{N}\s]+"
    r"|\s+(?!\S)"
    r"|\s"
)
NUMBER = regex.compile(r"( ?)(\p{N}+)")


def spell_code_point(code):
    """Give the byte values of one code point."""
    if code in SURROGATES:
        raise ValueError(f"U+{code:04X} is a surrogate")
    length, prefix, _, _ = next(row for row in ROWS if code <= row[3])
    tail = []
    for _ in range(length - 1):
        tail.insert(0, 0b10000000 | (code & 0b111111))
        code >>= 6
    return [prefix | code] + tail


def utf8_encode(text: str) -> bytes:
    """Spell each code point in one to four bytes."""
    values = []
    for character in text:
        values.extend(spell_code_point(ord(character)))
    return bytes(values)


def row_of_first_byte(byte):
    """Give the row whose first byte has this form, or None."""
    if byte >> 7 == 0:
        return ROWS[0]
    if byte >> 5 == 0b110:
        return ROWS[1]
    if byte >> 4 == 0b1110:
        return ROWS[2]
    if byte >> 3 == 0b11110:
        return ROWS[3]
    return None


def read_character(data, index):
    """Give the character at the index, and the number of bytes that it uses."""
    row = row_of_first_byte(data[index])
    if row is None:
        return REPLACEMENT, 1
    length, prefix, lowest, highest = row
    if index + length > len(data):
        return REPLACEMENT, 1
    code = data[index] - prefix
    for byte in data[index + 1 : index + length]:
        if byte >> 6 != 0b10:
            return REPLACEMENT, 1
        code = (code << 6) | (byte & 0b111111)
    if not lowest <= code <= highest or code in SURROGATES:
        return REPLACEMENT, 1
    return chr(code), length


def utf8_decode(data: bytes) -> str:
    """Read UTF-8, with one U+FFFD for each bad byte."""
    characters = []
    index = 0
    while index < len(data):
        character, used = read_character(data, index)
        characters.append(character)
        index += used
    return "".join(characters)


def pretokenize(text: str) -> list[str]:
    """Cut the text by GPT-2's six rules."""
    return PRETOKEN.findall(text)


def group_digits(digits, size, from_right):
    first = (len(digits) % size or size) if from_right else size
    return [digits[:first]] + [digits[i : i + size] for i in range(first, len(digits), size)]


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    """Cut each number into groups of `size` digits."""
    if size < 1:
        raise ValueError("size must be at least 1")
    result = []
    for pretoken in pretokens:
        match = NUMBER.fullmatch(pretoken)
        if match:
            space, digits = match.groups()
            groups = group_digits(digits, size, from_right)
            groups[0] = space + groups[0]
            result.extend(groups)
        else:
            result.append(pretoken)
    return result


def byte_tokens(pretoken):
    """Spell a pre-token as a row of one-byte tokens."""
    return [bytes([value]) for value in utf8_encode(pretoken)]


def neighbours(row):
    return zip(row, row[1:])


def merge_pair(row, pair):
    """Join the pair wherever it stands in the row, from left to right."""
    merged = []
    i = 0
    while i < len(row):
        if i + 1 < len(row) and (row[i], row[i + 1]) == pair:
            merged.append(row[i] + row[i + 1])
            i += 2
        else:
            merged.append(row[i])
            i += 1
    return merged


def train(pretokens: list[str], num_merges: int) -> list[tuple[bytes, bytes]]:
    """Learn merges over the UTF-8 bytes of the pre-tokens."""
    corpus = [(byte_tokens(word), times) for word, times in Counter(pretokens).items()]
    merges = []
    while len(merges) < num_merges:
        counts = Counter()
        for row, times in corpus:
            for pair in neighbours(row):
                counts[pair] += times
        if not counts:
            break
        best = max(counts, key=counts.get)
        merges.append(best)
        corpus = [(merge_pair(row, best), times) for row, times in corpus]
    return merges


def build_vocabulary(merges: list[tuple[bytes, bytes]]) -> dict[bytes, int]:
    """Number the 256 bytes, and then the merges' tokens."""
    vocabulary = {bytes([value]): value for value in range(256)}
    for token_id, (left, right) in enumerate(merges, start=256):
        vocabulary[left + right] = token_id
    return vocabulary


def tokenize(pretoken, ranks):
    """Merge the pair of lowest rank until no pair has a rank."""
    row = byte_tokens(pretoken)
    while True:
        ranked = [pair for pair in neighbours(row) if pair in ranks]
        if not ranked:
            return row
        row = merge_pair(row, min(ranked, key=ranks.get))


def encode(text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int]) -> list[int]:
    """Pre-tokenize, merge inside each pre-token, and look up the ids."""
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    known = {}
    ids = []
    for pretoken in pretokenize(text):
        if pretoken not in known:
            known[pretoken] = [vocabulary[token] for token in tokenize(pretoken, ranks)]
        ids.extend(known[pretoken])
    return ids


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    """Join the ids' tokens, and read the bytes as UTF-8."""
    token_of = {token_id: token for token, token_id in vocabulary.items()}
    tokens = []
    for token_id in ids:
        if token_id not in token_of:
            raise ValueError(f"unknown id: {token_id}")
        tokens.append(token_of[token_id])
    return utf8_decode(b"".join(tokens))


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    """Return a copy of the vocabulary with the specials added."""
    extended = dict(vocabulary)
    next_id = max(extended.values(), default=-1) + 1
    for special in specials:
        token = utf8_encode(special)
        if token not in extended:
            extended[token] = next_id
            next_id += 1
    return extended


def encode_with_specials(
    text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int], specials: list[str]
) -> list[int]:
    """Give each special its one id, and encode the stretches around them."""
    if not specials:
        return encode(text, merges, vocabulary)
    longest_first = sorted(specials, key=len, reverse=True)
    pattern = "(" + "|".join(regex.escape(special) for special in longest_first) + ")"
    ids = []
    for index, part in enumerate(regex.split(pattern, text)):
        if index % 2 == 1:
            ids.append(vocabulary[utf8_encode(part)])
        else:
            ids.extend(encode(part, merges, vocabulary))
    return ids


def tokens_per_character(text: str, merges: list[tuple[bytes, bytes]]) -> float:
    """Divide the number of tokens by the number of code points."""
    if not text:
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
