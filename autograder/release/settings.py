"""`course.toml` and `assignment.toml`: what may be in them, and what is wrong when it is not."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import tomli
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from autograder.files import InputError, read_text
from autograder.model.tests import VISIBILITIES, Visibility

from . import setting_types as types
from .dates import DATE_FORM

FORMAT = 2
# For a setting that format 1 lacks: until it is used, the fingerprint of a course stays the same.
LATER = Field(exclude=True)
Scoring = Literal["fair", "all_or_nothing"]
Extra = Literal[
    "zh", "tr", "morphemes", "formations", "counts", "misspellings", "wordnet", "senses"
]


class TomlTable(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def in_any_case(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        plain = {types.plain_word(key): value for key, value in table.items()}
        if len(plain) < len(table):
            raise ValueError("a key is there twice, in two spellings")
        return plain


class LateSettings(TomlTable):
    percent_per_day: types.Percentage
    grace_minutes: types.Count = 0


class SubmissionSettings(TomlTable):
    limit: types.Natural
    per_hours: types.Positive | None = None


class SuiteSettings(TomlTable):
    visibility: Annotated[Visibility, BeforeValidator(types.plain_word)] = "visible"
    in_student_zip: bool = True


def unless_false(value: Any) -> Any:
    return None if value is False else value


class Options(TomlTable):
    """May stand in either file. The assignment's value wins."""

    format: Annotated[types.Natural, Field(le=FORMAT)] = 1
    total_points: Annotated[types.Positive, Field(ge=1)] = 100
    hidden_visibility: Annotated[Visibility, BeforeValidator(types.plain_word)] = "after_published"
    threshold_share: types.Share = 0.7
    speed_slack: types.Positive | None = None
    packages: types.Packages = []
    leaderboard: bool = False
    timezone: types.Zone | None = None
    late: Annotated[LateSettings | None, BeforeValidator(unless_false)] = None
    submissions: Annotated[SubmissionSettings | None, BeforeValidator(unless_false)] = None
    test_seconds: Annotated[types.Seconds | None, LATER] = None
    large_test_seconds: Annotated[types.Seconds | None, LATER] = None
    statement_seconds: Annotated[types.Seconds | None, LATER] = None
    total_seconds: Annotated[types.Seconds | None, LATER] = None
    memory_mb: Annotated[types.Megabytes | None, LATER] = None
    scoring: Annotated[Scoring | None, BeforeValidator(types.plain_word), LATER] = None
    short: Annotated[bool, LATER] = False
    question_points: Annotated[types.Points, LATER] = 0


class DatasheetSettings(TomlTable):
    """What the staff know of their own corpus."""

    source: types.Fact = ""
    licence: types.Fact = ""
    language: types.Fact = ""
    genres: types.Fact = ""
    labelled_by: types.Fact = ""
    not_known: types.Fact = ""


class CourseSettings(Options):
    datasheet: Annotated[DatasheetSettings | None, LATER] = None
    title: str = "Natural Language Processing"
    corpus: str = "builtin"
    seed: Annotated[str, BeforeValidator(str)]


class TaskSettings(TomlTable):
    number: types.Natural
    title: str
    functions: Annotated[list[types.Name], BeforeValidator(types.listed)] = []
    builds_on: types.Numbers = []
    speed_slack: types.Positive | None = None
    reference_loops: types.Positive | None = None
    script: Annotated[bool, LATER] = False
    forbid: Annotated[list[types.Call], BeforeValidator(types.listed), LATER] = []
    follow_through: Annotated[types.Numbers, LATER] = []
    hours: Annotated[types.Positive | None, LATER] = None
    points: Annotated[types.Points, Field(gt=0), LATER] = 0

    @property
    def is_by_hand(self) -> bool:
        return bool(self.points) and not (self.functions or self.script)


def functions_only_in(numbers: set[int], tasks: Sequence[TaskSettings]) -> set[str]:
    """Those that no other task names. A class is left out if another task names a method of it."""
    kept = {name for task in tasks if task.number not in numbers for name in task.functions}
    kept |= {name.partition(".")[0] for name in kept}
    return {name for task in tasks for name in task.functions} - kept


class AssignmentSettings(Options):
    title: str
    uses: Annotated[list[Extra], BeforeValidator(types.listed)] = []
    skip_tasks: types.Numbers = []
    due: types.Moment | None = None
    extensions: dict[str, types.Moment] = {}
    tasks: Annotated[list[TaskSettings], Field(min_length=1)]
    others: dict[str, tuple[float, float]] = {}
    shortcuts: Annotated[dict[str, types.Natural], LATER] = {}
    most_per_bug: Annotated[types.Percentage | None, LATER] = None
    most_for_nothing: Annotated[types.Percentage | None, LATER] = None
    by_method: Annotated[bool, LATER] = False
    module: Annotated[types.Module | None, LATER] = None
    suite: Annotated[SuiteSettings | None, LATER] = None
    core_tasks: Annotated[types.Numbers, LATER] = []
    languages: Annotated[dict[types.Language, types.Texts], LATER] = {}


