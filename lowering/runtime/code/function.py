"""Routines, globals, control flow, and the module that collects them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any, Self

from llvmlite import ir

from lowering.abi.signature import Signature, signature
from lowering.runtime.code.values import Operand, Place, Value, constant, llvm_type, spelled

Body = Callable[..., Operand]
"""Takes a `Code` and a `Value` for each parameter, and gives the result."""


@dataclass(frozen=True, eq=False)
class Routine:
    """A function that is defined in each program that uses it. Call it as `routine(f, *arguments)`."""

    signature: Signature
    body: Body
    exported: bool = True
    attributes: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.signature.name

    def __call__(self, f: Code, *arguments: Operand) -> Value:
        return f.call(self, *arguments)


def implements(entry: Signature, *attributes: str) -> Callable[[Body], Routine]:
    """Defines an exported function whose signature is described in `lowering.abi`."""
    return lambda body: Routine(entry, body, True, attributes)


def routine(
    result: str, parameters: str = "", *, name: str = "", attributes: Sequence[str] = ()
) -> Callable[[Body], Routine]:
    """Defines a function. It is exported under `name`, or internal without one."""

    def define(body: Body) -> Routine:
        symbol = name or f"{body.__module__.rpartition('.')[2]}_{body.__name__}"
        return Routine(signature(symbol, result, parameters), body, bool(name), tuple(attributes))

    return define


def routines_in(*modules: ModuleType) -> dict[str, Routine]:
    """The exported routines that Python modules hold, alone or in tuples, by symbol."""
    members = (member for module in modules for member in vars(module).values())
    items = (item for member in members for item in (member if isinstance(member, tuple) else (member,)))
    return {item.name: item for item in items if isinstance(item, Routine) and item.exported}


@dataclass(frozen=True, eq=False)
class Global:
    """`size` bytes that start as zeros, or undefined in another address space than 0 or 1."""

    name: str
    size: int
    address_space: int = 0
    linkage: str = "internal"
    """`external` only declares it."""
    content: bytes = b""
    """What it starts with instead."""


class _Function(ir.Function):  # type: ignore[misc]
    """A function whose address is an opaque pointer, so llvmlite cannot find its type there."""

    @property
    def function_type(self) -> Any:
        return self.ftype


class Program:
    """An LLVM module. `linkage` is that of its exported routines; `attributes` go on every function."""

    def __init__(self, *, linkage: str = "", attributes: Sequence[str] = ()) -> None:
        self.module = ir.Module(context=ir.Context())
        self.module.triple = ""
        self.linkage = linkage
        self.attributes = attributes
        self._unbuilt: list[Routine] = []
        self._defined: set[str] = set()
        self._strings: dict[bytes, Any] = {}

    def define(self, *routines: Routine) -> Self:
        """Adds the routines and all that they use."""
        for wanted in routines:
            self.function(wanted)
        while self._unbuilt:
            self._build(self._unbuilt.pop())
        return self

    def __str__(self) -> str:
        return str(self.module)

    def function(self, callee: Routine | Signature) -> Any:
        entry = callee.signature if isinstance(callee, Routine) else callee
        if isinstance(callee, Routine) and entry.name not in self._defined:
            self._defined.add(entry.name)
            self._unbuilt.append(callee)
        if (function := self.module.globals.get(entry.name)) is None:
            types = ir.FunctionType(llvm_type(entry.result), map(llvm_type, entry.parameters), entry.variadic)
            function = _Function(self.module, types, entry.name)
            function.type = ir.PointerType()
            function.attributes.update((*self.attributes, *["convergent"] * entry.convergent))
        return function

    def variable(self, wanted: Global) -> Any:
        if (variable := self.module.globals.get(wanted.name)) is None:
            type = ir.ArrayType(ir.IntType(8), wanted.size)
            variable = ir.GlobalVariable(self.module, type, wanted.name, wanted.address_space)
            variable.type = ir.PointerType(addrspace=wanted.address_space)
            variable.linkage, variable.align = wanted.linkage, 16
            if wanted.content:
                variable.initializer = ir.Constant(type, bytearray(wanted.content))
            elif wanted.linkage != "external":
                variable.initializer = ir.Constant(type, None if wanted.address_space < 2 else ir.Undefined)
        return variable

    def data(self, content: bytes) -> Any:
        if content not in self._strings:
            initializer = ir.Constant(ir.ArrayType(ir.IntType(8), len(content)), bytearray(content))
            variable = ir.GlobalVariable(self.module, initializer.type, f"data_{len(self._strings)}")
            variable.type, variable.initializer, variable.align = ir.PointerType(), initializer, 8
            variable.linkage, variable.global_constant, variable.unnamed_addr = "private", True, True
            self._strings[content] = variable
        return self._strings[content]

    def _build(self, definition: Routine) -> None:
        function = self.function(definition)
        function.linkage = self.linkage if definition.exported else "internal"
        function.attributes.update(definition.attributes)
        f = Code(self, function)
        result = definition.body(f, *(Value(f.builder, argument) for argument in function.args))
        if result is not None or f.result in ("void", "ptr"):
            f.return_(result)
        f.builder.unreachable()


@dataclass(frozen=True)
class Loop:
    code: Code
    next_block: Any
    exit_block: Any

    def break_(self) -> None:
        self.code.jump(self.exit_block)

    def break_if(self, condition: Value) -> None:
        self.code.jump_if(condition, self.exit_block)

    def continue_if(self, condition: Value) -> None:
        self.code.jump_if(condition, self.next_block)


class Code:
    """The body of one function. Code after a return or a break is allowed, and never runs."""

    def __init__(self, program: Program, function: Any) -> None:
        self.program = program
        self.function = function
        self.result = str(function.function_type.return_type)
        self._entry = ir.IRBuilder(function.append_basic_block())
        self.builder = ir.IRBuilder(function.append_basic_block())
        self._entry.position_before(self._entry.branch(self.builder.block))

    def constant(self, number: Operand, type: str) -> Value:
        return constant(self.builder, number, type)

    def buffer(self, size: int) -> Value:
        """Bytes on the stack, allocated once for each call of the function."""
        return Value(
            self.builder, spelled(self._entry, ir.PointerType(), f"alloca [{size} x i8], align 16").raw
        )

    def variable(self, initial: Operand, type: str = "") -> Place:
        """A local variable. A Python number needs a `type`."""
        type = initial.type if isinstance(initial, Value) else type or "ptr"
        place = Place(Value(self.builder, spelled(self._entry, ir.PointerType(), f"alloca {type}").raw), type)
        place.set(initial)
        return place

    def address(self, of: Global | Routine | Signature | bytes) -> Value:
        """A generic pointer to a global, a function or constant bytes."""
        if isinstance(of, bytes):
            return Value(self.builder, self.program.data(of))
        if not isinstance(of, Global):
            return Value(self.builder, self.program.function(of))
        variable = self.program.variable(of)
        if of.address_space:
            return spelled(self.builder, ir.PointerType(), "addrspacecast {} to ptr", variable)
        return Value(self.builder, variable)

    def pointer_into(self, content: bytes, offset: int) -> Value:
        """The address of a constant that points into constant bytes."""
        module, data = self.program.module, self.program.data(content)
        variable = ir.GlobalVariable(module, ir.PointerType(), module.get_unique_name("pointer"))
        place = f"getelementptr (i8, ptr {data.get_reference()}, i64 {offset})"
        variable.type, variable.initializer = ir.PointerType(), ir.FormattedConstant(ir.PointerType(), place)
        variable.linkage, variable.global_constant = "private", True
        return Value(self.builder, variable)

    def string(self, text: str) -> Value:
        return self.address(text.encode() + b"\0")

    def call(self, callee: Routine | Signature, *arguments: Operand) -> Value:
        entry = callee.signature if isinstance(callee, Routine) else callee
        fixed = len(entry.parameters)
        values = [self.constant(a, t).raw for a, t in zip(arguments[:fixed], entry.parameters, strict=True)]
        values += [argument.raw for argument in arguments[fixed:] if isinstance(argument, Value)]
        if len(values) != len(arguments):
            raise TypeError(f"the further arguments of {entry.name} need types")
        return Value(self.builder, self.builder.call(self.program.function(callee), values))

    def call_named(self, name: str, result: str, *arguments: Value) -> Value:
        """Calls an intrinsic or an outside function, whose signature follows from the arguments."""
        return self.call(Signature(name, result, tuple(argument.type for argument in arguments)), *arguments)

    def call_pointer(self, callee: Value, result: str, *arguments: Value) -> Value:
        text = f"call {result} {callee.raw.get_reference()}({', '.join(['{}'] * len(arguments))})"
        return spelled(self.builder, llvm_type(result), text, *(argument.raw for argument in arguments))

    def assembly(self, text: str, constraints: str, result: str, *arguments: Value) -> Value:
        """Inline assembly with side effects."""
        types = ir.FunctionType(llvm_type(result), [argument.raw.type for argument in arguments])
        return Value(
            self.builder, self.builder.asm(types, text, constraints, [a.raw for a in arguments], True)
        )

    def copy(self, target: Value, source: Value, size: Value | int, *, overlapping: bool = False) -> None:
        name = f"llvm.{'memmove' if overlapping else 'memcpy'}.p0.p0.i64"
        self.call(signature(name, "void", "ptr ptr i64 i1"), target, source, size, 0)

    def fill(self, target: Value, byte: Value | int, size: Value | int) -> None:
        self.call(signature("llvm.memset.p0.i64", "void", "ptr i8 i64 i1"), target, byte, size, 0)

    def fence(self, ordering: str, scope: str = "") -> None:
        scope = scope and f'syncscope("{scope}") '
        spelled(self.builder, ir.VoidType(), f"fence {scope}{ordering}")

    def trap(self) -> None:
        self.call_named("llvm.trap", "void")
        self.unreachable()

    def unreachable(self) -> None:
        self.builder.unreachable()
        self._start(self._block())

    def return_(self, value: Operand = None) -> None:
        if self.result == "void":
            self.builder.ret_void()
        else:
            self.builder.ret(self.constant(value, self.result).raw)
        self._start(self._block())

    def return_if(self, condition: Value, value: Operand = None) -> None:
        with self.if_(condition):
            self.return_(value)

    def jump(self, block: Any) -> None:
        self.builder.branch(block)
        self._start(self._block())

    def jump_if(self, condition: Value, block: Any) -> None:
        otherwise = self._block()
        self.builder.cbranch(self.constant(condition, "i1").raw, block, otherwise)
        self._start(otherwise)

    @contextmanager
    def if_(self, condition: Value, *, unlikely: bool = False) -> Iterator[None]:
        with self.builder.if_then(self.constant(condition, "i1").raw, likely=False if unlikely else None):
            yield

    @contextmanager
    def if_else(self, condition: Value) -> Iterator[tuple[Any, Any]]:
        """Gives two context managers, for the two branches."""
        with self.builder.if_else(self.constant(condition, "i1").raw) as branches:
            yield branches

    @contextmanager
    def switch(self, selector: Value) -> Iterator[Callable[..., Any]]:
        """Gives `case`: write `with case(1, 2): ...`. Nothing runs for a number without a case."""
        end = self._block()
        switch = self.builder.switch(selector.raw, end)

        @contextmanager
        def case(*numbers: int) -> Iterator[None]:
            self._start(self._block())
            for number in numbers:
                switch.add_case(int(number), self.builder.block)
            yield
            self.builder.branch(end)

        yield case
        self._start(end)

    @contextmanager
    def loop(self) -> Iterator[Loop]:
        """Repeats its body until a break or a return."""
        loop = Loop(self, self._block(), self._block())
        self.builder.branch(loop.next_block)
        self._start(loop.next_block)
        yield loop
        self.builder.branch(loop.next_block)
        self._start(loop.exit_block)

    @contextmanager
    def while_(self, condition: Callable[[], Value]) -> Iterator[Loop]:
        with self.loop() as loop:
            loop.break_if(~condition())
            yield loop

    @contextmanager
    def for_range(self, start: Value | int, stop: Value | int, step: Value | int = 1) -> Iterator[Value]:
        """Counts as Python's `range` does; a step that is a `Value` must be positive."""
        type = next((bound.type for bound in (start, stop, step) if isinstance(bound, Value)), "i32")
        counter = self.variable(start, type)
        with self.loop() as loop:
            index = counter.get()
            loop.break_if(index <= stop if isinstance(step, int) and step < 0 else index >= stop)
            yield index
            counter.set(index + step)

    def _block(self) -> Any:
        return self.function.append_basic_block()

    def _start(self, block: Any) -> None:
        self.builder.position_at_end(block)
