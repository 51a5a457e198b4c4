"""Runs the device programs on a real GPU, and first builds those that the folder lacks.

Each is run as a bundle, with and without the kernel optimizer, and with --executables also as omp-fc builds
it for libomptarget. Where Flang and the GPU are on different machines, run this with --save-only on the
first, copy the folder, and run it on the second.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fixtures import flags_of

TESTS = Path(__file__).resolve().parent
STACK_USE = TESTS / "execution" / "programs" / "stack_use.f90"
SOURCES = [*sorted((TESTS.parent / "flang_fixtures" / "device").glob("*.[fF]90")), STACK_USE]
EXECUTABLE = "-executable"
SECONDS_FOR_EACH = 60

# Arguments, variables, and what a failure must say.
PLAIN_RUNS = [((), {}, None)]
STACK_RUNS = [
    (("20", "100", "1000000"), {}, None),
    (("20", "2000", "300000"), {}, None),
    (("5000", "1", "1"), {}, "LIBOMPTARGET_STACK_SIZE"),
    (("200", "1", "1"), {"LIBOMPTARGET_STACK_SIZE": "32768"}, None),
    (("1", "100000000", "1"), {}, "LIBOMPTARGET_HEAP_SIZE"),
]


def ours(name):
    return sys.executable, "-c", f"import sys; from lowering.cli.{name} import main; sys.exit(main())"


def build(source, folder, architecture):
    flags, path = ("-w", *flags_of(source), source.resolve()), folder.resolve() / source.stem
    commands = {
        f"{path}": (*ours("run"), f"--save-bundle={path}"),
        f"{path}-unoptimized": (*ours("run"), "--no-kernel-opt", f"--save-bundle={path}-unoptimized"),
    }
    if architecture:
        options = ("-fopenmp", "-fopenmp-version=52", "-O2", f"--offload-arch={architecture}")
        commands[f"{path}{EXECUTABLE}"] = (*ours("fc"), *options, "-o", f"{path}{EXECUTABLE}")
    with tempfile.TemporaryDirectory() as scratch:
        return all(
            os.path.exists(output) or not subprocess.call([*command, *flags], cwd=scratch)
            for output, command in commands.items()
        )


def failure_of(program, device, arguments, variables, message):
    with tempfile.TemporaryDirectory() as folder:
        stats = Path(folder) / "stats.json"
        launcher = (*ours("run"), f"--device={device}", f"--stats={stats}")
        command = [*launcher, program, "--", *arguments] if program.is_dir() else [program, *arguments]
        environment = {**os.environ, "OMP_TARGET_OFFLOAD": "mandatory", **variables}
        try:
            result = subprocess.run(
                command, env=environment, capture_output=True, text=True, timeout=SECONDS_FOR_EACH
            )
        except subprocess.TimeoutExpired:
            return f"still running after {SECONDS_FOR_EACH} s"
        if message and result.returncode and message in result.stdout:
            return None
        if message or result.returncode or result.stdout != "ok\n":
            return f"status {result.returncode}\n{result.stdout}{result.stderr}"
        return "no kernel ran" if program.is_dir() and not json.loads(stats.read_text())["launches"] else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the built programs are kept")
    parser.add_argument("sources", type=Path, nargs="*", default=SOURCES)
    parser.add_argument("--save-only", action="store_true")
    parser.add_argument("--executables", metavar="sm_NN", help="also build executables, for this GPU")
    parser.add_argument("--device", choices=("cuda", "vgpu"), default="cuda")
    parser.add_argument("-j", "--jobs", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        built = list(
            pool.map(lambda source: build(source, options.folder, options.executables), options.sources)
        )
        if options.save_only or not all(built):
            return int(not all(built))
        programs = [manifest.parent for manifest in options.folder.glob("*/bundle.json")]
        programs += options.folder.glob(f"*{EXECUTABLE}") if options.device == "cuda" else ()
        stack_runs = STACK_RUNS if options.device == "cuda" else [(("20", "100", "100"), {}, None)]
        runs = [
            (program.resolve(), options.device, *run)
            for program in sorted(programs)
            for run in (stack_runs if program.name.startswith(STACK_USE.stem) else PLAIN_RUNS)
        ]
        passed = 0
        for run, failure in zip(runs, pool.map(lambda run: failure_of(*run), runs), strict=True):
            passed += not failure
            print(f"{' '.join((run[0].name, *run[2]))}: {failure or 'ok'}", flush=True)
    print(f"{passed} of {len(runs)} passed")
    return 0 if 0 < passed == len(runs) else 1


if __name__ == "__main__":
    sys.exit(main())
