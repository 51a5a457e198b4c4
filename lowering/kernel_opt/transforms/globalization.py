"""Moves globalized variables to the stack or to static shared memory."""

from lowering.abi.targets import AddressSpace
from lowering.kernel_opt.analyses.domains import single_threaded_blocks
from lowering.kernel_opt.analyses.facts import Facts
from lowering.kernel_opt.analyses.globalized import (
    ALIGNMENT,
    SHARED_LIMIT,
    STACK_LIMIT,
    Globalized,
    SharedBudget,
    globalized_variables,
    shared_with_regions,
)
from lowering.kernel_opt.analyses.points_to import PointsTo
from lowering.kernel_opt.remarks import Id, counted, describe
from lowering.kernel_opt.session import Session
from lowering.llvm.builder import Builder
from lowering.llvm.values import Function, Instruction, Value


def heap_to_stack(session: Session) -> None:
    """A variable that no other thread can see needs no shared memory."""
    facts = session.facts
    private: list[Globalized] = []
    for function, variables in _variables(session, facts).items():
        if candidates := [v for v in variables if not v.problem and v.size <= STACK_LIMIT]:
            points_to = PointsTo(facts, function)
            visible = points_to.escaped | shared_with_regions(facts, points_to, points_to.functions)
            private += (v for v in candidates if not points_to.objects(v.allocation) & visible)
    for variable in private:
        move_to_stack(session, variable, "no other thread sees it")


def heap_to_shared(session: Session) -> None:
    """A variable that one thread of the team allocates, once at a time, can have a fixed address."""
    facts = session.facts
    if not (found := _variables(session, facts)):
        return
    single, budget = single_threaded_blocks(facts), SharedBudget(facts, session.program.globals)
    for variable in sorted((v for own in found.values() for v in own), key=lambda variable: variable.size):
        block = variable.allocation.block
        function, kernels = block.function, budget.kernels_of([block.function])
        if variable.footprint > budget.left(kernels):
            problem = f"it does not fit in a kernel's {SHARED_LIMIT} bytes of static shared memory"
        elif variable.problem:
            problem = variable.problem
        elif block not in single[function]:
            problem = "several threads may allocate it at once"
        elif function in facts.recursive_functions or facts.reach[function].from_anywhere:
            problem = "its function may be called again before it returns"
        else:
            budget.spend(kernels, variable.footprint)
            move_to_shared(session, variable)
            continue
        message = f"a variable stays globalized, which is slow: {problem}; make it private or smaller"
        if facts.is_in_use(function):
            session.remark(Id.STILL_GLOBALIZED, variable.allocation, message)


def explain_captures(session: Session) -> None:
    facts = session.facts
    for function, variables in _variables(session, facts).items():
        points_to = PointsTo(facts, function)
        for variable in variables:
            place = points_to.escapes.get(points_to.objects(variable.allocation))
            if place and place.is_call and facts.is_in_use(function):
                message = f"{describe(place)} may keep a globalized variable's address; mark it 'noescape'"
                session.remark(Id.CAPTURED, place, message)


def move_to_stack(session: Session, variable: Globalized, why: str) -> None:
    allocation = variable.allocation
    message = f"moved a globalized variable of {counted(variable.size, 'byte')} to the stack: {why}"
    session.remark(Id.MOVED_TO_STACK, allocation, message)
    b = Builder(next(iter(allocation.function.entry)), allocation)
    name, allocation.name = allocation.name, ""
    slot = b.alloca(session.program.bytes_type(variable.size), _alignment(allocation), name)
    _replace(session, variable, b.pointer_cast(slot, allocation.type))


def move_to_shared(session: Session, variable: Globalized) -> None:
    allocation, program = variable.allocation, session.program
    message = f"moved a globalized variable of {counted(variable.size, 'byte')} to static shared memory"
    session.remark(Id.MOVED_TO_SHARED, allocation, message)
    name, type = f"{allocation.name or 'globalized'}_shared", program.bytes_type(variable.size)
    memory = program.add_variable(name, type, AddressSpace.SHARED, _alignment(allocation))
    _replace(session, variable, program.pointer_cast(memory, allocation.type))


def _variables(session: Session, facts: Facts) -> dict[Function, list[Globalized]]:
    found = {
        f: globalized_variables(body) for f, body in facts.bodies.items() if f not in session.untouchable
    }
    return {function: variables for function, variables in found.items() if variables}


def _alignment(allocation: Instruction) -> int:
    return max(allocation.attribute("align", 0) or 0, ALIGNMENT)


def _replace(session: Session, variable: Globalized, memory: Value) -> None:
    session.changed(variable.allocation.function)
    for release in variable.releases:
        release.erase()
    variable.allocation.replace_uses_with(memory)
    variable.allocation.erase()
