"""Canvas's Download Submissions: one flat folder, with each student's id in their files' names."""

import re
from collections import Counter

from autograder.model.metadata import Student
from autograder.submission.choosing import some_of
from autograder.submission.trees import Folder, Listing

from ..names import group_warnings, is_code, is_group
from ..roster import Context, Roster, Submission
from .file_names import Upload, read_names
from .versions import Versions, family

LONGEST_COURSE_NUMBER = 4  # digits
MOST_COURSES = 2  # that staff would put in one folder
_COURSEWORK = re.compile(
    r"(?i)(?:cs|cse|csci|comp|ling|nlp|hw|homework|assignment|lab|pset|project|exercise)[\d_]*"
)


def claims(entries: Listing) -> list[str]:
    uploads, _ = read_names(entries)
    # In ada_2025_01_bpe.py and bob_2025_01_bpe.py, the number is nobody's id.
    shared = sum(len(own) for own in _by_user(uploads) if len({u.student for u in own}) > 1)
    return [] if 2 * shared > len(uploads) else [each.entry for each in _without_strays(uploads)]


def read(entries: Listing, context: Context) -> Roster:
    uploads, guessed = read_names(entries)
    uploads = _without_strays(uploads)
    kind = "with anonymous grading" * any(each.anonymous for each in uploads)
    roster = Roster(layout=kind, doubt=_doubt(uploads, entries, context))
    for name in sorted(entries.keys() - {each.entry for each in uploads}):
        roster.leave_out(name, "named as Canvas names a submission")
    for own in _by_user(uploads):
        name, user = own[0].owner
        student, label = Student(name, canvas_id=user), f"{name}_{user}".lstrip("_")
        if own[0].anonymous:
            student, label = Student(name, account=user), name
        versions, late = Versions(own, entries, context.module), any(each.late for each in own)
        upload = Folder(versions.listing().copy)
        roster.submissions.append(Submission(label, (student,), upload, marked_late=late))
        roster.warnings += [f"{label} {guess}" for guess in versions.guesses]
        if len(names := sorted({each.student for each in own})) > 1:
            roster.warnings.append(f"{some_of(names)} have one id, {user}, so are one student.")
    if guessed:
        ids = some_of([f"{each.user} in {each.entry}" for each in guessed])
        roster.warnings.append(f"Several numbers could be the student's id. Took {ids}.")
    groups = [
        each.student
        for each in uploads
        if not each.anonymous and (is_group(each.student) or re.search(r"_\d", each.student))
    ]
    roster.warnings += group_warnings(groups, "Canvas gives the id of only one member.")
    return roster


def _by_user(uploads: list[Upload]) -> list[list[Upload]]:
    found: dict[tuple[bool, str], list[Upload]] = {}
    for upload in uploads:
        found.setdefault((upload.anonymous, upload.user), []).append(upload)
    return list(found.values())


def _without_strays(uploads: list[Upload]) -> list[Upload]:
    likely = [each for each in uploads if not each.is_padded]
    return likely if 2 * len(likely) > len(uploads) else uploads


def _doubt(uploads: list[Upload], entries: Listing, context: Context) -> str:
    """Staff's own names for files, such as cs_224_1001_bpe.py, can have the form of Canvas's."""
    if not uploads:
        return ""
    users, example = _by_user(uploads), uploads[0].entry
    if len({each.anonymous for each in uploads}) > 1:
        return "some files are anonymous and some are not, so a student may be there twice"
    if uploads[0].anonymous:
        return ""
    for own in users:
        if len(names := sorted({each.student for each in own})) > 1:
            return f"{some_of(names)} have the same number, {own[0].user}"
    crowded = [own for own in users if _could_be_several(own, entries, context.module, len(users))]
    if 3 * sum(map(len, crowded)) > 2 * len(uploads):
        most = max(crowded, key=len)
        files = some_of([each.entry for each in most])
        return f"{files} are either {len(most)} uploads by one student or {len(most)} students"
    file_ids = [each.file_id for each in uploads if each.file_id]
    same_file_id = len(file_ids) > 1 and len(set(file_ids)) == 1
    if same_file_id or all(u.is_dated for u in uploads) or any(u.is_padded for u in uploads):
        return f"the numbers in names such as {example} do not look like Canvas's ids"
    name, *others = {each.student for each in uploads}
    is_title = _COURSEWORK.fullmatch(name) or name in (context.assignment, context.module)
    if name and not others and (len(users) > 2 or is_title):
        return f"every student would be called {name}, as in {example}"
    if all(isinstance(entries[each.entry], Folder) for each in uploads):
        return f"Canvas gives files, and {example} is a folder"
    return ""


def _could_be_several(own: list[Upload], entries: Listing, module: str, users: int) -> bool:
    """Whether these look like the whole submissions of several students."""
    code = [
        each
        for each in own
        if (is_code(each.name) or isinstance(entries[each.entry], Folder))
        and not each.name.startswith("test_")
    ]
    # Canvas would have numbered the second file of a name.
    repeats = max(Counter(each.name for each in code).values(), default=0)
    if users > MOST_COURSES:
        return repeats > 2
    stems = {family(each, module).lower().partition(".")[0] for each in code}
    most = 1 if len(own[0].user) <= LONGEST_COURSE_NUMBER else 2
    return repeats > 1 or (module.lower() not in stems and len(stems) > most)
