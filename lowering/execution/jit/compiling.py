"""From a source to a `Compiled`, through the cache on disk if that is wanted."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from lowering import pipeline
from lowering.abi.targets import NVPTX
from lowering.execution.build.inputs import MlirInput
from lowering.execution.bundle import Code
from lowering.execution.jit import saving
from lowering.execution.jit.adapting import Adapter
from lowering.execution.jit.callers import compile_with_callers
from lowering.execution.jit.compiled import Compiled, this_processor
from lowering.execution.jit.names import rename_clashing
from lowering.execution.jit.signatures import prototypes
from lowering.execution.settings import RunSettings
from lowering.extension import KernelPass, Pattern
from lowering.input.source import Source
from lowering.mlir_ir.nodes import Op
from lowering.support.cache import cached, digest_of_sources
from lowering.support.installation import find_libllvm

_MOST_CACHED = 2048


@dataclass(frozen=True)
class Request:
    source: Source
    settings: RunSettings
    level: int
    kernel_opt: bool
    patterns: Sequence[Pattern]
    kernel_passes: Sequence[KernelPass]


def compile_source(request: Request) -> Compiled:
    source, settings, level = request.source, request.settings, request.level
    form = Code.needed_by(settings)
    options = pipeline.Options(
        kernel_opt=request.kernel_opt,
        line_tables=form is not Code.PTX,
        patterns=request.patterns,
        kernel_passes=request.kernel_passes,
        keeps_analyzed_ir=True,
    )
    adapter = Adapter(offloads=bool(form), check=settings.check)
    pipeline.rehearse(source, replace(options, offload=bool(form), adapter=adapter))
    with pipeline.parsed(source) as module:
        rename_clashing(module)
        found = list(prototypes(module, settings.device))
        variables = Op.of(module).region.find("llvm.mlir.global", "memref.global")
        has_variables = any(not variable.flag("constant") for variable in variables)
    input = MlirInput(source, source.name, options)
    on_host = replace(input, options=replace(options, line_tables=form is Code.CHECKABLE))
    host, result = compile_with_callers(
        on_host, level, bool(form), adapter, [p for p in found if not p.problem]
    )
    sites, device_code = adapter.sites, b""
    if form and host.entry_count:
        from lowering.execution.build.device import compile_device  # Host code need not load the runtime.

        adapter = Adapter(offloads=True, is_device=True, first_site=len(sites) + 1)
        result = input.device_side(request.kernel_opt, adapter)
        sites += adapter.sites
        with source.naming_errors():
            device_code = compile_device([result.llvm_ir], form, level, NVPTX.default_cpu)
    sites = [replace(site, location=source.locate(site.location)) for site in sites]
    return Compiled(
        found, host, device_code, sites, result, settings.device, settings.check, level, has_variables
    )


def compile_cached(request: Request) -> Compiled:
    """Nothing tells when the caller's own patterns or passes have changed, so their work is never kept."""
    if request.patterns or request.kernel_passes:
        return compile_source(request)
    source, settings = request.source, request.settings
    library = _libdevice() if settings.device == "cuda" else b""
    facts = source.name, settings, request.level, request.kernel_opt, this_processor(), _compiler()
    key = hashlib.sha256(repr(facts).encode(errors="replace") + library + source.data).hexdigest()
    saved = cached("library", key, lambda: saving.to_bytes(compile_source(request)), _MOST_CACHED)
    return saving.from_bytes(saved, "the cache")


@cache
def _compiler() -> tuple[object, ...]:
    from importlib.metadata import version

    llvm = os.stat(path) if (path := find_libllvm()) else None
    return digest_of_sources(["**/*.py"]), llvm and (llvm.st_size, llvm.st_mtime_ns), version("llvmlite")


def _libdevice() -> bytes:
    from lowering.runtime.library.libdevice import read_libdevice
    from lowering.support.diagnostics import LoweringError

    try:
        return hashlib.sha256(read_libdevice(())).digest()
    except LoweringError:
        return b""
