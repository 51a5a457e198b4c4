"""Finding the statement at which Flang's front end crashes, which its stack dump does not say.

Flang lowers statements in order, and stops at one that it has not implemented. Put before a line, such a
statement tells whether the crash comes later.
"""

import os
import subprocess
import tempfile
from collections.abc import Sequence

from lowering.diagnostics import SourceLocation
from lowering.files import read_input, write_output
from lowering.flang.toolchain import find_flang, start

_TRIPWIRE = (b"      critical\n", b"      end critical\n")
_TRIPPED = b"not yet implemented: coarray"
_MOST_RUNS = 60


def crash_site(source: str, name: str, arguments: Sequence[str], parent: str) -> SourceLocation:
    """The last statement that Flang begins, or the file's start if it crashes before the first."""
    lines, folder = read_input(source).splitlines(keepends=True), tempfile.mkdtemp(dir=parent)
    path = os.path.join(folder, os.path.basename(source))
    command = (find_flang(), "-fc1", f"-I{os.path.dirname(source) or '.'}", *arguments, "-emit-hlfir")

    def is_reached(index: int) -> bool | None:
        """None where no statement may stand."""
        write_output(path, b"".join((*lines[:index], *_TRIPWIRE, *lines[index:])))
        with start((*command, "-o", os.devnull, path), stderr=subprocess.PIPE) as flang:
            messages = flang.communicate()[1]
        return True if _TRIPPED in messages else False if flang.returncode < 0 else None

    open_lines, found = [index for index, line in enumerate(lines) if line.strip()], 0
    for _ in range(_MOST_RUNS):
        if not open_lines:
            break
        index = open_lines.pop(middle := len(open_lines) // 2)
        if (answer := is_reached(index)) is not None:
            open_lines, found = (open_lines[middle:], index) if answer else (open_lines[:middle], found)
    return SourceLocation(name, found + 1, len(lines[found]) - len(lines[found].lstrip()) + 1)
