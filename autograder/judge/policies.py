"""Applies a course's policies round the grading of one submission."""

from collections.abc import Callable
from pathlib import Path

from autograder.model.metadata import Metadata
from autograder.model.policy import ZONE_FILE, Policies
from autograder.model.result import Result

from .attempts import Attempts


def with_policies(
    policies: Policies, metadata: Metadata, home: Path, grade: Callable[[], Result]
) -> Result:
    """`grade` is not called for a submission that is over the limit."""
    attempts = policies.submissions and Attempts(policies.submissions, metadata)
    if attempts and (earlier := attempts.over_the_limit()):
        return earlier
    result = grade()
    if policies.late:
        from . import lateness  # zoneinfo is slow to import

        zone = lateness.read_zone((home / ZONE_FILE).read_bytes())
        lateness.apply(result, policies.late, metadata, zone)
    if attempts:
        attempts.note(result)
    return result
