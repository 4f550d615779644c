"""Cuts a handout at its headings, and says which task each part belongs to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

FENCE = r"(?m:^ *(?P<fence>```+|~~~+).*?^ *(?P=fence))"


class Section(NamedTuple):
    text: str  # from its heading to the next of any level
    task: int  # 0 outside the tasks. A task ends at the next heading of its level
    opens_task: bool


def sections_of(handout: str) -> Iterator[Section]:
    lines, task, opens_task, level, fence = list[str](), 0, False, 0, ""
    for line in re.findall(r".*\n|.+", handout):
        if mark := re.match(r" {0,3}(```+|~~~+)", line):
            fence = mark[1] if not fence else "" if mark[1].startswith(fence) else fence
        if heading := None if fence else re.match(r"(#+) (?:Task (\d+):)?", line):
            if lines:
                yield Section("".join(lines), task, opens_task)
            lines, opens_task = [], bool(heading[2])
            if opens_task or len(heading[1]) <= level:
                task, level = int(heading[2] or 0), len(heading[1]) * opens_task
        lines.append(line)
    if lines:
        yield Section("".join(lines), task, opens_task)
