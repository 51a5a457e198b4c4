"""LLVM's values, and the `Program` that owns them. There is one object for each value, so `is`
compares them.

What LLVM would abort on raises `IRMisuse` instead, and an erased value loses its `handle`.
"""

import ctypes
import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any, cast

from lowering.abi.signature import Signature
from lowering.llvm.capi import api, counted_string, encode, handle_array
from lowering.llvm.module import Module
from lowering.llvm.opcodes import Linkage, Opcode, Predicate, ValueKind, Visibility
from lowering.llvm.types import Type, Types, require
from lowering.support.diagnostics import SourceLocation
from lowering.support.isolation.expiry import expire

FUNCTION_INDEX = -1
MUST_TAIL = 2
_OPCODES = {int(opcode): opcode for opcode in Opcode}
_CALLS = (Opcode.CALL, Opcode.INVOKE, Opcode.CALL_BR)
_POINTER_CASTS = (Opcode.BITCAST, Opcode.ADDRSPACE_CAST)
_KINDS_WITH_OPERANDS = (
    ValueKind.INSTRUCTION,
    ValueKind.CONSTANT_EXPRESSION,
    ValueKind.CONSTANT_ARRAY,
    ValueKind.CONSTANT_STRUCT,
    ValueKind.CONSTANT_VECTOR,
)
_KERNEL_CONVENTIONS = (71, 76, 91)  # PTX, SPIR and AMDGPU


class Value:
    """Any value. Constants have no class of their own."""

    __slots__ = ("_operands", "_type", "handle", "kind", "opcode", "program")

    def __init__(self, program: "Program", handle: int, kind: int) -> None:
        self.program, self.handle, self.kind = program, handle, kind
        self.opcode: Opcode | None = None
        """Of an instruction or a constant expression."""
        if kind == ValueKind.INSTRUCTION:
            self.opcode = _OPCODES[api.GetInstructionOpcode(handle)]
        elif kind == ValueKind.CONSTANT_EXPRESSION:
            self.opcode = _OPCODES[api.GetConstOpcode(handle)]
        self._type: Type | None = None
        self._operands: tuple[Value, ...] | None = None

    @property
    def type(self) -> Type:
        if self._type is None:
            self._type = self.program.wrap_type(api.TypeOf(self.handle))
        return self._type

    @property
    def name(self) -> str:
        return counted_string(api.GetValueName2, self.handle)

    @name.setter
    def name(self, name: str) -> None:
        require(not name or not self.type.is_void, "a value of type void has no name")
        api.SetValueName2(self.handle, data := encode(name), len(data))

    @property
    def operands(self) -> tuple["Value", ...]:
        if self._operands is None:
            handle, wrap, operand = self.handle, self.program.wrap, api.GetOperand
            count = api.GetNumOperands(handle) if self.kind in _KINDS_WITH_OPERANDS else 0
            self._operands = tuple([wrap(operand(handle, i)) for i in range(count)])
        return self._operands

    @property
    def users(self) -> list["Value"]:
        """Each user once. Plain data, such as a number, has none."""
        found: dict[int, None] = {}
        if self.kind <= ValueKind.CONSTANT_VECTOR or self.kind == ValueKind.INSTRUCTION:
            use = api.GetFirstUse(self.handle)
            while use:
                found[api.GetUser(use)] = None
                use = api.GetNextUse(use)
        return [self.program.wrap(user) for user in found]

    @property
    def is_constant(self) -> bool:
        return bool(api.IsConstant(self.handle))

    @property
    def is_null(self) -> bool:
        return self.kind == ValueKind.NULL

    @property
    def integer(self) -> int | None:
        """The signed value of an integer constant of at most 64 bits. `i1 true` is -1."""
        if self.kind != ValueKind.INTEGER or not 0 < self.type.width <= 64:
            return None
        return int(api.ConstIntGetSExtValue(self.handle))

    @property
    def real(self) -> float | None:
        """The value of a floating-point constant of at most 64 bits."""
        if self.kind != ValueKind.REAL or not self.type.is_real:
            return None
        return float(api.ConstRealGetDouble(self.handle, ctypes.byref(ctypes.c_int())))

    @property
    def text(self) -> str | None:
        """The characters of a constant array of bytes."""
        is_text = self.kind == ValueKind.DATA_ARRAY and api.IsConstantString(self.handle)
        return counted_string(api.GetAsString, self.handle) if is_text else None

    @property
    def fields(self) -> tuple["Value", ...]:
        """The fields of a constant struct; none for any other value."""
        if self.kind not in (ValueKind.CONSTANT_STRUCT, ValueKind.ZERO_AGGREGATE):
            return ()
        count = len(self.type.fields)
        return tuple(self.program.wrap(api.GetAggregateElement(self.handle, i)) for i in range(count))

    @property
    def elements(self) -> list["Value"]:
        """Those of a constant array."""
        count = self.type.size // self.type.element.size if self.is_constant and self.type.element else 0
        return [self.program.wrap(api.GetAggregateElement(self.handle, index)) for index in range(count)]

    @property
    def stripped(self) -> "Value":
        """The pointer that this one is a cast of."""
        value = self
        while value.opcode in _POINTER_CASTS and value.type.is_pointer:
            value = value.operands[0]
        return value

    @property
    def steps(self) -> list[tuple["Value | None", int]] | None:
        """What a `getelementptr` adds: each index with the bytes of its step, or None with a field's offset.

        None if an index is a vector or wider than an address.
        """
        require(self.opcode is Opcode.GEP, "only a getelementptr has an offset")
        steps: list[tuple[Value | None, int]] = []
        current: Type | None = None
        for index in self.operands[1:]:
            if not 0 < index.type.width <= 64:
                return None
            if current and current.is_struct:
                steps.append((None, current.offset_of(field := index.integer or 0)))
                current = current.fields[field]
            else:
                element = current.element if current else None
                current = element or self.program.wrap_type(api.GetGEPSourceElementType(self.handle))
                steps.append((index, current.size))
        return steps

    @property
    def constant_offset(self) -> int | None:
        """The bytes that a `getelementptr` adds, if they are constant."""
        if (steps := self.steps) is None:
            return None
        total = 0
        for index, size in steps:
            if (count := index.integer if index else 1) is None:
                return None
            total += count * size
        return total

    def replace_uses_with(self, other: "Value") -> None:
        require(other is not self and other.type is self.type, "a replacement must be of the same type")
        require(self.kind in (ValueKind.INSTRUCTION, ValueKind.ARGUMENT), "only local values are replaced")
        for user in self.users:
            user._operands = None
        api.ReplaceAllUsesWith(self.handle, other.handle)

    def _forget(self) -> None:
        self.program.forget(self)
        del self.handle


