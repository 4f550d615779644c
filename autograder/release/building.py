"""Builds one assignment into its two zips. It goes on past a problem for as long as it can."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, fields, replace
from importlib.metadata import packages_distributions
from typing import Any

from autograder.corpora import Corpus
from autograder.corpora.extras import with_extras
from autograder.files import Files, InputError, read_text, write_files
from autograder.judge.pool import JudgePool
from autograder.judge.probes import PROBES_FILE, write_probes
from autograder.local.lazy_data import in_lines
from autograder.model.manifest import GIVEN, MANIFEST_FILE, Manifest, Staff, Task
from autograder.model.policy import ZONE_FILE, Policies
from autograder.model.tests import HIDDEN_FILE, PUBLIC_FILE, RunPlan, Timing, is_public, points
from autograder.submission.choosing import code_digest
from autograder.submission.notebooks import read_notebook
from autograder.submission.trees import files_under

from . import calibration, packing, skipping
from .course import Assignment
from .data import cut_data, encode_data, make_files
from .datasheet import DATASHEET, as_used, watched
from .declarations import check_declarations, check_packages, check_syntax, check_tasks
from .dry_run import DryRun, read_declarations, run_dry
from .handout import Handout
from .hinting import find_hints
from .known_mistakes import KnownMistake, read_mistakes
from .leaks import check_for_leaks
from .limits import read_limits
from .notebook import write_notebook
from .page import write_page
from .policy_settings import read_policies, zone_file
from .problems import Blocked, Problems
from .proofs import Prover, grade_reference
from .quotations import check_rules, constructors_in, quotations_for
from .replaying import Replayer
from .right_versions import given_functions, plan_follow_through
from .stubs import Stub
from .suites import ImportedSuite
from .trimming import for_students


@dataclass(frozen=True)
class Built:
    manifest: Manifest
    autograder_zip: bytes
    student_zip: bytes
    proven: list[str]
    warnings: list[str]


def build(
    assignment: Assignment, corpus: Corpus, prove: bool, cores: int, say: Callable[[str], None]
) -> Built:
    problems = Problems(assignment.format)
    with problems.noting(), Build(assignment, corpus, problems) as job:
        job.check_sources()
        say("cutting the data")
        job.cut_data()
        say("measuring thresholds")
        job.calibrate()
        student_zip = job.for_students()
        if problems.errors:
            job.prover(job.untimed()).stub(problems)
            raise Blocked
        say("running the known mistakes")
        job.find_hints(prove)
        say("grading the reference and the stub")
        seconds = grade_reference(assignment, job.judges.home).reference_seconds
        plan = RunPlan(reference_seconds=seconds)
        job.prover(plan).stub(problems)
        proven = job.prove(plan, cores, say) if prove and not problems.errors else []
        if not problems.errors:
            return Built(job.manifest, *job.zips(student_zip), proven, problems.warnings)
    raise InputError(str(problems))


class Build(ExitStack):
    """Its steps, in order. Each sets what the later ones need."""

    def __init__(self, assignment: Assignment, corpus: Corpus, problems: Problems) -> None:
        super().__init__()
        self.assignment, self.problems = assignment, problems
        self.corpus = with_extras(corpus, list(assignment.settings.uses))
        self.read: set[str] = set()  # the parts of the corpus that data.py asks for
        self.handout = Handout(assignment, problems)
        self.suite = assignment.settings.suite and ImportedSuite(assignment, problems)
        self.mistakes: list[KnownMistake] = []
        self.public: dict[str, Any] | None = None
        self.data: Files = {}  # the autograder zip's tests and all that they read
        self.public_tests: Files = {}  # as students get them
        self.manifest: Manifest
        self.judges: JudgePool
        self.dry_run: DryRun

    def check_sources(self) -> None:
        assignment, problems, policies = self.assignment, self.problems, Policies()
        assignment.give(make_files(assignment, watched(self.corpus, self.read)))
        check_tasks(assignment, problems)
        check_packages(assignment, problems)
        with problems.noting():
            policies = read_policies(assignment)
        self.has_tests = check_syntax(assignment, problems)
        self.has_tests &= not self.suite or self.suite.check()
        with problems.noting():
            self.handout.check()
        self.enter_context(assignment.workspace())
        stub = Stub(assignment, problems)
        self.manifest = first_manifest(assignment, self.corpus, stub, policies)
        stub.check()
        with problems.noting():
            self.mistakes = read_mistakes(assignment, problems, self.manifest.methods)

    def cut_data(self) -> None:
        assignment = self.assignment
        self.data = {"public.json": b"{}", "hidden.json": b"{}", ZONE_FILE: zone_file(assignment)}
        with self.problems.noting():
            public, hidden = cut_data(assignment, watched(self.corpus, self.read))
            self.data["public.json"] = encode_data(assignment, public)
            self.data["hidden.json"] = encode_data(assignment, hidden)
            self.public = public
        licences = self.corpus.sources["lexicon"].notices  # any code can read the lexicon unseen
        self.corpus = as_used(self.corpus, assignment, self.read)
        self.data |= {
            f"licences/{n}": text for n, text in (licences | self.corpus.licences).items()
        }
        if not self.has_tests:
            raise Blocked
        if self.suite:
            self.import_suite(self.suite)
        else:
            self.data |= packing.own_files(assignment, PUBLIC_FILE, HIDDEN_FILE, "support.py")

    def import_suite(self, suite: ImportedSuite) -> None:
        suite.find_tests()
        manifest = replace(self.manifest, suite_imports=suite.imports(), suite_reads=suite.reads())
        if self.assignment.keeps_weights:
            total = sum(test.marks["weight"] for test in suite.graded())
            manifest = replace(manifest, total_cents=round(100 * total))
        shown, files = for_students(suite, manifest, self.data)
        self.manifest, self.public_tests = manifest, suite.test_files(shown, files)
        del self.public_tests[HIDDEN_FILE]
        self.data |= suite.test_files(shown, suite.files)

    def calibrate(self) -> None:
        assignment, problems = self.assignment, self.problems
        files = packing.autograder_files(assignment, self.manifest, self.data)
        self.judges = self.enter_context(JudgePool(files))
        declared = read_declarations(assignment, self.judges)
        self.handout.has_growth = any("growth" in test.fixtures for test in declared.values())
        can_be_settled = check_declarations(assignment, declared, problems)
        if self.public is None:
            raise Blocked
        self.dry_run = run_dry(assignment, self.judges, declared, problems)
        if not can_be_settled:
            raise Blocked
        self.settle(
            tests=calibration.number_tests(assignment, declared, self.manifest.total_cents),
            thresholds=calibration.set_thresholds(assignment, self.dry_run, problems),
            called={
                key: sorted({part for name in test.functions for part in name.split(".")})
                for key, test in self.dry_run.reference.items()
                if is_public(key)
            },
        )
        check_rules(assignment, self.dry_run.reference, problems)
        if assignment.is_fair:
            mendable, sources = plan_follow_through(assignment, declared, self.manifest)
            self.settle(
                staff=replace(self.manifest.staff, mendable=mendable, right_versions=sources)
            )

    def settle(self, **changes: Any) -> None:
        """The judges learn of it too, so in the end they have the finished zip's files."""
        self.manifest = replace(self.manifest, **changes)
        write_files(self.judges.home, {MANIFEST_FILE: self.manifest.to_json()})

    def for_students(self) -> Files:
        """Their zip's own files: all but the grader."""
        assignment, problems, files = self.assignment, self.problems, dict(self.public_tests)
        used = {name for test in self.dry_run.reference.values() for name in test.functions}
        dropped = skipping.dropped_tasks(assignment, used)
        with problems.noting(), assignment.authors_code():
            stub, gone = skipping.stub_without(assignment, read_text(assignment.stub), dropped)
            files[assignment.stub.name] = stub.encode()
            shapes = {name: s for name, s in self.manifest.shapes.items() if name not in gone}
            methods = {n: t for n, t in self.manifest.methods.items() if t not in dropped}
            self.settle(stub_digest=code_digest(stub), shapes=shapes, methods=methods)
            if assignment.is_fair:
                self.settle(given_functions=given_functions(assignment, stub))
        if not self.suite:
            code, skipped = self.data[PUBLIC_FILE].decode(), assignment.skipped
            files[PUBLIC_FILE] = skipping.tests_without(code, self.judges.tests, skipped).encode()
        if self.corpus.sources and not self.has_own(DATASHEET):
            files[DATASHEET] = self.handout.write_datasheet(self.corpus).encode()
        with problems.noting():
            facts = self.manifest, self.public or {}, self.corpus, dropped
            files["README.md"] = (markdown := self.handout.write_markdown(*facts)).encode()
            files["README.html"] = write_page(assignment, markdown, problems).encode()
            if assignment.stub.name in files:
                files |= self.notebook(self.handout.write_markdown(*facts, in_notebook=True), stub)
            if source := self.handout.source:
                tests, texts = self.dry_run.reference, [markdown, source]
                quotations = quotations_for(assignment, tests, texts, problems)
                self.settle(
                    quotations=quotations | constructors_in(markdown, self.manifest.methods)
                )
        with problems.noting():
            whole = packing.student_files(assignment, self.manifest, self.data, files)
            check_for_leaks(assignment, whole, self.data["hidden.json"], problems)
        return files

    def has_own(self, name: str) -> bool:
        """Whether the author gives students a file of that name."""
        return name in self.assignment.given or (self.assignment.folder / "student" / name).exists()

    def notebook(self, handout: str, stub: str) -> Files:
        """Empty if the author gives one of that name."""
        assignment, manifest = self.assignment, self.manifest
        name = f"{assignment.module}.ipynb"
        if self.has_own(name):
            return {}
        notebook = write_notebook(assignment, manifest, handout, stub)
        code = read_notebook(notebook, manifest.module, manifest.shapes)[0]
        self.settle(notebook_digest=code_digest(code))
        return {name: notebook.encode()}

    def find_hints(self, prove: bool) -> None:
        given = files_under(self.judges.home / GIVEN)
        with Replayer(self.assignment, self.manifest, given) as replay:
            hints = find_hints(replay, self.mistakes, self.dry_run, self.judges)
        if prove and self.manifest.fair and hints.doubts:
            raise InputError("\n\n".join(hints.doubts))
        self.problems.warnings += hints.doubts
        if hints.probes:
            self.data[PROBES_FILE] = write_probes(hints.probes)
            write_files(self.judges.home, {PROBES_FILE: self.data[PROBES_FILE]})
        self.settle(symptoms=hints.symptoms, mistakes=hints.mistakes)

    def untimed(self) -> RunPlan:
        """The tests that the reference passes, but for those of time."""
        passed = [key for key, test in self.dry_run.reference.items() if test.passed]
        timed = {k for k, t in self.dry_run.declared.items() if {"speed", "growth"} & {*t.fixtures}}
        return RunPlan({key: Timing.SKIP for key in passed if key not in timed})

    def prover(self, plan: RunPlan) -> Prover:
        return Prover(self.assignment, self.manifest, self.dry_run, self.judges, plan)

    def prove(self, plan: RunPlan, cores: int, say: Callable[[str], None]) -> list[str]:
        """With the points that the tests would have if nothing were marked by hand.

        Each test's are rounded to cents, so on another scale a bug could cost 25.01% and not 25%.
        """
        real, proven = self.manifest, []
        if real.by_hand and not self.assignment.keeps_weights:
            whole = real.whole_cents
            tests = calibration.number_tests(self.assignment, self.dry_run.declared, whole)
            self.settle(tests=tests, total_cents=whole, by_hand=[])
            proven.append(
                f"the reference gets all {points(real.total_cents)} of the autograder's points;"
                f" the proofs below count them as {points(whole)}"
            )
        proven += self.prover(plan).everything_else(self.mistakes, cores, say, self.problems)
        self.settle(tests=real.tests, total_cents=real.total_cents, by_hand=real.by_hand)
        return proven

    def zips(self, for_students: Files) -> tuple[bytes, bytes]:
        facts = self.assignment, self.manifest, self.data
        autograder = packing.autograder_files(*facts)
        student = packing.student_files(*facts, for_students)
        student["grader/public.json"] = in_lines(student["grader/public.json"])
        return packing.to_zip(autograder), packing.to_zip(student)


