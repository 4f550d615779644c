"""The hidden tests. Most inputs are generated from the course's seed, in data.py."""

from functools import partial

import support
from gradescope_utils.autograder_utils.decorators import number, weight

from autograder.checks import Case, expect, expect_cases

HOSTS = ["O'Shea", "o'clock", "rock'n'roll", "ma'am", "d'Ivoire", "wannabes", "cannoli", "y'all"]
NOT_SPLIT = [*HOSTS, "'", "’", "'ll", "’S", "gonnas", "goin'", "amn", "donʼt", "e't", "x-gotta"]


def cut_at_bars(marked):
    """Cases from texts that have | wherever they must be cut."""
    return [Case(text.replace("|", ""), text.split("|")) for text in marked]


def with_clitics(words, negation):
    """Each clitic on a word, with both apostrophes and in both letter cases."""
    endings = ["|'s", "|'m", "|'d", "|'ll", "|'re", "|'ve", "s|'", "|'d|'ve"]
    endings += [negation, f"{negation}|'ve"]
    marked = [word + ending for word, ending in zip(words, endings, strict=False)]
    marked += [token.replace("'", "’") for token in marked]
    return marked + [token.upper() for token in marked]


@number("1")
@weight(3)
def test_punctuation(student, data):
    """Separates words, punctuation and white space."""
    expect_cases(student.find_tokens, data["cases"]["punctuation"])
    expect(student.find_tokens, " \r\n\t").returns([])


@number("1")
@weight(2)
def test_runs(student, data):
    """Keeps runs together, and runs of different kinds apart."""
    expect_cases(student.find_tokens, data["cases"]["runs"])


@number("1")
@weight(2)
def test_scripts(student, data):
    """Finds words in many scripts."""
    expect_cases(student.find_tokens, data["cases"]["scripts"])


@number("2")
@weight(2)
def test_joined_words(student, data):
    """Joins words across hyphens, apostrophes and &."""
    expect_cases(student.find_tokens, data["cases"]["joined"])


@number("2")
@weight(2)
def test_numbers(student, data):
    """Keeps numbers whole, without the punctuation around them."""
    expect_cases(student.find_tokens, data["cases"]["numbers"])
    expect(student.find_tokens, "3.5 .then").returns(["3.5", ".", "then"])


@number("2")
@weight(2)
def test_abbreviations(student, data):
    """Leaves the dot on abbreviations and initials only."""
    expect_cases(student.find_tokens, data["cases"]["abbreviations"])
    dotted = [f"{word}." for word in data["abbreviations"]]
    expect(student.find_tokens, " ".join(dotted)).returns(dotted)
    expect(student.find_tokens, "It rained.J. Li left").returns(
        ["It", "rained", ".", "J.", "Li", "left"]
    )


@number("2")
@weight(2)
def test_addresses(student, data):
    """Finds where URLs and e-mail addresses end."""
    expect_cases(student.find_tokens, data["cases"]["addresses"])
    url = "https://example.org/map"
    for marked in (
        [f"{url}|{stop}|here" for stop in '<>"“”'],
        [f"{url}|{mark}" for mark in "<>\"“”.,;:!?()[]'‘’"],
        [f"{url}{mark}here" for mark in ".,;:!?()[]'‘’"],
        [f"ana{joiner}li@mail-hub.example.org" for joiner in "._+-"],
    ):
        expect_cases(student.find_tokens, cut_at_bars(marked))


@number("2")
@weight(2)
def test_social_media(student, data):
    """Keeps hashtags, mentions, emoticons and emoji whole."""
    expect_cases(student.find_tokens, data["cases"]["social"])
    expect_cases(student.find_tokens, data["cases"]["emoji"])


@number("3")
@weight(3)
def test_treebank_clitics(student, data):
    """Splits every clitic in the treebank's style."""
    expect_cases(student.split_clitics, cut_at_bars(with_clitics(data["words"], "|n't")))
    marked = ["wo|n’t", "AI|N'T", "Inc.|’s", "O'Shea|'s", "B52|'s", "x|'d"]
    expect_cases(student.split_clitics, cut_at_bars(marked))


@number("3")
@weight(2)
def test_fused_words(student, data):
    """Splits the four fused words, and leaves tokens that have no clitic."""
    fused = ["Can|not", "CAN|NOT", "Gon|na", "wan|na", "WAN|NA", "got|ta", "Got|ta"]
    whole = [*NOT_SPLIT, "n't", "N’T", *data["words"]]
    expect_cases(student.split_clitics, cut_at_bars(fused + whole))


@number("3")
@weight(3)
def test_other_styles(student, data):
    """Follows the moses and keep styles, and refuses any other."""
    marked = with_clitics(data["words"], "n|'t")
    whole = [*NOT_SPLIT, "Cannot", "gonna", "wanna", "gotta"]
    expect_cases(student.split_clitics, cut_at_bars([*marked, *whole, "won|'t"]), clitics="moses")
    unmarked = [token.replace("|", "") for token in marked + whole]
    expect_cases(student.split_clitics, cut_at_bars(unmarked), clitics="keep")
    expect(student.split_clitics, "she'd", clitics="split").raises(ValueError)


@number("4")
@weight(3)
def test_tokenize(student, data):
    """Tokenizes sentences in each style."""
    expect_cases(student.tokenize, data["cases"]["treebank"])
    expect_cases(student.tokenize, data["cases"]["clitics"], clitics="keep")
    expect(
        student.tokenize, "Dr. Li’s cats' bowl isn't gonna cost £3.50!", clitics="moses"
    ).returns(["Dr.", "Li", "’s", "cats", "'", "bowl", "isn", "'t", "gonna", "cost", "£3.50", "!"])
    expect(student.tokenize, "\n").returns([])


