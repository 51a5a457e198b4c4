"""`omp.threadprivate`."""

from lowering.mlir_ir.nodes import Op
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.pattern import Pattern
from lowering.strategies import runtime_of


class LowerThreadprivate(Pattern):
    """Gives the running thread's copy of a global."""

    op_name = "omp.threadprivate"

    def rewrite(self, op: Construct, b: Builder) -> None:
        address = base = op.values("sym_addr")[0]
        while cast := Op.defining(base, "llvm.addrspacecast", "llvm.bitcast"):
            base = cast.operand(0)
        if not (source := Op.defining(base, "llvm.mlir.addressof")):
            raise op.error("a threadprivate variable must be the address of a global")
        variable = b.unit.lookup(source.text("global_name") or "", "llvm.mlir.global", op)
        b.replace(op.result, runtime_of(b).thread_copy(variable, address))
