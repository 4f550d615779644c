import regex


def utf8_encode(text):
    out = []
    for ch in text:
        n = ord(ch)
        if n in range(0xD800, 0xDFFF):
            raise ValueError("surrogate")
        if n <= 0x7F:
            out.append(n)
        elif n <= 0x7FF:
            out.append(192 + (n >> 6))
            out.append(128 + (n & 63))
        elif n <= 0xFFFF:
            out.append(224 + (n >> 12))
            out.append(128 + ((n >> 6) & 63))
            out.append(128 + (n & 63))
        else:
            out.append(240 + (n >> 18))
            out.append(128 + ((n >> 12) & 63))
            out.append(128 + ((n >> 6) & 63))
            out.append(128 + (n & 63))
    return bytes(out)


def utf8_decode(data):
    text = ""
    i = 0
    while i < len(data):
        b = data[i]
        if b < 128:
            text += chr(b)
            i += 1
            continue
        elif 192 <= b < 224:
            length, n, low = 2, b - 192, 0x80
        elif 224 <= b < 240:
            length, n, low = 3, b - 224, 0x800
        elif 240 <= b < 248:
            length, n, low = 4, b - 240, 0x10000
        else:
            text += "\ufffd"
            i += 1
            continue
        ok = True
        for j in range(1, length):
            if i + j >= len(data) or data[i + j] >> 6 != 2:
                ok = False
                break
            n = n * 64 + data[i + j] - 128
        if not ok:
            text += "\ufffd"
            i += 1
        elif n < low or n > 0x10FFFF or 0xD800 <= n <= 0xDFFF:
            text += "\ufffd"
            i += length
        else:
            text += chr(n)
            i += length
    return text


def pretokenize(text):
    pattern = r"'s|'t|'re|'ve|'m|'ll|'d|\s?\p{L}+|\s?\p{N}+|\s?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s"
    return regex.findall(pattern, text)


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
        while digits:
            if from_right:
                groups.insert(0, digits[-size:])
                digits = digits[:-size]
            else:
                groups.append(digits[:size])
                digits = digits[size:]
        groups[0] = space + groups[0]
        result += groups
    return result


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


def train(pretokens, num_merges):
    words = [[bytes([b]) for b in utf8_encode(p)] for p in pretokens]
    merges = []
    for _ in range(num_merges):
        counts = {}
        for w in words:
            for i in range(len(w) - 1):
                counts[(w[i], w[i + 1])] = counts.get((w[i], w[i + 1]), 0) + 1
        if len(counts) == 0:
            break
        best = max(counts, key=counts.get)
        merges.append(best)
        words = [do_merge(w, best) for w in words]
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
        tokens = [bytes([b]) for b in utf8_encode(p)]
        for pair in merges:
            tokens = do_merge(tokens, pair)
        for t in tokens:
            ids.append(vocabulary[t])
    return ids


def decode(ids, vocabulary):
    backwards = {v: k for k, v in vocabulary.items()}
    data = b""
    for i in ids:
        if i not in backwards:
            raise ValueError("unknown id")
        data += backwards[i]
    return utf8_decode(data)


def add_specials(vocabulary, specials):
    vocab = vocabulary.copy()
    for s in specials:
        if utf8_encode(s) not in vocab:
            vocab[utf8_encode(s)] = len(vocab)
    return vocab


def encode_with_specials(text, merges, vocabulary, specials):
    if len(specials) == 0:
        return encode(text, merges, vocabulary)
    pattern = "|".join(regex.escape(s) for s in sorted(specials, key=len, reverse=True))
    ids = []
    for part in regex.split("(" + pattern + ")", text):
        if part in specials:
            ids.append(vocabulary[utf8_encode(part)])
        else:
            ids += encode(part, merges, vocabulary)
    return ids


def tokens_per_character(text, merges):
    if text == "":
        return 0.0
    return len(encode(text, merges, build_vocabulary(merges))) / len(text)
