"""Follows maps and copies, so that the marks on the host's memory say which side has the newest value."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from lowering.abi.offload import MapFlag
from lowering.execution.checker import mpi
from lowering.execution.checker.native import accesses, transfers
from lowering.execution.checker.native.state import Question
from lowering.execution.checker.native.transfers import Survey
from lowering.execution.checker.stale_reads import Cause, Mistake, StaleReads
from lowering.execution.checker.watch import HostWatch
from lowering.execution.device import Origin
from lowering.execution.offload import records
from lowering.execution.offload.accelerator import Accelerator
from lowering.execution.offload.blocks import Block
from lowering.execution.offload.items import Item
from lowering.execution.offload.observer import Directive, Observer, Step
from lowering.execution.offload.table import Lifetime, Mapping
from lowering.execution.vgpu.engine import marks
from lowering.execution.vgpu.engine.marks import Mark
from lowering.execution.vgpu.mirroring import Mirroring
from lowering.support.diagnostics import SourceLocation

_SETTLED_AT_ONCE = 1 << 16
_T = TypeVar("_T")


class _Numbers(Generic[_T]):
    """Small numbers for what a word cannot hold. 0 stands for nothing, and for what there is no room for."""

    def __init__(self) -> None:
        self._numbers: dict[_T, int] = {}
        self._values: list[_T] = []

    def of(self, value: _T) -> int:
        if value not in self._numbers and len(self._values) < marks.LAST_SITE:
            self._values.append(value)
            self._numbers[value] = len(self._values)
        return self._numbers.get(value, 0)

    def __getitem__(self, number: int) -> _T:
        return self._values[number - 1]


class DataChecker(Observer):
    def __init__(self, watch: HostWatch, device: Mirroring, accelerator: Accelerator) -> None:
        self._watch, self._device, self._lock, self._table = (
            watch,
            device,
            accelerator.lock,
            accelerator.data.table,
        )
        self._reads = StaleReads(device.log)
        self._directive: Directive | None = None
        self._followed: dict[Mapping, Directive | None] = {}
        """The mappings whose marks are kept, and the directive that made each."""
        self._departed: dict[str, Origin] = {}
        """The latest mapping of each name that has ended."""
        self._reasons = _Numbers[tuple[Mistake, str, Directive | None]]()
        self._causes = _Numbers[Cause]()
        device.connect(watch.state.marks, self._read_in_kernel)
        answers: dict[Question, Callable[..., int | None]] = {
            Question.SETTLE: self._settle,
            Question.STALE_READ: self._read_on_host,
            Question.CAUSE_OF_COPY: self._cause_of_copy,
            Question.CAUSE_OF_LOSS: self._cause_of_loss,
            Question.SEND: self._send,
            Question.DROPPED_RESULT: self._dropped_result,
        }
        watch.answers |= answers

    def begin(self, directive: Directive) -> None:
        self._directive = directive

    def end(self) -> None:
        self._directive = None

    def mapped(self, mapping: Mapping) -> None:
        size = mapping.end - mapping.begin
        self._watch.start_watching(mapping.begin - mapping.padding, size + mapping.padding)
        self._device.mirror(mapping.address, mapping.begin)
        self._followed[mapping] = self._directive
        if mapping.lifetime is Lifetime.DECLARED:
            self._watch.call(transfers.attach_addresses, mapping.begin, size, _distance(mapping))

    def abandon(self, mapping: Mapping) -> None:
        """The host's variable is gone, and what takes its place is not what the device has a copy of."""
        if mapping in self._followed:
            del self._followed[mapping]
            self._device.mirror(mapping.address, 0)

    def directive_of(self, mapping: Mapping) -> Directive | None:
        return self._followed.get(mapping)

    def is_followed(self, mapping: Mapping) -> bool:
        return mapping in self._followed

    def unmapping(self, mapping: Mapping) -> None:
        if mapping not in self._followed:
            return
        entry, size = self._followed[mapping], mapping.end - mapping.begin
        if self._watch.call(transfers.is_readable, mapping.begin, size):
            mistake = (
                Mistake.DROPPED_BY_TO if mapping.origin.map_type & MapFlag.TO else Mistake.DROPPED_BY_ALLOC
            )
            if entry and self._directive and entry.location != self._directive.location:
                mistake = Mistake.DROPPED_AT_EXIT
            reason = self._reason(mistake, mapping)
            for start, length in _present(mapping, Block(mapping.begin, size)):
                self._watch.call(transfers.unmap, start, length, _distance(mapping), reason)
        else:
            self._watch.call(accesses.clear, mapping.begin, size, 0)
        self._departed[self._device.variable(mapping.address)] = mapping.origin
        self.abandon(mapping)

    def copying_in(self, item: Item, mapping: Mapping) -> None:
        """To send a value that the host has not touched is to restore it. To send part of one is a slip."""
        if mapping not in self._followed:
            return
        pieces, found = list(mapping.transferable(item.block)), 0
        for piece in pieces:
            found |= self._watch.call(transfers.survey, *piece)
        mark = Mark.NONE if found & Survey.LIBRARY_WROTE else Mark.LOST if found else Mark.REVERTED
        reason = self._reason(Mistake.OVERWRITTEN_ON_DEVICE, mapping)
        for piece in pieces:
            self._watch.call(transfers.copy_in, *piece, _distance(mapping), mark, reason)

    def copying_out(self, item: Item, mapping: Mapping) -> None:
        """A program that asks for a kernel's results means to overwrite the host's values."""
        if mapping not in self._followed:
            return
        is_asked_for = item.has(MapFlag.ALWAYS) or (self._directive and self._directive.step is Step.UPDATE)
        is_whole = item.block.covers(Block(mapping.begin, mapping.end - mapping.begin))
        has_results = self._device.may_have_changed(mapping.address, from_now_on=is_whole)
        mistake = Mistake.UPDATED_THE_WRONG_WAY if is_asked_for else Mistake.OVERWRITTEN_ON_HOST
        for_loss = 0 if is_asked_for and has_results else self._reason(mistake, mapping)
        for_garbage = self._reason(Mistake.UNWRITTEN, mapping)
        for start, size in mapping.transferable(item.block):
            written, is_exposed = self._device.state_of(mapping.translate(start), size)
            rest = written and written - start, is_exposed, for_garbage, for_loss
            self._watch.call(transfers.copy_out, start, size, _distance(mapping), *rest)

    def attached(self, pointer: int, size: int) -> None:
        self._watch.call(transfers.attach, pointer, size)

    def exposed(self, address: int) -> None:
        self._watch.call(transfers.expose, *self._device.expose(address))

    def _reason(self, mistake: Mistake, mapping: Mapping) -> int:
        return self._reasons.of((mistake, self._device.variable(mapping.address), self._directive))

    def _cause_of_loss(self, reason: int, address: int, word: int, *_: int) -> int:
        (mistake, variable, directive), (mark, site) = self._reasons[reason], marks.unpacked(word)
        if mark is Mark.DEVICE_WROTE and self._is_attached_by_hand(address):
            return 0
        write = None
        if mistake is not Mistake.UNWRITTEN and mark in (Mark.DEVICE_WROTE, Mark.HOST_WROTE):
            write = (self._device if mark is Mark.DEVICE_WROTE else self._watch).location(site)
        variable = self._device.part_at(site, variable) if mark is Mark.DEVICE_WROTE else variable
        return self._causes.of(Cause(mistake, variable, directive.location if directive else None, write))

    def _is_attached_by_hand(self, address: int) -> bool:
        """A kernel that links up a deep copy writes addresses that the host has no use for."""
        mapping = self._table.find(address)
        return bool(mapping and self._device.holds_device_address(mapping.translate(address)))

    def _settle(self, _site: int, address: int, *_: int) -> None:
        window = Block(address & -_SETTLED_AT_ONCE, _SETTLED_AT_ONCE)
        with self._lock:
            for mapping in filter(self.is_followed, self._table.overlapping(window)):
                for start, size in _present(mapping, window):
                    if self._watch.call(transfers.is_readable, start, size):
                        self._watch.call(transfers.settle, start, size, _distance(mapping))
            self._watch.call(transfers.mark_settled, window.begin, window.piece)

    def _cause(self, address: int, word: int) -> Cause | None:
        """Why the host's value is old; None if a library may have given it that value anew."""
        mark, number = marks.unpacked(word)
        if self._watch.call(transfers.is_excused, address, word):
            return None
        if mark is not Mark.DEVICE_WROTE:
            return self._causes[number]
        if self._is_attached_by_hand(address):
            return None
        cause = self._cause_in_mapping(address, Mistake.NO_UPDATE_FROM, self._device.location(number))
        return cause and cause._replace(variable=self._device.part_at(number, cause.variable))

    def _cause_in_mapping(self, address: int, mistake: Mistake, write: SourceLocation | None) -> Cause | None:
        mapping = self._table.find(address, marks.GRANULE)
        if not mapping or mapping not in self._followed:
            return None
        if mistake is Mistake.NO_UPDATE_TO and mapping.lifetime is Lifetime.DECLARED:
            mistake = Mistake.DECLARED_NOT_UPDATED
        directive, variable = (
            self._followed[mapping],
            self._device.variable(mapping.translate(max(address, mapping.begin))),
        )
        return Cause(mistake, variable, directive.location if directive else None, write)

    def _read_on_host(self, site: int, address: int, word: int, *_: int) -> int:
        with self._lock:
            if cause := self._cause(address, word):
                self._reads.tell(cause, self._watch.location(site), False, self._element(address, cause))
            return cause is not None

    def _cause_of_copy(self, site: int, address: int, word: int, *_: int) -> int:
        with self._lock:
            cause = self._cause(address, word)
            return (
                self._causes.of(cause._replace(copy=cause.copy or self._watch.location(site))) if cause else 0
            )

    def _read_in_kernel(self, site: int, address: int, word: int, is_lost: bool) -> None:
        mark, number = marks.unpacked(word)
        mistake = Mistake.NOT_ATTACHED_AGAIN if mark is Mark.ATTACHED else Mistake.NO_UPDATE_TO
        write = self._watch.location(number) if mark in (Mark.HOST_WROTE, Mark.ATTACHED) else None
        cause = self._causes[number] if is_lost else self._cause_in_mapping(address, mistake, write)
        if cause:
            cause = cause._replace(variable=self._device.part_at(site, cause.variable))
            self._reads.tell(cause, self._device.location(site), True, self._element(address, cause))

    def _element(self, address: int, cause: Cause) -> str:
        mapping = self._table.find(address)
        origin = mapping.origin if mapping else self._departed.get(cause.variable)
        return self._device.names.element(origin, address) if origin and not cause.copy else ""

    def _dropped_result(self, site: int, address: int, size: int, name: int, line: int, column: int) -> None:
        directive = self._watch.location(site)
        write = SourceLocation(directive.file, line, column) if directive and line else None
        with self._lock:
            if self._table.overlapping(Block(address & -marks.GRANULE, max(size, marks.GRANULE))):
                return
            if not name:
                self._watch.call(accesses.clear, address, size, 0)
            elif cause := self._causes.of(
                Cause(Mistake.DROPPED_BY_VALUE, records.variable(name)[0], directive, write)
            ):
                self._watch.start_watching(address, size)
                self._watch.call(transfers.lose, address, size, cause)

    def _send(self, site: int, buffer: int, count: int, type: int, destination: int, is_fortran: int) -> None:
        """A buffer that is no variable is one of MPI's markers, such as `MPI_IN_PLACE`."""
        with self._lock:
            is_variable = self._table.find(buffer) or self._watch.object_at(buffer)
        if is_variable:
            size = mpi.bytes_sent(count, type, destination, bool(is_fortran))
            self._watch.call(accesses.check, buffer, size, Mark.LOST, site)


def _distance(mapping: Mapping) -> int:
    return mapping.address - mapping.begin


def _present(mapping: Mapping, block: Block) -> Iterator[tuple[int, int]]:
    """The start and size of each piece of the block that the mapping holds."""
    for part in mapping.parts or [Block(mapping.begin, mapping.end - mapping.begin)]:
        for start, end in part.shared_with(block):
            yield start, end - start
