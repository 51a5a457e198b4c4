"""What `omp-fc`, `omp-cc` and `omp-c++` share. Flang's or Clang's driver parses most of the arguments."""

import sys
from collections.abc import Sequence

from lowering.cli.common import run_command, version_line
from lowering.drivers import options
from lowering.drivers.compiler import Compiler
from lowering.drivers.runner import compile_and_link
from lowering.execution.build import libomptarget, virtual
from lowering.support.isolation.startup import exit_now, own_the_process

_HELP = """\
{command} takes {peer}'s place as {variable}: its front end, back end and link, with our {ours}.

examples:
  {command} -fopenmp -O2 program.{suffix} -o program
  {command} -fopenmp --offload-arch=vgpu program.{suffix} -o program

Its own options:
{own}
The others are {peer}'s, which follow.
"""


def drive(compiler: Compiler, arguments: Sequence[str] | None, **wording: str) -> int:
    given = sys.argv[1:] if arguments is None else arguments
    if arguments is None:
        own_the_process()

    def command() -> int:
        if "--help" in given or "-help" in given:
            print(_HELP.format(command=compiler.command, own=options.HELP, **wording), flush=True)
        status = compile_and_link(compiler, given, libomptarget, virtual)
        if "--version" in given:  # Build systems know the compiler by the first line.
            print(version_line(compiler.command), flush=True)
        return status

    status = run_command(command)
    return exit_now(status) if arguments is None else status
