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
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any
from unittest.mock import patch

import pytest
from autograder.checks.collection import identify
from autograder.checks.manifest import Manifest
from autograder.checks.plugin import Judge
from autograder.checks.shapes import conform
from autograder.checks.sitting import Sitting
from autograder.checks.speed import SHORTEST, Timer
from autograder.checks.student import Batch, Line
from autograder.grading.running import run_tests
from autograder.grading.trial import Untimed
from autograder.release.judging import laid_out
from mutmut.mutation.file_mutation import create_mutations  # type: ignore[import-not-found, unused-ignore]
from mutmut.utils.file_utils import change_cwd  # type: ignore[import-not-found, unused-ignore]

from autograder.checks.differences import same
from autograder.checks.expectations import Calls, Expectation

from .gradescope import PROJECT, zips

MEMORY = 1 << 30
HUNG_SECONDS, HUNG_RATIO = 0.25, 100  # a replay hangs after this, plus so many times the reference
SUSPECT_RATIO = 3  # the judge times a mutant that is this much slower in a timed test


@dataclass(frozen=True)
class Mutant:
    code: str
    function: str  # empty for a change at the top level


@dataclass
class Probe:
    """One batch of calls that a test makes."""

    test: str
    batch: Batch
    timed: bool
    exact: bool = False
    answers: list[Any] = field(default_factory=list)  # the test's if exact, else the reference's
    tolerance: float = 0.0
    raises: tuple[type[BaseException], ...] = ()
    seconds: float = 0.0
    entered: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.request = pickle.dumps((self.batch.calls, self.batch.keywords))

    def run(self, module: ModuleType, manifest: Manifest) -> tuple[list[Any], float]:
        """The answers, and their CPU time."""
        calls, keywords = pickle.loads(self.request)  # a copy, for a mutant may change its input
        function, shape = getattr(module, self.batch.name), manifest.shapes[self.batch.name]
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


class Selective(Judge):
    """Runs the given tests, or all, until one fails. `tests` says whether to time each."""

    def __init__(self, sitting: Sitting, tests: dict[str, bool] | None = None) -> None:
        super().__init__(sitting)
        self.tests = tests

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        super().pytest_collection_modifyitems(items)
        items[:] = [item for item in items if self.tests is None or identify(item) in self.tests]

    def time(self, measure: Callable[[Timer], str]) -> None:
        if self.tests is None or self.tests[self.test_id]:
            super().time(measure)
        else:
            task = self.manifest.task(self.result.entry.task)
            measure(Untimed(self.line, self.sitting.student, None, task))

    def record(self, item: pytest.Item, error: BaseException | None) -> None:
        super().record(item, error)
        if self.result.cents < self.result.entry.cents:
            item.session.shouldfail = "points are lost"


