"""Mapper functions, which the runtime calls to learn the components that an entry stands for."""

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir

from lowering.abi import offload
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.rewrite.frame import Frame


@contextmanager
def mapper_function(outer: Builder, name: str) -> Iterator[Builder]:
    parameters = [outer.types.of(type) for type in offload.MAPPER_PARAMETERS]
    frame = Frame.new(outer.frame, name, parameters, ir.Location.unknown(outer.unit.context))
    frame.debug_scope = None
    b = Builder(frame, frame.location)
    yield b
    b.return_()
    frame.close()


def begin_components(b: Builder, handle: Value) -> Int:
    """Gives the position of the next component."""
    count = b.call(offload.MAPPER_COMPONENT_COUNT, handle)
    # libomptarget does not count a reference for the first component, so that one names nothing.
    with b.if_(b.compare("eq", count, 0), "omp.mapper.first"):
        b.run(offload.PUSH_MAPPER_COMPONENT, handle, None, None, 0, 0, None)
    return b.smax(count, 1)


def member_bits(b: Builder, parent: Int) -> Int:
    return b.mul(b.umin(b.add(parent, 1), offload.MAX_MEMBER_OF), 1 << offload.MEMBER_OF_SHIFT)


def push(b: Builder, mapper: Value | None, *arguments: Value) -> None:
    """Hands a component to the runtime, or to its own mapper if that is not null."""
    if mapper is None:
        b.run(offload.PUSH_MAPPER_COMPONENT, *arguments)
        return
    with b.if_else(b.compare("ne", mapper, b.zero()), "omp.mapper.nested") as otherwise:
        b.call_function(mapper, arguments)
        otherwise()
        b.run(offload.PUSH_MAPPER_COMPONENT, *arguments)
