"""Looking through a whole module at once."""

from collections.abc import Iterator
from typing import Any

from lowering.mlir_ir import capi, scanning
from lowering.mlir_ir.nodes import Op, attribute_at


class Census:
    """The operations inside one, by name, from a single walk."""

    def __init__(self, root: Op) -> None:
        self._all = [root._address, *scanning.nested_ops(root._address)]
        self._groups = scanning.by_name(self._all)
        self.names = self._groups.keys()
        """In order of first appearance."""

    def find(self, *names: str) -> list[Op]:
        """Each name in turn, with outer operations first."""
        return [Op(op) for name in names for op in self._groups.get(name, ())]

    def first(self, name: str) -> Op:
        return Op(self._groups[name][0])

    def by_attribute(self, name: str, attribute: str) -> Iterator[tuple[Any, list[Op]]]:
        """Each value that an inherent attribute has on the operations of one name, with those operations."""
        key, found = attribute.encode(), dict[int, list[Op]]()
        for op in self._groups.get(name, ()):
            if value := capi.inherent_attribute(op, key, len(key)):
                found.setdefault(value, []).append(Op(op))
        return ((attribute_at(value), ops) for value, ops in found.items())

    def notes(self) -> dict[str, Op]:
        """The name of each discardable attribute, and the first operation that has it."""
        found: dict[int, int] = {}
        for op in filter(capi.note_count, self._all):
            for index in range(capi.note_count(op)):
                found.setdefault(capi.note(op, index).name, op)
        return {capi.text_of(capi.identifier_text(name)): Op(op) for name, op in found.items()}
