"""Carries one test's calls to the student's code, within the time that the test has."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from autograder.checks.display import indent
from autograder.checks.failure import Failure
from autograder.checks.running import Checkable
from autograder.checks.scripts import Run
from autograder.model.errors import StudentError
from autograder.model.manifest import Shape
from autograder.sandbox.calls import MAX_WEIGHT, Raised, Reply
from autograder.sandbox.debugging import InProcess
from autograder.sandbox.protocol.messages import SCRIPT, Answers, Effects, Request
from autograder.sandbox.protocol.objects import EXACT, LAZY, OBJECTS
from autograder.sandbox.protocol.values import Held

from .arguments import Arguments
from .folder import TestFolder
from .handles import remote_of
from .marksheet import Marksheet
from .objects import Objects
from .shapes import (
    VALUE,
    WrongShape,
    classes_in,
    conform,
    conform_quickly,
    has_infinity,
    is_plain,
    name_of,
    without_objects,
)
from .student import checkable
from .transcript import Transcript, is_quiet
from .wording import Wording
from .workers import Callee, Workers

if TYPE_CHECKING:
    from .patches import Patches
    from .recipes import Recipes

SMALL_BYTES = 2000  # a test that sends a longer request gets the longer time limit
PATIENT_HANGS = 3  # after these, a function that has hung before gets a fifth of its limit
NEAR_TYPES = {"list", "tuple", "set", "dict"}
FAILED_MATCH = " A pattern that does not match gives None too: put bool() round it."
TOO_MANY_ITEMS = "Its items take far too much memory. Does it never end?"


class Connection:
    def __init__(self, workers: Workers, public_data: Mapping[str, Any], task: int = 0) -> None:
        self.workers, self.manifest = workers, workers.manifest
        self.relative_tolerance = self.manifest.relative_tolerance
        self.debugging = isinstance(getattr(workers, "student", None), InProcess)
        self.transcript = Transcript(public_data, f"{self.manifest.module}.py")
        self.wording, self.objects = Wording(self.manifest, self.transcript), Objects(self)
        self.folder, self.marksheet = TestFolder(), Marksheet(self, task)
        self.recipes: Recipes | None = None
        if workers.plan.record_calls and self.manifest.methods:
            from . import recipes  # no zip has it

            self.recipes = recipes.Recipes(self)
        self.patches: Patches | None = None  # only an imported test has them
        self.moved: Callee | None = None  # the worker of a timed run
        self.allowed = self.manifest.limits.small_test_seconds
        self.most_cpu = math.inf  # stops a call before its limit, which counts sleep too
        self.spent, self.weight, self.count = 0.0, 0, 0
        self.history: list[tuple[bytes, int]] = []  # what another worker needs to have its objects
        self.timed_out = self.has_raised = self.busy = self.over = False
        self.loose = False  # the test has been given a value that may be of any kind
        # These two are kept, as a test might catch them.
        self.grader_error: Exception | None = None
        self.fatal: Failure | None = None
        self.unchecked: dict[object, int] = {}
        self.requests: list[bytes] = []  # those that depend on no other
        self.exchanges: list[tuple[bytes, Any]] = []  # the others, with their outcomes
        self.functions: set[str] = set()  # those that the test has named
        self.to_write = ""  # the first function to raise NotImplementedError
        self.notes: list[str] = []
        self.said = ""  # what an imported test has printed

    def checkable(self, function: object) -> Checkable:
        return checkable(self, function)

    def keeping(self, request: Request, lazy: bool = False) -> Request:
        """The request, such that the test can hold the objects in its answers."""
        if not self.manifest.objects or request.function == SCRIPT:
            return request
        shape = self.objects.shape_of(request)
        lazy &= shape[0] in ("iterator", "value", "union")
        keep = EXACT if self.patches else LAZY if lazy else OBJECTS
        return request._replace(keep=keep, classes=classes_in(shape))

    def use(self, request: Request, lazy: bool = False) -> list[Any]:
        """As a call in one process would: the student's exception is raised in the test."""
        try:
            answers = self.ask(self.keeping(request, lazy))
        except Failure as failure:
            if failure.exception is not None:
                raise failure.exception from None
            if self.patches:
                self.fatal = self.fatal or failure
            raise
        is_iterator = self.objects.shape_of(request)[0] == "iterator" or request.function.endswith(
            ("__iter__", "__reversed__")
        )
        return [iter(answers[0])] if lazy and is_iterator and type(answers[0]) is list else answers

    def ask(self, request: Request) -> list[Any]:
        """The answers, in the stub's types, within the time that the test has left."""
        if self.workers.refusal or self.fatal:
            raise self.fatal or Failure(self.workers.refusal)
        return self.exchange(request, self.moved or self.workers.student, None)[0]

    def ask_past_errors(self, request: Request, missing: Failure) -> list[Any]:
        """`missing` stands for each call that raises, or gives an answer of the wrong type."""
        shape, answers = without_objects(self.objects.shape_of(request)), []
        request = request._replace(goes_on=True)
        encoded = self.prepare(request)[1]
        try:
            reply = self.call(self.workers.student, request, encoded, None)
        except StudentError as error:
            raise self.fail(request, encoded, error, is_timed=False) from None
        for wrapped in reply.answers.values:
            try:
                answers.append(conform(wrapped, ["tuple", shape])[0])
            except WrongShape:
                answers.append(missing)
        return answers

    def exchange(
        self, request: Request, worker: Callee, seconds: float | None
    ) -> tuple[list[Any], float]:
        """The answers and their CPU time. Without `seconds`, they use up the test's own time."""
        is_script = request.function == SCRIPT
        worker = self.workers.for_scripts(worker) if is_script else worker
        was_busy, self.busy = self.busy, True
        try:
            sent, encoded = self.prepare(request)
            if seconds is None and len(encoded) - len(sent.folder) > SMALL_BYTES:
                self.allowed = self.manifest.limits.large_test_seconds
            try:
                reply = self.call(worker, request, encoded, seconds)
            except StudentError as error:
                raise self.fail(request, encoded, error, is_timed=seconds is not None) from None
            return self.receive(request, encoded, reply), reply.cpu
        finally:
            self.busy = was_busy
            if is_script:
                worker.reset()
                self.folder.forget()

    def prepare(self, request: Request) -> tuple[Request, bytes]:
        self.count += 1
        sent = request
        arguments = Arguments(True, self.patches.reference_to) if self.patches else Arguments(False)
        if request.keep:
            sent = sent._replace(number=self.count)
        if request.function == SCRIPT:
            self.folder.forget()
        files = self.folder.changes(request)
        if self.recipes:
            self.recipes.files |= files
        if self.folder.in_use:
            sent = sent._replace(folder=str(self.folder.path), files=files)
            self.transcript.folder = sent.folder
            self.transcript.add_files(files, for_a_shell=request.function == SCRIPT)
        if self.patches and request.keep:
            sent = self.patches.add_to(sent)
        encoded = sent.encode(arguments)
        if arguments.used or sent.folder or request.first or request.function == SCRIPT:
            self.wording.in_context[id(request.calls)] = request.calls
        return sent, encoded

    def call(
        self, worker: Callee, request: Request, encoded: bytes, seconds: float | None
    ) -> Reply:
        hung, limit = self.workers.hung, seconds or self.allowed
        share = 0.2 if len(hung) >= PATIENT_HANGS and request.function in hung else 1
        try:
            # Calls on objects can go on for ever, though each of them is quick.
            if seconds is None and self.history:
                if self.spent > limit * share or self.workers.confinement.deadline.has_passed():
                    raise StudentError.of_time_out(limit * share)
                if self.weight > MAX_WEIGHT:
                    raise StudentError(TOO_MANY_ITEMS)
            left = (seconds or limit - self.spent) * share
            serve = self.patches.serve if self.patches else None
            reply = worker.call(encoded, len(request.calls), left, serve, self.most_cpu)
        except StudentError as error:
            if error.timed_out:
                self.timed_out = True
                hung.append(request.function)
            raise
        except Exception as error:
            self.grader_error = None if self.debugging else error
            raise
        self.spent += reply.spent if seconds is None else 0
        self.weight += reply.weight if request.function.endswith("__next__") else 0
        return reply

    def receive(self, request: Request, encoded: bytes, reply: Reply) -> list[Any]:
        shape, answers = self.objects.shape_of(request), reply.answers
        if not request.keep:
            shape = without_objects(shape)
        line = self.line_for(request)
        self.workers.returned.setdefault(request.function, answers.type_name)
        values = self.conform(request, answers, shape, reply.effects)
        variable = self.objects.name_answer(values[0] if len(values) == 1 else values)
        if (
            request.reads
            and values
            and getattr(answers.values[0], "role", "") in ("class", "routine")
        ):
            line = ""
        if variable or id(request.calls) in self.wording.in_context:
            line = self.transcript.call(request, 0) if line is None else line
            outcomes = values if self.patches or request.function == SCRIPT else answers.values
            self.transcript.add(request, line, outcomes or [None], variable, reply.weight)
            self.transcript.steps[-1].only_asks = self.is_query(request, shape) and not variable
            self.remember(request, encoded, answers.values)
            if self.recipes:
                self.recipes.add(request, values)
        elif self.workers.plan.record_calls and not request.reads:
            self.requests.append(Request(*request[:3]).encode())
        return list(map(Run._make, values)) if request.function == SCRIPT else values

    def is_query(self, request: Request, shape: Shape) -> bool:
        """By the stub, the call is made for its answer and not for an effect."""
        is_part = bool(self.manifest.methods) and request.function in self.manifest.parts
        return is_part and shape != VALUE

    def line_for(self, request: Request) -> str | None:
        """Made early if the call may change its arguments. None means not yet."""
        if is_quiet(request):
            return ""
        return self.transcript.call(request, 0) if self.patches else None

    def remember(self, request: Request, encoded: bytes, outcome: Any) -> None:
        self.wording.in_context[id(request.calls)] = request.calls
        self.loose |= request.keep != ""
        if request.function != SCRIPT:
            self.history.append((encoded, len(request.calls)))
        if self.workers.plan.record_calls:
            self.exchanges.append((encoded, outcome))

    def conform(
        self, request: Request, answers: Answers, shape: Shape, effects: Effects
    ) -> list[Any]:
        name, values = request.function, list[Any]()
        value: Any = "an object"
        try:
            self.absorb(request, effects)
            values = conform_quickly(answers.values, shape)
            plain = is_plain(shape)
            for value in answers.values[len(values) :]:
                right = conform(value, shape)
                values.append(right if plain else self.objects.adopt(right, request))
        except WrongShape as error:
            verb, noun = ("be", "it") if request.reads else ("return", "the answer")
            problem = f"must {verb} {name_of(shape)}, but {error.path}{noun} is {error}"
            if value is None and not request.reads:
                problem += ". Is a return missing?" + FAILED_MATCH * (shape[0] == "bool")
            detail = f"{answers.definition}\n{name} {problem}".strip()
            raise self.wording.failure(request, len(values), value, detail) from None
        self.loose |= not plain or ("float" in str(shape) and has_infinity(values))
        is_near = shape[0] in NEAR_TYPES and shape == self.objects.shape_of(request)
        if values and is_near and not request.arguments_back and answers.type_name != shape[0]:
            self.notes.append(f"Took the {answers.type_name} from {name} as a {shape[0]}.")
        return values

    def absorb(self, request: Request, effects: Effects) -> None:
        if effects.files:
            self.folder.take(effects.files)
        if effects.shared and request.keep == EXACT:
            adopt = partial(self.objects.adopt, request=request, shared=True)
            self.objects.containers.update(effects.shared, adopt)

    def fail(
        self, request: Request, encoded: bytes, error: StudentError, is_timed: bool
    ) -> Failure:
        count, in_context = len(request.calls), id(request.calls) in self.wording.in_context
        index = 0 if count == 1 else error.index
        if index is None or not 0 <= index < count:
            call = f"One of {count:,} calls like this one:\n{self.wording.show(request, 0)}"
            failure = Failure(f"{call}\n{indent(str(error))}")
        else:
            failure = self.wording.failure(request, index, error, str(error))
        if not isinstance(error, Raised):
            failure.ended = True
            if self.history and not is_timed and request.function != SCRIPT:
                self.fatal = failure  # its objects have gone with its process
            if self.manifest.fair and error.timed_out and not is_timed:
                self.fatal = failure  # or each of the test's rules would take as long
            return failure
        self.has_raised = True
        if error.raised[:1] == ["NotImplementedError"]:
            self.to_write = self.to_write or error.inside
        self.spent += error.spent if (self.history or self.manifest.fair) and not is_timed else 0
        line = "" if is_quiet(request) else self.transcript.call(request, 0)
        with suppress(WrongShape):
            self.absorb(request, error.effects)
            failure.exception = self.exception_for(request, error, failure)
        if in_context:
            ended = "StopIteration" in error.raised
            self.transcript.add_error(
                request, "" if ended else line, "".join(error.raised[:1])[:60]
            )
            shape = self.objects.shape_of(request)
            self.transcript.steps[-1].only_asks = self.is_query(request, shape) and is_plain(shape)
            self.remember(request, encoded, tuple(error.raised))
            if self.recipes:
                self.recipes.add(request, [])
        elif self.workers.plan.record_calls and not request.reads:
            self.requests.append(Request(*request[:3]).encode())
        return failure

    def exception_for(
        self, request: Request, error: Raised, failure: Failure
    ) -> BaseException | None:
        """One that `except`, `pytest.raises` and `assertRaises` take for the student's own."""
        match error.effects.error:
            case [Held() as held, str(text)] if request.keep and held.role == "object":
                exception = self.objects.handle(held, request)
                self.objects.made.clear()
            case _:
                return None
        remote = remote_of(exception)
        if not remote or not issubclass(type(exception), BaseException):
            return None
        # The stub must earn nothing, and a StopIteration would quietly end a test's `map`.
        is_stray = isinstance(exception, StopIteration) and not request.function.endswith(
            "__next__"
        )
        if is_stray or (isinstance(exception, NotImplementedError) and not self.patches):
            return None
        remote.text, remote.failure = text[:10_000], failure
        return exception

    @contextmanager
    def moved_to(self, worker: Callee) -> Iterator[None]:
        """For a timed run, in a new process that is first given the test's objects."""
        saved = list(self.history), list(self.transcript.steps), self.moved
        self.moved = worker
        try:
            if self.history and worker is self.workers.student:
                worker.reset()
            for encoded, count in self.history:
                with suppress(StudentError):
                    worker.call(encoded, count, self.manifest.limits.large_test_seconds)
            self.folder.forget()
            yield
        finally:
            self.history, self.transcript.steps, self.moved = saved
            self.folder.forget()
            if worker is not self.workers.student or not self.history:
                worker.reset()
