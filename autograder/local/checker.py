"""`%check`: runs the tests, in another process, on the code that a kernel has run."""

import os
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from traceback import walk_tb
from types import FunctionType
from typing import Any

from autograder.decoding import CELL_MARK, NotText
from autograder.files import temporary_folder
from autograder.model.manifest import MANIFEST_FILE, Manifest
from autograder.model.tests import KERNEL_CODE, ONLY_FILE
from autograder.submission.choosing import code_digest, read_source

from .kernel_history import CellRun, code_for, names_to_watch
from .kernel_values import digests_of, fixed_among

NO_DEBUGGER = "A check cannot stop. Put breakpoint() in your code, and paste the call into a cell."


def show_output(command: list[str], settings: dict[str, str], folder: Path | None = None) -> int:
    """A cell shows only what goes through Python's own `sys.stdout`."""
    __tracebackhide__ = True  # from an interrupted cell
    environment = os.environ | settings | {"PYTHONIOENCODING": "utf-8"}
    streams: Any = {
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
    }
    with subprocess.Popen(
        command, cwd=folder, env=environment, encoding="utf-8", errors="replace", **streams
    ) as process:
        try:
            for line in process.stdout or ():
                print(line, end="")
        except KeyboardInterrupt:  # which reaches it too, and it has workers to stop
            with suppress(subprocess.TimeoutExpired):
                process.wait(3)
            process.kill()
            raise
    return process.returncode


