"""Which target tasks a task is sure to come after: by dependences and waits, and not by what happened to run.

Only target tasks that nothing has waited for are followed. Once any task has waited for one, or may have told
another thread of its end, it counts as over for all. That can hide a race, but never invents one.
"""

import ctypes
import threading
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from lowering.abi import common, tasks
from lowering.abi.tasks import DependenceKind
from lowering.abi.watch import TaskEvent
from lowering.execution.checker.native.state import Question
from lowering.execution.checker.watch import HostWatch
from lowering.execution.offload import records
from lowering.support.diagnostics import SourceLocation

_DEPENDENCE = records.layout(tasks.DEPENDENCE_FIELDS)
_SECONDS_TO_START = 1.0


@dataclass(eq=False)
class Target:
    """A target task that nothing has waited for."""

    bit: int
    follows: int
    """The bits of those that end before it starts."""
    level: int
    location: SourceLocation | None
    has_ended: threading.Event = field(default_factory=threading.Event)
    is_on_device: bool = False


@dataclass
class _Task:
    follows: int = 0
    target: Target | None = None
    children: int = 0
    """All that waiting for its children waits for."""
    after_readers: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    after_writers: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    """By a dependence's address, what a later child that names it would follow. Address 0 is all memory."""
    groups: list[int] = field(default_factory=list)
    """For each open taskgroup or parallel region, the first bit that was given out inside."""
    newest: Target | None = None


class TaskOrder:
    def __init__(self, watch: HostWatch, libomp: ctypes.CDLL, prepare: Callable[[], None]) -> None:
        """`prepare` loads the device's code, should that not have happened yet."""
        self._watch, self._libomp, self._prepare = watch, libomp, prepare
        self.lock = threading.RLock()
        self.unfinished: dict[int, Target] = {}
        self.on_end: Callable[[Target, int, int], None] = lambda *_: None
        """Gets the bounds of the task's own frame."""
        self.on_retire: Callable[[Target], None] = lambda _: None
        self._tasks: dict[int, _Task] = defaultdict(_Task)
        self._next_bit = 1
        self._impatient: set[int] = set()
        watch.answers[Question.TASK_EVENT] = self._event

    def running(self) -> tuple[Target | None, int]:
        """The target task that this thread runs, and the bits of those that it cannot race with."""
        task = self._tasks.get(self._watch.running_task) or _Task()
        target = task.target if task.target and self.unfinished.get(task.target.bit) is task.target else None
        return target, task.follows | (target.bit if target else 0)

    def _event(self, site: int, event: int, first: int, second: int, third: int, *_: int) -> None:
        if event == TaskEvent.SUBMITTING_TARGET:
            self._prepare()
        with self.lock:
            task = self._tasks[self._watch.running_task]
            self._follow(task, TaskEvent(event), site, first, second, third)
            newest = task.newest
        if event == TaskEvent.SUBMITTED_TARGET and newest and site not in self._impatient:
            self._let_run(newest, site)

    def _let_run(self, target: Target, site: int) -> None:
        """What the host does next can be compared only with a task that has run. But it may need the host."""
        self._libomp[tasks.TASKYIELD.name](None, self._libomp[common.GLOBAL_THREAD_NUM.name](None), 0)
        while not target.has_ended.wait(_SECONDS_TO_START):
            if not target.is_on_device:
                self._impatient.add(site)
                return

    def _follow(self, task: _Task, event: TaskEvent, site: int, first: int, second: int, third: int) -> None:
        match event:
            case TaskEvent.SUBMITTING | TaskEvent.SUBMITTING_TARGET if first != self._watch.running_task:
                is_deferred = event is TaskEvent.SUBMITTING_TARGET and not self._libomp.omp_in_final()
                self._submit(task, first, _dependences(second, third), site if is_deferred else None)
            case TaskEvent.TARGET_ENDS if task.target:
                self.on_end(task.target, first, second)
                task.target.has_ended.set()
                del self._tasks[self._watch.running_task]
            case TaskEvent.WAITED:
                self._retire(task.children)
            case TaskEvent.WAITED_FOR:
                self._retire(_predecessors(task, _dependences(second, third)))
            case TaskEvent.GROUP_BEGINS:
                task.groups.append(self._next_bit)
            case TaskEvent.GROUP_ENDED:
                self._retire(-(task.groups.pop() if task.groups else 1))
            case TaskEvent.BARRIER_PASSED:
                level = self._libomp.omp_get_level()
                ended = (each for each in self.unfinished.values() if each.has_ended.is_set())
                self._retire(sum(each.bit for each in ended if each.level >= level))
            case TaskEvent.SIGNALS:
                self._retire(self.running()[1])

    def _submit(
        self, parent: _Task, address: int, dependences: list[tuple[int, int]], site: int | None
    ) -> None:
        child = self._tasks[address] = _Task(parent.follows | _predecessors(parent, dependences))
        if site is not None:
            level, location = self._libomp.omp_get_level(), self._watch.location(site)
            child.target = self.unfinished[self._next_bit] = Target(
                self._next_bit, child.follows, level, location
            )
            self._next_bit <<= 1
            self._watch.state.unfinished_targets = len(self.unfinished)
        parent.newest, ended = child.target, child.follows | (child.target.bit if child.target else 0)
        parent.children |= ended
        for item, kind in dependences:
            (parent.after_readers if kind == DependenceKind.IN else parent.after_writers)[item] |= ended

    def _retire(self, bits: int) -> None:
        for bit in [bit for bit in self.unfinished if bit & bits] if bits else ():
            target = self.unfinished.pop(bit)
            target.has_ended.set()
            self.on_retire(target)
        self._watch.state.unfinished_targets = len(self.unfinished)
        if not self.unfinished:
            self._tasks.clear()
            self._next_bit = 1


def _dependences(count: int, address: int) -> list[tuple[int, int]]:
    """Each one's address and kind. Sets and mutual exclusion count as `inout`, which orders no less."""
    listed = (records.read(_DEPENDENCE, address + index * _DEPENDENCE.size) for index in range(count))
    return [
        (0 if kind & DependenceKind.ALL_MEMORY or item == 2**64 - 1 else item, kind)
        for item, _, kind in listed
    ]


def _predecessors(parent: _Task, dependences: list[tuple[int, int]]) -> int:
    found = parent.after_writers.get(0, 0) if dependences else 0
    for item, kind in dependences:
        for table in (parent.after_writers, parent.after_readers)[: 1 if kind == DependenceKind.IN else 2]:
            for bits in [table.get(item, 0)] if item else table.values():
                found |= bits
    return found
