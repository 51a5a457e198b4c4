"""Runs the transformations in order, and reports on the result."""

from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType

from lowering.abi.device import TARGET_INIT
from lowering.abi.roles import COMPLEX_ARITHMETIC
from lowering.kernel_opt.analyses.domains import single_threaded_blocks
from lowering.kernel_opt.kernel_abi import KernelSite, is_marked_as_kernel
from lowering.kernel_opt.passes import Pass
from lowering.kernel_opt.remarks import Id
from lowering.kernel_opt.session import Locator, Session
from lowering.kernel_opt.transforms import (
    barriers,
    cloning,
    deduplication,
    direct_calls,
    folding,
    globalization,
    spmd,
    state_machine,
)
from lowering.llvm.module import Module
from lowering.llvm.values import Block, Function, Program
from lowering.support.results import Findings, Kernel, Mode

_TRANSFORMS: Mapping[Pass, Callable[[Session], None]] = MappingProxyType(
    {
        Pass.DIRECT_CALLS: direct_calls.make_calls_direct,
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
        if function in called and function.is_replaceable and function.name not in COMPLEX_ARITHMETIC:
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
    return tuple(label for block, label in function.labels.items() if block in blocks) if blocks else ()
