"""A module of functions."""

import inspect
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Concatenate, cast, get_type_hints

from mlir import ir

from lowering.abi import common, python_calls
from lowering.frontend.arrays import Shaped, Strided
from lowering.frontend.builder import Builder
from lowering.frontend.code import Function, ParameterType, R
from lowering.frontend.cursor import Cursor, Workspace
from lowering.frontend.errors import describe, misuse, refuse_early_return
from lowering.frontend.memory import Global
from lowering.frontend.places import Field, Inline, Place, Struct, field_type, numpy_dtype
from lowering.frontend.pointers import Pointer
from lowering.frontend.results import described, llvm_type_of, parts_of, result_type
from lowering.frontend.scalars import Operand
from lowering.mlir_ir.nodes import Block
from lowering.mlir_ir.types import Value

_QUERIES = common.GET_THREAD_NUM, common.GET_NUM_THREADS, common.GET_TEAM_NUM, common.GET_NUM_TEAMS
_CALLED_BY_THE_BUILDER = tuple(entry.name for entry in (common.MALLOC, common.FREE, *_QUERIES))
_RESERVED = ("llvm.", "omp_lowering")


class Module:
    """Functions built from Python, for `lowering.jit` and `lowering.translate`. `str` gives the MLIR.

    A definition that raises an exception leaves no function behind.
    """

    def __init__(self) -> None:
        self._workspace = Workspace()
        self._exceptions = self._workspace.exceptions
        """`jit` raises these very classes, which may have no name that it could import."""
        self._declared: dict[str, Function[Any]] = {}

    @property
    def mlir(self) -> ir.Module:
        return self._workspace.module

    def __str__(self) -> str:
        return str(self.mlir)

    def function(self, body: Callable[Concatenate[Builder, ...], R]) -> Function[R]:
        """A decorator. It calls `body` once, with a builder and then one argument for each annotation."""
        try:
            hints = get_type_hints(body)
        except NameError as error:
            raise misuse(f"an annotation of '{body.__name__}' cannot be read: {error}") from None
        listed = list(inspect.signature(body).parameters.values())
        if not listed or hints.get(listed[0].name, Builder) is not Builder:
            raise misuse(f"the first parameter of '{body.__name__}' must be the Builder")
        for each in listed[1:]:
            if (
                each.name not in hints
                or each.kind > each.POSITIONAL_OR_KEYWORD
                or each.default is not each.empty
            ):
                raise misuse(
                    f"'{each.name}' must be a plain parameter with a type, such as f64 or Array[f64]"
                )
        result = None if hints.get("return") is type(None) else hints.get("return")
        return self.define(body.__name__, {each.name: hints[each.name] for each in listed[1:]}, result, body)

    def define(
        self,
        name: str,
        parameters: Mapping[str, ParameterType],
        result: object,
        body: Callable[..., object],
    ) -> Function[Any]:
        """Like `function`, for a name and types that are computed."""
        refuse_early_return(body)
        _check_name(name)
        symbol = name + python_calls.OWN_SUFFIX if name in _CALLED_BY_THE_BUILDER else name
        with self._replacing(symbol) as promised, self._declaring(name, symbol, parameters, result) as made:
            function, op, types = made
            if promised and _types_of(promised) != _types_of(function):
                raise misuse(f"'{name}' was declared with other types")
            # Or LLVM would take a function named `round` for C's.
            op.attributes["passthrough"] = self._workspace.types.attribute('["nobuiltin"]')
            op.attributes[python_calls.SIGNATURE_ATTRIBUTE] = self._workspace.string(_signature(function))
            cursor = Cursor(self._workspace)
            with cursor.building(op.regions[0], *types) as values:
                remaining = iter(values)
                arguments = [_argument(cursor, *each, remaining) for each in parameters.items()]
                builder = Builder(cursor, function)
                builder._finish(body(builder, *arguments))
        return function

    def declare(
        self, name: str, parameters: Mapping[str, ParameterType], result: object = None
    ) -> Function[Any]:
        """A function that is defined later, or elsewhere, such as in the C library."""
        _check_name(name)
        with self._declaring(name, name, parameters, result) as (function, _, _):
            self._declared[name] = function
            return function

    def variable(
        self, name: str, type: Field, initial: object = None, *, threadprivate: bool = False
    ) -> Global:
        """A variable that lasts as long as the library. `initial` is what NumPy takes for its dtype."""
        _check_name(name)
        workspace, held = self._workspace, field_type(type)._llvm_type(self._workspace.types)
        attributes = {"linkage": workspace.types.attribute("#llvm.linkage<internal>")}
        attributes["alignment"] = workspace.types.attribute("16 : i64")
        attributes["value"] = workspace.types.attribute("#llvm.zero")
        if initial is not None:
            content = _bytes_of(type, initial)
            held = workspace.types.array(len(content), workspace.types.i8)
            attributes["value"] = ir.StringAttr.get(content, workspace.context)
        attributes["global_type"] = ir.TypeAttr.get(held, workspace.context)
        with workspace.defining("llvm.mlir.global", symbol := f"variable.{name}", attributes, regions=1):
            return Global(name, type, bool(threadprivate), workspace, symbol)

    @contextmanager
    def _replacing(self, symbol: str) -> Iterator[Function[Any] | None]:
        """Sets a declaration aside for its definition. It comes back if that fails."""
        if (promised := self._declared.pop(symbol, None)) is None:
            yield None
            return
        workspace = self._workspace
        workspace.graveyard.append(declaration := workspace.symbols.pop(symbol))
        try:
            yield promised
        except BaseException:
            Block.of(workspace.module.body).append(declaration)
            workspace.symbols[symbol], self._declared[symbol] = declaration, promised
            raise

    @contextmanager
    def _declaring(
        self, name: str, symbol: str, parameters: Mapping[str, ParameterType], result: object
    ) -> Iterator[tuple[Function[Any], ir.Operation, list[ir.Type]]]:
        if not (isinstance(parameters, Mapping) and all(isinstance(each, str) for each in parameters)):
            raise misuse("the parameters map each name to its type, as in {'x': Array[f64]}")
        types, passed = self._workspace.types, []
        for parameter, kind in parameters.items():
            if not (isinstance(kind, type) and issubclass(kind, Operand | Place) and kind._is_complete()):
                raise misuse(f"'{parameter}' needs a type such as f64 or Array[f64], not {describe(kind)}")
            passed.append(kind._llvm_type(types) if issubclass(kind, Operand) else types.ptr)
            passed += [types.i64] * (
                kind.rank * (1 + issubclass(kind, Strided)) if issubclass(kind, Shaped) else 0
            )
        returned = llvm_type_of(types, checked := result_type(result))
        attributes = {
            "function_type": ir.TypeAttr.get(types.function(returned, passed), self._workspace.context)
        }
        with self._workspace.defining("llvm.func", symbol, attributes, regions=1) as op:
            yield Function(name, dict(parameters), checked, self._workspace, symbol), op, passed


