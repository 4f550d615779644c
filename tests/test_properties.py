"""Properties of the wire and the scoring, and a fuzz of what reads a worker's bytes."""

import json
import math
from collections import Counter
from contextlib import suppress
from typing import get_origin

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from autograder.checks import Tally, spans_of, tally_boundaries
from autograder.checks.differences import Tolerance, as_rows, explain, same
from autograder.checks.display import harmless, show
from autograder.files import InputError
from autograder.judge.hints import symptom
from autograder.judge.quality import credit
from autograder.judge.shapes import WrongShape, conform, conform_quickly
from autograder.judge.speed import speed_credit
from autograder.model.tests import TestSpec
from autograder.platforms.gradescope.results import clip
from autograder.release.calibration import MARGIN, place_threshold
from autograder.release.points import share_out
from autograder.sandbox.protocol import messages
from autograder.sandbox.protocol.messages import Request, read_message
from autograder.sandbox.protocol.values import WireError, decode, encode
from autograder.sandbox.supervisor import explain_exit, trace_frames
from autograder.submission.choosing import read_source

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

CLOSE = Tolerance(1e-9)
any_text = st.text(st.characters(exclude_categories=()), max_size=12)
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(max_size=8) | st.sampled_from(["$", "v", "tuple"]),
    st.binary(max_size=8),
)
keys = scalars | st.tuples(scalars, scalars)
values = st.recursive(
    scalars,
    lambda inner: st.one_of(
        st.lists(inner, max_size=4),
        st.lists(inner, max_size=4).map(tuple),
        st.sets(keys, max_size=4),
        st.dictionaries(keys, inner, max_size=4),
    ),
    max_leaves=12,
)
TAGS = ["tuple", "set", "frozenset", "dict", "bytes", "object", "held", "part", "array", "pickle"]
tables = arrays(
    st.sampled_from(["bool", "int8", "uint64", "float16", "float64", "U3"]),
    array_shapes(max_dims=3, min_side=0, max_side=3),
)
forged = st.recursive(
    st.one_of(st.none(), st.integers(), st.floats(), any_text),
    lambda inner: st.one_of(
        st.lists(inner, max_size=3),
        st.dictionaries(any_text, inner, max_size=2),
        st.fixed_dictionaries({"$": st.sampled_from(TAGS) | inner, "v": inner}),
    ),
    max_leaves=10,
)
SHAPES = [
    ["any"],
    ["float"],
    ["list", ["str"]],
    ["set", ["int"]],
    ["set", ["any"]],
    ["dict", ["tuple", ["str"], ["..."]], ["int"]],
    ["union", ["tuple", ["float"], ["bool"]], ["None"]],
    ["array"],
    ["list", ["list", ["float"]]],
    ["iterator", ["class", ["Bag"]]],
]


def rows_of(items):
    rows = st.lists(items, max_size=2)
    return st.lists(rows, max_size=3) | st.lists(
        rows.map(tuple) | st.tuples(items, items), max_size=3
    )


def typed(value):
    """Tells 1 from True and 1.0, and keeps a dict's order."""
    if isinstance(value, dict):
        return dict, [typed(item) for item in value.items()]
    if isinstance(value, set):
        return set, set(map(repr, value))
    return type(value), list(map(typed, value)) if isinstance(value, (list, tuple)) else value


@seeded
@given(values)
def test_plain_data_crosses_intact_on_one_line(value):
    line = encode(value)
    assert b"\n" not in line
    assert typed(decode(line)) == typed(value)


@seeded
@given(tables)
def test_an_array_crosses_both_ways(table):
    there = Request.decode(Request("f", [(table,)], {}).encode()).calls[0][0]
    back = conform(decode(encode(table)), ["array"]).to_numpy()
    for copy in (there, back):
        assert (copy.shape, copy.dtype.kind) == (table.shape, table.dtype.kind)
        numpy.testing.assert_array_equal(copy, table)


@seeded
@given(array_shapes(max_dims=3, max_side=3), st.data())
def test_a_difference_between_arrays_names_its_index(shape, data):
    right = numpy.arange(math.prod(shape), dtype=float).reshape(shape)
    index, wrong = [data.draw(st.integers(0, size - 1)) for size in shape], right.copy()
    wrong[tuple(index)] = -math.inf
    for expected in (as_rows(right), right.tolist()):
        assert same(expected, as_rows(right), CLOSE) and not same(expected, as_rows(wrong), CLOSE)
        assert explain(expected, as_rows(wrong), "item", CLOSE).startswith(f"at index {index}:")


