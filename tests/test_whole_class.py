"""One class of thirty, from each platform's download to grades that staff can sign."""

import csv
import re
import shutil

import pytest
import thirty
from classes import rows_of
from grading import table
from harness import COURSE, replace_in, tokenworks, write_files, zipped
from layouts import DOWNLOADS, anonymous_id
from thirty import PEOPLE, SCORES

pytestmark = pytest.mark.xdist_group("thirty")
ESSAY = '\n[[tasks]]\nnumber = 6\ntitle = "Essay"\npoints = 10\n'


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """The course, with an essay in place of its timed task."""
    folder = tmp_path_factory.mktemp("thirty")
    words = shutil.copytree(COURSE, folder / "course") / "assignments/words"
    toml = words / "assignment.toml"
    toml.write_text(f"skip_tasks = [5]\n{toml.read_text()}{ESSAY}")
    replace_in(words / "README.md", "{{ rules }}", "## Task 6: Essay\n\n## Rules\n\n{{ rules }}")
    return folder


@pytest.fixture
def batch(term, tmp_path):
    """A result is found by the upload's bytes, so only the first layout runs every upload."""
    for results in term.glob("saved/*/"):
        shutil.copytree(results, tmp_path / "out/results" / results.name)

    def batch(layout, *options, people=PEOPLE):
        write_files(tmp_path, {"class.zip": zipped(DOWNLOADS[layout](people))})
        command = ("batch", "words", "class.zip", "--out", "out", "--course", term / "course")
        finished = tokenworks(*command, "--unguarded", *options, cwd=tmp_path)
        assert finished.returncode == 0, finished.stderr
        return finished.stdout + finished.stderr

    yield batch
    for results in (path for path in tmp_path.glob("out/results/*") if path.is_dir()):
        shutil.copytree(results, term / "saved" / results.name, dirs_exist_ok=True)


def place_of(words):
    """Which of the thirty those words name, as any platform may."""
    (place,) = {
        place
        for place, person in enumerate(PEOPLE)
        for word in re.split(r"[\s_@(),]", words)
        if word in (person.sid, str(person.number), anonymous_id(person.number), f"user{place}")
    }
    return place


@pytest.mark.parametrize("layout", DOWNLOADS)
def test_every_layout_gives_the_same_scores_and_the_planted_counts(batch, tmp_path, layout):
    said, out = batch(layout), tmp_path / "out"
    platform = "folder" if layout == "folders" else layout.split()[0].title()
    assert re.match(f"Read class.zip as .*{platform}.*: 30 students", said)
    rows = sorted(rows_of(out), key=lambda row: place_of(row["submission"]))
    assert [float(row["score"]) for row in rows] == SCORES
    assert len(list(out.glob("feedback/*"))) == len(table(out / "marks.csv")) - 1 == 30

    report = " ".join(re.sub("<[^>]*>", " ", (out / "report.html").read_text("utf-8")).split())
    assert "Students 30 " in report and "Nothing to grade 2 " in report
    assert "Sorts the words. Which order does the stub ask for? 4 13%" in report
    assert "Ignores fold_case. Look at fold_case. 3 10%" in report

    names = [row["name"] for row in rows]
    planted = {
        frozenset([names[copier], names[source] if isinstance(source, int) else source])
        for copier, source in thirty.COPIES.items()
    }
    assert {frozenset(row[:2]) for row in table(out / "similar.csv")[1:]} == planted


def test_marks_reach_moodles_worksheet_and_outlast_a_resubmission(batch, tmp_path):
    header = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed"
    header += ",Last modified (submission),Last modified (grade)"
    lines = [f"Participant {p.number},{p.name},Submitted,,50.00,Yes,-,-" for p in PEOPLE]
    lines[0] = lines[0].replace(",,", ",49.00,")
    write_files(tmp_path, {"worksheet.csv": "\n".join([header, *lines])})
    book, out = ("--gradebook", "worksheet.csv"), tmp_path / "out"
    assert "marks are missing for Task 6" in batch("moodle", *book)
    assert len(table(out / "gradebook-import.csv")) == 1

    header, *rows = table(out / "marks.csv")
    for row in rows:
        row[5:] = ["7,5", "-10", "", "Shared a file."] if row[3] == "5107" else ["4", "", "", ""]
    with (out / "marks.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *rows])
    sheet = (out / "marks.csv").read_bytes()
    said = batch("moodle", "--marks", "out/marks.csv", *book)
    assert "Graded 0 submissions" in said
    assert "Would change: Ada Byron (5100): 49 to 47." in said
    expected = [(score + 4) / 2 for score in SCORES]
    expected[7] = (65 + 7.5 - 10) / 2
    assert [float(row[2]) for row in table(out / "gradebook-import.csv")[1:]] == expected
    assert "From the staff: Shared a file." in (out / "feedback/Sam_Lee_5107.txt").read_text()

    mended = PEOPLE[7]._replace(attempts=PEOPLE[6].attempts)
    said = batch("moodle", people=[*PEOPLE[:7], mended, *PEOPLE[8:29]])
    assert "Moved: Sam Lee (5107), from 62.5 to 87.5." in said
    assert "Sam Lee (5107) handed in other files after they were marked" in said
    assert (len(list(out.glob("feedback/*"))), (out / "marks.csv").read_bytes()) == (29, sheet)
