"""The limit on submissions. One that could not be graded, for whatever reason, is not counted."""

from dataclasses import replace
from datetime import datetime, timedelta

from autograder.model.metadata import Metadata
from autograder.model.policy import AttemptPolicy
from autograder.model.result import Result


def is_graded(result: Result) -> bool:
    return not (result.grader_error or result.nothing_to_grade or result.over_limit)


class Attempts:
    def __init__(self, policy: AttemptPolicy, metadata: Metadata) -> None:
        self.limit, self.hours = policy.limit, policy.per_hours
        self.now = now = metadata.submitted
        earlier = [attempt for attempt in metadata.attempts if now and attempt.submitted < now]
        self.earlier = sorted(earlier, key=lambda attempt: attempt.submitted)
        # Only the latest is sure to carry its result, so each run passes on which were free.
        self.free: set[datetime] = set()
        for attempt in self.earlier:
            result = attempt.result or Result("")
            self.free.update(result.free_attempts or [])
            if not is_graded(result) or attempt.platform_failed:
                self.free.add(attempt.submitted)
        self.counted = [each.submitted for each in self.earlier if each.submitted not in self.free]
        if now and self.hours:
            self.counted = [t for t in self.counted if now - t < timedelta(hours=self.hours)]

    @property
    def allowance(self) -> str:
        return f"{self.limit}" + (f" in any {self.hours:g} hours" if self.hours else "")

    def over_the_limit(self) -> Result | None:
        """If no attempt is left, the result of the last that counted."""
        if not self.now or len(self.counted) < self.limit:
            return None
        notice = f"Not graded: you have used {len(self.counted)} submissions of {self.allowance}."
        if self.hours:
            wait = self.counted[-self.limit] + timedelta(hours=self.hours) - self.now
            minutes = -(-wait // timedelta(minutes=1))
            notice += f" You can submit again {minutes // 60} h {minutes % 60} min after this one."
        last, *later = (each for each in self.earlier if each.submitted >= self.counted[-1])
        repeats = [each.result for each in later if each.result and each.result.over_limit]
        result = repeats[-1] if repeats else last.result or Result("", score=last.score)
        summary = result.earlier_summary or result.summary
        return replace(
            result,
            summary=f"{notice} Your last graded submission stands.\n\n{summary}".strip(),
            grader_error="",
            free_attempts=sorted(self.free),
            over_limit=True,
            earlier_summary=summary,
        )

    def note(self, result: Result) -> None:
        if self.now and not result.grader_error:
            used = len(self.counted) + is_graded(result)
            result.summary += f"\n\nSubmissions used: {used} of {self.allowance}."
        result.free_attempts = sorted(self.free)
