"""Undoing what Flang's filter wrongly drops from a device module.

Flang 22 erases every function that is not marked `declare target`, and every op that names one, without a
message. It marks only what is called from a region or a function. So a `single` with `copyprivate` disappears
with its copy function, and a private variable of a derived type loses the calls that initialize it.
Here the module is taken from just before that pass, and these functions are marked.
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
_DECLARATIONS = (b'  "omp.private"() ', b'  "omp.declare_reduction"() ')
_FUNCTION, _END = b'  "func.func"() ', b"  })"
_MARK = b"omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>"


def may_have_lost_code(source: str, module: bytes) -> bool:
    """A quick look that spares most files the repair. `module` is what Flang made of `source`."""
    if not os.path.isfile(source):
        return False
    text = read_input(source).lower()
    declarations = (line for line in module.split(b"\n") if line.startswith(_DECLARATIONS))
    return (
        b"copyprivate" in text
        or b"include" in text
        or any(b"rec_" in line or b"class" in line for line in declarations)
    )


def repaired_module(source: str, arguments: Sequence[str], folder: str) -> str | None:
    """A file in `folder` to compile in place of `source`, or None if nothing was lost."""
    dumps = os.path.join(folder, "passes")
    options = (*_PRINTING, "--mlir-print-ir-before-all", f"--mlir-print-ir-tree-dir={dumps}")
    for_mlir = (word for option in options for word in ("-mmlir", option))
    command = (find_flang(), "-fc1", *arguments, *for_mlir, "-emit-hlfir", "-o", os.devnull, source)
    with start(command, stderr=subprocess.DEVNULL) as flang:  # Its messages have been seen.
        flang.wait()
    found = glob(os.path.join(escape(dumps), "*", f"*_{_PASS}.mlir"))
    if not found:
        raise LoweringError(f"Flang did not give the module of {source} from before its pass {_PASS}")
    module = read_input(found[0])
    if (with_marks := _with_marks(module)) == module:
        return None
    marked, filtered = os.path.join(folder, "marked.mlir"), os.path.join(folder, "filtered.mlir")
    write_output(marked, with_marks)
    passes = ("--omp-mark-declare-target", f"--{_PASS}")
    with start((find_beside_flang("fir-opt"), *passes, *_PRINTING, marked, "-o", filtered)) as tool:
        if tool.wait():
            raise LoweringError(f"fir-opt could not filter the device module of {source}")
    return filtered


def _with_marks(module: bytes) -> bytes:
    """MLIR's bindings cannot verify a module of Flang's own dialects, so this edits lines of generic form."""
    lines, needed, is_in_declaration = module.split(b"\n"), set(), False
    for line in lines:
        is_in_declaration = line.startswith(_DECLARATIONS) or (
            is_in_declaration and not line.startswith(_END)
        )
        if is_in_declaration and (callee := _after(line, b"callee = @", b",}")).startswith(b"_Fortran"):
            needed.add(callee)
    name = b""
    for index, line in enumerate(lines):
        if line.startswith(_FUNCTION):
            name = _after(line, b'sym_name = "', b'"')
        elif line.startswith(_END):
            if (name in needed or name.startswith(b"_copy_")) and b"omp.declare_target" not in line:
                rest = line.removeprefix(_END + b" ")
                attributes = b", " + rest[1:] if rest.startswith(b"{") else b"} " + rest
                lines[index] = _END + b" {" + _MARK + attributes
            name = b""
    return b"\n".join(lines)


def _after(line: bytes, key: bytes, ends: bytes) -> bytes:
    """What stands between `key` and the first of the characters `ends`."""
    text = line.partition(key)[2]
    return min((text.partition(bytes([end]))[0] for end in ends), key=len)
