"""One libomp task: its routine, its record, and the calls that create it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from mlir import ir

from lowering.abi import tasks
from lowering.abi.offload import DEFAULT_DEVICE
from lowering.abi.tasks import TaskFlag
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.outline import Outline
from lowering.strategies import runtime_of
from lowering.strategies.base import THREAD_ID
from lowering.strategies.hidden_helpers import begin_helper_task, end_helper_task
from lowering.strategies.host import IS_IN_TEAM, HostRuntime
from lowering.strategies.idle_workers import has_idle_workers, note_detached_task
from lowering.strategies.tasking import TaskShape, dependence_list, tasking_of

_HEADER, _DATA, _EVENT, _CAPTURES, _SNAPSHOTS = range(5)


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
        self._fields = [b.types.of(tasks.TASK_FIELDS), data, b.types.of(() if shape.event is None else "ptr")]
        self._destructor: str | None = None
        # Where no team is, a barrier waits for a helper's task only if that is a child of the implicit task.
        may_need_helper = shape.runs_beside_creator and IS_IN_TEAM not in b.frame.cache
        self._is_for_helper = may_need_helper and HostRuntime(b).is_outermost()
        # Outside parallel regions, a team of a league has workers that are parked and no queue for them.
        self._may_queue = b.both(HostRuntime(b).has_team(), b.compare("eq", has_idle_workers(b), 0))
        if shape.event is not None or shape.untied:
            self._may_queue = b.both(self._may_queue, shape.deferred)
        if shape.event is not None and IS_IN_TEAM not in b.frame.cache:
            note_detached_task(b.unit)
        self._routine, self.data = self._open("omp.task")
        self.body = self._routine.builder
        if shape.is_for_device:
            marked = b.types.attribute(f'["{tasks.TARGET_ROUTINE}"]')
            self._routine.frame.op.operation.attributes["passthrough"] = marked

    def own_event(self) -> Value:
        """For the routine of a detached task: the address of its own copy of the event's handle."""
        record = self._b.types.struct(self._fields)
        return self.body.gep(self._routine.frame.parameters[1], record, 0, _EVENT)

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
        if not isinstance(self._is_for_helper, int):
            with self.body.if_(self._is_for_helper, "omp.task.for_helper"):
                end_helper_task(self.body)
        self.body.return_(self.body.constant(0, b.types.i32))
        captures = self._routine.captures()
        snapshots = {value: snapshot for value in captures if (snapshot := snapshot_of(value))}
        parts = (
            b.types.struct(value.type for value in captures),
            b.types.struct(s.type for s in snapshots.values()),
        )
        record = b.types.struct((*self._fields, *parts))
        task = self._allocate(b.size_of(record))
        if self._destructor:
            b.store(b.address_of(self._destructor), b.gep(task, record, 0, _HEADER, tasks.DESTRUCTOR_FIELD))
        if shape.priority is not None:
            priority = b.resize(shape.priority, b.types.i32)
            b.store(priority, b.gep(task, record, 0, _HEADER, tasks.PRIORITY_FIELD))
        if shape.event is not None:  # Before the copies are made: the handle may be one of them.
            event = runtime.call(tasks.COMPLETION_EVENT, task)
            b.store(event, shape.event)
            b.store(event, b.gep(task, record, 0, _EVENT))
        yield b.gep(task, record, 0, _DATA)
        self._pass(task, record, captures, snapshots)
        self._routine.close(b.types.i32)
        self._submit(task)

    def _open(self, kind: str) -> tuple[Outline, Value]:
        types = self._b.types
        function = Outline(self._b, f"{self._b.frame.source_name}.{kind}", (types.i32, types.ptr))
        b, (thread_id, task) = function.builder, function.frame.parameters
        b.once(THREAD_ID, lambda: thread_id)
        if IS_IN_TEAM in self._b.frame.cache:
            b.frame.cache[IS_IN_TEAM] = True
        with b.at(function.frame.prologue_end):
            return function, b.gep(task, types.struct(self._fields), 0, _DATA)

    def _allocate(self, size: Value) -> Value:
        b, runtime = self._b, HostRuntime(self._b)
        caller = runtime.ident(located=True), runtime.thread_id()
        arguments = *caller, self._flags(), size, 0, b.address_of(self._routine.name)
        if isinstance(self._is_for_helper, int):
            return b.call(tasks.TASK_ALLOC, *arguments)
        task = b.alloca(b.types.ptr)
        with b.if_else(self._is_for_helper, "omp.task.for_helper") as otherwise:
            begin_helper_task(b)
            b.store(b.call(tasks.TARGET_TASK_ALLOC, *arguments, DEFAULT_DEVICE), task)
            otherwise()
            b.store(b.call(tasks.TASK_ALLOC, *arguments), task)
        return b.load(task, b.types.ptr)

    def _flags(self) -> Int:
        b, shape = self._b, self._shape
        conditions: dict[TaskFlag, Int] = {
            TaskFlag.HAS_DESTRUCTOR: self._destructor is not None,
            TaskFlag.HAS_PRIORITY: shape.priority is not None,
            TaskFlag.DETACHABLE: shape.event is not None,
            TaskFlag.FINAL: shape.final,
            TaskFlag.RUNS_AT_ONCE: b.compare("eq", self._may_queue, 0),
        }
        # libomp prepares an untied task for scheduling only when it takes it from a queue.
        flags = b.select(shape.untied and self._may_queue, 0, int(TaskFlag.TIED))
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
        b, deferred, dependences = self._b, self._shape.deferred, self._shape.dependences
        if self._shape.event is not None:
            # Even if it runs at once, tasks that depend on it must wait until its event is fulfilled.
            with b.if_(bool(dependences) and b.compare("eq", deferred, 0), "omp.task.undeferred"):
                tasking_of(b).wait(dependences)
            self._hand_over(task)
        elif not isinstance(deferred, int):
            with b.if_else(deferred, "omp.task.defer") as otherwise:
                self._hand_over(task)
                otherwise()
                self._run_now(task)
        elif deferred:
            self._hand_over(task)
        else:
            self._run_now(task)

    def _hand_over(self, task: Value) -> None:
        runtime, dependences = runtime_of(self._b), self._shape.dependences
        if dependences:
            listed = dependence_list(self._b, dependences, is_queued=self._may_queue)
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
