"""Runs the OpenMP_VV suite (https://github.com/OpenMP-Validation-and-Verification/OpenMP_VV).

python benchmarks/openmp_vv.py SUITE --results=vv.json --on=libomptarget
python benchmarks/openmp_vv.py SUITE --results=vv.json --on=vgpu
python benchmarks/openmp_vv.py SUITE --results=vv.json --on=vgpu --language=fortran

The results file keeps each test's outcome for each way to run it. A test that has passed is not run again,
and neither is one that the reference, Clang with libomptarget's host plugin, is known to fail.
"""

import argparse
import json
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from timing import ours

REFERENCE = "libomptarget"
OPTIONS = {"host": ["--device=host"], "vgpu": ["--device=vgpu"], "check": ["--check"]}
SUFFIXES = {"c": (".c", ".cpp"), "fortran": (".F90",)}
PASSED = "passed"

_CLANG_VERSIONS = {"5.2": 52, "6.0": 60}
_SETTING_IN_NAME = re.compile(r"test_(\w+)_env_(\w+)")
_NEEDS_THE_LIBRARY = "libompvv.h"


def flags(suite: Path, test: Path) -> list[str]:
    """The options and the further sources of a test."""
    include = f"-I{suite / 'ompvv'}"
    if test.suffix in SUFFIXES["fortran"]:
        return [include, "-cpp", "-ffree-form", "-fopenmp-version=52"]
    version = _CLANG_VERSIONS.get(test.relative_to(suite / "tests").parts[0], 51)
    library = [str(suite / "ompvv/libompvv.c")] * (_NEEDS_THE_LIBRARY in test.read_text(errors="replace"))
    return [
        include,
        f"-fopenmp-version={version}",
        "-w",
        "-fno-crash-diagnostics",
        *library,
        "-lm",
        "-latomic",
    ]


def commands(way: str, test: Path, options: Sequence[str]) -> Iterator[list[str]]:
    if way != REFERENCE:
        yield [ours("omp-run"), *OPTIONS[way], str(test), *options]
        return
    compiler = {".c": "clang-22", ".cpp": "clang++-22", ".F90": "flang-22"}[test.suffix]
    yield [compiler, "-fopenmp", "-fopenmp-targets=x86_64-pc-linux-gnu", str(test), *options]
    yield ["./a.out"]


def outcome(way: str, suite: Path, test: Path, seconds: float) -> str:
    """`PASSED`, or what went wrong."""
    environment = dict(os.environ)
    if setting := _SETTING_IN_NAME.fullmatch(test.stem):
        environment[setting[1].upper()] = setting[2]
    with tempfile.TemporaryDirectory() as folder:
        for command in commands(way, test, flags(suite, test)):
            status, output = run(command, folder, environment, seconds)
            if status != 0 or "Test failed" in output:
                errors = [line for line in output.splitlines() if re.search(r"(?i)\berror\b|SUMMARY", line)]
                return f"status {status}: {' | '.join(errors[:3]) or output[-200:].strip()}"
    return PASSED


def run(command: list[str], folder: str, environment: dict[str, str], seconds: float) -> tuple[int, str]:
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **pipes) as process:
        try:
            output = process.communicate(timeout=seconds)[0].decode(errors="replace")
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            output = "out of time"
        return process.wait(), output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite", type=Path, help="a checkout of OpenMP_VV")
    parser.add_argument("--results", type=Path, required=True, help="a JSON file, read and then updated")
    parser.add_argument("--on", choices=[REFERENCE, *OPTIONS], default="vgpu")
    parser.add_argument("--language", choices=SUFFIXES, default="c", help="c includes C++")
    parser.add_argument("--match", default="", help="run only tests whose path has this regular expression")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each command")
    given = parser.parse_args()

    suite = given.suite.resolve()
    results = json.loads(given.results.read_text()) if given.results.exists() else {}
    outcomes = results.setdefault(given.on, {})
    reference = {} if given.on == REFERENCE else results.get(REFERENCE, {})
    files = sorted(file for file in (suite / "tests").rglob("*") if file.suffix in SUFFIXES[given.language])
    tests = {
        str(file.relative_to(suite / "tests")): file for file in files if re.search(given.match, str(file))
    }
    names = [name for name in tests if reference.get(name, PASSED) == PASSED]
    for name in names:
        if outcomes.get(name) != PASSED:
            outcomes[name] = outcome(given.on, suite, tests[name], given.timeout)
            given.results.write_text(json.dumps(results, indent=1))
            if outcomes[name] != PASSED:
                print(f"{name}: {outcomes[name]}", flush=True)
    passed = sum(outcomes.get(name) == PASSED for name in names)
    print(f"{passed} of {len(names)} passed; {len(tests) - len(names)} more fail on the reference")


if __name__ == "__main__":
    main()
