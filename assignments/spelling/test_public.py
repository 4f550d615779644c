"""The visible tests. The hidden ones check the same rules on other inputs."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    LEAST_RIGHT,
    expect_any_correction,
    expect_arguments_kept,
    expect_attributes,
    expect_of_each,
    expect_words_kept,
    read_counts,
    tally_text,
    tally_words,
    trained,
)

from autograder.checks import expect, expect_cases, expect_each, rule

FIGURE = [
    [0, 1, 2, 3, 4, 5],
    [1, 1, 2, 3, 4, 5],
    [2, 1, 2, 3, 4, 5],
    [3, 2, 1, 2, 3, 4],
    [4, 3, 2, 2, 2, 3],
    [5, 4, 3, 3, 2, 3],
]
COUNTS = {"the": 90, "then": 20, "ten": 5, "tea": 5, "cat": 3}
PAIRS = [("seperate", "separate"), ("calender", "calendar"), ("wat", "what")]
RATES = {("a", "e"): 0.4, ("wh", "w"): 1.0}


def columns(top, bottom):
    """An alignment from its two rows, in which a hyphen is a gap."""
    return [(a.strip("-"), b.strip("-")) for a, b in zip(top, bottom, strict=True)]


@number("1")
@weight(1)
def test_distance_examples(student):
    """Gives the answers of the handout's examples."""
    with rule("Each other cell is the least"):
        expect(student.edit_table, "stall", "table").returns(FIGURE)
        expect(student.edit_table, "at", "cat").returns([[0, 1, 2, 3], [1, 1, 1, 2], [2, 2, 2, 1]])
    with rule("the least total cost"):
        expect(student.edit_distance, "stall", "table").returns(3)
        expect(student.edit_distance, "intention", "execution").returns(5)
    with rule("A substitution costs `substitution`"):
        expect(student.edit_distance, "intention", "execution", substitution=2).returns(8)
    with rule("The first row and the first column count up"):
        expect(student.edit_table, "", "").returns([[0]])
        expect(student.edit_distance, "", "cat").returns(3)
    with rule("Case matters"):
        expect(student.edit_distance, "Cat", "cat").returns(1)


@number("1")
@weight(2)
def test_tables(student, data):
    """Fills every cell of the table."""
    expect_cases(student.edit_table, data["tables"])


@number("1")
@weight(1.5)
def test_distances(student, data):
    """Gives the least cost, whatever a substitution costs."""
    expect_cases(student.edit_distance, data["distances"])


@number("2")
@weight(1)
def test_alignment_examples(student):
    """Gives the answers of the handout's examples."""
    with rule("returns the columns from left to right"):
        expect(student.align, "stall", "table").returns(columns("sta-ll", "-table"), "column")
        expect(student.align, "at", "cut").returns(columns("-at", "cut"), "column")
    with rule("The diagonal comes first"):
        expect(student.align, "al", "all").returns(columns("a-l", "all"), "column")
    with rule("Up comes before left"):
        expect(student.align, "aba", "bab").returns(columns("-aba", "bab-"), "column")
    with rule("A substitution costs `substitution`"):
        expect(student.align, "a", "b", 2).returns([("a", "b")], "column")
        expect(student.align, "a", "b", 3).returns(columns("-a", "b-"), "column")
    with rule("Go on until you reach"):
        expect(student.align, "", "").returns([])


@number("2")
@weight(1.5)
def test_alignments(student, data):
    """Walks back through the table, all the way."""
    expect_cases(student.align, data["alignments"], item="column")


@number("2")
@weight(1)
def test_tied_alignments(student, data):
    """Settles ties in the handout's order."""
    expect_cases(student.align, data["tied_alignments"], item="column")


@number("3")
@weight(0.5)
def test_swap_examples(student):
    """Gives the answers of the handout's examples."""
    with rule("A swap of two neighbours is one edit"):
        expect(student.swap_distance, "Scoltand", "Scotland").returns(1)
    with rule("Swaps mix with the other edits"):
        expect(student.swap_distance, "tehm", "theme").returns(2)
    with rule("Only neighbours swap"):
        expect(student.swap_distance, "tap", "pat").returns(2)
    with rule("A swap needs two characters"):
        expect(student.swap_distance, "aaa", "a").returns(2)
        expect(student.swap_distance, "a", "aaa").returns(2)
    with rule("nothing is inserted or deleted between them"):
        expect(student.swap_distance, "ca", "abc").returns(3)


