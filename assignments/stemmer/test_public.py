"""The visible tests. Each has the handout's examples, and then many generated cases from `data`.

`rule("...")` names a rule by a few words of the handout.
`expect_examples(f, cats="cat")` means that f("cats") must be "cat".
"""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    ALL_STEPS,
    LETTERS,
    LINEAR,
    LONGEST,
    NO_RULE,
    NO_SECOND_TRY,
    expect_any_case,
    long_words,
    score_keys,
    time_long_words,
    time_many_words,
)

from autograder.checks import expect, expect_cases, rule


def expect_examples(function, **answers):
    expect_cases(function, list(answers.items()))


@number("1")
@weight(2)
def test_pattern(student, data):
    """Marks each character as a vowel or a consonant."""
    with rule("and u are vowels"):
        expect_examples(student.letter_pattern, education="vcvcvcvvc")
    with rule("y is a vowel right after"):
        expect_examples(student.letter_pattern, cry="ccv")
    with rule("A y at the start"):
        expect_examples(student.letter_pattern, toy="cvc", yoyo="cvcv", yearly="cvvccv")
    with rule("a y after a y"):
        expect_examples(student.letter_pattern, yyy="cvc", sayyid="cvcvvc")
    with rule("Any character but"):
        expect_cases(student.letter_pattern, [("café", "cvcc"), ("o'er", "vcvc")])
    expect_cases(student.letter_pattern, data["letter_pattern"])


@number("1")
@weight(2)
def test_measure(student, data):
    """Counts the places where a consonant follows a vowel."""
    with rule("counts the places"):
        expect_examples(student.measure, tree=0, oats=1, motor=2, troubles=2)
    with rule(LETTERS):
        expect_examples(student.measure, crypt=1)
    expect_cases(student.measure, data["measure"])


@number("2")
@weight(1)
def test_has_vowel(student, data):
    """Finds a vowel, which may be a y."""
    with rule("The stem has a vowel"):
        expect_examples(student.has_vowel, hop=True, str=False)
    with rule(LETTERS):
        expect_examples(student.has_vowel, dry=True, y=False)
    expect_cases(student.has_vowel, data["has_vowel"])


@number("2")
@weight(1)
def test_double_consonant(student, data):
    """Knows a double consonant from two consonants and from a double vowel."""
    with rule("The last two characters"):
        expect_examples(student.ends_double_consonant, hopp=True, fall=True, jump=False, see=False)
    with rule(LETTERS):
        expect_examples(student.ends_double_consonant, byy=True, ayy=False)
    expect_cases(student.ends_double_consonant, data["ends_double_consonant"])


@number("2")
@weight(1)
def test_cvc(student, data):
    """Recognises consonant, vowel, consonant, unless the last is w, x or y."""
    with rule("It ends consonant, vowel, consonant"):
        expect_examples(student.ends_cvc, hop=True, fail=False, snow=False)
    with rule(LETTERS):
        expect_examples(student.ends_cvc, styl=True)
    with rule("A stem too short"):
        expect_examples(student.ends_cvc, at=False)
    expect_cases(student.ends_cvc, data["ends_cvc"])


@number("3")
@weight(2)
def test_longest_suffix(student, data):
    """Finds the longest suffix, wherever it is in the list."""
    with rule("come in any order"):
        expect_cases(student.longest_suffix, [(("ponies", ["s", "ies", "ing"]), "ies")])
    with rule("ends with none"):
        expect_cases(student.longest_suffix, [(("singer", ["ing", "s"]), "")])
    expect_cases(student.longest_suffix, data["longest_suffix"])


@number("4")
@weight(1)
def test_step_1a(student, data):
    """Applies each rule for plurals."""
    with rule("grasses → grass"):
        expect_examples(student.step_1a, grasses="grass")
    with rule("ponies → poni"):
        expect_examples(student.step_1a, ponies="poni", ties="ti")
    with rule("caress → caress"):
        expect_examples(student.step_1a, caress="caress")
    with rule("cats → cat"):
        expect_examples(student.step_1a, cats="cat", this="thi", generalizations="generalization")
    expect_cases(student.step_1a, data["step_1a"])


