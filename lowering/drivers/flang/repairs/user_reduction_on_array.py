"""Flang applies a user's reduction of scalars to the descriptor of an array, allocatable or pointer.

Such an item gets a reduction of its own, which applies the user's to each element.
"""

from lowering.drivers.flang.repairs.editing import reductions
from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.drivers.flang.repairs.editing.variables import recomputed
from lowering.drivers.flang.repairs.stage import Repair, Stage


def _reduce_by_element(op: Op) -> bool:
    items = [
        item
        for item in reductions.items_of(op)
        if item.variable.type.is_address
        and item.variable.type.inner.kind == "box"
        and item.declaration.type("type") == item.variable.type.element
    ]
    for item in items:
        item.use(_for_descriptor(item.declaration, item.variable.type))
    return bool(items)


def _for_descriptor(scalar: Op, type: FirType) -> Op:
    module, prefix = scalar.module, f"{scalar.text('sym_name')}.each"
    for name, known in module.symbols.items():
        if name.startswith(prefix) and known.name == scalar.name and known.type("type") == type:
            return known
    name = module.unique_name(prefix)
    made = Builder.before(scalar).op(
        scalar.name, regions=6, sym_name=f'"{name}"', type=str(type), byref_element_type=str(type.data)
    )
    b, _ = Builder.in_new_block(made, reductions.ALLOC)
    b.op("omp.yield", (b.alloca(type.inner),))
    _initialize(made, type, scalar)
    _combine(made, type, _as_function(scalar, reductions.COMBINER, f"{name}.combine"))
    b, (copy,) = Builder.in_new_block(made, reductions.CLEANUP, (type,))
    b.op("fir.freemem", (b.convert(b.data_address(b.load(copy)), f"!fir.heap<{type.data}>"),))
    b.op("omp.yield")
    b, (copy,) = Builder.in_new_block(made, reductions.DATA_POINTER, (type,))
    field = "0 : i32"  # The address of the data.
    b.op(
        "omp.yield",
        b.op("fir.box_offset", (copy,), (f"!fir.llvm_ptr<!fir.ref<{type.data}>>",), field=field).results,
    )
    return made


def _as_function(scalar: Op, region: int, name: str) -> str:
    type, count = scalar.type("type"), len(scalar.blocks(region)[0].arguments)
    function = Builder.before(scalar).op(
        "func.func",
        regions=1,
        sym_name=f'"{name}"',
        function_type=f"({', '.join([f'!fir.ref<{type}>'] * (count + 1))}) -> ()",
    )
    function.set_attribute("llvm.linkage", "#llvm.linkage<internal>")
    function.copy_region(0, scalar, region)
    # Addresses spare a derived type the conventions for values.
    values, b = function.body.arguments, Builder.before(function.body.first)
    result, *addresses = (function.body.add_argument(f"!fir.ref<{type}>") for _ in range(count + 1))
    for value, address in zip(values, addresses, strict=True):
        value.replace(b.load(address))
        function.body.erase_argument(0)
    for end in (block.ops[-1] for block in function.blocks()):
        if end.name == "omp.yield":
            b = Builder.before(end)
            b.store(end.operands[0], result)
            b.op("func.return")
            end.erase()
    return f'@"{name}"'


def _initialize(declaration: Op, type: FirType, scalar: Op) -> None:
    b, (original, copy) = Builder.in_new_block(declaration, reductions.INIT, (type, type))
    mold, data = b.load(original), type.data
    bounds = [b.bounds(mold, dimension) for dimension in range(len(data.shape))]
    sizes = [extent for (_, extent), known in zip(bounds, data.shape, strict=True) if known is None]
    memory = b.grouped("fir.allocmem", ((), sizes), (f"!fir.heap<{data}>",), in_type=str(data)).result
    flat = [value for pair in bounds for value in pair]
    shape = b.op("fir.shape_shift", flat, (f"!fir.shapeshift<{len(bounds)}>",)).results if bounds else []
    b.store(own := b.embox(memory, shape, type=type.inner), copy)
    if neutral := _constant_neutral(scalar):  # As for an intrinsic operator, the original is not read.
        b.op("hlfir.assign", (recomputed(b, neutral, lambda _: True, {}), own))
    else:
        _for_each(b, _as_function(scalar, reductions.INIT, f"{declaration.text('sym_name')}.init"), own, mold)
    b.op("omp.yield", (copy,))


def _constant_neutral(scalar: Op) -> Value | None:
    def is_constant(value: Value) -> bool:
        op = value.defined_by(
            "arith.constant", "fir.convert", "fir.undefined", "fir.zero_bits", "fir.insert_value"
        )
        return op is not None and all(map(is_constant, op.operands))

    result = scalar.blocks(reductions.INIT)[-1].ops[-1].operands[0]
    return result if result.type.is_number and is_constant(result) else None


def _combine(declaration: Op, type: FirType, function: str) -> None:
    b, (into, other) = Builder.in_new_block(declaration, reductions.COMBINER, (type, type))
    total = b.load(into)
    _for_each(b, function, total, total, b.load(other))
    b.op("omp.yield", (into,))


def _for_each(b: Builder, function: str, *descriptors: Value) -> None:
    with b.over_elements(descriptors) as (inner, elements):
        inner.op("fir.call", elements, callee=function)


REPAIR = Repair(Stage.HLFIR, reductions.REDUCING, _reduce_by_element)