@number("3")
@weight(1.5)
def test_swaps(student, data):
    """Counts a swap of neighbours as one edit."""
    expect_cases(student.swap_distance, data["swaps"])


@number("3")
@weight(1)
def test_any_swaps(student, data):
    """Measures any two strings."""
    expect_cases(student.swap_distance, data["any_swaps"])


@number("4")
@weight(0.5)
def test_candidate_examples(student):
    """Gives the answers of the handout's examples."""
    search, lexicon = student.candidates, set(COUNTS)
    with rule("maps each of them to its distance"):
        expect(search, "teh", lexicon).returns({"the": 1, "ten": 1, "tea": 1, "then": 2})
        expect(search, "teh", {"the", "cat"}).returns({"the": 1})
        expect(search, "zebra", lexicon).returns({})
    with rule("is its own candidate"):
        expect(search, "then", lexicon, 1).returns({"then": 0, "the": 1, "ten": 1})
    with rule("may differ in length"):
        expect(search, "thenars", lexicon, 3).returns({"then": 3})
    with rule("The limit may be any whole number"):
        expect(search, "then", lexicon, 0).returns({"then": 0})


@number("4")
@weight(1.5)
def test_candidates(student, data):
    """Finds the words within the limit, with their distances."""
    expect_cases(student.candidates, data["candidates"])
    expect_arguments_kept(student.candidates, data["candidates"])


@number("5")
@weight(1)
def test_index_examples(student):
    """Gives the answers of the handout's examples."""
    with rule("returns the set of strings that are left"):
        expect(student.deletions, "cat", 1).returns({"cat", "at", "ct", "ca"})
    with rule("The empty string counts"):
        expect(student.deletions, "at").returns({"at", "a", "t", ""})
    index = student.Index(["the", "cat", "stop", "a"])
    with rule("The empty string counts"):
        expect(index.near, "i").returns({"a": 1})
    with rule("returns just what"):
        expect(index.near, "teh").returns({"the": 1})
    with rule("Sharing a deletion is not enough"):
        expect(index.near, "opal").returns({})


@number("5")
@weight(1)
def test_deletions(student, data):
    """Deletes up to so many characters, in every way."""
    expect_cases(student.deletions, data["deletions"])


@number("5")
@weight(1.5)
def test_index(student, data):
    """Finds just the words within two edits."""
    expect_of_each(student.Index, "near", data["indexes"])
    expect_words_kept(student, data)


@number("5")
@weight(2.5)
@rule("must not go through all the words")
def test_speed(student, data, speed):
    """Finds candidates among thousands of words quickly."""
    typos, answers = zip(*data["timed"], strict=True)
    index = student.Index(list(read_counts()))
    speed(expect_each(index.near, typos), returns=answers, nearly=LEAST_RIGHT)


@number("6")
@weight(1)
def test_commonest_examples(student):
    """Gives the answers of the handout's examples."""
    corrector = student.Corrector(COUNTS)
    with rule("the one with the highest count"):
        expect(corrector.commonest, "teh").returns("the")
    with rule("Keep the nearest candidates"):
        expect(corrector.commonest, "thenn").returns("then")
    with rule("first in alphabetical order"):
        expect(corrector.commonest, "tex").returns("tea")
    with rule("So a known word stays"):
        expect(corrector.commonest, "ten").returns("ten")
    with rule("With no candidate"):
        expect(corrector.commonest, "zebra").returns("zebra")


@number("6")
@weight(2)
def test_commonest(student, data):
    """Chooses by distance, then by count, then by the alphabet."""
    expect_of_each(student.Corrector, "commonest", data["correctors"])
    expect_attributes(student, data["correctors"][0][0] | data["correctors"][-1][0])


@number("7")
@weight(1)
def test_channel_examples(student):
    """Gives the answers of the handout's examples."""
    with rule("A slip with characters on both sides"):
        expect(student.slips, "separate", "seperate").returns([("a", "e")])
    with rule("Each run of unequal columns is one slip"):
        expect(student.slips, "receive", "recieve").returns([("ei", "ie")])
        expect(student.slips, "photo", "foto").returns([("ph", "f")])
    with rule("put the character before the run"):
        expect(student.slips, "which", "wich").returns([("wh", "w")])
        expect(student.slips, "until", "untill").returns([("i", "il")])
    with rule("At the start of the word"):
        expect(student.slips, "know", "now").returns([("^k", "^")])
    with rule("returns the slips from left to right"):
        expect(student.slips, "separate", "seperat").returns([("a", "e"), ("te", "t")])
        expect(student.slips, "cat", "cat").returns([])
    with rule("Its rate is its count divided by its chances"):
        expect(student.slip_rates, PAIRS).returns(RATES)
        expect(student.slip_rates, PAIRS[:1]).returns({("a", "e"): 0.5})
        expect(student.slip_rates, []).returns({})
    probability = student.typo_probability
    with rule("multiplies the rates of the slips"):
        expect(probability, "whereas", "werees", RATES).returns(0.4)
    with rule("A slip that has no rate"):
        expect(probability, "separate", "seperat", RATES).returns(0.0004)
        expect(probability, "receive", "recieve", RATES).returns(0.001)
        expect(probability, "photo", "foto", RATES).returns(0.000001)
    with rule("With no slips"):
        expect(probability, "cat", "cat", RATES).returns(1.0)


