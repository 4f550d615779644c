"""The visible tests. The hidden ones check the same rules on other inputs."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    expect_arguments_kept,
    expect_process_names,
    expect_refusals,
    expect_spelling,
    tally_cuts,
    tally_processes,
)

from autograder.checks import expect, expect_cases, expect_each, rule

# The handout's examples, by rule.
KINDS = {
    "un-": "prefix",
    "-ness": "suffix",
    "<er>": "infix",
    "ge-...-t": "circumfix",
    "-o-": "interfix",
}
ATTACHED = {
    "In front of the base": [(("un-", "kind"), "unkind")],
    "After the base": [(("-ness", "kind"), "kindness")],
    "Just before the base's first vowel": [
        (("<er>", "gigi"), "gerigi"),
        (("<um>", "sulat"), "sumulat"),
        (("<um>", "gradwet"), "grumadwet"),
        (("<um>", "alis"), "umalis"),
    ],
    "y is not one": [(("<um>", "yes"), "yumes")],
    "If the base has no vowel": [(("<um>", "pst"), "pstum")],
    "One part before the base": [(("ge-...-t", "mach"), "gemacht")],
    "Between two bases": [(("-o-", "speed", "meter"), "speedometer")],
    "no letter is dropped": [(("-ness", "happy"), "happyness")],
}
FOUND = {
    "returns the set of every affix": [
        (("gerigi", "gigi"), {"<er>"}),
        (("gemacht", "mach"), {"ge-...-t"}),
    ],
    "Several affixes can give": [
        (("umalis", "alis"), {"um-", "<um>"}),
        (("hahaha", "ha"), {"haha-", "-haha", "ha-...-ha", "<ahah>"}),
    ],
    "An infix in any other place": [(("gigeri", "gigi"), set())],
    "If no affix does": [(("sang", "sing"), set()), (("sing", "sing"), set())],
    "With a second base, only an interfix": [
        (("speedometer", "speed", "meter"), {"-o-"}),
        (("rooftop", "roof", "top"), set()),
    ],
}
ROOTS = {"lock": {"N", "V", "R"}, "break": {"N", "V"}, "kind": {"N", "A"}}
RULES = [("un-", "A", "A"), ("un-", "R", "V"), ("-able", "V", "A"), ("-ness", "A", "N")]
CLASSES = {
    "A root has the classes": [("kind", {"N", "A"}), ("blick", set())],
    "gives its class, if the base has": [(("lock", "-able"), {"A"}), (("un-", "break"), set())],
    "An affix may have several rules": [(("un-", "lock"), {"V"}), (("un-", "kind"), {"A"})],
    "Work from the root outwards": [
        ((("un-", "kind"), "-ness"), {"N"}),
        (("un-", ("kind", "-ness")), set()),
    ],
}
TREES = {
    "returns the set of all trees": [
        ("un- lock -able", {(("un-", "lock"), "-able"), ("un-", ("lock", "-able"))})
    ],
    "Leave out a tree that has no class": [
        ("un- break -able", {("un-", ("break", "-able"))}),
        ("lock -ness", set()),
    ],
    "A root alone is its own tree": [("lock", {"lock"})],
    "Affixes on one side": [("break -able -ness", {(("break", "-able"), "-ness")})],
}
LINKS = ["s", "n"]
EMPLOYEE = "lebensversicherungsgesellschaftsangestellter"
EMPLOYEE_WORDS = "leben versicherung gesellschaft angestellter an gestellter"
FOUR_WORDS = "leben -s- versicherung -s- gesellschaft -s- angestellter"
FIVE_WORDS = "leben -s- versicherung -s- gesellschaft -s- an gestellter"
GUARD_WORDS = "wach wachs stube tube"
SPLITS = {
    "one or more words of the lexicon": [
        ("haustür", "haus tür", ["haus tür"]),
        ("haus", "haus tür", ["haus"]),
    ],
    "there may be one link, or none": [
        ("arbeitszimmer", "arbeit zimmer", ["arbeit -s- zimmer"]),
        ("sonnenblume", "sonne blume", ["sonne -n- blume"]),
    ],
    "A link never starts or ends": [("arbeits", "arbeit zimmer", [])],
    "Each reading counts": [
        ("wachstube", GUARD_WORDS, ["wach -s- tube", "wach stube", "wachs tube"]),
        (EMPLOYEE, EMPLOYEE_WORDS, [FIVE_WORDS, FOUR_WORDS]),
    ],
}
TOKENS = {
    "Hyphens cut a token": [("open-ed", 2)],
    "Each infix adds one": [("g<er>igi", 2), ("s<in>ulat-an", 3)],
    "only if it holds a letter or a digit": [
        ("book-s.", 2),
        ("un-", 1),
        ("42", 1),
        (".", 0),
        ("--", 0),
    ],
    "in any script": [("Kitap-lar-ım-ı", 4)],
}
SAMPLES = {
    "Tôi đã mở sách của tôi. Chúng ta sẽ thấy bọn trẻ.": 12 / 12,
    "I open-ed my book-s. We will see the child-ren.": 12 / 9,
    "Abr-í mi-s libro-s. Ver-emos a lo-s niño-s.": 13 / 7,
    "Ni-li-fungu-a vi-tabu vy-angu. Tu-ta-wa-on-a wa-toto.": 15 / 5,
    "Kitap-lar-ım-ı aç-tı-m. Çocuk-lar-ı gör-eceğ-iz.": 13 / 4,
}


@number("1")
@weight(1)
def test_attach_examples(student):
    """Attaches the handout's affixes."""
    with rule("names the kind"):
        for affix, kind in KINDS.items():
            expect(student.affix_kind, affix).returns(kind)
    with rule("For anything else, such as"):
        expect_refusals(student.affix_kind, [("un",), ("-",), ("ge-t",), ("Un-",), ("",)])
    expect_cases(student.attach, ATTACHED)


