"""Local arrays that could overflow a thread's stack go on the heap."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from mlir import ir

from lowering.abi import common
from lowering.execution.jit.raising.checks import raise_if
from lowering.execution.jit.raising.state import call
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.llvm.values import Program
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, Region, users
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite import stack
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import REGION_ENDS

_LARGEST_ON_STACK = 1 << 16
_MOST_IN_A_REGION = 1 << 18
_HEAP_ALIGNMENT = 16
_RECIPES = ("omp.private", "omp.declare_reduction", "omp.atomic.update")
_PROLOGUE = ("llvm.alloca", "llvm.mlir.constant")


class LargeArrays:
    """Each is allocated where its region begins. Once the region has all of its exits, `release` frees it."""

    def __init__(self, types: Types, allocas: Sequence[Op]) -> None:
        self._types = types
        self._memory: defaultdict[Region, list[Value]] = defaultdict(list)
        taken: Counter[Region] = Counter()
        for op, size, alignment in sorted(_measured(allocas), key=lambda each: each[1]):
            region = op.block.region
            taken[region] += size
            if (size > _LARGEST_ON_STACK or taken[region] > _MOST_IN_A_REGION) and _may_move(op):
                self._memory[region].append(self._allocate(op, region, size, alignment))
        for region, blocks in self._memory.items():
            e = Emitter.before(types, after_prologue(region))
            e.location = blocks[0].location
            for memory in blocks:
                raise_if(e, e.compare("eq", memory, e.zero()), MemoryError, "no memory for a local array")

    def _allocate(self, op: Op, region: Region, size: int, alignment: int) -> Value:
        e = Emitter(self._types, region.entry.first.point, op.location)
        padding = alignment if alignment > _HEAP_ALIGNMENT else 0
        start = memory = call(e, common.MALLOC, e.constant(min(size + padding, 2**63 - 1))).result
        if padding:
            start = e.gep(memory, e.types.i8, e.urem(e.sub(0, e.to_bits(memory)), alignment))
        for user in users(op.result):
            if user.name.startswith("llvm.intr.lifetime."):
                user.erase()
        op.result.replace_all_uses_with(start)
        op.erase()
        return memory

    def release(self) -> None:
        for region, blocks in self._memory.items():
            for end in region.exits(*REGION_ENDS, "llvm.return"):
                for memory in blocks:
                    call(Emitter.before(self._types, end), common.FREE, memory)


def after_prologue(region: Region) -> Op:
    """The first operation that follows all of the entry block's own allocations."""
    ops = region.entry.ops
    found = 0
    for index, op in enumerate(ops):
        name = op.name
        if name == "llvm.alloca" or op.callee == common.MALLOC.name:
            found = index + 1
        elif name not in (*_PROLOGUE, "llvm.ptrtoint", "llvm.sub", "llvm.urem", "llvm.getelementptr"):
            break
    return ops[found]


def _measured(allocas: Sequence[Op]) -> list[tuple[Op, int, int]]:
    """The bytes and the alignment of those that have a fixed size."""
    found = []
    with Module.parse("") as scratch:
        codegen.complete_layout(scratch)
        program = Program(scratch)
        for op in allocas:
            type = program.wrap_type(structure.in_llvm(op.type("elem_type"), scratch.context))
            found.append(
                (
                    op,
                    type.size * (stack.fixed_count(op) or 0),
                    max(op.integer("alignment") or 1, type.alignment),
                )
            )
    return found


def _may_move(op: Op) -> bool:
    if stack.is_on_cycle(op.block) and not _is_freed_each_trip(op):
        return False
    is_generic = op.result.type == ir.Type.parse("!llvm.ptr", op.result.context)
    return is_generic and op.parent.name not in _RECIPES  # A recipe's outlives its region.


def _is_freed_each_trip(op: Op) -> bool:
    """Whether an alloca in a loop is in a `memref.alloca_scope`, so that all trips can share its memory."""
    earlier = op.block.ops
    return any(each.name == "llvm.intr.stacksave" for each in earlier[: earlier.index(op)])
