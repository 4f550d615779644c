"""Finds a call that the test's task forbids, in the code that the test has used."""

from autograder.checks.failure import Failure
from autograder.sandbox.protocol.messages import FIND

from .connection import Connection
from .reading import Reading


class Forbidden(Failure):
    """It needs no hint."""


def forbidden_call(connection: Connection, number: int) -> Failure | None:
    task = next((task for task in connection.manifest.tasks if task.number == number), None)
    if not task or not task.forbid or connection.debugging or connection.workers.refusal:
        return None
    functions = sorted({name.partition(".")[0] for name in connection.functions})
    if methods := connection.manifest.methods:  # another task's methods may use what this forbids
        own = [name for name, task in methods.items() if task == number]
        functions = [n for n in functions if n in connection.manifest.parts] + own
    reading = Reading(connection.workers.student, connection.manifest)
    match reading.ask(FIND, functions, task.forbid):
        case [str(what), str(line)] if what in task.forbid:
            return Forbidden(
                f"Rule (Task {number}): Do this task without {', '.join(task.forbid)}.\n"
                f"This line uses {what}, so the test earns nothing:\n{line[:500]}\n"
                "Tasks that do not forbid it may use it.",
                wrong=f"uses {what} in Task {number}",
            )
    return None
