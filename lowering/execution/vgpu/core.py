"""One loaded engine with its address space: what Python needs to drive it."""

import ctypes
import mmap
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lowering.abi.device_runtime import MAX_BLOCK_THREADS
from lowering.execution.build.elf import read_names
from lowering.execution.build.loader import Loader
from lowering.execution.device import DeviceError
from lowering.execution.vgpu import card_limits
from lowering.execution.vgpu.engine import clocks, launch, layout, lending, memory
from lowering.execution.vgpu.engine.layout import BLOCK, CLOCK, PAGE_SHIFT, STATE, THREAD, Kind
from lowering.execution.vgpu.engine_cache import engine_code
from lowering.runtime.code import Routine

_LARGEST_ARENA = 1 << 38
_SMALLEST_ARENA = 1 << 28
_GUARD_BYTES = 1 << 16
_NO_ACCESS = 0


class Reservation:
    """Zeros that take address space, and memory only where they are touched."""

    def __init__(self, size: int) -> None:
        try:
            self._map = mmap.mmap(-1, size, memory.MAP_FLAGS)
        except OSError as error:
            raise DeviceError(
                f"the virtual GPU cannot reserve {size >> 20} MB of address space: {error.strerror}"
            ) from None
        for advice in ("MADV_DONTDUMP", "MADV_NOHUGEPAGE"):
            if hasattr(mmap, advice):
                with suppress(OSError):
                    self._map.madvise(getattr(mmap, advice))
        self.start, self.size = ctypes.addressof(ctypes.c_char.from_buffer(self._map)), size

    def close(self) -> None:
        self._map.close()


