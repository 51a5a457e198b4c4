"""`omp.threadprivate`."""

from lowering.abi import libomp
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of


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
        size = b.size_of(b.unit.lookup(name, "llvm.mlir.global", op).type("global_type"))
        cache = b.unit.shared(
            ("threadprivate", name),
            lambda: b.unit.add_global(b.unit.unique_name(f"{name}.cache"), "ptr", linkage="internal"),
        )
        b.replace(op.result, runtime_of(b).call(libomp.THREADPRIVATE, address, size, b.address_of(*cache)))
