"""What machine code for the virtual GPU depends on."""

import hashlib
import os
from functools import cache

from llvmlite import binding

from lowering.support.cache import digest_of_sources
from lowering.support.installation import find_libllvm

_SOURCES = (
    "abi/*.py",
    "llvm/*.py",
    "runtime/code/*.py",
    "runtime/stack*.py",
    "llvm/nvptx/atomics.py",
    "execution/vgpu/**/*.py",
)


@cache
def image_key() -> str:
    """Changes with the sources that shape images and the engine, with LLVM and with the processor."""
    # Asking LLVM for its version would load it.
    llvm = os.path.getsize(path) if (path := find_libllvm()) else None
    processor = binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
    return hashlib.sha256(repr((llvm, processor, digest_of_sources(_SOURCES))).encode()).hexdigest()[:32]
