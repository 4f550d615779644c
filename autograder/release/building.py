"""Builds one assignment into its two zips."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.metadata import packages_distributions
from random import Random
from typing import Any

from autograder.checks.manifest import Limits, Manifest, Task
from autograder.corpora import Corpus
from autograder.corpora.extras import with_extras
from autograder.files import InputError
from autograder.sandbox.upload import code_digest
from autograder.sandbox.wire import WireError, encode
from autograder.text_files import read_text

from . import calibration, handout, hints, packing, policies, proofs
from .course import Assignment
from .judging import Files, as_submission, unpacked
from .stubs import read_stub


@dataclass(frozen=True)
class Built:
    manifest: Manifest
    autograder_zip: bytes
    student_zip: bytes
    proven: list[str]


def build(assignment: Assignment, corpus: Corpus, prove: bool, say: Callable[[str], None]) -> Built:
    corpus = with_extras(corpus, list(assignment.settings.uses))
    manifest = first_manifest(assignment, corpus)
    say("cutting the data")
    public, hidden = cut_data(assignment, corpus)
    data = {
        "public.json": encode_data(assignment, public),
        "hidden.json": encode_data(assignment, hidden),
        **policies.zone_file(assignment),
        **{f"licences/{name}": text for name, text in corpus.licences.items()},
    }
    say("measuring thresholds")
    manifest, survey = calibrate(assignment, manifest, data)
    say("running the known mistakes")
    mistakes = hints.read_mistakes(assignment)
    manifest = replace(
        manifest,
        symptoms=hints.find_symptoms(assignment, manifest, mistakes, survey["batches"]),
        mistakes={name: {"title": m.title, "hint": m.hint} for name, m in mistakes.items()},
    )
    markdown = handout.write_markdown(assignment, manifest, public, corpus.credit)
    student = packing.student_files(assignment, manifest, data) | {
        "README.md": markdown.encode(),
        "README.html": handout.write_html(assignment, markdown).encode(),
    }
    packing.check_for_leaks(assignment, student, data["hidden.json"])
    autograder_zip = packing.to_zip(packing.autograder_files(assignment, manifest, data))
    with unpacked(packing.from_zip(autograder_zip, assignment.name)) as grader:
        prover = proofs.Prover(assignment, manifest, grader, say)
        prover.reference_and_stub(student[assignment.stub.name])
        proven = prover.everything_else(mistakes, survey) if prove else []
    return Built(manifest, autograder_zip, packing.to_zip(student), proven)


def first_manifest(assignment: Assignment, corpus: Corpus) -> Manifest:
    settings, options = assignment.settings, assignment.options
    tasks = [Task(**t.model_dump()) for t in settings.tasks if t.number not in settings.skip_tasks]
    if options.speed_slack:
        tasks = [replace(t, speed_slack=t.speed_slack and options.speed_slack) for t in tasks]
    return Manifest(
        name=assignment.name,
        title=settings.title,
        total_cents=round(100 * options.total_points),
        shapes=read_stub(assignment),
        stub_digest=code_digest(read_text(assignment.stub)),
        packages=sorted({"regex", *(n for pin in options.packages for n in import_names(pin))}),
        limits=Limits(),
        tasks=tasks,
        staff={
            "corpus": corpus.name,
            "fingerprint": assignment.fingerprint(),
            "policies": policies.policies(assignment),
        },
    )


def import_names(pin: str) -> list[str]:
    def plain(name: str) -> str:
        return re.sub(r"[-_.]+", "_", name).lower()

    wanted = plain(pin.partition("==")[0])
    installed = packages_distributions().items()
    return [name for name, owners in installed if wanted in map(plain, owners)] or [wanted]


def cut_data(assignment: Assignment, corpus: Corpus) -> tuple[dict[str, Any], dict[str, Any]]:
    path = assignment.folder / "data.py"
    if not path.exists():
        return {}, {}
    module, reference = assignment.load(path), assignment.reference_module
    # The public draw owes nothing to the seed, so the student zip cannot give it away.
    secret = Random(f"hidden {assignment.name} {assignment.course.settings.seed}")
    with assignment.authors_code():
        more = [corpus.public] if len(inspect.signature(module.cut).parameters) > 3 else []
        public = module.cut(corpus.public, Random(f"public {assignment.name}"), reference, *more)
        return public, module.cut(corpus.hidden, secret, reference, *more)


def encode_data(assignment: Assignment, data: object) -> bytes:
    path = assignment.folder / "data.py"
    try:
        content = encode(data, capped=False)
    except WireError as error:
        raise InputError(f"{path}: what cut returns {error}.") from None
    if not isinstance(data, dict) or b'{"$":"object"' in content:
        raise InputError(f"{path}: cut must return a dict of plain data.")
    return content


def calibrate(
    assignment: Assignment, manifest: Manifest, data: Files
) -> tuple[Manifest, dict[str, Any]]:
    """The manifest with its points and thresholds, and the survey of the reference."""
    with unpacked(packing.autograder_files(assignment, manifest, data)) as grader:

        def survey(file: str, mode: str) -> dict[str, Any]:
            path = assignment.solutions / file
            submission = as_submission(assignment, path)
            if file == "baseline.py":
                submission["reference.py"] = assignment.reference.read_bytes()
            try:
                return grader.survey(submission, mode)
            except InputError as error:
                raise InputError(
                    f"Running the tests in {assignment.folder} on {path}:\n{error}"
                ) from None

        findings = survey(assignment.reference.name, "survey")
        tests, thresholds = findings["tests"], {}
        calibration.check_tests(assignment, tests)
        skipped = assignment.settings.skip_tasks
        tests = {key: test for key, test in tests.items() if test["entry"]["task"] not in skipped}
        if any(test["measured"] for test in tests.values()):
            baseline, plain = (survey(f, "quality")["tests"] for f in ("baseline.py", "plain.py"))
            thresholds = calibration.set_thresholds(assignment, tests, baseline, plain)
    entries = calibration.number_tests(
        tests, manifest.total_cents, assignment.options.hidden_visibility
    )
    return replace(manifest, tests=entries, thresholds=thresholds), findings
