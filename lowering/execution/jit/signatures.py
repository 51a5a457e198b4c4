"""Reading the prototypes of a module's functions from its MLIR."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from platform import machine
from typing import Any

from mlir import ir

from lowering.abi import python_calls
from lowering.execution.jit.parameters import Buffer, Memref, Number, Parameter, View
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.results import MemrefResult, NewArray, Returned
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op, uses
from lowering.mlir_ir.types import Value
from lowering.rewrite.effects import may_be_written

_MEMREF_VIEWS = (
    *("memref.cast", "memref.subview", "memref.reinterpret_cast", "memref.transpose"),
    *("memref.expand_shape", "memref.collapse_shape"),
)
_ADDRESSES = ("llvm.getelementptr", "llvm.select", "omp.map.info", *_MEMREF_VIEWS)
_WITHOUT_ACCESS = (
    "llvm.icmp",
    "memref.dim",
    "omp.target_data",
    "omp.target_enter_data",
    "omp.target_exit_data",
)


class _Unsupported(Exception):
    pass


def prototypes(module: ir.Operation, device: str) -> Iterator[Prototype]:
    """Those of the functions that are defined and visible."""
    symbols = {op.symbol_name: op for op in Op.of(module).region.find("llvm.func", "func.func")}
    for name, op in symbols.items():
        if op.region and not op.is_local and op.text("sym_visibility") != "private":
            try:
                yield _Reader(op, symbols, device).prototype()
            except _Unsupported as reason:
                refused = Prototype(name)
                refused.problem = f"'{refused.name}' cannot be called from Python: it has {reason}"
                yield refused


class _Reader:
    def __init__(self, function: Op, symbols: Mapping[str, Op], device: str) -> None:
        self._op, self._symbols, self._device = function, symbols, device

    def prototype(self) -> Prototype:
        op, type = self._op, self._op.type("function_type")
        if isinstance(type, ir.FunctionType):
            results = list(type.results)
        else:
            function = structure.function(type)
            results = [function.result] * (function.result != ir.Type.parse("!llvm.void", type.context))
            if function.is_variadic or any("llvm.byval" in promises for promises in op.items("arg_attrs")):
                raise _Unsupported("variadic parameters, or a record by value")
        if (described := op.text(python_calls.SIGNATURE_ATTRIBUTE)) is None:
            parameters = [self._parameter(f"arg{i}", each) for i, each in enumerate(op.region.arguments)]
            returned = [self._result(*each) for each in enumerate(results)]
            return Prototype(op.symbol_name, parameters, returned, len(results) > 1)
        try:
            return self._described(json.loads(described), bool(results))
        except (ValueError, TypeError, LookupError, StopIteration):
            problem = f"'{python_calls.SIGNATURE_ATTRIBUTE}' does not describe this function: build it again"
            raise op.error(problem) from None

    def _result(self, index: int, type: ir.Type) -> Returned:
        if not isinstance(type, ir.MemRefType):
            return Returned(_scalar(type))
        is_owned = _is_allocated_for_caller(self._op, index, self._symbols)
        return MemrefResult(_scalar(type.element_type), type.rank, is_owned)

    def _parameter(self, name: str, argument: Value) -> Parameter:
        type = argument.type
        if not isinstance(type, ir.MemRefType):
            element = _scalar(type)
            return self._buffer(name, argument) if element == "uintp" else Number(name, element, True)
        strides, offset = None, 0
        if isinstance(layout := type.layout, ir.StridedLayoutAttr):
            strides, offset = _static(layout.strides), _static([layout.offset])[0] or 0
        elif type.affine_map != ir.AffineMap.get_identity(type.rank, type.context):
            raise _Unsupported(f"a parameter of type {type}")
        if type.memory_space is not None:
            raise _Unsupported(f"a parameter of type {type}")
        plain = replace(self._buffer(name, argument), shape=_static(type.shape), has_no_sign=True)
        fields = {**vars(plain), "element": _scalar(type.element_type)}
        return Memref(**fields, strides=strides, offset=offset)

    def _buffer(self, name: str, argument: Value) -> Buffer:
        stays = self._device == "cuda" and not _may_be_used_on_host(argument, self._symbols)
        return Buffer(name, may_be_written(argument, self._symbols), stays_on_device=stays)

    def _described(self, signature: Mapping[str, Any], has_result: bool) -> Prototype:
        """From what the builder knew: names, signs, elements, and which integers are an array's extents."""
        result, arguments = signature["result"], iter(self._op.region.arguments)
        if signature["version"] not in python_calls.READABLE_VERSIONS or has_result != bool(result):
            raise ValueError
        listed = (python_calls.Parameter(*each) for each in signature["parameters"])
        prototype = Prototype(self._op.symbol_name, [self._listed(each, arguments) for each in listed])
        if next(arguments, None) is not None:
            raise ValueError
        if isinstance(result, str):
            prototype.results = [Returned(result)]
        elif result:
            prototype.is_tuple = bool(result["is_tuple"])
            for element, rank in result["parts"]:
                prototype.results.append(Returned(element) if rank < 0 else NewArray(element, rank))
        prototype.records = [(name, element) for name, element in signature.get("records", ())]
        str(prototype)  # It fails if an element is not one.
        return prototype

    def _listed(self, listed: python_calls.Parameter, arguments: Iterator[Value]) -> Parameter:
        name, element, rank, is_strided = listed
        first, *_ = [next(arguments) for _ in range(1 + max(rank, 0) * (1 + is_strided))]
        if structure.is_pointer(first.type) == (rank == python_calls.BY_VALUE):
            raise ValueError
        if rank == python_calls.BY_VALUE:
            return Number(name, str(element))
        shape = None if rank == python_calls.ANY_SHAPE else [None] * rank
        buffer = replace(self._buffer(name, first), element=element, shape=shape)
        is_lenient = self._device == "host" and machine() == "x86_64"
        return View(**vars(buffer), needs_alignment=not is_lenient) if is_strided else buffer


