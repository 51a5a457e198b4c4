"""Flang overlooks allocatable components that lie in an array component, when it makes a private copy.

The copy then frees whatever its memory held, and is not allocated as the original is.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.variables import (
    WITH_COPIES_IN_LINE,
    copies_in_line,
    descriptor_of,
    first_assignment,
    has_attribute,
)
from lowering.drivers.flang.repairs.stage import Repair, Stage
from lowering.mlir_ir.attributes import enum_name

_INIT = 0
_INITIALIZE, _CLONE = "_FortranAInitialize", "_FortranAInitializeClone"


def _complete_recipe(recipe: Op) -> bool:
    type = recipe.type("type")
    holder = type.inner.kind if type.is_descriptor else None
    if type.kind == "class" or holder == "ptr" or not type.element.has_allocatables:
        return False
    called, address = {op.text("callee") for op in recipe.nested("fir.call")}, f"!fir.ref<{type}>"
    is_private = enum_name(recipe.attribute("data_sharing_type")) == "private"
    if not (missing := _missing(called, is_private=is_private)):
        return False
    if not recipe.blocks(_INIT):
        b, (_, copy) = Builder.in_new_block(recipe, _INIT, (address, address))
        b.op("omp.yield", (copy,))
    mold, copy = recipe.blocks(_INIT)[0].arguments
    with _if_it_has_data(Builder.before(recipe.blocks(_INIT)[-1].ops[-1]), copy) as b:
        _complete(b, missing, b.descriptor_at(copy), b.descriptor_at(mold))
    return True


def _complete_in_line(construct: Op) -> bool:
    is_changed = False
    for copy, original in copies_in_line(construct).items():
        is_held = has_attribute(copy, "allocatable") or has_attribute(copy, "pointer")
        if is_held or not copy.result.type.element.has_allocatables:
            continue
        called = {op.text("callee") for op in copy.block.ops if op.mlir.location == copy.mlir.location}
        if missing := _missing(called, is_private=not first_assignment(copy, original)):
            b, is_changed = Builder.after(copy), True
            _complete(b, missing, descriptor_of(b, copy), descriptor_of(b, original))
    return is_changed


def _missing(called: set[str | None], *, is_private: bool) -> list[str]:
    return [name for name in (_INITIALIZE, *[_CLONE] * is_private) if name not in called]


def _complete(b: Builder, calls: list[str], copy: Value, mold: Value) -> None:
    file, line = b.op("fir.zero_bits", (), ("!fir.ref<i8>",)).result, b.constant(0, "i32")
    for name in calls:
        b.call_runtime(name, [copy, *[mold] * (name == _CLONE), file, line])


@contextmanager
def _if_it_has_data(b: Builder, variable: Value) -> Iterator[Builder]:
    if variable.type.inner.is_descriptor and variable.type.inner.inner.kind == "heap":
        with b.if_(b.is_allocated(b.load(variable))) as inner:
            yield inner
    else:
        yield b


REPAIRS = (
    Repair(Stage.HLFIR, ("omp.private",), _complete_recipe),
    Repair(Stage.HLFIR, WITH_COPIES_IN_LINE, _complete_in_line),
)
