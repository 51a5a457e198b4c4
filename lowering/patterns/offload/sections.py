"""Which bytes a map names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from mlir import ir

from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value, scalar_width
from lowering.patterns.fortran.descriptors import Descriptor
from lowering.patterns.offload.map_info import Bounds, MapInfo
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int, constant_value

_UNKNOWN_LENGTH = 2**32 - 1
_NEVER_NULL = ("llvm.alloca", "llvm.mlir.addressof", "llvm.getelementptr")


class Run(NamedTuple):
    """The mapped elements of one dimension: `length` from index `first`, `stride` bytes apart."""

    first: Int
    length: Int
    stride: Int


@dataclass(frozen=True)
class Section:
    """`size` bytes from `begin` span all the mapped elements of the object at `base`."""

    base: Value
    begin: Value
    size: Int
    element_size: Int = 0
    runs: Sequence[Run] = ()
    is_dense: bool = True
    """Known at compile time to have no gaps."""
    is_described: bool = False
    """A descriptor gave its shape and the size of its elements."""

    def has_gaps(self, b: Builder) -> Int:
        """Whether the span holds bytes that belong to no mapped element."""
        if self.is_dense:
            return False
        used = reduce(b.mul, (run.length for run in self.runs), self.element_size)
        return b.both(b.compare("ne", self.size, 0), b.compare("ugt", self.size, used))


def size_of(b: Builder, type: ir.Type) -> Int:
    width = scalar_width(type)
    return width // 8 if width in (8, 16, 32, 64) else b.size_of(type)


def section_of(b: Builder, map: MapInfo, descriptor: Descriptor | None = None) -> Section:
    """`descriptor` holds the map's pointer. What is not allocated or not present has size 0."""
    base = map.variable if map.pointer is None else b.load(map.pointer, b.types.ptr)
    base = b.cast_pointer(base, b.types.ptr)
    if map.pointer is None and (map.bounds or structure.is_array(map.type)):
        descriptor = Descriptor.behind(base)
    if descriptor and len(map.bounds) in (0, descriptor.rank):
        element, runs = _described_runs(b, map.bounds, descriptor)
        is_dense = not runs
    else:
        element, runs = _declared_runs(b, map)
        is_dense = _is_dense(map.bounds[: len(runs)])
    offset: Int = 0
    size = element
    source = Op.defining(base)
    exists = True if source and source.name in _NEVER_NULL else b.compare("ne", base, b.zero())
    for first, count, stride in runs:
        reach = b.mul(b.sub(count, 1), stride)
        descends = b.compare("slt", stride, 0)
        offset = b.add(offset, b.add(b.mul(first, stride), b.select(descends, reach, 0)))
        size = b.add(size, b.select(descends, b.sub(0, reach), reach))
        exists = b.both(exists, b.compare("sgt", count, 0))
    begin = base if constant_value(offset) == 0 else b.gep(base, b.types.i8, b.select(exists, offset, 0))
    is_dense = is_dense or all(constant_value(run.length) == 1 for run in runs)
    return Section(base, begin, b.select(exists, size, 0), element, runs, is_dense, descriptor is not None)


def _is_dense(bounds: Sequence[Bounds]) -> bool:
    """Whether the bounds name all of each dimension but the last, of an array without strides."""
    return all(dimension.byte_stride is None for dimension in bounds) and all(map(_is_whole, bounds[:-1]))


def _is_whole(bounds: Bounds) -> bool:
    if bounds.extent is None or (bounds.lower is not None and constant_value(bounds.lower) != 0):
        return False
    if bounds.upper is None:
        return True
    if (extent := constant_value(bounds.extent)) is not None:
        return extent > 1 and constant_value(bounds.upper) == extent - 1  # A single subscript says 1 too.
    last = Op.defining(bounds.upper)
    operands = list(last.operands) if last and last.name == "llvm.sub" else []
    return operands[:1] == [bounds.extent] and constant_value(operands[1]) == 1


