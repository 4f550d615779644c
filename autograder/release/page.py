"""Renders a handout as one self-contained page."""

import base64
import mimetypes
import re
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

import jinja2
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from autograder.files import read_text

from .contents import SCRIPT_TAGS, add_anchors, add_contents, plain_text
from .course import Assignment
from .fitting import code_span, fit_tables, keep_names
from .formulas import with_formulas
from .languages import Languages
from .paths import HANDOUT_TEMPLATES
from .problems import Problems

NARROW_FIGURE, ENLARGEMENT = 480, 1.3  # one drawn for a phone looks small beside a desktop's text
SVG_WIDTH = (
    rb"""<svg\b[^>]*\swidth=["'](\d+)(?:\.\d+)?(?:px)?["']""",
    rb"""<svg\b(?![^>]*\swidth=)[^>]*\sviewBox=["'](?:[-\d.]+[ ,]+){2}(\d+)""",
)


def write_page(assignment: Assignment, markdown: str, problems: Problems) -> str:
    folder, unreadable = assignment.folder, list[str]()
    path = folder / "README.md"
    parser = with_formulas(page_parser(Languages(assignment.settings.languages)), unreadable)
    tokens = parser.parse(markdown)
    for image in (c for token in tokens for c in token.children or () if c.type == "image"):
        link = unquote(str(image.attrs["src"]))
        if not link.startswith("figures/") or not (folder / link).is_file():
            problems.add(f"{path}: {link} is no file in figures/.")
            continue
        embed(image, folder / link)
    for inline in (token for token in tokens if token.children):
        join_lines(inline)
    add_anchors(tokens)
    add_contents(tokens)
    widths = fit_tables(tokens)
    body = parser.renderer.render(tokens, parser.options, {})
    for problem in dict.fromkeys(unreadable):
        problems.demand(f"{path}: {problem}")
    style = jinja2.Template(read_text(HANDOUT_TEMPLATES / "page.css")).render(table_widths=widths)
    page = jinja2.Template(read_text(HANDOUT_TEMPLATES / "page.html"), autoescape=True)
    course = assignment.course.settings.title
    return page.render(title=assignment.settings.title, course=course, style=style, body=body)


def page_parser(languages: Languages) -> MarkdownIt:
    def text(content: str) -> str:
        """Escapes all markup but <sup> and <sub>, for which Markdown has none of its own."""
        pieces = enumerate(SCRIPT_TAGS.split(content))
        return "".join(p if index % 2 else languages.mark(p, keep_names) for index, p in pieces)

    def block(content: str) -> str:
        return f"<pre><code>{languages.mark(content)}</code></pre>\n"

    def code(content: str) -> str:
        return code_span(content, languages)

    # Raw HTML is off, so that </w> and <UNK> show as typed.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    rules = {"text": text, "code_inline": code, "fence": block, "code_block": block}

    def render(renderer: object, tokens: list[Token], index: int, *_: object) -> str:
        return rules[tokens[index].type](tokens[index].content)

    def open_table(renderer: object, tokens: list[Token], index: int, *_: object) -> str:
        return f'<div class="table"><table{RendererHTML.renderAttrs(tokens[index])}>\n'

    for name in rules:
        parser.add_render_rule(name, render)
    parser.add_render_rule("table_open", open_table)
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


def join_lines(inline: Token) -> None:
    """So that a phrase in another language is one run, wherever the author's lines end."""
    children = list[Token]()
    for is_text, run in groupby(inline.children or (), lambda c: c.type in ("text", "softbreak")):
        if is_text:
            texts = (" " if child.type == "softbreak" else child.content for child in run)
            children.append(Token("text", "", 0, content="".join(texts)))
        else:
            children += run
    inline.children = children


def embed(image: Token, figure: Path) -> None:
    image.attrs["src"] = data_address(figure)
    # The parser's own alt text would leave out code, formulas and the marker in "er_".
    image.children = [Token("text", "", 0, content=plain_text(image, underscores=True))]
    if figure.suffix.lower() == ".svg" and b"<image" not in (svg := figure.read_bytes()):
        image.attrs["class"] = "drawing"
        found = next(filter(None, (re.search(pattern, svg) for pattern in SVG_WIDTH)), None)
        if found and int(found[1]) <= NARROW_FIGURE:
            image.attrs["width"] = round(int(found[1]) * ENLARGEMENT)


def data_address(figure: Path) -> str:
    content = base64.b64encode(figure.read_bytes()).decode()
    return f"data:{mimetypes.guess_type(figure.name)[0]};base64,{content}"
