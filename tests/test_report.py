"""report.html, as an instructor meets it in a browser."""

import base64
import json
import re
import weakref
from dataclasses import replace

import pytest
from grading import AUTOGRADED
from harness import REFERENCE
from selenium.webdriver import ActionChains, Keys

from autograder.classroom.feedback import full_text
from autograder.classroom.figures import Axis, histogram
from autograder.classroom.findings import Findings
from autograder.classroom.graded import Grade, Graded, Marks
from autograder.classroom.report import percent, write_report
from autograder.judge.summary import nothing_to_grade
from autograder.model.manifest import Hint, Manifest, Threshold
from autograder.model.metadata import Student
from autograder.model.result import Measurements, Result, TestResult
from autograder.model.tests import TestSpec
from autograder.platforms.gradescope.fields import instant
from autograder.platforms.gradescope.results import from_fields
from autograder.platforms.roster import Submission

MANIFEST = replace(
    AUTOGRADED,
    total_cents=10_000,
    tests={
        "short": TestSpec(1, "1.01", "Splits a line.", "visible", 900),
        "long": TestSpec(1, "1.02", "Splits a book.", "after_published", 4100),
        "quality": TestSpec(2, "2.01", "Joins well.", "visible", 5000),
    },
    thresholds={"quality": Threshold(0.9, 0.8, baseline=[0.7, 0.6], reference=[0.95, 0.9])},
    mistakes={
        "tabs": Hint("What else is a space?", "Forgets tabs."),
        "case": Hint("Is The the?", "Keeps capitals."),
    },
)


def submission(names, result, score, previous=None, submitted=""):
    """The grade of each who handed it in."""
    students = tuple(Student(name) for name in names.split(" and "))
    handed_in = Submission(f"from {names}", students, None, instant(submitted))
    one = Graded(handed_in, score, lambda: result)
    return [Grade(student, one, score, previous_score=previous) for student in students]


def graded(names, previous=None, submitted="", measured=(0.95, 0.9), **failures):
    """Passes every test but those named."""
    tests = [
        TestResult(key, spec, 0, False, **failures[key])
        if key in failures
        else TestResult(key, spec, spec.cents, True)
        for key, spec in MANIFEST.tests.items()
    ]
    tests[-1].measured = Measurements(*measured)
    result = Result("The summary.", tests, sum(test.cents for test in tests) / 100)
    return submission(names, result, result.score, previous, submitted)


TABS, CASE = {"mistakes": ["tabs"]}, {"mistakes": ["case"]}
ODD, ODDER = {"wrong": 'split("a") gave []'}, {"wrong": 'split("b") gave []'}
UNWRITTEN = {"wrong": 'join("a") raised NotImplementedError', "unwritten": True}
CLASS = [
    graded("Zoe", 100, "2026-11-01T01:10:00-08:00"),
    graded("Émile and Bo", 59, "2026-11-01T01:50:00-07:00", short=TABS, long=TABS),
    graded("Cy", 80.5, "2026-10-01T00:00:00Z", short=CASE),
    graded("Di", measured=(0.1, 0.99), long=ODD, quality=UNWRITTEN),
    submission("Al", nothing_to_grade(MANIFEST, "No file."), 0),
    submission("Fay", Result.of_grader_error("A traceback."), None, previous=70),
]


class Page:
    def __init__(self, browser):
        self.browser = browser

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        return [" ".join(one.text.split()) for one in self.all(selector) if one.is_displayed()]

    def exact(self, selector):
        return [one.get_property("textContent") for one in self.all(selector)]

    def button(self, text):
        return self.browser.find_element("xpath", f'//button[.="{text}"]')

    def names(self):
        return ", ".join(self.texts(".open"))


@pytest.fixture
def show(browser, tmp_path):
    """Opens a class's report. Whatever a test does there, it must log and fetch nothing."""
    path = tmp_path / "report.html"

    def show(students, warnings=(), manifest=MANIFEST):
        write_report(manifest, sum(students, []), list(warnings), path)
        browser.get_log("performance")
        browser.get_log("browser")
        browser.get(path.as_uri())
        return Page(browser)

    yield show
    assert browser.get_log("browser") == []
    events = [json.loads(line["message"])["message"] for line in browser.get_log("performance")]
    sent = [event["params"] for event in events if event["method"] == "Network.requestWillBeSent"]
    fetched = {one["request"]["url"] for one in sent if one["documentURL"] == path.as_uri()}
    assert fetched - {"data:,"} == {path.as_uri()}


