"""What a runtime and the patterns know of each other in a reduction or a scan."""

from collections.abc import Callable
from typing import Protocol

from mlir import ir

from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int
from lowering.strategies.schedules import Span


class Number(Protocol):
    """How a reduction combines one number: a scalar, an element, or a part of a complex number."""

    @property
    def type(self) -> ir.Type: ...

    @property
    def instruction(self) -> str | None:
        """The `atomicrmw` operation that does the same."""

    def apply(self, b: Builder, first: Value, second: Value) -> Value:
        """Has no effects, whatever the values."""


NumberMerger = Callable[[Builder, Number, Value, Value], None]
"""Takes the address of a number of the original, and this thread's value for it."""

Absorber = Callable[[Builder, Value, Value], None]
"""Combines the piece at the second address into that at the first."""
Folder = Callable[[Builder, ir.Type, Value, Absorber], None]
"""Takes the type and the address of a piece of a private copy."""


class Array(Protocol):
    """How the arrays of one reduction are combined, given the addresses of their descriptors."""

    @property
    def type(self) -> ir.Type:
        """Of an element."""

    def flat_count(self, b: Builder, into: Value, other: Value) -> tuple[Int, Int]:
        """Whether neither has gaps, and the number of elements."""

    def combine(self, b: Builder, into: Value, other: Value, part: Span) -> None:
        """For arrays without gaps."""


class Partial(Protocol):
    """One contributor's share of a reduction."""

    def piece_type(self, b: Builder) -> ir.Type | None:
        """That of the private copy or of its elements, if those are values that `fold` can hand out."""

    def fold(self, b: Builder, folder: Folder) -> None:
        """Gives each piece to `folder`. Threads that do this together come to each piece together."""

    @property
    def can_merge_atomically(self) -> bool: ...

    def merge(self, b: Builder) -> None:
        """Combines the private copy into the original, which nothing else may touch meanwhile."""

    def array(self, b: Builder) -> Array | None:
        """If it is one whose elements are combined one by one. Shares with one recipe give equal answers."""

    @property
    def original(self) -> Value: ...

    @property
    def copy(self) -> Value: ...

    def combining_function(self, b: Builder) -> str:
        """It combines the share at its second address into that at its first."""

    @property
    def value_type(self) -> ir.Type | None:
        """That of the private copy, if it is a plain value."""

    def merge_atomically(self, b: Builder) -> None: ...

    def is_separable(self, b: Builder) -> bool:
        """Whether `merge_numbers` can be used."""

    def merge_numbers(self, b: Builder, merger: NumberMerger) -> None:
        """Threads that do this together come to each number together."""


class Rounds(Protocol):
    """A team's way through a scan without a buffer: in each round a thread takes one iteration at most."""

    @property
    def size(self) -> Int:
        """The iterations of a round. 0 if this team cannot make rounds."""

    @property
    def position(self) -> Int:
        """This thread's iteration within a round; `size` if it has none."""

    def scan(self, type: ir.Type, own: Value, total: Value, absorb: Absorber, *, inclusive: bool) -> None:
        """The whole team does this. `own` holds an input and gets its prefix. `total` is a thread's own too.

        It holds all that came before the round, and afterwards includes the round.
        """
