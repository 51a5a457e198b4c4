"""A GPU on the host's processor, which runs the IR that becomes PTX, and can check how it runs."""

from lowering.execution.vgpu.compatibility import image_key
from lowering.execution.vgpu.gpu import VirtualGpu, compile_image

__all__ = ["VirtualGpu", "compile_image", "image_key"]
