"""Locals of run-time size that a GPU's threads share. They go on the device heap, in a list like a stack."""

from lowering.abi import common
from lowering.mlir_ir.locations import file_location
from lowering.mlir_ir.nodes import Op, users
from lowering.rewrite.builder import Builder
from lowering.rewrite.calls import Caller
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit

_LINK_SIZE = 16
"""Each block starts with the address of the one before, padded to the heap's alignment."""


def move_to_heap(unit: Unit, function: Op, allocas: list[Op], exits: list[Op]) -> None:
    """Replaces `allocas`, and frees them wherever their stack space would have been given back."""
    pointer, location = unit.types.ptr, file_location(function.location)
    release = unit.shared("release heap stack", lambda: _release_function(unit))

    def before(op: Op) -> Caller:
        return Caller(unit, op.point, location or op.location)

    b = before(function.region.entry.first)
    top = b.dynamic_alloca(pointer, 1)
    b.store(b.zero(), top)
    for alloca in allocas:
        b = before(alloca)
        element = b.size_of(alloca.type("elem_type"))
        block = b.call(common.MALLOC, b.add(b.mul(element, b.widen(alloca.operands[0])), _LINK_SIZE))
        b.store(b.load(top, pointer), block)
        b.store(block, top)
        memory = b.gep(block, b.types.i8, _LINK_SIZE)
        alloca.result.replace_all_uses_with(b.cast_pointer(memory, alloca.result.type))
        alloca.erase()
    for op in function.nested("llvm.intr.stacksave"):
        mark = before(op).load(top, pointer)
        for user in users(op.result):
            if user.name == "llvm.intr.stackrestore":
                before(user).call_function(release, (top, mark))
    for exit in exits:
        b = before(exit)
        b.call_function(release, (top, b.zero()))


def _release_function(unit: Unit) -> str:
    """Frees the blocks from the top of a list down to a mark."""
    pointer = unit.types.ptr
    function = Frame.helper(unit, "omp.release.locals", (pointer, pointer))
    b, (top, mark) = Builder(function, function.location), function.parameters
    with b.loop("omp.release", b.load(top, pointer)) as loop:
        (block,) = loop.values
        b.continue_if(loop, b.compare("ne", block, mark))
        loop.next = [b.load(block, pointer)]
        b.run(common.FREE, block)
    b.store(mark, top)
    b.return_()
    function.close()
    return function.name
