"""The visible tests. Each checks the handout's examples, and each rule's cases in `data`."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import expect_arguments_kept, expect_refusals, score_lemmas, score_morphemes

from autograder.checks import expect, expect_cases, rule


@number("1")
@weight(3)
def test_fold(student, data):
    """Folds case, and gives one spelling to characters that have several."""
    with rule("First apply NFKC"):
        expect(student.fold, "Ｍ²").returns("m2")
        expect(student.fold, "™").returns("tm")
        expect(student.fold, "ﬁve").returns("five")
        expect(student.fold, "cafe\u0301").returns("café")
    with rule("Fold the case with"):
        expect(student.fold, "Straße").returns("strasse")
        expect(student.fold, "STRASSE").returns("strasse")
        expect(student.fold, "US").returns("us")
    expect_cases(student.fold, data["fold"])


@number("1")
@weight(2)
def test_strip_accents(student, data):
    """Removes accents, and nothing else."""
    with rule("removes the combining accents"):
        expect(student.strip_accents, "Crème brûlée").returns("Creme brulee")
        expect(student.strip_accents, "côté").returns("cote")
    with rule("Everything but those accents stays"):
        expect(student.strip_accents, "Søren").returns("Søren")
        expect(student.strip_accents, "हिंदी").returns("हिंदी")
    with rule("Without the final NFC"):
        expect(student.strip_accents, "한").returns("한")
    expect_cases(student.strip_accents, data["strip_accents"])


@number("2")
@weight(3)
def test_undot(student, data):
    """Removes the dots of an abbreviation, and leaves other tokens alone."""
    with rule("two or more groups"):
        expect(student.undot, "U.S.A.").returns("USA")
        expect(student.undot, "Ph.D.").returns("PhD")
        expect(student.undot, "m.p.h.").returns("mph")
    with rule("The last dot may be missing"):
        expect(student.undot, "U.S.A").returns("USA")
        expect(student.undot, "t.co").returns("t.co")
        expect(student.undot, "Ph.D").returns("Ph.D")
    with rule("A letter is whatever"):
        expect(student.undot, "É.U.").returns("ÉU")
        expect(student.undot, "3.14").returns("3.14")
        expect(student.undot, "1.2.").returns("1.2.")
    with rule("Only one group"):
        expect(student.undot, "Mr.").returns("Mr.")
    with rule("A group of three"):
        expect(student.undot, "Mon.Tue.").returns("Mon.Tue.")
    with rule("besides the groups and their dots"):
        expect(student.undot, "a..b.").returns("a..b.")
        expect(student.undot, "U.S.'s").returns("U.S.'s")
    expect_cases(student.undot, data["undot"])


@number("3")
@weight(2)
def test_english(student, data):
    """Expands English clitics, however many there are."""
    with rule("clitics follow the host"):
        expect(student.expand_clitics, "we're").returns(["we", "are"])
    with rule("as long as the token ends in one"):
        expect(student.expand_clitics, "shouldn't've").returns(["should", "not", "have"])
    with rule("stays in one piece"):
        expect(student.expand_clitics, "o'clock").returns(["o'clock"])
    expect_cases(student.expand_clitics, data["english"])


@number("3")
@weight(1)
def test_hosts(student, data):
    """Changes only the listed hosts, and expands 's only after them."""
    with rule("stays in one piece"):
        expect(student.expand_clitics, "mary's").returns(["mary's"])
        expect(student.expand_clitics, "rabbit's").returns(["rabbit's"])
        expect(student.expand_clitics, "'s").returns(["'s"])
    expect_cases(student.expand_clitics, data["hosts"])


@number("3")
@weight(2)
def test_french(student, data):
    """Expands French clitics, and refuses a language that it does not know."""
    with rule("clitics come before the host"):
        expect(student.expand_clitics, "l'ensemble", "fr").returns(["le", "ensemble"])
    with rule("as long as the token starts with one"):
        expect(student.expand_clitics, "qu'j'aime", "fr").returns(["que", "je", "aime"])
    with rule("Directly before the host"):
        expect(student.expand_clitics, "s'illumine", "fr").returns(["se", "illumine"])
    with rule("Other apostrophes stay"):
        expect(student.expand_clitics, "d'aujourd'hui", "fr").returns(["de", "aujourd'hui"])
    expect_cases(student.expand_clitics, data["french"])
    expect_refusals(student.expand_clitics, data["refused"])


@number("4")
@weight(3)
def test_stretches(student, data):
    """Shortens each stretch to one letter or two."""
    with rule("three or more"):
        expect(student.unstretch, "reaaally", {"really"}).returns("really")
    with rule("If the word is in the vocabulary"):
        expect(student.unstretch, "www", {"www"}).returns("www")
    with rule("try every way"):
        expect(student.unstretch, "heeellllooo", {"hello"}).returns("hello")
    with rule("A double letter is not a stretch"):
        expect(student.unstretch, "allsooo", {"also"}).returns("allsoo")
    with rule("Only letters stretch"):
        expect(student.unstretch, "1000!!!", {"10!"}).returns("1000!!!")
    expect_cases(student.unstretch, data["stretches"])
    expect_arguments_kept(student.unstretch, data["stretches"])


@number("4")
@weight(2)
def test_rivals(student, data):
    """Prefers the longest known spelling, and gives up past 8 stretches."""
    with rule("Return the longest spelling"):
        expect(student.unstretch, "goood", {"god", "good"}).returns("good")
    with rule("Of equally long spellings"):
        expect(student.unstretch, "looosss", {"loss", "loos"}).returns("loos")
    expect_cases(student.unstretch, data["rivals"])
    with rule("more than 8 stretches"):  # last, since it may time out
        expect(student.unstretch, "hhhaaa" * 15, {"ha"}).returns("hhaa" * 15)


