"""Runs an assignment's tests on one submission."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from autograder.checks.plugin import Judge

TEST_FILES = ("test_public.py", "test_hidden.py")
UNUSED_PLUGINS = (
    *("cacheprovider", "debugging", "doctest", "faulthandler", "junitxml", "legacypath", "logging"),
    *("pastebin", "setuponly", "setupplan", "stepwise", "subtests", "terminalprogress"),
    *("threadexception", "unittest", "unraisableexception", "warnings"),
)


def run_tests(judge: Judge) -> None:
    """Fill in the judge's scorecard. Raises if pytest itself cannot run the tests."""
    home = judge.sitting.home
    for name in [name for name in os.environ if name.startswith("PYTEST_")]:
        del os.environ[name]
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.path.insert(0, str(home))
    options = [
        *("-c", str(home / "pytest.ini"), "--noconftest", "--import-mode=importlib"),
        *("--assert=plain", "--capture=no", "--tb=short", "-q", "--no-header"),
        # The judge keeps the clock. This is the outer guard, for a hang in a test's own code.
        *("-p", "pytest_timeout", f"--timeout={judge.manifest.limits.large_test_seconds * 20:.0f}"),
        *(f"-pno:{name}" for name in UNUSED_PLUGINS),
    ]
    with redirect_stdout(io.StringIO()) as log, redirect_stderr(log):
        status = pytest.main([*options, *(str(home / name) for name in TEST_FILES)], [judge])
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        raise RuntimeError(f"pytest could not run the tests:\n{log.getvalue()[-5000:]}")
