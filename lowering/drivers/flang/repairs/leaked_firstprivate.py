"""Flang repeats a task's implicit `firstprivate` on the constructs around it, if an inner one names it too.

What such a construct stores to the variable is then lost. Its code uses the variable itself again.
"""

from lowering.drivers.flang.directives import PRIVATIZING, Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of_task
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.tasks import TASKS, copied_variables, is_copying
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    descriptor_of,
    first_assignment,
    fortran_name,
    has_attribute,
    in_form_of,
    storage_of,
    unique_name,
    visible_declaration,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage

_WITH_CLAUSES = (*TASKS, "omp.parallel", "omp.target", "omp.simd")
_WORDS = {"omp.wsloop": {"do", "loop"}, "omp.distribute": {"distribute", "loop"}}


def _undo_copies(task: Op) -> bool:
    if not task.nested(*_WITH_CLAUSES):
        return False
    is_changed = False
    for value in copied_variables(task):
        copy = declaration_of(value)
        while copy and (original := visible_declaration(unique_name(copy), copy)):
            construct = _maker_of(copy, original)
            if construct and not _is_asked_for(copy, construct, directive_of_task(task)):
                _use_original(copy, original)
                is_changed = True
            copy = original
    return is_changed


def _maker_of(copy: Op, original: Op) -> Op | None:
    """The construct that makes it firstprivate, unless that is the default: in a task, or if unmapped."""
    storage = storage_of(copy)
    if storage.definition is None:
        owner = storage.owner
        if owner.name in TASKS or (owner.name == "omp.target" and not original.is_inside(owner)):
            return None
        # A loop may list its index twice, as private and as firstprivate, so the position decides.
        pairs = zip(owner.arguments("private_vars"), owner.symbols("private_syms"), strict=True)
        is_copied = any(own == storage and is_copying(owner, name) for own, name in pairs)
        return owner if is_copied else None
    if not first_assignment(copy, original):
        return None
    if copy.parent.name in ("omp.single", "omp.teams", "omp.taskgroup") and not original.is_inside(
        copy.parent
    ):
        return copy.parent
    after = copy.block.ops[copy.block.ops.index(copy) :]
    return next((op for op in after if op.name == "omp.sections"), None)


def _is_asked_for(copy: Op, construct: Op, task: Directive) -> bool:
    words = _WORDS.get(construct.name, {construct.name.removeprefix("omp.")})
    directives = (each for each in task.enclosing if not words.isdisjoint(each.words))
    return any(
        each.gives(kind, fortran_name(copy)) or any(clause.common_blocks for clause in each.named(kind))
        for each in directives
        for kind in PRIVATIZING
    )


def _use_original(copy: Op, original: Op) -> None:
    if filling := storage_of(copy).definition and first_assignment(copy, original):
        filling.erase()
    b = Builder.after(copy)
    for own, theirs in zip(copy.results, original.results, strict=True):
        new = theirs if own.type == theirs.type else in_form_of(b, descriptor_of(b, original), own.type)
        for user, position in own.uses:
            if not (filling and _releases(user, copy)):
                user.set_operand(position, new)


def _releases(user: Op, copy: Op) -> bool:
    """Flang frees an allocatable at the end of its scope, in code that has the place of the declaration."""
    scope = next(op for op in user.ancestors if op.name != "fir.if")
    is_flangs_own = scope == copy.parent and user.mlir.location == copy.mlir.location
    return is_flangs_own and has_attribute(copy, "allocatable")


REPAIR = Repair(Stage.HLFIR, TASKS, _undo_copies)
