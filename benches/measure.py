"""What the benchmarks share: finding the program, timing a run, and judging a target."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STREGEN = Path(os.environ.get("STREGEN", ROOT / "target/release/stregen"))


@dataclass(frozen=True)
class Cost:
    """Seconds on the wall and on all cores, and a program's peak resident memory."""

    wall: float
    cpu: float
    megabytes: float = 0.0

    def __str__(self) -> str:
        return f"{self.wall:.3f} s, {self.cpu:.3f} s of CPU"


def run(*command: str | Path, output: Path = Path(os.devnull)) -> Cost:
    """Runs a program to its end, which must be a success. It needs GNU time.

    A child of this process would inherit its peak memory, so `time` stands between them.
    """
    with tempfile.NamedTemporaryFile("r") as report, output.open("wb") as stdout:
        start = time.perf_counter()
        timed = subprocess.Popen(["time", "-f", "%M", "-o", report.name, *command], stdout=stdout)
        _, status, usage = os.wait4(timed.pid, 0)
        wall = time.perf_counter() - start
        if status != 0:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        return Cost(wall, usage.ru_utime + usage.ru_stime, int(report.read()) * 1024 / 1e6)


def best_of(runs: int, *command: str | Path) -> Cost:
    """The quickest of several runs, which is the one least disturbed by other work."""
    return min((run(*command) for _ in range(runs)), key=lambda cost: cost.wall)


def call(work: Callable[[], object]) -> Cost:
    """Times a function in this process, such as a peer's."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return Cost(time.perf_counter() - wall, time.process_time() - cpu)


class Targets:
    """Prints each figure beside its target. `finish` exits with 1 if any was missed."""

    def __init__(self) -> None:
        self.missed = False

    def at_most(self, what: str, figure: float, limit: float) -> None:
        self._judge(what, figure, f"at most {limit:g}", figure <= limit)

    def at_least(self, what: str, figure: float, limit: float) -> None:
        self._judge(what, figure, f"at least {limit:g}", figure >= limit)

    def finish(self) -> None:
        sys.exit(int(self.missed))

    def _judge(self, what: str, figure: float, target: str, met: bool) -> None:
        self.missed |= not met
        print(f"{what}: {figure:.2f} (target {target}: {'met' if met else 'MISSED'})")
