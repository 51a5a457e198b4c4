"""The operand groups of MLIR 22's `omp` operations, in order.

The bindings hold the same facts, but importing them would add a third to a cold run. A test
compares the two.
"""

_ALLOCATE = "allocate_vars allocator_vars"
_DATA_MOVEMENT = "depend_vars device if_expr map_vars"

OPERAND_GROUPS = {
    "omp.allocate_dir": "varList allocator",
    "omp.atomic.read": "x v",
    "omp.atomic.update": "x",
    "omp.atomic.write": "x expr",
    "omp.cancel": "if_expr",
    "omp.canonical_loop": "tripCount cli",
    "omp.declare_mapper.info": "map_vars",
    "omp.distribute": f"{_ALLOCATE} dist_schedule_chunk_size private_vars",
    "omp.flush": "varList",
    "omp.loop": "private_vars reduction_vars",
    "omp.loop_nest": "loop_lower_bounds loop_upper_bounds loop_steps",
    "omp.map.bounds": "lower_bound upper_bound extent stride start_idx",
    "omp.map.info": "var_ptr var_ptr_ptr members bounds",
    "omp.masked": "filtered_thread_id",
    "omp.ordered": "doacross_depend_vars",
    "omp.parallel": f"{_ALLOCATE} if_expr num_threads private_vars reduction_vars",
    "omp.scan": "inclusive_vars exclusive_vars",
    "omp.sections": f"{_ALLOCATE} private_vars reduction_vars",
    "omp.simd": "aligned_vars if_expr linear_vars linear_step_vars nontemporal_vars private_vars "
    "reduction_vars",
    "omp.single": f"{_ALLOCATE} copyprivate_vars private_vars",
    "omp.target": f"{_ALLOCATE} depend_vars device has_device_addr_vars host_eval_vars if_expr "
    "in_reduction_vars is_device_ptr_vars map_vars private_vars thread_limit",
    "omp.target_allocmem": "device typeparams shape",
    "omp.target_data": "device if_expr map_vars use_device_addr_vars use_device_ptr_vars",
    "omp.target_enter_data": _DATA_MOVEMENT,
    "omp.target_exit_data": _DATA_MOVEMENT,
    "omp.target_freemem": "device heapref",
    "omp.target_update": _DATA_MOVEMENT,
    "omp.task": f"{_ALLOCATE} depend_vars final if_expr in_reduction_vars priority private_vars event_handle",
    "omp.taskgroup": f"{_ALLOCATE} task_reduction_vars",
    "omp.taskloop": f"{_ALLOCATE} final grainsize if_expr in_reduction_vars num_tasks priority private_vars "
    "reduction_vars",
    "omp.taskwait": "depend_vars",
    "omp.teams": f"{_ALLOCATE} if_expr num_teams_lower num_teams_upper private_vars reduction_vars "
    "thread_limit",
    "omp.threadprivate": "sym_addr",
    "omp.tile": "generatees applyees sizes",
    "omp.unroll_heuristic": "applyee",
    "omp.wsloop": f"{_ALLOCATE} linear_vars linear_step_vars private_vars reduction_vars schedule_chunk",
    "omp.yield": "results_",
}

BLOCK_ARGUMENT_GROUPS = (
    "has_device_addr_vars",
    "host_eval_vars",
    "in_reduction_vars",
    "map_vars",
    "private_vars",
    "reduction_vars",
    "task_reduction_vars",
    "use_device_addr_vars",
    "use_device_ptr_vars",
)
"""The groups whose operands each have an argument in the region, in the order of those arguments."""
