"""Keeping `single copyprivate` in device code.

Flang 22 drops from a device module every function that is not `declare target`, and every op that names
one. It does not mark the functions that it makes for `copyprivate`, so the whole `single` construct
disappears without a message. Here the module is taken from just before that pass, and they are marked.
"""

import os
import subprocess
from collections.abc import Sequence
from glob import escape, glob

from lowering.diagnostics import LoweringError
from lowering.files import read_input, write_output
from lowering.flang.toolchain import find_beside_flang, find_flang, start

_PASS = "omp-function-filtering"
_PRINTING = ("--mlir-print-op-generic", "--mlir-print-debuginfo")
_FUNCTION, _FUNCTION_END = b'  "func.func"() ', b"  }) {"
_COPY_FUNCTION = b'sym_name = "_copy_'
_MARK = b"omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>, "


def repaired_module(source: str, arguments: Sequence[str], folder: str) -> str | None:
    """A file in `folder` to compile in place of `source`, or None if the source needs no repair."""
    if not os.path.isfile(source):
        return None
    text = read_input(source).lower()
    if b"copyprivate" not in text and b"include" not in text:
        return None
    dumps = os.path.join(folder, "passes")
    options = (*_PRINTING, "--mlir-print-ir-before-all", f"--mlir-print-ir-tree-dir={dumps}")
    for_mlir = (
        word for option in (*options, "--enable-delayed-privatization-staging") for word in ("-mmlir", option)
    )
    command = (find_flang(), "-fc1", *arguments, *for_mlir, "-emit-hlfir", "-o", os.devnull, source)
    with start(command, stderr=subprocess.DEVNULL) as flang:
        flang.wait()  # After an error, the ordinary route reports it.
    found = glob(os.path.join(escape(dumps), "*", f"*_{_PASS}.mlir"))
    if not found or b"copyprivate_syms" not in (module := read_input(found[0])):
        return None
    marked, filtered = os.path.join(folder, "marked.mlir"), os.path.join(folder, "filtered.mlir")
    write_output(marked, _with_marks(module))
    with start((find_beside_flang("fir-opt"), f"--{_PASS}", *_PRINTING, marked, "-o", filtered)) as tool:
        if tool.wait():
            raise LoweringError(f"the copyprivate clauses of {source} cannot be compiled for a device")
    return filtered


def _with_marks(module: bytes) -> bytes:
    """MLIR's bindings cannot verify a module of Flang's own dialects, so this edits lines of generic form."""
    lines, is_copy_function = module.split(b"\n"), False
    for index, line in enumerate(lines):
        if line.startswith(_FUNCTION):
            is_copy_function = _COPY_FUNCTION in line
        elif is_copy_function and line.startswith(_FUNCTION_END) and b"omp.declare_target" not in line:
            lines[index] = _FUNCTION_END + _MARK + line.removeprefix(_FUNCTION_END)
    return b"\n".join(lines)
