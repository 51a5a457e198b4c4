"""Flang repeats a task's implicit `firstprivate` on the constructs around it, if an inner one names it too.

What a loop, `single` or region stores to the variable is then lost. Its code uses the variable itself again.
"""

from lowering.drivers.flang.directives import PRIVATIZING, Directive
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of_task
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.tasks import TASKS, copied_variables, is_copying
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    fortran_name,
    has_attribute,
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
                _use_original(copy, original, construct)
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
    if not _first_assignment(copy, original):
        return None
    if copy.parent.name in ("omp.single", "omp.teams") and not original.is_inside(copy.parent):
        return copy.parent
    after = copy.block.ops[copy.block.ops.index(copy) :]
    return next((op for op in after if op.name == "omp.sections"), None)


def _first_assignment(copy: Op, original: Op) -> Op | None:
    """Flang fills a copy that it makes in line from the outer declaration, which nothing else names."""
    stores = (
        user for result in copy.results for user in result.users if user.name in ("hlfir.assign", "fir.store")
    )
    return next((op for op in stores if declaration_of(op.operands[0]) == original), None)


def _is_asked_for(copy: Op, construct: Op, task: Directive) -> bool:
    words = _WORDS.get(construct.name, {construct.name.removeprefix("omp.")})
    directives = (each for each in task.enclosing if not words.isdisjoint(each.words))
    return any(
        each.gives(kind, fortran_name(copy)) or any(clause.common_blocks for clause in each.named(kind))
        for each in directives
        for kind in PRIVATIZING
    )


def _use_original(copy: Op, original: Op, construct: Op) -> None:
    if storage_of(copy).definition and (filling := _first_assignment(copy, original)):
        if (
            has_attribute(copy, "allocatable") or copy.result.type.element.kind == "type"
        ):  # It is also released.
            raise construct.error(
                f"Flang 22 wrongly makes '{fortran_name(copy)}' firstprivate here; "
                "name it in a clause of each task inside"
            )
        filling.erase()
    b = Builder.after(copy)
    for own, theirs in zip(copy.results, original.results, strict=True):
        own.replace(theirs if own.type == theirs.type else _in_form_of(b, own, original))


def _in_form_of(b: Builder, own: Value, original: Op) -> Value:
    """A private array is held as a descriptor, or as the address of one."""
    array = original.result
    if array.type.is_address:
        array = b.load(array) if array.type.inner.is_descriptor else b.embox(array, original.group("shape"))
    if own.type.is_descriptor:
        return b.convert(array, own.type)
    if not own.type.inner.is_descriptor:
        return b.convert(b.data_address(array), own.type)
    b.store(b.convert(array, own.type.inner), slot := b.alloca(own.type.inner))
    return slot


REPAIR = Repair(Stage.HLFIR, TASKS, _undo_copies)
