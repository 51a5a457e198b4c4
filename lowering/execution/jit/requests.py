"""Where a source is compiled: in a worker process, in this one, or nowhere if the cache has it."""

import hashlib
import os
from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

import llvmlite

from lowering.execution.jit import saving
from lowering.execution.jit.compiled import Compiled, this_processor
from lowering.execution.settings import RunSettings
from lowering.input.source import Source
from lowering.support.cache import cached, digest_of_sources
from lowering.support.diagnostics import LoweringError
from lowering.support.installation import find_libllvm
from lowering.support.isolation.workers import in_worker

if TYPE_CHECKING:
    from lowering.extension import KernelPass, Pattern

_MOST_CACHED = 2048


class Request(NamedTuple):
    source: Source
    settings: RunSettings
    level: int
    kernel_opt: bool
    patterns: Sequence["Pattern"]
    kernel_passes: Sequence["KernelPass"]


def compile_request(request: Request) -> Compiled:
    """The caller's own code must run here. So must the search for libdevice, which reads the environment."""
    if request.patterns or request.kernel_passes or request.settings.device == "cuda":
        return _compile(request, rehearses=True)
    return in_worker(partial(_compile, request), request.source.name)


def _compile(request: Request, *, rehearses: bool = False) -> Compiled:
    from lowering.execution.jit.compiling import compile_source  # The caller need not load the compiler.

    return compile_source(*request, rehearses=rehearses)


def compile_cached(request: Request) -> Compiled:
    """Nothing tells when the caller's own patterns or passes have changed, so their work is never kept."""
    if request.patterns or request.kernel_passes:
        return compile_request(request)
    source, settings = request.source, request.settings
    library = _libdevice() if settings.device == "cuda" else b""
    facts = source.name, settings, request.level, request.kernel_opt, this_processor(), _compiler()
    key = hashlib.sha256(repr(facts).encode(errors="replace") + library + source.data).hexdigest()
    saved = cached("library", key, lambda: saving.to_bytes(compile_request(request)), _MOST_CACHED)
    return saving.from_bytes(saved, "the cache")


@cache
def _compiler() -> tuple[object, ...]:
    llvm = os.stat(path) if (path := find_libllvm()) else None
    return digest_of_sources(["**/*.py"]), llvm and (llvm.st_size, llvm.st_mtime_ns), llvmlite.__version__


def _libdevice() -> bytes:
    from lowering.runtime.library.libdevice import read_libdevice

    try:
        return hashlib.sha256(read_libdevice(())).digest()
    except LoweringError:
        return b""
