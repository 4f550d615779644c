"""Writes `report.html`, one page about a whole class that needs no other file and no network."""

import re
import statistics
import unicodedata
from pathlib import Path

import jinja2
from markdown_it import MarkdownIt

from autograder.checks.display import harmless
from autograder.files import write_atomically
from autograder.model.manifest import Manifest
from autograder.model.tests import name_tasks, points
from autograder.platforms.roster import describe

from . import figures
from .feedback import full_text
from .findings import Findings, commonest, together
from .graded import Grade
from .similar.comparing import Similar

TEMPLATES = Path(__file__).with_name("templates")
INLINE = MarkdownIt("zero").enable(["backticks", "emphasis", "escape"])  # no links and no HTML


def write_report(
    manifest: Manifest,
    grades: list[Grade],
    warnings: list[str],
    path: Path,
    similar: Similar | None = None,
    source: str = "",
) -> None:
    """Replace `path` whole, or leave it as it was. One student's result is held at a time."""
    grades = sorted(grades, key=alphabetical)
    findings = Findings.of(grades, manifest)
    scores = [grade.score for grade in grades if grade.score is not None]
    pieces = template().generate(
        manifest=manifest,
        source=source,
        warnings=warnings,
        findings=findings,
        similar=similar,
        grades=grades,
        counted=findings.tested,
        students=len(grades),
        median=statistics.median(scores) if scores else None,
        mean=statistics.fmean(scores) if scores else None,
        histogram=figures.histogram(scores, manifest.whole_cents),
        scatters={
            key: figures.scatter(threshold, findings.quality[key])
            for key, threshold in manifest.thresholds.items()
        },
        errors=[grade for grade in grades if grade.score is None],
        unmarked=[index for index, grade in enumerate(grades) if grade.unmarked],
        regraded=any(grade.previous_score is not None for grade in grades),
        moved=[index for index, grade in enumerate(grades) if grade.change],
        dated=any(grade.graded.submission.submitted for grade in grades),
    )
    write_atomically(path, (harmless(piece).encode() for piece in pieces))


def alphabetical(grade: Grade) -> str:
    return unicodedata.normalize("NFD", grade.student.name.casefold())


def template() -> jinja2.Template:
    engine = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    engine.filters.update(
        as_rule=as_rule,
        commonest=commonest,
        describe=describe,
        full_text=full_text,
        name_tasks=name_tasks,
        percent=percent,
        together=together,
        score=lambda score: points(round(score * 100)),
    )
    return engine.get_template("report.html")


def as_rule(quotation: str) -> str:
    """The handout's Markdown as HTML, after the task that it is from."""
    return str(INLINE.renderInline(re.sub(r"^Rule \((.*?)\):", r"\1:", quotation)))


def percent(part: int, whole: int) -> str:
    """Only nobody is 0%, and only everybody is 100%."""
    if part in (0, whole):
        return "100%" if part else "0%"
    return f"{min(max(round(100 * part / whole), 1), 99)}%"
