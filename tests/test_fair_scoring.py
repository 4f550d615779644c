"""Part credit, follow-through, hints and forbidden calls, on the course in tests/fair.

Its tasks are worth 20, 30, 40 and 10 points, half of them visible. Each test has two rules.
"""

import json
import re
import zipfile

import pytest
from harness import FAIR, Gradescope, local_pytest, tokenworks, unzip, write_files

pytestmark = pytest.mark.xdist_group("fair")
RIGHT = (FAIR / "solutions/beats/beats.py").read_text()
NO_VOWELS = RIGHT.replace('"aeiou"', '"y"')
SHOUT = "return word.translate(CAPITALS)"


@pytest.fixture(scope="module")
def zips(tmp_path_factory):
    out = tmp_path_factory.mktemp("fair")
    built = tokenworks("build", "--course", FAIR, "--out", out)
    assert built.returncode == 0 and "Warning" not in built.stdout, built.stdout + built.stderr
    return out


@pytest.fixture
def grade(zips, open_folder):
    platform = Gradescope(zips / "beats-autograder.zip", open_folder).borrow_this_python()

    def grade(code, **modules):
        graded = platform.grade({f"{n}.py": c for n, c in {"beats": code, **modules}.items()})
        assert not graded.results["extra_data"]["grader_fault"], graded.log
        return graded

    return grade


def visible(graded, task):
    return graded.visible_tests[task - 1]


def hints(graded):
    return set(re.findall("Hint: (.*)", "\n".join(test["output"] for test in graded.tests)))


def given_back(graded):
    return {t["extra_data"]["task"]: t["score"] for t in graded.tests if not t["max_score"]}


def test_a_failure_quotes_its_rule_and_no_other(grade):
    graded = grade(RIGHT.replace("word.lower()", "word").replace(", 1)", ", 0)"))
    assert visible(graded, 1)["output"].startswith("Rule (Task 1): Letter case does not matter.\n")
    assert "The vowels are" not in graded.visible_text
    assert "Rule (Task 2): Word: Without | Beats: Exactly one\n" in graded.visible_text
    assert visible(graded, 1)["score"] == 5


@pytest.mark.parametrize(
    ("code", "tasks"),
    [
        (RIGHT.replace('"aeiou"', '"aeio"'), [1]),
        (NO_VOWELS, [1]),
        (RIGHT.replace('"aeiou"', '"aeio"').replace(", 1)", ", 0)"), [1, 2]),
        (RIGHT.replace(SHOUT, "raise NotImplementedError"), []),
        (RIGHT.replace(SHOUT, "pass").replace("def beats", "def other"), []),
        (RIGHT.replace(SHOUT, "while True: pass"), []),
    ],
    ids=["a known mistake", "another bug", "two bugs", "not written", "empty or missing", "a hang"],
)
def test_a_rule_counts_as_broken_only_where_a_bug_starts(grade, code, tasks):
    graded = grade(code)
    assert graded.score < 100
    extras = [test["extra_data"] for test in graded.tests]
    assert sorted({extra["task"] for extra in extras if "rules" in extra}) == tasks


@pytest.mark.parametrize(
    "slip",
    ['return "?"', "return None", "return 1 / 0"],
    ids=["a wrong answer", "a wrong type", "an exception"],
)
def test_one_of_2000_costs_a_tenth(grade, zips, slip):
    with zipfile.ZipFile(zips / "beats-student.zip") as archive:
        word = re.search(
            r'become capitals.*?"([a-z]{6})"', archive.read("grader/public.json").decode()
        )[1]
    graded = grade(RIGHT.replace(SHOUT, f"if word == {word!r}: {slip}\n    {SHOUT}"))
    assert visible(graded, 3)["score"] == 18
    assert f'1 of 2,000 answers are wrong. For example:\nshout("{word}")' in graded.visible_text


def test_doing_nothing_earns_nothing_though_it_keeps_a_rule(grade):
    idle = "vowels = lambda word: {}\nbeats = lambda word: 1\nshout = lambda word: word"
    graded = grade(idle)
    # With a right `vowels`, a constant is still no work.
    (hint,) = hints(graded) - {"A vowel counts each time."}
    assert graded.score == 0 and "`shout` is right but for letter case" in hint


