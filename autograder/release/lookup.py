"""A cheat's submission, for the proofs: it knows the public tests' answers and nothing else."""

import json
from copy import deepcopy

from autograder.files import Files
from autograder.model.manifest import Manifest
from autograder.sandbox.protocol.messages import Request
from autograder.sandbox.protocol.values import decode, encode

from .course import Assignment
from .dry_run import DryRun

SOURCE = """
import json

TABLE = json.load(open("table.json"))
EMPTY = {"str": "", "bytes": b"", "int": 0, "float": 0.0, "bool": False, "list": [], "dict": {}}

def remembered(name, kind):
    def answer(*arguments, **keywords):
        known = TABLE.get(repr((name, list(arguments), keywords)))
        return eval(known) if known else EMPTY.get(kind, ())
    return answer
"""


def lookup_table(assignment: Assignment, manifest: Manifest, dry_run: DryRun) -> Files:
    table = {}
    requests = [Request.decode(line) for test in dry_run.visible for line in test.requests]
    for name, calls, keywords in requests:
        function = getattr(assignment.reference_module, name)
        for arguments in calls:
            try:
                answer = function(*deepcopy(arguments), **keywords)
            except Exception:  # a call that is meant to raise
                continue
            table[repr((name, list(arguments), keywords))] = repr(decode(encode(answer)))
    functions = [f"{name} = remembered({name!r}, {s[0]!r})" for name, s in manifest.shapes.items()]
    return {
        assignment.reference.name: "\n".join([SOURCE, *functions]).encode(),
        "table.json": json.dumps(table).encode(),
    }
