"""What a test author imports. The fixtures come from the judge."""

from .cases import Case
from .expectations import expect, expect_cases, expect_each
from .rules import rule
from .scripts import script
from .tallies import Tally, spans_of, tally_boundaries, tally_spans

__all__ = [
    "Case",
    "Tally",
    "expect",
    "expect_cases",
    "expect_each",
    "rule",
    "script",
    "spans_of",
    "tally_boundaries",
    "tally_spans",
]
