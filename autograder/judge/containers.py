"""Chooses which containers an imported test shares with the student's code."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from autograder.sandbox.protocol.messages import Request
from autograder.sandbox.protocol.sharing import Sharing, is_changeable
from autograder.sandbox.protocol.values import WireError, encode

from .arguments import Arguments, Shared, captured_by
from .shapes import WrongShape

# Both sides look for a change in each at every call, so only the newest are kept, and a large
# one only for a while.
MOST_SHARED = 8
MOST_SEARCHED_BYTES = 20_000_000


class Containers(Sharing):
    def __init__(self) -> None:
        super().__init__("test ")
        self.searched: Counter[str] = Counter()

    def add_to(self, request: Request, mocked: Iterable[Any]) -> Request:
        given = [*request.calls[0], *request.keywords.values()]
        given += [each for value in (*given, *mocked) for each in captured_by(value)]
        self.searched.update({key: len(state) for key, state in self.states.items()})
        keys = [self.share(value) for value in given if is_changeable(value)]
        for key in keys:
            self.searched[key] = 0
        kept = [key for key in self.states if self.searched[key] < MOST_SEARCHED_BYTES]
        self.keep_only(kept[-max(MOST_SHARED, len(keys)) :])

        def refer(value: Any) -> Any:
            return Shared(self.key_of(value)) if is_changeable(value) else value

        return request._replace(
            calls=[tuple(map(refer, request.calls[0]))],
            keywords={name: refer(value) for name, value in request.keywords.items()},
            shared=dict.fromkeys(self.states) | self.changes(),
        )

    def update(self, changes: dict[str, Any], adopt: Callable[[Any], Any]) -> None:
        keys = list(changes)[: 2 * MOST_SHARED + len(self.states)]
        try:
            contents = {key: adopt(changes[key]) for key in keys}
            has_parts = bool(self.taken)
            self.receive(contents)
            # Forged parts could make a loop, or a value far larger than its message.
            for key in keys if has_parts else ():
                encode(self.containers[key], keeper=Arguments(exact=True))
        except (ValueError, TypeError, WireError):
            raise WrongShape("a list, dict, set or array that cannot be followed") from None
