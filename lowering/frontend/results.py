"""The types that a function can return."""

from typing import (
    Any,
    TypeAlias,
    get_args,
    get_origin,
)

from mlir import ir

from lowering.abi import python_calls
from lowering.frontend.arrays import Array, Strided
from lowering.frontend.errors import misuse
from lowering.frontend.places import (
    Struct,
    numpy_dtype,
    storable,
)
from lowering.frontend.scalars import Operand
from lowering.mlir_ir.types import Types

Part: TypeAlias = type[Operand] | type[Struct] | type[Array[Any]]
ResultType: TypeAlias = Part | tuple[Part, ...] | None

_LARGEST_RECORD = 1024


def result_type(given: object) -> ResultType:
    """Takes `tuple[f64, i64]` too."""
    if given is None:
        return None
    listed = given if isinstance(given, tuple) else get_args(given) if get_origin(given) is tuple else ()
    return tuple(map(_part, listed)) if listed else _part(given)


def _part(given: object) -> Part:
    if isinstance(given, type) and issubclass(given, Strided):
        raise misuse("a result is a new, contiguous array: its type is an `Array`")
    if isinstance(given, type) and issubclass(given, Array) and given._is_complete():
        return given
    if issubclass(part := storable(given), Struct) and numpy_dtype(part).itemsize > _LARGEST_RECORD:
        raise misuse(f"a record of over {_LARGEST_RECORD} bytes cannot be a result: make it a parameter")
    return part


def parts_of(result: ResultType) -> tuple[Part, ...]:
    return result if isinstance(result, tuple) else (result,) if result else ()


def llvm_type_of(types: Types, result: ResultType) -> ir.Type:
    if result is None:
        return types.void
    if isinstance(result, tuple):
        return types.struct(llvm_type_of(types, part) for part in result)
    if issubclass(result, Array):
        return types.struct((types.ptr, types.array(result.rank, types.i64)))
    return result._llvm_type(types)


def described(result: ResultType) -> object:
    """As the signature has it."""
    if result is None or (isinstance(result, type) and issubclass(result, Operand)):
        return result and result._element()
    parts = [
        python_calls.Returned(part._content()._element(), part.rank)
        if issubclass(part, Array)
        else python_calls.Returned(part._element(), python_calls.BY_VALUE)
        for part in parts_of(result)
    ]
    return {"parts": parts, "is_tuple": isinstance(result, tuple)}
