"""Word senses. README.md explains each task.

A `name` is a synset's, such as "bank.river". A `word` is text, such as "bank".
No function may change its arguments.
"""

OPPOSITES = {
    "hypernym": "hyponym",
    "hyponym": "hypernym",
    "instance_hypernym": "instance_hyponym",
    "instance_hyponym": "instance_hypernym",
    "part_holonym": "part_meronym",
    "part_meronym": "part_holonym",
    "member_holonym": "member_meronym",
    "member_meronym": "member_holonym",
    "substance_holonym": "substance_meronym",
    "substance_meronym": "substance_holonym",
    "antonym": "antonym",
}
KEYS = {"synset", "word", "definition", "example", *OPPOSITES}
STOP_WORDS = frozenset(
    """a about after all also an and any are as at be been but by can could did do for from had
    has have he her him his i if in into is it its me more my no not of on one or other our out s
    she so some someone something such t than that the their them then there these they this to
    up us was we were what when which who will with would you your""".split()
)

Synset = dict[str, list[str]]  # each key of the file, with its values
Document = list[list[str]]  # sentences, each a list of tokens
Use = tuple[int, int, int, str]  # document, sentence, position, word
Scores = tuple[float, float, float]  # precision, recall, F1


def parse_synsets(text: str) -> dict[str, Synset]:
    """Read the text of a wordnet file. Give each synset's name, with its keys and their values.

    Raise ValueError for an unknown key, a key with no value, a fact before the first synset,
    or a name that two synsets have.

    >>> parse_synsets("synset car.n\\nword car\\nword motor car\\nhypernym vehicle.n")
    {'car.n': {'word': ['car', 'motor car'], 'hypernym': ['vehicle.n']}}
    """
    raise NotImplementedError("Task 1")


class WordNet:
    """Keep all that an object knows in these four attributes, and add no others."""

    synsets: dict[str, Synset]  # what parse_synsets gives
    index: dict[str, set[str]]  # each word in lower case, with the names of its synsets
    links: dict[tuple[str, str], set[str]]  # each (name, relation), with the names it leads to
    depths: dict[str, int]  # empty at first; Task 10 keeps the depths that it has found here

    def __init__(self, path: str) -> None:
        """Read a UTF-8 file, and fill the attributes. Each link goes into `links` both ways."""
        raise NotImplementedError("Task 2")

    def senses(self, word: str) -> list[str]:
        """Give the sorted names of the synsets that have this word, ignoring letter case.

        >>> WordNet("tiny.txt").senses("Crane")
        ['crane.bird', 'crane.machine']
        """
        raise NotImplementedError("Task 2")

    def related(self, name: str, relation: str) -> list[str]:
        """Give the sorted names that one link of this relation leads to.

        >>> WordNet("tiny.txt").related("bird.n", "hyponym")
        ['crane.bird', 'heron.n', 'parrot.n']
        """
        raise NotImplementedError("Task 2")

    def synonyms(self, word: str) -> list[str]:
        """Give the other words of all this word's senses: sorted, once each, spelt as in the file.

        >>> WordNet("tiny.txt").synonyms("star")
        ['ace', 'champion', 'lead']
        """
        raise NotImplementedError("Task 3")

    def related_words(self, word: str, relation: str) -> list[str]:
        """Give the words of the synsets related to any of this word's senses: sorted, once each.

        >>> WordNet("tiny.txt").related_words("crane", "hypernym")
        ['bird', 'machine']
        """
        raise NotImplementedError("Task 3")

    def parents(self, name: str) -> list[str]:
        """Give the synset's hypernyms and instance hypernyms, in one sorted list.

        >>> WordNet("tiny.txt").parents("dog.n")
        ['mammal.n', 'pet.n']
        """
        raise NotImplementedError("Task 4")

    def paths(self, name: str) -> list[list[str]]:
        """Give every path from a root down to this synset, in a sorted list.

        >>> WordNet("tiny.txt").paths("artifact.n")
        [['entity.n', 'object.n', 'artifact.n']]
        """
        raise NotImplementedError("Task 4")

    def depth(self, name: str) -> int:
        """Count the links on the synset's longest path. A root's depth is 0.

        >>> WordNet("tiny.txt").depth("dog.n")
        5
        """
        raise NotImplementedError("Task 4")

    def ancestors(self, name: str) -> dict[str, int]:
        """Give the synset itself and all above it, each with the fewest links up to it.

        >>> sorted(WordNet("tiny.txt").ancestors("artifact.n").items())
        [('artifact.n', 0), ('entity.n', 2), ('object.n', 1)]
        """
        raise NotImplementedError("Task 4")

    def lowest_common_hypernyms(self, first: str, second: str) -> list[str]:
        """Give the sorted names of the two synsets' common ancestors of the greatest depth.

        Task 10 times this method.

        >>> WordNet("tiny.txt").lowest_common_hypernyms("dog.n", "parrot.n")
        ['animal.n', 'pet.n']
        """
        raise NotImplementedError("Task 5")

    def distance(self, first: str, second: str) -> int | None:
        """Count the fewest links up from one synset and then down to the other, or give None.

        >>> WordNet("tiny.txt").distance("crane.bird", "crane.machine")
        7
        """
        raise NotImplementedError("Task 5")

    def path_similarity(self, first: str, second: str) -> float:
        """Give 1 / (1 + distance) for two synsets, or 0.0 if they have no common ancestor.

        >>> WordNet("tiny.txt").path_similarity("crane.bird", "crane.machine")
        0.125
        """
        raise NotImplementedError("Task 5")

    def wu_palmer(self, first: str, second: str) -> float:
        """Give 2n / (2n + a + b) for two synsets, or 0.0 if they have no common ancestor.

        Take the first of their lowest common hypernyms. Its depth plus 1 is n, and its
        distances from the two synsets are a and b.

        >>> WordNet("tiny.txt").wu_palmer("dog.n", "crane.machine")
        0.4
        """
        raise NotImplementedError("Task 5")

    def closest_senses(self, first: str, second: str) -> tuple[str, str] | None:
        """Give a sense of each of two words: the pair with the highest path similarity.

        In a tie, give the pair that sorts first. Give None if either word is unknown.

        >>> WordNet("tiny.txt").closest_senses("crane", "heron")
        ('crane.bird', 'heron.n')
        """
        raise NotImplementedError("Task 6")

    def sense_pairs(self, word: str) -> list[tuple[str, str]]:
        """Give each pair of the word's senses once, with the highest path similarity first.

        The two names of a pair are in sorted order, and so are pairs that tie.

        >>> WordNet("tiny.txt").sense_pairs("bank")[0]
        ('bank.heap', 'bank.river')
        """
        raise NotImplementedError("Task 6")

    def signature(self, name: str) -> set[str]:
        """Give the content words of the synset's definition and examples.

        >>> sorted(WordNet("tiny.txt").signature("crane.bird"))
        ['bird', 'crane', 'long', 'marsh', 'neck', 'tall', 'waded']
        """
        raise NotImplementedError("Task 7")

    def lesk(self, word: str, sentence: str) -> str | None:
        """Give the sense whose signature shares the most with the sentence, or None in a tie.

        The word's own content words do not count. An unknown word gives None.

        >>> WordNet("tiny.txt").lesk("bank", "The bank lends money.")
        'bank.firm'
        """
        raise NotImplementedError("Task 7")


