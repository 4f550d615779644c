"""Words what went wrong with a test's calls, and finds its symptoms."""

import os
import re
import traceback
from typing import Any

from autograder.checks.display import indent, show
from autograder.checks.failure import Failure
from autograder.checks.running import Details
from autograder.model.errors import StudentError
from autograder.model.manifest import Manifest
from autograder.sandbox.protocol.messages import Request

from .hints import MOST_HINTS, as_outcome, searched_for_hints, symptom
from .transcript import Transcript, with_imports

EXAMPLES = 3
SAYS_NOTHING = r"False is not true|True is not false|unexpectedly None"  # in unittest's words


class Wording:
    def __init__(self, manifest: Manifest, transcript: Transcript) -> None:
        self.manifest, self.transcript = manifest, transcript
        self.in_context: dict[int, object] = {}  # the calls of each request that depends on others

    def earlier_lines(self, request: Request) -> list[str]:
        return self.transcript.lines(request) if id(request.calls) in self.in_context else []

    def show(self, request: Request, index: int) -> str:
        call, earlier = self.transcript.call(request, index), self.transcript.before(request)
        own = self.transcript.steps[len(earlier) :][:1]  # its line may give the answer a name
        named = [step.line for step in own if step.line.endswith(f" = {call}")]
        return with_imports([*self.earlier_lines(request), *(named or [call])])

    def symptom(self, request: Request, index: int, outcome: Any) -> str:
        if id(request.calls) not in self.in_context:
            return symptom(request, index, outcome)
        return self.transcript.symptom(
            request, self.transcript.call(request, index), as_outcome(outcome)
        )

    def report(
        self, request: Request, answers: list[Any], wrong: list[int], details: Details
    ) -> Failure:
        """Shows the shortest wrong calls, those that point to one known mistake first."""

        def failure_at(index: int) -> Failure:
            if type(answers[index]) is Failure:  # that call gave no answer
                return answers[index]
            return self.failure(request, index, answers[index], details(index), index == shown[0])

        def doubt(index: int) -> int:
            if type(answers[index]) is Failure:
                return MOST_HINTS + 1
            mistakes = self.manifest.symptoms.get(self.symptom(request, index, answers[index]))
            return len(mistakes) if mistakes else MOST_HINTS + 1

        shown = sorted(searched_for_hints(request, wrong), key=doubt)[
            : EXAMPLES - self.manifest.fair
        ]
        failures = list(dict.fromkeys(map(failure_at, shown)))
        if len(answers) == 1:
            return failures[0]
        count = f"{len(wrong):,} of {len(answers):,} answers are wrong. For example:"
        message = "\n".join([count, *map(str, failures)])
        symptoms = [each for failure in failures for each in failure.symptoms]
        return Failure(
            message, symptoms=symptoms, wrong=failures[0].wrong, request=failures[0].request
        )

    def failure(
        self, request: Request, index: int, outcome: Any, detail: str, whole: bool = True
    ) -> Failure:
        """`outcome` is the answer, or the StudentError that came instead."""
        call = self.transcript.call(request, index)
        raised = outcome.raised if is_error(outcome) else ()
        if is_error(outcome):
            happened = f"raised {raised[0][:60]}" if raised else "gave no answer"
        else:
            happened = f"gave {show(outcome, 150)}"
        lines = self.show(request, index) if whole else with_imports([call])
        return Failure(
            f"{lines}\n{indent(self.transcript.relative(detail))}",
            symptoms=[self.symptom(request, index, outcome)],
            wrong=f"{call[:200]} {happened}",
            raised=raised,
            request=request._replace(calls=[request.calls[index]]),
        )

    def after_all(self, problem: str) -> Failure:
        """For a test's own check, which may be of any of its calls."""
        lines = self.transcript.lines()
        problem = self.transcript.relative(problem)
        if not lines:
            return Failure(problem)
        message = f"{with_imports(lines)}\n{indent(problem)}"
        wrong = lines[-1].replace("  # gave", " gave")[:300] if "\n" not in lines[-1] else ""
        return Failure(message, symptoms=[self.transcript.symptom(None, "then", None)], wrong=wrong)


def is_error(outcome: object) -> bool:
    return issubclass(type(outcome), StudentError)


def describe(error: BaseException) -> str:
    """An error that the student's answers caused in a test's own code."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if os.path.basename(frame.filename).startswith("test")]
    line = (own or frames)[-1].line
    if isinstance(error, AssertionError) or not isinstance(error, Exception):
        if not str(error) or re.fullmatch(SAYS_NOTHING, str(error)):
            return f"This does not hold: {line}"
        return str(error)[:3000]
    problem = f"{type(error).__name__}: {str(error)[:1000]}".removesuffix(": ")
    return f"The test could not go on with what your code gave:\n    {line}\n{problem}"
