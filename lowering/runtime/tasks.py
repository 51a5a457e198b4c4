"""The entry points of Clang's tasks, taskloops and task reductions. Our lowering runs its tasks in line."""

from lowering.abi import common, tasks
from lowering.abi.signature import signature
from lowering.abi.tasks import TaskFlag, TaskloopSchedule
from lowering.runtime import task_queue
from lowering.runtime.code import Code, Routine, Value, implements, routine
from lowering.runtime.memory import allocate_or_stop
from lowering.runtime.task_queue import HEADER, TASK, Nesting, Stage, header_of

QUERIES = frozenset(("omp_in_final", tasks.IN_EXPLICIT_TASK.name))


@implements(tasks.TASK_ALLOC)
def task_alloc(f: Code, *parameters: Value) -> Value:
    _, _, flags, size, shared_size, entry = parameters
    size = size + 7 & -8
    header = HEADER.at(allocate_or_stop(f, total := HEADER.size + size + shared_size))
    has_no_event = (flags & TaskFlag.DETACHABLE == 0).to("i32")
    header.assign(size=total, flags=flags, stage=Stage.CREATED, is_fulfilled=has_no_event)
    task = header.pointer + HEADER.size
    f.fill(task, 0, size)  # Clang's code reads fields that it never writes.
    TASK.at(task).assign(shared=task + size, entry=entry)
    return task


@implements(tasks.TASK)
def start(f: Code, ident: Value, thread: Value, task: Value) -> int:
    task_queue.start(f, task, None, 0)
    return 0


@implements(tasks.TASK_WITH_DEPENDENCES)
def start_with_dependences(f: Code, *parameters: Value) -> int:
    _, _, task, count, dependences, _, _ = parameters
    task_queue.start(f, task, dependences, count.to("i64"))
    return 0


@implements(tasks.BEGIN_UNDEFERRED)
def begin_undeferred(f: Code, ident: Value, thread: Value, task: Value) -> None:
    task_queue.begin(f, task)


@implements(tasks.END_UNDEFERRED)
def end_undeferred(f: Code, ident: Value, thread: Value, task: Value) -> None:
    task_queue.end(f, task)
    task_queue.retire(f, task, None, task_queue.UNKNOWN_DEPENDENCES)


@implements(tasks.COMPLETION_EVENT)
def completion_event(f: Code, ident: Value, thread: Value, task: Value) -> Value:
    return header_of(task).pointer


@routine("void", "i64", name="omp_fulfill_event")
def fulfill_event(f: Code, event: Value) -> None:
    HEADER.at(event.to("ptr")).place("is_fulfilled").set(1, "release")


@implements(tasks.TASKWAIT)
def taskwait(f: Code, ident: Value, thread: Value) -> int:
    task_queue.wait_for_children(f)
    return 0


def _wait_for_dependences(
    f: Code, ident: Value, thread: Value, count: Value, listed: Value, *_: Value
) -> None:
    task_queue.wait_for_predecessors(f, listed, count)


DEPENDENCE_WAITS = (
    Routine(tasks.WAIT_FOR_DEPENDENCES, _wait_for_dependences),
    Routine(signature("__kmpc_omp_wait_deps", "void", "ptr i32 i32 ptr i32 ptr"), _wait_for_dependences),
)


@implements(tasks.TASKGROUP)
def taskgroup(f: Code, ident: Value, thread: Value) -> None:
    task_queue.set_nesting(f, task_queue.nesting(f) + Nesting.GROUP)


@implements(tasks.END_TASKGROUP)
def end_taskgroup(f: Code, ident: Value, thread: Value) -> None:
    task_queue.wait_for_group(f)
    task_queue.set_nesting(f, task_queue.nesting(f) - Nesting.GROUP)


@routine("i32", name="omp_in_final")
def in_final(f: Code) -> Value:
    return (task_queue.nesting(f) & Nesting.FINAL != 0).to("i32")


@implements(tasks.IN_EXPLICIT_TASK)
def in_explicit_task(f: Code) -> Value:
    return task_queue.nesting(f) & Nesting.EXPLICIT


@routine("void", "ptr i32 ptr i32 ptr ptr i64 i32 i32 i64 i32 ptr", name="__kmpc_taskloop_5")
def taskloop_with_modifier(f: Code, *parameters: Value) -> None:
    """Each task is a copy of `pattern`, inside which the bounds lie. Clang opens the taskgroup itself."""
    _, _, pattern, _, lower_at, upper_at, step, _, schedule, amount, is_strict, duplicate = parameters
    lower, upper = lower_at.at("i64").get(), upper_at.at("i64").get()
    distance = (step > 0).select(upper - lower, lower - upper)
    trips = (distance < 0).select(0, distance.udiv(step.max(-step)) + 1)
    amount, by_grain = amount.max(1), schedule == TaskloopSchedule.GRAINSIZE
    count = by_grain.select(trips.udiv(amount), (schedule == TaskloopSchedule.NUM_TASKS).select(amount, 1))
    count = count.min(trips).max(1)
    is_exact = by_grain & (is_strict != 0)
    each, longer = is_exact.select(amount, trips.udiv(count)), is_exact.select(0, trips.urem(count))
    first, index = f.variable(0, "i64"), f.variable(0, "i64")
    with f.while_(lambda: first.get() < trips):
        end = (first.get() + each + (index.get() < longer).to("i64")).min(trips)
        task = _copy_of(f, pattern)
        (task + (lower_at - pattern)).at("i64").set(lower + first.get() * step)
        (task + (upper_at - pattern)).at("i64").set(lower + (end - 1) * step)
        with f.if_(duplicate != 0):
            f.call_pointer(duplicate, "void", task, pattern, (end == trips).to("i32"))
        task_queue.start(f, task, None, 0)
        first.set(end)
        index.add(1)
    task_queue.destroy_private_copies(f, pattern)
    f.call(common.FREE, header_of(pattern).pointer)


def _copy_of(f: Code, pattern: Value) -> Value:
    """It shares the pattern's list of shared variables."""
    original = header_of(pattern)
    copy = allocate_or_stop(f, size := original.size)
    f.copy(copy, original.pointer, size)
    return copy + HEADER.size


@routine("void", "ptr i32 ptr i32 ptr ptr i64 i32 i32 i64 ptr", name="__kmpc_taskloop")
def taskloop(f: Code, *parameters: Value) -> None:
    taskloop_with_modifier(f, *parameters[:-1], 0, parameters[-1])


# All the tasks of one reduction run on the thread that began it, so they update its variable in place.
REDUCTIONS = (
    Routine(tasks.REDUCTION_INIT, lambda *_: None),
    Routine(signature("__kmpc_taskred_modifier_init", "ptr", "ptr i32 i32 i32 ptr"), lambda *_: None),
    Routine(tasks.REDUCTION_COPY, lambda f, thread, group, variable: variable),
    Routine(
        signature("__kmpc_task_reduction_modifier_fini", "void", "ptr i32 i32"),
        lambda f, *_: task_queue.wait_for_children(f),
    ),
)

HINTS = (
    Routine(tasks.TASKYIELD, lambda *_: 0),
    Routine(signature("__kmpc_omp_reg_task_with_affinity", "i32", "ptr i32 ptr i32 ptr"), lambda *_: 0),
)
