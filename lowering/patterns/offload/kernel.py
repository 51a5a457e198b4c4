"""The device side of `omp.target`: a kernel with its environment."""

from collections.abc import Sequence
from dataclasses import replace

from mlir import ir

from lowering.abi import device, device_runtime
from lowering.abi.device import Configuration, ExecutionMode
from lowering.mlir_ir import native
from lowering.patterns.data.privatization import PrivateClause
from lowering.patterns.offload.body import emit_body, run_on_cpu
from lowering.patterns.offload.declare_target import PROTECTED
from lowering.patterns.offload.flags import Flags
from lowering.patterns.offload.kernel_form import is_spmd_by_form
from lowering.patterns.offload.names import is_local
from lowering.patterns.offload.parameters import Parameter, Passing, word_type
from lowering.patterns.offload.shape import LaunchShape
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.outline import Outline, from_word
from lowering.rewrite.unit import Address
from lowering.strategies import runtime_of
from lowering.strategies.globalization import runs_on_every_thread


def emit_kernel(
    op: Construct, host: Builder, name: str, parameters: Sequence[Parameter], private: PrivateClause
) -> None:
    if name in host.unit.symbols:
        raise op.error(f"the module already has a symbol with this kernel's name, @{name}")
    target = host.unit.target
    if target.is_gpu and target.triple and not target.triple.startswith(("nvptx", "amdgcn")):
        raise op.error(f"kernels cannot be made for '{target.triple}': a GPU must be nvptx64 or amdgcn")
    configuration = _configuration(op, host)
    kernel = Outline(host, name, (host.types.ptr,), _attributes(host, configuration))
    b = kernel.builder
    # No original is within reach, but for those that are parameters.
    private = private._replace(
        items=tuple(i._replace(original=b.poison(i.original.type)) for i in private.items)
    )
    if not b.unit.target.is_gpu:
        received, clause = _received(b, parameters), op.number("thread_limit")
        known = None if clause is None else constant_value(clause)
        limit = next((p.source for p in received if p.is_thread_limit), b.constant(known) if known else None)
        run_on_cpu(b, op, received, private, thread_limit=limit)
    else:
        kernel.use_debug_scope_of(op)
        _emit_for_gpu(op, b, configuration, parameters, private)
    b.return_()
    if kernel.captures():
        raise op.error("the kernel uses a value that only the host computes")
    kernel.close()


def _emit_for_gpu(
    op: Construct,
    b: Builder,
    configuration: Configuration,
    parameters: Sequence[Parameter],
    private: PrivateClause,
) -> None:
    if configuration.mode != ExecutionMode.GENERIC:
        runs_on_every_thread(b.unit).add(b.frame.name)
    if configuration.mode == ExecutionMode.BARE:
        emit_body(b, op, _received(b, parameters), private)
        return
    environment = b.address_of(*_environment(b, b.frame.name, configuration))
    role = b.call(device.TARGET_INIT, environment, b.frame.parameters[0])
    with b.if_(b.compare("eq", role, device.RUNS_USER_CODE), "omp.kernel"):
        emit_body(b, op, _received(b, parameters), private)
        b.run(device.TARGET_DEINIT)


def _received(b: Builder, parameters: Sequence[Parameter]) -> list[Parameter]:
    """Adds the kernel's parameters, and gives them as sources."""
    received: list[Parameter] = []
    for parameter in parameters:
        source = b.frame.add_parameter(b.types.ptr)
        if parameter.is_value and (known := constant_value(parameter.source)) is not None:
            source = b.constant(known, parameter.type)
        elif parameter.passing in (Passing.VALUE, Passing.POINTER):
            source = from_word(b, source, word_type(b.unit, parameter.type) or parameter.type)
            if parameter.is_value and source.type != parameter.type:
                source = b.load(b.spill(source), parameter.type)
        elif parameter.is_value:
            source = b.load(source, parameter.type)
        elif parameter.passing is Passing.CONTENTS:
            data, source = source, b.alloca(parameter.type)
            b.memcpy(source, received.pop().source, b.size_of(parameter.type))
            b.store(data, source)
        received.append(replace(parameter, source=source))
    return received


def _configuration(op: Construct, b: Builder) -> Configuration:
    mode = ExecutionMode.SPMD if is_spmd_by_form(b.unit, op) else ExecutionMode.GENERIC
    mode = ExecutionMode.BARE if op.flag("bare") else mode
    shape = LaunchShape.of(op, b.unit)
    warp_size = device.AMDGPU_WAVEFRONT_SIZE if b.unit.target.is_amdgpu else device_runtime.WARP_SIZE
    return Configuration(
        use_generic_state_machine=int(mode == ExecutionMode.GENERIC),
        may_nest=int(not Flags.of(b.unit).assume_no_nested_parallelism),
        mode=int(mode),
        max_threads=shape.most_threads(mode, warp_size),
        max_teams=shape.most_teams(),
    )


def _attributes(b: Builder, configuration: Configuration) -> dict[str, ir.Attribute]:
    # Should two local functions ever get one name, the link must fail rather than pick either.
    linkage = "external" if is_local(native.handle(b.frame.op)) else "weak_odr"
    attributes = {
        "linkage": b.types.attribute(f"#llvm.linkage<{linkage}>"),
        "visibility_": b.types.attribute(PROTECTED),
    }
    if not b.unit.target.is_gpu:
        return attributes
    is_amdgpu, threads = b.unit.target.is_amdgpu, configuration.max_threads
    named = ['"kernel"', *['["uniform-work-group-size", "true"]'] * is_amdgpu]
    if threads > 0:
        limit = ("amdgpu-flat-work-group-size", f"1,{threads}") if is_amdgpu else ("nvvm.maxntid", threads)
        named += [f'["{key}", "{value}"]' for key, value in (limit, ("omp_target_thread_limit", threads))]
    return {
        **attributes,
        "CConv": b.types.attribute(f"#llvm.cconv<{'amdgpu_kernelcc' if is_amdgpu else 'ptx_kernelcc'}>"),
        "passthrough": b.types.attribute(f"[{', '.join(named)}]"),
    }


def _environment(b: Builder, kernel: str, configuration: Configuration) -> Address:
    protected = b.types.attribute(PROTECTED)
    name = kernel + device.DYNAMIC_ENVIRONMENT_SUFFIX
    dynamic = b.unit.add_global(
        name, device.DYNAMIC_ENVIRONMENT_FIELDS, linkage="weak_odr", visibility_=protected
    )
    return b.unit.add_global(
        kernel + device.KERNEL_ENVIRONMENT_SUFFIX,
        device.KERNEL_ENVIRONMENT_FIELDS,
        (configuration, runtime_of(b).ident_address(located=True), dynamic),
        linkage="weak_odr",
        constant=True,
        visibility_=protected,
    )
