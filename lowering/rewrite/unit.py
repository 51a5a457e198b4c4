"""The module being lowered: its target, its symbols, and what is shared between its functions."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from mlir import ir

from lowering.abi.signature import Signature
from lowering.abi.targets import AMDGPU, NVPTX, AddressSpace, GpuTarget, gpu_target
from lowering.mlir_ir.locations import error_at, source_location
from lowering.mlir_ir.nodes import Block, Op, Region
from lowering.mlir_ir.rewriter import Rewriter
from lowering.mlir_ir.types import Layout, Types, Value
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Emitter
from lowering.support.diagnostics import Diagnostic

_T = TypeVar("_T")

REGION_ENDS = ("omp.terminator", "omp.yield")
PROTECTED = "2 : i64"
"""The visibility of what the runtime looks up in a device image."""


class Address(NamedTuple):
    """In a global's initial value: a generic pointer to a symbol."""

    symbol: str
    address_space: int = 0


Initializer: TypeAlias = "int | Address | Sequence[Initializer] | None"
"""None is all zero bits; a sequence holds the fields of a record."""


class Target(NamedTuple):
    """What the module is compiled for."""

    triple: str
    is_device: bool
    """The module holds the device side of a program, perhaps for a CPU."""
    is_gpu: bool

    @classmethod
    def of(cls, module: ir.Operation) -> "Target":
        def read(name: str, kind: type[ir.BoolAttr] | type[ir.StringAttr]) -> object:
            attribute = module.attributes.get(name)
            if attribute is not None and not isinstance(attribute, kind):
                expected = "true or false" if kind is ir.BoolAttr else "a string"
                raise error_at(module.location, f"'{name}' must be {expected}")
            if isinstance(attribute, ir.StringAttr):
                return attribute.value_bytes.decode(errors="replace")
            return None if attribute is None else attribute.value

        triple = str(read("llvm.target_triple", ir.StringAttr) or "")
        is_gpu = bool(read("omp.is_gpu", ir.BoolAttr)) or gpu_target(triple) is not None
        return cls(triple, bool(read("omp.is_target_device", ir.BoolAttr)) or is_gpu, is_gpu)

    @property
    def gpu(self) -> GpuTarget:
        """A module that names no GPU is for NVIDIA's. A CPU's address spaces are as plain as those."""
        return gpu_target(self.triple) or NVPTX

    @property
    def is_amdgpu(self) -> bool:
        return self.gpu is AMDGPU


class Patterns(Protocol):
    """The driver, as patterns see it: they inline regions, which hold more constructs."""

    def applies_to(self, op_name: str) -> bool: ...

    def pattern(self, op_name: str) -> object: ...

    def apply(self, op: Op, b: Any) -> None: ...