@number("1")
@weight(1)
def test_kinds(student, data):
    """Names the five kinds of affix."""
    expect_cases(student.affix_kind, data["kinds"])


@number("1")
@weight(2)
def test_attach(student, data):
    """Puts each kind of affix in its place."""
    expect_cases(student.attach, data["attached"])


@number("1")
@weight(1)
def test_refusals(student, data):
    """Refuses what is no affix, and a wrong number of bases."""
    with rule("For anything else, such as"):
        expect_refusals(student.affix_kind, [(text,) for text in data["no_affixes"]])
    with rule("attach raises ValueError"):
        expect_refusals(student.attach, data["no_attachments"])


@number("2")
@weight(1)
def test_affix_examples(student):
    """Finds the handout's affixes."""
    expect_cases(student.find_affixes, FOUND)


@number("2")
@weight(3)
def test_find_affixes(student, data):
    """Finds every affix that makes the word, and no other."""
    expect_cases(student.find_affixes, data["found"])


@number("3")
@weight(0.25)
def test_process_names(student, data):
    """Gives a set of processes for each word."""
    expect_process_names(student.find_processes, data["processes"])


@number("3")
@weight(3.75)
@rule("Tell them apart by a method of your own")
def test_processes(student, data, quality):
    """Tells inflection, derivation and compounding apart."""
    quality(tally_processes(student.find_processes, data["processes"]))


@number("4")
@weight(1)
def test_class_examples(student):
    """Gives the handout's trees their classes."""
    for words, cases in CLASSES.items():
        with rule(words):
            for tree, classes in cases:
                expect(student.tree_classes, tree, ROOTS, RULES).returns(classes)


@number("4")
@weight(3)
def test_tree_classes(student, data):
    """Gives a tree the classes that the rules allow."""
    expect_cases(student.tree_classes, data["classes"])
    expect_arguments_kept(student.tree_classes, data["classes"])


