"""Known mistakes in byte-pair encoding, each with the hint that a student gets for it.

A hint goes to anyone whose answers match, whatever their code. So it says what the answers show,
and only asks about the cause.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import wraps
from itertools import pairwise

import reference

from autograder.release import edit, mistake

Word = tuple[str, ...]
Pair = tuple[str, str]
Words = dict[Word, int]
Learner = Callable[[str, int, str], list[Pair]]
Merge = Callable[[Word, Pair], Word]

SYMBOL_EDGES = "A merge matches part of a symbol. In `ca b`, is there a symbol `a`?"
AS_PATTERN = "A symbol such as `.` matches other symbols too. Is it read as a regular expression?"
ONE_MARKER = "A marker such as `</w>` is cut into its characters. How many symbols is it?"


def replace_substrings(symbols: Word, pair: Pair) -> Word:
    return tuple(" ".join(symbols).replace(" ".join(pair), "".join(pair)).split())


def substitute_unescaped(symbols: Word, pair: Pair) -> Word:
    pattern = rf"(?<!\S){pair[0]} {pair[1]}(?!\S)"
    return tuple(re.sub(pattern, "".join(pair), " ".join(symbols)).split())


def first_commonest(pairs: dict[Pair, int]) -> Pair:
    return max(pairs, key=pairs.__getitem__)


def learn(
    words: Words,
    num_merges: int,
    choose: Callable[[dict[Pair, int]], Pair] = first_commonest,
    merge: Merge = reference.merge_pair,
) -> list[Pair]:
    """The textbook loop, with a step to swap for a faulty one."""
    merges: list[Pair] = []
    while len(merges) < num_merges and (pairs := reference.count_pairs(words)):
        merges.append(choose(pairs))
        words = {merge(symbols, merges[-1]): count for symbols, count in words.items()}
    return merges


def on_short_texts(learner: Learner) -> Learner:
    """Leave long texts to the reference, or proving each slow learner would wait for time-outs."""

    @wraps(learner)
    def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
        chosen = learner if len(text) < 1_000 else reference.learn_bpe
        return chosen(text, num_merges, end_of_word)

    return learn_bpe


def replay(text: str, merges: list[Pair], end_of_word: str, merge: Merge) -> list[str]:
    """The textbook segmenter, with a faulty merge."""
    tokens: list[str] = []
    for word in text.split():
        (symbols,) = reference.count_words(word, end_of_word)
        for pair in merges:
            symbols = merge(symbols, pair)
        tokens += symbols
    return tokens


# Task 1


@mistake(task=1, replaces="count_words", hint=ONE_MARKER)
def spells_out_marker(text: str, end_of_word: str = "_") -> Words:
    """Cuts the marker into characters."""
    return dict(Counter(tuple(word + end_of_word) for word in text.split()))


@mistake(
    task=1, replaces="count_words", hint='The marker "" shows up as a symbol. What does it mean?'
)
def empty_marker_symbol(text: str, end_of_word: str = "_") -> Words:
    """Adds an empty marker as a symbol."""
    return dict(Counter((*word, end_of_word) for word in text.split()))


@mistake(
    task=1,
    replaces="count_words",
    hint="A tab or a line break stays inside a word. What do you split on?",
)
def splits_on_space(text: str, end_of_word: str = "_") -> Words:
    """Splits at single spaces only."""
    marker = [end_of_word] if end_of_word else []
    return dict(Counter((*word, *marker) for word in text.split(" ")))


@mistake(task=1, replaces="count_words", hint="Capitals come back in lower case. Should they?")
def folds_case(text: str, end_of_word: str = "_") -> Words:
    """Lower-cases the text."""
    return reference.count_words(text.lower(), end_of_word)


@mistake(task=1, replaces="count_pairs", hint="Each word counts once, whatever its count is.")
def ignores_word_counts(words: Words) -> dict[Pair, int]:
    """Counts each distinct word once."""
    return reference.count_pairs(dict.fromkeys(words, 1))


@mistake(task=1, replaces="count_pairs", hint="A pair counts once in a word that holds it twice.")
def pair_once_per_word(words: Words) -> dict[Pair, int]:
    """Counts a pair once in each word."""
    pairs: Counter[Pair] = Counter()
    for symbols, count in words.items():
        pairs.update(dict.fromkeys(pairwise(symbols), count))
    return dict(pairs)


overwrites_counts = edit(
    task=1,
    title="Keeps only the last count of a pair.",
    hint="A pair that stands in several places has the count of the last only. Do you add them up?",
    old="pairs.get(pair, 0) + count",
    new="count",
)

# Task 2


@mistake(task=2, replaces="merge_pair", hint=SYMBOL_EDGES)
def merges_substrings(symbols: Word, pair: Pair) -> Word:
    """Merges by replacing substrings."""
    return replace_substrings(symbols, pair)


@mistake(task=2, replaces="merge_pair", hint=AS_PATTERN)
def merges_by_pattern(symbols: Word, pair: Pair) -> Word:
    """Uses a symbol as a regular expression."""
    return substitute_unescaped(symbols, pair)


@mistake(task=2, replaces="merge_pair", hint="`a a a` becomes `a aa`. From which end do you start?")
def merges_from_right(symbols: Word, pair: Pair) -> Word:
    """Merges from right to left."""
    backwards = tuple(symbol[::-1] for symbol in reversed(symbols))
    merged = reference.merge_pair(backwards, (pair[1][::-1], pair[0][::-1]))
    return tuple(symbol[::-1] for symbol in reversed(merged))


@mistake(
    task=2, replaces="merge_pair", hint="Only the first occurrence merges. What if there are more?"
)
def merges_once(symbols: Word, pair: Pair) -> Word:
    """Merges only the first occurrence."""
    for index, found in enumerate(pairwise(symbols)):
        if found == pair:
            return (*symbols[:index], "".join(pair), *symbols[index + 2 :])
    return symbols


@mistake(
    task=2,
    replaces="merge_pair",
    hint="The last symbol is lost. What happens to it when it is in no merged pair?",
)
def drops_last_symbol(symbols: Word, pair: Pair) -> Word:
    """Drops an unmerged last symbol."""
    merged = reference.merge_pair(symbols, pair)
    return merged[:-1] if merged[-1:] == symbols[-1:] else merged


@mistake(
    task=2,
    replaces="merge_pair",
    hint="A run such as `a a a` becomes one symbol. Is a symbol used again after it has merged?",
)
def swallows_run(symbols: Word, pair: Pair) -> Word:
    """Lets a merge swallow a whole run."""
    merged = list(symbols[:1])
    for found in pairwise(symbols):
        if found == pair:
            merged[-1] += found[1]
        else:
            merged.append(found[1])
    return tuple(merged)


compares_spelling = edit(
    task=2,
    title="Compares what two symbols spell together.",
    hint="`a bc` merges when the pair is `ab c`. They spell the same, but are they the same pair?",
    old="merged[-1] == left and symbol == right",
    new="merged[-1] + symbol == left + right",
)


@mistake(
    task=2,
    replaces="merge_pair",
    hint="A pair at the very end of a word does not merge. Where does your loop stop looking?",
)
def misses_last_pair(symbols: Word, pair: Pair) -> Word:
    """Never merges the last two symbols."""
    return (*reference.merge_pair(symbols[:-1], pair), *symbols[-1:])


# Task 3


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="These pairs tie, and you took the first in the alphabet. Which does the handout take?",
)
@on_short_texts
def ties_a_to_z(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Gives a tie to the alphabetically first pair."""
    words = reference.count_words(text, end_of_word)
    return learn(words, num_merges, lambda pairs: min(pairs, key=lambda p: (-pairs[p], p)))


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="These pairs tie, and you took the last in the alphabet. Which does the handout take?",
)
@on_short_texts
def ties_z_to_a(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Gives a tie to the alphabetically last pair."""
    words = reference.count_words(text, end_of_word)
    return learn(words, num_merges, lambda pairs: max(pairs, key=lambda p: (pairs[p], p)))


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="These pairs tie, and you took the one that occurs last. Which does the handout take?",
)
@on_short_texts
def ties_to_last(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Gives a tie to the last pair."""
    words = reference.count_words(text, end_of_word)
    return learn(words, num_merges, lambda pairs: sorted(pairs, key=pairs.__getitem__)[-1])


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="A tie went to the commoner word. Are your words still in order of first occurrence?",
)
@on_short_texts
def ties_to_commoner_word(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Sorts the words by frequency, which changes ties."""
    return learn(dict(Counter(reference.count_words(text, end_of_word)).most_common()), num_merges)


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="A tie went to an older pair, though a new one stands first. Do you rely on dict order?",
)
@on_short_texts
def trusts_dict_order(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Keeps counts in one dict, and trusts its order on ties."""
    seen: dict[Pair, int] = {}

    def oldest_commonest(pairs: dict[Pair, int]) -> Pair:
        seen.update(pairs)
        return max(seen, key=lambda pair: pairs.get(pair, 0))

    return learn(reference.count_words(text, end_of_word), num_merges, oldest_commonest)


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="After the first merge, ties go wrong. Do you rely on the order of a dict that changes?",
)
@on_short_texts
def trusts_updated_dict(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Follows Task 9's first three steps, and trusts the order of the counts on ties."""
    table = reference.count_words(text, end_of_word)
    words, counts = list(table), reference.count_pairs(table)
    merges: list[Pair] = []
    while counts and len(merges) < num_merges:
        merges.append(first_commonest(counts))
        for number, count in enumerate(table.values()):
            if merges[-1] in pairwise(words[number]):
                for pair in pairwise(words[number]):
                    counts[pair] -= count
                    if not counts[pair]:
                        del counts[pair]
                words[number] = reference.merge_pair(words[number], merges[-1])
                for pair in pairwise(words[number]):
                    counts[pair] = counts.get(pair, 0) + count
    return merges


@mistake(task=3, replaces="learn_bpe", hint=SYMBOL_EDGES)
@on_short_texts
def learns_by_substrings(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Replaces substrings while learning."""
    return learn(reference.count_words(text, end_of_word), num_merges, merge=replace_substrings)


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="Words change where the chosen pair does not stand. Are they cut afresh after a merge?",
)
@on_short_texts
def tokenizes_again(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Cuts the corpus by longest prefix after each merge."""
    vocabulary = reference.build_vocabulary(text, [], end_of_word)

    def cut_afresh(symbols: Word, pair: Pair) -> Word:
        vocabulary.add("".join(pair))
        return tuple(reference.longest_match("".join(symbols), vocabulary))

    return learn(reference.count_words(text, end_of_word), num_merges, merge=cut_afresh)


@mistake(
    task=3,
    replaces="learn_bpe",
    hint="An error is raised when the pairs run out. What should happen when none is left?",
)
def crashes_without_pairs(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Crashes when the pairs run out."""
    merges = reference.learn_bpe(text, num_merges, end_of_word)
    return merges if len(merges) == num_merges else [first_commonest({})]


stops_at_single_pairs = edit(
    task=3,
    title="Stops at pairs seen once.",
    hint="Learning stops when the best pair occurs only once. Should it?",
    old="while heap and len(merges) < num_merges:",
    new="while heap and heap[0][0] < -1 and len(merges) < num_merges:",
)


@mistake(
    task=3, replaces="learn_bpe", hint="A repeated word counts only once. Where does its count go?"
)
def learns_from_types(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Learns from each distinct word once."""
    return reference.learn_bpe(" ".join(dict.fromkeys(text.split())), num_merges, end_of_word)


one_merge_too_many = edit(
    task=3,
    title="Makes one merge too many.",
    hint="There is one merge more than `num_merges`. When does your loop end?",
    old="while heap and len(merges) < num_merges:",
    new="while heap and len(merges) <= num_merges:",
)

# Task 4


@mistake(
    task=4,
    replaces="build_vocabulary",
    hint="Only the merges' symbols are there. What about the symbols that the words start as?",
)
def lacks_base_characters(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Leaves out the starting symbols."""
    return reference.build_vocabulary("", merges, end_of_word)


@mistake(
    task=4, replaces="build_vocabulary", hint="The marker is missing. Is it a starting symbol?"
)
def lacks_marker(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Leaves out the marker."""
    return reference.build_vocabulary(text, merges, "")


@mistake(
    task=4,
    replaces="build_vocabulary",
    hint="White space is in your vocabulary. Is it part of any word?",
)
def keeps_white_space(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Takes white space for symbols."""
    return reference.build_vocabulary(text, merges, end_of_word) | set(text)


@mistake(
    task=4,
    replaces="build_vocabulary",
    hint="The marker is there even for a text with no words. Which word would it end?",
)
def marker_without_words(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Adds the marker when there is no word."""
    return (reference.build_vocabulary(text, merges, end_of_word) | {end_of_word}) - {""}


@mistake(
    task=4,
    replaces="build_vocabulary",
    hint='The marker is there even when it is "", or the text has no words. When is it a symbol?',
)
def always_adds_marker(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Adds the marker, whatever it and the text are."""
    return reference.build_vocabulary(text, merges, end_of_word) | {end_of_word}


@mistake(task=4, replaces="build_vocabulary", hint=ONE_MARKER)
def marker_characters(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Adds each character of the marker."""
    return reference.build_vocabulary("".join(w + end_of_word for w in text.split()), merges, "")


# Task 5


@mistake(
    task=5,
    replaces="segment",
    hint="You return whole words. Are the symbols that are left after the merges joined up again?",
)
def glues_pieces(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Glues the pieces back into words."""
    return [word + end_of_word for word in text.split()]


@mistake(
    task=5,
    replaces="segment",
    hint="These tokens are the longest matches. Are the merges applied in the order of the list?",
)
def segments_by_longest_match(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Takes the longest match."""
    vocabulary = reference.build_vocabulary(text, merges, end_of_word)
    cuts = (reference.longest_match(word + end_of_word, vocabulary) for word in text.split())
    return [token for tokens in cuts for token in tokens]


@mistake(
    task=5,
    replaces="segment",
    hint="A merge is applied after its turn has passed. How often do you go through the list?",
)
def merges_by_rank(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Applies the best-ranked merge until none fits."""

    def best_ranked(symbols: Word, _: Pair) -> Word:
        present = set(pairwise(symbols))
        pair = next((pair for pair in merges if pair in present), None)
        return reference.merge_pair(symbols, pair) if pair else symbols

    return replay(text, merges, end_of_word, best_ranked)


@mistake(task=5, replaces="segment", hint="A character that is in no merge is lost. Should it be?")
def drops_unseen(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Drops characters that no merge mentions."""
    known = {end_of_word, *(symbol for a, b in merges for symbol in (a, b, a + b))}
    return [token for token in reference.segment(text, merges, end_of_word) if token in known]


@mistake(task=5, replaces="segment", hint="A repeated word gives its tokens only once.")
def segments_types(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Segments each distinct word once."""
    return reference.segment(" ".join(dict.fromkeys(text.split())), merges, end_of_word)


@mistake(task=5, replaces="segment", hint=SYMBOL_EDGES)
def segments_by_substrings(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Replaces substrings while segmenting."""
    return replay(text, merges, end_of_word, replace_substrings)


repeated_merge_has_one_turn = edit(
    task=5,
    title="Gives a pair that is listed twice one turn.",
    hint="A pair that is listed twice has only its first turn. Are repeats dropped from the list?",
    old="for left, right in merges:\n",
    new="for left, right in dict.fromkeys(merges):\n",
)

# Task 6


@mistake(task=6, replaces="decode", hint="An underscore is lost even when it is not the marker.")
def deletes_underscores(tokens: list[str], end_of_word: str = "_") -> str:
    """Deletes real underscores."""
    return reference.decode(tokens, end_of_word).replace("_", "")


@mistake(task=6, replaces="decode", hint="A space follows the last word. Where do spaces go?")
def trailing_space(tokens: list[str], end_of_word: str = "_") -> str:
    """Leaves a space after the last word."""
    return reference.decode([*tokens, "."], end_of_word)[:-1]


@mistake(
    task=6, replaces="decode", hint="A marker inside a token ends a word. Where does it count?"
)
def replaces_every_marker(tokens: list[str], end_of_word: str = "_") -> str:
    """Turns a marker inside a token into a space."""
    text = "".join(tokens)
    return " ".join(text.replace(end_of_word, " ").split()) if end_of_word else text


@mistake(
    task=6,
    replaces="decode",
    hint="More than the one marker comes off a token. Do you use `rstrip`? It takes no suffix.",
)
def strips_marker_characters(tokens: list[str], end_of_word: str = "_") -> str:
    """Removes the marker with rstrip."""
    stripped = [
        token.rstrip(end_of_word) + end_of_word if token.endswith(end_of_word) else token
        for token in tokens
    ]
    return reference.decode(stripped, end_of_word)


@mistake(task=6, replaces="decode", hint="Tokens after the last marker are lost. Are they a word?")
def drops_unfinished_word(tokens: list[str], end_of_word: str = "_") -> str:
    """Drops an unfinished last word."""
    while tokens and not tokens[-1].endswith(end_of_word):
        tokens = tokens[:-1]
    return reference.decode(tokens, end_of_word)


empty_marker_ends_words = edit(
    task=6,
    title="Lets an empty marker end a word.",
    hint='With the marker "", each token ends a word. Which strings end with ""?',
    old="if end_of_word and token.endswith(end_of_word)",
    new="if token.endswith(end_of_word)",
)


@mistake(
    task=6,
    replaces="decode",
    hint="Every marker becomes a space, even inside a token or after another. Which end a word?",
)
def markers_become_spaces(tokens: list[str], end_of_word: str = "_") -> str:
    """Turns every marker into a space, and trims the ends."""
    text = "".join(tokens)
    return text.replace(end_of_word, " ").strip() if end_of_word else text


keeps_empty_words = edit(
    task=6,
    title="Makes an empty word of a lone marker.",
    hint="A marker with no text before it leaves an extra space. Does it make a word?",
    old='" ".join("".join(spaced).split())',
    new='"".join(spaced).removesuffix(" ")',
)

# Task 7


@mistake(task=7, replaces="tokens_per_word", hint="The divisor counts a repeated word only once.")
def divides_by_types(text: str, merges: list[Pair], end_of_word: str = "_") -> float:
    """Divides by the number of distinct words."""
    return len(reference.segment(text, merges, end_of_word)) / max(len(set(text.split())), 1)


@mistake(
    task=7, replaces="tokens_per_word", hint="A text with no words leads to a division by zero."
)
def divides_by_zero(text: str, merges: list[Pair], end_of_word: str = "_") -> float:
    """Divides by zero when there is no word."""
    return len(reference.segment(text, merges, end_of_word)) / len(text.split())


@mistake(
    task=7, replaces="tokens_per_word", hint="The marker is always `_`. Is `end_of_word` passed on?"
)
def forgets_marker(text: str, merges: list[Pair], end_of_word: str = "_") -> float:
    """Always uses the default marker."""
    return reference.tokens_per_word(text, merges)


# Task 8


@mistake(
    task=8,
    replaces="longest_match",
    hint="A token in the middle of the word beats a prefix. Where must a match start?",
)
def longest_anywhere(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Takes the longest token anywhere in the word."""
    found = [token for token in sorted(vocabulary) if token in word]
    if not found:
        return [unknown] * len(word)
    before, token, after = word.partition(max(found, key=len))
    left, right = (longest_anywhere(rest, vocabulary, unknown) for rest in (before, after))
    return [*left, token, *right]


@mistake(
    task=8,
    replaces="longest_match",
    hint="A prefix is missed when a shorter one is not in the vocabulary. When do you stop?",
)
def stops_at_first_miss(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Grows the prefix only while it stays in the vocabulary."""
    reachable = {
        token for token in vocabulary if all(token[:n] in vocabulary for n in range(1, len(token)))
    }
    return reference.longest_match(word, reachable, unknown)


@mistake(
    task=8,
    replaces="longest_match",
    hint="One unknown character makes the whole word unknown. How much does `unknown` stand for?",
)
def whole_word_unknown(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Gives up on the whole word at an unknown character."""
    pieces = reference.longest_match(word, vocabulary, unknown)
    return [unknown] if unknown in pieces else pieces


@mistake(
    task=8, replaces="longest_match", hint="You give `<UNK>` even when `unknown` is another token."
)
def fixed_unknown(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Ignores the `unknown` argument."""
    return reference.longest_match(word, vocabulary)


unknown_ends_word = edit(
    task=8,
    title="Stops at the first unknown character.",
    hint="The rest of the word is lost after an unknown character. Where should you go on?",
    old="start = max(end, start + 1)",
    new="start = end if end > start else len(word)",
)

# Task 9


@mistake(
    task=9,
    replaces="learn_bpe",
    slow=True,
    hint="`learn_bpe` is too slow. Does each merge visit every word, or locate every pair?",
)
def recounts_everything(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Recounts everything at each merge."""
    return learn(reference.count_words(text, end_of_word), num_merges)
