"""Runs the device programs on a real GPU from bundles, which it first saves where they are missing.

Where Flang and the GPU are on different machines, run it with --save-only on the first, copy the folder,
and run it on the second.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

OMP_RUN = (sys.executable, "-c", "import sys; from lowering.cli.run import main; sys.exit(main())")
PROGRAMS = Path(__file__).parent.parent / "flang_fixtures" / "device"
SECONDS_FOR_EACH = 300


def failure_of(bundle, device):
    with tempfile.TemporaryDirectory() as folder:
        stats = Path(folder) / "stats.json"
        command = [*OMP_RUN, f"--device={device}", f"--stats={stats}", bundle]
        environment = {**os.environ, "OMP_TARGET_OFFLOAD": "mandatory"}
        try:
            result = subprocess.run(
                command, env=environment, capture_output=True, text=True, timeout=SECONDS_FOR_EACH
            )
        except subprocess.TimeoutExpired:
            return f"still running after {SECONDS_FOR_EACH} s"
        if result.returncode or result.stdout != "ok\n":
            return f"status {result.returncode}\n{result.stdout}{result.stderr}"
        return None if json.loads(stats.read_text())["launches"] else "no kernel ran"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the bundles are kept")
    parser.add_argument("sources", type=Path, nargs="*", default=sorted(PROGRAMS.glob("*.[fF]90")))
    parser.add_argument("--save-only", action="store_true")
    parser.add_argument("--device", choices=("cuda", "vgpu"), default="cuda")
    options = parser.parse_args()
    for source in options.sources:
        for suffix, flags in (("", ()), ("-unoptimized", ("--no-kernel-opt",))):
            bundle = options.folder / (source.stem + suffix)
            if not bundle.exists() and subprocess.call([*OMP_RUN, *flags, f"--save-bundle={bundle}", source]):
                return 1
    if options.save_only:
        return 0
    bundles = sorted(manifest.parent for manifest in options.folder.glob("*/bundle.json"))
    passed = 0
    for bundle in bundles:
        failure = failure_of(bundle, options.device)
        passed += not failure
        print(f"{bundle.name}: {failure or 'ok'}", flush=True)
    print(f"{passed} of {len(bundles)} passed")
    return 0 if 0 < passed == len(bundles) else 1


if __name__ == "__main__":
    sys.exit(main())
