"""All types of numbers together, and telling which one a value has."""

from typing import Any

from mlir import ir

from lowering.frontend.complexes import c64, c128
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.floats import f16, f32, f64
from lowering.frontend.integers import Integer, i8, i16, i32, i64, u8, u16, u32, u64
from lowering.frontend.scalars import Scalar, boolean
from lowering.mlir_ir.types import Value

SCALARS: tuple[type[Scalar], ...] = (boolean, i8, i16, i32, i64, u8, u16, u32, u64, f16, f32, f64, c64, c128)


def scalar_type(dtype: Any) -> type[Scalar]:
    """The type for anything that `numpy.dtype` takes."""
    import numpy

    for type in SCALARS:
        if numpy.dtype(dtype) == type._dtype:
            return type
    raise misuse(f"there is no scalar type for NumPy's {numpy.dtype(dtype)}")


def wrap(cursor: Cursor, value: object) -> Scalar:
    """A value from `mlir.dialects` as one of ours. Integers count as signed, and `index` becomes `i64`."""
    if isinstance(value, Scalar):
        return value
    if isinstance(value, ir.Value):
        usable = cursor.usable(value)
        if isinstance(usable.type, ir.IndexType):
            return i64(cursor.emit.compute("arith.index_cast", cursor.types.i64, usable), cursor)
        for type in SCALARS:
            if type._llvm_type(cursor.types) == usable.type:
                return type(usable, cursor)
    return i64(i64._accept(cursor, value), cursor)


def count(cursor: Cursor, given: object, type: type[Integer] = i64) -> Value:
    """An index, a size or a bound, from an integer of any type."""
    if not isinstance(given, ir.Value):
        return type._accept(cursor, given)
    if not isinstance(number := wrap(cursor, given), Integer):
        raise misuse(f"expected an integer, not {describe(number)}")
    cursor.usable(number)
    return cursor.usable(type(number))
