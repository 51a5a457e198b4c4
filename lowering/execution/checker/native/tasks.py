"""The hooks that say which task a thread runs, what it waits for, and which loop it is in."""

from lowering.abi import watch
from lowering.abi.signature import signature
from lowering.abi.watch import TaskEvent
from lowering.execution.checker.native.state import Question, ask, hook, number, state
from lowering.runtime.code import Code, Value

_GET, _SET = (
    signature("pthread_getspecific", "ptr", "i32"),
    signature("pthread_setspecific", "i32", "i32 ptr"),
)


def _switch_task(f: Code, task: Value, site: Value) -> Value:
    key = state(f).task_key
    before = f.call(_GET, key)
    f.call(_SET, key, task.to("ptr"))
    return number(before)


def _task_event(f: Code, event: Value, *rest: Value) -> None:
    """Only a target task that nothing has waited for makes the order of tasks matter."""
    *details, site = rest
    with f.if_((state(f).unfinished_targets != 0) | (event == TaskEvent.SUBMITTING_TARGET)):
        ask(f, Question.TASK_EVENT, site, event, *details)


def _enter_loop(f: Code, site: Value) -> Value:
    outer = state(f).loop
    state(f).assign(loop=site.zext("i64"))
    return outer


def _leave_loop(f: Code, outer: Value, site: Value) -> None:
    state(f).assign(loop=outer)


HOOKS = (
    hook(watch.SWITCH_TASK, _switch_task),
    hook(watch.TASK_EVENT, _task_event),
    hook(watch.ENTER_LOOP, _enter_loop),
    hook(watch.LEAVE_LOOP, _leave_loop),
)