@number("5")
@weight(2)
def test_find_stop_words(student, data):
    """Ranks words by the number of documents that hold them."""
    with rule("counts once for each document"):
        expect(student.find_stop_words, [["ox", "ox", "ox", "the"], ["the"]], 2).returns(
            ["the", "ox"]
        )
    expect_cases(student.find_stop_words, data["find_stop_words"])
    expect_arguments_kept(student.find_stop_words, data["find_stop_words"])


@number("5")
@weight(2)
def test_remove_stop_words(student, data):
    """Removes stop words in any case, and keeps the rest as they are."""
    with rule("keep their order"):
        expect(student.remove_stop_words, "The Theme of the Theme".split(), ["the", "OF"]).returns(
            ["Theme", "Theme"]
        )
    expect_cases(student.remove_stop_words, data["remove_stop_words"])
    expect_arguments_kept(student.remove_stop_words, data["remove_stop_words"])


@number("6")
@weight(3)
def test_candidates(student, data):
    """Lists what each rule gives, in order."""
    with rule("verbs in -s"):
        expect(student.candidates, "stories").returns(["storie", "stori", "story"])
    with rule("Only the ending is replaced"):
        expect(student.candidates, "sisters").returns(["sister"])
    with rule("ends in two equal consonants"):
        expect(student.candidates, "hopping").returns(["hoppe", "hopp", "hop"])
    expect_cases(student.candidates, data["candidates"])


@number("6")
@weight(2)
def test_look_up(student, data):
    """Tries the exceptions, the word and its candidates, in that order."""
    with rule("return its entry"):
        expect(student.look_up, "mice", {"mouse"}, {"mice": "mouse"}).returns("mouse")
    with rule("return the word itself"):
        expect(student.look_up, "news", {"new", "news"}, {}).returns("news")
    with rule("return the first of its candidates"):
        expect(student.look_up, "stories", {"story"}, {}).returns("story")
    with rule("return the word unchanged"):
        expect(student.look_up, "blogs", {"cat"}, {}).returns("blogs")
    with rule("Only the word itself is looked up"):
        expect(student.look_up, "saws", {"saw"}, {"saw": "see"}).returns("saw")
    with rule("The order of the candidates matters"):
        expect(student.look_up, "hoping", {"hop", "hope"}, {}).returns("hope")
    expect_cases(student.look_up, data["look_up"])
    expect_arguments_kept(student.look_up, data["look_up"])


@number("7")
@weight(3)
def test_learn_exceptions(student, data):
    """Keeps each form's commonest lemma, where the rules give another."""
    with rule("The rules already handle"):
        expect(student.learn_exceptions, [("ran", "run"), ("runs", "run")], {"run"}).returns(
            {"ran": "run"}
        )
    with rule("can protect a word"):
        expect(student.learn_exceptions, [("his", "his")], {"hi"}).returns({"his": "his"})
    with rule("commonest lemma needs no entry"):
        expect(
            student.learn_exceptions, [("saw", "see"), ("saw", "saw"), ("saw", "saw")], {"saw"}
        ).returns({})
    expect_cases(student.learn_exceptions, data["learn_exceptions"])
    expect_arguments_kept(student.learn_exceptions, data["learn_exceptions"])


@number("8")
@weight(1)
def test_clear_lemmas(student, data):
    """Finds the lemma in clear cases, known or not."""
    with rule("Start by folding each token"):
        expect(
            student.lemmatize,
            "He is reading detective stories".split(),
            {"read", "detective", "story"},
            {"is": "be"},
        ).returns("he be read detective story".split())
    with rule("is probably inflected"):
        expect(student.lemmatize, ["bloggers", "vlogging"], set(), {}).returns(["blogger", "vlog"])
    with rule("Leave alone words like"):
        expect(student.lemmatize, ["glass", "virus", "tennis"], set(), {}).returns(
            ["glass", "virus", "tennis"]
        )
    with rule("undoes inflection only"):
        expect(student.lemmatize, ["teacher", "quickly"], {"teacher", "quick"}, {}).returns(
            ["teacher", "quickly"]
        )
    expect_cases(student.lemmatize, data["lemmatize"])
    expect_arguments_kept(student.lemmatize, data["lemmatize"])


@number("8")
@weight(4)
@rule("therefore count changes")
def test_lemma_quality(student, data, quality):
    """Lemmatizes real text better than the baseline."""
    quality(score_lemmas(student.lemmatize, data["text"]))


@number("9")
@weight(1)
def test_clear_morphemes(student, data):
    """Splits off clear affixes, and restores the root's spelling."""
    with rule("y became i"):
        expect(student.split_morphemes, ["unhappiness"], {"happy", "unhappy"}).returns(
            [["un", "happy", "ness"]]
        )
    with rule("e was dropped"):
        expect(student.split_morphemes, ["baking"], {"bake"}).returns([["bake", "ing"]])
    with rule("A consonant was doubled"):
        expect(student.split_morphemes, ["stopped"], {"stop"}).returns([["stop", "ed"]])
    with rule("was spelled es"):
        expect(student.split_morphemes, ["foxes", "stories"], {"fox", "story"}).returns(
            [["fox", "s"], ["story", "s"]]
        )
    with rule("it is one morpheme"):
        expect(student.split_morphemes, ["cat"], {"cat"}).returns([["cat"]])
    expect_cases(student.split_morphemes, data["split_morphemes"])
    expect_arguments_kept(student.split_morphemes, data["split_morphemes"])


@number("9")
@weight(4)
@rule("compared with the gold's as a bag")
def test_morpheme_quality(student, data, quality):
    """Finds morphemes better than one regular expression does."""
    quality(score_morphemes(student.split_morphemes, data["morphemes"], data["vocabulary"]))
