"""The modules and the link command of a program that is built in a folder of its own."""

from collections.abc import Sequence

from lowering.diagnostics import LoweringError
from lowering.flang import front_end, nvptx
from lowering.flang.jobs import plan
from lowering.flang.toolchain import find_flang

DEFAULT_GPU = "sm_90"

_DEFAULT_VERSION = "-fopenmp-version=52"


def host_mlir(source: str, arguments: Sequence[str], folder: str, *, offload: bool = False) -> bytes:
    """The host's module, fit for an executable or a shared object.

    `arguments` are the user's, for Flang's driver. Module files go to `folder`. With `offload` the module
    launches its target regions on an NVIDIA device; without, it runs them itself.
    """
    targets = (f"--offload-targets={nvptx.TRIPLE}",) if offload else ()
    return _emit(source, arguments, folder, (), targets)


def device_mlir(source: str, arguments: Sequence[str], folder: str, *, gpu: str = DEFAULT_GPU) -> bytes:
    """The nvptx64 module that goes with `host_mlir(..., offload=True)`."""
    # Options for the host's processor mean nothing here.
    portable = [a for a in arguments if not a.startswith(("-march=", "-mtune=", "-mcpu=", "-mcmodel="))]
    driver = (f"--target={nvptx.TRIPLE}", f"-march={gpu}", "-nogpulib", "-w")
    return _emit(source, portable, folder, driver, ("-fopenmp-is-target-device",))


def link_command(
    objects: Sequence[str], output: str, arguments: Sequence[str] = (), *, shared: bool = False
) -> list[str]:
    """Links with Flang's runtime library and libomp. The user's `arguments` may name more libraries."""
    kind = ("-shared",) if shared else ()
    return [find_flang(), "-fopenmp", "-Qunused-arguments", *kind, *objects, *arguments, "-o", output]


def _emit(
    source: str, arguments: Sequence[str], folder: str, for_driver: Sequence[str], for_compiler: Sequence[str]
) -> bytes:
    asks_version = any(argument.startswith("-fopenmp-version=") for argument in arguments)
    has_module_folder = any(argument.startswith(("-J", "-module-dir")) for argument in arguments)
    path = f"./{source}" if source.startswith(("-", "@")) and source != "-" else source
    planned = plan(
        (
            *("-S", "-emit-llvm", "-fopenmp", "-fPIC", "-Qunused-arguments"),
            *(() if asks_version else (_DEFAULT_VERSION,)),
            *(() if has_module_folder else ("-module-dir", folder)),
            *arguments,
            *for_driver,
            path,
        ),
        folder,
    )
    if planned.status:
        raise LoweringError(*(line.partition("error: ")[2] or line for line in planned.messages.splitlines()))
    job = next((job for job in planned.jobs if job.translates_openmp and job.input == path), None)
    if job is None:
        raise LoweringError(f"{source} is not named like a Fortran file, such as .f90, .F90 or .f")
    is_host = not for_driver
    if not is_host:  # The driver would ask for the PTX version of whatever CUDA toolkit it finds.
        job = job.without("-target-feature")
    return front_end.emit_mlir(
        path, (*job.front_end_arguments, *for_compiler), warn_of_version=asks_version and is_host
    )
