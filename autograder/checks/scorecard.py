"""The points of one run, and the summary that the student reads."""

from dataclasses import dataclass, field

from .display import indent
from .manifest import Entry, Manifest, points

GRADERS_FAULT = (
    "The grader itself failed here. This is not your fault, and it uses up no attempt."
    " Please tell the course staff, who can see the details."
)


@dataclass
class Result:
    entry: Entry
    cents: int = 0
    passed: bool = False
    output: str = ""
    tags: list[str] = field(default_factory=list)
    timed_out: bool = False
    grader_fault: str = ""  # a traceback, for staff only
    mistakes: list[str] = field(default_factory=list)
    wrong: str = ""
    measured: dict[str, float] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    leaderboard: dict[str, object] | None = None

    @property
    def visible(self) -> bool:
        return self.entry.visibility == "visible"


@dataclass
class Scorecard:
    manifest: Manifest
    results: dict[str, Result] = field(default_factory=dict)
    refusal: str = ""  # why there was nothing to grade
    notes: list[str] = field(default_factory=list)
    guards: dict[str, bool] = field(default_factory=dict)

    def summary(self) -> str:
        """Nothing in it depends on how a hidden test went."""
        if self.refusal:
            return "\n\n".join(
                ["Nothing could be graded, so the score is 0.", self.refusal, *self.notes]
            )
        shown = [result for result in self.results.values() if result.visible]
        entries = [entry for entry in self.manifest.tests.values() if entry.visibility == "visible"]
        possible = sum(entry.cents for entry in entries)
        lines = [
            f"Visible tests: {points(sum(r.cents for r in shown))} of {points(possible)} points."
        ]
        for task in self.manifest.tasks:
            if most := sum(entry.cents for entry in entries if entry.task == task.number):
                earned = sum(result.cents for result in shown if result.entry.task == task.number)
                lines.append(
                    f"  Task {task.number}, {task.title}: {points(earned)} of {points(most)}"
                )
        if hidden := self.manifest.total_cents - possible:
            lines.append(f"Hidden tests remain. They are worth {points(hidden)} more points.")
        if late := [result.entry.number for result in shown if result.timed_out]:
            lines.append(f"Visible tests that timed out: {', '.join(late)}.")
        if broken := [result.entry.number for result in shown if result.grader_fault]:
            lines.append(f"Tests {', '.join(broken)}: {GRADERS_FAULT}")
        if notes := dict.fromkeys([*self.notes, *(n for result in shown for n in result.notes)]):
            lines += ["", "Notes:", *map(indent, notes)]
        return "\n".join(lines)
