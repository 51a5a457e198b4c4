"""Naming the machine of a module that does not. Without a layout, LLVM would align an `i64` to four bytes."""

from mlir import ir

from lowering.abi.targets import NVPTX
from lowering.llvm import codegen
from lowering.mlir_ir.locations import error_at
from lowering.rewrite.unit import Target


def complete_target(module: ir.Operation) -> None:
    """Gives a module the triple and the data layout that it lacks. Export folds sizes by that layout."""
    attributes, target = module.attributes, Target.of(module)
    triple = target.triple or (NVPTX.triple if target.is_gpu else codegen.host_triple())
    if not target.triple:
        attributes["llvm.target_triple"] = ir.StringAttr.get(triple, module.context)
    if "llvm.data_layout" in attributes and attributes["llvm.data_layout"] != ir.StringAttr.get(
        "", module.context
    ):
        return
    if layout := codegen.data_layout(triple):
        attributes["llvm.data_layout"] = ir.StringAttr.get(layout, module.context)
    elif "dlti.dl_spec" not in attributes:
        raise error_at(module.location, f"the data layout of {triple} is unknown: set 'llvm.data_layout'")
