"""The long run: `python -m tests.differential --programs 5000`. It saves each failing program, shrunk."""

import argparse
import itertools
import sys
import time
from collections import Counter
from pathlib import Path

from tests.differential import comparison, recipes
from tests.differential.evaluator import evaluate
from tests.differential.printer import to_mlir
from tests.differential.runner import Runner
from tests.differential.shrinking import shrink

_HOST_BATCH, _GPU_BATCH = 120, 40


def _options():
    parser = argparse.ArgumentParser("python -m tests.differential", description=__doc__)
    parser.add_argument("--programs", type=int, default=5000, help="how many different programs to run")
    parser.add_argument("--seed", type=int, default=int(time.time()), help="that of the first batch")
    parser.add_argument("--only", choices=("host", "vgpu"), help="by default their batches take turns")
    parser.add_argument("--shrink-seconds", type=float, default=120, help="the most for each failure")
    parser.add_argument("--output", type=Path, default=Path("build/differential"))
    return parser.parse_args()


def _configurations(offloads, number):
    """Every program runs in the cheapest configuration, and some in one more."""
    if not offloads:
        others = comparison.HOST_OPTIMIZED, *[None] * 7
        return list(filter(None, (comparison.HOST, others[number % 8])))
    others = comparison.GPU, comparison.GPU_RELEASE, comparison.GPU, *[None] * 5
    return list(filter(None, (comparison.GPU_OPTIMIZED, others[number % 8])))


def _save(runner, program, configuration, problem, path, seconds):
    deadline, kind = time.monotonic() + seconds, problem.partition(":")[0]

    def still_fails(candidate):
        nonlocal problem
        found = time.monotonic() < deadline and comparison.compare(runner, candidate, configuration).problem
        if is_same := bool(found) and found.startswith(kind):
            problem = found
        return is_same

    program = shrink(program, still_fails)
    notes = [configuration.name, *problem.splitlines(), f"expected: {evaluate(program)}"]
    path.parent.mkdir(parents=True, exist_ok=True)
    # Last, so that the lines that a message names are those of the file.
    path.write_text(to_mlir(program) + recipes.main(program.cell_count) + "".join(f"// {n}\n" for n in notes))
    print(f"{path}: {configuration.name}: {problem[:600]}", flush=True)


def main():
    options, seen, counts = _options(), set(), Counter()
    with Runner() as runner:
        for seed in itertools.count(options.seed):
            offloads = options.only == "vgpu" if options.only else seed % 2 == 1
            batch = comparison.generate(_GPU_BATCH if offloads else _HOST_BATCH, seed, offloads=offloads)
            for number, program in enumerate(batch):
                if hash(program) in seen or len(seen) == options.programs:
                    continue
                seen.add(hash(program))
                for configuration in _configurations(offloads, number):
                    outcome = comparison.compare(runner, program, configuration)
                    counts.update([configuration.name, *(f"{mode} kernels" for mode in outcome.modes)])
                    if outcome.problem:
                        counts["failures"] += 1
                        runner.stop()  # It may have left libomp in a state that fails others.
                        path = options.output / f"{seed}-{number}.mlir"
                        _save(runner, program, configuration, outcome.problem, path, options.shrink_seconds)
                        break
            print(f"after seed {seed}: {len(seen)} programs, {dict(sorted(counts.items()))}", flush=True)
            if len(seen) == options.programs:
                return int(counts["failures"] > 0)


if __name__ == "__main__":
    sys.exit(main())
