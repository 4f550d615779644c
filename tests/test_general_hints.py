"""Hints that need no known mistake. Each slip comes with a right line that looks like it."""

import ast

import pytest

from autograder.judge.evidence import Behaviour
from autograder.judge.general_hints import hint_from_answers
from autograder.judge.probes import Probe, digest_of, digest_of_raising
from autograder.release.probing import short_form
from autograder.sandbox.protocol.messages import Slip
from autograder.sandbox.worker.reading import Reader


def slips_in(body, more=""):
    return Reader({"a.py": f"def f(x):\n    {body}\n{more}"}).slips("f", ["f", "g"])


@pytest.mark.parametrize(
    ("slip", "wrong", "right"),
    [
        (Slip.RESULT_LOST, "x.replace('a', 'b')", "x = x.replace('a', 'b')"),
        (Slip.RESULT_LOST, "sorted(x)", "x.sort()"),
        (Slip.NONE_KEPT, "x = x.append(1)", "x.append(1)"),
        (Slip.NONE_KEPT, "return x.sort()", "return x.pop()"),
        (Slip.ALWAYS_TRUE, "return x == 's' or 't'", "return x or 't'"),
        (Slip.BACKSPACE, r"re.findall('\bthe', x)", r"re.findall(r'\bthe' + '\x08', x)"),
        (Slip.GROUP_NOT_RAW, r"return A.sub('\2-\1', x)", r"return A.sub(r'\2' + '\x01\101', x)"),
        (Slip.COUNT_IN_F_STRING, r"return rf'{x}\d{4}'", r"return rf'{x}\d{{4}}'"),
        (Slip.COUNT_IN_F_STRING, "return f'{x}a{1,2}'", "return f'{x, 1} {4:>3}'"),
        (Slip.FLAGS_MISPLACED, "x = re.sub('a', '', x, re.I)", "x = re.sub('a', '', x, 0, re.I)"),
        (Slip.FLAGS_MISPLACED, "A.findall(x, re.I | re.M)", "re.findall('a', x, re.I | re.M)"),
        (
            Slip.ONE_ROUND,
            "for c in x:\n        if c: return 1\n        else: return 0",
            "for c in x:\n        if not c: continue\n        return 1",
        ),
    ],
)
def test_a_slip_is_found_with_its_line(slip, wrong, right):
    assert slips_in(wrong) == ([slip, "a.py, line 2"], [])
    assert slips_in(right) == ([], [])


def test_a_docstring_holds_no_slip():
    assert not slips_in('"Finds \\bthe, and fills in \\1."\n    return x')[0]


def test_slips_are_looked_for_in_helpers_but_not_in_other_tasks():
    assert slips_in("return h(x)", "def h(x):\n    x.lower()")[0][1] == "a.py, line 4"
    assert not slips_in("return g(x)", "def g(x):\n    x.lower()")[0]
    assert not slips_in("x.strip()", "class Text:\n    def strip(self): pass")[0]


def test_a_parameter_is_used_if_an_inner_function_uses_it():
    assert slips_in("return 1")[1] == [(0, "x")]
    assert slips_in("return lambda: x")[1] == []


@pytest.mark.parametrize(
    ("body", "is_relay"),
    [
        ('"Doc."; return [m.span() for m in re.finditer(p, x, flags)]', True),
        ("return list((m.start(), m.end()) for m in re.compile(p).finditer(x))", True),
        ("return [(m.start(), m.end() - flags) for m in p.finditer(x)]", False),
        ("return re.findall(p, x, 2)", False),
        ("return re.findall(p, x, re.I)", False),
        ("return re.findall(p, x.lower())", False),
        ("return re.match(p, x)", False),
    ],
)
def test_a_relay_gathers_matches_and_decides_nothing(body, is_relay):
    assert Reader({"a.py": f"def h(p, x, flags=0): {body}"}).relays([]) == ["h"] * is_relay


