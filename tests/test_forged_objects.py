"""A fuzz of all that a worker can say about objects and arrays.

TOKENWORKS_FUZZ_ROUNDS sets its length; docs/benchmarks.md has a long run.
"""

import json
import os
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import numpy
import pytest

from autograder.checks import expect, script
from autograder.checks.display import harmless, show
from autograder.checks.failure import Failure
from autograder.checks.running import RUNNING
from autograder.judge.connection import Connection
from autograder.judge.patches import Patches
from autograder.judge.scoring import cause_of
from autograder.judge.student import StudentCode
from autograder.model.manifest import Limits, Manifest
from autograder.model.tests import RunPlan
from autograder.sandbox.client import Sandbox
from autograder.sandbox.clock import Deadline
from autograder.sandbox.protocol.messages import read_message
from autograder.sandbox.protocol.objects import OPERATORS
from autograder.sandbox.protocol.values import WireError
from autograder.sandbox.supervisor import Garbled

ROUNDS = int(os.environ.get("TOKENWORKS_FUZZ_ROUNDS", "100"))
BAG = ["class", ["Bag"]]
SHAPES = {
    "Bag": BAG,
    "merge": ["union", ["list", BAG], BAG, ["None"]],
    "items": ["iterator", ["float"]],
    "scale": ["array"],
    "table": ["list", ["list", ["float"]]],
    "index": ["dict", ["any"], ["set", ["value"]]],
    "anything": ["value"],
}
GIVE_OBJECTS = ["Bag", "merge", "items", "scale", "index", *["anything"] * 5]
RAN = []  # stays empty, as the code that a mock wraps never runs in the judge
MEMBERS = {"Bag.__init__": ["None"], "Bag.total": ["attribute", ["int"]], "Bag.add": ["value"]}
MANIFEST = Manifest("kit", "", 100, SHAPES, "", [], Limits(), [], objects=True, members=MEMBERS)
CLASSES = [
    *(("kit", name) for name in ("Bag", "Error", "class", "__x", "é", "a b", "\0", "\ud800")),
    *(("builtins", name) for name in ("object", "type", "int", "str", "dict", "list", "eval")),
    *(("builtins", name) for name in ("generator", "function", "super", "Exception", "OSError")),
    *(("builtins", name) for name in ("KeyboardInterrupt", "SystemExit", "BaseException")),
    *(("builtins", name) for name in ("MemoryError", "StopIteration", "AssertionError")),
    *(("builtins", name) for name in ("SyntaxError", "UnicodeDecodeError", "ExceptionGroup")),
    *(("builtins", name) for name in ("AttributeError", "RecursionError", "ImportError")),
    ("collections", "Counter"),
    ("json.decoder", "JSONDecodeError"),
    ("pathlib", "PosixPath"),
    ("subprocess", "Popen"),
]
SCALARS = [None, True, 0, 1, -1, 3, 2**63, 10**400, 0.5, 1e999, float("nan"), "", "a", "\ud800"]
KEYS = ["Bag", "1.0", "2.0", "3.0", "test 1", "test 2", "worker 1", "", "x" * 99]
FILES = ["out.txt", "a/b", "a", "../up", "/up", "a\\..\\..\\up", "a\0", "x.py", "y" * 300, ""]
ATTRIBUTES = ["read", "__class__", "__iter__", "_mock_wraps", "reset_mock", "assert_", ""]
PATCHED = ["stdout", "stderr", "read", "readline", "input", "print", "open"]


class Forger(Random):
    """Its messages are nearly right, so that they get far."""

    def some(self, make, most=3):
        return [make() for _ in range(self.randint(0, most))]

    def spoil(self, parts):
        if self.random() < 0.05:
            parts[self.randrange(len(parts))] = self.value(2)
        return parts

    def description(self, depth=0):
        module, name = self.choice(CLASSES)
        bases = self.some(partial(self.description, depth + 1), 2 - depth)
        mask = self.choice([-1, -1, 0, self.getrandbits(len(OPERATORS))])
        return self.spoil([self.choice([name, name, *KEYS]), module, name, mask, bases])

    def held(self):
        role = self.choice(["object"] * 5 + ["class", "routine", "shared", "other"])
        fields = [self.choice(KEYS), role, "Bag", json.dumps(self.description())]
        return {"$": "held", "v": self.spoil(fields)}

    def array(self):
        shape = self.some(partial(self.choice, [0, 1, 2, 2, 3, -1, 2_000_000]), 4)
        item = self.choice([0, 1.5, *SCALARS])
        items = [item] * min(abs(int(numpy.prod(shape, dtype=object))), 100)
        dtype = self.choice(["f8", "f8", "f2", "i8", "u1", "b1", "U", "O", "V9999999999"])
        return {"$": "array", "v": self.spoil([dtype, shape, items])}

    def value(self, depth=0):
        inner = partial(self.value, depth + 1)
        match self.randrange(12 if depth < 3 else 2):
            case 0 | 1:
                return self.choice(SCALARS)
            case 2 | 3 | 4:
                return self.held()
            case 5:
                return self.array()
            case 6:
                return {"$": self.choice(["tuple", "set", "frozenset"]), "v": self.some(inner)}
            case 7:
                return {"$": "dict", "v": [[inner()], [inner()]]}
            case 8:
                return {"$": self.choice(["bytes", "pickle", "object"]), "v": "80"}
            case 9 | 10:
                return {"$": "part", "v": self.spoil([self.choice(KEYS), self.some(inner)])}
        return self.some(inner)

    def message(self):
        match self.randrange(14):
            case 0:
                return ["forwarded", self.choice(PATCHED), self.some(self.value, 2)]
            case 4:
                call = [self.randint(0, 2), {"$": "tuple", "v": self.some(self.value)}, {}]
                return ["forwarded", "mock", self.spoil(call)]
            case 5:
                return ["forwarded", "mock's", [self.randint(0, 1), self.choice(ATTRIBUTES)]]
            case 1 | 2:
                content = self.choice([self.value, partial(self.some, self.value)])
                shared = self.some(lambda: (self.choice(KEYS), content()), 1)
                files = self.some(lambda: (self.choice(FILES), {"$": "bytes", "v": "ff"}))
                return ["effects", dict(shared), dict(files), self.spoil([self.held(), "text"])]
            case 3:
                call, inside = self.choice([0, -1, 5]), self.choice(["", "add"])
                return ["failed", call, self.some(self.value), "problem", inside]
        return ["answers", [self.held() if self.random() < 0.4 else self.value()], "Bag", ""]


