"""Collects one assignment's test files, whichever folder pytest was started in."""

from collections.abc import Iterable
from typing import Any

import pytest

from .modules import OwnModules


class TestFile(pytest.Module):
    modules: OwnModules
    fixtures: dict[str, Any]

    def collect(self) -> Iterable[pytest.Item | pytest.Collector]:
        # From the folder above, our pytest.ini is not read. Other modes refuse two of one name.
        option = self.config.option
        mode, option.importmode = option.importmode, "importlib"
        try:
            with self.modules.in_place():
                # A plugin's fixtures, and at times a conftest.py's, would reach other folders.
                vars(self.obj).update(self.fixtures)
                return list(super().collect())
        finally:
            option.importmode = mode
