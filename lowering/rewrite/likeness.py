"""Values that are equal exactly when two operations, or two declarations, mean the same."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from mlir import ir

from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.rewrite import native
from lowering.rewrite.construct import symbol_text
from lowering.rewrite.native import Handle
from lowering.rewrite.regions import REGION_ENDS
from lowering.rewrite.unit import Unit


class Declaration(NamedTuple):
    """Flang declares the same privatizer anew for each variable, under another name and for another line."""

    name: str
    meaning: Hashable
    lines: list[Handle]
    """The constants that `meaning` leaves out."""


class Likeness:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._attribute_names: dict[Handle, list[bytes]] = {}
        self._declaration = cache(self._describe_declaration)
        self.declarations = cache(self._describe_declarations)

    def attributes(self, op: Handle) -> dict[bytes, Handle]:
        """In a fixed order. Listing them is slow, so this asks for those that such operations had before."""
        names = self._attribute_names.setdefault(native.name_id(op), [])
        found = {name: value for name in names if (value := native.inherent_attribute(op, name, len(name)))}
        if len(found) == native.attribute_count(op):
            return found
        listed = native.attribute_handles(op)
        names += [name for name in listed if name not in names]
        return {name: listed[name] for name in names if name in listed}

    def _describe_declarations(self, symbols: Handle) -> list[Declaration]:
        listed = ir.ArrayAttr(native.wrap_attribute(symbols))
        return [self._declaration(symbol_text(listed[index])) for index in range(len(listed))]

    def _describe_declaration(self, name: str) -> Declaration:
        if not (op := self._unit.symbols.get(name)):
            return Declaration(name, name, [])
        if not any(native.first_block(native.region(op, index)) for index in range(native.region_count(op))):
            attributes = self.attributes(op) | {b"sym_name": 0}
            return Declaration(name, (native.name_id(op), *attributes.items()), [])
        lines = source_lines(self._unit, op)
        text = self._text_without(op, [native.defining_op(line) or 0 for line in lines])
        # Two distinct attributes print alike.
        return Declaration(name, name, []) if b"distinct[" in text else Declaration(name, text, lines)

    def _text_without(self, op: Handle, constants: list[Handle]) -> bytes:
        """Only printing shows everything: flags such as `nsw` are no attributes."""
        blank = native.handle(self._unit.types.attribute('""'))
        places = [(op, b"sym_name"), *((constant, b"value") for constant in constants)]
        saved = [native.attribute(*place) for place in places]
        for place in places:
            native.set_attribute(*place, blank)
        text = native.wrap_op(op).get_asm(binary=True, print_generic_op_form=True, use_local_scope=True)
        for place, value in zip(places, saved, strict=True):
            native.set_attribute(*place, value)
        assert isinstance(text, bytes)
        return text


def source_lines(unit: Unit, declaration: Handle) -> list[Handle]:
    """The constants that serve only as the last argument of Flang's library, which takes a line there."""
    regions = (native.region(declaration, index) for index in range(native.region_count(declaration)))
    ops = unit.select([op for region in regions for op in native.region_ops(region)], _is_call_or_construct)
    if any(unit.op_name(op) != "llvm.call" for op in ops):
        return []  # A construct may move its code to a function that every copy of a template shares.
    calls = (op for op in ops if (unit.callee(op) or "").startswith(LIBRARY_PREFIX))
    return [line for call in calls for line in native.operands(call)[-1:] if _is_lone_constant(unit, line)]


def _is_call_or_construct(_: Unit, name: str) -> bool:
    return name == "llvm.call" or not (name.startswith("llvm.") or name in REGION_ENDS)


def _is_lone_constant(unit: Unit, value: Handle) -> bool:
    source = native.defining_op(value)
    return (
        source is not None and unit.op_name(source) == "llvm.mlir.constant" and len(native.uses(value)) == 1
    )
