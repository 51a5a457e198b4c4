"""Flang maps an optional argument's descriptor through a copy, which it leaves undefined if that is absent.

For some clauses it also reads the bounds of the absent argument. Here both see an array without elements.
"""

from lowering.abi.fortran import descriptor_size
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.offload import maps
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _stand_in_for_all(directive: Op) -> bool:
    listed = filter(None, (value.defined_by("omp.map.info") for value in directive.operands))
    copies = [_copy_behind(map.operands[0]) for map in listed]
    return sum(_stand_in(copy.owner) for copy in copies) > 0


def _copy_behind(address: Value) -> Value:
    """Some directives map only the data, whose address they load from the copy."""
    while source := address.defined_by("fir.load", "fir.box_offset"):
        address = source.operands[0]
    return address


def _stand_in(copy: Op) -> bool:
    argument = maps.copied_argument(copy.result) if copy.name == "fir.alloca" else None
    if argument is None or any(user.name == "fir.convert" for user in copy.result.users):
        return False  # An earlier directive shares the copy.
    type = copy.type("in_type")
    b = Builder.after(copy)
    size = b.constant(descriptor_size(len(type.data.shape)), "i64")
    b.op(
        "llvm.intr.memset",
        (b.convert(copy.result, "!llvm.ptr"), b.constant(0, "i8"), size),
        isVolatile="false",
    )
    for original in argument.results:
        for user, position in original.uses:
            if user.name in ("fir.box_dims", "fir.box_elesize", "fir.load") and _gives_bounds(user, set()):
                user.set_operand(position, _either(Builder.before(user), original, copy.result))
    return True


def _gives_bounds(op: Op, seen: set[Op]) -> bool:
    seen.add(op)
    users = (user for result in op.results for user in result.users if user.block == op.block)
    return op.name == "omp.map.bounds" or any(
        user not in seen and _gives_bounds(user, seen) for user in users
    )


def _either(b: Builder, original: Value, copy: Value) -> Value:
    empty = b.convert(b.load(copy) if original.type.is_descriptor else copy, original.type)
    return b.select(b.is_present(original), original, empty)


REPAIR = Repair(Stage.HLFIR, maps.DIRECTIVES, _stand_in_for_all)
