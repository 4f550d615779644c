"""Properties of the loader, with Python itself as the oracle."""

import ast
import sys
from contextlib import suppress
from textwrap import indent
from types import ModuleType

import pytest
from harness import ASSIGNMENTS, PROJECT, REFERENCE, run
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from autograder.sandbox.protocol import messages
from autograder.sandbox.worker.loader import Loader
from autograder.sandbox.worker.recovery import Recovery

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
SCRATCH = ["1 / 0", "raise SystemExit", "assert False", "missing.name", "open('/no/such')"]
UNPARSED = ["print 'a'", "x = = 1", "It's late.", "f(1", "return", "def f(:"]


def load(folder, source):
    """The module's names, and the first line of each report."""
    path, sent, module = folder / "scratch.py", [], ModuleType("scratch")
    path.write_text(source, "utf-8")
    loader = Loader(
        messages.Settings(str(folder), "", [], [], [], {}, False, 0, 0, []), sent.append
    )
    loader.run(loader.parse(str(path)), str(path), module)
    return vars(module), [each.problem.split("\n")[0] for each in sent if hasattr(each, "problem")]


@seeded
@given(
    st.lists(st.integers(0, 99) | st.sampled_from(SCRATCH + UNPARSED), min_size=1, max_size=8),
    st.sampled_from(["{}", "try:\n{}\nexcept KeyError: pass", "with open(__file__):\n{}"]),
)
def test_a_failing_statement_costs_only_itself(tmp_path_factory, steps, around):
    body = "\n".join(f"ran.append({s})" if isinstance(s, int) else s for s in steps)
    nested = around != "{}"
    source = "ran = []\n" + around.format(indent(body, "    " * nested))
    names, reported = load(tmp_path_factory.getbasetemp(), source)
    assert names["ran"] == [step for step in steps if isinstance(step, int)]
    failing = {
        f"scratch.py, line {n}" for n, s in enumerate(steps, 2 + nested) if isinstance(s, str)
    }
    assert set(reported) == failing


def compound(blocks):
    block = st.lists(blocks, min_size=1, max_size=3).map(lambda b: indent("\n".join(b), "    "))
    shapes = [
        "try:\n{}\nexcept KeyError:\n{}\nelse:\n{}",
        "try:\n{}\nexcept (KeyError, ZeroDivisionError) as e:\n{}\nfinally:\n{}",
        "try:\n{}\nexcept ZeroDivisionError:\n{}\nexcept:\n{}",
        "with suppress(KeyError):\n{}",
        "with open(__file__) as file:\n{}",
        "if a:\n{}\nelse:\n{}",
    ]
    return st.builds(str.format, st.sampled_from(shapes), block, block, block)


SIMPLE = ["a = 0", "a += 1", "b = a", "ran.append(a)", "1 / 0", "{}[a]", "b = {}[a]"]


@settings(seeded, max_examples=300)
@given(compound(st.recursive(st.sampled_from(SIMPLE), compound, max_leaves=4)))
def test_a_program_that_python_runs_means_the_same(tmp_path_factory, program):
    start = "from contextlib import suppress\na, b, ran, file = 1, 2, [], None\n"
    source, right = start + program + "\nfinished = True", {"__file__": __file__}
    with suppress(KeyError, ZeroDivisionError):
        exec(source, right)
    if "finished" in right:
        names, reported = load(tmp_path_factory.getbasetemp(), source)
        assert [names[n] for n in ("a", "b", "ran")] == [right[n] for n in ("a", "b", "ran")]
        assert not reported


PIECES = [*"()\"'\\\n\t:%!é@", "def ", "f", "{x}", '"""', "try:", "else", "# Notebook cell 1\n"]


@settings(seeded, max_examples=400)
@given(st.lists(st.sampled_from(PIECES)))
def test_any_source_parses_and_each_flaw_has_its_place(pieces):
    recovery = Recovery("".join(pieces), "a.py")
    assert recovery.parse().body is not None
    assert all(", line " in message and "^" in message for _, message in recovery.flaws.values())


def parses(source):
    with suppress(SyntaxError):
        return compile(source, "a.py", "exec")


@seeded
@given(st.sampled_from(ASSIGNMENTS), st.randoms(), st.sampled_from([*"()]\"':=", '"""', ""]))
@pytest.mark.filterwarnings("ignore:.*invalid escape")
def test_a_slip_in_one_function_leaves_every_other_statement(name, random, slip):
    source = (PROJECT / "solutions" / name / f"{name}.py").read_text("utf-8")
    body, lines = ast.parse(source).body, source.split("\n")
    victim = random.choice([node for node in body if isinstance(node, ast.FunctionDef)])
    number = random.randint(victim.lineno, victim.end_lineno) - 1
    assume(len(line := lines[number]) > 5)
    at = random.randrange(5, len(line))
    lines[number] = line[:at] + slip + line[at + 1 :]
    assume(not parses("\n".join(lines)))
    recovery = Recovery("\n".join(lines), "a.py")
    kept = set(map(ast.dump, recovery.parse().body))
    assert kept >= {ast.dump(node) for node in body if node is not victim}
    assert victim.name in [flaw.name for flaw in recovery.flaws.values()] or number < victim.lineno


IMPORTS = """
import importlib, sys
failed = []
for name in sorted(sys.stdlib_module_names - {"antigravity", "this", "idlelib", "turtledemo"}):
    try:
        importlib.import_module(name)
    except Exception:
        failed.append(name)
print("failed:", *failed, ".")
"""


def test_all_the_standard_library_imports_as_it_does_outside(gradescope, tmp_path):
    gradescope.configure("limits", statement_seconds=60)
    (tmp_path / "imports.py").write_text(IMPORTS)
    outside = run(sys.executable, "-S", "-W", "ignore", tmp_path / "imports.py").stdout
    quiet = "import warnings; warnings.simplefilter('ignore')\n"
    graded = gradescope.grade({"words.py": quiet + IMPORTS + REFERENCE})
    assert outside.strip() in graded.visible_text
    assert graded.score == 100
