"""A course folder and the assignments in it."""

import hashlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from types import ModuleType

from autograder.files import Files, InputError, read_text

from .settings import AssignmentSettings, CourseSettings, Options, read_settings


@dataclass(frozen=True)
class Course:
    folder: Path
    settings: CourseSettings

    @classmethod
    def open(cls, folder: Path) -> "Course":
        if not (folder / "course.toml").is_file():
            raise InputError(
                f"{folder} is not a course folder: it has no course.toml. Run tokenworks init."
            )
        return cls(folder, read_settings(folder / "course.toml", CourseSettings))

    @property
    def corpus(self) -> str:
        """As `--corpus` would name it."""
        choice = self.settings.corpus
        return (
            choice if choice in ("builtin", "ud") else str(self.folder / Path(choice).expanduser())
        )

    @property
    def names(self) -> list[str]:
        return sorted(
            path.parent.name for path in self.folder.glob("assignments/*/assignment.toml")
        )

    def assignment(self, name: str) -> "Assignment":
        if name not in self.names:
            close = get_close_matches(name.lower(), self.names, 1)
            advice = f"Did you mean {close[0]}?" if close else f"It has: {', '.join(self.names)}."
            raise InputError(f"{self.folder / 'assignments'} has no assignment {name}. {advice}")
        path = self.folder / "assignments" / name / "assignment.toml"
        return Assignment(self, name, read_settings(path, AssignmentSettings))


@dataclass(frozen=True)
class Assignment:
    course: Course
    name: str
    settings: AssignmentSettings

    @property
    def folder(self) -> Path:
        return self.course.folder / "assignments" / self.name

    @property
    def solutions(self) -> Path:
        return self.course.folder / "solutions" / self.name

    @property
    def stub(self) -> Path:
        return self.folder / f"{self.name}.py"

    @property
    def reference(self) -> Path:
        return self.solutions / f"{self.name}.py"

    @property
    def options(self) -> Options:
        """The course's settings, with this assignment's in their place."""
        own = self.settings.model_fields_set & Options.model_fields.keys()
        changes = {name: getattr(self.settings, name) for name in own}
        packages = [*self.course.settings.packages, *self.settings.packages]
        changes["packages"] = list(
            {pin.partition("==")[0].lower(): pin for pin in packages}.values()
        )
        return self.course.settings.model_copy(update=changes)

    @cached_property
    def reference_module(self) -> ModuleType:
        return self.load(self.reference)

    def as_upload(self, solution: Path) -> Files:
        return {self.reference.name: read_text(solution).encode()}

    def load(self, path: Path, **importable: ModuleType) -> ModuleType:
        """Run one of the author's own files."""
        module = ModuleType(f"tokenworks_{self.name}_{path.parent.parent.name}_{path.stem}")
        module.__file__ = str(path)
        sys.modules.update({module.__name__: module, **importable})
        with self.authors_code():
            exec(compile(read_text(path), path, "exec"), vars(module))
        return module

    @contextmanager
    def authors_code(self) -> Iterator[None]:
        """Lets it import `shared` and `support`, and turns its exceptions into plain errors."""
        before, writing = list(sys.path), sys.dont_write_bytecode
        sys.path[:0] = [str(self.folder.parent)]
        sys.path.append(str(self.folder))
        sys.dont_write_bytecode = True
        try:
            yield
        except InputError:
            raise
        except SyntaxError as error:
            raise InputError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            roots = (str(self.folder.parent), str(self.solutions))
            own = [frame for frame in frames if frame.filename.startswith(roots)] or frames
            place = f"{own[-1].filename}, line {own[-1].lineno}"
            raise InputError(f"{place}: {type(error).__name__}: {error}") from None
        finally:
            sys.path[:], sys.dont_write_bytecode = before, writing
            sys.modules.pop("support", None)

    def fingerprint(self) -> str:
        """Changes whenever a file or setting that goes into the zips does."""
        digest = hashlib.sha256(self.course.settings.model_dump_json().encode())
        digest.update(self.settings.model_dump_json().encode())
        for folder in (self.folder, self.solutions, self.folder.parent / "shared"):
            for name, content in files_in(folder).items():
                if not name.endswith(".toml"):
                    digest.update(name.encode() + content)
        return digest.hexdigest()


def files_in(folder: Path, prefix: str = "") -> Files:
    """Code and Markdown come as UTF-8 with LF, however they were saved."""
    files = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(p.startswith(".") or p == "__pycache__" for p in parts):
            is_text = (
                path.suffix in (".py", ".md", ".sh", ".ini", ".svg", ".toml") or not path.suffix
            )
            files[prefix + "/".join(parts)] = (
                read_text(path).encode() if is_text else path.read_bytes()
            )
    return dict(sorted(files.items()))
