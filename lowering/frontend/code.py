"""Sequential code: memory, control flow and calls."""

import functools
import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import (
    Any,
    Concatenate,
    Generic,
    Literal,
    ParamSpec,
    Protocol,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    overload,
)

from mlir import ir

from lowering.abi import common
from lowering.abi.signature import Signature
from lowering.frontend.cursor import Cursor, Workspace
from lowering.frontend.errors import caller, describe, misuse
from lowering.frontend.places import (
    Array,
    Place,
    Pointer,
    Struct,
    T,
    Variable,
    place_at,
    pointer_to,
    storable,
    write,
)
from lowering.frontend.scalars import (
    Float,
    Number,
    Operand,
    Scalar,
    Whole,
    boolean,
    count,
    f64,
    i64,
    u64,
    wrap,
)
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value
from lowering.support.diagnostics import SourceLocation

P = ParamSpec("P")
R = TypeVar("R")
N = TypeVar("N", bound=Scalar)
F = TypeVar("F", bound=Float)
V = TypeVar("V", bound=Operand)
S = TypeVar("S", bound=Struct)
B = TypeVar("B", bound="Code")

_Predicate: TypeAlias = Literal["isnan", "isinf", "isfinite", "isnormal"]

ParameterType: TypeAlias = type[Operand] | type[Place]


@dataclass(frozen=True, eq=False)
class Span:
    """Like `range`, with bounds that may be known only when the code runs."""

    start: Whole
    stop: Whole
    step: Whole = 1


Dimension: TypeAlias = Whole | range | Span
Space: TypeAlias = Dimension | tuple[Dimension, ...]


@dataclass(frozen=True, eq=False)
class Function(Generic[R]):
    """A function of a module, for `Builder.call`."""

    name: str
    parameters: Mapping[str, ParameterType]
    result: type[Operand] | None
    _workspace: Workspace = field(repr=False)
    _symbol: str = field(repr=False)

    def __call__(self, *_: object) -> None:
        raise misuse(f"call '{self.name}' with `b.call`, or from Python through `lowering.jit`")


def block(
    method: Callable[Concatenate[B, P], Iterator[R]],
) -> Callable[Concatenate[B, P], AbstractContextManager[R]]:
    """Like `contextmanager`, and it is an error to leave out the `with`."""

    @functools.wraps(method)
    def opened(self: B, /, *arguments: P.args, **clauses: P.kwargs) -> AbstractContextManager[R]:
        steps = method(self, *arguments, **clauses)

        @contextmanager
        def entered() -> Iterator[R]:
            del self._cursor.unentered[steps]
            yield from steps

        self._cursor.unentered[steps] = method.__name__, caller()
        return entered()

    return opened


class _LoopMethod(Protocol[P]):
    @overload
    def __call__(
        self, space: Dimension, /, *none: P.args, **clauses: P.kwargs
    ) -> AbstractContextManager[i64]: ...

    @overload
    def __call__(
        self, space: tuple[Dimension, ...], /, *none: P.args, **clauses: P.kwargs
    ) -> AbstractContextManager[tuple[i64, ...]]: ...


def loop_block(method: Callable[Concatenate[B, Space, P], Iterator[Any]]) -> _LoopMethod[P]:
    """A `block` that gives an index for one dimension, and a tuple of indices for a tuple."""
    return cast(_LoopMethod[P], block(method))


def bounds_of(cursor: Cursor, space: Space) -> list[tuple[Value, Value, Value]]:
    """The start, stop and step of each dimension."""
    found = []
    for each in space if isinstance(space, tuple) else (space,):
        span = each if isinstance(each, range | Span) else Span(0, each)
        found.append((count(cursor, span.start), count(cursor, span.stop), count(cursor, span.step)))
        if constant_value(found[-1][2]) == 0:
            raise misuse("a loop's step cannot be zero")
    if not found:
        raise misuse("a loop needs at least one dimension")
    return found


