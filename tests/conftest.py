"""Fixtures for what a machine may lack. In CI nothing may be skipped."""

import os
import sys
from pathlib import Path

import pytest

CORPORA = Path(__file__).parents[2] / "shared" / "corpora"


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