class Argument(Value):
    __slots__ = ()

    @property
    def function(self) -> "Function":
        return cast(Function, self.program.wrap(api.GetParamParent(self.handle)))

    @property
    def copied_type(self) -> Type | None:
        """What a `byval` parameter points to."""
        index = self.function.parameters.index(self) + 1
        found = api.GetEnumAttributeAtIndex(self.function.handle, index, _attribute_kind("byval"))
        return self.program.wrap_type(api.GetTypeAttributeValue(found)) if found else None


class Instruction(Value):
    __slots__ = ()

    @property
    def is_erased(self) -> bool:
        return not hasattr(self, "handle")

    @property
    def block(self) -> "Block":
        return cast(Block, self.program.wrap(api.GetInstructionParent(self.handle)))

    @property
    def function(self) -> "Function":
        return self.block.function

    @property
    def next(self) -> "Instruction | None":
        following = api.GetNextInstruction(self.handle)
        return cast(Instruction, self.program.wrap(following)) if following else None

    @property
    def location(self) -> SourceLocation | None:
        return _location(self.handle, api.GetDebugLocColumn)

    @property
    def is_call(self) -> bool:
        return self.opcode in _CALLS

    @property
    def callee(self) -> "Function | None":
        """The function that a direct call names."""
        target = self.operands[-1].stripped if self.opcode in _CALLS else None
        return target if isinstance(target, Function) else None

    @property
    def must_be_last(self) -> bool:
        """Whether it is a `musttail` call, which only a return may follow."""
        return self.opcode is Opcode.CALL and api.GetTailCallKind(self.handle) == MUST_TAIL

    @property
    def called_type(self) -> Type:
        require(self.is_call, "only a call has a called type")
        return self.program.wrap_type(api.GetCalledFunctionType(self.handle))

    @property
    def arguments(self) -> tuple[Value, ...]:
        require(self.is_call, "only a call has arguments")
        return self.operands[: api.GetNumArgOperands(self.handle)]

    def attribute(self, name: str, index: int = FUNCTION_INDEX) -> int | None:
        """The number in one of LLVM's own attributes on a call, or else on its callee."""
        require(self.is_call, "only a call has attributes")
        if found := api.GetCallSiteEnumAttribute(self.handle, index, _attribute_kind(name)):
            return _attribute_number(found)
        return callee.attribute(name, index) if (callee := self.callee) else None

    def string_attribute(self, name: str) -> str | None:
        require(self.is_call, "only a call has attributes")
        return _string_attribute(api.GetCallSiteStringAttribute, self.handle, name)

    @property
    def predicate(self) -> Predicate:
        require(self.opcode is Opcode.ICMP, "only an icmp has a predicate")
        return Predicate(api.GetICmpPredicate(self.handle))

    @property
    def allocated_type(self) -> Type:
        require(self.opcode is Opcode.ALLOCA, "only an alloca has an allocated type")
        return self.program.wrap_type(api.GetAllocatedType(self.handle))

    @property
    def is_ordered(self) -> bool:
        """Whether a load or a store is atomic or volatile."""
        require(self.opcode in (Opcode.LOAD, Opcode.STORE), "only a load or a store is ordered")
        return bool(api.GetVolatile(self.handle) or api.GetOrdering(self.handle))

    @property
    def incoming(self) -> list[tuple[Value, "Block"]]:
        require(self.opcode is Opcode.PHI, "only a phi has incoming values")
        blocks = (self.program.wrap(api.GetIncomingBlock(self.handle, i)) for i in range(len(self.operands)))
        return [(value, cast(Block, block)) for value, block in zip(self.operands, blocks, strict=True)]

    @property
    def cases(self) -> list[tuple[Value, "Block"]]:
        """A switch's values and their targets, without the default."""
        require(self.opcode is Opcode.SWITCH, "only a switch has cases")
        targets = enumerate(self.block.successors[1:], 1)
        return [(self.program.wrap(api.GetSwitchCaseValue(self.handle, i)), block) for i, block in targets]

    def add_incoming(self, value: Value, block: "Block") -> None:
        require(self.opcode is Opcode.PHI and value.type is self.type, "a phi takes values of its own type")
        api.AddIncoming(self.handle, handle_array([value.handle]), handle_array([block.handle]), 1)
        self._operands = None

    def set_operand(self, index: int, value: Value) -> None:
        require(index >= 0 and self.operands[index].type is value.type, "an operand must keep its type")
        api.SetOperand(self.handle, index, value.handle)
        self._operands = None

    def replace_operand(self, old: Value, new: Value) -> None:
        for index, operand in enumerate(self.operands):
            if operand is old:
                self.set_operand(index, new)

    def drop_attribute(self, name: str) -> None:
        require(self.is_call, "only a call has attributes")
        api.RemoveCallSiteEnumAttribute(self.handle, FUNCTION_INDEX, _attribute_kind(name))

    def erase(self) -> None:
        require(not api.GetFirstUse(self.handle), "an instruction that is still used cannot be erased")
        api.InstructionEraseFromParent(self.handle)
        self._forget()


