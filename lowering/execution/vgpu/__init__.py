"""A GPU on the host's processor, which runs the IR that becomes PTX, and can check how it runs."""

from lowering.execution.vgpu.gpu import VirtualGpu

__all__ = ["VirtualGpu"]
