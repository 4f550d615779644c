"""What a test author imports. The fixtures come from `plugin`."""

from .expectations import expect, expect_cases, expect_each
from .tallies import Tally, spans_of, tally_boundaries, tally_spans

__all__ = [
    "Tally",
    "expect",
    "expect_cases",
    "expect_each",
    "spans_of",
    "tally_boundaries",
    "tally_spans",
]
