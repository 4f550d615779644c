"""A cheat's submission, for the proofs: it knows the public tests' answers and nothing else."""

import json
from collections import defaultdict
from copy import deepcopy
from typing import Any

from autograder.files import Files, read_text
from autograder.model.manifest import Manifest
from autograder.sandbox.protocol.arrays import Array
from autograder.sandbox.protocol.messages import Request
from autograder.sandbox.protocol.values import Held, decode, encode

from .course import Assignment
from .dry_run import DryRun
from .paths import TEMPLATES


class Verbatim(str):
    """Shows as itself within a container."""

    def __repr__(self) -> str:
        return str(self)


def lookup_table(assignment: Assignment, manifest: Manifest, dry_run: DryRun) -> Files:
    """The table has, for each call, the code of its answers in turn. An object is known by the
    call that made it."""
    table: dict[str, list[str]] = {}
    requests = [Request.decode(line) for test in dry_run.visible for line in test.requests]
    for name, calls, keywords, *_ in requests:
        function = getattr(assignment.reference_module, name)
        for arguments in calls:
            try:
                answer = decode(encode(function(*deepcopy(arguments), **keywords)))
            except Exception:  # a call that is meant to raise
                continue
            table[repr(("", name, list(arguments), keywords))] = [repr(as_code(answer, "", {}))]
    for test in dry_run.visible:
        table |= answers_in(test.exchanges)
    kinds = {name: shape[0] for name, shape in (manifest.shapes | manifest.members).items()}
    names = [name for name in kinds if "." not in name]
    source = read_text(TEMPLATES / "lookup_table.py")
    functions = [f"{name} = remembered({name!r})" for name in names]
    return {
        assignment.reference.name: "\n".join([source, *functions, ""]).encode(),
        "table.json": json.dumps({"answers": table, "kinds": kinds}).encode(),
    }


def answers_in(exchanges: list[tuple[bytes, Any]]) -> dict[str, list[str]]:
    table, origins = defaultdict(list), dict[str, str]()

    def revive(kind: str, content: Any) -> Verbatim:
        return Verbatim(origins.get(content[0], content[0]) if kind == "held" else "?")

    for line, outcome in exchanges:
        request = Request.decode(line, revive)
        name = "." * request.reads + request.function.rpartition(".")[2]
        for index, arguments in enumerate(request.calls):
            key = repr((str(request.owner or ""), name, list(arguments), request.keywords))
            if isinstance(outcome, tuple):
                table[key].append(f"fail{outcome!r}" if outcome else "None")
            else:
                table[key].append(repr(as_code(outcome[index], key, origins)))
    return table


def as_code(value: Any, key: str, origins: dict[str, str]) -> Any:
    if isinstance(value, Held):
        is_new = value.key not in origins
        origin = origins.setdefault(value.key, f"<{key} {sum(key in o for o in origins.values())}>")
        return Verbatim(f"Remembered({origin!r})" if is_new else f"made[{origin!r}]")
    if isinstance(value, (list, tuple)):
        return type(value)(as_code(item, key, origins) for item in value)
    if isinstance(value, dict):
        return {name: as_code(item, key, origins) for name, item in value.items()}
    return value.rows() if isinstance(value, Array) else value
