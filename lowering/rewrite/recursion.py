"""Which functions of a host module may be on a thread's stack many times at once."""

from functools import cache
from typing import Self

from lowering.abi import common
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.llvm.graphs import reached
from lowering.mlir_ir.nodes import Op
from lowering.rewrite.unit import Unit

_ELSEWHERE = ""
"""Stands for all code outside the module, and for whatever a pointer calls."""
_LIBRARY_PREFIXES = (LIBRARY_PREFIX, "llvm.", "omp_", "__kmpc_")
_LIBRARY_MARKS = ("fir.runtime", "memory_effects")


class CallGraph:
    def __init__(self, callees: dict[str, set[str]]) -> None:
        self.may_recurse = cache(lambda name: name in reached([name], lambda node: callees.get(node, ())))

    @classmethod
    def of(cls, unit: Unit) -> "CallGraph":
        """Empty unless `record` has looked at the module."""
        return unit.shared("call graph", lambda: cls({}))

    @classmethod
    def record(cls, unit: Unit) -> None:
        """Call it before any pattern runs. Only private arrays that could leave the heap need the graph."""
        declarations = unit.symbols_of("omp.private", "omp.declare_reduction").values()
        callees = (call.callee for declaration in declarations for call in declaration.nested("llvm.call"))
        if common.MALLOC.name in unit.symbols and common.MALLOC.name in callees:
            unit.shared("call graph", lambda: cls._read(unit))

    @classmethod
    def _read(cls, unit: Unit) -> Self:
        callees: dict[str, set[str]] = {_ELSEWHERE: set()}
        for name, function in unit.functions().items():
            if not function.region:
                callees[name] = set() if _is_library(function, name) else {_ELSEWHERE}
                continue
            callees[name] = {
                call.callee or _ELSEWHERE for call in function.nested("llvm.call", "llvm.invoke")
            }
            if name not in common.MAIN_FUNCTIONS:
                callees[_ELSEWHERE].add(name)
        return cls(callees)


def calls_unknown_code(unit: Unit) -> bool:
    return not all(op.region or _is_library(op, name) for name, op in unit.functions().items())


def _is_library(function: Op, name: str) -> bool:
    """Whether it is known not to call the program's procedures."""
    if name.startswith(_LIBRARY_PREFIXES) or name in (common.MALLOC.name, common.FREE.name):
        return True
    return any(map(function.flag, _LIBRARY_MARKS))
