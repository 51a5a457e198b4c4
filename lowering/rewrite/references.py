"""Which symbols code names."""

from collections.abc import Iterable, Iterator

from mlir import ir

from lowering.mlir_ir.attributes import symbol_text
from lowering.mlir_ir.nodes import Op

_NAMING_ATTRIBUTES = {
    "llvm.call": "callee",
    "llvm.invoke": "callee",
    "llvm.mlir.addressof": "global_name",
    "llvm.dso_local_equivalent": "function_name",
}


def symbols_named(code: Iterable[Op]) -> Iterator[str]:
    for op in code:
        if key := _NAMING_ATTRIBUTES.get(name := op.name):
            yield from filter(None, (op.text(key),))
        elif name.startswith("omp."):
            yield from symbols_in_attributes(op)


def symbols_in_attributes(op: Op) -> Iterator[str]:
    attributes = op.attributes
    attributes.pop("fir.host_symbol", None)  # An internal procedure does not need its host's code.
    for attribute in attributes.values():
        for item in attribute if isinstance(attribute, ir.ArrayAttr) else (attribute,):
            if isinstance(item, ir.FlatSymbolRefAttr | ir.SymbolRefAttr):
                yield symbol_text(item)
