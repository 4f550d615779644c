"""A course folder and the assignments in it."""

import codecs
import hashlib
import os
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from types import ModuleType

from autograder.files import Files, InputError, read_text, temporary_folder
from autograder.model.manifest import HandTask
from autograder.model.tests import SUITE

from . import questions
from .python_source import imported_by, named_by, strings_of, top_module
from .settings import AssignmentSettings, CourseSettings, Options, TaskSettings, read_settings

MAX_DATA_BYTES = 50_000_000
MAX_DATA_FILES = 1_000
TEXT = (".txt", ".csv", ".tsv", ".json", ".jsonl", ".conllu")
MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
ASKS_FOR_INPUT = (
    "asks for input when it is imported. To test it as a program, give its task script = true and"
    " no functions, and call script(stdin=...) from autograder.checks in place of the import."
)
HINT_RECORD = "hints.json"
OTHER_SOLUTIONS = ("plain.py", "baseline.py", "mistakes.py", HINT_RECORD, "others/", "shortcuts/")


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
    def module(self) -> str:
        return self.settings.module or self.name

    @property
    def format(self) -> int:
        return max(self.course.settings.format, self.settings.format)

    @property
    def is_fair(self) -> bool:
        """An imported suite keeps the scores that it had."""
        return self.options.scoring == "fair" and not self.settings.suite

    @property
    def skipped(self) -> set[int]:
        """The numbers of the tasks that are not graded."""
        settings = self.settings
        core = settings.core_tasks if self.options.short else []
        others = [task.number for task in settings.tasks if core and task.number not in core]
        return {*settings.skip_tasks, *others}

    @property
    def skips_code(self) -> bool:
        """The other tasks' tests then weigh more."""
        return self.graded_tasks != self.code_tasks

    @cached_property
    def question_task(self) -> TaskSettings | None:
        """The handout's closing questions, if it has them and they carry points."""
        path, worth = self.folder / "README.md", self.options.question_points
        if not (worth and path.is_file() and questions.has_questions(read_text(path))):
            return None
        number = max(task.number for task in self.settings.tasks) + 1
        return TaskSettings.model_construct(number=number, title=questions.TITLE, points=worth)

    @property
    def all_tasks(self) -> list[TaskSettings]:
        return [*self.settings.tasks, *filter(None, [self.question_task])]

    @property
    def code_tasks(self) -> list[TaskSettings]:
        return [task for task in self.settings.tasks if not task.is_by_hand]

    @property
    def graded_tasks(self) -> list[TaskSettings]:
        """Those that the tests grade."""
        return [task for task in self.code_tasks if task.number not in self.skipped]

    @property
    def hand_tasks(self) -> list[HandTask]:
        return [
            HandTask(task.number, task.title, round(100 * task.points))
            for task in self.all_tasks
            if task.is_by_hand and task.number not in self.skipped
        ]

    @property
    def keeps_weights(self) -> bool:
        """Whether the tests' weights are their points, and those marked by hand come on top."""
        return bool(self.settings.suite) and "total_points" not in self.settings.model_fields_set

    @property
    def stub(self) -> Path:
        return self.folder / f"{self.module}.py"

    @property
    def reference(self) -> Path:
        return self.solutions / f"{self.module}.py"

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

    @cached_property
    def own_given(self) -> Files:
        return data_in(self.folder / "files")

    def give(self, made: Files) -> None:
        """Adds files that data.py has made to those of files/."""
        if made:
            vars(self)["own_given"] = self.own_given | made
            vars(self).pop("given", None)

    @cached_property
    def given(self) -> Files:
        """Under their own names, and also in files/ if any of the author's code looks there."""
        files = self.own_given
        code = [*self.folder.rglob("*.py"), *self.solutions.rglob("*.py")] if files else []
        texts = (text for path in code for text in strings_of(read_text(path)))
        if any("files" in text.split("/") for text in texts):
            return files | {f"files/{name}": content for name, content in files.items()}
        return files

    @cached_property
    def suite_files(self) -> Files:
        return data_in(self.folder / SUITE) if self.settings.suite else {}

    def as_upload(self, solution: Path) -> Files:
        """With the modules beside it that it imports, and the files that it or a suite names."""
        code, main = read_text(solution).encode(), self.reference.name
        beside = files_in(self.folder / "student" if solution == self.stub else self.solutions)
        beside = {
            n: c for n, c in beside.items() if n != main and not n.startswith(OTHER_SOLUTIONS)
        }
        users = [code, *(text for name, text in self.suite_files.items() if name.endswith(".py"))]
        modules = imported_by(users, beside)
        named = named_by([*users, *modules.values()], beside)
        return {main: code, **modules, **{name: beside[name] for name in named}}

    def beside_reference(self, solution: Path) -> Files:
        """As an upload that may `import reference`."""
        whole = self.as_upload(self.reference)
        return whole | self.as_upload(solution) | {"reference.py": whole[self.reference.name]}

    @contextmanager
    def workspace(self) -> Iterator[None]:
        """The author's code then finds the files that it has when it is graded."""
        files = self.as_upload(self.reference) | self.given
        if len(files) == 1 and not self.settings.suite:
            yield
            return
        back, modules = os.getcwd(), set(sys.modules)
        with temporary_folder(files) as folder:
            vars(self)["workplace"] = folder
            sys.path.append(str(folder))
            os.chdir(folder)
            try:
                yield
            finally:
                os.chdir(back)
                sys.path.remove(str(vars(self).pop("workplace")))
                tops = {top_module(name) for name in files}
                for name in sys.modules.keys() - modules:
                    if name.partition(".")[0] in tops:
                        del sys.modules[name]

    def load(self, path: Path, **importable: ModuleType) -> ModuleType:
        """Run one of the author's own files."""
        module = ModuleType(f"tokenworks_{self.name}_{path.parent.parent.name}_{path.stem}")
        is_graded = path in (self.stub, self.reference) and "workplace" in vars(self)
        module.__file__ = str(vars(self)["workplace"] / path.name if is_graded else path)
        sys.modules.update({module.__name__: module, **importable})
        with self.authors_code():
            code = compile(read_text(path), path, "exec")
            # A program would start to work, and to ask for input.
            if path not in (self.stub, self.reference) or not self.is_only_a_script:
                try:
                    exec(code, vars(module))
                except EOFError:
                    raise InputError(f"{path} {ASKS_FOR_INPUT}") from None
        return module

    @property
    def is_only_a_script(self) -> bool:
        return all(task.script and not task.functions for task in self.code_tasks)

    @contextmanager
    def authors_code(self, copies: Mapping[Path, Path] | None = None) -> Iterator[None]:
        """Lets it import `shared` and the assignment's modules, and makes its exceptions plain.

        `copies` has, for each temporary folder of such code, the folder that it came from.
        """
        before, writing = list(sys.path), sys.dont_write_bytecode
        copies = {vars(self).get("workplace", self.solutions): self.solutions, **(copies or {})}
        sys.path[:0] = [str(self.folder.parent)]
        sys.path.append(str(self.folder))
        sys.dont_write_bytecode = True
        try:
            yield
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            roots = tuple(map(str, (self.folder.parent, self.solutions, *copies)))
            own = [frame for frame in frames if frame.filename.startswith(roots)] or frames
            text = f"{own[-1].filename}, line {own[-1].lineno}: {type(error).__name__}: {error}"
            if isinstance(error, SyntaxError):
                text = f"{error.filename}, line {error.lineno}: {error.msg}"
            for copy, original in copies.items():
                text = text.replace(str(copy), str(original))
            raise InputError("" if text.startswith("<unknown>") else text) from None
        finally:
            sys.path[:], sys.dont_write_bytecode = before, writing
            # Another assignment may have a module of the same name.
            for path in self.folder.glob("*.py"):
                if getattr(sys.modules.get(path.stem), "__file__", "") == str(path):
                    del sys.modules[path.stem]

    def fingerprint(self) -> str:
        """Changes whenever a file or setting that goes into the zips does."""
        digest = hashlib.sha256(self.course.settings.model_dump_json().encode())
        digest.update(self.settings.model_dump_json().encode())
        for table in (self.course.settings, self.settings, *self.settings.tasks):
            for name, field in type(table).model_fields.items():
                if field.exclude and (value := getattr(table, name)):
                    digest.update(repr((name, value)).encode())
        if self.hand_tasks:  # or a question_points = 0 that overrides the course's would not show
            digest.update(repr(self.hand_tasks).encode())
        for folder in (self.folder, self.solutions, self.folder.parent / "shared"):
            for name, content in files_in(folder).items():
                is_data = name.startswith(("files/", f"{SUITE}/"))
                if is_data or not (
                    name.endswith(".toml") or (self.is_fair and name == HINT_RECORD)
                ):
                    digest.update(name.encode() + content)
        return digest.hexdigest()


def data_in(folder: Path) -> Files:
    """Text that was saved with a byte order mark loses it, so that a plain `open` reads it."""
    paths = [path for path in folder.rglob("*") if path.is_file()]
    if len(paths) > MAX_DATA_FILES or sum(path.stat().st_size for path in paths) > MAX_DATA_BYTES:
        raise InputError(
            f"{folder} holds over {MAX_DATA_FILES:,} files or {MAX_DATA_BYTES // 10**6} MB."
        )
    return {
        name: read_text(folder / name).encode()
        if name.lower().endswith(TEXT) and content.startswith(MARKS)
        else content
        for name, content in files_in(folder).items()
    }


def files_in(folder: Path, prefix: str = "") -> Files:
    """Code and Markdown come as UTF-8 with LF, however they were saved."""
    files = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(p.startswith(".") or p == "__pycache__" for p in parts):
            is_text = path.suffix in (".py", ".md", ".sh", ".ini", ".svg", ".toml")
            is_text |= not path.suffix and path.read_bytes().startswith((b"#!", *MARKS))
            files[prefix + "/".join(parts)] = (
                read_text(path).encode() if is_text else path.read_bytes()
            )
    return dict(sorted(files.items()))
