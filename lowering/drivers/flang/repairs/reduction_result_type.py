"""In a `declare reduction`, Flang yields the right-hand side of an assignment as it is.

It then refuses its own code: `omp_priv = 0` for a real, every reduction of logicals, and `omp_out%a = ...`.
The component in such an assignment is read from the parse tree.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.clauses import directives_of_reduction
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.reductions import COMBINER, INIT, users_of
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.stage import Repair, Stage

_STATEMENTS = {INIT: ("OmpInitializerExpression", "omp_priv"), COMBINER: ("OmpCombinerExpression", "omp_out")}


def _complete_assignments(declaration: Op) -> bool:
    type, is_changed = declaration.type("type"), False
    for region in _STATEMENTS:
        for end in (block.ops[-1] for block in declaration.blocks(region)):
            if end.name == "omp.yield" and (value := end.operands[0]).type != type:
                b = Builder.before(end)
                value = b.load(value) if value.type.is_address else value
                if value.type != type:
                    value = _converted(b, value, type) if type.is_number else _assigned(b, value, end, region)
                end.set_operand(0, value)
                is_changed = True
    return is_changed


def _converted(b: Builder, value: Value, type: FirType) -> Value:
    if type.kind != "complex" or value.type.kind == "complex":
        return b.convert(value, type)
    parts = (b.op("fir.zero_bits", (), (type,)).result, b.convert(value, type.inner))
    return b.op("fir.insert_value", parts, (type,), coor="[0 : index]").result


def _assigned(b: Builder, value: Value, end: Op, region: int) -> Value:
    """The whole variable, once the value is in its component."""
    declaration, (statement, name) = end.parent, _STATEMENTS[region]
    whole = part = next(op.result for op in end.block.ops if op.text("uniq_name") == name)
    for component in _components(declaration, statement):
        type = f"!fir.ref<{part.type.inner.components[component]}>"
        groups = ((part,), (), (), (), (), ())
        part = b.grouped(
            "hlfir.designate", groups, (type,), component=f'"{component}"', is_triplet="array<i1>"
        ).result
    if part == whole or not (part.type.inner.is_number and value.type.is_number):
        raise next(iter(users_of(declaration)), declaration).error(
            f"not yet implemented in Flang 22: a reduction that assigns to this part of {name}; "
            "assign to the whole variable, or call a subroutine"
        )
    b.store(_converted(b, value, part.type.inner), part)
    return b.load(whole)


def _components(declaration: Op, statement: str) -> list[str]:
    """The names after `%` on the left-hand side; none if it also has subscripts."""
    nodes = (node for each in directives_of_reduction(declaration)[:1] for node in each.node.walk())
    inside = (inner for node in nodes if statement in node.chain for inner in node.walk())
    variable = next((node for node in inside if node.chain[0] == "Variable"), None)
    links = [node.chain[-1] for node in variable.walk()] if variable else []
    names = [link.removeprefix("Name = ").strip("'") for link in links if link.startswith("Name = ")]
    return names[1:] if len(names) + links.count("StructureComponent") == len(links) else []


REPAIR = Repair(Stage.UNVERIFIED, ("omp.declare_reduction",), _complete_assignments)
