"""What the benchmarks share: running peers in turn, and printing a table."""

import os
import platform
import resource
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def ours(name: str) -> str:
    """One of our commands, from the environment that runs the benchmark."""
    return str(Path(sys.executable).parent / name)


def processor_seconds() -> float:
    """That of all the programs that have run so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(
    commands: Sequence[Command], environment: Mapping[str, str] | None = None, cwd: Path | None = None
) -> Cost:
    """The elapsed time and the peak memory of some commands, run one after another."""
    start, peak = time.perf_counter(), 0
    for command in commands:
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, env={**os.environ, **(environment or {})}, cwd=cwd
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed with status {process.returncode}")
        peak = max(peak, usage.ru_maxrss)
    return Cost(time.perf_counter() - start, peak / 1024)


def interleaved(
    peers: Sequence[Sequence[Command]],
    rounds: int,
    environment: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> list[Cost]:
    """Each peer's median cost. Taking turns spreads the machine's moods evenly over them."""
    runs = [[measure(peer, environment, cwd) for peer in peers] for _ in range(rounds)]
    return [
        Cost(median(c.seconds for c in costs), max(c.megabytes for c in costs))
        for costs in zip(*runs, strict=True)
    ]


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Markdown, a row at a time, so that a long benchmark shows its progress."""
    print(f"\n| {' | '.join(heading)} |\n|{'---|' * len(heading)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    name = next(
        (line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine()
    )
    return f"{name}, {len(os.sched_getaffinity(0))} cores, Python {platform.python_version()}"
