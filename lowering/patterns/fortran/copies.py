"""The private copies that Flang makes itself, as for `single`, `sections` and `teams`."""

from mlir import ir

from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value


def copy_of(op: Op, addresses: list[Value]) -> Op | None:
    """The alloca that stands in the construct for the variable at one of `addresses`."""
    names = set(map(_source_name, addresses)) - {None}
    inside = dict.fromkeys(op.nested())
    for value in dict.fromkeys(value for user in inside for value in user.operands):
        if value not in addresses and (alloca := Op.defining(value, "llvm.alloca")):
            runs_once = alloca not in inside or alloca.block == op.region.entry
            if runs_once and alloca.flag("pinned") and _source_name(value) in names:
                return alloca
    return None


def _source_name(address: Value) -> str | None:
    if op := Op.defining(address):
        # A global's symbol ends in `E` and the name, which is in lower case.
        return (op.text("global_name") or "").rpartition("E")[2] or op.text("bindc_name")
    owner, position = Block.defining(address).owner, ir.BlockArgument(address).arg_number
    described = owner.items("arg_attrs") if owner.name == "llvm.func" else []
    if position < len(described) and "fir.bindc_name" in described[position]:
        return str(described[position]["fir.bindc_name"].value)
    return None
