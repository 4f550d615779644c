"""Text of any length for speed tests. Repeating the prose would let a cache do all the work."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from autograder.corpora.lexicon import Row, all_rows
from autograder.corpora.prose import has_terminal_mark, rough_sentences
from autograder.files import InputError

MAX_CHARACTERS = 10_000_000
_LONGEST_WORD = 100
_FUNCTION_WORDS = 60  # So many of the commonest words are never swapped.
_SWAP_RATE = 0.6
_ZIPF_OFFSET = 10  # Mandelbrot's shift: the top ranks belong to the function words.
_PLAIN_WORD = re.compile(r"(?<![^\s“\"(])([a-z]+)(?=[,;:.!?”\")]*(?:\s|$))")
_ENDING = re.compile(r"(?:ing|ed|ly|(?<!s)s)?$")

Kind = tuple[str, str]


def make_workload(prose: str, lexicon: Sequence[Row], characters: int, random: Random) -> str:
    """Go once round the prose from a random paragraph, then generate what is still missing."""
    if not 0 <= characters <= MAX_CHARACTERS:
        raise InputError(f"A workload has 0 to {MAX_CHARACTERS:,} characters, not {characters:,}.")
    paragraphs = list(dict.fromkeys(prose.split("\n\n")))
    first = random.randrange(len(paragraphs))
    supply = chain(paragraphs[first:], paragraphs[:first], _generate(paragraphs, lexicon, random))
    taken, length = [], -2
    while length < characters:
        taken.append(next(supply))
        length += len(taken[-1]) + 2
    return _cut("\n\n".join(taken), characters)


def _cut(text: str, characters: int) -> str:
    for end in range(characters, max(characters - _LONGEST_WORD, 0), -1):
        if end == len(text) or text[end].isspace():
            return text[:end].rstrip()
    return text[:characters]  # A script without spaces.


def _generate(paragraphs: list[str], lexicon: Sequence[Row], random: Random) -> Iterator[str]:
    """Endless new paragraphs: sentences of the prose, with some content words swapped."""
    pool = [sentence for paragraph in paragraphs for sentence in rough_sentences(paragraph)]
    pool = [sentence for sentence in pool if has_terminal_mark(sentence)] or pool
    templates = [_PLAIN_WORD.split(sentence) for sentence in pool]  # Words at the odd places.
    counts = Counter(word for template in templates for word in template[1::2])
    content_words = {word for word, _ in counts.most_common()[_FUNCTION_WORDS:] if len(word) > 3}
    ranked = _ranked_by_kind(lexicon, random)
    substitutes = {
        form: ranked[_kind(form, tag)] for form, _, tag in all_rows() if form in content_words
    }

    def sentence() -> str:
        pieces = random.choice(templates).copy()
        for place in range(1, len(pieces), 2):
            if (words := substitutes.get(pieces[place])) and random.random() < _SWAP_RATE:
                pieces[place] = words[_zipf_rank(len(words), random)]
        return "".join(pieces)

    seen = set(paragraphs)
    while True:
        paragraph = " ".join(sentence() for _ in range(random.randint(2, 6)))
        while paragraph in seen:
            paragraph += " " + sentence()
        seen.add(paragraph)
        yield paragraph


def _kind(form: str, tag: str) -> Kind:
    """Words of one kind can stand in for each other: "walked" for "jumped"."""
    return tag, _ENDING.findall(form[-3:])[0]


def _ranked_by_kind(lexicon: Sequence[Row], random: Random) -> dict[Kind, list[str]]:
    """Words in a random order of frequency, in which short ones tend to come first."""
    ranked = defaultdict(list)
    for form, _, tag in sorted(lexicon, key=lambda row: len(row[0]) + 12 * random.random()):
        ranked[_kind(form, tag)].append(form)
    return ranked


def _zipf_rank(size: int, random: Random) -> int:
    """A rank below `size`, with a chance in proportion to 1 / (rank + offset)."""
    shifted = _ZIPF_OFFSET * (1 + size / _ZIPF_OFFSET) ** random.random()
    return min(int(shifted) - _ZIPF_OFFSET, size - 1)
