"""Gives the same work the same random numbers, so that it gets the same points."""

import os
import random
from typing import Any


def fix() -> None:
    """A generator that is given no seed, numpy's too, draws one from a fixed stream."""
    stream, seed = random.Random(0), random.Random.seed

    def seed_from_stream(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, stream.getrandbits(64) if a is None else a, version)

    def urandom(size: int) -> bytes:
        return stream.randbytes(size)

    random.Random.seed = seed_from_stream  # type: ignore[method-assign]
    vars(os)["urandom"] = urandom
    vars(random).update(_urandom=urandom, seed=vars(random)["_inst"].seed)
    restart()


def restart() -> None:
    """For each test, since a fork gives `random` a new seed."""
    random.seed(0)
