"""Memrefs in clauses. OpenMP wants an address there, and MLIR's passes would leave a whole descriptor."""

import math

from mlir import ir

from lowering.mlir_ir.nodes import Block, Op, uses
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS
from lowering.mlir_ir.types import Types, Value, scalar_width
from lowering.rewrite.emitter import Emitter, Int

_CAST = "builtin.unrealized_conversion_cast"
_ALLOCATED, _ALIGNED, _OFFSET, _SIZES, _STRIDES = range(5)
_ADDRESSES = (
    *("x", "v", "var_ptr", "varList", "depend_vars", "aligned_vars", "nontemporal_vars", "allocate_vars"),
    *("linear_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars"),
    *("allocator_vars", "copyprivate_vars", "event_handle"),
)
_WRAPPERS = ("omp.wsloop", "omp.simd", "omp.distribute", "omp.taskloop", "omp.loop")
_MAPS = ("map_vars", "has_device_addr_vars", "use_device_addr_vars")


class MemrefClauses:
    """Passes the address of the elements instead, and makes a memref of it again inside the region."""

    def __init__(self, module: ir.Operation) -> None:
        self._types = Types(module.context)
        self._ops = [op for op in Op.of(module).nested() if op.name.startswith("omp.")]
        self._privatizers = {op.text("sym_name"): op for op in self._ops if op.name == "omp.private"}
        self._body = Op.of(module).region.entry
        self._mapped: dict[Value, Value] = {}
        """The memref behind each `omp.map.info`."""
        self._privatized: dict[Op, ir.MemRefType] = {}
        self._passed_on: dict[Value, ir.MemRefType] = {}
        """Arguments of loop wrappers that an inner wrapper names, and the types that they had."""

    def rewrite(self) -> None:
        """Outer operations come first, and a map before the operation that uses it."""
        for op in self._ops:
            if op.name == "omp.map.info":
                self._map(op)
            self._prepare(op)
            for group in op.groups:
                self._clause(op, group)

    def _prepare(self, op: Op) -> None:
        """For the clauses in which an address alone would mean something else."""
        if (pointers := op.values("use_device_ptr_vars")) and all(each in self._mapped for each in pointers):
            op.set_group("use_device_ptr_vars", [])
            op.set_group("use_device_addr_vars", [*op.values("use_device_addr_vars"), *pointers])
        if copied := op.values("copyprivate_vars"):
            names = map(self._copier, [op] * len(copied), copied, op.symbols("copyprivate_syms"))
            references = [ir.FlatSymbolRefAttr.get(name, op.operation.context) for name in names]
            op.set_attribute("copyprivate_syms", ir.ArrayAttr.get(references, op.operation.context))
        event = op.value("event_handle")
        if event is not None and isinstance(type := event.type, ir.MemRefType) and not _holds_handle(type):
            if len(uses(event)) > 1:
                raise op.error(f"an event has 64 bits, which {type} cannot hold")
            e, word = self._before(op), ir.TypeAttr.get(self._types.i64, type.context)
            op.set_group(
                "event_handle", [e.compute("llvm.alloca", self._types.ptr, e.constant(1), elem_type=word)]
            )

    def _copier(self, op: Op, variable: Value, callee: str) -> str:
        """A function of two addresses, which calls one of two memrefs."""
        if not isinstance(type := variable.type, ir.MemRefType):
            return callee
        name, context = f"{callee}.by_address", type.context
        if all(each.symbol_name != name for each in self._body.find("llvm.func")):
            own, called = (ir.FlatSymbolRefAttr.get(each, context) for each in (name, callee))
            template = ir.Module.parse(
                f"""llvm.func internal {own}(%to: !llvm.ptr, %from: !llvm.ptr) {{
                  %both:2 = {_CAST} %to, %from : !llvm.ptr, !llvm.ptr to {type}, {type}
                  func.call {called}(%both#0, %both#1) : ({type}, {type}) -> ()
                  llvm.return
                }}
                func.func private {called}({type}, {type})""",
                context,
            )
            self._body.append(function := Block.of(template.body).first)
            for each in (function, *function.nested()):
                each.operation.location = op.location
            cast, arguments = function.region.entry.first, function.region.arguments
            for argument, memref in zip(arguments, cast.results, strict=True):
                argument.set_type(type)
                memref.replace_all_uses_with(argument)
            cast.erase()
            for argument in arguments:
                self._retype(op, argument, argument)
        return name

    def _clause(self, op: Op, group: str) -> None:
        arguments = op.arguments(group) if group in BLOCK_ARGUMENT_GROUPS and op.regions else []
        for index, (position, value) in enumerate(zip(op.positions(group), op.values(group), strict=True)):
            if group in _MAPS:
                if arguments and (memref := self._mapped.get(value)) is not None:
                    self._retype(op, arguments[index], memref)
            elif value in self._passed_on:
                if group == "private_vars":
                    self._is_given_storage(op, index, self._passed_on[value])
                if arguments:
                    self._retype(op, arguments[index], arguments[index])
            elif isinstance(value.type, ir.MemRefType) and (
                group in _ADDRESSES
                or (group == "private_vars" and self._is_given_storage(op, index, value.type))
            ):
                if arguments:
                    self._retype(op, arguments[index], value)
                for section in op.region.ops[:-1] if arguments and op.name == "omp.sections" else ():
                    repeated = section.region.arguments[ir.BlockArgument(arguments[index]).arg_number]
                    self._retype(op, repeated, value)
                op.set_operand(position, self._address(self._before(op), value))

    def _map(self, op: Op) -> None:
        (memref,) = op.values("var_ptr")
        if not isinstance(type := memref.type, ir.MemRefType):
            return
        element, e = self._element(op, type), self._before(op)
        if (
            op.positions("members")
            or op.positions("var_ptr_ptr")
            or (op.positions("bounds") and type.rank != 1)
        ):
            raise op.error(f"{type} can be mapped only as a whole")
        operands = [self._address(e, memref), *op.values("bounds")]
        if type.rank and len(operands) == 1:
            size: Int = 1
            for dimension in range(type.rank):
                size = e.mul(size, e.extract(self._descriptor(e, memref), self._types.i64, _SIZES, dimension))
            sizes = self._types.attribute("array<i32: 0, 0, 1, 0, 0>")
            bounds = self._types.parse("!omp.map_bounds_ty")
            operands.append(
                e.compute("omp.map.bounds", bounds, e.materialize(size), operandSegmentSizes=sizes)
            )
        op.set_operand(0, operands[0])
        op.set_group("bounds", operands[1:])
        op.set_attribute("var_type", ir.TypeAttr.get(element, element.context))
        op.result.set_type(self._types.ptr)
        self._mapped[op.result] = memref

    def _is_given_storage(self, op: Op, index: int, type: ir.MemRefType) -> bool:
        """A privatizer with an `init` region makes a memref of its own, and is left as it is."""
        privatizer = self._privatizers.get("".join(op.symbols("private_syms")[index : index + 1]))
        if privatizer is None or privatizer.regions[0]:
            return False
        if not type.has_static_shape:
            raise op.error(f"a private {type} needs a privatizer with an 'init' region")
        storage = self._types.array(math.prod(type.shape), self._element(op, type))
        if self._privatized.setdefault(privatizer, type) != type:
            raise op.error("this privatizer also serves a memref of another type")
        privatizer.operation.attributes["type"] = ir.TypeAttr.get(storage, storage.context)
        for region in privatizer.regions:
            for end in region.exits("omp.yield"):
                if end.operands and isinstance(end.operand(0).type, ir.MemRefType):
                    end.set_operand(0, self._address(self._before(end), end.operand(0)))
            for argument in region.arguments:
                if isinstance(argument.type, ir.MemRefType):
                    self._retype(privatizer, argument, argument)
        return True

    def _retype(self, op: Op, argument: Value, original: Value) -> None:
        type = ir.MemRefType(original.type)
        self._element(op, type)
        argument.set_type(self._types.ptr)
        if not (earlier := uses(argument)):
            return
        e = self._at_start(argument)
        if type.has_static_shape:
            descriptor = e.zero(self._descriptor_type(type))
            for dimension, extent in enumerate(type.shape):
                descriptor = e.insert(descriptor, e.constant(extent), _SIZES, dimension)
                descriptor = e.insert(
                    descriptor, e.constant(math.prod(type.shape[dimension + 1 :])), _STRIDES, dimension
                )
        elif original is argument:
            raise op.error(f"'{op.name}' needs a memref of a fixed shape here, unlike {type}")
        else:
            descriptor = self._descriptor(self._before(op), original)
            if op.name == "omp.target":
                descriptor = e.load(self._pass_copy(op, descriptor), descriptor.type)
        descriptor = e.insert(e.insert(descriptor, argument, _ALLOCATED), argument, _ALIGNED)
        memref = e.compute(_CAST, type, descriptor)
        for user, position in earlier:
            if user.name in _WRAPPERS and user.parent.name in _WRAPPERS:
                self._passed_on[argument] = type  # It comes before the new memref.
            else:
                user.set_operand(position, memref)

    def _pass_copy(self, target: Op, value: Value) -> Value:
        """One more map, since a target region can use nothing else from outside."""
        types, e, held = self._types, self._before(target), ir.TypeAttr.get(value.type, value.context)
        e.store(value, slot := e.compute("llvm.alloca", types.ptr, e.constant(1), elem_type=held))
        entry = e.compute(
            "omp.map.info",
            types.ptr,
            slot,
            var_type=held,
            map_type=types.attribute("#omp<clause_map_flags implicit>"),
            map_capture_type=types.attribute("#omp<variable_capture_kind(ByCopy)>"),
            operandSegmentSizes=types.attribute("array<i32: 1, 0, 0, 0>"),
        )
        return target.insert_in_group("map_vars", len(target.positions("map_vars")), entry)

    def _before(self, op: Op) -> Emitter:
        """A loop wrapper holds nothing but its loop, so this is before the outermost."""
        while op.parent.name in _WRAPPERS:
            op = op.parent
        return Emitter.before(self._types, op)

    def _at_start(self, argument: Value) -> Emitter:
        op = Block.defining(argument).first
        while op.parent.name in _WRAPPERS:
            op = op.region.entry.first
        return self._before(op)

    def _address(self, e: Emitter, memref: Value) -> Value:
        descriptor, element = self._descriptor(e, memref), ir.MemRefType(memref.type).element_type
        start, offset = (
            e.extract(descriptor, self._types.ptr, _ALIGNED),
            e.extract(descriptor, self._types.i64, _OFFSET),
        )
        return e.gep(start, self._types.i64 if isinstance(element, ir.IndexType) else element, offset)

    def _descriptor(self, e: Emitter, memref: Value) -> Value:
        return e.compute(_CAST, self._descriptor_type(ir.MemRefType(memref.type)), memref)

    def _descriptor_type(self, type: ir.MemRefType) -> ir.Type:
        types = self._types
        dimensions = [types.array(type.rank, types.i64)] * 2 if type.rank else []
        return types.struct([types.ptr, types.ptr, types.i64, *dimensions])

    def _element(self, op: Op, type: ir.MemRefType) -> ir.Type:
        element = type.element_type
        is_plain = (
            isinstance(element, ir.IntegerType | ir.FloatType | ir.IndexType) and type.memory_space is None
        )
        if not is_plain or type.affine_map != ir.AffineMap.get_identity(type.rank, type.context):
            raise op.error(f"a memref in '{op.name}' must hold numbers in the default layout, unlike {type}")
        return self._types.i64 if isinstance(element, ir.IndexType) else element


def _holds_handle(type: ir.MemRefType) -> bool:
    return not type.has_static_shape or math.prod(type.shape) * (scalar_width(type.element_type) or 64) >= 64
