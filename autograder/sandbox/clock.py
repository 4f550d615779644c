"""Times another process from outside, so that a busy host changes nothing and it cannot lie."""

import os
import sys
import time
from pathlib import Path

TICK = 0.05


class Stopwatch:
    """Counts a process's CPU time and the time that it sleeps, but never its wait for a CPU."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.start = self.latest = self.at_last_tick = 0.0
        self.start = self.at_last_tick = self.read_cpu()
        self.asleep = 0.0

    @property
    def cpu(self) -> float:
        return self.read_cpu() - self.start

    @property
    def spent(self) -> float:
        return self.cpu + self.asleep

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


def status(pid: int) -> list[str]:
    """The fields of /proc/PID/stat from the state on; none if the process is gone."""
    try:
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].decode().split()
    except OSError:
        return []
