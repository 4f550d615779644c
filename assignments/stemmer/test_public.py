"""The visible tests. `expect_examples(f, cats="cat")` means that f("cats") must be "cat"."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import expect_examples, tally_pairs

from autograder.checks import expect, expect_cases, expect_each


@number("1")
@weight(1)
def test_pattern(student):
    """Marks a, e, i, o and u as vowels, and digits, marks and accented letters as consonants."""
    expect_examples(student.letter_pattern, education="vcvcvcvvc")
    expect(student.letter_pattern, "café").returns("cvcc")
    expect(student.letter_pattern, "o'er-2").returns("vcvccc")
    expect(student.letter_pattern, "").returns("")


@number("1")
@weight(1)
def test_pattern_of_y(student):
    """Takes y as a vowel only after a consonant."""
    expect_examples(
        student.letter_pattern,
        cry="ccv",
        yoyo="cvcv",
        toy="cvc",
        yearly="cvvccv",
        sayyid="cvcvvc",
        yyy="cvc",
    )


@number("1")
@weight(1)
def test_measure(student):
    """Counts the places where a consonant follows a vowel."""
    expect_examples(student.measure, tree=0, oats=1, crypt=1, motor=2, troubles=2, university=4)
    expect(student.measure, "").returns(0)


@number("2")
@weight(1)
def test_has_vowel(student):
    """Finds a vowel, which may be a y."""
    expect_examples(student.has_vowel, hop=True, str=False, dry=True, y=False)
    expect(student.has_vowel, "").returns(False)


@number("2")
@weight(1)
def test_double_consonant(student):
    """Knows a double consonant from two consonants and from a double vowel."""
    expect_examples(
        student.ends_double_consonant,
        hopp=True,
        fall=True,
        jump=False,
        see=False,
        byy=True,
        ayy=False,
        s=False,
    )
    expect(student.ends_double_consonant, "").returns(False)


@number("2")
@weight(1)
def test_cvc(student):
    """Recognises consonant, vowel, consonant, except before w, x and y."""
    expect_examples(
        student.ends_cvc,
        hop=True,
        styl=True,
        fail=False,
        snow=False,
        box=False,
        play=False,
        at=False,
        o=False,
    )
    expect(student.ends_cvc, "").returns(False)


@number("3")
@weight(1)
def test_longest_suffix(student):
    """Finds the longest suffix, wherever it is in the list."""
    expect(student.longest_suffix, "ponies", ["s", "ies", "es"]).returns("ies")
    expect(student.longest_suffix, "singer", ["ing", "s"]).returns("")
    expect(student.longest_suffix, "ness", ["ss", "ness"]).returns("ness")
    expect(student.longest_suffix, "cat", []).returns("")


@number("4")
@weight(1)
def test_plurals(student):
    """Removes plural endings."""
    expect_examples(
        student.step_1a, cats="cat", ponies="poni", ties="ti", grasses="grass", cat="cat"
    )
    expect(student.step_1a, "").returns("")


@number("4")
@weight(1)
def test_one_plural_rule(student, data):
    """Applies one rule only, so a double s stays."""
    expect_examples(student.step_1a, caress="caress", this="thi")
    expect_cases(student.step_1a, data["real"]["step_1a"])


@number("5")
@weight(1)
def test_ed_and_ing(student):
    """Removes -ed and -ing, and no more, from a stem with a vowel."""
    expect_examples(
        student.step_1b,
        motoring="motor",
        singing="sing",
        ended="end",
        sing="sing",
        bed="bed",
        crying="cry",
        oed="o",
    )
    expect(student.step_1b, "").returns("")


@number("5")
@weight(1)
def test_eed(student):
    """Shortens -eed only if the stem's measure is above 0."""
    expect_examples(student.step_1b, agreed="agree", feed="feed", speed="speed")


@number("5")
@weight(1)
def test_undoubling(student):
    """Makes a double consonant single, except l, s and z."""
    expect_examples(
        student.step_1b,
        hopping="hop",
        running="run",
        jumping="jump",
        falling="fall",
        hissed="hiss",
        buzzing="buzz",
        trekking="trek",
        revving="rev",
    )


@number("5")
@weight(1)
def test_restoring_e(student):
    """Puts an e back after at, bl, iz and a short stem."""
    expect_examples(
        student.step_1b,
        filing="file",
        rated="rate",
        debated="debate",
        troubled="trouble",
        organizing="organize",
        failing="fail",
        opened="open",
    )


@number("5")
@weight(1)
def test_clean_up_only_after_removal(student, data):
    """Cleans up only when -ed or -ing has been removed."""
    expect_examples(student.step_1b, hop="hop", egg="egg", combat="combat")
    expect_cases(student.step_1b, data["real"]["step_1b"])


@number("6")
@weight(1)
def test_final_y(student):
    """Turns a final y into i if the stem has a vowel."""
    expect_examples(student.step_1c, happy="happi", sky="sky", play="plai", yearly="yearli", y="y")
    expect(student.step_1c, "").returns("")


@number("7")
@weight(1)
def test_step_2_condition(student):
    """Measures the stem before the longest suffix, and tries no other."""
    expect_examples(
        student.step_2,
        relational="relate",
        ization="ization",
        nation="nation",
        rational="rational",
        organization="organize",
    )


