"""What goes into each zip, and zips whose bytes depend on nothing else."""

import io
import re
import zipfile
from dataclasses import replace

from autograder.files import Files, read_text
from autograder.judge import pool
from autograder.judge.probes import PROBES_FILE
from autograder.model.manifest import GIVEN, MANIFEST_FILE, Manifest, Staff
from autograder.model.tests import is_public
from autograder.sandbox.launcher import PACKAGE

from .course import Assignment, files_in
from .paths import TEMPLATES
from .skipping import starter_files

IN_BOTH_ZIPS = (
    *("__init__.py", "decoding.py", "files.py"),
    *("model/*.py", "submission/*.py", "sandbox/**/*.py", "checks/*.py", "judge/*.py"),
)
IN_AUTOGRADER_ZIP = ("platforms/__init__.py", "platforms/gradescope/*.py")
FOR_STAFF_ONLY = {
    *("pool.py", *pool.ADDED),
    *("autograder_zip.py", "export.py", "gradebook.py", "ruby_yaml.py"),
}
EXECUTABLE = ("setup.sh", "run_autograder")
FOR_STUDENTS = ("gradescope-utils", "pytest", "regex")


def framework(*patterns: str) -> Files:
    paths = [path for pattern in patterns for path in PACKAGE.glob(pattern)]
    return {
        path.relative_to(PACKAGE.parent).as_posix(): read_text(path).encode()
        for path in paths
        if path.name not in FOR_STAFF_ONLY
    }


def own_files(assignment: Assignment, *names: str) -> Files:
    wanted = [name for name in names if name != "support.py" or (assignment.folder / name).exists()]
    return {name: read_text(assignment.folder / name).encode() for name in wanted}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def autograder_files(assignment: Assignment, manifest: Manifest, data: Files) -> Files:
    return {
        **files_in(TEMPLATES / "autograder"),
        **framework(*IN_BOTH_ZIPS, *IN_AUTOGRADER_ZIP),
        **under(GIVEN, assignment.given),
        MANIFEST_FILE: manifest.to_json(),
        **data,
        "packages.txt": "".join(f"{pin}\n" for pin in assignment.options.packages).encode(),
        **under("reference", assignment.as_upload(assignment.reference)),
    }


def student_files(assignment: Assignment, manifest: Manifest, data: Files, own: Files) -> Files:
    """`own` are the stub, the public tests and the handout."""
    manifest = replace(
        manifest,
        tests={key: spec for key, spec in manifest.tests.items() if is_public(key)},
        thresholds={key: limit for key, limit in manifest.thresholds.items() if is_public(key)},
        mistakes={name: replace(known, title="") for name, known in manifest.mistakes.items()},
        staff=Staff(),
    )
    grader = {
        **framework(*IN_BOTH_ZIPS, "local/*.py"),
        **own_files(assignment, "support.py"),
        MANIFEST_FILE: manifest.to_json(),
        **{name: data[name] for name in ("public.json", PROBES_FILE) if name in data},
        **under(
            GIVEN, assignment.given
        ),  # so that a change to their copy does not count here either
    }
    pins = read_text(TEMPLATES / "autograder" / "requirements.txt")
    needed = re.findall(rf"(?m)^(?:{'|'.join(FOR_STUDENTS)})==\S+", pins)
    return {
        **files_in(TEMPLATES / "student"),
        **starter_files(assignment, manifest.shapes, own),
        **files_in(assignment.folder / "figures", "figures/"),
        **assignment.given,
        **own,
        **under("grader", grader),
        **{name: content for name, content in data.items() if name.startswith("licences/")},
        "requirements.txt": "\n".join([*needed, *assignment.options.packages, ""]).encode(),
    }


def to_zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            info = zipfile.ZipInfo(name, (2020, 1, 1, 0, 0, 0))
            info.create_system = 3  # Unix, so that the modes count wherever it is built
            info.external_attr = (0o100755 if name in EXECUTABLE else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
