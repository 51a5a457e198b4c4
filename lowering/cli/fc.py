"""`omp-fc`. Flang's driver parses the arguments."""

import sys
from collections.abc import Sequence

from lowering.cli.common import run_command, version_line
from lowering.drivers.flang.driver import compile_and_link
from lowering.execution.build import libomptarget
from lowering.support.isolation.startup import exit_now, own_the_process

_HELP = """\
omp-fc takes Flang's place as FC: Flang's front end, omp-lowering's OpenMP, LLVM's back end, Flang's link.

examples:
  omp-fc -fopenmp -O2 program.f90 -o program
  omp-fc -fopenmp -fopenmp-targets=x86_64-pc-linux-gnu program.f90 -o program

Its options are Flang's, which follow.
"""


def main(arguments: Sequence[str] | None = None) -> int:
    given = sys.argv[1:] if arguments is None else arguments
    if arguments is None:
        own_the_process()

    def command() -> int:
        if "--help" in given or "-help" in given:
            print(_HELP, flush=True)
        status = compile_and_link(given, libomptarget)
        if "--version" in given:  # Build systems know Flang by the first line.
            print(version_line("omp-fc"), flush=True)
        return status

    status = run_command(command)
    return exit_now(status) if arguments is None else status
