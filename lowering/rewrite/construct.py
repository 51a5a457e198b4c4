"""An operation as a pattern sees it: clauses by name, each of which must be read."""

from typing import Any

from mlir import ir

from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.operand_groups import SEGMENT_SIZES
from lowering.mlir_ir.snapshot import Snapshot
from lowering.mlir_ir.types import Value


class Construct(Snapshot):
    """Reading an operand group or an attribute marks it as handled.

    The driver reports the rest as errors, so a pattern cannot drop a clause by forgetting it.
    """

    def __init__(self, op: Op) -> None:
        super().__init__(op)
        self._read = {SEGMENT_SIZES}

    def values(self, group: str) -> list[Value]:
        self._read.add(group)
        return super().values(group)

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
