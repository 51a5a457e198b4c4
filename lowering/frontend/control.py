"""Control flow: branches, loops, early exits, clean-ups and exceptions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import (
    Any,
    cast,
)

from mlir import ir

from lowering.abi import python_calls
from lowering.frontend.blocks import Space, block, bounds_of, loop_block
from lowering.frontend.complexes import Complex
from lowering.frontend.errors import describe, misuse
from lowering.frontend.exits import EXIT, LOOPS, STRUCTURED, Cleanup, Exit, Scope
from lowering.frontend.floats import Float, f64
from lowering.frontend.integers import i64, u64
from lowering.frontend.numeric import count
from lowering.frontend.scalars import Number, Whole, boolean
from lowering.frontend.values import Values
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import constant_value
from lowering.support.diagnostics import SourceLocation

_SPELLINGS = {"omp.wsloop": "for_", "omp.loop_nest": "a shared loop", "omp.atomic.update": "atomic"}


def spelled(construct: str) -> str:
    word = _SPELLINGS.get(construct, construct.removeprefix("omp.").removesuffix(".region"))
    return word if " " in word else f"`{word}`"


class Control(Values):
    _last_if: tuple[ir.Operation, Scope] | None = None

    @block
    def if_(self, condition: Whole) -> Iterator[None]:
        cursor = self._cursor
        op = cursor.emit.create("scf.if", [boolean._accept(cursor, condition)], regions=2)
        with self._branch(op.regions[0]):
            scope = cursor.scopes[-1]
            yield
        self._last_if = op, scope

    @block
    def else_(self) -> Iterator[None]:
        """Directly after the block of an `if_`."""
        (op, first), self._last_if = self._last_if or (None, None), None
        here = Block.of(self._cursor.emit.point.block)
        if op is None or first is None or Op.of(op).next or Op.of(op).block != here:
            raise misuse("`else_` must come directly after the block of an `if_`")
        with self._branch(op.regions[1]):
            second = self._cursor.scopes[-1]
            yield
        self._cursor.is_reachable = first.reaches_end or second.reaches_end

    @block
    def while_(self, condition: Callable[[], Whole]) -> Iterator[None]:
        """`condition` builds the test that comes before each trip."""
        if not callable(condition):
            raise misuse("the condition is tested again and again, so it is a function: `lambda: ...`")
        cursor = self._cursor
        op = cursor.emit.create("scf.while", regions=2)
        with cursor.inside(op.regions[0]):
            test = cursor.scopes[-1]
            cursor.end("scf.condition", holds := boolean._accept(cursor, condition()))
        with self._branch(op.regions[1]):
            body = cursor.scopes[-1]
            yield
        if constant_value(holds) == 1 and not (test.is_left_by_break or body.is_left_by_break):
            cursor.is_reachable = False

    @loop_block
    def loop(self, space: Space) -> Iterator[Any]:
        """A sequential loop, or a nest of them."""
        with ExitStack() as nest:
            cursor = self._cursor
            indices = [nest.enter_context(self._count(*each)) for each in bounds_of(cursor, space)]
            cursor.made["outermost", cursor.scopes[-1]] = cursor.scopes[-len(indices)]
            yield tuple(indices) if isinstance(space, tuple) else indices[0]

    def break_(self) -> None:
        """Leaves the innermost `loop` or `while_`: all of it, if it is a nest."""
        loop = self._innermost("break_", LOOPS)
        loop = self._cursor.made.get(("outermost", loop), loop)
        loop.is_left_by_break = True
        self._leave(loop, "break")

    def continue_(self) -> None:
        """Goes on with the next trip of the innermost loop, which may be a shared one."""
        loop = self._innermost("continue_", (*LOOPS, "omp.loop_nest"))
        self._leave(loop, "omp.yield" if loop.op and loop.op.name == "omp.loop_nest" else "continue")

    def raise_(
        self, exception: type[BaseException] | BaseException, message: str = "", *values: Number
    ) -> None:
        """Ends the call with an exception. Each of the `values` takes the place of a `{}` in the message."""
        cursor = self._cursor
        if isinstance(exception, BaseException) and not message:
            exception, message = type(exception), str(exception.args[0]) if exception.args else ""
        if not (
            isinstance(exception, type) and issubclass(exception, BaseException) and isinstance(message, str)
        ):
            raise misuse(f"expected an exception's class and a message, not {describe(exception)}")
        if len(values) > min(message.count("{}"), python_calls.MOST_SHOWN):
            raise misuse(
                f"each value needs a {{}} in the message, which shows {python_calls.MOST_SHOWN} at most"
            )
        if any(scope.op and ("scan", scope.op) in cursor.made for scope in cursor.scopes):
            raise misuse("an iteration with a `scan` cannot end early: call a function that raises")
        never, shown = boolean._accept(cursor, False), list(map(self._shown, values))
        for kind, bits in shown:
            cursor.mark(cursor.emit.compute("llvm.freeze", bits.type, bits), python_calls.SHOWN, kind)
        cursor.require(never, exception, message)
        outermost = cursor.scopes[0].op
        if outermost and outermost.name != "llvm.func":  # No failure leaves a recipe by itself.
            self._end_recipe("raise_")
        cursor.is_reachable = False

    @block
    def finally_(self, cleanup: Callable[[], object]) -> Iterator[None]:
        """`cleanup` builds code that runs however the block is left, by a failure too."""
        if not callable(cleanup):
            raise misuse("the clean-up is built for each way out, so it is a function: `lambda: ...`")
        cursor = self._cursor
        with self._branch(cursor.emit.create("scf.execute_region", regions=1).regions[0]):
            scope = cursor.scopes[-1]
            self._defer(cleanup)
            yield
        cursor.is_reachable = scope.reaches_end

    def _defer(self, cleanup: Callable[[], object], owned: object = None) -> None:
        """Until the innermost block is left."""
        cursor = self._cursor
        cursor.mark(guard := boolean._accept(cursor, False), python_calls.CLEANUP)
        with cursor.inside(cursor.emit.create("scf.if", [guard], regions=2).regions[0]):
            cursor.emit_cleanup(cleanup)
            cursor.mark(cursor.emit.compute("llvm.freeze", guard.type, guard), python_calls.RESUME)
            cursor.end("scf.yield")
        cursor.scopes[-1].cleanups.append(Cleanup(cleanup, guard, owned))

    def _shown(self, given: Number) -> tuple[str, Value]:
        number = self.wrap(cast(Value, given), self._typed_like(given))
        if isinstance(number, Complex):
            raise misuse("a message shows real numbers: pass `.real` and `.imag`")
        wide = f64(number) if isinstance(number, Float) else i64(number)
        return number._kind, self._cursor.emit.to_bits(self._cursor.usable(wide))

    def _innermost(self, exit: str, kinds: Sequence[str]) -> Scope:
        """The block that an exit ends. Without `kinds`, it is the function's or the recipe's."""
        scopes = self._cursor.scopes
        here = [(owner := Block.of(self._cursor.emit.point.block).owner), *owner.ancestors]
        for scope in reversed(scopes):
            if scope.op is None:
                raise misuse(f"`{exit}` cannot leave a clean-up")
            if scope.op != here.pop(0):
                raise misuse(f"`{exit}` cannot leave an operation that the builder did not make")
            if scope.op.name in kinds or (scope is scopes[0] and not kinds):
                return scope
            if scope is not scopes[0] and scope.op.name not in STRUCTURED:
                raise misuse(f"OpenMP does not allow `{exit}` to leave {spelled(scope.op.name)}")
        raise misuse(f"`{exit}` must be inside a loop")

    def _end_recipe(self, exit: str) -> None:
        if (recipe := self._innermost(exit, ())).yielded is None:
            raise misuse("`alloc` cannot end early")
        self._leave(recipe, "omp.yield", recipe.yielded)

    def _leave(
        self, target: Scope, terminator: str, values: Sequence[Value] = (), moved: Sequence[object] = ()
    ) -> None:
        cursor = self._cursor
        assert target.op is not None, "no exit ends a clean-up"
        cursor.clean_up(cursor.scopes[cursor.scopes.index(target) :], moved)
        cursor.exits.append(Exit(Op.of(cursor.emit.create(EXIT, values)), target.op, terminator))
        cursor.is_reachable = False

    @block
    def at(self, file: str, line: int, column: int = 0) -> Iterator[None]:
        """Locates the operations built inside in the author's own source language, rather than in Python."""
        cursor = self._cursor
        if not (isinstance(file, str) and all(type(n) is int and 0 <= n < 2**31 for n in (line, column))):
            raise misuse("a location is a file's name, a line and a column")
        outer, cursor.chosen_place = cursor.chosen_place, SourceLocation(file, line, column)
        try:
            with cursor.workspace.location(cursor.chosen_place):
                yield
        finally:
            cursor.chosen_place = outer

    @contextmanager
    def _branch(self, region: ir.Region, *arguments: ir.Type) -> Iterator[list[Value]]:
        with self._cursor.inside(region, *arguments) as values:
            yield values
            self._cursor.end("scf.yield")

    @contextmanager
    def _count(self, *bounds: Value) -> Iterator[i64]:
        cursor = self._cursor
        start, stop, step = (i64(bound, cursor) for bound in bounds)
        is_plain = (known := constant_value(bounds[2])) == 1
        if not is_plain:  # `scf.for` only counts upwards.
            low, high = self.select(step < 0, stop, start), self.select(step < 0, start, stop)
            trips = (u64(high - low) - 1) // (abs(known) if known else u64(abs(step))) + 1
            bounds = count(cursor, 0), self.select(low < high, i64(trips), 0), count(cursor, 1)
        op = cursor.emit.create("scf.for", bounds, regions=1)
        with self._branch(op.regions[0], cursor.types.i64) as (trip,):
            yield i64(trip, cursor) if is_plain else start + step * trip
