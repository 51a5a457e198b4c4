"""Marking each access of a Fortran module with the name of its variable, for ThreadSanitizer's reports.

The names are found before the patterns, while a region still uses its variables directly. They reach LLVM
as an alias scope that nothing refers to.
"""

import re

from mlir import ir

from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.mlir_ir.attributes import symbol_text
from lowering.mlir_ir.nodes import Block, Op, uses
from lowering.mlir_ir.types import Value

DOMAIN, SEPARATOR = "variables", ","

_COPIES = ("llvm.intr.memcpy", "llvm.intr.memmove")
_ACCESSES = ("llvm.load", "llvm.store", "llvm.intr.memset", *_COPIES, "llvm.call")
_FIRST_OPERAND = (
    *("llvm.getelementptr", "llvm.load", "llvm.extractvalue", "llvm.bitcast", "llvm.addrspacecast"),
    *("llvm.inttoptr", "llvm.ptrtoint", "omp.threadprivate", "omp.map.info"),
)
_CLAUSES = ("private_vars", "reduction_vars", "in_reduction_vars", "task_reduction_vars", "map_vars")
_VARIABLE = re.compile(r"_Q(?:[MSFB][a-z0-9_$]*)*E([a-z][a-z0-9_$]*)")


def mark_variables(module: ir.Operation) -> None:
    """Gives each access the names of what its operands point to."""
    root = Op.of(module)
    tracer = _Tracer(root)
    for op in root.nested(*_ACCESSES):
        if op.name == "llvm.call" and not (op.callee or "").startswith(LIBRARY_PREFIX):
            continue
        addresses = op.operands[1:] if op.name == "llvm.store" else op.operands[:3]
        if any(names := [tracer.name(address) for address in addresses]):
            text = ir.StringAttr.get(SEPARATOR.join(names).rstrip(SEPARATOR), module.context)
            scopes = f'[#llvm.alias_scope<id = {text}, domain = <id = "{DOMAIN}">>]'
            op.set_attribute("alias_scopes", ir.Attribute.parse(scopes, module.context))


class _Tracer:
    """Follows an address back to its variable, also through descriptors and their copies."""

    def __init__(self, module: Op) -> None:
        self._names: dict[Value, str] = {}
        variables = module.region.find("llvm.mlir.global")
        self._globals = {op.symbol_name: _global_name(op) for op in variables}

    def name(self, value: Value) -> str:
        """Empty for a temporary."""
        path: list[Value] = []
        found: Value | str = value
        while not isinstance(found, str):
            if found not in self._names:
                self._names[found] = ""  # Ends a cycle.
                path.append(found)
                found = self._step(found)
            else:
                found = self._names[found]
        self._names.update(dict.fromkeys(path, found))
        return found

    def _step(self, value: Value) -> Value | str:
        if (op := Op.defining(value)) is None:
            return _origin_of_argument(value)
        if op.name in _FIRST_OPERAND:
            return op.operand(0)
        if op.name == "llvm.insertvalue":  # A descriptor's first field is the address of its data.
            return op.operand(1 if op.items("position") == [0] else 0)
        if op.name == "llvm.mlir.addressof":
            return self._globals.get(op.text("global_name") or "", "")
        if op.name == "llvm.alloca":
            name = op.text("bindc_name") or ""
            return name if name[:1].isalpha() else _only_content(value)
        return ""


def _global_name(variable: Op) -> str:
    symbol = variable.symbol_name
    if found := _VARIABLE.fullmatch(symbol):
        return found[1]
    if symbol.startswith("_Q") or variable.flag("constant"):
        return ""
    return f"/{symbol.removeprefix('__BLNK_').removesuffix('_')}/" if symbol.endswith("_") else symbol


def _origin_of_argument(argument: Value) -> Value | str:
    block = Block.defining(argument)
    if block != block.region.entry:
        return ""
    if (owner := block.owner).name == "llvm.func":
        described = owner.items("arg_attrs")
        notes = described[block.arguments.index(argument)] if described else {}
        return symbol_text(notes["fir.bindc_name"]) if "fir.bindc_name" in notes else ""
    for clause in _CLAUSES if owner.name.startswith("omp.") else ():
        if argument in (arguments := owner.arguments(clause)):
            return owner.values(clause)[arguments.index(argument)]
    return ""


def _only_content(temporary: Value) -> Value | str:
    """What a temporary descriptor is made from, if that is always the same."""
    sources = []
    for user, position in uses(temporary):
        if user.name == "llvm.store" and position == 1:
            sources.append(user.operand(0))
        elif user.name in _COPIES and position == 0:
            sources.append(user.operand(1))
    return sources[0] if len(sources) == 1 else ""
