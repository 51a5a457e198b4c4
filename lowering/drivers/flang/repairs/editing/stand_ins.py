"""What a clause may copy in place of an absent argument."""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Value
from lowering.drivers.flang.repairs.editing.types import FirType


def stand_in(b: Builder, type: FirType) -> Value:
    """Zeros of a fixed size, or else something empty."""
    if type.kind == "boxchar":
        address = b.op("fir.zero_bits", (), (f"!fir.ref<!fir.char<{type.inner},?>>",)).result
        return b.op("fir.emboxchar", (address, b.constant(0)), (type,)).result
    if type.is_address and type.inner.is_descriptor:
        is_pointer = type.inner.inner.is_address
        b.store(
            b.null_descriptor(type.inner) if is_pointer else stand_in(b, type.inner),
            slot := b.alloca(type.inner),
        )
        return slot
    data = type.data
    if data.is_number:
        b.store(b.op("fir.zero_bits", (), (data,)).result, slot := b.alloca(data))
        return slot
    address = _zeros(b, data if data.has_fixed_size else FirType("i64"))
    if type.is_address:
        return b.convert(address, type)
    return b.describe(b.convert(address, f"!fir.ref<{data}>"), type)


def _zeros(b: Builder, type: FirType) -> Value:
    name = b.module.unique_name("absent")
    variable = Builder.before(b.module.root.body.first).op(
        "fir.global",
        regions=1,
        sym_name=f'"{name}"',
        symref=f"@{name}",
        type=str(type),
        linkName='"internal"',
    )
    inside, _ = Builder.in_new_block(variable)
    inside.op("fir.has_value", inside.op("fir.zero_bits", (), (type,)).results)
    return b.op("fir.address_of", (), (f"!fir.ref<{type}>",), symbol=f"@{name}").result
