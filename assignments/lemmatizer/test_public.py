"""The visible tests."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import score_lemmas, score_morphemes

from autograder.checks import expect


@number("1")
@weight(1)
def test_case(student):
    """Folds case, in any alphabet."""
    expect(student.fold, "The CAT").returns("the cat")
    expect(student.fold, "Straße").returns("strasse")
    expect(student.fold, "ΟΔΟΣ οδος").returns("οδοσ οδοσ")
    expect(student.fold, "").returns("")


@number("1")
@weight(2)
def test_normal_form(student):
    """Gives one spelling to characters that can be typed in several ways."""
    expect(student.fold, "It’s").returns("it's")
    expect(student.fold, "Cafe\u0301").returns("caf\u00e9")
    expect(student.fold, "ﬁve Ｍ²").returns("five m2")
    expect(student.fold, "™").returns("tm")
    expect(student.fold, "\u01f0").returns("\u01f0")
    expect(student.fold, " “a” ").returns(" “a” ")


@number("1")
@weight(1)
def test_accents(student):
    """Removes accents, and nothing else."""
    expect(student.strip_accents, "Crème brûlée").returns("Creme brulee")
    expect(student.strip_accents, "nai\u0308ve").returns("naive")
    expect(student.strip_accents, "Søren").returns("Søren")
    expect(student.strip_accents, "한 ﬁ हिंदी").returns("한 ﬁ हिंदी")
    expect(student.strip_accents, "").returns("")


@number("2")
@weight(1)
def test_abbreviations(student):
    """Removes the dots of an abbreviation, and keeps its case."""
    expect(student.undot, "Ph.D.").returns("PhD")
    expect(student.undot, "m.p.h.").returns("mph")
    expect(student.undot, "U.S.A").returns("USA")
    expect(student.undot, "É.U.").returns("ÉU")


@number("2")
@weight(1)
def test_other_dots(student):
    """Leaves other tokens alone."""
    expect(student.undot, "U.K.").returns("UK")
    for token in ["3.14", "Mr.", "t.co", "Ph.D", "Mon.Tue.", "1.2.", "U.S.'s", "a..b.", "...", ""]:
        expect(student.undot, token).returns(token)


@number("3")
@weight(1)
def test_english(student):
    """Expands English clitics, however many there are."""
    expect(student.expand_clitics, "we're").returns(["we", "are"])
    expect(student.expand_clitics, "i'm").returns(["i", "am"])
    expect(student.expand_clitics, "shouldn't've").returns(["should", "not", "have"])
    expect(student.expand_clitics, "n't").returns(["not"])
    expect(student.expand_clitics, "o'clock").returns(["o'clock"])
    expect(student.expand_clitics, "").returns([])


@number("3")
@weight(1)
def test_hosts_before_not(student):
    """Restores can, will, shall and be before n't."""
    expect(student.expand_clitics, "can't").returns(["can", "not"])
    expect(student.expand_clitics, "won't").returns(["will", "not"])
    expect(student.expand_clitics, "ain't").returns(["be", "not"])
    expect(student.expand_clitics, "ai'll").returns(["ai", "will"])


@number("3")
@weight(1)
def test_apostrophe_s(student):
    """Expands 's only after the listed hosts."""
    expect(student.expand_clitics, "it's").returns(["it", "is"])
    expect(student.expand_clitics, "let's").returns(["let", "us"])
    expect(student.expand_clitics, "mary's").returns(["mary's"])
    expect(student.expand_clitics, "rabbit's").returns(["rabbit's"])
    expect(student.expand_clitics, "'s").returns(["'s"])


@number("3")
@weight(2)
def test_french(student):
    """Expands French clitics, and refuses a language that it does not know."""
    expect(student.expand_clitics, "l'ensemble", "fr").returns(["le", "ensemble"])
    expect(student.expand_clitics, "j'aime", "fr").returns(["je", "aime"])
    expect(student.expand_clitics, "qu'j'aime", "fr").returns(["que", "je", "aime"])
    expect(student.expand_clitics, "s'il", "fr").returns(["si", "il"])
    expect(student.expand_clitics, "s'illumine", "fr").returns(["se", "illumine"])
    expect(student.expand_clitics, "d'aujourd'hui", "fr").returns(["de", "aujourd'hui"])
    expect(student.expand_clitics, "l'", "fr").returns(["le"])
    expect(student.expand_clitics, "we're", "fr").returns(["we're"])
    expect(student.expand_clitics, "geht's", "de").raises(ValueError)


@number("4")
@weight(2)
def test_stretches(student):
    """Shortens each stretch to one letter or two."""
    expect(student.unstretch, "reaaally", {"really"}).returns("really")
    expect(student.unstretch, "cooool", {"cool"}).returns("cool")
    expect(student.unstretch, "heeellllooo", {"hello"}).returns("hello")
    expect(student.unstretch, "allsooo", {"also"}).returns("allsoo")
    expect(student.unstretch, "www", {"www", "w"}).returns("www")
    expect(student.unstretch, "1000!!!", {"10!"}).returns("1000!!!")
    expect(student.unstretch, "", set()).returns("")


@number("4")
@weight(2)
def test_rival_spellings(student):
    """Prefers the longest known spelling, and gives up past 8 stretches."""
    expect(student.unstretch, "goood", {"god", "good"}).returns("good")
    expect(student.unstretch, "looosss", {"loss", "loos"}).returns("loos")
    expect(student.unstretch, "hhhaaa" * 4, {"ha" * 4}).returns("ha" * 4)
    expect(student.unstretch, "hhhaaa" * 4 + "hhh", {"hahahahah"}).returns("hhaa" * 4 + "hh")


