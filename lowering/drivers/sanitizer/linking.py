"""Linking ThreadSanitizer, Archer and the settings that they need, so that a run needs none."""

import os
import shlex
import shutil
from collections.abc import Iterable, Iterator

from lowering.abi.libomp import NO_TOOL, TOOL_STATE
from lowering.drivers.jobs import LINKER, Job
from lowering.llvm.text import byte_array
from lowering.support.diagnostics import LoweringError
from lowering.support.files import write_output
from lowering.support.isolation.forking import in_child

_RUNTIME_PREFIX = "libclang_rt.tsan"
_RUNTIME_PACKAGE = "libclang-rt-22-dev"
_RUNTIME_NEEDS = ("-lpthread", "-lrt", "-lm", "-ldl", "-lresolv")
_OPENMP_LIBRARIES = ("-lomp", "-liomp5", "libomp.so", "libomp5.so", "libiomp5.so")

_ONLY_OUR_CODE = "ignore_noninstrumented_modules=1"
"""libomp, MPI and the like order their own copies in ways that ThreadSanitizer cannot see."""
_OPTIONS = (
    _ONLY_OUR_CODE,
    "allocator_may_return_null=1",  # For `stat=`.
    "allow_addr2line=1",
    # OpenMP's locks belong to tasks and its threads to the runtime, so valid programs would set these off.
    *("detect_deadlocks=0", "report_mutex_bugs=0", "report_thread_leaks=0"),
)
_SUPPRESSIONS = "called_from_lib:/libomp.so\ncalled_from_lib:/libarcher.so\n"
"""Their own mutexes would order threads that OpenMP does not, and so hide races."""

_SETTINGS_IR = """
@options = {options}
@suppressions = {suppressions}
define weak ptr @__tsan_default_options() {{
  ret ptr @options
}}
define weak ptr @__tsan_default_suppressions() {{
  ret ptr @suppressions
}}

; Archer has no use for the events of loops, and would ignore what a reduction's events enclose.
@{tool_state} = global i32 {no_tool}, align 8

; Archer reads only the environment. The user's own options come last, and so count.
@of_sanitizer = {of_sanitizer}
@of_archer = {of_archer}
@prefixed = {prefixed}
@all_memory = {all_memory}
@nothing = private constant i8 0
%start = type {{i32, ptr, ptr}}
@llvm.global_ctors = appending global [1 x %start] [%start {{i32 1, ptr @tell, ptr null}}]
declare ptr @getenv(ptr)
declare i32 @setenv(ptr, ptr, i32)
declare i32 @asprintf(ptr, ptr, ...)
define internal void @tell() {{
  %text = alloca ptr
  store ptr @options, ptr %text
  %old = call ptr @getenv(ptr @of_sanitizer)
  %is_set = icmp ne ptr %old, null
  %rest = select i1 %is_set, ptr %old, ptr @nothing
  call i32 (ptr, ptr, ...) @asprintf(ptr %text, ptr @prefixed, ptr %rest)
  %new = load ptr, ptr %text
  call i32 @setenv(ptr @of_sanitizer, ptr %new, i32 1)
  call i32 @setenv(ptr @of_archer, ptr @all_memory, i32 0)
  ret void
}}
"""

_WRAPPED = {"memcpy": "ptr", "memmove": "ptr", "memset": "i32"}
"""Clang's instrumented copies, which `_ONLY_OUR_CODE` silences with all others, and their second argument."""
_WRAPPER_IR = """
declare ptr @{name}(ptr, {second}, i64)
define weak hidden ptr @__wrap___tsan_{name}(ptr %target, {second} %source, i64 %size) {{
  %caller = call ptr @llvm.returnaddress(i32 0)
  {read}
  call void @__tsan_write_range_pc(ptr %target, i64 %size, ptr %caller)
  %result = call ptr @{name}(ptr %target, {second} %source, i64 %size)
  ret ptr %result
}}
"""
_RANGES_IR = "".join(f"declare void @__tsan_{kind}_range_pc(ptr, i64, ptr)\n" for kind in ("read", "write"))
_READ_IR = "call void @__tsan_read_range_pc(ptr %source, i64 %size, ptr %caller)"


class MissingRuntimeError(LoweringError):
    """ThreadSanitizer or Archer is not installed."""