class Recorder(Selective):
    """Notes each call, and what its answer is compared with."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, dict.fromkeys(sitting.manifest.tests, False))
        self.probes: list[Probe] = []
        self.timing = False

    def time(self, measure: Callable[[Timer], str]) -> None:
        with patch.object(self, "timing", True):
            super().time(measure)

    def run(self) -> None:
        call, compare, raises = Line.call, Calls._compare, Expectation.raises

        def noting_call(line: Line, callee: Any, batch: Batch, *rest: Any) -> Any:
            self.probes.append(Probe(self.test_id, batch, self.timing))
            return call(line, callee, batch, *rest)

        def noting_compare(
            job: Calls, expected: Any, answers: Any, item: str = "item", tolerance: float = 1e-9
        ) -> None:
            compare(job, expected, answers, item, tolerance)
            probe = self.probes[-1]
            probe.exact, probe.answers, probe.tolerance = True, list(expected), tolerance

        def noting_raises(job: Expectation, exception: type[BaseException]) -> None:
            raises(job, exception)
            self.probes[-1].exact, self.probes[-1].raises = True, (exception,)

        with (
            patch.object(Line, "call", noting_call),
            patch.object(Calls, "_compare", noting_compare),
            patch.object(Expectation, "raises", noting_raises),
        ):
            run_tests(self)


class Suite:
    """The tests of one unpacked autograder zip."""

    def __init__(self, home: Path) -> None:
        self.home, self.manifest = home, Manifest.read(home)
        self.reference = (home / "reference" / f"{self.manifest.name}.py").read_text("utf-8")
        self.probes: list[Probe] = forked(self.record)
        always = {""}  # what runs as the file loads may affect any call
        with entering(always):
            module = load(self.reference)
        for probe in self.probes:
            probe.entered |= always
            self.measure(probe, module)
        self.probes.sort(key=lambda probe: (not probe.exact, probe.seconds))
        gc.freeze()  # or each fork's collector copies the whole heap
        if forked(self.replay, Mutant(self.reference, "")) is None:
            sys.exit(f"The reference for {self.manifest.name} fails its own replay.")

    @contextmanager
    def sitting(self, code: str) -> Iterator[Sitting]:
        with (
            laid_out({f"{self.manifest.name}.py": code.encode()}) as upload,
            closing(Sitting(self.home, upload)) as sitting,
        ):
            sitting.open()
            yield sitting

    def record(self) -> list[Probe]:
        with self.sitting(self.reference) as sitting:
            recorder = Recorder(sitting)
            recorder.run()
        earned = sum(result.cents for result in sitting.scorecard.results.values())
        if earned != self.manifest.total_cents:
            sys.exit(f"The reference for {self.manifest.name} loses points.")
        return recorder.probes

    def measure(self, probe: Probe, module: ModuleType) -> None:
        """Find the reference's time and answers, and the functions that it enters."""
        with suppress(*probe.raises):
            answers, probe.seconds = probe.run(module, self.manifest)
            probe.answers = probe.answers if probe.exact else answers
        with entering(probe.entered), suppress(*probe.raises):
            probe.run(module, self.manifest)

    def replay(self, mutant: Mutant) -> dict[str, bool] | None:
        """None if the mutant is caught; else the tests in doubt, and whether to time each."""
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        limits = self.manifest.limits
        signal.setitimer(signal.ITIMER_PROF, limits.statement_seconds)
        module = load(mutant.code)
        doubts: dict[str, bool] = {}
        for probe in self.probes:
            if mutant.function not in probe.entered:
                continue
            patience = min(HUNG_SECONDS + HUNG_RATIO * probe.seconds, limits.large_test_seconds)
            signal.setitimer(signal.ITIMER_PROF, patience)
            try:
                answers, seconds = probe.run(module, self.manifest)
            except probe.raises:
                continue
            except Exception:
                return None
            differs = probe.raises or not same(probe.answers, answers, probe.tolerance)
            if differs and probe.exact:
                return None
            slow = probe.timed and seconds > SUSPECT_RATIO * max(probe.seconds, SHORTEST)
            if differs or slow:
                doubts[probe.test] = slow or doubts.get(probe.test, False)
        return doubts

    def loses_points(self, mutant: Mutant, tests: dict[str, bool] | None = None) -> bool:
        with self.sitting(mutant.code) as sitting:
            run_tests(Selective(sitting, tests))
        results = sitting.scorecard.results.values()
        return any(result.cents < result.entry.cents for result in results)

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


@contextmanager
def suite_in(archive: Path) -> Iterator[Suite]:
    with TemporaryDirectory() as folder, zipfile.ZipFile(archive) as contents:
        contents.extractall(folder)
        yield Suite(Path(folder))


def diff(reference: str, mutant: Mutant) -> str:
    lines = difflib.unified_diff(reference.split("\n"), mutant.code.split("\n"), lineterm="", n=0)
    return "\n".join(list(lines)[2:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--sample", type=int, default=3, help="of the caught, and of the survivors")
    options = parser.parse_args()
    rows, agreed = [], True
    for name, archive in zips(options.dist, options.names).items():
        with suite_in(archive) as suite:
            mutants = mutants_of(suite.reference)
            verdicts = {mutant: suite.catches(mutant) for mutant in mutants}
            caught = [mutant for mutant in mutants if verdicts[mutant]]
            survivors = [mutant for mutant in mutants if not verdicts[mutant]]
            for mutant in survivors:
                print(f"{name} survivor {diff(suite.reference, mutant)}", flush=True)
            sample = [
                mutant
                for group in (caught, survivors)
                for mutant in Random(0).sample(group, min(options.sample, len(group)))
            ]
            disputed = [m for m in sample if forked(suite.loses_points, m) != verdicts[m]]
            for mutant in disputed:
                print(f"{name}: the judge disagrees on {diff(suite.reference, mutant)}")
        agreed &= not disputed
        share = f"{len(caught) / max(len(mutants), 1):.1%}"
        confirmed = f"{len(sample) - len(disputed)} of {len(sample)}"
        rows.append(f"| {name} | {len(mutants)} | {len(caught)} | {share} | {confirmed} |")
    print("\n| Assignment | Mutants | Caught | Share | Confirmed by a full grading |")
    print("|---|--:|--:|--:|--:|", *rows, sep="\n")
    sys.exit(not agreed)


if __name__ == "__main__":
    main()
