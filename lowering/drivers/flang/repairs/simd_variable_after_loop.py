"""Before OpenMP 5.0, Flang makes the variable of a `simd` loop both linear and private.

The body uses only the private copy, so after the loop the variable is undefined. Each iteration must leave
the next value in the linear one.
"""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _advance_linear_copy(simd: Op) -> bool:
    linear = zip(simd.group("linear_vars"), simd.items("linear_var_types"), strict=True)
    both = [(variable, str(type)) for variable, type in linear if variable in simd.group("private_vars")]
    nest = simd.body.first
    if len(both) != 1 or nest.name != "omp.loop_nest" or len(nest.body.arguments) != 1:
        return False
    (variable, type), (index,) = both[0], nest.body.arguments
    b = Builder.before(nest.body.first)
    following = b.op("llvm.add", (index, *nest.group("loop_steps")), (index.type,)).result
    if type != index.type.text:  # Flang counts short integers in 32 bits, and long ones in 64.
        is_shorter = int(type[1:]) < int(index.type.text[1:])
        following = b.op("llvm.trunc" if is_shorter else "llvm.sext", (following,), (type,)).result
    b.op("llvm.store", (following, variable))
    return True


REPAIR = Repair(Stage.LLVM, ("omp.simd",), _advance_linear_copy)
