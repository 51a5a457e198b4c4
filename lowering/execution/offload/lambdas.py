"""The pointers and references that a C++ lambda has captured, which must point to the device's copies."""

import ctypes
from collections.abc import Sequence

from lowering.execution.offload.environment import DataEnvironment
from lowering.execution.offload.items import POINTER_SIZE, Item


def attach_capture(
    data: DataEnvironment, capture: Item, parameters: Sequence[Item | int], arguments: Sequence[int]
) -> None:
    """The capture's base is its address in the lambda, which is a parameter, and its begin is its value."""
    if not (target := data.table.find_for_pointer(capture.begin)):
        return
    value = ctypes.c_uint64(target.translate(capture.begin))
    for owner, argument in zip(parameters, arguments, strict=True):
        # In unified shared memory the argument is the host's own lambda.
        if (
            isinstance(owner, Item)
            and 0 <= capture.base - owner.begin < owner.size
            and argument != owner.base
        ):
            address = argument + capture.base - owner.base
            data.device.write(address, ctypes.addressof(value), POINTER_SIZE)
            if (holder := data.table.find(capture.base)) and holder.translate(capture.base) == address:
                holder.mark_attached(capture.base, bytes(value))
                data.observer.attached(capture.base, POINTER_SIZE)
