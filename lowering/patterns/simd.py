"""`omp.simd`."""

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir

from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.patterns.data.linear import add_linear
from lowering.patterns.data.privatization import PrivateClause, privatized
from lowering.patterns.data.reduction import ReductionClause
from lowering.patterns.loops.dimension import Iteration
from lowering.patterns.loops.wrapper import LoopPlan, LoopWrapper
from lowering.patterns.scan import reduced_or_scanned
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.unit import Unit
from lowering.strategies.base import Contributors
from lowering.strategies.platforms import platform_of

_ADDRESS_POSITION = {"llvm.load": 0, "llvm.store": 1}
_WIDTH_OF_REDUCTIONS = 4
"""Only a demand or a width lets LLVM reorder a sum of reals."""
_GROUP = "#llvm.access_group<id = distinct[0]<>>"


class LowerSimd(LoopWrapper):
    """Emits a plain loop with one private copy of each variable, and asks LLVM to vectorize it."""

    op_name = "omp.simd"

    @contextmanager
    def wrap(self, op: Construct, b: Builder, plan: LoopPlan) -> Iterator[Builder]:
        op.accept("order", "order_mod")  # Concurrent iterations allow every order.
        private, reductions = PrivateClause.of(op, b.unit), ReductionClause.of(op, b.unit)
        for pointer, alignment in zip(op.values("aligned_vars"), op.items("alignments"), strict=True):
            _assume_aligned(b, pointer, alignment.value)
        _mark_nontemporal(b.unit, plan, op.values("nontemporal_vars"))
        # Lanes would share whatever memory a private copy points to.
        shares_memory = any(item.privatizer.init for item in private.items) or any(
            item.by_reference for item in reductions.items
        )
        with privatized(b, private), reduced_or_scanned(b, reductions, Contributors.THREAD, plan):
            add_linear(op, b, plan)
            request = _request(op, b, reduces=bool(reductions.items))
            annotation = _annotation(
                op, b.unit, plan, request, not shares_memory and reductions.modifier is None
            )

            @contextmanager
            def annotate(iteration: Iteration) -> Iterator[None]:
                iteration.loop.annotation = annotation
                yield

            plan.around_iteration.append(annotate)
            yield b


def _request(op: Construct, b: Builder, *, reduces: bool) -> str:
    """LLVM warns when it fails a demand. Kernels say `simd` out of habit, so they only get a hint."""
    width = op.integer("simdlen") or op.integer("safelen")
    if not platform_of(b.unit).has_vector_units:
        return ""
    is_hint = b.frame.is_in_target_region
    width = width or (_WIDTH_OF_REDUCTIONS if is_hint and reduces else 0)
    widths = [f"width = {1 << min(width, 64).bit_length() - 1} : i32"] if width else []
    return ", ".join(widths if is_hint else ["disable = false", *widths])


def _annotation(
    op: Construct, unit: Unit, plan: LoopPlan, request: str, may_be_independent: bool
) -> ir.Attribute | None:
    """LLVM checks dependences itself, except between accesses that are marked as independent."""
    condition, safe = op.value("if_expr"), op.integer("safelen")
    is_wanted = 1 if condition is None else constant_value(condition)
    if is_wanted == 0:
        return unit.types.attribute("#llvm.loop_annotation<vectorize = <disable = true>>")
    hints = [f"vectorize = <{request}>"] if request else []
    accesses = _independent_accesses(plan) if is_wanted and not safe and may_be_independent else []
    if not accesses:
        return unit.types.attribute(f"#llvm.loop_annotation<{hints[0]}>") if hints else None
    # Parsed together, so that both name the same new group.
    text = f"[[{_GROUP}], #llvm.loop_annotation<{', '.join([*hints, f'parallelAccesses = {_GROUP}'])}>]"
    groups, annotation = ir.ArrayAttr(ir.Attribute.parse(text, unit.context))
    for access in accesses:
        access.set_attribute("access_groups", groups)
    return annotation


def _independent_accesses(plan: LoopPlan) -> list[Op]:
    """The body's loads and stores outside the stack, whose slots every iteration uses again."""
    accesses = []
    for op in plan.nest_op.region.ops:
        name = op.name
        if name.startswith("omp.ordered"):
            return []
        for position, operand in enumerate(op.operands):
            if not stack.alloca_behind(operand):
                if _ADDRESS_POSITION.get(name) == position:
                    accesses.append(op)
            elif not stack.only_accesses(name, position):
                return []  # The slot could now be reached through a pointer that looks like any other.
    return accesses


def _mark_nontemporal(unit: Unit, plan: LoopPlan, variables: list[Value]) -> None:
    bases = set(variables)
    for op in plan.nest_op.region.ops if bases else ():
        position = _ADDRESS_POSITION.get(op.name)
        if position is not None and bases.intersection(stack.derivation(op.operand(position))):
            op.set_attribute("nontemporal", unit.types.attribute("unit"))


def _assume_aligned(b: Builder, variable: Value, alignment: int) -> None:
    """Front ends pass either an array, or a variable that points to one; only its type tells which."""
    source = Op.defining(variable)
    if source is None or alignment < 1 or alignment & (alignment - 1):
        return
    if source.name == "llvm.alloca":
        held = source.type("elem_type")
    elif source.name == "llvm.mlir.addressof":
        held = b.unit.lookup(source.text("global_name") or "", "llvm.mlir.global", source).type("global_type")
    else:
        return
    if structure.is_pointer(held) or (
        structure.fields(held)[:1] == [b.types.ptr] and not structure.struct_name(held)
    ):
        variable = b.load(variable, b.types.ptr)
    elif not structure.is_array(held):
        return
    attributes = {
        "op_bundle_sizes": b.types.attribute("array<i32: 2>"),
        "op_bundle_tags": b.types.attribute('["align"]'),
    }
    b.create("llvm.intr.assume", (b.constant(1, b.types.i1), variable, b.constant(alignment)), (), attributes)
