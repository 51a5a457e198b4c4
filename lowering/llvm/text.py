"""Pieces of LLVM IR as text, which need no LLVM."""


def byte_array(data: bytes) -> str:
    """What follows `@name = ` for a constant that holds at least one byte."""
    return f'private constant [{len(data)} x i8] c"\\' + data.hex("\\") + '"'


def kept_by_linkers(name: str) -> str:
    """Keeps a global that nothing refers to."""
    return f'@llvm.used = appending global [1 x ptr] [ptr @{name}], section "llvm.metadata"'
