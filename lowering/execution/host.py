"""Building a program for the host, and running it."""

import os
import subprocess
import tempfile
from collections.abc import Sequence

from lowering import pipeline
from lowering.diagnostics import LoweringError
from lowering.flang.front_end import emit_mlir
from lowering.flang.toolchain import find_flang
from lowering.llvm import codegen
from lowering.source import Source

_MLIR_SUFFIXES = (".mlir", ".mlirbc")
_FORTRAN_ARGUMENTS = ("-fopenmp", "-fopenmp-version=52", "-mrelocation-model", "pic", "-pic-level", "2")


def build(file: str, folder: str, level: int) -> str:
    """Makes an executable in `folder` from Fortran or MLIR, and gives its path."""
    if file == "-" or file.lower().endswith(_MLIR_SUFFIXES):
        source = Source.read(file)
    else:
        source = Source(emit_mlir(file, (*_FORTRAN_ARGUMENTS, f"-O{level}", "-module-dir", folder)), file)
    object_file, program = os.path.join(folder, "program.o"), os.path.join(folder, "program")
    with pipeline.compiled(source, pipeline.Options(level)) as (module, _), open(object_file, "wb") as stream:
        stream.write(codegen.emit_object(module, level))
    if subprocess.run([find_flang(), "-fopenmp", object_file, "-o", program], check=False).returncode:
        raise LoweringError(f"{file} could not be linked")
    return program


def run(file: str, arguments: Sequence[str], level: int) -> int:
    """Gives the program's exit status, as a shell would."""
    with tempfile.TemporaryDirectory(prefix="omp-run-") as folder:
        status = subprocess.run([build(file, folder, level), *arguments], check=False).returncode
    return 128 - status if status < 0 else status
