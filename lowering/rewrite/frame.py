"""A function that code is being added to."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.locations import file_location
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import Unit

STORAGE_BLOCK = "omp.alloc"

# What decides how a function's code is generated, and so must hold for regions taken out of it.
_INHERITED_ATTRIBUTES = (
    b"target_cpu",
    b"tune_cpu",
    b"target_features",
    b"frame_pointer",
    b"uwtable_kind",
    b"vscale_range",
    b"denormal_fp_math",
    b"denormal_fp_math_f32",
    b"fp_contract",
    b"no_infs_fp_math",
    b"no_nans_fp_math",
    b"no_signed_zeros_fp_math",
    b"prefer_vector_width",
    b"reciprocal_estimates",
)


def inherited_attributes(function: Handle) -> tuple[Handle, ...]:
    return tuple([native.attribute(function, name) for name in _INHERITED_ATTRIBUTES])


class Frame:
    """While open, the function begins `entry -> prologue -> body`.

    The entry holds constants and fixed-size storage. The prologue holds what is worked out once for
    the whole function, such as the thread's id. `close` merges whichever of them stayed empty.
    """

    def __init__(self, unit: Unit, op: ir.Operation, body: ir.Block, parameters: Sequence[ir.Type]) -> None:
        self.unit = unit
        self.op = op
        self.region: Handle = native.region(native.handle(op), 0)
        self.name = ir.StringAttr(op.attributes["sym_name"]).value
        self.source_name = self.name
        """The function of the input that this code came from."""
        self.debug_scope = native.fused_metadata(op.location)
        self.location = file_location(op.location) or ir.Location.unknown(unit.context)
        self.cache: dict[Hashable, Any] = {}
        """Values that are valid throughout the function, and facts about it."""
        self.outlined: list[Handle] = []
        """The functions that were taken out of this one."""
        self.holds_storage = False
        self.has_user_code = False
        self.epilogue: list[Callable[[ir.InsertionPoint], None]] = []
        """Each emits straight-line code at a point where the function returns."""
        self.body = body
        self._prologue = body.create_before()
        self.entry = self._prologue.create_before(*parameters, arg_locs=[self.location] * len(parameters))
        self._entry_branch = self._branch(self.entry, self._prologue)
        self._prologue_branch = self._branch(self._prologue, body)
        self.entry_end = ir.InsertionPoint(self._entry_branch)
        self.prologue_end = ir.InsertionPoint(self._prologue_branch)

    @classmethod
    def around(cls, unit: Unit, function: Handle) -> "Frame":
        """Opens a function of the input."""
        body = native.wrap_block(native.first_block(native.region(function, 0)))
        unit.block_names.pop(native.handle(body), None)  # It is about to stop being the entry.
        originals = list(body.arguments)
        frame = cls(unit, native.wrap_op(function), body, [original.type for original in originals])
        frame.has_user_code = True
        for original, parameter in zip(originals, frame.entry.arguments, strict=True):
            parameter.set_location(original.location)
            original.replace_all_uses_with(parameter)
        for index in reversed(range(len(originals))):
            body.erase_argument(index)
        return frame

    @classmethod
    def new(
        cls,
        parent: "Frame",
        name: str,
        parameters: Sequence[ir.Type],
        location: ir.Location,
        attributes: Mapping[str, ir.Attribute] | None = None,
    ) -> "Frame":
        """Opens a new function, internal unless `attributes` say otherwise. `close` gives it its type."""
        frame = cls.like(parent.unit, native.handle(parent.op), name, parameters, attributes, location)
        frame.source_name, frame.debug_scope = parent.source_name, parent.debug_scope
        parent.outlined.append(native.handle(frame.op))
        return frame

    @classmethod
    def like(
        cls,
        unit: Unit,
        function: Handle,
        name: str,
        parameters: Sequence[ir.Type],
        attributes: Mapping[str, ir.Attribute] | None = None,
        location: ir.Location | None = None,
    ) -> "Frame":
        """A helper whose code is generated as that of `function` is."""
        pairs = zip(_INHERITED_ATTRIBUTES, inherited_attributes(function), strict=True)
        inherited = {key.decode(): native.wrap_attribute(value) for key, value in pairs if value}
        return cls.helper(unit, name, parameters, {**inherited, **(attributes or {})}, location)

    @classmethod
    def helper(
        cls,
        unit: Unit,
        name: str,
        parameters: Sequence[ir.Type],
        attributes: Mapping[str, ir.Attribute] | None = None,
        location: ir.Location | None = None,
    ) -> "Frame":
        """Like `new`, for a function that belongs to no other and has no debug info."""
        defaults = {"linkage": unit.types.attribute("#llvm.linkage<internal>")}
        if unit.target.is_gpu:
            defaults["convergent"] = unit.types.attribute("unit")
        op = unit.add_symbol(
            "llvm.func", unit.unique_name(name), {**defaults, **(attributes or {})}, location
        )
        return cls(unit, op, op.regions[0].blocks.append(), parameters)

    @property
    def parameters(self) -> list[Value]:
        return list(self.entry.arguments)

    def add_parameter(self, type: ir.Type) -> Value:
        return self.entry.add_argument(type, self.location)

    def hoist(self, op: Handle) -> None:
        """Moves an operation to the end of the entry block."""
        native.move_before(op, native.handle(self._entry_branch))

    def close(self, result: ir.Type | None = None) -> None:
        """Tidies the first blocks. A new function gets its type, returning `result` or nothing."""
        unit, names = self.unit, self.unit.block_names
        for block in native.blocks(self.region) if self.epilogue else ():
            if (last := native.terminator(block)) and unit.op_name(last) == "llvm.return":
                for emit in reversed(self.epilogue):
                    emit(ir.InsertionPoint(native.wrap_op(last)))
        if "function_type" not in self.op.attributes:
            type = unit.types.function(result or unit.types.void, (p.type for p in self.parameters))
            self.op.attributes["function_type"] = ir.TypeAttr.get(type, unit.context)
        entry, prologue, body = map(native.handle, (self.entry, self._prologue, self.body))
        branch = native.handle(self._prologue_branch)
        if body not in names or native.first_op(prologue) == branch:
            native.erase(branch)
            unit.rewriter.merge(body, prologue)
            if body in names:
                names[prologue] = names.pop(body)
        if self.holds_storage or prologue in names:
            names.setdefault(prologue, "omp.entry")
        else:
            native.erase(native.handle(self._entry_branch))
            unit.rewriter.merge(prologue, entry)
        names[entry] = STORAGE_BLOCK if self.holds_storage else "entry"

    def _branch(self, source: ir.Block, target: ir.Block) -> ir.Operation:
        emitter = Emitter(self.unit.types, ir.InsertionPoint(source), self.location)
        return emitter.create("llvm.br", successors=(target,))
