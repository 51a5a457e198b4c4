"""Blocks, storage and control flow, which is written as `with` blocks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from mlir import ir

from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.calls import Caller
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.frame import Frame

_T = TypeVar("_T")


@dataclass
class Exit:
    """A point that code can jump forward to with `leave_if`."""

    name: str
    block: ir.Block | None = None


class Cleanup(NamedTuple):
    """Code that runs on every way out of a scope."""

    emit: Callable[[], None]


@dataclass
class Loop:
    """A loop under construction. The body sets `next` to the values for the following trip."""

    header: ir.Block
    end: ir.Block
    values: list[Value]
    next: list[Int] = field(default_factory=list)
    annotation: ir.Attribute | None = None
    """An `#llvm.loop_annotation` for the back edge."""


class ControlFlow(Caller):
    """Appends to one block of one function at a time."""

    def __init__(self, frame: Frame, location: ir.Location) -> None:
        super().__init__(frame.unit, ir.InsertionPoint(frame.body), location)
        self.frame = frame
        self.block = frame.body
        self.scopes: list[Any] = []
        """What encloses the code being emitted within this function, outermost first."""

    # Places

    def new_block(self, name: str | None, *arguments: ir.Type) -> ir.Block:
        """An empty block, laid out right after the current one."""
        block = self.block.create_after(*arguments, arg_locs=[self.location] * len(arguments))
        if name:
            self.unit.block_names[Block.of(block)] = name
        return block

    def continue_in(self, block: ir.Block) -> None:
        self.block = block
        self.point = ir.InsertionPoint(block)

    def begin_block(self, name: str) -> None:
        """Goes on in a block of this name. If the current block is still empty, it takes the name."""
        current = Block.of(self.block)
        if not current.is_empty:
            block = self.new_block(name)
            self.branch(block)
            self.continue_in(block)
        else:
            self.unit.block_names[current] = name

    @contextmanager
    def section(self, name: str) -> Iterator[None]:
        """Gives the code emitted inside blocks of its own under this name, or none if there is no code."""
        before, first = self.block, self.new_block(name)
        self.continue_in(first)
        yield
        start = Block.of(first)
        if start.is_empty:
            del self.unit.block_names[start]
            self.unit.rewriter.merge(start, Block.of(before))
            self.continue_in(before)
            return
        last = self.block
        self.continue_in(before)
        if not Block.of(before).is_empty:
            self.branch(first)
        else:
            self.unit.block_names[Block.of(before)] = self.unit.block_names.pop(start)
            self.unit.rewriter.merge(start, Block.of(before))
            last = before if last == first else last
        self.continue_in(last)
        self.begin_block("omp.continue")

    @contextmanager
    def at(self, point: ir.InsertionPoint, location: ir.Location | None = None) -> Iterator[None]:
        """Emits straight-line code somewhere else for a while."""
        saved = self.point, self.location
        self.point, self.location = point, location or self.location
        yield
        self.point, self.location = saved

    def once(self, key: object, make: Callable[[], Value]) -> Value:
        """A value that `make` computes once, in the function's prologue."""
        if key not in self.frame.cache:
            with self.at(self.frame.prologue_end, self.frame.location):
                self.frame.cache[key] = make()
        found: Value = self.frame.cache[key]
        return found

    def constant(self, number: int, type: ir.Type | None = None) -> Value:
        key = number, type or self.types.i64
        found: Value | None = self.frame.cache.get(key)
        if found is None:
            found = self.frame.cache[key] = super().constant(number, type)
        return found

    def _invariant(self, name: str, type: ir.Type, key: str = "", value: ir.Attribute | None = None) -> Value:
        found: Value | None = self.frame.cache.get((name, type, value))
        if found is None:
            point, self.point = self.point, self.frame.entry_end
            found = self.frame.cache[name, type, value] = super()._invariant(name, type, key, value)
            self.point = point
        return found

    # Storage

    def alloca(self, type: ir.Type, *, alignment: int | None = None) -> Value:
        """A slot in the entry block, so that a loop around the construct never grows the stack."""
        if type == self.types.void:
            raise error_at(self.location, "there is no storage of type void")
        with self.at(self.frame.entry_end, self.frame.location):
            return self.dynamic_alloca(type, 1, alignment=alignment)

    def hoist(self, alloca: Op) -> bool:
        """Moves an alloca to the entry block if its size is fixed, and says whether it did."""
        if (count := constant_value(size := alloca.operand(0))) is not None:
            alloca.set_operand(0, self.constant(count, size.type))
            self.frame.hoist(alloca)
        return count is not None

    def spill(self, value: Value) -> Value:
        """The address of a new slot that holds `value`."""
        slot = self.alloca(value.type)
        self.store(value, slot)
        return slot

    def spill_all(self, values: Sequence[Value]) -> Value:
        """The address of a new array that holds `values`, which have one type; null if there are none."""
        if not values:
            return self.zero()
        array = self.alloca(self.types.array(len(values), values[0].type))
        for index, value in enumerate(values):
            self.store(value, self.gep(array, value.type, index) if index else array)
        return array

    def stack_scope(self, needed: bool = True) -> AbstractContextManager[None]:
        """Gives back, on every way out, the stack space taken inside."""
        return self._stack_scope() if needed else nullcontext()

    @contextmanager
    def _stack_scope(self) -> Iterator[None]:
        mark = self.compute("llvm.intr.stacksave", self.types.pointer(self.unit.target.gpu.stack_space))

        def restore() -> None:
            self.create("llvm.intr.stackrestore", (mark,))

        with self.finally_(restore):
            yield

    # Control flow

    def return_(self, *values: Value) -> None:
        self.create("llvm.return", values)

    def branch(self, target: ir.Block, *values: Value) -> None:
        self.create("llvm.br", values, successors=(target,))

    def branch_if(self, condition: Int, target: ir.Block, otherwise: ir.Block) -> None:
        sizes = {"operandSegmentSizes": self.types.attribute("array<i32: 1, 0, 0>")}
        self.create(
            "llvm.cond_br", (self.materialize(condition, self.types.i1),), (), sizes, (target, otherwise)
        )

    @contextmanager
    def if_(self, condition: Int, name: str = "omp.if") -> Iterator[None]:
        if isinstance(condition, int) and condition:
            yield
            return
        end, then = self.new_block(f"{name}.end"), self.new_block(name)
        self.branch_if(condition, then, end)
        self.continue_in(then)
        yield
        self.branch(end)
        self.continue_in(end)

    @contextmanager
    def if_else(self, condition: Int, name: str = "omp.if") -> Iterator[Callable[[], None]]:
        """Code after a call of the function given to the `with` is the other branch."""
        end, other, then = self.new_block(f"{name}.end"), self.new_block(f"{name}.else"), self.new_block(name)

        def otherwise() -> None:
            self.branch(end)
            self.continue_in(other)

        self.branch_if(condition, then, other)
        self.continue_in(then)
        yield otherwise
        self.branch(end)
        self.continue_in(end)

    @contextmanager
    def loop(self, name: str, *initial: Int) -> Iterator[Loop]:
        """Repeats its body until a `continue_if` fails. `initial` starts the values carried round."""
        values = [self.materialize(value) for value in initial]
        end = self.new_block(f"{name}.end")
        header = self.new_block(name, *(value.type for value in values))
        self.branch(header, *values)
        self.continue_in(header)
        loop = Loop(header, end, list(header.arguments))
        yield loop
        following = [self.materialize(n, v.type) for n, v in zip(loop.next, loop.values, strict=True)]
        annotation = None if loop.annotation is None else {"loop_annotation": loop.annotation}
        self.create("llvm.br", following, (), annotation, (header,))
        self.continue_in(end)

    def continue_if(self, loop: Loop, condition: Int) -> None:
        body = self.new_block(f"{self.unit.block_names[Block.of(loop.header)]}.body")
        self.branch_if(condition, body, loop.end)
        self.continue_in(body)

    @contextmanager
    def for_range(self, start: Int, stop: Int, step: Int = 1, name: str = "omp.for") -> Iterator[Value]:
        """Counts without sign from `start` to below `stop`. Adding `step` must not wrap."""
        with self.loop(name, start) as loop:
            (index,) = loop.values
            self.continue_if(loop, self.compare("ult", index, stop))
            yield index
            loop.next = [self.add(index, step)]

    # Scopes

    @contextmanager
    def within(self, scope: _T) -> Iterator[_T]:
        """Lets the patterns of nested operations find `scope` with `enclosing`."""
        self.scopes.append(scope)
        yield scope
        self.scopes.pop()

    def enclosing(self, kind: type[_T]) -> _T | None:
        return next((scope for scope in reversed(self.scopes) if isinstance(scope, kind)), None)

    @contextmanager
    def on_leaving(self, emit: Callable[[], None]) -> Iterator[None]:
        """Emits a clean-up wherever `leave_if` jumps out of the `with`."""
        with self.within(Cleanup(emit)):
            yield

    @contextmanager
    def finally_(self, emit: Callable[[], None]) -> Iterator[None]:
        """Emits a clean-up at the end of the `with`, and again wherever `leave_if` jumps out of it."""
        self.scopes.append(Cleanup(emit))
        yield
        self.scopes.pop()
        emit()

    @contextmanager
    def exit_point(self, name: str) -> Iterator[Exit]:
        """Lets code inside the `with` jump to its end."""
        with self.within(Exit(name)) as exit:
            yield exit
        if exit.block is not None:
            placed = self.new_block(name)
            self.branch(placed)
            self.continue_in(exit.block)
            self.branch(placed)
            self.continue_in(placed)

    def leave_if(self, condition: Int, exit: Exit) -> None:
        """Jumps to an enclosing exit point, running the clean-ups in between."""
        end, leaving = self.new_block("omp.stay"), self.new_block("omp.leave")
        self.branch_if(condition, leaving, end)
        self.continue_in(leaving)
        scopes = self.scopes
        self.scopes = list(scopes)
        while (scope := self.scopes.pop()) is not exit:
            if isinstance(scope, Cleanup):
                scope.emit()
        self.scopes = scopes
        if exit.block is None:
            exit.block = self.new_block("omp.left")
        self.branch(exit.block)
        self.continue_in(end)

    @property
    def is_outermost(self) -> bool:
        """Whether code emitted now runs once in each call of an outlined function, before its region."""
        return not self.frame.has_user_code
