"""`lastprivate` on `distribute parallel for` in Clang's SPMD kernels.

Each thread has its own copy of the team's variable, and Clang 22 lets all threads of the last team copy
theirs out. Only the one that ran the last iteration has the value.
"""

from lowering.abi import device
from lowering.abi.device import Configuration, ExecutionMode
from lowering.llvm.builder import Builder
from lowering.llvm.graphs import reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.values import Function, GlobalVariable, Instruction, Program
from lowering.runtime.loops import keep_if_ran_last

_DISTRIBUTE = "__kmpc_distribute_static_init_"
_IS_LAST_ARGUMENT = 3
_MODE_FIELD = Configuration._fields.index("mode")


def choose_last_thread(program: Program) -> None:
    starts = (call for f in program.functions if f.name.startswith(_DISTRIBUTE) for call in f.calls)
    for start in starts:
        users = start.arguments[_IS_LAST_ARGUMENT].users
        tests = [user for user in users if isinstance(user, Instruction) and user.opcode is Opcode.LOAD]
        if tests and _calls(start.function, device.PARALLEL.name) and _was_compiled_as_spmd(start.function):
            for test in tests:
                Builder(test).call(keep_if_ran_last.signature, test.operands[0])


def _calls(function: Function, name: str) -> list[Instruction]:
    return [i for i in function.instructions if i.callee and i.callee.name == name]


def _was_compiled_as_spmd(teams: Function) -> bool:
    """A kernel that the optimizer converted has another mode, and guards."""
    callers = reached([teams], lambda function: [call.function for call in function.calls])
    inits = (call for function in (teams, *callers) for call in _calls(function, device.TARGET_INIT.name))
    environments = (call.arguments[0].stripped for call in inits)
    return any(
        each.initializer.fields[0].fields[_MODE_FIELD].integer == ExecutionMode.SPMD
        for each in environments
        if isinstance(each, GlobalVariable) and each.initializer
    )
