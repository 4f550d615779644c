"""Tries again after a brief error of the host's, since the judge cannot trust a worker's excuse."""

import errno
from collections.abc import Callable
from time import sleep
from typing import Any, TypeVar

TRIES = 4
PASSING = (errno.EAGAIN, errno.EIO, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM, errno.ENOSPC)
T = TypeVar("T")


def patiently(action: Callable[..., T], *arguments: Any) -> T:
    for _ in range(TRIES - 1):
        try:
            return action(*arguments)
        except OSError as error:
            if error.errno not in PASSING:
                raise
        except ImportError as error:  # a shared library that fails to load gives no errno
            if not (error.path or "").endswith(".so"):
                raise
        sleep(0.01)
    return action(*arguments)