@number("7")
@weight(1)
def test_step_2_rules(student, data):
    """Applies one of the 1980 rules of step 2."""
    expect_examples(
        student.step_2, possibli="possibli", analogi="analogi", operationalli="operational"
    )
    expect_cases(student.step_2, data["real"]["step_2"])


@number("8")
@weight(1)
def test_step_3_condition(student):
    """Applies step 3 only if the stem's measure is above 0."""
    expect_examples(student.step_3, hopeful="hope", goodness="good", ness="ness", native="native")


@number("8")
@weight(1)
def test_step_3_rules(student, data):
    """Applies one rule of step 3."""
    expect_examples(
        student.step_3, electrical="electric", formalize="formal", carefulness="careful"
    )
    expect_cases(student.step_3, data["real"]["step_3"])


@number("9")
@weight(1)
def test_step_4_condition(student, data):
    """Removes a suffix only if the stem's measure is above 1."""
    expect_examples(student.step_4, revival="reviv", final="final", walker="walker")
    expect_cases(student.step_4, data["real"]["step_4"])


@number("9")
@weight(1)
def test_no_second_try(student):
    """Does not try a shorter suffix when the longest fails."""
    expect_examples(student.step_4, replacement="replac", element="element", agreement="agreement")


@number("9")
@weight(1)
def test_ion(student):
    """Removes -ion only after s or t, and keeps that letter."""
    expect_examples(
        student.step_4,
        opinion="opinion",
        adoption="adopt",
        revision="revis",
        motion="motion",
        ion="ion",
    )


@number("10")
@weight(1)
def test_final_e(student):
    """Removes a final e, except from a short word."""
    expect_examples(student.step_5a, relate="relat", cease="ceas", rate="rate", tree="tree", e="e")
    expect(student.step_5a, "").returns("")


@number("10")
@weight(1)
def test_final_ll(student):
    """Makes a final ll single in a long word."""
    expect_examples(student.step_5b, controll="control", roll="roll", address="address")
    expect(student.step_5b, "").returns("")


@number("11")
@weight(1)
def test_steps_in_order(student):
    """Runs each step once, in order."""
    expect_examples(
        student.stem,
        organizes="organ",
        organized="organ",
        organizing="organ",
        relational="relat",
        rational="ration",
        generalizations="gener",
        imaginative="imagin",
        airplanes="airplan",
        controlling="control",
        possibly="possibli",
        agreed="agre",
        dying="dy",
    )


@number("11")
@weight(1)
def test_short_words(student):
    """Leaves words of one or two characters alone, and stems those of three."""
    expect(student.stem, "is").returns("is")
    expect_examples(student.stem, was="wa", oed="o", s="s")
    expect(student.stem, "").returns("")


@number("11")
@weight(1)
def test_capitals_and_marks(student):
    """Lower-cases the word, and keeps characters that are not letters."""
    expect_examples(student.stem, Billy="billi", CATS="cat", Is="is")
    expect(student.stem, "cat's").returns("cat'")
    expect(student.stem, "1990s").returns("1990")
    expect(student.stem, "e-mailing").returns("e-mail")


@number("11")
@weight(1)
def test_real_words(student, data):
    """Agrees with Porter's algorithm on 2,000 words."""
    expect_cases(student.stem, data["real"]["stem"])


@number("12")
@weight(1)
def test_long_word(student):
    """Stems a word of 1,500 y's."""
    expect(student.stem, "y" * 1500 + "ness").returns("y" * 1500)


@number("12")
@weight(2)
def test_speed(student, data, speed):
    """Stems 12,000 different words, and a few very long ones, in good time."""
    workload = data["workload"]
    speed(expect_each(student.stem, list(workload)), returns=list(workload.values()))


def expect_conflated(student, word, forms, other):
    key = student.conflate(word)
    shown = f"conflate({word!r}), which is {key!r:.40}"
    for form in forms:
        expect(student.conflate, form).satisfies(lambda got: got == key, f"must equal {shown}")
    expect(student.conflate, other).satisfies(lambda got: got != key, f"must differ from {shown}")


@number("13")
@weight(1)
def test_conflate_ignores_case(student):
    """Gives Cats, CAT and cat one key, and dog another."""
    expect_conflated(student, "cat", ["Cats", "CAT"], other="dog")


@number("13")
@weight(1)
def test_conflate_keeps_derivations_apart(student):
    """Joins organize with organized, but not with organ."""
    expect_conflated(student, "organ", [], other="organize")
    expect_conflated(student, "organize", ["organized"], other="organ")


@number("13")
@weight(1)
def test_conflate_joins_irregular_forms(student):
    """Joins run with ran, but not with rain."""
    expect_conflated(student, "run", ["ran"], other="rain")


@number("13")
@weight(6)
def test_conflate_quality(student, data, quality):
    """Groups about 10,000 words by lemma better than Porter's stemmer does."""
    lemmas = data["lemmas"]
    tally = tally_pairs(lemmas, student.conflate.each(list(lemmas)))
    quality(tally)
