"""A handout's page: its markup, and the bundled ones as a browser shows them on a phone."""

import html
import os
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from harness import ASSIGNMENTS, PROJECT, tokenworks

from autograder.release.course import Course
from autograder.release.page import write_page
from autograder.release.problems import Problems


@pytest.fixture
def render(course):
    """Gives what is in the page's <main>."""
    words = Course.open(course).assignment("words")

    def render(markdown, **languages):
        settings = words.settings.model_copy(update={"languages": languages})
        problems = Problems(2)
        page = write_page(replace(words, settings=settings), markdown, problems)
        assert not problems.errors
        return re.search(r"(?s)<main>(.*)</main>", page)[1].strip()

    return render


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def marked(markup):
    return re.findall(r'<span lang="([^"]*)"[^>]*>([^<]*)</span>', markup)


def test_every_heading_has_its_own_anchor(render):
    titles = ["Task 1", "Task 1: Split", "Zipf's `fit_zipf`", "Hints", "Hints", "总 & É", "?"]
    page = render("\n".join(f"## {title}" for title in titles))
    anchors = ["task-1-1", "task-1", "zipfs-fit_zipf", "hints", "hints-1", "总--é", "section"]
    assert re.findall(r'<h2 id="([^"]*)"', page) == anchors
    assert re.findall(r'href="#([^"]*)"', page) == anchors


def test_the_contents_stand_before_the_first_section(render):
    page = render("# Title\nIntro\n## See [it](#title)\n### Part\n#### Aside\n#### Task 2: Join")
    before, contents, after = re.split("</?nav[^>]*>", page)
    assert text_of(before).split() == ["Title", "Intro"]
    assert re.findall("<a [^>]*>(.*?)</a>", contents) == ["See it", "Part", "Task 2: Join"]
    assert after.strip().startswith("<h2")
    assert "<nav" not in render("# Only a title")


def test_a_link_to_no_anchor_is_text(render):
    page = render("# É\n[a](#é) [*b*](#task-9) [c](other.html#d)")
    assert '<p><a href="#%C3%A9">a</a> <em>b</em> <a href="other.html#d">c</a></p>' in page


def test_only_a_wide_table_has_labels(render):
    assert "label" not in render("| a | b |\n|---|---|\n| 1 | 2 |")
    page = render(
        "| Task | `f` | On | Points |\n|-|-|-|-|\n| x | `a_function_of_some_size` | | 4 |"
    )
    cells = re.findall('<td role="cell">(.*?)</td>', page)
    assert list(map(text_of, cells)) == ["Task x", "f a_function_of_some_size", "", "Points 4"]
    assert cells[1].startswith('<span class="label" aria-hidden="true"><code>f</code>')


@pytest.mark.parametrize(
    ("code", "gaps", "scrolls"),
    [
        (" the", 0, False),
        ("New  York <b>", 0, False),
        ("a state-of-the-art  <tokenizer> & more", 4, False),
        ("总决赛总决赛 总决赛总决赛总", 1, False),
        ("https://example.org/a/long/path", 0, True),
    ],
)
def test_only_long_code_may_break_and_all_keeps_its_characters(render, code, gaps, scrolls):
    page = render(f"`{code}`")
    assert (text_of(page), page.count('"gap"'), '"wide"' in page) == (code, gaps, scrolls)


@pytest.mark.parametrize("form", ["{}", "`{}`", "```\n{}\n```", "    {}"])
@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("姚明NBA 東京タワー", [("zh", "姚明"), ("ja", "東京タワー")]),
        ("한국 ไทย हिंदी", [("ko", "한국"), ("th", "ไทย"), ("hi", "हिंदी")]),
        ("мир, α and λόγος", [("ru", "мир"), ("el", "λόγος")]),
        ("كَتَبَ or שלום עולם.", [("ar", "كَتَبَ"), ("he", "שלום עולם")]),
    ],
)
def test_a_language_is_guessed_by_script(render, form, text, runs):
    page = render(form.format(text))
    assert (marked(page), text_of(page).strip()) == (runs, text)
    assert page.count('dir="rtl"') == sum(tag in ("ar", "he") for tag, _ in runs)


def test_listed_words_win_over_the_guess(render):
    text = "Ev, ev, never, `ev`, ev\nde, мир, світ, سلام"
    page = render(text, tr=["ev", "ev de"], uk=["світ"], fa=["سلام"])
    turkish = [("tr", "ev"), ("tr", "ev"), ("tr", "ev de")]
    assert marked(page) == [*turkish, ("ru", "мир"), ("uk", "світ"), ("fa", "سلام")]
    assert 'lang="fa" dir="rtl"' in page


