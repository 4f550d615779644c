"""Known mistakes in byte-level BPE, each with the hint that a student gets for it.

A hint goes to anyone whose answers match, whatever their code. So it says what the answers show,
and only asks about the cause.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise

import reference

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


def learn(
    words: list[list[bytes]], limit: int, order: Callable[[Counter[Pair]], Iterable[Pair]]
) -> list[Pair]:
    """The textbook loop. Of pairs that tie, the first in `order` wins."""
    merges: list[Pair] = []
    while len(merges) < limit and (pairs := Counter(p for word in words for p in pairwise(word))):
        merges.append(max(order(pairs), key=pairs.__getitem__))
        words = [merged(word, merges[-1]) for word in words]
    return merges


# Task 1


@mistake(
    task=1,
    replaces="utf8_encode",
    hint="The last code point of a row gets a byte too many. Is that end of the range included?",
)
def ranges_end_early(text: str) -> bytes:
    """Gives the last code point of each row a byte too many."""
    overlong = {"\x7f": b"\xc1\xbf", "\u07ff": b"\xe0\x9f\xbf", "\uffff": b"\xf0\x8f\xbf\xbf"}
    return b"".join(overlong.get(c) or reference.utf8_encode(c) for c in text)


rows_start_late = edit(
    task=1,
    title="Gives the first code point of each row a byte too few.",
    hint="U+0080, U+0800 and U+10000 get a byte too few. To which rows do they belong?",
    old="if code in codes:",
    new="if code <= codes.stop:",
)

encodes_surrogates = edit(
    task=1,
    title="Encodes surrogates.",
    hint="A surrogate is spelled like any other code point. What should happen to it?",
    old="if code in SURROGATES:",
    new="if False:",
)

only_high_surrogates = edit(
    task=1,
    title="Refuses only the first half of the surrogates.",
    hint="The surrogates from U+DC00 on are let through. Where does their range end?",
    old="if code in SURROGATES:",
    new="if 0xD800 <= code < 0xDC00:",
)


# Task 2

accepts_overlong = edit(
    task=2,
    title="Accepts a character spelled with too many bytes.",
    hint="A code point that is spelled with too many bytes is accepted. Is it in its row's range?",
    old="complete and code in codes",
    new="complete and 0 <= code < codes.stop",
)

overlong_only_for_ascii = edit(
    task=2,
    title="Refuses overlong forms only below U+0080.",
    hint="Overlong forms are refused only below U+0080. Where does each row's range start?",
    old="complete and code in codes",
    new="complete and 0x80 <= code < codes.stop",
)

no_upper_limit = edit(
    task=2,
    title="Crashes on a number past U+10FFFF.",
    hint="Four bytes that spell a number past U+10FFFF raise an error. Where does that row end?",
    old="complete and code in codes",
    new="complete and first < 0xF8 and code >= codes.start",
)

decodes_surrogates = edit(
    task=2,
    title="Decodes surrogates.",
    hint="Bytes that spell a surrogate come back as that surrogate. Is it a valid character?",
    old=" and code not in SURROGATES",
    new="",
)

any_byte_continues = edit(
    task=2,
    title="Takes any byte for a continuation byte.",
    hint="Any byte is taken as the rest of a character. How does a continuation byte start?",
    old=" and all(byte >> 6 == 0b10 for byte in rest)",
    new="",
)

first_byte_continues = edit(
    task=2,
    title="Checks only the top bit of a continuation byte.",
    hint="A byte that starts with `11` is taken for a continuation byte. Do you check both bits?",
    old="byte >> 6 == 0b10",
    new="byte >> 7",
)

skips_broken_character = edit(
    task=2,
    title="Skips as many bytes as a bad character claims.",
    hint="The bytes after a bad first byte are lost. Where should you try again?",
    old="return REPLACEMENT, 1",
    new="return REPLACEMENT, length if 0xC0 <= first < 0xF8 else 1",
)

reads_past_the_end = edit(
    task=2,
    title="Crashes when the data ends too soon.",
    hint="Data that ends inside a character raises an error. Are there enough bytes left to read?",
    old="rest = data[start + 1 : start + length]",
    new="rest = [data[start + n] for n in range(1, length) if 0xC0 <= first < 0xF8]",
)

# Task 3

contractions_in_any_case = edit(
    task=3,
    title="Finds contractions in capitals too.",
    hint="`'S` and `'LL` are taken for contractions. In which case does GPT-2 know them?",
    old="'(?:s|t",
    new="'(?i:s|t",
)

curly_contractions = edit(
    task=3,
    title="Finds contractions with a curly apostrophe.",
    hint="`’s` is taken for a contraction. Which apostrophe does rule 1 ask for?",
    old="'(?:s|t",
    new="['’](?:s|t",
)

contractions_end_words = edit(
    task=3,
    title="Finds a contraction only at the end of a word.",
    hint="A contraction is missed when a letter follows it. Does rule 1 look at what follows?",
    old="|ll|d)",
    new=r"|ll|d)\b",
)

takes_all_white_space = edit(
    task=3,
    title="Keeps a run of white space whole.",
    hint="A run of white space stays whole when text follows it. What does rule 5 leave behind?",
    old=r"\s+(?!\S)",
    new=r"\s+",
)

cuts_last_white_space = edit(
    task=3,
    title="Cuts a run of white space at the end of the text.",
    hint="A run of white space is cut even at the end of the text. What does rule 5 say of that?",
    old=r"\s+(?!\S)",
    new=r"\s+(?=\s)",
)

drops_lone_white_space = edit(
    task=3,
    title="Leaves out rule 6.",
    hint="A line break or a tab just before other text is lost. Which rule should take it?",
    old="    | \\s\n",
    new="",
)

any_white_space_leads = edit(
    task=3,
    title="Lets any white space start a run.",
    hint="A line break or a tab joins the run after it. Which one character may do that?",
    old="[ ]?\\p{L}+\n    | [ ]?\\p{N}+\n    | [ ]?",
    new="\\s?\\p{L}+\n    | \\s?\\p{N}+\n    | \\s?",
)

word_characters_as_letters = edit(
    task=3,
    title=r"Takes \w for a letter.",
    hint=r"Digits and `_` join a run of letters. Do you use `\w`, which matches them too?",
    old=r"[ ]?\p{L}+",
    new=r"[ ]?\w+",
)

word_characters_not_other = edit(
    task=3,
    title=r"Takes what is not \w for other characters.",
    hint=r"`_` and combining marks are lost. Which kind are they? Note that `\w` matches them.",
    old=r"[^\s\p{L}\p{N}]+",
    new=r"[^\s\w]+",
)

decimal_digits_only = edit(
    task=3,
    title=r"Takes \d for a digit.",
    hint=r"`½` and `²` are lost. They are digits here: do you use `\d`, which misses them?",
    old=r"[ ]?\p{N}+",
    new=r"[ ]?\d+",
)

others_one_by_one = edit(
    task=3,
    title="Takes other characters one at a time.",
    hint="Marks that stand together, as in `?!`, come apart. How long is a run in rule 4?",
    old=r"[^\s\p{L}\p{N}]+",
    new=r"[^\s\p{L}\p{N}]",
)

# Task 4

space_as_a_digit = edit(
    task=4,
    title="Counts a number's space as a digit.",
    hint="A number's space takes up a place in its group. Should it count towards the size?",
    old=r"( ?)(\p{N}+)",
    new=r"()( ?\p{N}+)",
)

spaced_numbers_stay = edit(
    task=4,
    title="Cuts no number that has a space.",
    hint="A number with a space before it is not cut. What may stand before the digits?",
    old=r"( ?)(\p{N}+)",
    new=r"()(\p{N}+)",
)

any_space_before_number = edit(
    task=4,
    title="Allows any white space before a number.",
    hint="Digits after two spaces, a tab or a line break are cut. What may stand before a number?",
    old=r"( ?)(\p{N}+)",
    new=r"(\s*)(\p{N}+)",
)

numbers_by_isdigit = edit(
    task=4,
    title="Knows numbers by str.isdigit.",
    hint="A number with `½` in it is not cut. Does your test for digits agree with Task 3's?",
    old="if number := NUMBER.fullmatch(pretoken):",
    new="if (number := NUMBER.fullmatch(pretoken)) and number[2].isdigit():",
)

numbers_by_pattern = edit(
    task=4,
    title=r"Knows numbers by \d.",
    hint=r"A number with `²` or `½` in it is not cut. Do you use `\d`, which misses them?",
    old=r"( ?)(\p{N}+)",
    new=r"( ?)(\d+)",
)

number_at_the_start = edit(
    task=4,
    title="Takes any string that starts with digits for a number.",
    hint="A string such as `3.14` loses what follows its first digits. Must all of it be digits?",
    old="NUMBER.fullmatch",
    new="NUMBER.match",
)

empty_first_group = edit(
    task=4,
    title="Makes an empty first group from the right.",
    hint="From the right, a first group has no digits. What if `size` divides the length?",
    old="(len(digits) % size or size)",
    new="len(digits) % size",
)

negative_sizes = edit(
    task=4,
    title="Checks the size only when there is a number to cut.",
    hint="A size below 1 does not always raise `ValueError`. Is it checked before anything else?",
    old="if size < 1:",
    new="if size == 0 and any(map(NUMBER.fullmatch, pretokens)):",
)

# Task 5


@mistake(
    task=5,
    replaces="train",
    hint="A tie goes to the pair with the smallest bytes. Which pair does the handout take?",
)
def ties_to_smallest(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Gives a tie to the pair with the smallest bytes."""
    return learn([*map(as_bytes, pretokens)], num_merges, sorted)


