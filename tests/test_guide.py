"""The two examples in docs/authoring.md, built, proven and graded from its own text."""

import re
import zipfile

from guide import example, files_of, follow
from harness import tokenworks, write_files

NGRAM, SUITE = "an n-gram model", "an existing suite"


def test_the_n_gram_model(tmp_path, browser):
    assert "1 known mistakes lose the right points" in follow(NGRAM, tmp_path)
    reference = files_of(NGRAM)["solutions/ngram/ngram.py"]
    write_files(tmp_path, {"zero.py": reference.replace("-math.inf", "0.0")})
    graded = tokenworks("grade", "ngram", "zero.py", cwd=tmp_path).stdout
    shown = re.search(r"(?s)reads:\n\n```text\n(.*?)\n```", example(NGRAM))[1]
    assert " ".join(shown.split()) in " ".join(graded.split())
    assert "Score: 70 of 100" in graded  # 2 of 3 cases for 30, 1 of 2 for 40, and task 2's 30

    with zipfile.ZipFile(tmp_path / "dist/ngram-student.zip") as archive:
        page = archive.extract("README.html", tmp_path)
    browser.get_log("performance")
    browser.get(f"file://{page}")
    above, below = (part.rect for part in browser.find_elements("css selector", "mfrac > *"))
    assert above["y"] + above["height"] <= below["y"]
    assert not re.search(r'"url":"http', str(browser.get_log("performance")))


def test_the_existing_suite(tmp_path):
    follow(SUITE, tmp_path)
    solution = files_of(SUITE)["old/calculator.py"]
    write_files(
        tmp_path, {"calculator.py": solution.replace("except ValueError", "except OSError")}
    )
    graded = tokenworks("grade", "calculator", "calculator.py", cwd=tmp_path).stdout
    assert "Score: 2.5 of 5.5" in graded
    assert 'calculator.eval("1 +")' in graded
