"""Compiled code that is kept on disk, in the user's cache."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from lowering.support.diagnostics import LoweringError
from lowering.support.files import write_output

_PACKAGE = Path(__file__).parents[1]
_CHECKSUM_BYTES = 32
_MOST_FILES = 32
"""Of each kind."""


def digest_of_sources(patterns: Iterable[str]) -> str:
    """Changes with these files of the package."""
    sources = (source.read_bytes() for pattern in patterns for source in sorted(_PACKAGE.glob(pattern)))
    return hashlib.sha256(b"".join(sources)).hexdigest()


def cached(kind: str, key: str, build: Callable[[], bytes], most: int = _MOST_FILES) -> bytes:
    """What `build` gives. The cache only saves time: a file that cannot be read or written is no error."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "omp-lowering")
    if not folder.is_absolute():
        return build()
    path = folder / f"{kind}-{key}"
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if path.stat().st_uid == os.getuid() and hashlib.sha256(code).digest() == checksum:
            return code
    code = build()
    with suppress(OSError, LoweringError):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        write_output(str(path), hashlib.sha256(code).digest() + code)
        for old in sorted(folder.glob(f"{kind}-*"), key=os.path.getmtime)[:-most]:
            old.unlink()
    return code