@number("4")
@weight(8)
def test_quality(student, data, quality):
    """Finds the gold tokens of text that you have not seen."""
    answers = student.tokenize.each(data["sentences"])
    quality(support.tally_tokens(data["sentences"], answers, data["gold"]))


@number("5")
@weight(3)
def test_speed(student, data, speed):
    """Tokenizes another long text fast enough."""
    text, tokens = data["workload"]["text"], data["workload"]["tokens"]
    speed(expect(student.tokenize, text), check=partial(support.check_nearly_right, text, tokens))


@number("5")
@weight(2)
def test_growth(student, data, growth):
    """Takes time in proportion to the length of the text."""
    text, tokens = data["workload"]["text"], data["workload"]["tokens"]
    small = expect(student.tokenize, data["small_workload"]["text"])
    check = partial(support.check_nearly_right, text, tokens)
    growth(small, expect(student.tokenize, text), times=8, check=check)


@number("6")
@weight(3)
def test_count_tokens(student, data):
    """Counts types, with and without folding case."""
    expect(student.count_tokens, data["tokens"]).returns(data["counts"])
    expect(student.count_tokens, []).returns({})
    tokens = ["Maß", "MASS", "mass", "ΟΔΟΣ", "οδος", "I'll", "ill", "?", "?"]
    folded = {"mass": 3, "οδοσ": 2, "i'll": 1, "ill": 1, "?": 2}
    expect(student.count_tokens, tokens, fold_case=True).returns(folded)


@number("6")
@weight(2)
def test_most_common(student, data):
    """Lists the k commonest types for any k."""
    ranked = [(token, data["counts"][token]) for token in data["ranked"]]
    for k in (12, 1, 0, len(ranked) + 1):
        expect(student.most_common, data["counts"], k).returns(ranked[:k])
    expect(student.most_common, {}, 3).returns([])


@number("6")
@weight(1)
def test_type_token_ratio(student, data):
    """Divides types by tokens."""
    expect(student.type_token_ratio, data["tokens"]).returns(
        len(data["counts"]) / len(data["tokens"])
    )
    expect(student.type_token_ratio, ["."]).returns(1.0)


@number("7")
@weight(2)
def test_vocabulary_growth(student, data):
    """Follows the vocabulary's growth at any step."""
    tokens = data["tokens"][:60]
    for step, sizes in [(1, range(1, 61)), (20, [20, 40, 60]), (25, [25, 50, 60]), (99, [60])]:
        points = [(size, len(set(tokens[:size]))) for size in sizes]
        expect(student.vocabulary_growth, tokens, step=step).returns(points)
    expect(student.vocabulary_growth, [], step=3).returns([])


@number("7")
@weight(2)
def test_fit_power_law(student, data):
    """Fits a power law, and refuses points that settle none."""
    expect(student.fit_power_law, data["points"]).returns(data["power_law"], tolerance=1e-6)
    expect(student.fit_power_law, [(4, 2.5), (100, 0.5)]).returns((5.0, -0.5), tolerance=1e-6)
    for points in ([], [(3, 4)], [(7, 1), (7, 2), (7, 3)]):
        expect(student.fit_power_law, points).raises(ValueError)


@number("7")
@weight(3)
def test_laws(student, data):
    """Fits Zipf's and Heaps' laws."""
    expect(student.fit_zipf, data["counts"]).returns(data["zipf"], tolerance=1e-6)
    expect(student.fit_heaps, data["tokens"]).returns(data["heaps"][1], tolerance=1e-6)
    for step, fit in data["heaps"].items():
        expect(student.fit_heaps, data["tokens"], step=step).returns(fit, tolerance=1e-6)
    expect(student.fit_zipf, {"only": 5}).raises(ValueError)
    expect(student.fit_heaps, ["x", "y"], step=2).raises(ValueError)


@number("8")
@weight(2)
def test_build_vocabulary(student, data):
    """Builds a vocabulary of any size."""
    for counts in (data["counts"], data["counts"] | {"<UNK>": 99}):
        for k in (15, 0, 99):
            expect(student.build_vocabulary, counts, k).returns(["<UNK>", *data["ranked"][:k]])


@number("8")
@weight(2)
def test_encode_and_decode(student, data):
    """Encodes tokens as ids, and decodes ids."""
    vocabulary = ["<UNK>", *data["ranked"][:15]]
    tokens = [*data["tokens"], "<UNK>"]
    decoded = [token if token in vocabulary else "<UNK>" for token in tokens]
    ids = [vocabulary.index(token) for token in decoded]
    expect(student.encode, tokens, vocabulary).returns(ids)
    expect(student.decode, ids, vocabulary).returns(decoded)
    expect(student.encode, ["It", "it"], ["<UNK>", "it"]).returns([0, 1])


@number("8")
@weight(2)
def test_unknown_rate(student, data):
    """Gives the share of tokens that are encoded as <UNK>."""
    vocabulary = ["<UNK>", *data["ranked"][:10]]
    unknown = sum(data["counts"][token] for token in data["ranked"][10:])
    expect(student.unknown_rate, data["tokens"], vocabulary).returns(unknown / len(data["tokens"]))
    expect(student.unknown_rate, ["<UNK>", "It", "it", "is"], ["<UNK>", "it"]).returns(0.75)
