"""The fixtures that a test may ask for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.tallies import Tally
from autograder.model.result import Measurements
from autograder.model.tests import HIDDEN_FILE, SUITE

from .laying_out import open_folder
from .plugin import Plugin
from .quality import judge_quality
from .speed import Timer
from .student import StudentCode


class Fixtures:
    def __init__(self, plugin: Plugin) -> None:
        self.plugin = plugin

    def student(self) -> StudentCode:
        return StudentCode(self.plugin.connection)

    def tmp_path(self, request: pytest.FixtureRequest) -> Path:
        connection, folder = self.plugin.connection, self.plugin.connection.folder
        folder.in_use = True
        if connection.debugging and not folder.path:
            return open_folder(connection, request.path.parent / SUITE)
        return folder.path or folder.open({}, enter=False)

    def imported(self, request: pytest.FixtureRequest) -> Callable[..., None]:
        from .imported import run_imported  # unittest is slow to import

        return partial(run_imported, self.plugin.connection, request.path.parent / SUITE)

    def data(self, request: pytest.FixtureRequest) -> dict[str, Any]:
        plugin = self.plugin
        return plugin.hidden_data if request.path.name == HIDDEN_FILE else plugin.public_data

    def quality(self) -> Callable[[Tally], None]:
        plugin = self.plugin

        def quality(tally: Tally) -> None:
            plugin.test.measured = Measurements(tally.precision, tally.recall)
            plugin.tally = tally
            if threshold := plugin.manifest.thresholds.get(plugin.test.id):
                plugin.test.output = judge_quality(tally, threshold)

        return quality

    def speed(self) -> Callable[..., None]:
        return Timer(self.plugin.connection, self.plugin.test).speed

    def growth(self) -> Callable[..., None]:
        return Timer(self.plugin.connection, self.plugin.test).growth

    # pytest takes these parameters for fixtures; the decorators then pass the real ones.
    def set_score(self) -> None:
        return None

    def set_leaderboard_value(self) -> None:
        return None


def fixtures_of(plugin: Plugin) -> dict[str, Any]:
    """As names to add to a module."""
    own = Fixtures(plugin)
    names = [name for name in vars(Fixtures) if not name.startswith("_")]
    return {f"_{name}_fixture": pytest.fixture(name=name)(getattr(own, name)) for name in names}
