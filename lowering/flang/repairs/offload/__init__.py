"""Faults in how Flang 22 maps data to a device."""

from lowering.flang.repairs.stage import Repair

REPAIRS: tuple[Repair, ...] = ()