@number("5")
@weight(1.5)
def test_step_1b(student, data):
    """Applies the rules for -eed, -ed and -ing."""
    with rule("agreed → agree"):
        expect_examples(student.step_1b, agreed="agree", feed="feed")
    with rule("jumped → jump"):
        expect_examples(student.step_1b, jumped="jump", bed="bed", oed="o")
    with rule("motoring → motor"):
        expect_examples(student.step_1b, motoring="motor", singing="sing", sing="sing")
    with rule(LETTERS):
        expect_examples(student.step_1b, crying="cry")
    expect_cases(student.step_1b, data["step_1b"])


@number("5")
@weight(1.5)
def test_clean_up(student, data):
    """Cleans up what is left without -ed or -ing."""
    with rule("rated → rate"):
        expect_examples(student.step_1b, rated="rate", organizing="organize", troubled="trouble")
    with rule("hopping → hop"):
        expect_examples(
            student.step_1b,
            hopping="hop",
            revving="rev",
            trekking="trek",
            falling="fall",
            controlling="controll",
        )
    with rule("filing → file"):
        expect_examples(student.step_1b, filing="file", hoping="hope", failing="fail")
    expect_cases(student.step_1b, data["clean_up"])


@number("6")
@weight(2)
def test_step_1c(student, data):
    """Turns a final y into i if the stem has a vowel."""
    with rule("A final y becomes i"):
        expect_examples(
            student.step_1c, happy="happi", play="plai", hopefully="hopefulli", sky="sky"
        )
    expect_cases(student.step_1c, data["step_1c"])


@number("7")
@weight(1)
def test_step_2(student, data):
    """Applies each rule of step 2 if the stem's measure is above 0."""
    with rule("Step 2 replaces a suffix"):
        expect_examples(
            student.step_2, relational="relate", generalization="generalize", rational="rational"
        )
    with rule(NO_RULE):
        expect_examples(student.step_2, possibli="possibli", analogi="analogi")
    expect_cases(student.step_2, data["step_2"])


@number("8")
@weight(1)
def test_step_3(student, data):
    """Applies each rule of step 3 if the stem's measure is above 0."""
    with rule("Step 3 replaces a suffix"):
        expect_examples(student.step_3, hopeful="hope", generalize="general", native="native")
    expect_cases(student.step_3, data["step_3"])


@number("9")
@weight(2)
def test_step_4(student, data):
    """Removes each suffix of step 4 if the stem's measure is above 1."""
    with rule("Step 4 removes a suffix"):
        expect_examples(student.step_4, general="gener", final="final")
    with rule("For ion"):
        expect_examples(student.step_4, adoption="adopt", opinion="opinion")
    with rule(LONGEST):
        expect_examples(student.step_4, replacement="replac")
    with rule(NO_SECOND_TRY):
        expect_examples(student.step_4, element="element", agreement="agreement")
    expect_cases(student.step_4, data["step_4"])


@number("10")
@weight(1.5)
def test_step_5a(student, data):
    """Removes a final e, except from a short word."""
    with rule("removes a final e"):
        expect_examples(student.step_5a, relate="relat", cease="ceas", rate="rate", tree="tree")
    expect_cases(student.step_5a, data["step_5a"])


@number("10")
@weight(1.5)
def test_step_5b(student, data):
    """Makes a final ll single in a long word."""
    with rule("turns a final ll"):
        expect_examples(student.step_5b, controll="control", roll="roll")
    expect_cases(student.step_5b, data["step_5b"])


