"""Byte-level BPE. README.md explains each task."""

from collections import Counter

import regex

# The rows of the UTF-8 table: length, prefix of the first byte, lowest and highest code point.
ROWS = [
    (1, 0x00, 0x0000, 0x007F),
    (2, 0xC0, 0x0080, 0x07FF),
    (3, 0xE0, 0x0800, 0xFFFF),
    (4, 0xF0, 0x10000, 0x10FFFF),
]

PRETOKEN = regex.compile(
    r"'(?:s|t|re|ve|m|ll|d)"
    r"| ?\p{L}+"
    r"| ?\p{N}+"
    r"| ?[^\s\p{L}\p{N}]+"
    r"|\s+(?!\S)"
    r"|\s"
)
NUMBER = regex.compile(r"( ?)(\p{N}+)")


def is_surrogate(point):
    return 0xD800 <= point <= 0xDFFF


def utf8_encode(text: str) -> bytes:
    """Spell each code point in one to four bytes. Raise ValueError for a surrogate."""
    out = []
    for character in text:
        point = ord(character)
        if is_surrogate(point):
            raise ValueError(f"U+{point:04X} is a surrogate")
        for length, prefix, _, highest in ROWS:
            if point <= highest:
                break
        out.append(prefix | point >> 6 * (length - 1))
        for place in reversed(range(length - 1)):
            out.append(0x80 | (point >> 6 * place) & 0x3F)
    return bytes(out)


def read_character(data, start):
    """Give the valid character at `start` and its length in bytes, or None."""
    first = data[start]
    for length, prefix, lowest, highest in ROWS:
        bits = 7 if length == 1 else 7 - length
        if first >> bits == prefix >> bits:
            break
    else:
        return None
    if start + length > len(data):
        return None
    point = first - prefix
    for byte in data[start + 1 : start + length]:
        if byte >> 6 != 0b10:
            return None
        point = point << 6 | byte & 0x3F
    if not lowest <= point <= highest or is_surrogate(point):
        return None
    return chr(point), length


def utf8_decode(data: bytes) -> str:
    """Read UTF-8, with one U+FFFD for each byte where no valid character starts."""
    characters = []
    position = 0
    while position < len(data):
        character, length = read_character(data, position) or ("\ufffd", 1)
        characters.append(character)
        position += length
    return "".join(characters)


def pretokenize(text: str) -> list[str]:
    """Cut the text by GPT-2's six rules."""
    return PRETOKEN.findall(text)


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    """Cut each number into groups of `size` digits, and keep the other pre-tokens."""
    if size < 1:
        raise ValueError("size must be at least 1")
    pieces = []
    for pretoken in pretokens:
        number = NUMBER.fullmatch(pretoken)
        if number is None:
            pieces.append(pretoken)
            continue
        space, digits = number.groups()
        head = (len(digits) % size or size) if from_right else size
        pieces.append(space + digits[:head])
        pieces.extend(digits[i : i + size] for i in range(head, len(digits), size))
    return pieces


def single_bytes(pretoken):
    return [bytes([byte]) for byte in utf8_encode(pretoken)]


def neighbours(row):
    return zip(row, row[1:])


def merge(row, pair):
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
    """Learn merges over the UTF-8 bytes of the pre-tokens, and return them in order."""
    corpus = [(single_bytes(word), times) for word, times in Counter(pretokens).items()]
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
        corpus = [(merge(row, best), times) for row, times in corpus]
    return merges


def build_vocabulary(merges: list[tuple[bytes, bytes]]) -> dict[bytes, int]:
    """Give each single byte its value as its id, and the merges' tokens the ids from 256 on."""
    vocabulary = {bytes([value]): value for value in range(256)}
    for number, (left, right) in enumerate(merges, 256):
        vocabulary[left + right] = number
    return vocabulary


def apply_merges(pretoken, ranks):
    row = single_bytes(pretoken)
    while True:
        ranked = [pair for pair in neighbours(row) if pair in ranks]
        if not ranked:
            return row
        row = merge(row, min(ranked, key=ranks.get))


def encode(text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int]) -> list[int]:
    """Pre-tokenize, apply the merges in order to each pre-token's bytes, and look up the ids."""
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    known = {}
    ids = []
    for pretoken in pretokenize(text):
        if pretoken not in known:
            known[pretoken] = [vocabulary[token] for token in apply_merges(pretoken, ranks)]
        ids.extend(known[pretoken])
    return ids


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    """Join the ids' tokens, and read the bytes as in Task 2."""
    tokens = {number: token for token, number in vocabulary.items()}
    for number in ids:
        if number not in tokens:
            raise ValueError(f"unknown id: {number}")
    return utf8_decode(b"".join(tokens[number] for number in ids))


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    """Return a copy of the vocabulary with the UTF-8 bytes of each special added, in order."""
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
    """Give each special in the text its one id, and `encode` each stretch around them."""
    if not specials:
        return encode(text, merges, vocabulary)
    longest_first = sorted(specials, key=len, reverse=True)
    pattern = "|".join(regex.escape(special) for special in longest_first)
    ids = []
    done = 0
    for found in regex.finditer(pattern, text):
        ids += encode(text[done : found.start()], merges, vocabulary)
        ids.append(vocabulary[utf8_encode(found.group())])
        done = found.end()
    return ids + encode(text[done:], merges, vocabulary)


def tokens_per_character(text: str, merges: list[tuple[bytes, bytes]]) -> float:
    """Divide the number of tokens by the number of code points. An empty text gives 0.0."""
    if not text:
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