def _argument(cursor: Cursor, name: str, kind: ParameterType, values: Iterator[Value]) -> Operand | Place:
    first = next(values)
    if issubclass(kind, Operand):
        return kind(first, cursor)
    lists = issubclass(kind, Shaped) + issubclass(kind, Strided)  # Of extents, and of strides.
    numbers = [[next(values) for _ in range(cast(Any, kind).rank)] for _ in range(lists)]
    place: Place = cast(Any, kind)(first, cursor, *numbers)
    place._name = name
    return place


def _check_name(name: object) -> None:
    if not (isinstance(name, str) and name and name.isprintable()) or name.startswith(_RESERVED):
        raise misuse(f"a name cannot be {describe(name)}")


def _types_of(function: Function[Any]) -> tuple[object, ...]:
    return *function.parameters.values(), function.result


def _bytes_of(type: Field, initial: Any) -> bytes:
    import numpy

    try:
        (content := numpy.zeros((), numpy_dtype(type)))[...] = initial
    except (TypeError, ValueError, OverflowError) as error:
        raise misuse(f"this is no value of {type.__name__}: {error}") from None
    return content.tobytes()


def _signature(function: Function[Any]) -> str:
    def parameter(name: str, kind: Any) -> python_calls.Parameter:
        if issubclass(kind, Pointer):
            return python_calls.Parameter(name, kind.element._element(), python_calls.ANY_SHAPE)
        if issubclass(kind, Operand):
            return python_calls.Parameter(name, kind._element(), python_calls.BY_VALUE)
        rank = kind.rank if issubclass(kind, Shaped) else 0
        return python_calls.Parameter(name, kind._content()._element(), rank, issubclass(kind, Strided))

    records = _records([*function.parameters.values(), *parts_of(function.result)])
    return json.dumps(
        {
            "version": python_calls.FORMAT_VERSION,
            "parameters": [parameter(*each) for each in function.parameters.items()],
            "result": described(function.result),
            "records": [(each.__name__, each._element()) for each in dict.fromkeys(records)],
        }
    )


def _records(kinds: Iterable[Any]) -> Iterator[type[Struct]]:
    for kind in kinds:
        if issubclass(held := getattr(kind, "element", kind), Struct):
            yield held
            yield from _records(each for each in held._fields().values() if issubclass(each, Struct | Inline))
