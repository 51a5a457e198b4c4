"""Running the commands and the programs they build."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "flang_fixtures"
MPI_SETTINGS = {
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_btl": "self,vader",  # Ranks talk through shared memory.
    **({"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"} if os.geteuid() == 0 else {}),
}


def require(tool):
    """The path of an outside program. Without it a test is skipped, but under CI it fails."""
    if found := shutil.which(tool):
        return found
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{tool} is not installed")


def run(*command, env=None, timeout=120, **options):
    """Runs a program, or one of our commands by name, and captures its output as text."""
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]]),
        # Spinning threads starve each other when a test has more of them than the machine has cores.
        "OMP_WAIT_POLICY": "passive",
        **(env or {}),
    }
    options = {"capture_output": True, "text": True, "check": False, **options}
    return subprocess.run(list(map(str, command)), env=environment, timeout=timeout, **options)


def succeed(*command, **options):
    """Like `run`, and gives the standard output of a program that must exit with status 0."""
    result = run(*command, **options)
    assert result.returncode == 0, f"{command} gave {result.returncode}\n{result.stdout}\n{result.stderr}"
    return result.stdout
