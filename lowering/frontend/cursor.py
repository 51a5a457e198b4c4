"""Where the builder is: the module, the function, and the regions that are open."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from mlir import ir

from lowering.abi import python_calls
from lowering.frontend.errors import FrontendError, caller, misuse
from lowering.frontend.exits import Exit, Flattening, Scope
from lowering.frontend.reach import GlobalsInKernels
from lowering.mlir_ir.locations import from_mlir
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.operand_groups import SEGMENT_SIZES, group_names, has_segment_sizes
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.emitter import Emitter
from lowering.support.diagnostics import SourceLocation


class Workspace:
    """A module under construction."""

    def __init__(self) -> None:
        self.context = ir.Context()
        self.context.enable_multithreading(False)
        self.context.allow_unregistered_dialects = True  # For the author's own operations.
        self.types = Types(self.context)
        self.module = ir.Module.create(ir.Location.unknown(self.context))
        self.symbols: dict[str, Op] = {}
        self.declared: dict[object, str] = {}
        """The symbols made for privatizers, reductions and locks."""
        self.cursors: list[Cursor] = []
        """The functions and recipes being built, outermost first."""
        self.reach = GlobalsInKernels()
        self.exceptions: dict[str, type[BaseException]] = {}
        """The classes that the code raises, by the names that it has for them."""
        # Erasing a failed definition would crash whoever still looks at its values, such as a debugger.
        self._failed = ir.Module.create(ir.Location.unknown(self.context))

    def location(self, place: SourceLocation) -> ir.Location:
        file = place.file.encode(errors="replace").decode()
        return ir.Location.file(file, place.line, place.column, self.context)

    def string(self, text: str) -> ir.Attribute:
        return ir.StringAttr.get(text.encode(errors="replace").decode(), self.context)

    def names_of(self, exception: type[BaseException]) -> str:
        """Its own, and those of its bases."""
        names = []
        for kind in exception.__mro__:
            if issubclass(kind, BaseException):
                name = "_".join(f"{kind.__module__}:{kind.__qualname__}".split())
                while self.exceptions.setdefault(name, kind) is not kind:
                    name += "'"
                names.append(name)
        return " ".join(names)

    @property
    def graveyard(self) -> Block:
        return Block.of(self._failed.body)

    def unique_name(self, stem: str) -> str:
        return stem if stem not in self.symbols else f"{stem}.{len(self.symbols)}"

    @contextmanager
    def defining(
        self, kind: str, name: str, attributes: Mapping[str, ir.Attribute], regions: int
    ) -> Iterator[ir.Operation]:
        """Adds a symbol, which stays only if the `with` leaves it valid."""
        if name in self.symbols:
            raise misuse(f"the module has '{name}' already")
        place = self.cursors[-1].place if self.cursors else caller()
        top = Emitter(self.types, ir.InsertionPoint(self.module.body), self.location(place))
        op = top.create(kind, attributes={"sym_name": self.string(name), **attributes}, regions=regions)
        self.symbols[name] = Op.of(op)
        try:
            yield op
            _verify(op)
            self.reach.check()
        except BaseException:
            self.reach.forget(name)
            self.graveyard.append(self.symbols.pop(name))
            raise


def _verify(op: ir.Operation) -> None:
    try:
        op.verify()
    except ir.MLIRError as error:  # type: ignore[attr-defined]
        raise FrontendError(*map(from_mlir, error.error_diagnostics)) from None


class Cursor:
    """One function or recipe. Like those of `mlir.dialects`, its operations go to MLIR's current point."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.types = workspace.types
        self.constructs: list[str] = []
        """The open `omp` operations, outermost first."""
        self.places: dict[Value, Any] = {}
        """The `Place` that each address stands for, so that a target region can map it."""
        self.unentered: dict[object, tuple[str, SourceLocation]] = {}
        self.chosen_place: SourceLocation | None = None
        self.scopes: list[Scope] = []
        self.exits: list[Exit] = []
        self.is_reachable = True
        """False after an exit or a `raise_`."""
        self.made: dict[object, Any] = {}
        """What is made once for the function, or for one of its blocks."""
        self._storage: list[ir.Block] = []
        self._closed: set[Block] = set()

    @property
    def place(self) -> SourceLocation:
        return self.chosen_place or caller()

    @property
    def symbol(self) -> str:
        owner = self.scopes[0].op
        assert owner is not None, "the outermost block is a definition's"
        return owner.symbol_name

    @property
    def emit(self) -> Emitter:
        """For operations here, located at the caller's line."""
        if self.workspace.cursors[-1:] != [self]:
            raise misuse("this belongs to another function, or to one that is finished")
        return Emitter(self.types, ir.InsertionPoint.current, self.workspace.location(self.place))

    def usable(self, value: Value) -> Value:
        """`value`, which must be in scope, without the operators of our subclasses."""
        if self not in self.workspace.cursors:
            raise misuse("this belongs to another function, or to one that is finished")
        if getattr(value, "_cursor", self) is not self or value.context is not self.workspace.context:
            raise misuse("this value belongs to another function: pass it as an argument")
        if Block.defining(value) in self._closed:
            raise misuse("this was made inside a `with` block that has ended: keep it in an outer variable")
        return ir.Value(value)

    def allocate(self, type: ir.Type) -> Value:
        """A slot at the start of the innermost construct, so that each of its threads or tasks has one."""
        e, element = self.at_start(), ir.TypeAttr.get(type, type.context)
        return e.compute("llvm.alloca", self.types.ptr, e.constant(1), elem_type=element)

    def at_start(self, *, of_function: bool = False) -> Emitter:
        e = self.emit
        e.point = ir.InsertionPoint.at_block_begin(self._storage[0 if of_function else -1])
        return e

    def mark(self, value: Value, name: str, text: str | None = None) -> None:
        """Puts one of the attributes that `jit` reads on the operation that gives `value`."""
        attribute = self.types.attribute("unit") if text is None else self.workspace.string(text)
        ir.OpResult(value).owner.attributes[name] = attribute

    def require(self, condition: Value, exception: type[BaseException], message: str) -> None:
        """The code raises unless the condition holds."""
        texts = {"msg": message, python_calls.RAISES: self.workspace.names_of(exception)}
        self.emit.create(
            "cf.assert", [condition], (), {k: self.workspace.string(v) for k, v in texts.items()}
        )

    def clean_up(self, scopes: Sequence[Scope], moved: Sequence[object] = ()) -> None:
        """Emits the clean-ups of these, the latest first, but for arrays that have been `moved` out."""
        for cleanup in reversed([cleanup for scope in scopes for cleanup in scope.cleanups]):
            if cleanup.guard is not None:
                self.mark(
                    self.emit.compute("llvm.freeze", self.types.i1, cleanup.guard), python_calls.CLEANED
                )
            if not any(cleanup.owned is each for each in moved):
                self.emit_cleanup(cleanup.emit)

    def emit_cleanup(self, emit: Callable[[], object]) -> None:
        self.scopes.append(Scope(None))
        self.constructs.append("finally_")
        try:
            emit()
            self.clean_up(self.scopes[-1:])
        finally:
            self.constructs.pop()
            self.scopes.pop()

    def end(self, terminator: str, *values: Value) -> None:
        """Ends the innermost block."""
        self.clean_up(self.scopes[-1:])
        self.emit.create(terminator, values)

    @contextmanager
    def building(self, region: ir.Region, *arguments: ir.Type) -> Iterator[list[Value]]:
        """Fills the region of a function or a recipe."""
        self.workspace.cursors.append(self)
        try:
            with self.workspace.context, self.inside(region, *arguments, has_storage=True) as values:
                yield values
        finally:
            self.workspace.cursors.pop()
        Flattening(self.types, self.workspace.graveyard).run(self.exits)
        for name, place in self.unentered.values():
            raise misuse(f"this does nothing on its own: write `with b.{name}(...):`", place)

    @contextmanager
    def inside(
        self, region: ir.Region, *arguments: ir.Type, has_storage: bool = False
    ) -> Iterator[list[Value]]:
        location = self.workspace.location(self.place)
        block = region.blocks.append(*arguments, arg_locs=[location] * len(arguments))
        self._storage += [block] * has_storage
        self.scopes.append(scope := Scope(Block.of(block).owner))
        was_reachable = self.is_reachable
        try:
            with ir.InsertionPoint(block), location:
                yield list(block.arguments)
        finally:
            scope.reaches_end, self.is_reachable = self.is_reachable, was_reachable
            self.scopes.pop()
            self._closed.add(Block.of(block))
            del self._storage[len(self._storage) - has_storage :]

    def directive(
        self,
        name: str,
        groups: Mapping[str, Sequence[Value]],
        attributes: Mapping[str, ir.Attribute],
        results: Sequence[ir.Type] = (),
        regions: int = 0,
    ) -> ir.Operation:
        """An `omp` operation, from its operands by group."""
        operands, sizes = self.flatten(name, groups)
        return self.emit.create(name, operands, results, {**attributes, **sizes}, regions=regions)

    def flatten(
        self, name: str, groups: Mapping[str, Sequence[Value]]
    ) -> tuple[list[Value], dict[str, ir.Attribute]]:
        """The operands in order, and the attribute that says how they divide."""
        ordered = [groups.get(group, ()) for group in group_names(name)]
        operands = [value for group in ordered for value in group]
        assert len(operands) == sum(map(len, groups.values())), f"{name} lacks one of {list(groups)}"
        if not has_segment_sizes(name):
            return operands, {}
        sizes = ", ".join(str(len(group)) for group in ordered)
        return operands, {SEGMENT_SIZES: self.types.attribute(f"array<i32: {sizes}>")}
