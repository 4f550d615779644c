"""Shared fixtures. A test skips if the machine lacks what it needs, but in CI it fails."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from harness import COURSE, PROJECT, Gradescope, run, tokenworks

CORPORA = Path(__file__).parents[2] / "shared" / "corpora"


def pytest_addoption(parser):
    parser.addoption(
        "--autograder-only",
        action="store_true",
        help="grade the sample submissions without repeating each in the student zip",
    )


def need(available, reason):
    if not available:
        (pytest.fail if os.environ.get("TOKENWORKS_NO_SKIPS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared_corpora():
    folder = Path(os.environ.get("TOKENWORKS_DATA", CORPORA)).resolve()
    need(folder.is_dir(), "needs the public corpora; set TOKENWORKS_DATA to their folder")
    return folder


@pytest.fixture(scope="session")
def as_root():
    need(sys.platform == "linux" and os.geteuid() == 0, "needs root on Linux")


@pytest.fixture(scope="session")
def python310():
    """The Python of Gradescope's image."""
    python = os.environ.get("TOKENWORKS_PYTHON310") or shutil.which("python3.10")
    need(
        python and run(python, "-V").returncode == 0, "needs Python 3.10; set TOKENWORKS_PYTHON310"
    )
    return Path(python)


@pytest.fixture(scope="session")
def first_release(tmp_path_factory):
    """The project as it was first released, from git's history."""
    archive = tmp_path_factory.mktemp("release") / "project.zip"
    found = shutil.which("git") and run("git", "archive", "-o", archive, "2db6d62", cwd=PROJECT)
    need(found and found.returncode == 0, "needs git, and a clone with its history")
    shutil.unpack_archive(archive, archive.with_suffix(""))
    return archive.with_suffix("")


@pytest.fixture(scope="session")
def words_zips(tmp_path_factory):
    """The folder that the small assignment in tests/course was built into."""
    out = tmp_path_factory.mktemp("words")
    built = tokenworks("build", "--course", COURSE, "--out", out)
    assert built.returncode == 0, built.stderr
    return out


@pytest.fixture
def open_folder():
    """Any user may enter it, as with /autograder. Only its owner may enter pytest's tmp_path."""
    with TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder).resolve()


@pytest.fixture
def gradescope(words_zips, open_folder):
    need(os.name == "posix", "run_autograder needs Bash")
    platform = Gradescope(words_zips / "words-autograder.zip", open_folder).borrow_this_python()
    platform.configure(
        "limits", small_test_seconds=0.5, large_test_seconds=1.5, statement_seconds=0.7
    )
    return platform


@pytest.fixture
def course(tmp_path):
    """A copy of tests/course to change."""
    return shutil.copytree(COURSE, tmp_path / "course")


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    """Headless Chromium, which logs its console and its requests."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    driver = shutil.which("chromedriver")
    need(chromium and driver, "needs chromium and chromedriver on PATH")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
        " --disable-component-update --disable-sync --window-size=1200,900"
    )
    for flag in [*flags.split(), f"--user-data-dir={tmp_path_factory.mktemp('chromium')}"]:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chrome:
        chrome.get("about:blank")
        yield chrome


@pytest.fixture(scope="session")
def hub_file():
    """Gives one of a model's files from Hugging Face."""
    from huggingface_hub import hf_hub_download

    def hub_file(model, name):
        try:
            return Path(hf_hub_download(model, name))
        except Exception as error:
            return need(False, f"needs {name} of {model} from Hugging Face: {error}")

    return hub_file


@pytest.fixture
def arguments(words_zips, tmp_path):
    """Of a `batch` of the small assignment."""
    archive = words_zips / "words-autograder.zip"
    return ["batch", "words", tmp_path / "class", "--out", tmp_path / "out", "--zip", archive]
