import regex

PRETOKEN = regex.compile(r"'(?:s|t|re|ve|m|ll|d)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s")
NUMBER = regex.compile(r"( ?)(\p{N}+)")
RANGES = {1: (0, 0x7F), 2: (0x80, 0x7FF), 3: (0x800, 0xFFFF), 4: (0x10000, 0x10FFFF)}


def continuation(n):
    return 0b10000000 | (n & 0b111111)


def utf8_encode(text):
    out = []
    for char in text:
        n = ord(char)
        if 0xD800 <= n <= 0xDFFF:
            raise ValueError("surrogate")
        if n < 0x80:
            out.append(n)
        elif n < 0x800:
            out += [0xC0 | (n >> 6), continuation(n)]
        elif n < 0x10000:
            out += [0xE0 | (n >> 12), continuation(n >> 6), continuation(n)]
        else:
            out += [0xF0 | (n >> 18), continuation(n >> 12), continuation(n >> 6), continuation(n)]
    return bytes(out)


def read_character(data, i):
    first = data[i]
    if first < 0x80:
        length, point = 1, first
    elif first >> 5 == 0b110:
        length, point = 2, first & 0b11111
    elif first >> 4 == 0b1110:
        length, point = 3, first & 0b1111
    elif first >> 3 == 0b11110:
        length, point = 4, first & 0b111
    else:
        return None
    if i + length > len(data):
        return None
    for byte in data[i + 1 : i + length]:
        if byte >> 6 != 0b10:
            return None
        point = (point << 6) | (byte & 0b111111)
    low, high = RANGES[length]
    if not low <= point <= high or 0xD800 <= point <= 0xDFFF:
        return None
    return chr(point), length


def utf8_decode(data):
    chars = []
    i = 0
    while i < len(data):
        char, length = read_character(data, i) or ("\ufffd", 1)
        chars.append(char)
        i += length
    return "".join(chars)


def pretokenize(text):
    return PRETOKEN.findall(text)


def split_digits(pretokens, size=3, from_right=False):
    if size < 1:
        raise ValueError("size must be at least 1")
    result = []
    for pretoken in pretokens:
        match = NUMBER.fullmatch(pretoken)
        if not match:
            result.append(pretoken)
            continue
        space, digits = match.groups()
        first = size
        if from_right:
            first = len(digits) % size or size
        result.append(space + digits[:first])
        result.extend(digits[i : i + size] for i in range(first, len(digits), size))
    return result


def single_bytes(pretoken):
    return [bytes([byte]) for byte in utf8_encode(pretoken)]


def merge(tokens, pair):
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


def train(pretokens, num_merges):
    rows = [single_bytes(pretoken) for pretoken in pretokens]
    merges = []
    for _ in range(num_merges):
        counts = {}
        for row in rows:
            for pair in zip(row, row[1:]):
                counts[pair] = counts.get(pair, 0) + 1
        if not counts:
            break
        best = max(counts, key=counts.get)
        merges.append(best)
        rows = [merge(row, best) for row in rows]
    return merges


def build_vocabulary(merges):
    vocabulary = {bytes([byte]): byte for byte in range(256)}
    for rank, (left, right) in enumerate(merges):
        vocabulary[left + right] = 256 + rank
    return vocabulary


def encode(text, merges, vocabulary):
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    cache = {}
    ids = []
    for pretoken in pretokenize(text):
        if pretoken not in cache:
            tokens = single_bytes(pretoken)
            while True:
                pairs = [pair for pair in zip(tokens, tokens[1:]) if pair in ranks]
                if not pairs:
                    break
                tokens = merge(tokens, min(pairs, key=ranks.get))
            cache[pretoken] = [vocabulary[token] for token in tokens]
        ids.extend(cache[pretoken])
    return ids


def decode(ids, vocabulary):
    tokens = {number: token for token, number in vocabulary.items()}
    for number in ids:
        if number not in tokens:
            raise ValueError(f"unknown id {number}")
    return utf8_decode(b"".join(tokens[number] for number in ids))


def add_specials(vocabulary, specials):
    result = dict(vocabulary)
    for special in specials:
        token = utf8_encode(special)
        if token not in result:
            result[token] = max(result.values(), default=-1) + 1
    return result


def encode_with_specials(text, merges, vocabulary, specials):
    if not specials:
        return encode(text, merges, vocabulary)
    ordered = sorted(specials, key=len, reverse=True)
    pattern = "|".join(regex.escape(special) for special in ordered)
    ids = []
    for i, part in enumerate(regex.split(f"({pattern})", text)):
        if i % 2:
            ids.append(vocabulary[utf8_encode(part)])
        else:
            ids.extend(encode(part, merges, vocabulary))
    return ids


def tokens_per_character(text, merges):
    if not text:
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