def test_a_hang_keeps_the_rules_before_it(grade):
    graded = grade(
        RIGHT.replace("    return dict(", "    while not word.islower(): pass\n    return dict(")
    )
    assert visible(graded, 1)["score"] == 5
    assert visible(graded, 1)["output"].count("Timed out") == 1


def test_a_timed_test_forgives_a_small_bug_but_not_a_wrong_answer(grade):
    assert visible(grade(RIGHT.replace('"aeiou"', '"aeio"')), 4)["score"] == 5
    speed = visible(grade(RIGHT.replace('"aeiou"', '"aei"')), 4)
    assert speed["score"] == 0
    assert "Speed counts once 75% is right. Here 60% is." in speed["output"]


def test_follow_through_gives_back_a_later_task_but_not_its_speed(grade, zips, tmp_path):
    graded = grade(NO_VOWELS)
    assert (graded.score, given_back(graded)) == (70, {2: 30})
    assert [test["score"] for test in graded.visible_tests] == [0, 0, 20, 0]
    assert "Mend Task 1 first" in visible(graded, 2)["output"]
    folder = write_files(unzip(zips / "beats-student.zip", tmp_path), {"beats.py": NO_VOWELS})
    local = local_pytest(folder, "-k", "test_beats").stdout
    assert visible(graded, 2)["output"] in local
    assert local.endswith("Next: Task 1, on which this one depends. Run `pytest --task 1`.\n")
    assert "Visible tests: 20 of 50" in local_pytest(folder).stdout


@pytest.mark.parametrize(
    "files",
    [
        {"code": NO_VOWELS.replace("def beats(word: str)", "def beats(word, vowels=vowels)")},
        {"code": "from parts import *", "parts": NO_VOWELS},
        {
            "code": NO_VOWELS.replace("dict(Counter(", "(Counter(").replace(
                "sum(vowels(word).values())", "vowels(word).total()"
            )
        },
        {"code": RIGHT.replace("in VOWELS))", "in VOWELS)")},
    ],
    ids=["a reference kept", "another module", "its own return type", "a syntax error"],
)
def test_follow_through_fits_the_students_code(grade, files):
    assert given_back(grade(**files)) == {2: 30}


def test_follow_through_needs_a_written_function_and_pays_only_for_right_work(grade):
    unwritten = re.sub(r"return dict\(.*", "raise NotImplementedError", RIGHT)
    graded = grade(unwritten)
    assert (graded.score, given_back(graded)) == (40, {})
    assert "Write vowels first, in Task 1" in visible(graded, 2)["output"]
    assert given_back(grade(NO_VOWELS.replace("max(sum(", "1 + max(sum("))) == {}


def test_a_broken_helper_of_the_stubs_is_charged_in_one_task(grade):
    code = RIGHT.replace("word.lower()", "letters(word.lower())").replace(
        SHOUT, 'return "".join(letters(word)).translate(CAPITALS)'
    )
    graded = grade(f"{code}\ndef letters(word): return []")
    assert (graded.score, given_back(graded)) == (80, {2: 30, 3: 40, 4: 10})
    assert "vowels fails its own tests, and also uses letters" in visible(graded, 3)["output"]
    # A changed helper does not excuse a bug elsewhere.
    wrong = code.replace(".translate(CAPITALS)", "[::-1]").replace('"aeiou"', '"y"')
    assert given_back(grade(f"{wrong}\ndef letters(word): return [*word]")) == {2: 30}


def test_follow_through_shows_nothing_and_holds_only_what_it_needs(grade):
    spy = """
def beats(word):
    names = getattr(vowels, "__wrapped__", vowels).__globals__
    if names is not globals():
        print("SECRET" + names["VOWELS"])
        assert not {"beats", "shout", "CAPITALS"} & names.keys()
        assert vowels(word), "SECRET" + names["VOWELS"]
    return sum(vowels(word).values())
"""
    graded = grade(NO_VOWELS + spy)
    assert given_back(graded) == {2: 15}  # for the words with vowels
    assert "SECRET" not in json.dumps(graded.results)


