"""Local arrays that could overflow a thread's stack go on the heap."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from mlir import ir

from lowering.abi import common
from lowering.execution.jit.raising.checks import before, raise_if
from lowering.execution.jit.raising.state import call
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.llvm.program import Program
from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite import stack
from lowering.rewrite.regions import REGION_ENDS

_LARGEST_ON_STACK = 1 << 16
_MOST_IN_A_REGION = 1 << 18
_HEAP_ALIGNMENT = 16
_RECIPES = ("omp.private", "omp.declare_reduction", "omp.atomic.update")
_PROLOGUE = ("llvm.alloca", "llvm.mlir.constant")


class LargeArrays:
    """Each is allocated where its region begins. Once the region has all of its exits, `release` frees it."""

    def __init__(self, types: Types, allocas: Sequence[Handle]) -> None:
        self._types = types
        self._memory: defaultdict[Handle, list[Value]] = defaultdict(list)
        taken: Counter[Handle] = Counter()
        for op, size, alignment in sorted(_measured(allocas), key=lambda each: each[1]):
            region = native.region_of(native.block_of(op))
            taken[region] += size
            if (size > _LARGEST_ON_STACK or taken[region] > _MOST_IN_A_REGION) and _may_move(op):
                self._memory[region].append(self._allocate(op, region, size, alignment))
        for region, blocks in self._memory.items():
            e = before(types, after_prologue(region))
            e.location = blocks[0].location
            for memory in blocks:
                raise_if(e, e.compare("eq", memory, e.zero()), MemoryError, "no memory for a local array")

    def _allocate(self, op: Handle, region: Handle, size: int, alignment: int) -> Value:
        e, alloca = before(self._types, native.first_op(native.first_block(region))), native.wrap_op(op)
        e.location = alloca.location
        padding = alignment if alignment > _HEAP_ALIGNMENT else 0
        start = memory = call(e, common.MALLOC, e.constant(min(size + padding, 2**63 - 1))).result
        if padding:
            start = e.gep(memory, e.types.i8, e.urem(e.sub(0, e.to_bits(memory)), alignment))
        for user, _ in native.uses(native.result(op, 0)):
            if native.name(user).startswith("llvm.intr.lifetime."):
                native.erase(user)
        alloca.result.replace_all_uses_with(start)
        native.erase(op)
        return memory

    def release(self) -> None:
        for region, blocks in self._memory.items():
            for end in map(native.terminator, native.blocks(region)):
                if native.name(end) in (*REGION_ENDS, "llvm.return"):
                    for memory in blocks:
                        call(before(self._types, end), common.FREE, memory)


def after_prologue(region: Handle) -> Handle:
    """The first operation that follows all of the entry block's own allocations."""
    ops = native.ops(native.first_block(region))
    found = 0
    for index, op in enumerate(ops):
        name = native.name(op)
        if name == "llvm.alloca" or native.callee(op) == common.MALLOC.name:
            found = index + 1
        elif name not in (*_PROLOGUE, "llvm.ptrtoint", "llvm.sub", "llvm.urem", "llvm.getelementptr"):
            break
    return ops[found]


def _measured(allocas: Sequence[Handle]) -> list[tuple[Handle, int, int]]:
    """The bytes and the alignment of those that have a fixed size."""
    found = []
    with Module.parse("") as scratch:
        codegen.complete_layout(scratch)
        program = Program(scratch)
        for op in allocas:
            attributes = native.wrap_op(op).attributes
            held = native.handle(ir.TypeAttr(attributes["elem_type"]).value)
            type = program.wrap_type(native.llvm_type(held, scratch.context))
            asked = ir.IntegerAttr(attributes["alignment"]).value if "alignment" in attributes else 1
            found.append((op, type.size * (stack.fixed_count(op) or 0), max(asked, type.alignment)))
    return found


def _may_move(op: Handle) -> bool:
    if stack.is_on_cycle(native.block_of(op)) and not _is_freed_each_trip(op):
        return False
    is_generic = native.wrap_op(op).result.type == ir.Type.parse("!llvm.ptr", native.wrap_op(op).context)
    return is_generic and native.name(native.parent_op(op)) not in _RECIPES  # A recipe's outlives its region.


def _is_freed_each_trip(op: Handle) -> bool:
    """Whether an alloca in a loop is in a `memref.alloca_scope`, so that all trips can share its memory."""
    earlier = native.ops(native.block_of(op))
    return any(native.name(each) == "llvm.intr.stacksave" for each in earlier[: earlier.index(op)])
