"""A compiled image: machine code, what the loader must know about it, and the two as bytes."""

import json
from dataclasses import astuple
from typing import Any, NamedTuple, Self

from lowering.execution.device import DeviceError
from lowering.execution.vgpu.compatibility import image_key
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.sites import Site
from lowering.support.diagnostics import SourceLocation

MAGIC = b"\x7fvgpu image\n"
"""Then come a line of JSON and an object file."""
_VERSION = 1


class Variable(NamedTuple):
    """A global that moves to device memory, where the loader puts it under `symbol`."""

    name: str
    symbol: str
    kind: Kind
    size: int | None
    """None for the launch's dynamic shared memory."""
    initial_symbol: str | None
    """Of a copy of its initial value, unless that is all zeros."""


class Kernel(NamedTuple):
    entry: str
    """The symbol of a function that takes the arguments as an array of words."""
    parameter_count: int
    shared_bytes: int
    calls_runtime: bool
    """Whether `__kmpc_target_init` is still a call, so that the runtime's other calls show too."""
    loops_over_threads: bool
    """Whether one call of the entry runs a whole team."""
    shuffles: bool


class CompiledImage(NamedTuple):
    code: bytes
    checks: bool
    has_debug_info: bool
    variables: list[Variable]
    kernels: dict[str, Kernel]
    math: dict[str, str]
    """The function of the host's libm for each symbol that stands for one."""
    sites: list[Site]
    device_environment: bytes

    def to_bytes(self) -> bytes:
        description = self._asdict() | {
            "version": _VERSION,
            "key": image_key(),
            "code": len(self.code),
            "sites": [(site.location and astuple(site.location), *site[1:]) for site in self.sites],
            "device_environment": self.device_environment.hex(),
        }
        return MAGIC + json.dumps(description).encode() + b"\n" + self.code

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        line, _, code = data.removeprefix(MAGIC).partition(b"\n")
        try:
            description = json.loads(line)
            if (description["version"], description["key"]) != (_VERSION, image_key()):
                raise DeviceError(
                    "the device code was compiled by another installation or for another processor"
                )
            if description["code"] == len(code):
                return cls._described(code, description)
        except (ValueError, KeyError, TypeError):
            pass
        raise DeviceError("the compiled device code is damaged")

    @classmethod
    def _described(cls, code: bytes, description: dict[str, Any]) -> Self:
        return cls(
            code,
            description["checks"],
            description["has_debug_info"],
            [
                Variable(name, symbol, Kind(kind), *rest)
                for name, symbol, kind, *rest in description["variables"]
            ],
            {name: Kernel(*fields) for name, fields in description["kernels"].items()},
            description["math"],
            [_site(*fields) for fields in description["sites"]],
            bytes.fromhex(description["device_environment"]),
        )


def _site(place: list[Any] | None, *rest: Any) -> Site:
    fields: list[Any] = [tuple(field) if isinstance(field, list) else field for field in rest]
    return Site(SourceLocation(*place) if place else None, *fields)
