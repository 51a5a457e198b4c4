"""The device side of `omp.target`: a kernel with its environment."""

import os
import zlib

from mlir import ir

from lowering.abi import device
from lowering.abi.device import Configuration, ExecutionMode
from lowering.patterns.kernel_form import is_spmd_by_form, only_construct
from lowering.patterns.maps import MapInfo
from lowering.patterns.privatization import PrivateClause, privatized
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import constant_value
from lowering.rewrite.locations import source_location
from lowering.rewrite.outline import Outline
from lowering.rewrite.unit import Address
from lowering.strategies import runtime_of
from lowering.strategies.globalization import runs_on_every_thread


def kernel_name(op: Construct, b: Builder) -> str:
    """The same on host and device, and in every build folder."""
    place = source_location(op.location)
    file, line = (os.path.basename(place.file), place.line) if place else ("", 0)
    stem = f"{device.KERNEL_PREFIX}0_{zlib.crc32(file.encode()):x}_{b.frame.source_name}_l{line}"
    taken: dict[str, int] = b.unit.shared("kernel names", dict)
    taken[stem] = taken.get(stem, -1) + 1
    return f"{stem}_{taken[stem]}" if taken[stem] else stem


def emit_kernel(op: Construct, host: Builder) -> None:
    if not host.unit.target.is_gpu:
        raise op.error("kernels can be made only for GPUs")
    op.accept("nowait", "depend_vars", "depend_kinds")  # They order the launch, which is the host's work.
    for argument, value in zip(op.arguments("host_eval_vars"), op.values("host_eval_vars"), strict=True):
        host.replace(argument, value)
    configuration = _configuration(op, host)
    kernel = Outline(host, kernel_name(op, host), (host.types.ptr,), _attributes(host, configuration))
    kernel.use_debug_scope_of(op)
    if configuration.mode == ExecutionMode.SPMD:
        runs_on_every_thread(host.unit).add(kernel.name)
    b = kernel.builder
    environment = b.address_of(*_environment(b, kernel.name, configuration))
    role = b.call(device.TARGET_INIT, environment, kernel.frame.parameters[0])
    private = PrivateClause.of(op, b.unit)
    with b.if_(b.compare("eq", role, device.RUNS_USER_CODE), "omp.kernel"):
        _bind_parameters(op, b)
        with privatized(b, private):
            b.inline(op.region, name="omp.target.region")
        b.run(device.TARGET_DEINIT)
    b.return_()
    if kernel.captures():
        raise op.error("the kernel uses a value that only the host computes")
    kernel.close()


def _bind_parameters(op: Construct, b: Builder) -> None:
    """One 8-byte parameter for each map: an address, or the bits of a value that is passed by copy."""
    for argument, entry in zip(op.arguments("map_vars"), op.values("map_vars"), strict=True):
        parameter = b.frame.add_parameter(b.types.ptr)
        b.replace(argument, b.spill(parameter) if MapInfo.of(entry, op).by_copy else parameter)


def _configuration(op: Construct, b: Builder) -> Configuration:
    teams = only_construct(b.unit, op.region, "omp.teams")
    limits = [_known(op, "thread_limit"), _known(teams, "thread_limit")]
    given = [limit for limit in limits if limit is not None]
    threads = min(
        (limit for limit in given if limit > 0), default=-1 if given else device.DEFAULT_THREAD_LIMIT
    )
    most_teams = 1 if teams is None else _known(teams, "num_teams_upper") or -1
    is_spmd = is_spmd_by_form(b.unit, op)
    mode = ExecutionMode.SPMD if is_spmd else ExecutionMode.GENERIC
    return Configuration(int(not is_spmd), 1, int(mode), max_threads=threads, max_teams=most_teams)


def _known(op: Construct | None, clause: str) -> int | None:
    """None if the clause is absent; -1 if only the host knows its value."""
    value = op.value(clause) if op else None
    return None if value is None else constant_value(value) or -1


def _attributes(b: Builder, configuration: Configuration) -> dict[str, ir.Attribute]:
    is_amdgpu, threads = b.unit.target.is_amdgpu, configuration.max_threads
    named = ['"kernel"']
    if threads > 0:
        limit = ("amdgpu-flat-work-group-size", f"1,{threads}") if is_amdgpu else ("nvvm.maxntid", threads)
        named += [f'["{key}", "{value}"]' for key, value in (limit, ("omp_target_thread_limit", threads))]
    return {
        "linkage": b.types.attribute("#llvm.linkage<weak_odr>"),
        "visibility_": b.types.attribute("2 : i64"),  # protected
        "CConv": b.types.attribute(f"#llvm.cconv<{'amdgpu_kernelcc' if is_amdgpu else 'ptx_kernelcc'}>"),
        "passthrough": b.types.attribute(f"[{', '.join(named)}]"),
    }


def _environment(b: Builder, kernel: str, configuration: Configuration) -> Address:
    protected = b.types.attribute("2 : i64")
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
