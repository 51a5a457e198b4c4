"""Building and running programs for the execution tests, and finding the peers that they need."""

import json
import os
import shutil
from importlib import metadata
from pathlib import Path

import pytest

from lowering.execution import worker
from lowering.execution.journal import read_journal
from tests.support import require, run, succeed

PROGRAMS = Path(__file__).parent / "programs"

_CLANG = (
    *("-fopenmp", "-fopenmp-version=52", "-fopenmp-extensions", "-fopenmp-targets=nvptx64-nvidia-cuda"),
    *("--offload-arch=sm_70", "-nogpulib", "-nogpuinc", "-gline-tables-only", "-w"),
    *("-O1", "-Xclang", "-disable-llvm-passes"),
)


def packaged(distribution, name):
    """A file of an installed wheel that tests use. Without it a test is skipped, but under CI it fails."""
    try:
        return str(next(file for file in metadata.files(distribution) if file.name == name).locate())
    except metadata.PackageNotFoundError:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{distribution} is not installed")


def ptxas():
    return shutil.which("ptxas") or packaged("nvidia-cuda-nvcc", "ptxas")


def compile_c(source, folder):
    """Clang's host object and device IR."""
    host, device = folder / "host.o", folder / "device.ll"
    succeed(require("clang-22"), *_CLANG, "--offload-host-only", "-fPIC", "-c", source, "-o", host)
    succeed(require("clang-22"), *_CLANG, "--offload-device-only", "-S", "-emit-llvm", source, "-o", device)
    return host, device


def run_bundle(bundle, settings, folder):
    """The finished process and its events, without starting `omp-run` around it."""
    journal = folder / "journal"
    journal.unlink(missing_ok=True)
    return run(*worker.command(bundle, settings, str(journal))), read_journal(journal)


def launches(stats):
    return json.loads(stats.read_text())["launches"]
