"""The offload entries of a host module, which tell the runtime what to look for in the device's."""

from mlir import ir

from lowering.abi import offload
from lowering.abi.offload import EntryFlag
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import Address, Unit


def add_entry(
    unit: Unit,
    name: str,
    address: Address | None,
    type: ir.Type | None = None,
    flags: EntryFlag = EntryFlag.NONE,
    data: int = 0,
) -> None:
    """`type` is that of a variable."""
    types, symbol = unit.types, unit.unique_name(offload.ENTRY_PREFIX + name)
    fields = (
        0,
        offload.ENTRY_VERSION,
        offload.ENTRY_KIND_OPENMP,
        int(flags),
        address,
        unit.string(name),
        0,
        data,
        None,
    )
    unit.add_global(
        symbol,
        offload.ENTRY_FIELDS,
        fields,
        linkage="weak",  # Nothing refers to it, and unlike an internal global it is not dropped for that.
        constant=True,
        section=ir.StringAttr.get(offload.ENTRY_SECTION, unit.context),
        alignment=types.attribute("8 : i64"),
        visibility_=types.attribute("1 : i64"),  # hidden
    )
    if type is not None:
        end = unit.symbols[symbol].region.ops[-1]
        b = Emitter.before(types, end)
        end.set_operand(0, b.insert(end.operand(0), b.size_of(type), offload.Entry._fields.index("size")))


def region_id(unit: Unit, kernel: str) -> Address:
    """The address by which the host names a kernel."""

    def define() -> Address:
        address = unit.add_global(f".{kernel}{offload.REGION_ID_SUFFIX}", "i8", linkage="internal")
        add_entry(unit, kernel, address)
        return address

    return unit.shared(("region id", kernel), define)
