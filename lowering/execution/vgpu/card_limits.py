"""The sizes that a card allows, which the virtual GPU takes on so that a kernel fails here first."""

import os

from lowering.abi.device_runtime import HEAP_BYTES, HEAP_VARIABLE, STACK_VARIABLE

STATIC_SHARED_BYTES = 48 << 10
SHARED_BYTES = 227 << 10
"""Static and dynamic together, on sm_90."""
PARAMETER_BYTES = 0x1100
"""What ptxas allows before version 8.1 of PTX."""
_LARGEST_STACK = 512 << 10


def _given(variable: str, default: int) -> int:
    text = os.environ.get(variable, "")
    return int(text) if text.isdecimal() else default


def heap_bytes() -> int:
    return min(_given(HEAP_VARIABLE, HEAP_BYTES), 2**62)


def stack_bytes(wanted: int) -> int:
    return max(wanted, min(_given(STACK_VARIABLE, 0), _LARGEST_STACK))