class Block(Value):
    __slots__ = ()

    @property
    def function(self) -> "Function":
        return cast(Function, self.program.wrap(api.GetBasicBlockParent(self.handle)))

    def __iter__(self) -> Iterator[Instruction]:
        """The block must not change meanwhile; `instructions` is a snapshot."""
        return self.program.chain(api.GetFirstInstruction(self.handle), api.GetNextInstruction)

    @property
    def instructions(self) -> list[Instruction]:
        return list(self)

    @property
    def phis(self) -> list[Instruction]:
        found = []
        for instruction in self:
            if instruction.opcode is not Opcode.PHI:
                break
            found.append(instruction)
        return found

    @property
    def terminator(self) -> Instruction:
        handle = api.GetBasicBlockTerminator(self.handle)
        require(handle, "the block has no terminator")
        return cast(Instruction, self.program.wrap(handle))

    @property
    def successors(self) -> list["Block"]:
        """A conditional branch's first successor is the one for true; a switch's is its default."""
        end = self.terminator.handle
        count = api.GetNumSuccessors(end)
        return [cast(Block, self.program.wrap(api.GetSuccessor(end, i))) for i in range(count)]


class GlobalValue(Value):
    __slots__ = ()

    @property
    def value_type(self) -> Type:
        return self.program.wrap_type(api.GlobalGetValueType(self.handle))

    @property
    def linkage(self) -> Linkage:
        return Linkage(api.GetLinkage(self.handle))

    @linkage.setter
    def linkage(self, linkage: Linkage) -> None:
        api.SetLinkage(self.handle, linkage)

    @property
    def visibility(self) -> Visibility:
        return Visibility(api.GetVisibility(self.handle))

    @property
    def is_local(self) -> bool:
        return self.linkage in (Linkage.INTERNAL, Linkage.PRIVATE)

    @property
    def is_declaration(self) -> bool:
        return bool(api.IsDeclaration(self.handle))

    @property
    def is_replaceable(self) -> bool:
        """Whether the linker may choose a definition that behaves differently."""
        return self.linkage in (Linkage.LINK_ONCE, Linkage.WEAK, Linkage.EXTERNAL_WEAK, Linkage.COMMON)


