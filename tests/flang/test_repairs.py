"""Each repair is needed. When Flang mends a fault, its test here fails, and the repair can go."""

import pytest

from lowering.cli.fc import main
from lowering.drivers.flang.repairs import constant_copied_back, registry
from tests.fixtures import flags_of
from tests.flang.repairs import fails_without
from tests.support import FIXTURES, ROOT, require, run

PROGRAMS = {
    "absent_list_item": "host/absent_arguments_in_clauses",
    "constants_in_target": "device/constants_in_kernels",
    "copies_for_nowait_target": "device/nowait_takes_values_at_launch",
    "copyin_after_common": "host/copyin_after_a_common_block",
    "copyin_to_itself": "host/copyin_leaves_the_original_alone",
    "copyprivate_after_common": "host/copyprivate_after_a_common_block",
    "task_shares_private": "host/task_copies_what_the_team_does_not_share",
    "internal_call_in_target": "device/kernel_calls_internal_procedures",
    "leaked_firstprivate": "device/constructs_around_nested_tasks",
    "loop_variable_after_loop": "device/loop_variable_after_loop",
    "shared_loop_variable": "device/sequential_loops_in_regions",
    "lost_lower_bounds": "device/nested_private_keeps_lower_bounds",
    "lost_thread_limit": "device/thread_limit_beside_num_teams",
    "components_in_array_component": "host/private_components_are_released",
    "reduction_on_array_part": "device/kernel_reduction_on_part_of_an_array",
    "reduction_result_type": "host/user_reductions_that_convert",
    "simd_variable_after_loop": "host/simd_variable_after_loop",
    "static_host_variables": "device/kernel_calls_procedure_of_main_program",
    "string_taken_for_scalar": "device/unmapped_string_is_mapped_both_ways",
    "task_copies_shared": "device/tasks_in_combined_targets",
    "task_keeps_callers_descriptor": "host/task_passes_on_polymorphic_argument",
    "teams_loop_reduction": "device/teams_loop_array_reduction",
    "teams_loop_temporaries": "device/teams_loop_array_reduction",
    "unused_threadprivate": "device/routine_beside_threadprivate",
    "user_reduction_on_array": "host/user_reductions_on_arrays",
    "wide_linear_step": "host/simd_int64_index",
    "workshare": "host/workshare_forall_where_and_strings",
}
_CONSTANTS = "constant_copied_back"
REFUSALS = {"reductions_of_one_name": "reductions-of-one-name"}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_fails_without_the_repair(name, tmp_path):
    assert fails_without(name, FIXTURES / f"{PROGRAMS[name]}.f90", tmp_path)


def test_libomptarget_would_copy_a_constant_back(monkeypatch, tmp_path):
    """Our own offloading layer leaves read-only memory alone."""
    require("flang-22")
    others = tuple(repair for repair in registry.REPAIRS if repair is not constant_copied_back.REPAIR)
    monkeypatch.setattr(registry, "REPAIRS", others)
    source, program = FIXTURES / "device/constant_in_do_concurrent.f90", tmp_path / "program"
    flags = "-fopenmp", "-fopenmp-targets=x86_64-pc-linux-gnu", *flags_of(source)
    assert main([*flags, str(source), "-o", str(program)]) == 0
    assert run(program, env={"OMP_TARGET_OFFLOAD": "mandatory"}).returncode != 0


@pytest.mark.parametrize("name", REFUSALS)
def test_what_is_refused_would_be_wrong(name, tmp_path):
    assert fails_without(name, ROOT / "dialect_tests" / "flang" / f"{REFUSALS[name]}.f90", tmp_path)


def test_every_repair_has_such_a_program():
    modules = {repair.mend.__module__ for repair in registry.REPAIRS}
    files = {module.removeprefix("lowering.drivers.flang.repairs.") for module in modules}
    assert {file for file in files if not file.startswith("offload.")} == {*PROGRAMS, *REFUSALS, _CONSTANTS}
