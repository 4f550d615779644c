"""Renders `$...$` and `$$...$$` as MathML, which a browser shows with no script and no network."""

import html
import re
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

DISPLAYED = re.compile(r"\$\$((?:\\.|[^$`\\])+)\$\$", re.DOTALL)
# As in Pandoc: no space inside either sign, and no digit after the last.
INLINE = re.compile(r"\$(?!\s)((?:\\.|[^$`\\])+)(?<!\s)\$(?!\w)", re.DOTALL)
# "$5 or 6$" and "$5/US$": an amount, then a word or a separator, and nothing of TeX's.
PRICES = re.compile(r"[\d.,]+(?:[^\\^_{=]*[A-Za-z]{2}[^\\^_{=]*|[^\\^_{=]*[-–/,;(\"'])")


def formula(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "$":
        return False
    place = state.src, state.pos, state.posMax
    match = DISPLAYED.match(*place) or INLINE.match(*place)
    is_unit = state.src[: state.pos][-1:].isalnum() or state.src[: state.pos].endswith("$")
    if not match or not match[1].strip() or PRICES.fullmatch(match[1]):
        return False
    if is_unit and not re.search(r"[\\^_]", match[1]):  # as in US$ or 5$
        return False
    if not silent:
        token = state.push("formula", "math", 0)
        token.content, token.markup = match[1], "$$" if match.re is DISPLAYED else "$"
    state.pos = match.end()
    return True


def to_mathml(latex: str, sign: str) -> str:
    """Raises ValueError with the cause."""
    if len(re.findall(r"(?<!\\)\{", latex)) != len(re.findall(r"(?<!\\)\}", latex)):
        raise ValueError("its braces do not match")
    try:
        tree = convert_to_element(latex, display="block" if sign == "$$" else "inline")
    except Exception:  # the library's errors have no common base, and no text
        raise ValueError("something is missing from it") from None
    for element in tree.iter():
        if re.match(r"\\[A-Za-z]", element.text or "") and element.tag != "mtext":
            raise ValueError(f"{element.text} is no command that we know")
        element.text = element.text and html.unescape(element.text)
        element.attrib.pop("href", None)
    tree.attrib = {"display": tree.attrib["display"], "alttext": latex}
    return tostring(tree, encoding="unicode", short_empty_elements=False)


def with_formulas(parser: MarkdownIt, problems: list[str]) -> MarkdownIt:
    """One that cannot be read shows as typed, and joins the `problems`."""

    def render(renderer: object, tokens: list, index: int, *_: object) -> str:  # type: ignore[type-arg]
        latex, sign = tokens[index].content, tokens[index].markup
        try:
            return to_mathml(latex, sign)
        except ValueError as error:
            problems.append(
                f"cannot show the formula {sign}{latex}{sign}: {error}."
                " For a dollar sign, write \\$."
            )
            return html.escape(f"{sign}{latex}{sign}")

    parser.inline.ruler.before("escape", "formula", formula)
    parser.add_render_rule("formula", render)
    return parser
