"""Locals of run-time size that a GPU's threads share. They go on the device heap, in a list like a stack."""

from mlir import ir

from lowering.abi import common
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import file_location
from lowering.mlir_ir.native import Handle
from lowering.rewrite.builder import Builder
from lowering.rewrite.calls import Caller
from lowering.rewrite.frame import Frame
from lowering.rewrite.unit import Unit

_LINK_SIZE = 16
"""Each block starts with the address of the one before, padded to the heap's alignment."""


def move_to_heap(unit: Unit, function: Handle, allocas: list[Handle], exits: list[Handle]) -> None:
    """Replaces `allocas`, and frees them wherever their stack space would have been given back."""
    pointer, location = unit.types.ptr, file_location(native.wrap_op(function).location)
    release = unit.shared("release heap stack", lambda: _release_function(unit))

    def before(op: Handle) -> Caller:
        return Caller(unit, ir.InsertionPoint(native.wrap_op(op)), location or native.wrap_op(op).location)

    b = before(native.first_op(native.first_block(native.region(function, 0))))
    top = b.dynamic_alloca(pointer, 1)
    b.store(b.zero(), top)
    for op in allocas:
        b, alloca = before(op), native.wrap_op(op)
        element = b.size_of(ir.TypeAttr(alloca.attributes["elem_type"]).value)
        block = b.call(common.MALLOC, b.add(b.mul(element, b.widen(alloca.operands[0])), _LINK_SIZE))
        b.store(b.load(top, pointer), block)
        b.store(block, top)
        memory = b.gep(block, b.types.i8, _LINK_SIZE)
        alloca.result.replace_all_uses_with(b.cast_pointer(memory, alloca.result.type))
        native.erase(op)
    for op in [op for op in native.nested_ops(function) if unit.op_name(op) == "llvm.intr.stacksave"]:
        mark = before(op).load(top, pointer)
        for user, _ in native.uses(native.result(op, 0)):
            if unit.op_name(user) == "llvm.intr.stackrestore":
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