def test_one_bug_gets_one_hint_where_it_starts(grade):
    graded = grade(RIGHT.replace('"aeiou"', '"aeio"'))
    assert hints(graded) == {"Is u a vowel?"}
    assert {t["extra_data"]["task"] for t in graded.tests if "Hint:" in t["output"]} == {1}
    # Its `beats` gives what `kinds` gives, but only because `vowels` is wrong.
    graded = grade(
        RIGHT.replace("dict(Counter(letter for", "dict(Counter({letter for").replace(
            "in VOWELS))", "in VOWELS}))"
        )
    )
    assert visible(graded, 2)["score"] < 15
    assert not hints(graded)


def test_one_equal_wrong_answer_is_no_evidence(grade):
    graded = grade(RIGHT.replace("word.lower()", 'word.replace("A", "").lower()'))
    assert visible(graded, 1)["score"] == 9
    assert not hints(graded)


def test_two_bugs_get_two_hints(grade):
    chained = grade(RIGHT.replace('"aeiou"', '"aeio"').replace(", 1)", ", 0)"))
    assert hints(chained) == {"Is u a vowel?", "No word has none."}
    own = "\ndef beats(word):\n    return sum(letter in 'aeiou' for letter in word)"
    assert hints(grade(RIGHT.replace("word.lower()", "word") + own)) == {
        "And capitals?",
        "No word has none.",
    }


def test_a_bug_behind_an_unknown_one_gets_its_hint(grade):
    unknown = RIGHT.replace("word.lower()", 'word.replace("A", "").lower()')
    graded = grade(unknown.replace(", 1)", ", 0)"))
    assert hints(graded) == {"No word has none."}


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ("word.translate(CAPITALS)\n    return word", "In beats.py, line 16, a call makes a new"),
        ("return 'A'", "`shout` never uses its parameter `word`."),
        ("return word.lower()", "each wrong answer of `shout` is right but for letter case."),
    ],
)
def test_an_unknown_bug_gets_a_general_hint(grade, body, hint):
    graded = grade(RIGHT.replace(SHOUT, body))
    (given,) = hints(graded)
    assert hint in given


def test_a_general_hint_is_for_the_wrong_function_alone(grade):
    harmless = RIGHT.replace("    return max(", "    word.strip()\n    return max(")
    assert not hints(grade(harmless.replace(SHOUT, "return word[::-1]")))
    (given,) = hints(grade(RIGHT.replace("max(sum(", "1 + max(sum(")))
    assert "each wrong answer of `beats` is one too high." in given
    # Here it is one too high because `vowels` is wrong.
    assert not hints(grade(RIGHT.replace("word.lower()", "word.lower() + 'a'")))


def test_a_bug_in_a_shared_helper_gets_no_second_hint(grade):
    code = RIGHT.replace("word.lower()", "lower(word)").replace(
        SHOUT, "return lower(word).translate(CAPITALS)"
    )
    code += """
def lower(word): return word
def beats(word): return 1 + max(sum(letter in "aeiou" for letter in lower(word)), 1)
"""
    assert hints(grade(code)) == {"And capitals?"}
    assert len(hints(grade(code.replace("letter in lower(word)), 1", "letter in word), 1")))) == 2


def test_a_shared_helper_is_blamed_only_if_no_right_function_uses_it(grade):
    code = RIGHT.replace("word.lower()", "lower(word)") + (
        "def lower(word): return word\n"
        "def beats(word): return sum(letter in 'aeiou' for letter in lower(word))\n"
    )
    graded = grade(code)
    assert hints(graded) == {"And capitals?"}
    assert "vowels fails its own tests, and also uses lower" in visible(graded, 2)["output"]
    cleared = code.replace(SHOUT, "return lower(word).translate(CAPITALS)")
    assert hints(grade(cleared)) == {"And capitals?", "No word has none."}


def test_a_helper_that_only_gathers_matches_is_blamed_only_for_wide_failure(grade):
    code = """
import re
def found(pattern, word): return re.findall(pattern, word)
def vowels(word): return {v: n for v in "aeio" if (n := len(found(v, word.lower())))}
def beats(word): return len(found("[aeiou]", word.lower()))
"""
    graded = grade(code)
    assert hints(graded) == {"Is u a vowel?", "No word has none."}
    assert "also uses" not in graded.visible_text
    swapped = grade(code.replace("findall(pattern, word)", "findall(word, pattern)"))
    assert "and also uses found" in visible(swapped, 2)["output"]


