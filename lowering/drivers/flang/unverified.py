"""Getting a module that Flang refuses to go on with, and taking it through the passes that it missed."""

import os
import subprocess
from collections.abc import Sequence

from lowering.drivers.flang.held_run import PRINTING, Step, for_mlir
from lowering.drivers.toolchain import find_beside_flang, find_flang, start

_DUMPING = ("--mlir-print-ir-before-all", "--mlir-print-ir-module-scope", "--mlir-disable-threading")
_DUMP_HEADING = b"// -----// IR Dump Before "
_AFTER_A_DUMP = (_DUMP_HEADING, b"error: ", b"warning: ", b"LLVM ERROR: ", b"PLEASE submit ")
_DO_CONCURRENT = "-fdo-concurrent-to-openmp="
_PASSES = (
    "--omp-maps-for-privatized-symbols",
    "--omp-automap-to-target-data",
    "--omp-map-info-finalization",
    "--omp-mark-declare-target",
    "--omp-generic-loop-conversion",
)


def first_module(source: str, arguments: Sequence[str]) -> Step:
    """HLFIR as the front end wrote it. Flang prints that before its first pass, and verifies only after."""
    command = (find_flang(), "-fc1", *arguments, *for_mlir((*PRINTING, *_DUMPING)), "-emit-hlfir")
    messages, module = [], []
    with start((*command, "-o", os.devnull, source), stderr=subprocess.PIPE) as flang:
        assert flang.stderr is not None
        try:
            for line in flang.stderr:
                if line.startswith(_DUMP_HEADING):
                    break
                messages.append(line)
            for line in flang.stderr:
                if line.startswith(_AFTER_A_DUMP):
                    break
                module.append(line)
        finally:
            flang.kill()
    return Step(b"".join(module), b"".join(messages))


def after_openmp_passes(module: bytes, arguments: Sequence[str]) -> Step:
    """What Flang would have saved as HLFIR, had its front end written `module`."""
    passes = list(_PASSES)
    chosen = [word.removeprefix(_DO_CONCURRENT) for word in arguments if word.startswith(_DO_CONCURRENT)]
    if chosen and chosen[-1] != "none":
        passes.insert(0, f"--omp-do-concurrent-conversion=map-to={chosen[-1]}")
    command = (find_beside_flang("fir-opt"), *passes, *PRINTING, "--mlir-print-op-on-diagnostic=false")
    with start(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as tool:
        try:
            result, messages = tool.communicate(module)
        finally:
            tool.kill()
    return Step(b"" if tool.returncode else result, messages)
