"""The `VirtualGpuLinker` of the drivers.

Each run of a driver imports this module, so the compiler is loaded only on use.
"""

import os

from lowering.abi.carried import DevicePart, regions_in
from lowering.drivers.jobs import Job
from lowering.execution.build import elf
from lowering.execution.build.carried import LinkedProgram, carries_code
from lowering.support.diagnostics import file_error
from lowering.support.isolation.forking import in_child


def carrying(host: bytes, device: bytes, job: Job) -> bytes:
    return in_child(lambda: _carrying(host, device, job), job.input)


def _carrying(host: bytes, device: bytes, job: Job) -> bytes:
    from lowering.execution.build.starter import starter_ir
    from lowering.execution.checker.instrument import add_instrumented_version
    from lowering.execution.offload.symbols import signatures
    from lowering.llvm.module import Module
    from lowering.llvm.values import Program

    with Module.parse(host) as module, Module.parse(device) as kernels:
        own, theirs = Program(module), Program(kernels)
        names = {value.name for value in (*own.functions, *own.globals)}
        has_code = any(not value.is_declaration for value in (*theirs.functions, *theirs.globals))
        add_instrumented_version(module)
        # Others, such as a build system's probes, need no Python to run.
        if has_code or not names.isdisjoint(function.name for function in signatures()):
            part = DevicePart(device, tuple(regions_in(sorted(names))), job.is_for_debugger)
            module.link_in(starter_ir(part), "the start of the virtual GPU")
        return module.bitcode()


def finish_link(path: str, job: Job, is_asked_for: bool) -> None:
    if "-r" in job.words or not elf.is_elf(path) or not (is_asked_for or carries_code(path)):
        return
    name = job.output or path
    program = LinkedProgram.of(path, _library_folders(job), name)
    if is_asked_for or program.parts:
        program.refuse_escapes()
    if program.parts and "-shared" not in job.words:  # A library's kernels may call those of its users.
        if not elf.is_dynamic_executable(path):
            raise file_error(name, "a program for the virtual GPU cannot be linked statically")
        from lowering.execution.build.images import embed_image

        in_child(lambda: embed_image(program.parts, path), name)


def _library_folders(job: Job) -> list[str]:
    """Where the link found its shared libraries."""
    words = zip(("", *job.words), job.words, strict=False)
    folders = [word.removeprefix("-L") for before, word in words if before == "-L" or word.startswith("-L")]
    return [*filter(None, folders), *(os.path.dirname(word) or "." for word in job.words if ".so" in word)]
