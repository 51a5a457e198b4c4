"""The modules of a source file, and the link command, for a program that is built in a folder of its own."""

import re
from collections.abc import Sequence

from lowering.abi.targets import NVPTX
from lowering.drivers import clang
from lowering.drivers.flang import front_end
from lowering.drivers.jobs import Job, plan
from lowering.drivers.toolchain import find_clang, find_flang
from lowering.support.diagnostics import LoweringError
from lowering.support.files import write_output

C_SUFFIXES = (".c",)
CXX_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".cp", ".C", ".CPP", ".CC", ".CXX")

_DEFAULT_VERSION = "-fopenmp-version=52"
_UNKNOWN_ARGUMENT = re.compile(r"error: unknown argument:? '([^']*)'")
_OF_FLANG_WITH_VALUE = ("-module-dir", "-Xflang", "-mmlir")


def host_mlir(source: str, arguments: Sequence[str], folder: str, *, is_mixed: bool = False) -> bytes:
    """The module of a Fortran file, fit for an executable or a shared object. Both sides are made from it.

    `arguments` are the user's. In a program that `is_mixed`, some are for other languages. Module files go
    to `folder`.
    """
    asks_version = any(argument.startswith("-fopenmp-version=") for argument in arguments)
    has_module_folder = any(argument.startswith(("-J", "-module-dir")) for argument in arguments)
    own = (
        *("-S", "-emit-llvm"),
        *(() if asks_version else (_DEFAULT_VERSION,)),
        *(() if has_module_folder else ("-module-dir", folder)),
    )
    kept = _for_language(arguments, r"f\d+") if is_mixed else arguments
    jobs = _jobs(find_flang(), source, (*own, *kept), folder, is_mixed)
    if not jobs:
        raise LoweringError(
            f"{source} is not named like a Fortran, C or C++ file, such as .f90, .F90, .c or .cpp"
        )
    return front_end.emit_mlir(jobs[0].input, jobs[0].front_end_arguments, warn_of_version=asks_version)


def clang_sides(
    source: str, arguments: Sequence[str], folder: str, gpu: str | None, *, is_mixed: bool
) -> list[bytes]:
    """The bitcode of a C or C++ file for the host, and then for `gpu` if there is one."""
    is_cxx = source.endswith(CXX_SUFFIXES)
    if is_mixed:
        arguments = Job(tuple(arguments)).without(*_OF_FLANG_WITH_VALUE).words
        arguments = _for_language(arguments, r"(c|gnu)\+\+\w+" if is_cxx else r"(c|gnu|iso)[\d:]\w*")
    offload = (f"-fopenmp-targets={NVPTX.triple}", f"--offload-arch={gpu}", "-nogpulib") if gpu else ()
    sides = []
    for job in _jobs(find_clang(is_cxx=is_cxx), source, ("-c", *offload, *arguments), folder, is_mixed):
        sides.append(clang.emit_bitcode(job))
        if not job.host_output:
            clang.refuse_interop(job, sides[-1])
        if job.launches_kernels and job.output:  # The device's front end reads it.
            write_output(job.output, sides[-1])
    return sides


def link_command(objects: Sequence[str], output: str, arguments: Sequence[str]) -> list[str]:
    """Links with Flang's runtime library and libomp. The user's `arguments` may name more libraries."""
    return [find_flang(), "-fopenmp", "-Qunused-arguments", *objects, *arguments, "-o", output]


def _for_language(arguments: Sequence[str], standards: str) -> list[str]:
    return [each for each in arguments if not each.startswith("-std=") or re.fullmatch(standards, each[5:])]


def _jobs(compiler: str, source: str, arguments: Sequence[str], folder: str, is_mixed: bool) -> list[Job]:
    path = f"./{source}" if source.startswith(("-", "@")) and source != "-" else source
    planned = plan(compiler, ("-fopenmp", "-fPIC", "-Qunused-arguments", *arguments, path), folder)
    if planned.status and is_mixed and (unknown := set(_UNKNOWN_ARGUMENT.findall(planned.messages))):
        return _jobs(compiler, source, [each for each in arguments if each not in unknown], folder, False)
    if planned.status:
        raise LoweringError(*(line.partition("error: ")[2] or line for line in planned.messages.splitlines()))
    return [job for job in planned.jobs if job.translates_openmp and job.input == path]
