"""Memrefs in clauses. OpenMP wants an address there, and MLIR's passes would leave a whole descriptor."""

import math

from mlir import ir

from lowering.mlir_ir import native
from lowering.mlir_ir.native import Handle
from lowering.mlir_ir.operand_groups import BLOCK_ARGUMENT_GROUPS, OPERAND_GROUPS
from lowering.mlir_ir.types import Types, Value
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Emitter, Int

_CAST = "builtin.unrealized_conversion_cast"
_ALLOCATED, _ALIGNED, _OFFSET, _SIZES, _STRIDES = range(5)
_ADDRESSES = (
    *("x", "v", "var_ptr", "varList", "depend_vars", "aligned_vars", "nontemporal_vars", "allocate_vars"),
    *("linear_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars"),
)
_WRAPPERS = ("omp.wsloop", "omp.simd", "omp.distribute", "omp.taskloop", "omp.loop")
_MAPS = ("map_vars", "has_device_addr_vars", "use_device_addr_vars")


class MemrefClauses:
    """Passes the address of the elements instead, and makes a memref of it again inside the region."""

    def __init__(self, module: ir.Operation) -> None:
        self._types = Types(module.context)
        self._ops = [
            op for op in native.nested_ops(native.handle(module)) if native.name(op).startswith("omp.")
        ]
        privatizers = (Construct(op) for op in self._ops if native.name(op) == "omp.private")
        self._privatizers = {op.text("sym_name"): op for op in privatizers}
        self._mapped: dict[Handle, Value] = {}
        """The memref behind each `omp.map.info`."""
        self._privatized: dict[Handle, ir.MemRefType] = {}
        self._passed_on: dict[Handle, ir.MemRefType] = {}
        """Arguments of loop wrappers that an inner wrapper names, and the types that they had."""

    def rewrite(self) -> None:
        """Outer operations come first, and a map before the operation that uses it."""
        for op in self._ops:
            if native.name(op) == "omp.map.info":
                self._map(Construct(op))
            for group in OPERAND_GROUPS.get(native.name(op), "").split():
                self._clause(Construct(op), group)

    def _clause(self, op: Construct, group: str) -> None:
        arguments = op.arguments(group) if group in BLOCK_ARGUMENT_GROUPS and op.regions else []
        for index, (position, value) in enumerate(zip(op.positions(group), op.values(group), strict=True)):
            if group in _MAPS:
                if arguments and (memref := self._mapped.get(native.handle(value))) is not None:
                    self._retype(op, arguments[index], memref)
            elif native.handle(value) in self._passed_on:
                if group == "private_vars":
                    self._is_given_storage(op, index, self._passed_on[native.handle(value)])
                if arguments:
                    self._retype(op, arguments[index], arguments[index])
            elif isinstance(value.type, ir.MemRefType) and (
                group in _ADDRESSES
                or (group == "private_vars" and self._is_given_storage(op, index, value.type))
            ):
                if arguments:
                    self._retype(op, arguments[index], value)
                for section in op.region.ops[:-1] if arguments and op.name == "omp.sections" else ():
                    repeated = Construct(section).region.arguments[
                        ir.BlockArgument(arguments[index]).arg_number
                    ]
                    self._retype(op, repeated, value)
                op.operation.operands[position] = self._address(self._before(op.handle), value)

    def _map(self, op: Construct) -> None:
        (memref,) = op.values("var_ptr")
        if not isinstance(type := memref.type, ir.MemRefType):
            return
        element, e = self._element(op, type), self._before(op.handle)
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
        self._set_operands(op, operands, [1, 0, 0, len(operands) - 1])
        op.operation.attributes["var_type"] = ir.TypeAttr.get(element, element.context)
        op.result.set_type(self._types.ptr)
        self._mapped[native.handle(op.result)] = memref

    def _is_given_storage(self, op: Construct, index: int, type: ir.MemRefType) -> bool:
        """A privatizer with an `init` region makes a memref of its own, and is left as it is."""
        privatizer = self._privatizers.get("".join(op.symbols("private_syms")[index : index + 1]))
        if privatizer is None or privatizer.regions[0]:
            return False
        if not type.has_static_shape:
            raise op.error(f"a private {type} needs a privatizer with an 'init' region")
        storage = self._types.array(math.prod(type.shape), self._element(op, type))
        if self._privatized.setdefault(privatizer.handle, type) != type:
            raise op.error("this privatizer also serves a memref of another type")
        privatizer.operation.attributes["type"] = ir.TypeAttr.get(storage, storage.context)
        for region in privatizer.regions:
            for end in (native.wrap_op(each) for each in region.ops if native.name(each) == "omp.yield"):
                if len(end.operands) and isinstance(end.operands[0].type, ir.MemRefType):
                    end.operands[0] = self._address(self._before(native.handle(end)), end.operands[0])
            for argument in region.arguments:
                if isinstance(argument.type, ir.MemRefType):
                    self._retype(privatizer, argument, argument)
        return True

    def _retype(self, op: Construct, argument: Value, original: Value) -> None:
        type = ir.MemRefType(original.type)
        self._element(op, type)
        argument.set_type(self._types.ptr)
        if not (uses := native.uses(native.handle(argument))):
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
            descriptor = self._descriptor(self._before(op.handle), original)
            if op.name == "omp.target":
                descriptor = e.load(self._pass_copy(Construct(op.handle), descriptor), descriptor.type)
        descriptor = e.insert(e.insert(descriptor, argument, _ALLOCATED), argument, _ALIGNED)
        memref = native.handle(e.compute(_CAST, type, descriptor))
        for user, position in uses:
            if native.name(user) in _WRAPPERS and native.name(native.parent_op(user)) in _WRAPPERS:
                self._passed_on[native.handle(argument)] = type  # It comes before the new memref.
            else:
                native.set_operand(user, position, memref)

    def _pass_copy(self, target: Construct, value: Value) -> Value:
        """One more map, since a target region can use nothing else from outside."""
        types, e, held = self._types, self._before(target.handle), ir.TypeAttr.get(value.type, value.context)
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
        operands, groups = list(target.operation.operands), OPERAND_GROUPS[target.name].split()
        operands.insert(target.positions("map_vars").stop, entry)
        self._set_operands(target, operands, [len(target.positions(g)) + (g == "map_vars") for g in groups])
        body = native.first_block(target.region.handle)
        position = native.argument_count(body) - len(target.positions("private_vars"))
        return native.wrap_value(
            native.insert_argument(body, position, native.handle(types.ptr), native.handle(e.location))
        )

    def _set_operands(self, op: Construct, operands: list[Value], sizes: list[int]) -> None:
        native.set_operands(op.handle, list(map(native.handle, operands)))
        op.operation.attributes["operandSegmentSizes"] = self._types.attribute(
            f"array<i32: {', '.join(map(str, sizes))}>"
        )

    def _before(self, op: Handle) -> Emitter:
        """A loop wrapper holds nothing but its loop, so this is before the outermost."""
        while native.name(native.parent_op(op)) in _WRAPPERS:
            op = native.parent_op(op)
        operation = native.wrap_op(op)
        return Emitter(self._types, ir.InsertionPoint(operation), operation.location)

    def _at_start(self, argument: Value) -> Emitter:
        op = native.first_op(native.handle(argument.owner))
        while native.name(native.parent_op(op)) in _WRAPPERS:
            op = native.first_op(native.first_block(native.region(op, 0)))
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

    def _element(self, op: Construct, type: ir.MemRefType) -> ir.Type:
        element = type.element_type
        is_plain = (
            isinstance(element, ir.IntegerType | ir.FloatType | ir.IndexType) and type.memory_space is None
        )
        if not is_plain or type.affine_map != ir.AffineMap.get_identity(type.rank, type.context):
            raise op.error(f"a memref in '{op.name}' must hold numbers in the default layout, unlike {type}")
        return self._types.i64 if isinstance(element, ir.IndexType) else element
