"""The task that an executor runs, here or on a cluster: bytes in, results out."""

import atexit
import json
import threading
from contextlib import ExitStack
from functools import cache
from typing import Any

from autograder.release.judging import Grader, laid_out, unpacked
from autograder.release.packing import from_zip
from autograder.sandbox.unpack import Unpacker

UNPACKING = threading.Lock()


@cache
def grader_for(archive: bytes) -> Grader:
    """Unpacked once in each process."""
    cleanup = ExitStack()
    atexit.register(cleanup.close)
    return cleanup.enter_context(unpacked(from_zip(archive, "The autograder zip")))


def grade_bytes(
    archive: bytes, upload: bytes, metadata: bytes, guarded: bool
) -> tuple[dict[str, Any], str]:
    """The results, and the log for staff. If `guarded`, no code runs while a guard is off."""
    with UNPACKING:
        grader = grader_for(archive)
    with laid_out({"upload.zip": upload, "metadata.json": metadata}) as folder:
        Unpacker().unzip(folder / "upload.zip", folder / "submission")
        options = ["--metadata", str(folder / "metadata.json"), *["--guarded"] * guarded]
        content, log = grader.run(folder / "submission", *options)
    return json.loads(content), log
