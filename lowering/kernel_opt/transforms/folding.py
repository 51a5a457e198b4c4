"""Replaces runtime queries with their answers, and tells the runtime whether regions nest."""

from lowering.abi import roles
from lowering.kernel_opt.analyses.facts import QUERIES
from lowering.kernel_opt.analyses.queries import Answers
from lowering.kernel_opt.remarks import Id, describe
from lowering.kernel_opt.session import Session
from lowering.llvm.opcodes import Opcode


def fold_queries(session: Session) -> None:
    facts, answers = session.facts, Answers(session.program)
    for function, body in facts.bodies.items():
        for instruction, call in () if body.has_state_machine else body.calls.items():
            if (
                call.name not in QUERIES
                or instruction.opcode is not Opcode.CALL
                or not instruction.type.width
            ):
                continue
            reach = facts.reach[function]
            answer = answers.agreed(call.name, reach)
            if answer is None and not facts.is_in_use(function):
                continue
            if answer is None:
                why = "the kernels that reach it do not fix one answer"
                if reach.from_anywhere:
                    why = "its function has unknown callers; make that internal"
                session.remark(Id.NOT_FOLDED, instruction, f"kept {describe(instruction)}: {why}")
                continue
            for kernel, _ in reach.contexts:  # A limit is only a bound until the launch is held to it.
                if call.name == roles.BLOCK_THREADS:
                    kernel.fix_threads()
                elif call.name == roles.BLOCK_COUNT:
                    kernel.fix_teams()
            session.remark(Id.FOLDED, instruction, f"folded {describe(instruction)} to {answer}")
            instruction.replace_uses_with(session.program.integer(instruction.type, answer))
            instruction.erase()
            session.changed(function)


def record_nesting(session: Session) -> None:
    facts = session.facts
    for kernel in session.kernels:
        if kernel.may_nest is None:
            continue
        may_nest = facts.effects[kernel.entry].may_nest
        if may_nest:
            session.remark(
                Id.NESTING, kernel, "parallel regions may nest here, and the inner ones run serially"
            )
        elif kernel.may_nest and facts.effects[kernel.entry].may_fork:
            session.remark(Id.NESTING, kernel, "no parallel regions nest here, so the runtime need not check")
        kernel.set_may_nest(may_nest)