def with_sanitizer(link: Job, compiler: str, folder: str, *, is_dry_run: bool) -> Job:
    """A job of the linker, or of `clang-linker-wrapper`. Clang's has ThreadSanitizer's runtime already."""
    words = link.words
    if "-r" in words:
        return link
    if "-static" in words:
        raise LoweringError("a program under -fsanitize=thread cannot be linked statically")
    names, is_library = [os.path.basename(word) for word in words], "-shared" in words
    has_runtime = any(name.startswith(_RUNTIME_PREFIX) for name in names)
    if has_runtime and not any(name.startswith(_OPENMP_LIBRARIES) for name in names):
        return link
    code = _RANGES_IR + "".join(
        _WRAPPER_IR.format(name=name, second=second, read=_READ_IR * (second == "ptr"))
        for name, second in _WRAPPED.items()
    )
    added = [path := os.path.join(folder, "sanitizer.o"), *(f"--wrap=__tsan_{name}" for name in _WRAPPED)]
    if not is_library:
        if has_runtime:  # Clang names it whether it is there or not.
            _found([word for word in words if _RUNTIME_PREFIX in word], "ThreadSanitizer", _RUNTIME_PACKAGE)
        code += _settings(compiler)
        archer = _find(link, ["libarcher.so"], "Archer", "libomp-22-dev")
        added += [*([] if has_runtime else _runtime(link)), "-rpath", os.path.dirname(archer)]
        added += ["--push-state", "--no-as-needed", archer, *_RUNTIME_NEEDS, "--pop-state"]
    if not is_dry_run:
        write_output(path, in_child(lambda: _compiled(code), link.output or path))
    if link.program == "clang-linker-wrapper":
        return _for_the_host_alone(link, added, os.path.join(folder, "host-linker"))
    # Of two weak definitions the first counts, so ours must come before the runtime.
    place = next(index for index in range(words.index("-o"), len(words)) if words[index].startswith("-L"))
    return Job((*words[:place], *added, *words[place:]))


def _for_the_host_alone(link: Job, added: list[str], script: str) -> Job:
    """The wrapper gives every archive to the link for a CPU device too, which cannot take this runtime."""
    words = list(link.words)
    while place := next((n for n, word in enumerate(words) if _is_runtime_archive(word)), None):
        added = [*added, *words[place - 1 : place + 2]]  # With the options that take all of it.
        del words[place - 1 : place + 2]
    place = next(index for index, word in enumerate(words) if word.startswith(LINKER))
    command = shlex.join((words[place].removeprefix(LINKER), *added))
    write_output(script, os.fsencode(f'#!/bin/sh\nexec {command} "$@"\n'))
    os.chmod(script, 0o700)
    words[place] = LINKER + script
    return Job(tuple(words))


def _is_runtime_archive(word: str) -> bool:
    return os.path.basename(word).startswith(_RUNTIME_PREFIX) and word.endswith(".a")


def _settings(compiler: str) -> str:
    options = list(_OPTIONS)
    if symbolizer := shutil.which("llvm-symbolizer", path=os.path.dirname(os.path.realpath(compiler))):
        options.append(f'external_symbolizer_path="{symbolizer}"')
    texts = {
        "options": " ".join(options),
        "suppressions": _SUPPRESSIONS,
        "of_sanitizer": "TSAN_OPTIONS",
        "of_archer": "ARCHER_OPTIONS",
        "prefixed": f"{_ONLY_OUR_CODE} %s",
        "all_memory": "all_memory=1",
    }
    arrays = {name: byte_array(os.fsencode(text) + b"\0") for name, text in texts.items()}
    return _SETTINGS_IR.format(tool_state=TOOL_STATE, no_tool=NO_TOOL, **arrays)


def _runtime(link: Job) -> Iterator[str]:
    names = [f"{_RUNTIME_PREFIX}-{os.uname().machine}.a", f"{_RUNTIME_PREFIX}.a"]
    archive = _find(link, names, "ThreadSanitizer", _RUNTIME_PACKAGE)
    yield from ("--whole-archive", archive, "--no-whole-archive")
    yield f"--dynamic-list={archive}.syms" if os.path.exists(f"{archive}.syms") else "--export-dynamic"


def _find(link: Job, names: list[str], what: str, package: str) -> str:
    paths = (os.path.join(word[2:], name) for word in link.words if word.startswith("-L") for name in names)
    return _found(paths, what, package)


def _found(paths: Iterable[str], what: str, package: str) -> str:
    if found := next(filter(os.path.isfile, paths), None):
        return os.path.abspath(found)
    raise MissingRuntimeError(f"{what} was not found: install Debian's {package} to find races on the host")


def _compiled(code: str) -> bytes:
    from lowering.llvm import codegen
    from lowering.llvm.module import Module

    with Module.parse(code) as module:
        return codegen.emit_object(module, 0)
