"""How a CPU or a GPU enters a kernel, and runs a target region that it meets itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from mlir import ir

from lowering.abi import device
from lowering.abi.device import Configuration, ExecutionMode
from lowering.abi.targets import GPU_TARGETS, gpu_target
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.outline import Outline
from lowering.rewrite.unit import PROTECTED, Address
from lowering.strategies import runtime_of
from lowering.strategies.globalization import runs_on_every_thread
from lowering.strategies.initial_thread import call_as_initial_thread, can_see_its_thread


class Device(ABC):
    """For one `omp.target`, and the builder of the code around it."""

    def __init__(self, outer: Builder, op: Construct) -> None:
        self.outer, self.op = outer, op

    @abstractmethod
    def kernel(self, name: str, configure: Callable[[int], Configuration]) -> AbstractContextManager[Builder]:
        """Gives a builder for the function that a launch calls. `configure` takes the size of a warp."""

    @abstractmethod
    def launched_region(self, thread_limit: Value | None) -> AbstractContextManager[Builder]:
        """Gives a builder for the region's code, in its kernel."""

    @abstractmethod
    def region(self, thread_limit: Value | None, *, takes_stack: bool) -> AbstractContextManager[Builder]:
        """Gives a builder for the code of a region that no runtime launches."""

    @contextmanager
    def _function(self, name: str, attributes: dict[str, ir.Attribute]) -> Iterator[Outline]:
        types = self.outer.types
        # Should two local functions ever get one name, the link must fail rather than pick either.
        linkage = "external" if self.outer.frame.op.is_local else "weak_odr"
        visible = {
            "linkage": types.attribute(f"#llvm.linkage<{linkage}>"),
            "visibility_": types.attribute(PROTECTED),
        }
        kernel = Outline(self.outer, name, (types.ptr,), visible | attributes)
        kernel.frame.is_in_target_region = True
        yield kernel
        kernel.builder.return_()
        if kernel.captures():
            raise self.op.error("the kernel uses a value that only the host computes")
        kernel.close()


class CpuDevice(Device):
    """A region becomes a function, which is called as a device's initial thread."""

    @contextmanager
    def kernel(self, name: str, configure: Callable[[int], Configuration]) -> Iterator[Builder]:
        with self._function(name, {}) as kernel:
            yield kernel.builder

    def launched_region(self, thread_limit: Value | None) -> AbstractContextManager[Builder]:
        return self.region(thread_limit, takes_stack=False)

    @contextmanager
    def region(self, thread_limit: Value | None, *, takes_stack: bool) -> Iterator[Builder]:
        outer, op = self.outer, self.op
        needs_own_thread = can_see_its_thread(op)
        if thread_limit is not None and (teams := op.region.find("omp.teams")):
            self._limit_teams(Construct(teams[0]), thread_limit)
            thread_limit = None
        region = Outline(outer, f"{outer.frame.source_name}.omp.target", ())
        region.use_debug_scope_of(op)
        region.frame.is_in_target_region = True
        yield region.builder
        region.builder.return_()
        arguments = region.pass_as_parameters()
        region.close()
        if needs_own_thread:
            call_as_initial_thread(outer, region.name, arguments, thread_limit)
        else:
            outer.call_function(region.name, arguments)

    def _limit_teams(self, teams: Construct, limit: Value) -> None:
        """libomp's teams ignore the limit of the task that starts them, so it becomes their own clause."""
        b, own = self.outer, teams.number("thread_limit")
        with b.at(teams.point):
            limit = b.resize(limit if own is None else b.umin(b.resize(limit, own.type), own), b.types.i32)
        teams.set_group("thread_limit", [limit])


class GpuDevice(Device):
    @contextmanager
    def kernel(self, name: str, configure: Callable[[int], Configuration]) -> Iterator[Builder]:
        target = self.outer.unit.target
        if target.triple and not gpu_target(target.triple):
            known = " or ".join(gpu.architecture for gpu in GPU_TARGETS)
            raise self.op.error(f"kernels cannot be made for '{target.triple}': a GPU must be {known}")
        configuration = configure(target.gpu.warp_size)
        with self._function(name, self._attributes(configuration.max_threads)) as kernel:
            kernel.use_debug_scope_of(self.op)
            b = kernel.builder
            if configuration.mode != ExecutionMode.GENERIC:
                runs_on_every_thread(b.unit).add(name)
            if configuration.mode == ExecutionMode.BARE:
                yield b
                return
            role = b.call(
                device.TARGET_INIT, b.address_of(*_environment(b, configuration)), b.frame.parameters[0]
            )
            with b.if_(b.compare("eq", role, device.RUNS_USER_CODE), "omp.kernel"):
                yield b
                b.run(device.TARGET_DEINIT)

    def launched_region(self, thread_limit: Value | None) -> AbstractContextManager[Builder]:
        return nullcontext(self.outer)

    @contextmanager
    def region(self, thread_limit: Value | None, *, takes_stack: bool) -> Iterator[Builder]:
        """Met on the device, it is part of the kernel that is running."""
        for (
            op
        ) in self.op.nested():  # Flang describes its variables in a subprogram that then has no function.
            if op.name.startswith("llvm.intr.dbg."):
                op.erase()
        with self.outer.stack_scope(takes_stack):
            yield self.outer

    def _attributes(self, threads: int) -> dict[str, ir.Attribute]:
        types, is_amdgpu = self.outer.types, self.outer.unit.target.is_amdgpu
        named = ['"kernel"', *['["uniform-work-group-size", "true"]'] * is_amdgpu]
        if threads > 0:
            limit = (
                ("amdgpu-flat-work-group-size", f"1,{threads}") if is_amdgpu else ("nvvm.maxntid", threads)
            )
            named += [f'["{key}", "{value}"]' for key, value in (limit, ("omp_target_thread_limit", threads))]
        return {
            "CConv": types.attribute(f"#llvm.cconv<{'amdgpu_kernelcc' if is_amdgpu else 'ptx_kernelcc'}>"),
            "passthrough": types.attribute(f"[{', '.join(named)}]"),
        }


def _environment(b: Builder, configuration: Configuration) -> Address:
    kernel, protected = b.frame.name, b.types.attribute(PROTECTED)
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


def device_of(b: Builder, target: Construct) -> Device:
    """The strategy for the module that `b` emits into."""
    return GpuDevice(b, target) if b.unit.target.is_gpu else CpuDevice(b, target)
