"""The card that times are estimated for. Its figures are round ones for an H100 on PCI Express 4."""

from lowering.abi.device_runtime import WARP_SIZE

ARCHITECTURE = "sm_90"
SECTOR_BYTES = 32

SECONDS_FOR_A_COPY = 10e-6
LINK_BYTES_PER_SECOND = 20e9
SECONDS_FOR_A_LAUNCH = 5e-6
MEMORY_BYTES_PER_SECOND = 3e12
SECONDS_FOR_A_COLLISION = 1e-9
CYCLES_PER_SECOND = 1.7e9
CYCLES_FOR_AN_INSTRUCTION = 4
"""Of a warp that no other hides; so is the next."""
CYCLES_FOR_A_REQUEST = 100

_MULTIPROCESSORS, _SCHEDULERS = 132, 4
WARP_INSTRUCTIONS_PER_SECOND = _MULTIPROCESSORS * _SCHEDULERS * CYCLES_PER_SECOND
_WARPS, _TEAMS, _REGISTERS, _SHARED_BYTES = 64, 32, 65536, 228 << 10
"""What one multiprocessor holds."""
_REGISTER_UNIT, _SHARED_UNIT, _RESERVED_SHARED_BYTES = 256, 128, 1024
THREADS = _MULTIPROCESSORS * _WARPS * WARP_SIZE


def seconds_to_copy(size: int, count: int = 1) -> float:
    return count * SECONDS_FOR_A_COPY + size / LINK_BYTES_PER_SECOND


def seconds_for_sectors(sectors: float) -> float:
    return sectors * SECTOR_BYTES / MEMORY_BYTES_PER_SECOND


def occupancy(threads: int, registers: int, shared_bytes: int) -> tuple[float, str]:
    """The share of a multiprocessor's warps that teams of this size can fill, and what limits it."""
    warps = -(-threads // WARP_SIZE)
    per_scheduler = _REGISTERS // _SCHEDULERS // _rounded(max(registers, 1) * WARP_SIZE, _REGISTER_UNIT)
    teams = {
        "warps": _WARPS // warps,
        "team size": _TEAMS,
        "registers": per_scheduler * _SCHEDULERS // warps,
        "shared memory": _SHARED_BYTES // _rounded(shared_bytes + _RESERVED_SHARED_BYTES, _SHARED_UNIT),
    }
    limit = min(teams, key=teams.__getitem__)
    return teams[limit] * warps / _WARPS, limit


def _rounded(amount: int, unit: int) -> int:
    return amount + -amount % unit
