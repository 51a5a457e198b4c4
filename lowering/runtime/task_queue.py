"""How a thread runs the tasks of Clang's kernels.

A task runs at once, on the thread that creates it. Only `detach` leaves one incomplete. That task, and any
that depend on it, then stay in the thread's queue until the thread has to wait for them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum, IntFlag

from lowering.abi import common, tasks
from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.abi.tasks import DependenceKind, TaskFlag
from lowering.runtime import hardware, settings, state
from lowering.runtime.code import Code, Place, Record, Value, View, routine
from lowering.runtime.memory import allocate_or_stop

TASK = Record(
    **dict(zip(("shared", "entry", "part", "destructor", "priority"), tasks.TASK_FIELDS, strict=True))
)
HEADER = Record(
    size="i64",
    flags="i32",
    stage="i32",
    nesting="i32",
    is_fulfilled="i32",
    outer_settings="i64",
    later="ptr",
    dependences="ptr",
    dependence_count="i64",
    padding="i64",
)
"""Lies just below a task. `nesting` is its creator's, and `later` the next task in the queue."""
_DEPENDENCE = Record(**dict(zip(("address", "length", "kind"), tasks.DEPENDENCE_FIELDS, strict=True)))

UNKNOWN_DEPENDENCES = -1
"""As a count: every later task with dependences waits."""
_PAUSE_NANOSECONDS = 64


class Stage(IntEnum):
    CREATED = 0
    RUNNING = 1
    SUSPENDED = 2
    """An untied task has returned at a scheduling point, and wants its next part run."""
    ENDED = 3


class Nesting(IntFlag):
    """The fields of a thread's word that says which task it is in."""

    EXPLICIT = 0x1
    FINAL = 0x2
    GROUP = 0x4
    """The lowest bit of the count of taskgroups that are open in this task."""
    TASK = 0x1000
    """The lowest bit of the count of enclosing tasks."""


def header_of(task: Value) -> View:
    return HEADER.at(task, -1)


def _nesting_word(f: Code) -> Place:
    return state.shared(f, "task_nestings", 4 * MAX_BLOCK_THREADS).at("i32", hardware.thread(f))


def _oldest(f: Code) -> Place:
    return state.shared(f, "task_queues", 8 * MAX_BLOCK_THREADS).at("ptr", hardware.thread(f))


def nesting(f: Code) -> Value:
    return _nesting_word(f).get() if state.needs(f).follows_tasks else f.constant(0, "i32")


def set_nesting(f: Code, word: Value | int) -> None:
    if state.needs(f).follows_tasks:
        _nesting_word(f).set(word)


def _start_of_task(word: Value) -> Value:
    return word & -Nesting.TASK


def begin_kernel(f: Code) -> None:
    set_nesting(f, 0)
    if state.needs(f).detaches_tasks:
        _oldest(f).set(None)


@contextmanager
def implicit_task(f: Code) -> Iterator[None]:
    outer = nesting(f)
    set_nesting(f, _start_of_task(outer) + Nesting.TASK)
    yield
    wait_for_children(f)
    set_nesting(f, outer)


def begin(f: Code, task: Value) -> None:
    header, outer = header_of(task), nesting(f)
    header.assign(stage=Stage.RUNNING, nesting=outer, outer_settings=settings.current(f))
    is_final = (header.flags & TaskFlag.FINAL != 0) | (outer & Nesting.FINAL != 0)
    kind = is_final.select(Nesting.EXPLICIT | Nesting.FINAL, Nesting.EXPLICIT)
    set_nesting(f, _start_of_task(outer) + Nesting.TASK | kind)


def _run_part(f: Code, task: Value) -> None:
    header_of(task).stage = f.constant(Stage.RUNNING, "i32")
    f.call_pointer(TASK.at(task).entry, "i32", hardware.thread(f), task)


def destroy_private_copies(f: Code, task: Value) -> None:
    with f.if_(header_of(task).flags & TaskFlag.HAS_DESTRUCTOR != 0):
        f.call_pointer(TASK.at(task).destructor, "i32", hardware.thread(f), task)


def end(f: Code, task: Value) -> None:
    """Follows the task's first part."""
    header = header_of(task)
    with f.while_(lambda: header.stage == Stage.SUSPENDED):
        _run_part(f, task)
    destroy_private_copies(f, task)
    header.assign(stage=Stage.ENDED)
    settings.adopt(f, header.outer_settings)
    if state.needs(f).detaches_tasks:
        # Its creator inherits its incomplete children.
        with _each_queued(f) as child, f.if_(child.nesting >= _start_of_task(nesting(f))):
            child.nesting = header.nesting
    set_nesting(f, header.nesting)


