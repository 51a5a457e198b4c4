"""Races between a `nowait` directive and other directives, or the host.

Mapped data is known by its host address, since two regions that overlap in time share one copy.
"""

from dataclasses import dataclass, field
from functools import partial

from lowering.execution.checker.native.state import Touch
from lowering.execution.checker.order import Target, TaskOrder
from lowering.execution.checker.stale_reads import line_of, note, quoted
from lowering.execution.checker.watch import Guard, HostWatch
from lowering.execution.device import Launch
from lowering.execution.findings import FindingKind
from lowering.execution.offload.accelerator import Accelerator
from lowering.execution.offload.items import Item
from lowering.execution.offload.observer import Directive, Observer, Step
from lowering.execution.offload.table import Mapping
from lowering.execution.vgpu.engine.mirrors import Use
from lowering.execution.vgpu.mirroring import Mirroring
from lowering.support.diagnostics import Diagnostic, SourceLocation

_MOST_MISSES = 256
"""Accesses near a guarded span that do not race with it. Each costs a call of Python."""
_IN_KERNELS = {Use.READ: "a kernel reads", Use.WRITE: "a kernel writes", Use.ATOMIC: "a kernel updates"}
_ON_HOST = {Touch.READ: "the host reads", Touch.WRITE: "the host writes", Touch.END: "the host frees"}


@dataclass(eq=False)
class _Span:
    """Bytes of one variable that are used in one way."""

    start: int
    bits: int
    use: Use
    variable: str
    action: str
    location: SourceLocation | None
    guard: Guard | None = None
    misses: int = 0

    @property
    def end(self) -> int:
        return self.start + self.bits.bit_length()

    def shared_with(self, start: int, bits: int) -> int:
        """As a part of its own bits."""
        if start >= self.end or start + bits.bit_length() <= self.start:
            return 0
        return self.bits & (bits << start - self.start if start > self.start else bits >> self.start - start)

    def release(self) -> None:
        if self.guard:
            self.guard.cancel()


@dataclass
class _Footprint:
    on_device: list[_Span] = field(default_factory=list)
    on_host: list[_Span] = field(default_factory=list)


