"""Each repair of maps is needed. When Flang mends a fault, its test here fails, and the repair can go."""

import pytest

from lowering.flang.repairs import offload
from tests.flang.repairs import fails_without
from tests.support import FIXTURES

PROGRAMS = {
    "absent_descriptor": "optional_arguments_in_regions",
    "allocatable_components": "map_allocatable_components",
    "component_with_lower_bounds": "map_only_named_components",
    "concurrent_scalars": "do_concurrent_brings_scalars_back",
    "derived_component_on_target": "map_allocatable_components",
    "dynamic_types": "dynamic_types_in_kernels",
    "element_of_strings": "strings_in_regions",
    "object_around_component": "map_only_named_components",
    "pointer_components": "map_only_named_components",
    "presence": "optional_arguments_in_regions",
    "strings_of_assumed_length": "strings_in_regions",
    "update_of_inner_component": "map_allocatable_components",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_fails_without_the_repair(name, tmp_path):
    assert fails_without(f"offload.{name}", FIXTURES / "device" / f"{PROGRAMS[name]}.f90", tmp_path)


def test_every_repair_has_such_a_program():
    assert {repair.mend.__module__.rpartition(".")[2] for repair in offload.REPAIRS} == set(PROGRAMS)
