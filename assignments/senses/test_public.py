"""The visible tests. The hidden ones check the same rules on other inputs."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    expect_arguments_kept,
    expect_bare_senses,
    expect_own_depths,
    expect_own_tables,
    expect_refusals,
    expect_senses,
    nearly,
    tally_senses,
)

from autograder.checks import expect, expect_cases, expect_each, rule

TWO_SYNSETS = """\
# Two synsets
synset car.n
word car
word motor car
definition a machine in which people drive on roads
hypernym machine.n

synset machine.n
word machine
"""
PAIRS = [
    ("crane.bird", "heron.n", ["bird.n"], 2, 1 / 3, 10 / 12),
    ("crane.bird", "crane.machine", ["object.n"], 7, 1 / 8, 4 / 11),
    ("dog.n", "crane.machine", ["object.n"], 6, 1 / 7, 4 / 10),
    ("dog.n", "parrot.n", ["animal.n", "pet.n"], 2, 1 / 3, 8 / 12),
    ("heron.n", "bird.n", ["bird.n"], 1, 1 / 2, 10 / 11),
    ("dog.n", "dog.n", ["dog.n"], 0, 1.0, 1.0),
    ("dog.n", "rise.n", [], None, 0.0, 0.0),
]
RANKED = {
    "star": "actor athlete, actor sky, athlete sky, shape sky, actor shape, athlete shape",
    "bank": "heap river, building heap, building river, building firm, firm heap, firm river",
    "crane": "bird machine",
}
BANKS = [
    "The bank refused the loan.",
    "We sat on the river bank.",
    "My bank pays interest.",
    "The bank wants interest on its loan.",
]


@number("1")
@weight(0.5)
def test_file_examples(student):
    """Reads the handout's examples."""
    parse = student.parse_synsets
    with rule("starts a new synset"):
        expect(parse, TWO_SYNSETS).returns(
            {
                "car.n": {
                    "word": ["car", "motor car"],
                    "definition": ["a machine in which people drive on roads"],
                    "hypernym": ["machine.n"],
                },
                "machine.n": {"word": ["machine"]},
            }
        )
    expect_refusals(
        parse,
        {
            "a key that is not in KEYS": ["synset car.n\ncolour red"],
            "a key with no value": ["synset car.n\nword"],
            "a fact before the first": ["word car"],
            "a name that an earlier synset": ["synset car.n\nsynset car.n"],
        },
    )


@number("1")
@weight(1.5)
def test_tidy_files(student, data):
    """Gives each synset its keys and values."""
    expect_cases(student.parse_synsets, data["tidy_files"])


@number("1")
@weight(0.75)
def test_untidy_files(student, data):
    """Copes with white space and comments."""
    expect_cases(student.parse_synsets, data["untidy_files"])


@number("1")
@weight(0.5)
def test_wrong_files(student, data):
    """Refuses a file with a fault."""
    expect_refusals(student.parse_synsets, data["wrong_files"])


@number("2")
@weight(1)
def test_lookup_examples(student):
    """Looks up the handout's examples."""
    net = student.WordNet("tiny.txt")
    with rule("Case plays no part in looking up"):
        expect(net.senses, "Crane").returns(["crane.bird", "crane.machine"])
        expect(net.senses, "sun").returns(["sun.n"])
    with rule("may hold spaces and accents"):
        expect(net.senses, "motor car").returns(["car.n"])
        expect(net.senses, "motor").returns([])
    with rule("Every link holds in both directions"):
        expect(net.related, "bird.n", "hyponym").returns(["crane.bird", "heron.n", "parrot.n"])
        expect(net.related, "fall.drop", "antonym").returns(["rise.n"])
        expect(net.related, "sun.n", "instance_hypernym").returns(["star.sky"])
    with rule("keep the three kinds apart"):
        expect(net.related, "wheel.n", "part_holonym").returns(["car.n"])
        expect(net.related, "crane.bird", "member_holonym").returns(["flock.n"])
        expect(net.related, "wheel.n", "substance_meronym").returns(["steel.n"])
        expect(net.related, "wheel.n", "part_meronym").returns([])


@number("2")
@weight(1.5)
def test_senses(student, data):
    """Finds a word's senses."""
    net = student.WordNet("practice.txt")
    expect_cases(net.senses, data["senses"])


@number("2")
@weight(2)
def test_related(student, data, tmp_path):
    """Follows each relation, whichever end states it."""
    net = student.WordNet("practice.txt")
    expect_cases(net.related, data["related"])
    expect_own_tables(student, tmp_path, "tin")


