"""At build time, rewrites a call on the test's objects as one that needs no test around it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from autograder.checks.display import has_label
from autograder.sandbox.protocol.messages import RECIPE, Request

from .handles import remote_of

if TYPE_CHECKING:
    from .connection import Connection

MOST_FILE_BYTES = 50_000  # an object that is made from a larger file takes too long for a probe
FOLDER = "/probe"  # stands for the test's own


class NoRecipe(Exception):
    pass


class Recipes:
    """A recipe is a constructor's call, and the later calls that were made for their effect."""

    def __init__(self, connection: "Connection") -> None:
        self.connection = connection
        self.steps: dict[str, list[Any]] = {}  # by the object's key
        self.files: dict[str, bytes | None] = {}  # that the test has written
        self.alone: dict[int, Request] = {}  # by the id of the first request's calls

    def add(self, request: Request, answers: list[Any]) -> None:
        owner, made = remote_of(request.owner), remote_of(answers[0]) if answers else None
        name = request.function
        is_effect = len(answers) == 1 and answers[0] is None and not request.reads
        try:
            calls = [tuple(map(self.plain, arguments)) for arguments in request.calls]
            keywords = {key: self.plain(item) for key, item in request.keywords.items()}
            alone = Request(name, calls, keywords, self.plain(request.owner), recipes=True)
        except NoRecipe:
            if owner and is_effect:
                self.steps.pop(owner.key, None)
            return
        if not (request.reads or request.first):
            files = dict(self.files)
            self.alone[id(request.calls)] = alone._replace(folder=FOLDER * bool(files), files=files)
        if made and not owner and self.connection.manifest.shapes.get(name) == ["class", [name]]:
            self.steps.setdefault(made.key, [] if request.reads else [[name, calls[0], keywords]])
        elif owner and is_effect and self.is_for_effect(request):
            self.steps[owner.key] = [*self.steps[owner.key], [name, calls[0], keywords]]

    def is_for_effect(self, request: Request) -> bool:
        """A method that may return None or a value is not."""
        return self.connection.objects.shape_of(request)[0] != "union"

    def plain(self, value: Any) -> Any:
        if remote := remote_of(value):
            if not self.steps.get(remote.key):
                raise NoRecipe
            return {RECIPE: self.steps[remote.key]}
        if has_label(value) or callable(value) or isinstance(value, Path):
            raise NoRecipe
        if isinstance(value, str):
            value = value.removeprefix(f"{self.connection.folder.path}/")
            if self.connection.folder.known.get(value, (0,))[0] > MOST_FILE_BYTES:
                raise NoRecipe
        return value
