"""Makes the student's notebook from the handout and the stub."""

import ast
import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from autograder.files import read_text
from autograder.model.manifest import Manifest
from autograder.submission.notebooks import PROGRAM_MAGIC

from .contents import SCRIPT_TAGS
from .course import Assignment
from .formulas import with_formulas
from .page import data_address
from .paths import SET_UP
from .quotations import CODE
from .sections import FENCE, sections_of

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
GIVEN = 0  # in place of a task's number, for the code that comes before all tasks
FIGURE = (
    r"!\[(?P<shows>(?:[^\[\]]|\[[^\]]*\])*)\]\(<?(?P<link>figures/[^)>\"]+?)>?(?: +\"[^\"]*\")?\)"
)
FOR_A_CELL = {  # a terminal's commands, and what a cell has for each
    r"`pytest(?: --task)?(?=[ `])": "`%check",
    r"(?<=[`\n])python3? (?=\w+\.py\b)": "%run ",
    r"(?<=[`\n])python3? -m pip ": "%pip ",
}
WRITE_HERE = "Double-click this cell, and write them here."
Cell = tuple[str, str]  # "markdown" or "code", and its source


def write_notebook(assignment: Assignment, manifest: Manifest, handout: str, stub: str) -> str:
    cells = []
    for index, (kind, source) in enumerate(cells_of(assignment, manifest, handout, stub)):
        source = for_jupyter(source, assignment.folder) if kind == "markdown" else source
        cell: dict[str, object] = {"cell_type": kind, "id": f"cell-{index}", "metadata": {}}
        cell |= {"source": source.strip("\n").splitlines(keepends=True)}
        cells.append(cell | ({"execution_count": None, "outputs": []} if kind == "code" else {}))
    notebook = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def cells_of(assignment: Assignment, manifest: Manifest, handout: str, stub: str) -> Iterator[Cell]:
    is_whole = manifest.has_script or not manifest.shapes  # a program would start in the kernel
    code = {GIVEN: f"%%{PROGRAM_MAGIC}\n{stub}"} if is_whole else code_by_task(assignment, stub)
    graded = {task.number: task for task in manifest.tasks}
    by_hand = {task.number for task in manifest.by_hand}

    def given() -> Iterator[Cell]:
        if GIVEN in code:
            about = "Write your program in the next cell, and run it before each check."
            about = (
                about if is_whole else "Run the next cell once. It is the code that you are given."
            )
            yield from [("markdown", about), ("code", code.pop(GIVEN))]

    def work(number: int) -> Iterator[Cell]:
        if number in code:
            yield "code", code.pop(number)
        elif number in graded and not is_whole and (names := graded[number].functions):
            about = f"This task tests `{'`, `'.join(names)}`."
            yield "markdown", f"{about} Change the code in the cells above, and run them again."
        if graded.pop(number, None):
            yield "code", f"%check {number}"
        if number in by_hand:
            by_hand.remove(number)
            yield "markdown", f"**Your answers to Task {number}**\n\n{WRITE_HERE}"

    set_up = read_text(SET_UP).replace("@NAME@", assignment.name)
    yield "code", set_up.replace("@MODULE@", assignment.module)
    task = 0
    for section in sections_of(handout):
        if section.task != task:
            yield from work(task) if task else given()
            task = section.task
        anchor = f'<a id="task-{task}" name="task-{task}"></a>\n\n' * section.opens_task
        yield "markdown", anchor + section.text
    yield from given()
    for number in sorted({*code, *graded, *by_hand}):  # whose section is last, or missing
        yield from work(number)
    yield "markdown", "Before you hand this notebook in, restart the kernel and run all the cells."
    yield "code", "%check"


def code_by_task(assignment: Assignment, stub: str) -> dict[int, str]:
    """Each statement with the comments above it, in the first task that asks for it."""
    task_of: dict[str, int] = {}
    for task in reversed(assignment.settings.tasks):
        task_of |= {name.partition(".")[0]: task.number for name in task.functions}
    tree, lines, start = ast.parse(stub), stub.split("\n"), 0
    code = defaultdict[int, list[str]](list)
    for index, node in enumerate(tree.body):
        text, start = lines[start : node.end_lineno], node.end_lineno or start
        is_demo = isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)
        if is_demo or (index == 0 and ast.get_docstring(tree) is not None):
            continue
        name = getattr(node, "name", "")
        used = list(names_as_it_runs(node))
        # It cannot come before what it uses.
        place = max([task_of.get(name, GIVEN), *(task_of.get(each.id, GIVEN) for each in used)])
        task_of |= {each.id: place for each in used if isinstance(each.ctx, ast.Store)}
        task_of |= {name: place} if name else {}
        code[place] += text
    return {place: "\n".join(text) for place, text in code.items()}


def names_as_it_runs(node: ast.AST) -> Iterator[ast.Name]:
    """So none from the body of a function."""
    if isinstance(node, ast.Name):
        yield node
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.FunctionDef) and child in node.body):
            yield from names_as_it_runs(child)


def for_jupyter(markdown: str, folder: Path) -> str:
    """Jupyter takes any two dollar signs for a formula, and `<UNK>` for HTML."""
    inline = [t.children or [] for t in with_formulas(MarkdownIt(), []).parse(markdown)]
    formulas = [t.markup + t.content + t.markup for c in inline for t in c if t.type == "formula"]
    kept = [CODE, FENCE, *map(re.escape, formulas), SCRIPT_TAGS.pattern, r'<a id="task-[^>]*></a>']
    kept += [r"<[a-z]+:[^\s<>]*>"]  # a link

    def rewrite(found: re.Match[str]) -> str:
        if found["link"] and (figure := folder / unquote(found["link"])).is_file():
            shows = html.escape(" ".join(found["shows"].replace("`", "").split()))
            return f'<img alt="{shows.replace("$", "&#36;")}" src="{data_address(figure)}">'
        if found["sign"]:
            return "&lt;" if "<" in found["sign"] else "<span>&#36;</span>"
        return found[0]

    pattern = "|".join([*kept, FIGURE, r"(?P<sign>\\?[$<])"])
    for command, magic in FOR_A_CELL.items():
        markdown = re.sub(command, magic, markdown)
    return re.sub(pattern, rewrite, markdown, flags=re.DOTALL)
