"""Moving code into a function of its own, and passing it the values that it uses from outside."""

from collections.abc import Mapping, Sequence

from mlir import ir

from lowering.mlir_ir.locations import debug_scope
from lowering.mlir_ir.nodes import Op, Use, redirect
from lowering.mlir_ir.types import Value, scalar_width
from lowering.rewrite import debug_info
from lowering.rewrite.builder import Builder
from lowering.rewrite.frame import Frame

CONSTANTS = (
    "llvm.mlir.constant",
    "llvm.mlir.addressof",
    "llvm.mlir.zero",
    "llvm.mlir.undef",
    "llvm.mlir.poison",
)


class Outline:
    """A new function whose code may use any value of the function around it.

    Emit the code with `builder`. Then ask for `captures`, tell `bind` what stands for each of them
    inside, and `close`. The `pass_` methods do the middle steps in the usual ways.
    """

    def __init__(
        self,
        parent: Builder,
        name: str,
        parameters: Sequence[ir.Type],
        attributes: Mapping[str, ir.Attribute] | None = None,
    ) -> None:
        self.parent = parent
        self.frame = Frame.new(parent.frame, name, parameters, parent.location, attributes)
        self.name = self.frame.name
        self.builder = Builder(self.frame, parent.location)
        self._uses: dict[Value, list[Use]] = {}

    def use_debug_scope_of(self, op: Op) -> None:
        """Flang gives a target region a subprogram of its own, and describes its variables in that."""
        self.frame.debug_scope = debug_scope(op.location) or self.frame.debug_scope

    def captures(self) -> list[Value]:
        """The outside values that the code uses, in order of first use. Constants are copied in instead."""
        self._uses = self.frame.region.outside_uses()
        for value in list(self._uses):
            if source := Op.defining(value, *CONSTANTS):
                copy = source.clone(ir.InsertionPoint.at_block_begin(self.frame.entry), self.frame.location)
                redirect(self._uses.pop(value), copy.result)
        return list(self._uses)

    def bind(self, outer: Value, inner: Value) -> None:
        """Makes the code use `inner`, which the prologue defines, in place of a captured value."""
        redirect(self._uses.pop(outer), inner)
        if self.frame.debug_scope is self.parent.frame.debug_scope:
            debug_info.describe_capture(self.builder, outer, inner)

    def close(self, result: ir.Type | None = None) -> None:
        debug_info.keep_extents(self.builder)
        debug_info.give_own_scope(self.frame)
        self.frame.close(result)

    def pass_as_parameters(self) -> list[Value]:
        """Adds a parameter for each capture, and gives the caller's arguments for them."""
        captures = self.captures()
        with self.builder.at(self.frame.prologue_end):
            for value in captures:
                self.bind(value, self.frame.add_parameter(value.type))
        return captures

    def pass_in_words(self, limit: int) -> list[Value]:
        """Adds a pointer parameter for each capture, and gives the caller's arguments for them.

        Scalars travel in the pointer's own bits. Larger values, and all past `limit`, share one record.
        """
        outer, inner = self.parent, self.builder
        captures = self.captures()
        direct = [value for value in captures if self._fits_a_word(value.type)]
        if len(direct) < len(captures) or len(direct) > limit:
            direct = direct[: limit - 1]
        passed = set(direct)
        rest = [value for value in captures if value not in passed]
        words = [to_word(outer, value) for value in direct]
        with inner.at(self.frame.prologue_end):
            for value in direct:
                self.bind(value, from_word(inner, self.frame.add_parameter(outer.types.ptr), value.type))
        if rest:
            words.append(outer.alloca(outer.types.struct(value.type for value in rest)))
            self.pass_in_record(rest, words[-1], self.frame.add_parameter(outer.types.ptr))
        return words

    def pass_in_record(self, captures: Sequence[Value], outer_record: Value, inner_record: Value) -> None:
        """Stores `captures` as the fields of a struct, and loads them again in the prologue."""
        outer, inner = self.parent, self.builder
        type = outer.types.struct(value.type for value in captures)
        for index, value in enumerate(captures):
            outer.store(value, outer.gep(outer_record, type, 0, index))
            with inner.at(self.frame.prologue_end):
                self.bind(value, inner.load(inner.gep(inner_record, type, 0, index), value.type))

    def _fits_a_word(self, type: ir.Type) -> bool:
        return self.parent.types.is_pointer(type) or (scalar_width(type) or 65) <= 64


def to_word(b: Builder, value: Value) -> Value:
    """A pointer or a scalar of at most 64 bits, as a generic pointer."""
    if b.types.is_pointer(value.type):
        return b.cast_pointer(value, b.types.ptr)
    return b.from_bits(b.resize(b.to_bits(value), b.types.i64, signed=False), b.types.ptr)


def from_word(b: Builder, word: Value, type: ir.Type) -> Value:
    if b.types.is_pointer(type):
        return b.cast_pointer(word, type)
    return b.from_bits(b.resize(b.to_bits(word), b.types.integer(scalar_width(type) or 0)), type)
