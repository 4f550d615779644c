"""Whose fault it is when a run gives no answer.

Only NothingToGrade and StudentError cost points. Any other exception is the grader's.
"""

from collections.abc import Sequence


class GraderError(Exception):
    """A fault of ours or of the host. It is never a score, and the message is for staff."""


class NothingToGrade(Exception):
    """The whole submission gets zero and this one message."""


class StudentError(Exception):
    """The student's code raised, hung or died."""

    def __init__(
        self,
        cause: str,
        where: str = "",
        index: int | None = None,
        raised: Sequence[str] = (),
        timed_out: bool = False,
    ) -> None:
        """`index` says which call of the request; `raised` names the exception and its bases."""
        super().__init__(f"{where}\n{cause}".strip())
        self.cause, self.index, self.raised, self.timed_out = cause, index, raised, timed_out

    @staticmethod
    def of_time_out(seconds: float, where: str = "", index: int | None = None) -> "StudentError":
        cause = f"Timed out: stopped after {float(f'{seconds:.2g}'):g} seconds."
        return StudentError(cause, where, index, timed_out=True)
