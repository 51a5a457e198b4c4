"""A library as a shared object and a C header, which need libomp but no Python."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from functools import partial

from lowering.execution.build.elf import read_names
from lowering.execution.jit.c_interface import wrapper
from lowering.execution.jit.compiled import Compiled
from lowering.execution.jit.header import Header, identifier
from lowering.execution.jit.machine_code import aim, quoted, symbol
from lowering.execution.jit.names import is_taken
from lowering.execution.jit.native import entering
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.record import ALARM, RECORD_KEY, STACK_KEY, Site
from lowering.execution.libomp import find_libomp
from lowering.llvm import codegen
from lowering.llvm.capi import encode
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage
from lowering.llvm.values import Program
from lowering.runtime import code
from lowering.support.diagnostics import LoweringError, file_error
from lowering.support.files import read_input, write_output
from lowering.support.isolation.workers import in_worker

_C_DRIVERS = ("cc", "gcc", "clang", "clang-22")
_LONGEST_MESSAGE = 1024
_FORMATS = {"i": "%lld", "u": "%llu", "b": "%lld", "f": "%g"}


def export(compiled: Compiled, path: str, cpu: str | None, prefix: str) -> None:
    if compiled.device != "host":
        raise ValueError("only host code can be exported: compile with device='host', or use `save`")
    if compiled.host.leaves_tasks:
        raise ValueError("a target construct with `nowait` or `depend` cannot be exported")
    base = os.path.basename(path).removeprefix("lib").partition(".")[0]
    header, stem = os.path.join(os.path.dirname(path), f"{base}.h"), identifier(base)
    if not base or header == path:
        raise ValueError(f"a shared library has a name such as libkernels.so, not {path!r}")
    functions = {prefix + each.name: each for each in compiled.callable}
    for name in functions:
        if name != identifier(name):
            raise ValueError(f"{name!r} cannot be the name of a C function")
        if is_taken(name) or name in (f"{stem}_error", "main", *compiled.host.symbols):
            raise ValueError(f"C has a function {name!r} already: pass a `prefix`")
    try:  # LLVM ends the process for a processor that it does not know.
        machine_code = in_worker(partial(_object, compiled, functions, stem, cpu), path)
    except LoweringError as error:
        raise file_error(path, f"LLVM cannot compile for the processor {cpu!r}") if cpu else error from None
    write_output(path, _linked(machine_code, path))
    write_output(header, str(Header(stem, functions)).encode())


def _object(compiled: Compiled, functions: Mapping[str, Prototype], stem: str, cpu: str | None) -> bytes:
    with Module.parse(compiled.host.llvm_ir) as module:
        program = Program(module)
        defined = [each for each in (*program.functions, *program.globals) if not each.is_declaration]
        names = {each.name for each in defined}
        for each in defined:
            if each.name in functions:
                each.name += ".body"
            elif each.name.startswith("omp_lowering"):  # So that the glue can name it.
                each.linkage = Linkage.EXTERNAL
        module.link_in(str(code.Program().define(entering.invoke)), "the entry")
        module.link_in("\n".join(_glue(compiled, functions, stem, names)), "the C interface")
        program = Program(module)
        for each in (*program.functions, *program.globals):
            is_public = each.name in (*functions, f"{stem}_error") or each.name.startswith("llvm.")
            if not (is_public or each.is_declaration or each.is_replaceable):
                each.linkage = Linkage.INTERNAL
        if cpu:
            aim(module, codegen.host_processor() if cpu == "native" else codegen.Processor(cpu))
        codegen.optimize(module, compiled.level)
        return codegen.emit_object(module, compiled.level)


def _glue(
    compiled: Compiled, functions: Mapping[str, Prototype], stem: str, defined: set[str]
) -> Iterator[str]:
    may_fail, keys = ALARM in defined, [key for key in (RECORD_KEY, STACK_KEY) if key in defined]
    yield from (f"@{name} = external global i32" for name in (*keys, *[ALARM] * may_fail))
    yield f"@omp_lowering.message = internal thread_local global [{_LONGEST_MESSAGE} x i8] zeroinitializer"
    yield f"""declare i32 @{entering.invoke.name}(ptr, ptr, ptr)
      declare i32 @pthread_key_create(ptr, ptr)
      declare i32 @snprintf(ptr, i64, ptr, ...)
      define ptr @{stem}_error() {{
        %text = call ptr @llvm.threadlocal.address.p0(ptr @omp_lowering.message)
        %first = load i8, ptr %text
        %is_empty = icmp eq i8 %first, 0
        %result = select i1 %is_empty, ptr null, ptr %text
        ret ptr %result
      }}
      define internal i32 @omp_lowering.enter(ptr %entry, ptr %words, ptr %results) {{
        %text = call ptr @llvm.threadlocal.address.p0(ptr @omp_lowering.message)
        store i8 0, ptr %text
        %site = call i32 @{entering.invoke.name}(ptr %entry, ptr %words, ptr %results)
        ret i32 %site
      }}"""
    entries = {name: symbol(f"omp_lowering.entry.{name}") for name in functions}
    for name, prototype in functions.items():
        fields = f"ptr {symbol(prototype.caller)}, ptr {f'@{ALARM}' if may_fail else 'null'}, ptr null"
        yield f"declare void {symbol(prototype.caller)}(ptr, ptr)"
        type = "{ptr, ptr, ptr, ptr, i32, i32}"
        yield f"{entries[name]} = internal global {type} {{{fields}, ptr @omp_lowering.report, i32 0, i32 0}}"
        yield from wrapper(prototype, symbol(name), "@omp_lowering.enter", entries[name])
    yield from _report(compiled.sites)
    yield "@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]"
    yield "  [{i32, ptr, ptr} {i32 65535, ptr @omp_lowering.start, ptr null}]"
    yield "define internal void @omp_lowering.start() {"
    yield from (f"  call i32 @pthread_key_create(ptr @{key}, ptr null)" for key in keys)
    if may_fail:
        yield f"  %key = load i32, ptr @{RECORD_KEY}"
        offset = entering.ENTRY.offsets["key"]
        yield from (
            f"  store i32 %key, ptr getelementptr (i8, ptr {at}, i64 {offset})" for at in entries.values()
        )
    yield "  ret void\n}"


def _report(sites: list[Site]) -> Iterator[str]:
    """Writes a failure's message for this thread."""
    for number, site in enumerate(sites, 1):
        first, *rest = site.parts
        start = (
            f"{f'{site.location}: ' if site.location else ''}{site.classes[0].rpartition(':')[2]}: {first}"
        )
        texts = [each.replace("%", "%%") for each in (start, *rest)]
        text = "".join(
            part + _FORMATS.get(kind, "") for part, kind in zip(texts, [*site.shown, ""], strict=True)
        )
        content = f"[{len(encode(text)) + 1} x i8] c{quoted(text + chr(0))}"
        yield f"@omp_lowering.format{number} = private constant {content}"
    yield "define internal void @omp_lowering.report(ptr %failure) {"
    yield "  %text = call ptr @llvm.threadlocal.address.p0(ptr @omp_lowering.message)"
    cases = " ".join(f"i32 {number}, label %s{number}" for number in range(1, len(sites) + 1))
    yield f"  %site = load i32, ptr %failure\n  switch i32 %site, label %end [{cases}]"
    for number, site in enumerate(sites, 1):
        yield f"s{number}:"
        values = [
            ("double" if kind == "f" else "i64", f"%v{number}.{i}") for i, kind in enumerate(site.shown)
        ]
        for index, (type, name) in enumerate(values, 1):
            yield f"  {name}.at = getelementptr i64, ptr %failure, i64 {index}"
            yield f"  {name} = load {type}, ptr {name}.at"
        shown = "".join(f", {type} {name}" for type, name in values)
        arguments = f"ptr %text, i64 {_LONGEST_MESSAGE}, ptr @omp_lowering.format{number}{shown}"
        yield f"  call i32 (ptr, i64, ptr, ...) @snprintf({arguments})\n  br label %end"
    yield "end:\n  ret void\n}"


def _linked(machine_code: bytes, path: str) -> bytes:
    if not (driver := next(filter(None, map(shutil.which, _C_DRIVERS)), None)):
        raise LoweringError(f"linking needs one of {', '.join(_C_DRIVERS)}: install Debian's gcc")
    libomp = find_libomp()
    needs_atomics = any(name.startswith("__atomic_") for name in read_names(machine_code, path).undefined)
    with tempfile.TemporaryDirectory(prefix="omp-export-") as folder:
        source, output = os.path.join(folder, "code.o"), os.path.join(folder, "linked.so")
        write_output(source, machine_code)
        # libomp's threads outlive `dlclose`, and may still hold addresses in the library.
        options = [f"-soname={os.path.basename(path)}", f"-rpath={os.path.dirname(libomp)}", "-znodelete"]
        command = [
            driver,
            "-shared",
            source,
            "-o",
            output,
            *(word for each in options for word in ("-Xlinker", each)),
        ]
        command += [libomp, "-lm", "-pthread", *["-latomic"] * needs_atomics]
        linker = subprocess.run(command, capture_output=True, check=False)
        if linker.returncode:
            raise file_error(
                path, f"this library could not be linked: {linker.stderr.decode(errors='replace')}"
            )
        return read_input(output)