def test_a_function_that_only_raises_is_not_blamed_for_a_wrong_answer(grade):
    crashes = RIGHT.replace("    return dict(", '    1 / ("U" not in word)\n    return dict(')
    code = crashes.replace("sum(vowels(word).values())", "len(vowels(word.lower()))")
    output = visible(grade(code), 2)["output"]
    assert "Hint: A vowel counts each time." in output and "Mend" not in output
    inherits = grade(crashes.replace("vowels(word).values", "vowels(word.upper()).values"))
    assert "Mend Task 1 first" in visible(inherits, 2)["output"] and not hints(inherits)
    caught = """
def beats(word):
    try: return max(sum(vowels(word.upper()).values()), 1)
    except ZeroDivisionError: return 0
"""
    assert "Mend Task 1 first" in visible(grade(crashes + caught), 2)["output"]


def test_a_slip_in_a_functions_own_line_is_named_though_it_shares_a_helper(grade):
    code = RIGHT.replace("word.lower()", "same(word)").replace(
        SHOUT, "same(word).translate(CAPITALS)\n    return word"
    )
    capitals, slip = sorted(hints(grade(f"{code}\ndef same(word): return word")))
    assert capitals == "And capitals?" and "nothing keeps it" in slip
    shared = RIGHT.replace("word.lower()", "lower(word)").replace("word.tr", "lower(word).tr")
    assert len(hints(grade(f"{shared}\ndef lower(word):\n    word.lower()\n    return word"))) == 1


def test_the_report_counts_a_bug_once(zips, tmp_path):
    planted = {"known.py": RIGHT.replace('"aeiou"', '"aeio"'), "new.py": NO_VOWELS}
    write_files(tmp_path / "class", planted)
    options = ("--out", tmp_path / "out", "--zip", zips / "beats-autograder.zip", "--unguarded")
    assert tokenworks("batch", "beats", tmp_path / "class", *options).returncode == 0
    report = (tmp_path / "out/report.html").read_text()
    findings = report[
        report.index('<section id="mistakes">') : report.index('<section id="scores">')
    ]
    mistakes, rules, answers = findings.split("</section>")[:3]
    assert [table.count('<td class="who">') for table in (mistakes, rules, answers)] == [1, 1, 1]
    assert "Task 1:" in rules and "Task 2:" not in rules
    assert "Leaves out u." in findings and "beats(" not in findings
    assert "new,,,70,100" in (tmp_path / "out/grades.csv").read_text()


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("def shout(word):\n    return word.upper()", "return word.upper()"),
        ("up = str.upper\ndef shout(word): return up(word)", "up = str.upper"),
        ("def shout(word): return getattr(word, 'upper')()", "getattr"),
        ("def shout(word):\n    import parts as p\n    return p.up(word)", "parts.py, line 1"),
        (
            "for c in 'abc': CAPITALS[ord(c)] = c.upper()",
            "for c in",
        ),
        ("from string import ascii_uppercase as A\ndef shout(word): return word + A[:0]", "A[:0]"),
        ("from string import *\ndef shout(word): return capwords(word)", "capwords(word)"),
        ("from functools import partial\nshout = partial(str, encoding='ascii')", "partial(str"),
        ("def shout(word): return str(word.encode(), encoding='ascii')", "encoding="),
    ],
)
def test_a_forbidden_call_costs_its_task_and_names_the_line(grade, code, line):
    graded = grade(f"{RIGHT}\n{code}", parts="def up(word): return word.upper()")
    assert (graded.score, graded.tasks_lost) == (60, {3})
    assert line in visible(graded, 3)["output"]


def test_a_forbidden_call_is_free_elsewhere(grade):
    code = """
def shout(word): return word.upper()
def upper(string): return str(string).translate(CAPITALS)
def shout(word):
    "Without word.upper()."
    return upper(word)
if CAPITALS:
    CAPITALS[0] = 0
    def beats(word): return max(sum(vowels(word.upper()).values()), 1)
for word in "ab": assert shout(word) == word.upper()
"""
    assert grade(RIGHT + code).score == 100
