"""The hooks that follow tasks and their synchronization, and the loops around directives."""

import re
from collections.abc import Sequence

from lowering.abi import fortran, libomp, offload, offload_library, tasks, watch
from lowering.abi.signature import Signature
from lowering.abi.watch import TaskEvent
from lowering.execution.checker.instrument.hooks import Hooks, after
from lowering.execution.checker.instrument.variables import exits, frame_bounds
from lowering.llvm.graphs import cycles, reached
from lowering.llvm.opcodes import Opcode
from lowering.llvm.pointers import base_of
from lowering.llvm.values import Block, Function, Instruction, Program, Value

_ROUTINE, _OUTLINED = 5, 2
"""Their places among the arguments of a task's allocation, and of a fork."""
_ALLOCATIONS = (tasks.TASK_ALLOC, tasks.TARGET_TASK_ALLOC)
_FORKS = (libomp.FORK_CALL, libomp.FORK_TEAMS)
_DIRECTIVES = (
    *(offload.TARGET_KERNEL, offload_library.TARGET_KERNEL_NOWAIT),
    *(offload.DATA_BEGIN, offload.DATA_END, offload.DATA_UPDATE),
    *(offload_library.DATA_BEGIN_NOWAIT, offload_library.DATA_END_NOWAIT, offload_library.DATA_UPDATE_NOWAIT),
)
_SUBMISSIONS = (tasks.TASK.name, tasks.TASK_WITH_DEPENDENCES.name, tasks.BEGIN_UNDEFERRED.name)
_WAITS_FOR = (tasks.WAIT_FOR_DEPENDENCES.name, "__kmpc_omp_wait_deps")

_BEFORE = (
    (
        TaskEvent.SIGNALS,
        r"__kmpc_(fork_\w+|serialized_parallel|taskloop\w*|end_critical|end_ordered|doacross_post|flush)"
        r"|omp_(unset_(nest_)?lock|fulfill_event)_?|__atomic_\w+"
        r"|sem_post|pthread_(create|mutex_unlock|cond_signal|cond_broadcast|barrier_wait)",
    ),
    (TaskEvent.GROUP_BEGINS, r"__kmpc_(fork_\w+|serialized_parallel|taskgroup)"),
)
_AFTER = (
    (TaskEvent.WAITED, tasks.TASKWAIT.name),
    (TaskEvent.GROUP_ENDED, r"__kmpc_(fork_\w+|end_serialized_parallel|end_taskgroup)"),
    (TaskEvent.BARRIER_PASSED, r"__kmpc_((cancel_)?barrier(_master)?|(end_)?reduce|copyprivate)"),
)
_OWN_COUNTERS = ".omp."
_LIBRARIES = ("llvm.", "__kmpc_", "omp_", "omp.", fortran.LIBRARY_PREFIX)


class Roles:
    """What a module's functions have to do with tasks and devices."""

    def __init__(self, program: Program) -> None:
        def calls(*entries: Signature) -> list[Instruction]:
            found = ((entry, program.function(entry.name)) for entry in entries)
            return [
                c for entry, f in found if f for c in f.calls if len(c.arguments) >= len(entry.parameters)
            ]

        self.with_directives = direct = {call.function for call in calls(*_DIRECTIVES)}
        self.offloading = direct | reached(
            direct,
            lambda function: (user.function for user in function.users if isinstance(user, Instruction)),
        )
        self.task_parameters = {call.arguments[_OUTLINED]: 0 for call in calls(*_FORKS)}
        """For a function that runs a task, the parameter that tells the task from all others."""
        self.task_parameters |= {call.arguments[_ROUTINE]: 1 for call in calls(*_ALLOCATIONS)}
        self.target_routines = {call.arguments[_ROUTINE] for call in calls(tasks.TARGET_TASK_ALLOC)}
        self.target_routines |= {
            f for f in program.functions if f.string_attribute(tasks.TARGET_ROUTINE) is not None
        }
        allocated: set[Value] = {
            c for c in calls(*_ALLOCATIONS) if c.arguments[_ROUTINE] in self.target_routines
        }
        self.target_tasks = allocated | reached(
            allocated, lambda task: (u for u in task.users if u.opcode is Opcode.PHI)
        )


