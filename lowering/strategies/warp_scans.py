"""A GPU team's running totals: within each warp by shuffles, and between warps through shared memory."""

from typing import NamedTuple, Self

from mlir import ir

from lowering.abi import common
from lowering.abi.device_runtime import MAX_BLOCK_THREADS, WARP_SIZE
from lowering.abi.targets import AddressSpace
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.unit import Address
from lowering.strategies.base import Runtime
from lowering.strategies.partials import Absorber
from lowering.strategies.warps import Warp

MOST_NUMBERS = 8
"""In a value that is scanned. Shared memory holds one value for each warp that a team may have."""
_SCAN = "omp.scan.team"


class WarpRounds(NamedTuple):
    """Only whole warps take iterations. The last thread takes the first, since shuffles read higher lanes."""

    runtime: Runtime
    warp: Warp
    own_warp: Int
    warps: Int
    size: Int
    position: Int

    @classmethod
    def of(cls, runtime: Runtime) -> Self:
        b = runtime.b
        warp, thread = Warp.of(b), b.call(common.GET_THREAD_NUM)
        warps = b.udiv(b.call(common.GET_NUM_THREADS), warp.width)
        size = b.mul(warps, warp.width)
        position = b.select(b.compare("ult", thread, size), b.sub(b.sub(size, 1), thread), size)
        return cls(runtime, warp, b.udiv(thread, warp.width), warps, b.widen(size), b.widen(position))

    def scan(self, type: ir.Type, own: Value, total: Value, absorb: Absorber, *, inclusive: bool) -> None:
        b, warp = self.runtime.b, self.warp
        board, takes_part = _board(b, type), b.compare("ult", self.own_warp, self.warps)
        with b.if_(takes_part, _SCAN):
            self._scan_warp(type, own, absorb)
            with b.if_(b.compare("eq", warp.lane, 0), _SCAN):
                b.store(b.load(own, type), b.gep(board, type, self.own_warp))
        self.runtime.barrier()
        with b.if_(takes_part, _SCAN):
            within = b.load(own, type)
            in_warp = b.spill(within if inclusive else warp.shuffle_down(b, within, 1))
            with b.for_range(b.constant(0, b.types.i32), self.warps, name=_SCAN) as count:
                index = b.sub(b.sub(self.warps, 1), count)
                with b.if_(b.compare("eq", index, self.own_warp), _SCAN):
                    b.store(b.load(total, type), own)
                absorb(b, total, b.spill(b.load(b.gep(board, type, index), type)))
            with b.if_(inclusive or b.compare("ult", b.add(warp.lane, 1), warp.width), _SCAN):
                absorb(b, own, in_warp)
        self.runtime.barrier()

    def _scan_warp(self, type: ir.Type, own: Value, absorb: Absorber) -> None:
        b, warp = self.runtime.b, self.warp
        with b.loop(_SCAN, b.constant(1, b.types.i32)) as loop:
            (distance,) = loop.values
            b.continue_if(loop, b.compare("ult", distance, warp.width))
            earlier = b.spill(warp.shuffle_down(b, b.load(own, type), distance))
            with b.if_(b.compare("ult", b.add(warp.lane, distance), warp.width), _SCAN):
                absorb(b, earlier, own)
                b.store(b.load(earlier, type), own)
            loop.next = [b.mul(distance, 2)]


def _board(b: Builder, type: ir.Type) -> Value:
    """Scans of one type share it: each ends in a barrier, and nested teams have no whole warp."""

    def define() -> Address:
        name, slots = b.unit.unique_name("omp.scan"), b.types.array(MAX_BLOCK_THREADS // WARP_SIZE, type)
        return b.unit.add_global(name, slots, linkage="internal", address_space=AddressSpace.SHARED)

    return b.address_of(*b.unit.shared(("scan board", type), define))
