"""Writes `report.html`, one page about a whole class that needs no other file and no network."""

import statistics
import unicodedata
from pathlib import Path

import jinja2

from autograder.checks.display import harmless
from autograder.files import write_atomically
from autograder.model.manifest import Manifest
from autograder.model.tests import points

from . import figures
from .feedback import as_text
from .findings import Findings
from .graded import Graded

TEMPLATES = Path(__file__).with_name("templates")


def write_report(manifest: Manifest, graded: list[Graded], warnings: list[str], path: Path) -> None:
    """Replace `path` whole, or leave it as it was. One student's result is held at a time."""
    graded = sorted(graded, key=alphabetical)
    findings = Findings.of(graded, manifest)
    scores = findings.scores
    pieces = template().generate(
        manifest=manifest,
        warnings=warnings,
        findings=findings,
        counted=len(scores),
        students=sum(len(one.members) for one in graded),
        median=statistics.median(scores) if scores else None,
        mean=statistics.fmean(scores) if scores else None,
        histogram=figures.histogram(scores, manifest.total_cents),
        scatters={
            key: figures.scatter(threshold, findings.quality[key])
            for key, threshold in manifest.thresholds.items()
        },
        errors=[one for one in graded if one.score is None],
        regraded=any(one.previous_score is not None for one in graded),
        moved={index: len(one.members) for index, one in enumerate(graded) if one.change},
        dated=any(one.submission.submitted for one in graded),
        submissions=((index, one, one.result()) for index, one in enumerate(graded)),
    )
    write_atomically(path, (harmless(piece).encode() for piece in pieces))


def alphabetical(graded: Graded) -> str:
    return unicodedata.normalize("NFD", graded.members[0].name.casefold())


def template() -> jinja2.Template:
    engine = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    engine.filters.update(
        as_text=as_text,
        percent=percent,
        score=lambda score: points(round(score * 100)),
    )
    return engine.get_template("report.html")


def percent(part: int, whole: int) -> str:
    """Only nobody is 0%, and only everybody is 100%."""
    if part in (0, whole):
        return "100%" if part else "0%"
    return f"{min(max(round(100 * part / whole), 1), 99)}%"
