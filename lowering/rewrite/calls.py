"""Code that depends on the module: calls, with runtime functions declared on first use, and allocas."""

from collections.abc import Sequence

from mlir import ir

from lowering.abi.signature import Signature
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import Emitter, Int
from lowering.rewrite.unit import Unit


class Caller(Emitter):
    """An emitter that knows its module."""

    def __init__(self, unit: Unit, point: ir.InsertionPoint, location: ir.Location) -> None:
        super().__init__(unit.types, point, location)
        self.unit = unit

    def dynamic_alloca(self, type: ir.Type, count: Int, *, alignment: int | None = None) -> Value:
        """Stack space taken here. Put it inside a `stack_scope`."""
        attributes: dict[str, ir.Attribute] = {"elem_type": ir.TypeAttr.get(type, self.unit.context)}
        if alignment:
            attributes["alignment"] = self.types.attribute(f"{alignment} : i64")
        pointer = self.types.pointer(self.unit.target.gpu.stack_space)
        slot = self.compute("llvm.alloca", pointer, self.materialize(count, self.types.i32), **attributes)
        return self.cast_pointer(slot, self.types.ptr)

    def call(self, callee: Signature, *arguments: Int | None) -> Value:
        """Calls a runtime function that has a result. Integers are resized; None is a null pointer."""
        return self._call_runtime(callee, arguments).result

    def run(self, callee: Signature, *arguments: Int | None) -> ir.Operation:
        """Calls a runtime function for its effect."""
        return self._call_runtime(callee, arguments)

    def call_function(
        self,
        callee: str | Value,
        arguments: Sequence[Value],
        results: Sequence[ir.Type] = (),
        attributes: dict[str, ir.Attribute] | None = None,
    ) -> ir.Operation:
        """Calls a function of the module by name, or any function through a pointer."""
        attributes = {**(attributes or {}), "op_bundle_sizes": self.types.attribute("array<i32>")}
        if isinstance(callee, str):
            attributes["callee"] = ir.FlatSymbolRefAttr.get(callee, self.unit.context)
        else:
            arguments = callee, *arguments
        attributes["operandSegmentSizes"] = self.types.attribute(f"array<i32: {len(arguments)}, 0>")
        return self.create("llvm.call", arguments, results, attributes)

    def _call_runtime(self, callee: Signature, arguments: Sequence[Int | None]) -> ir.Operation:
        operands = []
        for argument, name in zip(arguments, callee.parameters, strict=not callee.variadic):
            type = self.types.of(name)
            if argument is None:
                operands.append(self.zero(type))
            elif name[0] == "i":
                is_condition = not isinstance(argument, int) and argument.type == self.types.i1
                operands.append(self.resize(argument, type, signed=not is_condition))
            else:
                assert not isinstance(argument, int)
                operands.append(self.cast_pointer(argument, type))
        operands += [self.zero() if a is None else self.materialize(a) for a in arguments[len(operands) :]]
        attributes: dict[str, ir.Attribute] | None = None
        if callee.variadic:
            attributes = {
                "var_callee_type": ir.TypeAttr.get(self.types.of_function(callee), self.unit.context)
            }
        results = () if callee.result == "void" else (self.types.of(callee.result),)
        target = callee.name if self.unit.declare(callee) else self.address_of(callee.name)
        return self.call_function(target, operands, results, attributes)
