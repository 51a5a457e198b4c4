"""The whole way from MLIR to LLVM IR: parse, rewrite, export, optimize kernels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mlir import ir

from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.patterns import PATTERNS
from lowering.patterns.module import lower_module
from lowering.patterns.offload.single_source import as_device_side, as_host_side
from lowering.results import Findings, Result
from lowering.rewrite import export
from lowering.rewrite.line_tables import add_line_tables
from lowering.rewrite.unit import Unit
from lowering.source import Input, Source


@dataclass(frozen=True)
class Options:
    optimization_level: int | None = None
    """LLVM's `-O` pipeline to run at the end; None runs none."""
    kernel_opt: bool = True
    line_tables: bool = False
    """Give a device module without debug info its source lines."""
    offload: bool = False
    """Make a host module launch the kernels that `device_triple` makes from the same module."""
    device_triple: str | None = None
    """Lower a host module as the device side of its program, for this triple."""
    device_cpu: str | None = None


def translate(
    source: Input,
    *,
    optimization_level: int | None = None,
    kernel_opt: bool = True,
    offload: bool = False,
    device_triple: str | None = None,
    device_cpu: str | None = None,
) -> Result:
    """Lowers a module of the `omp` and `llvm` dialects to LLVM IR.

    `source` is MLIR text, bytes of text or bytecode, a path, or an `mlir.ir.Module`, which is left
    unchanged. From a host module, `offload` and `device_triple` make the two sides of a program that
    offloads. Raises `LoweringError`.
    """
    options = Options(
        optimization_level, kernel_opt, offload=offload, device_triple=device_triple, device_cpu=device_cpu
    )
    with compiled(Source.of(source), options) as (module, findings):
        return Result(findings.kernels, findings.remarks, findings.single_threaded_blocks, str(module))


@contextmanager
def lowered(source: Source, options: Options | None = None) -> Iterator[Unit]:
    """The module once the patterns have run, still as MLIR."""
    context = ir.Context(load_on_create_dialects=[])  # type: ignore[call-arg]
    context.enable_multithreading(False)
    with source.naming_errors():
        module = source.parse(context)
        if options and options.device_triple is not None:
            as_device_side(module.operation, options.device_triple, options.device_cpu)
        elif options and options.offload:
            as_host_side(module.operation)
        yield lower_module(module.operation, PATTERNS, source.name)


def to_mlir(source: Source, options: Options | None = None) -> str:
    with lowered(source, options) as unit:
        export.refuse_leftovers(unit)
        export.verify(unit.module)
        return str(unit.module)


@contextmanager
def compiled(source: Source, options: Options) -> Iterator[tuple[Module, Findings]]:
    """The LLVM module, which lives until the `with` ends, and what is known about its kernels."""
    with lowered(source, options) as unit:
        # Remarks name source lines, even without -g.
        lines_are_added = unit.target.is_gpu and add_line_tables(unit)
        with export.export(unit) as module:
            findings = _optimize_kernels(module, source, options) if unit.target.is_gpu else Findings()
            if lines_are_added and not options.line_tables:
                module.strip_debug_info()
            if options.optimization_level is not None:
                codegen.optimize(module, options.optimization_level)
            yield module, findings


def _optimize_kernels(module: Module, source: Source, options: Options) -> Findings:
    from lowering.kernel_opt.driver import optimize_module  # Host modules need not load it.
    from lowering.kernel_opt.passes import Pass

    return optimize_module(module, tuple(Pass) if options.kernel_opt else (), source.locate)
