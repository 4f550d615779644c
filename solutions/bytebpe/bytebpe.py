"""Byte-level BPE as in GPT-2: UTF-8, the pre-tokenizer, training, encoding and decoding.

Given GPT-2's merges and vocabulary as bytes, `encode` gives GPT-2's ids. Reading its files,
which spell each byte as a printable character, is left out.
"""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from itertools import pairwise

import regex

Pair = tuple[bytes, bytes]

# For each length of sequence: the first byte's fixed bits, and the code points that it may spell.
FORMS = {
    1: (0b0000_0000, range(0x80)),
    2: (0b1100_0000, range(0x80, 0x800)),
    3: (0b1110_0000, range(0x800, 0x10000)),
    4: (0b1111_0000, range(0x10000, 0x110000)),
}
SURROGATES = range(0xD800, 0xE000)
REPLACEMENT = "\ufffd"
BYTES = [bytes([value]) for value in range(256)]
WALL = b""  # stands where no token starts

PRETOKEN = regex.compile(
    r"""
      '(?:s|t|re|ve|m|ll|d)
    | [ ]?\p{L}+
    | [ ]?\p{N}+
    | [ ]?[^\s\p{L}\p{N}]+
    | \s+(?!\S)    # leaves the last space for the next word
    | \s
    """,
    regex.VERBOSE,
)
NUMBER = regex.compile(r"( ?)(\p{N}+)")


def utf8_encode(text: str) -> bytes:
    """Spell each code point in one to four bytes."""
    data = bytearray()
    for code in map(ord, text):
        if code in SURROGATES:
            raise ValueError(f"U+{code:04X} is a surrogate, which UTF-8 cannot encode")
        for length, (lead, codes) in FORMS.items():
            if code in codes:
                shift = 6 * (length - 1)
                data.append(lead | code >> shift)
                while shift:
                    shift -= 6
                    data.append(0b1000_0000 | code >> shift & 0b11_1111)
                break
    return bytes(data)


def _read_character(data: bytes, start: int) -> tuple[str, int]:
    """Give the character at `start` and its length, or the replacement for one bad byte."""
    first = data[start]
    if first < 0x80:
        return chr(first), 1
    length = 2 if first < 0xE0 else 3 if first < 0xF0 else 4
    lead, codes = FORMS[length]
    rest = data[start + 1 : start + length]
    code = first - lead  # out of range for a byte that starts no character
    for byte in rest:
        code = code << 6 | byte & 0b11_1111
    complete = len(rest) == length - 1 and all(byte >> 6 == 0b10 for byte in rest)
    if complete and code in codes and code not in SURROGATES:
        return chr(code), length
    return REPLACEMENT, 1


def utf8_decode(data: bytes) -> str:
    """Read UTF-8, giving U+FFFD for each byte that is part of no valid character."""
    characters = []
    start = 0
    while start < len(data):
        character, length = _read_character(data, start)
        characters.append(character)
        start += length
    return "".join(characters)


def pretokenize(text: str) -> list[str]:
    """Cut the text into the pieces that no merge may cross."""
    return PRETOKEN.findall(text)


def split_digits(pretokens: list[str], size: int = 3, from_right: bool = False) -> list[str]:
    """Cut each number into groups of `size` digits. Its space stays with the first."""
    if size < 1:
        raise ValueError(f"size must be at least 1, not {size}")
    pieces = []
    for pretoken in pretokens:
        if number := NUMBER.fullmatch(pretoken):
            space, digits = number.groups()
            first = (len(digits) % size or size) if from_right else size
            pieces.append(space + digits[:first])
            pieces += [digits[start : start + size] for start in range(first, len(digits), size)]
        else:
            pieces.append(pretoken)
    return pieces


# Training and encoding keep tokens in a row, each at the offset of its first byte, so that a
# merge moves nothing. `previous[place]` is the place of the token before.


def _as_row(pretoken: str) -> list[bytes]:
    return [BYTES[byte] for byte in utf8_encode(pretoken)] + [WALL]


def _pair_at(row: list[bytes], place: int) -> Pair:
    return row[place], row[place + len(row[place])]


def _join(row: list[bytes], previous: list[int], place: int) -> tuple[int, int]:
    """Merge the pair at a place, and give the two places whose pairs are new."""
    left, right = _pair_at(row, place)
    row[place], row[place + len(left)] = left + right, WALL
    previous[place + len(row[place])] = place
    return previous[place], place


