"""`omp.threadprivate`."""

from lowering.abi import libomp
from lowering.mlir_ir.types import Value
from lowering.patterns.offload.names import is_local
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of
from lowering.strategies.helpers import program_variable


class LowerThreadprivate(Pattern):
    """Asks libomp for this thread's copy, as code from Flang does, so that both see the same one."""

    op_name = "omp.threadprivate"

    def rewrite(self, op: Construct, b: Builder) -> None:
        if b.unit.target.is_gpu:
            raise op.error("a threadprivate variable cannot be used on a GPU")
        (address,) = op.values("sym_addr")
        source = Construct.defining(address)
        while source is not None and source.name in ("llvm.addrspacecast", "llvm.bitcast"):
            source = Construct.defining(source.operation.operands[0])
        if source is None or source.name != "llvm.mlir.addressof":
            raise op.error("a threadprivate variable must be the address of a global")
        name = source.text("global_name") or ""
        variable = b.unit.lookup(name, "llvm.mlir.global", op)
        size, cache = b.size_of(variable.type("global_type")), _cache(b, name, variable)
        b.replace(op.result, runtime_of(b).call(libomp.THREADPRIVATE, address, size, cache))


def _cache(b: Builder, name: str, variable: Construct) -> Value:
    """When it gets more threads, libomp renews only one cache of a variable. So all files share Flang's."""
    unit, cache = b.unit, f"{name}.cache"
    if not is_local(variable.handle) and not unit.shared(cache, lambda: cache in unit.symbols):
        return program_variable(b, cache, b.types.ptr)
    return b.address_of(
        *unit.shared(
            ("threadprivate", name),
            lambda: unit.add_global(unit.unique_name(cache), "ptr", linkage="internal"),
        )
    )
