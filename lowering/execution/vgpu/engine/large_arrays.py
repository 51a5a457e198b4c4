"""Local arrays that would fill a thread's stack come from the heap, as they do on a card."""

from lowering.execution.vgpu.engine import hooks, layout
from lowering.execution.vgpu.engine.machine import request
from lowering.runtime import stack
from lowering.runtime.code import Code, Value, routine

LARGEST_ON_STACK = layout.STACK_BYTES // 16


@routine("i1", "i64", name="vgpu.stack.holds")
def holds(f: Code, size: Value) -> Value:
    return size <= LARGEST_ON_STACK


@routine("ptr", "i1 ptr i64 i64 ptr", name="vgpu.stack.place")
def place(f: Code, fits: Value, on_stack: Value, size: Value, alignment: Value, newest: Value) -> Value:
    f.return_if(fits, on_stack)
    block = hooks.malloc(f, stack.block_size(size, alignment))
    with f.if_(block == 0):
        request(f, layout.Event.TRAP)
    return stack.array_in(block, on_stack, alignment, newest)


@routine("void", "ptr ptr", name="vgpu.stack.release")
def release(f: Code, newest: Value, mark: Value) -> None:
    with stack.released(f, newest, mark) as block:
        hooks.free(f, block)
