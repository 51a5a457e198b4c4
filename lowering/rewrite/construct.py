"""An operation as a pattern sees it: clauses by name, each of which must be read."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.attributes import enum_name
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS, OPERAND_GROUPS
from lowering.mlir_ir.types import Value
from lowering.support.diagnostics import LoweringError

_SEGMENT_SIZES = "operandSegmentSizes"


class Region:
    """A region that can be inlined."""

    def __init__(self, owner: Handle, index: int) -> None:
        self.handle: Handle = native.region(owner, index)

    def __bool__(self) -> bool:
        return bool(native.first_block(self.handle))

    @property
    def blocks(self) -> list[Handle]:
        return native.blocks(self.handle)

    @property
    def arguments(self) -> list[Value]:
        entry = native.first_block(self.handle)
        return [native.wrap_value(argument) for argument in native.arguments(entry)] if entry else []

    @property
    def ops(self) -> list[Handle]:
        """The operations directly inside, in the order of their blocks."""
        return native.region_ops(self.handle)

    def uses_argument(self, index: int) -> bool:
        return native.is_used(native.arguments(self.blocks[0])[index])


class Construct:
    """Names are those of the operation's definition, such as `if_expr` or `private_syms`.

    Reading an operand group or an attribute marks it as handled. The driver reports the rest as
    errors, so a pattern cannot drop a clause by forgetting it.
    """

    def __init__(self, handle: Handle) -> None:
        self.handle = handle
        self.operation = native.wrap_op(handle)
        self.name = self.operation.name
        self._attributes = native.attributes(self.operation)
        listed = self._attributes.get(_SEGMENT_SIZES, ())
        sizes = tuple(map(listed.__getitem__, range(len(listed))))
        self._groups = _operand_groups(self.name, native.operand_count(handle), sizes)
        self._read = {_SEGMENT_SIZES}

    @classmethod
    def defining(cls, value: Value) -> "Construct | None":
        op = native.defining_op(native.handle(value))
        return cls(op) if op else None

    @property
    def location(self) -> ir.Location:
        return self.operation.location

    @property
    def region(self) -> Region:
        if not native.region_count(self.handle):
            raise self.error(f"'{self.name}' has no region")
        return Region(self.handle, 0)

    @property
    def regions(self) -> list[Region]:
        return [Region(self.handle, index) for index in range(native.region_count(self.handle))]

    @property
    def result(self) -> Value:
        return self.operation.result

    def error(self, message: str) -> LoweringError:
        return error_at(self.location, message)

    def values(self, group: str) -> list[Value]:
        """The operands of one group; none if this kind of operation has no such group."""
        self._read.add(group)
        span = self._groups.get(group)
        if not span:
            return []
        operands = self.operation.operands
        return [operands[index] for index in span]

    def value(self, group: str) -> Value | None:
        values = self.values(group)
        return values[0] if values else None

    def number(self, group: str) -> Value | None:
        """An optional operand that must be an integer, where the dialect also allows `index` and others."""
        value = self.value(group)
        if value is not None and not isinstance(value.type, ir.IntegerType):
            raise self.error(f"'{self.name}' needs an integer for '{group}', not {value.type}")
        return value

    def positions(self, group: str) -> range:
        """Where a group lies among the operands. This does not count as reading it."""
        return self._groups.get(group, range(0))

    def arguments(self, group: str) -> list[Value]:
        """The arguments of the region that stand for one group's operands."""
        if not (count := len(self.positions(group))):
            return []
        earlier = BLOCK_ARGUMENT_GROUPS[: BLOCK_ARGUMENT_GROUPS.index(group)]
        start = sum(len(span) for name, span in self._groups.items() if name in earlier)
        return self.region.arguments[start : start + count]

    def attribute(self, name: str) -> Any:
        """The attribute as the bindings' most specific class, or None."""
        self._read.add(name)
        return self._attributes.get(name)

    def flag(self, name: str) -> bool:
        attribute = self.attribute(name)
        return attribute.value if isinstance(attribute, ir.BoolAttr) else attribute is not None

    def integer(self, name: str) -> int | None:
        attribute = self.attribute(name)
        return None if attribute is None else int(attribute.value)

    def text(self, name: str) -> str | None:
        """A string, or the name in a symbol reference."""
        attribute = self.attribute(name)
        return None if attribute is None else symbol_text(attribute)

    def enum(self, name: str) -> str | None:
        attribute = self.attribute(name)
        return None if attribute is None else enum_name(attribute)

    def type(self, name: str) -> ir.Type:
        found: ir.Type = self.attribute(name).value
        return found

    def items(self, name: str) -> list[Any]:
        """The elements of an array attribute; none if it is absent."""
        attribute = self.attribute(name)
        return [] if attribute is None else [attribute[index] for index in range(len(attribute))]

    def symbols(self, name: str) -> list[str]:
        return [symbol_text(item) for item in self.items(name)]

    def accept(self, *names: str) -> None:
        """Marks clauses that need no code, such as hints. Say why at the call."""
        self._read.update(names)

    def unread(self) -> list[str]:
        groups = [name for name, span in self._groups.items() if span and name not in self._read]
        names = [name for name in self._attributes if name not in self._read]
        return groups + [name for name in names if native.is_inherent(self.handle, name)]


@lru_cache(maxsize=1024)
def _operand_groups(op_name: str, total: int, sizes: tuple[int, ...]) -> Mapping[str, range]:
    names = OPERAND_GROUPS.get(op_name, "").split()
    if op_name == "omp.loop_nest":
        sizes = (total // len(names),) * len(names)
    elif not sizes:  # One operand each; the last group takes what is left.
        sizes = (*[1] * (len(names) - 1), total - len(names) + 1)
    groups, start = {}, 0
    for name, size in zip(names, sizes, strict=False):
        groups[name] = range(start, start + size)
        start += size
    return groups


def symbol_text(attribute: Any) -> str:
    """The text of a string attribute, or the last name of a symbol reference."""
    value = attribute.value
    return str(value[-1] if isinstance(value, list) else value)
