"""The engine's machine code, kept on disk: compiling it takes longer than most programs run."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lowering.llvm import codegen
from lowering.llvm.capi import api
from lowering.support.diagnostics import LoweringError
from lowering.support.files import write_output
from lowering.support.installation import llvm_version

_FORMAT_VERSION = 1
_PACKAGE = Path(__file__).parents[2]
_SOURCES = ("abi/*.py", "runtime/code/*.py", "execution/vgpu/engine/*.py", "execution/vgpu/machine_code.py")
_CHECKSUM_BYTES = 32
_MOST_FILES = 16


def cached(variant: str, build: Callable[[], bytes]) -> bytes:
    """What `build` gives. The cache only saves time: a file that cannot be read or written is no error."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "omp-lowering")
    sources = [source.read_bytes() for pattern in _SOURCES for source in sorted(_PACKAGE.glob(pattern))]
    if not sources or not folder.is_absolute():
        return build()
    key = repr((_FORMAT_VERSION, variant, llvm_version(api.library), codegen.host_processor())).encode()
    path = folder / f"engine-{hashlib.sha256(b''.join([key, *sources])).hexdigest()[:32]}"
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if path.stat().st_uid == os.getuid() and hashlib.sha256(code).digest() == checksum:
            return code
    code = build()
    with suppress(OSError, LoweringError):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        write_output(str(path), hashlib.sha256(code).digest() + code)
        for old in sorted(folder.glob("engine-*"), key=os.path.getmtime)[:-_MOST_FILES]:
            old.unlink()
    return code
