import regex


def utf8_encode(text):
    out = []
    for c in text:
        n = ord(c)
        if 0xD800 <= n <= 0xDFFF:
            raise ValueError("surrogate")
        if n < 0x7F:
            out.append(n)
        elif n < 0x7FF:
            out += [192 | n >> 6, 128 | n & 63]
        elif n < 0xFFFF:
            out += [224 | n >> 12, 128 | n >> 6 & 63, 128 | n & 63]
        else:
            out += [240 | n >> 18, 128 | n >> 12 & 63, 128 | n >> 6 & 63, 128 | n & 63]
    return bytes(out)


def utf8_decode(data):
    text = ""
    i = 0
    while i < len(data):
        b = data[i]
        if b < 128:
            size, n = 1, b
        elif b >> 5 == 6:
            size, n = 2, b & 31
        elif b >> 4 == 14:
            size, n = 3, b & 15
        elif b >> 3 == 30:
            size, n = 4, b & 7
        else:
            size, n = 0, 0
        ok = size > 0 and i + size <= len(data)
        if ok:
            for x in data[i + 1 : i + size]:
                if x >> 6 != 2:
                    ok = False
                n = n << 6 | x & 63
        if ok and n <= 0x10FFFF and not 0xD800 <= n <= 0xDFFF:
            text += chr(n)
            i += size
        else:
            text += "\ufffd"
            i += 1
    return text


def pretokenize(text):
    return regex.findall(
        r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s", text
    )


def split_digits(pretokens, size=3, from_right=False):
    if size < 1:
        raise ValueError("size")
    result = []
    for p in pretokens:
        space = ""
        digits = p
        if p.startswith(" "):
            space = " "
            digits = p[1:]
        if not digits.isdigit():
            result.append(p)
            continue
        groups = []
        while digits != "":
            if from_right:
                groups.insert(0, digits[-size:])
                digits = digits[:-size]
            else:
                groups.append(digits[:size])
                digits = digits[size:]
        groups[0] = space + groups[0]
        result += groups
    return result


def merge(word, pair):
    new = []
    i = 0
    while i < len(word):
        if i + 1 < len(word) and (word[i], word[i + 1]) == pair:
            new.append(word[i] + word[i + 1])
            i += 2
        else:
            new.append(word[i])
            i += 1
    return new


def train(pretokens, num_merges):
    words = [[bytes([b]) for b in p.encode("utf-8")] for p in pretokens]
    merges = []
    for _ in range(num_merges):
        counts = {}
        for w in words:
            for i in range(len(w) - 1):
                pair = (w[i], w[i + 1])
                counts[pair] = counts.get(pair, 0) + 1
        best = max(counts, key=counts.get)
        merges.append(best)
        words = [merge(w, best) for w in words]
    return merges


def build_vocabulary(merges):
    vocab = {}
    for i in range(256):
        vocab[bytes([i])] = i
    for a, b in merges:
        vocab[a + b] = len(vocab)
    return vocab


def encode(text, merges, vocabulary):
    ids = []
    for p in pretokenize(text):
        word = [bytes([b]) for b in p.encode("utf-8")]
        for pair in merges:
            word = merge(word, pair)
        for t in word:
            ids.append(vocabulary[t])
    return ids


def decode(ids, vocabulary):
    back = {v: k for k, v in vocabulary.items()}
    data = b""
    for i in ids:
        if i not in back:
            raise ValueError("unknown id")
        data += back[i]
    return utf8_decode(data)


def add_specials(vocabulary, specials):
    new = dict(vocabulary)
    for s in specials:
        if s.encode("utf-8") not in new:
            new[s.encode("utf-8")] = len(new)
    return new


def encode_with_specials(text, merges, vocabulary, specials):
    if len(specials) == 0:
        return encode(text, merges, vocabulary)
    pattern = "(" + "|".join(regex.escape(s) for s in sorted(specials, key=len, reverse=True)) + ")"
    ids = []
    for part in regex.split(pattern, text):
        if part in specials:
            ids.append(vocabulary[part.encode("utf-8")])
        else:
            ids += encode(part, merges, vocabulary)
    return ids


def tokens_per_character(text, merges):
    if text == "":
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
