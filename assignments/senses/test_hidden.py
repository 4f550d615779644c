"""The hidden tests: the rules of the visible ones, on other inputs."""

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
    written,
)

from autograder.checks import expect_cases, expect_each, rule


@number("1")
@weight(2.5)
def test_tidy_files(student, data):
    """Gives each synset its keys and values."""
    expect_cases(student.parse_synsets, data["tidy_files"])


@number("1")
@weight(1.5)
def test_untidy_files(student, data):
    """Copes with white space and comments."""
    expect_cases(student.parse_synsets, data["untidy_files"])


@number("1")
@weight(1)
def test_wrong_files(student, data):
    """Refuses a file with a fault."""
    expect_refusals(student.parse_synsets, data["wrong_files"])


@number("2")
@weight(3)
def test_senses(student, data, tmp_path):
    """Finds a word's senses."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.senses, data["senses"])


@number("2")
@weight(3.5)
def test_related(student, data, tmp_path):
    """Follows each relation, whichever end states it."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.related, data["related"])
    expect_own_tables(student, tmp_path, "lead")


@number("3")
@weight(2)
def test_synonyms(student, data, tmp_path):
    """Lists the other words of a word's senses."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.synonyms, data["synonyms"])


@number("3")
@weight(1.5)
def test_related_words(student, data, tmp_path):
    """Lists the words that a relation leads to."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.related_words, data["related_words"])


@number("4")
@weight(1)
def test_parents(student, data, tmp_path):
    """Finds the parents of kinds and of instances."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.parents, data["parents"])


@number("4")
@weight(2.5)
def test_paths(student, data, tmp_path):
    """Lists every path from a root."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.paths, data["paths"])


@number("4")
@weight(2)
def test_depth(student, data, tmp_path):
    """Measures the longest path."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.depth, data["depth"])
    expect_own_depths(student, tmp_path, "lead")


@number("4")
@weight(2.5)
def test_ancestors(student, data, tmp_path):
    """Gives each ancestor the fewest links up to it."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.ancestors, data["ancestors"])


@number("5")
@weight(2.5)
def test_lowest_common_hypernyms(student, data, tmp_path):
    """Finds the deepest common ancestors."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.lowest_common_hypernyms, data["lowest_common_hypernyms"])


@number("5")
@weight(2)
def test_distance(student, data, tmp_path):
    """Finds the shortest way up and down."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.distance, data["distance"])


@number("5")
@weight(1)
def test_path_similarity(student, data, tmp_path):
    """Turns a distance into a similarity."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.path_similarity, data["path_similarity"])


@number("5")
@weight(2.5)
def test_wu_palmer(student, data, tmp_path):
    """Gives the Wu-Palmer similarity."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.wu_palmer, data["wu_palmer"])


@number("6")
@weight(2)
def test_closest_senses(student, data, tmp_path):
    """Finds the senses of two words that are most alike."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.closest_senses, data["closest_senses"])


@number("6")
@weight(2)
def test_sense_pairs(student, data, tmp_path):
    """Ranks the pairs of a word's senses."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.sense_pairs, data["sense_pairs"])


@number("7")
@weight(1.5)
def test_content_words(student, data):
    """Finds a text's content words."""
    expect_cases(student.content_words, data["content_words"])


@number("7")
@weight(1.5)
def test_signature(student, data, tmp_path):
    """Gathers the words of a sense's definition and examples."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.signature, data["signature"])


@number("7")
@weight(3.5)
def test_lesk(student, data, tmp_path):
    """Chooses the sense with the greatest overlap, or abstains."""
    net = student.WordNet(written(data, tmp_path, "practice.txt"))
    expect_cases(net.lesk, data["lesk"])


@number("7")
@weight(1.5)
def test_score_senses(student, data):
    """Scores answers among which some are missing."""
    expect_cases(student.score_senses, data["score_senses"])
    expect_arguments_kept(student.score_senses, data["score_senses"])


@number("8")
@weight(0.25)
@rule("one answer for each use")
def test_answers_are_senses(student, data, tmp_path):
    """Gives each use a sense of its word, or None."""
    expect_senses(student, written(data, tmp_path, "practice.txt"), data["any_uses"])
    expect_bare_senses(student, tmp_path, "will")


@number("8")
@weight(7.5)
@rule("of your own design")
def test_disambiguate(student, data, tmp_path, quality):
    """Chooses the senses of nouns in other documents."""
    quality(tally_senses(student, written(data, tmp_path, "nouns.txt"), data))


@number("9")
@weight(3.5)
def test_group_uses(student, data):
    """Groups the sentences that shared words connect."""
    expect_cases(student.group_uses, data["group_uses"])
    expect_arguments_kept(student.group_uses, data["group_uses"])


@number("9")
@weight(2)
def test_score_groups(student, data):
    """Scores groups by their pairs."""
    expect_cases(student.score_groups, data["score_groups"])
    expect_arguments_kept(student.score_groups, data["score_groups"])


@number("10")
@weight(3.75)
@rule("working on each ancestor only once")
def test_speed(student, data, tmp_path, speed):
    """Finds lowest common hypernyms quickly among very many paths."""
    net, pairs = (
        student.WordNet(written(data, tmp_path, "tangle.txt")),
        [pair for pair, _ in data["timed"]],
    )
    speed(expect_each(net.lowest_common_hypernyms, pairs), check=nearly(data["timed"]))
