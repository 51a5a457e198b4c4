"""A function that code is being added to."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from mlir import ir

from lowering.mlir_ir.locations import debug_scope, file_location
from lowering.mlir_ir.nodes import Block, Op
from lowering.mlir_ir.types import Value
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import Unit

STORAGE_BLOCK = "omp.alloc"

# What decides how a function's code is generated, and so must hold for regions taken out of it.
_INHERITED_ATTRIBUTES = (
    "target_cpu",
    "tune_cpu",
    "target_features",
    "frame_pointer",
    "uwtable_kind",
    "vscale_range",
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "prefer_vector_width",
    "reciprocal_estimates",
)


def _inherited_attributes(function: Op) -> dict[str, ir.Attribute]:
    return {name: value for name, value in function.attributes.items() if name in _INHERITED_ATTRIBUTES}


class Frame:
    """While open, the function begins `entry -> prologue -> body`.

    The entry holds constants and fixed-size storage. The prologue holds what is worked out once for
    the whole function, such as the thread's id. `close` merges whichever of them stayed empty.
    """

    def __init__(self, unit: Unit, op: Op, body: ir.Block, parameters: Sequence[ir.Type]) -> None:
        self.unit = unit
        self.op = op
        self.region = op.region
        self.name = op.symbol_name
        self.source_name = self.name
        """The function of the input that this code came from."""
        self.debug_scope = debug_scope(location := op.location)
        self.location = file_location(location) or ir.Location.unknown(unit.context)
        self.cache: dict[Hashable, Any] = {}
        """Values that are valid throughout the function, and facts about it."""
        self.is_in_target_region = False
        self.holds_storage = False
        self.has_user_code = False
        self.epilogue: list[Callable[[ir.InsertionPoint], None]] = []
        """Each emits straight-line code at a point where the function returns."""
        self.body = body
        self._prologue = body.create_before()
        self.entry = self._prologue.create_before(*parameters, arg_locs=[self.location] * len(parameters))
        self._entry_branch = self._branch(self.entry, self._prologue)
        self._prologue_branch = self._branch(self._prologue, body)
        self.entry_end = self._entry_branch.point
        self.prologue_end = self._prologue_branch.point

    @classmethod
    def around(cls, unit: Unit, function: Op) -> "Frame":
        """Opens a function of the input."""
        body = function.region.entry.mlir
        unit.block_names.pop(Block.of(body), None)  # It is about to stop being the entry.
        originals = list(body.arguments)
        frame = cls(unit, function, body, [original.type for original in originals])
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
        inherited = parent.unit.shared(("inherited", parent.name), lambda: _inherited_attributes(parent.op))
        frame = cls.helper(parent.unit, name, parameters, {**inherited, **(attributes or {})}, location)
        frame.source_name, frame.debug_scope = parent.source_name, parent.debug_scope
        frame.is_in_target_region = parent.is_in_target_region
        return frame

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
        return cls(unit, Op.of(op), op.regions[0].blocks.append(), parameters)

    @property
    def parameters(self) -> list[Value]:
        return list(self.entry.arguments)

    def add_parameter(self, type: ir.Type) -> Value:
        return self.entry.add_argument(type, self.location)

    def hoist(self, op: Op) -> None:
        """Moves an operation to the end of the entry block."""
        op.move_before(self._entry_branch)

    def close(self, result: ir.Type | None = None) -> None:
        """Tidies the first blocks. A new function gets its type, returning `result` or nothing."""
        unit, names = self.unit, self.unit.block_names
        for last in self.region.exits("llvm.return") if self.epilogue else ():
            for emit in reversed(self.epilogue):
                emit(last.point)
        if self.op.attribute("function_type") is None:
            type = unit.types.function(result or unit.types.void, (p.type for p in self.parameters))
            self.op.set_attribute("function_type", ir.TypeAttr.get(type, unit.context))
        entry, prologue, body = map(Block.of, (self.entry, self._prologue, self.body))
        if body not in names or prologue.first == self._prologue_branch:
            self._prologue_branch.erase()
            unit.rewriter.merge(body, prologue)
            if body in names:
                names[prologue] = names.pop(body)
        if self.holds_storage or prologue in names:
            names.setdefault(prologue, "omp.entry")
        else:
            self._entry_branch.erase()
            unit.rewriter.merge(prologue, entry)
        names[entry] = STORAGE_BLOCK if self.holds_storage else "entry"

    def _branch(self, source: ir.Block, target: ir.Block) -> Op:
        emitter = Emitter(self.unit.types, ir.InsertionPoint(source), self.location)
        return Op.of(emitter.create("llvm.br", successors=(target,)))
