"""What the build demands of fair scoring, on the course in tests/fair."""

import json
import shutil
import zipfile

import pytest
from harness import FAIR, replace_in, tokenworks, write_files

from autograder.files import InputError
from autograder.release.quotations import passages_of, quote

TOML, HIDDEN = "assignments/beats/assignment.toml", "assignments/beats/test_hidden.py"
SOLUTION, RECORD = "solutions/beats/beats.py", "solutions/beats/hints.json"


@pytest.fixture
def course(tmp_path):
    return shutil.copytree(FAIR, tmp_path / "course")


def said(*arguments, course):
    finished = tokenworks(*arguments, cwd=course)
    return finished.returncode, finished.stdout + finished.stderr


def shipped_hints(course):
    with zipfile.ZipFile(course / "dist/beats-student.zip") as archive:
        return set(json.loads(archive.read("grader/tokenworks.json"))["mistakes"])


@pytest.mark.parametrize(
    ("task", "words", "quotation"),
    [
        (1, "vowels are a, E", "The vowels are `a`, `e`, `i`, `o` and `u`, e.g. in `Mr. Lee`."),
        (1, "case does not", "Letter case does not matter."),
        (1, "each vowel", "`vowels(word)` counts each vowel."),
        (2, "each vowel", "Word: With vowels | Beats: One for each vowel"),
    ],
)
def test_a_rule_is_a_whole_sentence_or_row_of_its_own_task(task, words, quotation):
    passages = list(passages_of((FAIR / "assignments/beats/README.md").read_text()))
    assert quote(passages, task, words) == f"Rule (Task {task}): {quotation}"
    assert quote(passages, 4, "else stays") == "Rule (Task 3): Anything else stays."
    with pytest.raises(InputError, match="in 2 places"):
        quote(passages, 4, "each vowel")


def test_the_proofs_hold(course):
    status, text = said("build", "--prove", course=course)
    assert status == 0, text
    assert "returning the input or a constant earns at most 0%" in text
    assert "shortcuts/first_letter.py earns 0% of task 3" in text


def test_the_proofs_find_each_unfairness(course):
    replace_in(course / TOML, "most_per_bug = 50", "most_per_bug = 35")
    weak = 'expect_each(student.vowels, ["a"]).satisfies(lambda _, got: got, "is not empty")'
    replace_in(course / HIDDEN, 'expect_cases(student.vowels, data["vowels"])', weak)
    idle = 'expect_cases(student.shout, {"Anything else": data["shout"]["Anything else"]})'
    replace_in(course / HIDDEN, 'expect_cases(student.shout, data["shout"])', idle)
    shortcut = "from reference import shout\nvowels = shout"
    plain = (course / SOLUTION).read_text().replace("word.", "same(word).")
    plain += "\n\ndef same(word):\n    return word\n"
    files = {"shortcuts/first_letter.py": shortcut, "plain.py": plain}
    write_files(course / "solutions/beats", files)
    status, text = said("build", "--prove", course=course)
    assert status == 1
    assert "no_u passes every hidden test of task 1" in text
    assert "a bug in shout can cost 40%, over most_per_bug: 40 in task 3" in text
    assert "a bug in same can cost 70%" in text  # both of those, since it has no right version
    assert "a bug in vowels can" not in text  # 20 in its own task, and 10 for speed
    assert "not under most_for_nothing, in test_hidden.py::test_shout (20)" in text
    assert "earns 100% of task 3, which is not under half" in text


def test_rules_must_be_in_the_handout_and_in_a_visible_test(course):
    replace_in(course / HIDDEN, '@rule("It is timed")', '@rule("It is measured")')
    status, text = said("build", course=course)
    assert status == 1
    assert 'test_hidden.py::test_speed: the words "It is measured" are not in the handout' in text
    assert "no visible test of task 4" in text


def test_a_change_of_convention_ships_no_stale_hint(course):
    # A word with no vowel now has two beats, and "No word has none" would mislead.
    replace_in(course / SOLUTION, ", 1)", ", 1) + (not vowels(word))")
    replace_in(course / "assignments/beats/data.py", "(frame(), 1)", "(frame(), 2)")
    status, text = said("build", course=course)
    assert (status, shipped_hints(course)) == (0, {"no_u", "cased", "kinds"})
    assert "the hints are left out: no_least." in text
    assert said("build", "--prove", course=course)[0] == 1
    replace_in(course / "solutions/beats/mistakes.py", "No word has none.", "It has two.")
    assert "Warning" not in said("build", course=course)[1]
    assert "no_least" in shipped_hints(course)
    assert (course / RECORD).read_bytes() != (FAIR / RECORD).read_bytes()


def test_a_damaged_record_is_named(course):
    write_files(course, {RECORD: '{"format": 1, "calls": ["<<<"]}'})
    status, text = said("build", course=course)
    assert status == 1
    assert "hints.json is damaged" in text


def test_the_earlier_scoring_is_all_or_nothing_until_a_course_asks(course):
    replace_in(course / "course.toml", 'scoring = "fair"\n', "")
    wrong = (course / SOLUTION).read_text().replace('"aeiou"', '"aeio"')
    write_files(course, {"wrong.py": wrong})
    text = said("grade", "beats", "wrong.py", course=course)[1]
    assert "Score: 50 of 100" in text
    assert "Follow-through" not in text