def test_headlines_leave_out_a_graders_fault(show):
    page = show(CLASS, ["Gus handed in nothing."])
    assert page.texts("#headlines > div") == [  # of 0, 9, 50, 50, 91 and 100
        "Students 7",
        "Median 50 of 100",
        "Mean 50",
        "Full marks 1",
        "Nothing to grade 1",
        "Moved by the regrade 3 Who",
    ]
    assert page.texts("#scores .count") == ["2", "2", "1", "1"]
    assert page.texts("#faults .typed") == ["from Fay"]
    assert page.texts("#warnings li") == ["Gus handed in nothing."]


def test_pass_rates_by_task(show):
    assert show(CLASS).texts("#tests caption, #tests tr") == [
        "Task 1. Split",
        "1.01 Splits a line. 33%",
        "1.02 Splits a book. hidden 33%",
        "Task 2. Join",
        "2.01 Joins well. 67%",
    ]


def test_a_mistake_counts_each_student_once(show):
    page = show(CLASS)
    assert page.texts("#mistakes tbody tr") == [
        "Forgets tabs. What else is a space? 2 33% Who",
        "Keeps capitals. Is The the? 1 17% Who",
    ]
    page.all("#mistakes button")[0].click()
    assert page.names() == "Bo, Émile"
    page.button("Show everyone").click()
    assert page.names() == "Al, Bo, Cy, Di, Émile, Fay, Zoe"


def test_wrong_answers_commonest_first(show):
    other = {"wrong": 'join("c") raised KeyError'}
    page = show(
        [
            graded("Al", short=other, long=other, quality=UNWRITTEN),
            graded("Bo and Cy", short=ODD, long=ODDER, quality=UNWRITTEN),
            graded("Di", short=ODD, long=ODDER),
        ]
    )
    page.all("#wrong summary")[0].click()
    assert page.texts("#wrong tbody tr") == [
        'split("a") gave [] 1 more split("b") gave [] 3 75% Who',
        'join("c") raised KeyError 1 25% Who',
    ]


def test_reads_what_the_grader_writes(show, gradescope):
    manifest = Manifest.from_json((gradescope.source / "tokenworks.json").read_bytes())
    unwritten, wrong = manifest.tasks[0].functions[0], manifest.tasks[-1].functions[0]
    code = f"{REFERENCE}\ndef {unwritten}(*_, **__): raise NotImplementedError('Task 1')"
    code += f"\ndef {wrong}(*_, **__): raise FloatingPointError\n"
    results = gradescope.grade({"words.py": code}).results
    assert any("NotImplementedError" in test["extra_data"]["wrong"] for test in results["tests"])
    page = show([submission("Al", from_fields(results), results["score"])], manifest=manifest)
    assert {line.split()[-1] for line in page.exact("#wrong code")} == {"FloatingPointError"}


def test_precision_is_up_and_recall_across(show):
    page = show([*CLASS, graded("Gus", measured=(0.85, 0.85))])
    assert page.texts("#quality .landmark") == ["thresholds", "baseline", "reference"]
    assert "4 of the 6 measured" in page.texts("figcaption")[0]

    def centre(element):
        box = element.rect
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    goal = page.all(".goal")[0].rect
    left, bottom = goal["x"], goal["y"] + goal["height"]
    baseline, reference = map(centre, page.all(".diamond"))
    meets, short, beyond = (centre(page.all(f".dot.{k}")[0]) for k in ("blue", "amber", "beyond"))
    assert meets == pytest.approx(reference, abs=1)
    assert baseline[0] < left < short[0] < meets[0] < beyond[0]
    assert meets[1] < bottom < short[1] < baseline[1] < beyond[1]


@pytest.mark.parametrize(
    ("heading", "ascending", "descending"),
    [
        ("Name", "Al, Bo, Cy, Di, Émile, Fay, Zoe", "Zoe, Fay, Émile, Di, Cy, Bo, Al"),
        ("Score", "Al, Di, Bo, Émile, Cy, Zoe, Fay", "Zoe, Cy, Bo, Émile, Di, Al, Fay"),
        ("Change", "Bo, Émile, Cy, Al, Di, Fay, Zoe", "Cy, Bo, Émile, Al, Di, Fay, Zoe"),
        ("Submitted", "Cy, Bo, Émile, Zoe, Al, Di, Fay", "Zoe, Bo, Émile, Cy, Al, Di, Fay"),
    ],
)
def test_sorts_by_mouse_and_keyboard(show, heading, ascending, descending):
    page = show(CLASS)
    page.button(heading).click()
    assert page.names() == ascending
    page.button(heading).send_keys(Keys.ENTER)
    assert page.names() == descending
    assert page.texts('[aria-sort="descending"]') == [heading]


