"""The C header of an exported library."""

import json
import re
from collections.abc import Mapping

from lowering.abi.python_calls import Element
from lowering.execution.jit.c_interface import CSignature, Slot
from lowering.execution.jit.prototypes import Prototype
from lowering.execution.jit.results import NewArray, Returned

_SCALARS = {"bool": "bool", "float16": "uint16_t", "float32": "float", "float64": "double", "uintp": "void *"}
_COMPLEX = {"complex64": "float32", "complex128": "float64"}
KEYWORDS = frozenset(
    """alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const
    consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default delete do
    double dynamic_cast else enum explicit export extern false float for friend goto if inline int linux long
    mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
    reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast struct
    switch template this thread_local throw true try typedef typeid typename typeof union unix unsigned using
    virtual void volatile wchar_t while xor xor_eq""".split()  # noqa: SIM905
)


def identifier(text: str) -> str:
    """The nearest name that C and C++ take."""
    name = re.sub(r"^(?=\d|$)|[^A-Za-z0-9_]", "_", text)
    return name + "_" * (name in KEYWORDS)


def _distinct(names: list[str]) -> list[str]:
    taken: dict[str, None] = {}
    for name in map(identifier, names):
        while name in taken:
            name += "_"
        taken[name] = None
    return list(taken)


class Header:
    """`functions` are keyed by their names in C. `stem` starts all other names."""

    def __init__(self, stem: str, functions: Mapping[str, Prototype]) -> None:
        self._stem, self._functions = stem, functions
        self._given = {json.dumps(e): name for each in functions.values() for name, e in each.records}
        self._tags: dict[str, str] = {}
        self._structs: list[str] = []

    def __str__(self) -> str:
        declarations = [self._function(*each) for each in self._functions.items()]
        guard = f"{self._stem.upper()}_H"
        return "\n".join(
            [
                f"#ifndef {guard}\n#define {guard}\n\n#include <stdbool.h>\n#include <stdint.h>\n",
                '#ifdef __cplusplus\nextern "C" {\n#endif\n',
                *self._structs,
                "/* Why this thread's latest call failed, or NULL. A call that fails gives zeros. */",
                f"const char *{self._stem}_error(void);\n",
                *declarations,
                f"\n#ifdef __cplusplus\n}}\n#endif\n\n#endif /* {guard} */\n",
            ]
        )

    def _function(self, name: str, prototype: Prototype) -> str:
        parameters, outputs, result = CSignature.of(prototype)
        slots = [*parameters, *map(self._with_typed_data, outputs, prototype.results)]
        listed = map(self._slot, slots, _distinct([slot.name for slot in slots]))
        declarator = f"{name}({', '.join(listed) or 'void'})"
        return f"{self._slot(result, declarator) if result else f'void {declarator}'};"

    def _with_typed_data(self, slot: Slot, result: Returned) -> Slot:
        """An array's record points to its elements, and is named after them."""
        if not (isinstance(result, NewArray) and isinstance(slot.element, list)):
            return slot
        fields = [[name, {"to": result.element} if name == "data" else each] for name, each in slot.element]
        held = self._given.get(json.dumps(result.element), str(result).partition("[")[0])
        self._tag(fields, f"array{result.rank}_{held}")
        return slot._replace(element=fields)

    def _slot(self, slot: Slot, name: str) -> str:
        if not slot.is_pointer:
            return self._declared(slot.passed, name)
        is_constant = slot.is_constant and slot.element != "uintp"
        return "const " * is_constant + (
            self._declared(slot.element, f"*{name}") if slot.element else f"void *{name}"
        )

    def _declared(self, element: Element, name: str) -> str:
        if isinstance(element, dict) and "to" in element:
            return self._declared(element["to"], f"*{name}")
        if isinstance(element, dict):
            return self._declared(element["of"], name + "".join(f"[{extent}]" for extent in element["shape"]))
        if isinstance(element, list):
            return f"struct {self._tag(element, '')} {name}"
        if part := _COMPLEX.get(element):
            return f"struct {self._tag([['re', part], ['im', part]], element)} {name}"
        return f"{_SCALARS.get(element, f'{element}_t')} {name}".replace("* ", "*")

    def _tag(self, fields: list[list[Element]], name: str) -> str:
        if (key := json.dumps(fields)) not in self._tags:
            names = _distinct([str(field) for field, _ in fields])
            members = "".join(
                f"  {self._declared(each, n)};\n" for (_, each), n in zip(fields, names, strict=True)
            )
            wanted = f"{self._stem}_{self._given.get(key) or name or f'record{len(self._tags)}'}"
            self._tags[key] = _distinct([*self._tags.values(), wanted])[-1]
            self._structs.append(f"struct {self._tags[key]} {{\n{members}}};\n")
        return self._tags[key]
