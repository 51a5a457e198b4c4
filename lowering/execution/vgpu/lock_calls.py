"""Tells the checker which locks a thread holds."""

import re

from lowering.abi import common
from lowering.execution.vgpu.engine import hooks
from lowering.llvm.porting import Calculator
from lowering.llvm.values import Instruction, Program, Value
from lowering.runtime import synchronization as locks

# For each function of a lock, the position of the lock among its arguments.
_LOCKING = {
    common.CRITICAL.name: 2,
    locks.critical_with_hint.name: 2,
    locks.set_lock.name: 0,
    locks.set_nest_lock.name: 0,
}
_TESTING = {locks.test_lock.name: 0, locks.test_nest_lock.name: 0}
_UNLOCKING = {common.END_CRITICAL.name: 2, locks.unset_lock.name: 0, locks.unset_nest_lock.name: 0}
LOCK_FUNCTIONS = _LOCKING | _TESTING | _UNLOCKING

_CRITICAL_NAME = re.compile(r"\S*gomp_critical_user_\w*(\$|\$2e\$|\.)var")
"""The name of one for reductions or atomics starts with a dot. PTX has no dots, so they are respelled."""


def critical_names(program: Program) -> set[Value]:
    """The locks of the program's own `critical` constructs."""
    return {variable for variable in program.globals if _CRITICAL_NAME.fullmatch(variable.name)}


def bracket(call: Instruction, name: str, critical: set[Value], is_in_runtime: bool) -> None:
    before, after, position = Calculator(call), Calculator.after(call), LOCK_FUNCTIONS[name]
    lock = call.arguments[position]
    is_of_team = not is_in_runtime and (not position or lock.stripped in critical)
    if name in _UNLOCKING:
        before.call(hooks.before_unlocking.signature, before.generic(lock), is_of_team)
        after.call(hooks.after_unlocking.signature)
    else:
        before.call(hooks.before_lock_call.signature)
        is_test = name in _TESTING
        is_taken = after.resize(call, "i32") if is_test else 1
        after.call(hooks.after_locking.signature, after.generic(lock), is_of_team, is_taken, is_test)
