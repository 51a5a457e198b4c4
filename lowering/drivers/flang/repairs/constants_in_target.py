"""Flang lets a target region use the host's declaration of a named constant, and then refuses its own code.

The region gets its own declaration, and the device its own copy of the constant.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import recomputed
from lowering.drivers.flang.repairs.stage import Repair, Stage

_PLAIN = ("hlfir.declare", "hlfir.designate", "fir.shape", "fir.shape_shift", "fir.convert", "fir.embox")


def _is_constant(value: Value) -> bool:
    if (op := value.definition) is None:
        return False
    if op.name == "fir.address_of":
        return op.module.symbols[op.text("symbol") or ""].attribute("constant") is not None
    return (op.name in _PLAIN or op.name.startswith("arith.")) and all(map(_is_constant, op.operands))


def _declare_inside(target: Op) -> bool:
    b, done = Builder.before(target.body.first), dict[Value, Value]()
    for user, position, value in target.uses_from_outside():
        if _is_constant(value):
            user.set_operand(position, recomputed(b, value, lambda _: True, done))
    return bool(done)


REPAIR = Repair(Stage.UNVERIFIED, ("omp.target",), _declare_inside)
