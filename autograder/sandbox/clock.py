"""Times another process from outside, so that a busy host changes nothing and it cannot lie."""

import os
import sys
import time
from pathlib import Path

from autograder.model.errors import GraderError

TICK = 0.05
LEAST_SHARE = 1 / 3  # of a CPU, below which a host is too busy to grade. Gradescope gives a half
EXITING = 0x4  # among the kernel's flags of a process


class Deadline:
    """Wall time for a whole run. Running out of it costs points only if work used it up."""

    def __init__(self, seconds: float = float("inf")) -> None:
        self.seconds, self.end = seconds, time.monotonic() + seconds
        self.worked = -time.process_time()  # the supervisors add their workers' time

    @property
    def used_up(self) -> bool:
        late = time.monotonic() > self.end
        return late and self.worked + time.process_time() >= LEAST_SHARE * self.seconds

    @property
    def is_half_gone(self) -> bool:
        return self.end - time.monotonic() < self.seconds / 2

    def has_passed(self) -> bool:
        late = time.monotonic() > self.end
        if late and not self.used_up:
            raise GraderError(f"This machine was too busy to finish in {self.seconds:g} seconds.")
        return late


class Stopwatch:
    """Counts a process's CPU time and the time that it sleeps, but never its wait for a CPU."""

    def __init__(self, pid: int, most_cpu: float = float("inf")) -> None:
        self.pid, self.most_cpu = pid, most_cpu
        self.start = self.latest = self.at_last_tick = 0.0
        self.start = self.at_last_tick = self.read_cpu()
        self.asleep = 0.0

    @property
    def cpu(self) -> float:
        return self.read_cpu() - self.start

    @property
    def spent(self) -> float:
        return self.cpu + self.asleep

    def is_past(self, seconds: float) -> bool:
        return self.spent > seconds or self.cpu > self.most_cpu

    def tick(self) -> None:
        """Call this once a TICK."""
        now = self.read_cpu()
        if status(self.pid)[:1] in (["S"], ["T"], ["Z"]):
            self.asleep += max(TICK - (now - self.at_last_tick), 0)
        self.at_last_tick = now

    def read_cpu(self) -> float:
        if sys.platform != "linux":
            return time.perf_counter()
        try:
            self.latest = time.clock_gettime((~self.pid << 3) | 2)  # as clock_getcpuclockid does
        except OSError:
            if fields := status(self.pid):
                self.latest = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return self.latest


def is_ending(pid: int) -> bool:
    fields = status(pid)
    return not fields or fields[0] == "Z" or bool(int(fields[6]) & EXITING)


def status(pid: int) -> list[str]:
    """The fields of /proc/PID/stat from the state on; none if the process is gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].decode().split()
    except OSError:
        return []
