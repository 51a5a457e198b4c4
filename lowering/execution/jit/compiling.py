"""From a source to a `Compiled`."""

from collections.abc import Sequence
from dataclasses import replace

from lowering import pipeline
from lowering.abi.targets import NVPTX
from lowering.execution.build.inputs import MlirInput
from lowering.execution.bundle import Code
from lowering.execution.jit.adapting import Adapter
from lowering.execution.jit.callers import compile_with_callers
from lowering.execution.jit.compiled import Compiled
from lowering.execution.jit.names import rename_clashing
from lowering.execution.jit.signatures import prototypes
from lowering.execution.settings import RunSettings
from lowering.extension import KernelPass, Pattern
from lowering.input.source import Source
from lowering.mlir_ir.nodes import Op


def compile_source(
    source: Source,
    settings: RunSettings,
    level: int,
    kernel_opt: bool,
    patterns: Sequence[Pattern] = (),
    kernel_passes: Sequence[KernelPass] = (),
    *,
    rehearses: bool = False,
) -> Compiled:
    """With `rehearses`, a worker process first shows that the source does not abort MLIR or LLVM."""
    form = Code.needed_by(settings)
    options = pipeline.Options(
        kernel_opt=kernel_opt,
        line_tables=form is not Code.PTX,
        patterns=patterns,
        kernel_passes=kernel_passes,
        keeps_analyzed_ir=True,
    )
    adapter = Adapter(offloads=bool(form), check=settings.check)
    if rehearses:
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
        result = input.device_side(kernel_opt, adapter)
        sites += adapter.sites
        with source.naming_errors():
            device_code = compile_device([result.llvm_ir], form, level, NVPTX.default_cpu)
    sites = [replace(site, location=source.locate(site.location)) for site in sites]
    return Compiled(
        found, host, device_code, sites, result, settings.device, settings.check, level, has_variables
    )
