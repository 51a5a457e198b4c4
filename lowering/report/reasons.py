"""Why a kernel stayed generic, kept in its code so that the profile of a bundle or an executable can say."""

import json
from collections.abc import Iterable

from lowering.llvm.module import Module
from lowering.llvm.values import Function, Program
from lowering.report.result import Result
from lowering.support.results import Kernel

_ATTRIBUTE = "omp-lowering-reasons"


def note_reasons(module: Module, kernels: Iterable[Kernel]) -> None:
    for kernel in kernels:
        if kernel.reasons and (function := Program(module).function(kernel.name)):
            function.set_string_attribute(_ATTRIBUTE, json.dumps(kernel.reasons))


def with_reasons(side: Result) -> str:
    if not any(kernel.reasons for kernel in side.kernels):
        return side.llvm_ir
    with Module.parse(side.llvm_ir) as module:
        note_reasons(module, side.kernels)
        return str(module)


def noted_reasons(kernel: Function) -> list[str]:
    return list(json.loads(kernel.string_attribute(_ATTRIBUTE) or "[]"))
