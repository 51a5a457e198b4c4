"""Faults in how Flang 22 maps data to a device."""

from lowering.drivers.flang.repairs.offload import (
    absent_descriptor,
    allocatable_components,
    component_with_lower_bounds,
    concurrent_scalars,
    concurrent_strings,
    copy_never_destroyed,
    copy_of_declared_variable,
    derived_component_on_target,
    dynamic_types,
    element_of_strings,
    object_around_component,
    pointer_components,
    presence,
    private_copied_back,
    strings_of_assumed_length,
    strings_without_bounds,
    update_of_inner_component,
)
from lowering.drivers.flang.repairs.stage import Repair

REPAIRS: tuple[Repair, ...] = (
    copy_of_declared_variable.REPAIR,
    update_of_inner_component.REPAIR,
    derived_component_on_target.REPAIR,
    concurrent_strings.REPAIR,
    concurrent_scalars.REPAIR,
    element_of_strings.REPAIR,
    strings_of_assumed_length.REPAIR,
    strings_without_bounds.REPAIR,
    component_with_lower_bounds.REPAIR,
    pointer_components.REPAIR,
    allocatable_components.REPAIR,
    absent_descriptor.REPAIR,
    presence.REPAIR,
    *copy_never_destroyed.REPAIRS,
    dynamic_types.REPAIR,
    object_around_component.REPAIR,
    private_copied_back.REPAIR,
)