@number("5")
@weight(2)
def test_find_stop_words(student):
    """Ranks words by the number of documents that hold them."""
    expect(student.find_stop_words, [["ox", "ox", "ox", "the"], ["the"]], 1).returns(["the"])
    expect(student.find_stop_words, [["The", "ox", "THE"], ["cat", "the"], []], 5).returns(
        ["the", "cat", "ox"]
    )
    expect(student.find_stop_words, [["Maß", "MASS"], ["z"], ["z"]], 2).returns(["z", "mass"])
    expect(student.find_stop_words, [["a"]], 0).returns([])
    expect(student.find_stop_words, [], 3).returns([])


@number("5")
@weight(1)
def test_remove_stop_words(student):
    """Removes stop words in any case, and keeps the rest as they are."""
    expect(
        student.remove_stop_words, ["The", "Theme", "of", "the", "Theme"], ["the", "OF"]
    ).returns(["Theme", "Theme"])
    expect(student.remove_stop_words, ["daß", "er"], ["DASS"]).returns(["er"])
    expect(student.remove_stop_words, [], ["a"]).returns([])


@number("6")
@weight(2)
def test_candidates(student):
    """Lists what each rule gives, in order."""
    expect(student.candidates, "cats").returns(["cat"])
    expect(student.candidates, "stories").returns(["storie", "stori", "story"])
    expect(student.candidates, "wives").returns(["wive", "wiv", "wif", "wife"])
    expect(student.candidates, "dying").returns(["dye", "dy", "die"])
    expect(student.candidates, "hopping").returns(["hoppe", "hopp", "hop"])
    expect(student.candidates, "biggest").returns(["bigge", "bigg", "big"])
    expect(student.candidates, "seeing").returns(["seee", "see"])
    expect(student.candidates, "ies").returns(["ie", "i"])
    expect(student.candidates, "cat").returns([])
    expect(student.candidates, "").returns([])


@number("6")
@weight(2)
def test_look_up(student):
    """Takes the word itself, or else its first candidate, that is in the vocabulary."""
    expect(student.look_up, "stories", {"story"}, {}).returns("story")
    expect(student.look_up, "hoping", {"hop", "hope"}, {}).returns("hope")
    expect(student.look_up, "news", {"new", "news"}, {}).returns("news")
    expect(student.look_up, "blogs", {"cat"}, {}).returns("blogs")
    expect(student.look_up, "walkers", {"walk"}, {}).returns("walkers")


@number("6")
@weight(1)
def test_exceptions_come_first(student):
    """Takes an exception as the final answer."""
    expect(student.look_up, "mice", set(), {"mice": "mouse"}).returns("mouse")
    expect(student.look_up, "saw", {"saw", "see"}, {"saw": "see"}).returns("see")
    expect(student.look_up, "saws", {"saw"}, {"saw": "see"}).returns("saw")


@number("7")
@weight(2)
def test_learn_exceptions(student):
    """Keeps just the forms that the rules get wrong."""
    expect(
        student.learn_exceptions, [("ran", "run"), ("runs", "run"), ("the", "the")], {"run"}
    ).returns({"ran": "run"})
    expect(student.learn_exceptions, [("his", "his")], {"hi"}).returns({"his": "his"})
    expect(student.learn_exceptions, [], set()).returns({})


@number("7")
@weight(1)
def test_commonest_lemma(student):
    """Takes a form's commonest lemma, and the first seen in a tie."""
    verb, noun = ("saw", "see"), ("saw", "saw")
    expect(student.learn_exceptions, [noun, verb, verb], {"saw"}).returns({"saw": "see"})
    expect(student.learn_exceptions, [verb, noun, noun], {"saw"}).returns({})
    expect(student.learn_exceptions, [verb, noun, noun, verb], {"saw"}).returns({"saw": "see"})


@number("8")
@weight(1)
def test_sentence(student):
    """Gives one folded lemma for each token."""
    tokens = ["He", "is", "reading", "detective", "stories"]
    expect(student.lemmatize, tokens, {"read", "detective", "story"}, {"is": "be"}).returns(
        ["he", "be", "read", "detective", "story"]
    )
    expect(student.lemmatize, [], set(), {}).returns([])


@number("8")
@weight(1)
def test_gaps(student):
    """Copes with words that are in neither the vocabulary nor the exceptions."""
    expect(student.lemmatize, ["bloggers", "went", "vlogging", "."], {"go"}, {}).returns(
        ["blogger", "go", "vlog", "."]
    )


@number("8")
@weight(5)
def test_lemma_quality(student, data, quality):
    """Lemmatizes real text better than Task 6 alone."""
    quality(score_lemmas(student.lemmatize, data["text"]))


@number("9")
@weight(1)
def test_morphemes(student):
    """Splits off prefixes and suffixes, and restores the root's spelling."""
    expect(student.split_morphemes, ["unhappiness"], {"happy", "unhappy"}).returns(
        [["un", "happy", "ness"]]
    )
    expect(student.split_morphemes, ["foxes", "cat"], {"fox", "cat"}).returns(
        [["fox", "s"], ["cat"]]
    )
    expect(student.split_morphemes, ["baking", "stopped"], {"bake", "stop"}).returns(
        [["bake", "ing"], ["stop", "ed"]]
    )
    expect(student.split_morphemes, [], set()).returns([])


@number("9")
@weight(6)
def test_morpheme_quality(student, data, quality):
    """Finds morphemes better than cutting off -s, -ed and -ing does."""
    quality(score_morphemes(student.split_morphemes, data["morphemes"], data["vocabulary"]))
