"""`omp.map.info` and `omp.map.bounds`, which describe the data of the target constructs."""

from dataclasses import dataclass
from typing import Self

from mlir import ir

from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.types import Value


@dataclass(frozen=True)
class MapInfo:
    """One mapped variable, or one member of it."""

    variable: Value
    type: ir.Type
    flags: frozenset[str]
    by_copy: bool

    @classmethod
    def of(cls, entry: Value, user: Construct) -> Self:
        op = Construct.defining(entry)
        if op is None or op.name != "omp.map.info":
            raise user.error(f"each map of '{user.name}' must come from an 'omp.map.info'")
        (variable,) = op.values("var_ptr")
        flags = frozenset((op.enum("map_type") or "").split("|"))
        return cls(variable, op.type("var_type"), flags, op.enum("map_capture_type") == "ByCopy")


class KeepMapInfo(Pattern):
    """Emits nothing: the constructs that use a map read it."""

    op_name = "omp.map.info"
    is_description = True

    def rewrite(self, op: Construct, b: Builder) -> None:
        pass


class KeepMapBounds(KeepMapInfo):
    op_name = "omp.map.bounds"
