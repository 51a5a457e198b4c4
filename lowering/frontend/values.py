"""Computing with values."""

from typing import (
    Any,
    Literal,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    overload,
)

from mlir import ir

from lowering.abi.signature import Signature
from lowering.frontend import complexes
from lowering.frontend.complexes import Complex, c64, c128
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import describe, misuse
from lowering.frontend.floats import Float, f32, f64
from lowering.frontend.integers import i64
from lowering.frontend.numeric import wrap
from lowering.frontend.places import (
    Place,
    storable,
)
from lowering.frontend.pointers import Pointer
from lowering.frontend.scalars import Number, Operand, Scalar, Whole, boolean
from lowering.mlir_ir.types import Value

N = TypeVar("N", bound=Scalar)
F = TypeVar("F", bound=Float | Complex)
V = TypeVar("V", bound=Operand)

_Predicate: TypeAlias = Literal["isnan", "isinf", "isfinite", "isnormal"]


class Values:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor

    def constant(self, type: type[N], number: complex) -> N:
        return self.wrap(cast(Value, number), type)

    @overload
    def wrap(self, value: Value) -> Any: ...

    @overload
    def wrap(self, value: Value, type: type[V]) -> V: ...

    def wrap(self, value: Value, type: type[Operand] | None = None) -> Any:
        """Gives our operators to a value from `mlir.dialects`. Pointers and unsigned integers need `type`."""
        if type is None:
            return wrap(self._cursor, value)
        return operand_type(type)(type._accept(self._cursor, value), self._cursor)

    @overload
    def select(self, condition: Whole, chosen: V, otherwise: Number | None) -> V: ...

    @overload
    def select(self, condition: Whole, chosen: Number | None, otherwise: Number | None) -> Any: ...

    def select(self, condition: Whole, chosen: Number | None, otherwise: Number | None) -> Any:
        pointers = [type(each) for each in (chosen, otherwise) if isinstance(each, Pointer)]
        first: type[Operand] = pointers[0] if pointers else self._typed_like(chosen, otherwise)
        operands = (
            boolean._accept(self._cursor, condition),
            *(first._accept(self._cursor, v) for v in (chosen, otherwise)),
        )
        return first(self._cursor.emit.compute("llvm.select", operands[1].type, *operands), self._cursor)

    def expect(self, condition: Whole, outcome: bool) -> boolean:
        """The condition itself. A branch on it is laid out for this outcome, and not made a `select`."""
        cursor = self._cursor
        operands = (boolean._accept(cursor, each) for each in (condition, bool(outcome)))
        return boolean(cursor.emit.compute("llvm.intr.expect", cursor.types.i1, *operands), cursor)

    def min(self, left: N, right: Number) -> N:
        """As in NumPy, a NaN on either side is the result."""
        return cast(N, self.wrap(left, self._typed_like(left, right))._extreme("min", right))

    def max(self, left: N, right: Number) -> N:
        return cast(N, self.wrap(left, self._typed_like(left, right))._extreme("max", right))

    @overload
    def math(self, name: _Predicate, first: Float | Complex) -> boolean: ...

    @overload
    def math(self, name: str, first: F, *others: Number) -> F: ...

    def math(self, name: str, first: Float | Complex, *others: Number) -> Scalar:
        """A floating-point function of MLIR's `math` dialect, such as `sqrt`, `exp` or `atan2`."""
        if isinstance(first, Complex):
            return self._complex_math(name, first, *others)
        if not self._cursor.workspace.context.is_registered_operation(f"math.{name}"):
            raise misuse(f"MLIR's math dialect has no '{name}'")
        if not isinstance(
            number := wrap(self._cursor, first) if isinstance(first, ir.Value) else first, Float
        ):
            raise misuse(f"'{name}' needs a floating-point number, not {describe(number)}")
        if name in get_args(_Predicate):
            cursor, operands = self._cursor, map(self._raw, (number, *others))
            return boolean(cursor.emit.compute(f"math.{name}", cursor.types.i1, *operands), cursor)
        return number._function(f"math.{name}", *others)

    def _complex_math(self, name: str, number: Complex, *others: Number) -> Scalar:
        if name in ("isnan", "isinf", "isfinite") and not others:
            real, imag = (self.math(cast(_Predicate, name), part) for part in (number.real, number.imag))
            return real & imag if name == "isfinite" else real | imag
        if name not in complexes.FUNCTIONS or others:
            raise misuse(f"a complex number has {', '.join(complexes.FUNCTIONS)}, and three predicates")
        return number._function(f"complex.{name}")

    @overload
    def op(self, name: str, *operands: Value | Place, result: type[V], **attributes: object) -> V: ...

    @overload
    def op(self, name: str, *operands: Value | Place, result: None = None, **attributes: object) -> None: ...

    def op(
        self, name: str, *operands: Value | Place, result: type[V] | None = None, **attributes: object
    ) -> V | None:
        """An operation of the author's own, for a pattern to lower. A place is passed as its address."""
        cursor = self._cursor
        values = [each._address(cursor) if isinstance(each, Place) else self._raw(each) for each in operands]
        results = [operand_type(result)._llvm_type(cursor.types)] if result else []
        op = cursor.emit.create(name, values, results, {key: _attribute(v) for key, v in attributes.items()})
        return result(op.result, cursor) if result else None

    def _raw(self, given: object) -> Value:
        if not isinstance(given, ir.Value):
            raise misuse(f"expected a value, not {describe(given)}: see `b.constant`")
        return self._cursor.usable(given)

    def _typed_like(self, *numbers: object) -> type[Scalar]:
        for number in numbers:
            if isinstance(number, ir.Value):
                return type(wrap(self._cursor, number))
        for python, ours in ((complex, c128), (float, f64)):
            if any(isinstance(number, python) for number in numbers):
                return ours
        return i64

    def complex(self, real: Number, imag: Number) -> Complex:
        return (c64 if self._typed_like(real, imag) is f32 else c128)._of(self._cursor, real, imag)

    def _call_runtime(self, callee: Signature, *operands: Value) -> ir.Operation:
        workspace, types = self._cursor.workspace, self._cursor.types
        if callee.name not in workspace.symbols:
            type = ir.TypeAttr.get(types.of_function(callee), workspace.context)
            with workspace.defining("llvm.func", callee.name, {"function_type": type}, regions=1):
                pass
        return self._call(
            callee.name, list(operands), [] if callee.result == "void" else [types.of(callee.result)]
        )

    def _call(self, name: str, operands: list[Value], results: list[ir.Type]) -> ir.Operation:
        types = self._cursor.types
        attributes = {
            "callee": ir.FlatSymbolRefAttr.get(name, self._cursor.workspace.context),
            "op_bundle_sizes": types.attribute("array<i32>"),
            "operandSegmentSizes": types.attribute(f"array<i32: {len(operands)}, 0>"),
        }
        return self._cursor.emit.create("llvm.call", operands, results, attributes)


def operand_type(given: object) -> type[Operand]:
    if not issubclass(type := storable(given), Operand):
        raise misuse(f"expected a scalar or pointer type, not {describe(given)}")
    return type


def _attribute(given: object) -> ir.Attribute:
    match given:
        case ir.Attribute():
            return given
        case bool():
            return ir.BoolAttr.get(given)
        case int() if -(2**63) <= given < 2**63:
            return ir.IntegerAttr.get(ir.IntegerType.get_signless(64), given)
        case float():
            return ir.FloatAttr.get_f64(given)
        case str():
            return ir.StringAttr.get(given)
    raise misuse(f"an attribute is a number, a string or an `mlir.ir.Attribute`, not {describe(given)}")
