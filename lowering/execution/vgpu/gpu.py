"""The virtual GPU as a `Device`."""

import ctypes
from collections.abc import Sequence
from typing import Any, Self, cast

from lowering.execution.device import DeviceError, Limits, Origin
from lowering.execution.vgpu.compiled import MAGIC, CompiledImage
from lowering.execution.vgpu.core import Core
from lowering.execution.vgpu.engine.layout import Kind
from lowering.execution.vgpu.engine_cache import engine_code
from lowering.execution.vgpu.image import LoadedImage
from lowering.execution.vgpu.launching import Launcher
from lowering.execution.vgpu.mirroring import Mirroring
from lowering.execution.vgpu.reports import Reporter
from lowering.support.diagnostics import Diagnostic


def compile_image(llvm_ir: str | bytes, *, check: bool) -> bytes:
    """What a `VirtualGpu` with the same `check` loads without LLVM, while `image_key` stays the same."""
    engine_code(check)  # Loading then finds it in the cache.
    return _compile(llvm_ir, check).to_bytes()


def _compile(llvm_ir: str | bytes, check: bool) -> CompiledImage:
    from lowering.execution.vgpu.compiling import compile_module  # It loads LLVM.

    return compile_module(llvm_ir, check)


class VirtualGpu:
    """Runs device IR that `lowering.runtime.link.link` gave.

    With `check`, faults collect in `findings`; the IR should then be linked at level 0 and have line tables.
    With a `schedule_seed`, threads and teams run in a shuffled order that the seed repeats.
    """

    limits = Limits()

    def __init__(
        self, *, check: bool = False, schedule_seed: int | None = None, ignored: Sequence[str] = ()
    ) -> None:
        self._open_core: Core | None = Core(check)
        self._reporter = Reporter(self._core, ignored)
        self._launcher = Launcher(self._core, self._reporter, schedule_seed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _core(self) -> Core:
        if self._open_core is None:
            raise DeviceError("the virtual GPU is closed")
        return self._open_core

    @property
    def findings(self) -> Sequence[Diagnostic]:
        return self._reporter.log.told

    @property
    def mirroring(self) -> Mirroring:
        return Mirroring(self._core, self._launcher)

    def load(self, code: str | bytes) -> LoadedImage:
        """Takes IR, or what `compile_image` made of it."""
        is_compiled = isinstance(code, bytes) and code.startswith(MAGIC)
        image = (
            CompiledImage.from_bytes(cast(bytes, code)) if is_compiled else _compile(code, self._core.checks)
        )
        return LoadedImage(self._core, self._launcher, image)

    def allocate(self, size: int, origin: Origin | None = None) -> int:
        address = int(self._core.allocate(size, Kind.MAPPED).start)
        self._reporter.names.add_mapping(address, origin or Origin())
        return address

    def free(self, address: int) -> None:
        block = self._core.live_block(address, 0)
        if not block or block.start != address or block.kind != Kind.MAPPED:
            raise DeviceError(f"{address:#x} is not an allocation of the device")
        self._core.release(block)

    def write(self, address: int, host: int, size: int) -> None:
        block = self._block(address, size)
        ctypes.memmove(address, host, size)
        self._core.mark_written(block, address, size)

    def read(self, host: int, address: int, size: int) -> None:
        self._block(address, size)
        ctypes.memmove(host, address, size)

    def copy(self, address: int, source: int, size: int) -> None:
        target, origin = self._block(address, size), self._block(source, size)
        self._core.notice_host_writes(origin, source, size)
        ctypes.memmove(address, source, size)
        if origin.written and target.written:
            ctypes.memmove(
                target.written + address - target.start, origin.written + source - origin.start, size
            )
        else:
            self._core.mark_written(target, address, size)

    def lend(self, address: int) -> None:
        if block := self._core.live_block(address, 0):
            self._core.lend(block)

    def share_host_memory(self) -> bool:
        self._core.share_host_memory()
        return True

    def close(self) -> None:
        if self._open_core:
            self._open_core.close()
            self._open_core = None

    def _block(self, address: int, size: int) -> Any:
        block = self._core.live_block(address, size) if size >= 0 else None
        if not block or block.kind == Kind.SHARED:
            raise DeviceError(f"the {size} bytes at {address:#x} are not in one allocation of the device")
        return block
