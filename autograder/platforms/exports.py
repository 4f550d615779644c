"""Opens a class's download, and finds which platform it is from."""

import zipfile
from collections.abc import Callable
from datetime import tzinfo
from pathlib import Path
from typing import NamedTuple

from autograder.files import InputError
from autograder.submission.choosing import some_of
from autograder.submission.trees import ZIP_ERRORS, File, Folder, Listing, in_zip, on_disk

from . import blackboard, brightspace, folders
from .canvas import download as canvas
from .entries import entries_of, inside, unzipped
from .gradescope import export as gradescope
from .moodle import download as moodle
from .names import is_code, original_name
from .roster import Context, Roster, Submission, by_student, describe

MAX_OUTER_FOLDERS = 3
MOST_SECTIONS = 10  # More zips than this are the students' own, and not a download each.
STUDENTS_PER_STRAY = 4  # With more strays than this allows, they may be students.


class Layout(NamedTuple):
    title: str
    claims: Callable[[Listing], list[str]]  # the entries that are named in its way
    read: Callable[[Listing, Context], Roster]


LAYOUTS = {
    "gradescope": Layout("Gradescope's export", gradescope.claims, gradescope.read),
    "canvas": Layout("a Canvas download", canvas.claims, canvas.read),
    "moodle": Layout("a Moodle download", moodle.claims, moodle.read),
    "blackboard": Layout("a Blackboard download", blackboard.claims, blackboard.read),
    "brightspace": Layout("a Brightspace download", brightspace.claims, brightspace.read),
    "folders": Layout("one file or folder for each student", folders.claims, folders.read),
}
# Other platforms' names can also have the form of Canvas's, so it has the last pick.
PLATFORMS = ("gradescope", "moodle", "blackboard", "brightspace", "canvas")


def read_class(
    path: Path,
    assignment: str,
    layout: str | None = None,
    zone: tzinfo | None = None,
    module: str = "",
) -> Roster:
    """List the submissions. `zone` is for times that have none; `module` is the file's stem."""
    if layout and layout not in LAYOUTS:
        raise InputError(f"--layout {layout} is unknown. Choose from {', '.join(LAYOUTS)}.")
    context = Context(path, assignment, module or assignment, zone)
    try:
        entries, warnings = _without_outer_folders(_open(path), context)
        roster = _read_as(layout, entries, context) if layout else _recognise(entries, context)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if not roster.submissions:
        wanted = (
            f"It is not {LAYOUTS[layout].title}, as --layout {layout} says."
            if layout and entries
            else "Give Gradescope's export, a Canvas, Moodle, Blackboard or Brightspace download,"
            " or a folder with one Python file, folder or zip for each student."
        )
        raise InputError(" ".join([f"{path}: no submissions found. {wanted}", *warnings]))
    roster.warnings += warnings
    for student, submissions in by_student(roster.submissions):
        if len(submissions) > 1:
            labels = ", ".join(submission.label for submission in submissions)
            roster.warnings.append(
                f"{describe(student)} has {len(submissions)} submissions ({labels}):"
                f" {submissions[-1].label} counts."
            )
    return roster


def _read_as(layout: str, entries: Listing, context: Context) -> Roster:
    roster = LAYOUTS[layout].read(entries, context)
    roster.layout = f"{LAYOUTS[layout].title} {roster.layout}".strip()
    # Canvas gives an order, and on Gradescope the student saw which file was chosen.
    if layout not in ("canvas", "gradescope"):
        for submission in roster.submissions:
            roster.warnings += _unordered_copies(submission, context.module)
    return roster


def _recognise(entries: Listing, context: Context) -> Roster:
    found = _platforms(entries)
    if len(found) > 1:
        examples = [f"{names[0]} is named as in {LAYOUTS[n].title}" for n, names in found.items()]
        raise _in_doubt(context, ", but ".join(examples), *found, "folders")
    if not found:
        for name, entry in entries.items():
            if len(entries) <= MOST_SECTIONS and name.lower().endswith(".zip"):
                entry = unzipped(entry)
            for layout in _classes_in(entry, context):
                cause = f"{name} holds {LAYOUTS[layout].title}, which should be given by itself"
                raise _in_doubt(context, cause, "folders")
        return _read_as("folders", entries, context)
    ((layout, claimed),) = found.items()
    roster = _read_as(layout, entries, context)
    strays = sorted(set(folders.claims(entries)) - {*claimed, f"{context.module}.py"})
    students = len(by_student(roster.submissions))
    if layout != "gradescope" and len(strays) > max(1, students / STUDENTS_PER_STRAY):
        if layout == "canvas" and len(claimed) == 1 and len(strays) >= STUDENTS_PER_STRAY:
            roster = _read_as("folders", entries, context)
            roster.warnings.append(f"Only {claimed[0]} is named as in a Canvas download.")
            return roster
        roster.doubt = f"{claimed[0]} is named as in {roster.layout}, but not {some_of(strays)}"
    if roster.doubt:
        raise _in_doubt(context, roster.doubt, layout, "folders")
    return roster


