"""How a shared object reaches the layer: it holds a stub for each function, which calls through a pointer."""

import ctypes
from contextlib import suppress

from lowering.abi.offload import ENTRY_SECTION
from lowering.abi.signature import Signature
from lowering.execution.offload import records
from lowering.execution.offload.symbols import Symbols, signatures

_POINTER_PREFIX = "omp_lowering_hook_"
_ENTRIES = "omp_lowering_entries"


def stubs_ir() -> str:
    """The LLVM module to link into the shared object. It also tells where the offload entries are."""
    bounds = [f"@__{end}_{ENTRY_SECTION}" for end in ("start", "stop")]
    lines = [f"{bound} = extern_weak hidden global i8" for bound in bounds]
    lines.append(f"@{_ENTRIES} = constant [2 x ptr] [ptr {bounds[0]}, ptr {bounds[1]}]")
    return "\n".join([*lines, *map(stub, signatures())])


def connect(library: ctypes.CDLL, symbols: Symbols) -> list[records.Entry]:
    """Points the stubs of a loaded shared object at `symbols`, and gives its offload entries."""
    for name, address in symbols.addresses.items():
        with suppress(ValueError):  # An older bundle has no stub for a newer function.
            ctypes.c_uint64.in_dll(library, _POINTER_PREFIX + name).value = address
    return records.read_entries(*(ctypes.c_uint64 * 2).in_dll(library, _ENTRIES))


def hook_of(function: Signature) -> str:
    return _POINTER_PREFIX + function.name


def stub(function: Signature, linkage: str = "", group: str = "", first: str = "") -> str:
    """The function and its pointer, perhaps in a comdat `group`. `first` is code before the call."""
    parameters = ", ".join(f"{type_} %p{index}" for index, type_ in enumerate(function.parameters))
    keep, give = ("", "void") if function.result == "void" else ("%result = ", f"{function.result} %result")
    return f"""
@{hook_of(function)} = {linkage} global ptr null{group and ", "}{group}
define {linkage} {function.result} @{function.name}({parameters}) {group} {{
  {first}
  %target = load ptr, ptr @{hook_of(function)}
  {keep}tail call {function.result} %target({parameters})
  ret {give}
}}"""