class GlobalVariable(GlobalValue):
    __slots__ = ()

    @property
    def is_read_only(self) -> bool:
        return bool(api.IsGlobalConstant(self.handle))

    @property
    def initializer(self) -> Value | None:
        handle = api.GetInitializer(self.handle)
        return self.program.wrap(handle) if handle else None

    def initialize(self, value: Value) -> None:
        require(value.is_constant and value.type is self.value_type, "not a constant of the global's type")
        api.SetInitializer(self.handle, value.handle)


class Function(GlobalValue):
    __slots__ = ()

    @property
    def blocks(self) -> list[Block]:
        return list(self.program.chain(api.GetFirstBasicBlock(self.handle), api.GetNextBasicBlock))

    @property
    def instructions(self) -> list[Instruction]:
        """A snapshot, in the order of the blocks."""
        return [instruction for block in self.blocks for instruction in block]

    @property
    def calls(self) -> list[Instruction]:
        """Those that name this function as their callee."""
        return [user for user in self.users if isinstance(user, Instruction) and user.callee is self]

    @property
    def labels(self) -> dict[Block, str]:
        """As the printed IR has them: a block without a name has a number."""
        labels = {block: block.name for block in self.blocks}
        if not all(labels.values()):
            values: list[Value] = [*self.parameters, *(v for block in labels for v in (block, *block))]
            unnamed = (value for value in values if not value.type.is_void and not value.name)
            labels |= {value: str(n) for n, value in enumerate(unnamed) if isinstance(value, Block)}
        return labels

    @property
    def entry(self) -> Block:
        require(not self.is_declaration, "a declaration has no entry block")
        return cast(Block, self.program.wrap(api.GetFirstBasicBlock(self.handle)))

    @property
    def parameters(self) -> list[Argument]:
        handles = (api.GetParam(self.handle, i) for i in range(api.CountParams(self.handle)))
        return [cast(Argument, self.program.wrap(handle)) for handle in handles]

    @property
    def location(self) -> SourceLocation | None:
        return _location(self.handle, lambda _: 0)

    @property
    def has_kernel_convention(self) -> bool:
        return api.GetFunctionCallConv(self.handle) in _KERNEL_CONVENTIONS

    def attribute(self, name: str, index: int = FUNCTION_INDEX) -> int | None:
        """The number in one of LLVM's own attributes, or 0 if it has none. Parameters count from 1."""
        found = api.GetEnumAttributeAtIndex(self.handle, index, _attribute_kind(name))
        return _attribute_number(found) if found else None

    def string_attribute(self, name: str) -> str | None:
        return _string_attribute(api.GetStringAttributeAtIndex, self.handle, name)

    def add_attribute(self, name: str) -> None:
        """Adds one of LLVM's own attributes that has no argument."""
        attribute = api.CreateEnumAttribute(self.program.context, _attribute_kind(name), 0)
        api.AddAttributeAtIndex(self.handle, FUNCTION_INDEX, attribute)

    def drop_attribute(self, name: str, index: int = FUNCTION_INDEX) -> None:
        api.RemoveEnumAttributeAtIndex(self.handle, index, _attribute_kind(name))

    def set_string_attribute(self, name: str, value: str) -> None:
        key, text = encode(name), encode(value)
        attribute = api.CreateStringAttribute(self.program.context, key, len(key), text, len(text))
        api.AddAttributeAtIndex(self.handle, FUNCTION_INDEX, attribute)

    def erase(self) -> None:
        require(not self.users, "a function that is still used cannot be erased")
        blocks = self.blocks
        parts: list[Value] = [*self.parameters, *blocks, *(i for block in blocks for i in block)]
        api.DeleteFunction(self.handle)
        for part in (*parts, self):
            part._forget()


def _attribute_kind(name: str) -> int:
    kind = int(api.GetEnumAttributeKindForName(name.encode(), len(name)))
    require(kind, f"LLVM has no attribute '{name}'")
    return kind


def _attribute_number(attribute: int) -> int:
    return int(api.GetEnumAttributeValue(attribute)) if api.IsEnumAttribute(attribute) else 0


def _string_attribute(getter: Callable[..., Any], handle: int, name: str) -> str | None:
    found = getter(handle, FUNCTION_INDEX, key := encode(name), len(key))
    return counted_string(api.GetStringAttributeValue, found) if found else None


