"""An operation as a pattern sees it: clauses by name, each of which must be read."""

from collections.abc import Mapping, Sequence
from typing import Any

from mlir import ir

from lowering.mlir_ir import operand_groups
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.operand_groups import SEGMENT_SIZES
from lowering.mlir_ir.types import Value


class Construct(Op):
    """Reading an operand group or an attribute marks it as handled.

    The driver reports the rest as errors, so a pattern cannot drop a clause by forgetting it.
    """

    def __init__(self, op: Op) -> None:
        super().__init__(op._address)
        self._operation = op.operation
        self._attributes = self.attributes
        self._read = {SEGMENT_SIZES}
        sizes = tuple(self.items(SEGMENT_SIZES))
        self._groups = operand_groups.spans(self.name, len(self._operation.operands), sizes)

    @property
    def operation(self) -> ir.Operation:
        return self._operation

    @property
    def groups(self) -> Mapping[str, range]:
        return self._groups

    def values(self, group: str) -> list[Value]:
        self._read.add(group)
        if not (span := self._groups.get(group)):
            return []
        operands = self._operation.operands
        return [operands[index] for index in span]

    def set_group(self, group: str, values: Sequence[Value]) -> None:
        super().set_group(group, values)
        self._groups = Op.of(self._operation).groups

    def number(self, group: str) -> Value | None:
        """An optional operand that must be an integer, where the dialect also allows `index` and others."""
        value = self.value(group)
        if value is not None and not isinstance(value.type, ir.IntegerType):
            raise self.error(f"'{self.name}' needs an integer for '{group}', not {value.type}")
        return value

    def attribute(self, name: str) -> Any:
        self._read.add(name)
        return self._attributes.get(name)

    def accept(self, *names: str) -> None:
        """Marks clauses that need no code, such as hints. Say why at the call."""
        self._read.update(names)

    def unread(self) -> list[str]:
        groups = [name for name, span in self._groups.items() if span and name not in self._read]
        return groups + [
            name for name in self._attributes if name not in self._read and self.is_inherent(name)
        ]
