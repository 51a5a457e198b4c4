"""Finding the files of NVIDIA's CUDA toolkit."""

import os
import shutil
import sys
from collections.abc import Iterator
from glob import escape, glob


def find_in_toolkit(*path: str) -> str | None:
    """The file at `path` in the first toolkit that has it."""
    return next(filter(os.path.isfile, (os.path.join(toolkit, *path) for toolkit in _toolkits())), None)


def _toolkits() -> Iterator[str]:
    yield from filter(None, map(os.environ.get, ("CUDA_HOME", "CUDA_PATH")))
    for program in filter(None, map(shutil.which, ("ptxas", "nvcc"))):
        yield os.path.dirname(os.path.dirname(os.path.realpath(program)))
    for folder in sys.path:  # NVIDIA's wheels
        yield from sorted(glob(os.path.join(escape(folder), "nvidia", "*")), reverse=True)
    yield from ("/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda")
