"""Each repair of maps is needed. When Flang mends a fault, its test here fails, and the repair can go."""

import os

import pytest

from lowering.drivers.flang.repairs import offload
from tests.flang.repairs import fails_without
from tests.support import FIXTURES, require, succeed

PROGRAMS = {
    "absent_descriptor": "device/optional_arguments_in_regions",
    "allocatable_components": "device/map_allocatable_components",
    "component_with_lower_bounds": "device/map_only_named_components",
    "concurrent_scalars": "device/do_concurrent_brings_scalars_back",
    "concurrent_strings": "device/do_concurrent_brings_scalars_back",
    "copy_never_destroyed": "host/private_objects_are_finalized",
    "copy_of_declared_variable": "device/private_copy_of_declare_target",
    "derived_component_on_target": "device/map_allocatable_components",
    "dynamic_types": "device/dynamic_types_in_kernels",
    "element_of_strings": "device/strings_in_regions",
    "object_around_component": "device/map_only_named_components",
    "pointer_components": "device/map_only_named_components",
    "presence": "device/optional_arguments_in_regions",
    "private_copied_back": "device/private_array_is_not_copied_back",
    "strings_of_assumed_length": "device/strings_in_regions",
    "strings_without_bounds": "device/map_strings_behind_a_pointer",
    "update_of_inner_component": "device/map_allocatable_components",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_fails_without_the_repair(name, tmp_path):
    assert fails_without(f"offload.{name}", FIXTURES / f"{PROGRAMS[name]}.f90", tmp_path)


def test_every_repair_has_such_a_program():
    assert {repair.mend.__module__.rpartition(".")[2] for repair in offload.REPAIRS} == set(PROGRAMS)


PARENT = """\
module parent
  type shape
  contains
    procedure :: corners, describe
  end type
contains
  integer function corners(this)
    !$omp declare target
    class(shape) :: this
    corners = 0
  end function
  subroutine describe(this)
    class(shape) :: this
    call execute_command_line('true')
  end subroutine
  integer function corners_on_device(this) result(count)
    class(shape) :: this
    !$omp target map(from: count)
    count = this%corners()
    !$omp end target
  end function
end module
"""

EXTENSION = """\
module extension
  use parent
  type, extends(shape) :: square
    integer :: side = 1
  contains
    procedure :: corners => four_on_device
  end type
contains
  integer function four_on_device(this)
    use omp_lib
    !$omp declare target
    class(square) :: this
    four_on_device = merge(-1, 4, omp_is_initial_device())
  end function
end module
use extension
type(square) :: one
print '(i0)', corners_on_device(one)
end
"""


def test_a_kernel_calls_a_binding_of_a_type_from_a_later_file(tmp_path):
    require("flang-22")
    require("clang-linker-wrapper-22")
    (tmp_path / "parent.f90").write_text(PARENT)
    (tmp_path / "extension.f90").write_text(EXTENSION)
    plugin = f"-fopenmp-targets={os.uname().machine}-pc-linux-gnu"
    succeed("omp-fc", "-fopenmp", plugin, "parent.f90", "extension.f90", cwd=tmp_path)
    assert succeed(tmp_path / "a.out") == "4\n"