def _scalar(type: ir.Type) -> str:
    """NumPy's name for it."""
    if isinstance(type, ir.IntegerType) and type.is_signless and type.width in (1, 8, 16, 32, 64):
        return f"int{type.width}" if type.width > 1 else "bool"
    if isinstance(type, ir.F16Type | ir.F32Type | ir.F64Type):
        return f"float{type.width}"
    if isinstance(type, ir.ComplexType) and isinstance(part := type.element_type, ir.F32Type | ir.F64Type):
        return f"complex{2 * part.width}"
    if isinstance(type, ir.IndexType):
        return "int64"
    if type == ir.Type.parse("!llvm.ptr", type.context):
        return "uintp"
    raise _Unsupported(f"a parameter or result of type {type}")


def _static(numbers: Sequence[int]) -> list[int | None]:
    return [None if number == ir.ShapedType.get_dynamic_size() else number for number in numbers]


def _is_allocated_for_caller(
    function: Op, index: int, symbols: Mapping[str, Op], seen: tuple[Op, ...] = ()
) -> bool:
    """Whether a result is certain to come from `memref.alloc`."""
    returned = [op.operand(index) for op in function.region.exits("func.return")]
    for value in returned:
        while view := Op.defining(value, *_MEMREF_VIEWS):
            value = view.operand(0)
        if (call := Op.defining(value, "func.call")) and function not in seen:
            callee = symbols[call.text("callee") or ""]
            if _is_allocated_for_caller(callee, call.results.index(value), symbols, (*seen, function)):
                continue
        is_stored = any(user.name == "memref.store" and not at for user, at in uses(value))
        if is_stored or not Op.defining(value, "memref.alloc"):
            return False
    return bool(returned)


def _may_be_used_on_host(value: Value, symbols: Mapping[str, Op]) -> bool:
    pending, seen = [value], {value}
    while pending:
        for user, position in uses(pending.pop()):
            aliases = []
            if user.name in _ADDRESSES and "always" not in (user.enum("map_type") or "").split("|"):
                aliases = user.results
            elif user.name in ("llvm.call", "func.call"):
                callee = symbols.get(user.text("callee") or "")
                if not (aliases := callee.region.arguments[position : position + 1] if callee else []):
                    return True
            elif user.name == "omp.target":
                if (
                    user.positions("if_expr")
                    or user.positions("device")
                    or position in user.positions("private_vars")
                ):
                    return True
            elif user.name not in _WITHOUT_ACCESS:
                return True
            pending += set(aliases) - seen
            seen.update(aliases)
    return False
