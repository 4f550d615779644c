"""Reads the examples in the authoring guide, so that the tests run its very text."""

import re
import shlex

from harness import PROJECT, tokenworks, write_files

GUIDE = (PROJECT / "docs/authoring.md").read_text("utf-8")
SETTINGS = (PROJECT / "autograder/release/templates/course.toml").read_text("utf-8")


def example(title):
    return GUIDE.split(f"\n## Example: {title}\n")[1].split("\n## Example: ")[0]


def files_of(title):
    return dict(re.findall(r"(?ms)^`(\S+/\S+)`[^\n]*\n\n```\w+\n(.*?)^```$", example(title)))


def follow(title, folder):
    """Writes its files into a new course, runs its commands, and gives what they print."""
    write_files(folder, {"course.toml": SETTINGS, **files_of(title)})
    printed = ""
    for line in re.search(r"(?s)```sh\n(.*?)\n```", example(title))[1].split("\n"):
        command, _, promised = line.partition("# ")
        finished = tokenworks(*shlex.split(command)[1:], cwd=folder)
        assert finished.returncode == 0, finished.stderr
        assert promised in finished.stdout
        printed += finished.stdout
    return printed
