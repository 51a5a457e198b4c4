"""From values to the Fortran variables that they stand for."""

from collections.abc import Callable
from itertools import takewhile

from lowering.drivers.flang.repairs.editing.builder import Builder
from lowering.drivers.flang.repairs.editing.module import Op, Value
from lowering.drivers.flang.repairs.editing.types import FirType
from lowering.mlir_ir.attributes import flag_names

WITH_COPIES_IN_LINE = ("omp.single", "omp.teams", "omp.sections", "omp.taskgroup")

_VIEWS = (
    "fir.convert",
    "fir.embox",
    "fir.rebox",
    "fir.box_addr",
    "fir.load",
    "fir.emboxchar",
    "fir.unboxchar",
)


def declaration_of(value: Value) -> Op | None:
    """The `hlfir.declare` behind a value, also through the descriptor that Flang makes for a clause."""
    while op := value.definition:
        if op.name == "hlfir.declare":
            return op
        if op.name in _VIEWS:
            value = op.operands[0]
        elif op.name == "fir.alloca" and len(stores := stores_to(value)) == 1:
            value = stores[0].operands[0]
        else:
            break
    return None


def is_made_for_clause(value: Value) -> bool:
    """Of the values between a clause's operand and its variable's declaration: it is the descriptor's."""
    return bool(value.defined_by("fir.alloca", "fir.embox", "fir.rebox", "fir.load"))


def stores_to(address: Value) -> list[Op]:
    return [op for op, position in address.uses if op.name == "fir.store" and position == 1]


def storage_of(declaration: Op) -> Value:
    """Where a variable lives: an argument, or the result of an alloca, a global's address and the like."""
    value = (declaration.group("storage") or declaration.operands)[0]
    while op := value.defined_by(*_VIEWS, "hlfir.declare", "fir.coordinate_of"):
        value = op.operands[0]
    return value


def unique_name(declaration: Op) -> str:
    return declaration.text("uniq_name") or ""


def fortran_name(declaration: Op) -> str:
    """Flang writes names in lower case, after a capital that says what they are."""
    return unique_name(declaration).rpartition("E")[2]


def has_attribute(declaration: Op, attribute: str) -> bool:
    """Such as `optional` or `allocatable`."""
    return attribute in flag_names(declaration.attribute("fortran_attrs"))


def visible_declaration(name: str, user: Op, *, within: Op | None = None) -> Op | None:
    """The innermost declaration of a unique name before `user`. Those of a scope are in its first block."""
    inner = user
    for outer in user.ancestors:
        found = None
        for block in dict.fromkeys(
            (outer.body, inner.block) if outer.name.startswith(("omp.", "func.")) else (inner.block,)
        ):
            for op in block.ops:
                if op == inner:
                    break
                if op.name == "hlfir.declare" and unique_name(op) == name:
                    found = op
        if found or outer == within or outer.name == "func.func":
            return found
        inner = outer
    return None


def copies_in_line(construct: Op) -> dict[Op, Op]:
    """The private copies for which Flang uses no recipe: the declaration of each, and of its original."""
    ops = [op for block in construct.blocks() for op in block.ops]
    if construct.name == "omp.sections":  # Its copies come before it.
        before = reversed(construct.block.ops[: construct.block.ops.index(construct)])
        ops = list(takewhile(lambda op: op.name != construct.name, before))
    declarations = (op for op in ops if op.name == "hlfir.declare")
    copies = (op for op in declarations if storage_of(op).defined_by("fir.alloca", "fir.allocmem"))
    pairs = ((op, visible_declaration(unique_name(op), op)) for op in copies)
    return {op: original for op, original in pairs if original and storage_of(original) != storage_of(op)}


def first_assignment(copy: Op, original: Op) -> Op | None:
    """Flang fills a copy that it makes in line from the outer declaration, which nothing else names."""
    stores = (
        user for result in copy.results for user in result.users if user.name in ("hlfir.assign", "fir.store")
    )
    return next((op for op in stores if declaration_of(op.operands[0]) == original), None)


def redeclare_inside(b: Builder, variable: Op, storage: Value, construct: Op) -> None:
    """Makes the construct's code use other storage for a variable from outside."""
    copy = b.copy(variable)
    copy.set_group("dummy_scope", [])
    copy.set_group("storage", [])
    copy.set_operand(0, storage)
    for old, new in zip(variable.results, copy.results, strict=True):
        old.replace(new, inside=construct)


def descriptor_of(b: Builder, declaration: Op) -> Value:
    """With the variable's bounds. A private array is held as the address of one."""
    variable, address = declaration.results
    if variable.type.is_descriptor:
        return variable
    if variable.type.is_address and variable.type.inner.is_descriptor:
        return b.load(variable)
    lengths = [] if address.type.element.has_fixed_size else declaration.group("typeparams")
    return b.embox(address, declaration.group("shape"), lengths)


def in_form_of(b: Builder, descriptor: Value, type: FirType) -> Value:
    """The same data as a descriptor, as the address of one, or as a plain address."""
    if type.is_descriptor:
        return b.convert(descriptor, type)
    if not type.inner.is_descriptor:
        return b.convert(b.data_address(descriptor), type)
    b.store(b.convert(descriptor, type.inner), slot := b.alloca(type.inner))
    return slot


def recomputed(
    b: Builder, value: Value, is_wanted: Callable[[Value], bool], done: dict[Value, Value]
) -> Value:
    """The same value, from copies of the operations behind it as far back as they are wanted."""
    if value not in done and is_wanted(value):
        op = value.owner
        _copy(b, op, is_wanted, done)
        if op.name == "fir.alloca":
            for store in stores_to(value):
                _copy(b, store, is_wanted, done)
    return done.get(value, value)


def _copy(b: Builder, op: Op, is_wanted: Callable[[Value], bool], done: dict[Value, Value]) -> None:
    operands = [recomputed(b, operand, is_wanted, done) for operand in op.operands]
    copy = b.copy(op)
    for position, operand in enumerate(operands):
        copy.set_operand(position, operand)
    done.update(zip(op.results, copy.results, strict=True))
