"""Mutates each reference with mutmut, and reports the share of mutants that lose points.

python -m benchmarks.mutation [NAME ...] [--dist DIR] [--sample N]

It needs benchmarks/requirements-mutation.txt. A grading takes seconds, so the suite's calls are
recorded once and replayed on each mutant. The judge sees only what a replay leaves in doubt, and a
random sample in full, to check the replays.
"""

import argparse
import ast
import difflib
import gc
import multiprocessing
import pickle
import resource
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any
from unittest.mock import patch

from mutmut.mutation.file_mutation import create_mutations  # type: ignore[import-not-found, unused-ignore]
from mutmut.utils.file_utils import change_cwd  # type: ignore[import-not-found, unused-ignore]

from autograder.checks.differences import Tolerance, same
from autograder.checks.expectations import Expectation, OneCall
from autograder.files import temporary_folder
from autograder.judge.connection import Connection
from autograder.judge.shapes import conform
from autograder.judge.speed import SHORTEST
from autograder.judge.suite import Suite, with_suite
from autograder.model.manifest import Manifest
from autograder.model.result import Result
from autograder.model.tests import RunPlan, Timing
from autograder.platforms.gradescope.autograder_zip import read_zip
from autograder.sandbox.launcher import Launcher
from autograder.sandbox.protocol.messages import Request
from autograder.submission.trees import in_memory

from .gradescope import PROJECT, zips

MEMORY = 1 << 30
HUNG_SECONDS, HUNG_RATIO = 0.25, 100  # a replay hangs after this, plus so many times the reference
SUSPECT_RATIO = 3  # the judge times a mutant that is this much slower in a timed test


@dataclass(frozen=True)
class Mutant:
    code: str
    function: str  # empty for a change at the top level


@dataclass
class Asked:
    """One request that a test makes."""

    test: str
    request: Request
    timed: bool
    exact: bool = False
    answers: list[Any] = field(default_factory=list)  # the test's if exact, else the reference's
    tolerance: Tolerance = Tolerance(0.0)
    raises: tuple[type[BaseException], ...] = ()
    seconds: float = 0.0
    entered: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.pickled = pickle.dumps(self.request[:3])

    def run(self, module: ModuleType, manifest: Manifest) -> tuple[list[Any], float]:
        """The answers, and their CPU time."""
        name, calls, keywords = pickle.loads(self.pickled)  # a mutant may change its input
        function, shape = getattr(module, name), manifest.shapes[name]
        start = time.process_time()
        answers = [function(*arguments, **keywords) for arguments in calls]
        seconds = time.process_time() - start
        return [conform(answer, shape) for answer in answers], seconds


def mutants_of(source: str) -> list[Mutant]:
    with TemporaryDirectory() as folder, change_cwd(folder):
        Path("src").mkdir()  # mutmut will not start outside a project
        module, mutations, _, _ = create_mutations("reference.py", source)
    lines = source.split("\n")
    found: dict[str, Mutant] = {}
    for mutation in mutations:
        # Splicing the text is far quicker than rebuilding the tree for each mutant.
        span, outer = mutation.source_span, mutation.contained_by_top_level_function
        assert span
        before = [*lines[: span.start_line - 1], lines[span.start_line - 1][: span.start_column]]
        after = [lines[span.end_line - 1][span.end_column :], *lines[span.end_line :]]
        code = "\n".join(before) + module.code_for_node(mutation.mutated_node) + "\n".join(after)
        with suppress(SyntaxError):
            ast.parse(code)
            found[code] = Mutant(code, getattr(getattr(outer, "name", None), "value", ""))
    return list(found.values())


