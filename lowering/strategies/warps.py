"""What the threads of a warp do together, through shuffles."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from mlir import ir

from lowering.abi import common, device
from lowering.abi.device_runtime import WARP_SIZE
from lowering.mlir_ir import structure
from lowering.mlir_ir.types import Value, scalar_width
from lowering.rewrite.atomics import compare_and_swap, read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.partials import Absorber, Number

_COMBINE = "omp.reduction.combine"
_MOST_NUMBERS = 64
"""In a value that is shuffled."""


class Warp(NamedTuple):
    """Its numbers have 32 bits."""

    width: Int
    lane: Int
    is_whole: Int
    """The team is made of whole warps."""

    @classmethod
    def of(cls, b: Builder) -> Self:
        width = b.call(device.GET_WARP_SIZE) if b.unit.target.is_amdgpu else WARP_SIZE
        is_whole = b.compare("eq", b.urem(b.call(common.GET_NUM_THREADS), width), 0)
        return cls(width, b.urem(b.call(common.GET_THREAD_NUM), width), is_whole)

    def holds_a_share(self, b: Builder) -> Int:
        """After the shuffles."""
        return b.either(b.compare("eq", self.is_whole, 0), b.compare("eq", self.lane, 0))

    def shuffle_down(self, b: Builder, value: Value, distance: Int) -> Value:
        """The value of the lane so far up, if there is one. `can_shuffle` must hold for its type."""
        if not scalar_width(value.type):
            result = b.poison(value.type)
            for index, type in enumerate(_members(value.type)):
                member = self.shuffle_down(b, b.extract(value, type, index), distance)
                result = b.insert(result, member, index)
            return result
        bits = b.to_bits(value)
        if (scalar_width(bits.type) or 0) > 64:
            halves = b.load(slot := b.spill(bits), b.types.array(2, b.types.i64))
            b.store(self.shuffle_down(b, halves, distance), slot)
            return b.load(slot, value.type)
        shuffle = device.SHUFFLE_64 if (scalar_width(bits.type) or 0) > 32 else device.SHUFFLE_32
        return b.from_bits(b.resize(b.call(shuffle, bits, distance, self.width), bits.type), value.type)

    @contextmanager
    def halvings(self, b: Builder) -> Iterator[Value]:
        """Gives the distances from which a lane takes another's share."""
        half = b.resize(b.udiv(self.width, 2), b.types.i32)
        with b.if_(self.is_whole, _COMBINE), b.loop(_COMBINE, half) as loop:
            (distance,) = loop.values
            b.continue_if(loop, b.compare("ne", distance, 0))
            yield distance
            loop.next = [b.udiv(distance, 2)]


def can_shuffle(type: ir.Type, most_numbers: int = _MOST_NUMBERS) -> bool:
    """Whether it is made of a few numbers. A pointer might lead to the stack of its thread."""
    pending, count = [type], 0
    while pending and count + len(pending) <= most_numbers:
        width = scalar_width(each := pending.pop())
        if width and (width <= 64 or width == 128):
            count += 1
        elif members := _members(each):
            pending += members
        else:
            return False
    return not pending


def merge_atomically(b: Builder, number: Number, address: Value, value: Value) -> None:
    if number.instruction:
        read_modify_write(b, number.instruction, address, value)
    else:
        compare_and_swap(b, address, number.type, lambda old: number.apply(b, old, value), only_changes=True)


def merge_through_warp(b: Builder, number: Number, address: Value, value: Value) -> None:
    warp, share = Warp.of(b), b.spill(value)
    with warp.halvings(b) as distance:
        own = b.load(share, number.type)
        b.store(number.apply(b, own, warp.shuffle_down(b, own, distance)), share)
    with b.if_(warp.holds_a_share(b), _COMBINE):
        merge_atomically(b, number, address, b.load(share, number.type))


def fold_in_warp(b: Builder, type: ir.Type, own: Value, absorb: Absorber) -> None:
    """For combiners that may have effects: each share is absorbed once, and none that is not a share."""
    warp = Warp.of(b)
    with warp.halvings(b) as distance:
        other = b.spill(warp.shuffle_down(b, b.load(own, type), distance))
        with b.if_(b.compare("ult", warp.lane, distance), _COMBINE):
            absorb(b, own, other)


def _members(type: ir.Type) -> list[ir.Type]:
    """Of a long array, only enough to show that it is too long."""
    array = structure.array(type)
    return [array.element] * min(array.length, _MOST_NUMBERS + 1) if array else structure.fields(type)
