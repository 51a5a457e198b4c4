"""Bringing what other MLIR producers leave around `omp` operations to the llvm dialect."""

from collections.abc import Collection

from mlir import ir

from lowering.input.conversion.expansions import expand_atomic_updates, expand_strided_copies
from lowering.input.source import Source
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at, from_mlir
from lowering.mlir_ir.native import Handle
from lowering.rewrite import export
from lowering.support.diagnostics import LoweringError

_CAST = "builtin.unrealized_conversion_cast"

# A context knows an operation only once the parser has met its dialect.
_WITNESSES = (
    *("affine.for", "complex.add", "index.add", "math.sin"),
    *("memref.load", "scf.for", "ub.poison", "vector.load"),
)
# `omp` itself brings these in, so they are looked for in the input's bytes.
_ALWAYS_LOADED = ("arith", "cf")
_DIALECTS = frozenset({"func", *_ALWAYS_LOADED, *(name.partition(".")[0] for name in _WITNESSES)})

_VIEWS = ("memref.subview", "memref.expand_shape", "memref.collapse_shape")
_ATOMIC_UPDATES = ("memref.atomic_rmw", "memref.generic_atomic_rmw")
_ONLY_IN_LIBM = ("math.erf", "math.erfc", "math.cbrt", "math.asinh", "math.acosh", "math.atanh")

# Each pass in order, after the dialects and operations that call for it. None means always.
_PASSES = (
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
    top_level = native.ops(native.first_block(native.region(native.handle(module), 0)))
    kinds = {native.name_id(op): op for op in top_level}
    return any(native.name(op) == "func.func" for op in kinds.values())


def convert_to_llvm(module: ir.Operation, lowered_later: Collection[str]) -> None:
    """Runs MLIR's own conversion passes in place. Patterns exist for the operations `lowered_later`."""
    groups = native.by_name(native.nested_ops(native.handle(module)))
    names = set(groups)
    dialects = {name.partition(".")[0] for name in names}
    if dialects.isdisjoint(_DIALECTS):
        return
    if any(map(_takes_memref, (op for name in names if name.startswith("omp.") for op in groups[name]))):
        from lowering.input.conversion.memrefs import MemrefClauses

        MemrefClauses(module).rewrite()
    expand_strided_copies(groups.get("memref.copy", ()))
    expand_atomic_updates([op for name in _ATOMIC_UPDATES for op in groups.get(name, ())])
    present = names | dialects
    _run(module, [passes for causes, passes in _PASSES if causes is None or not present.isdisjoint(causes)])
    if _CAST in _kinds(module):
        _retype_for_patterns(module, lowered_later)
    _refuse_unconverted(module, lowered_later)
    export.verify(module)


def _takes_memref(op: Handle) -> bool:
    return any(isinstance(native.wrap_value(value).type, ir.MemRefType) for value in native.operands(op))


def _kinds(module: ir.Operation) -> dict[str, Handle]:
    """One operation of each name in the module."""
    ops = {native.name_id(op): op for op in reversed(native.nested_ops(native.handle(module)))}
    return {native.name(op): op for op in ops.values()}


def _run(module: ir.Operation, passes: list[str]) -> None:
    from mlir.passmanager import PassManager

    manager = PassManager.parse(f"builtin.module({','.join(passes)})", module.context)
    # Between two passes a `memref.alloca_scope` holds several blocks, which its verifier forbids.
    manager.enable_verifier(False)
    try:
        manager.run(module)
    except ir.MLIRError as error:  # type: ignore[attr-defined]
        if problems := [from_mlir(diagnostic) for diagnostic in error.error_diagnostics]:
            raise LoweringError(*problems) from None
        raise error_at(module.location, "this module cannot be converted to the llvm dialect") from None


def _retype_for_patterns(module: ir.Operation, lowered_later: Collection[str]) -> None:
    """Gives operations that MLIR's passes do not know the converted types, in place of casts around them."""
    for cast in [op for op in native.nested_ops(native.handle(module)) if native.name(op) == _CAST]:
        if native.operand_count(cast) != 1 or native.result_count(cast) != 1:
            continue
        operation = native.wrap_op(cast)
        source, result = operation.operands[0], operation.result
        definition = native.defining_op(native.handle(source))
        if definition and native.name(definition) in lowered_later:
            source.set_type(result.type)
        for user, position in native.uses(native.handle(result)):
            if source.type == result.type or native.name(user) in lowered_later:
                native.set_operand(user, position, native.handle(source))
    _run(module, ["reconcile-unrealized-casts"])


def _refuse_unconverted(module: ir.Operation, lowered_later: Collection[str]) -> None:
    kinds = _kinds(module)
    left = [op for name, op in kinds.items() if name.partition(".")[0] in _DIALECTS]
    if cast := kinds.get(_CAST):  # It stands before or after the operation that is to blame.
        users = (user for user, _ in native.uses(native.result(cast, 0)))
        origins = filter(None, map(native.defining_op, native.operands(cast)))
        left += [op for op in (*users, *origins) if not native.name(op).startswith("llvm.")] or [cast]
    for op in left:
        if (name := native.name(op)) not in lowered_later or cast:
            raise error_at(native.wrap_op(op).location, f"'{name}' cannot be converted to the llvm dialect")
