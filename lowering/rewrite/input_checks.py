"""Input that MLIR's verifier accepts, and on which the patterns or MLIR's translation would abort."""

from collections.abc import Callable, Collection, Mapping

from mlir import ir

from lowering.mlir_ir import structure
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op
from lowering.support import formats

_LARGEST_ALIGNMENT = 1 << 32


def check_input(module: ir.Operation, own_ops: Collection[str]) -> None:
    """Runs before the patterns. The caller has patterns for `own_ops`, whose dialects may be unknown."""
    root = Op.of(module)
    census, own_dialects = Census(root), {name.partition(".")[0] for name in own_ops} - {"llvm", "omp"}
    for name in census.names:
        dialect = name.partition(".")[0]
        if name in own_ops or dialect in own_dialects or module.context.is_registered_operation(name):
            continue
        message = f"'{name}' is not an operation of MLIR 22, and no pattern lowers it"
        raise census.first(name).error(formats.FIR if dialect in ("fir", "hlfir") else message)
    body = root.region.entry
    for name, op in {op.name: op for op in reversed(body.ops)}.items():
        is_code = op == body.terminator or name == "llvm.call" or op.results or op.operands
        if is_code and name.startswith(("llvm.", "omp.")) and not name.startswith("llvm.mlir."):
            raise op.error(f"'{name}' stands outside any function")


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
    return (
        None
        if structure.is_llvm(ir.TypeAttr(attribute).value)
        else f"{attribute} is not a type of the llvm dialect"
    )


_Check = tuple[str, Callable[[ir.Attribute], str | None]]
_ALIGNMENT: _Check = "alignment", _alignment_problem
_PARAMETERS: tuple[_Check, ...] = ("arg_attrs", _parameters_problem), ("res_attrs", _parameters_problem)

_CHECKS: Mapping[str, tuple[_Check, ...]] = {
    "llvm.alloca": (_ALIGNMENT, ("elem_type", _type_problem)),
    "llvm.getelementptr": (("elem_type", _type_problem),),
    "llvm.mlir.global": (_ALIGNMENT, ("global_type", _type_problem)),
    "llvm.func": (_ALIGNMENT, ("function_type", _type_problem), *_PARAMETERS),
    "llvm.call": _PARAMETERS,
    **dict.fromkeys(("llvm.load", "llvm.store", "llvm.atomicrmw", "llvm.cmpxchg"), (_ALIGNMENT,)),
}


def check_attributes(census: Census) -> None:
    """Runs before export, so it sees what patterns took from the input too."""
    for name, checks in _CHECKS.items():
        for key, problem_of in checks:
            for value, ops in census.by_attribute(name, key):
                if problem := problem_of(value):
                    raise ops[0].error(problem)
    for variable in census.find("llvm.mlir.global"):
        _check_initial_value(variable)


def _check_initial_value(variable: Op) -> None:
    type, value = variable.type("global_type"), variable.attribute("value")
    is_integer = isinstance(value, ir.IntegerAttr | ir.BoolAttr)
    if (is_integer and not isinstance(type, ir.IntegerType)) or (
        isinstance(value, ir.FloatAttr) and not isinstance(type, ir.FloatType | ir.IntegerType)
    ):
        raise variable.error(f"{value} cannot be the initial value of a global of type {type}")