def run(f: Code, task: Value) -> None:
    begin(f, task)
    _run_part(f, task)
    end(f, task)


@routine("void", "ptr ptr i64")
def start(f: Code, task: Value, dependences: Value, count: Value) -> None:
    header = header_of(task)
    with f.if_(header.stage == Stage.RUNNING):
        header.assign(stage=Stage.SUSPENDED)
        f.return_()
    if state.needs(f).detaches_tasks:
        with f.if_(is_blocked(f, dependences, count, None)):
            enqueue(f, task, dependences, count)
            f.return_()
    run(f, task)
    retire(f, task, dependences, count)


def retire(f: Code, task: Value, dependences: Value | None, count: Value | int) -> None:
    """Frees a task that has ended, or queues it if its event is still to come."""
    if state.needs(f).detaches_tasks:
        with f.if_(~_is_fulfilled(header_of(task))):
            enqueue(f, task, dependences, count)
            f.return_()
    f.call(common.FREE, header_of(task).pointer)


def _is_fulfilled(header: View) -> Value:
    return header.place("is_fulfilled").get("acquire") != 0


@contextmanager
def _each_queued(f: Code, before: Value | None = None) -> Iterator[View]:
    """Oldest first."""
    cursor = f.variable(_oldest(f).get())
    with f.while_(lambda: cursor.get() != before):
        yield (header := HEADER.at(cursor.get()))
        cursor.set(header.later)


def _link_to(f: Code, header: Value | None) -> Place:
    link = f.variable(_oldest(f).address)
    with _each_queued(f, header) as earlier:
        link.set(earlier.place("later").address)
    return link.get().at("ptr")


@routine("void", "ptr ptr i64")
def enqueue(f: Code, task: Value, dependences: Value, count: Value) -> None:
    header, size = header_of(task), count.max(0) * _DEPENDENCE.size
    kept = allocate_or_stop(f, size)
    with f.if_(size > 0):
        f.copy(kept, dependences, size)
    header.assign(nesting=nesting(f), later=None, dependences=kept, dependence_count=count)
    _link_to(f, None).set(header.pointer)


@routine("i1", "ptr i64 ptr")
def is_blocked(f: Code, dependences: Value, count: Value, until: Value) -> int:
    """Whether a task that is queued before `until` is a predecessor of one with these dependences."""
    with _each_queued(f, until) as earlier, f.if_(earlier.nesting >= _start_of_task(nesting(f))):
        f.return_if((count > 0) & (earlier.dependence_count == UNKNOWN_DEPENDENCES), True)
        with f.for_range(0, count) as mine, f.for_range(0, earlier.dependence_count) as theirs:
            a, b = _DEPENDENCE.at(dependences, mine), _DEPENDENCE.at(earlier.dependences, theirs)
            is_same = (a.address == b.address) | ((a.kind | b.kind) & DependenceKind.ALL_MEMORY != 0)
            f.return_if(is_same & (a.kind | b.kind != DependenceKind.IN), True)
    return False


@routine("void")
def advance(f: Code) -> None:
    """Completes or runs one queued descendant of the running task, or else lets other threads act."""
    with _each_queued(f) as header, f.if_(header.nesting >= _start_of_task(nesting(f))):
        with f.if_((header.stage == Stage.ENDED) & _is_fulfilled(header)):
            _link_to(f, header.pointer).set(header.later)
            f.call(common.FREE, header.dependences)
            f.call(common.FREE, header.pointer)
            f.return_()
        is_free = ~is_blocked(f, header.dependences, header.dependence_count, header.pointer)
        with f.if_((header.stage == Stage.CREATED) & is_free):
            creator = header.nesting
            run(f, header.pointer + HEADER.size)
            header.nesting = creator
            f.return_()
    hardware.pause(f, _PAUSE_NANOSECONDS)


@routine("i1", "i32")
def holds_any_from(f: Code, lowest_nesting: Value) -> int:
    with _each_queued(f) as header:
        f.return_if(header.nesting >= lowest_nesting, True)
    return False


def _wait(f: Code, lowest_nesting: Value) -> None:
    with f.while_(lambda: holds_any_from(f, lowest_nesting)):
        advance(f)


def wait_for_children(f: Code) -> None:
    if state.needs(f).detaches_tasks:
        _wait(f, _start_of_task(nesting(f)))


def wait_for_group(f: Code) -> None:
    if state.needs(f).detaches_tasks:
        _wait(f, nesting(f) & -Nesting.GROUP)


def wait_for_predecessors(f: Code, dependences: Value, count: Value) -> None:
    if state.needs(f).detaches_tasks:
        with f.while_(lambda: is_blocked(f, dependences, count.to("i64"), None)):
            advance(f)
