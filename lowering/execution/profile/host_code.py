"""What the host's code does: its loops, its allocations, and its reads of what was copied back."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from lowering.abi.watch import TaskEvent
from lowering.execution.checker.native.state import Question, Touch
from lowering.execution.checker.watch import Guard, HostWatch
from lowering.execution.profile import trace
from lowering.support.diagnostics import SourceLocation

_TOUCHES = Touch.READ | Touch.MAY_READ | Touch.HAND_OVER | Touch.END


class _Waiting(NamedTuple):
    guard: Guard
    is_watched: bool
    """Whether silence shows that nothing read it. Memory of other compilers' code may be read unseen."""


class HostCode:
    """The host's threads report reads without the device's lock, so each change here is a single step."""

    def __init__(self, watch: HostWatch, write: Callable[[trace.Event], None]) -> None:
        self._watch, self._write = watch, write
        self._waiting: dict[int, _Waiting] = {}
        """By the number of the copy."""
        self._loops_of_tasks: dict[int, SourceLocation | None] = {}
        for question, listener in ((Question.SEND, self._sending), (Question.TASK_EVENT, self._task_event)):
            watch.answers[question] = partial(_overhear, listener, watch.answers.get(question))

    def loop_of_directive(self) -> SourceLocation | None:
        """A `nowait` construct runs later, so its loop was noted with its task."""
        return self._loops_of_tasks.pop(self._watch.running_task, self._watch.loop)

    def allocation_of(self, address: int) -> SourceLocation | None:
        return self._watch.location(known.site) if (known := self._watch.object_at(address)) else None

    def received(self, copy: int, span: range) -> None:
        for earlier, guard in self._overlapping(span):
            if span.start <= guard.start and guard.start + guard.size <= span.stop:
                self._settle(earlier, is_used=False)
        guard = self._watch.guard(span.start, len(span), _TOUCHES, partial(self._touched, copy))
        if guard.index is not None:
            self._waiting[copy] = waiting = _Waiting(guard, self._watch.object_at(span.start) is not None)
            if waiting.is_watched:
                self._write(trace.Watched(copy))

    def sent(self, span: range, is_new: bool) -> None:
        """If the host has changed some of it, the device now needs the rest to have been right."""
        for copy, _ in self._overlapping(span) if is_new else ():
            self._settle(copy, is_used=True)

    def _overlapping(self, span: range) -> list[tuple[int, Guard]]:
        return [
            (copy, guard)
            for copy, (guard, _) in self._waiting.copy().items()
            if guard.start < span.stop and span.start < guard.start + guard.size
        ]

    def _touched(self, copy: int, _start: int, _size: int, how: Touch, _: object) -> None:
        self._settle(copy, is_used=how is not Touch.END)

    def _task_event(self, event: int, task: int, *_: int) -> None:
        if event == TaskEvent.SUBMITTING_TARGET:
            self._loops_of_tasks[task] = self._watch.loop

    def _sending(self, buffer: int, *_: int) -> None:
        """MPI reads from this address, at most to the end of its variable."""
        known = self._watch.object_at(buffer)
        for copy, _guard in self._overlapping(range(buffer, known.end if known else buffer + 1)):
            self._settle(copy, is_used=True)

    def _settle(self, copy: int, is_used: bool) -> None:
        if waiting := self._waiting.pop(copy, None):
            waiting.guard.cancel()
            if is_used or waiting.is_watched:
                self._write(trace.Judged(copy, is_used))


def _overhear(
    listener: Callable[..., None], answer: Callable[..., int | None] | None, site: int, *details: int
) -> int | None:
    """The checker, if it runs too, still gives the answer."""
    listener(*details)
    return answer(site, *details) if answer else None
