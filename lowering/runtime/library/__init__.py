"""What the libraries of Fortran, C and C++ give a program on the host, for kernels.

With a module of device code, call `prepare` before anything unused is dropped, and link in what
`library_for` gives. That leaves `malloc`, `free`, `vprintf` and `__nv_*` undefined; see `libdevice`.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from lowering.abi import fortran
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.abi.fortran_bindings import SPECIAL_TABLE_MARKS
from lowering.llvm.opcodes import Linkage, Visibility
from lowering.llvm.values import GlobalVariable, Instruction, Program
from lowering.runtime.code import Code, Routine, routine, routines_in
from lowering.runtime.library import cxx, letters, math, strings, utilities
from lowering.support.diagnostics import LoweringError

_MANGLED_PREFIX = "_Q"


def prepare(program: Program) -> None:
    """Points the module's math and variables at the library, and holds on to its derived types."""
    from lowering.runtime.library import complexes

    renamed = {entry.name for entry in math.ENTRIES} | {entry.name for entry in complexes.FUNCTIONS}
    declared = [function for function in program.functions if function.is_declaration]
    for function in declared:
        if math.RENAMED + function.name in renamed:
            function.name = math.RENAMED + function.name
    complexes.pass_parts(program)
    for name in (*utilities.STREAMS, *cxx.VARIABLES):
        if (
            (variable := program.global_variable(name))
            and variable.is_declaration
            and variable.value_type.size
        ):
            variable.initialize(program.null(variable.value_type))
            variable.linkage = Linkage.INTERNAL
    if any(function.name.startswith(LIBRARY_PREFIX) for function in declared):
        for variable in _type_descriptions(program):
            variable.linkage = Linkage.WEAK_ODR


def library_for(program: Program) -> str:
    """The IR of all that the module declares and the library has."""
    wanted = {f.name: str(f.value_type) for f in program.functions if f.is_declaration}
    for name, entry in _offered(wanted).items():
        expected = str(program.function_type(entry.signature))
        if wanted[name] != expected:
            symbol = name.removeprefix(math.RENAMED)
            raise LoweringError(f"the device cannot supply '{symbol}' as {wanted[name]}, only as {expected}")
    types = _type_descriptions(program)
    names = (variable.name for variable in program.globals)
    has_special = any(mark in name for name in names for mark in SPECIAL_TABLE_MARKS)
    host_only = _only_bound(program) if types else ()
    return library_ir(wanted, [variable.name for variable in types], host_only, has_special)


def release(program: Program) -> None:
    """Once the library is linked in, lets the descriptions that nothing uses be dropped."""
    for variable in _type_descriptions(program):
        if variable.visibility is not Visibility.PROTECTED:  # Mapped descriptors are attached to those.
            variable.linkage = Linkage.INTERNAL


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
    routines |= routines_in(cxx, letters, math, strings, utilities)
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


def _type_descriptions(program: Program) -> list[GlobalVariable]:
    return [
        variable
        for variable in program.globals
        if not variable.is_declaration
        and variable.name.startswith(_MANGLED_PREFIX)
        and any(mark in variable.name for mark in fortran.TYPE_DESCRIPTION_MARKS)
    ]


def _only_bound(program: Program) -> set[str]:
    """The Fortran procedures that are undefined, and that only data such as a binding table names."""
    undefined = (f for f in program.functions if f.is_declaration and f.name.startswith(_MANGLED_PREFIX))
    return {f.name for f in undefined if not any(isinstance(user, Instruction) for user in f.users)}


def _absent(name: str) -> Routine:
    from lowering.runtime.library.failure import fail

    def body(f: Code) -> None:
        fail(f, f"{name} is called, and is not `declare target`")

    return routine("void", name=name)(body)