class RaceChecker(Observer):
    def __init__(
        self, watch: HostWatch, device: Mirroring, accelerator: Accelerator, order: TaskOrder
    ) -> None:
        self._watch, self._device, self._data, self._order = watch, device, accelerator.data, order
        order.on_end, order.on_retire = self._forget_frame, self._retire
        self._footprints: dict[Target, _Footprint] = {}
        self._directive: Directive | None = None
        self._now = _Footprint()

    def begin(self, directive: Directive) -> None:
        with self._order.lock:
            self._directive = directive if self._order.unfinished else None
            self._device.record_touches(self._directive is not None)
            if target := self._order.running()[0]:
                target.is_on_device = True
                if self._data.shares_host_memory:  # Its kernel may wait for the host.
                    target.has_ended.set()

    def launched(self, launch: Launch) -> None:
        if self._directive:
            for start, bits, use, location, variable in self._device.take_touches():
                self._now.on_device.append(_Span(start, bits, use, variable, _IN_KERNELS[use], location))

    def copying_in(self, item: Item, mapping: Mapping) -> None:
        if self._directive:
            self._add_copy(item, mapping, "the copy to the device", Use.READ, Use.WRITE)

    def copying_out(self, item: Item, mapping: Mapping) -> None:
        if self._directive:
            self._add_copy(item, mapping, "the copy to the host", Use.WRITE, Use.READ)

    def unmapping(self, mapping: Mapping) -> None:
        """A target region's own maps keep its data for as long as it runs."""
        if self._directive and self._directive.step is Step.EXIT and not mapping.has_attached:
            pieces = [] if mapping.parts else [(mapping.begin, mapping.end - mapping.begin)]
            self._now.on_device += self._spans(pieces, mapping, Use.WRITE, "the end of its mapping frees")

    def _add_copy(self, item: Item, mapping: Mapping, copy: str, on_host: Use, on_device: Use) -> None:
        assert self._directive
        pieces = list(mapping.transferable(item.block))
        self._now.on_host += self._spans(pieces, mapping, on_host, f"{copy} {on_host.name.lower()}s")
        if self._directive.step is not Step.KERNEL:
            self._now.on_device += self._spans(
                pieces, mapping, on_device, f"{copy} {on_device.name.lower()}s"
            )

    def _spans(self, pieces: list[tuple[int, int]], mapping: Mapping, use: Use, action: str) -> list[_Span]:
        if not pieces or not self._directive:
            return []
        first, variable = min(start for start, _ in pieces), self._device.variable(mapping.address)
        bits = _bits([(start - first, size) for start, size in sorted(pieces)])
        return [_Span(first, bits, use, variable, action, self._directive.location)]

    def end(self) -> None:
        now, directive, self._now, self._directive = self._now, self._directive, _Footprint(), None
        if not directive:
            return
        with self._order.lock:
            target, follows = self._order.running()
            for other, earlier in list(self._footprints.items()):
                if not (other.bit & follows or (target and other.follows & target.bit)):
                    self._compare(now, directive, other, earlier)
                elif target and other is not target:
                    self._supersede(now, other, earlier)
            if target:
                target.is_on_device = False
                self._keep(target, now, directive)

    def _compare(self, now: _Footprint, directive: Directive, other: Target, earlier: _Footprint) -> None:
        for span in now.on_device:
            # Data that enters while a region reads it is just counted once more.
            use = Use.READ if directive.step is Step.ENTER else span.use
            for old in earlier.on_device:
                if (use is Use.WRITE or use is not old.use) and span.shared_with(old.start, old.bits):
                    self._tell(span.action, span.location, other, old)

    def _supersede(self, now: _Footprint, other: Target, earlier: _Footprint) -> None:
        """Whatever races with an earlier task's use also races with the same use by a later one."""
        for old in earlier.on_device:
            for span in now.on_device:
                if span.use in (Use.WRITE, old.use):
                    old.bits ^= old.shared_with(span.start, span.bits)
        earlier.on_device = [old for old in earlier.on_device if old.bits]
        for old in list(earlier.on_host):
            alike = (span for span in now.on_host if span.use is old.use)
            if any(old.shared_with(span.start, span.bits) == old.bits for span in alike):
                old.release()
                earlier.on_host.remove(old)
        if not earlier.on_device and not earlier.on_host:
            del self._footprints[other]

    def _keep(self, target: Target, now: _Footprint, directive: Directive) -> None:
        kept = self._footprints.setdefault(target, _Footprint())
        kept.on_device += now.on_device
        for copy in now.on_host:
            if directive.step is not Step.KERNEL:
                self._guard(target, copy, Touch.READ if copy.use is Use.WRITE else Touch(0))
                continue
            # The host may read what a region copies back unchanged, and write what it copies in and ignores.
            for span in now.on_device:
                if (span.use is Use.READ) == (copy.use is Use.READ) and (
                    bits := span.shared_with(copy.start, copy.bits)
                ):
                    part = _Span(span.start, bits, copy.use, span.variable, span.action, span.location)
                    self._guard(target, part, Touch.READ if copy.use is Use.WRITE else Touch(0))
            if copy.use is Use.WRITE:
                self._guard(target, copy, Touch(0))

    def _guard(self, target: Target, span: _Span, besides_writes: Touch) -> None:
        touches = Touch.WRITE | Touch.END | besides_writes
        span.guard = self._watch.guard(
            span.start, span.end - span.start, touches, partial(self._touched, target, span)
        )
        self._footprints[target].on_host.append(span)

    def _touched(
        self, target: Target, span: _Span, start: int, size: int, how: Touch, place: SourceLocation | None
    ) -> None:
        with self._order.lock:
            is_unordered = target in self._footprints and not target.bit & self._order.running()[1]
            first = max(start, span.start)
            if is_unordered and span.shared_with(first, (1 << min(start + size, span.end) - first) - 1):
                self._tell(_ON_HOST[how], place, target, span)
                span.misses = _MOST_MISSES
            span.misses += 1
            if span.misses > _MOST_MISSES:
                span.release()

    def _tell(self, action: str, place: SourceLocation | None, other: Target, old: _Span) -> None:
        notes = [note(f"{old.action} it here, with nothing to order the two", old.location)]
        if line_of(other.location) != line_of(old.location):
            notes.append(note("that is part of this `nowait` directive", other.location))
        cure = "wait for the directive first, with `taskwait`"
        if action not in _ON_HOST.values():
            cure = f"give both `depend(inout: {old.variable or '...'})`, or put a `taskwait` between them"
        message = f"data race on {quoted(old.variable)} with a `nowait` directive: {action} it"
        problem = Diagnostic(message, place, notes=(*notes, note(cure)))
        self._device.log.tell(FindingKind.NOWAIT_RACE, (old.variable, line_of(other.location)), problem)

    def _forget_frame(self, target: Target, low: int, high: int) -> None:
        """The task's own temporaries end with it."""
        if footprint := self._footprints.get(target):
            for spans in (footprint.on_device, footprint.on_host):
                for span in [span for span in spans if low <= span.start < high]:
                    span.release()
                    spans.remove(span)

    def _retire(self, target: Target) -> None:
        for span in self._footprints.pop(target, _Footprint()).on_host:
            span.release()


def _bits(pieces: list[tuple[int, int]]) -> int:
    """A bit for each byte of these offsets and sizes, which are in order. Halving keeps the numbers short."""
    if len(pieces) == 1:
        return (1 << pieces[0][1]) - 1 << pieces[0][0]
    half = len(pieces) // 2
    middle = pieces[half][0]
    return _bits(pieces[:half]) | _bits([(offset - middle, size) for offset, size in pieces[half:]]) << middle
