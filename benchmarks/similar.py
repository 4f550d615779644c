"""Measures the search for similar code: what it finds, and its time beside that of grading.

python -m benchmarks.similar [NAME ...] [--dist DIR] [--attempts DIR] [--students N] [--graded N]
"""

import argparse
import ast
import builtins
import json
import math
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import combinations, permutations
from pathlib import Path, PurePath
from random import Random
from tempfile import TemporaryDirectory

from autograder.classroom.similar.code import prepare
from autograder.classroom.similar.comparing import KnownCode, find_similar
from autograder.classroom.similar.fingerprints import Prints, boilerplate_of
from autograder.classroom.similar.pairs import Search
from autograder.cli.solutions import known_code
from autograder.files import write_files
from autograder.model.manifest import Manifest
from autograder.model.metadata import Student
from autograder.platforms.gradescope.autograder_zip import read_zip
from autograder.platforms.roster import Submission
from autograder.release.python_source import names_in
from autograder.submission.trees import in_memory, on_disk

from .gradescope import PROJECT, zips

TUNED_ON = ("bpe", "patterns", "stemmer", "tokenizer")  # the limits were set on these alone


def renamed(code: str, random: Random, keep: frozenset[str] = frozenset()) -> str:
    """Every variable, constant and function, a few of them to the names of builtins."""
    tree = ast.parse(code)
    nodes = list(ast.walk(tree))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    names |= {n.name for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    old = sorted(names - keep)
    random.shuffle(old)
    free = [name for name in dir(builtins) if name.islower() and name not in code][-8:]
    new = dict(zip(old, [*free, *(f"my_{n}" for n in range(len(old)))], strict=False))
    for node in nodes:
        for field in {"id", "arg", "name"} & vars(node).keys():
            if not isinstance(node, ast.alias):
                setattr(node, field, new.get(getattr(node, field), getattr(node, field)))
    return ast.unparse(tree)


def commented(code: str, random: Random) -> str:
    """New comments and docstrings, other quotes and layout, and no annotations in headers."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            words = ast.Expr(ast.Constant(f"Part {random.random()} of my work."))
            node.returns, node.body = None, [words, *node.body[bool(ast.get_docstring(node)) :]]
    return ast.unparse(tree).replace(":\n", ":  # don't change (yet\n\n")


def reordered(code: str, random: Random) -> str:
    body = ast.parse(code).body
    functions = [node for node in body if isinstance(node, ast.FunctionDef)]
    random.shuffle(functions)
    imports = [node for node in body if isinstance(node, ast.Import | ast.ImportFrom)]
    return "\n".join(map(ast.unparse, dict.fromkeys([*imports, *functions, *body])))


def in_notebook(code: str, random: Random) -> str:
    sources = ["!pip install regex", *map(ast.unparse, ast.parse(code).body), "%check"]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine"}, *cells]})


def with_a_slip(code: str, random: Random) -> str:
    lines = ast.unparse(ast.parse(code)).split("\n")
    at = random.choice([n for n, line in enumerate(lines) if line.endswith(")")])
    return "\n".join([*lines[:at], lines[at][:-1], *lines[at + 1 :]])


def padded(code: str, random: Random) -> str:
    other = Path(random.choice([argparse, ast]).__file__ or "").read_text("utf-8").split("\ndef ")
    return "\ndef ".join([code, *other[1:]])[: 3 * len(code)]


def needed_for(code: str, functions: list[str]) -> list[str]:
    """The statements that define those, and all that they use."""
    body, names, kept = ast.parse(code).body, set(functions), list[ast.stmt]()
    while more := [node for node in body if node not in kept and names & names_set(node)]:
        kept += more
        names |= names_in(more)
    return [ast.unparse(node) for node in body if node in kept]


def names_set(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.Assign):
        return names_in(node.targets)
    return {getattr(node, "name", "")} | names_in(filter(None, [getattr(node, "target", None)]))


def most_tasks(code: str, own: str, manifest: Manifest, random: Random) -> str:
    """Seven tasks in ten are copied, and the rest are from another solution."""
    tasks = random.sample(manifest.tasks, len(manifest.tasks))
    cut = math.ceil(0.7 * len(tasks))
    copied, rest = ([f for t in some for f in t.functions] for some in (tasks[:cut], tasks[cut:]))
    taken = needed_for(code, copied)
    there = {name for text in taken for name in names_set(ast.parse(text).body[0])} - {""}
    written = [it for it in needed_for(own, rest) if not there & names_set(ast.parse(it).body[0])]
    return "\n".join([*taken, *written])


def disguises(manifest: Manifest) -> list[Callable[[str, Random], str]]:
    def rename(code: str, random: Random) -> str:
        return renamed(code, random, frozenset(manifest.shapes))

    def all_four(code: str, random: Random) -> str:
        return in_notebook(reordered(commented(rename(code, random), random), random), random)

    return [rename, commented, reordered, in_notebook, all_four, with_a_slip, padded]


def submission(name: str, code: str, manifest: Manifest) -> Submission:
    suffix = ".ipynb" if code.startswith('{"cells"') else ".py"
    return Submission(name, (Student(name),), in_memory({manifest.module + suffix: code.encode()}))


def independent(name: str, attempts: Path | None) -> dict[str, str]:
    """Of a series of attempts, the last."""
    solutions = PROJECT / "solutions" / name
    paths = [solutions / f"{name}.py", solutions / "plain.py", *solutions.glob("others/*.py")]
    paths += (PROJECT / "benchmarks/blind" / name).glob("*.py")
    paths += sorted(attempts.glob(f"{name}-*.py"))[-1:] if attempts else []
    # bpe's textbook.py is no_heap.py with another learner.
    return {p.stem: p.read_text("utf-8") for p in sorted(paths) if p.stem != "textbook"}


def detect(manifest: Manifest, known: KnownCode, codes: dict[str, str]) -> None:
    """Each copy is planted alone in a class of all the solutions, and must lead to its source.

    A false pair is of two solutions, whether finished or with only a third of their tasks done.
    """
    random = Random(0)
    honest = [submission(name, code, manifest) for name, code in codes.items()]
    first_tasks = [f for task in manifest.tasks[: len(manifest.tasks) // 3] for f in task.functions]
    begun = [
        submission(f"{name} begun", "\n".join(needed_for(code, first_tasks)), manifest)
        for name, code in codes.items()
    ]
    authors = [
        {PurePath(side.name).stem.removesuffix(" begun") for side in (pair.first, pair.second)}
        for pair in find_similar(honest + begun, manifest, known).pairs
    ]
    false = {frozenset(two) for two in authors if len(two & codes.keys()) == 2}

    def share(copy: str, source: str) -> float:
        pairs = find_similar([*honest, submission("copy", copy, manifest)], manifest, known).pairs
        found = {frozenset((pair.first.name, pair.second.name)): pair.share for pair in pairs}
        shipped = [path for path in known.solutions if PurePath(path).stem == source]
        return min(found.get(frozenset(("copy", name)), 0) for name in (source, *shipped))

    whole = [share(how(codes[name], random), name) for name in codes for how in disguises(manifest)]
    partly = [
        share(most_tasks(codes[name], codes[own], manifest, random), name)
        for name, own in permutations(codes, 2)
    ]
    boilerplate = boilerplate_of(prepare([code], str)[0].text for code in known.boilerplate)
    prints = [Prints(prepare([code], str)[0].text, boilerplate) for code in codes.values()]
    search = Search(prints, 0, 0)
    apart = [search.measure(*pair).share for pair in combinations(range(len(prints)), 2)]
    print(
        f"| {manifest.name} | {'no' if manifest.name in TUNED_ON else 'yes'}"
        f" | {sum(map(bool, whole))} of {len(whole)} | {min(whole):.2f}"
        f" | {sum(map(bool, partly))} of {len(partly)}"
        f" | {len(false)} of {len(apart)} | {max(apart):.2f} |",
        flush=True,
    )


class Varied(ast.NodeTransformer):
    """Writes some statements and conditions in another way that does the same."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        form = self.random.choice(["{}", "bool({})", "not not ({})", "({}) and True"])
        node.test = ast.parse(form.format(ast.unparse(node.test)), mode="eval").body
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        forms = ["return {}", "out = {}\nreturn out", "out = [({})]\nreturn out[0]"]
        return ast.parse(self.random.choice(forms).format(ast.unparse(node)[7:] or None)).body


def timed_class(manifest: Manifest, codes: dict[str, str], size: int) -> dict[str, bytes]:
    """Each is one of the solutions, varied throughout. That is hard: everyone has a match."""
    random, keep = Random(0), frozenset(manifest.shapes)
    files = {}
    for number in range(size):
        tree = Varied(random).visit(ast.parse(random.choice(list(codes.values()))))
        code = renamed(reordered(ast.unparse(tree), random), random, keep)
        files[f"student{number:04}/{manifest.module}.py"] = code.encode()
    return files


def time_both(archive: Path, codes: dict[str, str], size: int, sample: int) -> None:
    manifest = read_zip(archive.read_bytes(), archive)[1]
    files = timed_class(manifest, codes, size)
    different = {prepare([code.decode()], str)[0].text for code in files.values()}
    with TemporaryDirectory() as scratch:
        write_files(Path(scratch, "class"), files)
        folders = sorted(Path(scratch, "class").iterdir())
        students = [Submission(it.name, (Student(it.name),), on_disk(it)) for it in folders]
        start, cpu = time.perf_counter(), time.process_time()
        known = known_code(manifest.name, manifest, PROJECT, archive)
        similar = find_similar(students, manifest, known)
        list(similar.listings())
        seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        print(
            f"\n{size} students, of whom {len(different)} differ in their tokens: {seconds:.1f} s"
            f" ({cpu:.1f} s of CPU), {megabytes} MB and {len(similar.pairs)} pairs."
        )
        if not sample:
            return
        write_files(Path(scratch, "sample"), dict(list(files.items())[:sample]))
        folder, out = Path(scratch, "sample"), Path(scratch, "out")
        command = ["batch", manifest.name, folder, "--out", out, "--zip", archive, "--unguarded"]

        def batch() -> float:
            start = time.perf_counter()
            python = [sys.executable, "-m", "autograder"]
            subprocess.run([*python, *map(str, command)], check=True, stdout=subprocess.DEVNULL)
            return time.perf_counter() - start

        # A second run grades nobody, so the difference is the grading alone.
        grading = (batch() - batch()) * size / sample
    print(f"Grading, scaled up from {sample}: {grading:.0f} s. Ratio: {seconds / grading:.3f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="assignments; all by default")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist")
    parser.add_argument("--attempts", type=Path, help="more solutions, as NAME-1.py")
    parser.add_argument("--students", type=int, default=1000, help="0 to time nothing")
    parser.add_argument("--graded", type=int, default=100, help="how many of them are graded")
    options = parser.parse_args()
    print("| Assignment | Held out | Copies found | Lowest | Part copies found", end=" ")
    print("| False pairs | Highest independent |\n|---|---|--:|--:|--:|--:|--:|")
    for name, archive in zips(options.dist, options.names).items():
        manifest = read_zip(archive.read_bytes(), archive)[1]
        known = known_code(name, manifest, PROJECT, archive)
        detect(manifest, known, independent(name, options.attempts))
    if options.students:
        archive = zips(options.dist, ["stemmer"])["stemmer"]
        time_both(archive, independent("stemmer", None), options.students, options.graded)


if __name__ == "__main__":
    main()
