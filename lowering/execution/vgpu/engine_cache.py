"""The engine's machine code, kept on disk: compiling it takes longer than most programs run."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from lowering.execution.vgpu.compatibility import image_key
from lowering.support.diagnostics import LoweringError
from lowering.support.files import write_output

_CHECKSUM_BYTES = 32
_MOST_FILES = 16


def _build(checks: bool) -> bytes:
    from lowering.execution.vgpu.engine.build import machine_code  # It loads LLVM.

    return machine_code(checks)


@cache
def engine_code(checks: bool) -> bytes:
    """The cache only saves time: a file that cannot be read or written is no error."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "omp-lowering")
    if not folder.is_absolute():
        return _build(checks)
    path = folder / f"engine-{'checked' if checks else 'plain'}-{image_key()}"
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if path.stat().st_uid == os.getuid() and hashlib.sha256(code).digest() == checksum:
            return code
    code = _build(checks)
    with suppress(OSError, LoweringError):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        write_output(str(path), hashlib.sha256(code).digest() + code)
        for old in sorted(folder.glob("engine-*"), key=os.path.getmtime)[:-_MOST_FILES]:
            old.unlink()
    return code
