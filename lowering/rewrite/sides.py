"""Making both sides of an offloading program from one host module."""

from mlir import ir

from lowering.abi.targets import AMDGPU, GPU_TARGETS, AddressSpace, architecture_of, gpu_target
from lowering.mlir_ir.locations import error_at, source_location
from lowering.mlir_ir.nodes import Op, redirect, uses
from lowering.mlir_ir.types import Types
from lowering.rewrite.emitter import Emitter
from lowering.rewrite.unit import Target
from lowering.support.diagnostics import LoweringError, SourceLocation

SINGLE_SOURCE = "omp.single_source"
"""Our own mark on a module from which both the host side and the device side are made."""
TARGET_CONSTRUCTS = (
    "omp.target",
    *(f"omp.target_{name}" for name in ("data", "update", "enter_data", "exit_data")),
)

_ARCHITECTURES = (*(gpu.architecture for gpu in GPU_TARGETS), "x86_64", "aarch64")
_HOST_MODULE_ATTRIBUTES = (
    "dlti.dl_spec",
    "llvm.data_layout",
    "fir.target_cpu",
    "fir.target_features",
    "fir.tune_cpu",
)
_HOST_FUNCTION_ATTRIBUTES = ("target_cpu", "tune_cpu", "target_features", "uwtable_kind", "frame_pointer")


class TargetConstructs:
    """An `Adapter` that only notes where a module's target constructs are."""

    def __init__(self) -> None:
        self.places: list[SourceLocation] = []

    def before_conversion(self, module: ir.Operation) -> None:
        pass

    def before_patterns(self, module: ir.Operation) -> None:
        found = (source_location(op.location) for op in Op.of(module).nested(*TARGET_CONSTRUCTS))
        self.places = sorted(filter(None, found))


def as_host_side(module: ir.Operation) -> None:
    """Makes a host module launch the kernels that `as_device_side` makes from the same module."""
    if Target.of(module).is_device:
        raise error_at(module.location, "this is a device module, and a host module is needed")
    module.attributes[SINGLE_SOURCE] = ir.UnitAttr.get(module.context)


def as_device_side(module: ir.Operation, triple: str, cpu: str | None) -> None:
    architecture, context = architecture_of(triple), module.context
    if architecture not in _ARCHITECTURES:
        raise LoweringError(f"'{triple}' is no device triple: it must start with {', '.join(_ARCHITECTURES)}")
    as_host_side(module)
    attributes, gpu = module.attributes, gpu_target(triple)
    is_same_machine = architecture_of(Target.of(module).triple) == architecture and cpu is None
    attributes["llvm.target_triple"] = ir.StringAttr.get(triple, context)
    attributes["omp.is_target_device"] = ir.BoolAttr.get(True, context)
    attributes["omp.is_gpu"] = ir.BoolAttr.get(gpu is not None, context)
    if is_same_machine:
        return
    Op.of(module).remove_attributes(*_HOST_MODULE_ATTRIBUTES)
    if gpu:
        attributes["llvm.data_layout"] = ir.StringAttr.get(gpu.data_layout, context)
        cpu = cpu or gpu.default_cpu
    for op in Op.of(module).region.ops:
        if op.name == "llvm.func":
            op.remove_attributes(*_HOST_FUNCTION_ATTRIBUTES)
            if cpu:
                op.set_attribute("target_cpu", ir.StringAttr.get(cpu, context))
        if gpu and op.name in ("llvm.func", "llvm.mlir.global"):
            op.remove_attributes("comdat")
        elif gpu and op.name == "llvm.comdat":
            op.erase()
    if gpu is AMDGPU:
        _use_amdgpu_address_spaces(module)


def _use_amdgpu_address_spaces(module: ir.Operation) -> None:
    """Moves allocas to the stack's address space and globals to the global one, behind generic pointers."""
    types, root = Types(module.context), Op.of(module)
    moved = {op.symbol_name: op for op in root.nested("llvm.mlir.global") if not op.integer("addr_space")}
    for op in moved.values():
        op.set_attribute("addr_space", types.attribute(f"{AddressSpace.GLOBAL:d} : i32"))
    for op in root.nested():
        if op.name in ("llvm.alloca", "llvm.intr.stacksave"):
            _move_result(types, op, AddressSpace.STACK)
        elif op.name == "llvm.mlir.addressof" and op.text("global_name") in moved:
            _move_result(types, op, AddressSpace.GLOBAL)
        elif op.name.startswith(("llvm.intr.stackrestore", "llvm.intr.lifetime.")) and (
            cast := Op.defining(op.operand(0), "llvm.addrspacecast")
        ):
            op.set_operand(0, cast.operand(0))


def _move_result(types: Types, op: Op, space: int) -> None:
    if op.result.type == types.ptr and (following := op.next):
        earlier = uses(op.result)
        op.result.set_type(types.pointer(space))
        redirect(earlier, Emitter(types, following.point, op.location).cast_pointer(op.result, types.ptr))
