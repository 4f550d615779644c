"""The bundled assignments, built and then used as Gradescope and a student use them."""

import ast
import json
import os
import re
import shutil
import sys
import zipfile
from hashlib import sha256
from pathlib import Path

import pytest
from harness import (
    ASSIGNMENTS,
    PROJECT,
    Gradescope,
    local_pytest,
    run,
    tokenworks,
    unzip,
    unzip_for_a_student,
)
from kernels import Kernel, code_cells, with_cell

BY_ASSIGNMENT = [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ASSIGNMENTS]
NOT_WRITTEN = "def not_written(*_, **__):\n    raise NotImplementedError"
CLEARS = """right = slip_rates
def slip_rates(pairs):
    answer = right(pairs)
    pairs.clear()
    return answer"""


def only(name):
    return pytest.mark.parametrize("built", [BY_ASSIGNMENT[ASSIGNMENTS.index(name)]], indirect=True)


class Built:
    def __init__(self, name, out):
        self.name, self.file = name, f"{name}.py"
        self.autograder, self.student = out / f"{name}-autograder.zip", out / f"{name}-student.zip"
        self.reference = (PROJECT / "solutions" / name / self.file).read_text("utf-8")
        self.stub = (PROJECT / "assignments" / name / self.file).read_text("utf-8")
        with zipfile.ZipFile(self.autograder) as archive:
            self.manifest = json.loads(archive.read("tokenworks.json"))

    def notebook(self):
        with zipfile.ZipFile(self.student) as archive:
            return archive.read(f"{self.name}.ipynb").decode()

    def half_finished(self):
        """The reference, with the stub's versions of the later half of the functions or methods."""
        if methods := self.manifest["methods"]:
            middle = len(self.manifest["tasks"]) // 2
            asked = [name for task in self.manifest["tasks"][middle:] for name in task["functions"]]
            later = {*asked, *(name for name, task in methods.items() if task > middle)}
            later -= {name for name, task in methods.items() if task <= middle}
            later -= {name.partition(".")[0] for name in methods}
            lines = (f"{name} = not_written" for name in sorted(later))
            return "\n".join([self.reference, NOT_WRITTEN, *lines])
        later = list(self.manifest["shapes"])[len(self.manifest["shapes"]) // 2 :]
        stubs = [node for node in ast.parse(self.stub).body if getattr(node, "name", "") in later]
        return "\n\n".join([self.reference, *map(ast.unparse, stubs)])


@pytest.fixture(scope="module", params=BY_ASSIGNMENT)
def built(request, tmp_path_factory):
    if dist := os.environ.get("TOKENWORKS_DIST"):  # CI has just built and proved them
        return Built(request.param, Path(dist))
    out = tmp_path_factory.mktemp(request.param)
    finished = tokenworks("build", request.param, "--course", PROJECT, "--out", out)
    assert finished.returncode == 0, finished.stderr
    return Built(request.param, out)


@pytest.fixture(scope="module")
def half(built, tmp_path_factory):
    """The grade of half-finished work as a .py, which every other way of working must match."""
    platform = Gradescope(built.autograder, tmp_path_factory.mktemp("half")).borrow_this_python()
    return platform.grade({built.file: built.half_finished()})


def visible_points(text):
    return float(re.search(r"Visible tests: ([\d.]+) of", text)[1])


def task_lines(text):
    return re.findall(r"  Task \d+, .*", text)


def assert_half_done(graded):
    assert 0 < graded.score < 100
    assert "NotImplementedError" in graded.visible_text
    assert all("Rule (Task" in t["output"] for t in graded.tests if t["status"] == "failed")


def setup_files(archive):
    with zipfile.ZipFile(archive) as contents:
        return [contents.read(name) for name in ("setup.sh", "requirements.txt", "packages.txt")]


@pytest.fixture(scope="session")
def image(words_zips, python310, tmp_path_factory):
    """A zip after its real setup.sh on Python 3.10. Its environment serves the other zips too."""
    folder = tmp_path_factory.mktemp("image")
    (folder / "python3").symlink_to(python310.resolve())
    platform = Gradescope(words_zips / "words-autograder.zip", folder / "autograder")
    set_up = platform.set_up(PATH=f"{folder}{os.pathsep}{os.environ['PATH']}")
    assert set_up.returncode == 0, set_up.stderr
    return platform


def test_the_image_is_light(image):
    packages = image.root / "venv/lib/python3.10/site-packages"
    tools = ("pip", "setuptools", "pkg_resources", "_distutils")
    ours = [path for path in packages.iterdir() if not path.name.startswith(tools)]
    assert sum(path.suffix == ".dist-info" for path in ours) < 12
    assert sum(file.stat().st_size for path in ours for file in path.rglob("*")) < 30e6


def test_the_zip_grades_in_the_image(built, half, image, words_zips, tmp_path):
    assert setup_files(built.autograder) == setup_files(words_zips / "words-autograder.zip")
    platform = Gradescope(built.autograder, tmp_path / "autograder")
    (platform.root / "venv").symlink_to(image.root / "venv")

    assert platform.grade({built.file: built.reference}).score == 100
    stub = platform.grade({built.file: built.stub})
    assert stub.score == 0
    assert "untouched stub" in stub.visible_text

    worked = with_cell(built.notebook(), built.half_finished())
    notebook = platform.grade({f"{built.name}.ipynb": worked, built.file: built.stub})
    assert_half_done(notebook)
    assert notebook.score == half.score
    assert task_lines(notebook.visible_text) == task_lines(half.visible_text)
    assert "does not run as it stands" not in notebook.visible_text


def test_half_finished_work_gets_the_same_points_in_the_student_zip(built, half, tmp_path):
    assert_half_done(half)
    student = unzip_for_a_student(built.student, tmp_path / "student")
    (student / built.file).write_text(built.half_finished(), "utf-8")
    assert visible_points(local_pytest(student).stdout) == visible_points(half.visible_text)


def test_one_bug_is_seen_and_costs_a_quarter_at_most(built, tmp_path):
    """The first of the bugs that were written blind, and in bytebpe the forbidden call."""
    folder = PROJECT / "benchmarks" / "blind" / built.name
    bug = json.loads((folder / "bugs.json").read_bytes())[0]
    code = (folder / "solution.py").read_text("utf-8").replace(bug["old"], bug["new"])
    if built.name == "bytebpe":
        code = built.reference + 'def utf8_encode(text):\n    return text.encode("utf-8")'
    graded = Gradescope(built.autograder, tmp_path).borrow_this_python().grade({built.file: code})
    assert 75 <= graded.score < 100
    assert "Rule (Task" in graded.visible_text
    assert len(set(re.findall("Hint: .*", graded.visible_text))) <= 1


@only("senses")
def test_each_of_several_bugs_is_blamed_on_its_own_function(built, tmp_path):
    code = built.reference
    for old, new in [
        ("if value[0] in synsets:", "if False:"),  # which no later test can reach
        (
            ".setdefault((name, relation), set()).add(other)",
            "[name, relation] = {*synset[relation]}",
        ),
        (" - predicted.count(None), len(gold))", ", len(gold) + 1)"),  # it needs no wordnet
        ("    return [\n        max(senses", "    documents += [[]]\n    return [max(senses"),
    ]:
        code = code.replace(old, new)
    graded = Gradescope(built.autograder, tmp_path).borrow_this_python().grade({built.file: code})
    failed = [test["output"] for test in graded.visible_tests if test["status"] == "failed"]
    assert any("Mend Task 2 first" in text for text in failed if ".paths(" in text)
    assert {"Mend" in text for text in failed if "score_senses(" in text} == {False}
    assert any("changed its argument 2" in text for text in failed if "disambiguate(" in text)


@only("patterns")
def test_a_failed_match_in_place_of_false_is_explained(built, tmp_path):
    folder = unzip_for_a_student(built.student, tmp_path)
    code = "import re\ndef is_course_code(text): return re.fullmatch('(?!)', text)"
    (folder / built.file).write_text(code, "utf-8")
    assert "put bool() round it" in local_pytest(folder, "-k", "is_course_code").stdout


@pytest.mark.parametrize(
    ("built", "method", "tests"),
    [
        pytest.param(name, *case, marks=pytest.mark.xdist_group(name))
        for name, *case in [("senses", "WordNet.related", 2), ("spelling", "Corrector.correct", 2)]
    ],
    indirect=["built"],
)
def test_a_right_method_passes_in_the_debugger(built, tmp_path, method, tests):
    """Their tests write a file for the constructor, and call a method's `each`."""
    folder = unzip_for_a_student(built.student, tmp_path)
    (folder / built.file).write_text(built.reference, "utf-8")
    shown = local_pytest(folder, "--pdb", "-k", method).stdout
    assert f"\n{tests} passed, " in shown, shown


@only("spelling")
@pytest.mark.parametrize(
    ("code", "test", "stops_in"),
    [
        ("def near(self, typo): return []\nIndex.near = near", "speed", "near"),
        (CLEARS, "slip_rates", "slip_rates"),
    ],
    ids=["a timed method", "a changed argument"],
)
def test_wrong_work_with_objects_stops_in_the_debugger(built, tmp_path, code, test, stops_in):
    folder = unzip_for_a_student(built.student, tmp_path)
    (folder / built.file).write_text(f"{built.reference}\n{code}", "utf-8")
    shown = local_pytest(folder, "--pdb", "-k", test, typed="q\n").stdout
    assert re.findall(r"(?m)^> .*spelling.py\(\d+\)(\w+)", shown) == [stops_in], shown


@only("spelling")
def test_a_method_that_always_raises_is_not_shown_call_by_call(built, tmp_path):
    folder = unzip_for_a_student(built.student, tmp_path)
    (folder / built.file).write_text(built.reference + "Index.near = lambda *_: 1 / 0", "utf-8")
    shown = local_pytest(folder, "--task", "5").stdout
    assert "A call is too long to paste. `pytest --task 5 --pdb` makes it." in shown
    runs = re.findall(r"(?:try: .*\nexcept .*\n\n)+", shown)
    assert max(run.count("try: ") for run in runs) == 2  # as for calls that give an answer


@only("spelling")
def test_a_misspelt_constructor_is_found(built, tmp_path):
    folder = unzip_for_a_student(built.student, tmp_path)
    (folder / built.file).write_text(built.reference.replace("__init__", "_init_"), "utf-8")
    assert "It has no __init__. Did you rename it?" in local_pytest(folder, "--task", "6").stdout


@only("spelling")
def test_an_unwritten_method_is_named_with_its_class(built, tmp_path):
    folder = unzip_for_a_student(built.student, tmp_path)
    (folder / built.file).write_text(built.stub + "\nCorrector.__init__ = lambda _, c: Index(c)")
    shown = local_pytest(folder, "--task", "6").stdout
    assert "Next: write Index.__init__ for Task 5" in shown, shown


def test_pytest_in_the_student_zip(built, tmp_path):
    folder = unzip(built.student, tmp_path)
    stub = local_pytest(folder)
    assert stub.returncode == 1
    assert "Start with Task 1" in stub.stdout

    (folder / built.file).write_text(built.reference, "utf-8")
    solved = local_pytest(folder)
    assert solved.returncode == 0, solved.stdout
    tests = built.manifest["tests"].values()
    visible = sum(test["cents"] for test in tests if test["visibility"] == "visible") / 100
    assert visible_points(solved.stdout) == visible
    assert 35 <= visible <= 45
    assert "Hidden tests remain" in solved.stdout


def test_the_notebook_in_a_kernel(built, half, tmp_path):
    """With only the notebook and the zip, as on Colab."""
    (home := tmp_path / "home").mkdir()
    shutil.copy(built.student, home)
    cells, tasks = code_cells(built.notebook()), built.manifest["tasks"]
    checks = [f"%check {task['number']}" for task in tasks]
    assert [cell for cell in cells if cell.startswith("%")] == [*checks, "%check"]
    for task, check in zip(tasks, checks, strict=True):
        above = "\n".join(cells[: cells.index(check)])
        names = [name.rpartition(".")[2] for name in task["functions"]]
        assert all(re.search(rf"(def|class) {name}\b", above) for name in names)

    with Kernel(home) as kernel:
        for cell in (cell for cell in cells if not cell.startswith("%")):
            kernel.run(cell)
        assert f"Next: write {tasks[0]['functions'][0]} for Task 1" in kernel.run(checks[0])
        kernel.run(built.half_finished())
        shown = kernel.run("%check")
    assert task_lines(shown) == task_lines(half.visible_text)
    assert len(task_lines(shown)) == len(tasks)


def test_one_function_begun_fits_a_screen(built, tmp_path):
    folder = unzip_for_a_student(built.student, tmp_path)
    begun = built.stub.replace('raise NotImplementedError("Task 1")', "return []", 1)
    (folder / built.file).write_text(begun, "utf-8")
    lines = local_pytest(folder).stdout.splitlines()
    assert len(lines) < 50
    assert any(line.startswith("Rule (Task 1)") for line in lines)
    assert sum("(not written yet: " in line for line in lines) >= len(built.manifest["tasks"]) - 2
    assert lines[-1].startswith("Next: mend Task 1")


def test_the_student_zip_keeps_the_secrets(built):
    with zipfile.ZipFile(built.student) as archive:
        files = {name: archive.read(name).decode("utf-8", "replace") for name in archive.namelist()}
    assert not [name for name in files if re.search("hidden|reference|plain|mistakes", name)]
    assert files[built.file] == built.stub
    for secret in ("test_hidden.py::", "change me"):
        assert not [name for name, text in files.items() if secret in text]


def test_the_zips_hold_no_code_for_staff_alone(built):
    both = {"model", "submission", "sandbox", "checks", "judge"}
    for archive, packages in (
        (built.student, {*both, "local"}),
        (built.autograder, {*both, "platforms"}),
    ):
        with zipfile.ZipFile(archive) as contents:
            names = " ".join(contents.namelist())
        assert set(re.findall(r"autograder/(\w+)/", names)) == packages
        assert not re.search(r"pool|/server|/recording|/recipes|export|canvas", names)


def test_the_handout_has_its_figures_and_thresholds(built):
    with zipfile.ZipFile(built.student) as archive:
        page = archive.read("README.html").decode()
    assert '<img src="data:image/' in page
    assert built.manifest["thresholds"]
    for threshold in built.manifest["thresholds"].values():
        assert f">{threshold['precision']:.3f}<" in page
        assert f">{threshold['recall']:.3f}<" in page


def test_the_datasheet_has_each_source_that_the_handout_credits(built):
    with zipfile.ZipFile(built.student) as archive:
        sheet, handout = (archive.read(name).decode() for name in ("DATASHEET.md", "README.md"))
    rules = handout.rpartition("\n\n")[2]
    assert "`DATASHEET.md`" in rules
    for source in ("LemmInflect", "symspellpy", "codespell", "odel-written|language model"):
        assert bool(re.search(source, rules)) == bool(re.search(source, sheet)), source


CUT = """import hashlib, pathlib, sys
from autograder.corpora import load_corpus
from autograder.corpora.extras import with_extras
from autograder.release import course, data
assignment = course.Course.open(pathlib.Path.cwd()).assignment(sys.argv[1])
corpus = with_extras(load_corpus("builtin"), assignment.settings.uses)
assignment.give(data.make_files(assignment, corpus))
with assignment.workspace():
    hidden = data.encode_data(assignment, data.cut_data(assignment, corpus)[1])
print(hashlib.sha256(hidden).hexdigest())"""


def test_the_data_owes_nothing_to_the_order_of_a_set(built):
    """The build had another hash seed."""
    again = run(sys.executable, "-c", CUT, built.name, cwd=PROJECT, PYTHONHASHSEED="7")
    with zipfile.ZipFile(built.autograder) as archive:
        assert again.stdout.strip() == sha256(archive.read("hidden.json")).hexdigest(), again.stderr


@only("senses")
def test_a_bug_behind_a_constructor_is_named_and_hides_no_later_hint(built, tmp_path):
    platform = Gradescope(built.autograder, tmp_path).borrow_this_python()
    last_only = built.reference.replace(
        "setdefault(key, []).append(value[0])", "update({key: value})"
    )
    named = re.findall(
        r"Mend Task (\d+) first", platform.grade({built.file: last_only}).visible_text
    )
    assert set(named) == {"1"}
    squeezes = built.reference.replace("append(value[0])", 'append(" ".join(value[0].split()))')
    both = squeezes.replace("each.lower() != word.lower()", "each != word")
    shown = platform.grade({built.file: both}).visible_text
    assert "Hint: Two spaces inside a value" in shown
    assert "Hint: The word is its own synonym" in shown


@only("senses")
def test_unwritten_code_in_a_test_of_several_functions_takes_a_line(built, tmp_path):
    student = unzip_for_a_student(built.student, tmp_path)
    wrong = "def content_words(text):\n    return set(text.split())"
    (student / built.file).write_text(f"{built.stub}\n{wrong}", "utf-8")
    shown = local_pytest(student, "-k", "content_words").stdout
    assert "This test also needs score_senses, which is not written yet." in shown
    assert "NotImplementedError" not in shown
    assert "Next: mend Task 7" in shown
    later = "def score_senses(*_):\n    raise NotImplementedError"
    (student / built.file).write_text(f"{built.reference}\n{later}", "utf-8")
    shown = local_pytest(student, "-k", "signature").stdout
    assert "Each test that failed stopped at code that is not written yet." in shown
