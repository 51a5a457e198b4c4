"""Structured code on top of llvmlite.ir, so that emitting code reads like the code emitted.

    @routine("i64", "ptr", name="strlen")
    def length(f: Code, text: Value) -> Value:
        count = f.variable(0, "i64")
        with f.while_(lambda: text.at("i8", count.get()).get() != 0):
            count.add(1)
        return count.get()

    llvm_ir = str(Program(linkage="linkonce_odr").define(length))

A routine or a global is only a description. It enters a program when something there uses it,
so a program holds, and pays for, just what was asked for.
"""

from lowering.runtime.code.function import Code, Global, Program, Routine, implements, routine, routines_in
from lowering.runtime.code.records import Record, View
from lowering.runtime.code.values import Operand, Place, Value

__all__ = [
    "Code",
    "Global",
    "Operand",
    "Place",
    "Program",
    "Record",
    "Routine",
    "Value",
    "View",
    "implements",
    "routine",
    "routines_in",
]
