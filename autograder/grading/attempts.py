"""The limit on submissions. One that could not be graded, for whatever reason, is not counted."""

from datetime import datetime, timedelta
from typing import Any

from .metadata import Metadata, dig, instant
from .results import outline

UNCOUNTED = ("grader_fault", "nothing_to_grade", "over_limit")


class Attempts:
    def __init__(self, policy: dict[str, Any], metadata: Metadata) -> None:
        self.limit, self.hours = policy["limit"], policy["per_hours"]
        self.now = now = instant(metadata.get("created_at"))
        dated = [
            (time, entry)
            for entry in metadata.get("previous_submissions") or []
            if (time := instant(dig(entry, "submission_time"))) and now and time < now
        ]
        self.earlier = sorted(dated, key=lambda pair: pair[0])
        # Only the latest is sure to carry its results, so each run passes on which were free.
        self.free: set[datetime | None] = set()
        for time, entry in self.earlier:
            extra = dig(entry, "results", "extra_data")
            self.free.update(map(instant, dig(extra, "free_attempts") or []))
            if dig(entry, "autograder_error") or any(dig(extra, flag) for flag in UNCOUNTED):
                self.free.add(time)
        self.counted = [time for time, _ in self.earlier if time not in self.free]
        if now and self.hours:
            self.counted = [t for t in self.counted if now - t < timedelta(hours=self.hours)]

    @property
    def allowance(self) -> str:
        return f"{self.limit}" + (f" in any {self.hours:g} hours" if self.hours else "")

    def over_the_limit(self) -> dict[str, Any] | None:
        """If no attempt is left, the results of the last that counted."""
        if not self.now or len(self.counted) < self.limit:
            return None
        notice = f"Not graded: you have used {len(self.counted)} submissions of {self.allowance}."
        if self.hours:
            wait = self.counted[-self.limit] + timedelta(hours=self.hours) - self.now
            minutes = -(-wait // timedelta(minutes=1))
            notice += f" You can submit again {minutes // 60} h {minutes % 60} min after this one."
        standing = [entry for time, entry in self.earlier if time >= self.counted[-1]]
        results = outline("", [])
        results["score"] = standing[0].get("score") or 0
        for entry in standing:
            extra = dig(entry, "results", "extra_data")
            usable = entry is standing[0] or dig(extra, "over_limit")
            if usable and dig(extra, "format"):  # another autograder's give only their score
                results |= entry["results"]
        results["score"] = float(results["score"])
        summary = dig(results, "extra_data", "earlier_summary") or results["output"] or ""
        results["output"] = f"{notice} Your last graded submission stands.\n\n{summary}".strip()
        extra = {"grader_fault": False, "over_limit": True, "earlier_summary": summary}
        results["extra_data"] = (results["extra_data"] or {}) | extra
        self.pass_on(results)
        return results

    def note(self, results: dict[str, Any]) -> None:
        if self.now:
            # A fault in a hidden test is not shown, so that nothing visible depends on one.
            free = results["extra_data"].get("nothing_to_grade")
            used = f"Submissions used: {len(self.counted) + (not free)} of {self.allowance}."
            results["output"] += f"\n\n{used}"
        self.pass_on(results)

    def pass_on(self, results: dict[str, Any]) -> None:
        results["extra_data"]["free_attempts"] = sorted(t.isoformat() for t in self.free if t)
