"""What the API gives back: findings with their code, which can report on themselves."""

import os
from dataclasses import dataclass, field
from typing import NamedTuple

from lowering.report import write_report
from lowering.support.results import Findings


@dataclass(frozen=True)
class Result(Findings):
    """LLVM IR as text, with the findings about its kernels."""

    llvm_ir: str = field(default="", repr=False)
    mlir: str = field(default="", repr=False)
    """In place of `llvm_ir`, if the translation stopped after a stage that gives MLIR."""

    def write_report(self, path: str | os.PathLike[str]) -> None:
        """Writes a page for `.html`, a graph for `.dot`, and JSON for any other name."""
        write_report(os.fspath(path), self)

    def _repr_html_(self) -> str | None:
        """What a notebook shows."""
        from lowering.report.page import fragment

        return fragment([self]) if self.llvm_ir else None


class Sides(NamedTuple):
    """An offloading program: host code that launches the kernels of the device code."""

    host: Result
    device: Result

    def _repr_html_(self) -> str | None:
        return (self.device if self.device.kernels else self.host)._repr_html_()
