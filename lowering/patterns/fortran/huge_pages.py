"""Asking Linux for huge pages under a large allocatable array, which spares page faults and TLB misses.

Many systems give them only to a program that asks. Static arrays are left alone: they are often far larger
than the part that a run uses, and a huge page takes its full size at the first touch.
"""

from collections.abc import Callable

from lowering.abi import common, fortran, linux
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.calls import Caller
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.unit import Unit
from lowering.strategies.helpers import helper

SWITCH = "OMP_LOWERING_HUGE_PAGES"
"""In a program's environment, 0 switches this off."""

_SMALLEST = 2 * linux.HUGE_PAGE
_SHARE_OF_MEMORY = 16
"""A larger array may be one that fits only because most of it is never touched."""
_ALLOCATORS = tuple(f"{fortran.LIBRARY_PREFIX}{kind}Allocate" for kind in ("Allocatable", "Pointer"))
_EFFECTS = (
    "#llvm.memory_effects<other = none, argMem = read, inaccessibleMem = readwrite, errnoMem = readwrite, "
    "targetMem0 = none, targetMem1 = none>"
)


def advise_huge_pages(unit: Unit) -> None:
    triple = unit.target.triple
    if not (triple.startswith("x86_64") and "linux" in triple):
        return
    if unit.symbols.keys().isdisjoint((*_ALLOCATORS, common.MALLOC.name)):
        return
    if any(each.name in unit.symbols for each in (linux.ADVISE, linux.SYSTEM_VALUE, linux.ENVIRONMENT_VALUE)):
        return  # The program has its own use for the name.
    for call in Op.of(unit.module).nested("llvm.call"):
        if not (following := call.next):
            continue
        if call.callee in _ALLOCATORS:
            function, arguments = _quiet_helper(unit, "omp.huge_pages.array", _for_array), [call.operand(0)]
        elif call.callee == common.MALLOC.name and call.flag("fir.must_be_heap"):
            if (size := constant_value(call.operand(0))) is not None and size < _SMALLEST:
                continue
            function, arguments = _range_helper(unit), [call.result, call.operand(0)]
        else:
            continue
        Caller(unit, following.point, call.location).call_function(function, arguments)


def _range_helper(unit: Unit) -> str:
    return _quiet_helper(unit, "omp.huge_pages", _for_range, "i64")


def _quiet_helper(unit: Unit, name: str, emit: Callable[..., None], *others: str) -> str:
    """To LLVM it changes nothing and keeps no address, so a call costs the code around it nothing."""
    function, _ = helper(unit, name, emit, *map(unit.types.of, ("ptr", *others)), attribute="no_inline")
    promises = f"[{{llvm.nocapture}}{', {}' * len(others)}]"
    for key, text in (("memory_effects", _EFFECTS), ("arg_attrs", promises)):
        unit.symbols[function].set_attribute(key, unit.types.attribute(text))
    return function


def _for_array(b: Builder, descriptor: Value) -> None:
    header, dimension = (
        b.types.of(tuple(each.values())) for each in (fortran.DESCRIPTOR_FIELDS, fortran.DIMENSION_FIELDS)
    )

    def field(name: str) -> Value:
        address = b.gep(descriptor, header, 0, list(fortran.DESCRIPTOR_FIELDS).index(name))
        return b.load(address, b.types.of(fortran.DESCRIPTOR_FIELDS[name]))

    size, dimensions = b.spill(field("element_size")), b.gep(descriptor, header, 1)
    with b.for_range(0, b.widen(field("rank"), signed=False)) as index:
        extent = b.gep(dimensions, dimension, index, list(fortran.DIMENSION_FIELDS).index("extent"))
        b.store(b.materialize(b.mul(b.load(size, b.types.i64), b.smax(b.load(extent, b.types.i64), 0))), size)
    b.call_function(_range_helper(b.unit), (field("base"), b.load(size, b.types.i64)))


def _for_range(b: Builder, start: Value, size: Value) -> None:
    with b.exit_point("omp.huge_pages.end") as done:
        b.leave_if(b.either(b.compare("ult", size, _SMALLEST), b.compare("eq", start, b.zero())), done)
        memory = b.mul(*(b.call(linux.SYSTEM_VALUE, key) for key in (linux.MEMORY_PAGES, linux.PAGE_BYTES)))
        b.leave_if(b.compare("ugt", size, b.udiv(memory, _SHARE_OF_MEMORY)), done)
        setting = b.call(linux.ENVIRONMENT_VALUE, b.address_of(*b.unit.string(SWITCH)))
        with b.if_(b.compare("ne", setting, b.zero()), "omp.huge_pages.setting"):
            b.leave_if(b.compare("eq", b.load(setting, b.types.i8), ord("0")), done)
        skipped = b.urem(b.sub(0, b.to_bits(start)), linux.HUGE_PAGE)
        rest = b.sub(size, skipped)
        whole = b.sub(rest, b.urem(rest, linux.HUGE_PAGE))
        b.run(linux.ADVISE, b.gep(start, b.types.i8, skipped), whole, linux.USE_HUGE_PAGES)
