"""Turns on each guard that this Linux machine has, then tries each to see that it holds."""

import mmap
import os
import resource
import signal
import sys
from _socket import socket
from collections.abc import Callable
from contextlib import suppress

from ..protocol.messages import MAX_THREADS, Settings
from . import landlock, seccomp

MAX_OPEN_FILES = 64
MAX_FILE_BYTES = 1_000_000
# Ids that no account has: first where systemd leaves a gap, then for a container with only 65,536.
USERS = (range(0x7000_0000, 0x7FFE_0000), range(20_000, 60_000))
SYSTEM_FILES = [
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/share/zoneinfo"),
    *("/etc/ld.so.cache", "/etc/localtime", "/dev/null", "/dev/urandom"),
]


def confine(settings: Settings) -> dict[str, bool]:
    """Confine this process for good, and say which guards were seen to work."""
    folder, memory, private = settings.folder, settings.memory, settings.private
    with suppress(OSError):
        libraries = [os.path.join(sys.base_prefix, part) for part in ("lib", "share/zoneinfo")]
        landlock.restrict([folder, *sys.path, *libraries, *SYSTEM_FILES], private)
    hidden_files = is_refused(lambda: os.listdir("/"))
    other_user = False
    if os.geteuid() == 0:
        with suppress(OSError):  # a container may have no user but root
            become(settings.group, folder)
            other_user = is_refused(lambda: os.setuid(0))
    die_with_parent()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    limit(resource.RLIMIT_AS, memory)
    limit(resource.RLIMIT_FSIZE, MAX_FILE_BYTES)
    limit(resource.RLIMIT_NOFILE, MAX_OPEN_FILES)
    # The count is per user, so it means something only for a user of our own.
    few_processes = other_user and limit_processes()
    with suppress(OSError):
        seccomp.restrict()
    return {
        "user": other_user,
        "seccomp": is_refused(socket) and is_refused(lambda: os.kill(os.getpid(), 0)),
        "landlock": hidden_files,
        "memory": is_refused(lambda: mmap.mmap(-1, memory, prot=0)),
        "processes": few_processes,
        "private": not any(map(can_read, private)),
    }


def seal() -> None:
    """For the process that answers calls: it starts no other, and ends with its parent."""
    die_with_parent()
    with suppress(OSError):
        seccomp.forbid_processes()


def die_with_parent() -> None:
    with suppress(OSError):
        seccomp.prctl(seccomp.PR_SET_PDEATHSIG, int(signal.SIGKILL))


def limit(kind: int, value: int) -> None:
    with suppress(OSError, ValueError):  # it may be lower already
        resource.setrlimit(kind, (value, value))


def limit_processes() -> bool:
    def fork() -> None:
        if (child := os.fork()) == 0:
            os._exit(0)
        os.waitpid(child, 0)

    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NPROC, (0, MAX_THREADS))
    holds = is_refused(fork)
    limit(resource.RLIMIT_NPROC, MAX_THREADS)
    return holds


def become(group: int, folder: str) -> None:
    """Change user, keeping a way into Python's folders even if they are in root's home."""
    os.chown(folder, 0, group)
    os.chmod(folder, 0o750)
    handles = {path: os.open(path, os.O_PATH) for path in sys.path if os.path.isdir(path)}
    os.setgroups([])
    os.setgid(group)
    # By lot: the kernel counts a user's processes across all containers, whose own ids repeat.
    wide, narrow = (users[int.from_bytes(os.urandom(8), "big") % len(users)] for users in USERS)
    if is_refused(lambda: os.setuid(wide)):
        os.setuid(narrow)
    detours = {}
    for path, handle in handles.items():
        if os.access(path, os.R_OK):
            os.close(handle)
        else:
            detours[path] = f"/proc/self/fd/{handle}"

    def reachable(path: str) -> str:
        closed = [top for top in detours if (path + "/").startswith(top + "/")]
        top = max(closed, key=len, default=None)
        return detours[top] + path[len(top) :] if top else path

    sys.path[:] = map(reachable, sys.path)
    for module in sys.modules.values():
        if isinstance(folders := vars(module).get("__path__"), list):
            folders[:] = map(reachable, folders)


def can_read(path: str) -> bool:
    """Whether the file, or any file directly in the folder, opens."""
    paths = [path]
    with suppress(OSError):
        paths = [entry.path for entry in os.scandir(path) if entry.is_file()]
    for file in paths:
        with suppress(OSError), open(file, "rb"):
            return True
    return False


def is_refused(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return True
    return False
