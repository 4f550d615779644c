"""Opens an autograder zip of any release, and runs it as Gradescope does."""

import io
import json
import re
import subprocess
import zipfile
import zlib
from pathlib import Path

from autograder.files import Files, InputError, temporary_folder
from autograder.judge.pool import run_in_zip
from autograder.model.manifest import FORMAT, MANIFEST_FILE, Manifest
from autograder.model.result import Result

from .results import from_fields


def read_zip(content: bytes, name: object) -> tuple[Files, Manifest]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            files = {i.filename: archive.read(i) for i in archive.infolist() if not i.is_dir()}
        version, _ = json.loads(files[MANIFEST_FILE])["format"], files["run_autograder"]
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError):
        raise InputError(f"{name} is not a whole autograder zip. Build it again.") from None
    if any(Path(file).is_absolute() or ".." in Path(file).parts for file in files):
        raise InputError(f"{name} has a path that leaves its folder.")
    if version not in range(1, FORMAT + 1):
        raise InputError(f"{name} was built by a newer Tokenworks. Upgrade this one.")
    return files, Manifest.from_json(files[MANIFEST_FILE])


def run_zip(home: Path, upload: Path, metadata: bytes = b"{}", guarded: bool = False) -> Result:
    """Grade with the zip that is unpacked in `home`, in a new process."""
    script = (home / "run_autograder").read_text("utf-8")
    module = "".join(re.findall(r" -m (\S+)", script))  # it differs between releases
    with temporary_folder({"metadata.json": metadata}) as folder:
        results = folder / "results.json"
        arguments = [upload.resolve(), results, "--metadata", folder / "metadata.json"]
        judge = subprocess.run(
            [*run_in_zip(module), *map(str, arguments), *["--guarded"] * guarded],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=home,
        )
        log = judge.stdout.decode("utf-8", "replace").replace(f"{home}/", "").strip()
        if not results.exists():
            return Result.of_grader_error(f"The grader did not start:\n{log}")
        result = from_fields(json.loads(results.read_bytes()))
    if result.grader_error and log:
        result.grader_error = log
    return result
