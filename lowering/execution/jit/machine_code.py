"""From a library's host IR to code for one processor."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from lowering.abi.targets import NVPTX
from lowering.execution.build.host import compile_host
from lowering.execution.bundle import Code
from lowering.execution.jit.compiled import HostCode, this_processor
from lowering.llvm import codegen
from lowering.llvm.capi import decode, encode
from lowering.llvm.module import Module
from lowering.llvm.values import Program


def symbol(name: str) -> str:
    """As LLVM's text spells any name."""
    return f"@{quoted(name)}"


def quoted(text: str) -> str:
    return '"' + "".join(f"\\{byte:02x}" for byte in encode(text)) + '"'


def aim(module: Module, processor: codegen.Processor) -> None:
    for function in Program(module).functions:
        if not function.is_declaration:
            function.set_string_attribute("target-cpu", processor.name)
            function.set_string_attribute("target-features", processor.features)


def with_object(code: HostCode, level: int, name: str) -> HostCode:
    """For this processor."""
    with Module.parse(code.llvm_ir, name) as module:
        aim(module, codegen.host_processor())
        host = compile_host(module, level, name)
        program = Program(module)
        used = {each.name for each in (*program.functions, *program.globals) if each.users}
    return replace(
        code, object=host.code, symbols=sorted(host.names.undefined & used), processor=this_processor()
    )


@contextmanager
def _optimized(code: HostCode, level: int) -> Iterator[Module]:
    with Module.parse(code.llvm_ir) as module:
        aim(module, codegen.host_processor())
        codegen.optimize(module, level)
        yield module


def optimized_ir(code: HostCode, level: int) -> str:
    with _optimized(code, level) as module:
        return str(module)


def assembly(code: HostCode, level: int) -> str:
    with _optimized(code, level) as module:
        return codegen.emit_assembly(module, level)


def device_ir(translated: str, level: int) -> str:
    return _device_code(translated, Code.OPTIMIZED, level)


def device_assembly(translated: str, level: int) -> str:
    return _device_code(translated, Code.PTX, level)


def _device_code(translated: str, form: Code, level: int) -> str:
    from lowering.execution.build.device import compile_device  # Host code need not load the runtime.

    return decode(compile_device([translated], form, level, NVPTX.default_cpu))
