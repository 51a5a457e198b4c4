"""The long run: `python -m tests.differential.fortran --programs 5000`. It saves what fails, shrunk."""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

from tests.differential.fortran import comparison
from tests.differential.fortran.generator import generate
from tests.differential.fortran.packs import front_end_status, main_program
from tests.differential.fortran.printer import prelude, to_fortran
from tests.differential.fortran.shrinking import variants
from tests.differential.shrinking import smallest

_CONFIGURATIONS = {configuration.name: configuration for configuration in comparison.OURS}


def _options():
    parser = argparse.ArgumentParser("python -m tests.differential.fortran", description=__doc__)
    add = parser.add_argument
    add("--programs", type=int, default=5000, help="how many programs to run")
    add("--seed", type=int, default=int(time.time()), help="that of the first program")
    add("--pack", type=int, default=50, help="how many programs to build at once")
    add("--only", choices=_CONFIGURATIONS, action="append", help="by default they take turns")
    add("--shrink-seconds", type=float, default=120, help="the most for each failure")
    add("--output", type=Path, default=Path("build/differential"))
    return parser.parse_args()


def _configurations(number):
    """One build of each pack runs on both the host and the virtual GPU. Some packs get another."""
    more = {2: comparison.HOST, 7: comparison.HOST, 4: comparison.HOST_OPTIMIZED}.get(number % 10)
    return filter(None, (comparison.BOTH_OPTIMIZED if number % 10 == 9 else comparison.BOTH, more))


def _save(seed, program, configuration, problem, options):
    deadline, kind = time.monotonic() + options.shrink_seconds, problem.partition(":")[0]

    def still_fails(candidate):
        nonlocal problem
        if time.monotonic() >= deadline:
            return False
        found = comparison.Oracle({seed: candidate}, comparison.SERIAL).problems(configuration).get(seed, "")
        if is_same := found.startswith(kind):
            problem = found
        return is_same

    program = smallest(program, variants, still_fails)
    notes = "".join(f"! {note}\n" for note in (configuration.name, *problem.splitlines()))
    path = options.output / f"{seed}-{configuration.name}.f90"
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(to_fortran(program, seed))
    path.write_text(prelude([program]) + text + main_program([seed], 0) + notes)
    print(f"{path}: {problem[:400]}", flush=True)


def _packs(seeds, size):
    """Programs with named constants go together: a file with one in a kernel takes twice as long to build."""
    for first in range(0, len(seeds), 10 * size):
        batch = [(seed, generate(seed)) for seed in seeds[first : first + 10 * size]]
        batch.sort(key=lambda item: bool(item[1].constants))
        yield from (dict(batch[start : start + size]) for start in range(0, len(batch), size))


def main():
    options, counts, failed, done = _options(), Counter(), set(), 0
    seeds = range(options.seed, options.seed + options.programs)
    for number, programs in enumerate(_packs(seeds, options.pack)):
        oracle = comparison.Oracle(programs)
        for configuration in (
            map(_CONFIGURATIONS.get, options.only) if options.only else _configurations(number)
        ):
            counts[configuration.name] += len(programs)
            for seed, problem in oracle.problems(configuration).items():
                if seed not in failed and front_end_status([(seed, programs[seed])]):
                    counts["failures of Flang's front end"] += 1
                failed.add(seed)
                counts[f"{configuration.name} failures"] += 1
                _save(seed, programs[seed], configuration, problem, options)
        counts.update(f"serial oracle ({reason.partition(':')[0]})" for reason in oracle.overruled.values())
        done += len(programs)
        print(f"{done} programs, {done - len(failed)} agree: {dict(sorted(counts.items()))}", flush=True)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