def _location(handle: int, column: Callable[[int], int]) -> SourceLocation | None:
    if not (line := api.GetDebugLocLine(handle)):
        return None
    folder = counted_string(api.GetDebugLocDirectory, handle)
    file = os.path.join(folder, counted_string(api.GetDebugLocFilename, handle))
    return SourceLocation(file, line, column(handle))


_CLASSES: dict[int, type[Value]] = {
    ValueKind.ARGUMENT: Argument,
    ValueKind.BLOCK: Block,
    ValueKind.FUNCTION: Function,
    ValueKind.GLOBAL_VARIABLE: GlobalVariable,
    ValueKind.INSTRUCTION: Instruction,
}


class Program(Types):
    """The mutable view of a module.

    Its objects are valid until the module is closed or something else, such as a pass, changes it.
    Make a new `Program` after that.
    """

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._values: dict[int, Value] = {}

    def expire(self) -> None:
        """Makes every later use of this program, its values and its types an error."""
        for each in (*self._values.values(), *self._types.values(), self):
            expire(each)

    def wrap(self, handle: int) -> Value:
        value = self._values.get(handle)
        if value is None:
            kind = api.GetValueKind(handle)
            value = self._values[handle] = _CLASSES.get(kind, Value)(self, handle, kind)
        return value

    def chain(self, handle: int | None, following: Callable[[int], int | None]) -> Iterator[Any]:
        """The values of one of LLVM's linked lists."""
        while handle:
            yield self.wrap(handle)
            handle = following(handle)

    def forget(self, value: Value) -> None:
        """LLVM will reuse an erased value's address."""
        del self._values[value.handle]

    @property
    def functions(self) -> list[Function]:
        return list(self.chain(api.GetFirstFunction(self.module.handle), api.GetNextFunction))

    @property
    def globals(self) -> list[GlobalVariable]:
        return list(self.chain(api.GetFirstGlobal(self.module.handle), api.GetNextGlobal))

    def function(self, name: str) -> Function | None:
        handle = api.GetNamedFunctionWithLength(self.module.handle, key := encode(name), len(key))
        return cast(Function, self.wrap(handle)) if handle else None

    def global_variable(self, name: str) -> GlobalVariable | None:
        handle = api.GetNamedGlobalWithLength(self.module.handle, key := encode(name), len(key))
        return cast(GlobalVariable, self.wrap(handle)) if handle else None

    def integer(self, type: Type, value: int) -> Value:
        require(type.is_integer, "an integer constant needs an integer type")
        return self.wrap(api.ConstInt(type.handle, value % (1 << min(type.width, 64)), 0))

    def real(self, type: Type, value: float) -> Value:
        require(type.is_real, "a floating-point constant needs a floating-point type")
        return self.wrap(api.ConstReal(type.handle, value))

    def null(self, type: Type) -> Value:
        require(type.size, "the type has no zero")
        return self.wrap(api.ConstNull(type.handle))

    def poison(self, type: Type) -> Value:
        return self.wrap(api.GetPoison(type.handle))

    def struct(self, type: Type, fields: Sequence[Value]) -> Value:
        matches = type.is_struct and tuple(field.type for field in fields) == type.fields
        require(matches and all(field.is_constant for field in fields), "the fields do not fit the struct")
        handles = handle_array([field.handle for field in fields])
        return self.wrap(api.ConstNamedStruct(type.handle, handles, len(handles)))

    def pointer_cast(self, constant: Value, type: Type) -> Value:
        require(
            constant.is_constant and constant.type.is_pointer and type.is_pointer, "not a constant pointer"
        )
        return self.wrap(api.ConstPointerCast(constant.handle, type.handle))

    def add_variable(self, name: str, type: Type, address_space: int, alignment: int) -> GlobalVariable:
        """An internal global with no initial value. LLVM numbers a name that is taken."""
        require(type.size and alignment.bit_count() == 1, "a variable needs a size and an alignment")
        handle = api.AddGlobalInAddressSpace(self.module.handle, type.handle, encode(name), address_space)
        api.SetLinkage(handle, Linkage.INTERNAL)
        api.SetInitializer(handle, api.GetUndef(type.handle))
        api.SetAlignment(handle, alignment)
        return cast(GlobalVariable, self.wrap(handle))

    def add_function(self, name: str, type: Type) -> Function:
        require(type.is_function, "a function needs a function type")
        return cast(Function, self.wrap(api.AddFunction(self.module.handle, encode(name), type.handle)))

    def declare(self, signature: Signature) -> Function:
        """The module's function of this name, or a new declaration."""
        function = self.function(signature.name)
        if function is None:
            function = self.add_function(signature.name, self.function_type(signature))
            function.add_attribute("nounwind")
            if signature.convergent:
                function.add_attribute("convergent")
        return function
