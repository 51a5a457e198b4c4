"""The virtual GPU with probes in its kernels."""

import hashlib
import json

from lowering.execution.checker.watch import HostWatch
from lowering.execution.device import Origin
from lowering.execution.offload.runtime import Runtime
from lowering.execution.profile.counters import Counters, code_key
from lowering.execution.profile.recorder import Recorder
from lowering.execution.profile.trace import Loaded, Site, TraceWriter
from lowering.execution.settings import RunSettings
from lowering.execution.vgpu import VirtualGpu
from lowering.execution.vgpu.image import LoadedImage
from lowering.support.cache import cached


class ProfiledGpu(VirtualGpu):
    def __init__(self, settings: RunSettings, journal: str) -> None:
        super().__init__(check=settings.check, schedule_seed=settings.schedule_seed, ignored=settings.ignored)
        self._trace = TraceWriter(journal)
        self.recorder = Recorder(Counters(self._core), self._trace)

    def load(self, code: str | bytes) -> LoadedImage:
        """Takes IR alone."""
        checks, text = self._core.checks, code.encode() if isinstance(code, str) else code
        key = hashlib.sha256(f"{code_key()} {checks} ".encode() + text).hexdigest()
        described, _, image = cached("probed", key, lambda: _with_probes(text, checks)).partition(b"\n")
        self._trace.write(Loaded(*json.loads(described)))
        return super().load(image)

    def allocate(self, size: int, origin: Origin | None = None) -> int:
        address = super().allocate(size, origin)
        self.recorder.allocated(address, size, origin or Origin())
        return address

    def free(self, address: int) -> None:
        super().free(address)
        self.recorder.freed(address)

    def write(self, address: int, host: int, size: int) -> None:
        self._block(address, size)
        self.recorder.writing(address, host, size)
        super().write(address, host, size)

    def read(self, host: int, address: int, size: int) -> None:
        self._block(address, size)
        self.recorder.reading(host, address, size)
        super().read(host, address, size)

    def copy(self, address: int, source: int, size: int) -> None:
        super().copy(address, source, size)
        self.recorder.copied_within(address, source, size)


def start_profile(watch: HostWatch, runtime: Runtime) -> None:
    (accelerator,) = runtime.accelerators
    if isinstance(device := accelerator.device, ProfiledGpu):
        device.recorder.follow_host(watch)
        runtime.observe(device.recorder)


def _with_probes(llvm_ir: bytes, checks: bool) -> bytes:
    """A line with the image's `Loaded`, and then the image."""
    from lowering.execution.profile.probes import add_probes
    from lowering.execution.vgpu.compiling import compile_module
    from lowering.llvm.values import Program
    from lowering.report.reasons import noted_reasons

    sites: list[Site] = []
    reasons: dict[str, list[str]] = {}

    def probe(program: Program) -> None:
        reasons.update({f.name: noted_reasons(f) for f in program.functions if f.has_kernel_convention})
        add_probes(program, sites)

    image = compile_module(llvm_ir, checks, probe)
    return json.dumps(Loaded(sites, reasons)).encode() + b"\n" + image.to_bytes()
