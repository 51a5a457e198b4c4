"""Printing a program as one module for each file. What no statement names is left out."""

import re

from tests.differential.fortran import support_module
from tests.differential.fortran.tree import Call, Construct, Group, Line

FILES = 2
_NAME = re.compile(r"[a-z]\w*")


def to_fortran(program, number, *, is_serial=False):
    """The text for each file. The subroutine `run` of the last module, `m1_NUMBER`, is the program."""
    printer = _Printer(program, is_serial)
    printer.procedure(program.entry, [])
    return [text.replace("@", str(number)) for text in printer.modules()]


def prelude(programs):
    """The modules that the programs share: the derived types of each family, and the support routines."""
    texts = {}
    for program in programs:
        texts.setdefault(program.family, (program.types, []))[1].extend(to_fortran(program, 0))
    lines = []
    for family, (types, users) in texts.items():
        named, definitions = _names(*users), []
        for derived in reversed(types):
            if derived.name in named:
                members = [component.declaration() for component in derived.components]
                definitions[:0] = f"type {derived.name}", *_indented(members), "end type"
                named |= _names(*members)
        lines += f"module types{family}", *_indented(definitions), "end module"
    users = "".join(text for _, users in texts.values() for text in users)
    return support_module.source(users) + "\n".join([*lines, ""])


def _names(*lines):
    return {name for line in lines for name in _NAME.findall(line)}


def _indented(lines):
    return [f"  {line}" for line in lines]


def _declarations(variable):
    name = variable.name
    if variable.home == "common":
        name = variable.common_block
        lines = [f"real(8) :: before_{variable.name}", variable.declaration()]
        lines.append(f"common {name} before_{variable.name}, {variable.name}")
    else:
        lines = [variable.declaration()]
    if variable.is_threadprivate:
        lines.append(f"!$omp threadprivate({name})")
    if variable.is_always_mapped and variable.is_global:
        lines.append(f"!$omp declare target({name})")
    return lines


class _Printer:
    """Each method gives lines, and the names in them and in the procedures that they call."""

    def __init__(self, program, is_serial):
        self._program, self._is_serial = program, is_serial
        self._files, self._internal, self._named = [[] for _ in range(FILES)], [], set()

    def modules(self):
        head = []
        for variable in self._program.globals:
            if variable.home == "module" and variable.name in self._named:
                head += _declarations(variable)
                if variable.storage == "parameter":
                    head[-1] += f" = {self._program.constants[variable.name]}"
        for file, procedures in enumerate(self._files):
            uses = (
                [f"use m{file - 1}_@"]
                if file
                else [
                    "use support",
                    f"use types{self._program.family}",
                    *["use omp_lib"] * ("omp_get_thread_num" in self._named),
                ]
            )
            specification = _indented([*uses, "implicit none", *([] if file else head)])
            lines = [f"module m{file}_@", *specification, "contains", *_indented(procedures), "end module"]
            yield "\n".join(lines) + "\n"

    def procedure(self, procedure, dummies):
        """Files it, and gives the names in it."""
        outer_internal, self._internal = self._internal, []
        body, names = self._block(procedure.body)
        internal, self._internal = self._internal, outer_internal
        commons = [v for v in self._program.globals if v.home == "common" and not procedure.is_internal]
        declared = ["!$omp declare target"] * procedure.is_declare_target
        variables = [*dummies, *commons, *procedure.variables, *filter(None, [procedure.result])]
        names |= _names(*(v.spelled_shape for v in variables if v.name in names))
        for variable in variables:
            if variable.name in names or variable is procedure.result:
                declared += _declarations(variable)
        heading = f"{procedure.name}({', '.join(d.name for d in dummies if d.name in names)})"
        heading = (
            f"function {heading} result({procedure.result.name})"
            if procedure.result
            else f"subroutine {heading}"
        )
        lines = [heading, *_indented(declared + body), *["contains"] * bool(internal), *_indented(internal)]
        lines.append("end function" if procedure.result else "end subroutine")
        (self._internal if procedure.is_internal else self._files[procedure.file]).extend(lines)
        self._named |= names | _names(*declared)
        return names

    def _block(self, body):
        body = [s for s in body if self._is_serial or not getattr(s, "is_serial", False)]
        printed, names = {}, set()
        # Backwards, as what sets up one variable may name those before it.
        for index, statement in sorted(
            enumerate(body), key=lambda s: (bool(getattr(s[1], "about", "")), -s[0])
        ):
            if not getattr(statement, "about", "") or statement.about in names:
                printed[index], more = self._statement(statement)
                names |= more
        return [line for index in sorted(printed) for line in printed[index]], names

    def _statement(self, statement):
        match statement:
            case Line(text):
                return text.split("\n"), _names(text)
            case Group(opening, body, closing):
                lines, names = self._block(body)
                if opening:
                    lines = [*opening.split("\n"), *_indented(lines)]
                return lines + closing.splitlines(), names | _names(opening, closing)
            case Construct(name, clauses, body, ending):
                lines, names = self._block(body)
                if lines[:1] == ["block"]:  # It would be taken for the whole body.
                    lines.insert(0, "continue")
                kept = dict.fromkeys(c.text for c in clauses if not c.about or c.about in names)
                if name == "target data" and not kept:
                    return lines, names
                opening, closing = " ".join(["!$omp", name, *kept]), f"!$omp end {name} {ending}".rstrip()
                return [opening, *_indented(lines), closing], names | _names(opening, closing)
            case Call(procedure, arguments, text):
                names = self.procedure(procedure, [dummy for dummy, _ in arguments])
                actuals = [actual for dummy, actual in arguments if actual and dummy.name in names]
                line = text.format(f"{procedure.name}({', '.join(actuals)})")
                return [line], names | _names(line)
