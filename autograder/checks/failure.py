"""How a check says that the student's work fell short."""

from collections.abc import Sequence

from autograder.sandbox.protocol.messages import Request


class Failure(AssertionError):
    def __init__(
        self,
        message: str,
        credit: float = 0.0,
        symptoms: Sequence[str] = (),
        wrong: str = "",
        raised: Sequence[str] = (),
        request: Request | None = None,
    ) -> None:
        """`credit` is the share of the points kept; `symptoms` are keys to hints.

        `wrong` is the call and its answer on one line, for the class report. `raised` names the
        exception that the student's code raised, and its bases. `request` is that one call.
        """
        super().__init__(message)
        self.credit, self.symptoms, self.wrong, self.raised = credit, symptoms, wrong, raised
        self.request = request
        self.ended = False  # the call hung or crashed, and took its process with it
        self.exception: BaseException | None = None  # what stands for that exception in a test

    @property
    def is_unwritten(self) -> bool:
        """The code raised NotImplementedError, as the stub does."""
        return "NotImplementedError" in self.raised[:1]
