"""Operations on memrefs that MLIR's own passes refuse, or leave to a library that nothing links."""

from collections.abc import Sequence

from mlir import ir

from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import scalar_width

_PRODUCTS = {12: "arith.mulf", 13: "arith.muli"}
"""By their number in `arith::AtomicRMWKind`."""


def expand_strided_copies(copies: Sequence[Op]) -> None:
    """Replaces each with a nest of loops."""
    for copy in copies:
        source, target = (operand.type for operand in copy.operands)
        if not (isinstance(source, ir.MemRefType) and isinstance(target, ir.MemRefType)):
            continue
        if all(isinstance(type.layout, ir.AffineMapAttr) and _is_plain(type) for type in (source, target)):
            continue
        replace_with(copy, _loops(source, target))


def expand_atomic_updates(updates: Sequence[Op]) -> None:
    """Replaces those for which LLVM has no instruction with a loop that compares and swaps."""
    for update in updates:
        type, operands = update.result.type, [operand.type for operand in update.operands]
        if update.name == "memref.atomic_rmw":
            if product := _PRODUCTS.get(update.integer("kind") or 0):
                new = f"{product} %old, %v : {type}"
                replace_with(update, _swapping_loop(ir.MemRefType(operands[1]), f"%v: {type}, ", new))
        elif isinstance(type, ir.FloatType):
            loop = _swapping_loop(ir.MemRefType(operands[0]), "", f"arith.negf %old : {type}")
            replace_with(update, loop, body_for="arith.negf")


def _swapping_loop(memref: ir.MemRefType, first_parameter: str, new: str) -> str:
    element, width = memref.element_type, scalar_width(memref.element_type) or 64
    bits, dimensions = f"i{width}", range(memref.rank)
    space = "" if memref.memory_space is None else f", {memref.memory_space}"
    layout = f"memref<{element}{space}>{', index' * (1 + 2 * memref.rank)}"
    indices = "".join(f", %i{d}: index" for d in dimensions)
    terms = (
        f"%t{d} = arith.muli %i{d}, %layout#{2 + memref.rank + d} : index\n"
        f"%at{d + 1} = arith.addi %at{d}, %t{d} : index\n"
        for d in dimensions
    )
    return f"""func.func @update({first_parameter}%m: {memref}{indices}) -> {element} {{
      %layout:{2 + 2 * memref.rank} = memref.extract_strided_metadata %m : {memref} -> {layout}
      %size = arith.constant {width // 8} : index
      %start = memref.extract_aligned_pointer_as_index %m : {memref} -> index
      %none = arith.constant 0 : index
      %at0 = arith.addi %none, %layout#1 : index
      {"".join(terms)}
      %bytes = arith.muli %at{memref.rank}, %size : index
      %sum = arith.addi %start, %bytes : index
      %address = arith.index_cast %sum : index to i64
      %p = llvm.inttoptr %address : i64 to !llvm.ptr
      %first = llvm.load %p atomic monotonic {{alignment = {width // 8}}} : !llvm.ptr -> {bits}
      %last = scf.while (%seen = %first) : ({bits}) -> {bits} {{
        %old = llvm.bitcast %seen : {bits} to {element}
        %new = {new}
        %new_bits = llvm.bitcast %new : {element} to {bits}
        %pair = llvm.cmpxchg %p, %seen, %new_bits acq_rel monotonic : !llvm.ptr, {bits}
        %found = llvm.extractvalue %pair[0] : !llvm.struct<({bits}, i1)>
        %differs = llvm.icmp "ne" %found, %seen : {bits}
        scf.condition(%differs) %found : {bits}
      }} do {{
      ^bb0(%again: {bits}):
        scf.yield %again : {bits}
      }}
      %result = llvm.bitcast %last : {bits} to {element}
      return %result : {element}
    }}"""


def replace_with(op: Op, function: str, body_for: str = "") -> None:
    """Puts the body of a function, which takes the operands and gives the results, in the place of `op`.

    The region of `op` takes the place of the function's operation named `body_for`.
    """
    template = ir.Module.parse(function, op.operation.context)
    (definition,) = Block.of(template.body).ops
    for each in definition.nested():
        each.operation.location = op.location
        if each.name == body_for:
            _inline(op.region.entry, each)
    _inline(definition.region.entry, op)


def _inline(block: Block, op: Op) -> None:
    for parameter, operand in zip(block.arguments, op.operands, strict=True):
        parameter.replace_all_uses_with(operand)
    *code, end = block.ops
    for each in code:
        each.move_before(op)
    for result, value in zip(op.results, end.operands, strict=True):
        result.replace_all_uses_with(value)
    end.erase()
    op.erase()


def _is_plain(type: ir.MemRefType) -> bool:
    return type.affine_map == ir.AffineMap.get_identity(type.rank, type.context)


def _loops(source: ir.MemRefType, target: ir.MemRefType) -> str:
    dimensions = range(source.rank)
    lines = [f"func.func @copy(%from: {source}, %to: {target}) {{"]
    lines += (f"%c{number} = arith.constant {number} : index" for number in range(max(source.rank, 2)))
    lines += (f"%n{d} = memref.dim %from, %c{d} : {source}" for d in dimensions)
    lines += (f"scf.for %i{d} = %c0 to %n{d} step %c1 {{" for d in dimensions)
    at = ", ".join(f"%i{d}" for d in dimensions)
    lines += f"%v = memref.load %from[{at}] : {source}", f"memref.store %v, %to[{at}] : {target}"
    return "\n".join([*lines, "}" * source.rank, "return }"])
