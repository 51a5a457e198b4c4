"""Methods that are used in a `with`, and what loops run over."""

import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import (
    Any,
    Concatenate,
    Generic,
    ParamSpec,
    Protocol,
    TypeAlias,
    TypeVar,
    cast,
    overload,
)

from lowering.frontend.cursor import Cursor
from lowering.frontend.errors import misuse
from lowering.frontend.integers import i64
from lowering.frontend.numeric import count
from lowering.frontend.scalars import Whole
from lowering.frontend.values import Values
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value

P = ParamSpec("P")
R = TypeVar("R")
B = TypeVar("B", bound=Values)


@dataclass(frozen=True, eq=False)
class Span:
    """Like `range`, with bounds that may be known only when the code runs."""

    start: Whole
    stop: Whole
    step: Whole = 1


Dimension: TypeAlias = Whole | range | Span
Space: TypeAlias = Dimension | tuple[Dimension, ...]


class _Block(Generic[R]):
    def __init__(self, cursor: Cursor, steps: Iterator[R]) -> None:
        self._cursor, self._steps = cursor, steps
        self._manager = contextmanager(lambda: steps)()

    def __enter__(self) -> R:
        if self._cursor.unentered.pop(self._steps, None) is None:
            raise misuse("this block has been entered before")
        return self._manager.__enter__()

    def __exit__(self, *error: Any) -> bool | None:
        return self._manager.__exit__(*error)


def block(
    method: Callable[Concatenate[B, P], Iterator[R]],
) -> Callable[Concatenate[B, P], AbstractContextManager[R]]:
    """Like `contextmanager`, and it is an error to leave out the `with`."""

    @functools.wraps(method)
    def opened(self: B, /, *arguments: P.args, **clauses: P.kwargs) -> AbstractContextManager[R]:
        steps = method(self, *arguments, **clauses)

        self._cursor.unentered[steps] = method.__name__, self._cursor.place
        return _Block(self._cursor, steps)

    return opened


class _LoopMethod(Protocol[P]):
    @overload
    def __call__(
        self, space: Dimension, /, *none: P.args, **clauses: P.kwargs
    ) -> AbstractContextManager[i64]: ...

    @overload
    def __call__(
        self, space: tuple[Dimension, ...], /, *none: P.args, **clauses: P.kwargs
    ) -> AbstractContextManager[tuple[i64, ...]]: ...


def loop_block(method: Callable[Concatenate[B, Space, P], Iterator[Any]]) -> _LoopMethod[P]:
    """A `block` that gives an index for one dimension, and a tuple of indices for a tuple."""
    return cast(_LoopMethod[P], block(method))


def bounds_of(cursor: Cursor, space: Space) -> list[tuple[Value, Value, Value]]:
    """The start, stop and step of each dimension."""
    found = []
    for each in space if isinstance(space, tuple) else (space,):
        span = each if isinstance(each, range | Span) else Span(0, each)
        found.append((count(cursor, span.start), count(cursor, span.stop), count(cursor, span.step)))
        if constant_value(found[-1][2]) == 0:
            raise misuse("a loop's step cannot be zero")
    if not found:
        raise misuse("a loop needs at least one dimension")
    return found
