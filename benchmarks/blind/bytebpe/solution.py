"""A byte-level BPE tokenizer in the manner of GPT-2."""

from collections import Counter

import regex

# For each length in bytes: the first byte's marker, and the lowest and highest code point.
ROWS = {
    1: (0x00, 0x0000, 0x007F),
    2: (0xC0, 0x0080, 0x07FF),
    3: (0xE0, 0x0800, 0xFFFF),
    4: (0xF0, 0x10000, 0x10FFFF),
}
REPLACEMENT = "\ufffd"

PRETOKEN = regex.compile(
    "|".join(
        [
            r"'(?:s|t|re|ve|m|ll|d)",
            r" ?\p{L}+",
            r" ?\p{N}+",
            r" ?[^\s\p{L}\p{N}]+",
            r"\s+(?!\S)",
            r"\s",
        ]
    )
)
NUMBER = regex.compile(r"( ?)(\p{N}+)")


def is_surrogate(point):
    return 0xD800 <= point <= 0xDFFF


def spell_point(point):
    """Give the byte values of one code point."""
    length = next(n for n, (_, _, top) in ROWS.items() if point <= top)
    tail = []
    for _ in range(length - 1):
        tail.insert(0, 0x80 | (point & 0x3F))
        point >>= 6
    return [ROWS[length][0] | point] + tail


def utf8_encode(text: str) -> bytes:
    values = []
    for char in text:
        if is_surrogate(ord(char)):
            raise ValueError(f"U+{ord(char):04X} is a surrogate")
        values.extend(spell_point(ord(char)))
    return bytes(values)


def announced_length(first):
    """Give the length that a first byte announces, or 0 if it is no first byte."""
    if first < 0x80:
        return 1
    if first >> 5 == 0b110:
        return 2
    if first >> 4 == 0b1110:
        return 3
    if first >> 3 == 0b11110:
        return 4
    return 0


def read_character(data, start):
    """Give the character at `start` and the number of bytes that it takes."""
    bad = (REPLACEMENT, 1)
    length = announced_length(data[start])
    if length == 0 or start + length > len(data):
        return bad
    marker, lowest, highest = ROWS[length]
    point = data[start] - marker
    for byte in data[start + 1 : start + length]:
        if byte >> 6 != 0b10:
            return bad
        point = (point << 6) | (byte & 0x3F)
    if not lowest <= point <= highest or is_surrogate(point):
        return bad
    return chr(point), length


def utf8_decode(data: bytes) -> str:
    chars = []
    position = 0
    while position < len(data):
        char, used = read_character(data, position)
        chars.append(char)
        position += used
    return "".join(chars)


def pretokenize(text: str) -> list[str]:
    return PRETOKEN.findall(text)


def digit_groups(digits, size, from_right):
    head = (len(digits) % size or size) if from_right else size
    return [digits[:head]] + [digits[i : i + size] for i in range(head, len(digits), size)]


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    if size < 1:
        raise ValueError("size must be at least 1")
    pieces = []
    for pretoken in pretokens:
        match = NUMBER.fullmatch(pretoken)
        if match is None:
            pieces.append(pretoken)
            continue
        space, digits = match.groups()
        groups = digit_groups(digits, size, from_right)
        groups[0] = space + groups[0]
        pieces.extend(groups)
    return pieces


def byte_tokens(pretoken):
    return [bytes([value]) for value in utf8_encode(pretoken)]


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
    # A Counter keeps the order of first occurrence, which settles the ties.
    corpus = [(byte_tokens(word), times) for word, times in Counter(pretokens).items()]
    merges = []
    while len(merges) < num_merges:
        counts = Counter()
        for row, times in corpus:
            for pair in zip(row, row[1:]):
                counts[pair] += times
        if not counts:
            break
        best = max(counts, key=counts.get)
        merges.append(best)
        corpus = [(merge_pair(row, best), times) for row, times in corpus]
    return merges


def build_vocabulary(merges: list[tuple[bytes, bytes]]) -> dict[bytes, int]:
    vocabulary = {bytes([value]): value for value in range(256)}
    for number, (left, right) in enumerate(merges, start=256):
        vocabulary[left + right] = number
    return vocabulary


def apply_merges(row, ranks):
    while True:
        ranked = [pair for pair in zip(row, row[1:]) if pair in ranks]
        if not ranked:
            return row
        row = merge_pair(row, min(ranked, key=ranks.get))


def encode(text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int]) -> list[int]:
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    seen = {}
    ids = []
    for pretoken in pretokenize(text):
        if pretoken not in seen:
            tokens = apply_merges(byte_tokens(pretoken), ranks)
            seen[pretoken] = [vocabulary[token] for token in tokens]
        ids.extend(seen[pretoken])
    return ids


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    token_of = {number: token for token, number in vocabulary.items()}
    for number in ids:
        if number not in token_of:
            raise ValueError(f"unknown id {number}")
    return utf8_decode(b"".join(token_of[number] for number in ids))


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    extended = dict(vocabulary)
    for special in specials:
        token = utf8_encode(special)
        if token not in extended:
            extended[token] = max(extended.values(), default=-1) + 1
    return extended


def encode_with_specials(
    text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int], specials: list[str]
) -> list[int]:
    if not specials:
        return encode(text, merges, vocabulary)
    longest_first = sorted(specials, key=len, reverse=True)
    pattern = "(" + "|".join(regex.escape(special) for special in longest_first) + ")"
    ids = []
    for index, part in enumerate(regex.split(pattern, text)):
        if index % 2:
            ids.append(vocabulary[utf8_encode(part)])
        else:
            ids.extend(encode(part, merges, vocabulary))
    return ids


def tokens_per_character(text: str, merges: list[tuple[bytes, bytes]]) -> float:
    if not text:
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
