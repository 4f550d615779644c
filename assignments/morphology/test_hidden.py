"""The hidden tests: the rules of the visible ones, on other inputs."""

from gradescope_utils.autograder_utils.decorators import number, weight
from support import (
    expect_arguments_kept,
    expect_process_names,
    expect_refusals,
    expect_spelling,
    tally_cuts,
    tally_processes,
)

from autograder.checks import expect_cases, expect_each, rule


@number("1")
@weight(1.5)
def test_kinds(student, data):
    """Names the five kinds of affix."""
    expect_cases(student.affix_kind, data["kinds"])


@number("1")
@weight(4)
def test_attach(student, data):
    """Puts each kind of affix in its place."""
    expect_cases(student.attach, data["attached"])


@number("1")
@weight(1.5)
def test_refusals(student, data):
    """Refuses what is no affix, and a wrong number of bases."""
    with rule("For anything else, such as"):
        expect_refusals(student.affix_kind, [(text,) for text in data["no_affixes"]])
    with rule("attach raises ValueError"):
        expect_refusals(student.attach, data["no_attachments"])


@number("2")
@weight(6)
def test_find_affixes(student, data):
    """Finds every affix that makes the word, and no other."""
    expect_cases(student.find_affixes, data["found"])


@number("3")
@weight(0.25)
def test_process_names(student, data):
    """Gives a set of processes for each word."""
    expect_process_names(student.find_processes, data["processes"])


@number("3")
@weight(5.75)
@rule("Tell them apart by a method of your own")
def test_processes(student, data, quality):
    """Tells inflection, derivation and compounding apart."""
    quality(tally_processes(student.find_processes, data["processes"]))


@number("4")
@weight(6)
def test_tree_classes(student, data):
    """Gives a tree the classes that the rules allow."""
    expect_cases(student.tree_classes, data["classes"])
    expect_arguments_kept(student.tree_classes, data["classes"])


@number("5")
@weight(7)
def test_word_trees(student, data):
    """Finds every tree that has a class."""
    expect_cases(student.word_trees, data["trees"])
    expect_arguments_kept(student.word_trees, data["trees"])


@number("6")
@weight(7)
def test_linked_splits(student, data):
    """Lists every split into words and links."""
    expect_cases(student.linked_splits, data["splits"], item="split")
    expect_arguments_kept(student.linked_splits, data["splits"])


@number("7")
@weight(4)
def test_best_split(student, data):
    """Prefers few words, then few links, then sorted order."""
    expect_cases(student.best_split, data["choices"])
    expect_arguments_kept(student.best_split, data["choices"])


@number("8")
@weight(2)
def test_count_splits(student, data):
    """Counts the splits of short compounds."""
    expect_cases(student.count_splits, data["numbers"])
    expect_arguments_kept(student.count_splits, data["numbers"])


@number("8")
@weight(4)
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
@weight(6.75)
@rule("a splitter of your own design")
def test_compounds(student, data, quality):
    """Cuts English compounds, and leaves other words whole."""
    quality(tally_cuts(student.split_compounds, data["compounds"]))


@number("10")
@weight(2)
def test_count_morphemes(student, data):
    """Counts a token's morphemes."""
    expect_cases(student.count_morphemes, data["tokens"])


@number("10")
@weight(2)
def test_morphemes_per_word(student, data):
    """Divides a text's morphemes by its words."""
    expect_cases(student.morphemes_per_word, data["texts"])
