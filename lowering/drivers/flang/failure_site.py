"""Finding the statement at which Flang's front end gives up.

A crash names none, and "not yet implemented" often names an earlier one. But Flang lowers statements in
order. Put before a line, one that it has not implemented tells whether the failure comes later.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Sequence

from lowering.drivers.toolchain import find_flang, start
from lowering.support.diagnostics import Diagnostic, SourceLocation
from lowering.support.files import read_input, write_output

_TRIPWIRES = {
    "OpenMPUtilityConstruct": b"!$omp nothing\n",
    "coarray: CriticalConstruct": b"      critical\n      end critical\n",
    "OpenMP ASSUMES declaration": b"!$omp assumes no_openmp\n",
}
_SECONDS = 30


def failure_site(problem: Diagnostic, source: str, arguments: Sequence[str]) -> SourceLocation | None:
    """The last statement that Flang begins."""
    named = problem.location
    if not os.path.isfile(source) or (named and os.path.basename(named.file) != os.path.basename(source)):
        return named
    lines = read_input(source).splitlines(keepends=True)
    tripwires = {
        message: text
        for message, text in _TRIPWIRES.items()
        if message not in problem.message and ("-fopenmp" in arguments or b"!$" not in text)
    }
    with tempfile.TemporaryDirectory(prefix="omp-lowering-") as folder:
        path = os.path.join(folder, os.path.basename(source))
        command = (find_flang(), "-fc1", f"-I{os.path.dirname(source) or '.'}", *arguments, "-emit-hlfir")

        def is_reached(index: int) -> bool | None:
            """None where no statement may stand."""
            for message, text in tripwires.items():
                write_output(path, b"".join((*lines[:index], text, *lines[index:])))
                with start((*command, "-o", os.devnull, path), stderr=subprocess.PIPE) as flang:
                    messages = flang.communicate()[1]
                if flang.returncode < 0 or b"not yet implemented" in messages:
                    return message.encode() in messages
            return None

        undecided, found = [index for index, line in enumerate(lines) if line.strip()], None
        likely = [named.line - 1, named.line] if named else []
        deadline = time.monotonic() + _SECONDS
        while undecided and time.monotonic() < deadline:
            index = next((each for each in likely if each in undecided), undecided[len(undecided) // 2])
            undecided.remove(index)
            if (answer := is_reached(index)) is not None:
                undecided = [each for each in undecided if (each > index) == answer]
                found = index if answer else found
    if found is None or undecided or (named and named.line == found + 1):
        return named
    return SourceLocation(source, found + 1, len(lines[found]) - len(lines[found].lstrip()) + 1)
