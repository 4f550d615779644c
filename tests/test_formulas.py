"""Mathematics in a handout. What is a formula follows Pandoc's rule for dollar signs."""

import html
import re

import pytest
from markdown_it import MarkdownIt

from autograder.release.formulas import with_formulas


def render(text):
    problems = []
    return with_formulas(MarkdownIt(), problems).render(text), problems


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"Take $P(w_i \mid w_{i-1})$ and $n$.", [r"P(w_i \mid w_{i-1})", "n"]),
        ("$$\n\\sum_i a_i * b_i * c\n$$", ["\n\\sum_i a_i * b_i * c\n"]),
        ("An $n$-gram, $2^n$, $2n$, $10$ and $a < b$", ["n", "2^n", "2n", "10", "a < b"]),
        ("It costs $5, if $x$ is small.", ["x"]),
        ("It costs $5 and $10.", []),
        ("From $5-$10, or $20,000/$30,000", []),
        ("US$5 or AU$ and 5$ or 6$", []),
        ("The tokens $45.55 and `$x$` and `a$`", []),
        (r"\$x\$ and $ x $", []),
        ("    $x$ in a block of code", []),
    ],
)
def test_formulas_are_told_from_prices(text, formulas):
    page, problems = render(text)
    assert (list(map(html.unescape, re.findall(r'alttext="([^"]*)"', page))), problems) == (
        formulas,
        [],
    )
    if not formulas:
        assert page == MarkdownIt().render(text)


def test_markup_in_a_formula_stays_text():
    page, _ = render(r"$\text{<script>alert(1)</script>} + \href{javascript:alert(1)}{x}$")
    assert "<script" not in page and "href=" not in page and "<math" in page


@pytest.mark.parametrize(
    ("latex", "cause"), [(r"\frac{a}{b", "braces"), (r"\fracc{a}{b}", r"\fracc"), ("x^", "missing")]
)
def test_a_formula_that_cannot_be_read_is_named(latex, cause):
    page, (problem,) = render(f"${latex}$")
    assert latex in page and latex in problem and cause in problem.partition(": ")[2]
