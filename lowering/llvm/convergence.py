"""Telling LLVM that a GPU's threads may wait for each other inside any call."""

from lowering.llvm import porting
from lowering.llvm.values import Program

# These are declared as they should be.
_KNOWN_PREFIXES = ("llvm.", "__kmpc_", "omp_", "__nv_", "_Fortran", "malloc", "free", "vprintf")


def mark_convergent(program: Program) -> None:
    """Otherwise LLVM copies a call with a barrier into both sides of a branch, where threads never meet.

    Its own pipeline takes the mark from the functions that turn out not to need it.
    """
    for function in program.functions:
        if not function.is_declaration:
            function.add_attribute("convergent")
            for call in (i for i in function.instructions if i.is_call and not i.callee):
                porting.add_call_attribute(call, "convergent")
        elif not function.name.startswith(_KNOWN_PREFIXES) and function.attribute("memory") is None:
            function.add_attribute("convergent")
