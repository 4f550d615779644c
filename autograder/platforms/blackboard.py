"""Blackboard's Assignment File Download: one flat folder, with every attempt and its receipt."""

import os
import re
from datetime import datetime

from autograder.model.metadata import Student
from autograder.submission.choosing import some_of
from autograder.submission.trees import Folder, Listing

from .entries import start_of
from .names import composed, group_warnings, is_group, shortened
from .roster import Context, Roster, Submission

RECEIPT_BYTES = 1000

# `owner` is the title and the user name. Either may hold underscores.
_FILE = re.compile(
    r"(?s)(?P<owner>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})"
    r"(?:(?P<receipt>\.txt)|_(?P<file>.+)|[ .].+)"
)
_USER_IN_RECEIPT = re.compile(r"\s*.*\((.+)\)[ \t\r]*(?:\n|$)")  # Name: Ada Lovelace (ada)


def claims(entries: Listing) -> list[str]:
    return list(filter(_FILE.fullmatch, entries))


def read(entries: Listing, context: Context) -> Roster:
    roster = Roster(warnings=context.zone_warnings("Blackboard"))
    attempts, titles = dict[tuple[str, str], Listing](), set()
    for name, entry in entries.items():
        if not (entry and (match := _FILE.fullmatch(name))):
            roster.leave_out(name, "named as Blackboard names a submission")
            continue
        owner = composed(match["owner"])
        files = attempts.setdefault((owner, match["time"]), {})
        if not match["receipt"]:
            files[match["file"] or name] = entry
        elif found := _USER_IN_RECEIPT.match(start_of(entry, RECEIPT_BYTES)):
            titles.add(owner.removesuffix(composed(found[1])))
    owners = list(dict.fromkeys(owner for owner, _ in attempts))
    users = _users(owners, {title for title in titles if title.endswith("_")}, roster)
    taken = set()
    for (owner, time), files in attempts.items():
        user = users[owner]
        student = Student(user, user * user.isdigit(), user * ("@" in user), account=user)
        label = f"{user}_{time}"
        label = shortened(f"{owner}_{time}" if label in taken else label)
        taken.add(label)
        try:
            submitted = context.instant(datetime.strptime(time, "%Y-%m-%d-%H-%M-%S"))
        except ValueError:
            submitted = None
            roster.warnings.append(f"{label} has no real date, so any other attempt counts.")
        roster.submissions.append(Submission(label, (student,), Folder(files.copy), submitted))
    groups = filter(is_group, users.values())
    roster.warnings += group_warnings(groups, "Blackboard does not name the members.")
    return roster


def _users(owners: list[str], titles: set[str], roster: Roster) -> dict[str, str]:
    """The title is what the receipts say, or else all that the names have in common."""
    title = min(titles, default="")
    if len(titles) == 1 and all(owner.startswith(title) for owner in owners):
        return {owner: owner.removeprefix(title) for owner in owners}
    common = os.path.commonprefix([owner.rstrip("_") for owner in owners])
    title = common[: common.rfind("_") + 1]
    users = {owner: owner.removeprefix(title) for owner in owners}
    if titles or not title or _several_titles(list(users.values())):
        roster.doubt = f"its names do not start with one assignment's title ({some_of(owners)})"
        for owner in owners:
            own = max((each for each in titles if owner.startswith(each)), key=len, default=title)
            users[owner] = owner.removeprefix(own) if own else owner.split("_", 1)[-1]
    # In Homework_3_doe_j, "doe" may be the title's or the user's.
    elif re.search(r"_[^\W\d_]+_$", title) and (
        len(users) < 3 or all(user.isdigit() for user in users.values())
    ):
        roster.warnings.append(
            f"No receipt gives a user name, so the title is taken to be {title[:-1]}, and the user"
            f" names to be {some_of(list(users.values()))}."
        )
    return users


def _several_titles(users: list[str]) -> bool:
    """As in 3_ada and 4_ada, which are left of Homework_3_ada and Homework_4_ada."""
    starts, marks, ends = zip(*(user.partition("_") for user in users), strict=True)
    repeats = len(set(starts)) < len(users) > len(set(ends))
    return all(marks) and (repeats or all(start.isdigit() for start in starts))
