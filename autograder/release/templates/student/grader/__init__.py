"""`from grader import data` gives the data that the public tests use."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE))

from autograder.sandbox.protocol.values import decode  # noqa: E402

data = decode((HERE / "public.json").read_bytes(), capped=False)
