"""Builds one assignment into its two zips."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.metadata import packages_distributions

from autograder.corpora import Corpus
from autograder.corpora.extras import with_extras
from autograder.files import read_text, write_files
from autograder.judge.pool import JudgePool
from autograder.model.manifest import MANIFEST_FILE, Hint, Limits, Manifest, Staff, Task
from autograder.model.policy import ZONE_FILE
from autograder.model.tests import RunPlan
from autograder.sandbox.launcher import Launcher
from autograder.submission.choosing import code_digest

from . import calibration, handout, packing
from .course import Assignment
from .data import cut_data, encode_data
from .dry_run import run_dry
from .known_mistakes import read_mistakes
from .leaks import check_for_leaks
from .policy_settings import read_policies, zone_file
from .proofs import Prover, grade_reference
from .stubs import read_stub
from .symptoms import find_symptoms


@dataclass(frozen=True)
class Built:
    manifest: Manifest
    autograder_zip: bytes
    student_zip: bytes
    proven: list[str]


def build(
    assignment: Assignment, corpus: Corpus, prove: bool, cores: int, say: Callable[[str], None]
) -> Built:
    corpus = with_extras(corpus, list(assignment.settings.uses))
    manifest = first_manifest(assignment, corpus)
    say("cutting the data")
    public, hidden = cut_data(assignment, corpus)
    data = {
        "public.json": encode_data(assignment, public),
        "hidden.json": encode_data(assignment, hidden),
        ZONE_FILE: zone_file(assignment),
        **{f"licences/{name}": text for name, text in corpus.licences.items()},
    }
    with JudgePool(packing.autograder_files(assignment, manifest, data)) as judges:
        say("measuring thresholds")
        dry_run = run_dry(assignment, judges)
        manifest = replace(
            manifest,
            tests=calibration.number_tests(assignment, dry_run.declared, manifest.total_cents),
            thresholds=calibration.set_thresholds(assignment, dry_run),
        )
        say("running the known mistakes")
        mistakes = read_mistakes(assignment)
        with Launcher() as launcher:
            symptoms = find_symptoms(assignment, manifest, mistakes, dry_run, launcher)
        hints = {known.name: Hint(known.mistake.hint, known.mistake.title) for known in mistakes}
        manifest = replace(manifest, symptoms=symptoms, mistakes=hints)
        markdown = handout.write_markdown(assignment, manifest, public, corpus.credit)
        student = packing.student_files(assignment, manifest, data) | {
            "README.md": markdown.encode(),
            "README.html": handout.write_html(assignment, markdown).encode(),
        }
        check_for_leaks(assignment, student, data["hidden.json"])
        autograder_zip = packing.to_zip(packing.autograder_files(assignment, manifest, data))
        # With this, the judges have the finished zip's files.
        write_files(judges.home, {MANIFEST_FILE: manifest.to_json()})
        say("grading the reference and the stub")
        plan = RunPlan(reference_seconds=grade_reference(assignment, judges.home).reference_seconds)
        prover = Prover(assignment, manifest, dry_run, judges, plan)
        prover.stub()
        proven = prover.everything_else(mistakes, cores, say) if prove else []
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
        staff=Staff(
            corpus.name, assignment.fingerprint(), read_policies(assignment), corpus.digest()
        ),
    )


def import_names(pin: str) -> list[str]:
    def plain(name: str) -> str:
        return re.sub(r"[-_.]+", "_", name).lower()

    wanted = plain(pin.partition("==")[0])
    installed = packages_distributions().items()
    return [name for name, owners in installed if wanted in map(plain, owners)] or [wanted]