def _platforms(entries: Listing) -> dict[str, list[str]]:
    """Each platform that some entries are from, with their names."""
    found, left = {}, entries
    for layout in PLATFORMS:
        if names := LAYOUTS[layout].claims(left):
            found[layout], taken = names, set(names)
            left = {name: entry for name, entry in left.items() if name not in taken}
    # Beside students' work, results_10_20_final.csv is no Canvas download.
    if "canvas" in found and not folders.claims({n: entries[n] for n in found["canvas"]}):
        others = len(folders.claims(left))
        if len(found) > 1 or others >= len(found["canvas"]):
            del found["canvas"]
    return found


def _classes_in(entry: File | Folder | None, context: Context) -> list[str]:
    """The layouts of any download in what would be taken for one student's folder."""
    entries = inside(entry)
    if f"{context.module}.py" in entries:
        return []
    return [
        layout
        for layout, names in _platforms(entries).items()
        if layout != "canvas" or sum(context.module in n and is_code(n) for n in names) > 1
    ]


def _in_doubt(context: Context, cause: str, *layouts: str) -> InputError:
    choices = ", or ".join(f"--layout {name} for {LAYOUTS[name].title}" for name in layouts)
    return InputError(f"{context.path}: the layout is in doubt: {cause}. Add {choices}.")


def _unordered_copies(submission: Submission, module: str) -> list[str]:
    entries, name = inside(submission.upload), f"{module}.py"
    for _ in range(MAX_OUTER_FOLDERS):
        if len(entries) == 1:
            entries = inside(*entries.values())
    versions: dict[str, list[str]] = {}
    for each in sorted(filter(is_code, entries)):
        versions.setdefault(original_name(each, module), []).append(each)
    return [
        f"{submission.label} has {some_of(names)}, and nothing says which is the latest. "
        + (f"{name} is preferred." if name in names else "Keep only the one that counts.")
        for original, names in versions.items()
        if len(names) > 1 and original.partition(".")[0] == module
    ]


def _open(path: Path) -> Folder:
    if path.is_dir():
        return on_disk(path)
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: this is neither a folder nor a zip.")
    try:
        return in_zip(zipfile.ZipFile(path))
    except ZIP_ERRORS:
        raise InputError(
            f"{path}: this is neither a folder nor a whole zip. Unpack any other kind of"
            " archive, or download the class's export again."
        ) from None


def _without_outer_folders(folder: Folder, context: Context) -> tuple[Listing, list[str]]:
    """With warnings of what was left out on the way."""
    entries, warnings = entries_of(folder, context.module)
    for _ in range(MAX_OUTER_FOLDERS):
        if len(entries) != 1:
            break
        ((label, only),) = entries.items()
        is_submission = gradescope.FOLDER.fullmatch(label) or set(_platforms(entries)) - {"canvas"}
        if not isinstance(only, Folder) or is_submission:
            break
        inner, left_out = entries_of(only, context.module)
        if _is_one_students(inner, context):
            if len(folders.claims(inner)) > 2:
                warnings.append(
                    f"{label} is taken for one student's folder, as it holds the assignment's"
                    " file. If it holds the class, move that file out."
                )
            break
        entries, warnings = inner, warnings + left_out
    return entries, warnings


def _is_one_students(entries: Listing, context: Context) -> bool:
    files = [name.lower() for name, entry in entries.items() if isinstance(entry, File)]
    found = _platforms(entries)
    if f"{context.assignment}.py" in files or f"{context.module.lower()}.py" in files:
        # Staff may have put the stub beside a download.
        by_canvas = any(context.module in name for name in found.pop("canvas", []))
        return not (found or by_canvas)
    return len(files) == len(entries) <= 1 and not found