def test_markup_stays_text_everywhere(render):
    tag = "<b>&"
    table = f"| {tag} | a_header_that_is_wide_enough |\n|-|-|\n| {tag} | 1 |"
    page = render(f"## {tag}\n`{tag}`\n```{tag}\n{tag}\n```\n{table}", tr=[tag])
    assert "<b>" not in page
    assert text_of(page).count(tag) == 7  # with those of the contents and the label


@pytest.mark.parametrize(
    ("svg", "attributes"),
    [
        ('<svg stroke-width="2" width="360"/>', ' class="drawing" width="468"'),
        ('<svg viewBox="0 0 300 90"/>', ' class="drawing" width="390"'),
        ('<svg width="700"><rect width="10"/></svg>', ' class="drawing"'),
        ('<svg width="360"><image href="data:,"/></svg>', ""),  # a photograph
    ],
)
def test_a_figure_has_its_size_and_all_its_description(render, course, svg, attributes):
    figures = course / "assignments/words/figures"
    figures.mkdir(exist_ok=True)
    (figures / "a.svg").write_text(svg)
    page = render('![`<a>` is *cut*\nat "$n$" \\* 2, r _, r_](figures/a.svg)')
    assert f'alt="&lt;a&gt; is cut at &quot;n&quot; * 2, r _, r_"{attributes} />' in page


def test_a_name_does_not_break_at_its_hyphen(render):
    assert 'well-known <span class="name">GPT-2</span>&#x27;s' in render("well-known GPT-2's")


MEASURE = r"""
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function brokenWords(code) {
  const walker = document.createTreeWalker(code, NodeFilter.SHOW_TEXT), places = [];
  while (walker.nextNode())
    for (let i = 0; i < walker.currentNode.length; i++) places.push([walker.currentNode, i]);
  return [...code.textContent.matchAll(/[^ ]+/g)].filter(word => {
    const range = new Range(), [node, last] = places[word.index + word[0].length - 1];
    range.setStart(...places[word.index]);
    range.setEnd(node, last + 1);
    const boxes = [...range.getClientRects()];
    return boxes.some(box => box.top > boxes[0].top + boxes[0].height / 2);
  }).map(word => word[0]);
}

// An <img> hides its parts, so a copy of the same width is measured.
function smallestLabel(image) {
  const box = document.body.appendChild(document.createElement("div"));
  box.style.font = "initial";
  box.innerHTML = atob(image.src.split(",")[1]);
  const svg = box.querySelector("svg"), scale = image.width / svg.getBoundingClientRect().width;
  const sizes = all("text, tspan", svg).map(label => {
    const {a, b} = label.getScreenCTM();
    return parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b) * scale;
  });
  box.remove();
  return Math.min(99, ...sizes);
}

return {
  width: document.documentElement.scrollWidth,
  dragged: all("table, .table, td:not(:empty), math")
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent),
  broken: all("code").flatMap(code => code.closest("pre") ? [] : brokenWords(code)),
  links: all("a[href^='#']").map(link => decodeURIComponent(link.hash.slice(1))),
  anchors: all("[id]").map(heading => heading.id),
  labels: all("img[src^='data:image/svg']").map(smallestLabel),
};
"""


@pytest.fixture(scope="module", params=ASSIGNMENTS)
def on_phones(request, browser, tmp_path_factory):
    """What is measured of a bundled handout, by the screen's width."""
    name, folder = request.param, tmp_path_factory.mktemp("page")
    if not (dist := os.environ.get("TOKENWORKS_DIST")):
        built = tokenworks("build", name, "--course", PROJECT, "--out", folder)
        assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(Path(dist or folder) / f"{name}-student.zip") as archive:
        browser.get(Path(archive.extract("README.html", folder)).as_uri())
    measured = {}
    try:
        for width in (320, 390):
            screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": True}
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
            measured[width] = browser.execute_script(MEASURE)
    finally:  # other tests share the browser
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    return measured


@pytest.mark.xdist_group("phones")
def test_a_handout_fits_a_phone(on_phones):
    for width, page in on_phones.items():
        assert (page["width"], page["dragged"], page["broken"]) == (width, [], [])
        assert "task-1" in page["links"]
        assert set(page["links"]) <= set(page["anchors"])


@pytest.mark.xdist_group("phones")
def test_a_figure_can_be_read_on_a_phone(on_phones):
    for page in on_phones.values():
        assert min(page["labels"]) >= 11
