"""The fixtures that a test may ask for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.tallies import Tally
from autograder.model.result import Measurements
from autograder.model.tests import HIDDEN_FILE, SUITE

from .plugin import Plugin
from .quality import judge_quality
from .speed import Timer
from .student import StudentCode


class Fixtures:
    def __init__(self, plugin: Plugin) -> None:
        self._plugin = plugin

    @pytest.fixture
    def student(self) -> StudentCode:
        return StudentCode(self._plugin.connection)

    @pytest.fixture
    def tmp_path(self) -> Path:
        folder = self._plugin.connection.folder
        folder.in_use = True
        return folder.path or folder.open({}, enter=False)

    @pytest.fixture
    def imported(self, request: pytest.FixtureRequest) -> Callable[..., None]:
        from .imported import run_imported  # unittest is slow to import

        return partial(run_imported, self._plugin.connection, request.path.parent / SUITE)

    @pytest.fixture
    def data(self, request: pytest.FixtureRequest) -> dict[str, Any]:
        plugin = self._plugin
        return plugin.hidden_data if request.path.name == HIDDEN_FILE else plugin.public_data

    @pytest.fixture
    def quality(self) -> Callable[[Tally], None]:
        plugin = self._plugin

        def quality(tally: Tally) -> None:
            plugin.test.measured = Measurements(tally.precision, tally.recall)
            plugin.tally = tally
            if threshold := plugin.manifest.thresholds.get(plugin.test.id):
                plugin.test.output = judge_quality(tally, threshold)

        return quality

    @pytest.fixture
    def speed(self) -> Callable[..., None]:
        return Timer(self._plugin.connection, self._plugin.test).speed

    @pytest.fixture
    def growth(self) -> Callable[..., None]:
        return Timer(self._plugin.connection, self._plugin.test).growth

    # pytest takes these parameters for fixtures; the decorators then pass the real ones.
    @pytest.fixture
    def set_score(self) -> None:
        return None

    @pytest.fixture
    def set_leaderboard_value(self) -> None:
        return None
