"""What goes into each zip, and zips whose bytes depend on nothing else."""

import ast
import io
import json
import re
import zipfile
import zlib
from dataclasses import asdict, replace
from pathlib import Path

from autograder.checks.manifest import FILE_NAME, FORMAT, Manifest
from autograder.files import InputError
from autograder.text_files import read_text

from .course import Assignment, files_in
from .judging import Files

PACKAGE = Path(__file__).parents[1]
TEMPLATES = Path(__file__).parent / "templates"
IN_BOTH_ZIPS = ("__init__.py", "files.py", "text_files.py", "sandbox", "checks")
EXECUTABLE = ("setup.sh", "run_autograder")
FOR_STUDENTS = ("gradescope-utils", "pytest", "regex")
SHORTEST_LEAK = 60  # characters of a function's body; shorter ones coincide innocently


def framework(*names: str) -> Files:
    files: Files = {}
    for name in names:
        if (PACKAGE / name).is_dir():
            files |= files_in(PACKAGE / name, f"autograder/{name}/")
        else:
            files[f"autograder/{name}"] = read_text(PACKAGE / name).encode()
    return files


def own_files(assignment: Assignment, *names: str) -> Files:
    wanted = [name for name in names if name != "support.py" or (assignment.folder / name).exists()]
    return {name: read_text(assignment.folder / name).encode() for name in wanted}


def manifest_file(manifest: Manifest) -> Files:
    return {FILE_NAME: json.dumps(asdict(manifest), ensure_ascii=False, indent=1).encode()}


def autograder_files(assignment: Assignment, manifest: Manifest, data: Files) -> Files:
    return {
        **files_in(TEMPLATES / "autograder"),
        **framework(*IN_BOTH_ZIPS, "grading"),
        **own_files(assignment, "test_public.py", "test_hidden.py", "support.py"),
        **manifest_file(manifest),
        **data,
        "packages.txt": "".join(f"{pin}\n" for pin in assignment.options.packages).encode(),
        f"reference/{assignment.reference.name}": read_text(assignment.reference).encode(),
    }


def student_files(assignment: Assignment, manifest: Manifest, data: Files) -> Files:
    def public(key: str) -> bool:
        return key.startswith("test_public.py::")

    manifest = replace(
        manifest,
        tests={key: entry for key, entry in manifest.tests.items() if public(key)},
        thresholds={key: limit for key, limit in manifest.thresholds.items() if public(key)},
        mistakes={name: {"hint": known["hint"]} for name, known in manifest.mistakes.items()},
        staff={},
    )
    grader = {
        **framework(*IN_BOTH_ZIPS),
        **own_files(assignment, "support.py"),
        **manifest_file(manifest),
        "public.json": data["public.json"],
    }
    pins = read_text(TEMPLATES / "autograder" / "requirements.txt")
    needed = re.findall(rf"(?m)^(?:{'|'.join(FOR_STUDENTS)})==\S+", pins)
    return {
        **files_in(TEMPLATES / "student"),
        **files_in(assignment.folder / "student"),
        **files_in(assignment.folder / "figures", "figures/"),
        **own_files(assignment, assignment.stub.name, "test_public.py"),
        **{f"grader/{name}": content for name, content in grader.items()},
        **{name: content for name, content in data.items() if name.startswith("licences/")},
        "requirements.txt": "\n".join([*needed, *assignment.options.packages, ""]).encode(),
    }


def check_for_leaks(assignment: Assignment, student: Files, hidden_data: bytes) -> None:
    """The list of files is fixed, but an author can paste the wrong thing into one of them."""
    secrets = {}
    sources = [assignment.folder / "test_hidden.py", *sorted(assignment.solutions.rglob("*.py"))]
    stub, public = (squeeze(student[name]) for name in (assignment.stub.name, "test_public.py"))
    for path in sources:
        for name, body in function_bodies(path).items():
            given = path != assignment.reference and body in stub + public
            if len(body) >= SHORTEST_LEAK and not given:
                secrets[body] = f"the code of {name} in {path}"
    if len(hidden_data) > SHORTEST_LEAK and hidden_data != student["grader/public.json"]:
        secrets[squeeze(hidden_data)] = "the hidden data"
    for file, content in student.items():
        text = squeeze(content)
        for secret, what in secrets.items():
            if secret in text and not file.startswith("grader/autograder/"):
                raise InputError(f"The student zip's {file} would give away {what}.")


def function_bodies(path: Path) -> dict[str, str]:
    source = read_text(path)
    lines = source.encode().split(b"\n")
    try:
        functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    except SyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}") from None
    bodies = {node.name: node.body[bool(ast.get_docstring(node)) :] for node in functions}
    return {
        name: squeeze(b"".join(lines[body[0].lineno - 1 : body[-1].end_lineno]))
        for name, body in bodies.items()
        if body
    }


def squeeze(content: bytes) -> str:
    return "".join(content.decode("utf-8", "replace").split())


def to_zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            info = zipfile.ZipInfo(name, (2020, 1, 1, 0, 0, 0))
            info.create_system = 3  # Unix, so that the modes count wherever it is built
            info.external_attr = (0o100755 if name in EXECUTABLE else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def from_zip(content: bytes, name: object) -> Files:
    """The files of an autograder zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files = {i.filename: archive.read(i) for i in archive.infolist() if not i.is_dir()}
        version = json.loads(files[FILE_NAME])["format"]
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError):
        raise InputError(f"{name} is not a whole autograder zip. Build it again.") from None
    if any(Path(file).is_absolute() or ".." in Path(file).parts for file in files):
        raise InputError(f"{name} has a path that leaves its folder.")
    if version != FORMAT:
        raise InputError(f"{name} was built by a newer Tokenworks. Upgrade this one.")
    return files