def instrument_function(
    hooks: Hooks, roles: Roles, function: Function, instructions: Sequence[Instruction]
) -> None:
    for each in instructions:
        if each.callee:
            _call(hooks, roles, each, each.callee.name)
        elif _may_signal(each):
            hooks.call(watch.TASK_EVENT, each, None, TaskEvent.SIGNALS, 0, 0, 0)
    _mark_loops(hooks, roles, function)
    if (index := roles.task_parameters.get(function)) is not None and index < len(function.parameters):
        first = next(each for each in function.entry if each.opcode is not Opcode.ALLOCA)
        outer = hooks.call(watch.SWITCH_TASK, first, None, function.parameters[index])
        for place in exits(instructions):
            if function in roles.target_routines:
                hooks.call(watch.TASK_EVENT, place, None, TaskEvent.TARGET_ENDS, *frame_bounds(place), 0)
            hooks.call(watch.SWITCH_TASK, place, None, outer)


def _call(hooks: Hooks, roles: Roles, call: Instruction, name: str) -> None:
    arguments = call.arguments
    if name in _SUBMISSIONS:
        task, dependences = arguments[2], arguments[3:5] or (0, 0)
        is_target = task in roles.target_tasks and name != tasks.BEGIN_UNDEFERRED.name
        event = TaskEvent.SUBMITTING_TARGET if is_target else TaskEvent.SUBMITTING
        hooks.call(watch.TASK_EVENT, call, call, event, task, *dependences)
        if is_target:
            hooks.call(watch.TASK_EVENT, after(call), call, TaskEvent.SUBMITTED_TARGET, 0, 0, 0)
    elif name in _WAITS_FOR:
        # libomp edits the list, so it is read before the wait.
        hooks.call(watch.TASK_EVENT, call, call, TaskEvent.WAITED_FOR, 0, *arguments[2:4])
    elif not name.startswith(("llvm.", fortran.LIBRARY_PREFIX)):
        for events, place in ((_BEFORE, call), (_AFTER, after(call))):
            for event in (event for event, names in events if re.fullmatch(names, name)):
                hooks.call(watch.TASK_EVENT, place, None, event, 0, 0, 0)


def _may_signal(instruction: Instruction) -> bool:
    if instruction.opcode is Opcode.STORE and instruction.is_ordered:
        return not base_of(instruction.operands[1])[0].name.startswith(_OWN_COUNTERS)
    if instruction.opcode in (Opcode.ATOMIC_RMW, Opcode.CMPXCHG):
        return not base_of(instruction.operands[0])[0].name.startswith(_OWN_COUNTERS)
    return instruction.opcode is Opcode.FENCE


def _mark_loops(hooks: Hooks, roles: Roles, function: Function) -> None:
    """Tells of the outermost loop around each call that may lead to a directive."""
    successors: dict[Block, list[Block]] = {block: block.successors for block in function.blocks}
    for loop in cycles(successors):
        calls = [each for block in loop for each in block if each.is_call and _may_offload(roles, each)]
        ends = (block.terminator.location for block in loop) if calls else ()
        start = min(filter(None, ends), default=None)
        for call in calls:
            if later := after(call):
                hooks.call(watch.LEAVE_LOOP, later, None, hooks.call(watch.ENTER_LOOP, call, start))


def _may_offload(roles: Roles, call: Instruction) -> bool:
    if not (callee := call.callee):
        return True
    if callee.name in _SUBMISSIONS:
        return call.arguments[2] in roles.target_tasks
    return callee in roles.offloading or (callee.is_declaration and not callee.name.startswith(_LIBRARIES))
