"""Flang ignores every item of a `copyin` clause that comes after a common block.

The module cannot tell such an item from a threadprivate variable that the region only uses, so the clause is
read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.copying import common_block_of, copy_variable
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.variables import (
    fortran_name,
    storage_of,
    unique_name,
    visible_declaration,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _copy_the_rest(parallel: Op) -> bool:
    pairs = _threadprivates(parallel)
    copied = [own for own, primary in pairs.items() if _is_read(primary, parallel)]
    if len(copied) == len(pairs) or not any(map(common_block_of, copied)):
        return False
    peers = [
        op
        for op in parallel.module.in_order("omp.parallel")
        if any(_is_read(primary, op) for primary in _threadprivates(op).values())
    ]
    clauses = directive_of(parallel, peers, lambda directive: bool(directive.named("Copyin"))).named("Copyin")
    blocks = {name for clause in clauses for name in clause.common_blocks}
    names = {name for clause in clauses for name in clause.variables}
    listed = [own for own in pairs if fortran_name(own) in names or common_block_of(own) in blocks]
    # A variable that `use` renames has another name here. Flang declares those of clauses first.
    listed += [own for own in pairs if own not in listed][: len(names - set(map(fortran_name, listed)))]
    barrier = next(op for op in parallel.body.ops if op.name == "omp.barrier")
    for own in (missing := [own for own in listed if own not in copied]):
        _copy(Builder.before(barrier), pairs[own], own)
    return bool(missing)


def _threadprivates(parallel: Op) -> dict[Op, Op]:
    """The declarations of each thread's copies, each with that of the primary thread's."""
    ops = parallel.body.ops
    if not any(op.name == "omp.barrier" for op in ops):
        return {}
    own = (op for op in ops if op.name == "hlfir.declare" and storage_of(op).defined_by("omp.threadprivate"))
    return {op: primary for op in own if (primary := visible_declaration(unique_name(op), parallel))}


def _is_read(primary: Op, parallel: Op) -> bool:
    return any(user.is_inside(parallel) and user.name != "omp.threadprivate" for user in primary.result.users)


def _copy(b: Builder, primary: Op, own: Op) -> None:
    addresses = [b.address_as_number(declaration.results[1]) for declaration in (primary, own)]
    with b.if_(b.differ(*addresses)) as other_thread:
        copy_variable(other_thread, primary.result, own.result)


REPAIR = Repair(Stage.HLFIR, ("omp.parallel",), _copy_the_rest)
