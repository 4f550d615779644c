"""What the build adds to a handout: hours, the short version, and each task's thresholds."""

import zipfile

from harness import replace_in, tokenworks, write_files

from autograder.release.sections import sections_of


def built(course, out):
    finished = tokenworks("build", "--course", course, "--out", out)
    assert finished.returncode == 0, finished.stderr
    with zipfile.ZipFile(out / "words-student.zip") as archive:
        return archive.read("README.md").decode(), archive.read("words.ipynb").decode()


def test_hours_and_the_short_version(course, tmp_path):
    folder = course / "assignments/words"
    replace_in(folder / "README.md", "# Words\n", "# Words\n\n{{ hours }}\n")
    replace_in(folder / "assignment.toml", "format = 1", "format = 1\ncore_tasks = [1, 3]")
    replace_in(folder / "assignment.toml", "\nfunctions", "\nhours = 0.5\nfunctions")
    handout, _ = built(course, tmp_path)
    assert "We estimate 2.5 hours." in handout
    assert "The core is Tasks [1](#task-1) and [3](#task-3), about 1 hour." in handout
    assert "| 4. [Average](#task-4) |" in handout

    replace_in(course / "course.toml", "seed", "short = true\nseed")
    handout, notebook = built(course, tmp_path)
    assert "We estimate 1 hour." in handout
    assert "**100 points in all**" in handout
    for text in (handout, notebook):
        assert "Task 3: Unique" in text
        assert not [gone for gone in ("Short version", "Average", "count_words") if gone in text]


def test_thresholds_stand_with_their_task_wherever_the_placeholder_is(course, tmp_path):
    path = course / "assignments/words/README.md"
    replace_in(path, "{{ thresholds }}", "### A part\n\n```\n## Task 9: in code\n```")
    replace_in(path, "## Task 4: Average", "## Task 4: Average\n\n{{ thresholds }}")
    write_files(path.parent, {"student/words.ipynb": "the author's own"})
    handout, notebook = built(course, tmp_path)
    assert notebook == "the author's own"
    (section,) = [each for each in sections_of(handout) if "Precision needed" in each.text]
    assert (section.task, section.text.split("\n")[0]) == (1, "### A part")
    assert "`pytest --task 1 --errors`" in section.text
