"""The host side of one input, as an object."""

from enum import Enum, auto
from typing import NamedTuple, Self

from lowering.abi.targets import architecture_of
from lowering.execution.build.elf import ObjectNames, read_names
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.llvm.values import Program
from lowering.support.diagnostics import file_error

MAIN_WITHOUT_STATUS = "omp_lowering_main"
"""The name for a `main` that returns nothing, which would otherwise exit with what a register holds."""


class Purpose(Enum):
    """What a program's host code is built for."""

    HOST = auto()
    """It launches no kernels."""
    OFFLOADING = auto()
    WATCHING = auto()
    """It runs only with the checker's hooks."""
    ANY_RUN = auto()
    """It has a version with the hooks, and one without."""


class HostObject(NamedTuple):
    code: bytes
    names: ObjectNames
    source: str

    @classmethod
    def of(cls, code: bytes, source: str) -> Self:
        return cls(code, read_names(code, source), source)


def compile_host(module: Module, level: int, source: str) -> HostObject:
    if module.triple and architecture_of(module.triple) != architecture_of(codegen.host_triple()):
        raise file_error(source, f"this module is for {module.triple}: running starts from the host's module")
    codegen.optimize(module, level)
    return HostObject.of(codegen.emit_object(module, level), source)


def compile_for_program(module: Module, level: int, source: str, purpose: Purpose) -> HostObject:
    """Like `compile_host`, where `main` is what the system starts."""
    main = Program(module).function("main")
    if main and not main.is_declaration and main.value_type.result.is_void:
        main.name = MAIN_WITHOUT_STATUS
    if purpose in (Purpose.WATCHING, Purpose.ANY_RUN):
        from lowering.execution.checker.instrument import add_instrumented_version, instrument

        codegen.complete_layout(module)
        (instrument if purpose is Purpose.WATCHING else add_instrumented_version)(module)
    return compile_host(module, level, source)


def compile_glue(llvm_ir: str) -> HostObject:
    """Host code of our own, which is too short to optimize."""
    with Module.parse(llvm_ir) as module:
        return HostObject.of(codegen.emit_object(module, 0), "<glue>")
