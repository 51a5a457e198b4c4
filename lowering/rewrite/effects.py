"""Whether code may write the memory behind a pointer or a memref."""

from collections.abc import Iterator, Mapping

from lowering.mlir_ir.nodes import Op, uses
from lowering.mlir_ir.types import Value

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


def may_be_written(value: Value, symbols: Mapping[str, Op]) -> bool:
    """True unless every use is known to read. `symbols` holds the functions that calls may name."""
    pending, seen = [value], {value}
    while pending:
        for user, position in uses(pending.pop()):
            for alias in _aliases(user, position, symbols):
                if alias is None:
                    return True
                if alias not in seen:
                    seen.add(alias)
                    pending.append(alias)
    return False


def _aliases(user: Op, position: int, symbols: Mapping[str, Op]) -> Iterator[Value | None]:
    """The values through which one use reaches the same memory, and None if it may write."""
    name = user.name
    if name in _READERS or _READ_OPERANDS.get(name) == position:
        return
    if name in _VIEWS:
        if name == "omp.map.info" and "from" in (user.enum("map_type") or "").split("|"):
            yield None
        yield user.result
    elif name in ("llvm.call", "func.call"):
        callee = symbols.get(user.text("callee") or "")
        parameters = callee.region.arguments if callee else []
        yield parameters[position] if position < len(parameters) else None
    elif name.startswith("omp."):
        if position in (maps := user.positions("map_vars")):
            if name == "omp.target":
                yield user.arguments("map_vars")[maps.index(position)]
        elif position not in (*user.positions("private_vars"), *user.positions("depend_vars")):
            yield None
    elif not user.flag(ORIGINAL_ONLY):
        yield None
