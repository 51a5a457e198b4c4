"""Which functions of a host module may be on a thread's stack many times at once."""

from functools import cache
from typing import Self

from lowering.abi import common
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.llvm.graphs import reached
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit

_ELSEWHERE = 0
"""Stands for all code outside the module, and for whatever a pointer calls."""
_LIBRARY_PREFIXES = (LIBRARY_PREFIX, "llvm.", "omp_", "__kmpc_")
_LIBRARY_MARKS = ("fir.runtime", "memory_effects")


class CallGraph:
    """Functions are known by the handle of a reference to their name."""

    def __init__(self, unit: Unit, callees: dict[Handle, set[Handle]]) -> None:
        self._unit, self._callees = unit, callees
        self.may_recurse = cache(self._may_recurse)

    @classmethod
    def of(cls, unit: Unit) -> "CallGraph":
        """Empty unless `record` has looked at the module."""
        return unit.shared("call graph", lambda: cls(unit, {}))

    @classmethod
    def record(cls, unit: Unit) -> None:
        """Call it before any pattern runs. Only private arrays that could leave the heap need the graph."""
        declarations = unit.of_kind(list(unit.symbols.values()), "omp.private", "omp.declare_reduction")
        ops = (op for declaration in declarations for op in native.nested_ops(declaration))
        if common.MALLOC.name in unit.symbols and common.MALLOC.name in map(unit.callee, ops):
            unit.shared("call graph", lambda: cls._read(unit))

    @classmethod
    def _read(cls, unit: Unit) -> Self:
        callees: dict[Handle, set[Handle]] = {_ELSEWHERE: set()}
        for function in unit.functions():
            name = native.symbol_name(function)
            node = native.symbol_reference(unit.context_handle, name)
            if not native.first_block(native.region(function, 0)):
                callees[node] = set() if _is_library(function, name) else {_ELSEWHERE}
                continue
            calls = unit.of_kind(native.nested_ops(function), "llvm.call", "llvm.invoke")
            callees[node] = {native.attribute(call, b"callee") or _ELSEWHERE for call in calls}
            if name not in common.MAIN_FUNCTIONS:
                callees[_ELSEWHERE].add(node)
        return cls(unit, callees)

    def _may_recurse(self, name: str) -> bool:
        start = native.symbol_reference(self._unit.context_handle, name)
        return start in reached([start], lambda node: self._callees.get(node, ()))


def calls_unknown_code(unit: Unit) -> bool:
    declared = (op for op in unit.functions() if not native.first_block(native.region(op, 0)))
    return not all(_is_library(op, native.symbol_name(op)) for op in declared)


def _is_library(function: Handle, name: str) -> bool:
    """Whether it is known not to call the program's procedures."""
    if name.startswith(_LIBRARY_PREFIXES) or name in (common.MALLOC.name, common.FREE.name):
        return True
    return any(map(Construct(function).flag, _LIBRARY_MARKS))
