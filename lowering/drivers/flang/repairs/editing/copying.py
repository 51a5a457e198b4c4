"""Copying one thread's variable to another's, as `copyin` and `copyprivate` do."""

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import storage_of


def copy_variable(b: Builder, source: Value, copy: Value) -> None:
    held = copy.type.inner if copy.type.is_address else None
    if not (held and held.is_descriptor):
        b.op("hlfir.assign", (source, copy))
    elif held.inner.kind == "ptr":
        b.store(b.load(source), copy)
    elif held.inner.kind == "heap":
        free_if_allocated(b, copy)
        b.store(b.null_descriptor(held), copy)
        with b.if_(b.is_allocated(data := b.load(source))) as inner:
            inner.op("hlfir.assign", (data, copy), realloc="unit")
    else:  # A private array.
        b.op("hlfir.assign", (b.load(source), b.load(copy)))


def free_if_allocated(b: Builder, allocatable: Value) -> None:
    with b.if_(b.is_allocated(descriptor := b.load(allocatable))) as inner:
        if descriptor.type.element.kind == "type":
            inner.call_runtime("_FortranADestroy", [descriptor])
        inner.op("fir.freemem", (inner.data_address(descriptor),))


def common_block_of(declaration: Op) -> str | None:
    storage = storage_of(declaration)
    if lookup := storage.defined_by("omp.threadprivate"):
        storage = lookup.operands[0]
    address = storage.defined_by("fir.address_of") if declaration.group("storage") else None
    name = (address.text("symbol") or "") if address else "_Q"
    return None if name.startswith("_Q") else name.removesuffix("_")