@number("11")
@weight(2)
def test_all_steps(student, data):
    """Runs each step once, in order, with all its rules."""
    with rule(ALL_STEPS):
        expect_examples(
            student.stem, connecting="connect", connected="connect", connections="connect"
        )
        expect_examples(student.stem, ponies="poni", pony="poni")
        expect_examples(
            student.stem, generalizations="gener", relational="relat", controlling="control"
        )
        expect_examples(student.stem, hopefully="hopefulli")
        expect_examples(student.stem, possibly="possibli", analogy="analogi", dying="dy")
        expect_examples(student.stem, ties="ti", trekking="trek")
        expect_examples(student.stem, organize="organ", organ="organ", agreed="agre")
        expect_examples(student.stem, hopeful="hope")
    expect_cases(student.stem, data["pipeline"])


@number("11")
@weight(1.5)
def test_short_words(student, data):
    """Leaves words of one or two characters alone, and stems those of three."""
    with rule("two characters or fewer"):
        expect_cases(student.stem, [("Is", "is"), ("is", "is"), ("was", "wa")])
    with rule("however short it gets"):
        expect_examples(student.stem, oed="o", ays="ai")
    expect_cases(student.stem, data["short"])


@number("11")
@weight(1.5)
def test_capitals_and_marks(student, data):
    """Lower-cases the word, and keeps characters that are not letters."""
    with rule("lower-cases the word"):
        expect_examples(student.stem, Billy="billi", Organizing="organ")
    with rule("that are not letters are consonants"):
        expect_cases(student.stem, [("cat's", "cat'"), ("1990s", "1990"), ("e-mailing", "e-mail")])
    expect_cases(student.stem, data["untidy"])


@number("11")
@weight(2)
def test_real_words(student, data):
    """Agrees with Porter's algorithm on 200 real words."""
    expect_cases(student.stem, data["real"])


@number("12")
@weight(0.5)
def test_long_words(student, data):
    """Stems words with a run of 1,200 y's."""
    with rule(LINEAR):
        expect_cases(student.stem, list(long_words(data["start"], 1200).items()))


@number("12")
@weight(1)
def test_speed(student, data, speed):
    """Stems 12,000 different words, and a few very long ones, in good time."""
    time_many_words(student, data, speed)


@number("12")
@weight(0.5)
def test_growth(student, data, growth):
    """Takes time in proportion to a word's length."""
    time_long_words(student, data, growth)


def expect_conflated(student, word, forms, other):
    key = student.conflate(word)
    shown = f"conflate({word!r}), which is {key!r:.40}"
    for form in forms:
        expect(student.conflate, form).satisfies(lambda got: got == key, f"must equal {shown}")
    expect(student.conflate, other).satisfies(lambda got: got != key, f"must differ from {shown}")


@number("13")
@weight(1)
def test_conflate_ignores_case(student, data):
    """Gives a word the same key in any letter case."""
    with rule("share a key, which dog"):
        expect_conflated(student, "cat", ["Cats", "CAT"], other="dog")
    expect_any_case(student, data["unrelated"])


@number("13")
@weight(0.5)
def test_conflate_keeps_derivations_apart(student):
    """Joins organize with organized, but not with organ."""
    with rule("share a key, which organ"):
        expect_conflated(student, "organ", [], other="organize")
        expect_conflated(student, "organize", ["organized"], other="organ")


@number("13")
@weight(0.5)
def test_conflate_joins_irregular_forms(student):
    """Joins run with ran, but not with rain."""
    with rule("share a key, which rain"):
        expect_conflated(student, "run", ["ran"], other="rain")


@number("13")
@weight(2.5)
def test_conflate_quality(student, data, quality):
    """Groups about 4,500 words by lemma better than Porter's steps do."""
    score_keys(student, data["lemmas"], quality)


@number("13")
@weight(4.5)
def test_conflate_quality_on_verbs(student, data, quality):
    """Groups the forms of common irregular verbs."""
    score_keys(student, data["verbs"], quality)
