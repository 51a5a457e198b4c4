"""How each function of a module is called from Python, read from its MLIR."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy
from mlir import ir

from lowering.abi import python_calls
from lowering.execution.jit.dtypes import DType, dtype_of
from lowering.execution.jit.memref_results import MemrefResult, is_allocated_for_caller
from lowering.execution.jit.parameters import Buffer, Memref, Number
from lowering.mlir_ir import structure
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.effects import may_be_written


@dataclass
class Prototype:
    symbol: str
    parameters: list[Number | Buffer] = field(default_factory=list)
    results: list[DType | MemrefResult] = field(default_factory=list)
    llvm_parameters: list[str] = field(default_factory=list)
    llvm_results: list[str] = field(default_factory=list)
    problem: str = ""
    """Why Python cannot call it."""

    @property
    def name(self) -> str:
        return self.symbol.removesuffix(python_calls.OWN_SUFFIX)

    def __str__(self) -> str:
        results = f" -> {', '.join(map(str, self.results))}" if self.results else ""
        return f"{self.name}({', '.join(map(str, self.parameters))}){results}"


class _Unsupported(Exception):
    pass


def prototypes(module: ir.Operation) -> Iterator[Prototype]:
    """Those of the functions that are defined and visible."""
    symbols = {op.symbol_name: op for op in Op.of(module).region.find("llvm.func", "func.func")}
    for name, op in symbols.items():
        if op.region and not op.is_local and op.text("sym_visibility") != "private":
            try:
                yield _read(name, op, symbols)
            except _Unsupported as reason:
                refused = Prototype(name)
                refused.problem = f"'{refused.name}' cannot be called from Python: it has {reason}"
                yield refused


def _read(name: str, op: Op, symbols: Mapping[str, Op]) -> Prototype:
    prototype, type = Prototype(name), op.type("function_type")
    if isinstance(type, ir.FunctionType):
        results = list(type.results)
    else:
        function = structure.function(type)
        results = [function.result] * (function.result != ir.Type.parse("!llvm.void", type.context))
        if function.is_variadic or any("llvm.byval" in promises for promises in op.items("arg_attrs")):
            raise _Unsupported("variadic parameters, or a record by value")
    for index, result in enumerate(results):
        returned: DType | MemrefResult
        if isinstance(result, ir.MemRefType):
            is_owned = is_allocated_for_caller(op, index, symbols)
            returned = MemrefResult(_element(result), result.rank, is_owned)
            llvm = returned.llvm_type
        else:
            llvm, returned = _scalar(result)
        prototype.llvm_results.append(llvm)
        prototype.results.append(returned)
    for index, argument in enumerate(op.region.arguments):
        parameter, words = _parameter(f"arg{index}", argument, symbols)
        prototype.parameters.append(parameter)
        prototype.llvm_parameters += words
    if (described := op.text(python_calls.SIGNATURE_ATTRIBUTE)) is not None:
        try:
            _refine(prototype, json.loads(described))
        except (ValueError, TypeError, LookupError, StopIteration):
            problem = f"'{python_calls.SIGNATURE_ATTRIBUTE}' does not describe this function: build it again"
            raise op.error(problem) from None
    return prototype


def _scalar(type: ir.Type) -> tuple[str, DType]:
    """Its name in LLVM, and NumPy's type for it."""
    if isinstance(type, ir.IntegerType) and type.is_signless and type.width in (1, 8, 16, 32, 64):
        return f"i{type.width}", numpy.dtype(f"int{type.width}" if type.width > 1 else "bool")
    if isinstance(type, ir.F32Type | ir.F64Type):
        return "float" if type.width == 32 else "double", numpy.dtype(f"float{type.width}")
    if isinstance(type, ir.IndexType):
        return "i64", numpy.dtype("int64")
    if type == ir.Type.parse("!llvm.ptr", type.context):
        return "ptr", numpy.dtype("uintp")
    raise _Unsupported(f"a parameter or result of type {type}")


def _element(memref: ir.MemRefType) -> DType:
    element = memref.element_type
    if isinstance(element, ir.ComplexType) and isinstance(
        part := element.element_type, ir.F32Type | ir.F64Type
    ):
        return numpy.dtype(f"complex{2 * part.width}")
    return numpy.dtype("float16") if isinstance(element, ir.F16Type) else _scalar(element)[1]


def _parameter(name: str, argument: Value, symbols: Mapping[str, Op]) -> tuple[Number | Buffer, list[str]]:
    type = argument.type
    if not isinstance(type, ir.MemRefType):
        llvm, dtype = _scalar(type)
        if llvm == "ptr":
            return Buffer(name, may_be_written(argument, symbols)), [llvm]
        return Number(name, dtype, has_no_sign=True), [llvm]
    dtype, strides, offset = _element(type), None, 0
    if isinstance(layout := type.layout, ir.StridedLayoutAttr):
        strides, offset = _static(layout.strides), _static([layout.offset])[0] or 0
    elif (
        type.affine_map != ir.AffineMap.get_identity(type.rank, type.context) or type.memory_space is not None
    ):
        raise _Unsupported(f"a parameter of type {type}")
    is_written = may_be_written(argument, symbols)
    memref = Memref(name, is_written, dtype, _static(type.shape), True, strides, offset)
    return memref, ["ptr", "ptr", *["i64"] * (1 + 2 * type.rank)]


def _static(numbers: Sequence[int]) -> list[int | None]:
    return [None if number == ir.ShapedType.get_dynamic_size() else number for number in numbers]


def _refine(prototype: Prototype, signature: Mapping[str, object]) -> None:
    """Adds what the builder knew: names, signs, elements, and which integers are an array's extents."""
    listed, result = signature["parameters"], signature["result"]
    if signature["version"] != python_calls.FORMAT_VERSION or not isinstance(listed, list):
        raise ValueError
    plain, prototype.parameters = iter(prototype.parameters), []
    for name, element, rank in (python_calls.Parameter(*each) for each in listed):
        first, *extents = [next(plain) for _ in range(1 + max(rank, 0))]
        if isinstance(first, Number) != (rank == python_calls.BY_VALUE):
            raise ValueError
        if isinstance(first, Number):
            prototype.parameters.append(Number(name, dtype_of(element)))
        else:
            shape = None if rank == python_calls.ANY_SHAPE else [None] * len(extents)
            prototype.parameters.append(Buffer(name, first.is_written, dtype_of(element), shape))
    if next(plain, None):
        raise ValueError
    if isinstance(result, str):
        prototype.results[0] = dtype_of(result)
