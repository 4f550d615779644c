"""Moodle's Download all submissions: a folder for each student and plugin, or all of it flat."""

import re
from collections import Counter
from functools import partial

from autograder.model.metadata import Student
from autograder.submission.choosing import some_of
from autograder.submission.trees import File, Folder, Listing

from ..names import composed, group_warnings, is_group
from ..roster import Context, Roster, Submission

_ENTRY = re.compile(
    r"(?s)(?P<name>.*?)_(?P<id>\d{1,18})_assignsubmission_(?P<plugin>[a-z0-9]+)"
    r"(?:_(?P<file>.*)|[ .].*)?"
)
# For a class too small to show that everyone has the same name.
_PARTICIPANT = re.compile(
    r"(?i)participante?|partecipante|teilnehmer(?:.?in)?|deelnemer|deltag[ae]re?|deltaker"
    r"|osallistuja|uczestnik|účastník|katılımcı|участник|учасник|参加者|参与者|參與者|참여자|참가자"
)


def claims(entries: Listing) -> list[str]:
    return list(filter(_ENTRY.fullmatch, entries))


def read(entries: Listing, context: Context) -> Roster:
    roster, owners = Roster(), dict[tuple[str, str], list[re.Match[str]]]()
    for name, entry in entries.items():
        if entry and (match := _ENTRY.fullmatch(name)):
            owners.setdefault((composed(match["name"]), match["id"]), []).append(match)
        else:
            roster.leave_out(name, "named as Moodle names a submission")
    names = [name for name, _ in owners]
    # Two students may share a full name. Three, or a single word, is Moodle's "Participant".
    blind = len(set(names)) == 1 and len(names) > (2 if " " in names[0] else 1)
    bearers, no_files = Counter(number for _, number in owners), []
    for (name, number), matches in owners.items():
        label = f"{name}_{number}"
        if blind or _PARTICIPANT.fullmatch(name):
            name, roster.layout = f"{name} {number}", "with blind marking"
        if bearers[number] > 1:
            roster.doubt = f"{label} has the same number as another name"
            roster.warnings.append(f"{roster.doubt}, so it is known by its name alone.")
        student = Student(name, account=number) if bearers[number] == 1 else Student(label)
        upload = Folder(partial(_files, {match: entries[match.string] for match in matches}))
        roster.submissions.append(Submission(label, (student,), upload))
        if all(match["plugin"] != "file" for match in matches):
            no_files.append(label)
        if sum(match["plugin"] == "file" and not match["file"] for match in matches) > 1:
            roster.warnings.append(f"{label} has several folders of files. The first counts.")
    if no_files:
        roster.warnings.append(f"These handed in online text but no file: {some_of(no_files)}.")
    roster.warnings += group_warnings(filter(is_group, names), "Moodle does not name the members.")
    return roster


def _files(entries: dict[re.Match[str], File | Folder | None]) -> Listing:
    """What other plugins hold goes in a folder each, so that it never hides an uploaded file."""
    plugins: dict[str, Listing] = {}
    for match, entry in entries.items():
        own = {match["file"] or match.string: entry}
        files = entry.list() if isinstance(entry, Folder) and not match["file"] else own
        listing = plugins.setdefault(match["plugin"], {})
        listing |= files if listing.keys().isdisjoint(files) else {match.string: entry}
    uploaded = plugins.pop("file", {})
    return {plugin: Folder(files.copy) for plugin, files in plugins.items()} | uploaded