def content_words(text: str) -> set[str]:
    """Give the runs of the letters a to z in the lower-cased text, without STOP_WORDS.

    >>> sorted(content_words("The bank's 2 well-known loans"))
    ['bank', 'known', 'loans', 'well']
    """
    raise NotImplementedError("Task 7")


def score_senses(predicted: list[str | None], gold: list[str]) -> Scores:
    """Give precision, recall and F1. None is no answer. With nothing right, all three are 0.0.

    >>> score_senses(["a", None, "b", None], ["a", "a", "a", "b"])[:2]
    (0.5, 0.25)
    """
    raise NotImplementedError("Task 7")


def disambiguate(wordnet: WordNet, documents: list[Document], uses: list[Use]) -> list[str | None]:
    """Choose a sense for each use as well as you can. The design is yours.

    The use (d, s, p, word) is the token documents[d][s][p]. Its answer is one of
    wordnet.senses(word), or None.
    """
    raise NotImplementedError("Task 8")


def group_uses(word: str, sentences: list[str], least: int = 1) -> list[int]:
    """Give each sentence's group. Groups are numbered from 0, in order of first appearance.

    Two sentences are joined if they share at least `least` content words, without the word's
    own. A group is all that a chain of joins connects.

    >>> group_uses("bank", ["a bank loan", "the river bank", "a loan from the bank"])
    [0, 1, 0]
    """
    raise NotImplementedError("Task 9")


def score_groups(predicted: list[int], gold: list[str]) -> Scores:
    """Give precision, recall and F1 over pairs of uses. With no right pair, all three are 0.0.

    >>> score_groups([0, 0, 0, 0], ["a", "a", "a", "b"])[:2]
    (0.5, 1.0)
    """
    raise NotImplementedError("Task 9")
