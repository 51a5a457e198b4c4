"""`omp.target_allocmem` and `omp.target_freemem`. Without a device, the memory is the host's."""

from functools import reduce

from mlir import ir

from lowering.abi import common, offload
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, is_used
from lowering.mlir_ir.types import Value
from lowering.patterns.offload.settings import Settings
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int
from lowering.rewrite.pattern import Pattern


class LowerTargetAllocate(Pattern):
    op_name = "omp.target_allocmem"

    def rewrite(self, op: Construct, b: Builder) -> None:
        op.accept("uniq_name", "bindc_name")  # Names are for the front end.
        type, device = op.type("in_type"), op.value("device")
        counts = [_as_integer(op, at) for group in ("typeparams", "shape") for at in op.positions(group)]
        op.accept("typeparams", "shape")  # Read just above.
        if not structure.is_llvm(type) or not all(isinstance(count.type, ir.IntegerType) for count in counts):
            raise op.error(f"'{op.name}' of {type} must be converted to the llvm dialect first")
        size: Int = b.size_of(type)
        size = reduce(b.mul, (b.smax(b.widen(count), 0) for count in counts), size)
        launches = Settings.of(b.unit).launches
        memory = b.call(offload.TARGET_ALLOC, size, device) if launches else b.call(common.MALLOC, size)
        b.replace(op.result, b.to_bits(memory))


def _as_integer(op: Construct, position: int) -> Value:
    """The operation's syntax makes an extent an `index`, which in this dialect can only be a cast integer."""
    cast = Op.defining(value := op.operand(position), "builtin.unrealized_conversion_cast")
    if cast is None or len(cast.operands) != 1:
        return value
    op.set_operand(position, integer := cast.operand(0))
    if not any(map(is_used, cast.results)):
        cast.erase()
    return integer


class LowerTargetFree(Pattern):
    op_name = "omp.target_freemem"

    def rewrite(self, op: Construct, b: Builder) -> None:
        device, memory = op.value("device"), b.from_bits(op.values("heapref")[0], b.types.ptr)
        if Settings.of(b.unit).launches:
            b.run(offload.TARGET_FREE, memory, device)
        else:
            b.run(common.FREE, memory)
