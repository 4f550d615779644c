"""Known mistakes in byte-level BPE, each with the hint that a student gets for it."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from autograder.release import edit, mistake

Pair = tuple[bytes, bytes]


def as_bytes(pretoken: str) -> list[bytes]:
    return [bytes([byte]) for byte in pretoken.encode()]


def merged(tokens: list[bytes], pair: Pair) -> list[bytes]:
    result: list[bytes] = []
    for token in tokens:
        if result and (result[-1], token) == pair:
            result[-1] += token
        else:
            result.append(token)
    return result


def learn(words: list[list[bytes]], limit: int, order: Callable[..., list[Pair]]) -> list[Pair]:
    """The textbook loop. Of pairs that tie, the first in `order` wins."""
    merges: list[Pair] = []
    while len(merges) < limit and (pairs := Counter(p for word in words for p in pairwise(word))):
        merges.append(max(order(pairs), key=pairs.__getitem__))
        words = [merged(word, merges[-1]) for word in words]
    return merges


@mistake(
    task=1,
    replaces="utf8_encode",
    hint="Check the edges of the table: U+007F, U+07FF and U+FFFF are the last of their rows.",
)
def ranges_end_early(text: str) -> bytes:
    """Gives the last code point of each row a byte too many."""
    overlong = {"\x7f": b"\xc1\xbf", "\u07ff": b"\xe0\x9f\xbf", "\uffff": b"\xf0\x8f\xbf\xbf"}
    return b"".join(overlong.get(character, character.encode()) for character in text)


accepts_overlong = edit(
    task=2,
    title="Accepts a character spelled with too many bytes.",
    hint="Each code point has one spelling, the shortest. Is it in the range for this many bytes?",
    old="complete and code in codes",
    new="complete and 0 <= code < codes.stop",
)


@mistake(
    task=2,
    replaces="utf8_decode",
    hint='Each bad byte gives its own U+FFFD. Python\'s errors="replace" has another rule.',
)
def one_replacement_per_sequence(data: bytes) -> str:
    """Replaces an unfinished character as a whole."""
    return data.decode(errors="replace")


contractions_in_any_case = edit(
    task=3,
    title="Finds contractions in capitals too.",
    hint="GPT-2 knows its seven contractions in lower case only.",
    old="'(?:s|t",
    new="'(?i:s|t",
)

takes_all_white_space = edit(
    task=3,
    title="Keeps a run of white space whole.",
    hint="When text follows a run of white space, the run leaves its last character behind.",
    old=r"\s+(?!\S)",
    new=r"\s+",
)

word_characters_as_letters = edit(
    task=3,
    title=r"Takes \w for a letter.",
    hint=r"`\w` also matches digits and `_`. A letter is `\p{L}`.",
    old=r"[ ]?\p{L}+",
    new=r"[ ]?\w+",
)

space_as_a_digit = edit(
    task=4,
    title="Counts a number's space as a digit.",
    hint="The space stays with the first group, but does not count towards its size.",
    old=r"( ?)(\p{N}+)",
    new=r"()( ?\p{N}+)",
)


@mistake(
    task=5,
    replaces="train",
    hint="These pairs tie. The one that occurs first wins, whatever its bytes are.",
)
def ties_by_value(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Gives a tie to the pair with the smallest bytes."""
    return learn([*map(as_bytes, pretokens)], num_merges, sorted)


@mistake(
    task=5,
    replaces="train",
    hint="A token starts as one UTF-8 byte, not one character. `ñ` starts as two tokens.",
)
def starts_from_characters(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Starts from whole characters."""
    return learn([[*map(str.encode, pretoken)] for pretoken in pretokens], num_merges, list)


@mistake(
    task=6,
    replaces="_merge_pretoken",
    hint="The merge that was learned first goes first, wherever its pair stands in the text.",
)
def leftmost_pair_first(pretoken: str, ranks: dict[Pair, int]) -> list[bytes]:
    """Merges the leftmost known pair, whatever its rank."""
    tokens = as_bytes(pretoken)
    while known := [pair for pair in pairwise(tokens) if pair in ranks]:
        tokens = merged(tokens, known[0])
    return tokens


decodes_each_token = edit(
    task=6,
    title="Decodes each token on its own.",
    hint="A token may hold only part of a character. Join all the bytes before you decode them.",
    old='utf8_decode(b"".join(tokens[number] for number in ids))',
    new='"".join(utf8_decode(tokens[number]) for number in ids)',
)

first_listed_special = edit(
    task=7,
    title="Tries the special tokens in the order of the list.",
    hint="Where two special tokens start at the same place, the longer wins.",
    old="sorted(specials, key=len, reverse=True)",
    new="specials",
)

divides_by_bytes = edit(
    task=8,
    title="Counts tokens per byte.",
    hint="Divide by the number of characters, which is not the number of bytes.",
    old="/ len(text)",
    new="/ len(utf8_encode(text))",
)


@mistake(
    task=9,
    replaces="_merge_pretoken",
    slow=True,
    hint="Do you try every merge on every pre-token? Look up the ranks of the pairs that it has.",
)
def tries_every_merge(pretoken: str, ranks: dict[Pair, int]) -> list[bytes]:
    """Replays the whole list of merges on each pre-token."""
    tokens = as_bytes(pretoken)
    for pair in ranks:
        tokens = merged(tokens, pair)
    return tokens
