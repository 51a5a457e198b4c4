"""The way of device code through the kernel optimizer: another compiler's, or what we have just lowered."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from lowering.kernel_opt.added_passes import KernelPass, run_added
from lowering.kernel_opt.driver import optimize_module
from lowering.kernel_opt.passes import Pass, selected
from lowering.kernel_opt.session import Locator
from lowering.llvm.convergence import mark_convergent
from lowering.llvm.module import Module
from lowering.llvm.reading import read_module
from lowering.llvm.values import Program
from lowering.report.result import Result
from lowering.runtime.adapting.allocated_locals import localize_allocated_variables
from lowering.support.diagnostics import LoweringError, SourceLocation
from lowering.support.files import names_a_file, read_input
from lowering.support.results import Findings

_SUFFIXES = (".ll", ".bc")


def optimize_kernels(
    llvm_ir: str | bytes | os.PathLike[str],
    *,
    passes: Iterable[str] | None = None,
    singleton_spmd: bool = True,
    isolated: bool = True,
) -> Result:
    """Optimizes the OpenMP kernels of LLVM IR from any compiler.

    `llvm_ir` is text, bytes of text or bitcode, or a path. `passes` names the transformations to run,
    all by default. `isolated` is as for `translate`. Raises `LoweringError`.
    """
    from lowering.support.isolation.workers import in_worker

    chosen, name = selected(passes, singleton_spmd), "<input>"
    if isinstance(llvm_ir, os.PathLike) or (isinstance(llvm_ir, str) and names_a_file(llvm_ir, _SUFFIXES)):
        llvm_ir = read_input(name := os.fspath(llvm_ir))
    work = partial(optimize_source, llvm_ir, name, chosen)
    return in_worker(work, name) if isolated else work()


def optimize_source(source: str | bytes, name: str, passes: Collection[Pass]) -> Result:
    with read_module(source, name) as module:
        localize_allocated_variables(Program(module))
        try:
            found = optimize_module(module, passes)
        except LoweringError as error:
            placed = (replace(d, location=d.location or SourceLocation(name)) for d in error.diagnostics)
            raise LoweringError(*placed) from None
        text = str(module)
        return Result(found.kernels, found.remarks, found.single_threaded_blocks, text, analyzed_ir=text)


def optimize_lowered(
    module: Module, uses_ours: bool, added: Sequence[KernelPass], locate: Locator
) -> Findings:
    """Changes the module in place, with the caller's `added` passes around ours."""
    first = [each for each in added if each.runs_first]
    before = run_added(first, module, optimize_module(module, (), locate).kernels) if first else []
    found = optimize_module(module, tuple(Pass) if uses_ours else (), locate)
    after = run_added((each for each in added if not each.runs_first), module, found.kernels)
    mark_convergent(Program(module))
    remarks = (replace(each, location=locate(each.location)) for each in (*before, *found.remarks, *after))
    return replace(found, remarks=tuple(remarks))
