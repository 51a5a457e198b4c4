"""One libomp task: its routine, its record, and the calls that create it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from mlir import ir

from lowering.abi import tasks
from lowering.abi.initial_thread import GET_LEVEL
from lowering.abi.tasks import TaskFlag
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.strategies import runtime_of
from lowering.strategies.host import THREAD_ID
from lowering.strategies.tasking import TaskShape, dependence_list, tasking_of

_HEADER, _DATA, _CAPTURES, _SNAPSHOTS = range(4)


class Snapshot(Protocol):
    """Memory of the creator's that may not last until the task runs."""

    @property
    def type(self) -> ir.Type: ...

    def take(self, b: Builder, room: Value) -> Value:
        """Gives the address that the task is to use, having copied the memory to `room` if need be."""


class HostTask:
    """Emit the routine with `body`, then `create` the task.

    One allocation holds libomp's header, the caller's `data`, the values that the routine uses from
    outside, and snapshots of memory that may not last until it runs.
    """

    def __init__(self, b: Builder, shape: TaskShape, data: ir.Type) -> None:
        self._b, self._shape = b, shape
        self._fields = [b.types.of(tasks.TASK_FIELDS), data]
        self._destructor: str | None = None
        self._routine, self.data = self._open("omp.task")
        self.body = self._routine.builder

    @contextmanager
    def destructor(self) -> Iterator[tuple[Builder, Value]]:
        """Gives a builder and the task's data, for code that runs at its end even if it is discarded."""
        function, data = self._open("omp.task.destructor")
        yield function.builder, data
        function.builder.return_(function.builder.constant(0, self._b.types.i32))
        function.close(self._b.types.i32)
        self._destructor = function.name

    @contextmanager
    def create(self, snapshot_of: Callable[[Value], Snapshot | None]) -> Iterator[Value]:
        """Gives the creator the new task's data to fill in, and then hands the task to libomp.

        `snapshot_of` says for each captured value whether it points to memory that the task must copy.
        """
        b, shape, runtime = self._b, self._shape, runtime_of(self._b)
        self.body.return_(self.body.constant(0, b.types.i32))
        captures = self._routine.captures()
        snapshots = {value: snapshot for value in captures if (snapshot := snapshot_of(value))}
        parts = (
            b.types.struct(value.type for value in captures),
            b.types.struct(s.type for s in snapshots.values()),
        )
        record = b.types.struct((*self._fields, *parts))
        task = b.call(
            tasks.TASK_ALLOC,
            runtime.ident(located=True),
            runtime.thread_id(),
            self._flags(),
            b.size_of(record),
            0,
            b.address_of(self._routine.name),
        )
        if self._destructor:
            b.store(b.address_of(self._destructor), b.gep(task, record, 0, _HEADER, tasks.DESTRUCTOR_FIELD))
        if shape.priority is not None:
            priority = b.resize(shape.priority, b.types.i32)
            b.store(priority, b.gep(task, record, 0, _HEADER, tasks.PRIORITY_FIELD))
        if shape.event is not None:  # Before the copies are made: the handle may be one of them.
            b.store(runtime.call(tasks.COMPLETION_EVENT, task), shape.event)
        yield b.gep(task, record, 0, _DATA)
        self._pass(task, record, captures, snapshots)
        self._routine.close(b.types.i32)
        self._submit(task)

    def _open(self, kind: str) -> tuple[Outline, Value]:
        types = self._b.types
        function = Outline(self._b, f"{self._b.frame.source_name}.{kind}", (types.i32, types.ptr))
        b, (thread_id, task) = function.builder, function.frame.parameters
        b.once(THREAD_ID, lambda: thread_id)
        with b.at(function.frame.prologue_end):
            return function, b.gep(task, types.struct(self._fields), 0, _DATA)

    def _flags(self) -> Int:
        b, shape = self._b, self._shape
        # Outside parallel regions, a team of a league has workers that are parked and no queue for them.
        level = b.call(GET_LEVEL)
        conditions: dict[TaskFlag, Int] = {
            TaskFlag.HAS_DESTRUCTOR: self._destructor is not None,
            TaskFlag.HAS_PRIORITY: shape.priority is not None,
            TaskFlag.DETACHABLE: shape.event is not None,
            TaskFlag.FINAL: shape.final,
            TaskFlag.RUNS_AT_ONCE: b.compare("eq", level, 0),
        }
        # libomp prepares an untied task for scheduling only when it takes it from a queue.
        is_queued = b.both(shape.deferred, b.compare("ne", level, 0)) if shape.untied else False
        flags = b.select(is_queued, 0, int(TaskFlag.TIED))
        for flag, condition in conditions.items():
            flags = b.add(flags, b.select(condition, int(flag), 0))
        return flags

    def _pass(
        self, task: Value, record: ir.Type, captures: Sequence[Value], snapshots: dict[Value, Snapshot]
    ) -> None:
        b, body, frame = self._b, self.body, self._routine.frame
        passed = dict(zip(captures, captures, strict=True))
        for index, (address, snapshot) in enumerate(snapshots.items()):
            passed[address] = snapshot.take(b, b.gep(task, record, 0, _SNAPSHOTS, index))
        for index, (value, stored) in enumerate(passed.items()):
            b.store(stored, b.gep(task, record, 0, _CAPTURES, index))
            with body.at(frame.prologue_end):
                field = body.gep(frame.parameters[1], record, 0, _CAPTURES, index)
                self._routine.bind(value, body.load(field, value.type))

    def _submit(self, task: Value) -> None:
        deferred = self._shape.deferred
        if isinstance(deferred, int):
            (self._defer if deferred else self._run_now)(task)
            return
        with self._b.if_else(deferred, "omp.task.defer") as otherwise:
            self._defer(task)
            otherwise()
            self._run_now(task)

    def _defer(self, task: Value) -> None:
        runtime, dependences = runtime_of(self._b), self._shape.dependences
        if dependences:
            listed = dependence_list(self._b, dependences)
            runtime.run(tasks.TASK_WITH_DEPENDENCES, task, len(dependences), listed, 0, None)
        else:
            runtime.run(tasks.TASK, task)

    def _run_now(self, task: Value) -> None:
        b, runtime = self._b, runtime_of(self._b)
        if self._shape.dependences:
            tasking_of(b).wait(self._shape.dependences)
        runtime.run(tasks.BEGIN_UNDEFERRED, task)
        b.call_function(self._routine.name, (runtime.thread_id(), task), (b.types.i32,))
        runtime.run(tasks.END_UNDEFERRED, task)
