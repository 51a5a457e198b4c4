"""Storage with gaps, against sets of bytes."""

import ctypes
import random
from itertools import product

from lowering.execution.offload.blocks import Block

SHAPE, ELEMENT = (6, 5, 4), 4
SIZE = 6 * 5 * 4 * ELEMENT


def section(generator, base=1024):
    """A random section of one array, and the address of each of its bytes."""
    subscripts, strides = [], (ELEMENT, ELEMENT * SHAPE[0], ELEMENT * SHAPE[0] * SHAPE[1])
    for extent in SHAPE:
        first = generator.choice([0, generator.randrange(extent)])
        last = generator.choice([extent, generator.randrange(first, extent) + 1])
        subscripts.append(range(first, last, generator.choice([1, 1, 2, 3])))
    starts = [base + sum(map(int.__mul__, index, strides)) for index in product(*subscripts)]
    dimensions = [(len(each), each.step * stride) for each, stride in zip(subscripts, strides, strict=True)]
    return Block.of(starts[0], ELEMENT, dimensions), {start + i for start in starts for i in range(ELEMENT)}


def test_what_two_sections_share():
    generator = random.Random(1)
    for _ in range(2000):
        (one, own), (other, theirs) = section(generator), section(generator)
        shared = [address for start, end in one.shared_with(other) for address in range(start, end)]
        assert shared == sorted(own & theirs)
        assert (one.covers(other), one.end) == (own >= theirs, max(own) + 1)


def test_filling_a_section_leaves_its_gaps():
    generator, ones = random.Random(2), ctypes.create_string_buffer(b"\1" * SIZE)
    for _ in range(200):
        array = ctypes.create_string_buffer(SIZE)
        block, own = section(generator, base := ctypes.addressof(array))
        if block.steps:
            block.fill_from(ctypes.addressof(ones))
            assert {base + index for index, byte in enumerate(array.raw) if byte} == own