def _described_runs(b: Builder, bounds: Sequence[Bounds], descriptor: Descriptor) -> tuple[Int, list[Run]]:
    runs = []
    for index in range(descriptor.rank):
        part = _range(b, bounds[index]) if bounds else (0, descriptor.dimension(b, index, "extent"))
        runs.append(Run(*part, descriptor.dimension(b, index, "stride")))
    return descriptor.element_size(b), runs


def _declared_runs(b: Builder, map: MapInfo) -> tuple[Int, list[Run]]:
    """Strides come from the bounds, else from the array type, else from the extents."""
    bounds, type = list(map.bounds), map.type
    length = _character_length(bounds[-1]) if bounds and isinstance(type, ir.IntegerType) else None
    if length is not None:
        bounds.pop()
    extents, type = _extents(type, len(bounds))
    if length is not None:  # The type in a map of characters has lost the array's shape.
        extents = _extents(_declared_type(b, map), len(bounds))[0]
        _refuse_unknown_extent(map, bounds[len(extents) :])
    stride = element = b.mul(size_of(b, type), length or 1)
    runs = []
    for index, dimension in enumerate(bounds):
        if dimension.byte_stride is not None:
            stride = b.widen(dimension.byte_stride)
        first, mapped = _range(b, dimension)
        runs.append(Run(first, mapped, stride))
        if index < len(extents):  # The bounds of a single subscript say 1, whatever the array's extent is.
            stride = b.mul(stride, extents[index])
        elif index + 1 < len(bounds):
            extent = b.add(first, mapped) if dimension.extent is None else b.widen(dimension.extent)
            stride = b.mul(stride, extent)
    if length == 0 and bounds and bounds[0].byte_stride is not None:
        element = b.smax(runs[0].stride, 1)  # Characters of run-time length, which only their stride gives.
    return element, runs


def _extents(type: ir.Type, rank: int) -> tuple[list[int], ir.Type]:
    """The extents of an array type, innermost first, and the type of its elements."""
    extents: list[int] = []
    while len(extents) < rank and (array := structure.array(type)):
        extents.insert(0, array.length)
        type = array.element
    return extents, type


def _declared_type(b: Builder, map: MapInfo) -> ir.Type:
    source = Op.defining(map.variable) if map.pointer is None else None
    if source is not None and source.name == "llvm.alloca" and constant_value(source.operand(0)) == 1:
        return source.type("elem_type")
    if source is not None and source.name == "llvm.mlir.addressof":
        return b.unit.lookup(source.text("global_name") or "", "llvm.mlir.global", source).type("global_type")
    return map.type


def _refuse_unknown_extent(map: MapInfo, bounds: Sequence[Bounds]) -> None:
    for index, dimension in enumerate(bounds):
        is_subscript = dimension.extent is not None and constant_value(dimension.extent) == 1
        later = [
            outer for outer in bounds[index + 1 :] if outer.byte_stride is None and outer.lower is not None
        ]
        if is_subscript and any(constant_value(outer.lower or 0) != 0 for outer in later):
            raise map.op.error(
                "this map does not say how long the array's columns are: map a range, as in a(i:i, j)"
            )


def _character_length(bounds: Bounds) -> int | None:
    """Flang appends a constant length as a last dimension, whose extent is one too small to be real.

    Gives None for an ordinary dimension, and 0 for a length that is not constant after all.
    """
    values = bounds.lower, bounds.upper, bounds.extent
    lower, upper, extent = (None if value is None else constant_value(value) for value in values)
    if lower != 0 or upper is None or upper != extent:
        return None
    return upper + 1 if 0 <= upper < _UNKNOWN_LENGTH else 0


def _range(b: Builder, bounds: Bounds) -> tuple[Int, Int]:
    first = 0 if bounds.lower is None else b.widen(bounds.lower)
    if bounds.upper is not None:
        return first, b.add(b.sub(b.widen(bounds.upper), first), 1)
    assert bounds.extent is not None, "the verifier asks for one of the two"
    return first, b.widen(bounds.extent)