class Code:
    def __init__(self, cursor: Cursor, function: Function[Any] | None = None) -> None:
        self._cursor, self._function = cursor, function
        self._last_if: ir.Operation | None = None

    # Values

    def constant(self, type: type[N], number: float) -> N:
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
    def select(self, condition: Whole, chosen: N, otherwise: Number) -> N: ...

    @overload
    def select(self, condition: Whole, chosen: Number, otherwise: Number) -> Any: ...

    def select(self, condition: Whole, chosen: Number, otherwise: Number) -> Any:
        first = self._typed_like(chosen, otherwise)
        operands = (
            boolean._accept(self._cursor, condition),
            *(first._accept(self._cursor, v) for v in (chosen, otherwise)),
        )
        return first(self._cursor.emit.compute("llvm.select", operands[1].type, *operands), self._cursor)

    def min(self, left: N, right: Number) -> N:
        """As in NumPy, a NaN on either side is the result."""
        return cast(N, self.wrap(left, self._typed_like(left, right))._extreme("min", right))

    def max(self, left: N, right: Number) -> N:
        return cast(N, self.wrap(left, self._typed_like(left, right))._extreme("max", right))

    @overload
    def math(self, name: _Predicate, first: Float) -> boolean: ...

    @overload
    def math(self, name: str, first: F, *others: Number) -> F: ...

    def math(self, name: str, first: Float, *others: Number) -> Scalar:
        """A floating-point function of MLIR's `math` dialect, such as `sqrt`, `exp` or `atan2`."""
        if not self._cursor.workspace.context.is_registered_operation(f"math.{name}"):
            raise misuse(f"MLIR's math dialect has no '{name}'")
        if not isinstance(
            number := wrap(self._cursor, first) if isinstance(first, ir.Value) else first, Float
        ):
            raise misuse(f"'{name}' needs f32 or f64, not {describe(number)}")
        if name in get_args(_Predicate):
            cursor, operands = self._cursor, map(self._raw, (number, *others))
            return boolean(cursor.emit.compute(f"math.{name}", cursor.types.i1, *operands), cursor)
        return number._apply(f"math.{name}", *others)

    @overload
    def op(self, name: str, *operands: Value | Place, result: type[V], **attributes: object) -> V: ...

    @overload
    def op(self, name: str, *operands: Value | Place, result: None = None, **attributes: object) -> None: ...

    def op(
        self, name: str, *operands: Value | Place, result: type[V] | None = None, **attributes: object
    ) -> V | None:
        """An operation of the author's own, for a pattern to lower. A place is passed as its address."""
        cursor = self._cursor
        values = [self.address(each) if isinstance(each, Place) else self._raw(each) for each in operands]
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
        return f64 if any(isinstance(number, float) for number in numbers) else i64

    # Memory

    @overload
    def variable(self, type: type[V], initial: Number | None = None) -> Variable[V]: ...

    @overload
    def variable(self, type: type[S], initial: S | None = None) -> S: ...

    def variable(self, type: Any, initial: object = None) -> Place:
        """A local variable, all zero unless `initial` is given."""
        cursor, held = self._cursor, storable(type)._llvm_type(self._cursor.types)
        slot = cursor.allocate(held)
        if initial is None:
            cursor.emit.store(cursor.emit.zero(held), slot)
        else:
            write(cursor, type, slot, initial)
        return place_at(cursor, type, slot)

    def array(self, type: type[T], *shape: int) -> Array[T]:
        """A local array of a fixed shape, all zero."""
        if not all(isinstance(extent, int) and extent > 0 for extent in shape):
            raise misuse("a local array's extents are positive Python integers: for others, use `b.malloc`")
        cursor, e = self._cursor, self._cursor.emit
        whole = cursor.types.array(math.prod(shape), storable(type)._llvm_type(cursor.types))
        array = pointer_to(type)(cursor.allocate(whole), cursor).array(*shape)
        operands = array._address(), e.constant(0, cursor.types.i8), e.size_of(whole)
        e.create("llvm.intr.memset", operands, (), {"isVolatile": cursor.types.attribute("false")})
        return array

    def malloc(self, type: type[T], length: Whole = 1) -> Pointer[T]:
        """Uninitialized elements on the heap, until `free`."""
        cursor, e = self._cursor, self._cursor.emit
        each = e.size_of(storable(type)._llvm_type(cursor.types))
        size = e.mul(
            e.umin(count(cursor, length), e.udiv(-1, each)), each
        )  # Too many give null, and never wrap.
        return pointer_to(type)(self._call_runtime(common.MALLOC, e.materialize(size)).result, cursor)

    def free(self, pointer: Pointer[Any]) -> None:
        if not isinstance(pointer, Pointer):
            raise misuse(f"expected a pointer from `b.malloc`, not {describe(pointer)}")
        self._call_runtime(common.FREE, self._raw(pointer))

    def address(self, place: Place) -> Pointer[Any]:
        return pointer_to(cast(Any, checked_place(place)._content()))(
            place._address(self._cursor), self._cursor
        )

    def field(self, record: Struct, name: str) -> Variable[Any]:
        """One field as a place, for `atomic` or a clause."""
        if not isinstance(record, Struct):
            raise misuse(f"expected a Struct, not {describe(record)}")
        return cast(Variable[Any], place_at(*record._field(name)))

    # Control flow

    @block
    def if_(self, condition: Whole) -> Iterator[None]:
        cursor = self._cursor
        op = cursor.emit.create("scf.if", [boolean._accept(cursor, condition)], regions=2)
        with self._branch(op.regions[0]):
            yield
        self._last_if = op

    @block
    def else_(self) -> Iterator[None]:
        """Directly after the block of an `if_`."""
        op, self._last_if = self._last_if, None
        here = Block.of(self._cursor.emit.point.block)
        if op is None or Op.of(op).next or Op.of(op).block != here:
            raise misuse("`else_` must come directly after the block of an `if_`")
        with self._branch(op.regions[1]):
            yield

    @block
    def while_(self, condition: Callable[[], Whole]) -> Iterator[None]:
        """`condition` builds the test that comes before each trip."""
        if not callable(condition):
            raise misuse("the condition is tested again and again, so it is a function: `lambda: ...`")
        cursor = self._cursor
        op = cursor.emit.create("scf.while", regions=2)
        with cursor.inside(op.regions[0]):
            cursor.emit.create("scf.condition", [boolean._accept(cursor, condition())])
        with self._branch(op.regions[1]):
            yield

    @loop_block
    def loop(self, space: Space) -> Iterator[Any]:
        """A sequential loop, or a nest of them."""
        with ExitStack() as nest:
            indices = [nest.enter_context(self._count(*each)) for each in bounds_of(self._cursor, space)]
            yield tuple(indices) if isinstance(space, tuple) else indices[0]

    @block
    def at(self, file: str, line: int, column: int = 0) -> Iterator[None]:
        """Locates the operations built inside in the author's own source language, rather than in Python."""
        cursor = self._cursor
        outer, cursor.chosen_place = cursor.chosen_place, SourceLocation(file, line, column)
        try:
            with cursor.workspace.location(cursor.chosen_place):
                yield
        finally:
            cursor.chosen_place = outer

    @contextmanager
    def _branch(self, region: ir.Region, *arguments: ir.Type) -> Iterator[list[Value]]:
        with self._cursor.inside(region, *arguments) as values:
            yield values
            self._cursor.emit.create("scf.yield")

    @contextmanager
    def _count(self, *bounds: Value) -> Iterator[i64]:
        cursor = self._cursor
        start, stop, step = (i64(bound, cursor) for bound in bounds)
        is_plain = (known := constant_value(bounds[2])) == 1
        if not is_plain:  # `scf.for` only counts upwards.
            low, high = self.select(step < 0, stop, start), self.select(step < 0, start, stop)
            trips = (u64(high - low) - 1) // (abs(known) if known else u64(abs(step))) + 1
            bounds = count(cursor, 0), self.select(low < high, i64(trips), 0), count(cursor, 1)
        op = cursor.emit.create("scf.for", bounds, regions=1)
        with self._branch(op.regions[0], cursor.types.i64) as (trip,):
            yield i64(trip, cursor) if is_plain else start + step * trip

    # Calls

    @property
    def function(self) -> Function[Any]:
        """The function being built, so that it can call itself."""
        if self._function is None:
            raise misuse("this builder is for a privatizer or a reduction, not for a function")
        return self._function

    def call(self, function: Function[R], *arguments: Number | Place | None) -> R:
        """Values are passed as copies; variables, records and arrays by address."""
        cursor = self._cursor
        if not isinstance(function, Function) or function._workspace is not cursor.workspace:
            raise misuse(f"expected a function of this module, not {describe(function)}")
        if len(arguments) != len(function.parameters):
            raise misuse(
                f"'{function.name}' takes {len(function.parameters)} arguments, not {len(arguments)}"
            )
        operands: list[Value] = []
        for given, (name, kind) in zip(arguments, function.parameters.items(), strict=True):
            if issubclass(kind, Operand):
                operands.append(kind._accept(cursor, given))
            elif isinstance(given, Place) and type(given) is kind:
                operands += given._address(cursor), *(given.shape if isinstance(given, Array) else ())
            else:
                raise misuse(f"'{name}' of '{function.name}' is {kind.__name__}, not {describe(given)}")
        result = function.result
        op = self._call(function._symbol, operands, [result._llvm_type(cursor.types)] if result else [])
        return cast(R, result(op.result, cursor) if result else None)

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


def checked_place(given: object) -> Place:
    if not isinstance(given, Place):
        hint = ": pass the variable itself, without `.value`" * isinstance(given, Operand)
        raise misuse(f"expected a variable, a record or an array, not {describe(given)}{hint}")
    return given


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
