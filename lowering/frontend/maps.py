"""Map clauses, and mapping whatever else a target region turns out to use."""

from collections.abc import Mapping

from mlir import ir

from lowering.frontend.arrays import Array, Strided
from lowering.frontend.clauses import Places, places_in
from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import misuse
from lowering.frontend.integers import i64
from lowering.frontend.places import Place
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, redirect
from lowering.mlir_ir.types import Value
from lowering.rewrite.effects import may_be_written
from lowering.rewrite.emitter import Emitter

BY_COPY = "implicit"

_CONSTANTS = ("llvm.mlir.constant", "llvm.mlir.zero", "llvm.mlir.addressof", "arith.constant")


def map_entries(cursor: Cursor, clauses: Mapping[str, Places]) -> dict[Value, Value]:
    """The entry of each address. `clauses` are keyed by their map flags."""
    entries = {}
    for flags, given in clauses.items():
        for place in places_in(given):
            if place._own_copy:
                raise misuse("a threadprivate variable cannot be mapped")
            key: Value = ir.Value(place._address(cursor))
            if key in entries:
                raise misuse("a variable can be in only one clause: `tofrom` copies both ways")
            entries[key] = _map(cursor, place, flags)
    return entries


def isolate(
    cursor: Cursor, target: ir.Operation, groups: Mapping[str, list[Value]], entries: dict[Value, Value]
) -> None:
    """Gives a finished target region its operands: it may use nothing outside but through a map."""
    body, location = target.regions[0].blocks[0], target.location
    inside = Emitter(cursor.types, ir.InsertionPoint.at_block_begin(body), location)
    captured, operands = Op.of(target).outside_uses(), []
    with ir.InsertionPoint(target):
        for value in {**entries, **captured}:
            inner_uses, place = captured.get(value, ()), cursor.places.get(value)
            if place is None and (source := Op.defining(value, *_CONSTANTS)):
                redirect(inner_uses, source.clone(inside.point).result)
                continue
            argument = body.add_argument(cursor.types.ptr, location)
            redirect(inner_uses, inside.load(argument, value.type) if place is None else argument)
            if value in entries:
                operands.append(entries[value])
            elif place is None:
                operands.append(_copy(cursor, value))
            else:
                # Not `implicit`: with that, of two overlapping arrays one is silently mapped in part.
                is_written = may_be_written(argument, cursor.workspace.symbols)
                operands.append(_map(cursor, place, "to|from" if is_written else "to", value))
    flattened, sizes = cursor.flatten("omp.target", {**groups, "map_vars": operands})
    Op.of(target).set_operands(flattened)
    for name, attribute in sizes.items():
        target.attributes[name] = attribute


def _copy(cursor: Cursor, value: Value) -> Value:
    if isinstance(value.type, ir.VectorType) or not structure.is_llvm(value.type):
        raise misuse(f"a target region cannot use a value of type {value.type} from outside it")
    slot = cursor.allocate(value.type)
    cursor.emit.store(value, slot)
    return _info(cursor, slot, value.type, BY_COPY, [], "")


def _map(cursor: Cursor, place: Place, flags: str, address: Value | None = None) -> Value:
    bounds = [_bounds(cursor, place.size)] if isinstance(place, Array) else []
    if isinstance(place, Strided):  # The innermost comes first.
        bounds = [_bounds(cursor, *axis) for axis in zip(place.shape, place.strides, strict=True)][::-1]
    type = place._content()._llvm_type(cursor.types)
    return _info(cursor, place._address() if address is None else address, type, flags, bounds, place._name)


def _bounds(cursor: Cursor, extent: i64, *stride: i64) -> Value:
    groups = {"lower_bound": [cursor.emit.constant(0)], "upper_bound": [extent - 1], "extent": [extent]}
    attributes = {"stride_in_bytes": cursor.types.attribute("true")} if stride else {}
    results = [cursor.types.parse("!omp.map_bounds_ty")]
    return cursor.directive("omp.map.bounds", {**groups, "stride": stride}, attributes, results).result


def _info(cursor: Cursor, address: Value, type: ir.Type, flags: str, bounds: list[Value], name: str) -> Value:
    capture = "ByCopy" if flags == BY_COPY else "ByRef"
    attributes = {
        "var_type": ir.TypeAttr.get(type),
        "map_type": cursor.types.attribute(f"#omp<clause_map_flags {flags}>"),
        "map_capture_type": cursor.types.attribute(f"#omp<variable_capture_kind({capture})>"),
        "name": cursor.workspace.string(name),
    }
    groups = {"var_ptr": [address], "bounds": bounds}
    return cursor.directive("omp.map.info", groups, attributes, [cursor.types.ptr]).result
