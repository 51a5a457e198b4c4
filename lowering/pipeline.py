"""The whole way from MLIR to LLVM IR: parse, convert, rewrite, export, optimize kernels."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Protocol

from mlir import ir

from lowering.abi.targets import NVPTX
from lowering.input.conversion import convert_to_llvm, may_need_conversion
from lowering.input.source import Input, Source
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.patterns import PATTERNS
from lowering.patterns.module import lower_module
from lowering.report.result import Result, Sides
from lowering.rewrite import export
from lowering.rewrite.aliasing import respect_other_threads
from lowering.rewrite.data_layout import complete_target
from lowering.rewrite.foreign import keep_while_used
from lowering.rewrite.input_checks import check_input
from lowering.rewrite.pattern import Deferred, Pattern
from lowering.rewrite.sides import as_device_side, as_host_side
from lowering.rewrite.unit import Unit
from lowering.support.results import Findings, Stage

if TYPE_CHECKING:
    from lowering.kernel_opt.added_passes import KernelPass


class Adapter(Protocol):
    """Changes a module for the place where it will run."""

    def before_conversion(self, module: ir.Operation) -> None: ...

    def before_patterns(self, module: ir.Operation) -> None: ...


@dataclass(frozen=True)
class Options:
    optimization_level: int | None = None
    """LLVM's `-O` pipeline to run at the end; None runs none."""
    kernel_opt: bool = True
    line_tables: bool = False
    """Without debug info too, give kernels their lines and names, and the host that launches them lines."""
    names_accesses: bool = False
    """Give a host module its source lines too, and mark each load and store with its variable."""
    tunes_fortran: bool = False
    """For a host module from Flang that will be optimized: tell LLVM more about its accesses."""
    offload: bool = False
    """Make a host module launch the kernels that `device_triple` makes from the same module."""
    device_triple: str | None = None
    """Lower a host module as the device side of its program, for this triple."""
    device_cpu: str | None = None
    patterns: Sequence[Pattern] = ()
    """Beside ours. Of two for one operation, the later is used."""
    kernel_passes: Sequence["KernelPass"] = ()
    stop_after: Stage = Stage.OPTIMIZE
    keeps_analyzed_ir: bool = False
    adapter: Adapter | None = None


def translate(
    source: Input,
    *,
    optimization_level: int | None = None,
    kernel_opt: bool = True,
    offload: bool = False,
    device_triple: str | None = None,
    device_cpu: str | None = None,
    patterns: Sequence[Pattern] = (),
    kernel_passes: Sequence["KernelPass"] = (),
    stop_after: Stage | str = Stage.OPTIMIZE,
    isolated: bool = True,
) -> Result:
    """Lowers a module with `omp` operations to LLVM IR.

    `source` is MLIR text, bytes of text or bytecode, a path, or a module, which is left unchanged.
    From a host module, `offload` and `device_triple` each make one side of a program that offloads.
    Raises `LoweringError`. The work is done in a worker process, so that input which aborts MLIR or LLVM
    cannot end this one; `isolated=False` does it here.
    """
    options = Options(
        optimization_level,
        kernel_opt,
        offload=offload,
        device_triple=device_triple,
        device_cpu=device_cpu,
        patterns=tuple(patterns),
        kernel_passes=tuple(kernel_passes),
        stop_after=Stage(stop_after),
    )
    return _answer(Source.of(source), options, isolated)


def translate_offloading(
    source: Input,
    *,
    optimization_level: int | None = None,
    kernel_opt: bool = True,
    device_triple: str = NVPTX.triple,
    device_cpu: str | None = None,
    patterns: Sequence[Pattern] = (),
    kernel_passes: Sequence["KernelPass"] = (),
    stop_after: Stage | str = Stage.OPTIMIZE,
    isolated: bool = True,
) -> Sides:
    """Like `translate`, and gives both the host's code and the device's from one host module."""
    host = Options(
        optimization_level,
        kernel_opt,
        offload=True,
        patterns=tuple(patterns),
        kernel_passes=tuple(kernel_passes),
        stop_after=Stage(stop_after),
    )
    device, read = replace(host, device_triple=device_triple, device_cpu=device_cpu), Source.of(source)
    return Sides(_answer(read, host, isolated), _answer(read, device, isolated))


def load_common_patterns() -> None:
    """Imports now what most modules need, for a process that has time to spare or is about to fork."""
    for pattern in PATTERNS:
        if isinstance(pattern, Deferred) and pattern.op_name in ("omp.parallel", "omp.wsloop"):
            pattern.load()


def _answer(source: Source, options: Options, isolated: bool) -> Result:
    from lowering.support.isolation.workers import in_worker  # The commands fork instead.

    _check_level(options)
    if isolated and not (options.patterns or options.kernel_passes):
        return in_worker(partial(result_of, source, options), source.name)
    if isolated:  # The caller's own code must run here.
        rehearse(source, options)
    return result_of(source, options)


def rehearse(source: Source, options: Options) -> None:
    """Raises `LoweringError` if the input aborts a worker, before this process takes it on."""
    from lowering.support.isolation.workers import in_worker

    ours = replace(options, patterns=(), kernel_passes=(), optimization_level=None)
    is_exported = not options.patterns and not options.stop_after.gives_mlir
    in_worker(partial(_try_out, source, ours if is_exported else None), source.name)


