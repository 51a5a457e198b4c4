"""Bringing what other MLIR producers leave around `omp` operations to the llvm dialect."""

from collections.abc import Collection

from mlir import ir

from lowering.input.conversion.expansions import expand_atomic_updates, expand_strided_copies
from lowering.input.conversion.unused import drop_unused
from lowering.input.source import Source
from lowering.mlir_ir import modules
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, users, uses

_CAST = "builtin.unrealized_conversion_cast"

# A context knows an operation only once the parser has met its dialect.
_WITNESSES = (
    *("affine.for", "complex.add", "index.add", "math.sin"),
    *("memref.load", "scf.for", "ub.poison", "vector.load"),
    *("linalg.generic", "bufferization.clone"),
)
# `omp` itself brings these in, so they are looked for in the input's bytes.
_ALWAYS_LOADED = ("arith", "cf")
_DIALECTS = frozenset({"func", *_ALWAYS_LOADED, *(name.partition(".")[0] for name in _WITNESSES)})

_VIEWS = ("memref.subview", "memref.expand_shape", "memref.collapse_shape")
_ATOMIC_UPDATES = ("memref.atomic_rmw", "memref.generic_atomic_rmw")
_ONLY_IN_LIBM = ("math.erf", "math.erfc", "math.cbrt", "math.asinh", "math.acosh", "math.atanh")
_CALLING_HELPERS = ("cf.assert", "math.ipowi", "memref.copy", "vector.print")
_TO_LOOPS = {"bufferization": "convert-bufferization-to-memref", "linalg": "convert-linalg-to-loops"}

# Each pass in order, after the dialects and operations that call for it. None means always.
_PASSES = (
    (("math.clampf",), "math-expand-ops{ops=clampf}"),
    (("memref.realloc",), "expand-realloc"),
    (("memref.reshape",), "memref-expand"),
    (("vector.mask",), "func.func(lower-vector-mask)"),
    (("vector.multi_reduction",), "func.func(lower-vector-multi-reduction)"),
    (("vector",), "convert-vector-to-scf"),
    ((*_VIEWS, *_ATOMIC_UPDATES), "expand-strided-metadata"),
    (("affine", "vector", *_VIEWS, *_ATOMIC_UPDATES), "lower-affine"),
    (("math.ipowi",), "convert-math-to-funcs"),
    (("complex",), "convert-complex-to-standard,convert-complex-to-llvm"),
    (None, "convert-scf-to-cf"),
    (("math", "complex"), "convert-math-to-llvm"),
    (_ONLY_IN_LIBM, "convert-math-to-libm"),  # It takes vectors apart.
    (("vector", *_ONLY_IN_LIBM), "convert-vector-to-llvm"),
    (("memref", "vector"), "finalize-memref-to-llvm"),
    (None, "convert-func-to-llvm,convert-arith-to-llvm,convert-cf-to-llvm,convert-index-to-llvm"),
    (None, "convert-ub-to-llvm,convert-openmp-to-llvm,reconcile-unrealized-casts"),
)


def may_need_conversion(module: ir.Operation, source: Source) -> bool:
    """Answers without looking inside any function. A wrong yes costs only time."""
    ending = b"\0" if source.is_bytecode else b"."
    if any(dialect.encode() + ending in source.data for dialect in _ALWAYS_LOADED):
        return True
    if any(map(module.context.is_registered_operation, _WITNESSES)):
        return True
    return bool(Op.of(module).region.find("func.func"))


def convert_to_llvm(module: ir.Operation, lowered_later: Collection[str]) -> None:
    """Runs MLIR's own conversion passes in place. Patterns exist for the operations `lowered_later`."""
    census = Census(Op.of(module))
    names = set(census.names)
    dialects = {name.partition(".")[0] for name in names}
    if dialects.isdisjoint(_DIALECTS):
        return
    if earlier := [passes for dialect, passes in _TO_LOOPS.items() if dialect in dialects]:
        _run(module, earlier)
        census = Census(Op.of(module))
    if "vector" in dialects:
        from lowering.input.conversion.vectors import expand_vectors

        census = Census(Op.of(module)) if expand_vectors(census) else census
    names = set(census.names)
    own = {op.symbol_name for op in census.find("llvm.func", "func.func")}
    helped = [op.location for op in census.find(*_CALLING_HELPERS)]
    directives = drop_unused(census.find(*(name for name in census.names if name.startswith("omp."))))
    if any(isinstance(value.type, ir.MemRefType) for op in directives for value in op.operands):
        from lowering.input.conversion.memrefs import MemrefClauses

        MemrefClauses(module).rewrite()
    expand_strided_copies(census.find("memref.copy"))
    expand_atomic_updates(census.find(*_ATOMIC_UPDATES))
    present = names | {name.partition(".")[0] for name in names}
    _run(module, [passes for causes, passes in _PASSES if causes is None or not present.isdisjoint(causes)])
    if helped:
        from lowering.input.conversion.helpers import define_helpers

        define_helpers(module, own, helped[0])
    if casts := Op.of(module).nested(_CAST):
        _retype_for_patterns(casts, lowered_later)
        _run(module, ["reconcile-unrealized-casts"])
    _refuse_unconverted(module, lowered_later)
    modules.verify(module)


def _run(module: ir.Operation, passes: list[str]) -> None:
    # Between two passes a `memref.alloca_scope` holds several blocks, which its verifier forbids.
    modules.run_passes(module, ",".join(passes), "this module cannot be converted to the llvm dialect")


def _retype_for_patterns(casts: list[Op], lowered_later: Collection[str]) -> None:
    """Gives operations that MLIR's passes do not know the converted types, in place of casts around them."""
    for cast in casts:
        if len(cast.operands) != 1 or len(cast.results) != 1:
            continue
        source, result = cast.operand(0), cast.result
        if Op.defining(source, *lowered_later):
            source.set_type(result.type)
        for user, position in uses(result):
            if source.type == result.type or user.name in lowered_later:
                user.set_operand(position, source)


def _refuse_unconverted(module: ir.Operation, lowered_later: Collection[str]) -> None:
    census = Census(Op.of(module))
    left = [census.first(name) for name in reversed(census.names) if name.partition(".")[0] in _DIALECTS]
    casts = census.find(_CAST)[:1]
    for cast in casts:  # It stands before or after the operation that is to blame.
        neighbours = *users(cast.results[0]), *filter(None, map(Op.defining, cast.operands))
        left += [op for op in neighbours if not op.name.startswith("llvm.")] or [cast]
    for op in left:
        if op.name not in lowered_later or casts:
            raise op.error(f"'{op.name}' cannot be converted to the llvm dialect")
