from collections import Counter

import regex

REPLACEMENT = "\ufffd"
LOW_SIX = 0b111111
# For each length: lowest code point, highest code point, first byte's marker, its payload bits.
ROWS = {
    1: (0x0, 0x7F, 0b00000000, 7),
    2: (0x80, 0x7FF, 0b11000000, 5),
    3: (0x800, 0xFFFF, 0b11100000, 4),
    4: (0x10000, 0x10FFFF, 0b11110000, 3),
}
PRETOKEN = regex.compile(r"'(?:s|t|re|ve|m|ll|d)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s")
NUMBER = regex.compile(r"( ?)(\p{N}+)")


def is_surrogate(point):
    return 0xD800 <= point <= 0xDFFF


def utf8_encode(text: str) -> bytes:
    out = []
    for char in text:
        point = ord(char)
        if is_surrogate(point):
            raise ValueError(f"surrogate U+{point:04X}")
        for length, (low, high, marker, _) in ROWS.items():
            if low <= point <= high:
                out.append(marker | (point >> 6 * (length - 1)))
                for place in range(length - 2, -1, -1):
                    out.append(0x80 | ((point >> 6 * place) & LOW_SIX))
                break
    return bytes(out)


def read_character(data, start):
    first = data[start]
    for length, (low, high, marker, bits) in ROWS.items():
        if first >> bits != marker >> bits:
            continue
        tail = data[start + 1 : start + length]
        if len(tail) < length - 1 or any(byte >> 6 != 0b10 for byte in tail):
            break
        point = first - marker
        for byte in tail:
            point = (point << 6) | (byte & LOW_SIX)
        if low <= point <= high and not is_surrogate(point):
            return chr(point), length
    return REPLACEMENT, 1


def utf8_decode(data: bytes) -> str:
    chars = []
    position = 0
    while position < len(data):
        char, length = read_character(data, position)
        chars.append(char)
        position += length
    return "".join(chars)


def pretokenize(text: str) -> list[str]:
    return PRETOKEN.findall(text)


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    if size < 1:
        raise ValueError("size must be at least 1")
    result = []
    for pretoken in pretokens:
        match = NUMBER.fullmatch(pretoken)
        if not match:
            result.append(pretoken)
            continue
        space, digits = match.groups()
        head = (len(digits) % size or size) if from_right else size
        result.append(space + digits[:head])
        result.extend(digits[i : i + size] for i in range(head, len(digits), size))
    return result


def byte_tokens(pretoken):
    return [bytes([byte]) for byte in utf8_encode(pretoken)]


def merge_pair(tokens, pair):
    merged = []
    i = 0
    while i < len(tokens):
        if i + 1 < len(tokens) and (tokens[i], tokens[i + 1]) == pair:
            merged.append(tokens[i] + tokens[i + 1])
            i += 2
        else:
            merged.append(tokens[i])
            i += 1
    return merged


def train(pretokens: list[str], num_merges: int) -> list[tuple[bytes, bytes]]:
    corpus = [(byte_tokens(pretoken), times) for pretoken, times in Counter(pretokens).items()]
    merges = []
    for _ in range(num_merges):
        counts = Counter()
        for tokens, times in corpus:
            for pair in zip(tokens, tokens[1:]):
                counts[pair] += times
        if not counts:
            break
        best = max(counts, key=counts.get)
        merges.append(best)
        corpus = [(merge_pair(tokens, best), times) for tokens, times in corpus]
    return merges


def build_vocabulary(merges: list[tuple[bytes, bytes]]) -> dict[bytes, int]:
    vocabulary = {bytes([value]): value for value in range(256)}
    for number, (left, right) in enumerate(merges, 256):
        vocabulary[left + right] = number
    return vocabulary


def apply_merges(tokens, ranks):
    while True:
        ranked = [pair for pair in zip(tokens, tokens[1:]) if pair in ranks]
        if not ranked:
            return tokens
        tokens = merge_pair(tokens, min(ranked, key=ranks.get))


def encode(text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int]) -> list[int]:
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    cache = {}
    ids = []
    for pretoken in pretokenize(text):
        if pretoken not in cache:
            tokens = apply_merges(byte_tokens(pretoken), ranks)
            cache[pretoken] = [vocabulary[token] for token in tokens]
        ids.extend(cache[pretoken])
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
    ordered = sorted(specials, key=len, reverse=True)
    pattern = "|".join(regex.escape(special) for special in ordered)
    ids = []
    start = 0
    for match in regex.finditer(pattern, text):
        ids.extend(encode(text[start : match.start()], merges, vocabulary))
        ids.append(vocabulary[utf8_encode(match.group())])
        start = match.end()
    return ids + encode(text[start:], merges, vocabulary)


def tokens_per_character(text: str, merges: list[tuple[bytes, bytes]]) -> float:
    if not text:
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
