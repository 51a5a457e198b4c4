"""Flang never releases the allocatable components of a private copy, and may not even initialize them.

It overlooks those that lie in an array component, so that a copy frees whatever its memory held.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from lowering.flang.repairs.editing.builder import Builder
from lowering.flang.repairs.editing.module import Op, Value
from lowering.flang.repairs.editing.types import FirType
from lowering.flang.repairs.stage import Repair, Stage
from lowering.rewrite.attributes import enum_name

_INIT, _DEALLOC = 0, 2
_INITIALIZE, _CLONE, _DESTROY = "_FortranAInitialize", "_FortranAInitializeClone", "_FortranADestroy"


def _complete_recipe(recipe: Op) -> bool:
    type = recipe.type("type")
    holder = type.inner.kind if type.is_descriptor else None
    if type.kind == "class" or holder == "ptr" or not _has_allocatables(type.element):
        return False
    called, address = {op.text("callee") for op in recipe.nested("fir.call")}, f"!fir.ref<{type}>"
    if not recipe.blocks(_INIT):
        b, (_, copy) = Builder.in_new_block(recipe, _INIT, (address, address))
        b.op("omp.yield", (copy,))
    mold, copy = recipe.blocks(_INIT)[0].arguments
    with _if_it_has_data(Builder.before(recipe.blocks(_INIT)[-1].ops[-1]), copy) as b:
        if _INITIALIZE not in called:
            _call(b, _INITIALIZE, [copy], with_source=True)
        if _CLONE not in called and enum_name(recipe.attribute("data_sharing_type")) == "private":
            _call(b, _CLONE, [copy, mold], with_source=True)
    if _DESTROY not in called and "_FortranAAllocatableDeallocate" not in called:
        if not recipe.blocks(_DEALLOC):
            Builder.in_new_block(recipe, _DEALLOC, (address,))[0].op("omp.yield")
        release = recipe.blocks(_DEALLOC)[0]
        with _if_it_has_data(Builder.before(release.first), release.arguments[0]) as b:
            _call(b, _DESTROY, release.arguments, with_source=False)
    return True


def _has_allocatables(type: FirType) -> bool:
    parts = type.components.values() if type.kind == "type" else ()
    return any(
        part.inner.kind == "heap"
        if part.is_descriptor
        else not part.is_address and _has_allocatables(part.element)
        for part in parts
    )


@contextmanager
def _if_it_has_data(b: Builder, variable: Value) -> Iterator[Builder]:
    if variable.type.inner.is_descriptor and variable.type.inner.inner.kind == "heap":
        with b.if_(b.is_allocated(b.load(variable))) as inner:
            yield inner
    else:
        yield b


def _call(b: Builder, name: str, variables: Sequence[Value], *, with_source: bool) -> None:
    """Flang's runtime takes descriptors, and for some routines a file and line to report."""
    described = (b.load(each) if each.type.inner.is_descriptor else b.embox(each, ()) for each in variables)
    arguments = [b.convert(each, "!fir.box<none>") for each in described]
    if with_source:
        arguments += b.op("fir.zero_bits", (), ("!fir.ref<i8>",)).result, b.constant(0, "i32")
    if name not in b.module.symbols:
        types = ", ".join(each.type.text for each in arguments)
        Builder.before(b.module.root.body.first).op(
            "func.func",
            regions=1,
            sym_name=f'"{name}"',
            function_type=f"({types}) -> ()",
            sym_visibility='"private"',
        ).set_attribute("fir.runtime", "unit")
    b.op("fir.call", arguments, callee=f"@{name}")


REPAIR = Repair(Stage.HLFIR, ("omp.private",), _complete_recipe)
