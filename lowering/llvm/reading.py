"""Reading a user's LLVM IR."""

from lowering.llvm.capi import decode, encode
from lowering.llvm.codegen import complete_layout
from lowering.llvm.module import Module
from lowering.support import limits
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.files import as_plain_text
from lowering.support.formats import is_binary_ir

_DEBUG_FLAG = b'!"Debug Info Version"'


def read_module(source: str | bytes, name: str) -> Module:
    """Text or bitcode: decoded as it was saved, held to the limits, and verified."""
    data = as_plain_text(encode(source) if isinstance(source, str) else source)
    limits.check_size(len(data), name)
    if not is_binary_ir(data):
        limits.check_nesting(data, name, b";")
        if _DEBUG_FLAG in data:  # With this flag the parser verifies too, and aborts if that fails.
            _verified(data.replace(_DEBUG_FLAG, _DEBUG_FLAG.lower()), name).close()
    module = _verified(data, name)
    complete_layout(module)
    return module


def _verified(data: bytes, name: str) -> Module:
    module = Module.parse(data, name)
    try:
        module.verify()
    except LoweringError as error:
        module.close()
        message = error.diagnostics[0].message
        problem = Diagnostic(message, _place_of_quoted(message, data, name))
        raise LoweringError(problem, sources={name: decode(data)}) from None
    return module


def _place_of_quoted(message: str, data: bytes, name: str) -> SourceLocation:
    """LLVM's verifier gives no position, but it prints the instructions that it objects to."""
    lines = [] if is_binary_ir(data) else [line.strip() for line in decode(data).split("\n")]
    for quoted in filter(None, map(str.strip, reversed(message.split("\n")[1:]))):
        for start in (quoted, quoted.partition(", align")[0], quoted.partition(" = ")[0] + " = "):
            if len(found := [n for n, line in enumerate(lines, 1) if line.startswith(start)]) == 1:
                return SourceLocation(name, found[0], 1)
    return SourceLocation(name)
