"""Reading MLIR input."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Protocol, Self, TypeAlias

from mlir import ir

from lowering.mlir_ir.locations import from_mlir
from lowering.support import limits
from lowering.support.diagnostics import Diagnostic, LoweringError, SourceLocation
from lowering.support.files import as_plain_text, names_a_file, read_input
from lowering.support.formats import BYTECODE_MAGIC, explained_for_mlir


class HoldsMlir(Protocol):
    """What builds a module, as `lowering.frontend.Module` does."""

    @property
    def mlir(self) -> ir.Module: ...


Input: TypeAlias = str | bytes | os.PathLike[str] | ir.Module | HoldsMlir

_SPLIT_MARKER = b"// -----"
_UNNAMED = "-"
_SUFFIXES = (".mlir", ".mlirbc")


@dataclass(frozen=True)
class Source:
    """MLIR as text or bytecode, and the name that diagnostics give it."""

    data: bytes
    name: str = "<input>"
    is_on_disk: bool = False
    """Parse the file `name`, which holds exactly `data`, so that the code made from it names that file."""

    @classmethod
    def of(cls, source: Input) -> Self:
        if isinstance(source, ir.Module):
            # Printing copies the module, so that the caller's stays as it is.
            text = source.operation.get_asm(binary=True, enable_debug_info=True, print_generic_op_form=True)
            assert isinstance(text, bytes)
            return cls(text)
        if isinstance(source, bytes):
            limits.check_size(len(source), cls.name)
            return cls(as_plain_text(source))
        if isinstance(source, str) and not names_a_file(source, _SUFFIXES):
            return cls.of(source.encode(errors="surrogateescape"))
        if isinstance(source, str | os.PathLike):
            return cls.read(os.fspath(source))
        if not isinstance(getattr(source, "mlir", None), ir.Module):
            raise TypeError(f"expected MLIR as text, bytes, a path or a module, not {type(source).__name__}")
        return cls.of(source.mlir)

    @classmethod
    def read(cls, path: str, *, for_running: bool = False) -> Self:
        """Output does not depend on the path. Only a run's messages need it inside the code."""
        data = as_plain_text(saved := read_input(path))
        is_on_disk = for_running and data == saved and path.isprintable() and os.path.isfile(path)
        return cls(data, "<stdin>" if path == "-" else path, is_on_disk and path != "-")

    @property
    def is_bytecode(self) -> bool:
        return self.data.startswith(BYTECODE_MAGIC)

    @property
    def texts(self) -> dict[str, str]:
        """What diagnostics may quote."""
        return {} if self.is_bytecode else {self.name: self.data.decode(errors="replace")}

    def split(self) -> list["Source"]:
        """The parts between `// -----` lines, each padded so that its lines keep their numbers."""
        if self.is_bytecode:
            return [self]
        parts, start = [], 0
        lines = self.data.split(b"\n")
        for end in (*(i for i, line in enumerate(lines) if line.strip() == _SPLIT_MARKER), len(lines)):
            parts.append(Source(b"\n" * start + b"\n".join(lines[start:end]), self.name))
            start = end + 1
        return parts

    def parse(self, context: ir.Context) -> ir.Module:
        """The verified module. Locations in text that was not read from a file name the file `-`."""
        # Flang leaves attributes and types of its own dialect on ordinary operations.
        context.allow_unregistered_dialects = True
        if not self.is_bytecode:
            limits.check_nesting(self.data, self.name, b"//")
        try:
            if self.is_on_disk:
                return ir.Module.parseFile(self.name, context)
            return ir.Module.parse(self.data, context)
        except ir.MLIRError as error:  # type: ignore[attr-defined]
            problems = [from_mlir(diagnostic) for diagnostic in error.error_diagnostics]
            raise explained_for_mlir(problems, self.data, self.name) from None
        except RuntimeError:  # The bindings fail on a message of the parser's that is not UTF-8.
            raise explained_for_mlir((), self.data, self.name) from None

    def locate(self, location: SourceLocation | None) -> SourceLocation | None:
        """A location from the parsed module, with this source's name where the parser had none."""
        return replace(location, file=self.name) if location and location.file == _UNNAMED else location

    @contextmanager
    def naming_errors(self) -> Iterator[None]:
        """Makes errors raised inside name and quote this source."""

        def named(problem: Diagnostic) -> Diagnostic:
            return replace(
                problem, location=self.locate(problem.location), notes=tuple(map(named, problem.notes))
            )

        try:
            yield
        except LoweringError as error:
            problems = (
                named(p) if p.location else replace(p, location=SourceLocation(self.name))
                for p in error.diagnostics
            )
            raise LoweringError(*problems, sources=self.texts) from None
