"""Removes redundant barriers."""

from lowering.kernel_opt.analyses.redundant_barriers import redundant_barriers
from lowering.kernel_opt.remarks import Id
from lowering.kernel_opt.session import Session
from lowering.llvm.opcodes import Opcode


def remove_barriers(session: Session) -> None:
    facts = session.facts
    functions = (f for f in facts.bodies if session.is_device and f not in session.untouchable)
    for barrier in [barrier for function in functions for barrier in redundant_barriers(function, facts)]:
        if barrier.opcode is Opcode.CALL:
            session.remark(Id.BARRIER_REMOVED, barrier, "removed a barrier that orders no shared access")
            session.changed(barrier.function)
            thread = barrier.arguments[-1] if barrier.arguments else None
            barrier.erase()
            session.erase_unused_query(thread)
