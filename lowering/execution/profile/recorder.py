"""Follows the offloading layer and the device in the program's process, and writes the trace."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count

from lowering.abi.offload import MapFlag
from lowering.execution.checker.watch import HostWatch
from lowering.execution.device import Launch, Origin
from lowering.execution.offload import records
from lowering.execution.offload.blocks import Block
from lowering.execution.offload.items import Item
from lowering.execution.offload.observer import Directive, Observer, Step
from lowering.execution.offload.records import Request
from lowering.execution.offload.table import Mapping
from lowering.execution.profile import counting, trace
from lowering.execution.profile.counters import UNDEFINED, Counters
from lowering.execution.profile.host_code import HostCode
from lowering.execution.profile.memory import Memory, Piece, are_equal, checksum, is_descriptor, pieces_of
from lowering.execution.profile.spelling import ON_HEAP, ON_HOST, variable_of
from lowering.execution.profile.trace import Row, TraceWriter
from lowering.support.diagnostics import SourceLocation

_ROUTINE = "omp_target_memcpy"
_NAMELESS = {counting.HEAP: ON_HEAP, counting.HOST: ON_HOST}
_MOST_REMEMBERED_LAUNCHES = 4096


class Recorder(Observer):
    def __init__(self, counters: Counters, writer: TraceWriter) -> None:
        self._counters, self._write = counters, writer.write
        self._host: HostCode | None = None
        self._memories: dict[int, Memory] = {}
        """By the number of the engine's block."""
        self._checksums: dict[Block, int] = {}
        """Of host storage, as the device last had it."""
        self._constructs: dict[tuple[Directive, SourceLocation | None], int] = {}
        self._counted: dict[object, int] = {}
        self._stays, self._copies, self._counts = count(), count(), count()
        self._arriving: list[tuple[Item, Mapping, bool]] = []
        self._directive: Directive | None = None
        self._construct = self._trip_count = 0
        self._items: Sequence[Item] = ()
        self._spelling = cache(lambda name: records.variable(name)[0])
        self._write(trace.Construct(0, "routine", None, None))

    def follow_host(self, watch: HostWatch) -> None:
        self._host = HostCode(watch, self._write)

    def begin(self, directive: Directive) -> None:
        loop = self._host.loop_of_directive() if self._host else None
        if (directive, loop) not in self._constructs:
            number = self._constructs[directive, loop] = len(self._constructs) + 1
            places = map(trace.place_of, (directive.location, loop))
            self._write(trace.Construct(number, directive.step.value, *places))
        self._directive, self._construct = directive, self._constructs[directive, loop]

    def end(self) -> None:
        self._tell_arrivals()
        self._directive, self._construct = None, 0

    def mapped(self, mapping: Mapping) -> None:
        size = mapping.end - mapping.begin
        memory = Memory(self._counters, mapping.origin, mapping.address, size, mapping, self._construct)
        memory.agreed.add(Block(mapping.begin, size))
        self._memories[self._counters.block_number(mapping.address)] = memory

    def unmapping(self, mapping: Mapping) -> None:
        self.freed(mapping.address)

    def copying_in(self, item: Item, mapping: Mapping) -> None:
        if (memory := self._memory(mapping.address)) and (pieces := pieces_of(item.block, mapping)):
            self._arriving.append((item, mapping, self._brings_news(memory, item.block, pieces)))

    def copying_out(self, item: Item, mapping: Mapping) -> None:
        if (memory := self._memory(mapping.address)) and (pieces := pieces_of(item.block, mapping)):
            is_new = not are_equal(pieces)
            if is_new or memory.has_changed:  # What the device kept of a copy now keeps the host's values.
                self._tell_used(memory.use(memory.marks_in(pieces)))
            self._tell_copy(memory, self._spelling(item.name), "from", pieces, is_new, self._cause(item))
            if is_new or memory.has_changed:
                self._checksums[item.block] = checksum(pieces, of_device=True)
                memory.agreed.add(item.block)

    def exposed(self, address: int) -> None:
        if memory := self._memory(address):
            memory.is_exposed = True
            self._tell_used(memory.use())
            self._tell_written(memory)

    def launching(self, items: Sequence[Item], request: Request) -> None:
        self._tell_arrivals()
        self._items, self._trip_count = items, request.trip_count
        self._counters.begin_launch()

    def launched(self, launch: Launch) -> None:
        grid = launch.mode.value, launch.teams, launch.threads, self._trip_count
        counts = launch.kernel, self._construct, *grid, self._counters.longest_warp, self._rows()
        if counts not in self._counted:
            if len(self._counted) == _MOST_REMEMBERED_LAUNCHES:
                self._counted.clear()
            self._counted[counts] = next(self._counts)
            self._write(trace.Counted(self._counted[counts], *counts))
        self._write(trace.Launched(self._counted[counts]))
        for block, touch in self._counters.touches():
            if memory := self._memories.get(block):
                self._tell_used(memory.use(touch.marks))
                if touch.has_written:
                    self._tell_written(memory)

    # The device tells of the rest: what it does for firstprivate copies, and for the memory routines.

    def allocated(self, address: int, size: int, origin: Origin) -> None:
        self._memories[self._counters.block_number(address)] = Memory(self._counters, origin, address, size)
        self._counters.mark(address, size, UNDEFINED)

    def freed(self, address: int) -> None:
        memory = self._memories.pop(self._counters.block_number(address), None)
        if memory and memory.stay is not None:
            self._write(trace.Unmapped(memory.stay))

    def writing(self, address: int, host: int, size: int) -> None:
        if not (memory := self._memory(address)) or is_descriptor(host, size):
            return
        pieces = [Piece(host, address, size)]
        if memory.is_private and host - memory.origin.host == address - memory.address:
            is_new = self._brings_news(memory, Block(host, size), pieces)
            self._tell_copy(memory, memory.origin.name, "to", pieces, is_new, "firstprivate")
        elif not self._directive and (memory.is_exposed or memory.is_from_routine):
            is_new = not memory.is_defined(pieces) or not are_equal(pieces)
            self._tell_copy(memory, _ROUTINE, "to", pieces, is_new, "routine")

    def reading(self, host: int, address: int, size: int) -> None:
        if not self._directive and (memory := self._memory(address)):
            pieces = [Piece(host, address, size)]
            self._tell_copy(memory, _ROUTINE, "from", pieces, not are_equal(pieces), "routine")

    def copied_within(self, address: int, source: int, size: int) -> None:
        if memory := self._memory(source):
            self._tell_used(memory.use())

    def _memory(self, address: int) -> Memory | None:
        return self._memories.get(self._counters.block_number(address))

    def _cause(self, item: Item) -> str:
        if self._directive and self._directive.step is Step.UPDATE:
            return "update"
        return "always" if item.has(MapFlag.ALWAYS) else "map"

    def _brings_news(self, memory: Memory, block: Block, pieces: Sequence[Piece]) -> bool:
        earlier, self._checksums[block] = self._checksums.get(block), checksum(pieces)
        memory.agreed.add(block)
        return not are_equal(pieces) if memory.is_defined(pieces) else earlier != self._checksums[block]

    def _tell_arrivals(self) -> None:
        """Only now are a construct's pointers attached, and known to be none of the program's data."""
        for item, mapping, is_new in self._arriving:
            if (memory := self._memory(mapping.address)) and (pieces := pieces_of(item.block, mapping)):
                self._tell_copy(memory, self._spelling(item.name), "to", pieces, is_new, self._cause(item))
        self._arriving.clear()

    def _tell_copy(
        self, memory: Memory, item: str, direction: str, pieces: Sequence[Piece], is_new: bool, cause: str
    ) -> None:
        if memory.is_exposed:
            self._tell_written(memory)
        size, copy = sum(piece.size for piece in pieces), next(self._copies)
        item = item or memory.origin.name
        self._write(trace.Copied(self._stay(memory), self._construct, item, direction, size, is_new, cause))
        memory.has_changed_since_copy = False
        span = range(pieces[0].host, max(piece.host + piece.size for piece in pieces))
        if self._host and direction == "to":
            self._host.sent(span, is_new)
        elif self._host:
            self._host.received(copy, span)
        if direction == "to" and not is_new and memory.is_defined(pieces):
            self._tell_used([copy])  # These bytes still count for the copy that first brought them.
        elif direction == "to":
            self._tell_used(memory.receive(pieces, copy))
            if memory.is_exposed or cause == "routine":
                self._tell_used(memory.use())

    def _stay(self, memory: Memory) -> int:
        if memory.stay is None:
            memory.stay, construct = next(self._stays), memory.construct or self._construct
            host = memory.origin.host or memory.address
            allocation = trace.place_of(self._host.allocation_of(host)) if self._host else None
            self._write(trace.Mapped(memory.stay, host, memory.size, construct, allocation))
        return memory.stay

    def _tell_used(self, copies: Iterable[int]) -> None:
        for copy in copies:
            self._write(trace.Judged(copy, True))

    def _tell_written(self, memory: Memory) -> None:
        while memory.agreed:
            self._checksums.pop(memory.agreed.pop(), None)
        if not memory.has_changed_since_copy and (memory.mapping or memory.stay is not None):
            self._write(trace.Written(self._stay(memory)))
        memory.has_changed = memory.has_changed_since_copy = True

    def _rows(self) -> tuple[Row, ...]:
        rows, names = [], self._names_in_kernel()
        for (
            site,
            block,
            requests,
            lanes,
            sectors,
            collisions,
            threads,
            stride,
            votes,
            address,
        ) in self._counters.tallies():
            if block > 0 and (memory := self._memories.get(block)) and memory.holds_data(address):
                name = names.get(memory.origin.host) or memory.name
            elif block > 0:
                continue
            else:
                name = _NAMELESS.get(block, "")
            is_regular = 4 * votes > lanes - requests
            rows.append(
                Row(site, name, requests, lanes, sectors, collisions, threads, stride if is_regular else None)
            )
        return tuple(rows)

    def _names_in_kernel(self) -> dict[int, str]:
        """By host address. A procedure may know an array by another name than its `target data` did."""
        names: dict[int, str] = {}
        for item in self._items:
            if name := variable_of(self._spelling(item.name)):
                names[item.begin] = name if names.get(item.begin, name) == name else ""
        return names
