"""Renders a handout as one self-contained page."""

import base64
import html
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote

import jinja2
from markdown_it import MarkdownIt
from markdown_it.token import Token

from autograder.files import read_text

from .course import Assignment
from .formulas import with_formulas
from .problems import Problems

TEMPLATES = Path(__file__).parent / "templates" / "handout"


def write_page(assignment: Assignment, markdown: str, problems: Problems) -> str:
    folder, unreadable = assignment.folder, list[str]()
    path = folder / "README.md"
    # Raw HTML is off, so that </w> and <UNK> show as typed.
    parser = with_formulas(MarkdownIt("commonmark", {"html": False}).enable("table"), unreadable)
    parser.add_render_rule("text", render_text)
    tokens = parser.parse(markdown)
    for image in (c for token in tokens for c in token.children or () if c.type == "image"):
        link = unquote(str(image.attrs["src"]))
        if not link.startswith("figures/") or not (folder / link).is_file():
            problems.add(f"{path}: {link} is no file in figures/.")
            continue
        image.attrs["src"] = data_address(folder / link)
    page = jinja2.Template(read_text(TEMPLATES / "page.html"), autoescape=True)
    body = parser.renderer.render(tokens, parser.options, {})
    for problem in unreadable:
        problems.demand(f"{path}: {problem}")
    course = assignment.course.settings.title
    return page.render(title=assignment.settings.title, course=course, body=body)


def data_address(figure: Path) -> str:
    content = base64.b64encode(figure.read_bytes()).decode()
    return f"data:{mimetypes.guess_type(figure.name)[0]};base64,{content}"


def render_text(renderer: object, tokens: list[Token], index: int, *_: object) -> str:
    """Escapes all markup but <sup> and <sub>, for which Markdown has none of its own."""
    return re.sub(r"&lt;(/?su[bp])&gt;", r"<\1>", html.escape(tokens[index].content))