@seeded
@given(st.floats(1e-300, 1e300), st.sampled_from([1, -1]))
def test_the_tolerance_is_relative_at_any_size(size, sign):
    number = sign * size
    assert same(number, number * (1 + 1e-12), CLOSE)
    for wrong in (0.0, number * 1.001, -number, sign * math.inf, math.nan):
        assert not same(number, wrong, CLOSE)
    assert same(-math.inf, -math.inf, CLOSE) and not same(-math.inf, number, CLOSE)


@seeded
@given(values)
def test_what_is_shown_can_be_pasted(value):
    assert eval(show(value, 10**6)) == value


@seeded
@given(st.lists(st.lists(scalars | values, max_size=3).map(tuple), max_size=4))
def test_a_request_crosses_intact(calls):
    request = Request("f", calls, {"key": calls})
    assert typed(tuple(Request.decode(request.encode()))) == typed(tuple(request))


@seeded
@given(st.lists(any_text | st.integers() | st.booleans() | st.just(10**400), max_size=3))
def test_the_quick_check_of_a_shape_passes_only_what_the_full_one_does(answers):
    for shape in (["str"], ["int"]):
        right = conform_quickly(answers, shape)
        assert typed(right) == typed([conform(answer, shape) for answer in right])


@seeded
@given(rows_of(scalars) | rows_of(st.binary(max_size=2)) | values)
def test_a_request_is_written_as_an_answer_would_be(value):
    assert encode(value, capped=False) == encode(value)


@seeded
@given(rows_of(st.integers() | st.sampled_from(["a", "\ud800", True, 1.0, 10**400])))
def test_the_quick_check_of_pairs_passes_only_what_the_full_one_does(answers):
    for parts in ([["int"], ["int"]], [["str"], ["int"]], [["int"], ["..."]], []):
        right = conform_quickly(answers, shape := ["tuple", *parts])
        assert typed(right) == typed([conform(answer, shape) for answer in right])
    assert conform_quickly([("a", 1), ("b", 2)], ["tuple", ["str"], ["int"]])


def survive(line):
    """Takes a worker's line as far as any test would."""
    try:
        message = read_message(line)
    except WireError:
        return
    for field, hint in zip(message, type(message).__annotations__.values(), strict=True):
        assert type(field) is (get_origin(hint) or hint)
    if isinstance(message, messages.Exited):
        assert str(explain_exit(message.status, ""))
    for answer in message.values if isinstance(message, messages.Answers) else ():
        assert show(answer) and symptom(Request("f", [()], {}), 0, answer)
        for shape in SHAPES:
            with suppress(WrongShape):
                got = conform(answer, shape)
                for expected in (["a"], {"a": 1.5}, {1}, 0.5, "a"):
                    assert same(expected, got, CLOSE) or explain(expected, got, "item", CLOSE)


@settings(seeded, max_examples=400)
@given(forged, st.sampled_from(list(messages.KINDS)))
def test_the_judge_survives_forged_messages(value, kind):
    survive(json.dumps(["answers", [value], "", ""]).encode())
    survive(json.dumps([kind, value]).encode())


@settings(seeded, max_examples=400)
@given(values, st.integers(0, 200), st.integers(0, 3), st.binary(max_size=4))
def test_the_judge_survives_damaged_messages(value, at, cut, patch):
    line = encode(["answers", [value], "", ""])
    at %= len(line)
    survive(line[:at] + patch + line[at + cut :])


@pytest.mark.parametrize(
    "answer",
    [
        "[" * 200_000 + "]" * 200_000,
        "[" * 400 + "]" * 400,
        '{"$":"tuple","v":[' * 200 + "]}" * 200,
        "9" * 4000,
        "9" * 100_000,
        "1e999",
        "[" + "[]," * 1_000_000 + "[]]",
        json.dumps({"$": "set", "v": [n * (2**61 - 1) for n in range(100_000)]}),
        json.dumps([n * (2**61 - 1) for n in range(100_000)]),
        json.dumps({"$": "array", "v": ["f8", [2_000_000] * 31 + [0], []]}),
        json.dumps({"$": "array", "v": ["U", [100_000], ["x" * 10**6] + [""] * 99_999]}),
        json.dumps({"$": "array", "v": ["f8", [1] * 1000, [0]]}),
        json.dumps(["x" * 10**6] + [""] * 99_999),
    ],
    ids=range(13),
)
def test_the_judge_survives_extreme_messages(answer):
    survive(f'["answers",[{answer}],"",""]'.encode())


@seeded
@given(st.lists(any_text | st.from_regex(r'  File "a", line \d+ in f\n', fullmatch=True)))
def test_any_dump_gives_only_frames_that_are_in_it(lines):
    assert len(trace_frames(lines)) <= sum("File" in line for line in lines)


