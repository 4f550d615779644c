"""The autograder zip in a course's `dist`, and how the course has changed since it was built."""

from pathlib import Path

from rich.console import Console

from autograder.corpora import load_corpus
from autograder.files import InputError
from autograder.model.manifest import Staff
from autograder.release.course import Course

from .build import build_zips


class Released:
    def __init__(self, name: str, folder: Path) -> None:
        """The zip is built first if there is none."""
        self.course = course = Course.open(folder.resolve())
        self.assignment = course.assignment(name)
        self.path = course.folder / "dist" / f"{name}-autograder.zip"
        if not self.path.exists():
            console = Console(stderr=True, markup=False)
            build_zips(course, [name], None, self.path.parent, False, console)

    def changes(self, staff: Staff) -> list[str]:
        changes = [self.assignment.name] * (self.assignment.fingerprint() != staff.fingerprint)
        if has_another_corpus(self.course, staff):
            changes.append(f"the corpus ({staff.corpus} then, {self.course.settings.corpus} now)")
        return changes


def has_another_corpus(course: Course, staff: Staff) -> bool:
    if course.corpus == "ud" or not staff.corpus_digest:  # ud is pinned, and would be a download
        return Path(course.corpus).resolve().name != staff.corpus
    try:
        return load_corpus(course.corpus).digest() != staff.corpus_digest
    except InputError:
        return True