def forked(job: Callable[..., Any], *arguments: Any) -> Any:
    """What the job returns in a process of its own, or None if it runs out of time."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    context = multiprocessing.get_context("fork")
    process = context.Process(target=lambda: sender.send(job(*arguments)))
    process.start()
    sender.close()
    outcome = None
    with receiver, suppress(EOFError):
        outcome = receiver.recv()
    process.join()
    if process.exitcode not in (0, -signal.SIGPROF):
        sys.exit(f"{job.__name__} failed with status {process.exitcode}.")
    return outcome


def load(code: str) -> ModuleType:
    """As for a student, the file's other statements run when one fails."""
    module = sys.modules["mutant"] = ModuleType("mutant")
    for statement in ast.parse(code).body:
        with suppress(Exception):
            exec(compile(ast.Module([statement], []), "mutant", "exec"), vars(module))
    return module


def record(suite: Suite, grade: Callable[[RunPlan], Result]) -> list[Asked]:
    """Each request that the tests make of the reference, and what its answers are compared with."""
    requests: list[Asked] = []
    call, ask = Connection.call, Connection.ask
    compare, raises = Expectation.compare, OneCall.raises

    def noting_call(connection: Connection, worker: Any, request: Request, *rest: Any) -> Any:
        requests.append(Asked(suite.plugin.test.id, request, timed=True))
        return call(connection, worker, request, *rest)

    def noting_ask(connection: Connection, request: Request) -> list[Any]:
        try:
            return ask(connection, request)
        finally:
            requests[-1].timed = False  # a timed job does not come this way

    def noting_compare(
        job: Expectation, expected: Any, answers: Any, item: str, tolerance: Tolerance
    ) -> None:
        compare(job, expected, answers, item, tolerance)
        if not requests[-1].timed:  # a timed test may accept a nearly right answer
            requests[-1].exact, requests[-1].answers, requests[-1].tolerance = (
                True,
                expected,
                tolerance,
            )

    def noting_raises(job: OneCall, exception: type[BaseException]) -> None:
        raises(job, exception)
        requests[-1].exact, requests[-1].raises = True, (exception,)

    with (
        patch.multiple(Connection, call=noting_call, ask=noting_ask),
        patch.object(Expectation, "compare", noting_compare),
        patch.object(OneCall, "raises", noting_raises),
    ):
        result = grade(RunPlan(dict.fromkeys(suite.plugin.manifest.tests, Timing.CHECK_ANSWER)))
    return [] if result.losses else requests


class Replayer:
    """Replays the calls of one autograder zip's tests on mutants."""

    def __init__(self, suite: Suite) -> None:
        self.suite, self.manifest = suite, suite.plugin.manifest
        path = suite.plugin.home / "reference" / f"{self.manifest.name}.py"
        self.reference = path.read_text("utf-8")
        self.requests: list[Asked] = forked(record, suite, partial(self.grade, self.reference))
        if not self.requests:
            raise RuntimeError(f"The reference for {self.manifest.name} loses points.")
        always = {""}  # what runs as the file loads may affect any call
        with entering(always):
            module = load(self.reference)
        for asked in self.requests:
            asked.entered |= always
            self.measure(asked, module)
        self.requests.sort(key=lambda asked: (not asked.exact, asked.seconds))
        gc.freeze()  # or each fork's collector copies the whole heap
        if forked(self.replay, Mutant(self.reference, "")) is None:
            raise RuntimeError(f"The reference for {self.manifest.name} fails its own replay.")

    def grade(self, code: str, plan: RunPlan) -> Result:
        return self.suite.run(in_memory({f"{self.manifest.name}.py": code.encode()}), plan)

    def measure(self, asked: Asked, module: ModuleType) -> None:
        """Find the reference's time and answers, and the functions that it enters."""
        with suppress(*asked.raises):
            answers, asked.seconds = asked.run(module, self.manifest)
            asked.answers = asked.answers if asked.exact else answers
        with entering(asked.entered), suppress(*asked.raises):
            asked.run(module, self.manifest)

    def replay(self, mutant: Mutant) -> dict[str, Timing] | None:
        """None if the mutant is caught; else the tests in doubt, and whether to time each."""
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        limits = self.manifest.limits
        signal.setitimer(signal.ITIMER_PROF, limits.statement_seconds)
        module = load(mutant.code)
        doubts: dict[str, Timing] = {}
        for asked in self.requests:
            if mutant.function not in asked.entered:
                continue
            patience = min(HUNG_SECONDS + HUNG_RATIO * asked.seconds, limits.large_test_seconds)
            signal.setitimer(signal.ITIMER_PROF, patience)
            try:
                answers, seconds = asked.run(module, self.manifest)
            except asked.raises:
                continue
            except Exception:
                return None
            differs = asked.raises or not same(asked.answers, answers, asked.tolerance)
            if differs and asked.exact:
                return None
            slow = asked.timed and seconds > SUSPECT_RATIO * max(asked.seconds, SHORTEST)
            if slow:
                doubts[asked.test] = Timing.MEASURE
            elif differs:
                doubts.setdefault(asked.test, Timing.CHECK_ANSWER)
        return doubts

    def loses_points(self, mutant: Mutant, tests: dict[str, Timing] | None = None) -> bool:
        plan = RunPlan(tests, stop_at_first_loss=True, follow_through=False, hints=False)
        return bool(self.grade(mutant.code, plan).losses)

    def catches(self, mutant: Mutant) -> bool:
        doubts = forked(self.replay, mutant)
        return doubts is None or (bool(doubts) and forked(self.loses_points, mutant, doubts))


