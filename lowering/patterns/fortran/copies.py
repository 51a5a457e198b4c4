"""The private copies that Flang makes itself, as for `single`, `sections` and `teams`."""

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.rewrite.construct import Construct
from lowering.rewrite.unit import Unit


def copy_of(op: Construct, unit: Unit, addresses: list[Handle]) -> Handle | None:
    """The alloca that stands in the construct for the variable at one of `addresses`."""
    names = {_source_name(unit, address) for address in addresses} - {None}
    inside = dict.fromkeys(native.nested_ops(op.handle))
    for value in dict.fromkeys(value for user in inside for value in native.operands(user)):
        alloca = native.defining_op(value)
        if alloca is None or value in addresses or unit.op_name(alloca) != "llvm.alloca":
            continue
        runs_once = alloca not in inside or native.block_of(alloca) == op.region.blocks[0]
        is_named_so = Construct(alloca).flag("pinned") and _source_name(unit, value) in names
        if runs_once and is_named_so:
            return alloca
    return None


def _source_name(unit: Unit, address: Handle) -> str | None:
    if source := native.defining_op(address):
        op = Construct(source)
        # A global's symbol ends in `E` and the name, which is in lower case.
        return (op.text("global_name") or "").rpartition("E")[2] or op.text("bindc_name")
    owner = native.argument_owner(address)
    described = Construct(owner).items("arg_attrs") if owner and unit.op_name(owner) == "llvm.func" else []
    position = ir.BlockArgument(native.wrap_value(address)).arg_number
    if position < len(described) and "fir.bindc_name" in described[position]:
        return str(described[position]["fir.bindc_name"].value)
    return None