def first_manifest(
    assignment: Assignment, corpus: Corpus, stub: Stub, policies: Policies
) -> Manifest:
    settings, options = assignment.settings, assignment.options
    tasks = [
        Task(**{key.name: getattr(task, key.name) for key in fields(Task)})
        for task in assignment.graded_tasks
    ]
    if options.speed_slack:
        tasks = [replace(t, speed_slack=t.speed_slack and options.speed_slack) for t in tasks]
    return Manifest(
        name=assignment.name,
        title=settings.title,
        total_cents=cents_for_tests(assignment),
        shapes=stub.shapes(),
        stub_digest="",
        packages=sorted({"regex", *(n for pin in options.packages for n in import_names(pin))}),
        limits=read_limits(options),
        tasks=tasks,
        staff=Staff(corpus.name, assignment.fingerprint(), policies, corpus.digest()),
        file=settings.module or "",
        objects=stub.objects or bool(settings.suite),
        members=stub.members(),
        relative_tolerance=assignment.format > 1,
        fair=assignment.is_fair,
        given_names=[n for n in vars(stub.module) if n not in stub.named and n[:2] != "__"],
        by_hand=assignment.hand_tasks,
        methods=stub.methods() if settings.by_method and assignment.is_fair else {},
    )


def cents_for_tests(assignment: Assignment) -> int:
    whole = round(100 * assignment.options.total_points)
    by_hand = 0 if assignment.keeps_weights else sum(t.cents for t in assignment.hand_tasks)
    if by_hand >= whole:
        raise InputError(
            f"{assignment.folder / 'assignment.toml'}: total_points is {points(whole)} and"
            f" {points(by_hand)} are marked by hand, which leaves the tests nothing. Raise"
            " total_points, or lower question_points or a task's points."
        )
    return whole - by_hand


def import_names(pin: str) -> list[str]:
    def plain(name: str) -> str:
        return re.sub(r"[-_.]+", "_", name).lower()

    wanted = plain(pin.partition("==")[0])
    installed = packages_distributions().items()
    return [name for name, owners in installed if wanted in map(plain, owners)] or [wanted]
