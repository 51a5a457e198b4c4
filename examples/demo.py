"""Translates two modules from Flang, and shows the blocks and each kernel's mode."""

import os
from itertools import groupby
from pathlib import Path

import lowering

MODULES = Path("flang_fixtures", "modules")
CONTRACT_BLOCKS = ("omp.alloc", "omp.private.", "omp.reduction.")


def show_blocks(module: Path) -> None:
    print(f"{module}: the blocks that set up and release private copies, in order")
    lines = lowering.translate(module).llvm_ir.splitlines()
    labels = (
        line.partition(":")[0].rstrip("0123456789") for line in lines if line.startswith(CONTRACT_BLOCKS)
    )
    for label, blocks in groupby(labels):
        count = len(list(blocks))
        print(f"  {label:<24}{count} block{'s' * (count > 1)}")


def show_kernels(module: Path) -> None:
    print(f"\n{module}: each kernel's mode")
    result = lowering.translate(module)
    for kernel in result.kernels:
        print(f"  {kernel.name}")
        print(f"      {kernel.initial_mode} -> {kernel.mode}, {kernel.guards} guarded region(s)")
        for reason in kernel.reasons:
            print(f"      {reason}")
    print("\nThe optimizer's remarks")
    for remark in result.remarks:
        print(remark)


if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parent.parent)  # The modules name their sources from there.
    show_blocks(MODULES / "private_copies.mlir")
    show_kernels(MODULES / "kernels.mlir")
