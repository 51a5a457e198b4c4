"""Building a program for the host."""

import os
import shlex

from lowering.execution import worker
from lowering.execution.building import build_for
from lowering.execution.bundle import Bundle
from lowering.execution.settings import BuildSettings, RunSettings
from lowering.support.files import write_output


def build(file: str, folder: str, level: int) -> str:
    """Makes an executable in `folder` from Fortran or MLIR, and gives its path."""
    built = build_for(RunSettings(), file, os.fspath(folder), BuildSettings(level))
    if not isinstance(built, Bundle):
        return built
    # The program calls the offloading layer, which needs Python around it.
    script = os.path.join(folder, "program")
    write_output(
        script, os.fsencode(f'#!/bin/sh\nexec {shlex.join(worker.command(built, RunSettings()))} "$@"\n')
    )
    os.chmod(script, 0o755)
    return script
