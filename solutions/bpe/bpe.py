"""Byte-pair encoding over code points: learn merges, replay them, and compare with longest match.

Read `learn_bpe_textbook` first: it is the whole algorithm. `learn_bpe` learns the same merges fast.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from heapq import heapify, heappop, heappush
from itertools import pairwise

Word = tuple[str, ...]
Pair = tuple[str, str]


def count_words(text: str, end_of_word: str = "_") -> dict[Word, int]:
    """Count the words, each as its starting symbols, in order of first occurrence."""
    marker = (end_of_word,) if end_of_word else ()
    return {(*word, *marker): count for word, count in Counter(text.split()).items()}


def count_pairs(words: dict[Word, int]) -> dict[Pair, int]:
    """Count neighbouring symbols at every position of every word."""
    pairs: dict[Pair, int] = {}
    for symbols, count in words.items():
        for pair in pairwise(symbols):
            pairs[pair] = pairs.get(pair, 0) + count
    return pairs


def merge_pair(symbols: Word, pair: Pair) -> Word:
    """Join each occurrence of the pair, from left to right."""
    left, right = pair
    merged: list[str] = []
    for symbol in symbols:
        if merged and merged[-1] == left and symbol == right:
            merged[-1] = left + right
        else:
            merged.append(symbol)
    return tuple(merged)


def learn_bpe_textbook(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Count the pairs, merge the commonest in every word, and repeat."""
    words = count_words(text, end_of_word)
    merges: list[Pair] = []
    while len(merges) < num_merges and (pairs := count_pairs(words)):
        best = max(pairs, key=lambda pair: pairs[pair])  # on a tie, the first in the corpus
        merges.append(best)
        words = {merge_pair(symbols, best): count for symbols, count in words.items()}
    return merges


# That loop reads every word at each merge, though a merge changes only the pairs that it touches.
# `learn_bpe` takes the same three steps, and keeps what has not changed:
#   count_pairs  becomes an index from each pair to its places, built once and then updated;
#   max          becomes a heap of pairs, ranked by count and then by first place;
#   merge_pair   becomes `_Corpus.merge`, which visits only the places of the chosen pair.
# `segment` replays merges with the same index.


class _Corpus:
    """Distinct words in one row of characters, with an index from each pair to its places.

    A place is an offset into the row, so a merge moves nothing and places keep corpus order.
    """

    def __init__(self, words: Iterable[str], end_of_word: str) -> None:
        self.starting: list[str | None] = [None]  # the symbol that starts at each place
        # Places that a merge has spoiled stay listed. Arrays are faster to scan than lists.
        self.places: dict[Pair, array[int]] = defaultdict(partial(array, "i"))
        self.spans: dict[str, slice] = {}
        marker = [end_of_word] if end_of_word else []
        gap = [None] * max(len(end_of_word), 1)  # the rest of the marker, and a wall between words
        for word in words:
            start = len(self.starting)
            symbols = [*word, *marker]
            for place, pair in enumerate(pairwise(symbols), start):
                self.places[pair].append(place)
            self.starting += symbols
            self.starting += gap
            self.spans[word] = slice(start, len(self.starting))
        self.ending = [None, *self.starting]  # the symbol that ends just before each place

    def prune(self, pair: Pair) -> bool:
        """Drop the places where the pair no longer stands, and tell whether any is left."""
        left, right = pair
        starting, width = self.starting, len(left)
        found = [
            place
            for place in self.places[pair]
            if starting[place] == left and starting[place + width] == right
        ]
        self.places[pair] = array("i", found)
        return bool(found)

    def merge(self, pair: Pair) -> list[Pair]:
        """Merge the pair everywhere, and return the pairs that gained a place."""
        left, right = pair
        joined = left + right
        starting, ending = self.starting, self.ending
        before, after = defaultdict(list), defaultdict(list)
        to_middle, to_end = len(left), len(joined)
        for place in sorted(self.places.pop(pair, ())):
            if starting[place] == left and starting[place + to_middle] == right:
                end = place + to_end
                starting[place] = ending[end] = joined
                starting[place + to_middle] = None
                if neighbour := ending[place]:
                    before[neighbour].append(place - len(neighbour))
                if neighbour := starting[end]:
                    after[neighbour].append(place)
        gained = [((symbol, joined), places) for symbol, places in before.items()]
        gained += [((joined, symbol), places) for symbol, places in after.items()]
        for new_pair, places in gained:
            self.places[new_pair].fromlist(places)  # another merge may have spelled `joined` too
        return [new_pair for new_pair, _ in gained]


def learn_bpe(text: str, num_merges: int, end_of_word: str = "_") -> list[Pair]:
    """Merge the commonest pair, the earliest on a tie, up to `num_merges` times."""
    counts = Counter(text.split())
    corpus = _Corpus(counts, end_of_word)
    weights = [0]  # how often the word around each place occurs
    for word, span in corpus.spans.items():
        weights += [counts[word]] * (span.stop - span.start)
    weight_at = weights.__getitem__

    def rank(pair: Pair) -> tuple[int, int, Pair]:
        places = corpus.places[pair]
        return -sum(map(weight_at, places)), min(places), pair

    # A pair is ranked anew whenever it gains a place, so a stale rank can only be too good.
    # The top of the heap is therefore the winner as soon as its rank proves true.
    heap = [rank(pair) for pair in corpus.places]
    heapify(heap)
    merges: list[Pair] = []
    while heap and len(merges) < num_merges:
        claimed = heappop(heap)
        pair = claimed[-1]
        if not corpus.prune(pair):
            continue
        if (actual := rank(pair)) != claimed:
            heappush(heap, actual)
            continue
        merges.append(pair)
        for new_pair in corpus.merge(pair):
            heappush(heap, rank(new_pair))
    return merges


def build_vocabulary(text: str, merges: list[Pair], end_of_word: str = "_") -> set[str]:
    """Collect the text's starting symbols and the symbol that each merge makes."""
    starting = {symbol for word in count_words(text, end_of_word) for symbol in word}
    return starting | {left + right for left, right in merges}


def segment(text: str, merges: list[Pair], end_of_word: str = "_") -> list[str]:
    """Cut the text into tokens by replaying each merge once, in order."""
    words = text.split()
    corpus = _Corpus(dict.fromkeys(words), end_of_word)
    for left, right in merges:
        if (left, right) in corpus.places:
            corpus.merge((left, right))
    pieces = {word: [*filter(None, corpus.starting[span])] for word, span in corpus.spans.items()}
    return [piece for word in words for piece in pieces[word]]


def decode(tokens: list[str], end_of_word: str = "_") -> str:
    """Join tokens into words, with one space between words."""
    spaced = (
        token.removesuffix(end_of_word) + " "
        if end_of_word and token.endswith(end_of_word)
        else token
        for token in tokens
    )
    return " ".join("".join(spaced).split())


def tokens_per_word(text: str, merges: list[Pair], end_of_word: str = "_") -> float:
    """Divide the number of tokens by the number of running words."""
    words = text.split()
    return len(segment(text, merges, end_of_word)) / len(words) if words else 0.0


def longest_match(word: str, vocabulary: set[str], unknown: str = "<UNK>") -> list[str]:
    """Cut off the longest prefix in the vocabulary, again and again."""
    longest = max(map(len, vocabulary), default=0)
    pieces = []
    start = 0
    while start < len(word):
        end = min(start + longest, len(word))
        while end > start and word[start:end] not in vocabulary:
            end -= 1
        pieces.append(word[start:end] or unknown)
        start = max(end, start + 1)
    return pieces