def test_an_exception_is_caught_by_except_or_suppress():
    code = """
from contextlib import suppress
class A:
    def f(self):
        with suppress(KeyError): pass
    def g(self):
        try: pass
        finally: pass
def h():
    try: pass
    except KeyError: pass
"""
    assert set(Reader({"a.py": code}).catching(["A.f"])) == {"A.f", "h"}


def test_a_missing_exception_is_no_wrong_answer_that_a_caller_could_inherit():
    plain = Probe("", [], digest_of(1), False, {}, [])
    refused = Probe("", [], digest_of_raising("ValueError"), False, {}, [], raises=True)
    assert Behaviour([plain, refused], [1, 1]).only_in_errors
    assert not Behaviour([plain, refused], [2, 1]).only_in_errors


def test_a_new_docstring_does_not_alter_a_given_function():
    given = {"f": 'def f(x: str, n=0):\n    "Given."\n    return x'}
    assert Reader({"a.py": "def f(x, n=0): return (x)"}).altered(given) == []
    assert Reader({"a.py": "def f(x, n=1): return x"}).altered(given) == ["f"]


def test_a_table_is_read_no_more_often_for_more_functions_that_use_it(monkeypatch):
    def walks(count):
        names, walked = [f"f{number}" for number in range(count)], []
        source = "TABLE = {}\nTABLE['a'] = first\nfirst = 1\n"
        source += "".join(f"def {name}(x): return TABLE[x]\n" for name in names)
        monkeypatch.setattr(ast, "walk", lambda node: walked.append(node) or walk(node))
        assert Reader({"a.py": source}).uses(names) == dict.fromkeys(names, ["TABLE", "first"])
        return sum(isinstance(node, ast.Assign) for node in walked)

    walk = ast.walk
    assert walks(30) == walks(1) > 0


def hint_for(rights, change):
    probes = [Probe("", [], digest_of(each), False, {}, [], short_form(each)) for each in rights]
    return hint_from_answers("f", Behaviour(probes, list(map(change, rights))))


LISTS = [["b", "A", "b", "c"], ["X y", "w", "w"], ["q", "q", "P"]]


@pytest.mark.parametrize(
    ("rights", "change", "words"),
    [
        (LISTS, lambda items: [item.lower() for item in items], "letter case"),
        (LISTS, lambda items: [f"{item} " for item in items], "white space"),
        (LISTS, lambda items: items[::-1], "another order"),
        (LISTS, lambda items: ["", *items], "empty strings"),
        (LISTS, lambda items: sorted(set(items), key=items.index), "the repeats"),
        ([1, 5, 9], lambda count: count + 1, "too high"),
        ([1, 5, 9], lambda count: count - 1, "too low"),
        ([1 / 3, 2 / 7, 5 / 9], lambda share: round(share, 2), "rounded"),
        ([True, False, False], lambda is_so: "yes" if is_so else None, "neither"),
    ],
)
def test_a_difference_must_fit_every_wrong_answer_and_three_at_least(rights, change, words):
    assert words in hint_for(rights, change)
    assert not hint_for(rights[:2], change)
    assert not hint_for([*rights, "odd"], lambda right: None if right == "odd" else change(right))


def test_empty_answers_are_no_evidence():
    assert not hint_for([" ", "  ", "\n"], lambda _: "")


def test_a_match_too_many_is_not_put_down_to_its_place():
    assert not hint_for(LISTS, lambda items: [*items, "z"])


@pytest.mark.parametrize(("more_wrong", "found"), [(0, {"lax"}), (1, {"lax"}), (6, set())])
def test_a_true_or_false_function_that_is_widely_wrong_makes_no_narrow_mistake(more_wrong, found):
    def probe(words, **mistakes):
        return Probe("", [(1, words)], digest_of(False), True, mistakes, [])

    probes = [probe("narrow", lax=digest_of(True))] * 3 + [probe("other")] * 10
    answers = [True] * (3 + more_wrong) + [False] * (10 - more_wrong)
    assert Behaviour(probes, answers).mistakes.keys() == found
