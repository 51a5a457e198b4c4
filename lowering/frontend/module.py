"""A module of functions."""

import inspect
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Concatenate, cast, get_type_hints

from mlir import ir

from lowering.abi import common, python_calls
from lowering.frontend.builder import Builder
from lowering.frontend.code import Function, ParameterType, R, operand_type
from lowering.frontend.cursor import Cursor, Workspace
from lowering.frontend.errors import describe, misuse, refuse_early_return
from lowering.frontend.places import Array, Place, Pointer
from lowering.frontend.scalars import Operand
from lowering.mlir_ir.types import Value

_QUERIES = common.GET_THREAD_NUM, common.GET_NUM_THREADS, common.GET_TEAM_NUM, common.GET_NUM_TEAMS
_CALLED_BY_THE_BUILDER = tuple(entry.name for entry in (common.MALLOC, common.FREE, *_QUERIES))


class Module:
    """Functions built from Python, for `lowering.jit` and `lowering.translate`. `str` gives the MLIR.

    A definition that raises an exception leaves no function behind.
    """

    def __init__(self) -> None:
        self._workspace = Workspace()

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
        result: type[Operand] | None,
        body: Callable[..., object],
    ) -> Function[Any]:
        """Like `function`, for a name and types that are computed."""
        refuse_early_return(body)
        symbol = name + python_calls.OWN_SUFFIX if name in _CALLED_BY_THE_BUILDER else name
        with self._declaring(name, symbol, parameters, result) as (function, op, types):
            # Or LLVM would take a function named `round` for C's.
            op.attributes["passthrough"] = self._workspace.types.attribute('["nobuiltin"]')
            op.attributes[python_calls.SIGNATURE_ATTRIBUTE] = self._workspace.string(_signature(function))
            cursor = Cursor(self._workspace)
            with cursor.building(op.regions[0], *types) as values:
                remaining = iter(values)
                arguments = [_argument(cursor, *each, remaining) for each in parameters.items()]
                returned = body(Builder(cursor, function), *arguments)
                if result is None and returned is not None:
                    raise misuse(f"'{name}' returns a value, so it needs a result type")
                if result and returned is None and not issubclass(result, Pointer):
                    raise misuse(f"'{name}' must return {result.__name__}")
                cursor.emit.create("llvm.return", [result._accept(cursor, returned)] if result else [])
        return function

    def declare(
        self, name: str, parameters: Mapping[str, ParameterType], result: type[Operand] | None = None
    ) -> Function[Any]:
        """A function that is defined elsewhere, such as in the C library."""
        with self._declaring(name, name, parameters, result) as (function, _, _):
            return function

    @contextmanager
    def _declaring(
        self, name: str, symbol: str, parameters: Mapping[str, ParameterType], result: type[Operand] | None
    ) -> Iterator[tuple[Function[Any], ir.Operation, list[ir.Type]]]:
        if not (isinstance(name, str) and name and name.isprintable()):
            raise misuse(f"a function's name cannot be {describe(name)}")
        if not isinstance(parameters, Mapping):
            raise misuse("the parameters map each name to its type, as in {'x': Array[f64]}")
        types, passed = self._workspace.types, []
        for parameter, kind in parameters.items():
            if not (isinstance(kind, type) and issubclass(kind, Operand | Place) and kind._is_complete()):
                raise misuse(f"'{parameter}' needs a type such as f64 or Array[f64], not {describe(kind)}")
            passed.append(kind._llvm_type(types) if issubclass(kind, Operand) else types.ptr)
            passed += [types.i64] * (kind.rank if issubclass(kind, Array) else 0)
        returned = types.void if result is None else operand_type(result)._llvm_type(types)
        attributes = {
            "function_type": ir.TypeAttr.get(types.function(returned, passed), self._workspace.context)
        }
        with self._workspace.defining("llvm.func", symbol, attributes, regions=1) as op:
            yield Function(name, dict(parameters), result, self._workspace, symbol), op, passed


def _argument(cursor: Cursor, name: str, kind: ParameterType, values: Iterator[Value]) -> Operand | Place:
    first = next(values)
    if issubclass(kind, Operand):
        return kind(first, cursor)
    extents = [[next(values) for _ in range(kind.rank)]] if issubclass(kind, Array) else []
    place: Place = cast(Any, kind)(first, cursor, *extents)
    place._name = name
    return place


def _signature(function: Function[Any]) -> str:
    def described(name: str, kind: Any) -> python_calls.Parameter:
        if issubclass(kind, Pointer):
            return python_calls.Parameter(name, kind.element._element(), python_calls.ANY_SHAPE)
        if issubclass(kind, Operand):
            return python_calls.Parameter(name, kind._element(), python_calls.BY_VALUE)
        return python_calls.Parameter(
            name, kind._content()._element(), kind.rank if issubclass(kind, Array) else 0
        )

    parameters = [described(*each) for each in function.parameters.items()]
    result = function.result._element() if function.result else None
    return json.dumps({"version": python_calls.FORMAT_VERSION, "parameters": parameters, "result": result})
