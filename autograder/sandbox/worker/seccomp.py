"""A kernel filter that allows only the system calls that computing and reading need.

So no sockets, no signals, no programs, no writing to files and no leaving the process group.
"""

import ctypes
import errno
import os
import struct

ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

# Numbers on x86_64 and aarch64; "-" where there is no such call.
HARMLESS = """
read 0 63, write 1 64, close 3 57, stat 4 -, fstat 5 80, lstat 6 -, poll 7 -, lseek 8 62,
mmap 9 222, mprotect 10 226, munmap 11 215, brk 12 214, rt_sigaction 13 134,
rt_sigprocmask 14 135, rt_sigreturn 15 139, pread64 17 67, readv 19 65, writev 20 66, access 21 -,
select 23 -, sched_yield 24 124, mremap 25 216, madvise 28 233, dup 32 23, dup2 33 -, pause 34 -,
nanosleep 35 101, getitimer 36 102, alarm 37 -, setitimer 38 103, getpid 39 172, exit 60 93,
wait4 61 260, uname 63 160, getcwd 79 17, chdir 80 49, fchdir 81 50, readlink 89 -,
gettimeofday 96 169, getrlimit 97 163, getrusage 98 165, sysinfo 99 179, times 100 153,
getuid 102 174, getgid 104 176, geteuid 107 175, getegid 108 177, getppid 110 173,
getgroups 115 158, sigaltstack 131 132, gettid 186 178, time 201 -, futex 202 98,
sched_getaffinity 204 123, getdents64 217 61, restart_syscall 219 128, clock_gettime 228 113,
clock_getres 229 114, clock_nanosleep 230 115, exit_group 231 94, newfstatat 262 79,
readlinkat 267 78, faccessat 269 48, pselect6 270 72, ppoll 271 73, set_robust_list 273 99,
dup3 292 24, getrandom 318 278, statx 332 291, rseq 334 293
"""
OPEN, OPENAT, CLONE, FCNTL = (2, None), (257, 56), (56, 220), (72, 25)
IOCTL, PRLIMIT, PRCTL = (16, 29), (302, 261), (157, 167)
FIRST_RECENT_CALL = 424  # the C library falls back to older calls when these seem absent

LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN = 0x20, 0x15, 0x35, 0x45, 0x06
ALLOW = (RETURN, 0, 0, 0x7FFF0000)
DENY = (RETURN, 0, 0, 0x50000 | errno.EPERM)
ABSENT = (RETURN, 0, 0, 0x50000 | errno.ENOSYS)

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
CLONE_THREAD, CLONE_NAMESPACES = 0x10000, 0x7E020000
PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
RLIMIT_CPU = 0
DESCRIPTOR_COMMANDS = (0, 1, 2, 3, 1030)  # duplicate it, get or set close-on-exec, get its flags
CLOSE_ON_EXEC_REQUESTS = (0x5450, 0x5451)

Instruction = tuple[int, int, int, int]
libc = ctypes.CDLL(None, use_errno=True)


def system_call(function: str, *arguments: object) -> int:
    words = [ctypes.c_long(item) if isinstance(item, int) else item for item in arguments]
    result: int = getattr(libc, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def prctl(option: int, first: object, second: object = 0) -> None:
    system_call("prctl", option, first, second, 0, 0)


def restrict() -> None:
    """Allow the harmless calls, and a few more with harmless arguments."""
    column, architecture = this_architecture()
    program = [(LOAD, 0, 0, 4), (IF_EQUAL, 1, 0, architecture), DENY, (LOAD, 0, 0, 0)]
    program += [(IF_AT_LEAST, 0, 1, FIRST_RECENT_CALL), ABSENT]
    for entry in HARMLESS.split(","):
        if (number := entry.split()[1 + column]) != "-":
            program += when(int(number), [ALLOW])
    program += when(OPEN[column], by_bits(1, WRITING, DENY, ALLOW))
    program += when(OPENAT[column], by_bits(2, WRITING, DENY, ALLOW))
    program += when(CLONE[column], by_bits(0, CLONE_NAMESPACES, DENY, ALLOW))
    program += when(FCNTL[column], only(1, DESCRIPTOR_COMMANDS))
    program += when(IOCTL[column], only(1, CLOSE_ON_EXEC_REQUESTS))
    # A limit on its own CPU time would end in SIGKILL, which only the host may send.
    no_cpu_limit = [(LOAD, 0, 0, 16 + 8), *when(RLIMIT_CPU, [DENY])]
    program += when(PRLIMIT[column], no_cpu_limit + only(0, (0,)))
    program += when(PRCTL[column], only(0, (PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS)))
    install([*program, DENY])


def forbid_processes() -> None:
    """Allow threads only, whose time and memory count as this process's own."""
    threads_only = when(CLONE[this_architecture()[0]], by_bits(0, CLONE_THREAD, ALLOW, DENY))
    install([(LOAD, 0, 0, 0), *threads_only, ALLOW])


def this_architecture() -> tuple[int, int]:
    if os.uname().machine not in ARCHITECTURES or struct.calcsize("P") != 8:
        raise OSError(errno.ENOSYS, "no table of system calls for this processor")
    return ARCHITECTURES[os.uname().machine]


def when(number: int | None, body: list[Instruction]) -> list[Instruction]:
    return [] if number is None else [(IF_EQUAL, 0, len(body), number), *body]


def by_bits(argument: int, bits: int, any_set: Instruction, none: Instruction) -> list[Instruction]:
    return [(LOAD, 0, 0, 16 + 8 * argument), (IF_ANY_BIT, 0, 1, bits), any_set, none]


def only(argument: int, values: tuple[int, ...]) -> list[Instruction]:
    allowed = [step for value in values for step in when(value, [ALLOW])]
    return [(LOAD, 0, 0, 16 + 8 * argument), *allowed, DENY]


def install(program: list[Instruction]) -> None:
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    prctl(PR_SET_SECCOMP, 2, struct.pack("HP", len(program), ctypes.addressof(code)))
