"""Recursion that would overflow a thread's stack raises instead."""

from lowering.execution.jit.raising.checks import raise_if
from lowering.execution.jit.raising.large_arrays import after_prologue
from lowering.execution.jit.raising.state import STACK_IS_FULL, call
from lowering.llvm.graphs import reached
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Types
from lowering.rewrite.emitter import Emitter

INDIRECT = ""
"""Stands for the callee of a call through a pointer."""


class Calls:
    """Which functions call which."""

    def __init__(self, ops: Census) -> None:
        self.functions = {op.symbol_name: op for op in ops.find("llvm.func") if op.region}
        addressed = {op.text("global_name") or "" for op in ops.find("llvm.mlir.addressof")}
        self._callees = {INDIRECT: addressed & self.functions.keys()}
        for name, function in self.functions.items():
            self._callees[name] = {op.callee or INDIRECT for op in function.nested("llvm.call")}

    def reached_from(self, names: set[str]) -> set[str]:
        return reached(names, lambda name: self._callees.get(name, ()))

    @property
    def recursive(self) -> list[Op]:
        return [function for name, function in self.functions.items() if name in self.reached_from({name})]


def check_depth(types: Types, functions: list[Op]) -> list[Op]:
    """Gives the checks."""
    checks = []
    for function in functions:
        e = Emitter(types, after_prologue(function.region).point, function.location)
        is_full = call(e, STACK_IS_FULL).result
        checks.append(raise_if(e, is_full, RecursionError, "the recursion is too deep for the stack"))
    return checks
