"""Functions and variables that host code keeps beside libomp's."""

from collections.abc import Callable
from typing import TypeAlias

from mlir import ir

from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit

Emit: TypeAlias = Callable[..., Value | None]
"""Takes a builder and the parameters, emits a function's code, and gives its result."""


def helper(
    unit: Unit, name: str, emit: Emit, *parameters: ir.Type, attribute: str | None = None
) -> tuple[str, tuple[ir.Type, ...]]:
    """The name and the result types of a function that the module gets on first use."""

    def define() -> tuple[str, tuple[ir.Type, ...]]:
        function = Frame.helper(
            unit, name, parameters, {attribute: unit.types.attribute("unit")} if attribute else None
        )
        b = Builder(function, function.location)
        result = emit(b, *function.parameters)
        results = () if result is None else (result,)
        b.return_(*results)
        function.close(*(types := tuple(value.type for value in results)))
        return function.name, types

    return unit.shared(("helper", name), define)


def call_helper(b: Builder, name: str, emit: Emit, *arguments: Value) -> ir.Operation:
    function, results = helper(b.unit, name, emit, *(argument.type for argument in arguments))
    return b.call_function(function, arguments, results)


def program_variable(b: Builder, name: str, type: ir.Type) -> Value:
    """The address of a zeroed variable that all files of a program share."""
    unit, alignment = b.unit, b.types.attribute("8 : i64")
    return b.address_of(
        *unit.shared(
            ("variable", name), lambda: unit.add_global(name, type, linkage="common", alignment=alignment)
        )
    )


def weak_address(b: Builder, symbol: Signature | str) -> Value:
    """The address of a function, or of a variable by name, which is null if the program lacks it."""
    unit, name = b.unit, symbol if isinstance(symbol, str) else symbol.name
    if name not in unit.symbols:
        if isinstance(symbol, str):
            type = ir.TypeAttr.get(b.types.i8, unit.context)
            unit.add_symbol("llvm.mlir.global", name, {"global_type": type})
        else:
            unit.declare(symbol)
        unit.set_linkage(unit.symbols[name], "extern_weak")
    return b.address_of(name)
