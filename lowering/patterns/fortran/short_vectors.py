"""Getting vector code for a short loop that computes a small local array from columns of others.

LLVM unrolls such a loop and keeps the array in registers. Its vectorizer for straight code starts from
stores, and then finds none. It also starts from a vector that is built, so we build one after the loop.
"""

from collections import Counter
from enum import Enum, auto
from functools import cache

from mlir import ir

from lowering.llvm.graphs import reached
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, users
from lowering.mlir_ir.types import Value
from lowering.patterns.fortran.straight_loops import StraightLoop
from lowering.rewrite import stack
from lowering.rewrite.emitter import Emitter, constant_value
from lowering.rewrite.unit import Unit

_LANES = 4
_LONGEST = 16
_FEWEST_COLUMNS = 4
"""With fewer in a trip, taking the vector apart costs what it saves."""
_ARITHMETIC = ("llvm.add", "llvm.sub", "llvm.mul", "llvm.sext", "llvm.trunc")


class _Motion(Enum):
    """How a number or an address changes from one trip to the next."""

    CONSTANT = auto()
    FIXED = auto()
    MULTIPLE = auto()
    """Fixed, and an offset in a later dimension."""
    NEXT = auto()
    DOWN_A_COLUMN = auto()
    """Next, in a column that is chosen at run time."""
    OTHER = auto()


_STILL = {_Motion.CONSTANT, _Motion.FIXED, _Motion.MULTIPLE}


def build_short_vectors(unit: Unit, loop: StraightLoop) -> None:
    if not loop.trips or not _LANES <= loop.trips <= _LONGEST:
        return
    found = (_local_array(store, loop.trips) for store in loop.body.find("llvm.store"))
    arrays, after = dict.fromkeys(filter(None, found)), loop.body.successors[0].successors[-1]
    if not arrays or after.arguments or loop.body.find("llvm.call") or not _reads_columns(loop):
        return
    e = Emitter.before(unit.types, after.first)
    fence = {
        "intrin": unit.types.attribute('"llvm.arithmetic.fence"'),  # Or LLVM would undo the vector first.
        "operandSegmentSizes": unit.types.attribute("array<i32: 1, 0>"),
        "op_bundle_sizes": unit.types.attribute("array<i32>"),
    }
    for array, element in arrays:
        vector = unit.types.parse(f"vector<{_LANES}x{element}>")
        alignment = {"alignment": unit.types.number(ir.FloatType(element).width // 8, unit.types.i64)}
        for first in range(0, loop.trips - _LANES + 1, _LANES):
            address = e.gep(array, element, first)
            built = e.create("llvm.load", (address,), (vector,), alignment).result
            kept = e.create("llvm.call_intrinsic", (built,), (vector,), fence).result
            e.create("llvm.store", (kept, address), (), alignment)


def _local_array(store: Op, length: int) -> tuple[Value, ir.Type] | None:
    """The array of that many reals that a store is to, if no other thread or procedure can reach it."""
    value, address = store.operands
    alloca = stack.alloca_behind(address) if str(value.type) in ("f32", "f64") else None
    if not alloca or structure.array(alloca.type("elem_type")) != (length, value.type):
        return None
    accesses = reached(
        [alloca], lambda op: users(op.result) if op == alloca or op.name in stack.ADDRESS_ARITHMETIC else ()
    )
    is_own = all(op.block.region == alloca.block.region and not op.flag("volatile_") for op in accesses)
    return (alloca.result, value.type) if is_own and not any(stack.escapes(alloca.result)) else None


def _reads_columns(loop: StraightLoop) -> bool:
    """A loop over `u(i + m)`, or over small tables alone, is better vectorized along the loop around it."""
    stored = {store.operand(1): store.operand(0) for store in loop.body.find("llvm.store")}

    @cache
    def motion(value: Value) -> _Motion:
        if not (op := Op.defining(value)) or op.name == "llvm.mlir.constant":
            return _Motion.CONSTANT if op else _Motion.NEXT if value in loop.changing else _Motion.FIXED
        if op.name == "llvm.load" and op.operand(0) in stored:
            return _Motion.NEXT if stored[op.operand(0)] in loop.changing else _Motion.OTHER
        if op.name == "llvm.getelementptr" and motion(op.operand(0)) in _STILL:
            return motion(op.operands[-1])
        if op.name == "llvm.mul" and constant_value(op.operand(1)) == 1:
            return motion(op.operand(0))
        if op.block != loop.body and op.name not in _ARITHMETIC:
            return _Motion.FIXED
        terms = [motion(each) for each in op.operands]
        if op.name in _ARITHMETIC:
            return _combined(terms, is_product=op.name == "llvm.mul")
        return _Motion.FIXED if _STILL.issuperset(terms) else _Motion.OTHER

    loads = (load for load in loop.body.find("llvm.load") if isinstance(load.result.type, ir.FloatType))
    motions = Counter(motion(load.operand(0)) for load in loads)
    return motions[_Motion.DOWN_A_COLUMN] >= _FEWEST_COLUMNS and not motions[_Motion.OTHER]


def _combined(terms: list[_Motion], *, is_product: bool) -> _Motion:
    moving, varying = [each for each in terms if each not in _STILL], set(terms) - {_Motion.CONSTANT}
    if not varying:
        return _Motion.CONSTANT
    if not moving:
        return _Motion.MULTIPLE if is_product or varying == {_Motion.MULTIPLE} else _Motion.FIXED
    if is_product or len(moving) > 1 or _Motion.FIXED in varying or _Motion.OTHER in varying:
        return _Motion.OTHER
    return _Motion.DOWN_A_COLUMN if _Motion.MULTIPLE in varying else moving[0]