def _try_out(source: Source, options: Options | None) -> None:
    with compiled(source, options) if options else parsed(source):
        pass


def _check_level(options: Options) -> None:
    if options.optimization_level not in (None, 0, 1, 2, 3):
        raise ValueError(f"the optimization level is 0 to 3 or None, not {options.optimization_level!r}")


def result_of(source: Source, options: Options) -> Result:
    if options.stop_after in (Stage.PARSE, Stage.CONVERT):
        with parsed(source) as module:
            if options.stop_after is Stage.CONVERT:
                _convert(module, source, options)
            return Result(mlir=str(module))
    if options.stop_after is Stage.REWRITE:
        with lowered(source, options) as unit:
            export.check_result(unit)
            return Result(**vars(_with_warnings(Findings(), unit, source)), mlir=str(unit.module))
    with compiled(source, replace(options, keeps_analyzed_ir=True)) as (llvm, findings):
        is_unchanged = options.optimization_level is None
        return Result(**vars(findings), llvm_ir=findings.analyzed_ir if is_unchanged else str(llvm))


@contextmanager
def parsed(source: Source, *, is_shown: bool = False) -> Iterator[ir.Operation]:
    """The module, in a context of its own. Errors inside the `with` name the source.

    If it `is_shown` to the caller's code, that may hold on to parts of it.
    """
    context = ir.Context(load_on_create_dialects=[])  # type: ignore[call-arg]
    context.enable_multithreading(False)
    with source.naming_errors():
        module = source.parse(context)
        if is_shown:
            keep_while_used(module)
        yield module.operation


@contextmanager
def lowered(source: Source, options: Options | None = None) -> Iterator[Unit]:
    """The module once the patterns have run, still as MLIR."""
    options = options or Options()
    with parsed(source, is_shown=bool(options.patterns)) as module:
        if options.adapter:
            options.adapter.before_conversion(module)
        _convert(module, source, options)
        if options.adapter:
            options.adapter.before_patterns(module)
        if options.names_accesses:
            from lowering.rewrite.variable_marks import mark_variables

            mark_variables(module)
        check_input(module, {pattern.op_name for pattern in options.patterns})
        if options.device_triple is not None:
            as_device_side(module, options.device_triple, options.device_cpu)
        elif options.offload:
            as_host_side(module)
        complete_target(module)
        has_fences = respect_other_threads(module)
        unit = lower_module(
            module,
            (*PATTERNS, *options.patterns),
            source.name,
            notes_source=options.line_tables,
            tunes_fortran=options.tunes_fortran,
        )
        unit.has_fences = has_fences
        yield unit


@contextmanager
def compiled(source: Source, options: Options) -> Iterator[tuple[Module, Findings]]:
    """The LLVM module, which lives until the `with` ends, and what is known about its kernels."""
    _check_level(options)
    with lowered(source, options) as unit:
        # Remarks name source lines, even without -g.
        needs_lines = unit.target.is_gpu or (options.line_tables and options.offload)
        lines_are_added = needs_lines and export.add_line_tables(unit)
        if options.names_accesses:
            export.add_line_tables(unit)
        with export.export(unit) as module:
            if options.line_tables and unit.target.is_device:
                from lowering.rewrite.source_notes import name_storage  # Host modules need not load it.

                name_storage(module)
            findings = _optimize_kernels(module, source, options) if unit.target.is_gpu else Findings()
            if unit.has_fences:
                from lowering.llvm.fences import show_fences_to_callers

                show_fences_to_callers(module)
            if lines_are_added and not options.line_tables:
                module.strip_debug_info()
            if options.keeps_analyzed_ir:
                texts = source.texts if findings.kernels or unit.warnings else {}
                findings = replace(findings, analyzed_ir=str(module), sources=texts)
            if options.optimization_level is not None and options.stop_after is Stage.OPTIMIZE:
                codegen.optimize(module, options.optimization_level)
            yield module, _with_warnings(findings, unit, source)


def _convert(module: ir.Operation, source: Source, options: Options) -> None:
    for pattern in options.patterns:
        if not (isinstance(pattern, Pattern) and hasattr(pattern, "op_name")):
            raise TypeError(f"{pattern!r} is not an instance of a Pattern with an op_name")
    if may_need_conversion(module, source):
        convert_to_llvm(module, {pattern.op_name for pattern in (*PATTERNS, *options.patterns)})


def _with_warnings(findings: Findings, unit: Unit, source: Source) -> Findings:
    warnings = (replace(warning, location=source.locate(warning.location)) for warning in unit.warnings)
    return replace(findings, diagnostics=tuple(dict.fromkeys(warnings)))


def _optimize_kernels(module: Module, source: Source, options: Options) -> Findings:
    from lowering.kernel_pipeline import optimize_lowered  # Host modules need not load it.

    if options.stop_after is Stage.EXPORT:
        return optimize_lowered(module, False, (), source.locate)
    return optimize_lowered(module, options.kernel_opt, options.kernel_passes, source.locate)
