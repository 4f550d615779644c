"""Gathers the code that a class was given, and the solutions that it could have copied."""

import re
import zipfile
from pathlib import Path, PurePosixPath

from autograder.classroom.similar.code import Code, prepare
from autograder.classroom.similar.comparing import KnownCode
from autograder.decoding import NotText, decode
from autograder.model.manifest import GIVEN, Manifest
from autograder.release.paths import BUNDLED, SET_UP
from autograder.submission.trees import ZIP_ERRORS, files_under

Texts = dict[str, str]  # by path
HANDOUT = "README.md"
FENCED = re.compile(r"(?ms)^ *(```+|~~~+)[^\n]*$(.*?)^ *\1")


def known_code(
    name: str, manifest: Manifest, course_folder: Path, zip_file: Path | None
) -> KnownCode:
    """From the course, the two zips and the bundled assignment, or as many as there are."""
    known, main = KnownCode(), f"{manifest.module}.py"
    archive = zip_file or course_folder / "dist" / f"{name}-autograder.zip"
    packed = zipped(archive)
    student_zip = archive.with_name(f"{name}-student.zip")
    handed_out = [zipped(student_zip), inside(packed, GIVEN)]
    known.given = set(handed_out[-1])
    for root in (course_folder, BUNDLED):
        texts = in_folder(root / "assignments" / name)
        handed_out += [inside(texts, "student"), inside(texts, "files")]
        handed_out += [{file: texts[file] for file in (main, HANDOUT) if file in texts}]

    set_up = SET_UP.read_text("utf-8").replace("@NAME@", name).replace("@MODULE@", manifest.module)
    known.boilerplate = [set_up, *manifest.given_functions.values()]
    for file, text in (each for texts in handed_out for each in texts.items()):
        known.boilerplate += (
            [code for _, code in FENCED.findall(text)] if file == HANDOUT else [text]
        )

    own, bundled = (in_folder(root / "solutions" / name) for root in (course_folder, BUNDLED))
    sources = {"": own, " (bundled)": bundled, f" (in {archive.name})": inside(packed, "reference")}
    for remark, texts in sources.items():
        for file, code in solutions_in(texts, main).items():
            path = f"solutions/{name}/{file}"
            if all(code.text != other.text for other in known.solutions.values()):
                known.solutions[path + remark * (path in known.solutions)] = code

    if not any(main in texts for texts in handed_out):
        known.warnings.append(
            f"Similar code: found no stub, so code that you gave out may count as shared. Put"
            f" {student_zip.name} beside {archive.name}, or give --course."
        )
    if not own and not bundled:
        known.warnings.append(
            f"Similar code: found no solutions/{name}, so the only solution compared is the"
            f" reference in {archive.name}. Give --course to compare the others."
        )
    return known


def solutions_in(texts: Texts, main: str) -> dict[str, Code]:
    """Each with its modules. `mistakes.py` is left out: it is written to resemble students."""
    files = sorted(file for file in texts if file not in ("mistakes.py", HANDOUT))
    helpers = [file for file in files if file != main]
    codes = {
        file: prepare([file], texts.__getitem__, helpers)[0]
        for file in sorted(files, key=lambda file: file != main)
    }
    modules = {module for code in codes.values() for module in list(code.files)[1:]}
    return {file: code for file, code in codes.items() if file not in modules}


def is_wanted(file: str) -> bool:
    """Not the grader's code, which is not read from an upload."""
    return (file.endswith(".py") or file == HANDOUT) and not file.startswith("grader/")


def as_text(content: bytes) -> str:
    try:
        return decode(content)[0]
    except NotText:
        return ""


def in_folder(folder: Path) -> Texts:
    paths = {file: path for file, path in files_under(folder).items() if is_wanted(file)}
    visible = (file for file in paths if not any(p[0] == "." for p in PurePosixPath(file).parts))
    return {file: as_text(paths[file].read_bytes()) for file in visible}


def zipped(path: Path) -> Texts:
    """Nothing if it is missing or damaged."""
    try:
        with zipfile.ZipFile(path) as archive:
            return {f: as_text(archive.read(f)) for f in archive.namelist() if is_wanted(f)}
    except (OSError, *ZIP_ERRORS):
        return {}


def inside(texts: Texts, folder: str) -> Texts:
    start = f"{folder}/"
    return {file.removeprefix(start): texts[file] for file in texts if file.startswith(start)}
