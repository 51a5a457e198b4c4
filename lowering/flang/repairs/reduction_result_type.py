"""In a `declare reduction`, Flang yields the right-hand side of an assignment as it is.

It then refuses its own code: so `omp_priv = 0` fails for a real, and every reduction of logicals.
"""

from lowering.flang.repairs.editing.builder import Builder
from lowering.flang.repairs.editing.module import Op
from lowering.flang.repairs.editing.reductions import COMBINER, INIT, users_of
from lowering.flang.repairs.stage import Repair, Stage


def _convert_results(declaration: Op) -> bool:
    type, is_changed = declaration.type("type"), False
    for block in (*declaration.blocks(INIT), *declaration.blocks(COMBINER)):
        end = block.ops[-1]
        if end.name != "omp.yield" or (value := end.operands[0]).type == type:
            continue
        b = Builder.before(end)
        if value.type.is_address and value.type.inner == type:
            value = b.load(value)
        elif not (type.is_number and value.type.is_number):
            raise next(iter(users_of(declaration)), declaration).error(
                "not yet implemented in Flang 22: a reduction that assigns to a part of omp_out or omp_priv; "
                "assign to the whole variable, or call a subroutine"
            )
        if type.kind == "complex" and value.type.kind != "complex":
            zero = b.op("fir.zero_bits", (), (type,)).result
            parts = (zero, b.convert(value, type.inner))
            value = b.op("fir.insert_value", parts, (type,), coor="[0 : index]").result
        end.set_operand(0, b.convert(value, type))
        is_changed = True
    return is_changed


REPAIR = Repair(Stage.UNVERIFIED, ("omp.declare_reduction",), _convert_results)
