"""Canvas's Download Submissions: one flat folder, with each student's id in their files' names."""

import re

from autograder.model.policy import Student
from autograder.submission.trees import Folder, Listing

from ..roster import Roster, Submission, composed

_FILE = re.compile(
    r"(?:(?P<student>.*?)_)??(?P<late>(?:LATE|late)_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d{1,30})_(?P<file>.+)|(?:text|link)\.html)"
)
_RESUBMITTED = re.compile(r"(?<=.)(?:-\d{1,2}|-[0-9a-f]{8}-[-0-9a-f]{27})+(?=\.\w+$|$)")


def read(entries: Listing) -> Roster | None:
    """None if this is not a Canvas download."""
    roster, by_id = Roster(), dict[str, list[re.Match[str]]]()
    for name in entries:
        if match := _FILE.fullmatch(name):
            by_id.setdefault(match["id"], []).append(match)
        else:
            roster.leave_out(name, "named as Canvas names a submission")
    most = 2 * sum(map(len, by_id.values())) >= len(entries)
    # In ada_2025_01_bpe.py and bob_2025_01_bpe.py, the number is nobody's ID.
    shared = any(len({match["student"] for match in each}) > 1 for each in by_id.values())
    if not by_id or not most or shared:
        return None
    for canvas_id, matches in by_id.items():
        files: Listing = {}
        # Of two files with one name, the later upload gets it.
        for match in sorted(matches, key=lambda match: -int(match["upload"] or 0)):
            name = _RESUBMITTED.sub("", match["file"] or match.string)
            files[match.string if name in files else name] = entries[match.string]
        student = Student(composed(matches[0]["student"] or ""), canvas_id=canvas_id)
        label, late = f"{student.name}_{canvas_id}".lstrip("_"), any(m["late"] for m in matches)
        roster.submissions.append(
            Submission(label, (student,), Folder(files.copy), marked_late=late)
        )
    return roster
