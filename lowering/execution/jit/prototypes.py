"""How a function is called from Python."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy
from numpy.typing import NDArray

from lowering.abi.python_calls import OWN_SUFFIX, Element
from lowering.execution.jit.arrays import as_array
from lowering.execution.jit.dtypes import DType, dtype_of
from lowering.execution.jit.parameters import Buffer, Parameter
from lowering.execution.jit.results import Returned, release


@dataclass
class Prototype:
    symbol: str
    parameters: list[Parameter] = field(default_factory=list)
    results: list[Returned] = field(default_factory=list)
    is_tuple: bool = False
    records: list[tuple[str, Element]] = field(default_factory=list)
    """The names that its author gave to records."""
    problem: str = ""
    """Why Python cannot call it."""

    @property
    def name(self) -> str:
        return self.symbol.removesuffix(OWN_SUFFIX)

    @property
    def caller(self) -> str:
        """The symbol of a `void (ptr words, ptr results)` that calls it."""
        return f"omp_lowering.call.{self.name}"

    @cached_property
    def stored(self) -> DType:
        """How the caller leaves the results: as a record whose fields are named by their positions."""
        return dtype_of([[str(index), each.stored] for index, each in enumerate(self.results)])

    def __str__(self) -> str:
        results = f" -> {', '.join(map(str, self.results))}" if self.results else ""
        return f"{self.name}({', '.join(map(str, self.parameters))}){results}"

    def pack(self, arguments: tuple[Any, ...], named: dict[str, Any]) -> tuple[bytes, list[NDArray[Any]]]:
        """The words, and the arrays that they point into."""
        expected = [parameter.name for parameter in self.parameters[len(arguments) :]]
        if len(arguments) > len(self.parameters) or named.keys() != set(expected):
            given = ", ".join([f"{len(arguments)} by position", *map(repr, named)])
            raise TypeError(f"{self} takes {len(self.parameters)} arguments, and was given {given}")
        words, arrays = [], []
        for parameter, value in zip(self.parameters, (*arguments, *map(named.get, expected)), strict=True):
            try:
                if isinstance(parameter, Buffer) and not parameter.is_address(value):
                    arrays.append(value := as_array(value))
                words.append(parameter.pack(value))
            except (TypeError, ValueError, OverflowError) as error:
                kind = next(
                    each for each in (TypeError, OverflowError, ValueError) if isinstance(error, each)
                )
                raise kind(f"{self.name}(): '{parameter.name}' {error}") from None
        return b"".join(words), arrays

    def unpack(self, stored: NDArray[Any]) -> Any:
        """Takes over the memory that the results own."""
        try:
            values = tuple(each.unpack(stored[str(index)]) for index, each in enumerate(self.results))
        finally:
            release(self.results, stored)
        return values if self.is_tuple else values[0] if values else None

    def results_in(self, data: bytes) -> NDArray[Any]:
        return numpy.frombuffer(bytearray(data), self.stored).reshape(())