def train(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Merge the commonest pair, the earliest on a tie, up to `num_merges` times."""
    row: list[bytes] = []
    weights: list[int] = []
    for pretoken, count in Counter(pretokens).items():
        row += _as_row(pretoken)
        weights += [count] * (len(row) - len(weights))
    previous = list(range(-1, len(row)))
    places: dict[Pair, list[int]] = {}
    heap: list[tuple[int, int, Pair]] = []

    def standing(pair: Pair) -> tuple[int, int, Pair]:
        return -sum(weights[place] for place in places[pair]), places[pair][0], pair

    def enter(changed: list[int]) -> None:
        found = defaultdict(list)
        for place in changed:
            if WALL not in (pair := _pair_at(row, place)):
                found[pair].append(place)
        places.update(found)
        for pair in found:
            heappush(heap, standing(pair))

    # Once entered, a pair can only lose places. So the heap's top wins if its entry is still true.
    enter(list(range(len(row))))
    merges: list[Pair] = []
    while heap and len(merges) < num_merges:
        pair = heappop(heap)[-1]
        alive = [place for place in places[pair] if _pair_at(row, place) == pair]
        if len(alive) == len(places[pair]):
            merges.append(pair)
            changed: set[int] = set()
            for place in alive:
                if row[place]:  # in `a a a`, the first merge uses up the second place
                    changed.update(_join(row, previous, place))
            enter(sorted(changed))
        else:
            enter(alive)
    return merges


def build_vocabulary(merges: list[Pair]) -> dict[bytes, int]:
    """Number the 256 bytes, and then the token of each merge."""
    tokens = BYTES + [left + right for left, right in merges]
    return {token: number for number, token in enumerate(tokens)}


def _merge_pretoken(pretoken: str, ranks: dict[Pair, int]) -> list[bytes]:
    """Merge the pair of lowest rank, the leftmost first, until no pair has a rank."""
    row = _as_row(pretoken)
    previous = list(range(-1, len(row)))
    places: dict[int, list[int]] = defaultdict(list)  # of each rank's pair, from left to right
    for place, pair in enumerate(pairwise(row)):
        if pair in ranks:
            places[ranks[pair]].append(place)
    heap = sorted(places)
    while heap:
        rank = heappop(heap)
        for place in places.pop(rank):
            if ranks.get(_pair_at(row, place)) == rank:
                for changed in _join(row, previous, place):
                    if (later := ranks.get(_pair_at(row, changed))) is not None:
                        if later not in places:
                            heappush(heap, later)
                        places[later].append(changed)
    return [token for token in row if token]


def _tokenize(pretokens: list[str], merges: list[Pair]) -> dict[str, list[bytes]]:
    """Find the tokens of each distinct pre-token."""
    ranks = {pair: rank for rank, pair in enumerate(merges)}
    return {pretoken: _merge_pretoken(pretoken, ranks) for pretoken in set(pretokens)}


def encode(text: str, merges: list[Pair], vocabulary: dict[bytes, int]) -> list[int]:
    """Turn text into ids."""
    pretokens = pretokenize(text)
    tokens = _tokenize(pretokens, merges)
    return [vocabulary[token] for pretoken in pretokens for token in tokens[pretoken]]


def decode(ids: list[int], vocabulary: dict[bytes, int]) -> str:
    """Turn ids into text. The bytes are joined first, as a token may hold part of a character."""
    tokens = {number: token for token, number in vocabulary.items()}
    if unknown := set(ids) - tokens.keys():
        raise ValueError(f"no token has the id {min(unknown)}")
    return utf8_decode(b"".join(tokens[number] for number in ids))


def add_specials(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    """Copy the vocabulary, and give each new special token the id after the highest."""
    new = [token for token in map(utf8_encode, dict.fromkeys(specials)) if token not in vocabulary]
    first = max(vocabulary.values(), default=-1) + 1
    return vocabulary | {token: number for number, token in enumerate(new, first)}


def encode_with_specials(
    text: str, merges: list[Pair], vocabulary: dict[bytes, int], specials: list[str]
) -> list[int]:
    """Give each special token its own id, and encode the text between them."""
    longest_first = sorted(specials, key=len, reverse=True)
    pattern = "|".join(map(regex.escape, longest_first))
    parts = regex.split(f"({pattern})", text) if specials else [text]
    whole = {special: [utf8_encode(special)] for special in specials}
    pieces = [piece for part in parts for piece in ([part] if part in whole else pretokenize(part))]
    tokens = _tokenize(pieces, merges) | whole
    return [vocabulary[token] for piece in pieces for token in tokens[piece]]


def tokens_per_character(text: str, merges: list[Pair]) -> float:
    """Divide the number of tokens by the number of code points."""
    return len(encode(text, merges, build_vocabulary(merges))) / len(text) if text else 0.0
