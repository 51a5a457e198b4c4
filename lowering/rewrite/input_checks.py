"""Input that MLIR's verifier accepts, and on which the patterns or MLIR's translation would abort."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from itertools import repeat

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.native import Handle
from lowering.support import formats

_LARGEST_ALIGNMENT = 1 << 32
_FOREIGN_TYPES = frozenset(("index", "none", "memref", "tensor", "complex", "tuple", "->"))
_PUNCTUATION = str.maketrans("<>(),", "     ")


def check_input(module: ir.Operation, own_ops: Collection[str]) -> None:
    """Runs before the patterns. The caller has patterns for `own_ops`, whose dialects may be unknown."""
    root = native.handle(module)
    own_dialects = {name.partition(".")[0] for name in own_ops} - {"llvm", "omp"}
    for name, (op, *_) in native.by_name(native.nested_ops(root)).items():
        dialect = name.partition(".")[0]
        if name in own_ops or dialect in own_dialects or module.context.is_registered_operation(name):
            continue
        message = f"'{name}' is not an operation of MLIR 22, and no pattern lowers it"
        raise error_at(native.location(op), formats.FIR if dialect in ("fir", "hlfir") else message)
    body = native.first_block(native.region(root, 0))
    last = native.terminator(body)
    for op in {native.name_id(op): op for op in reversed(native.ops(body))}.values():
        name = native.name(op)
        is_code = op == last or name == "llvm.call" or native.result_count(op) or native.operand_count(op)
        if is_code and name.startswith(("llvm.", "omp.")) and not name.startswith("llvm.mlir."):
            raise error_at(native.location(op), f"'{name}' stands outside any function")


def _alignment_problem(attribute: ir.Attribute) -> str | None:
    value = ir.IntegerAttr(attribute).value
    if value & (value - 1) or not 0 <= value <= _LARGEST_ALIGNMENT:
        return f"an alignment must be a power of two up to 2^32, not {value}"
    return None


def _parameters_problem(attribute: ir.Attribute) -> str | None:
    for parameter in map(ir.DictAttr, ir.ArrayAttr(attribute)):
        for key in ("llvm.align", "llvm.alignstack"):
            value = parameter[key] if key in parameter else None  # noqa: SIM401
            if isinstance(value, ir.IntegerAttr) and (problem := _alignment_problem(value)):
                return problem
    return None


def _type_problem(attribute: ir.Attribute) -> str | None:
    words = " ".join(str(attribute).split('"')[::2]).translate(_PUNCTUATION).split()
    if any(word in _FOREIGN_TYPES or (word[0] == "!" and not word.startswith("!llvm.")) for word in words):
        return f"{attribute} is not a type of the llvm dialect"
    return None


_Check = tuple[bytes, Callable[[ir.Attribute], str | None]]
_ALIGNMENT: _Check = b"alignment", _alignment_problem
_PARAMETERS: tuple[_Check, ...] = (b"arg_attrs", _parameters_problem), (b"res_attrs", _parameters_problem)

ATTRIBUTE_CHECKS: Mapping[str, tuple[_Check, ...]] = {
    "llvm.alloca": (_ALIGNMENT, (b"elem_type", _type_problem)),
    "llvm.getelementptr": ((b"elem_type", _type_problem),),
    "llvm.mlir.global": (_ALIGNMENT, (b"global_type", _type_problem)),
    "llvm.func": (_ALIGNMENT, (b"function_type", _type_problem), *_PARAMETERS),
    "llvm.call": _PARAMETERS,
    **dict.fromkeys(("llvm.load", "llvm.store", "llvm.atomicrmw", "llvm.cmpxchg"), (_ALIGNMENT,)),
}


def check_attributes(ops: Sequence[Handle], name: str) -> None:
    """For operations of one name. Runs before export, so it sees what patterns took from the input too."""
    for key, problem_of in ATTRIBUTE_CHECKS[name]:
        values = list(map(native.inherent_attribute, ops, repeat(key), repeat(len(key))))
        for value in filter(None, dict.fromkeys(values)):
            if problem := problem_of(native.wrap_attribute(value)):
                raise error_at(native.location(ops[values.index(value)]), problem)
    for op in ops if name == "llvm.mlir.global" else ():
        if value := native.attribute(op, b"value"):
            _check_initial_value(native.wrap_op(op), native.wrap_attribute(value))


def _check_initial_value(variable: ir.Operation, value: ir.Attribute) -> None:
    type = ir.TypeAttr(variable.attributes["global_type"]).value
    with suppress(TypeError):  # The bindings have no class for complex elements.
        value = value.maybe_downcast()
    is_integer = isinstance(value, ir.IntegerAttr | ir.BoolAttr)
    if (is_integer and not isinstance(type, ir.IntegerType)) or (
        isinstance(value, ir.FloatAttr) and not isinstance(type, ir.FloatType | ir.IntegerType)
    ):
        raise error_at(variable.location, f"{value} cannot be the initial value of a global of type {type}")