class Checker:
    def __init__(self, folder: Path, shell: Any) -> None:
        self.folder, self.shell, self.names = folder, shell, shell.user_ns
        self.manifest = Manifest.from_json((folder / "grader" / MANIFEST_FILE).read_bytes())
        self.file = folder / f"{self.manifest.module}.py"
        self.tasks = set(self.manifest.shapes)
        earlier = enumerate(shell.history_manager.input_hist_raw)
        self.runs = [CellRun.of(number, source, self.tasks) for number, source in earlier]
        self.running: list[CellRun] = []  # a magic can run a cell within a cell
        self.before: dict[str, bytes] = {}  # the digests of what the running cell might change
        self.half_changed: set[str] = set()  # by a cell that failed, which a check may not repeat
        self.last_shown = getattr(sys, "last_traceback", None)  # of the kernel's tracebacks
        self.program = ""  # the last %%program cell
        self.names["__file__"] = str(self.file)
        shell.events.register("pre_run_cell", self.before_cell)
        shell.events.register("post_run_cell", self.after_cell)
        shell.register_magic_function(self.check, "line", "check")
        shell.register_magic_function(self.keep_program, "cell", "program")

    def before_cell(self, info: Any) -> None:
        number = len(self.shell.history_manager.input_hist_raw)
        if self.running and self.running[-1].magic:  # such as %%capture, which runs its body anew
            number, self.running[-1].statements = self.running[-1].number, []
        self.running.append(CellRun.of(number, info.raw_cell, self.tasks))
        self.runs.append(self.running[-1])
        self.before = digests_of(names_to_watch(self.runs, fixed_among(self.names)), self.names)
        name, module = self.manifest.module, self.shell.user_module
        # So that the zip's scripts use the notebook's functions.
        if self.tasks & self.names.keys() and not self.has_work_in_file():
            sys.modules.setdefault(name, module)
        elif sys.modules.get(name) is module:
            del sys.modules[name]

    def after_cell(self, result: Any) -> None:
        if not self.running:
            return
        run, failed = self.running.pop(), result and not result.success
        after = digests_of(self.before, self.names)
        same = {name for name, _ in self.before.items() & after.items()}
        changed, self.before = self.before.keys() - same, {}
        run.unchanged = same - self.half_changed
        # An older %%time shows its error and does not raise it.
        shown = getattr(sys, "last_traceback", None)
        is_new, self.last_shown = shown is not self.last_shown, shown
        if failed or (is_new and run.magic == "time"):
            trace = getattr(result.error_in_exec, "__traceback__", None) if failed else shown
            own = [(frame, line) for frame, line in walk_tb(trace) if frame.f_globals is self.names]
            if run.magic:  # its body starts on the second line
                own = [
                    (f, line + 1) for f, line in own if f.f_code.co_filename.startswith("<timed")
                ]
            self.half_changed |= changed.union(*(each.binds for each in run.statements))
            interrupted = failed and isinstance(result.error_in_exec, KeyboardInterrupt)
            run.stop_at(own[0][1] if own else 0, interrupted)

    def keep_program(self, line: str, cell: str) -> None:
        """The cell is the whole program. Its functions are defined, but it is not started."""
        self.program = f"{CELL_MARK}[{self.runs[-1].number}]\n\n{cell}"
        if self.tasks:
            names = {"__name__": self.manifest.module, "__file__": str(self.file)}
            exec(compile(f"\n{cell}", "<program>", "exec"), names)
            self.names.update({name: value for name, value in names.items() if name[:2] != "__"})

    def has_work_in_file(self) -> bool:
        with suppress(OSError, NotText):
            return code_digest(read_source(self.file).code) != self.manifest.stub_digest
        return False

    def code(self) -> str:
        """A task whose cell has not been run counts as unwritten."""
        if self.program:
            return self.program
        defined = self.tasks & self.names.keys()
        own = [name for name, value in self.names.items() if isinstance(value, FunctionType)]
        others = [name for name in own if name not in self.tasks]
        renamed = {name: get_close_matches(name, others, 1, 0.8) for name in self.tasks - defined}
        code = code_for(self.runs, defined.union(*renamed.values()), fixed_among(self.names))
        stubs = [name for name in sorted(renamed) if not renamed[name]]
        lines = [f"def {name}(*_, **__):\n    raise NotImplementedError\n" for name in stubs]
        return "".join([code, f"{CELL_MARK}not run\n", *lines])

    def check(self, line: str) -> None:
        """`%check 2` is `pytest --task 2` on the code in this kernel, and takes its options."""
        __tracebackhide__ = True
        words = as_options(shlex.split(line, comments=True))
        if {"--pdb", "--trace"} & set(words):
            return print(NO_DEBUGGER)
        command = [sys.executable, "-m", "pytest", *words]
        settings = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "COLUMNS": "80"}
        settings["PY_COLORS"] = "0"  # --color does not reach an error in the options
        with temporary_folder({self.file.name: self.code().encode("utf-8", "replace")}) as folder:
            file = max((self.file_of(self.names.get(name)) for name in self.tasks), default="")
            settings[ONLY_FILE] = file or self.file.name
            if file:
                print(f"Checking {file}, since your functions come from there.")
            else:
                settings[KERNEL_CODE] = str(folder / self.file.name)
                self.warn(words)
            show_output(command, settings, self.folder)

    def file_of(self, function: object) -> str:
        """The assignment's file, or one that `%run` ran. A check repeats any other import."""
        if isinstance(function, type):
            methods = [each for each in vars(function).values() if isinstance(each, FunctionType)]
            return max(map(self.file_of, methods), default="")
        path = Path(getattr(getattr(function, "__code__", None), "co_filename", ""))
        if path.name == self.file.name:
            return path.name
        was_run = getattr(function, "__module__", "") == "__main__" and path.is_file()
        return path.name if was_run and path.parent.samefile(self.folder) else ""

    def warn(self, words: list[str]) -> None:
        numbers = re.findall(r"\d+", words[1]) if words[:1] == ["--task"] and words[1:] else []
        tasks = [t for t in self.manifest.tasks if str(t.number) in numbers or not numbers]
        asked = dict.fromkeys(name.partition(".")[0] for task in tasks for name in task.functions)
        if words[:1] == ["-k"]:
            asked = {
                name: None for name in asked if name in re.findall(r"\w+", "".join(words[1:2]))
            }
        if absent := [name for name in asked if name not in self.names]:
            print(f"No cell that has run defines {', '.join(absent)}.")
        if (given := self.manifest.given_names) and self.names.keys().isdisjoint(given):
            print("The cell of given code, above the first task, has not run.")
        if self.has_work_in_file():
            print(
                f"{self.file.name} has been changed too. This checks the notebook's code, so hand"
                " in the notebook without that file."
            )


def as_options(words: list[str]) -> list[str]:
    """Numbers at the start are tasks, and a name there is a function's."""
    if len(words) > 1 and words[0].lower() == "task":
        words = words[1:]
    if numbers := list(takewhile(lambda word: word[:1].isdigit(), words)):
        return ["--task", ",".join(numbers), *words[len(numbers) :]]
    is_name = words and re.fullmatch(r"\w+(\.(?!py$)\w+)?", words[0])
    return ["-k", *words] if is_name else words
