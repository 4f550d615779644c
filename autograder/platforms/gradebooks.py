"""Fills in one column of a gradebook, whichever platform it is from, and says what changes."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from autograder.files import InputError
from autograder.model.metadata import Student

from .canvas import gradebook as canvas
from .gradescope import gradebook as gradescope
from .matching import ANONYMOUS, BY_NAME, Enrolled, Match, have_unlike_names, match
from .moodle import worksheet as moodle
from .roster import describe
from .score_column import ScoreColumn, number_in
from .spreadsheets import Table, find_table, format_points, read_table, write_csv

FILLED, IMPORT = "gradebook-filled.csv", "gradebook-import.csv"
EXCUSED = {"ex", "excused"}
ROUNDING = 0.005 + 1e-9  # Exports have two decimal places.
# With no points given, a best score outside these shares of the total suggests another scale.
LEAST_BEST_SCORE, GREATEST_BEST_SCORE = 1 / 3, 2

_KINDS = (moodle, gradescope, canvas)  # A Gradescope header may also pass for Canvas's.


class FinalScore(NamedTuple):
    student: Student
    label: str  # their submission's
    score: float | None
    why: str = ""  # why there is no score, as in "the grader failed"


@dataclass(frozen=True)
class Gradebook:
    path: Path
    table: Table
    column: ScoreColumn

    @property
    def enrolled(self) -> dict[int, Enrolled]:
        return self.column.enrolled

    @property
    def heading(self) -> str:
        return _one_line(self.table.rows[0][self.column.index])

    def rows_of(self, students: list[Student]) -> list[list[int] | str]:
        """For each student, their rows (several for a team) or the reason that there is none."""
        return [each.rows for each in match(students, self.enrolled)]

    def check_scale(self, total: float) -> None:
        """Stop if the column may not be for the assignment's `total` points alone."""
        if self.column.questions and set(self.column.points.values()) - {total}:
            listed = "".join(f"\n  {each}" for each in self.column.questions)
            raise InputError(
                f"{self.path}: {self.heading} adds up several questions, and is not out of the"
                f" assignment's {format_points(total)}. Choose one with --column:{listed}"
            )
        if any(points is not None for points in self.column.points.values()):
            return
        best = max(number_in(self._cell(row)) or 0 for row in self.enrolled)
        loose = [each for each in self.column.loose_numbers if each > best]
        if loose and total not in loose:
            doubt = f"a row that is no student's has {format_points(loose[0])}"
        elif best and not LEAST_BEST_SCORE * total <= best <= GREATEST_BEST_SCORE * total:
            doubt = f"its best score is {format_points(best)}"
        else:
            return
        raise InputError(
            f"{self.path}: the points of {self.heading} are not given, and {doubt}, so they may not"
            f" be the assignment's {format_points(total)}. {self.column.how_to_give_points}"
        )

    def fill(self, entries: list[FinalScore], total: float, folder: Path) -> list[str]:
        """Write the filled copy and the file to import. Return what the instructor should know."""
        self.check_scale(total)
        matches = match([entry.student for entry in entries], self.enrolled)
        lines = [*self.column.notes, *self._scale_lines(total)]
        lines += self._matching_lines(entries, matches)
        cells, same = dict[int, str](), 0
        for entry, (rows, _) in zip(entries, matches, strict=True):
            for row in () if isinstance(rows, str) else rows:
                who, before = describe(self.enrolled[row].student), self._cell(row)
                if before.lower() in EXCUSED:
                    lines.append(f"Left as excused: {who}.")
                elif entry.score is None:
                    lines.append(f"Left as it was, since {entry.why or 'it has no score'}: {who}.")
                elif _is_same(before, score := self._scaled(row, entry.score, total, lines)):
                    same += 1
                elif row in self.column.locked:
                    lines.append(
                        f"Left as it was, since Moodle has locked it: {who}, who would get"
                        f" {format_points(score)}."
                    )
                else:
                    cells[row] = format_points(score)
                    if before:
                        lines.append(f"Would change: {who}: {_plain(before)} to {cells[row]}.")
        self._write(cells, folder)
        empty = sum(not self._cell(row) for row in cells)
        lines.append(
            f"In {self.heading}: {empty} filled in, {len(cells) - empty} changed, {same} the same."
        )
        return [*map(_one_line, lines), _advice(bool(cells))]

    def _scaled(self, row: int, score: float, total: float, lines: list[str]) -> float:
        """Adds to `lines` if the score has to be cut."""
        points = self.column.points[row]
        score = score * points / total if points and total else score
        if not (self.column.capped and points and round(score, 4) > points):
            return score
        lines.append(
            f"Cut from {format_points(score)} to {format_points(points)}, since Moodle refuses a"
            f" grade above the maximum: {describe(self.enrolled[row].student)}."
        )
        return points

    def _cell(self, row: int) -> str:
        cell = self.table.rows[row][self.column.index].strip()
        return "" if cell == "-" else cell

    def _scale_lines(self, total: float) -> list[str]:
        return [
            f"The gradebook does not give the points of {self.heading}, so the scores are not"
            f" scaled: they are out of {format_points(total)}. If its points differ, do not import"
            f" them. {self.column.how_to_give_points}"
            if points is None
            else f"{self.heading} is out of {format_points(points)} and the assignment out of"
            f" {format_points(total)}, so the scores are"
            f" {'scaled' if points and total else 'not scaled'}."
            for points in dict.fromkeys(self.column.points.values())
            if points != total
        ]

    def _matching_lines(self, entries: list[FinalScore], matches: list[Match]) -> list[str]:
        lines, guessed, matched = [], [], set[int]()
        for entry, (rows, evidence) in zip(entries, matches, strict=True):
            if not isinstance(rows, str):
                matched.update(rows)
                if evidence == BY_NAME:
                    guessed.append(describe(entry.student))
                elif entry.student.canvas_id:
                    lines += self._group_lines(entry.student, self.enrolled[rows[0]].student)
            elif rows != ANONYMOUS:
                lines.append(f"Not matched: {describe(entry.student)}, {entry.label}: {rows}.")
        if guessed:
            lines.append(f"Matched by name alone: {'; '.join(guessed)}.")
        if anonymous := sum(each.rows == ANONYMOUS for each in matches):
            return [
                *lines,
                f"Not matched: the anonymous submissions ({anonymous}), since {ANONYMOUS}. Download"
                " them again once Canvas shows the names.",
            ]
        absent = (it.student for row, it in self.enrolled.items() if row not in matched)
        return lines + [
            f"No submission matched: {describe(student)}."
            for student in absent
            if student.name != canvas.TEST_STUDENT
        ]

    def _group_lines(self, submitter: Student, enrolled: Student) -> list[str]:
        line = (
            f"{describe(submitter)} has the id of {enrolled.name}. If that is a group, only this"
            " member gets the score: give the others an override."
        )
        return [line] * have_unlike_names(submitter, enrolled)

    def _write(self, cells: dict[int, str], folder: Path) -> None:
        column, rows = self.column, [row.copy() for row in self.table.rows]
        for row, cell in cells.items():
            rows[row][column.index] = cell.replace(".", column.decimal_mark)
        write_csv(rows, folder / FILLED, ";" if self.table.separator == ";" else ",")
        # Any other row would put back what it held at the time of the export.
        wanted = [0, *filter(None, [column.points_row]), *sorted(cells)]
        kept = sorted({column.index, *column.import_columns})
        narrow = ([rows[row][i] for i in kept] for row in wanted)
        write_csv(narrow, folder / IMPORT, column.import_separator)


