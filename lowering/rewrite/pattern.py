"""The base class of rewrite patterns."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import ClassVar

from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct


class Pattern(ABC):
    """Lowers one kind of operation. Outer operations are rewritten before those inside them."""

    op_name: str

    is_description: ClassVar[bool] = False
    """The operation only describes something to others, like `omp.map.info`. It stays readable, and its
    clauses are checked by whoever reads them."""

    @property
    def is_ours(self) -> bool:
        return type(self).__module__.startswith("lowering.")

    @abstractmethod
    def rewrite(self, op: Construct, b: Builder) -> None:
        """Emits the code that takes the operation's place. The driver then erases the operation."""


class Description(Pattern):
    """Emits nothing: the patterns of the operations that it describes read it."""

    is_description = True

    def rewrite(self, op: Construct, b: Builder) -> None:
        pass


class Deferred(Pattern):
    """Stands for a pattern whose module has not been imported yet."""

    def __init__(self, op_name: str, home: str) -> None:
        self.op_name = op_name
        self._home = home

    def load(self) -> Pattern:
        module, _, name = self._home.rpartition(".")
        pattern: Pattern = getattr(import_module(module), name)()
        return pattern

    def rewrite(self, op: Construct, b: Builder) -> None:
        if op.name != self.op_name:
            raise op.error(f"the pattern for '{self.op_name}' cannot lower '{op.name}'")
        self.load().rewrite(op, b)
