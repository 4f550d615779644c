"""Byte-level BPE. README.md explains each task; add any helpers that you like."""

from collections import Counter
from itertools import pairwise

import regex

Pair = tuple[bytes, bytes]

PRETOKEN = regex.compile(r"'(?:s|t|re|ve|m|ll|d)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s")
NUMBER = regex.compile(r"( ?)(\p{N}+)")
RANGES = {1: (0, 0x7F), 2: (0x80, 0x7FF), 3: (0x800, 0xFFFF), 4: (0x10000, 0x10FFFF)}


def continuation(n: int) -> int:
    """Put the low six bits of n in a continuation byte."""
    return 0x80 | (n & 0x3F)


def utf8_encode(text: str) -> bytes:
    """Spell each code point in one to four bytes."""
    out: list[int] = []
    for char in text:
        n = ord(char)
        if 0xD800 <= n <= 0xDFFF:
            raise ValueError(f"U+{n:04X} is a surrogate")
        if n < 0x80:
            out.append(n)
        elif n < 0x800:
            out += [0xC0 | n >> 6, continuation(n)]
        elif n < 0x10000:
            out += [0xE0 | n >> 12, continuation(n >> 6), continuation(n)]
        else:
            out += [0xF0 | n >> 18, continuation(n >> 12), continuation(n >> 6), continuation(n)]
    return bytes(out)


def read_character(data: bytes, start: int) -> tuple[str, int]:
    """Return the character at start and its length, or U+FFFD and 1 if it is invalid."""
    bad = ("\ufffd", 1)
    first = data[start]
    if first < 0x80:
        length, n = 1, first
    elif first >> 5 == 0b110:
        length, n = 2, first & 0x1F
    elif first >> 4 == 0b1110:
        length, n = 3, first & 0x0F
    elif first >> 3 == 0b11110:
        length, n = 4, first & 0x07
    else:
        return bad
    if start + length > len(data):
        return bad
    for byte in data[start + 1 : start + length]:
        if byte >> 6 != 0b10:
            return bad
        n = n << 6 | (byte & 0x3F)
    low, high = RANGES[length]
    if not low <= n <= high or 0xD800 <= n <= 0xDFFF:
        return bad
    return chr(n), length


def utf8_decode(data: bytes) -> str:
    """Read UTF-8, giving U+FFFD for each bad byte."""
    chars = []
    i = 0
    while i < len(data):
        char, length = read_character(data, i)
        chars.append(char)
        i += length
    return "".join(chars)


def pretokenize(text: str) -> list[str]:
    """Cut the text by GPT-2's six rules."""
    return PRETOKEN.findall(text)


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    """Cut each number into groups of `size` digits."""
    if size < 1:
        raise ValueError("size must be at least 1")
    out = []
    for pretoken in pretokens:
        match = NUMBER.fullmatch(pretoken)
        if not match:
            out.append(pretoken)
            continue
        space, digits = match.groups()
        first = (len(digits) % size or size) if from_right else size
        out.append(space + digits[:first])
        out.extend(digits[i : i + size] for i in range(first, len(digits), size))
    return out


def byte_tokens(text: str) -> list[bytes]:
    """Write the text as one-byte tokens."""
    return [bytes([byte]) for byte in utf8_encode(text)]


def merge(tokens: list[bytes], pair: Pair) -> list[bytes]:
    """Join the pair wherever it stands, from left to right."""
    out = []
    i = 0
    while i < len(tokens):
        if i + 1 < len(tokens) and (tokens[i], tokens[i + 1]) == pair:
            out.append(pair[0] + pair[1])
            i += 2
        else:
            out.append(tokens[i])
            i += 1
    return out


def train(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Learn merges over the bytes of the pre-tokens, and return them in order."""
    corpus = [byte_tokens(pretoken) for pretoken in pretokens]
    merges = []
    for _ in range(num_merges):
        counts = Counter(pair for tokens in corpus for pair in pairwise(tokens))
        if not counts:
            break
        best = max(counts, key=lambda pair: counts[pair])
        merges.append(best)
        corpus = [merge(tokens, best) for tokens in corpus]
    return merges


def build_vocabulary(merges: list[Pair]) -> dict[bytes, int]:
    """Number the single bytes, then the merges' tokens."""
    tokens = [bytes([i]) for i in range(256)] + [left + right for left, right in merges]
    return {token: i for i, token in enumerate(tokens)}


def apply_merges(pretoken: str, ranks: dict[Pair, int]) -> list[bytes]:
    """Merge the pair of lowest rank until no pair has a rank."""
    tokens = byte_tokens(pretoken)
    while pairs := [pair for pair in pairwise(tokens) if pair in ranks]:
        tokens = merge(tokens, min(pairs, key=lambda pair: ranks[pair]))
    return tokens


def encode(text: str, merges: list[Pair], vocabulary: dict[bytes, int]) -> list[int]:
    """Pre-tokenize, apply the merges, and look up the ids."""
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    cache: dict[str, list[int]] = {}
    ids = []
    for pretoken in pretokenize(text):
        if pretoken not in cache:
            cache[pretoken] = [vocabulary[token] for token in apply_merges(pretoken, ranks)]
        ids.extend(cache[pretoken])
    return ids


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    """Join the ids' tokens, and read the bytes as in Task 2."""
    tokens = {i: token for token, i in vocabulary.items()}
    for i in ids:
        if i not in tokens:
            raise ValueError(f"unknown id {i}")
    return utf8_decode(b"".join(tokens[i] for i in ids))


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    """Return a copy of the vocabulary with the specials added."""
    out = dict(vocabulary)
    for special in specials:
        out.setdefault(utf8_encode(special), max(out.values(), default=-1) + 1)
    return out


def encode_with_specials(
    text: str, merges: list[Pair], vocabulary: dict[bytes, int], specials: list[str]
) -> list[int]:
    """Give each special its one id, and encode each stretch around them."""
    if not specials:
        return encode(text, merges, vocabulary)
    pattern = "|".join(regex.escape(s) for s in sorted(specials, key=len, reverse=True))
    ids = []
    for i, part in enumerate(regex.split(f"({pattern})", text)):
        if i % 2:
            ids.append(vocabulary[utf8_encode(part)])
        else:
            ids.extend(encode(part, merges, vocabulary))
    return ids


def tokens_per_character(text: str, merges: list[Pair]) -> float:
    """Divide the number of tokens by the number of code points."""
    if not text:
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
