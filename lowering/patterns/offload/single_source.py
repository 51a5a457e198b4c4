"""Making both sides of an offloading program from one host module."""

from mlir import ir

from lowering.abi import device
from lowering.abi.device import AddressSpace
from lowering.mlir_ir import native
from lowering.mlir_ir.locations import error_at
from lowering.mlir_ir.types import Types
from lowering.patterns.offload.settings import SINGLE_SOURCE
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import Target
from lowering.support.diagnostics import LoweringError

_ARCHITECTURES = ("nvptx64", "amdgcn", "x86_64", "aarch64")
_HOST_MODULE_ATTRIBUTES = (
    "dlti.dl_spec",
    "llvm.data_layout",
    "fir.target_cpu",
    "fir.target_features",
    "fir.tune_cpu",
)
_HOST_FUNCTION_ATTRIBUTES = ("target_cpu", "tune_cpu", "target_features", "uwtable_kind", "frame_pointer")


def as_host_side(module: ir.Operation) -> None:
    """Makes a host module launch the kernels that `as_device_side` makes from the same module."""
    if Target.of(module).is_device:
        raise error_at(module.location, "this is a device module, and a host module is needed")
    module.attributes[SINGLE_SOURCE] = ir.UnitAttr.get(module.context)


def as_device_side(module: ir.Operation, triple: str, cpu: str | None) -> None:
    architecture, context = triple.partition("-")[0], module.context
    if architecture not in _ARCHITECTURES:
        raise LoweringError(f"'{triple}' is no device triple: it must start with {', '.join(_ARCHITECTURES)}")
    as_host_side(module)
    attributes, is_gpu = module.attributes, architecture in device.DEFAULT_CPUS
    is_same_machine = Target.of(module).triple.partition("-")[0] == architecture and cpu is None
    attributes["llvm.target_triple"] = ir.StringAttr.get(triple, context)
    attributes["omp.is_target_device"] = ir.BoolAttr.get(True, context)
    attributes["omp.is_gpu"] = ir.BoolAttr.get(is_gpu, context)
    if is_same_machine:
        return
    _drop(module, _HOST_MODULE_ATTRIBUTES)
    if is_gpu:
        attributes["llvm.data_layout"] = ir.StringAttr.get(device.DATA_LAYOUTS[architecture], context)
    for op in map(native.wrap_op, native.ops(native.handle(module.regions[0].blocks[0]))):
        if op.name == "llvm.func":
            _drop(op, _HOST_FUNCTION_ATTRIBUTES)
            if cpu or is_gpu:
                op.attributes["target_cpu"] = ir.StringAttr.get(
                    cpu or device.DEFAULT_CPUS[architecture], context
                )
        if is_gpu and op.name in ("llvm.func", "llvm.mlir.global"):
            _drop(op, ("comdat",))
        elif is_gpu and op.name == "llvm.comdat":
            native.erase(native.handle(op))
    if architecture == "amdgcn":
        _use_amdgpu_address_spaces(module)


def _drop(op: ir.Operation, names: tuple[str, ...]) -> None:
    for name in names:
        if name in op.attributes:
            del op.attributes[name]


def _use_amdgpu_address_spaces(module: ir.Operation) -> None:
    """Moves allocas to the stack's address space and globals to the global one, behind generic pointers."""
    types, moved = Types(module.context), set()
    ops = [(op, native.name(op)) for op in native.nested_ops(native.handle(module))]
    for op in (Construct(op) for op, name in ops if name == "llvm.mlir.global"):
        if not op.integer("addr_space"):
            op.operation.attributes["addr_space"] = types.attribute(f"{AddressSpace.GLOBAL:d} : i32")
            moved.add(op.text("sym_name"))
    for handle, name in ops:
        if name == "llvm.alloca":
            _move_result(types, handle, AddressSpace.STACK)
        elif name == "llvm.mlir.addressof" and Construct(handle).text("global_name") in moved:
            _move_result(types, handle, AddressSpace.GLOBAL)
        elif name == "llvm.intr.stacksave":
            _move_result(types, handle, AddressSpace.STACK)
        elif name == "llvm.intr.stackrestore" or name.startswith("llvm.intr.lifetime."):
            cast = Construct.defining(native.wrap_op(handle).operands[0])
            if cast and cast.name == "llvm.addrspacecast":
                native.set_operand(handle, 0, native.operand(cast.handle, 0))


def _move_result(types: Types, handle: native.Handle, space: int) -> None:
    op = native.wrap_op(handle)
    if op.result.type != types.ptr:
        return
    uses = native.uses(native.result(handle, 0))
    op.result.set_type(types.pointer(space))
    b = Emitter(types, ir.InsertionPoint(native.wrap_op(native.next_op(handle))), op.location)
    generic = native.handle(b.cast_pointer(op.result, types.ptr))
    for user, position in uses:
        native.set_operand(user, position, generic)
