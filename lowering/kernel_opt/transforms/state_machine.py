"""Gives a kernel that stays generic a worker loop of its own, which calls its regions directly."""

from lowering.abi import device, device_runtime, roles
from lowering.kernel_opt.analyses.calls import Call
from lowering.kernel_opt.analyses.obstacles import in_program_order
from lowering.kernel_opt.kernel_abi import KernelSite
from lowering.kernel_opt.remarks import Id, counted, describe
from lowering.kernel_opt.session import Session
from lowering.llvm import surgery
from lowering.llvm.builder import Builder
from lowering.llvm.opcodes import Predicate
from lowering.llvm.values import Block, Function, Value


def specialize_state_machines(session: Session) -> None:
    facts = session.facts
    for kernel in session.kernels:
        if kernel.is_spmd or not kernel.uses_generic_state_machine:
            continue
        effects = facts.effects[kernel.function]
        if not effects.may_fork:
            kernel.drop_generic_state_machine()
            session.remark(Id.STATE_MACHINE_REMOVED, kernel, "removed the state machine: no region needs it")
        elif not facts.bodies[kernel.function].has_state_machine:
            forks = in_program_order(effects.forks, kernel, facts)
            _specialize(session, kernel, forks, in_program_order(effects.hiding_calls, kernel, facts))


def _specialize(session: Session, kernel: KernelSite, forks: list[Call], hiding: list[Call]) -> None:
    type = session.program.function_type(device_runtime.WRAPPER)
    wrappers: dict[Function, None] = {}
    for fork in forks:
        if fork.instruction.arguments[roles.FORK_WRAPPER].is_null:
            message = "kept the runtime's state machine: this region has no wrapper for workers to call"
            session.remark(Id.REGION_WITHOUT_WRAPPER, fork.instruction, message)
            return
        if fork.wrapper and fork.wrapper.value_type is type:
            wrappers[fork.wrapper] = None
        else:
            hiding.append(fork)
    regions = counted(len(wrappers), "known parallel region")
    if hiding:
        message = f"specialized the state machine for {regions}, with an indirect call for others"
        session.remark(Id.STATE_MACHINE_WITH_FALLBACK, kernel, message)
    else:
        session.remark(Id.STATE_MACHINE_SPECIALIZED, kernel, f"specialized the state machine for {regions}")
    for call in hiding:
        message = "may start unknown parallel regions; assume 'omp_no_parallelism' if it does not"
        session.remark(Id.HIDES_REGIONS, call.instruction, f"{describe(call.instruction)} {message}")
    _WorkerLoop(kernel).write(list(wrappers), has_fallback=bool(hiding))
    kernel.drop_generic_state_machine()
    session.changed(kernel.function)


class _WorkerLoop:
    """It follows `__kmpc_target_init`. Workers that leave it go on as if the runtime had run it."""

    def __init__(self, kernel: KernelSite) -> None:
        self._kernel, self._thread, self._pointer = kernel, kernel.init, kernel.program.type("ptr")
        surgery.gather_allocas(kernel.function)
        b = Builder(next(iter(kernel.function.entry)), kernel.init)
        self._slot = b.pointer_cast(
            b.alloca(self._pointer, self._pointer.alignment, "omp.work"), self._pointer
        )
        assert kernel.init.next is not None
        self._head, self._rest = surgery.split_before(kernel.init.next, "omp.worker.end")

    def write(self, wrappers: list[Function], has_fallback: bool) -> None:
        thread, rest = self._thread, self._rest
        check = self._block("check") if self._kernel.has_main_warp else None
        wait, posted, dispatch = map(self._block, ("wait", "posted", "dispatch"))
        self._head.terminator.erase()
        b = self._at(self._head)
        b.branch(b.compare(Predicate.NE, thread, device.RUNS_USER_CODE), check or wait, rest)
        if check:
            b = self._at(check)
            workers = b.subtract(b.call(device_runtime.HARDWARE_BLOCK_SIZE), b.call(device.GET_WARP_SIZE))
            b.branch(b.compare(Predicate.SLT, thread, workers), wait, rest)
        b = self._barrier(wait)
        is_active = b.call(device_runtime.KERNEL_PARALLEL, self._slot)
        work = b.load(self._pointer, self._slot)
        b.branch(b.compare(Predicate.EQ, work, None), rest, posted)
        calls = self._dispatch(dispatch, work, [*wrappers, *([work] if has_fallback else [])])
        finish, done = self._block("finish"), self._block("done")
        self._at(posted).branch(is_active, dispatch, done)
        for block in calls:
            self._at(block).jump(finish)
        self._at(finish).call(device_runtime.KERNEL_END_PARALLEL)
        self._at(finish).jump(done)
        self._barrier(done).jump(wait)
        self._kernel.function.add_attribute("convergent")

    def _dispatch(self, block: Block, work: Value, callees: list[Value]) -> list[Block]:
        """Compares the work with each callee but the last. Gives the blocks that make the calls."""
        calls = []
        for callee in callees[:-1]:
            call, otherwise, b = self._block("call"), self._block("dispatch"), self._at(block)
            b.branch(b.compare(Predicate.EQ, work, b.pointer_cast(callee, work.type)), call, otherwise)
            calls.append(call)
            block = otherwise
        calls.append(block)
        type = work.program.function_type(device_runtime.WRAPPER)
        for call, callee in zip(calls, callees, strict=True):
            self._at(call).call_value(type, callee, 0, self._thread)
        return calls

    def _barrier(self, block: Block) -> Builder:
        # The runtime that had no main warp to send home had only one kind of barrier, too.
        kind = device_runtime.BARRIER_GENERIC if self._kernel.has_main_warp else device_runtime.BARRIER_SPMD
        b = self._at(block)
        b.call(kind, self._kernel.ident, self._thread)
        return b

    def _block(self, name: str) -> Block:
        return surgery.block_before(self._rest, f"omp.worker.{name}")

    def _at(self, block: Block) -> Builder:
        return Builder(block, self._kernel.init)
