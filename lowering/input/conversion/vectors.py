"""Operations on vectors of several dimensions, for which MLIR has patterns but no pass."""

from mlir import ir

from lowering.input.conversion.expansions import replace_with
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op

_SCRATCH = "lowering.scratch"
_ON_INTEGERS = {"add": "addi", "mul": "muli", "and": "andi", "or": "ori", "xor": "xori"}
_ON_FLOATS = {"add": "addf", "mul": "mulf"}


def expand_vectors(ops: Census) -> bool:
    """Whether there were any."""
    templates = [(op, _transfer(op)) for op in ops.find("vector.load", "vector.store")]
    templates += [(op, _through_memory(op)) for op in ops.find("vector.extract", "vector.insert")]
    templates += [(op, _scan(op)) for op in ops.find("vector.scan")]
    for op, body in templates:
        if body:
            parameters = ", ".join(f"%a{index}: {each.type}" for index, each in enumerate(op.operands))
            results = ", ".join(str(each.type) for each in op.results)
            block = op.block
            replace_with(op, f"func.func @f({parameters}) -> ({results}) {{\n{body}\n}}")
            for scratch in (each for each in block.find("memref.alloca") if each.flag(_SCRATCH)):
                _hoist(scratch)
    return any(body for _, body in templates)


def _hoist(alloca: Op) -> None:
    """Out of loops, which would grow the stack."""
    alloca.remove_attributes(_SCRATCH)
    inner = next(
        op for op in (alloca, *alloca.ancestors) if op.parent.name.startswith(("func.", "llvm.", "omp."))
    )
    if (first := inner.block.region.entry.first) != alloca:
        alloca.move_before(first)


def _spelled(shape: list[int], element: ir.Type, kind: str = "vector") -> str:
    return f"{kind}<{''.join(f'{extent}x' for extent in shape)}{element}>"


def _in_bounds(vector: ir.VectorType) -> str:
    return f"{{in_bounds = [{', '.join(['true'] * vector.rank)}]}}"


def _transfer(op: Op) -> str:
    is_store = op.name == "vector.store"
    vector, memref = ir.VectorType((op.operand(0) if is_store else op.result).type), op.operand(is_store).type
    if vector.rank < 2 or vector.scalable or ir.MemRefType(memref).element_type == vector:
        return ""
    place = f"%a{is_store:d}[{', '.join(f'%a{i}' for i in range(1 + is_store, len(op.operands)))}]"
    if is_store:
        return f"vector.transfer_write %a0, {place} {_in_bounds(vector)} : {vector}, {memref}\nreturn"
    return f"""%pad = ub.poison : {vector.element_type}
      %read = vector.transfer_read {place}, %pad {_in_bounds(vector)} : {memref}, {vector}
      return %read : {vector}"""


def _through_memory(op: Op) -> str:
    """For a position that is not constant, in another dimension than the last."""
    is_insert, positions = op.name == "vector.insert", op.items("static_position")
    whole, is_dynamic = ir.VectorType(op.operand(is_insert).type), ir.ShapedType.is_dynamic_size
    if whole.scalable or not any(map(is_dynamic, positions[: max(whole.rank - 1, 0)])):
        return ""
    part, memref = (
        (op.operand(0) if is_insert else op.result).type,
        _spelled(whole.shape, whole.element_type, "memref"),
    )
    given = (f"%a{index}" for index in range(1 + is_insert, len(op.operands)))
    lines = [f"%c{index} = arith.constant {each} : index" for index, each in enumerate(positions)]
    at = [next(given) if is_dynamic(each) else f"%c{index}" for index, each in enumerate(positions)]
    start, place = (
        f"%m[{', '.join([*first, *['%zero'] * (whole.rank - len(first))])}]" for first in ([], at)
    )
    lines += (
        f"%zero = arith.constant 0 : index\n%pad = ub.poison : {whole.element_type}",
        f"%m = memref.alloca() {{{_SCRATCH}}} : {memref}",
    )

    def write(value: str, type: ir.Type, to: str) -> str:
        if isinstance(type, ir.VectorType):
            return f"vector.transfer_write {value}, {to} {_in_bounds(type)} : {type}, {memref}"
        return f"memref.store {value}, {to} : {memref}"

    def read(type: ir.Type, source: str) -> str:
        if isinstance(type, ir.VectorType):
            return f"%v = vector.transfer_read {source}, %pad {_in_bounds(type)} : {memref}, {type}"
        return f"%v = memref.load {source} : {memref}"

    lines.append(write(f"%a{is_insert:d}", whole, start))
    lines += (write("%a0", part, place), read(whole, start)) if is_insert else (read(part, place),)
    return "\n".join([*lines, f"return %v : {op.result.type}"])


def _scan(op: Op) -> str:
    whole, last = ir.VectorType(op.operand(0).type), op.operand(1).type
    axis, kind, element = op.integer("reduction_dim") or 0, op.enum("kind") or "", whole.element_type
    if whole.scalable:
        return ""
    combine = (_ON_FLOATS if isinstance(element, ir.FloatType) else _ON_INTEGERS).get(kind, kind)
    sizes, ones = [1 if each == axis else extent for each, extent in enumerate(whole.shape)], [1] * whole.rank
    layer, lines = _spelled(sizes, element), [f"%w0 = ub.poison : {whole}"]
    for step in range(whole.shape[axis]):
        at = f"offsets = {[step * (each == axis) for each in range(whole.rank)]}, strides = {ones}"
        lines.append(
            f"%x{step} = vector.extract_strided_slice %a0 {{{at}, sizes = {sizes}}} : {whole} to {layer}"
        )
        if step:
            added = step if op.flag("inclusive") else step - 1
            lines.append(f"%s{step} = arith.{combine} %s{step - 1}, %x{added} : {layer}")
        else:
            first = f"%x0 : {layer}" if op.flag("inclusive") else f"%a1 : {last}"
            lines.append(f"%s0 = vector.shape_cast {first} to {layer}")
        lines.append(
            f"%w{step + 1} = vector.insert_strided_slice %s{step}, %w{step} {{{at}}} : {layer} into {whole}"
        )
    lines.append(f"%last = vector.shape_cast %s{whole.shape[axis] - 1} : {layer} to {last}")
    return "\n".join([*lines, f"return %w{whole.shape[axis]}, %last : {whole}, {last}"])