@contextmanager
def entering(functions: set[str]) -> Iterator[None]:
    """Collects the names of the functions that run."""
    sys.settrace(lambda frame, *_: functions.add(frame.f_code.co_name))
    try:
        yield
    finally:
        sys.settrace(None)


def diff(reference: str, mutant: Mutant) -> str:
    lines = difflib.unified_diff(reference.split("\n"), mutant.code.split("\n"), lineterm="", n=0)
    return "\n".join(list(lines)[2:])


def judge_mutants(sample_size: int, suite: Suite) -> tuple[list[str], str, bool]:
    """The lines to print, the table's row, and whether a full grading agreed with each replay."""
    replayer, name = Replayer(suite), suite.plugin.manifest.name
    verdicts = {mutant: replayer.catches(mutant) for mutant in mutants_of(replayer.reference)}
    caught = [mutant for mutant in verdicts if verdicts[mutant]]
    survivors = [mutant for mutant in verdicts if not verdicts[mutant]]
    sample = [
        mutant
        for group in (caught, survivors)
        for mutant in Random(0).sample(group, min(sample_size, len(group)))
    ]
    disputed = [m for m in sample if forked(replayer.loses_points, m) != verdicts[m]]
    lines = [f"{name} survivor {diff(replayer.reference, mutant)}" for mutant in survivors]
    lines += [f"{name}: the judge disagrees on {diff(replayer.reference, m)}" for m in disputed]
    share = f"{len(caught) / max(len(verdicts), 1):.1%}"
    confirmed = f"{len(sample) - len(disputed)} of {len(sample)}"
    return (
        lines,
        f"| {name} | {len(verdicts)} | {len(caught)} | {share} | {confirmed} |",
        not disputed,
    )


def judge_zip(archive: Path, sample_size: int) -> tuple[list[str], str, bool]:
    files, manifest = read_zip(archive.read_bytes(), archive)
    with temporary_folder(files) as home, Launcher() as launcher:
        return with_suite(launcher, home, manifest, partial(judge_mutants, sample_size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--sample", type=int, default=3, help="of the caught, and of the survivors")
    options = parser.parse_args()
    rows, agreed = [], True
    for archive in zips(options.dist, options.names).values():
        lines, row, confirmed = forked(judge_zip, archive, options.sample)
        print(*lines, sep="\n", flush=True)
        rows.append(row)
        agreed &= confirmed
    print("\n| Assignment | Mutants | Caught | Share | Confirmed by a full grading |")
    print("|---|--:|--:|--:|--:|", *rows, sep="\n")
    sys.exit(not agreed)


if __name__ == "__main__":
    main()
