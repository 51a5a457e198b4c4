"""What each way of surviving a crash adds to a call of the API: `python benchmarks/isolation.py`."""

import time
from collections.abc import Callable
from pathlib import Path

import lowering
from lowering.support.isolation.forking import in_child

MODULE = Path(__file__).parent.parent / "flang_fixtures" / "modules" / "private_copies.mlir"
ROUNDS = 30
WAYS: dict[str, Callable[[], object]] = {
    "in this process": lambda: lowering.translate(MODULE, isolated=False),
    "in a worker": lambda: lowering.translate(MODULE),
    "in a forked child": lambda: in_child(lambda: lowering.translate(MODULE, isolated=False), MODULE.name),
}


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


if __name__ == "__main__":
    for mebibytes in (0, 1024):
        ballast = b"x" * (mebibytes << 20)
        rounds = [[seconds(call) for call in WAYS.values()] for _ in range(ROUNDS)]
        best = [min(times) for times in zip(*rounds, strict=True)]
        for way, taken in zip(WAYS, best, strict=True):
            print(f"holding {mebibytes:4} MiB, {way:18} {taken * 1000:6.1f} ms {taken / best[0]:5.2f}x")