@seeded
@given(any_text, st.integers(1, 40), st.integers(30, 200))
def test_any_text_is_clipped_to_strict_json(text, times, size):
    clipped = clip(text * times, size)
    assert len(clipped.encode()) <= size
    assert "\0" not in clipped
    assert harmless(clipped) == clipped


@seeded
@given(
    st.text("abc é“”€—\n", max_size=30),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path_factory, text, encoding, newline):
    source = f'def some_function(argument):\n    return """ {" ".join(text)} """\n'
    path = tmp_path_factory.getbasetemp() / "saved.py"
    path.write_bytes(source.replace("\n", newline).encode(encoding))
    assert read_source(path)[0] == source


def shares_of(total, tests):
    specs = [TestSpec(task, "", "", "visible" if shown else "hidden") for _, task, shown in tests]
    return share_out(total, [weight for weight, _, _ in tests], specs)


@seeded
@given(
    st.integers(1, 10**5),
    st.lists(
        st.tuples(st.integers(0, 500).map(lambda n: n / 10), st.integers(1, 4), st.booleans())
    ).filter(lambda tests: any(weight for weight, _, _ in tests)),
)
def test_each_test_and_each_sum_is_within_a_cent_of_its_share(total, tests):
    cents, whole = shares_of(total, tests), sum(weight for weight, _, _ in tests)
    assert sum(cents) == total
    errors = Counter()
    for index, (weight, task, shown) in enumerate(tests):
        for key in (f"test {index}", f"task {task}", f"shown {shown}", (task, shown)):
            errors[key] += cents[index] - total * weight / whole
    assert max(map(abs, errors.values())) < 1 - 1e-7


def test_half_of_twelve_equal_tests_is_fifty():
    cents = shares_of(10_000, [(1, 1 + number % 3, number < 6) for number in range(12)])
    assert (sum(cents[:6]), sum(cents[6:]), set(cents)) == (5000, 5000, {833, 834})


@seeded
@given(*[st.tuples(st.integers(1, 1000), st.integers(0, 300))] * 3, st.floats(0.1, 1))
def test_thresholds_pass_the_plain_solution_and_give_the_baseline_nothing(a, b, c, share):
    tallies = [Tally(hits, hits + extra, 1000) for hits, extra in (a, b, c)]
    baseline, plain, reference = sorted(tallies, key=lambda tally: tally.f1)
    figures = [[tally.precision, tally.recall] for tally in (baseline, plain, reference)]
    try:
        threshold = place_threshold(*figures, share)
    except InputError as error:
        assert "no room" in str(error)
        return
    assert credit(baseline, threshold) == 0
    assert credit(plain, threshold) == credit(reference, threshold) == 1
    assert threshold.recall <= max(plain.recall - MARGIN + 1e-9, 0)


@seeded
@given(st.integers(0, 999), st.integers(0, 300))
def test_one_more_right_answer_never_costs_credit(hits, extra):
    threshold = place_threshold([0.8, 0.9], [0.98, 0.97], [0.99, 0.99], 0.7)
    worse, better = (credit(Tally(h, h + extra, 1000), threshold) for h in (hits, hits + 1))
    assert 0 <= worse <= better <= 1


@seeded
@given(st.floats(0.01, 100), st.floats(0.01, 100), st.floats(1, 50))
def test_speed_credit_falls_from_the_slack_to_twice_it(one, other, slack):
    quick, slow = sorted([one, other])
    assert speed_credit(quick, slack) >= speed_credit(slow, slack)
    assert speed_credit(slack, slack) == 1
    assert speed_credit(1.5 * slack, slack) == 0.5
    assert speed_credit(2 * slack, slack) == 0


@seeded
@given(st.sets(st.integers(0, 20)), st.sets(st.integers(0, 20)))
def test_a_tally_agrees_with_nltk(predicted, gold):
    from nltk.metrics import f_measure, precision, recall

    tally = tally_boundaries(["x" * 20], [predicted], [gold])
    for ours, theirs in (
        (tally.precision, precision),
        (tally.recall, recall),
        (tally.f1, f_measure),
    ):
        assert math.isclose(ours, theirs(gold, predicted) or 0)


@seeded
@given(st.lists(st.text("ab.", min_size=1, max_size=3), min_size=1, max_size=12), st.data())
def test_a_rewritten_piece_costs_only_itself(pieces, data):
    text, index = " ".join(pieces), data.draw(st.integers(0, len(pieces) - 1))
    right = spans_of(text, pieces)
    assert [text[start:end] for start, end in right] == pieces
    pieces[index] = "Z" * len(pieces[index])
    changed = spans_of(
        text[: right[index][0]] + "z" * len(pieces[index]) + text[right[index][1] :], pieces
    )
    assert [i for i, span in enumerate(changed) if span != right[i]] == [index]