@number("7")
@weight(1.5)
def test_slips(student, data):
    """Names what was meant and what was typed."""
    expect_cases(student.slips, data["slips"], item="slip")


@number("7")
@weight(1.5)
def test_rates(student, data):
    """Divides each slip's count by its chances."""
    expect_cases(student.slip_rates, data["rates"])
    expect_arguments_kept(student.slip_rates, data["rates"])


@number("7")
@weight(1)
def test_probabilities(student, data):
    """Multiplies the rates, with a small one for an unseen slip."""
    expect_cases(student.typo_probability, data["probabilities"])
    expect_arguments_kept(student.typo_probability, data["probabilities"])


@number("8")
@weight(0.25)
@rule("and only then call `correct`")
def test_any_correction(student, data):
    """Keeps a known word, and makes up none."""
    expect_any_correction(student, data)


@number("8")
@weight(3.25)
@rule("a corrector of your own design")
def test_real_typos(student, data, quality):
    """Corrects real misspellings better than counts alone do."""
    quality(tally_words(trained(student, data), data["typos"]))


@number("9")
@weight(0.5)
def test_suspect_examples(student):
    """Gives the answers of the handout's examples."""
    find, lexicon = student.suspects, {"the", "cook"}
    with rule("Take these marks off both ends"):
        expect(find, "Ask Zoltan (teh cook).", lexicon).returns([(12, 15)])
    with rule("has its own span"):
        expect(find, "cook ook ook", lexicon).returns([(5, 8), (9, 12)])
    with rule("A word with a capital"):
        expect(find, "Teh iPod", lexicon).returns([])
    with rule("Nor is any part of a chunk"):
        expect(find, "didn't e-mail mp3 café @teh teh.com", lexicon).returns([])


@number("9")
@weight(1.5)
def test_suspects(student, data):
    """Gives each unknown word its own span, without its marks."""
    expect_cases(student.suspects, data["suspects"], item="span")


@number("9")
@weight(1)
def test_no_suspects(student, data):
    """Passes over names, and chunks that are no plain words."""
    expect_cases(student.suspects, data["no_suspects"], item="span")


@number("10")
@weight(3.5)
@rule("returns a list of corrections")
def test_proofread(student, data, quality):
    """Corrects the misspellings of a text, and leaves names and slang alone."""
    quality(tally_text(trained(student, data), data["text"], data["errors"]))


@number("11")
@weight(0.5)
def test_speech_examples(student):
    """Gives the answers of the handout's examples."""
    drop = student.drop_disfluencies
    with rule("Then drop every fragment"):
        expect(drop, "I do uh main- mainly business data processing").returns(
            "I do mainly business data processing"
        )
    with rule("goes with it"):
        expect(drop, "Um, well, er... yes").returns("well, yes")
    with rule("Only a whole chunk"):
        expect(drop, "uh-huh, her umbrella").returns("uh-huh, her umbrella")
    with rule("Other hyphens stay"):
        expect(drop, "a well-known - or 10- th- thing--").returns("a well-known - or 10- thing--")
    with rule("once the fillers are gone"):
        expect(drop, "pre- um and post-war").returns("pre- and post-war")
    with rule("Repeated words stay"):
        expect(drop, "I uh I know").returns("I I know")
    with rule("Drop every filler"):
        expect(drop, "uh um").returns("")


@number("11")
@weight(1.25)
def test_fillers(student, data):
    """Drops fillers, and keeps the words that only look like them."""
    expect_cases(student.drop_disfluencies, data["fillers"])


@number("11")
@weight(1.25)
def test_fragments(student, data):
    """Drops broken-off words, and keeps other hyphens."""
    expect_cases(student.drop_disfluencies, data["fragments"])
