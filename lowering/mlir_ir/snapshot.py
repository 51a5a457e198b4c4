"""An operation that is read many times."""

from collections.abc import Mapping, Sequence
from typing import Any

from mlir import ir

from lowering.mlir_ir import operand_groups
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value


class Snapshot(Op):
    """Its attributes are those that it had when this was made."""

    def __init__(self, op: Op) -> None:
        super().__init__(op._address)
        self._operation = op.operation
        self._attributes = self.attributes
        sizes = self._attributes.get(operand_groups.SEGMENT_SIZES, ())
        listed = tuple([sizes[index] for index in range(len(sizes))])
        self._groups = operand_groups.spans(self.name, len(self._operation.operands), listed)

    @property
    def operation(self) -> ir.Operation:
        return self._operation

    @property
    def groups(self) -> Mapping[str, range]:
        return self._groups

    def values(self, group: str) -> list[Value]:
        if not (span := self._groups.get(group)):
            return []
        operands = self._operation.operands
        return [operands[index] for index in span]

    def set_group(self, group: str, values: Sequence[Value]) -> None:
        super().set_group(group, values)
        self._groups = Op(self._address).groups

    def attribute(self, name: str) -> Any:
        return self._attributes.get(name)