class Core:
    def __init__(self, checks: bool) -> None:
        self.checks = checks
        self._loaders = {False: Loader()}
        code = engine_code(checks)
        exported = (name for name in read_names(code, "the engine").defined if name.startswith(layout.PREFIX))
        self.symbols = self._loaders[False].load(code, {}, exported)
        self.state = s = STATE.ctype.from_address(self.symbols[layout.STATE_SYMBOL])
        self.libc = ctypes.CDLL(None)
        self._reservations: list[Reservation] = []
        self._guarded_stacks = 0
        s.heap_left = card_limits.heap_bytes()
        s.scratch = self._reserve(layout.SCRATCH_BYTES)
        s.blocks, s.block_count = self._reserve(layout.MAX_BLOCKS * BLOCK.size), 1
        s.clocks = self._reserve(clocks.CLOCK_COUNT * CLOCK.size) if checks else 0
        self._reserve_arena()
        self.run = self.function(launch.run, ctypes.c_int32)
        self._allocate = self.function(memory.allocate, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_int32)
        self._release = self.function(memory.release, None, ctypes.c_void_p)
        if checks:
            self.discard = self.function(memory.discard, None, ctypes.c_void_p, ctypes.c_uint64)
            self._lend = self.function(lending.lend, None, ctypes.c_void_p)
            self._notice = self.function(lending.notice_host_writes, None, *[ctypes.c_void_p] * 3)

    def function(self, routine: Routine, *types: Any) -> Any:
        return ctypes.CFUNCTYPE(*types)(self.symbols[routine.name])

    def loader(self, for_debugger: bool) -> Loader:
        if for_debugger not in self._loaders:
            self._loaders[for_debugger] = Loader(for_debugger=for_debugger)
        return self._loaders[for_debugger]

    def _reserve(self, size: int) -> int:
        self._reservations.append(Reservation(size))
        return self._reservations[-1].start

    def _reserve_arena(self) -> None:
        """It follows the stacks, so that one comparison tells whether a kernel may use an address."""
        s, size = self.state, _LARGEST_ARENA
        stacks = MAX_BLOCK_THREADS * layout.STACK_BYTES
        while not s.stacks:
            try:
                s.stacks = self._reserve(stacks + size + 4 * (size >> PAGE_SHIFT))
            except DeviceError:
                if (size := size // 4) < _SMALLEST_ARENA:
                    raise
        s.arena, s.reach_start, s.reach_size = s.stacks + stacks, s.stacks, stacks + size
        s.arena_size, s.pages = size, s.arena + size

    def share_host_memory(self) -> None:
        s = self.state
        s.shares_host_memory, s.reach_start, s.reach_size = True, layout.NULL_PAGES, 2**63 - 1

    def guard_stacks(self, threads: int) -> None:
        """Makes a stack that overflows fault, rather than run into its neighbour."""
        for id in range(self._guarded_stacks, threads):
            bottom = ctypes.c_void_p(self.state.stacks + id * layout.STACK_BYTES)
            self.libc.mprotect(bottom, ctypes.c_size_t(_GUARD_BYTES), _NO_ACCESS)
        self._guarded_stacks = max(self._guarded_stacks, threads)

    def stack_owner(self, address: int) -> int | None:
        id = (address - int(self.state.stacks)) // layout.STACK_BYTES
        return id if 0 <= id < MAX_BLOCK_THREADS else None

    def is_stack_overflow(self, address: int) -> bool:
        offset = (address - int(self.state.stacks)) % layout.STACK_BYTES
        return self.stack_owner(address) is not None and offset < _GUARD_BYTES

    @property
    def threads(self) -> Any:
        """Those of the team that is running."""
        return (THREAD.ctype * self.state.threads).from_address(ctypes.addressof(self.state.thread_table))

    def allocate(self, size: int, kind: Kind) -> Any:
        self.state.context = 0
        if not 0 <= size <= self.state.arena_size or not (block := self._allocate(size, kind)):
            raise DeviceError(f"the virtual GPU cannot allocate {size} bytes")
        return BLOCK.ctype.from_address(block)

    def release(self, block: Any) -> None:
        self.state.context = 0
        self._release(ctypes.addressof(block))

    def clear(self, block: Any) -> None:
        """Makes a new block all zeros, and written."""
        ctypes.memset(block.start, 0, block.size)
        self.mark_written(block, block.start, block.size)

    def lend(self, block: Any) -> None:
        if block.written:
            self._lend(ctypes.addressof(block))

    def notice_host_writes(self, block: Any, address: int, size: int) -> None:
        if block.written:
            self._notice(ctypes.addressof(block), address - block.start, size)

    def mark_written(self, block: Any, address: int, size: int) -> None:
        if block.written and size == block.size:
            self.discard(block.written, block.size)
            block.written = 0
        elif block.written:
            ctypes.memset(block.written + address - block.start, 1, size)

    def _block(self, index: int) -> Any:
        return BLOCK.ctype.from_address(self.state.blocks + index * BLOCK.size)

    def blocks(self) -> Iterator[Any]:
        """By address, the freed ones too."""
        return map(self._block, range(1, self.state.block_count))

    def block_around(self, address: int) -> Any:
        """The block in whose slot the address lies, be it in a margin or freed; else None."""
        if not 0 <= address - self.state.arena < self.state.arena_used:
            return None

        def slot(index: int) -> int:
            block = self._block(index)
            return int(block.start - (1 << block.size_class >> 2))

        return self._block(max(bisect_right(range(1, self.state.block_count), address, key=slot), 1))

    def live_block(self, address: int, size: int) -> Any:
        """The block that holds all of the range, or None."""
        offset = address - self.state.arena
        if not 0 <= offset < self.state.arena_used:
            return None
        block = self._block(ctypes.c_int32.from_address(self.state.pages + 4 * (offset >> PAGE_SHIFT)).value)
        return block if block.freed_at < 0 and address + size <= block.start + block.usable else None

    def close(self) -> None:
        if self.checks:  # The checker's own memory is not in a reservation.
            for block in self.blocks():
                if block.freed_at < 0:
                    self.release(block)
        for loader in self._loaders.values():
            loader.close()
        for reservation in self._reservations:
            reservation.close()