def test_opens_feedback_after_sorting(show):
    page = show(CLASS)
    page.button("Score").click()
    page.button("Bo").send_keys(Keys.ENTER)
    assert page.texts("dialog h2") == ["Bo"]
    assert page.exact("dialog pre") == [full_text(CLASS[1][1], MANIFEST)]
    ActionChains(page.browser).send_keys(Keys.ESCAPE).perform()
    assert page.texts("dialog") == []
    assert page.browser.switch_to.active_element.text == "Bo"
    page.button("Fay").click()
    assert "grader failed" in page.texts("dialog pre")[0]
    assert "Score: 0" not in page.texts("dialog pre")[0]


def test_shows_whose_score_moved(show):
    page = show(CLASS)
    page.all("#headlines button")[0].click()
    assert page.names() == "Bo, Cy, Émile"
    assert page.texts("#students tbody .number")[5:8] == ["91", "80.5", "+10.5"]
    assert page.texts(".loss") == ["-9", "-9"]


def test_finds_a_name_however_it_is_typed(show):
    found_by = {
        "Łukasz Wójcik": ["lukasz", "WOJCIK luk"],
        "Søren Groß": ["soren", "soeren gross"],
        "İpek Yıldız": ["yildiz", "ipek", "YILDIZ"],
        "José Álvarez": ["Álvarez, José", "alvarezjose", "jose\u0301"],
        "oneilann": ["Ann O’Neil"],
        "Þóra Æsa-Đinh": ["thora aesa dinh"],
        "रमा": ["रमा"],
        "राम": ["राम"],
        "王小明": ["小明"],
    }
    page = show([graded(name) for name in found_by])
    search = page.all("#search")[0]
    script = """const [search, text] = arguments;
        search.value = text;
        search.dispatchEvent(new Event("input"));
        const shown = document.querySelectorAll("tr:not([hidden]) .open");
        return [...shown].map((it) => it.textContent)"""
    for name, queries in found_by.items():
        for query in queries:
            assert page.browser.execute_script(script, search, query) == [name]


def test_namesakes_differ_and_each_button_has_its_own_name(show):
    (sam,) = graded("Sam Lee", short=ODD)
    page = show([*CLASS, [replace(sam, student=Student("Sam Lee", canvas_id=n)) for n in "12"]])
    assert page.texts(".id")[-3:-1] == ["1", "2"]
    names = [button.accessible_name for button in page.all("button") if button.is_displayed()]
    assert len(set(names)) == len(names)
    assert {"Who: Forgets tabs.", "Sam Lee (2)"} <= set(names)


def test_notes_tell_of_time_outs_resubmissions_and_marks(show):
    (al,), (bo,) = graded("Al", long={"timed_out": True}), graded("Bo")
    al = replace(al, others=(bo.graded,), unmarked=(3,))
    page = show([[al, replace(bo, score=108, marks=Marks(adjustment=800, reason="A fine test."))]])
    assert page.texts(".notes") == [
        "timed out in Task 1 last of 2 submissions Task 3 not marked yet",
        "adjusted by +8 A fine test.",
    ]
    assert page.texts("#headlines dd")[:4] == ["2", "83.5 of 100", "83.5", "1"]
    assert "missing for 1 of 2" in page.texts("#unmarked")[0]


def test_the_rules_that_were_broken_most(show):
    tabs, both = {"rules": ["tab"]}, {"rules": ["case", "tab", "a tab"]}
    quotations = dict.fromkeys(["1 tab", "1 a tab"], "Rule (Task 1): A `<tab>` is *a* space.")
    students = [graded("Al", short=both, long=both), graded("Bo and Cy", long=tabs), graded("Di")]
    page = show(students, manifest=replace(MANIFEST, quotations=quotations))
    assert page.texts("#rules tbody tr") == [
        "Task 1: A <tab> is a space. 3 75% Who",
        "Rule: case 1 25% Who",
    ]
    assert show(CLASS).all("#rules") == []


def test_on_a_phone_nothing_is_off_the_screen_or_tiny(show, browser):
    phone = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    try:
        show([*CLASS, graded("W" * 80, short={"wrong": "w" * 200})], ["w" * 200])
        rights, heights = browser.execute_script("""
            const boxes = (it) =>
                [...document.querySelectorAll(it)].map((e) => e.getBoundingClientRect());
            return [boxes("td, th, dd, li").map((box) => box.right),
                    boxes("svg text, #scores small").map((box) => box.height)]""")
    finally:
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert max(rights) <= 390
    assert min(heights) >= 12