Settings = TypeVar("Settings", bound=TomlTable)
TABLES: dict[str, type[TomlTable]] = {
    "late": LateSettings,
    "submissions": SubmissionSettings,
    "tasks": TaskSettings,
    "suite": SuiteSettings,
    "datasheet": DatasheetSettings,
}
SECTIONS: dict[str, type[TomlTable]] = {
    **{f"under [{name}]": table for name, table in TABLES.items()},
    "at the top of assignment.toml, above every [table]": AssignmentSettings,
    "at the top of course.toml, above every [table]": CourseSettings,
}
OTHER_WORDS = {
    "points": "total_points",
    "max_points": "total_points",
    "deadline": "due",
    "due_date": "due",
    "visibility": "hidden_visibility",
    "allowed_packages": "packages",
    "penalty": "percent_per_day",
    "grace": "grace_minutes",
    "max_submissions": "limit",
    "exclude": "skip_tasks",
    "slack": "speed_slack",
    "timeout": "test_seconds",
    "time_limit": "test_seconds",
    "memory_limit": "memory_mb",
    "classes": "functions",
    "short_version": "short",
    "core": "core_tasks",
}
TYPING_SLIPS = {
    r"[^\S \t]": "This line has an unusual space, such as a no-break one. Type it again.",
    "[“”‘’]": "Use straight quotes.",
    r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\b": "Write true or false, in lower case.",
    r'".*\\': "Use / in paths, or single quotes round them.",
    r"^\s*[^\s\"'=]+@": "Put an e-mail address in quotes.",
    r"=\s*\d+,\d": "Write decimals with a point.",
    r"=\s*\d+[-/.]\d+[-/.]\d": f"{DATE_FORM}, or put it in quotes.",
    r"^\s*\w+\s*:": "Write = between a key and its value.",
    r"=\s*[^\s\"'\[{]": "Put text in quotes.",
}


def read_settings(path: Path, model: type[Settings]) -> Settings:
    text = read_text(path)
    try:
        return model.model_validate(tomli.loads(text))
    except (tomli.TOMLDecodeError, RecursionError) as error:
        line = text.split("\n")[getattr(error, "lineno", 1) - 1].strip(" \t")[:200]
        advice = next((say for slip, say in TYPING_SLIPS.items() if re.search(slip, line)), "")
        raise InputError(f"{path}: not valid TOML: {error}\n  {line}\n{advice}".strip()) from None
    except ValidationError as error:
        problems = [f"{path}: {explain(problem, model)}" for problem in error.errors()]
        raise InputError("\n".join(problems)) from None


def explain(problem: Any, model: type[TomlTable]) -> str:
    path, given = problem["loc"], problem["input"]
    key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in path)
    if problem["type"] == "missing":
        return f"{key} is missing."
    if key == "format":
        return f"format = {given!r} is unknown to this Tokenworks. Upgrade it."
    here = list(TABLES.get(path[0], model).model_fields) if len(path) > 1 else model.model_fields
    if problem["type"] == "extra_forbidden":
        return f"there is no setting {key}. {likely_meaning(path[-1], list(here))}"
    if (
        len(path) == 2
        and path[0] in ("others", "extensions", "shortcuts", "languages")
        and path[1] in model.model_fields
    ):
        return f"{key}: {likely_meaning(path[1], [])}"
    cause = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "model_type" and path[0] in TABLES:
        cause = f"write a table [{path[0]}] with {' and '.join(TABLES[path[0]].model_fields)}"
    if key == "hidden_visibility" and (
        close := get_close_matches(str(given), VISIBILITIES, 1, 0.4)
    ):
        cause += f'. Did you mean "{close[0]}"?'
    return f"{key} = {repr(given)[:80]}: {cause}" if key else cause


def likely_meaning(key: str, here: list[str]) -> str:
    known = {
        name: section
        for section, table in reversed(SECTIONS.items())
        for name in table.model_fields
    }
    known.pop("visibility")  # outside [suite], it is more likely meant for the hidden tests
    close = [key] if key in known else get_close_matches(key, [*here, *known, *OTHER_WORDS], 1)
    if not close:
        return f"The settings here are {', '.join(here)}."
    meant = close[0] if close[0] in here else OTHER_WORDS.get(close[0], close[0])
    question = "" if meant == key else f"Did you mean {meant}?"
    if meant in here:
        return question
    shared = "at the top of the file, above every [table]"
    section = shared if meant in Options.model_fields else known[meant]
    return f"{question} It belongs {section}.".strip()
