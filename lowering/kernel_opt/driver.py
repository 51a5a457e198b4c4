"""Runs the transformations in order, and reports on the result."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from lowering.abi.device import TARGET_INIT
from lowering.kernel_opt.analyses.domains import single_threaded_blocks
from lowering.kernel_opt.kernel_abi import KernelSite, is_marked_as_kernel
from lowering.kernel_opt.passes import Pass, selected
from lowering.kernel_opt.remarks import Id
from lowering.kernel_opt.session import Locator, Session
from lowering.kernel_opt.transforms import (
    barriers,
    cloning,
    deduplication,
    folding,
    globalization,
    spmd,
    state_machine,
)
from lowering.llvm.module import Module
from lowering.llvm.reading import read_module
from lowering.llvm.values import Block, Function, Program, Value
from lowering.support.diagnostics import LoweringError, SourceLocation
from lowering.support.files import names_a_file, read_input
from lowering.support.results import Findings, Kernel, Mode, Result

_TRANSFORMS: Mapping[Pass, Callable[[Session], None]] = MappingProxyType(
    {
        Pass.HEAP_TO_STACK: globalization.heap_to_stack,
        Pass.SINGLETON_SPMD: spmd.make_singletons,
        Pass.SPMDIZE: spmd.make_spmd,
        Pass.CLONE: cloning.specialize,
        Pass.HEAP_TO_SHARED: globalization.heap_to_shared,
        Pass.FOLD: folding.fold_queries,
        Pass.NESTING: folding.record_nesting,
        Pass.STATE_MACHINE: state_machine.specialize_state_machines,
        Pass.BARRIERS: barriers.remove_barriers,
        Pass.DEDUPLICATE: deduplication.deduplicate,
    }
)

_SUFFIXES = (".ll", ".bc")


def optimize_kernels(
    llvm_ir: str | bytes | os.PathLike[str],
    *,
    passes: Iterable[str] | None = None,
    singleton_spmd: bool = True,
    isolated: bool = True,
) -> Result:
    """Optimizes the OpenMP kernels of LLVM IR from any compiler.

    `llvm_ir` is text, bytes of text or bitcode, or a path. `passes` names the transformations to run,
    all by default. `isolated` is as for `translate`. Raises `LoweringError`.
    """
    from lowering.support.isolation.workers import in_worker

    chosen, name = selected(passes, singleton_spmd), "<input>"
    if isinstance(llvm_ir, os.PathLike) or (isinstance(llvm_ir, str) and names_a_file(llvm_ir, _SUFFIXES)):
        llvm_ir = read_input(name := os.fspath(llvm_ir))
    work = partial(optimize_source, llvm_ir, name, chosen)
    return in_worker(work, name) if isolated else work()


def optimize_source(source: str | bytes, name: str, passes: Collection[Pass]) -> Result:
    with read_module(source, name) as module:
        try:
            found = optimize_module(module, passes)
        except LoweringError as error:
            placed = (replace(d, location=d.location or SourceLocation(name)) for d in error.diagnostics)
            raise LoweringError(*placed) from None
        text = str(module)
        return Result(found.kernels, found.remarks, found.single_threaded_blocks, text, analyzed_ir=text)


def optimize_module(
    module: Module, passes: Collection[Pass], locate: Locator = lambda place: place
) -> Findings:
    """Changes a valid module in place. With no passes it only lists the kernels."""
    session = Session(Program(module), passes, locate)
    initial_modes = {kernel: kernel.mode for kernel in session.kernels}
    if passes:
        _remark_on_input(session)
        for name in Pass:
            if name in passes and (session.is_device or name is Pass.DEDUPLICATE):
                _TRANSFORMS[name](session)
        if Pass.HEAP_TO_STACK in passes and session.is_device:
            globalization.explain_captures(session)
        module.verify()
    domains = single_threaded_blocks(session.facts) if session.is_device else {}
    return Findings(
        tuple(_summary(session, kernel, mode) for kernel, mode in initial_modes.items()),
        tuple(session.remarks),
        {function.name: _labels(function, blocks) for function, blocks in domains.items()},
    )


def _remark_on_input(session: Session) -> None:
    for unknown in session.unrecognized:
        message = f"left the kernel '{unknown.init.function.name}' as it is: {unknown.problem}"
        session.remark(Id.UNRECOGNIZED, unknown.init, message)
    for kernel in session.kernels:
        if kernel.is_spmd:
            session.remark(
                Id.ALREADY_SPMD, kernel, f"the kernel is {kernel.mode} already, and keeps its mode"
            )
    bodies = session.facts.bodies if session.is_device else {}
    called = {call.instruction.callee for body in bodies.values() for call in body.calls.values()}
    started = {kernel.entry for kernel in session.kernels} | session.untouchable
    for function, body in bodies.items():
        if is_marked_as_kernel(function) and function not in started:
            message = (
                f"the kernel '{function.name}' has no mode to choose: it does not call '{TARGET_INIT.name}'"
            )
            session.remark(Id.UNRECOGNIZED, next(iter(body)), message)
        if function in called and function.is_replaceable:
            message = f"cannot analyze '{function.name}', which the linker may replace; do not make it weak"
            session.remark(Id.REPLACEABLE, next(iter(body)), message)


def _summary(session: Session, kernel: KernelSite, initial_mode: Mode) -> Kernel:
    may_nest = kernel.may_nest
    if may_nest is None:
        may_nest = session.facts.effects[kernel.entry].may_nest
    reasons = () if kernel.is_spmd else session.reasons.get(kernel, ["conversion to SPMD is switched off"])
    guards = session.guards.get(kernel, 0)
    return Kernel(
        kernel.name, kernel.mode, initial_mode, may_nest, guards, tuple(reasons), session.location(kernel)
    )


def _labels(function: Function, blocks: set[Block]) -> tuple[str, ...]:
    """As the printed IR has them: a block without a name has a number."""
    ordered = function.blocks if blocks else []
    labels = {block: block.name for block in ordered if block in blocks}
    if not all(labels.values()):
        values: list[Value] = [*function.parameters, *(v for block in ordered for v in (block, *block))]
        unnamed = (value for value in values if not value.type.is_void and not value.name)
        labels |= {v: str(n) for n, v in enumerate(unnamed) if isinstance(v, Block) and v in blocks}
    return tuple(labels.values())