@number("3")
@weight(0.5)
def test_word_examples(student):
    """Lists the words of the handout's examples."""
    net = student.WordNet("tiny.txt")
    with rule("the words of all the word's senses"):
        expect(net.synonyms, "star").returns(["ace", "champion", "lead"])
    with rule("is not its own synonym"):
        expect(net.synonyms, "sun").returns(["Sol"])
    with rule("follows the relation from each"):
        expect(net.related_words, "crane", "hypernym").returns(["bird", "machine"])
        expect(net.related_words, "rise", "antonym").returns(["drop", "fall"])
        expect(net.related_words, "autumn", "antonym").returns([])


@number("3")
@weight(1)
def test_synonyms(student, data):
    """Lists the other words of a word's senses."""
    net = student.WordNet("practice.txt")
    expect_cases(net.synonyms, data["synonyms"])


@number("3")
@weight(1)
def test_related_words(student, data):
    """Lists the words that a relation leads to."""
    net = student.WordNet("practice.txt")
    expect_cases(net.related_words, data["related_words"])


@number("4")
@weight(1)
def test_climbing_examples(student):
    """Climbs from the handout's examples."""
    net, top = student.WordNet("tiny.txt"), ["entity.n", "object.n", "organism.n"]
    with rule("hypernyms and its instance hypernyms"):
        expect(net.parents, "dog.n").returns(["mammal.n", "pet.n"])
        expect(net.parents, "sun.n").returns(["star.sky"])
    with rule("every path, in a sorted list"):
        expect(net.paths, "dog.n").returns(
            [[*top, "animal.n", "mammal.n", "dog.n"], [*top, "pet.n", "dog.n"]]
        )
    with rule("on its longest path"):
        expect(net.depth, "dog.n").returns(5)
    with rule("the fewest links up to it"):
        expect(net.ancestors, "dog.n").returns(
            {
                "dog.n": 0,
                "mammal.n": 1,
                "pet.n": 1,
                "animal.n": 2,
                "organism.n": 2,
                "object.n": 3,
                "entity.n": 4,
            }
        )


@number("4")
@weight(0.5)
def test_parents(student, data):
    """Finds the parents of kinds and of instances."""
    net = student.WordNet("practice.txt")
    expect_cases(net.parents, data["parents"])


@number("4")
@weight(1.5)
def test_paths(student, data):
    """Lists every path from a root."""
    net = student.WordNet("practice.txt")
    expect_cases(net.paths, data["paths"])


@number("4")
@weight(1)
def test_depth(student, data, tmp_path):
    """Measures the longest path."""
    net = student.WordNet("practice.txt")
    expect_cases(net.depth, data["depth"])
    expect_own_depths(student, tmp_path, "tin")


@number("4")
@weight(1.5)
def test_ancestors(student, data):
    """Gives each ancestor the fewest links up to it."""
    net = student.WordNet("practice.txt")
    expect_cases(net.ancestors, data["ancestors"])


@number("5")
@weight(1)
def test_similarity_examples(student):
    """Measures the handout's examples."""
    net = student.WordNet("tiny.txt")
    for first, second, lowest, distance, path, wu_palmer in PAIRS:
        with rule("of the greatest depth" if lowest else "have no common ancestor"):
            expect(net.lowest_common_hypernyms, first, second).returns(lowest)
        with rule("up from one synset and then down" if lowest else "have no common ancestor"):
            expect(net.distance, first, second).returns(distance)
        with rule("1 / (1 + distance)" if lowest else "have no common ancestor"):
            expect(net.path_similarity, first, second).returns(path)
        with rule("its depth plus 1" if lowest else "have no common ancestor"):
            expect(net.wu_palmer, first, second).returns(wu_palmer)
    with rule("never goes down and then up"):
        expect(net.distance, "mammal.n", "pet.n").returns(3)


@number("5")
@weight(1.25)
def test_lowest_common_hypernyms(student, data):
    """Finds the deepest common ancestors."""
    net = student.WordNet("practice.txt")
    expect_cases(net.lowest_common_hypernyms, data["lowest_common_hypernyms"])


@number("5")
@weight(1.25)
def test_distance(student, data):
    """Finds the shortest way up and down."""
    net = student.WordNet("practice.txt")
    expect_cases(net.distance, data["distance"])


@number("5")
@weight(0.5)
def test_path_similarity(student, data):
    """Turns a distance into a similarity."""
    net = student.WordNet("practice.txt")
    expect_cases(net.path_similarity, data["path_similarity"])


@number("5")
@weight(1.25)
def test_wu_palmer(student, data):
    """Gives the Wu-Palmer similarity."""
    net = student.WordNet("practice.txt")
    expect_cases(net.wu_palmer, data["wu_palmer"])


