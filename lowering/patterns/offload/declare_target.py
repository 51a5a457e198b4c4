"""`omp.declare_target` on variables: those that the device holds, and those that it only points at."""

from typing import NamedTuple, Self

from lowering.abi import offload
from lowering.abi.offload import EntryFlag, Requirement
from lowering.mlir_ir.attributes import fields
from lowering.mlir_ir.nodes import Op, uses
from lowering.mlir_ir.types import Value
from lowering.patterns.offload import table
from lowering.patterns.offload.settings import Settings
from lowering.rewrite import stack
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import PROTECTED, Address, Unit

DECLARE_TARGET = "omp.declare_target"
_EXPORTED = {"internal": "external", "private": "external", "common": "weak", "linkonce": "weak"}


class Declaration(NamedTuple):
    device_type: str
    is_link: bool

    @classmethod
    def of(cls, symbol: Op) -> Self | None:
        if (attribute := symbol.attribute(DECLARE_TARGET)) is None:
            return None
        text = str(attribute)
        if not text.startswith("#omp.declaretarget<"):
            raise symbol.error(f"'{DECLARE_TARGET}' must be an '#omp.declaretarget'")
        values = fields(text)
        return cls(values.get("device_type", "any").strip("()"), values.get("capture_clause") == "(link)")


class Variable(NamedTuple):
    """A variable that both the host and the device know by name."""

    address: Address
    op: Op
    is_indirect: bool
    """The device has only a pointer, to a mapped copy or to the host's own variable."""

    @property
    def is_defined(self) -> bool:
        return bool(self.op.region) or self.op.attribute("value") is not None

    @property
    def pointer_name(self) -> str:
        return self.address.symbol + offload.LINK_POINTER_SUFFIX


def shared_variables(unit: Unit) -> dict[str, Variable]:
    def find() -> dict[str, Variable]:
        is_unified = bool(Settings.of(unit).requirements & Requirement.UNIFIED_SHARED_MEMORY)
        found = {}
        for name, op in unit.symbols_of("llvm.mlir.global").items():
            declared = Declaration.of(op)
            # Each side can have its own copy of a constant.
            if declared and declared.device_type == "any" and not op.flag("constant"):
                address = Address(name, op.integer("addr_space") or 0)
                found[name] = Variable(address, op, declared.is_link or is_unified)
        return found

    return unit.shared("declare target variables", find)


def register_variables(unit: Unit) -> None:
    """In a host module: gives each variable an offload entry."""
    for name, variable in shared_variables(unit).items():
        if variable.is_indirect:
            pointer = unit.add_global(variable.pointer_name, "ptr", variable.address, linkage="weak")
            table.add_entry(unit, pointer.symbol, pointer, unit.types.ptr, EntryFlag.LINK)
        elif variable.is_defined:
            table.add_entry(unit, name, variable.address, variable.op.type("global_type"))


def link_pointer(b: Builder, address: Value) -> Value | None:
    """The host's twin of the pointer through which the device reaches the variable that holds `address`."""
    if not (source := Op.defining(stack.derivation(address)[-1], "llvm.mlir.addressof")):
        return None
    variable = shared_variables(b.unit).get(source.text("global_name") or "")
    return b.address_of(variable.pointer_name) if variable and variable.is_indirect else None


def export_variables(unit: Unit) -> list[str]:
    """In a device module: lets the runtime find each variable or its pointer, and gives their names."""
    variables, protected = shared_variables(unit), unit.types.attribute(PROTECTED)
    pointers, names = {}, []
    for name, variable in variables.items():
        if variable.is_indirect:
            pointers[name] = unit.add_global(
                variable.pointer_name, "ptr", linkage="weak", visibility_=protected
            )
            names.append(variable.pointer_name)
        elif variable.is_defined:
            # LLVM must not take the initial value for granted, nor drop the variable.
            if exported := _EXPORTED.get(variable.op.enum("linkage") or ""):
                unit.set_linkage(variable.op, exported)
            variable.op.set_attribute("visibility_", protected)
            names.append(name)
    if pointers:
        _read_through(unit, pointers)
    return names


def _read_through(unit: Unit, pointers: dict[str, Address]) -> None:
    """Makes each access of a variable load its address first."""
    for function in unit.functions().values():
        for taken in function.nested("llvm.mlir.addressof"):
            if pointer := pointers.get(taken.text("global_name") or ""):
                for user, position in uses(taken.result):
                    b = Emitter(unit.types, user.point, taken.location)
                    address = b.load(b.address_of(*pointer), unit.types.ptr)
                    user.set_operand(position, b.cast_pointer(address, taken.result.type))
                taken.erase()
