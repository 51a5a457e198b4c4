"""Variables whose initial values point to each other, as the description of a recursive type's does.

PTX can declare a variable ahead of its definition, but the back end cannot, and aborts. So one variable of
each cycle is used through a stand-in that it declares, and the stand-in gets the variable's name afterwards.
"""

import re

from lowering.llvm import porting
from lowering.llvm.graphs import cut_cycles, reached
from lowering.llvm.values import GlobalVariable, Program, Value

_STAND_IN = "$ahead"
_STAND_INS_DECLARATION = re.compile(rf"^\.extern .* (\S+){re.escape(_STAND_IN)}\b.*;$", re.MULTILINE)


def break_cycles(program: Program) -> None:
    named = {variable: _variables_in(variable.initializer) for variable in program.globals}
    stand_ins = {}
    for number, variable in enumerate(cut_cycles(named)[1]):
        porting.export(variable, f"omp$cycle{number}" if variable.is_local else variable.name)
        space, alignment = variable.type.address_space, porting.alignment(variable)
        stand_ins[variable] = program.add_variable("", variable.value_type, space, alignment)
        porting.import_variable(stand_ins[variable], variable.name + _STAND_IN)
    for variable, stand_in in stand_ins.items():
        porting.replace_global(variable, stand_in)


def close_cycles(ptx: str) -> str:
    """Takes the PTX of a module that `break_cycles` has seen."""

    def declaration(stand_in: re.Match[str]) -> str:
        # The two must agree in their spelling of the type, and only a definition shows pointers as such.
        head = re.compile(rf"^\.visible (.* {re.escape(stand_in[1])}(\[\d+\])?) = ", re.MULTILINE)
        definition = head.search(ptx, stand_in.end())
        return f".extern {definition[1]};" if definition else ""

    return _STAND_INS_DECLARATION.sub(declaration, ptx).replace(_STAND_IN, "")


def _variables_in(constant: Value | None) -> set[GlobalVariable]:
    parts = {constant, *reached([constant], lambda value: value.operands)} if constant else ()
    return {value for value in parts if isinstance(value, GlobalVariable)}
