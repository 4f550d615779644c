"""Fills in a handout's template, and renders it as one self-contained page."""

import base64
import html
import mimetypes
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import jinja2
from markdown_it import MarkdownIt
from markdown_it.token import Token

from autograder.checks.tallies import harmonic_mean
from autograder.files import InputError, read_text
from autograder.model.manifest import Manifest
from autograder.model.tests import points

from .course import Assignment

TEMPLATES = Path(__file__).parent / "templates" / "handout"
PARTS = ("getting_started", "points", "precision_recall", "thresholds", "speed", "rules")


def write_markdown(
    assignment: Assignment, manifest: Manifest, data: dict[str, Any], credit: str
) -> str:
    path = assignment.folder / "README.md"
    engine = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    engine.filters["points"] = points
    facts = {"m": manifest, "credit": credit, "f1": harmonic_mean, "tests": manifest.tests.values()}
    parts = {part: engine.get_template(f"{part}.md").render(facts).strip() for part in PARTS}
    with assignment.authors_code():
        try:
            text = engine.from_string(read_text(path)).render(parts, data=data)
        except jinja2.TemplateError as error:
            line = f", line {error.lineno}" if isinstance(error, jinja2.TemplateSyntaxError) else ""
            raise InputError(f"{path}{line}: {error}") from None
    for task in assignment.settings.tasks:
        cents = sum(spec.cents for spec in manifest.tests.values() if spec.task == task.number)
        worth = f"{points(cents)} point{'s' * (cents != 100)}"
        if task.number in assignment.settings.skip_tasks:
            worth = "not graded in this course"
        text, found = re.subn(rf"(?m)^#+ Task {task.number}:.*", rf"\g<0> ({worth})", text)
        if not found:
            raise InputError(f'{path}: there is no heading "## Task {task.number}: ...".')
    return text


def write_html(assignment: Assignment, markdown: str) -> str:
    # Raw HTML is off, so that </w> and <UNK> show as typed.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.add_render_rule("text", render_text)
    tokens = parser.parse(markdown)
    for image in (c for token in tokens for c in token.children or () if c.type == "image"):
        link = unquote(str(image.attrs["src"]))
        if not link.startswith("figures/") or not (assignment.folder / link).is_file():
            raise InputError(f"{assignment.folder / 'README.md'}: {link} is no file in figures/.")
        content = base64.b64encode((assignment.folder / link).read_bytes()).decode()
        image.attrs["src"] = f"data:{mimetypes.guess_type(link)[0]};base64,{content}"
    page = jinja2.Template(read_text(TEMPLATES / "page.html"), autoescape=True)
    body = parser.renderer.render(tokens, parser.options, {})
    return page.render(
        title=assignment.settings.title, course=assignment.course.settings.title, body=body
    )


def render_text(renderer: object, tokens: list[Token], index: int, *_: object) -> str:
    """Escapes all markup but <sup> and <sub>, for which Markdown has none of its own."""
    return re.sub(r"&lt;(/?su[bp])&gt;", r"<\1>", html.escape(tokens[index].content))
