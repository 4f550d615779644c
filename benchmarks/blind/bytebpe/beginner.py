"""Byte-level BPE. README.md explains each task; add any helpers that you like."""

import regex


def utf8_encode(text: str) -> bytes:
    nums = []
    for c in text:
        n = ord(c)
        if n >= 0xD800 and n <= 0xDFFF:
            raise ValueError("surrogate")
        if n <= 0x7F:
            nums.append(n)
        elif n <= 0x7FF:
            nums.append(0b11000000 | (n >> 6))
            nums.append(0b10000000 | (n & 0b111111))
        elif n <= 0xFFFF:
            nums.append(0b11100000 | (n >> 12))
            nums.append(0b10000000 | ((n >> 6) & 0b111111))
            nums.append(0b10000000 | (n & 0b111111))
        else:
            nums.append(0b11110000 | (n >> 18))
            nums.append(0b10000000 | ((n >> 12) & 0b111111))
            nums.append(0b10000000 | ((n >> 6) & 0b111111))
            nums.append(0b10000000 | (n & 0b111111))
    return bytes(nums)


def utf8_decode(data: bytes) -> str:
    text = ""
    i = 0
    while i < len(data):
        b = data[i]
        if b < 128:
            text += chr(b)
            i += 1
            continue
        if b >> 5 == 0b110:
            length = 2
            n = b & 0b11111
        elif b >> 4 == 0b1110:
            length = 3
            n = b & 0b1111
        elif b >> 3 == 0b11110:
            length = 4
            n = b & 0b111
        else:
            text += "�"
            i += 1
            continue
        ok = True
        for j in range(1, length):
            if i + j < len(data) and data[i + j] >> 6 == 0b10:
                n = (n << 6) | (data[i + j] & 0b111111)
            else:
                ok = False
        # overlong or too big
        if n < 0x80 or n > 0x10FFFF:
            ok = False
        if n >= 0xD800 and n <= 0xDFFF:
            ok = False
        if ok:
            text += chr(n)
            i += length
        else:
            text += "�"
            i += 1
    return text


def pretokenize(text: str) -> list[str]:
    pattern = r"'s|'t|'re|'ve|'m|'ll|'d|\s?\p{L}+|\s?\p{N}+|\s?[^\p{L}\p{N}\s]+|\s+(?!\S)|\s"
    return regex.findall(pattern, text)


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    if size < 1:
        raise ValueError("size is too small")
    result = []
    for p in pretokens:
        space = ""
        digits = p
        if p.startswith(" "):
            space = " "
            digits = p[1:]
        if digits.isdigit():
            groups = []
            while len(digits) > 0:
                if from_right:
                    groups.insert(0, digits[-size:])
                    digits = digits[:-size]
                else:
                    groups.append(digits[:size])
                    digits = digits[size:]
            groups[0] = space + groups[0]
            result = result + groups
        else:
            result.append(p)
    return result


def to_tokens(word):
    tokens = []
    for b in utf8_encode(word):
        tokens.append(bytes([b]))
    return tokens


def do_merge(tokens, pair):
    new = []
    i = 0
    while i < len(tokens):
        if i < len(tokens) - 1 and tokens[i] == pair[0] and tokens[i + 1] == pair[1]:
            new.append(pair[0] + pair[1])
            i += 2
        else:
            new.append(tokens[i])
            i += 1
    return new


def train(pretokens: list[str], num_merges: int) -> list[tuple[bytes, bytes]]:
    words = []
    for p in pretokens:
        words.append(to_tokens(p))
    merges = []
    for step in range(num_merges):
        counts = {}
        for w in words:
            for i in range(len(w) - 1):
                pair = (w[i], w[i + 1])
                if pair in counts:
                    counts[pair] += 1
                else:
                    counts[pair] = 1
        if len(counts) == 0:
            break
        best = max(counts, key=counts.get)
        merges.append(best)
        for k in range(len(words)):
            words[k] = do_merge(words[k], best)
    return merges


def build_vocabulary(merges: list[tuple[bytes, bytes]]) -> dict[bytes, int]:
    vocab = {}
    for i in range(256):
        vocab[bytes([i])] = i
    for i in range(len(merges)):
        vocab[merges[i][0] + merges[i][1]] = 256 + i
    return vocab


def encode(text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int]) -> list[int]:
    ids = []
    seen = {}  # remember words to make it fast
    for p in pretokenize(text):
        if p not in seen:
            tokens = to_tokens(p)
            for m in merges:
                tokens = do_merge(tokens, m)
            seen[p] = tokens
        for t in seen[p]:
            ids.append(vocabulary[t])
    return ids


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    backwards = {}
    for token in vocabulary:
        backwards[vocabulary[token]] = token
    data = b""
    for i in ids:
        if i not in backwards:
            raise ValueError("bad id")
        data += backwards[i]
    return utf8_decode(data)


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    new = vocabulary.copy()
    for s in specials:
        b = s.encode("utf-8")
        if b not in new:
            new[b] = max(new.values()) + 1
    return new


def encode_with_specials(
    text: str, merges: list[tuple[bytes, bytes]], vocabulary: dict[bytes, int], specials: list[str]
) -> list[int]:
    escaped = []
    for s in specials:
        escaped.append(regex.escape(s))
    parts = regex.split("(" + "|".join(escaped) + ")", text)
    ids = []
    for part in parts:
        if part in specials:
            ids.append(vocabulary[part.encode("utf-8")])
        else:
            ids = ids + encode(part, merges, vocabulary)
    return ids


def tokens_per_character(text: str, merges: list[tuple[bytes, bytes]]) -> float:
    if text == "":
        return 0.0
    ids = encode(text, merges, build_vocabulary(merges))
    return len(ids) / len(text)
