"""`tokenworks batch`, on classes that hand in the small assignment of tests/course."""

import re
import zipfile
from contextlib import ExitStack

from classes import (
    SORTS,
    numbered_class,
    on_a_small_disk,
    rows_of,
    saved,
    scores,
    start,
    wait_for_results,
)
from harness import REFERENCE, replace_in, tokenworks, write_files, zipped

from autograder.corpora import load_corpus
from autograder.submission.unpacking import MAX_FILES

EXPORT = """---
submission_1:
  :submitters:
  - :name: Zoë Ng
    :sid: '007'
    :email: zoe@example.edu
  - :name: Bo Li
    :sid: '008'
    :email: bo@example.edu
  :created_at: 2027-02-03 10:00:00.000000000 Z
  :score: 75.0
submission_2:
  :submitters:
  - :name: Al Ra
    :sid: '009'
    :email: al@example.edu
  :created_at: 2027-02-01 10:00:00.000000000 Z
"""


def test_a_term_with_a_late_policy_an_extension_and_a_regrade(course, tmp_path):
    toml, out = course / "assignments/words/assignment.toml", tmp_path / "out"
    replace_in(
        course / "course.toml",
        "seed = 1",
        'seed = 1\ntimezone = "UTC"\n[late]\npercent_per_day = 10',
    )
    replace_in(toml, "format = 1", "format = 1\ndue = 2027-02-01")
    files = {"submission_1/words.py": REFERENCE, "submission_2/hw.py": REFERENCE + SORTS}
    write_files(tmp_path / "export", files | {"submission_metadata.yml": EXPORT})
    book = 'Student,ID,SIS User ID,Words (5)\nPoints Possible,,,100\n"Ng, Zoë",1,007,\n'
    write_files(tmp_path, {"book.csv": book})
    command = ["batch", "words", tmp_path / "export", "--out", out, "--unguarded"]

    first = tokenworks(*command, "--gradebook", tmp_path / "book.csv", cwd=course)
    assert first.returncode == 0, first.stderr
    assert scores(out) == {"Zoë Ng": 80, "Bo Li": 80, "Al Ra": 75}
    assert '"Ng, Zoë",1,007,80' in (out / "gradebook-filled.csv").read_text("utf-8")
    assert "Al Ra" in first.stderr
    assert "2 days late" in (out / "feedback/Zoë_Ng_007.txt").read_text("utf-8")
    assert "Hint: Which order" in (out / "feedback/Al_Ra_009.txt").read_text("utf-8")
    assert "Sorts the words." in (out / "report.html").read_text("utf-8")

    toml.write_text(
        toml.read_text() + '[extensions]\n"BO@example.edu" = 2027-02-02\nnobody = 2028-01-01'
    )
    assert tokenworks("build", cwd=course).returncode == 0
    second = tokenworks(*command, cwd=course)
    assert scores(out) == {"Zoë Ng": 90, "Bo Li": 90, "Al Ra": 75}
    assert "Graded 1 submissions; 1 were done" in second.stdout
    assert "Moved: Bo Li (008, bo@example.edu), from 80 to 90." in second.stdout
    assert "The extension for nobody matches no submission" in second.stderr
    report = (out / "report.html").read_bytes()
    assert b"+10" in report

    assert "Graded 0 submissions; 2 were done" in tokenworks(*command, cwd=course).stdout
    assert (out / "report.html").read_bytes() == report


def test_bad_submissions_stop_nothing(arguments, tmp_path):
    files = {
        "right.py": REFERENCE,
        "syntax/words.py": "def (",
        "dies/words.py": REFERENCE + "\nimport os\nunique = lambda words: os._exit(0)",
        "damaged.zip": "not a zip",
        "deep/" + "a/" * 30 + "words.py": REFERENCE,
    }
    write_files(tmp_path / "class", files)
    finished = tokenworks(*arguments, "--unguarded")
    assert finished.returncode == 0, finished.stderr
    assert scores(tmp_path / "out") == {
        "right": 100,
        "syntax": 0,
        "dies": 75,
        "damaged": 0,
        "deep": 0,
    }


def test_after_a_kill_or_a_change_only_what_is_left_is_done(arguments, tmp_path):
    expected, out = numbered_class(tmp_path / "class", 8), tmp_path / "out"
    with ExitStack() as stack:
        start(stack, "autograder", *arguments, "--unguarded")
        wait_for_results(out, 1)
    done = len(saved(out))
    assert (
        f"Graded {8 - done} submissions; {done} were"
        in tokenworks(*arguments, "--unguarded").stdout
    )
    assert scores(out) == expected

    write_files(tmp_path / "class", {"s1/words.py": REFERENCE})
    assert "Graded 1 submissions; 7 were" in tokenworks(*arguments, "--unguarded").stdout
    assert scores(out) == expected | {"s1": 100}


def test_no_submission_reads_another_or_the_instructors_files(
    arguments, tmp_path, open_folder, as_root
):
    notes = write_files(open_folder, {"notes.txt": "private words"}) / "notes.txt"
    peeks = f"""
import glob, os
for pattern in ["{notes}", "{tmp_path}/class/*/*.py", os.getcwd() + "/../tokenworks-*/*"]:
    for path in glob.glob(pattern):
        if os.path.realpath(path) != __file__:
            print("saw", os.read(os.open(path, 0), 20))
"""
    write_files(tmp_path / "class", {"a/words.py": REFERENCE + peeks, "b/words.py": REFERENCE})
    assert tokenworks(*arguments).returncode == 0
    feedback = (tmp_path / "out/feedback/a.txt").read_text()
    assert "PermissionError" in feedback
    assert "saw b" not in feedback


