"""Gives a handout's headings their anchors, and lists them as its contents."""

import re
from collections.abc import Sequence
from itertools import count, pairwise
from urllib.parse import unquote

import regex
from markdown_it.token import Token

SCRIPT_TAGS = re.compile(r"(</?su[bp]>)")
LINKS = ("link_open", "link_close")


def markup(text: str) -> Token:
    return Token("html_inline", "", 0, content=text)


def plain_text(token: Token, underscores: bool = False) -> str:
    """With `underscores`, those that Markdown took for emphasis stay."""
    if token.children is not None:
        return "".join(plain_text(child, underscores) for child in token.children)
    if underscores and token.markup in ("_", "__"):
        return token.markup
    if token.type in ("softbreak", "hardbreak"):
        return " "
    return SCRIPT_TAGS.sub("", token.content) if token.type == "text" else token.content


def without_links(inline: Token) -> list[Token]:
    return [child for child in inline.children or () if child.type not in LINKS]


def add_anchors(tokens: Sequence[Token]) -> None:
    """`task-N` for a task, and for the rest what GitHub gives. A link to no anchor becomes text."""
    titles = [(a, plain_text(b)) for a, b in pairwise(tokens) if a.type == "heading_open"]
    tasks = [(a, f"task-{task[1]}") for a, b in titles if (task := re.match(r"Task (\d+):", b))]
    slugs = [(a, regex.sub(r"[^\w -]", "", b.lower()).replace(" ", "-")) for a, b in titles]
    taken = set[str]()
    for heading, name in tasks + slugs:  # tasks first, so that no other heading takes their names
        if "id" not in heading.attrs:
            names = (f"{name or 'section'}{f'-{n}' if n else ''}" for n in count())
            heading.attrs["id"] = anchor = next(one for one in names if one not in taken)
            taken.add(anchor)
    for inline in tokens:
        is_dead = False
        for link in (child for child in inline.children or () if child.type in LINKS):
            if link.type == "link_open":
                address = unquote(str(link.attrs["href"]))
                is_dead = address.startswith("#") and address[1:] not in {*taken, "", "top"}
            link.hidden = is_dead


def add_contents(tokens: list[Token]) -> None:
    """Lists the headings of the second and third levels, and every task."""
    entries = [
        (heading, inline)
        for heading, inline in pairwise(tokens)
        if heading.type == "heading_open" and heading.level == 0
        if heading.tag in ("h2", "h3") or re.fullmatch(r"task-\d+", str(heading.attrs["id"]))
    ]
    if not entries:
        return
    first = next((heading for heading, _ in entries if heading.tag == "h2"), entries[0][0])
    parts = [markup('<nav aria-label="Contents">\n<p>Contents</p>\n<ul>\n')]
    for heading, inline in entries:
        indent = ' class="under"' if heading.tag > first.tag else ""
        parts += [markup(f'<li{indent}><a href="#{heading.attrs["id"]}">'), *without_links(inline)]
        parts.append(markup("</a></li>\n"))
    contents = Token("inline", "", 0, children=[*parts, markup("</ul>\n</nav>\n")])
    tokens.insert(tokens.index(first), contents)