def test_printing_open_feedback_prints_all_of_it_and_nothing_else(show, browser):
    def pages():
        pdf = base64.b64decode(browser.print_page())
        return len(re.findall(rb"/Type /Page\b", pdf))

    page = show([graded("Al", long={"output": "A line.\n" * 400}), *CLASS * 30])
    page.button("Zoe").click()
    assert pages() == 1
    page.button("Close").click()
    page.button("Al").click()
    assert pages() >= 6  # A page holds some 60 lines.


def test_an_answer_that_a_known_mistake_explains_is_not_listed_as_new():
    findings = Findings.of(graded("Al", short=TABS, long=ODD, quality=ODDER), MANIFEST)
    assert list(findings.wrong) == [ODDER["wrong"]]


def test_text_shows_as_typed(show):
    text = (
        "</script></template><!-- <UNK> low</w> &amp; \"'><img src=x onerror=alert(1)> {{ 1 }} 李"
    )
    (one,) = graded("Al", short={"output": text, "wrong": text, "rules": [text]}, quality=TABS)
    one = [replace(one, student=Student(text, text, text))]
    manifest = replace(MANIFEST, title=text, mistakes={"tabs": Hint(text, text)})
    page = show([one], [text], manifest)
    assert page.exact("#warnings li, #mistakes .typed, code, #students td.typed") == [text] * 5
    assert page.exact("#rules .typed") == [f"Rule: {text}"]
    page.all("#wrong button")[0].click()
    assert page.exact("#shown") == [f"1 of 1: {text}"]
    page.all(".open")[0].click()
    assert page.exact("dialog h2") == [text]
    assert text in page.exact("dialog pre")[0]
    assert page.all("img") == []


def test_a_name_that_is_not_unicode(show):
    assert show([graded("Zo\udceb")]).names() == r"Zo\udceb"


def test_empty_class(show):
    page = show([])
    assert page.texts("#headlines, section") == ["Students 0", "There are no submissions."]


def test_class_that_the_grader_failed_on(show):
    page = show([submission("Al and Bo", Result.of_grader_error("A traceback."), None)])
    assert page.texts("section h2") == ["Students"]
    assert page.texts(".tag.fault") == ["grader failed"] * 2


def test_class_of_one_with_a_penalty(show):
    result = replace(graded("Al")[0].graded.result(), score=90)
    result.tests.append(TestResult("", TestSpec(0, "", "Late", "visible")))
    page = show([submission("Al", result, 90)])
    assert page.texts("dd") == ["1", "90 of 100", "90", "0", "0"]
    assert page.texts(".sort") == ["Name", "ID", "Score", "Notes"]


def test_results_are_not_all_held(tmp_path):
    class Tracked(Result):
        __hash__ = object.__hash__

    alive, counts, one = weakref.WeakSet(), [], CLASS[1][0]

    def read():
        alive.add(result := Tracked(**vars(one.graded.result())))
        counts.append(len(alive))
        return result

    grades = [replace(one, graded=replace(one.graded, result=read))] * 50
    write_report(MANIFEST, grades, [], tmp_path / "report.html")
    assert max(counts) <= 3


def test_a_failure_midway_keeps_the_last_report(tmp_path):
    path = tmp_path / "report.html"
    path.write_text("the last one")
    (last,) = CLASS[-1]
    gone = replace(last, graded=replace(last.graded, result=(tmp_path / "gone.json").read_bytes))
    with pytest.raises(FileNotFoundError):
        write_report(MANIFEST, [*CLASS[0], gone], [], path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the last one"]


def test_bands_of_scores():
    scores = [-1, 0, 0.29, 0.3, 2.99, 3, 4]
    assert histogram(scores, 300) == [3, 1, 0, 0, 0, 0, 0, 0, 0, 1, 2]


@pytest.mark.parametrize("lowest", [0, 0.05, 0.5, 0.74, 0.9, 0.998, 1])
def test_an_axis_holds_its_landmarks(lowest):
    axis = Axis.showing(lowest, 1)
    assert 0 <= axis.low <= lowest
    assert axis.share(1) == 1
    assert 3 <= len(axis.ticks) <= 8


def test_rounding_hides_nobody():
    assert [percent(n, 3000) for n in (0, 1, 2999, 3000)] == ["0%", "1%", "99%", "100%"]
