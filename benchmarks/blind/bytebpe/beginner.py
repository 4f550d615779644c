"""Byte-level BPE."""

import regex


def utf8_encode(text):
    result = []
    for ch in text:
        n = ord(ch)
        if n in range(0xD800, 0xDFFF):
            raise ValueError("surrogate")
        if n <= 0x7F:
            result.append(n)
        elif n <= 0x7FF:
            result.append(0b11000000 | (n >> 6))
            result.append(0b10000000 | (n & 0b111111))
        elif n <= 0xFFFF:
            result.append(0b11100000 | (n >> 12))
            result.append(0b10000000 | ((n >> 6) & 0b111111))
            result.append(0b10000000 | (n & 0b111111))
        else:
            result.append(0b11110000 | (n >> 18))
            result.append(0b10000000 | ((n >> 12) & 0b111111))
            result.append(0b10000000 | ((n >> 6) & 0b111111))
            result.append(0b10000000 | (n & 0b111111))
    return bytes(result)


def read_char(data, i):
    first = data[i]
    if first < 128:
        return chr(first), 1
    elif first >> 5 == 0b110:
        length = 2
        n = first & 0b11111
    elif first >> 4 == 0b1110:
        length = 3
        n = first & 0b1111
    elif first >> 3 == 0b11110:
        length = 4
        n = first & 0b111
    else:
        return "�", 1
    if i + length > len(data):
        return "�", 1
    for j in range(1, length):
        if data[i + j] >> 6 != 0b10:
            return "�", 1
        n = (n << 6) | (data[i + j] & 0b111111)
    # overlong or too big
    if n < 0x80 or n > 0x10FFFF:
        return "�", length
    if n >= 0xD800 and n <= 0xDFFF:
        return "�", length
    return chr(n), length


def utf8_decode(data):
    text = ""
    i = 0
    while i < len(data):
        ch, used = read_char(data, i)
        text = text + ch
        i = i + used
    return text


def pretokenize(text):
    pattern = r"'s|'t|'re|'ve|'m|'ll|'d|\s?\p{L}+|\s?\p{N}+|\s?[^\p{L}\p{N}\s]+|\s+(?!\S)|\s"
    return regex.findall(pattern, text)


def split_digits(pretokens, size=3, from_right=False):
    if size < 1:
        raise ValueError("size too small")
    result = []
    for p in pretokens:
        digits = p.strip()
        if digits.isdigit():
            groups = []
            start = 0
            if from_right:
                start = len(digits) % size
                groups.append(digits[:start])
            for i in range(start, len(digits), size):
                groups.append(digits[i : i + size])
            if p[0] == " ":
                groups[0] = " " + groups[0]
            result = result + groups
        else:
            result.append(p)
    return result


def to_tokens(word):
    tokens = []
    for b in utf8_encode(word):
        tokens.append(bytes([b]))
    return tokens


def count_pairs(rows):
    counts = {}
    for row in rows:
        for pair in zip(row, row[1:]):
            if pair in counts:
                counts[pair] += 1
            else:
                counts[pair] = 1
    return counts


def merge(row, pair):
    new_row = []
    i = 0
    while i < len(row):
        if i < len(row) - 1 and row[i] == pair[0] and row[i + 1] == pair[1]:
            new_row.append(pair[0] + pair[1])
            i += 2
        else:
            new_row.append(row[i])
            i += 1
    return new_row


def train(pretokens, num_merges):
    rows = []
    for p in pretokens:
        rows.append(to_tokens(p))
    merges = []
    for _ in range(num_merges):
        counts = count_pairs(rows)
        best = max(counts, key=counts.get)
        merges.append(best)
        for i in range(len(rows)):
            rows[i] = merge(rows[i], best)
    return merges


def build_vocabulary(merges):
    vocab = {}
    for i in range(256):
        vocab[bytes([i])] = i
    for pair in merges:
        vocab[pair[0] + pair[1]] = len(vocab)
    return vocab


def encode(text, merges, vocabulary):
    ids = []
    for word in pretokenize(text):
        row = to_tokens(word)
        for pair in merges:
            row = merge(row, pair)
        for token in row:
            ids.append(vocabulary[token])
    return ids


def decode(ids, vocabulary):
    backwards = {}
    for token in vocabulary:
        backwards[vocabulary[token]] = token
    text = ""
    for i in ids:
        if i not in backwards:
            raise ValueError("bad id")
        text = text + utf8_decode(backwards[i])
    return text


def add_specials(vocabulary, specials):
    new_vocab = vocabulary.copy()
    for s in specials:
        if s not in new_vocab:
            new_vocab[utf8_encode(s)] = max(new_vocab.values()) + 1
    return new_vocab


def encode_with_specials(text, merges, vocabulary, specials):
    if specials == []:
        return encode(text, merges, vocabulary)
    escaped = []
    for s in sorted(specials, key=len):
        escaped.append(regex.escape(s))
    parts = regex.split("(" + "|".join(escaped) + ")", text)
    ids = []
    for part in parts:
        if part in specials:
            ids.append(vocabulary[utf8_encode(part)])
        else:
            ids = ids + encode(part, merges, vocabulary)
    return ids


def tokens_per_character(text, merges):
    if text == "":
        return 0.0
    ids = encode(text, merges, build_vocabulary(merges))
    return len(ids) / len(text)
