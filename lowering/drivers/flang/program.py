"""The module and the link command of a program that is built in a folder of its own."""

from collections.abc import Sequence

from lowering.drivers.flang import front_end
from lowering.drivers.flang.jobs import plan
from lowering.drivers.flang.toolchain import find_flang
from lowering.support.diagnostics import LoweringError

_DEFAULT_VERSION = "-fopenmp-version=52"


def host_mlir(source: str, arguments: Sequence[str], folder: str) -> bytes:
    """The module of a file, fit for an executable or a shared object. Both sides are made from it.

    `arguments` are the user's, for Flang's driver. Module files go to `folder`.
    """
    asks_version = any(argument.startswith("-fopenmp-version=") for argument in arguments)
    has_module_folder = any(argument.startswith(("-J", "-module-dir")) for argument in arguments)
    path = f"./{source}" if source.startswith(("-", "@")) and source != "-" else source
    planned = plan(
        (
            *("-S", "-emit-llvm", "-fopenmp", "-fPIC", "-Qunused-arguments"),
            *(() if asks_version else (_DEFAULT_VERSION,)),
            *(() if has_module_folder else ("-module-dir", folder)),
            *arguments,
            path,
        ),
        folder,
    )
    if planned.status:
        raise LoweringError(*(line.partition("error: ")[2] or line for line in planned.messages.splitlines()))
    job = next((job for job in planned.jobs if job.translates_openmp and job.input == path), None)
    if job is None:
        raise LoweringError(f"{source} is not named like a Fortran file, such as .f90, .F90 or .f")
    return front_end.emit_mlir(path, job.front_end_arguments, warn_of_version=asks_version)


def link_command(objects: Sequence[str], output: str, arguments: Sequence[str]) -> list[str]:
    """Links with Flang's runtime library and libomp. The user's `arguments` may name more libraries."""
    return [find_flang(), "-fopenmp", "-Qunused-arguments", *objects, *arguments, "-o", output]