class Unit:
    """One module on its way through the patterns."""

    def __init__(self, module: ir.Operation, patterns: Patterns) -> None:
        self.module = module
        self.context = module.context
        self.types = Types(self.context)
        self.target = Target.of(module)
        self.patterns = patterns
        self.errors: list[Diagnostic] = []
        self.warnings: list[Diagnostic] = []
        self.block_names: dict[Block, str] = {}
        self.module_flags: dict[str, int] = {}
        self.has_fences = False
        """The input has a fence, or an atomic that orders other accesses."""
        self.rescoped_functions: list[str] = []
        """Functions whose debug info was copied from another's, and so names a compile unit of its own."""
        self.skipped_blocks: set[Block] = set()
        """Blocks of functions that the driver leaves alone, because they will be erased."""
        self.lent_regions: set[Region] = set()
        """Of a caller's own operations. Copies are inlined, since its pattern may hold their values."""
        self.open_constructs: list[str] = []
        """The operations being rewritten, outermost first."""
        self.body = module.regions[0].blocks[0]
        self.symbols: dict[str, Op] = {}
        self._shared: dict[Hashable, Any] = {}
        self._name_counts: dict[str, int] = {}
        for op in Block.of(self.body).ops:
            if isinstance(name := op.attribute("sym_name"), ir.StringAttr):
                try:
                    self.symbols[name.value_bytes.decode()] = op
                except UnicodeDecodeError:
                    raise op.error(f"the name {name} is not UTF-8") from None
        self.rewriter = Rewriter(self.context)

    @property
    def enclosing_construct(self) -> str:
        """The name of the operation around the one being rewritten; empty if that is a function."""
        return "".join(self.open_constructs[-2:-1])

    def symbols_of(self, *kinds: str) -> dict[str, Op]:
        return {name: op for name, op in self.symbols.items() if op.name in kinds}

    def functions(self) -> dict[str, Op]:
        return self.symbols_of("llvm.func")

    def shared(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """What `make` gives the first time that this module is asked for `key`."""
        if key not in self._shared:
            self._shared[key] = make()
        found: _T = self._shared[key]
        return found

    def report_unread(self, op: Construct) -> None:
        for name in op.unread():
            message = f"'{op.name}': the clause behind '{name}' cannot be lowered here"
            self.errors.append(Diagnostic(message, source_location(op.location)))

    def warn(self, op: Op, message: str) -> None:
        warning = Diagnostic(message, source_location(op.location), "warning")
        if warning not in self.warnings[-1:]:
            self.warnings.append(warning)

    def lookup(self, name: str, kind: str, user: Op) -> Construct:
        """The operation that defines a symbol, which must be of the given kind."""
        op = self.symbols.get(name)
        if op is None or op.name != kind:
            raise user.error(f"'{user.name}' refers to @{name}, which is not an '{kind}' of this module")
        return Construct(op)

    def unique_name(self, stem: str) -> str:
        name = stem
        while name in self.symbols:
            count = self._name_counts[stem] = self._name_counts.get(stem, 0) + 1
            name = f"{stem}.{count}"
        return name

    def add_symbol(
        self,
        kind: str,
        name: str,
        attributes: Mapping[str, ir.Attribute],
        location: ir.Location | None = None,
    ) -> ir.Operation:
        """Appends a function or a global with an empty region."""
        emitter = Emitter(
            self.types, ir.InsertionPoint(self.body), location or ir.Location.unknown(self.context)
        )
        named = {"sym_name": ir.StringAttr.get(name, self.context), **attributes}
        op = emitter.create(kind, attributes=named, regions=1).operation
        self.symbols[name] = Op.of(op)
        return op

    def add_copy(self, symbol: Op, stem: str | None = None) -> Op:
        """Appends a copy of a symbol, under a new name."""
        name = self.unique_name(stem or symbol.symbol_name)
        copy = self.symbols[name] = symbol.clone(ir.InsertionPoint(self.body))
        copy.set_attribute("sym_name", ir.StringAttr.get(name, self.context))
        return copy

    def erase_symbol(self, name: str) -> None:
        op = self.symbols.pop(name)
        for region in op.regions:
            for block in region.blocks:
                self.block_names.pop(block, None)
        op.erase()

    def set_linkage(self, symbol: Op, linkage: str) -> None:
        symbol.set_attribute("linkage", self.types.attribute(f"#llvm.linkage<{linkage}>"))

    def declare(self, signature: Signature) -> bool:
        """Declares a runtime function. False if the module already declares it with another type."""
        return self.shared(signature, lambda: self._declare(signature))

    def _declare(self, signature: Signature) -> bool:
        type = ir.TypeAttr.get(self.types.of_function(signature), self.context)
        if signature.name not in self.symbols:
            attributes: dict[str, ir.Attribute] = {
                "function_type": type,
                "no_unwind": self.types.attribute("unit"),
            }
            if signature.convergent and self.target.is_gpu:
                attributes["convergent"] = self.types.attribute("unit")
            self.add_symbol("llvm.func", signature.name, attributes)
            return True
        existing = self.symbols[signature.name]
        if existing.name == "llvm.func" and existing.attribute("function_type") == type:
            return True
        # Fortran interfaces often spell a C function's pointers as integers.
        if existing.name == "llvm.func" and not signature.name.startswith("__"):
            return False
        message = f"@{signature.name} belongs to the OpenMP runtime, and must be a function of type {type}"
        raise existing.error(message)

    def add_global(
        self,
        name: str,
        layout: "Layout | ir.Type",
        value: Initializer = None,
        *,
        linkage: str = "private",
        constant: bool = False,
        address_space: int | None = None,
        **attributes: ir.Attribute,
    ) -> Address:
        """Defines a global. Shared memory cannot have an initial value, so it gets none."""
        type = layout if isinstance(layout, ir.Type) else self.types.of(layout)
        op, address = self._global(name, type, linkage, constant, address_space, attributes)
        emitter = Emitter(self.types, ir.InsertionPoint(op.regions[0].blocks.append()), op.location)
        if address_space == AddressSpace.SHARED:
            initial = emitter.compute("llvm.mlir.undef", type)
        else:
            initial = self._initial_value(emitter, layout, value)
        emitter.create("llvm.return", (initial,))
        return address

    def string(self, text: str) -> Address:
        """A constant, null-terminated copy of `text`."""

        def define() -> Address:
            data = text.encode(errors="surrogateescape") + b"\0"
            value = {"value": ir.StringAttr.get(data, self.context)}
            type = self.types.array(len(data), self.types.i8)
            return self._global(self.unique_name("omp.string"), type, "private", True, None, value)[1]

        return self.shared(("string", text), define)

    def _global(
        self,
        name: str,
        type: ir.Type,
        linkage: str,
        constant: bool,
        address_space: int | None,
        extra: Mapping[str, ir.Attribute],
    ) -> tuple[ir.Operation, Address]:
        space = int(self.target.gpu.global_space if address_space is None else address_space)
        attributes = {
            "global_type": ir.TypeAttr.get(type, self.context),
            "linkage": self.types.attribute(f"#llvm.linkage<{linkage}>"),
            "addr_space": self.types.attribute(f"{space} : i32"),
            **extra,
        }
        if constant:
            attributes["constant"] = self.types.attribute("unit")
        return self.add_symbol("llvm.mlir.global", name, attributes), Address(name, space)

    def _initial_value(self, emitter: Emitter, layout: "Layout | ir.Type", value: Initializer) -> Value:
        type = layout if isinstance(layout, ir.Type) else self.types.of(layout)
        if value is None:
            return emitter.zero(type)
        if isinstance(value, Address):
            return emitter.address_of(*value)
        if isinstance(value, int):
            return emitter.constant(value, type)
        assert not isinstance(layout, str | ir.Type), "a record's value needs its layout"
        record = emitter.zero(type)
        for index, (field, item) in enumerate(zip(layout, value, strict=True)):
            if item:
                record = emitter.insert(record, self._initial_value(emitter, field, item), index)
        return record
