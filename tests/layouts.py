"""One class's files, as each platform would give them. It shares no code with the readers.

Each function of `DOWNLOADS` takes a list of `Person`, and gives the contents by path. Blackboard
and Brightspace show a time as its own zone's clock does.
"""

import re
import unicodedata
from collections import Counter
from functools import partial
from os.path import splitext
from typing import NamedTuple

import yaml


class Person(NamedTuple):
    name: str
    sid: str
    email: str
    number: int  # the platform's own id
    attempts: list  # of (time, {file name: content}), the earliest first


def gradescope(people):
    files, metadata = {}, {}
    for name, sid, email, number, attempts in people:
        *earlier, (time, latest) = attempts
        metadata[f"submission_{number}"] = {
            ":submitters": [{":name": name, ":sid": sid, ":email": email}],
            ":created_at": time,
            ":history": [{":created_at": then} for then, _ in earlier],
        }
        files |= {f"submission_{number}/{file}": content for file, content in latest.items()}
    return files | {"submission_metadata.yml": yaml.safe_dump(metadata, allow_unicode=True)}


def canvas(people, due=None, anonymous=False, groups=False):
    """Every upload is there. The nth person's group is group_n."""
    times = sorted(time for *_, attempts in people for time, _ in attempts)
    files, taken = {}, Counter()
    for place, (name, _, _, number, attempts) in enumerate(people, 1):
        late = "LATE_" if due and attempts[-1][0] > due else ""
        start = f"{f'group_{place}' if groups else squashed(name)}_{late}{number}"
        if anonymous:
            start = f"{late}anon_{anonymous_id(number)}"
        uploads = Counter()
        for time, attempt in attempts:
            for file, content in attempt.items():
                stem, suffix = splitext(file)
                again = f"-{uploads[file]}" if uploads[file] else ""
                file_id = 80_000_000 + 1000 * times.index(time) + taken[time]
                files[f"{start}_{file_id}_{stem}{again}{suffix}"] = content
                uploads[file] += 1
                taken[time] += 1
    return files


def squashed(name):
    """The last name first, in lower case, without spaces or punctuation."""
    *first, last = name.lower().split()
    letters = "".join([last, *first])
    return "".join(each for each in letters if unicodedata.category(each)[0] in "LMN")


def anonymous_id(number):
    return f"{number:05x}"


def moodle(people, joint="/", blind=False):
    return {
        f"{'Participant' if blind else name}_{number}_assignsubmission_file{joint}{file}": content
        for name, _, _, number, attempts in people
        for file, content in attempts[-1][1].items()
    }


def blackboard(people, title="Homework_3"):
    files = {}
    for name, sid, email, _, attempts in people:
        user = user_name(sid, email)
        for time, attempt in attempts:
            start = f"{title}_{user}_attempt_{time:%Y-%m-%d-%H-%M-%S}"
            files[f"{start}.txt"] = f"Name: {name} ({user})\nAssignment: {title}\n"
            files |= {f"{start}_{file}": content for file, content in attempt.items()}
    return files


def user_name(sid, email):
    return email.partition("@")[0] or sid


def brightspace(people):
    files = {"index.html": "<html></html>"}
    for name, _, _, number, attempts in people:
        for time, attempt in attempts:
            when = re.sub(r" 0", " ", f"{time:%b %d, %Y %I%M %p}")
            folder = f"{number}-4711 - {name} - {when}"
            files |= {f"{folder}/{file}": content for file, content in attempt.items()}
    return files


def folders(people):
    """Named by id, as two people may have one name."""
    return {
        f"{sid or email or name}/{file}": content
        for name, sid, email, _, attempts in people
        for file, content in attempts[-1][1].items()
    }


DOWNLOADS = {
    "gradescope": gradescope,
    "canvas": canvas,
    "canvas anonymous": partial(canvas, anonymous=True),
    "canvas groups": partial(canvas, groups=True),
    "moodle": moodle,
    "moodle flat": partial(moodle, joint="_"),
    "moodle blind": partial(moodle, joint="_/", blind=True),
    "blackboard": blackboard,
    "brightspace": brightspace,
    "folders": folders,
}
