"""An LLVM module and the context that owns it."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Self

from lowering.llvm.capi import (
    api,
    counted_string,
    decode,
    encode,
    filled_array,
    handle_array,
    node_operands,
    take_buffer,
    take_message,
)
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.formats import explained_for_llvm

_DiagnosticHandler = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)
_ERROR_SEVERITY = 0
_RETURN_STATUS = 2
_FUNCTION_INDEX = -1
_SUBPROGRAM_UNIT = 5
_FLAGS = b"llvm.module.flags"
_OPENMP_FLAGS = ("openmp", "openmp-device")


class Merge(IntEnum):
    """What linking does with two values of a module flag."""

    MUST_AGREE = 1
    WARNING = 2
    MAX = 7
    MIN = 8


class Module:
    """Use it in a `with`: leaving frees the module and every handle into it."""

    def __init__(self, create: Callable[[int], int]) -> None:
        """`create` makes the module in the LLVM context that it is given."""
        self.context: int = api.ContextCreate()
        self.errors: list[str] = []
        errors = self.errors

        def record(info: int, _: int) -> None:
            if api.GetDiagInfoSeverity(info) == _ERROR_SEVERITY:
                errors.append(take_message(api.GetDiagInfoDescription(info)))

        # Without a handler, an error in linking or code generation exits the process.
        self._handler = _DiagnosticHandler(record)
        api.ContextSetDiagnosticHandler(self.context, self._handler, None)
        try:
            self.handle = create(self.context)
        except BaseException:
            api.ContextDispose(self.context)
            raise

    @classmethod
    def parse(cls, source: str | bytes, name: str = "<input>") -> Self:
        """Reads text IR or bitcode of our own. For a user's there is `read_module`."""
        return cls(lambda context: _parse(context, source, name))

    def link_in(self, source: str | bytes, name: str) -> None:
        """Adds text IR or bitcode, which takes on this module's target."""
        other = _parse(self.context, source, name)
        api.SetTarget(other, api.GetTarget(self.handle))
        api.SetDataLayout(other, api.GetDataLayoutStr(self.handle))
        if api.LinkModules2(self.handle, other):
            raise LoweringError(f"{name} cannot be linked: {'; '.join(self.errors)}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        api.ContextDispose(self.context)

    def __str__(self) -> str:
        return take_message(api.PrintModuleToString(self.handle))

    def bitcode(self) -> bytes:
        return take_buffer(api.WriteBitcodeToMemoryBuffer(self.handle))

    def verify(self) -> None:
        message = ctypes.c_void_p()
        broken = api.VerifyModule(self.handle, _RETURN_STATUS, ctypes.byref(message))
        text = take_message(message.value)
        if broken:
            raise LoweringError(f"invalid LLVM IR: {text.strip()}")

    def raise_errors(self) -> None:
        """Raises what LLVM has reported through the context since the last call."""
        if self.errors:
            errors, self.errors[:] = list(self.errors), []
            raise LoweringError(*errors)

    @property
    def triple(self) -> str:
        return decode(api.GetTarget(self.handle))

    def add_flag(self, name: str, value: int, merge: Merge = Merge.WARNING, bits: int = 32) -> None:
        """Unless the module has it. The C API's own call cannot express every merge rule."""
        key, context = encode(name), self.context
        if api.GetModuleFlag(self.handle, key, len(key)):
            return

        def number(value: int, bits: int) -> int:
            return int(api.ValueAsMetadata(api.ConstInt(api.IntTypeInContext(context, bits), value, 0)))

        parts = handle_array(
            [number(merge, 32), api.MDStringInContext2(context, key, len(key)), number(value, bits)]
        )
        node = api.MetadataAsValue(context, api.MDNodeInContext2(context, parts, len(parts)))
        api.AddNamedMetadataOperand(self.handle, _FLAGS, node)

    def strip_debug_info(self) -> None:
        api.StripModuleDebugInfo(self.handle)

    def name_blocks(self, function: str, names: Sequence[str | None]) -> None:
        """Names a function's first blocks, in order. LLVM numbers repeated names."""
        block = api.GetFirstBasicBlock(self._function(function))
        for name in names:
            if name:
                api.SetValueName2(api.BasicBlockAsValue(block), name.encode(), len(name))
            block = api.GetNextBasicBlock(block)

    def use_first_compile_unit(self, functions: Sequence[str]) -> None:
        """Moves the debug info of `functions` into the compile unit of the first other function."""
        moved = {self._function(name) for name in functions}
        subprograms = {
            function: api.MetadataAsValue(self.context, subprogram)
            for function in self._functions()
            if not api.IsDeclaration(function) and (subprogram := api.GetSubprogram(function))
        }
        ordered = sorted(subprograms, key=lambda function: function in moved)
        for function in moved.intersection(subprograms):
            unit = node_operands(subprograms[ordered[0]])[_SUBPROGRAM_UNIT]
            api.ReplaceMDNodeOperandWith(subprograms[function], _SUBPROGRAM_UNIT, api.ValueAsMetadata(unit))

    def first_function_attribute(self, name: str) -> str:
        """The value of a string attribute on the first function that has it, or an empty string."""
        for function in self._functions():
            if found := api.GetStringAttributeAtIndex(function, _FUNCTION_INDEX, name.encode(), len(name)):
                return counted_string(api.GetStringAttributeValue, found)
        return ""

    @contextmanager
    def hidden_from_openmp_opt(self) -> Iterator[None]:
        """Renames the module flags that switch on LLVM's own OpenMPOpt inside its `-O` pipelines."""
        count = api.GetNamedMetadataNumOperands(self.handle, _FLAGS)
        flags = filled_array(count, api.GetNamedMetadataOperands, self.handle, _FLAGS)
        names = {flag: counted_string(api.GetMDString, node_operands(flag)[1]) for flag in flags}

        def rename(prefix: str) -> None:
            for flag, name in names.items():
                if name in _OPENMP_FLAGS:
                    text = encode(prefix + name)
                    api.ReplaceMDNodeOperandWith(
                        flag, 1, api.MDStringInContext2(self.context, text, len(text))
                    )

        rename("hidden.")
        try:
            yield
        finally:
            rename("")

    def _function(self, name: str) -> int:
        data = encode(name)
        return int(api.GetNamedFunctionWithLength(self.handle, data, len(data)))

    def _functions(self) -> Iterator[int]:
        function = api.GetFirstFunction(self.handle)
        while function:
            yield function
            function = api.GetNextFunction(function)


def _parse(context: int, source: str | bytes, name: str) -> int:
    data = encode(source) if isinstance(source, str) else source
    buffer = api.CreateMemoryBufferWithMemoryRangeCopy(data, len(data), encode(name))
    module, message = ctypes.c_void_p(), ctypes.c_void_p()
    api.ParseIRInContext2(context, buffer, ctypes.byref(module), ctypes.byref(message))
    api.DisposeMemoryBuffer(buffer)
    if not module.value:
        problem = _parse_problem(take_message(message.value), name)
        raise LoweringError(explained_for_llvm(problem, data, name), sources={name: decode(data)})
    return module.value


def _parse_problem(message: str, name: str) -> Diagnostic:
    """LLVM's parser reports `name:line:column: error: text`, or no position for bitcode."""
    place, _, text = message.removeprefix(name).partition("error: ")
    position = [int(part) for part in place.split(":") if part.isdigit()]
    return Diagnostic((text or message).partition("\n")[0], SourceLocation(name, *position[:2]))