def test_a_guard_that_is_off_needs_consent(arguments, gradescope, tmp_path):
    gradescope.turn_off("landlock")
    with zipfile.ZipFile(tmp_path / "weak.zip", "w") as archive:
        for path in gradescope.source.rglob("*"):
            archive.write(path, path.relative_to(gradescope.source))
    arguments[-1] = tmp_path / "weak.zip"
    numbered_class(tmp_path / "class", 1)
    refused = tokenworks(*arguments)
    assert refused.returncode == 1
    assert "Landlock)" in refused.stderr
    assert "--unguarded" in refused.stderr
    assert not (tmp_path / "out").exists()
    assert tokenworks(*arguments, "--unguarded").returncode == 0

    gradescope.submit({"words.py": REFERENCE})
    replace_in(gradescope.root / "run_autograder", "--metadata", "--guarded --metadata")
    assert gradescope.run().results["extra_data"]["grader_fault"]


def test_an_extension_for_either_of_two_namesakes_is_no_score(course, tmp_path):
    late = 'seed = 1\ntimezone = "UTC"\n[late]\npercent_per_day = 10'
    replace_in(course / "course.toml", "seed = 1", late)
    toml = course / "assignments/words/assignment.toml"
    extension = '[extensions]\n"Bo Li" = 2027-02-05\n"Al Ra" = 2027-02-05'
    toml.write_text(f"due = 2027-02-01\n{toml.read_text()}{extension}")
    students = {1: ("Bo Li", 3), 2: ("BO LI", 3), 3: ("Bo Li", 1), 4: ("Al Ra", 3)}
    export = "".join(
        f"submission_{n}:\n  submitters: [{{name: {name}, email: s{n}@example.edu}}]\n"
        f"  created_at: 2027-02-0{day} 10:00:00 Z\n"
        for n, (name, day) in students.items()
    )
    files = {f"submission_{n}/words.py": REFERENCE for n in students}
    write_files(tmp_path / "export", files | {"submission_metadata.yml": export})

    def batch():
        command = ["batch", "words", "../export", "--out", "../out", "--unguarded"]
        finished = tokenworks(*command, cwd=course)
        rows = sorted(rows_of(tmp_path / "out"), key=lambda row: row["email"])
        return finished, [row["score"] for row in rows]

    first, given = batch()
    assert (first.returncode, given) == (1, ["", "", "100", "100"])
    assert "could be for Bo Li (s1@example.edu) or BO LI (s2@example.edu)" in first.stderr
    replace_in(toml, '"Bo Li"', '"s2@example.edu"')
    assert tokenworks("build", cwd=course).returncode == 0
    assert batch()[1] == ["80", "100", "100", "100"]


def test_uploads_at_the_limit_and_in_other_archives(arguments, tmp_path):
    most = {f"{n}.txt": "" for n in range(MAX_FILES - 1)} | {"words.py": REFERENCE}
    write_files(tmp_path / "class/folder", most)
    files = {"zip.zip": zipped(most), "over.zip": zipped(most | {"a": ""}), "tar.tar.gz": "a"}
    write_files(tmp_path / "class", files)
    assert tokenworks(*arguments, "--unguarded").returncode == 0
    assert scores(tmp_path / "out") == {"folder": 100, "zip": 100, "over": 0, "tar": 0}
    assert "Use zip" in (tmp_path / "out/feedback/tar.txt").read_text()


def test_a_nearly_full_disk_is_no_score_and_a_retry(arguments, tmp_path, as_root):
    big = {"words.py": REFERENCE, "corpus.txt": "word " * 2 * 10**6}
    write_files(tmp_path / "class", {"big.zip": zipped(big), "small.py": REFERENCE})
    first = on_a_small_disk(*arguments)
    assert first.returncode == 1
    assert "No space left on device" in first.stderr
    assert [row["score"] for row in rows_of(tmp_path / "out")][0] == ""
    assert tokenworks(*arguments).returncode == 0
    assert scores(tmp_path / "out") == {"big": 100, "small": 100}


def test_a_zip_that_is_out_of_date_gets_a_warning(course, tmp_path):
    def warnings():
        finished = tokenworks("grade", "words", "solutions/words", cwd=course)
        assert "Score: 100 of 100" in finished.stdout
        return re.findall("Warning: (.*) has changed", finished.stderr)

    def rows(sentence):
        for n, word in enumerate(sentence.words, 1):
            space = "SpaceAfter=No" if sentence.text[word.end : word.end + 1].strip() else "_"
            yield "\t".join([str(n), sentence.text[word.start : word.end], *"_" * 7, space]) + "\n"

    gold = ["".join(rows(sentence)) for sentence in load_corpus("builtin").public.sentences]
    write_files(course, {"texts/all.conllu": "\n".join(gold)})
    replace_in(course / "course.toml", "seed = 1", 'seed = 1\ncorpus = "texts"')
    assert warnings() == []
    write_files(course, {"texts/all.conllu": "\ufeff" + "\n".join(gold).replace("\n", "\r\n")})
    assert warnings() == []
    write_files(course, {"texts/all.conllu": "\n".join(gold[1:])})
    assert warnings() == ["the corpus (texts then, texts now)"]
