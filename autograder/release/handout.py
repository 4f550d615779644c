"""Fills in a handout's template."""

import re
from collections.abc import Collection
from itertools import groupby
from typing import Any

import jinja2
import jinja2.meta

from autograder.checks.tallies import harmonic_mean
from autograder.corpora import Corpus
from autograder.files import InputError, read_text
from autograder.model.manifest import Manifest
from autograder.model.tests import name_tasks, points

from . import questions
from .course import Assignment
from .datasheet import sheets_of
from .limits import needs_of_gradescope
from .page import write_page
from .paths import HANDOUT_TEMPLATES
from .problems import Problems
from .sections import sections_of
from .settings import TaskSettings
from .skipping import without_sections

PARTS = (
    "hours",
    "getting_started",
    "points",
    "precision_recall",
    "thresholds",
    "speed",
    "datasheet",
    "rules",
)
THRESHOLDS = "\0thresholds\0"  # stands for them until each task's section is known
AS_TYPED = "To show it as typed, put {% raw %} before it and {% endraw %} after it."
RAW = r"(?s)\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}"


class Handout:
    def __init__(self, assignment: Assignment, problems: Problems) -> None:
        self.assignment, self.problems = assignment, problems
        self.path = assignment.folder / "README.md"
        self.engine = jinja2.Environment(
            loader=jinja2.FileSystemLoader(HANDOUT_TEMPLATES),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            keep_trailing_newline=True,
        )
        self.engine.filters |= {"points": points, "hours": sum_hours, "numbers": link_tasks}
        self.source: str | None = None  # once it is known to be a template
        self.has_growth = False  # whether a test measures it

    def check(self) -> None:
        """All that can be told before any test runs."""
        has_none = self.assignment.settings.suite and not self.path.exists()
        source = read_text(HANDOUT_TEMPLATES / "of_a_suite.md" if has_none else self.path)
        known = len(self.problems.errors)
        self.check_comments(source)
        if len(self.problems.errors) == known:
            with self.problems.noting():
                self.check_placeholders(source)
        if asked := self.assignment.question_task:
            source = questions.as_task(source, asked.number)
        self.source = source if len(self.problems.errors) == known else None
        skipped = self.assignment.skipped
        graded = without_sections(source, skipped, PARTS)
        for task in [] if self.assignment.settings.suite else self.assignment.settings.tasks:
            if task.number not in skipped and not re.search(
                rf"(?m)^#+ Task {task.number}:", graded
            ):
                self.problems.add(f'{self.path}: there is no heading "## Task {task.number}: ...".')
        if not re.search(r"\{[%#]", graded):  # or parts of it may never be shown
            write_page(self.assignment, re.sub(r"\{\{.*?\}\}", "{x}", graded), self.problems)

    def check_comments(self, source: str) -> None:
        outside = re.sub(RAW, lambda raw: "\n" * raw[0].count("\n"), source)
        for found in re.finditer(r"(?s)\{\{.*?\}\}|\{#(\s.*?#\}|-.*?#\})?", outside):
            if found[0] == "{#":
                line = outside.count("\n", 0, found.start()) + 1
                is_closed = "#}" in outside[found.end() :]
                (self.problems.demand if is_closed else self.problems.add)(
                    f"{self.path}, line {line}: {{# starts a comment in the template, which hides"
                    f" all up to the next #}}. {AS_TYPED} In a formula, write {{\\#."
                )

    def check_placeholders(self, source: str) -> None:
        try:
            names = jinja2.meta.find_undeclared_variables(self.engine.parse(source))
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{self.path}, line {error.lineno}: {error}. {AS_TYPED}") from None
        for name in sorted(names - {*PARTS, "data", "title"}):
            if used := re.search(rf"\{{\{{\s*{name}\s*\}}\}}", source):
                line = source.count("\n", 0, used.start()) + 1
                self.problems.add(
                    f"{self.path}, line {line}: there is no placeholder {name}. They are"
                    f" {', '.join(PARTS)} and data. {AS_TYPED}"
                )

    def write_markdown(
        self,
        manifest: Manifest,
        data: dict[str, Any],
        corpus: Corpus,
        dropped: set[int],
        in_notebook: bool = False,
    ) -> str:
        """The tasks that are `dropped` leave it."""
        settings = self.assignment.settings
        facts = {"m": manifest, "credit": corpus.credit, "in_notebook": in_notebook}
        facts |= {"sheets": sheets_of(corpus), "has_growth": self.has_growth}
        facts |= {"tests": manifest.tests.values(), "needs": needs_of_gradescope(manifest.limits)}
        facts |= {"given": list(self.assignment.own_given), "has_data": bool(data)}
        facts |= {"tasks": settings.tasks, "core": settings.core_tasks, "dropped": dropped}
        facts |= {"skipped": self.assignment.skipped}
        facts |= {"explains_data": "from grader import data" in (self.source or "")}
        parts = {p: self.render(p, facts) for p in PARTS if p != "thresholds"}
        parts["thresholds"] = THRESHOLDS
        kept = [part for part in PARTS if part != "precision_recall" or manifest.thresholds]
        source = without_sections(self.source or "", dropped, kept)
        if asked := self.assignment.question_task:
            try:
                source = questions.without_questions_on(
                    source, asked.number, settings.tasks, dropped
                )
            except InputError as error:
                raise InputError(f"{self.path}: {error}") from None
        if gone := [
            n for n in sorted(dropped) if re.search(rf"\bTasks? [\d, and]*\b{n}\b", source)
        ]:
            names = ", ".join(f"Task {number}" for number in gone)
            parts["points"] += f"\n\nThis course leaves out {names}. Pass over any mention of that."
        with self.assignment.authors_code():
            try:
                text = self.engine.from_string(source).render(
                    parts, data=data, title=settings.title
                )
            except jinja2.TemplateError as error:
                raise InputError(f"{self.path}: {error}") from None
        by_hand = {task.number: task.cents for task in manifest.by_hand}
        for task in self.assignment.all_tasks:
            cents = sum(spec.cents for spec in manifest.tests.values() if spec.task == task.number)
            cents = by_hand.get(task.number, cents)
            worth = f"{points(cents)} point{'s' * (cents != 100)}"
            worth += ", marked by hand" * task.is_by_hand
            if task.number in self.assignment.skipped:
                worth = "not graded, but later tasks need it"
            text = re.sub(rf"(?m)^#+ Task {task.number}:.*", rf"\g<0> ({worth})", text)
        text = under_headings(text, by_hand, self.render("by_hand", facts))
        return self.with_thresholds(text, manifest)

    def write_datasheet(self, corpus: Corpus) -> str:
        tables = self.render("datasheet", {"sheets": sheets_of(corpus)})
        return f"# Datasheet: {self.assignment.settings.title}\n\n{tables}\n"

    def render(self, part: str, facts: dict[str, Any]) -> str:
        return self.engine.get_template(f"{part}.md").render(facts).strip()

    def with_thresholds(self, text: str, manifest: Manifest) -> str:
        """Puts each task's thresholds at its placeholder, or else at the end of its section."""
        if THRESHOLDS not in text:
            return text
        parts = [
            (task, "".join(section.text for section in sections))
            for task, sections in groupby(sections_of(text), lambda section: section.task)
        ]
        headed, first, written = {task for task, _ in parts}, 0, []
        for task, part in parts:
            thresholds = {
                key: threshold
                for key, threshold in manifest.thresholds.items()
                if task == (own if (own := manifest.tests[key].task) in headed else 0)
            }
            facts = {"m": manifest, "f1": harmonic_mean, "explained_in": first}
            table = self.render("thresholds", facts | {"thresholds": thresholds})
            if table and task and THRESHOLDS not in part:
                part = f"{part.rstrip()}\n\n{THRESHOLDS}\n\n"
            written.append(part.replace(THRESHOLDS, table, 1).replace(THRESHOLDS, ""))
            first = first or task * bool(table)
        return "".join(written)


def under_headings(handout: str, tasks: Collection[int], paragraph: str) -> str:
    written = []
    for text, task, opens_task in sections_of(handout):
        heading, _, rest = text.partition("\n")
        is_wanted = opens_task and task in tasks
        written.append("\n\n".join([heading, paragraph, rest.lstrip("\n")]) if is_wanted else text)
    return "".join(written)


def sum_hours(tasks: list[TaskSettings]) -> str:
    """To the nearest half hour, since they are estimates."""
    hours = max(round(2 * sum(task.hours or 0 for task in tasks)) / 2, 0.5)
    return f"{hours:g} hour{'s' * (hours != 1)}"


def link_tasks(tasks: list[TaskSettings]) -> str:
    return name_tasks((task.number for task in tasks), "[{0}](#task-{0})")
