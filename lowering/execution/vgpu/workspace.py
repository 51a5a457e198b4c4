"""An llvmlite context with the modules parsed into it."""

from typing import Any, Self

from llvmlite import binding

from lowering.support.formats import BITCODE_MAGIC


class Workspace:
    """Frees the modules and then the context, when its `with` ends.

    Left to the garbage collector, as they are once an exception's traceback holds them, they can be
    finalized in the other order, which crashes the process.
    """

    def __init__(self) -> None:
        self._context = binding.create_context()
        self._modules: list[Any] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for module in self._modules:
            module.close()
        self._context.close()

    def parse(self, code: str | bytes) -> Any:
        """Text or bitcode. Raises llvmlite's `RuntimeError`."""
        if isinstance(code, bytes) and code.startswith(BITCODE_MAGIC):
            module = binding.parse_bitcode(code, self._context)
        else:
            module = binding.parse_assembly(code if isinstance(code, str) else code.decode(), self._context)
        self._modules.append(module)
        return module
