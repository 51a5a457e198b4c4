"""The repairs, in the order in which they run."""

from collections.abc import Callable

from lowering.drivers.flang.directives import Directive
from lowering.drivers.flang.repairs import (
    absent_list_item,
    components_in_array_component,
    constant_copied_back,
    constants_in_target,
    copies_for_nowait_target,
    copyin_after_common,
    copyin_to_itself,
    copyprivate_after_common,
    internal_call_in_target,
    leaked_firstprivate,
    loop_variable_after_loop,
    lost_lower_bounds,
    lost_thread_limit,
    offload,
    reduction_on_array_part,
    reduction_result_type,
    reductions_of_one_name,
    shared_loop_variable,
    simd_variable_after_loop,
    static_host_variables,
    string_taken_for_scalar,
    task_copies_shared,
    task_keeps_callers_descriptor,
    task_shares_private,
    teams_loop_reduction,
    teams_loop_temporaries,
    unused_threadprivate,
    user_reduction_on_array,
    wide_linear_step,
    workshare,
)
from lowering.drivers.flang.repairs.editing.module import FlangModule
from lowering.drivers.flang.repairs.stage import Repair, Stage

REPAIRS: tuple[Repair, ...] = (
    constants_in_target.REPAIR,
    internal_call_in_target.REPAIR,
    reduction_result_type.REPAIR,
    teams_loop_reduction.REPAIR,
    wide_linear_step.REPAIR,
    lost_thread_limit.REPAIR,
    copyin_to_itself.REPAIR,
    copyin_after_common.REPAIR,
    copyprivate_after_common.REPAIR,
    leaked_firstprivate.REPAIR,
    task_copies_shared.REPAIR,
    task_shares_private.REPAIR,
    lost_lower_bounds.REPAIR,
    loop_variable_after_loop.REPAIR,
    string_taken_for_scalar.REPAIR,
    static_host_variables.REPAIR,
    task_keeps_callers_descriptor.REPAIR,
    *offload.REPAIRS,
    absent_list_item.REPAIR,  # After a target's own absent items are mended.
    *components_in_array_component.REPAIRS,
    teams_loop_temporaries.REPAIR,
    shared_loop_variable.REPAIR,
    reductions_of_one_name.REPAIR,
    user_reduction_on_array.REPAIR,
    reduction_on_array_part.REPAIR,
    unused_threadprivate.REPAIR,
    constant_copied_back.REPAIR,
    workshare.REPAIR,
    simd_variable_after_loop.REPAIR,
    *copies_for_nowait_target.REPAIRS,
)


def may_apply(stage: Stage, module: bytes) -> bool:
    """Spares parsing a module, in generic form, that has none of the operations that the repairs are for."""
    names = {name for repair in REPAIRS if repair.stage is stage for name in repair.op_names}
    return any(f'"{name}"('.encode() in module for name in names)


def mended(stage: Stage, text: bytes, directives: Callable[[], list[Directive]]) -> bytes | None:
    """The module once the repairs of a stage have run, or None if it had none of their faults."""
    module, is_changed = FlangModule(text, directives, is_hlfir=stage is not Stage.LLVM), False
    for repair in REPAIRS:
        if repair.stage is stage:
            for op in module.in_order(*repair.op_names):
                if not op.is_erased and repair.mend(op):
                    module.forget_index()
                    is_changed = True
    return module.text() if is_changed else None
