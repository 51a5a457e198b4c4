"""Flang ignores every item of a `copyprivate` clause that comes after a common block.

Those items leave no trace in the module, so the clause is read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directive_of
from lowering.drivers.flang.repairs.editing.copying import common_block_of, copy_variable
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import (
    declaration_of,
    fortran_name,
    unique_name,
    visible_declaration,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _broadcast_the_rest(single: Op) -> bool:
    copied = {unique_name(op) for value in single.group("copyprivate_vars") if (op := declaration_of(value))}
    function = next(op for op in single.ancestors if op.name == "func.func")
    declarations = function.nested("hlfir.declare") if copied else []
    members = {unique_name(op): block for op in declarations if (block := common_block_of(op))}
    if copied.isdisjoint(members):
        return False
    peers = [op for op in single.module.in_order("omp.single") if op.group("copyprivate_vars")]
    clauses = directive_of(single, peers, lambda each: bool(each.named("Copyprivate"))).named("Copyprivate")
    blocks = {name for clause in clauses for name in clause.common_blocks}
    names = {name for clause in clauses for name in clause.variables}
    wanted = (
        unique_name(op)
        for op in declarations
        if fortran_name(op) in names or members.get(unique_name(op)) in blocks
    )
    listed = [op for name in dict.fromkeys(wanted) if (op := visible_declaration(name, single))]
    missing = [op for op in listed if unique_name(op) not in copied]
    if names - set(map(fortran_name, listed)) or not all(map(_has_plain_address, missing)):
        raise single.error(
            "Flang 22 drops what follows a common block in copyprivate; name the block's variables instead"
        )
    for variable in missing:
        address = variable.results[1]
        single.set_group("copyprivate_vars", [*single.group("copyprivate_vars"), address])
        single.set_symbols(
            "copyprivate_syms", [*single.symbols("copyprivate_syms"), _copier(function, address.type)]
        )
    return bool(missing)


def _has_plain_address(variable: Op) -> bool:
    type = variable.results[1].type
    return type.is_address and (type.inner.is_descriptor or type.inner.has_fixed_size)


def _copier(user: Op, type: FirType) -> str:
    name = user.module.unique_name("copyprivate")
    function = Builder.before(user).op(
        "func.func", regions=1, sym_name=f'"{name}"', function_type=f"({type}, {type}) -> ()"
    )
    function.set_attribute("llvm.linkage", "#llvm.linkage<internal>")
    b, (copy, source) = Builder.in_new_block(function, 0, (type, type))
    copy_variable(b, source, copy)
    b.op("func.return")
    return name


REPAIR = Repair(Stage.HLFIR, ("omp.single",), _broadcast_the_rest)
