"""What a test has done with the student's objects and files, as lines that a student can paste."""

import os
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from autograder.checks.display import quote, show, show_arguments
from autograder.sandbox.protocol.messages import SCRIPT, Request
from autograder.sandbox.protocol.objects import IMPORT, OPERATORS

from .hints import LONGEST, canonical, digest

FIRST_LINES, LAST_LINES = 12, 24
LONGEST_FILE, LONGEST_PASTE = 600, 3000
MAX_PUT_OFF = 10_000_000  # bytes of answers that wait to be digested
MOST_ASKING = 2  # more earlier calls that change nothing would hide the one that failed
IMPORTS = {
    "data[": "from grader import data",
    "Path(": "from pathlib import Path",
    "numpy.array(": "import numpy",
}


@dataclass
class Step:
    calls: object  # the request's own list, by which a check finds its step
    line: str
    outcome: str
    digest: str | Callable[[], str]  # of the line and its outcome; a batch's waits for a failure
    only_asks: bool = False  # by the stub, the call is made for its answer and not for an effect


class Transcript:
    def __init__(self, data: Mapping[str, Any], file_name: str) -> None:
        self.data, self.file_name = data, file_name
        self.steps: list[Step] = []
        self.folder = ""  # the test's own, whose name differs in each run
        self.put_off = 0

    def name(self, request: Request) -> str:
        name = request.function.rpartition(".")[2]
        return name if request.owner is None else f"{show(request.owner)}.{name}"

    def call(self, request: Request, index: int) -> str:
        if request.function == SCRIPT:
            return self.command(*request.calls[index])
        name, method = self.name(request), request.function.rpartition(".")[2]
        given = show_arguments(request.calls[index], request.keywords, self.data)
        text = name if request.reads else f"{name}({', '.join(given)})"
        if method in OPERATORS and not request.reads:
            parts = [show(request.owner) if request.owner is not None else "module", *given]
            text = OPERATORS[method][1].format(*parts, all=", ".join(parts), rest=", ".join(given))
        if request.first:
            text = f"[item for _, item in zip(range({request.first}), {text})]"
        return self.relative(text)

    def command(self, arguments: list[str], given: bytes) -> str:
        line = shlex.join(["python", self.file_name, *map(self.relative, arguments)])
        return f"{printf(given)} | {line}" if given else line

    def relative(self, text: str) -> str:
        for spelled in {self.folder + os.sep, self.folder.replace(os.sep, "/") + "/"} - {"/", "\\"}:
            text = text.replace(quote(spelled)[1:-1], "").replace(spelled, "")
        return text.replace(self.folder, ".") if self.folder else text

    def add_files(self, files: Mapping[str, bytes | None], for_a_shell: bool) -> None:
        for name, content in files.items():
            if content is not None and not os.path.isabs(name):
                line = to_write(name, content, for_a_shell)
                if all(step.line != line for step in self.steps[-LAST_LINES:]):
                    self.steps.append(Step(None, line, "", self.digest(show(content), None)))

    def add(self, request: Request, line: str, answers: Any, variable: str, weight: int) -> None:
        """`line` is empty for a call that is not worth showing."""
        later = partial(self.digest, line, answers)
        outcome = "" if variable or answers[0] is None else f"gave {show(answers[0], 60)}"
        if request.function == SCRIPT:
            out, errors, status = answers[0]
            outcome = f"gave status {status}, stdout {show(out, 100)}, stderr {show(errors, 100)}"
        if len(request.calls) > 1:
            calls = show(list(map(tuple, request.calls)), LONGEST_FILE)
            keywords = "".join(f", {key}={show(item)}" for key, item in request.keywords.items())
            line, outcome = f"[{self.name(request)}(*each{keywords}) for each in {calls}]", ""
        line = f"{variable} = {line}" if variable and line else line
        is_put_off = len(request.calls) > 1 and self.put_off + weight < MAX_PUT_OFF
        self.put_off += weight * is_put_off
        self.steps.append(Step(request.calls, line, outcome, later if is_put_off else later()))

    def add_error(self, request: Request, line: str, name: str) -> None:
        digested = self.digest(line, {"fault": name})
        line = line and f"try: {line}\nexcept BaseException: pass  # it raised {name}\n"
        self.steps.append(Step(request.calls, line, "", digested))

    def before(self, request: Request | None) -> list[Step]:
        for index in range(len(self.steps) - 1, -1, -1) if request else ():
            if request and self.steps[index].calls is request.calls:
                return self.steps[:index]
        return self.steps

    def digest(self, call: str, outcome: Any) -> str:
        return digest(self.relative(call + show(canonical(outcome), LONGEST)))

    def symptom(self, request: Request | None, call: str, outcome: Any) -> str:
        """Of a call and all that led up to it."""
        digests = []
        for step in self.before(request):
            step.digest = step.digest if isinstance(step.digest, str) else step.digest()
            digests.append(step.digest)
        return digest("".join([*digests, self.digest(call, outcome)]))

    def lines(self, request: Request | None = None) -> list[str]:
        """Those that lead up to a request; or all, with what each gave."""
        steps = self.before(request)
        asking = sum(step.only_asks for step in steps) if request else 0
        if is_crowded := asking > MOST_ASKING:
            steps = [step for step in steps if not step.only_asks]
        lines = [
            f"{step.line}  # {self.relative(step.outcome)}"
            if step.outcome and not request
            else step.line
            for step in steps
            if step.line
        ]
        lines += [f"# ... and {asking:,} calls that should change nothing"] * is_crowded
        is_long = sum(map(len, lines)) > LONGEST_PASTE
        if is_long and (more := len(lines) - FIRST_LINES - LAST_LINES) > 1:
            lines[FIRST_LINES:-LAST_LINES] = [f"# ... and {more:,} more lines"]
        return lines


def printf(content: bytes) -> str:
    text = content[:LONGEST_FILE].decode("utf-8", "backslashreplace")
    for character, spelled in {
        "\\": r"\\",
        "%": "%%",
        "\n": r"\n",
        "\r": r"\r",
        "\t": r"\t",
    }.items():
        text = text.replace(character, spelled)
    more = f" ... ({len(content):,} bytes in all)" * (len(content) > LONGEST_FILE)
    return f"printf {'-- ' * text.startswith('-')}{shlex.quote(text + more)}"


def to_write(name: str, content: bytes, for_a_shell: bool) -> str:
    parent = os.path.dirname(name)
    if for_a_shell:
        folder = f"mkdir -p {shlex.quote(parent)}\n" * bool(parent)
        return f"{folder}{printf(content)} > {shlex.quote(name)}"
    folder = f"Path({quote(parent)}).mkdir(parents=True, exist_ok=True)\n" * bool(parent)
    return f"{folder}Path({quote(name)}).write_bytes({show(content, LONGEST_FILE)})"


def is_quiet(request: Request) -> bool:
    """Python and its libraries ask these by themselves."""
    name = request.function.rpartition(".")[2]
    is_import = name == IMPORT or (name == "__dir__" and request.owner is None)
    return (
        is_import
        or name in ("__value__", "__portrait__", "__hash__")
        or (request.reads and name[:2] == "__")
    )


def with_imports(lines: list[str]) -> str:
    text = "\n".join(lines)
    code = "\n".join(part for line in lines for part in line.split('"')[::2])
    return "\n".join([*(line for mark, line in IMPORTS.items() if mark in code), text])
