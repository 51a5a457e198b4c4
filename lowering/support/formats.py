"""Saying what an input is, when it is not what was asked for."""

from collections.abc import Sequence
from dataclasses import replace

from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation, file_error

FIR = (
    "this is Flang's HLFIR or FIR, not the llvm dialect: compile the Fortran with omp-fc, or take the "
    "*-llvmir.mlir that `flang-22 -fc1 -fopenmp -emit-llvm -save-temps=cwd` leaves"
)
_FORTRAN = "this is Fortran source: compile it with omp-fc, or run it with omp-run"
_LLVM_IR = "this is LLVM IR, not MLIR: give it to omp-kernel-opt, which optimizes its kernels"
_MLIR = "this is MLIR, not LLVM IR: give it to omp-translate"
_BINARY = "this is binary data: save the input as UTF-8 text"
_OLD_PRIVATE = (
    "this is the older `omp.private ... alloc` syntax, from before MLIR 21: regenerate the module with "
    "LLVM 22, or name the variable's type after the colon and replace `alloc` with an `init` region"
)

BITCODE_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
BYTECODE_MAGIC = b"ML\xefR"
_FORTRAN_SUFFIXES = (".f", ".for", ".ftn", ".f77", ".f90", ".f95", ".f03", ".f08", ".f18")
_FORTRAN_LINES = (b"!$omp ", b"program ", b"subroutine ", b"end program", b"end module", b"end function")
_LLVM_LINES = (
    b"; ModuleID",
    b"source_filename",
    b"target triple",
    b"target datalayout",
    b"define ",
    b"declare ",
)
_MLIR_LINES = (b"module ", b'"builtin.module"', b"llvm.func ", b"func.func ", b"omp.")
_FIR_OPS = (b"fir.", b"hlfir.", b'"fir.', b'"hlfir.')


def is_binary_ir(data: bytes) -> bool:
    return data.startswith((BYTECODE_MAGIC, *BITCODE_MAGIC))


def explained_for_mlir(problems: Sequence[Diagnostic], data: bytes, name: str) -> LoweringError:
    """The error for input that MLIR's parser refused with `problems`."""
    if data.startswith(BYTECODE_MAGIC):
        reason = f": {problems[0].message}" if problems else ""
        return file_error(name, f"this MLIR bytecode is damaged, or from a later MLIR{reason}")
    if data.startswith(BITCODE_MAGIC):
        return file_error(name, _LLVM_IR)
    lines = [line.strip() for line in data.split(b"\n")]
    place = problems[0].location if problems else None
    if not _has_line(lines, _MLIR_LINES) and _has_line(lines, _LLVM_LINES):
        return LoweringError(Diagnostic(_LLVM_IR, place))
    if _is_fortran(lines, name):
        return LoweringError(Diagnostic(_FORTRAN, place))
    if b"\0" in data:
        return file_error(name, _BINARY)
    for number, line in enumerate(lines, 1):
        if line.startswith(b"omp.private ") and b" alloc {" in line:
            return LoweringError(Diagnostic(_OLD_PRIVATE, SourceLocation(name, number, 1)))
    for number, line in enumerate(lines, 1):
        if (line.partition(b" = ")[2] if line.startswith(b"%") else line).startswith(_FIR_OPS):
            return LoweringError(Diagnostic(FIR, SourceLocation(name, number, 1)))
    if problems and problems[0].message.startswith("'omp.private' op `init`: expected 2 region arguments"):
        problems = [replace(problems[0], notes=(Diagnostic(_OLD_PRIVATE, place, "note"),)), *problems[1:]]
    return LoweringError(*problems) if problems else file_error(name, "this is not MLIR")


def explained_for_llvm(problem: Diagnostic, data: bytes, name: str) -> Diagnostic:
    """The error for input that LLVM's parser refused with `problem`."""
    if data.startswith(BITCODE_MAGIC):
        return replace(problem, message=f"this bitcode is damaged, or from a later LLVM: {problem.message}")
    if data.startswith(BYTECODE_MAGIC):
        return Diagnostic(_MLIR, SourceLocation(name))
    if b"\0" in data:
        return Diagnostic(_BINARY, SourceLocation(name))
    lines = [line.strip() for line in data.split(b"\n")]
    if _is_fortran(lines, name):
        return replace(problem, message=_FORTRAN)
    return replace(problem, message=_MLIR) if _has_line(lines, _MLIR_LINES) else problem


def _is_fortran(lines: Sequence[bytes], name: str) -> bool:
    return name.lower().endswith(_FORTRAN_SUFFIXES) or _has_line([x.lower() for x in lines], _FORTRAN_LINES)


def _has_line(lines: Sequence[bytes], starts: tuple[bytes, ...]) -> bool:
    return any(line.startswith(starts) for line in lines)
