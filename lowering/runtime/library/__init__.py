"""What Flang's runtime library and libm give a program on the host, for kernels.

With an llvmlite module of device code, call `prepare` before anything unused is dropped, and link in what
`library_for` gives. That leaves `malloc`, `free`, `vprintf` and `__nv_*` undefined; see `libdevice`.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from llvmlite import binding

from lowering.abi import fortran
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.abi.fortran_bindings import SPECIAL_TABLE_MARKS
from lowering.runtime.code import Code, Routine, routine, routines_in
from lowering.runtime.library import math
from lowering.support.diagnostics import LoweringError

_MANGLED_PREFIX = "_Q"


def prepare(module: Any) -> None:
    """Points the module's math at the library, and holds on to its descriptions of derived types."""
    from lowering.runtime.library import complexes

    renamed = {entry.name for entry in math.ENTRIES} | {entry.name for entry in complexes.FUNCTIONS}
    declared = [function for function in module.functions if function.is_declaration]
    for function in declared:
        if math.RENAMED + function.name in renamed:
            function.name = math.RENAMED + function.name
    if any(function.name.startswith(LIBRARY_PREFIX) for function in declared):
        for variable in _type_descriptions(module):
            variable.linkage = binding.Linkage.weak_odr


def library_for(module: Any) -> str:
    """The IR of all that the module declares and the library has."""
    wanted = {f.name: str(f.global_value_type) for f in module.functions if f.is_declaration}
    for name, entry in _offered(wanted).items():
        expected = f"{entry.signature.result} ({', '.join(entry.signature.parameters)})"
        if wanted[name] != expected:
            symbol = name.removeprefix(math.RENAMED)
            raise LoweringError(f"the device cannot supply '{symbol}' as {wanted[name]}, only as {expected}")
    types = _type_descriptions(module)
    names = (variable.name for variable in module.global_variables)
    has_special = any(mark in name for name in names for mark in SPECIAL_TABLE_MARKS)
    host_only = _only_bound(module) if types else ()
    return library_ir(wanted, [variable.name for variable in types], host_only, has_special)


def release(module: Any) -> None:
    """Once the library is linked in, lets the descriptions that nothing uses be dropped."""
    for variable in _type_descriptions(module):
        if variable.visibility != binding.Visibility.protected:  # Mapped descriptors are attached to those.
            variable.linkage = binding.Linkage.internal


def library_ir(
    wanted: Iterable[str],
    types: Sequence[str] = (),
    host_only: Iterable[str] = (),
    has_special_bindings: bool = False,
) -> str:
    """Defines those of the `wanted` symbols that the library has. A mapping also gives their types.

    `types` names the module's descriptions of derived types. Each of `host_only` is a procedure that
    such a description binds but the device lacks, and becomes a function that reports this.
    """
    from lowering.runtime.library import complexes
    from lowering.runtime.library.derived import Library

    names = list(wanted)
    library = Library(types, "", has_special_bindings)
    for function in complexes.FUNCTIONS:
        if function.name in names:
            function.define_in(library, wanted[function.name] if isinstance(wanted, Mapping) else None)
    return str(library.define(*_offered(names).values(), *map(_absent, sorted(host_only))))


def _offered(names: Collection[str]) -> dict[str, Routine]:
    routines = _fortran_routines() if any(name.startswith(LIBRARY_PREFIX) for name in names) else {}
    routines |= routines_in(math)
    return {name: routines[name] for name in names if name in routines}


def _fortran_routines() -> dict[str, Routine]:
    from lowering.runtime.library import (
        allocation,
        assignment,
        bindings,
        characters,
        derived,
        descriptors,
        failure,
        output,
        products,
        reals,
        reductions,
        stacks,
        transformations,
        units,
    )

    # Inlining pays where a descriptor's rank and strides are known. Elsewhere it only slows the build.
    called = routines_in(characters, output, products, reductions, stacks, transformations, units)
    return routines_in(allocation, assignment, bindings, derived, descriptors, failure, reals) | {
        name: replace(entry, attributes=("noinline",)) for name, entry in called.items()
    }


def _type_descriptions(module: Any) -> list[Any]:
    return [
        variable
        for variable in module.global_variables
        if not variable.is_declaration
        and variable.name.startswith(_MANGLED_PREFIX)
        and any(mark in variable.name for mark in fortran.TYPE_DESCRIPTION_MARKS)
    ]


def _only_bound(module: Any) -> set[str]:
    """The Fortran procedures that are undefined, and that only data such as a binding table names."""
    names = {f.name for f in module.functions if f.is_declaration and f.name.startswith(_MANGLED_PREFIX)}
    for function in module.functions if names else ():
        for block in function.blocks:
            names.difference_update(
                o.name for instruction in block.instructions for o in instruction.operands
            )
    return names


def _absent(name: str) -> Routine:
    from lowering.runtime.library.failure import fail

    def body(f: Code) -> None:
        fail(f, f"{name} is called, and is not `declare target`")

    return routine("void", name=name)(body)
