"""The form in which runtime entry points are described."""

from typing import NamedTuple


class Signature(NamedTuple):
    """A runtime function. Types are `void`, `ptr`, `float`, `double` or an integer type such as `i32`."""

    name: str
    result: str
    parameters: tuple[str, ...]
    variadic: bool = False
    convergent: bool = False
    """On a GPU, threads must reach this call together."""


def signature(name: str, result: str, parameters: str = "", *, convergent: bool = False) -> Signature:
    """Builds a `Signature` from space-separated parameter types, which may end in `...`."""
    fixed = tuple(parameters.removesuffix("...").split())
    return Signature(name, result, fixed, parameters.endswith("..."), convergent)
