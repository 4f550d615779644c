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


def read_one(data, i):
    b = data[i]
    if b < 128:
        return chr(b), 1
    elif b >> 5 == 0b110:
        length = 2
        n = b & 0b11111
    elif b >> 4 == 0b1110:
        length = 3
        n = b & 0b1111
    elif b >> 3 == 0b11110:
        length = 4
        n = b & 0b111
    else:
        return "\ufffd", 1
    if i + length > len(data):
        return "\ufffd", 1
    for j in range(1, length):
        if data[i + j] >> 6 != 0b10:
            return "\ufffd", 1
        n = (n << 6) | (data[i + j] & 0b111111)
    if n < 0x80 or n > 0x10FFFF:
        return "\ufffd", 1
    if n >= 0xD800 and n <= 0xDFFF:
        return "\ufffd", length
    return chr(n), length


def utf8_decode(data):
    text = ""
    i = 0
    while i < len(data):
        ch, used = read_one(data, i)
        text = text + ch
        i = i + used
    return text


def pretokenize(text):
    pattern = r"'s|'t|'re|'ve|'m|'ll|'d|\s?\p{L}+|\s?\p{N}+|\s?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s"
    return regex.findall(pattern, text)


def split_digits(pretokens, size=3, from_right=False):
    if size < 1:
        raise ValueError("size is too small")
    result = []
    for p in pretokens:
        if p.strip().isdigit():
            digits = p.strip()
            groups = []
            start = 0
            if from_right:
                start = len(digits) % size
                if start != 0:
                    groups.append(digits[:start])
            for i in range(start, len(digits), size):
                groups.append(digits[i : i + size])
            if p[0] == " ":
                groups[0] = " " + groups[0]
            result = result + groups
        else:
            result.append(p)
    return result


def spell(word):
    row = []
    for b in word.encode("utf-8"):
        row.append(bytes([b]))
    return row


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
        rows.append(spell(p))
    merges = []
    for n in range(num_merges):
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
    for m in merges:
        vocab[m[0] + m[1]] = len(vocab)
    return vocab


def encode(text, merges, vocabulary):
    ids = []
    done = {}
    for p in pretokenize(text):
        if p not in done:
            row = spell(p)
            for m in merges:
                if m[0] in row:
                    row = merge(row, m)
            done[p] = row
        for token in done[p]:
            ids.append(vocabulary[token])
    return ids


def decode(ids, vocabulary):
    backwards = {}
    for token in vocabulary:
        backwards[vocabulary[token]] = token
    tokens = []
    for i in ids:
        if i not in backwards:
            raise ValueError("unknown id")
        tokens.append(backwards[i])
    return b"".join(tokens).decode("utf-8", errors="replace")


def add_specials(vocabulary, specials):
    new = vocabulary.copy()
    for s in specials:
        if s not in new:
            new[s.encode("utf-8")] = max(new.values()) + 1
    return new


def encode_with_specials(text, merges, vocabulary, specials):
    if len(specials) == 0:
        return encode(text, merges, vocabulary)
    escaped = []
    for s in sorted(specials, key=len):
        escaped.append(regex.escape(s))
    parts = regex.split("(" + "|".join(escaped) + ")", text)
    ids = []
    for part in parts:
        if part in specials:
            ids.append(vocabulary[part.encode("utf-8")])
        else:
            ids = ids + encode(part, merges, vocabulary)
    return ids


def tokens_per_character(text, merges):
    if text == "":
        return 0.0
    vocab = build_vocabulary(merges)
    ids = encode(text, merges, vocab)
    return len(ids) / len(text)