def read_gradebook(path: Path, titles: list[str], column: str | None) -> Gradebook:
    """Find the column named `column`, or else the one named by any of `titles`."""
    table = read_table(path, lambda row: any(kind.is_header(row) for kind in _KINDS))
    table = table or find_table(path, moodle.is_translated_header)
    if not table:
        raise InputError(
            f"{path}: no header of a gradebook. It should be a CSV file: Canvas's gradebook, with"
            " the columns Student and ID, Moodle's grading worksheet, with its columns in their"
            " order, or Gradescope's grades."
        )
    kind = next((kind for kind in _KINDS if kind.is_header(table.rows[0])), moodle)
    try:
        found = kind.read(table, titles, column)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not found.enrolled:
        raise InputError(f"{path}: there are no students below the header.")
    return Gradebook(path, table, found)


def _is_same(cell: str, score: float) -> bool:
    before = number_in(cell)
    if before is None:
        return False
    rounded = before == round(before, 2) and abs(before - score) <= ROUNDING
    return rounded or format_points(before) == format_points(score)


def _plain(cell: str) -> str:
    number = number_in(cell)
    return cell if number is None else format_points(number)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _advice(changes: bool) -> str:
    if not changes:
        return f"There is nothing to import: {IMPORT} holds no scores."
    return (
        f"Import {IMPORT}, which holds only this assignment's new and changed scores. {FILLED} also"
        " holds all the old ones, so importing it would undo whatever was marked since the export."
    )
