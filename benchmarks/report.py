"""Measures, and collects the rows of the tables."""

import gc
import math
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

ROUNDS = 5
ENOUGH_SECONDS = 4  # a peer this slow is not run again
MOST_GROWTH = 12
Job = Callable[[], Any]


@dataclass(frozen=True)
class Entrant:
    """`prepare` is not timed, and gives a job that shares no cache with an earlier one."""

    name: str
    prepare: Callable[[], Job]
    goal: float | None = None  # how many times as fast the reference should be


def ready(
    name: str, function: Callable[..., Any], *args: Any, goal: float | None = None
) -> Entrant:
    return Entrant(name, lambda: partial(function, *args), goal)


def cpu_time(job: Job) -> tuple[float, Any]:
    gc.collect()
    gc.freeze()  # so that no job pays for scanning the corpora and the other tools
    start = time.process_time()
    answer = job()
    return time.process_time() - start, answer


def peak_memory(job: Job) -> int:
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


class Report:
    def __init__(self) -> None:
        self.tables: dict[tuple[str, ...], list[list[str]]] = defaultdict(list)
        self.ratios: list[tuple[str, float, float | None]] = []

    def row(self, cells: Mapping[str, str]) -> None:
        """Rows with the same headings make one table."""
        self.tables[tuple(cells)].append(list(cells.values()))

    def accuracy(self, title: str, tool: str, shares: Mapping[str, float]) -> None:
        self.row({title: tool} | {data: f"{100 * share:.2f}" for data, share in shares.items()})

    def race(
        self, job: str, ours: Entrant, peers: list[Entrant], check: Callable[[Any], bool]
    ) -> None:
        """CPU times, interleaved and the best of a few. An output must pass `check` to count."""
        entrants = [ours, *peers]
        best = dict.fromkeys(entrants, math.inf)
        for attempt in range(ROUNDS):
            for entrant in entrants:
                if not attempt or best[entrant] < ENOUGH_SECONDS:
                    seconds, answer = cpu_time(entrant.prepare())
                    if not attempt and not check(answer):
                        raise RuntimeError(f"{entrant.name} gives a wrong output for {job}")
                    best[entrant] = min(best[entrant], seconds)
                    del answer
        for peer in peers:
            ratio = best[peer] / best[ours]
            self.ratios.append((f"{job}: {peer.name}", ratio, peer.goal))
            self.row(
                {
                    "Job": job,
                    "Peer": peer.name,
                    "Ours, s": f"{best[ours]:.3f}",
                    "Peer, s": f"{best[peer]:.3f}",
                    "Times as fast": f"{ratio:.2f}",
                    "Goal": f"{peer.goal:.2g}, {verdict(ratio >= peer.goal)}" if peer.goal else "",
                }
            )

    def growth(
        self, job: str, function: Callable[[Any], Any], inputs: Mapping[str, tuple[Any, Any]]
    ) -> None:
        """Each input is a pair, whose second is ten times its first. Reports the worst."""
        times, memories = {}, {}
        for name, pair in inputs.items():
            small, large = (partial(function, given) for given in pair)
            short = long = math.inf
            for _ in range(ROUNDS):  # ten small runs, so that both are timed for as long
                short = min(short, sum(cpu_time(small)[0] for _ in range(10)) / 10)
                long = min(long, cpu_time(large)[0])
            times[name], memories[name] = long / short, peak_memory(large) / peak_memory(small)
        slowest, largest = (max(ratios, key=ratios.__getitem__) for ratios in (times, memories))
        self.row(
            {
                "Ten times the input": job,
                "Worst time": f"{times[slowest]:.1f} ({slowest})",
                "Worst memory": f"{memories[largest]:.1f} ({largest})",
                f"At most {MOST_GROWTH}": verdict(
                    max(times[slowest], memories[largest]) <= MOST_GROWTH
                ),
            }
        )

    def markdown(self) -> str:
        return "\n\n".join(
            "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])
            for head, rows in self.tables.items()
        )