@mistake(
    task=5,
    replaces="train",
    hint="A tie goes to the pair with the largest bytes. Which pair does the handout take?",
)
def ties_to_largest(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Gives a tie to the pair with the largest bytes."""
    return learn([*map(as_bytes, pretokens)], num_merges, lambda pairs: sorted(pairs)[::-1])


@mistake(
    task=5,
    replaces="train",
    hint="A tie goes to the pair that is met last. Which pair does the handout take?",
)
def ties_to_last(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Gives a tie to the last pair."""
    return learn([*map(as_bytes, pretokens)], num_merges, reversed)


@mistake(
    task=5,
    replaces="train",
    hint="A character such as `ñ` starts as one token. How many UTF-8 bytes does it have?",
)
def starts_from_characters(pretokens: list[str], num_merges: int) -> list[Pair]:
    """Starts from whole characters."""
    return learn([[*map(str.encode, pretoken)] for pretoken in pretokens], num_merges, list)


counts_distinct_pretokens = edit(
    task=5,
    title="Counts each distinct pre-token once.",
    hint="A pre-token counts once, however often it occurs. Where do its repeats go?",
    old="weights += [count]",
    new="weights += [1]",
)

stops_at_single_pairs = edit(
    task=5,
    title="Stops at pairs seen once.",
    hint="Training stops when the best pair occurs only once. Should it?",
    old="while heap and len(merges)",
    new="while heap and heap[0][0] < -1 and len(merges)",
)

crashes_without_pairs = edit(
    task=5,
    title="Crashes when the pairs run out.",
    hint="An error is raised when the pairs run out. What should happen when none is left?",
    old="enter(alive)\n    return merges",
    new="enter(alive)\n    return merges if len(merges) == num_merges else max([])",
)

# Task 6

merges_from_257 = edit(
    task=6,
    title="Numbers the merges from 257.",
    hint="The merges' ids are all one too high. Which id does the first merge's token get?",
    old="{token: number for number, token in enumerate(tokens)}",
    new="{token: number + (number > 255) for number, token in enumerate(tokens)}",
)


@mistake(
    task=6,
    replaces="_merge_pretoken",
    hint="The leftmost pair merges first, though another is earlier in the list. Which should?",
)
def leftmost_pair_first(pretoken: str, ranks: dict[Pair, int]) -> list[bytes]:
    """Merges the leftmost known pair, whatever its rank."""
    tokens = as_bytes(pretoken)
    while known := [pair for pair in pairwise(tokens) if pair in ranks]:
        tokens = merged(tokens, known[0])
    return tokens


merges_across_pretokens = edit(
    task=6,
    title="Encodes without pre-tokenizing.",
    hint="Tokens merge across the edges of pre-tokens. Is the text cut first?",
    old="pretokens = pretokenize(text)",
    new="pretokens = [text]",
)

own_numbering = edit(
    task=6,
    title="Numbers the tokens itself.",
    hint="The ids are those of `build_vocabulary`. Do you use the vocabulary that you are given?",
    old="pretokens = pretokenize(text)",
    new="pretokens, vocabulary = pretokenize(text), build_vocabulary(merges)",
)

decodes_each_token = edit(
    task=6,
    title="Decodes each token on its own.",
    hint="A character that is spread over two tokens comes out as `�`. When are the bytes joined?",
    old='utf8_decode(b"".join(tokens[number] for number in ids))',
    new='"".join(utf8_decode(tokens[number]) for number in ids)',
)

one_replacement_per_sequence = edit(
    task=6,
    title="Replaces an unfinished character as a whole.",
    hint='An unfinished character gives one `�`, as with errors="replace". What does Task 2 give?',
    old='utf8_decode(b"".join(tokens[number] for number in ids))',
    new='b"".join(tokens[number] for number in ids).decode(errors="replace")',
)

unknown_id_key_error = edit(
    task=6,
    title="Raises KeyError for an unknown id.",
    hint="An unknown id raises `KeyError`. Which error does the handout ask for?",
    old="if unknown := set(ids) - tokens.keys():",
    new="if unknown := set():",
)

# Task 7

ids_from_length = edit(
    task=7,
    title="Numbers a special by the size of the vocabulary.",
    hint="A new id is the number of tokens so far. What if the vocabulary's ids have gaps?",
    old="max(vocabulary.values(), default=-1) + 1",
    new="len(vocabulary)",
)

no_first_id = edit(
    task=7,
    title="Crashes on an empty vocabulary.",
    hint="An empty vocabulary raises an error. Which id does its first special get?",
    old=", default=-1)",
    new=")",
)


@mistake(
    task=7,
    replaces="add_specials",
    hint="A token that is already there gets a new id. Which id should it have?",
)
def renumbers_known(vocabulary: dict[bytes, int], specials: list[str]) -> dict[bytes, int]:
    """Gives a new id to a token that has one."""
    extended = dict(vocabulary)
    for special in specials:
        extended[special.encode()] = max(extended.values(), default=-1) + 1
    return extended


first_listed_special = edit(
    task=7,
    title="Tries the special tokens in the order of the list.",
    hint="Of two specials that start at one place, the one listed first wins. Which should?",
    old="sorted(specials, key=len, reverse=True)",
    new="specials",
)

shorter_special = edit(
    task=7,
    title="Tries the shorter special token first.",
    hint="Of two specials that start at one place, the shorter always wins. Which should?",
    old="key=len, reverse=True",
    new="key=len",
)

specials_as_patterns = edit(
    task=7,
    title="Reads a special token as a regular expression.",
    hint="A special with `[` or `|` in it does not match just itself. Is it read as a pattern?",
    old="map(regex.escape, longest_first)",
    new="longest_first",
)

# Task 8

divides_by_bytes = edit(
    task=8,
    title="Counts tokens per byte.",
    hint="The result is tokens per byte. How many code points does `姚明` have?",
    old="/ len(text)",
    new="/ len(utf8_encode(text))",
)

divides_by_zero = edit(
    task=8,
    title="Divides by zero for an empty text.",
    hint="An empty text leads to a division by zero. What should it give?",
    old=" if text else 0.0",
    new="",
)

# Task 9


@mistake(
    task=9,
    replaces="_merge_pretoken",
    slow=True,
    hint="`encode` is too slow. Does it try every merge on every pre-token, or redo repeated ones?",
)
def tries_every_merge(pretoken: str, ranks: dict[Pair, int]) -> list[bytes]:
    """Replays the whole list of merges on each pre-token."""
    tokens = as_bytes(pretoken)
    for pair in ranks:
        tokens = merged(tokens, pair)
    return tokens
