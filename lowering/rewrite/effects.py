"""Whether code may write the memory behind a pointer or a memref."""

from collections.abc import Iterator, Mapping

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite.construct import Construct

_READERS = (
    "llvm.load",
    "llvm.icmp",
    "memref.load",
    "memref.dim",
    "memref.rank",
    "affine.load",
    "vector.load",
)
_READ_OPERANDS = {"llvm.intr.memcpy": 1, "llvm.intr.memmove": 1, "memref.copy": 0, "omp.atomic.read": 0}
_VIEWS = (
    *("llvm.getelementptr", "llvm.addrspacecast", "llvm.select", "omp.map.info"),
    *("memref.cast", "memref.subview", "memref.expand_shape", "memref.collapse_shape"),
)

ORIGINAL_ONLY = "lowering.original_only"
"""On a store: the address that it puts in memory is there only for a privatizer to read through."""


def may_be_written(value: Handle, symbols: Mapping[str, Handle]) -> bool:
    """True unless every use is known to read. `symbols` holds the functions that calls may name."""
    pending, seen = [value], {value}
    while pending:
        for user, position in native.uses(pending.pop()):
            for alias in _aliases(user, position, symbols):
                if alias is None:
                    return True
                if alias not in seen:
                    seen.add(alias)
                    pending.append(alias)
    return False


def _aliases(user: Handle, position: int, symbols: Mapping[str, Handle]) -> Iterator[Handle | None]:
    """The values through which one use reaches the same memory, and None if it may write."""
    name = native.name(user)
    if name in _READERS or _READ_OPERANDS.get(name) == position:
        return
    if name in _VIEWS:
        if name == "omp.map.info" and "from" in (Construct(user).enum("map_type") or "").split("|"):
            yield None
        yield native.result(user, 0)
    elif name in ("llvm.call", "func.call"):
        callee = symbols.get(Construct(user).text("callee") or "")
        body = callee and native.first_block(native.region(callee, 0))
        yield native.argument(body, position) if body and position < native.argument_count(body) else None
    elif name.startswith("omp."):
        op = Construct(user)
        if position in (maps := op.positions("map_vars")):
            if name == "omp.target":
                yield native.handle(op.arguments("map_vars")[maps.index(position)])
        elif position not in (*op.positions("private_vars"), *op.positions("depend_vars")):
            yield None
    elif ORIGINAL_ONLY not in native.discardable_attributes(user):
        yield None