def test_follow_through_reaches_a_timed_test_only_if_its_task_says_so(course):
    replace_in(course / TOML, "builds_on = [2]", "builds_on = [2]\nfollow_through = [1]")
    write_files(course, {"wrong.py": (course / SOLUTION).read_text().replace('"aeiou"', '"y"')})
    assert "Score: 80 of 100" in said("grade", "beats", "wrong.py", course=course)[1]


def test_one_equal_answer_to_a_property_is_no_evidence(course):
    exact = 'expect_cases(student.vowels, data["vowels"])'
    more = 'expect_each(student.vowels, ["u"]).satisfies(lambda _, got: got, "is not empty")'
    replace_in(course / HIDDEN.replace("hidden", "public"), exact, f"{exact}\n    {more}")
    write_files(course, {"wrong.py": (course / SOLUTION).read_text().replace('"aeiou"', '"y"')})
    text = said("grade", "beats", "wrong.py", course=course)[1]
    assert 'vowels("u")' in text and "Hint" not in text


def test_a_changed_argument_is_seen(course):
    check = 'expect_each(student.shout, ["a", ["b", "c"]]).keeps_arguments()'
    replace_in(course / HIDDEN, 'expect_cases(student.shout, data["shout"])', check)
    right = (course / SOLUTION).read_text().replace("word.translate", '"".join(word).translate')
    wrong = right + "def shout(word): return word.pop() if type(word) is list else word"
    write_files(course, {SOLUTION: right, "wrong.py": wrong})
    text = " ".join(said("grade", "beats", "wrong.py", course=course)[1].split())
    assert 'wrong. For example: shout(["b", "c"]) changed its argument 1:' in text


def test_an_exception_is_not_called_a_changed_argument(course):
    exact = 'expect_cases(student.shout, data["shout"])'
    check = 'with rule("It is timed"): expect_each(student.shout, ["a", ""]).keeps_arguments()'
    replace_in(course / HIDDEN.replace("hidden", "public"), exact, f"{exact}\n    {check}")
    wrong = (course / SOLUTION).read_text() + "def shout(word): return word[0].upper()"
    write_files(course, {"wrong.py": wrong})
    text = said("grade", "beats", "wrong.py", course=course)[1]
    assert "Rule (Task 3)" in text and "It is timed" not in text


@pytest.mark.parametrize("scoring", ["fair", "All-or-nothing"])
def test_a_test_may_catch_a_check_and_keep_its_own_part_credit(course, scoring):
    replace_in(course / "course.toml", '"fair"', f'"{scoring}"')
    own = """with suppress(AssertionError):
        expect(student.vowels, "b").returns({"b": 1})
    expect(student.vowels, "").returns({})
    if student.vowels("ü"):
        raise Failure("Half right.", credit=0.5)"""
    replace_in(course / HIDDEN, 'expect_cases(student.vowels, data["vowels"])', own)
    imports = "from contextlib import suppress\nfrom autograder.checks.failure import Failure\n"
    replace_in(
        course / HIDDEN,
        "from autograder.checks import",
        f"{imports}from autograder.checks import expect,",
    )
    write_files(course, {"wrong.py": (course / SOLUTION).read_text().replace("aeiou", "aeiouü")})
    assert "Score: 95 of 100" in said("grade", "beats", "wrong.py", course=course)[1]


def test_a_right_version_can_read_a_given_file(course):
    reads = """__import__("pathlib").Path(__file__).with_name("vowels.txt").read_text()"""
    replace_in(course / SOLUTION, 'VOWELS = "aeiou"', f"VOWELS = {reads}")
    write_files(course, {"assignments/beats/files/vowels.txt": "aeiou"})
    (course / "solutions/beats/mistakes.py").unlink()
    write_files(course, {"mine/beats.py": (FAIR / SOLUTION).read_text().replace("aeiou", "y")})
    status, text = said("grade", "beats", "mine/beats.py", course=course)
    assert status == 0 and "Follow-through for Task 2" in text, text


def test_a_function_without_probes_does_not_clear_a_helper(course):
    loose = """with rule("become capitals"):
        expect_each(student.shout, ["a"]).satisfies(lambda _, got: got == "A", "is in capitals")"""
    for tests in (HIDDEN, HIDDEN.replace("hidden", "public")):
        replace_in(course / tests, 'expect_cases(student.shout, data["shout"])', loose)
    code = """
def lower(word): return word
def vowels(word): return {v: n for v in "aeiou" if (n := lower(word).count(v))}
def beats(word): return sum(letter in "aeiou" for letter in lower(word))
def shout(word): return lower(word).swapcase()
"""
    write_files(course, {"mine/beats.py": code})
    _, text = said("grade", "beats", "mine/beats.py", course=course)
    assert "and also uses lower" in " ".join(text.split())
    assert "No word has none." not in text


def test_a_short_version_keeps_the_hints_of_its_tasks(course):
    replace_in(
        course / TOML, 'title = "Beats"', 'title = "Beats"\nshort = true\ncore_tasks = [1, 2]'
    )
    replace_in(course / RECORD, '"calls": [', r'"calls": ["[\"shout\",[[\"a\"]],{}]", ')
    status, text = said("build", course=course)
    assert status == 0, text
    assert shipped_hints(course) == set(json.loads((course / RECORD).read_text())["hints"])
