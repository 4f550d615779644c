"""Builds courses and grades uploads the way their users do: through the real commands."""

import io
import json
import os
import py_compile
import shlex
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from importlib.util import cache_from_source
from pathlib import Path

PROJECT = Path(__file__).parents[1]
COURSE = PROJECT / "tests" / "course"
FAIR = PROJECT / "tests" / "fair"
REFERENCE = (COURSE / "solutions/words/words.py").read_text("utf-8")
STUB = (COURSE / "assignments/words/words.py").read_text("utf-8")
ASSIGNMENTS = sorted(path.parent.name for path in PROJECT.glob("assignments/*/assignment.toml"))

# No zip has a switch for a guard. Each of these lines, added to that module, turns one off.
GUARDS_OFF = {
    "user": ("worker/guards.py", "become = lambda *_: None"),
    "limits": ("worker/guards.py", "limit = limit_processes = lambda *_: False"),
    "landlock": ("worker/landlock.py", "restrict = lambda *_: None"),
    "seccomp": ("worker/seccomp.py", "restrict = forbid_processes = lambda: None"),
    "environment": ("launcher.py", "NEEDED_TO_START = tuple(os.environ)"),
    "watch": ("process.py", "Process.members = lambda self: []"),
}


def run(*command, cwd=None, typed="", **environment):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        input=typed,
    )


def tokenworks(*arguments, cwd=None, project=PROJECT, **environment):
    """Without `cwd`, Python would take the package in the current folder before `project`'s."""
    command = (sys.executable, "-m", "autograder", *arguments)
    return run(*command, cwd=cwd or project, PYTHONPATH=str(project), **environment)


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzip(archive, folder):
    with zipfile.ZipFile(archive) as contents:
        for info in contents.infolist():
            os.chmod(contents.extract(info, folder), info.external_attr >> 16)
    return folder


BYTECODE = {}


def add_bytecode(package):
    """As setup.sh or a first run does. Compiling anew would be a third of a short test's time."""
    for path in package.rglob("*.py"):
        source, cached = path.read_bytes(), Path(cache_from_source(path))
        if source not in BYTECODE:
            py_compile.compile(path, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
            BYTECODE[source] = cached.read_bytes()
        write_files(cached.parent, {cached.name: BYTECODE[source]})


def unzip_for_a_student(archive, folder):
    add_bytecode(unzip(archive, folder) / "grader/autograder")
    return folder


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def local_pytest(folder, *options, python=sys.executable, **environment):
    """Plain `pytest`, which unlike `python -m pytest` does not put the folder on the path."""
    start = "import sys; del sys.path[0]; import pytest; sys.exit(pytest.console_main())"
    return run(
        python, "-c", start, *options, cwd=folder, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", **environment
    )


@dataclass
class Graded:
    results: dict
    log: str

    @property
    def score(self):
        return self.results["score"]

    @property
    def tests(self):
        return self.results["tests"]

    @property
    def visible_tests(self):
        return [test for test in self.tests if test["visibility"] == "visible"]

    @property
    def visible_text(self):
        return "\n".join(
            [self.results["output"], *(t.get("output", "") for t in self.visible_tests)]
        )

    @property
    def tasks_lost(self):
        return {t["extra_data"]["task"] for t in self.tests if t["score"] < t["max_score"]}


class Gradescope:
    """An autograder zip laid out as the platform does."""

    def __init__(self, archive, root):
        self.root, self.source = root, unzip(archive, root / "source")
        shutil.copy(self.source / "run_autograder", root)
        self.environment = {"AUTOGRADER_ROOT": str(root), "HARNESS_TOKEN": "the-harness-secret"}

    def set_up(self, **environment):
        return run("bash", self.source / "setup.sh", cwd="/", **self.environment, **environment)

    def borrow_this_python(self):
        """In place of setup.sh, which needs the network."""
        launcher = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n'
        write_files(self.root, {"venv/bin/python": launcher})
        (self.root / "venv/bin/python").chmod(0o755)
        add_bytecode(self.source / "autograder")
        return self

    def configure(self, section, **values):
        path = self.source / "tokenworks.json"
        manifest = json.loads(path.read_bytes())
        manifest[section].update(values)
        path.write_text(json.dumps(manifest))

    def turn_off(self, *guards):
        """Those guards, and no others."""
        for file in {file for file, _ in GUARDS_OFF.values()}:
            lines = [GUARDS_OFF[guard][1] for guard in guards if GUARDS_OFF[guard][0] == file]
            code = (PROJECT / "autograder/sandbox" / file).read_text("utf-8") + "\n".join(lines)
            write_files(self.source / "autograder/sandbox", {file: code})

    def submit(self, files, metadata=None):
        for name in ("submission", "results"):
            shutil.rmtree(self.root / name, ignore_errors=True)
            (self.root / name).mkdir()
        write_files(self.root / "submission", files)
        write_files(self.root, {"submission_metadata.json": json.dumps(metadata or {"users": []})})

    def grade(self, files, metadata=None):
        self.submit(files, metadata)
        return self.run()

    def run(self, *wrapper):
        finished = run(*wrapper, self.root / "run_autograder", cwd=self.root, **self.environment)
        assert finished.returncode == 0, finished.stderr
        return Graded(strict_results(self.root / "results/results.json"), finished.stdout)


def strict_results(path):
    """What must hold of every results.json."""

    def reject(constant):
        raise AssertionError(f"{constant} is not JSON")

    content = path.read_bytes()
    results = json.loads(content.decode("utf-8"), parse_constant=reject)
    assert len(content) < 1_000_000
    assert b"\\u0000" not in json.dumps(results, ensure_ascii=False).encode("utf-8")
    for test in results["tests"]:
        is_given_back = test["name"].startswith(
            "Follow-through"
        )  # those have no points of their own
        assert 0 <= test["score"] <= (results["score"] if is_given_back else test["max_score"])
        assert test["score"] == round(test["score"], 2)
    return results