@number("6")
@weight(0.5)
def test_nearness_examples(student):
    """Finds the near and far senses of the handout's examples."""
    net = student.WordNet("tiny.txt")
    with rule("the pair with the highest path similarity"):
        expect(net.closest_senses, "crane", "heron").returns(("crane.bird", "heron.n"))
        expect(net.closest_senses, "crane", "car").returns(("crane.machine", "car.n"))
    with rule("the pair that sorts first"):
        expect(net.closest_senses, "star", "person").returns(("star.actor", "person.n"))
    with rule("from the highest path similarity"):
        for word, tags in RANKED.items():
            pairs = [tuple(f"{word}.{tag}" for tag in pair.split()) for pair in tags.split(",")]
            expect(net.sense_pairs, word).returns(pairs)


@number("6")
@weight(1.25)
def test_closest_senses(student, data):
    """Finds the senses of two words that are most alike."""
    net = student.WordNet("practice.txt")
    expect_cases(net.closest_senses, data["closest_senses"])


@number("6")
@weight(1.25)
def test_sense_pairs(student, data):
    """Ranks the pairs of a word's senses."""
    net = student.WordNet("practice.txt")
    expect_cases(net.sense_pairs, data["sense_pairs"])


@number("7")
@weight(1)
def test_overlap_examples(student):
    """Works through the handout's examples."""
    with rule("runs of the letters"):
        expect(student.content_words, "The bank's 2 well-known loans").returns(
            {"bank", "well", "known", "loans"}
        )
    with rule("divides it by the number of answers"):
        expect(student.score_senses, ["a", None, "b", None], ["a", "a", "a", "b"]).returns(
            (1 / 2, 1 / 4, 1 / 3)
        )
    net = student.WordNet("tiny.txt")
    with rule("of its definition and of all its examples"):
        expect(net.signature, "crane.bird").returns(
            {"tall", "bird", "long", "neck", "crane", "waded", "marsh"}
        )
    with rule("the sense with the greatest overlap"):
        expect(net.lesk, "bank", "The bank lends money.").returns("bank.firm")
        expect(net.lesk, "crane", "A tall crane stood in the marsh.").returns("crane.bird")
    with rule("If two or more senses tie"):
        expect(net.lesk, "crane", "A tall crane stood there.").returns(None)
        expect(net.lesk, "bank", "The bank offers loans.").returns(None)


@number("7")
@weight(0.75)
def test_content_words(student, data):
    """Finds a text's content words."""
    expect_cases(student.content_words, data["content_words"])


@number("7")
@weight(0.75)
def test_signature(student, data):
    """Gathers the words of a sense's definition and examples."""
    net = student.WordNet("practice.txt")
    expect_cases(net.signature, data["signature"])


@number("7")
@weight(2)
def test_lesk(student, data):
    """Chooses the sense with the greatest overlap, or abstains."""
    net = student.WordNet("practice.txt")
    expect_cases(net.lesk, data["lesk"])


@number("7")
@weight(1)
def test_score_senses(student, data):
    """Scores answers among which some are missing."""
    expect_cases(student.score_senses, data["score_senses"])
    expect_arguments_kept(student.score_senses, data["score_senses"])


@number("8")
@weight(0.25)
@rule("one answer for each use")
def test_answers_are_senses(student, data, tmp_path):
    """Gives each use a sense of its word, or None."""
    expect_senses(student, "practice.txt", data["any_uses"])
    expect_bare_senses(student, tmp_path, "can")


@number("8")
@weight(4.25)
@rule("of your own design")
def test_disambiguate(student, data, quality):
    """Chooses the senses of nouns in documents."""
    quality(tally_senses(student, "nouns.txt", data))


@number("9")
@weight(0.5)
def test_group_examples(student):
    """Groups and scores the handout's examples."""
    with rule("a chain of joins"):
        expect(student.group_uses, "bank", BANKS).returns([0, 1, 0, 0])
    with rule("share at least least"):
        expect(student.group_uses, "bank", BANKS, least=2).returns([0, 1, 2, 3])
    with rule("Precision is the share of the predicted pairs"):
        expect(student.score_groups, [0, 0, 0, 0], ["a", "a", "a", "b"]).returns((1 / 2, 1, 2 / 3))


@number("9")
@weight(2)
def test_group_uses(student, data):
    """Groups the sentences that shared words connect."""
    expect_cases(student.group_uses, data["group_uses"])
    expect_arguments_kept(student.group_uses, data["group_uses"])


@number("9")
@weight(1.25)
def test_score_groups(student, data):
    """Scores groups by their pairs."""
    expect_cases(student.score_groups, data["score_groups"])
    expect_arguments_kept(student.score_groups, data["score_groups"])


@number("10")
@weight(2.25)
@rule("working on each ancestor only once")
def test_speed(student, data, speed):
    """Finds lowest common hypernyms quickly among very many paths."""
    net, pairs = student.WordNet("tangle.txt"), [pair for pair, _ in data["timed"]]
    speed(expect_each(net.lowest_common_hypernyms, pairs), check=nearly(data["timed"]))
