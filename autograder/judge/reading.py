"""Asks a worker about the student's source. Its answers are the student's, so each is checked."""

from contextlib import suppress
from functools import cache, cached_property
from typing import Any

from autograder.checks.display import harmless
from autograder.model.errors import StudentError
from autograder.model.links import reached
from autograder.model.manifest import Manifest
from autograder.sandbox.client import Sandbox
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.protocol.messages import (
    ALTERED,
    CATCHING,
    FOR_HINTS,
    RELAYS,
    SLIPS,
    USES,
    Request,
    Slip,
)

HINT_SECONDS = 2.0


class Reading:
    def __init__(self, sandbox: Sandbox | InProcess, manifest: Manifest) -> None:
        self.sandbox, self.manifest = sandbox, manifest
        self.slips = cache(self.find_slips)  # each failed rule of each test asks
        self.names = cache(self.find_names)

    def ask(self, question: str, *arguments: Any) -> Any:
        """A slow host must not cut short an answer that points rest on."""
        patience = 0 if question in FOR_HINTS else self.manifest.limits.large_test_seconds
        seconds = max(HINT_SECONDS, patience)
        with suppress(StudentError):
            request = Request(question, [arguments], {}).encode()
            return self.sandbox.call(request, 1, seconds).answers.values[0]
        return None

    @cached_property
    def uses(self) -> dict[str, list[str]]:
        """For each function, the student's own names that it reaches, up to other tasks' ones."""
        uses = self.ask(USES, list(self.manifest.parts))
        pairs = uses.items() if type(uses) is dict else []
        return {name: list(map(str, used)) for name, used in pairs if type(used) is list}

    def reached_by(self, function: str) -> set[str]:
        """Through other tasks' functions too."""
        return reached(self.uses.get(function, ()), self.uses)

    @property
    def given_methods(self) -> list[str]:
        return [name for name in self.manifest.members if "." in name]

    def helpers_of(self, function: str) -> dict[str, list[str]]:
        """Those that the student wrote or changed, each with the tasks' functions that use it."""
        others = {*self.manifest.parts, *self.given_methods, *self.manifest.given_names}
        others -= {*self.altered}
        return {
            helper: [name for name in self.manifest.parts if helper in self.uses.get(name, ())]
            for helper in self.uses.get(function, ())
            if helper not in others
        }

    @cached_property
    def altered(self) -> list[str]:
        """The functions that the stub gives ready-made, and the student has changed."""
        given = self.manifest.given_functions
        names = self.ask(ALTERED, given) if given else []
        return [name for name in given if type(names) is list and name in names]

    def find_names(self, question: str) -> list[Any]:
        names = self.ask(question, list(self.manifest.parts))
        return names if type(names) is list else []

    def is_relay(self, helper: str) -> bool:
        """Whether it only gathers the matches of a pattern that it is given."""
        return helper in self.names(RELAYS)

    def catches(self, function: str) -> bool:
        """Whether it may turn an exception into an answer."""
        return any(name in self.names(CATCHING) for name in (function, *self.reached_by(function)))

    def find_slips(
        self, function: str, alone: bool
    ) -> tuple[tuple[Slip, str] | None, dict[int, str]]:
        """The first slip in its own code with its place, and its unused parameters by position."""
        slip, unused = None, {}
        shared = [name for name, users in self.helpers_of(function).items() if alone and users[1:]]
        match self.ask(SLIPS, function, [*self.manifest.parts, *shared]):
            case [found, list(parameters)]:
                match found:
                    case [int(kind), str(place)] if kind in list(Slip):
                        slip = Slip(kind), one_line(place)
                for parameter in parameters:
                    match parameter:
                        case [int(index), str(name)]:
                            unused[index] = one_line(name)
        return slip, unused


def one_line(text: str) -> str:
    return harmless(" ".join(text[:80].split()))