@number("5")
@weight(1)
def test_tree_examples(student):
    """Finds two trees for unlockable, and one for unbreakable."""
    for words, cases in TREES.items():
        with rule(words):
            for word, trees in cases:
                expect(student.word_trees, word.split(), ROOTS, RULES).returns(trees)


@number("5")
@weight(3)
def test_word_trees(student, data):
    """Finds every tree that has a class."""
    expect_cases(student.word_trees, data["trees"])
    expect_arguments_kept(student.word_trees, data["trees"])


@number("6")
@weight(1)
def test_split_examples(student):
    """Splits the handout's German compounds."""
    for words, cases in SPLITS.items():
        with rule(words):
            for compound, lexicon, splits in cases:
                call = expect(student.linked_splits, compound, set(lexicon.split()), LINKS)
                call.returns([split.split() for split in splits], item="split")


@number("6")
@weight(3)
def test_linked_splits(student, data):
    """Lists every split into words and links."""
    expect_cases(student.linked_splits, data["splits"], item="split")
    expect_arguments_kept(student.linked_splits, data["splits"])


@number("7")
@weight(0.5)
def test_choice_examples(student):
    """Chooses among the handout's splits."""
    with rule("the fewest words"):
        call = expect(student.best_split, EMPLOYEE, set(EMPLOYEE_WORDS.split()), LINKS)
        call.returns(FOUR_WORDS.split())
    with rule("the first in sorted order"):
        call = expect(student.best_split, "wachstube", set(GUARD_WORDS.split()), LINKS)
        call.returns(["wach", "stube"])


@number("7")
@weight(1.5)
def test_best_split(student, data):
    """Prefers few words, then few links, then sorted order."""
    expect_cases(student.best_split, data["choices"])
    expect_arguments_kept(student.best_split, data["choices"])


@number("8")
@weight(0.5)
def test_count_examples(student):
    """Counts the handout's splits."""
    with rule("Each reading counts"):
        expect(student.count_splits, "aaaa", {"a", "aa"}, []).returns(5)
        expect(student.count_splits, "wachstube", set(GUARD_WORDS.split()), LINKS).returns(3)


@number("8")
@weight(1)
def test_count_splits(student, data):
    """Counts the splits of short compounds."""
    expect_cases(student.count_splits, data["numbers"])
    expect_arguments_kept(student.count_splits, data["numbers"])


@number("8")
@weight(2.5)
@rule("Work out the number for each position only once")
def test_speed(student, data, speed):
    """Counts the splits of long compounds quickly."""
    compounds, numbers = zip(*data["workload"], strict=True)
    speed(expect_each(student.count_splits, compounds), returns=list(numbers), nearly=0.9)


@number("9")
@weight(0.25)
def test_parts_spell_the_word(student, data):
    """Loses and changes no letter."""
    expect_spelling(student.split_compounds, data["compounds"])


@number("9")
@weight(4.75)
@rule("a splitter of your own design")
def test_compounds(student, data, quality):
    """Cuts English compounds, and leaves other words whole."""
    quality(tally_cuts(student.split_compounds, data["compounds"]))


@number("10")
@weight(1)
def test_language_examples(student):
    """Measures the handout's tokens and its five languages."""
    expect_cases(student.count_morphemes, TOKENS)
    with rule("divided by the number of words"):
        for text, ratio in SAMPLES.items():
            expect(student.morphemes_per_word, text).returns(ratio)
    with rule("A token with no morphemes"):
        expect(student.morphemes_per_word, "the book-s .").returns(1.5)


@number("10")
@weight(1.5)
def test_count_morphemes(student, data):
    """Counts a token's morphemes."""
    expect_cases(student.count_morphemes, data["tokens"])


@number("10")
@weight(1.5)
def test_morphemes_per_word(student, data):
    """Divides a text's morphemes by its words."""
    expect_cases(student.morphemes_per_word, data["texts"])
