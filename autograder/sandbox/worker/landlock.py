"""Landlock: the process may read the given paths, and do nothing else with any file."""

import os
import struct

from .seccomp import PR_SET_NO_NEW_PRIVS, prctl, system_call

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
PATH_BENEATH = 1
READ_FILE, READ_DIR = 1 << 2, 1 << 3
EVERY_RIGHT = (1 << 13) - 1  # those of the first version, which every later one has


def restrict(readable: list[str], private: list[str]) -> None:
    ruleset = system_call("syscall", CREATE_RULESET, struct.pack("Q", EVERY_RIGHT), 8, 0)
    secrets = [os.path.realpath(path) for path in private]

    def grant(path: str, rights: int) -> None:
        descriptor = os.open(path, os.O_PATH)
        try:
            rule = struct.pack("=Qi", rights, descriptor)
            system_call("syscall", ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
        finally:
            os.close(descriptor)

    def allow(path: str) -> None:
        if path in secrets or not os.path.exists(path):
            return
        if not os.path.isdir(path):
            grant(path, READ_FILE)
        elif any(secret.startswith(path + "/") for secret in secrets):
            grant(path, READ_DIR)  # rules only add, so go round what is private
            for entry in os.scandir(path):
                if not entry.is_symlink():
                    allow(entry.path)
        else:
            grant(path, READ_FILE | READ_DIR)

    try:
        for path in dict.fromkeys(map(os.path.realpath, readable)):
            allow(path)
        prctl(PR_SET_NO_NEW_PRIVS, 1)
        system_call("syscall", RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)