class ForgedWorker(Sandbox):
    def __init__(self, forger):
        confinement = SimpleNamespace(deadline=Deadline(), limits=Limits())
        super().__init__(None, None, [], confinement, fork=False)
        self.forger, self.said = forger, []
        self.process = SimpleNamespace(trace=[], weight=0, send=len)

    def answering_process(self):
        return self, os.getpid()

    def wait(self, *_):
        after_effects = self.said and self.said[-1][0] == "effects" and self.forger.random() < 0.6
        self.said.append(
            ["failed", 0, ["Error"], "", ""] if after_effects else self.forger.message()
        )
        if len(self.said) > 200:  # a real one would run out of time
            raise Garbled
        try:
            return read_message(json.dumps(self.said[-1]).encode())
        except WireError:
            raise Garbled from None


def enter(thing):
    with thing:
        raise ValueError


def catch(student, thing):
    with pytest.raises(student.Bag, match="text"):
        student.anything(thing)


USES = {
    "len": lambda _, thing: len(thing),
    "in": lambda _, thing: "a" in thing,
    "index": lambda _, thing: thing[0],
    "items": lambda _, thing: list(islice(thing, 3)),
    "==": lambda _, thing: bool(thing == [1] or thing != thing),
    "text": lambda _, thing: f"{thing} {thing!r} {show(thing)}",
    "key": lambda _, thing: {thing: 1},
    "attribute": lambda _, thing: thing.total + thing.other,
    "method": lambda _, thing: thing.add([1], numpy.ones(2)),
    "copy": lambda _, thing: deepcopy(thing),
    "with": lambda _, thing: enter(thing),
    "isinstance": lambda student, thing: isinstance(thing, student.Bag),
    "pass": lambda student, thing: student.merge([thing], {1: thing}),
    "catch": catch,
    "returns": lambda student, thing: expect(student.anything, thing).returns(thing),
    "returns an array": lambda student, _: expect(student.scale).returns(numpy.zeros((2, 2))),
    "returns rows": lambda student, _: expect(student.table).returns([[0.0], [0.0]]),
    "starts with": lambda student, _: expect(student.items).starts_with([1.5]),
    "raises": lambda _, thing: expect(thing.add).raises("Error"),
    "script": lambda *_: expect(script).prints("a"),
}


def connect(worker, imported):
    manifest = replace(MANIFEST, fair=not imported)
    workers = SimpleNamespace(manifest=manifest, student=worker, plan=RunPlan(), refusal="")
    workers.returned = {}
    workers.confinement, workers.hung, workers.for_scripts = worker.confinement, [], lambda w: w
    connection = Connection(workers, {})
    RUNNING.set(connection)
    if imported:
        connection.patches = Patches(connection.objects)
        connection.patches.mocks.passed |= {0: MagicMock(), 1: Mock(wraps=RAN.append)}
        connection.patches.originals["print"] = None  # as if the test had replaced it
    return connection


@pytest.mark.parametrize("use", USES)
def test_whatever_a_worker_says_is_the_students_fault_and_none_of_the_graders(use, tmp_path):
    ends = Counter()
    for turn in range(ROUNDS):
        forger = Forger(f"{use} {turn}")
        worker, error = ForgedWorker(forger), None
        connection = connect(worker, imported=turn % 2)
        with connection.folder:
            folder = connection.folder.open({}, enter=False)
            connection.folder.in_use = bool(turn % 3)
            student = StudentCode(connection)
            try:
                thing = getattr(student, forger.choice(GIVE_OBJECTS))([1])
                USES[use](student, thing)
            except BaseException as caught:
                error = caught
            connection.over = True
            cause = cause_of(error, connection)
            cause = connection.marksheet.verdict(cause) if isinstance(cause, Failure) else cause
            if not isinstance(cause, (Failure, pytest.fail.Exception, type(None))):
                raise AssertionError(f"In round {turn}, after {worker.said}") from cause
            assert len(harmless(str(cause))) < 50_000
            assert not [*folder.glob("*.py"), *folder.parent.glob("up"), *folder.glob("../up")]
        ends[len(worker.said) > 1] += 1
    assert not RAN
    assert ends[True] > ROUNDS / 10, "The forged messages no longer get past the first call."
