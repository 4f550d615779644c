"""`course.toml` and `assignment.toml`: what may be in them, and what is wrong when it is not."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import tomli
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from autograder.files import InputError
from autograder.text_files import read_text

Pinned = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][\w.-]*==[\w.!+-]+$")]
Positive = Annotated[float, Field(gt=0, lt=1e6)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class CourseSettings(Table):
    format: Literal[1] = 1
    title: str = "Natural Language Processing"
    corpus: str = "builtin"
    seed: int | str
    threshold_share: Annotated[float, Field(gt=0, le=1)] = 0.7


class TaskSettings(Table):
    number: Annotated[int, Field(gt=0)]
    title: str
    functions: Annotated[list[str], Field(min_length=1)]
    builds_on: list[int] = []
    speed_slack: Positive | None = None
    reference_loops: Positive | None = None


class AssignmentSettings(Table):
    format: Literal[1] = 1
    title: str
    packages: list[Pinned] = []
    tasks: Annotated[list[TaskSettings], Field(min_length=1)]
    others: dict[str, tuple[float, float]] = {}


Settings = TypeVar("Settings", bound=Table)


def read_settings(path: Path, model: type[Settings]) -> Settings:
    try:
        return model.model_validate(tomli.loads(read_text(path)))
    except (tomli.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path}: this is not valid TOML: {error}") from None
    except ValidationError as error:
        problems = [f"{path}: {explain(problem, model)}" for problem in error.errors()]
        raise InputError("\n".join(problems)) from None


def explain(problem: Any, model: type[Table]) -> str:
    key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"])
    if problem["type"] == "missing":
        return f"{key} is missing."
    if problem["type"] != "extra_forbidden":
        return f"{key} = {problem['input']!r}: {problem['msg']}."
    known = [*model.model_fields, *TaskSettings.model_fields]
    close = get_close_matches(str(problem["loc"][-1]).lower(), known, 1)
    return f"there is no setting {key}." + (f" Did you mean {close[0]}?" if close else "")
